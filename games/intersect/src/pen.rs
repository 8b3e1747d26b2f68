//! The firefly: how keys, sticks and drags become steps on the grid.

use crate::{CELL, CELLS, FIELD, on_screen};
use firecrest::prelude::*;
use std::collections::VecDeque;

pub const REEL_IN: Action =
    Action::new("Reel in").keys(&[Key::Space]).pad(&[Pad::South]).mouse(Mouse::Right).no_touch();

pub const HOP_SECONDS: f32 = 0.15;
const DIZZY_SECONDS: f32 = 0.7;
/// A drag may stray so many cells from a straight line before the line turns.
const SLACK: f32 = 1.3;
/// A drag's direction is measured over its last so many cells.
const LEASH: f32 = 0.6;
const LONGEST_ROUTE: usize = 128;

#[derive(Clone, Serialize, Deserialize)]
pub struct Pen {
    pub fence: Fence,
    /// Where it is drawn, on its way to the fence's tip.
    pub shown: Tween<Vec2>,
    pub facing: IVec2,
    pub dizzy: Timer,
    /// The points that a drag has passed and the pen has yet to reach.
    pub route: VecDeque<IVec2>,
    /// While there is a drag, a place that trails just behind the pointer.
    drag: Option<Vec2>,
    /// Whether the line runs on when the drag ends.
    runs_on: bool,
    /// A press that came while it rested.
    wish: IVec2,
    rest: Timer,
    /// After a line, only a fresh press or a walk lets it begin the next.
    is_wary: bool,
    is_stuck: bool,
}

/// How long a step of a line takes. Walking and undoing are twice as fast.
pub fn step_seconds(way: IVec2) -> f32 {
    DT * if way.x != 0 && way.y != 0 { 6.0 } else { 4.0 }
}

/// Of eight ways the nearest, with a liking for the four straight ones.
fn nearest_way(way: Vec2) -> IVec2 {
    let each =
        |own: f32, other: f32| i32::from(own.abs() > 0.55 * other.abs()) * own.signum() as i32;
    ivec2(each(way.x, way.y), each(way.y, way.x))
}

impl Pen {
    pub fn new() -> Self {
        let home = ivec2(CELLS.x / 2, CELLS.y);
        Self {
            fence: Fence::new(home),
            shown: Tween::new(home.as_vec2()),
            facing: IVec2::NEG_Y,
            dizzy: Timer::default(),
            route: VecDeque::with_capacity(LONGEST_ROUTE),
            drag: None,
            runs_on: false,
            wish: IVec2::ZERO,
            rest: Timer::default(),
            is_wary: true,
            is_stuck: false,
        }
    }

    /// Follows the input, and gives the step that it made in this tick.
    pub fn update(&mut self, tick: &mut Tick, territory: &Territory) -> Option<Stride> {
        let tilt = tick.direction();
        let steered = if tilt.length() > 0.35 { nearest_way(tilt) } else { IVec2::ZERO };
        if tick.pressed_way().is_some() || tick.pressed(REEL_IN) {
            self.let_go();
            (self.wish, self.is_wary) = (steered, false);
        }
        self.follow_pointer(tick, territory);
        if self.rest.running(tick) {
            return None;
        }
        let wish = std::mem::take(&mut self.wish);
        let way = match self.route.front() {
            _ if tick.held(REEL_IN) && self.fence.is_begun() => -self.heading(),
            Some(&next) => next - self.fence.tip(),
            None if steered != IVec2::ZERO => steered,
            None if self.runs_on && self.drag.is_none() => self.heading(),
            None => wish,
        };
        if way == IVec2::ZERO {
            self.is_stuck = false;
            return None;
        }
        let stride = self.step(tick, territory, way);
        if self.route.pop_front() != Some(self.fence.tip()) {
            self.route.clear();
        }
        stride
    }

    /// After its line has become a wall.
    pub fn finish(&mut self, tick: &Tick) {
        self.fence.restart(self.fence.tip());
        self.route.clear();
        (self.is_wary, self.is_stuck, self.runs_on) = (true, true, false);
        self.rest = Timer::new(tick, 0.15);
    }

    /// After its line was broken, it tumbles back to where that began.
    pub fn fall_back(&mut self, tick: &Tick) {
        self.let_go();
        self.fly_to(tick, self.fence.line()[0], DIZZY_SECONDS);
        (self.is_wary, self.dizzy) = (true, self.rest);
    }

    fn let_go(&mut self) {
        self.route.clear();
        (self.drag, self.runs_on) = (None, false);
    }

