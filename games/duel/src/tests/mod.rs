//! Fights in which a script holds both players' buttons.

mod fighting;
mod frame_data;
mod matches;

use crate::controls::{ACTIONS, ATTACK, JUMP, Way};
use crate::fighter::{BODY, Fighter, Stance};
use crate::{Duel, HEALTH, Phase, moves};
use firecrest::prelude::*;
use firecrest::testing::{Driver, Rig, Run};
use std::sync::LazyLock;

static RIG: LazyLock<Rig<Duel>> = LazyLock::new(|| Rig::new().unwrap());

/// Near enough for a jab, but not for a throw.
const NEAR: f32 = BODY.x + 0.4;

struct Bout {
    run: Run,
    /// The moves that each fighter has begun.
    moves: [Vec<String>; 2],
}

impl Bout {
    /// As a round's fighting begins, with the fighters a gap apart.
    fn new(gap: f32) -> Self {
        let mut bout = Self { run: RIG.start(0, &[]), moves: Default::default() };
        bout.until(["", ""], |game| game.phase == Phase::Fight);
        for fighter in &mut bout.game_mut().fighters {
            fighter.feet = Moving::new(Vec2::NEG_X * fighter.facing * gap / 2.0);
        }
        bout
    }

    fn game(&self) -> &Duel {
        self.run.game()
    }

    fn game_mut(&mut self) -> &mut Duel {
        self.run.game_mut()
    }

    fn fighter(&self, seat: usize) -> &Fighter {
        &self.game().fighters[seat]
    }

    fn lost(&self) -> [u32; 2] {
        self.game().fighters.map(|fighter| HEALTH - fighter.health)
    }

    /// Each player's buttons are letters: `r`etreat, `j`ump, `a`dvance, and `x` for attack.
    fn hold(&mut self, buttons: [&str; 2], ticks: u32) {
        for _ in 0..ticks {
            let mut inputs = self.run.drive(Driver::Idle);
            for (seat, letters) in buttons.into_iter().enumerate() {
                let way = |way: Way| way.action(self.fighter(seat).facing).unwrap();
                let keys = [
                    ('r', way(Way::Retreat)),
                    ('j', JUMP),
                    ('a', way(Way::Advance)),
                    ('x', ATTACK),
                ];
                for (letter, action) in keys {
                    let index = ACTIONS.iter().position(|&it| it == action).unwrap();
                    inputs[seat].strengths[index] = u8::MAX * u8::from(letters.contains(letter));
                }
            }
            let before = self.game().fighters;
            self.run.step(&inputs);
            for (seat, was) in before.iter().enumerate() {
                match self.fighter(seat).stance {
                    now @ Stance::Attack(id) if now != was.stance => {
                        self.moves[seat].push(moves::of(&RIG.content).name(id).into());
                    }
                    _ => {}
                }
            }
        }
    }

    /// Gives the ticks that it took.
    fn until(&mut self, buttons: [&str; 2], is_done: impl Fn(&Duel) -> bool) -> u32 {
        for ticks in 0..ticks_in(90.0) {
            if is_done(self.game()) {
                return ticks;
            }
            self.hold(buttons, 1);
        }
        panic!("it never happened");
    }

    /// The first player presses some buttons, and waits for the blow to land.
    fn strike(&mut self, buttons: &str, defence: &str) {
        self.hold([buttons, defence], 1);
        self.until(["", defence], |game| game.pause == 0);
        self.until(["", defence], |game| game.pause > 0);
    }

    /// The second player has been retreating for too long to parry.
    fn guarding(gap: f32) -> Self {
        let mut bout = Self::new(gap);
        bout.hold(["", "r"], 10);
        bout.until(["a", "r"], |game| game.gap() <= gap);
        bout
    }
}
