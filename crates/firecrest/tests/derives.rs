//! The derives give what serde's own do.

use firecrest::prelude::*;

macro_rules! types {
    ($($derive:path),*) => {
        #[derive(Debug, Default, PartialEq, $($derive),*)]
        pub(crate) struct Wrapper<T>(pub Option<T>);

        #[derive(Debug, Default, PartialEq, $($derive),*)]
        #[serde(rename_all = "lowercase")]
        pub(crate) enum Tree {
            #[default]
            Leaf,
            Fork(Vec<Tree>, Wrapper<u8>),
            Named { #[serde(default)] size: u32, #[serde(skip)] cache: bool },
        }

        pub(crate) fn sample() -> Tree {
            Tree::Fork(vec![Tree::Leaf, Tree::Named { size: 3, cache: false }], Wrapper(Some(7)))
        }
    };
}

types!(Serialize, Deserialize);

mod plain {
    types!(serde::Serialize, serde::Deserialize);
}

#[test]
fn recursive_generic_and_annotated_types_round_trip() {
    let text = serde_json::to_string(&sample()).unwrap();
    assert_eq!(text, serde_json::to_string(&plain::sample()).unwrap());
    assert_eq!(serde_json::from_str::<Tree>(&text).unwrap(), sample());
}

#[test]
fn a_struct_can_take_missing_fields_from_its_own_default() {
    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Size {
        width: u8,
        height: u8,
    }

    impl Default for Size {
        fn default() -> Self {
            Self { width: 4, height: 3 }
        }
    }

    let read = |text| serde_json::from_str::<Size>(text).ok();
    assert_eq!(read(r#"{"width": 9}"#), Some(Size { width: 9, height: 3 }));
    assert_eq!(read(r#"{"depth": 9}"#), None);
}

#[test]
fn the_shortest_game_is_under_thirty_lines() {
    assert!(include_str!("../examples/catch.rs").lines().count() < 30);
}
