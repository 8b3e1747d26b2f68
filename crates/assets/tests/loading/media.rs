use super::*;
use firecrest_core::media::{Group, Picture};

const SVG: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20"><circle r="9"/></svg>"#;

fn wav(frames: u32) -> Vec<u8> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: 8000,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, format).unwrap();
    (0..frames).for_each(|_| writer.write_sample(0x4000i16).unwrap());
    writer.finalize().unwrap();
    file.into_inner()
}

#[test]
fn pictures_and_sheets_become_sprites() {
    let sheet = b"// mine\r\n(density: 2, grid: (10, 8), animations: {\"spin\": (frames: [2, 0, 1], fps: 4)})";
    let loaded = load(&[
        ("art/coin.PNG", &png(32, 8)),
        ("art/coin.sheet.ron", sheet),
        ("sun.svg", SVG.as_bytes()),
    ])
    .unwrap();
    assert_eq!(loaded.content.size(Sprite::named("sun")), vec2(30.0, 20.0));
    assert_eq!(loaded.content.size(Sprite::named("art/coin")), vec2(5.0, 4.0));
    assert_eq!(loaded.content.duration(Sprite::named("art/coin/spin")), 0.75);
    let Picture::Pixels(pixels) = &loaded.media.frames[2].picture else { panic!() };
    assert_eq!((loaded.media.frames[2].area.min.x, pixels.at(20, 1)), (20.0, [21, 20, 0, 255]));
}

#[test]
fn sounds_gather_their_variations_and_settings() {
    let settings = br#"{ "jump": (caption: "Hop", volume: 0.5) }"#;
    let files: [(&str, &[u8]); 5] = [
        ("jump-1.wav", &wav(10)),
        ("jump-2.wav", &wav(20)),
        ("music/level-1.wav", &wav(30)),
        ("music/level-2.wav", &wav(40)),
        ("sounds.ron", settings),
    ];
    let loaded = load(&files).unwrap();
    let sound = |name| {
        &loaded.media.sounds[loaded.content.sound_index(Sound::named(name)).unwrap() as usize]
    };
    let jump = sound("jump");
    assert_eq!(
        (jump.caption.as_str(), jump.volume, jump.group, jump.variations.len()),
        ("Hop", 0.5, Group::Effects, 2)
    );
    assert_eq!(jump.variations[1].frames, [[0.5; 2]; 20]);
    assert_eq!(
        (sound("music/level-2").group, sound("music/level-2").variations[0].frames.len()),
        (Group::Music, 40)
    );
}

#[test]
fn a_folder_overrides_embedded_files_of_any_extension() {
    let folder = tempfile::tempdir().unwrap();
    write(
        folder.path(),
        &[
            ("hero.svg", SVG.as_bytes()),
            ("jump.wav", &wav(7)),
            (".hidden/x.png", b"no"),
            ("._hero.png", b"no"),
        ],
    );
    let mut files: Files =
        [("hero.png", png(4, 4)), ("jump-1.wav", wav(1)), ("jump-2.wav", wav(2))]
            .into_iter()
            .collect();
    files.overlay(folder.path()).unwrap();
    let loaded = load_from(&about(), files, None).unwrap();
    assert_eq!(loaded.content.size(Sprite::named("hero")).x, 30.0);
    assert_eq!(
        loaded.media.sounds[0].variations.iter().map(|v| v.frames.len()).collect::<Vec<_>>(),
        [7]
    );
}

#[test]
fn a_faulty_file_names_its_place() {
    let (picture, text_svg) = (png(8, 8), SVG.replace("<circle", "<text>Hi</text><circle"));
    let linking_svg = SVG.replace("<circle", "<image href=\"other.png\"/><circle");
    let cases: [(&str, &[u8], &str); 14] = [
        (
            "b.png",
            b"II*\0 scan",
            "byte 0: this is not a PNG, JPEG, GIF, WebP, BMP or Aseprite file, but a Tiff file",
        ),
        ("b.png", &png(20_000, 1), "header: the picture is 20000 by 1"),
        ("b.svg", text_svg.as_bytes(), "line 1, column 61: the SVG has text"),
        ("b.svg", linking_svg.as_bytes(), "line 1, column 61: the SVG links"),
        ("b.svg", b"<html/>", "line 1, column 1: this is not a usable SVG"),
        ("a.svg", SVG.as_bytes(), ": it would have the same name"),
        ("a.sheet.ron", b"(\n  gird: (4, 4))", "line 2, column 3: Unexpected field named `gird`"),
        ("a.sheet.ron", b"(grid: (0, 4))", "grid: it is empty"),
        (
            "a.sheet.ron",
            b"(frames: [(x: 5, y: 0, width: 4, height: 4)])",
            "frame 0: it is empty, or does not fit",
        ),
        (
            "a.sheet.ron",
            br#"(animations: {"run": (frames: [1])})"#,
            "animation \"run\": its frames are [1]",
        ),
        ("b.wav", &picture, "byte 0: this is not a WAV, OGG, MP3 or FLAC file"),
        ("sounds.ron", br#"{"jump": ()}"#, "\"jump\": there is no sound named"),
        ("b.ttf", &picture, "byte 0: this is not a usable font"),
        (
            "b.fnt",
            b"common lineHeight=8\nchar id=65 width=4 height=4 xadvance=4",
            "line 2, column 1: this letter is not inside",
        ),
    ];
    for (path, bytes, expected) in cases {
        let fault = fault(load(&[("a.png", &picture), (path, bytes)]));
        assert!(
            fault.starts_with(&format!("{path}: {expected}")),
            "{fault}\nshould say {expected}"
        );
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused() {
    let ogg = include_bytes!("../../../../games/hunger/content/sounds/win.ogg");
    let files: [(&str, &[u8]); 5] = [
        ("a.png", &png(40, 40)),
        ("a.svg", SVG.as_bytes()),
        ("a.wav", &wav(3000)),
        ("a.ogg", ogg),
        ("a.ttf", notosans::REGULAR_TTF),
    ];
    for (path, bytes) in files {
        assert!(load(&[(path, bytes)]).is_ok());
        // The last bytes of a PNG and of a font are not needed.
        for length in (0..bytes.len() - 20).step_by(bytes.len() / 70 + 1) {
            let fault = fault(load(&[(path, &bytes[..length])]));
            assert!(fault.starts_with(path) && !fault.contains(": :"), "{length}: {fault}");
        }
    }
}

#[test]
fn a_wav_that_was_written_to_a_pipe_is_read_to_its_end() {
    let mut bytes = wav(3000);
    [4, 40].into_iter().for_each(|at| bytes[at..at + 4].fill(0xff));
    assert_eq!(load(&[("a.wav", &bytes)]).unwrap().media.sounds[0].variations[0].length(), 3000);
}
