//! `view` and `check` on maps, sprites and sounds.

use super::*;
use image::RgbaImage;
use std::path::Path;

const MAP: &str = r#"<map orientation="orthogonal" width="2" height="1" tilewidth="4" tileheight="4" backgroundcolor="123456">
<tileset firstgid="1" source="../art/tiles.tsx"/>
<layer width="2" height="1" parallaxx="0.5"><data encoding="csv">1,0</data></layer>
<objectgroup><object gid="1" x="4" y="4"/></objectgroup></map>"#;

const TILESET: &str = r#"<tileset tilewidth="4" tileheight="4"><image source="tiles.png"/>
<tile id="0"><animation><frame tileid="0" duration="500"/><frame tileid="1" duration="500"/></animation></tile></tileset>"#;

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

fn desk_with_map(folder: &str) -> Desk {
    let desk = Desk::new();
    desk.write(&format!("{folder}/maps/a.tmx"), MAP);
    desk.write(&format!("{folder}/art/tiles.tsx"), TILESET);
    RgbaImage::from_fn(8, 4, |x, _| if x < 4 { RED } else { BLUE }.into())
        .save(desk.path(&format!("{folder}/art/tiles.png")))
        .unwrap();
    desk
}

fn shot(desk: &Desk, file: impl AsRef<Path>, options: &str) -> (RgbaImage, String) {
    let output = desk
        .command(&format!("view --shot shot.png {options}"))
        .arg(file.as_ref())
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{:?}: {}",
        file.as_ref(),
        String::from_utf8_lossy(&output.stderr)
    );
    (
        image::load_from_memory(&desk.read("shot.png")).unwrap().into_rgba8(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

#[test]
fn a_shot_has_its_natural_size_and_any_moment() {
    let desk = desk_with_map("own");
    desk.write(
        "own/art/tiles.sheet.ron",
        r#"(grid: (4, 4), animations: {"flash": (frames: [1, 0], fps: 1)})"#,
    );
    let ends = |file, options| {
        let picture = shot(&desk, file, options).0;
        (picture.dimensions(), picture[(0, 0)].0, picture[(picture.width() - 1, 3)].0)
    };
    assert_eq!(ends("own/maps/a.tmx", "--tiles-only"), ((8, 4), RED, [0; 4]));
    assert_eq!(ends("own/maps/a.tmx", "--at 0.6 --zoom 3"), ((24, 12), BLUE, BLUE));
    assert_eq!(ends("own/art/tiles.tsx", ""), ((8, 4), RED, BLUE));
    assert_eq!(ends("own/art/tiles.png", "--clip Flash"), ((4, 4), BLUE, BLUE));
    assert_eq!(ends("own/art/tiles.sheet.ron", "--clip flash --at 1.5"), ((4, 4), RED, RED));
    assert!(
        desk.failure(2, "view own/art/tiles.png --clip flush").contains("Did you mean \"flash\"?")
    );
}

#[test]
fn the_frames_that_are_found_are_printed_as_a_sheet_that_gives_them() {
    let desk = Desk::new();
    let is_painted =
        |x: u32, y: u32| (2..7).contains(&y) && [2..9, 14..18].iter().any(|span| span.contains(&x));
    RgbaImage::from_fn(20, 10, |x, y| if is_painted(x, y) { RED } else { BLUE }.into())
        .save(desk.path("a.png"))
        .unwrap();
    let sheet = shot(&desk, "a.png", "--find").1;
    assert!(
        sheet.contains("key: \"#0000FF\"")
            && sheet.contains("(x: 14, y: 2, width: 4, height: 5), // 1"),
        "{sheet}"
    );
    desk.write("a.sheet.ron", sheet);
    assert_eq!(shot(&desk, "a.png", "").0.pixels().filter(|pixel| pixel.0 == RED).count(), 55);
}

#[test]
fn check_reports_every_fault_of_a_content_folder_in_one_run() {
    let desk = desk_with_map("game/content");
    assert!(desk.command("check game").output().unwrap().status.success());
    desk.write("game/content/maps/b.tmx", MAP.replace("tiles.tsx", "Tiles.tsx"));
    desk.write("game/content/maps/c.tmx", MAP.replace("../art", "../../art"));
    desk.write("game/art/tiles.tsx", TILESET.replace("tiles.png", "../content/art/tiles.png"));
    desk.write("game/content/art/unused.tsx", TILESET.replace("tiles.png", "tile.png"));
    desk.write("game/content/foes.ron", "{ \"bat\": (health: 3 }");
    desk.write("game/content/glow.wgsl", "fn shade(");
    desk.write("game/content/music/theme.mp3", "ID3");
    let message = desk.failure(1, "check game").replace('\\', "/");
    for part in [
        "maps/b.tmx: line 2, column 1: \"art/Tiles.tsx\" is really spelled \"art/tiles.tsx\"",
        // What is outside the folder would not be in the game.
        "maps/c.tmx: line 2, column 1: ../art/tiles.tsx is outside the content folder",
        "art/unused.tsx: line 1, column 39: there is no file art/tile.png",
        "foes.ron: line 1",
        "glow.wgsl: line 1",
        "theme.mp3: ",
        "found a fault in 6",
    ] {
        assert!(message.contains(part), "{part}: {message}");
    }
}

#[test]
fn check_reads_a_games_data_as_that_game_does() {
    let (desk, games) = (Desk::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games"));
    let output = desk.command("check").arg(games).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");

    let game =
        firecrest_games::all().into_iter().find(|game| game.about.id == "duck-quest").unwrap();
    for (path, bytes) in game.about.content {
        desk.write(&format!("copy/{path}"), bytes);
    }
    let enemies = String::from_utf8(desk.read("copy/data/enemies.ron")).unwrap();
    desk.write("copy/data/enemies.ron", enemies.replacen("\"bread\"", "\"braed\"", 1));
    std::fs::remove_file(desk.path("copy/campus/props.tsx")).unwrap();
    let message = desk.failure(1, "check copy").replace('\\', "/");
    for part in [
        "copy/data/enemies.ron: line ",
        "no item named \"braed\"\n  Did you mean \"bread\"?",
        "there is no file campus/props.tsx",
    ] {
        assert!(message.contains(part), "{part}: {message}");
    }
}

/// The part of a picture that has anything on it.
fn drawn_part(picture: &RgbaImage) -> RgbaImage {
    let drawn = || picture.enumerate_pixels().filter(|pixel| pixel.2[3] > 0);
    let (Some(left), Some(top)) =
        (drawn().map(|pixel| pixel.0).min(), drawn().map(|pixel| pixel.1).min())
    else {
        return RgbaImage::new(0, 0);
    };
    let (right, bottom) =
        drawn().fold((0, 0), |ends, pixel| (pixel.0.max(ends.0), pixel.1.max(ends.1)));
    image::imageops::crop_imm(picture, left, top, right + 1 - left, bottom + 1 - top).to_image()
}

#[test]
#[ignore = "needs FIRECREST_CORPUS"]
fn other_peoples_maps_look_as_tiled_draws_them() {
    let (desk, corpus) = (
        Desk::new(),
        PathBuf::from(std::env::var_os("FIRECREST_CORPUS").expect("set FIRECREST_CORPUS")),
    );
    let files = walkdir::WalkDir::new(corpus.join("tiled"))
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let maps: Vec<_> = files.filter(|file| file.with_added_extension("ref.png").exists()).collect();
    assert!(maps.len() > 90);
    for map in maps {
        let ours = drawn_part(&shot(&desk, &map, "--tiles-only").0);
        let theirs =
            drawn_part(&image::open(map.with_added_extension("ref.png")).unwrap().into_rgba8());
        let shown = |pixel: image::Rgba<u8>| {
            [pixel[0], pixel[1], pixel[2], 255]
                .map(|channel| u32::from(channel) * u32::from(pixel[3]) / 255)
        };
        let wrong = |(left, top)| {
            let differs = |&(x, y, &pixel): &(u32, u32, _)| {
                shown(ours[(left + x, top + y)])
                    .iter()
                    .zip(shown(pixel))
                    .any(|(a, b)| a.abs_diff(b) > 8)
            };
            theirs.enumerate_pixels().filter(differs).count()
        };
        // Tiled cuts off the tiles that stick out, so its picture may be any corner of ours.
        let (right, bottom) = (ours.width() - theirs.width(), ours.height() - theirs.height());
        let allowed = theirs.pixels().filter(|pixel| pixel[3] > 0).count() / 100;
        assert!(
            [(0, bottom), (0, 0), (right, 0), (right, bottom)]
                .into_iter()
                .any(|corner| wrong(corner) <= allowed),
            "{map:?}"
        );
    }
}
