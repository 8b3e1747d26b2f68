//! Duel: a fighting game with four buttons, on a platform where the heat closes in.

mod bot;
mod controls;
mod draw;
mod fighter;
mod hits;
mod moves;
#[cfg(test)]
mod tests;

use fighter::{Fighter, Stance};
use firecrest::prelude::*;

const HEALTH: u32 = 1000;
const ROUNDS_TO_WIN: u32 = 2;
/// How far the safe area reaches to each side as a round begins, in metres.
const SAFE: f32 = 5.5;
/// After this long nowhere is safe, so every round ends.
const SHRINK_SECONDS: f32 = 40.0;
/// Health lost in each quarter of a second in the heat. It doubles once nowhere is safe.
const BURN: u32 = 8;
const SLOW_MOTION: f32 = 0.25;
const SLOW_MOTION_SECONDS: f32 = 1.0;

const HOW_TO_PLAY: &str = "Win two rounds, and keep out of the heat. Back away to block.
Keep tapping Attack for a combo, or hold it to smash a guard.
Advance and attack to lunge or, up close, to throw.
Retreat and attack to launch; then jump and attack twice.
Retreat just before a blow lands to parry it.";

/// The whole state of a run.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Duel {
    /// The first is always on the left.
    fighters: [Fighter; 2],
    phase: Phase,
    /// Since the phase began.
    timer: Timer,
    round: u32,
    /// How far the safe area reaches to each side of the middle.
    safe: Moving<f32>,
    /// Ticks for which a blow still holds both fighters frozen.
    pause: u32,
    tallies: [Tally; 2],
    opponent: bot::Skill,
    view: draw::View,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Phase {
    #[default]
    Intro,
    Fight,
    Knockout,
    Result,
}

/// What a fighter has done in the whole match.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Tally {
    /// Its damage and its hits.
    best_combo: (u32, u32),
    parries: u32,
    points: u32,
}

/// Something to show.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Event {
    Hit { damage: u32, is_counter: bool },
    Block,
    Parry,
    GuardBreak,
    Jump,
    Land,
    Fall,
    Burn,
    Knockout,
}

impl Game for Duel {
    fn about() -> About {
        About::new("duel", "Duel")
            .summary("A fight on a volcano, where the heat closes in")
            .how_to_play(HOW_TO_PLAY)
            .credits("Rules, art and music by the Firecrest project.")
            .actions(controls::ACTIONS)
            .players(2..=2)
            .seat_names(&draw::NAMES)
            .online()
            .difficulties(&["Easy", "Medium", "Hard"])
            .content(content!())
            .prepare(moves::read)
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        let mut game = Self { opponent: start.by_difficulty(bot::OPPONENTS), ..Self::default() };
        game.begin_round(start);
        game
    }

    fn update(&mut self, tick: &mut Tick) {
        self.move_fighters(tick);
        match self.phase {
            Phase::Intro => self.introduce(tick),
            Phase::Fight => self.fight(tick),
            Phase::Knockout if self.timer.done(tick) => self.award_round(tick),
            Phase::Result if self.timer.done(tick) => self.go_on(tick),
            Phase::Knockout | Phase::Result => {}
        }
        self.view.follow(&self.fighters, self.phase, tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw::everything(self, canvas);
    }

    fn music(&self, loops: &mut Loops) {
        loops.play("music/theme").volume(if self.phase == Phase::Knockout { 0.25 } else { 1.0 });
    }

    fn results(&self, ui: &mut Ui) {
        for (name, tally) in draw::NAMES.into_iter().zip(self.tallies) {
            let line = phrase("{name}: best combo ×{hits} for {damage} damage. Parries: {parries}")
                .with("name", name)
                .with("hits", tally.best_combo.1)
                .with("damage", tally.best_combo.0)
                .with("parries", tally.parries);
            ui.label(line).align(Align::Center);
        }
    }

    fn score(&self) -> i64 {
        self.tallies[0].points.into()
    }

    fn bot(&self, hands: &mut Hands) {
        bot::play(self, hands);
    }
}

impl Duel {
    /// Who is left standing, once a round is over.
    fn round_winner(&self) -> Option<usize> {
        self.fighters.iter().position(|fighter| fighter.health > 0)
    }

    fn is_final_round(&self) -> bool {
        self.fighters.iter().all(|fighter| fighter.rounds + 1 >= ROUNDS_TO_WIN)
    }

    /// From the middle of one fighter to the middle of the other.
    fn gap(&self) -> f32 {
        self.fighters[1].feet.get().x - self.fighters[0].feet.get().x
    }

    fn enter(&mut self, clock: &impl Clock, phase: Phase, seconds: f32) {
        (self.phase, self.timer) = (phase, Timer::new(clock, seconds));
    }

    fn begin_round(&mut self, clock: &impl Clock) {
        self.fighters = [0, 1].map(|seat| Fighter::new(seat, self.fighters[seat].rounds));
        (self.round, self.safe) = (self.round + 1, Moving::new(SAFE));
        self.enter(clock, Phase::Intro, 1.8);
    }

