//! A game with every fault that a server must survive.

use firecrest::prelude::*;
use std::hint::black_box;
use std::sync::atomic::{AtomicBool, Ordering};

/// Without this it has no faults, so that a test can record the runs that have them.
pub static IS_FRAGILE: AtomicBool = AtomicBool::new(false);

/// Scores a point.
pub const SCORE: Action = Action::new("Score");
/// Wins.
pub const END: Action = Action::new("End");
/// Panics.
pub const PANIC: Action = Action::new("Panic");
/// Never returns.
pub const HANG: Action = Action::new("Hang");
/// Overflows the stack.
pub const RECURSE: Action = Action::new("Recurse");
/// Scores a thousand.
pub const RICHES: Cheat = Cheat::new("Riches", "rich", &[Pad::Up, Pad::Up]);

/// On this tick it goes differently in a process that has `TRIAL_UNLUCKY` in its environment.
pub const UNLUCKY_TICK: u32 = 77;

/// It scores a point for each tick that [`SCORE`] is held.
#[derive(Clone, Serialize, Deserialize)]
pub struct Trial {
    /// The score.
    pub points: i64,
    luck: u32,
}

fn recurse(depth: u64) -> u64 {
    if black_box(depth) == u64::MAX { 0 } else { black_box(recurse(depth + 1)) + 1 }
}

impl Game for Trial {
    fn about() -> About {
        About::new("trial", "Trial")
            .rules(2)
            .modes(&["Short", "Long way"])
            .difficulties(&["Easy", "Hard"])
            .players(1..=2)
            .actions(&[SCORE, END, PANIC, HANG, RECURSE])
            .cheats(&[RICHES])
            .online()
    }

    fn new(start: &mut Start) -> Self {
        Self { points: start.saved("points").unwrap_or(0), luck: start.random.below(1000) }
    }

    fn update(&mut self, tick: &mut Tick) {
        self.points += i64::from(tick.held(SCORE)) + 1000 * i64::from(tick.cheated(RICHES));
        if tick.held(END) {
            tick.win();
        }
        if tick.ticks() == UNLUCKY_TICK && std::env::var_os("TRIAL_UNLUCKY").is_some() {
            self.luck += 1;
        }
        if IS_FRAGILE.load(Ordering::Relaxed) {
            // What a game prints must not be taken for its worker's answer.
            print!("{}", if tick.held(END) { "{\"Ok\":null}\nthe end" } else { "" });
            assert!(!tick.held(PANIC), "the game has a fault");
            while black_box(tick.held(HANG)) {}
            if tick.held(RECURSE) {
                recurse(0);
            }
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn score(&self) -> i64 {
        self.points
    }
}
