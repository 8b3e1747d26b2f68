//! Reads recipes: the layers that effects and instruments are made of.

use crate::samples::{self, Sample};
use crate::text::{self, Line};
use crate::{level, pitch};
use firecrest_core::Fault;
use fundsp::math::db_amp;
use fundsp::wavetable::{Wavetable, saw_table, square_table, triangle_table};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use xxhash_rust::xxh3::Xxh3;

/// Raise this when the same text comes to sound different, so that files count as out of date.
const EDITION: u64 = 1;

const MOST_SECONDS: f32 = 10.0;
const MOST_VOICES: usize = 500;
const HEADINGS: [&str; 3] = ["effect", "instrument", "samples"];
const WAVES: [&str; 7] = ["sine", "triangle", "square", "saw", "tone", "string", "noise"];
const SETTINGS: &str = "pitch notes times bend vibrato harmonics fm length ring attack decay \
    sustain release tremolo lowpass highpass bandpass resonance sweep drive volume at repeat gap \
    scatter echo";

pub type Recipe = Arc<[Layer]>;

#[derive(Clone)]
pub struct Effect {
    pub name: String,
    pub recipe: Recipe,
    pub variations: u32,
    pub vary: f32,
    pub level: f32,
    pub loop_seconds: Option<f32>,
    pub fingerprint: u64,
}

/// The files that some recipes ask for.
#[derive(Default)]
pub struct Orders {
    pub effects: Vec<Effect>,
    pub samples: Vec<Sample>,
}

pub enum Wave {
    Sine,
    Table(Arc<Wavetable>),
    String,
    Noise,
    Recipe(Recipe),
}

/// One line of a recipe. The fields are its settings, in hertz, seconds and semitones.
pub struct Layer {
    pub wave: Wave,
    pub pitch: Vec<f32>,
    /// What is played at each of its gaps, as ratios to the plain pitch.
    pub strikes: Vec<Vec<f32>>,
    pub gap: Vec<f32>,
    pub scatter: f32,
    pub bend: Option<[f32; 2]>,
    pub vibrato: Option<[f32; 2]>,
    pub fm: Option<[f32; 2]>,
    pub length: Option<f32>,
    pub attack: f32,
    pub decay: Option<f32>,
    pub sustain: f32,
    pub release: f32,
    pub tremolo: Option<[f32; 2]>,
    /// Low, high and band pass.
    pub filters: [Vec<f32>; 3],
    pub resonance: f32,
    pub sweep: Option<f32>,
    pub drive: Option<f32>,
    pub gain: f32,
    pub at: f32,
    pub echo: Option<[f32; 2]>,
}

/// The recipes that layers and parts can name.
#[derive(Default)]
pub struct Book {
    recipes: BTreeMap<String, Recipe>,
    fingerprints: BTreeMap<String, u64>,
    /// The maker's, which may replace built-in ones but not each other.
    taken: BTreeSet<String>,
    sampled: BTreeSet<String>,
}

impl Book {
    pub fn built_in() -> Self {
        let mut book = Self::default();
        book.read(include_str!("built-in.recipes")).expect("the built-in recipes are tested");
        book.taken.clear();
        book
    }

    pub fn find(&self, line: &Line, name: &str) -> Result<Recipe, Fault> {
        let unknown = || line.unknown("instrument", name, self.names());
        self.recipes.get(name).cloned().ok_or_else(unknown)
    }

    /// A hash of the words of some lines, and of the recipes that they name.
    pub fn fingerprint(&self, lines: &[Line]) -> u64 {
        let mut hash = Xxh3::with_seed(EDITION);
        for line in lines {
            hash.update((line.words.join(" ") + "\n").as_bytes());
            let named = line.words.iter().filter_map(|word| self.fingerprints.get(word));
            named.for_each(|fingerprint| hash.update(&fingerprint.to_le_bytes()));
        }
        hash.digest()
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.recipes.keys().map(String::as_str)
    }

