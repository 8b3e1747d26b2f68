//! Messages that are kept in a game's state, and translated when they are shown.

use firecrest_core::canvas::Type;
use firecrest_core::words::Wording;
use firecrest_core::{Canvas, Clock, Color, Rect, Timer, Words, phrase, vec2};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::VecDeque;

type Text = Cow<'static, str>;

/// From one line to the next, as a factor on the size of the type.
const LINE_SPACING: f32 = 1.55;

/// Room for a widely spaced letter, as a factor on the size of the type. It errs on the wide side.
const LETTER_WIDTH: f32 = 0.55;

/// A [`phrase`] that can be kept: `Message::new("{who} hits").with("who", "Knight")`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pattern: Text,
    gaps: Vec<(Text, Gap)>,
}

/// What fills a gap in a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gap {
    /// A whole number.
    Number(i64),
    /// A text to translate.
    Text(Text),
}

impl From<u32> for Gap {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<i32> for Gap {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<&'static str> for Gap {
    fn from(text: &'static str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Gap {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl Message {
    /// From a `&'static str` or a `String`.
    pub fn new(pattern: impl Into<Text>) -> Self {
        Self { pattern: pattern.into(), gaps: Vec::new() }
    }

    /// Fills one of at most six gaps.
    pub fn with(mut self, name: &'static str, value: impl Into<Gap>) -> Self {
        self.gaps.push((name.into(), value.into()));
        self
    }
}

impl From<&'static str> for Message {
    fn from(text: &'static str) -> Self {
        Self::new(text)
    }
}

impl Words for Message {
    fn write(&self, wording: &Wording, out: &mut String) {
        if self.gaps.is_empty() {
            return self.pattern.write(wording, out);
        }
        let filled = self.gaps.iter().fold(phrase(&self.pattern), |words, (name, gap)| match gap {
            Gap::Number(number) => words.with(name, *number),
            Gap::Text(text) => words.with(name, text.as_ref()),
        });
        filled.write(wording, out);
    }

    fn identity(&self) -> Option<u64> {
        self.pattern.identity()
    }
}

/// A message that is broken between words, into lines of at most so many letters. Drawing cannot
/// measure text, and a log must know how many lines each entry takes.
#[derive(Clone, Copy)]
struct Broken<'a> {
    message: &'a Message,
    letters: usize,
}

impl Words for Broken<'_> {
    fn write(&self, wording: &Wording, out: &mut String) {
        let mut start = out.len();
        self.message.write(wording, out);
        while let Some((length, letter)) = out[start..].char_indices().nth(self.letters) {
            let line = &out[start..start + length + letter.len_utf8()];
            let Some(space) = line.rfind(' ').or_else(|| out[start..].find(' ')) else { break };
            start += space + 1;
            out.replace_range(start - 1..start, "\n");
        }
    }
}

/// The latest messages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    entries: VecDeque<(Message, Timer)>,
    room: u32,
}

impl Log {
    /// Empty, with room for so many messages.
    pub fn new(room: u32) -> Self {
        Self { entries: VecDeque::new(), room }
    }

    /// Adds a message, and forgets the oldest if it must.
    pub fn add(&mut self, clock: &impl Clock, message: impl Into<Message>) {
        self.entries.push_front((message.into(), Timer::new(clock, 0.0)));
        self.entries.truncate(self.room as usize);
    }

    /// The messages, newest first, each with a timer that began when it was added.
    pub fn iter(&self) -> impl Iterator<Item = (&Message, Timer)> {
        self.entries.iter().map(|(message, added)| (message, *added))
    }

    /// Draws as many as fit an area, with the newest at the bottom and older ones dimmer. The type
    /// is easy on dyslexic readers: sans-serif, widely spaced, and ranged left.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, size: f32, color: Color) {
        let style = Type::new(canvas.content, None, false, size, true);
        let letters = (area.size().x / (size * LETTER_WIDTH)).max(1.0) as usize;
        let mut y = area.max.y;
        for (age, (message, _)) in self.iter().enumerate() {
            let broken = Broken { message, letters };
            y -= canvas.count_lines(broken) as f32 * size * LINE_SPACING;
            if y < area.min.y && age > 0 {
                break;
            }
            let color = color.faded((1.0 - 0.1 * age as f32).max(0.6));
            canvas.text(broken, vec2(area.min.x, y)).style(style).color(color);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use firecrest_core::words::{Argument, Language};
    use std::sync::Arc;

    struct Dutch;

    impl Language for Dutch {
        fn text(&self, source: &str) -> Option<&str> {
            (source == "Knight").then_some("Ridder")
        }

        fn phrase(&self, _: &str, gaps: &[(&str, Argument)], out: &mut String) -> bool {
            let [(_, Argument::Text(who)), (_, Argument::Number(damage))] = gaps else {
                return false;
            };
            *out += &format!("{who} raakt voor {damage}");
            true
        }
    }

    #[test]
    fn a_kept_message_is_shown_in_each_viewers_language() {
        let message =
            Message::new("{who} hits for {damage}").with("who", "Knight").with("damage", 3);
        let dutch = Wording { language: Some(Arc::new(Dutch)), prompts: Vec::new() };
        assert_eq!(Wording::default().show(&message), "Knight hits for 3");
        assert_eq!(dutch.show(&message), "Ridder raakt voor 3");
    }

    #[test]
    fn lines_are_broken_between_words() {
        let message = &Message::new("één twee drie onuitsprekelijk of zo");
        let shown = Wording::default().show(Broken { message, letters: 8 });
        assert_eq!(shown, "één twee\ndrie\nonuitsprekelijk\nof zo");
    }

    #[test]
    fn the_oldest_message_is_forgotten() {
        let mut log = Log::new(2);
        ["one", "two", "three"].into_iter().for_each(|text| log.add(&0, text));
        let shown: Vec<_> = log.iter().map(|entry| Wording::default().show(entry.0)).collect();
        assert_eq!(shown, ["three", "two"]);
    }
}
