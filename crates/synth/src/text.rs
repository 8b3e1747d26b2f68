//! Lines, words and numbers, as scores and recipes both write them.

use firecrest_core::{Fault, nearest};
use std::collections::BTreeMap;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

const MOST_BYTES: u64 = 256 << 10;

/// Parses a file's text, and names the file in any fault.
pub fn parse_file<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let mut bytes = Vec::new();
    match std::fs::File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
    {
        Ok(length) if length as u64 <= MOST_BYTES => parse(&encoding_rs::UTF_8.decode(&bytes).0),
        Ok(_) => Err(Fault::new("it is larger than 256 KiB", "Check that it is the right file.")),
        Err(error) => {
            Err(Fault::new(format!("it cannot be read: {error}"), "Give a file that you may read."))
        }
    }
    .map_err(|fault| fault.in_file(path.display()))
}

/// A line that has words, without its comment.
pub struct Line {
    number: usize,
    /// In small letters.
    pub words: Vec<String>,
    /// In the letters that were typed.
    pub typed: Vec<String>,
}

pub fn lines(text: &str) -> Vec<Line> {
    // A word processor swaps in the first few of these.
    let plain = (text.replace(['–', '−'], "-").replace('…', "...").replace('♯', "#"))
        .replace('♭', "b")
        .replace('|', " | ")
        .replace("\r\n", "\n");
    let line = |(text, number): (&str, usize)| {
        let typed: Vec<String> = (text.split(|c: char| c.is_whitespace() || c == ':' || c == '='))
            .map(|word| word.trim_end_matches([',', ';']))
            .take_while(|word| !word.starts_with('#') && !word.starts_with("//"))
            .filter(|word| !word.is_empty())
            .map(String::from)
            .collect();
        Line { number, words: typed.iter().map(|word| word.to_lowercase()).collect(), typed }
    };
    plain.split(['\n', '\r']).zip(1..).map(line).filter(|line| !line.words.is_empty()).collect()
}

impl Line {
    pub fn fault(&self, problem: impl AsRef<str>, remedy: impl AsRef<str>) -> Fault {
        let problem = problem.as_ref().replace(char::is_control, "\u{fffd}");
        Fault::new(problem, remedy.as_ref()).at(format_args!("line {}", self.number))
    }

    /// One of its words as a note or a chord.
    pub fn parse<T: FromStr<Err = Fault>>(&self, word: &str) -> Result<T, Fault> {
        word.parse().map_err(|fault: Fault| self.fault(fault.problem, fault.remedy))
    }

    /// The fault of a word that is not among those known.
    pub fn unknown<'a>(
        &self,
        kind: &str,
        word: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Fault {
        let remedy = match nearest(word, known) {
            Some(near) => format!("Did you mean \"{near}\"? docs/sound.md has the format."),
            None => format!("Add that {kind} above this line."),
        };
        self.fault(format!("there is no {kind} \"{word}\""), remedy)
    }

    /// The name that follows the first word.
    pub fn name(&self) -> Result<&str, Fault> {
        let fits = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
        let name = self.words.get(1).filter(|name| name.len() <= 60 && name.chars().all(fits));
        name.map(String::as_str).ok_or_else(|| {
            let remedy = "Write one of up to 60 letters, digits and hyphens after it.";
            self.fault(format!("this {} needs a name", self.words[0]), remedy)
        })
    }

    /// The words from `start` on, as settings that are each followed by their values.
    pub fn settings(&self, start: usize, known: &[&str]) -> Result<Settings<'_>, Fault> {
        let is_key = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
        let mut values = BTreeMap::new();
        for group in self.words[start..].chunk_by(|_, next| !is_key(next)) {
            let key = group[0].as_str();
            if !known.contains(&key) {
                return Err(self.unknown("setting", key, known.iter().copied()));
            }
            if group.len() == 1 {
                return Err(self.fault(format!("{key} has no value"), "Write one after it."));
            }
            if values.insert(key, &group[1..]).is_some() {
                return Err(self.fault(format!("{key} is given twice"), "Remove one."));
            }
        }
        Ok(Settings { line: self, values })
    }
}

pub struct Settings<'a> {
    line: &'a Line,
    values: BTreeMap<&'a str, &'a [String]>,
}

impl Settings<'_> {
    pub fn words(&self, key: &str) -> &[String] {
        self.values.get(key).copied().unwrap_or_default()
    }

    fn parse(&self, key: &str, word: &str, range: &RangeInclusive<f32>) -> Result<f32, Fault> {
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = (range.start(), range.end());
            let remedy =
                format!("Write a number from {least} to {most}, with a point for any decimals.");
            self.line.fault(format!("{key} cannot be \"{word}\""), remedy)
        })
    }

    /// Any number of numbers.
    pub fn list(&self, key: &str, range: RangeInclusive<f32>) -> Result<Vec<f32>, Fault> {
        self.words(key).iter().map(|word| self.parse(key, word, &range)).collect()
    }

    /// One number for each range.
    pub fn numbers<const N: usize>(
        &self,
        key: &str,
        ranges: [RangeInclusive<f32>; N],
    ) -> Result<Option<[f32; N]>, Fault> {
        let Some(words) = self.values.get(key) else { return Ok(None) };
        if words.len() != N {
            let problem = format!("{key} has {} values", words.len());
            return Err(self.line.fault(problem, format!("Give it {N}.")));
        }
        let numbers = words.iter().zip(&ranges).map(|(word, range)| self.parse(key, word, range));
        Ok(numbers.collect::<Result<Vec<_>, _>>()?.try_into().ok())
    }

    pub fn number(&self, key: &str, range: RangeInclusive<f32>) -> Result<Option<f32>, Fault> {
        Ok(self.numbers(key, [range])?.map(|[number]| number))
    }

    /// A whole number from 1 on.
    pub fn count(&self, key: &str, most: u8) -> Result<Option<u32>, Fault> {
        match self.number(key, 1.0..=most.into())? {
            Some(number) if number.fract() != 0.0 => {
                Err(self.line.fault(format!("{key} cannot be {number}"), "Write a whole number."))
            }
            number => Ok(number.map(|number| number as u32)),
        }
    }
}
