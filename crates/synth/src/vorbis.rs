//! Writes Ogg Vorbis files, marked with what they were made from.

use std::num::{NonZeroU8, NonZeroU32};
use vorbis_rs::{
    VorbisBitrateManagementStrategy, VorbisDecoder, VorbisEncoderBuilder, VorbisError,
};

const MARK: &str = "firecrest sound";

/// From -0.2 to 1.
pub const MUSIC_QUALITY: f32 = 0.0;
pub const SPEECH_QUALITY: f32 = 0.0;
pub const EFFECT_QUALITY: f32 = 0.1;
/// A lone note has nothing to hide the encoder's noise.
pub const SAMPLE_QUALITY: f32 = 0.5;

/// A loop's file goes on for so many frames, which the engine blends into its start.
const OVERHANG: usize = 1024;

/// The encoder is slow when it is given much more than this at once.
const FRAMES_AT_ONCE: usize = 4096;

/// Whether a file was written by this tool, and so can be made again.
pub fn made_here(file: &[u8]) -> bool {
    has_comment(file, MARK)
}

/// The same, from sources with this fingerprint.
pub fn made_from(file: &[u8], fingerprint: u64) -> bool {
    has_comment(file, &comment(fingerprint))
}

fn comment(fingerprint: u64) -> String {
    format!("{MARK} {fingerprint:016x}")
}

fn has_comment(file: &[u8], comment: &str) -> bool {
    file[..file.len().min(400)].windows(comment.len()).any(|bytes| bytes == comment.as_bytes())
}

/// Encodes the one channel of an effect, or the two of music.
pub fn encode(
    mut channels: Vec<Vec<f32>>,
    rate: u32,
    target_quality: f32,
    loops: bool,
    fingerprint: u64,
) -> Result<Vec<u8>, VorbisError> {
    let rate = NonZeroU32::new(rate).unwrap_or(NonZeroU32::MIN);
    let count = NonZeroU8::MIN.saturating_add(channels.len() as u8 - 1);
    let quality = VorbisBitrateManagementStrategy::QualityVbr { target_quality };
    let mut builder = VorbisEncoderBuilder::new_with_serial(rate, count, Vec::new(), 1);
    builder.bitrate_management_strategy(quality).comment_tag("ENCODER", comment(fingerprint))?;
    if loops {
        let length = channels[0].len().to_string();
        builder.comment_tag("LOOPSTART", "0")?.comment_tag("LOOPLENGTH", length)?;
        channels.iter_mut().for_each(|channel| channel.extend_from_within(..OVERHANG));
    }
    let (mut encoder, length) = (builder.build()?, channels[0].len());
    for start in (0..length).step_by(FRAMES_AT_ONCE) {
        let frames = start..length.min(start + FRAMES_AT_ONCE);
        let block: Vec<_> = channels.iter().map(|channel| &channel[frames.clone()]).collect();
        encoder.encode_audio_block(block)?;
    }
    encoder.finish()
}

/// The highest sample of a file. Encoding keeps the loudness of noise, but not its peaks.
pub fn peak(file: &[u8]) -> Result<f32, VorbisError> {
    let (mut decoder, mut peak) = (VorbisDecoder::<&[u8]>::new(file)?, 0.0_f32);
    while let Some(block) = decoder.decode_audio_block()? {
        let samples = block.samples().iter().copied().flatten();
        peak = samples.fold(peak, |peak, sample| peak.max(sample.abs()));
    }
    Ok(peak)
}
