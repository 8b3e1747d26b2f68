//! What the decoder would take wrongly in the bytes around a sound's samples.

use firecrest_core::Fault;
use std::borrow::Cow;

/// A program that writes a WAV to a pipe cannot go back for its length, and gives one of at least this.
const UNKNOWN_LENGTH: u32 = 0x7fff_0000;

pub(super) fn cut_short(bytes: &[u8]) -> Fault {
    Fault::new("the sound is cut short", "Copy or export it again.").at_byte(bytes.len())
}

/// A sound file as the decoder needs it.
pub(super) fn tidied(
    mut bytes: Cow<'static, [u8]>,
    path: &str,
) -> Result<Cow<'static, [u8]>, Fault> {
    let tag = bytes.len().saturating_sub(128);
    let problem = match bytes.get(..4).unwrap_or_default() {
        b"OggS" if ends_inside_ogg_page(&bytes) => return Err(cut_short(&bytes)),
        b"RIFF" => return Ok(with_true_lengths(bytes)),
        b"fLaC" if bytes[tag..].starts_with(b"TAG") => {
            bytes.to_mut().truncate(tag);
            return Ok(bytes);
        }
        b"OggS" | b"fLaC" | [b'I', b'D', b'3', _] | [0xff, 0xe0..=0xff, ..] => return Ok(bytes),
        b"RF64" | b"RIFX" => "this is a 64-bit or big-endian WAV",
        // An MP3 may begin with anything.
        _ if path.to_ascii_lowercase().ends_with(".mp3") && bytes.len() > 128 => return Ok(bytes),
        _ => "this is not a WAV, OGG, MP3 or FLAC file",
    };
    Err(Fault::new(problem, "Export it as a plain WAV, or as OGG Vorbis, MP3 or FLAC.").at_byte(0))
}

fn with_true_lengths(mut bytes: Cow<'static, [u8]>) -> Cow<'static, [u8]> {
    let stated =
        |bytes: &[u8], at: usize| Some(u32::from_le_bytes(*bytes.get(at + 4..)?.first_chunk()?));
    let after = |&at: &usize| {
        at.checked_add(stated(&bytes, at)?.checked_next_multiple_of(2)?.checked_add(8)? as usize)
    };
    let mut chunks = std::iter::successors(Some(12), after).take_while(|&at| at < bytes.len());
    let Some(data) = chunks.find(|&at| bytes[at..].starts_with(b"data")) else { return bytes };
    let is_short = |length: u32| {
        u64::from(length) < data as u64 + u64::from(stated(&bytes, data).unwrap_or(0))
    };
    let wrong = [
        (0, stated(&bytes, 0).map(|length| length >= UNKNOWN_LENGTH || is_short(length))),
        (data, stated(&bytes, data).map(|length| length >= UNKNOWN_LENGTH)),
    ];
    for (at, _) in wrong.into_iter().filter(|wrong| wrong.1 == Some(true)) {
        let length = (bytes.len() - at - 8) as u32;
        bytes.to_mut()[at + 4..at + 8].copy_from_slice(&length.to_le_bytes());
    }
    bytes
}

/// Whether an MP3's first frame says how many there are.
pub(super) fn counts_its_frames(bytes: &[u8]) -> bool {
    // A tag's length has seven bits in each of its four bytes.
    let tag = bytes.get(6..10).filter(|_| bytes.starts_with(b"ID3"));
    let start = tag.map_or(0, |length| {
        10 + length.iter().fold(0, |sum, &byte| sum << 7 | usize::from(byte & 0x7f))
    });
    bytes
        .get(start..)
        .unwrap_or_default()
        .windows(4)
        .take(48)
        .any(|word| matches!(word, b"Xing" | b"Info" | b"VBRI"))
}

/// The decoder takes an OGG that stops anywhere for a whole one.
fn ends_inside_ogg_page(mut bytes: &[u8]) -> bool {
    // A page has 27 bytes of header, the last of which counts the segment lengths that follow.
    while bytes.starts_with(b"OggS") {
        let lengths = bytes.get(26).and_then(|&count| bytes.get(27..27 + usize::from(count)));
        let page =
            lengths.map(|lengths| 27 + lengths.iter().map(|&n| 1 + usize::from(n)).sum::<usize>());
        let Some(rest) = page.and_then(|page| bytes.get(page..)) else { return true };
        bytes = rest;
    }
    !bytes.is_empty() && b"OggS".starts_with(bytes)
}