    /// Adds a file's recipes.
    pub fn read(&mut self, text: &str) -> Result<Orders, Fault> {
        let is_heading = |line: &Line| HEADINGS.contains(&&*line.words[0]);
        let mut orders = Orders::default();
        for lines in text::lines(text).chunk_by(|_, next| !is_heading(next)) {
            let heading = &lines[0];
            if !is_heading(heading) {
                let remedy = "Start with a line such as \"effect jump\" or \"instrument kazoo\".";
                return Err(heading.fault("this line is not part of a recipe", remedy));
            }
            let name = heading.name()?;
            if heading.words[0] == "samples" {
                if !self.sampled.insert(name.into()) {
                    return Err(heading.fault(format!("{name} has samples already"), "Remove one."));
                }
                orders.samples.extend(samples::read(lines, self)?);
                continue;
            }
            if WAVES.contains(&name) || !self.taken.insert(name.into()) {
                return Err(heading.fault(format!("the name \"{name}\" is taken"), "Use another."));
            }
            let recipe: Recipe =
                lines[1..].iter().map(|line| self.layer(line)).collect::<Result<_, _>>()?;
            check_size(heading, &recipe)?;
            let fingerprint = self.fingerprint(lines);
            if heading.words[0] == "effect" {
                orders.effects.push(effect(heading, name, &recipe, fingerprint)?);
            } else if heading.words.len() > 2 {
                let remedy = "Put the rest in layers, on the lines below.";
                return Err(heading.fault("an instrument's first line has only its name", remedy));
            }
            self.recipes.insert(name.into(), recipe);
            self.fingerprints.insert(name.into(), fingerprint);
        }
        Ok(orders)
    }

    fn layer(&self, line: &Line) -> Result<Layer, Fault> {
        let name = line.words[0].as_str();
        if !WAVES.contains(&name) && !self.recipes.contains_key(name) {
            let known = self.names().chain(WAVES).chain(HEADINGS);
            return Err(line.unknown("wave or instrument", name, known));
        }
        let given = line.settings(1, &SETTINGS.split_whitespace().collect::<Vec<_>>())?;
        let harmonics = given.list("harmonics", 0.0..=1.0)?;
        let fm = given.numbers("fm", [0.1..=20.0, 0.0..=20.0])?;
        if harmonics.iter().all(|&level| level == 0.0) == (name == "tone")
            || (fm.is_some() && name != "sine")
        {
            let remedy = "Give harmonics to every tone and nothing else, and fm only to a sine.";
            return Err(line.fault(format!("these settings do not suit {name}"), remedy));
        }
        let wave = match name {
            "sine" => Wave::Sine,
            "triangle" => Wave::Table(triangle_table()),
            "square" => Wave::Table(square_table()),
            "saw" => Wave::Table(saw_table()),
            "tone" => {
                let level = |_, n: u32| harmonics.get(n as usize - 1).map_or(0.0, |&x| x.into());
                Wave::Table(Arc::new(Wavetable::new(20.0, 20_000.0, 1.0, &|_| 0.0, &level)))
            }
            "string" => Wave::String,
            "noise" => Wave::Noise,
            _ => Wave::Recipe(self.find(line, name)?),
        };

        let hertz = |word: &String| match word.parse() {
            Ok(hertz @ 10.0..=10_000.0) => Ok(hertz),
            Ok(_) => Err(line.fault(format!("pitch cannot be {word}"), "Use 10 to 10000 hertz.")),
            Err(_) => pitch::note(line, word).map(pitch::hertz),
        };
        let pitch = given.words("pitch").iter().map(hertz).collect::<Result<Vec<_>, _>>()?;
        let times = given.number("times", 0.1..=30.0)?.unwrap_or(1.0);
        let ratio = |note| times * pitch::ratio(note);
        let strike = |word: &String| match word.as_str() {
            "." => Ok(Vec::new()),
            _ => pitch::notes(line, word).map(|notes| notes.into_iter().map(ratio).collect()),
        };
        let mut strikes = given.words("notes").iter().map(strike).collect::<Result<Vec<_>, _>>()?;
        let mut gap = given.list("gap", 0.001..=MOST_SECONDS)?;
        if gap.is_empty() {
            gap.push(0.1);
        }
        let seconds = |key| given.number(key, 0.001..=MOST_SECONDS);
        let ring = seconds("ring")?;
        let length = seconds("length")?.or(ring).or((!strikes.is_empty()).then_some(gap[0]));
        if strikes.is_empty() {
            strikes.push(vec![times]);
        } else if !pitch.is_empty() {
            return Err(line.fault("a layer has both pitch and notes", "Remove one."));
        }
        let repeat = given.count("repeat", 200)?.unwrap_or(1) as usize;
        if strikes.iter().all(Vec::is_empty) || strikes.len() * repeat > MOST_VOICES {
            let remedy = "Give it from 1 to 500 notes, counting rests and repeats.";
            return Err(line.fault("this layer has too few or too many notes", remedy));
        }
        let filter = |key| given.list(key, 20.0..=16_000.0);
        Ok(Layer {
            wave,
            pitch,
            strikes: strikes.iter().cycle().take(strikes.len() * repeat).cloned().collect(),
            gap,
            scatter: given.number("scatter", 0.0..=24.0)?.unwrap_or(0.0),
            bend: given.numbers("bend", [-48.0..=48.0, 0.001..=MOST_SECONDS])?,
            vibrato: given.numbers("vibrato", [0.0..=24.0, 0.1..=200.0])?,
            fm,
            length,
            attack: seconds("attack")?.unwrap_or(0.001),
            decay: seconds("decay")?.or(ring),
            sustain: given.number("sustain", 0.0..=1.0)?.unwrap_or(0.0),
            release: seconds("release")?.unwrap_or(0.02),
            tremolo: given.numbers("tremolo", [0.0..=1.0, 0.1..=200.0])?,
            filters: [filter("lowpass")?, filter("highpass")?, filter("bandpass")?],
            resonance: given.number("resonance", 0.3..=30.0)?.unwrap_or(0.8),
            sweep: seconds("sweep")?,
            drive: given.number("drive", 1.0..=50.0)?,
            gain: db_amp(given.number("volume", -60.0..=30.0)?.unwrap_or(0.0)),
            at: given.number("at", 0.0..=MOST_SECONDS)?.unwrap_or(0.0),
            echo: given.numbers("echo", [0.005..=1.0, 0.0..=0.7])?,
        })
    }
}

