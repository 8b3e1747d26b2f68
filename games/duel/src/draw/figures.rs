//! The fighters' models, and which moment of which clip shows what they are doing.

use super::{FIRE, GOLD, ICE, VIOLET, arena};
use crate::Duel;
use crate::fighter::{Fighter, Stance};
use crate::moves::{self, Kind, Move, Moves};
use firecrest::prelude::*;

const MODELS: [Model; 2] = [Model::named("models/wick"), Model::named("models/tuff")];

/// Every clip lasts a second. An attack's is at full stretch between these two moments.
const STRIKE: f32 = 1.0 / 3.0;
const RECOVER: f32 = 0.5;
/// For so many ticks a stance still has some of the one before it.
const EASING_TICKS: f32 = 5.0;

/// How an attack's path through the air is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Trail {
    Straight,
    Rising,
    Falling,
}

/// The attacks that the models have clips for. Any other move looks like the first.
const ATTACKS: [(&str, Trail); 9] = [
    ("jab", Trail::Straight),
    ("cross", Trail::Straight),
    ("roundhouse", Trail::Rising),
    ("lunge", Trail::Straight),
    ("uppercut", Trail::Rising),
    ("smash", Trail::Falling),
    ("throw", Trail::Straight),
    ("air-kick", Trail::Straight),
    ("spike", Trail::Falling),
];

pub fn look(id: Id<Move>) -> (&'static str, Trail) {
    ATTACKS.into_iter().find(|(clip, _)| Id::named(clip) == id).unwrap_or(ATTACKS[0])
}

/// The colour of an attack that a guard does not stop.
pub fn warning(attack: &Move) -> Option<Color> {
    match attack.kind {
        Kind::GuardBreak => Some(GOLD),
        Kind::Throw => Some(VIOLET),
        _ => None,
    }
}

/// A fighter's stance, and how far into it the fighter is.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Moment {
    pub stance: Stance,
    age: f32,
    length: f32,
}

impl Moment {
    pub fn of(fighter: &Fighter, age: f32) -> Self {
        Self { stance: fighter.stance, age, length: fighter.length }
    }

    /// A clip, and the seconds into it.
    fn clip(self, moves: &Moves) -> (&'static str, f32) {
        let (looped, once) = (|ticks: f32| (self.age / ticks).fract(), |ticks| self.age / ticks);
        let (clip, share) = match self.stance {
            Stance::Idle => ("idle", looped(64.0)),
            Stance::Advance => ("advance", looped(26.0)),
            Stance::Retreat => ("retreat", looped(28.0)),
            Stance::Win => ("win", looped(56.0)),
            Stance::Jump => ("jump", once(40.0)),
            Stance::Tumble => ("tumble", once(36.0)),
            Stance::Down => ("down", once(26.0)),
            Stance::Block => ("block", once(self.length)),
            Stance::Parry => ("parry", once(self.length)),
            Stance::Hurt => ("hurt", once(self.length)),
            Stance::Stagger => ("stagger", once(self.length)),
            Stance::Rise => ("rise", once(self.length)),
            Stance::Attack(id) => (look(id).0, through(&moves[id], self.age)),
        };
        // A blended clip repeats, so its very end would be its start.
        (clip, share.min(0.999))
    }

    fn is_guarding(self) -> bool {
        matches!(self.stance, Stance::Block | Stance::Parry)
    }

    /// A blow shows at once.
    fn is_sudden(self) -> bool {
        use Stance::{Block, Hurt, Parry, Stagger, Tumble};
        matches!(self.stance, Block | Parry | Hurt | Stagger | Tumble)
    }
}

/// Fits each of a move's three phases to its own part of the clip.
fn through(attack: &Move, age: f32) -> f32 {
    let phase = |start: u32, ticks: u32| ((age - start as f32) / ticks as f32).clamp(0.0, 1.0);
    STRIKE * phase(0, attack.startup)
        + (RECOVER - STRIKE) * phase(attack.startup, attack.active)
        + (1.0 - RECOVER) * phase(attack.startup + attack.active, attack.recovery)
}