    fn fly_to(&mut self, tick: &Tick, point: IVec2, seconds: f32) {
        self.fence.restart(point);
        self.shown.go(tick, point.as_vec2(), seconds, Ease::Out);
        self.rest = Timer::new(tick, seconds);
    }

    /// The way that the line last went, or zero.
    fn heading(&self) -> IVec2 {
        self.fence.last_corner().map_or(IVec2::ZERO, |last| (self.fence.tip() - last).signum())
    }

    fn step(&mut self, tick: &mut Tick, territory: &Territory, way: IVec2) -> Option<Stride> {
        let (tip, was_begun) = (self.fence.tip(), self.fence.is_begun());
        // A diagonal that is blocked slides along one of its two parts.
        let ways = [way, way * IVec2::X, way * IVec2::Y].into_iter();
        let mut allowed =
            ways.filter_map(|way| Some((way, self.fence.check(territory, tip + way).ok()?)));
        let Some((way, stride)) = allowed.next() else {
            if !std::mem::replace(&mut self.is_stuck, true) {
                tick.play("sounds/bump").at(on_screen(tip.as_vec2()));
            }
            return None;
        };
        if self.is_wary && !was_begun && stride != Stride::Walks {
            return None;
        }
        self.fence.step(territory, tip + way).ok()?;
        let is_quick = matches!(stride, Stride::Walks | Stride::Undoes);
        let seconds = step_seconds(way) * if is_quick { 0.5 } else { 1.0 };
        self.shown.go(tick, (tip + way).as_vec2(), seconds, Ease::Linear);
        (self.rest, self.is_wary, self.is_stuck) = (Timer::new(tick, seconds), false, false);
        self.facing = if stride == Stride::Undoes { -way } else { way };
        match stride {
            Stride::Walks => {}
            Stride::Undoes => _ = tick.play("sounds/undo"),
            _ => {
                tick.play("sounds/step").at(on_screen(tip.as_vec2()));
                tick.burst(crate::draw::EMBERS, on_screen(tip.as_vec2()));
            }
        }
        Some(stride)
    }

    fn follow_pointer(&mut self, tick: &mut Tick, territory: &Territory) {
        let pointer = (FIELD.clamp(tick.pointer()) - FIELD.min) / CELL;
        if tick.pressed(Action::TAP) {
            self.let_go();
            (self.drag, self.is_wary) = (Some(pointer), false);
            if !self.fence.is_begun() {
                let point = pointer.round().as_ivec2();
                let dark = territory.open().iter().find(|it| it.locate(point) == Lies::Inside);
                let landing = dark.map_or(point, |region| region.nearest_wall(pointer));
                self.fly_to(tick, landing, HOP_SECONDS.max(self.dizzy.left(tick)));
                tick.play("sounds/hop").at(on_screen(landing.as_vec2()));
            }
        }
        if let Some(tail) = self.drag {
            let motion = (pointer - tail).clamp_length_max(LEASH);
            self.drag = tick.held(Action::TAP).then_some(pointer - motion);
            for _ in 0..CELLS.x {
                if self.route.len() == LONGEST_ROUTE
                    || !self.trace(tick, territory, pointer, motion)
                {
                    break;
                }
            }
        }
    }

    /// Brings the route's end one point nearer to the pointer, unless it is near enough.
    fn trace(
        &mut self,
        tick: &mut Tick,
        territory: &Territory,
        pointer: Vec2,
        motion: Vec2,
    ) -> bool {
        let mut points = self.route.iter().rev().copied().chain([self.fence.tip()]);
        let end = points.next().unwrap_or_default();
        let heading = points.next().map_or_else(|| self.heading(), |before| end - before);
        let (offset, along) = (pointer - end.as_vec2(), heading.as_vec2());
        let ahead = offset.dot(along.normalize_or_zero());
        let aside = offset.reject_from_normalized(along.normalize_or_zero()).length();

        let is_turning = aside >= SLACK.max(ahead);
        // Before a turn it backs up sooner, so that going back round a corner leaves no stub.
        if ahead < along.length() * if is_turning { -0.5 } else { -0.9 } {
            self.runs_on = false;
            return self.route.pop_back().is_some()
                || self.rest.done(tick) && self.step(tick, territory, -heading).is_some();
        }
        let way = if is_turning {
            let turned = nearest_way(motion);
            let is_nearer = (offset - turned.as_vec2()).length() < offset.length();
            if is_nearer && turned != heading { turned } else { nearest_way(offset) }
        } else if ahead > 0.55 * along.length() {
            heading
        } else {
            return false;
        };
        self.route.push_back(end + way);
        self.runs_on = true;
        true
    }
}
