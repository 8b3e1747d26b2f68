//! WAV and OGG files, and `sounds.ron`, which gives them captions and settings.

use crate::Store;
use crate::files::Files;
use firecrest_core::media::{Group, Samples, SoundData};
use firecrest_core::{Ease, Fault, Mix, nearest};
use serde::Deserialize;
use std::collections::BTreeMap;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;
use symphonia::core::io::MediaSourceStream;
use symphonia::core::meta::MetadataRevision;

/// Twenty minutes at 48 kHz.
const MOST_FRAMES: usize = 20 * 60 * 48_000;

const LOOP_BLEND_FRAMES: usize = 512;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    caption: String,
    group: Option<Group>,
    volume: Option<f32>,
    pitch_spread: f32,
}

pub(crate) fn load_all(store: &mut Store) {
    let result = load(store);
    store.note(result);
}

fn load(store: &mut Store) -> Result<(), Fault> {
    let files = &mut store.files;
    let mut sounds = BTreeMap::<String, Vec<String>>::new();
    for (name, path) in files.assets(&["wav", "ogg"], &mut store.faults) {
        let variations = sounds.entry(without_number(&name).into()).or_default();
        // An unnumbered file from a folder, which sorts first, replaces all embedded variations.
        let replaces = |first: &String| files.overrides(first) && !is_numbered(first);
        if files.overrides(&path) || !variations.first().is_some_and(replaces) {
            variations.push(path);
        }
    }
    let settings_path = files.assets(&["ron"], &mut store.faults).remove("sounds");
    let settings = settings_path.as_ref().map(|path| files.ron(path)).transpose()?;
    let mut settings: BTreeMap<String, Settings> = settings.unwrap_or_default();
    let in_settings = |files: &Files, name: &str, fault: Fault| {
        fault.at(format!("\"{name}\"")).in_file(files.shown(settings_path.as_deref().unwrap_or("")))
    };
    if let Some(name) = settings.keys().find(|name| !sounds.contains_key(*name)) {
        let near = nearest(name, sounds.keys().map(String::as_str));
        let remedy =
            near.map_or("Add the sound.".into(), |near| format!("Did you mean \"{near}\"?"));
        return Err(in_settings(files, name, Fault::new("there is no such sound", remedy)));
    }
    for (name, paths) in &sounds {
        let Settings { caption, group, volume, pitch_spread } =
            settings.remove(name).unwrap_or_default();
        let (group, volume) = (group.unwrap_or(group_of(name)), volume.unwrap_or(1.0));
        if !(0.0..=4.0).contains(&volume) || !(0.0..=0.5).contains(&pitch_spread) {
            let remedy = "Keep volume from 0 to 4, and pitch_spread from 0 to 0.5.";
            return Err(in_settings(files, name, Fault::new("a number is out of range", remedy)));
        }
        let heard = paths.iter().filter(|_| !store.muted);
        let variations = heard.map(|path| files.decode(path, decode)).collect::<Result<_, _>>()?;
        let caption = if caption.is_empty() { caption_from(name) } else { caption };
        store.content.add_sound(name, store.media.sounds.len() as u32);
        store.media.sounds.push(SoundData {
            name: name.clone(),
            variations,
            caption,
            group,
            volume,
            pitch_spread,
        });
    }
    Ok(())
}

/// `sounds/door-creak` says `Door creak`, until the maker has written something better.
fn caption_from(name: &str) -> String {
    let words = name.rsplit('/').next().unwrap_or(name).replace(['-', '_'], " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn group_of(name: &str) -> Group {
    match name.split('/').next().unwrap_or("").to_lowercase().as_str() {
        "music" => Group::Music,
        "voice" => Group::Voice,
        _ => Group::Effects,
    }
}

/// `jump-2` is a variation of `jump`. Numbered music and lines are separate sounds.
fn without_number(name: &str) -> &str {
    let numbered = name.rsplit_once('-').filter(|(_, number)| number.parse::<u8>().is_ok());
    numbered.filter(|_| group_of(name) == Group::Effects).map_or(name, |(stem, _)| stem)
}

fn is_numbered(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(name, _)| without_number(name) != name)
}

