//! Reads a score, and lays its notes out in beats.

use crate::pitch;
use crate::recipe::{Book, Recipe};
use crate::text::{self, Line};
use firecrest_core::{Chord, Fault};
use std::collections::BTreeMap;

const SECONDS: std::ops::RangeInclusive<f32> = 1.0..=180.0;
const MOST_PARTS: usize = 16;
const MOST_SECTIONS: usize = 64;
const MOST_NOTES: usize = 20_000;
const SETTINGS: [&str; 5] = ["tempo", "beats", "steps", "swing", "room"];
const KEYWORDS: [&str; 4] = ["part", "section", "chords", "play"];
const PART_SETTINGS: [&str; 6] = ["volume", "pan", "from", "steps", "hold", "echo"];

pub struct Score {
    pub tempo: f32,
    pub room: f32,
    /// The length of the loop.
    pub beats: u32,
    pub parts: Vec<Part>,
}

pub struct Part {
    name: String,
    steps: u32,
    from: i32,
    hold: f32,
    pub recipe: Recipe,
    pub volume: f32,
    pub pan: f32,
    pub echo: Option<[f32; 2]>,
    pub notes: Vec<Note>,
}

/// Times are in beats.
pub struct Note {
    pub start: f32,
    pub length: f32,
    pub pitch: i32,
    pub force: f32,
    /// How many notes of the same chord are struck before it.
    pub strum: usize,
}

#[derive(Clone)]
enum Step {
    Rest,
    Hold,
    Notes(Vec<i32>, f32),
    OfChord(char),
}

/// Bars, each with the line that it is on.
type Bars<'a, T> = Vec<(&'a Line, Vec<T>)>;

#[derive(Clone, Default)]
struct Section<'a> {
    chords: Bars<'a, Chord>,
    /// By the part's number.
    parts: BTreeMap<usize, Bars<'a, Step>>,
}

struct Reader<'a> {
    settings: BTreeMap<&'a str, f32>,
    parts: Vec<Part>,
    sections: BTreeMap<&'a str, Section<'a>>,
}

pub fn read(text: &str, book: &Book) -> Result<Score, Fault> {
    let lines = text::lines(text);
    let (plays, lines): (Vec<_>, Vec<_>) = lines.iter().partition(|line| line.words[0] == "play");
    let first_section = lines.iter().position(|line| line.words[0] == "section");
    let (head, body) = lines.split_at(first_section.unwrap_or(lines.len()));
    let settings =
        [("tempo", 120.0), ("beats", 4.0), ("steps", 2.0), ("swing", 0.0), ("room", 0.2)];
    let mut reader = Reader { settings: settings.into(), parts: vec![], sections: BTreeMap::new() };
    let (parts, settings): (Vec<&Line>, _) = head.iter().partition(|line| line.words[0] == "part");
    settings.iter().try_for_each(|line| reader.setting(line))?;
    parts.iter().try_for_each(|line| reader.part(line, book))?;
    body.chunk_by(|_, next| next.words[0] != "section")
        .try_for_each(|lines| reader.section(lines[0], &lines[1..]))?;

    let Some(last) = plays.last() else {
        let remedy = "End it with the order of its sections, such as \"play A A B\".";
        return Err(Fault::new("the score has no play line", remedy));
    };
    let (tempo, mut bars) = (reader.settings["tempo"], 0);
    let beats_in = |reader: &Reader, bars: usize| bars as u32 * reader.settings["beats"] as u32;
    let wrong_length = |line: &Line, how| {
        line.fault(format!("the music is too {how}"), "Make it last from 1 second to 3 minutes.")
    };
    for line in &plays {
        for name in &line.words[1..] {
            bars += reader.lay_out(line, name, bars)?;
            if beats_in(&reader, bars) as f32 * 60.0 / tempo > *SECONDS.end() {
                return Err(wrong_length(line, "long"));
            }
        }
    }
    let beats = beats_in(&reader, bars);
    if beats as f32 * 60.0 / tempo < *SECONDS.start() {
        return Err(wrong_length(last, "short"));
    }
    reader.parts.retain(|part| !part.notes.is_empty());
    if reader.parts.is_empty() {
        return Err(last.fault("the music has only rests", "Give a part some notes."));
    }
    Ok(Score { tempo, room: reader.settings["room"], beats, parts: reader.parts })
}

