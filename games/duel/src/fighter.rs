//! One fighter: walking, jumping, starting moves, falling and getting up.

use crate::controls::{Controls, HOLD, Way};
use crate::moves::{self, Input, Kind, Move, Moves};
use crate::{Event, HEALTH};
use firecrest::prelude::*;

pub const BODY: Vec2 = vec2(0.95, 1.8);
const START: f32 = 1.8;
const EDGE: f32 = 5.6;
/// Within this gap, advancing and attacking is `Input::Close`.
pub const CLOSE: f32 = BODY.x + 0.3;

const ADVANCE_SPEED: f32 = 3.0;
const RETREAT_SPEED: f32 = 1.3;
const JUMP_SPEED: f32 = 8.0;
const SLAM_SPEED: f32 = 10.0;
const GRAVITY: f32 = 24.0;
/// Less than a jump's, which leaves time for a juggle.
const TUMBLE_GRAVITY: f32 = 18.0;
/// The share of a slide's speed that each tick takes away.
const FRICTION: f32 = 0.18;

const DOWN_TICKS: u32 = 26;
const RISE_TICKS: u32 = 18;
/// A direction that comes up to so many ticks after Attack still counts as pressed with it.
const CHORD_TICKS: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Stance {
    #[default]
    Idle,
    Advance,
    /// Blocks what comes.
    Retreat,
    Jump,
    Attack(Id<Move>),
    /// Stunned by a blow that was blocked.
    Block,
    Parry,
    Hurt,
    /// Wide open, after being parried or having the guard broken.
    Stagger,
    /// Flying backwards.
    Tumble,
    Down,
    Rise,
    Win,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Fighter {
    pub feet: Moving,
    pub velocity: Vec2,
    /// 1 for the fighter on the left, and -1 for the other.
    pub facing: f32,
    pub stance: Stance,
    /// Ticks in this stance. It stands still in a hit pause, and crawls in slow motion.
    pub age: Moving<f32>,
    /// Ticks that the stance lasts, or 0 if time does not end it.
    pub length: f32,
    pub health: u32,
    pub rounds: u32,
    pub is_burning: bool,
    /// The latest that this fighter dealt.
    pub combo: Combo,
    /// Its move has touched the opponent, and cannot do so again.
    pub has_touched: bool,
    /// A combo on it is over, and nothing can hit it until it is up.
    pub is_spared: bool,
    pub controls: Controls,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Combo {
    pub hits: u32,
    pub damage: u32,
    pub shown: Timer,
}

impl Fighter {
    pub fn new(seat: usize, rounds: u32) -> Self {
        let facing = [1.0, -1.0][seat];
        let feet = Moving::new(vec2(-START * facing, 0.0));
        Self { feet, facing, health: HEALTH, rounds, ..Self::default() }
    }

    pub fn chest(&self) -> Vec2 {
        self.feet.get() + Vec2::Y * 1.3
    }

    pub fn is_airborne(&self) -> bool {
        self.feet.get().y > 0.0 || self.velocity.y > 0.0
    }

    /// On its feet, and able to do anything.
    pub fn is_free(&self) -> bool {
        matches!(self.stance, Stance::Idle | Stance::Advance | Stance::Retreat)
    }

    pub fn can_be_thrown(&self) -> bool {
        let is_stunned = matches!(self.stance, Stance::Hurt | Stance::Block);
        !is_stunned && !self.is_airborne() && self.hurtbox().is_some()
    }

    pub fn attack<'a>(&self, moves: &'a Moves) -> Option<&'a Move> {
        if let Stance::Attack(id) = self.stance { moves.get(id) } else { None }
    }

    /// Where it can be hit, in metres with y up.
    pub fn hurtbox(&self) -> Option<Rect> {
        let corner = self.feet.get() - Vec2::X * BODY.x / 2.0;
        (!self.is_spared).then(|| Rect::at(corner, BODY))
    }

    /// Where its move hits on this tick.
    pub fn hitbox(&self, moves: &Moves) -> Option<Rect> {
        let it = self.attack(moves)?;
        let is_active = (it.startup..it.startup + it.active).contains(&(self.age.get() as u32));
        let corners =
            [vec2(0.0, it.hitbox.low), vec2(it.hitbox.reach * self.facing, it.hitbox.high)];
        Rect::around(corners.map(|corner| self.feet.get() + corner)).filter(|_| is_active)
    }

    /// Each fighter is heard from its own side.
    pub fn play(&self, tick: &mut Tick, sound: impl Into<Sound>) {
        tick.play(sound).pan(-0.4 * self.facing);
    }

    pub fn take(&mut self, stance: Stance, ticks: u32) {
        (self.stance, self.age, self.length) = (stance, Moving::new(0.0), ticks as f32);
    }

    /// Slides back by so many metres.
    pub fn slide(&mut self, metres: f32) {
        self.velocity.x = -self.facing * metres * FRICTION / DT;
    }

    /// Tumbles so far back and so high up. With no height, it is slammed down.
    pub fn fly(&mut self, back: f32, up: f32) {
        let rise = (2.0 * TUMBLE_GRAVITY * up.max(0.2)).sqrt();
        let seconds = 2.0 * rise / TUMBLE_GRAVITY;
        let is_slammed = up == 0.0 && self.is_airborne();
        self.velocity =
            vec2(-self.facing * back / seconds, if is_slammed { -SLAM_SPEED } else { rise });
        self.take(Stance::Tumble, 0);
    }

    /// Lives through a tick, or through a share of one in slow motion.
    pub fn update(&mut self, tick: &mut Tick, foe: &Self, pace: f32) -> Option<Event> {
        self.age.add(tick, pace);
        if self.length > 0.0 && self.age.get() >= self.length {
            self.recover();
        }
        let jumped = self.obey(tick, foe);
        self.travel(tick, pace).or(jumped)
    }

    fn recover(&mut self) {
        match self.stance {
            Stance::Down => self.take(Stance::Rise, RISE_TICKS),
            _ => {
                self.is_spared = false;
                self.take(if self.is_airborne() { Stance::Jump } else { Stance::Idle }, 0);
            }
        }
    }

    fn obey(&mut self, tick: &mut Tick, foe: &Self) -> Option<Event> {
        let moves = moves::of(tick.content);
        let attack = self.attack(moves);
        let is_recovering =
            attack.is_some_and(|it| self.age.get() as u32 >= it.startup + it.active);
        let has_launched = attack.is_some_and(|it| it.kind == Kind::Launcher)
            && foe.stance == Stance::Tumble
            && self.has_touched;

        if self.controls.jump > 0 && (self.is_free() || has_launched && is_recovering) {
            let way = if has_launched { Way::Advance } else { self.controls.way };
            self.velocity = vec2(self.speed(way), JUMP_SPEED);
            self.controls.jump = 0;
            self.take(Stance::Jump, 0);
            return Some(Event::Jump);
        }
        let next = match attack {
            Some(it) if is_recovering => self.choose(moves, it.then.iter().copied(), foe),
            Some(it) => self.mend_chord(moves, it, foe),
            None if self.is_free() || self.stance == Stance::Jump => {
                self.choose(moves, moves::openers(moves), foe)
            }
            None => None,
        };
        match next {
            Some(id) => self.start(tick, id),
            None if self.is_free() => self.walk(),
            // What is pressed during a swing waits for its end, so a string needs no timing.
            None if attack.is_some() && !is_recovering => return None,
            None => {}
        }
        self.controls.fade();
        None
    }

    /// The move that the buttons ask for.
    fn choose(
        &self,
        moves: &Moves,
        among: impl Iterator<Item = Id<Move>>,
        foe: &Self,
    ) -> Option<Id<Move>> {
        let Controls { attack, attack_way, held, .. } = self.controls;
        let is_close = (foe.feet.get().x - self.feet.get().x).abs() <= CLOSE && foe.can_be_thrown();
        let fits = |input| match input {
            Input::Air => attack > 0 && self.is_airborne(),
            _ if self.is_airborne() => false,
            Input::Attack => attack > 0,
            Input::Advance => attack > 0 && attack_way == Way::Advance,
            Input::Retreat => attack > 0 && attack_way == Way::Retreat,
            Input::Close => attack > 0 && attack_way == Way::Advance && is_close,
            Input::Hold => held >= Some(HOLD),
        };
        among.filter(|&id| fits(moves[id].input)).max_by_key(|&id| moves[id].input)
    }

    /// Two keys never go down at quite the same time.
    fn mend_chord(&self, moves: &Moves, begun: &Move, foe: &Self) -> Option<Id<Move>> {
        if begun.input != Input::Attack || begun.follow_up || self.age.get() > CHORD_TICKS {
            return None;
        }
        let mut meant = *self;
        (meant.controls.attack, meant.controls.attack_way) = (1, self.controls.way);
        meant
            .choose(moves, moves::openers(moves), foe)
            .filter(|&id| moves[id].input != Input::Attack)
    }

    fn start(&mut self, tick: &mut Tick, id: Id<Move>) {
        let it = &moves::of(tick.content)[id];
        self.take(Stance::Attack(id), it.ticks());
        (self.has_touched, self.controls.attack) = (false, 0);
        self.controls.held = self.controls.held.filter(|_| it.input != Input::Hold);
        if !self.is_airborne() {
            self.velocity.x = 0.0;
        }
        self.play(tick, it.swing);
    }

    fn speed(&self, way: Way) -> f32 {
        match way {
            Way::Still => 0.0,
            Way::Advance => ADVANCE_SPEED * self.facing,
            Way::Retreat => -RETREAT_SPEED * self.facing,
        }
    }

    fn walk(&mut self) {
        let stance = match self.controls.way {
            Way::Still => Stance::Idle,
            Way::Advance => Stance::Advance,
            Way::Retreat => Stance::Retreat,
        };
        if stance != self.stance {
            self.take(stance, 0);
        }
        self.velocity.x = self.speed(self.controls.way);
    }

    fn travel(&mut self, tick: &Tick, pace: f32) -> Option<Event> {
        let was_airborne = self.is_airborne();
        let step = self.attack(moves::of(tick.content)).map_or(0.0, |it| {
            let ticks = it.startup / 2..it.startup;
            let is_stepping = ticks.contains(&(self.age.get() as u32));
            if is_stepping { it.step / ticks.len() as f32 } else { 0.0 }
        });
        let to = self.feet.get() + (self.velocity * DT + Vec2::X * step * self.facing) * pace;
        self.feet.set(tick, vec2(to.x.clamp(-EDGE, EDGE), to.y.max(0.0)));
        if !was_airborne {
            self.velocity.x *= 1.0 - FRICTION * pace;
            return None;
        }
        let gravity = if self.stance == Stance::Tumble { TUMBLE_GRAVITY } else { GRAVITY };
        self.velocity.y -= gravity * DT * pace;
        (to.y <= 0.0).then(|| self.land(moves::of(tick.content)))
    }

    fn land(&mut self, moves: &Moves) -> Event {
        self.velocity.y = 0.0;
        match self.stance {
            Stance::Tumble => {
                self.is_spared = true;
                self.take(Stance::Down, if self.health > 0 { DOWN_TICKS } else { 0 });
                return Event::Fall;
            }
            Stance::Jump => self.take(Stance::Idle, 0),
            // The ground ends a swing, but not its recovery.
            Stance::Attack(id) => {
                let swing = moves[id].startup + moves[id].active;
                self.age = Moving::new(self.age.get().max(swing as f32));
            }
            _ => {}
        }
        Event::Land
    }
}

/// Nobody passes the other, even in the air, or shoves them by walking: whoever came too near gives way.
pub fn keep_apart(tick: &Tick, fighters: &mut [Fighter; 2]) {
    let overlap = BODY.x - (fighters[1].feet.get().x - fighters[0].feet.get().x);
    let came = fighters.map(|it| ((it.feet.get().x - it.feet.before(tick).x) * it.facing).max(0.0));
    let all = came[0] + came[1];
    if overlap > 0.0 && all > 0.0 {
        for (fighter, came) in fighters.iter_mut().zip(came) {
            fighter.feet.add(tick, Vec2::NEG_X * fighter.facing * overlap * came / all);
        }
    }
}
