//! Fluent files: `lang/nl.ftl` holds a game's Dutch.
#![expect(clippy::disallowed_types, reason = "the map is never iterated")]

use crate::Store;
use crate::files::{line_and_column, text};
use arrayvec::ArrayString;
use firecrest_core::Fault;
use firecrest_core::words::{Argument, Language};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;
use std::collections::{BTreeMap, HashMap};
use unic_langid::LanguageIdentifier;

/// An id has the words that begin within this many bytes.
const ID_LENGTH: usize = 48;

/// A message with more open braces than this is refused, since the parser recurses.
const MOST_NESTING: i32 = 32;

/// The id of a text's translation: `Press {key} to jump!` has `press-key-to-jump`.
///
/// A number's sign is a word. A letter outside ASCII is written as its number in hexadecimal, and an id that would not begin
/// with a letter gets an `x` in front.
pub fn message_id(source: &str) -> ArrayString<128> {
    use std::fmt::Write;
    let mut id = ArrayString::new();
    let words = source.split_whitespace().flat_map(|part| {
        let is_number = part
            .get(1..)
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit() || c == '{'));
        let sign = [('+', "plus"), ('-', "minus")]
            .into_iter()
            .find(|sign| is_number && part.starts_with(sign.0));
        sign.map(|sign| sign.1).into_iter().chain(part.split(|c: char| !c.is_alphanumeric()))
    });
    for word in words.filter(|word| !word.is_empty()) {
        if id.len() >= ID_LENGTH {
            break;
        }
        // The only error is running out of room, which keeps what fitted.
        let _ = match id.is_empty() {
            true if word.starts_with(|c: char| c.is_ascii_alphabetic()) => Ok(()),
            first => id.write_char(if first { 'x' } else { '-' }),
        }
        .and_then(|()| {
            word.chars().try_for_each(|c| match c.is_ascii() {
                true => id.write_char(c.to_ascii_lowercase()),
                false => write!(id, "{:x}", u32::from(c)),
            })
        });
    }
    id
}

/// The known tag that suits a wanted one best: itself, then its language, then another region's, then `en`.
pub fn nearest_language<'a>(wanted: &str, known: impl Iterator<Item = &'a str>) -> &'a str {
    let wanted: LanguageIdentifier = wanted.parse().unwrap_or_default();
    let rank = |tag: &&str| {
        let tag: LanguageIdentifier = tag.parse().ok()?;
        (tag.language == wanted.language).then_some((tag != wanted, tag.region.is_some()))
    };
    known.filter(|tag| rank(tag).is_some()).min_by_key(rank).unwrap_or("en")
}

pub(crate) fn load_all(store: &mut Store) {
    store.load_kind(&["ftl"], |store, name, path| {
        let (tag, source) = store.files.decode(path, |bytes| {
            let stem = name.rsplit('/').next().unwrap_or(name);
            let tag = stem
                .parse::<LanguageIdentifier>()
                .ok()
                .filter(|tag| tag.language.as_str().len() <= 3);
            let remedy = "Name it for its language, such as `nl.ftl` or `pt-BR.ftl`.";
            let tag = tag.ok_or_else(|| {
                Fault::new(format!("\"{stem}\" is no language"), remedy).at("its name")
            })?;
            Ok((tag.to_string(), checked(&text(bytes)?)?))
        })?;
        *store.media.languages.entry(tag).or_default() += &(source + "\n");
        Ok(())
    });
}