impl<'a> Reader<'a> {
    fn setting(&mut self, line: &Line) -> Result<(), Fault> {
        if !SETTINGS.contains(&line.words[0].as_str()) {
            let known = SETTINGS.into_iter().chain(KEYWORDS);
            return Err(line.unknown("setting", &line.words[0], known));
        }
        let given = line.settings(0, &SETTINGS)?;
        let values = [
            given.number("tempo", 30.0..=400.0)?,
            given.count("beats", 16)?.map(|beats| beats as f32),
            given.count("steps", 8)?.map(|steps| steps as f32),
            given.number("swing", 0.0..=0.5)?,
            given.number("room", 0.0..=1.0)?,
        ];
        let values = SETTINGS.into_iter().zip(values);
        self.settings.extend(values.filter_map(|(key, value)| Some((key, value?))));
        Ok(())
    }

    fn part(&mut self, line: &Line, book: &Book) -> Result<(), Fault> {
        let name = line.name()?;
        let is_keyword = KEYWORDS.contains(&name) || SETTINGS.contains(&name);
        if is_keyword || self.parts.iter().any(|part| part.name == name) {
            return Err(line.fault(format!("the name \"{name}\" is taken"), "Use another."));
        }
        if self.parts.len() == MOST_PARTS {
            return Err(line.fault("there are more than 16 parts", "Remove one."));
        }
        let instrument = line.words.get(2).filter(|word| !PART_SETTINGS.contains(&word.as_str()));
        let recipe = book.find(line, instrument.map_or(name, String::as_str))?;
        let given = line.settings(2 + usize::from(instrument.is_some()), &PART_SETTINGS)?;
        let from = match given.words("from") {
            [] => 55,
            words => pitch::note(line, &words.join(" "))?,
        };
        self.parts.push(Part {
            name: name.into(),
            steps: given.count("steps", 8)?.unwrap_or(self.settings["steps"] as u32),
            from,
            hold: given.number("hold", 0.1..=8.0)?.unwrap_or(0.9),
            recipe,
            volume: given.number("volume", -40.0..=12.0)?.unwrap_or(0.0),
            pan: given.number("pan", -1.0..=1.0)?.unwrap_or(0.0),
            echo: given.numbers("echo", [0.1..=4.0, 0.0..=0.7])?,
            notes: Vec::new(),
        });
        Ok(())
    }

