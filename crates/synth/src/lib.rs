//! Turns text scores and recipes into music and sound effects. docs/sound.md has the formats.

mod level;
mod music;
mod pitch;
mod recipe;
mod samples;
mod score;
mod speech;
mod text;
mod voice;
mod vorbis;

pub use speech::line;
pub use vorbis::made_here;

use firecrest_core::Fault;
use fundsp::math::semitone_ratio;
use recipe::{Book, Effect};
use samples::Sample;
use score::Score;
use std::path::{Path, PathBuf};

/// Samples a second.
pub const RATE: u32 = fundsp::DEFAULT_SR as u32;

/// A sound file that has been described, and is ready to be made.
pub struct Plan {
    /// Its path inside the game's `content` folder.
    pub path: String,
    source: Source,
    fingerprint: u64,
}

enum Source {
    Music(Score),
    Effect(Effect, u32),
    Sample(Sample),
}

/// A sound file.
pub struct Made {
    /// Ogg Vorbis.
    pub bytes: Vec<u8>,
    /// How long it plays.
    pub seconds: f32,
    /// In LUFS: the whole of a piece of music, or an effect's loudest tenth of a second.
    pub loudness: f32,
}

/// Reads and checks every `.recipes` and `.score` file in a game's `sound` folder.
pub fn read(folder: &Path) -> Result<Vec<Plan>, Fault> {
    let remedy = "Make this folder, and put a NAME.score or NAME.recipes file in it.";
    let entries = std::fs::read_dir(folder).map_err(|error| {
        Fault::new(format!("it cannot be read: {error}"), remedy).in_file(folder.display())
    })?;
    let visible =
        entries.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    let ending_in = |ending: &'static str| {
        let matches = move |end: &std::ffi::OsStr| end.eq_ignore_ascii_case(ending);
        paths.iter().filter(move |path| path.extension().is_some_and(matches))
    };
    if let Some(path) = ["txt", "recipe", "scores"].into_iter().flat_map(ending_in).next() {
        let remedy = "End its name in .score for music, .recipes for effects, or .md for notes.";
        return Err(Fault::new("it is not clear what this holds", remedy).in_file(path.display()));
    }

    let mut book = Book::built_in();
    let mut plans = Vec::new();
    for path in ending_in("recipes") {
        let orders = text::parse_file(path, |text| book.read(text))?;
        plans.extend(orders.samples.into_iter().map(|sample| Plan {
            path: format!("instruments/{}/{}.ogg", sample.instrument, sample.note),
            fingerprint: sample.fingerprint,
            source: Source::Sample(sample),
        }));
        for effect in orders.effects {
            for variation in 0..effect.variations {
                let path = match effect.variations {
                    1 => format!("sounds/{}.ogg", effect.name),
                    _ => format!("sounds/{}-{}.ogg", effect.name, variation + 1),
                };
                let source = Source::Effect(effect.clone(), variation);
                plans.push(Plan { path, source, fingerprint: effect.fingerprint });
            }
        }
    }
    for path in ending_in("score") {
        let (score, fingerprint) = text::parse_file(path, |text| {
            Ok((score::read(text, &book)?, book.fingerprint(&text::lines(text))))
        })?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        plans.push(Plan {
            path: format!("music/{name}.ogg"),
            source: Source::Music(score),
            fingerprint,
        });
    }
    if plans.is_empty() {
        let remedy = "Add a NAME.score file, or a NAME.recipes file with an effect in it.";
        return Err(Fault::new("it describes no sounds", remedy).in_file(folder.display()));
    }
    Ok(plans)
}

impl Plan {
    /// Whether a file was made from the text that this is, on any machine.
    pub fn gave(&self, file: &[u8]) -> bool {
        vorbis::made_from(file, self.fingerprint)
    }

    /// Plays, levels and encodes it. On one machine, the same text always gives the same bytes.
    pub fn make(&self) -> Made {
        let (mut channels, mut loudness, loops) = match &self.source {
            Source::Music(score) => {
                let mut channels = music::play(score);
                let loudness = level::music(&mut channels);
                (channels.to_vec(), loudness, true)
            }
            Source::Effect(effect, variation) => {
                // The variations lie at 0, 1, -1, 2, -2 and so on times `vary`.
                let side = if variation % 2 == 1 { 1.0 } else { -1.0 };
                let detune = semitone_ratio(effect.vary * side * variation.div_ceil(2) as f32);
                let mut samples = voice::play(&effect.recipe, 1.0, None, detune, *variation);
                let loudness = level::effect(&mut samples, effect.level, effect.loop_seconds);
                (vec![samples], loudness, effect.loop_seconds.is_some())
            }
            Source::Sample(sample) => {
                let ratio = pitch::ratio(sample.note.number());
                let mut samples = voice::play(&sample.recipe, ratio, Some(sample.held), 1.0, 0);
                let loudness = level::effect(&mut samples, sample.level, None);
                (vec![samples], loudness, false)
            }
        };
        let quality = match self.source {
            Source::Music(_) => vorbis::MUSIC_QUALITY,
            Source::Effect(..) => vorbis::EFFECT_QUALITY,
            Source::Sample(_) => vorbis::SAMPLE_QUALITY,
        };
        let seconds = channels[0].len() as f32 / RATE as f32;
        let sure = "its settings are valid, and it stays in memory";
        loop {
            let bytes = vorbis::encode(channels.clone(), RATE, quality, loops, self.fingerprint)
                .expect(sure);
            let change = match &mut channels[..] {
                [effect] => level::make_up_for(effect, vorbis::peak(&bytes).expect(sure)),
                _ => None,
            };
            let Some(decibels) = change else { return Made { bytes, seconds, loudness } };
            loudness += decibels;
        }
    }
}

/// How many samples a time lasts.
fn samples_in(seconds: f32) -> usize {
    (seconds * RATE as f32).round() as usize
}