fn checked(source: &str) -> Result<String, Fault> {
    // Fluent takes neither tabs nor lone carriage returns as white space, but editors put them in.
    let source = source.replace("\r\n", "\n").replace('\r', "\n").replace('\t', "    ");
    let at = |fault: Fault, offset: usize| {
        let (line, column) = line_and_column(&source, source.floor_char_boundary(offset));
        fault.at_line(line, column)
    };
    let mut depth = 0;
    for (offset, byte) in source.bytes().enumerate() {
        depth =
            (depth + i32::from(b"{(".contains(&byte)) - i32::from(b"})".contains(&byte))).max(0);
        if depth > MOST_NESTING {
            return Err(at(
                Fault::new("brackets are nested too deeply", "Close those before this one."),
                offset,
            ));
        }
    }
    let resource = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| {
        let remedy =
            "Write each message as `id = text`, with later lines indented and gaps as `{ $name }`.";
        let offset = errors[0].pos.start;
        if source.get(offset..).is_some_and(|rest| rest.starts_with('\u{a0}')) {
            return at(
                Fault::new("this is a no-break space", "Type an ordinary space here."),
                offset,
            );
        }
        at(Fault::new(&errors[0].kind, remedy), offset)
    })?;
    let mut seen = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let (id, offset) =
            (message.id.name, message.id.name.as_ptr().addr() - source.as_ptr().addr());
        if seen
            .insert(id.to_ascii_lowercase(), message)
            .is_some_and(|other| other.value != message.value)
        {
            return Err(at(
                Fault::new(format!("`{id}` is translated twice"), "Remove one of them."),
                offset,
            ));
        }
    }
    Ok(source)
}

/// One language of the engine and a game together.
pub struct Translation {
    bundle: FluentBundle<FluentResource>,
    /// By id in lower case: the id as it was typed, and the text with no gaps filled.
    texts: HashMap<String, (String, String)>,
}

impl Translation {
    /// From the languages of some media, of which later ones override earlier ones. What `pt-BR`
    /// lacks comes from `pt`, and then from `en`.
    pub fn new<'a>(
        tag: &str,
        languages: impl IntoIterator<Item = &'a BTreeMap<String, String>, IntoIter: Clone>,
    ) -> Self {
        let (locale, languages) =
            (tag.parse::<LanguageIdentifier>().unwrap_or_default(), languages.into_iter());
        let tags = ["en", locale.language.as_str(), tag];
        let sources =
            tags.iter().flat_map(|&tag| languages.clone().filter_map(move |files| files.get(tag)));
        let (mut bundle, mut ids) =
            (FluentBundle::new_concurrent(vec![locale.clone()]), Vec::new());
        // The marks around gaps are for right-to-left text, and the built-in font draws them as boxes.
        bundle.set_use_isolating(false);
        for source in sources {
            let resource =
                FluentResource::try_new(source.clone()).unwrap_or_else(|(resource, _)| resource);
            ids.extend(resource.entries().filter_map(|entry| match entry {
                Entry::Message(message) => Some(message.id.name.to_owned()),
                _ => None,
            }));
            bundle.add_resource_overriding(resource);
        }
        let _already_there = bundle.add_builtins();
        let texts = ids.into_iter().filter_map(|id| {
            let text = bundle
                .format_pattern(bundle.get_message(&id)?.value()?, None, &mut Vec::new())
                .into_owned();
            Some((id.to_ascii_lowercase(), (id, text)))
        });
        Self { texts: texts.collect(), bundle }
    }

    /// Whether it has a message with an id.
    pub fn has(&self, id: &str) -> bool {
        self.texts.contains_key(id)
    }
}

impl Language for Translation {
    fn text(&self, source: &str) -> Option<&str> {
        Some(&self.texts.get(message_id(source).as_str())?.1)
    }

    fn phrase(&self, source: &str, arguments: &[(&str, Argument)], out: &mut String) -> bool {
        let message = self
            .texts
            .get(message_id(source).as_str())
            .and_then(|(id, _)| self.bundle.get_message(id));
        let Some(pattern) = message.and_then(|message| message.value()) else { return false };
        let mut values = FluentArgs::new();
        for &(name, argument) in arguments {
            match argument {
                Argument::Number(number) => values.set(name, number),
                Argument::Text(text) => values.set(name, text),
            }
        }
        // A gap that the phrase does not have is shown by its name, which tells the translator.
        self.bundle.write_pattern(out, pattern, Some(&values), &mut Vec::new()).is_ok()
    }
}
