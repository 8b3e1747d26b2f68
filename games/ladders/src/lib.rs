//! Ladders: snakes and ladders for two to four.

mod board;
mod draw;
#[cfg(test)]
mod tests;

use board::Board;
use firecrest::prelude::*;

const ROLL: Action = Action::new("Roll")
    .keys(&[Key::Space])
    .second_keys(&[Key::Enter])
    .pad(&[Pad::South])
    .mouse(Mouse::Left);
/// How long the computer waits before it rolls.
const THINKING_SECONDS: f32 = 0.4;
const NAMES: [&str; 4] = ["Tiger", "Elephant", "Peacock", "Monkey"];

const HOW_TO_PLAY: &str = "Take turns to roll the die, and walk that many cells. A six rolls again.
Land at the foot of a ladder and you climb it. Land on a snake's head and down you go!
The first to reach the last cell wins.";

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ladders {
    /// Each seat's cell. They begin beside the board, on 0.
    pieces: Vec<u32>,
    turns: Turns,
    die: Die,
    phase: Phase,
    /// Runs until the phase is over.
    timer: Timer,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Phase {
    Waiting,
    Rolling,
    /// One hop, with so many more to come.
    Walking(u32),
    /// Up a ladder or down a snake, from this cell.
    Carried(u32),
    Cheering,
}

impl Game for Ladders {
    fn about() -> About {
        About::new("ladders", "Ladders")
            .summary("Snakes and ladders for two to four")
            .how_to_play(HOW_TO_PLAY)
            .credits("Rules, art and music by the Firecrest project.")
            .actions(&[ROLL])
            .players(2..=4)
            .taking_turns()
            .seat_names(&NAMES)
            .online_in_lockstep()
            .content(content!())
            .level(board::FILE)
            .prepare(Board::read)
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        let (pieces, turns) = (vec![0; start.players.into()], Turns::new(start.players));
        Self { pieces, turns, die: Die::new(6), phase: Phase::Waiting, timer: Timer::default() }
    }

    fn update(&mut self, tick: &mut Tick) {
        if self.die.just_landed(tick).is_some() {
            tick.play(if self.die.face == 6 { "sounds/six" } else { "sounds/land" });
            tick.burst(draw::PETALS, draw::DIE);
        }
        match self.phase {
            Phase::Waiting if tick.seat(self.turns.seat()).pressed(ROLL) => {
                self.die.roll(tick, 0.6);
                tick.play_at("sounds/roll", draw::DIE);
                self.begin(tick, Phase::Rolling, 0.9);
            }
            Phase::Cheering if self.timer.done(tick) => tick.win_for(self.turns.seat()),
            Phase::Cheering if tick.every(0.3) => {
                let at = tick.random.point_in(tick.screen.grown(-100.0));
                tick.play_at("sounds/firework", at);
                tick.burst(Particles { count: 50, ..draw::PETALS.scaled(1.8) }, at);
            }
            _ if self.timer.running(tick) => {}
            Phase::Rolling => self.walk(tick, self.die.face),
            Phase::Walking(hops) => self.walk(tick, hops),
            Phase::Carried(_) => self.walk(tick, 0),
            Phase::Waiting | Phase::Cheering => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let board = canvas.content.get::<Board>();
        draw::garden_and_board(canvas, board);
        self.draw_pieces(canvas, board);
        self.draw_die(canvas);
    }

    fn results(&self, ui: &mut Ui) {
        ui.label(phrase("{name} wins!").with("name", self.name())).size(30.0).align(Align::Center);
    }

    fn bot(&self, hands: &mut Hands) {
        let is_its_turn = self.phase == Phase::Waiting && self.turns.seat() == hands.seat;
        hands.hold(ROLL, is_its_turn && self.timer.elapsed(hands) > THINKING_SECONDS);
    }
}

impl Ladders {
    fn name(&self) -> &'static str {
        NAMES[usize::from(self.turns.seat())]
    }

    fn begin(&mut self, tick: &Tick, phase: Phase, seconds: f32) {
        (self.phase, self.timer) = (phase, Timer::new(tick, seconds));
    }

    /// Makes the next of so many hops, or with none left sees where the piece has landed.
    fn walk(&mut self, tick: &mut Tick, hops: u32) {
        let (board, seat) = (tick.content.get::<Board>(), usize::from(self.turns.seat()));
        let (cell, name) = (self.pieces[seat], self.name());
        let at = draw::place(board, seat, cell);
        if cell == board.last {
            tick.announce(phrase("{name} wins!").with("name", name));
            self.begin(tick, Phase::Cheering, 2.0);
        } else if hops > 0 {
            self.pieces[seat] += 1;
            tick.play_at("sounds/step", at).pitch(1.0 + 0.09 * (self.die.face - hops) as f32);
            self.begin(tick, Phase::Walking(hops - 1), 0.2);
        } else if let Some(end) = board.link(cell) {
            let (sound, news) = match end > cell {
                true => ("sounds/climb", "{name} climbs to {cell}"),
                false => ("sounds/slide", "{name} slides down to {cell}"),
            };
            self.pieces[seat] = end;
            tick.play_at(sound, at);
            tick.announce(phrase(news).with("name", name).with("cell", end));
            if end > cell {
                tick.burst(draw::PETALS, at)
            } else {
                tick.shake(7.0)
            }
            self.begin(tick, Phase::Carried(cell), 1.2);
        } else {
            if self.die.face != 6 {
                self.turns.pass();
            }
            let news = phrase("{name} is on {cell}. {next} rolls.").with("name", name);
            tick.describe(news.with("cell", cell).with("next", self.name()));
            tick.play("sounds/turn");
            self.begin(tick, Phase::Waiting, 0.0);
        }
    }
}
