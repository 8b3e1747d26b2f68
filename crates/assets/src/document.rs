//! A tree of tags and attributes that remembers where each came from, whatever the file's syntax.

use crate::files::{Files, line_and_column, resolve, text};
use firecrest_core::{Color, Fault, Vec2, vec2};
use std::fmt::Display;

/// Tags nested deeper than this are refused.
const DEEPEST: usize = 64;

const MOST_EXPANDED: usize = 64 << 20;

/// No length or position may be larger than this.
const LARGEST: f32 = 1e7;

#[derive(Clone, Debug)]
pub(crate) enum Place {
    /// A byte of the text.
    Offset(usize),
    /// A path of JSON keys.
    Keys(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Element {
    pub tag: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub text: String,
    pub place: Place,
}

impl Element {
    pub fn new(tag: &str, place: Place) -> Self {
        Self { tag: tag.into(), attributes: vec![], children: vec![], text: String::new(), place }
    }
}

pub(crate) struct Document {
    pub path: String,
    shown: String,
    text: String,
    root: Element,
}

impl Document {
    /// Reads XML, or gives any other text to `other`.
    pub fn open(
        files: &mut Files,
        path: &str,
        other: impl FnOnce(&str) -> Result<Element, Fault>,
    ) -> Result<Self, Fault> {
        let (root, text) = files.decode(path, |bytes| {
            let text = text(bytes)?;
            let root = if text.trim_start().starts_with('<') {
                from_xml(parse_xml(&text)?.root_element(), 0)
            } else {
                other(&text)
            };
            Ok((root?, text.into_owned()))
        })?;
        Ok(Self { path: path.into(), shown: files.shown(path), text, root })
    }

    pub fn root(&self) -> Node<'_> {
        Node { document: self, element: &self.root }
    }
}

pub(crate) fn parse_xml(text: &str) -> Result<roxmltree::Document<'_>, Fault> {
    // Illustrator's SVG has a few entities. Ones that hold each other or are used too often would fill the memory.
    if let Some(start) = text.find("<!ENTITY") {
        let last = text.rfind("<!ENTITY").unwrap_or(start);
        let declared = &text[start..text[last..].find("<svg").map_or(text.len(), |end| last + end)];
        if declared.contains('&')
            || declared.len().saturating_mul(text.matches('&').count()) > MOST_EXPANDED
        {
            let (line, column) = line_and_column(text, start);
            return Err(Fault::new(
                "its entities are nested, or expand too far",
                "Save it without entities.",
            )
            .at_line(line, column));
        }
    }
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    roxmltree::Document::parse_with_options(text, options).map_err(|error| {
        use roxmltree::Error::{NoRootNode, UnclosedRootNode, UnexpectedEndOfStream};
        if matches!(error, NoRootNode | UnclosedRootNode | UnexpectedEndOfStream) {
            let (line, column) = line_and_column(text, text.len());
            Fault::new("the file is cut short", "Copy or save it again.").at_line(line, column)
        } else {
            let remedy = "Correct it there, or save the file again from its editor.";
            Fault::new(format!("faulty XML: {error}"), remedy)
                .at_line(error.pos().row, error.pos().col)
        }
    })
}

fn from_xml(node: roxmltree::Node, depth: usize) -> Result<Element, Fault> {
    if depth > DEEPEST {
        let at = node.document().text_pos_at(node.range().start);
        let problem = format!("tags are nested more than {DEEPEST} deep");
        return Err(Fault::new(problem, "Use fewer groups within groups.").at_line(at.row, at.col));
    }
    let children = node.children().filter(roxmltree::Node::is_element);
    Ok(Element {
        attributes: node.attributes().map(|a| (a.name().into(), a.value().into())).collect(),
        children: children.map(|child| from_xml(child, depth + 1)).collect::<Result<_, _>>()?,
        text: node
            .children()
            .filter(roxmltree::Node::is_text)
            .filter_map(|part| part.text())
            .collect(),
        ..Element::new(node.tag_name().name(), Place::Offset(node.range().start))
    })
}

/// An element, with what is needed to say where it is.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    document: &'a Document,
    element: &'a Element,
}