    fn introduce(&mut self, tick: &mut Tick) {
        if self.timer.just_done(&(tick.ticks() + ticks_in(1.7))) {
            tick.play("sounds/round");
            let words = if self.is_final_round() { "Final round" } else { "Round {number}" };
            tick.describe(phrase(words).with("number", self.round));
        } else if self.timer.done(tick) {
            tick.play("sounds/fight");
            self.enter(tick, Phase::Fight, 0.0);
        }
    }

    fn move_fighters(&mut self, tick: &mut Tick) {
        for (seat, fighter) in (0..).zip(&mut self.fighters) {
            match self.phase {
                Phase::Fight => fighter.controls.read(&tick.seat(seat), fighter.facing),
                _ => fighter.controls = Default::default(),
            }
        }
        if self.pause > 0 {
            self.pause -= 1;
            return;
        }
        let is_slow =
            self.phase == Phase::Knockout && self.timer.elapsed(tick) < SLOW_MOTION_SECONDS;
        let pace = if is_slow { SLOW_MOTION } else { 1.0 };
        let before = self.fighters;
        for seat in 0..2 {
            if let Some(event) = self.fighters[seat].update(tick, &before[1 - seat], pace) {
                self.tell(tick, event, seat, self.fighters[seat].feet.get());
            }
        }
        fighter::keep_apart(tick, &mut self.fighters);
    }

    fn fight(&mut self, tick: &mut Tick) {
        if self.pause == 0 {
            self.close_in(tick);
            self.land_blows(tick);
        }
        self.guide(tick);
        for seat in 0..2 {
            if self.fighters[seat].health == 0 {
                self.fighters[seat].fly(2.2, 1.0);
                self.tell(tick, Event::Knockout, seat, self.fighters[seat].chest());
                self.enter(tick, Phase::Knockout, 2.2);
            }
        }
    }

    fn close_in(&mut self, tick: &mut Tick) {
        self.safe.set(tick, (self.safe.get() - SAFE / SHRINK_SECONDS * DT).max(0.0));
        for seat in 0..2 {
            let fighter = &mut self.fighters[seat];
            fighter.is_burning = fighter.feet.get().x.abs() >= self.safe.get();
            if fighter.is_burning && tick.every(0.25) {
                let burn = if self.safe.get() > 0.0 { BURN } else { 2 * BURN };
                fighter.health = fighter.health.saturating_sub(burn);
                self.tell(tick, Event::Burn, seat, self.fighters[seat].feet.get());
            }
        }
    }

    /// For playing by ear: a blip that is quicker and higher the nearer the fighters are.
    fn guide(&self, tick: &mut Tick) {
        let gap = self.gap();
        if tick.every(if gap < 1.4 { 0.15 } else { 0.45 }) {
            tick.play("sounds/beacon").guide().pitch(0.6 + 1.0 / gap.max(1.0));
        }
        let [left, right] = self.fighters.map(|fighter| fighter.health * 100 / HEALTH);
        if tick.every(8.0) {
            tick.describe(
                phrase("Health {left} to {right}").with("left", left).with("right", right),
            );
        }
    }

    /// A double knockout counts for both.
    fn award_round(&mut self, tick: &mut Tick) {
        let winner = self.round_winner();
        for (seat, fighter) in self.fighters.iter_mut().enumerate() {
            fighter.is_burning = false;
            fighter.rounds += u32::from(winner != Some(1 - seat));
            self.tallies[seat].points += fighter.health;
        }
        match winner {
            Some(seat) => {
                self.fighters[seat].take(Stance::Win, 0);
                tick.describe(phrase("Round to {name}").with("name", draw::NAMES[seat]));
            }
            None => tick.describe("Draw"),
        }
        self.enter(tick, Phase::Result, 2.0);
    }

    /// A tied match gets one more round. If that is drawn too, both lose.
    fn go_on(&mut self, tick: &mut Tick) {
        let [left, right] = self.fighters.map(|fighter| fighter.rounds);
        if left != right && left.max(right) >= ROUNDS_TO_WIN {
            tick.win_for(u8::from(right > left));
        } else if left > ROUNDS_TO_WIN {
            tick.lose();
        } else {
            self.begin_round(tick);
        }
    }

    /// Plays and shows what a seat did, at a place in metres.
    fn tell(&mut self, tick: &mut Tick, event: Event, seat: usize, at: Vec2) {
        let sound = match event {
            // Each move has its own.
            Event::Hit { .. } => None,
            Event::Block => Some("sounds/block"),
            Event::Parry => Some("sounds/parry"),
            Event::GuardBreak => Some("sounds/break"),
            Event::Jump => Some("sounds/jump"),
            Event::Land => Some("sounds/land"),
            Event::Fall => Some("sounds/fall"),
            Event::Burn => Some("sounds/burn"),
            Event::Knockout => Some("sounds/knockout"),
        };
        if let Some(sound) = sound {
            self.fighters[seat].play(tick, sound);
        }
        draw::show(self, tick, event, seat, at);
    }
}
