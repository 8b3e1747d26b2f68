//! `view` and `check`.

use super::*;
use image::RgbaImage;
use std::path::Path;

/// A start, a floor and an exit, and then the same with a gate that has no key.
const OPEN: &str = "1000001 1 2000001";
const LOCKED: &str = "Mine\r\n0;0;0\r\n1000001;6;2000001\r\n";

fn shrine(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games/shrine/content").join(file)
}

fn view(file: &Path, options: &str) -> RgbaImage {
    let desk = Desk::new();
    let output =
        desk.command(&format!("view --shot shot.png {options}")).arg(file).output().unwrap();
    assert!(output.status.success(), "{file:?}: {}", String::from_utf8_lossy(&output.stderr));
    image::load_from_memory(&desk.read("shot.png")).unwrap().into_rgba8()
}

/// The share of the pixels that one picture covers and the other does not.
fn outline_between(one: &RgbaImage, other: &RgbaImage) -> f32 {
    let differing = one.pixels().zip(other.pixels()).filter(|(one, other)| one[3] != other[3]);
    differing.count() as f32 / one.pixels().len() as f32
}

#[test]
fn a_model_is_shown_from_any_side_and_at_any_moment_of_a_clip() {
    let file = shrine("models/monsters/skeleton.glb");
    let first = view(&file, "--clip attack");
    assert_eq!(view(&file, "--clip ATTACK"), first);
    for options in ["--clip attack --at 0.25", "--clip attack --turn -60"] {
        assert!(outline_between(&first, &view(&file, options)) > 0.005, "{options}");
    }
    let desk = Desk::new();
    desk.write("bones.glb", std::fs::read(file).unwrap());
    assert!(desk.failure(2, "view bones.glb --clip dance").contains("\"attack\""));
}

#[test]
fn a_dungeon_that_cannot_be_finished_is_shown_with_its_flaw_and_never_played() {
    let desk = Desk::new();
    desk.write("open.txt", OPEN);
    desk.write("locked.csv", LOCKED);
    let warned = ["open.txt", "locked.csv"].map(|name| {
        let picture = image::DynamicImage::from(view(&desk.path(name), "")).into_rgb8();
        share_of(&picture, [0xff, 0x7a, 0x66]) > 0.0005
    });
    assert_eq!(warned, [false, true]);
    assert_eq!(desk.result("sim shrine --level open.txt")["outcome"], "won");
    for command in ["sim shrine --level", "play shrine --level", "check"] {
        let message = desk.failure(1, &format!("{command} locked.csv"));
        assert!(message.starts_with("error: locked.csv: floor 1, row 2, column 2: "), "{message}");
    }
}

#[test]
fn check_names_every_faulty_file_in_a_folder() {
    let desk = Desk::new();
    desk.write("own/open.TXT", format!("Snake pit\n{OPEN}"));
    desk.write("own/board.txt", "size 8 8");
    desk.write("own/notes.txt", "Not a level");
    let output = desk.command("check own").arg(shrine("models")).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");

    desk.write("own/deep/ragged.txt", "1000001 1 1\n1 2000001\n1 1 1");
    desk.write("own/cut.glb", "glTF");
    desk.write("own/loop.txt", "ladder 2 9\nsnake 9 2");
    let message = desk.failure(1, "check own").replace('\\', "/");
    for part in [
        "own/deep/ragged.txt: floor 1, row 2",
        "own/cut.glb: ",
        "own/loop.txt: line 2",
        "checked 5, and found a fault in 3",
    ] {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
#[ignore = "needs FIRECREST_CORPUS"]
fn other_peoples_models_are_shown_and_the_fox_runs() {
    let corpus = PathBuf::from(std::env::var_os("FIRECREST_CORPUS").expect("set FIRECREST_CORPUS"));
    let files = walkdir::WalkDir::new(corpus.join("gltf"))
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let models: Vec<_> = files
        .filter(|file| file.extension().is_some_and(|it| it == "gltf" || it == "glb"))
        .collect();
    for file in &models {
        let picture = view(file, "");
        let covered = outline_between(&picture, &RgbaImage::new(picture.width(), picture.height()));
        assert!((0.01..0.7).contains(&covered), "{file:?} covers {covered}");
    }
    let fox = models.iter().find(|file| file.ends_with("Fox.glb")).unwrap();
    let [one, other] = ["0", "0.5"].map(|at| view(fox, &format!("--clip Run --turn 90 --at {at}")));
    assert!(outline_between(&one, &other) > 0.01);
}
