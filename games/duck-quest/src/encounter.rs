//! Where the overworld and the battles meet. Neither module knows the other: one asks for an
//! [`Encounter`], and the other answers with a [`Verdict`].

use crate::data::Enemy;
use firecrest::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
pub struct Encounter {
    pub foes: Vec<Id<Enemy>>,
    pub backdrop: Sprite,
    pub can_flee: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Won,
    Fled,
    Lost,
}
