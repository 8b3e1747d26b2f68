//! The bot. In the second seat it is the computer opponent, which is slower and knows less.
//!
//! It sees its opponent as they were a reaction time ago, and never sees their buttons.

use crate::controls::{ATTACK, HOLD, JUMP, PARRY, Way};
use crate::fighter::{BODY, CLOSE, Fighter, Stance};
use crate::hits::PARRIED_TICKS;
use crate::moves::{self, Input, Kind, Move, Moves};
use crate::{Duel, Phase};
use firecrest::prelude::*;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Skill {
    /// Ticks between something happening and the bot seeing it.
    reaction: u32,
    /// The chance of defending and punishing.
    care: f32,
    /// The chance of parrying, and of a juggle instead of the plain string.
    flair: f32,
    /// The most ticks for which it stands about between plans.
    dither: u32,
}

const EXPERT: Skill = Skill { reaction: 13, care: 1.0, flair: 1.0, dither: 4 };
pub const OPPONENTS: [Skill; 3] = [
    Skill { reaction: 28, care: 0.2, flair: 0.0, dither: 60 },
    Skill { reaction: 21, care: 0.65, flair: 0.25, dither: 20 },
    Skill { reaction: 17, care: 0.8, flair: 0.55, dither: 14 },
];

/// What can be seen of the opponent.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Sight {
    feet: Vec2,
    stance: Stance,
    /// Ticks for which the stance has been seen, not counting hit pauses.
    age: u32,
    was_frozen: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Plan {
    #[default]
    Wait,
    Guard,
    Strike,
    Lunge,
    Throw,
    Smash,
    Leap,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Mind {
    /// The latest first.
    sights: [Sight; 30],
    /// How many of those are real, for it may take over a seat at any moment.
    seen: u32,
    plan: Plan,
    plan_ticks: u32,
    is_careful: bool,
    has_flair: bool,
    /// How many ticks early or late its next parry is.
    slip: i32,
}

/// What the bot does with its hands on one tick.
#[derive(Clone, Copy)]
enum Deed {
    Go(Way),
    Attack(Way),
    HoldAttack,
    Jump(Way),
}

/// What it has to go by.
struct View<'a> {
    moves: &'a Moves,
    me: &'a Fighter,
    foe: Sight,
    gap: f32,
    /// How far it can retreat before it burns.
    room: f32,
}

pub fn play(game: &Duel, hands: &mut Hands) {
    let seat = usize::from(hands.seat);
    let skill = if seat == 0 { EXPERT } else { game.opponent };
    let (me, foe) = (&game.fighters[seat], &game.fighters[1 - seat]);
    let (moves, mut random) = (moves::of(hands.content), hands.random.clone());

    let mind = hands.memory::<Mind>();
    let Some(foe) = mind.look(foe, game.pause > 0, skill).filter(|_| game.phase == Phase::Fight)
    else {
        return;
    };
    let gap = ((foe.feet.x - me.feet.get().x) * me.facing).max(BODY.x);
    let view = View { moves, me, foe, gap, room: game.safe.get() + me.feet.get().x * me.facing };
    mind.plan_ticks = mind.plan_ticks.saturating_sub(1);
    if mind.plan_ticks == 0 {
        mind.make_plan(&view, skill, &mut random);
    }
    let deed = mind.decide(&view);

    let way = match deed {
        Deed::Go(way) | Deed::Attack(way) | Deed::Jump(way) => way,
        Deed::HoldAttack => Way::Still,
    };
    if let Some(action) = way.action(me.facing) {
        hands.hold(action, true);
    }
    match deed {
        Deed::Attack(_) => _ = hands.press(ATTACK),
        Deed::Jump(_) => _ = hands.press(JUMP),
        Deed::HoldAttack => hands.hold(ATTACK, true),
        Deed::Go(_) => {}
    }
}

impl View<'_> {
    /// The gap at which a move hits.
    fn range(it: &Move) -> f32 {
        it.step + it.hitbox.reach + BODY.x / 2.0
    }

    /// Whether the move that an input starts would reach, and land within so many ticks.
    fn lands(&self, input: Input, ticks: i32) -> bool {
        moves::openers(self.moves).map(|id| &self.moves[id]).any(|it| {
            it.input == input && self.gap < Self::range(it) - 0.05 && it.startup as i32 <= ticks
        })
    }

    fn reaches(&self, input: Input) -> bool {
        self.lands(input, i32::MAX)
    }

    /// The quickest blow that lands within so many ticks.
    fn punish(&self, ticks: i32) -> Option<Deed> {
        let way = if self.lands(Input::Attack, ticks) { Way::Still } else { Way::Advance };
        (way == Way::Still || self.lands(Input::Advance, ticks)).then_some(Deed::Attack(way))
    }
}

impl Mind {
    /// Takes in the opponent as they are, and gives them as they were, with their motion carried on.
    fn look(&mut self, foe: &Fighter, is_frozen: bool, skill: Skill) -> Option<Sight> {
        self.sights.rotate_right(1);
        let (feet, age) = (foe.feet.get(), foe.age.get() as u32);
        self.sights[0] = Sight { feet, stance: foe.stance, age, was_frozen: is_frozen };
        self.seen = (self.seen + 1).min(self.sights.len() as u32);
        let delay = skill.reaction as usize;
        let (mut sight, earlier) = (self.sights[delay], self.sights[delay + 1]);
        let passed = self.sights[1..=delay].iter().filter(|it| !it.was_frozen).count();
        sight.age += passed as u32;
        if matches!(sight.stance, Stance::Advance | Stance::Retreat | Stance::Jump) {
            sight.feet.x += (sight.feet.x - earlier.feet.x) * passed as f32;
        }
        (self.seen > skill.reaction + 1).then_some(sight)
    }

