//! Custom properties, with the defaults that a Tiled project gives to its classes.

use super::json;
use crate::Store;
use crate::document::{Document, Node, color};
use firecrest_core::Fault;
use firecrest_core::map::{Properties, Value};
use std::collections::BTreeMap;

/// The most values in one class, with those of the classes inside it.
const MOST_MEMBERS: usize = 4096;

/// The custom types of the `.tiled-project` files in the content.
#[derive(Default)]
pub(crate) struct Classes {
    defaults: BTreeMap<String, Properties>,
    /// By class and member: the type and the custom type. JSON gives a class's members bare values.
    types: BTreeMap<String, BTreeMap<String, [String; 2]>>,
    /// An enum's names, and whether several can be chosen.
    enums: BTreeMap<String, (Vec<String>, bool)>,
}

impl Classes {
    pub fn load(store: &mut Store) -> Self {
        let mut classes = Self::default();
        store.load_kind(&["tiled-project"], |store, _, path| {
            crate::Format::Tiled.read(|| {
                let project =
                    Document::open(&mut store.files, path, |text| json::parse(text, "project"))?;
                classes.add(project.root())
            })
        });
        classes
    }

    fn add(&mut self, project: Node) -> Result<(), Fault> {
        let mut waiting = BTreeMap::new();
        for node in project.all("type") {
            let name = node.require("name")?;
            if node.get("type") == Some("enum") {
                let names = node.all("name").map(|name| name.text().into()).collect();
                self.enums.insert(name.into(), (names, node.flag("valuesAsFlags", false)?));
            } else {
                waiting.insert(name, node);
            }
        }
        // A class is read after those that it holds.
        while let Some((_, &first)) = waiting.first_key_value() {
            let is_waiting = |member: Node| {
                member.get("propertytype").is_some_and(|held| waiting.contains_key(held))
            };
            let mut ready = waiting.clone();
            ready.retain(|_, class| !members(*class).any(is_waiting));
            if ready.is_empty() {
                return Err(
                    first.fault("this class holds itself, or one that does", "Remove that member.")
                );
            }
            for (name, class) in ready {
                let defaults = self.own(class)?;
                if defaults.0.values().map(count).sum::<usize>() > MOST_MEMBERS {
                    return Err(class.fault(
                        format!("this class has more than {MOST_MEMBERS} values"),
                        "Make it smaller.",
                    ));
                }
                self.defaults.insert(name.into(), defaults);
                let typed =
                    |member: Node| (name_of(member).into(), types_of(member).map(String::from));
                self.types.insert(name.into(), members(class).map(typed).collect());
                waiting.remove(name);
            }
        }
        Ok(())
    }

    /// The properties that everything of a class has, unless it says otherwise.
    pub fn defaults(&self, class: &str) -> Properties {
        self.defaults.get(class).cloned().unwrap_or_default()
    }

    /// A map's, layer's or tile's properties, on top of its class's and inherited ones.
    pub fn properties(&self, node: Node, mut inherited: Properties) -> Result<Properties, Fault> {
        inherited.extend(self.defaults(node.get("class").or(node.get("type")).unwrap_or("")));
        inherited.extend(self.own(node)?);
        Ok(inherited)
    }

    /// Only those that a node gives itself.
    pub fn own(&self, node: Node) -> Result<Properties, Fault> {
        self.members_of(node, "")
    }

    fn members_of(&self, node: Node, class: &str) -> Result<Properties, Fault> {
        let named = |member: Node| {
            let declared = self.types.get(class).and_then(|all| all.get(name_of(member)));
            let declared = declared.filter(|_| member.get("bare").is_some());
            let types =
                declared.map_or(types_of(member), |both| both.each_ref().map(String::as_str));
            Ok((name_of(member).into(), self.value(member, types)?))
        };
        members(node).map(named).collect::<Result<_, _>>().map(Properties)
    }

    fn value(&self, node: Node, [kind, custom]: [&str; 2]) -> Result<Value, Fault> {
        let text = node.get("value").unwrap_or(node.text());
        let wrong = |wanted: &str| {
            let problem = format!("the property \"{}\" is \"{text}\"", name_of(node));
            node.fault(problem, format!("Make it {wanted}."))
        };
        let number = || {
            text.trim()
                .parse()
                .ok()
                .filter(|n: &f64| n.is_finite())
                .ok_or_else(|| wrong("a number"))
        };
        Ok(match (kind, self.enums.get(custom)) {
            ("class", _) => {
                let mut members = self.defaults(custom);
                members.extend(self.members_of(node, custom)?);
                Value::Class(members)
            }
            ("list", _) => Value::List(
                node.all("item")
                    .map(|item| self.value(item, types_of(item)))
                    .collect::<Result<_, _>>()?,
            ),
            ("int", Some((names, several))) => {
                let number = number()? as u64;
                let is_chosen = |index: usize| {
                    if *several {
                        index < 64 && number >> index & 1 == 1
                    } else {
                        index as u64 == number
                    }
                };
                let chosen = names.iter().enumerate().filter(|(index, _)| is_chosen(*index));
                Value::Text(chosen.map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(","))
            }
            ("string", _) => Value::Text(text.replace("\r\n", "\n")),
            _ if text.trim().is_empty() => Value::Nothing,
            ("object", _) if text == "0" => Value::Nothing,
            ("int" | "float" | "object", _) => Value::Number(number()?),
            ("bool", _) => Value::Flag(node.flag("value", false)?),
            ("color", _) => Value::Color(color(text).ok_or_else(|| wrong("#RRGGBB or #AARRGGBB"))?),
            ("file", _) => Value::File(node.path("value")?),
            _ => Value::Text(text.into()),
        })
    }
}

fn name_of<'a>(member: Node<'a>) -> &'a str {
    member.get("name").unwrap_or("")
}

fn types_of<'a>(member: Node<'a>) -> [&'a str; 2] {
    [member.get("type").unwrap_or("string"), member.get("propertytype").unwrap_or("")]
}

fn members(node: Node) -> impl Iterator<Item = Node> {
    node.all("properties").flat_map(|list| list.all("property"))
}

fn count(value: &Value) -> usize {
    match value {
        Value::Class(members) => 1 + members.0.values().map(count).sum::<usize>(),
        Value::List(items) => 1 + items.iter().map(count).sum::<usize>(),
        _ => 1,
    }
}
