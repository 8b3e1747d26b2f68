//! The frame data in `data/moves.ron`, and its checks.

use firecrest::prelude::*;

pub type Moves = Table<Move>;

/// The longest that any part of a move lasts, in ticks.
const MOST_TICKS: u32 = 120;
const MOST_METRES: f32 = 5.0;
const MOST_MOVES: usize = 64;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub input: Input,
    /// It can only follow a move that names it in `then`.
    #[serde(default)]
    pub follow_up: bool,
    /// The moves that can cut its recovery short.
    #[serde(default)]
    pub then: Vec<Id<Move>>,
    #[serde(default)]
    pub kind: Kind,
    pub startup: u32,
    pub active: u32,
    pub recovery: u32,
    /// How far the fighter goes forward in the second half of the startup.
    #[serde(default)]
    pub step: f32,
    pub hitbox: Reach,
    pub damage: u32,
    pub pause: u32,
    #[serde(default)]
    pub hit_stun: u32,
    #[serde(default)]
    pub block_stun: u32,
    /// How far back, and how high, a hit sends the opponent.
    pub push: f32,
    #[serde(default)]
    pub lift: f32,
    pub swing: Sound,
    pub impact: Sound,
}

/// A hitbox: forward from the fighter's middle, and up from the feet.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reach {
    pub reach: f32,
    pub low: f32,
    pub high: f32,
}

/// What starts a move. Where several fit, the last of these wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Input {
    Attack,
    Advance,
    Retreat,
    /// Advance and attack, beside an opponent who can be thrown.
    Close,
    Hold,
    Air,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Kind {
    #[default]
    Strike,
    /// Sends the opponent up, and can be followed at once by a jump.
    Launcher,
    /// Knocks down, which ends a combo.
    Finisher,
    /// A finisher that staggers an opponent who blocks it.
    GuardBreak,
    /// A finisher that cannot be blocked or parried, but misses a jumping or stunned opponent.
    Throw,
}

impl Move {
    pub fn ticks(&self) -> u32 {
        self.startup + self.active + self.recovery
    }

    /// Each number that is out of bounds, as a problem and a remedy.
    fn faults(&self) -> impl Iterator<Item = (String, String)> {
        let ticks = [
            ("startup", self.startup, 1, MOST_TICKS),
            ("active", self.active, 1, MOST_TICKS),
            ("recovery", self.recovery, 1, MOST_TICKS),
            ("pause", self.pause, 0, 30),
            ("hit_stun", self.hit_stun, u32::from(self.kind == Kind::Strike), MOST_TICKS),
            ("block_stun", self.block_stun, u32::from(self.kind != Kind::Throw), MOST_TICKS),
            ("damage", self.damage, 1, crate::HEALTH),
        ];
        let metres = [
            ("step", self.step, 0.0),
            ("push", self.push, 0.0),
            ("lift", self.lift, if self.kind == Kind::Launcher { 0.5 } else { 0.0 }),
            ("reach", self.hitbox.reach, 0.1),
            ("low", self.hitbox.low, -1.0),
            ("high", self.hitbox.high, -1.0),
        ];
        let ticks =
            ticks.map(|(field, is, least, most)| (field, is as f32, least as f32, most as f32));
        let metres = metres.map(|(field, is, least)| (field, is, least, MOST_METRES));
        let upside_down = (self.hitbox.low >= self.hitbox.high)
            .then(|| ("a hitbox with no height".into(), "Make high greater than low.".into()));
        (ticks.into_iter().chain(metres))
            .filter(|&(_, is, least, most)| !(least..=most).contains(&is))
            .map(|(field, is, least, most)| {
                (format!("{field}: {is}"), format!("Give it a {field} from {least} to {most}."))
            })
            .chain(upside_down)
    }
}

pub fn of(content: &Content) -> &Moves {
    content.get()
}

/// The moves that need no other before them.
pub fn openers(moves: &Moves) -> impl Iterator<Item = Id<Move>> {
    moves.iter().filter(|(_, it)| !it.follow_up).map(|(id, _)| id)
}

pub fn read(content: &Content) -> Result<Moves, Fault> {
    let mut data = Data::new(content);
    let moves: Moves = data.table("data/moves");
    if let Some((id, _)) = moves.iter().nth(MOST_MOVES) {
        data.fault_at(id, "there are too many moves", format!("Keep at most {MOST_MOVES}."));
        return data.finish().map(|()| Moves::default());
    }
    for (id, it) in moves.iter() {
        let name = moves.name(id);
        for (problem, remedy) in it.faults() {
            data.fault_at(id, format!("\"{name}\" has {problem}"), remedy);
        }
        if it.follow_up && !moves.iter().any(|(_, other)| other.then.contains(&id)) {
            let remedy = "Name it in another move's `then`, or remove its `follow_up`.";
            data.fault_at(id, format!("no move leads to \"{name}\""), remedy);
        }
        if let Some(rival) = rival(&moves, id) {
            let problem = format!("\"{name}\" has the same input as \"{}\"", moves.name(rival));
            data.fault_at(id, problem, "Change one's input, or let them follow different moves.");
        }
    }
    data.finish()?;
    if !openers(&moves).any(|id| moves[id].input == Input::Attack) {
        let remedy = "Add one that has `input: Attack` and is no follow-up.";
        return Err(
            Fault::new("no move starts with Attack alone", remedy).in_file("data/moves.ron")
        );
    }
    Ok(moves)
}

/// An earlier move that the same input would start at the same moment.
fn rival(moves: &Moves, id: Id<Move>) -> Option<Id<Move>> {
    let it = &moves[id];
    let both_follow = |other| {
        moves.iter().any(|(_, before)| before.then.contains(&id) && before.then.contains(&other))
    };
    (moves.iter().take_while(|(other, _)| *other != id))
        .filter(|(_, other)| other.input == it.input)
        .find(|&(other_id, other)| !(it.follow_up || other.follow_up) || both_follow(other_id))
        .map(|(other, _)| other)
}