    fn make_plan(&mut self, view: &View, skill: Skill, random: &mut Random) {
        self.is_careful = random.chance(skill.care);
        self.has_flair = random.chance(skill.flair);
        self.slip = random.whole(-4..=3);
        if self.plan != Plan::Wait {
            (self.plan, self.plan_ticks) = (Plan::Wait, 1 + random.below(skill.dither));
            return;
        }
        let is_guarding = |it: &&Sight| matches!(it.stance, Stance::Retreat | Stance::Block);
        let seen = &self.sights[skill.reaction as usize..];
        let is_turtle = seen.iter().filter(is_guarding).count() == seen.len();
        let plans = [
            (
                Plan::Guard,
                if view.room > 0.6 && !is_turtle { (10.0 * skill.care) as u32 } else { 0 },
            ),
            (Plan::Strike, 10),
            (Plan::Lunge, 5),
            (Plan::Leap, 3),
            (Plan::Throw, if is_turtle { 20 } else { 1 }),
            (Plan::Smash, if is_turtle { 10 } else { 1 }),
        ];
        self.plan = random.pick_weighted(plans, |it| it.1).map_or(Plan::Strike, |it| it.0);
        self.plan_ticks = if self.plan == Plan::Guard { 15 + random.below(25) } else { 70 };
    }

    fn decide(&mut self, view: &View) -> Deed {
        let me = view.me;
        if self.plan == Plan::Smash && me.controls.held.is_some_and(|ticks| ticks < 2 * HOLD) {
            return Deed::HoldAttack;
        }
        if let Some(it) = me.attack(view.moves) {
            self.plan_ticks = 2;
            return self.follow_up(view, it);
        }
        if me.stance == Stance::Jump {
            let is_juggling = view.foe.stance == Stance::Tumble;
            let kicks = if is_juggling { me.age.get() > 3.0 } else { me.velocity.y < 1.0 };
            return if kicks && view.gap < 2.3 {
                Deed::Attack(Way::Still)
            } else {
                Deed::Go(Way::Still)
            };
        }
        if me.stance == Stance::Parry {
            return Deed::Attack(if view.reaches(Input::Attack) {
                Way::Still
            } else {
                Way::Advance
            });
        }
        let reaction = self.react(view).filter(|_| self.is_careful);
        match reaction {
            Some(deed) => deed,
            None if me.is_free() => self.follow_plan(view),
            None => Deed::Go(if self.is_careful { Way::Retreat } else { Way::Still }),
        }
    }

    /// Carries a string on, as far as it has been seen to hit.
    fn follow_up(&self, view: &View, it: &Move) -> Deed {
        let me = view.me;
        let is_hurt = matches!(view.foe.stance, Stance::Hurt | Stance::Tumble | Stance::Stagger);
        if it.kind == Kind::Launcher && me.has_touched && self.has_flair {
            Deed::Jump(Way::Still)
        } else if it.then.is_empty() || !me.has_touched {
            Deed::Go(Way::Still)
        } else if it.follow_up && is_hurt && self.has_flair {
            Deed::Attack(Way::Retreat)
        } else if it.follow_up && !is_hurt && self.is_careful {
            Deed::Go(Way::Retreat)
        } else {
            Deed::Attack(Way::Still)
        }
    }

    fn react(&self, view: &View) -> Option<Deed> {
        let age = view.foe.age as i32;
        let it = match view.foe.stance {
            Stance::Attack(id) => view.moves.get(id)?,
            Stance::Stagger => return view.punish(PARRIED_TICKS as i32 - age),
            Stance::Jump if view.gap < 2.1 && view.me.is_free() => {
                let meets_it = self.has_flair && age < 22;
                return Some(if meets_it {
                    Deed::Attack(Way::Retreat)
                } else {
                    Deed::Go(Way::Retreat)
                });
            }
            _ => return None,
        };
        let due = it.startup as i32 - age;
        if due + it.active as i32 <= 0 && it.then.is_empty() {
            return view.punish(it.ticks() as i32 - age);
        }
        if view.gap > View::range(it) + 0.6 {
            return None;
        }
        let parries = self.has_flair && view.me.controls.way != Way::Retreat;
        Some(match it.kind {
            Kind::Throw => Deed::Jump(Way::Still),
            Kind::GuardBreak if view.lands(Input::Attack, due - 1) => Deed::Attack(Way::Still),
            _ if parries && due > PARRY as i32 - 2 - self.slip => Deed::Go(Way::Still),
            _ => Deed::Go(Way::Retreat),
        })
    }

    fn follow_plan(&self, view: &View) -> Deed {
        let is_down = matches!(view.foe.stance, Stance::Tumble | Stance::Down);
        // The middle is worth more than a blow on someone who is in the heat already.
        let is_leaving_safety = view.room > 0.0 && view.me.is_burning;
        match self.plan {
            _ if is_leaving_safety && view.gap > 1.8 => Deed::Go(Way::Retreat),
            _ if is_down => Deed::Go(if view.gap > 1.6 { Way::Advance } else { Way::Still }),
            Plan::Wait if view.room > 0.0 => Deed::Go(Way::Still),
            Plan::Guard if view.gap < 3.1 => Deed::Go(Way::Retreat),
            Plan::Lunge if view.reaches(Input::Advance) => Deed::Attack(Way::Advance),
            Plan::Throw if view.gap < CLOSE - 0.1 => Deed::Attack(Way::Advance),
            Plan::Smash if view.reaches(Input::Hold) => Deed::HoldAttack,
            Plan::Leap if view.gap < 2.9 => Deed::Jump(Way::Advance),
            Plan::Strike | Plan::Wait if view.reaches(Input::Attack) => Deed::Attack(Way::Still),
            _ => Deed::Go(Way::Advance),
        }
    }
}
