//! Sound files, and `sounds.ron`, which gives them captions and settings.

mod container;
mod decode;
mod instrument;

use crate::Store;
use firecrest_core::media::{Group, Samples, SoundData};
use firecrest_core::{Fault, speech};
use serde::Deserialize;
use std::collections::BTreeMap;

/// Those of sound files.
pub const EXTENSIONS: [&str; 4] = ["wav", "ogg", "mp3", "flac"];

/// Music with more frames than this, 11 seconds at 48 kHz, is decoded as it plays.
const LONG_MUSIC: usize = 1 << 19;

/// Other sounds may play many at once, and are kept decoded up to 87 seconds.
const LONG_SOUND: usize = 1 << 22;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    caption: String,
    group: Option<Group>,
    volume: Option<f32>,
    pitch_spread: f32,
}

#[derive(Default, Deserialize)]
#[serde(transparent)]
struct AllSettings(
    #[serde(deserialize_with = "crate::files::each_once")] BTreeMap<String, Settings>,
);

pub(crate) fn load_all(store: &mut Store) {
    let mut sounds = BTreeMap::<String, Vec<String>>::new();
    for (name, path) in store.assets(&EXTENSIONS) {
        if let Some(instrument) = instrument::name_of(&name) {
            sounds.entry(instrument.into()).or_default().push(path);
            continue;
        }
        let variations = sounds.entry(without_number(&name).into()).or_default();
        // An unnumbered file from a folder, which sorts first, replaces all embedded variations.
        let replaces = |first: &String| store.files.overrides(first) && !is_numbered(first);
        if store.files.overrides(&path) || !variations.first().is_some_and(replaces) {
            variations.push(path);
        }
    }
    let mut settings = settings(store, &sounds);
    for (name, paths) in sounds {
        let Settings { caption, group, volume, pitch_spread } =
            settings.remove(&name).unwrap_or_default();
        let (group, volume) = (group.unwrap_or(group_of(&name)), volume.unwrap_or(1.0));
        let index = store.media.sounds.len() as u32;
        let is_line = name.strip_prefix(speech::FOLDER).is_some_and(|rest| rest.starts_with('/'));
        let (notes, variations): (_, Vec<Samples>) = if instrument::name_of(&name).is_some() {
            store.content.add_instrument(&name, index);
            instrument::load(store, paths).into_iter().unzip()
        } else {
            let most_frames = match group {
                _ if is_line => 0,
                Group::Music => LONG_MUSIC,
                _ => LONG_SOUND,
            };
            (Vec::new(), paths.iter().filter_map(|path| open(store, path, most_frames)).collect())
        };
        if let Some(samples) = variations.first().filter(|_| is_line) {
            store.content.add_recording(index, samples.length() as f32 / samples.rate as f32);
        }
        let caption = if caption.is_empty() { caption_from(&name) } else { caption };
        store.content.add_sound(&name, index);
        store.media.sounds.push(SoundData {
            name,
            variations,
            notes,
            caption,
            group,
            volume,
            pitch_spread,
        });
    }
}

/// A file's samples, unless it has a fault or the game is muted. The rules need a line's length even then,
/// and with no `most_frames` it is not decoded.
fn open(store: &mut Store, path: &str, most_frames: usize) -> Option<Samples> {
    if store.muted && most_frames > 0 {
        return None;
    }
    let samples = (store.files.owned(path))
        .and_then(|bytes| container::tidied(bytes, path))
        .and_then(|bytes| decode::open(bytes, most_frames, store.thorough));
    store.note(samples.map_err(|fault| fault.in_file(store.files.shown(path))))
}

fn settings(
    store: &mut Store,
    sounds: &BTreeMap<String, Vec<String>>,
) -> BTreeMap<String, Settings> {
    let Some(path) = store.assets(&["ron"]).remove("sounds") else { return BTreeMap::new() };
    let settings = store.files.ron(&path);
    let AllSettings(settings) = store.note(settings).unwrap_or_default();
    for (name, Settings { volume, pitch_spread, .. }) in &settings {
        let fault = if !sounds.contains_key(name) {
            Fault::unknown("sound", name, sounds.keys().map(String::as_str))
        } else if !(0.0..=4.0).contains(&volume.unwrap_or(1.0))
            || !(0.0..=0.5).contains(pitch_spread)
        {
            Fault::new(
                "a number is out of range",
                "Keep volume from 0 to 4, and pitch_spread from 0 to 0.5.",
            )
        } else if *pitch_spread > 0.0 && instrument::name_of(name).is_some() {
            Fault::new("pitch_spread would put this instrument out of tune", "Remove it.")
        } else {
            continue;
        };
        store.faults.push(fault.at(format!("\"{name}\"")).in_file(store.files.shown(&path)));
    }
    settings
}

/// `sounds/door-creak` says `Door creak`, until the maker has written something better.
fn caption_from(name: &str) -> String {
    let words = name.rsplit('/').next().unwrap_or(name).replace(['-', '_'], " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn group_of(name: &str) -> Group {
    match name.split('/').next().unwrap_or("").to_lowercase().as_str() {
        "music" | instrument::FOLDER => Group::Music,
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
