//! Text that can be shown in the player's language.
//!
//! A game writes its words in place, in its own language. They are translated only as they are
//! shown, so `update` never sees the result.

use crate::Action;
use crate::handle::name_hash;
use arrayvec::ArrayVec;
use std::fmt::{self, Write};
use std::sync::Arc;

const MOST_ARGUMENTS: usize = 6;

/// Something to show or say.
///
/// | Type | Shows |
/// |---|---|
/// | `&str`, [`phrase`] | Its translation, where the language has one |
/// | `String`, `format_args!`, a number | Itself, so use these for players' names |
/// | [`Action`] | Its control on the device last used, such as `Space` |
pub trait Words {
    /// Adds itself to `out`.
    fn write(&self, wording: &Wording, out: &mut String);

    /// A number that is the same in every language, unless what it writes already is.
    fn identity(&self) -> Option<u64> {
        None
    }
}

/// Translations, by the text that the game wrote.
pub trait Language: Send + Sync {
    /// The translation of a text.
    fn text(&self, source: &str) -> Option<&str>;

    /// Writes the translation of a phrase, or gives false.
    fn phrase(&self, source: &str, arguments: &[(&str, Argument)], out: &mut String) -> bool;
}

/// One player's language, and what their controls are called.
#[derive(Clone, Default)]
pub struct Wording {
    /// Without one, everything stays as the game wrote it.
    pub language: Option<Arc<dyn Language>>,
    /// For each action, its control on the device last used.
    pub prompts: Vec<(Action, String)>,
}

impl Wording {
    /// A text in the player's language.
    pub fn text<'a>(&'a self, source: &'a str) -> &'a str {
        self.language.as_ref().and_then(|language| language.text(source)).unwrap_or(source)
    }

    /// Any words as they are shown.
    pub fn show(&self, words: impl Words) -> String {
        let mut text = String::new();
        words.write(self, &mut text);
        text
    }

    fn prompt(&self, action: &Action) -> &str {
        let prompt = self.prompts.iter().find(|(known, _)| known.id == action.id);
        prompt.map_or_else(|| self.text(action.name), |(_, prompt)| prompt)
    }
}

impl fmt::Debug for Wording {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Wording")
    }
}

/// A sentence with gaps: `phrase("{count} coins").with("count", 3)`.
pub fn phrase(pattern: &str) -> Phrase<'_> {
    Phrase { pattern, values: ArrayVec::new() }
}

/// A sentence with gaps, from [`phrase`].
#[derive(Clone, Debug)]
pub struct Phrase<'a> {
    pattern: &'a str,
    values: ArrayVec<(&'a str, Value<'a>), MOST_ARGUMENTS>,
}

impl<'a> Phrase<'a> {
    /// Fills a gap with a number, a `&str` to translate, a `&String` to keep, or an action's control.
    ///
    /// # Panics
    /// With more than six gaps.
    pub fn with(mut self, name: &'a str, value: impl Into<Value<'a>>) -> Self {
        self.values.try_push((name, value.into())).expect("a phrase has at most six gaps");
        self
    }
}

/// What fills a gap in a [`Phrase`].
#[derive(Clone, Copy, Debug)]
pub struct Value<'a>(Filling<'a>);

#[derive(Clone, Copy, Debug)]
enum Filling<'a> {
    Ready(Argument<'a>),
    Translated(&'a str),
    Control(Action),
}

/// A gap's filling as a [`Language`] gets it.
#[derive(Clone, Copy, Debug)]
pub enum Argument<'a> {
    /// It can choose a plural.
    Number(f64),
    /// It is shown as it is.
    Text(&'a str),
}

impl<'a> From<&'a str> for Value<'a> {
    fn from(text: &'a str) -> Self {
        Self(Filling::Translated(text))
    }
}

impl<'a> From<&'a String> for Value<'a> {
    fn from(text: &'a String) -> Self {
        Self(Filling::Ready(Argument::Text(text)))
    }
}

impl From<Action> for Value<'_> {
    fn from(action: Action) -> Self {
        Self(Filling::Control(action))
    }
}

impl From<f32> for Value<'_> {
    fn from(number: f32) -> Self {
        // Widening would show 0.1 as 0.10000000149.
        Self(Filling::Ready(Argument::Number((f64::from(number) * 1e3).round() / 1e3)))
    }
}

