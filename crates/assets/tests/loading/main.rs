//! Good files load, in every form that people have them; bad ones say where and why.

mod animated;
mod corpus;
mod maps;
mod media;
mod models;
mod outlines;

use firecrest_assets::{Files, Loaded, OtherLevel, load_from};
use firecrest_core::*;

const LEVEL: Level = Level::named("level");

fn about() -> About {
    About::new("test", "Test").level(LEVEL)
}

fn load(files: &[(&str, &[u8])]) -> Result<Loaded, Fault> {
    load_from(&about(), files.iter().map(|&(path, bytes)| (path, bytes.to_vec())).collect(), None)
}

fn load_level(path: &std::path::Path) -> Result<Loaded, Fault> {
    load_from(&about(), Files::default(), Some(OtherLevel::Disk(path)))
}

/// The file, place and problem of a fault that also has a remedy, as one line.
fn fault(result: Result<Loaded, Fault>) -> String {
    let Fault { file, place, problem, remedy, .. } = result.err().expect("it should not load");
    assert!(!file.is_empty() && !remedy.is_empty(), "{problem}");
    format!("{file}: {place}: {problem}")
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let picture = image::RgbaImage::from_fn(width, height, |x, y| {
        [x as u8 | 1, (x * y) as u8, 0, 255].into()
    });
    let mut file = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

fn write(folder: &std::path::Path, files: &[(&str, &[u8])]) {
    for (path, bytes) in files {
        std::fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        std::fs::write(folder.join(path), bytes).unwrap();
    }
}
