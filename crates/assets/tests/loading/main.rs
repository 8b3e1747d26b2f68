//! Good files load, in every form that people have them; bad ones say where and why.

mod animated;
mod aseprite;
mod atlases;
mod corpus;
mod data;
mod ldtk;
mod maps;
mod media;
mod models;
mod outlines;
mod sheets;
mod sounds;
mod terrain_sets;
mod tiled;

use firecrest_assets::{Files, Loaded, OtherLevel, load_from};
use firecrest_core::media::Pixels;
use firecrest_core::*;

const LEVEL: Level = Level::named("level");

fn about() -> About {
    About::new("test", "Test").level(LEVEL)
}

fn load(files: &[(&str, &[u8])]) -> Result<Loaded, Fault> {
    keep_as_seed(files);
    load_from(&about(), files.iter().map(|&(path, bytes)| (path, bytes.to_vec())).collect(), None)
}

/// `scripts/fuzz` starts from the first folders that each test loads.
fn keep_as_seed(files: &[(&str, &[u8])]) {
    thread_local!(static COUNT: std::cell::Cell<u32> = const { std::cell::Cell::new(0) });
    let (count, thread) = (COUNT.replace(COUNT.get() + 1), std::thread::current());
    if let Some(seeds) = std::env::var_os("FUZZ_LOADED").filter(|_| count < 12) {
        let name = format!("{}-{count}", thread.name().unwrap_or_default().replace(':', "-"));
        write(&std::path::Path::new(&seeds).join(name), files);
    }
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
    encoded(image::RgbaImage::from_fn(width, height, |x, y| {
        [x as u8 | 1, (x * y) as u8, 0, 255].into()
    }))
}

fn write(folder: &std::path::Path, files: &[(&str, &[u8])]) {
    for (path, bytes) in files {
        std::fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        std::fs::write(folder.join(path), bytes).unwrap();
    }
}

/// Each fault of a run, as one line with its remedy.
fn faults(result: Result<Loaded, Fault>) -> Vec<String> {
    let each = result.err().expect("it should not load").each();
    each.map(|fault| fault.to_string().replace("\n ", "")).collect()
}

fn encoded(picture: image::RgbaImage) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

/// The pixels of each of a sprite's frames.
fn frames(loaded: &Loaded, name: &str) -> Vec<Pixels> {
    let animation =
        loaded.content.frames(Sprite::find(name)).unwrap_or_else(|| panic!("no sprite {name}"));
    animation
        .frames
        .iter()
        .map(|&frame| loaded.media.frames[frame as usize].pixels(UVec2::ONE))
        .collect()
}

/// Whatever byte of a file is changed or is its last, it loads or has a fault with a place.
fn survives_damage(path: &str, bytes: &[u8], beside: &[(&str, &[u8])]) {
    let mut random = Random::new(1);
    for at in 0..bytes.len() {
        let mut changed = bytes.to_vec();
        changed[at] = *random.pick(b"\0\x01\x02\x40\x80\xff0199-e").unwrap();
        for damaged in [&changed[..], &bytes[..at]] {
            for fault in
                load(&[beside, &[(path, damaged)]].concat()).err().into_iter().flat_map(Fault::each)
            {
                assert!(!fault.file.is_empty() && !fault.place.is_empty(), "byte {at}: {fault}");
            }
        }
    }
}