impl<'a> Node<'a> {
    pub fn tag(self) -> &'a str {
        &self.element.tag
    }

    pub fn file(self) -> &'a str {
        &self.document.shown
    }

    pub fn text(self) -> &'a str {
        &self.element.text
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.element.children.iter().map(move |element| Self { element, ..self })
    }

    pub fn all(self, tag: &str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.tag() == tag)
    }

    pub fn child(self, tag: &str) -> Option<Self> {
        self.all(tag).next()
    }

    pub fn get(self, name: &str) -> Option<&'a str> {
        self.element.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn fault(self, problem: impl Display, remedy: impl Display) -> Fault {
        self.place(Fault::new(problem, remedy))
    }

    /// Puts a fault here, unless it already has a file.
    pub fn place(self, fault: Fault) -> Fault {
        if !fault.file.is_empty() {
            return fault;
        }
        let fault = fault.in_file(&self.document.shown);
        match &self.element.place {
            Place::Keys(keys) => fault.at(keys),
            Place::Offset(offset) => {
                let (line, column) = line_and_column(&self.document.text, *offset);
                fault.at_line(line, column)
            }
        }
    }

    pub fn expect_tag(self, tag: &str, what: &str) -> Result<Self, Fault> {
        let problem = || format!("this is not {what}, but a <{}>", self.tag());
        if self.tag() == tag {
            Ok(self)
        } else {
            Err(self.fault(problem(), format!("Give {what}.")))
        }
    }

    pub fn require(self, name: &str) -> Result<&'a str, Fault> {
        let problem = || format!("this {} has no \"{name}\"", self.tag());
        self.get(name)
            .ok_or_else(|| self.fault(problem(), "Add it, or save the file again from its editor."))
    }

    /// The path that an attribute refers to.
    pub fn path(self, name: &str) -> Result<String, Fault> {
        Ok(resolve(&self.document.path, self.require(name)?))
    }

    /// A path for a file that this element holds.
    pub fn own_path(self) -> String {
        format!("{} ({:?})", self.document.path, self.element.place)
    }

    /// An attribute that must be there unless it has a default.
    fn value<T>(
        self,
        name: &str,
        default: Option<T>,
        kind: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        if let (None, Some(default)) = (self.get(name), default) {
            return Ok(default);
        }
        let value = self.require(name)?;
        let problem = || format!("the {}'s \"{name}\" is \"{value}\"", self.tag());
        parse(value.trim()).ok_or_else(|| self.fault(problem(), format!("Make it {kind}.")))
    }

    pub fn whole(self, name: &str, default: Option<u32>) -> Result<u32, Fault> {
        self.value(name, default, "a whole number, 0 or more", |text| text.parse().ok())
    }

    pub fn count(self, name: &str) -> Result<u32, Fault> {
        let parse = |text: &str| text.parse().ok().filter(|n| (1..=LARGEST as u32).contains(n));
        self.value(name, None, "a whole number from 1 to 10 million", parse)
    }

    pub fn number(self, name: &str, default: f32) -> Result<f32, Fault> {
        self.value(name, Some(default), "a number such as 12.5, within 10 million of zero", number)
    }

    pub fn pair(self, names: [&str; 2], default: f32) -> Result<Vec2, Fault> {
        Ok(vec2(self.number(names[0], default)?, self.number(names[1], default)?))
    }

    pub fn flag(self, name: &str, default: bool) -> Result<bool, Fault> {
        self.value(name, Some(default), "0 or 1", |text| match text.to_lowercase().as_str() {
            "1" | "true" => Some(true),
            "0" | "false" => Some(false),
            _ => None,
        })
    }

    pub fn color(self, name: &str) -> Result<Option<Color>, Fault> {
        self.value(name, Some(None), "#RRGGBB or #AARRGGBB", |text| color(text).map(Some))
    }
}

/// From `#RRGGBB` or `#AARRGGBB`.
pub(crate) fn color(text: &str) -> Option<Color> {
    let digits = text.trim_start_matches('#');
    let [a, r, g, b] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    [6, 8]
        .contains(&digits.len())
        .then(|| Color::rgba(r, g, b, if digits.len() == 6 { 255 } else { a }))
}

pub(crate) fn number(text: &str) -> Option<f32> {
    text.parse().ok().filter(|number: &f32| number.abs() <= LARGEST)
}