fn decode(bytes: &[u8]) -> Result<Samples, Fault> {
    let cut_short =
        || Fault::new("the sound is cut short", "Copy or export it again.").at_byte(bytes.len());
    if !(bytes.starts_with(b"RIFF") || bytes.starts_with(b"OggS")) {
        return Err(Fault::new("this is not a WAV or OGG file", "Export it as WAV or OGG Vorbis.")
            .at_byte(0));
    }
    if ends_inside_ogg_page(bytes) {
        return Err(cut_short());
    }
    let mut samples = Samples { rate: 0, frames: Vec::new() };
    let decoded = decode_into(bytes, &mut samples);
    let place =
        format!("after {:.2} seconds", samples.frames.len() as f32 / samples.rate.max(1) as f32);
    match decoded {
        Ok(()) => Ok(samples),
        Err(Error::IoError(_)) => Err(cut_short()),
        Err(Error::LimitError(limit)) => Err(Fault::new(limit, "Use a shorter sound.").at(place)),
        Err(error) => {
            let remedy = "Export it again, as mono or stereo WAV or OGG Vorbis.";
            Err(Fault::new(format!("the sound cannot be decoded: {error}"), remedy).at(place))
        }
    }
}

fn decode_into(bytes: &[u8], samples: &mut Samples) -> Result<(), Error> {
    let source = MediaSourceStream::new(Box::new(std::io::Cursor::new(bytes)), Default::default());
    let probe = symphonia::default::get_probe();
    let mut reader =
        probe.probe(&Default::default(), source, Default::default(), Default::default())?;
    let track =
        reader.default_track(TrackType::Audio).ok_or(Error::Unsupported("no sound track"))?;
    let Some(CodecParameters::Audio(parameters)) = &track.codec_params else {
        return Err(Error::Unsupported("an unknown codec"));
    };
    samples.rate = parameters
        .sample_rate
        .filter(|&rate| rate > 0)
        .ok_or(Error::DecodeError("no sample rate"))?;
    let mut decoder =
        symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default())?;
    let (track, stated_frames) = (track.id, track.num_frames);
    let mut planes: Vec<Vec<f32>> = Vec::new();
    while let Some(packet) = reader.next_packet()? {
        if packet.track_id == track {
            decoder.decode(&packet)?.copy_to_vecs_planar(&mut planes);
            let ([left @ right] | [left, right]) = planes.as_slice() else {
                return Err(Error::Unsupported("more than two channels"));
            };
            samples.frames.extend(left.iter().zip(right).map(|(&left, &right)| [left, right]));
        }
        if samples.frames.len() > MOST_FRAMES {
            return Err(Error::LimitError("the sound is longer than 20 minutes at 48 kHz"));
        }
    }
    if samples.frames.is_empty()
        || !samples.frames.iter().flatten().all(|sample| sample.is_finite())
    {
        return Err(Error::DecodeError("it has no samples, or some that are not numbers"));
    }
    if stated_frames.is_some_and(|stated| stated > samples.frames.len() as u64) {
        return Err(Error::DecodeError("part of it is missing"));
    }
    if let Some(length) = reader.metadata().current().and_then(loop_length) {
        close_loop(&mut samples.frames, length);
    }
    Ok(())
}

/// From the usual comments, for a loop that starts where the file does.
fn loop_length(metadata: &MetadataRevision) -> Option<usize> {
    let tracks = metadata.per_track.iter().map(|track| &track.metadata);
    let tags = tracks.chain([&metadata.media]).flat_map(|container| &container.tags);
    let number = |key| {
        let tag = tags.clone().find(|tag| tag.raw.key.eq_ignore_ascii_case(key))?;
        tag.raw.value.to_string().trim().parse::<usize>().ok()
    };
    number("LOOPLENGTH").filter(|&length| length > 0 && number("LOOPSTART").unwrap_or(0) == 0)
}

/// An encoder's errors differ at a file's two ends, which would click. So what follows a loop's
/// end is blended into its start.
fn close_loop(frames: &mut Vec<[f32; 2]>, length: usize) {
    let after = frames.split_off(length.min(frames.len()));
    let count = after.len().min(length).min(LOOP_BLEND_FRAMES);
    for (index, (frame, after)) in frames.iter_mut().zip(after).take(count).enumerate() {
        let share = Ease::InOut.apply(index as f32 / count as f32);
        *frame = [0, 1].map(|side| after[side].mix(frame[side], share));
    }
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