pub fn draw(game: &Duel, seat: usize, canvas: &mut Canvas) {
    let (fighter, moves) = (&game.fighters[seat], moves::of(canvas.content));
    let (feet, now) = (fighter.feet.shown(canvas), Moment::of(fighter, fighter.age.shown(canvas)));
    let is_struck = game.pause > 0 && now.is_sudden() && now.age < 1.0;
    let shudder = f32::from(is_struck) * 0.04 * math::wave(canvas.ambient_seconds(), 0.06);
    // Whoever attacks is a little nearer, so that the blow is seen in front of its target.
    let nearer = 0.2 * f32::from(fighter.attack(moves).is_some()) * (now.age / 4.0).min(1.0);
    let glow = glow(game, fighter, now, is_struck, canvas);

    let (clip, seconds) = now.clip(moves);
    let (old_clip, old_seconds) = game.view.before[seat].clip(moves);
    let easing = fighter.attack(moves).map_or(EASING_TICKS, |it| it.startup as f32 / 3.0);
    let old_share = if now.is_sudden() { 0.0 } else { 1.0 - now.age / easing };
    // The one on the right is mirrored, so that both show their chests.
    let figure = canvas.model(MODELS[seat], vec3(feet.x + shudder, feet.y, nearer));
    let figure = figure.stretch(vec3(fighter.facing, 1.0, 1.0)).facing(Vec3::X * fighter.facing);
    figure.play_once(clip, seconds).blend(old_clip, old_seconds, old_share).glow(glow).no_shadow();

    let width = if now.stance == Stance::Down { 1.1 } else { 0.72 } / (1.0 + 0.25 * feet.y);
    let shadow = canvas.model("models/shadow", vec3(feet.x - 0.08 * fighter.facing, 0.035, 0.05));
    shadow.stretch(vec3(width, 1.0, 0.55)).tint(Color::WHITE.faded(0.7)).no_shadow();
    if is_struck {
        let color = if now.is_guarding() { ICE } else { GOLD };
        canvas.light(vec3(feet.x + 0.5 * fighter.facing, feet.y + 1.3, 1.0), color, 3.0);
    }
    if fighter.is_burning {
        for (index, x) in (50..).zip([-0.4, 0.0, 0.35]) {
            arena::flame(vec3(feet.x + x, 0.0, 0.5 - x.abs()), 0.6, index, canvas);
        }
    }
}

fn glow(game: &Duel, fighter: &Fighter, now: Moment, is_struck: bool, canvas: &Canvas) -> Color {
    let is_calm = canvas.comfort().reduced_flashing;
    let pulse = if is_calm { 0.0 } else { math::wave(canvas.seconds(), 0.4) };
    let winding =
        fighter.attack(moves::of(canvas.content)).filter(|it| now.age < it.startup as f32);
    if is_struck && now.is_guarding() {
        ICE.faded(0.12)
    } else if is_struck && game.view.flash.running(canvas) && !is_calm {
        Color::WHITE.faded(0.85)
    } else if let Some((attack, color)) = winding.and_then(|it| Some((it, warning(it)?))) {
        color.faded(0.05 + 0.25 * now.age / attack.startup as f32)
    } else if fighter.is_burning {
        FIRE.faded(0.08 + 0.06 * pulse)
    } else {
        Color::CLEAR
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use firecrest::testing::Rig;

    #[test]
    fn every_move_has_a_clip_that_is_at_full_stretch_while_it_is_active() -> Result<(), Fault> {
        let rig = Rig::<Duel>::new()?;
        let moves = moves::of(&rig.content);
        for (id, it) in moves.iter() {
            assert_eq!(look(id).0, moves.name(id));
            for model in MODELS {
                assert_eq!(rig.content.clip_seconds(model, moves.name(id)), 1.0);
            }
            for age in 0..it.ticks() {
                let is_active = (it.startup..it.startup + it.active).contains(&age);
                assert_eq!((STRIKE..RECOVER).contains(&through(it, age as f32)), is_active);
            }
        }
        Ok(())
    }
}
