//! Ocean: snake, about cleaning plastic from the sea.

mod bot;
mod draw;
#[cfg(test)]
mod tests;

use firecrest::prelude::*;
use std::collections::VecDeque;

const SEA: Grid = Grid::new(Rect::new(0.0, 0.0, 960.0, 540.0), 20, 11).wrapping();
const HARBOUR: IVec2 = ivec2(3, 5);
const LEVELS: u32 = 5;
const LIVES: u32 = 3;
const LITTER_POINTS: i64 = 100;
const POINTS_A_SECOND: i64 = 10;
/// Scoops climb these pitches as the sea clears, in the key of the music.
const SCALE: [f32; 6] = [0.75, 0.84, 1.0, 1.125, 1.335, 1.5];

const HOW_TO_PLAY: &str = "Scoop up all the litter before the time runs out.
Steer with the arrows, or tap on the side that you want to turn to.
Each piece makes your trail longer. Do not hit it, or the rocks.
Sail off one edge and you come in at the other.";

const FACTS: [&str; 6] = [
    "Sea turtles can mistake a drifting plastic bag for a jellyfish, and swallow it.",
    "Albatrosses pick up floating bottle caps, and feed them to their chicks by mistake.",
    "A lost fishing net can go on trapping seals, dolphins and fish for years.",
    "Sun and waves break plastic into tiny pieces, which fish and mussels then eat.",
    "Plastic has been found inside tiny animals in the deepest trench of the ocean.",
    "Some hermit crabs now live in plastic caps instead of shells.",
];

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ocean {
    /// The cell that the boat is sailing into, and then those that it came through.
    trail: VecDeque<IVec2>,
    heading: IVec2,
    /// Turns that wait for a cell each, so that a quick double turn is not lost.
    turns: VecDeque<IVec2>,
    /// Runs while the boat crosses to the next cell. It lies still until it is first steered.
    crossing: Option<Timer>,
    /// What each float behind the boat holds.
    catch: Vec<u32>,
    litter: Vec<(IVec2, u32)>,
    rocks: Vec<IVec2>,
    level: u32,
    lives: u32,
    score: i64,
    clock: Timer,
    cell_seconds: f32,
    seconds_a_piece: f32,
    facts: Bag<u32>,
    /// After a level: the fact that is told, and a wait before it shows.
    fact: Option<(u32, Timer)>,
    transition: Transition,
    cleanliness: Tween<f32>,
    scooped: Timer,
}

#[derive(Clone)]
struct SailOn;

impl Game for Ocean {
    fn about() -> About {
        About::new("ocean", "Ocean")
            .summary("Snake, about cleaning plastic from the sea")
            .how_to_play(HOW_TO_PLAY)
            .credits("Rules, art and music by the Firecrest project.")
            .actions(&Cursor::ACTIONS)
            .more_actions(&[Action::TAP])
            .difficulties(&["Easy", "Medium", "Hard"])
            .content(content!())
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        let mut game = Self {
            trail: VecDeque::with_capacity(32),
            heading: IVec2::X,
            turns: VecDeque::with_capacity(2),
            crossing: None,
            catch: Vec::with_capacity(32),
            litter: Vec::new(),
            rocks: Vec::new(),
            level: 0,
            lives: LIVES,
            score: 0,
            clock: Timer::default(),
            cell_seconds: start.by_difficulty([0.25, 0.2, 0.15]),
            seconds_a_piece: start.by_difficulty([4.0, 2.75, 1.75]),
            facts: Bag::new(0..FACTS.len() as u32),
            fact: None,
            transition: Transition::default(),
            cleanliness: Tween::new(0.0),
            scooped: Timer::default(),
        };
        game.next_level(0, start.random);
        game
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.command::<SailOn>().is_some() {
            self.transition = Transition::new(tick, Wipe::Bubbles, 1.2);
        } else if self.transition.midway(tick) {
            if self.fact.is_some() {
                self.next_level(tick.ticks(), tick.random)
            } else {
                self.moor()
            }
        }
        if self.fact.is_some() || self.transition.running(tick) {
            return;
        }
        self.steer(tick);
        if self.crossing.map_or(!self.turns.is_empty(), |crossing| crossing.done(tick)) {
            self.scoop(tick);
            if self.litter.is_empty() {
                return self.finish_level(tick);
            }
            self.sail(tick);
        }
        if self.crossing.is_some() && tick.every(0.05) {
            tick.burst(draw::WAKE, self.place(0, tick));
        }
        if self.lives == 0 || self.clock.done(tick) {
            tick.lose();
        } else if let left @ (1.0 | 2.0 | 3.0 | 4.0 | 5.0) = self.clock.left(tick) {
            tick.play("sounds/tick").pitch(1.5 - left / 10.0);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_sea(canvas);
        self.draw_boat(canvas);
        self.draw_hud(canvas);
    }

    fn music(&self, loops: &mut Loops) {
        loops.play("music/theme");
        loops.play("sounds/surf");
    }

    fn ui(&self, ui: &mut Ui) {
        let is_due = |it: &(u32, Timer)| it.1.done(ui) && !self.transition.running(ui);
        if let Some((fact, _)) = self.fact.filter(is_due) {
            let card = ui.menu(|ui| {
                ui.picture(draw::LIFE[fact as usize % 4], "Sea life").height(90.0);
                ui.heading("Did you know?");
                ui.label(FACTS[fact as usize]).size(22.0).align(Align::Center);
                ui.button("Sail on", SailOn);
            });
            card.width(480.0);
        }
    }

    fn score(&self) -> i64 {
        self.score
    }

    fn bot(&self, hands: &mut Hands) {
        bot::play(self, hands);
    }
}

impl Ocean {
    fn next_level(&mut self, now: u32, random: &mut Random) {
        self.level += 1;
        // The top row lies under the displays, and the harbour's row is a safe way out.
        let mut cells: Vec<_> =
            SEA.cells().filter(|cell| cell.y != 0 && cell.y != HARBOUR.y).collect();
        random.shuffle(&mut cells);
        // Rocks never touch, even at a corner or across an edge, so they cannot wall anything off.
        self.rocks.clear();
        for &cell in &cells {
            let is_apart = |&rock: &IVec2| way(cell, rock).abs().max_element() > 1.5;
            if self.rocks.len() < 4 + 3 * self.level as usize && self.rocks.iter().all(is_apart) {
                self.rocks.push(cell);
            }
        }
        cells.retain(|cell| !self.rocks.contains(cell));
        self.litter = cells.into_iter().zip(0..4 + 4 * self.level).collect();
        self.clock = Timer::new(&now, self.litter.len() as f32 * self.seconds_a_piece);
        (self.fact, self.cleanliness) = (None, Tween::new(0.0));
        self.catch.clear();
        self.moor();
    }