fn effect(heading: &Line, name: &str, recipe: &Recipe, fingerprint: u64) -> Result<Effect, Fault> {
    if name.rsplit_once('-').is_some_and(|(_, end)| end.parse::<u8>().is_ok()) {
        let remedy = "Drop the number, and write \"variations 3\" after the name to get three.";
        return Err(heading.fault(format!("\"{name}\" is how a variation is named"), remedy));
    }
    let given = heading.settings(2, &["variations", "vary", "level", "loop"])?;
    Ok(Effect {
        name: name.into(),
        recipe: recipe.clone(),
        variations: given.count("variations", 9)?.unwrap_or(1),
        vary: given.number("vary", 0.0..=5.0)?.unwrap_or(1.0),
        level: given.number("level", level::RANGE)?.unwrap_or(0.0),
        loop_seconds: given.number("loop", 0.2..=MOST_SECONDS)?,
        fingerprint,
    })
}

fn check_size(heading: &Line, recipe: &[Layer]) -> Result<(), Fault> {
    let (problem, remedy) = match voices(recipe) {
        0 => ("plays nothing", "Add a line under it, such as \"sine pitch C5 ring 0.3\"."),
        1..=MOST_VOICES if seconds(recipe, None) <= MOST_SECONDS => return Ok(()),
        1..=MOST_VOICES => ("lasts more than 10 seconds", "Shorten it, or make it a score."),
        _ => ("plays more than 500 voices", "Use fewer layers, notes or repeats."),
    };
    Err(heading.fault(format!("this recipe {problem}"), remedy))
}

fn voices(recipe: &[Layer]) -> usize {
    let of = |layer: &Layer| {
        let inner = if let Wave::Recipe(inner) = &layer.wave { voices(inner) } else { 0 };
        layer.strikes.iter().map(Vec::len).sum::<usize>() * (1 + inner)
    };
    recipe.iter().map(of).sum()
}

/// How long a recipe may last, at most.
fn seconds(recipe: &[Layer], held: Option<f32>) -> f32 {
    let of = |layer: &Layer| {
        let sound = match &layer.wave {
            Wave::Recipe(inner) => seconds(inner, layer.length.or(held)),
            _ => layer.held(held) + layer.release,
        };
        let gaps: f32 = (1..layer.strikes.len()).map(|strike| layer.gap_before(strike)).sum();
        layer.at + gaps + sound + layer.echo_seconds()
    };
    recipe.iter().map(of).fold(0.0, f32::max)
}
