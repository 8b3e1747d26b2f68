//! The bot: it foresees where the gargoyles will be, and weighs lines of one turn that they will miss.

use crate::pen::{HOP_SECONDS, step_seconds};
use crate::{Intersect, on_screen};
use firecrest::prelude::*;

const THINKING_SECONDS: f32 = 0.7;
const TICKS_PER_IDEA: u32 = 2;
/// It foresees so many moments, so far apart.
const MOMENTS: usize = 24;
const MOMENT_SECONDS: f32 = 0.1;
/// The cells that it leaves between a gargoyle and its line, beyond half a moment's move.
const MARGIN: f32 = 0.3;
/// A wall between gargoyles is worth this share of its smaller side.
const WALL_WORTH: f32 = 0.3;
/// In half cells. It would rather think again than light a crumb.
const LEAST_WORTH: f32 = 16.0;
const WAYS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

#[derive(Default, Serialize, Deserialize)]
struct Plan {
    /// The best line so far, and its worth.
    best: Option<([IVec2; 3], f32)>,
    thinking: Timer,
    whole: Timer,
    /// For each gargoyle, its place at each moment of the drawing.
    future: Vec<[Vec2; MOMENTS]>,
    has_turned: bool,
}

pub fn play(game: &Intersect, hands: &mut Hands) {
    let (now, mut plan) = (hands.ticks(), std::mem::take(hands.memory::<Plan>()));
    if game.admiring.is_some() || game.pen.dizzy.running(hands) {
        plan.whole = Timer::default();
    } else if plan.whole.done(hands) {
        plan.begin(game, now);
    } else if plan.thinking.running(hands) {
        if now.is_multiple_of(TICKS_PER_IDEA) {
            _ = plan.consider(game, &mut hands.random, now);
        }
    } else if let Some((line, _)) = plan.best {
        plan.carry_out(game, hands, line);
    }
    *hands.memory() = plan;
}

impl Plan {
    fn begin(&mut self, game: &Intersect, now: u32) {
        (self.best, self.has_turned) = (None, false);
        self.thinking = Timer::new(&now, THINKING_SECONDS);
        self.whole = self.thinking;
        let walls = game.territory.open();
        self.future.clear();
        self.future.extend(game.gargoyles.iter().map(|gargoyle| {
            let mut ball = gargoyle.ball.after(THINKING_SECONDS + HOP_SECONDS, walls);
            [(); MOMENTS].map(|()| {
                let later = ball.after(MOMENT_SECONDS, walls);
                std::mem::replace(&mut ball, later).at.get()
            })
        }));
    }

    fn consider(&mut self, game: &Intersect, random: &mut Random, now: u32) -> Option<()> {
        let region = random.pick_weighted(game.territory.open(), |it| it.doubled_area() as u32)?;
        let line = imagine(region, random)?;
        let worth = worth(game, region, &line)?;
        let seconds = seconds(line[0], line[1]) + seconds(line[1], line[2]);
        let is_better = worth > self.best.map_or(LEAST_WORTH, |best| best.1);
        if is_better && seconds < (MOMENTS - 1) as f32 * MOMENT_SECONDS {
            let moments = 2 + (seconds / MOMENT_SECONDS) as usize;
            let is_threat = |(gargoyle, places): (&crate::Gargoyle, &[Vec2; MOMENTS])| {
                let speed = gargoyle.ball.velocity.length();
                let reach = gargoyle.ball.radius + MARGIN + speed * MOMENT_SECONDS / 2.0;
                let touches = |moment: usize| {
                    let drawn = drawn_after(line, (moment + 1) as f32 * MOMENT_SECONDS);
                    Ball::new(places[moment], Vec2::ZERO, reach).touches(&now, &drawn)
                };
                region.contains(places[0]) && (0..moments.min(MOMENTS)).any(touches)
            };
            if !game.gargoyles.iter().zip(&self.future).any(is_threat) {
                self.best = Some((line, worth));
                self.whole =
                    Timer::new(&now, self.thinking.left(&now) + HOP_SECONDS + seconds + 0.2);
            }
        }
        Some(())
    }

    /// It taps where the line begins, and steers from there.
    fn carry_out(&mut self, game: &Intersect, hands: &mut Hands, [start, turn, end]: [IVec2; 3]) {
        let tip = game.pen.fence.tip();
        if self.thinking.just_done(hands) {
            hands.point_at(on_screen(start.as_vec2()));
            hands.press(Action::TAP);
        } else {
            self.has_turned |= tip == turn;
            let goal = if self.has_turned { end } else { turn };
            hands.tilt(Stick::MOVE, (goal - tip).signum().as_vec2().normalize_or_zero());
        }
    }
}

/// A line from wall to wall through a random point, where it may turn.
fn imagine(region: &Region, random: &mut Random) -> Option<[IVec2; 3]> {
    let bounds = Rect::around(region.corners().iter().map(|corner| corner.as_vec2()))?;
    let turn = random.point_in(bounds).round();
    let mut any_way = || {
        let way = WAYS[random.below(4) as usize];
        if random.chance(0.3) { way + way.perp() } else { way }
    };
    let (back, other) = (any_way(), any_way());
    let on = if back.dot(other) > 0 { -back } else { other };
    let wall = |way: IVec2| {
        let at = region.wall_ahead(turn, way.as_vec2())?;
        // Two diagonals can cross between the grid's points.
        at.abs_diff_eq(at.round(), 0.1).then(|| at.round().as_ivec2())
    };
    let is_inside = region.locate(turn.as_ivec2()) == Lies::Inside;
    is_inside.then(|| Some([wall(back)?, turn.as_ivec2(), wall(on)?]))?
}

fn worth(game: &Intersect, region: &Region, line: &[IVec2]) -> Option<f32> {
    let worth = |half: Half| {
        let is_empty = !game.gargoyles.iter().any(|it| half.contains(it.ball.at.get()));
        (is_empty, half.doubled_area() as f32)
    };
    Some(match region.preview(line).ok()?.map(worth) {
        [(true, area), _] | [_, (true, area)] => area,
        [(_, left), (_, right)] => WALL_WORTH * left.min(right),
    })
}

fn seconds(from: IVec2, to: IVec2) -> f32 {
    (to - from).abs().max_element() as f32 * step_seconds(to - from)
}

/// As much of a line as the pen has drawn after some time.
fn drawn_after([start, turn, end]: [IVec2; 3], time: f32) -> [IVec2; 3] {
    let reach = |from: IVec2, to: IVec2, time: f32| {
        let steps = 1 + (time / step_seconds(to - from)) as i32;
        from + (to - from).signum() * steps.min((to - from).abs().max_element())
    };
    let (first, later) = (reach(start, turn, time), time - seconds(start, turn));
    [start, first, if later < 0.0 { first } else { reach(turn, end, later) }]
}