    /// Puts the boat in the harbour, with its floats stacked beneath it.
    fn moor(&mut self) {
        self.trail.clear();
        self.trail.resize(self.catch.len() + 3, HARBOUR);
        (self.heading, self.crossing) = (IVec2::X, None);
        self.turns.clear();
    }

    fn steer(&mut self, tick: &Tick) {
        let last = self.turns.back().copied().or(self.crossing.map(|_| self.heading));
        let mut wanted = tick.pressed_way();
        let is_turn = |way: &IVec2| last.is_none_or(|last| last.dot(*way) == 0);
        if tick.pressed(Action::TAP) {
            let side = (tick.pointer() - SEA.center(self.trail[0])).as_ivec2();
            wanted = Grid::WAYS.into_iter().filter(is_turn).max_by_key(|way| way.dot(side));
        }
        if self.turns.len() < 2 {
            self.turns.extend(wanted.filter(is_turn));
        }
    }

    fn scoop(&mut self, tick: &mut Tick) {
        let (boat, at) = (self.trail[0], SEA.center(self.trail[0]));
        let Some(index) = self.litter.iter().position(|piece| piece.0 == boat) else { return };
        self.catch.push(self.litter.remove(index).1);
        self.trail.push_back(self.trail[self.trail.len() - 1]);
        self.score += LITTER_POINTS;
        self.scooped = Timer::new(tick, 0.5);
        let share = self.catch.len() as f32 / (self.catch.len() + self.litter.len()) as f32;
        self.cleanliness.go(tick, share, 1.0, Ease::Out);
        tick.play_at("sounds/scoop", at).pitch(SCALE[(share * 5.0) as usize]);
        tick.popup(format_args!("+{LITTER_POINTS}"), at - Vec2::Y * 48.0, draw::THEME.accent);
        tick.burst(draw::RIPPLE, at);
        tick.burst(draw::SPARKLES, at);
        tick.shake(2.0);
    }

    fn sail(&mut self, tick: &mut Tick) {
        let at = SEA.center(self.trail[0]);
        if let Some(turn) = self.turns.pop_front() {
            self.heading = turn;
            tick.play_at(if self.crossing.is_none() { "sounds/horn" } else { "sounds/turn" }, at);
        }
        let next = ahead(self.trail[0], self.heading);
        if self.is_blocked(next) {
            self.lives -= 1;
            tick.play_at("sounds/crash", at);
            tick.burst(Particles { count: 30, ..draw::SPRAY.scaled(1.6) }, at);
            tick.burst(draw::RIPPLE.scaled(2.0), at);
            tick.flash(Color::WHITE.faded(0.4));
            tick.shake(9.0);
            if self.lives > 0 {
                self.transition = Transition::new(tick, Wipe::Iris(at), 1.2);
            }
            return;
        }
        self.trail.pop_back();
        self.trail.push_front(next);
        self.crossing = Some(Timer::new(tick, self.cell_seconds));

        // For playing by ear: a warning of what lies ahead, or else a ping from the nearest litter.
        let ways = self.litter.iter().map(|piece| way(next, piece.0));
        if self.is_blocked(ahead(next, self.heading)) {
            tick.play("sounds/danger").guide();
        } else if let Some(way) = ways.min_by_key(|way| way.length_squared() as i32) {
            tick.play("sounds/sonar").guide_to(way / 5.0);
        }
    }

    /// The last float moves out of the way in time.
    fn is_blocked(&self, cell: IVec2) -> bool {
        self.rocks.contains(&cell)
            || self.trail.iter().take(self.catch.len()).any(|&own| own == cell)
    }

    fn finish_level(&mut self, tick: &mut Tick) {
        let bonus = self.clock.left(tick) as i64 * POINTS_A_SECOND;
        self.score += bonus;
        let (words, middle) =
            (phrase("Time bonus {points}").with("points", bonus), SEA.area.center());
        tick.popup(words, middle, draw::THEME.accent);
        tick.burst(draw::RIPPLE.scaled(5.0), SEA.center(self.trail[0]));
        tick.burst(Particles { count: 70, speed: 1500.0, seconds: 1.6, ..draw::SPARKLES }, middle);

        self.fact = Some((self.facts.draw(tick.random), Timer::new(tick, 1.3)));
        if self.level == LEVELS { tick.win() } else { _ = tick.play("sounds/clear") }
    }
}

fn ahead(cell: IVec2, heading: IVec2) -> IVec2 {
    SEA.step(cell, heading).expect("the sea wraps around")
}

/// The shortest way between two cells, in cells.
fn way(from: IVec2, to: IVec2) -> Vec2 {
    SEA.area.way_around(SEA.center(from), SEA.center(to)) / SEA.cell_size()
}
