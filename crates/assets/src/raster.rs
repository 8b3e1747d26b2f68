//! PNG, JPEG, GIF, WebP and BMP files, still or animated.

use crate::Format;
use crate::picture::{Key, MOST_PIXELS, check_size};
use firecrest_core::media::Pixels;
use firecrest_core::{Fault, UVec2};
use image::codecs::{
    bmp::BmpDecoder, gif::GifDecoder, jpeg::JpegDecoder, png::PngDecoder, webp::WebPDecoder,
};
use image::metadata::LoopCount;
use image::{AnimationDecoder, DynamicImage, ImageDecoder, ImageError, ImageFormat, RgbaImage};
use std::io::Cursor;

pub(crate) const MOST_FRAMES: usize = 65_536;

/// A picture's frames, each with the seconds for which it shows. There is at least one.
pub(crate) struct Film {
    pub frames: Vec<(Pixels, f32)>,
    /// Whether it stops on its last frame.
    pub once: bool,
}

enum Failure {
    Damaged(ImageError),
    Refused(Fault),
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Refused(fault)
    }
}

impl From<ImageError> for Failure {
    fn from(error: ImageError) -> Self {
        Self::Damaged(error)
    }
}

/// Pixels of the key colour become transparent.
pub(crate) fn decode(bytes: &[u8], key: Key) -> Result<Film, Fault> {
    let mut reader = Cursor::new(bytes);
    let (name, decoded) = match image::guess_format(bytes) {
        Ok(ImageFormat::Png) => ("PNG", png(&mut reader, key)),
        Ok(ImageFormat::Jpeg) => ("JPEG", Format::Jpeg.read(|| jpeg(&mut reader, key))),
        Ok(ImageFormat::Bmp) => ("BMP", Format::Bmp.read(|| bmp(&mut reader, key))),
        Ok(ImageFormat::Gif) => ("GIF", Format::Gif.read(|| gif(&mut reader, key))),
        Ok(ImageFormat::WebP) => ("WebP", Format::WebP.read(|| webp(&mut reader, key))),
        other => {
            let real = other.map(|format| format!(", but a {format:?} file")).unwrap_or_default();
            let problem = format!("this is not a PNG, JPEG, GIF, WebP, BMP or Aseprite file{real}");
            return Err(Fault::new(problem, "Save it as one of those, or as SVG.").at_byte(0));
        }
    };
    let problem = match decoded {
        Ok(film) if !film.frames.is_empty() => return Ok(film),
        Err(Failure::Refused(fault)) => return Err(fault),
        Ok(_) | Err(Failure::Damaged(ImageError::IoError(_))) => format!("the {name} is cut short"),
        Err(Failure::Damaged(error)) => format!("the {name} is damaged: {error}"),
    };
    Err(Fault::new(problem, "Copy or export it again.").at_byte(reader.position()))
}

fn png(reader: &mut Cursor<&[u8]>, key: Key) -> Result<Film, Failure> {
    let decoder = sized(PngDecoder::new(reader)?)?;
    if decoder.is_apng()? { animated(decoder.apng()?, key) } else { still(decoder, key) }
}

fn jpeg(reader: &mut Cursor<&[u8]>, key: Key) -> Result<Film, Failure> {
    // The decoder would fill what is missing with grey. A thumbnail's end comes before the last scan.
    let bytes = *reader.get_ref();
    let last = |marker: u8| bytes.windows(2).rposition(|pair| pair == [0xff, marker]);
    let decoder = sized(JpegDecoder::new(reader)?)?;
    if last(0xd9) < last(0xda) {
        Ok(Film { frames: Vec::new(), once: false })
    } else {
        still(decoder, key)
    }
}

fn bmp(reader: &mut Cursor<&[u8]>, key: Key) -> Result<Film, Failure> {
    still(sized(BmpDecoder::new(reader)?)?, key)
}

fn gif(reader: &mut Cursor<&[u8]>, key: Key) -> Result<Film, Failure> {
    let mut decoder = sized(GifDecoder::new(reader)?)?;
    // A frame has a size of its own, which may be far larger than the picture's.
    decoder.set_limits(image::Limits::default())?;
    animated(decoder, key)
}

fn webp(reader: &mut Cursor<&[u8]>, key: Key) -> Result<Film, Failure> {
    let decoder = sized(WebPDecoder::new(reader)?)?;
    if decoder.has_animation() { animated(decoder, key) } else { still(decoder, key) }
}

fn sized<D: ImageDecoder>(decoder: D) -> Result<D, Failure> {
    check_size(decoder.dimensions().into()).map(|()| decoder).map_err(Failure::Refused)
}

fn still(mut decoder: impl ImageDecoder, key: Key) -> Result<Film, Failure> {
    // A phone stores its photographs sideways, with a note of how to turn them.
    let orientation = decoder.orientation().unwrap_or(image::metadata::Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    let image = image.into_rgba8();
    Ok(Film { frames: vec![(premultiplied(&image, key), 0.0)], once: false })
}

fn animated<'a>(decoder: impl AnimationDecoder<'a>, key: Key) -> Result<Film, Failure> {
    let once = matches!(decoder.loop_count(), LoopCount::Finite(plays) if plays.get() == 1);
    let mut frames = Vec::new();
    for frame in decoder.into_frames() {
        let frame = frame?;
        let pixels = u64::from(frame.buffer().width() * frame.buffer().height());
        if frames.len() == MOST_FRAMES || pixels * (frames.len() as u64 + 1) > MOST_PIXELS {
            let problem = "the animation has more than 67 million pixels in all, or 65,536 frames";
            let fault =
                Fault::new(problem, "Make it smaller or shorter. `canvas.panel` can stretch it.");
            return Err(Failure::Refused(fault.at(format!("frame {}", frames.len() + 1))));
        }
        // Browsers show a frame of 10 ms or less for 100 ms, and many files count on that.
        let seconds = std::time::Duration::from(frame.delay()).as_secs_f32();
        frames.push((
            premultiplied(frame.buffer(), key),
            if seconds <= 0.0101 { 0.1 } else { seconds },
        ));
    }
    Ok(Film { frames, once })
}

fn premultiplied(image: &RgbaImage, key: Key) -> Pixels {
    premultiply(image.dimensions().into(), image.as_raw().as_chunks().0, key)
}

pub(crate) fn premultiply(size: UVec2, straight: &[[u8; 4]], key: Key) -> Pixels {
    let pixel = |&[r, g, b, a]: &[u8; 4]| match a {
        _ if key == Some([r, g, b]) => [0; 4],
        255 => [r, g, b, a],
        _ => [r, g, b, 255].map(|channel| ((u32::from(channel) * u32::from(a) + 127) / 255) as u8),
    };
    Pixels { size, rgba: straight.iter().map(pixel).collect() }
}