    fn section(&mut self, heading: &'a Line, lines: &[&'a Line]) -> Result<(), Fault> {
        let name = heading.name()?;
        if self.sections.len() == MOST_SECTIONS {
            return Err(heading.fault("there are more than 64 sections", "Remove one."));
        }
        let mut section = match &heading.words[2..] {
            [] => Section::default(),
            [like, other] if like == "like" => self.find(heading, other)?.clone(),
            _ => {
                let remedy = "Write \"section B\", or \"section B like A\".";
                return Err(heading.fault("a section's name is one word", remedy));
            }
        };
        let mut own = Section::default();
        for &line in lines {
            let first = line.words[0].as_str();
            let bars = line.typed[1..].split(|word| word == "|").filter(|bar| !bar.is_empty());
            if first == "chords" {
                for bar in bars {
                    let chords = bar.iter().map(|word| line.parse(word));
                    own.chords.push((line, chords.collect::<Result<_, _>>()?));
                }
            } else if let Some(part) = self.parts.iter().position(|part| part.name == first) {
                for (bar, number) in bars.zip(1..) {
                    let steps = self.bar(line, part, bar, number)?;
                    own.parts.entry(part).or_default().push((line, steps));
                }
            } else if first == "part" || SETTINGS.contains(&first) {
                let remedy = "Move it above the first section.";
                return Err(line.fault(format!("{first} is inside a section"), remedy));
            } else {
                let known = self.parts.iter().map(|part| &*part.name).chain(KEYWORDS);
                return Err(line.unknown("part", first, known));
            }
        }
        section.parts.extend(own.parts);
        if !own.chords.is_empty() {
            section.chords = own.chords;
        }
        if section.parts.is_empty() {
            let remedy = "Add a line with a part's name and its bars.";
            return Err(heading.fault("this section has no bars", remedy));
        }
        match self.sections.insert(name, section) {
            Some(_) => Err(heading.fault(format!("the name \"{name}\" is taken"), "Use another.")),
            None => Ok(()),
        }
    }

    fn bar(
        &self,
        line: &Line,
        part: usize,
        words: &[String],
        number: u32,
    ) -> Result<Vec<Step>, Fault> {
        let sign = |sign| match sign {
            '.' => Some(Step::Rest),
            '-' => Some(Step::Hold),
            'x' => Some(Step::Notes(vec![pitch::PLAIN_NOTE], 1.0)),
            'o' => Some(Step::Notes(vec![pitch::PLAIN_NOTE], 0.45)),
            '1' | '3' | '5' | '7' | '8' | 'v' | '*' => Some(Step::OfChord(sign)),
            _ => None,
        };
        let mut steps = Vec::new();
        for word in words.iter().map(|word| word.to_lowercase()) {
            if word.starts_with(|first| sign(first).is_none() && first.is_alphabetic()) {
                steps.push(Step::Notes(pitch::notes(line, &word)?, 1.0));
            } else {
                steps.extend(word.chars().map(sign).collect::<Option<Vec<_>>>().ok_or_else(
                    || {
                        let remedy = "Use notes with spaces round them, and . - x o * 1 3 5 7 8 v.";
                        line.fault(format!("\"{word}\" is not a note or a pattern"), remedy)
                    },
                )?);
            }
        }
        let wanted = self.settings["beats"] as usize * self.parts[part].steps as usize;
        if steps.len() != wanted {
            return Err(line.fault(
                format!("bar {number} has {} steps, and needs {wanted}", steps.len()),
                "A note, a - and a . are one step each. Put a | between bars.",
            ));
        }
        Ok(steps)
    }

    fn find(&self, line: &Line, name: &str) -> Result<&Section<'a>, Fault> {
        let unknown = || line.unknown("section", name, self.sections.keys().copied());
        self.sections.get(name).ok_or_else(unknown)
    }

    /// Adds a section's notes to the parts, and gives its number of bars.
    fn lay_out(&mut self, play: &Line, name: &str, first_bar: usize) -> Result<usize, Fault> {
        let Section { chords, parts } = self.find(play, name)?.clone();
        let ends = parts.values().map(|bars| (bars.len(), bars[bars.len() - 1].0));
        let ends = ends.chain(chords.last().map(|(line, _)| (chords.len(), *line)));
        let length = ends.clone().map(|(count, _)| count).max().unwrap_or(0);
        if let Some((count, line)) = ends.clone().find(|(count, _)| length % count != 0) {
            return Err(line.fault(
                format!("{} has {count} bars, in a section of {length}", line.words[0]),
                "Give it as many, or a number that can be repeated to fill the section.",
            ));
        }
        let (beats, swing) = (self.settings["beats"] as usize, self.settings["swing"]);
        // Swing delays every second step of the score, and what lies between in proportion.
        let pair = 2.0 / self.settings["steps"];
        let swung = |beat: f32| beat + swing * (beat % pair).min(pair - beat % pair);
        for (&index, bars) in &parts {
            let part = &mut self.parts[index];
            let per_bar = beats * part.steps as usize;
            let steps = bars.iter().cycle().take(length);
            let steps: Vec<_> =
                steps.flat_map(|(line, steps)| steps.iter().map(move |s| (line, s))).collect();
            let beat = |step: usize| {
                let bar = first_bar + step / per_bar;
                (bar * beats) as f32 + swung((step % per_bar) as f32 / part.steps as f32)
            };
            for (at, (line, step)) in steps.iter().enumerate() {
                let (pitches, force) = match step {
                    Step::Hold if at == 0 => {
                        let remedy = "Start the section with a note, or with . for a rest.";
                        return Err(line.fault("the first - has no note to hold", remedy));
                    }
                    Step::Rest | Step::Hold => continue,
                    Step::Notes(pitches, force) => (pitches.clone(), *force),
                    Step::OfChord(_) if chords.is_empty() => {
                        let remedy = "Add a line such as \"chords C | G\" to the section.";
                        return Err(line.fault("this pattern has no chords to follow", remedy));
                    }
                    Step::OfChord(sign) => {
                        let bar = &chords[at / per_bar % chords.len()].1;
                        let chord = bar[at % per_bar * bar.len() / per_bar];
                        (pitch::pick(chord, *sign, part.from), 1.0)
                    }
                };
                let holds = steps[at + 1..].iter().take_while(|s| matches!(s.1, Step::Hold));
                let length = (beat(at + 1 + holds.count()) - beat(at)) * part.hold;
                let force = if at % part.steps as usize == 0 { force } else { 0.85 * force };
                for (strum, pitch) in pitches.into_iter().enumerate() {
                    part.notes.push(Note { start: beat(at), length, pitch, force, strum });
                }
                if part.notes.len() > MOST_NOTES {
                    return Err(line.fault("this part has more than 20,000 notes", "Thin it out."));
                }
            }
        }
        Ok(length)
    }
}
