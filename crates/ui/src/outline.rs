//! Widgets as words, for screen readers, speech and tests.

use crate::Widgets;
use firecrest_core::Rect;
use firecrest_core::ui::Kind;
use firecrest_core::words::Wording;

/// One widget that is on the page now.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// What gestures call it.
    pub id: u32,
    /// The id of the group that it is in.
    pub parent: Option<u32>,
    /// What it is, with its value.
    pub kind: Kind,
    /// What it is called.
    pub name: String,
    /// Its value as text, or its second text.
    pub detail: String,
    /// Where it is.
    pub area: Rect,
    /// The part of the screen in which it can be seen.
    pub clip: Rect,
    /// Whether it can be used.
    pub enabled: bool,
    /// Whether keys act on it.
    pub focused: bool,
    /// Whether it is the open tab, or a button that is picked.
    pub selected: bool,
}

impl Item {
    /// Its name, with its detail unless a screen reader gets that as a value or a state.
    pub fn full_name(&self) -> String {
        let told_apart = self.range().is_some() || matches!(self.kind, Kind::Toggle(_));
        if told_apart || self.detail.is_empty() {
            self.name.clone()
        } else {
            format!("{}, {}", self.name, self.detail)
        }
    }

    /// The value, the least and the greatest of a slider or bar.
    pub fn range(&self) -> Option<(f64, f64, f64)> {
        match self.kind {
            Kind::Slider { value, min, max } => Some((value.into(), min.into(), max.into())),
            Kind::Bar(share) => Some(((f64::from(share) * 100.0).round(), 0.0, 100.0)),
            _ => None,
        }
    }
}

impl Widgets {
    /// The widgets in reading order, without those on the pages of closed tabs.
    pub fn outline(&self) -> Vec<Item> {
        let front @ Self { tree, states, .. } = self.front();
        let item = |index: usize| {
            let node = &tree.nodes[index];
            Item {
                id: node.id,
                parent: node.parent.map(|parent| tree.nodes[parent as usize].id),
                kind: node.kind,
                name: tree.spoken(node).into(),
                detail: tree.detail(node).into(),
                area: states[index].rect,
                clip: states[index].clip,
                enabled: node.enabled,
                focused: front.focus == Some(index) && front.takes_keys(),
                selected: node.style.selected
                    || (node.kind == Kind::Tab && front.is_open_tab(index)),
            }
        };
        (0..states.len()).filter(|&index| states[index].shown).map(item).collect()
    }
}

/// Reads menus aloud: all their text as they open, and then only what changes.
#[derive(Default)]
pub struct Narrator {
    texts: Vec<String>,
    /// The id and the value of the widget that had the focus.
    focus: Option<(u32, String)>,
}

impl Narrator {
    /// What there is to say about an outline, after the one before.
    pub fn news(&mut self, outline: &[Item], wording: &Wording) -> Option<String> {
        let join = |parts: &[&str]| {
            parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
        };
        let is_text = |item: &&Item| {
            matches!(item.kind, Kind::Label | Kind::Heading | Kind::Note | Kind::Picture)
        };
        let texts: Vec<String> =
            outline.iter().filter(is_text).map(|item| join(&[&item.name, &item.detail])).collect();
        let mut news = if texts == self.texts { Vec::new() } else { texts.clone() };
        // Of a screen that has mostly stayed, only the changes are read.
        if 2 * news.iter().filter(|text| self.texts.contains(text)).count() >= news.len() {
            news.retain(|text| !self.texts.contains(text));
        }
        self.texts = texts;

        let focus = outline.iter().find(|item| item.focused);
        let before =
            std::mem::replace(&mut self.focus, focus.map(|item| (item.id, item.detail.clone())));
        match (focus, before) {
            (Some(item), Some((id, detail))) if id == item.id => {
                news.extend((detail != item.detail).then(|| item.detail.clone()))
            }
            (Some(item), _) => {
                let role = match item.kind {
                    Kind::Toggle(_) => "switch",
                    Kind::Slider { .. } => "slider",
                    Kind::Choice { .. } => "choice",
                    Kind::Entry => "text field",
                    Kind::Tab => "tab page",
                    _ if item.selected => "selected",
                    _ => "",
                };
                news.push(join(&[&item.name, &item.detail, wording.text(role)]));
            }
            (None, _) => {}
        }
        news.retain(|text| !text.is_empty());
        (!news.is_empty()).then(|| news.join(".\n"))
    }
}
