//! The fields in which two states differ.

use ciborium::Value;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt::Write;

/// A longer value is cut at this many bytes.
const LONGEST: usize = 120;

/// One field that differs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difference {
    /// Its path, such as `game.enemies[2].health`.
    pub field: String,
    /// Its value in the first and in the second, where they have it.
    pub values: [Option<String>; 2],
}

/// Plain data with its fields' names. Unlike JSON it takes any key, and NaN.
pub(crate) fn tree(value: &impl Serialize) -> Value {
    Value::serialized(value).expect("a game's state is plain data")
}

/// Adds the differences at and under `path`, in the order of the fields.
pub(crate) fn compare(path: &mut String, pair: [Option<&Value>; 2], found: &mut Vec<Difference>) {
    let length = path.len();
    match pair {
        [a, b] if a == b => {}
        [Some(Value::Array(a)), Some(Value::Array(b))] => {
            for index in 0..a.len().max(b.len()) {
                _ = write!(path, "[{index}]");
                compare(path, [a.get(index), b.get(index)], found);
                path.truncate(length);
            }
        }
        [Some(Value::Map(a)), Some(Value::Map(b))] if !are_other_variants(a, b) => {
            let mut others: BTreeMap<_, _> =
                b.iter().map(|(key, value)| (step(key), value)).collect();
            let mut pairs: Vec<_> = (a.iter().map(|(key, value)| (step(key), value)))
                .map(|(step, value)| ([Some(value), others.remove(&step)], step))
                .collect();
            pairs.extend(others.into_iter().map(|(step, value)| ([None, Some(value)], step)));
            for (pair, step) in pairs {
                path.push_str(&step);
                compare(path, pair, found);
                path.truncate(length);
            }
        }
        [Some(Value::Float(a)), Some(Value::Float(b))] if a.is_nan() && b.is_nan() => {}
        _ => found.push(Difference {
            field: path.trim_start_matches('.').into(),
            values: pair.map(|value| value.map(text)),
        }),
    }
}

/// An enum with data is a map of one entry, under its variant's name.
fn are_other_variants(a: &[(Value, Value)], b: &[(Value, Value)]) -> bool {
    matches!((a, b), ([(Value::Text(a), _)], [(Value::Text(b), _)])
        if a != b && [a, b].iter().all(|name| name.starts_with(char::is_uppercase)))
}

fn step(key: &Value) -> String {
    match key {
        Value::Text(name) => format!(".{name}"),
        key => format!("[{}]", text(key)),
    }
}

fn text(value: &Value) -> String {
    let mut text = String::new();
    write(value, &mut text);
    if text.len() > LONGEST {
        text.truncate(text.floor_char_boundary(LONGEST));
        text.push('…');
    }
    text
}

fn write(value: &Value, out: &mut String) {
    let mut list = |brackets: [char; 2], items: &mut dyn Iterator<Item = (Option<&_>, &_)>| {
        out.push(brackets[0]);
        for (index, (key, item)) in items.take(LONGEST).enumerate() {
            if out.len() > LONGEST {
                break;
            }
            out.push_str(if index > 0 { ", " } else { "" });
            key.into_iter().for_each(|key| _ = write!(out, "{}: ", text(key)));
            write(item, out);
        }
        out.push(brackets[1]);
    };
    _ = match value {
        Value::Array(items) => return list(['[', ']'], &mut items.iter().map(|item| (None, item))),
        Value::Map(entries) => {
            return list(['(', ')'], &mut entries.iter().map(|(key, item)| (Some(key), item)));
        }
        Value::Integer(number) => write!(out, "{}", i128::from(*number)),
        // Widening would show 0.1 as 0.10000000149.
        Value::Float(number) if f64::from(*number as f32) == *number => {
            write!(out, "{:?}", *number as f32)
        }
        Value::Float(number) => write!(out, "{number:?}"),
        Value::Text(text) => write!(out, "{text}"),
        Value::Bool(truth) => write!(out, "{truth}"),
        Value::Bytes(bytes) => write!(out, "{:02x?}", &bytes[..bytes.len().min(LONGEST)]),
        // A number that is wider than 64 bits.
        Value::Tag(_, inner) => return write(inner, out),
        _ => write!(out, "None"),
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Serialize)]
    enum Mood {
        Calm,
        Chasing { speed: f32 },
        Fleeing(u8),
    }

    #[derive(Clone, Serialize)]
    struct World {
        moods: Vec<Mood>,
        gold: BTreeMap<(i32, i32), u32>,
        lost: f32,
        key: Option<String>,
    }

    fn differences(a: &World, b: &World) -> Vec<String> {
        let mut found = Vec::new();
        compare(&mut String::new(), [Some(&tree(a)), Some(&tree(b))], &mut found);
        let line = |Difference { field, values }| {
            format!("{field}: {}", values.map(|value| value.unwrap_or("-".into())).join(" > "))
        };
        found.into_iter().map(line).collect()
    }

    #[test]
    fn each_field_that_differs_is_named_once() {
        let chasing = |speed| Mood::Chasing { speed };
        let a = World {
            moods: vec![Mood::Calm, chasing(0.1), chasing(1.0)],
            gold: [((0, 1), 5), ((2, 2), 7)].into(),
            lost: f32::NAN,
            key: None,
        };
        let b = World {
            moods: vec![Mood::Calm, chasing(0.2), Mood::Fleeing(3), Mood::Calm],
            gold: [((2, 2), 8), ((3, 0), 1)].into(),
            lost: f32::NAN,
            key: Some("é".repeat(100)),
        };
        assert_eq!(differences(&a, &a.clone()), [""; 0]);
        let expected = [
            "moods[1].Chasing.speed: 0.1 > 0.2",
            "moods[2]: (Chasing: (speed: 1.0)) > (Fleeing: 3)",
            "moods[3]: - > Calm",
            "gold[[0, 1]]: 5 > -",
            "gold[[2, 2]]: 7 > 8",
            "gold[[3, 0]]: - > 1",
            &format!("key: None > {}…", "é".repeat(60)),
        ];
        assert_eq!(differences(&a, &b), expected);
    }
}
