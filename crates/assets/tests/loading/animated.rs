//! Animated GIF, APNG and WebP files.

use super::*;
use image::{ImageFormat, RgbaImage};

const COLORS: [[u8; 4]; 3] = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255]];
const MILLISECONDS: [u16; 3] = [200, 0, 50];
const SEA: Sprite = Sprite::named("sea");

fn frames() -> impl Iterator<Item = (RgbaImage, u16)> {
    COLORS.map(|color| RgbaImage::from_pixel(6, 4, color.into())).into_iter().zip(MILLISECONDS)
}

fn encoded(picture: &RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn gif() -> Vec<u8> {
    let mut file = Vec::new();
    let timed = frames().map(|(picture, time)| {
        image::Frame::from_parts(picture, 0, 0, image::Delay::from_numer_denom_ms(time.into(), 1))
    });
    image::codecs::gif::GifEncoder::new(&mut file).encode_frames(timed).unwrap();
    file
}

fn apng(plays: u32) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = ::png::Encoder::new(&mut file, 6, 4);
    encoder.set_color(::png::ColorType::Rgba);
    encoder.set_animated(3, plays).unwrap();
    let mut writer = encoder.write_header().unwrap();
    for (picture, time) in frames() {
        writer.set_frame_delay(time, 1000).unwrap();
        writer.write_image_data(&picture).unwrap();
    }
    writer.finish().unwrap();
    file
}

fn webp() -> Vec<u8> {
    let chunk =
        |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let size_less_one = [5, 0, 0, 3, 0, 0];
    let mut body = [
        &b"WEBP"[..],
        &chunk(b"VP8X", &[&[0x12, 0, 0, 0], &size_less_one[..]].concat()),
        &chunk(b"ANIM", &[0; 6]),
    ]
    .concat();
    for (picture, time) in frames() {
        let still = encoded(&picture, ImageFormat::WebP);
        body.extend(chunk(
            b"ANMF",
            &[&[0; 6], &size_less_one[..], &time.to_le_bytes(), &[0, 2], &still[12..]].concat(),
        ));
    }
    chunk(b"RIFF", &body)
}

/// The colour that is drawn at each of some times.
fn shown<const N: usize>(loaded: &Loaded, times: [f32; N]) -> [[u8; 4]; N] {
    let (about, mut list) = (about(), canvas::DisplayList::default());
    times.map(|seconds| {
        Canvas::begin(&mut list, &about, &loaded.content).at_time(ticks_in(seconds), 0.0).panel(
            SEA,
            Rect::at(Vec2::ZERO, about.size),
            Color::WHITE,
        );
        loaded.media.frames[list.quads[0].frame as usize].pixels(UVec2::ONE).at(3, 2)
    })
}

#[test]
fn each_format_plays_its_frames_at_their_own_times_and_repeats() {
    for (name, file) in [
        ("sea.gif", gif()),
        ("sea.png", apng(0)),
        ("sea.APNG", apng(0)),
        ("sea.webp", webp()),
        ("sea.gif", webp()),
    ] {
        let loaded = load(&[(name, &file)]).unwrap();
        assert_eq!(
            shown(&loaded, [0.18, 0.22, 0.33, 0.37]),
            [0, 1, 2, 0].map(|index| COLORS[index]),
            "{name}"
        );
    }
    assert_eq!(shown(&load(&[("sea.png", &apng(1))]).unwrap(), [9.01]), [COLORS[2]]);
}

#[test]
fn a_sheet_gives_an_animated_picture_its_density_but_cannot_cut_it() {
    let with = |sheet: &str| load(&[("sea.gif", &gif()), ("sea.sheet.ron", sheet.as_bytes())]);
    let loaded = with("(density: 2)").unwrap();
    assert_eq!((loaded.content.size(SEA), shown(&loaded, [0.22])), (vec2(3.0, 2.0), [COLORS[1]]));
    assert!(fault(with("(grid: (2, 2))")).contains("the picture is animated"));
}

#[test]
fn a_file_that_is_cut_short_or_altered_never_panics() {
    let mut random = Random::new(1);
    for file in [gif(), apng(0), webp()] {
        assert!(fault(load(&[("sea.gif", &file[..file.len() - 20])])).starts_with("sea.gif: byte"));
        for _ in 0..300 {
            let mut file = file.clone();
            let index = random.below(file.len() as u32) as usize;
            file[index] ^= 1 << random.below(8);
            load(&[("sea.gif", &file)]).err().inspect(|fault| assert_eq!(fault.file, "sea.gif"));
        }
    }
}

#[test]
fn an_animation_that_would_not_fit_in_memory_is_refused() {
    let mut file = gif();
    file[6..10].copy_from_slice(&[0, 0x14, 0, 0x14]);
    assert!(
        fault(load(&[("sea.gif", &file)]))
            .starts_with("sea.gif: frame 3: the animation has more than")
    );
}
