//! What a game and its second screen say to each other.

use firecrest_core::ui::{Kind, Tree};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::net::SocketAddr;

/// A server inside the game for one paired phone or tablet. It listens until it is dropped.
pub trait Tablet {
    /// Where the tablet reaches it.
    fn address(&self) -> SocketAddr;

    /// The code that pairs a device, until one has used it.
    fn code(&self) -> Option<String>;

    /// Forgets the paired device, and makes a new code.
    fn unpair(&mut self);

    /// Sets the JSON that the paired device is given.
    fn show(&mut self, page: String);

    /// The oldest thing that it has done, and that the game has yet to hear of.
    fn take_touch(&mut self) -> Option<Touch>;
}

/// A use of a widget on the tablet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Touch {
    /// Whether the widget is the game's, and not the engine's.
    pub game: bool,
    /// Its id.
    pub widget: u32,
    /// The new value of a slider, toggle or choice.
    #[serde(default)]
    pub value: i32,
    /// The new text of an entry.
    #[serde(default)]
    pub text: String,
}

/// The widgets in a group, or at the top of a tree, as the tablet's page reads them.
pub fn widgets(tree: &Tree, group: Option<usize>) -> Value {
    let widget = |index: usize| {
        let node = &tree.nodes[index];
        let (kind, value, range) = match node.kind {
            Kind::Heading | Kind::Tab => ("heading", 0, [0; 2]),
            Kind::Label | Kind::Note | Kind::Picture | Kind::Bar(_) => ("label", 0, [0; 2]),
            Kind::Button | Kind::Card => ("button", 0, [0; 2]),
            Kind::Toggle(on) => ("toggle", on.into(), [0; 2]),
            Kind::Slider { value, min, max } => ("slider", value, [min, max]),
            Kind::Choice { chosen, .. } => ("choice", chosen as i32, [0; 2]),
            Kind::Entry => ("entry", 0, [0; 2]),
            Kind::Grid(columns) => ("grid", columns.into(), [0; 2]),
            Kind::Row => ("grid", tree.children(Some(index)).count() as i32, [0; 2]),
            _ => ("grid", 1, [0; 2]),
        };
        json!({
            "id": node.id, "kind": kind, "label": tree.label(node), "details": Vec::from_iter(tree.details(node)),
            "value": value, "range": range, "enabled": node.enabled, "selected": node.style.selected,
            "size": node.style.size, "inside": widgets(tree, Some(index)),
        })
    };
    tree.children(group).map(widget).collect()
}