macro_rules! whole_values {
    ($($type:ty),*) => {$(
        impl From<$type> for Value<'_> {
            fn from(number: $type) -> Self {
                Self(Filling::Ready(Argument::Number(number as f64)))
            }
        }
    )*};
}
whole_values!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

impl Words for Phrase<'_> {
    fn write(&self, wording: &Wording, out: &mut String) {
        let arguments = self.values.iter().map(|(name, Value(filling))| match filling {
            Filling::Ready(argument) => (*name, *argument),
            Filling::Translated(text) => (*name, Argument::Text(wording.text(text))),
            Filling::Control(action) => (*name, Argument::Text(wording.prompt(action))),
        });
        let arguments: ArrayVec<_, MOST_ARGUMENTS> = arguments.collect();
        // `{name}` has nothing to translate, and must not be mistaken for the text `Name`.
        let mut outside_gaps = self.pattern.split('}').filter_map(|part| part.split('{').next());
        let has_words = outside_gaps.any(|part| part.contains(char::is_alphabetic));
        let language = wording.language.as_ref().filter(|_| has_words);
        if language.is_some_and(|language| language.phrase(self.pattern, &arguments, out)) {
            return;
        }
        let mut rest = self.pattern;
        while let Some((before, after)) = rest.split_once('{') {
            out.push_str(before);
            let gap = after.split_once('}').and_then(|(name, after)| {
                Some((arguments.iter().find(|argument| argument.0 == name)?.1, after))
            });
            match gap {
                Some((Argument::Number(number), _)) => number.write(wording, out),
                Some((Argument::Text(text), _)) => out.push_str(text),
                None => out.push('{'),
            }
            rest = gap.map_or(after, |(_, after)| after);
        }
        out.push_str(rest);
    }

    fn identity(&self) -> Option<u64> {
        self.pattern.identity()
    }
}

impl Words for str {
    fn write(&self, wording: &Wording, out: &mut String) {
        out.push_str(wording.text(self));
    }

    fn identity(&self) -> Option<u64> {
        Some(name_hash(self))
    }
}

impl Words for Action {
    fn write(&self, wording: &Wording, out: &mut String) {
        out.push_str(wording.prompt(self));
    }

    fn identity(&self) -> Option<u64> {
        Some(self.id)
    }
}

impl<T: Words + ?Sized> Words for &T {
    fn write(&self, wording: &Wording, out: &mut String) {
        (**self).write(wording, out);
    }

    fn identity(&self) -> Option<u64> {
        (**self).identity()
    }
}

/// So many seconds, shown as minutes and whole seconds: `Minutes(75.0)` is `1:15`.
#[derive(Clone, Copy, Debug)]
pub struct Minutes(pub f32);

impl Words for Minutes {
    fn write(&self, wording: &Wording, out: &mut String) {
        let seconds = self.0 as u32;
        format_args!("{}:{:02}", seconds / 60, seconds % 60).write(wording, out);
    }
}

macro_rules! verbatim {
    ($($type:ty),*) => {$(
        impl Words for $type {
            fn write(&self, _: &Wording, out: &mut String) {
                // Only a faulty `Display` can fail, and then what it wrote so far is shown.
                let _ = write!(out, "{self}");
            }
        }
    )*};
}
verbatim!(String, fmt::Arguments<'_>, char, u8, u16, u32, u64, usize, i8, i16, i32, i64, f32, f64);

/// The start of a text, cut between letters to fit.
pub(crate) fn fitted<const BYTES: usize>(text: &str) -> arrayvec::ArrayString<BYTES> {
    text[..text.floor_char_boundary(BYTES)].parse().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_are_filled_once_and_other_braces_stay() {
        let wording = Wording { language: None, prompts: vec![(Action::USE, "Space".into())] };
        let name = String::from("{key}");
        let words = phrase("{who}: {n} {of} {key} {").with("who", &name).with("n", 0.1);
        assert_eq!(wording.show(words.with("key", Action::USE)), "{key}: 0.1 {of} Space {");
        assert_eq!(wording.show(Action::LEFT), "Left");
    }

    #[test]
    fn text_is_cut_between_letters() {
        assert_eq!(fitted::<4>("aéé").as_str(), "aé");
    }
}
