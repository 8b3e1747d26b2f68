//! Intersect: a firefly fences off bouncing gargoyles, and lights stained-glass windows.

mod bot;
mod draw;
mod gargoyle;
mod glass;
mod pen;
#[cfg(test)]
mod tests;

use firecrest::prelude::*;
use gargoyle::Gargoyle;
use glass::{Pane, WINDOWS, Window};
use pen::Pen;

/// The rules measure in cells of the grid, and this many make the field.
const CELLS: IVec2 = ivec2(54, 27);
const CELL: f32 = 16.0;
const FIELD: Rect = Rect::new(48.0, 76.0, CELLS.x as f32 * CELL, CELLS.y as f32 * CELL);

const CANDLE_SECONDS: f32 = 90.0;
const BANNER_SECONDS: f32 = 1.3;
const ADMIRING_SECONDS: f32 = 3.6;
/// A gargoyle that passes within so many cells of the line is a close shave.
const SHAVE: f32 = 1.2;
/// A capture scores two points for each cell, and so many percent more for each kind of daring.
const BONUS_PER_CELL_OF_LINE: i64 = 2;
const BONUS_PER_PERCENT_CAPTURED: i64 = 3;
const BONUS_FOR_A_SHAVE: i64 = 50;
const POINTS_PER_SECOND_LEFT: i64 = 25;
const POINTS_PER_PERCENT_OVER: i64 = 100;
const POINTS_PER_LIFE_LEFT: i64 = 1500;

const BOUNCE: Instrument = Instrument::named("instruments/bounce");
const LINE: Instrument = Instrument::named("instruments/line");
const CHORDS: Progression = Progression::named("Am7 Fmaj7 C Gsus4 Em7 Fmaj7 Dm7 G");

const HOW_TO_PLAY: &str =
    "Steer or drag a line from wall to wall. A side with no gargoyle lights up.
Let go of a drag and the line runs on. Go back along it to undo it.
A gargoyle that touches an unfinished line costs a life, as does a spent candle.
Light enough of each window. Big panes, long lines and close shaves score more.";

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Intersect {
    territory: Territory,
    pen: Pen,
    gargoyles: Vec<Gargoyle>,
    /// The triangles of all that is captured.
    panes: Vec<Pane>,
    chords: Progression,
    /// Counts from 0.
    level: u32,
    is_endless: bool,
    /// A factor on the gargoyles' speed.
    pace: f32,
    lives: u32,
    most_lives: u32,
    score: i64,
    /// The greatest percentage that one line has captured.
    best_capture: u32,
    had_close_shave: bool,
    candle: Timer,
    banner: Timer,
    /// The bonus for a window that is done, and the time to look at it.
    admiring: Option<(i64, Timer)>,
    transition: Transition,
    shown_percent: Tween<f32>,
    /// The latest line that a gargoyle broke, while it fades.
    broken: (Vec<IVec2>, Timer),
}

impl Game for Intersect {
    fn about() -> About {
        About::new("intersect", "Intersect")
            .summary("Fence off the gargoyles, and light the stained glass")
            .how_to_play(HOW_TO_PLAY)
            .credits("Rules, art and sound by the Firecrest project.")
            .actions(&Cursor::ACTIONS)
            .more_actions(&[Action::TAP, pen::REEL_IN])
            .modes(&["Six windows", "Endless"])
            .difficulties(&["Easy", "Medium", "Hard"])
            .content(content!())
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        let (lives, pace) = start.by_difficulty([(5, 0.8), (4, 1.0), (3, 1.2)]);
        Self {
            territory: dark_field(),
            pen: Pen::new(),
            gargoyles: gargoyle::flock(start.random, 0, pace),
            panes: Vec::new(),
            chords: CHORDS,
            level: 0,
            is_endless: start.mode == "Endless",
            pace,
            lives,
            most_lives: lives,
            score: 0,
            best_capture: 0,
            had_close_shave: false,
            candle: Timer::new(start, CANDLE_SECONDS),
            banner: Timer::new(start, BANNER_SECONDS),
            admiring: None,
            transition: Transition::default(),
            shown_percent: Tween::new(0.0),
            broken: (Vec::with_capacity(64), Timer::default()),
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        if let Some((_, timer)) = self.admiring {
            return self.admire(tick, timer);
        }
        for gargoyle in &mut self.gargoyles {
            gargoyle.roll(tick, &self.territory, self.chords.chord());
        }
        let stride = self.pen.update(tick, &self.territory);
        if stride == Some(Stride::Begins) {
            self.had_close_shave = false;
            self.play_root(tick);
        }
        if self.pen.fence.is_begun() {
            self.watch_line(tick);
        }
        if stride == Some(Stride::Finishes) && self.pen.fence.is_begun() {
            self.finish_line(tick);
        }
        if self.admiring.is_none() {
            self.burn_candle(tick);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw::everything(self, canvas);
    }

    fn music(&self, loops: &mut Loops) {
        loops.room(14.0);
    }

    fn results(&self, ui: &mut Ui) {
        let lit = self.level + u32::from(self.admiring.is_some());
        let words = phrase("Windows lit: {count}. Biggest pane: {percent}%");
        ui.label(words.with("count", lit).with("percent", self.best_capture)).align(Align::Center);
    }

    fn score(&self) -> i64 {
        self.score
    }

    fn bot(&self, hands: &mut Hands) {
        bot::play(self, hands);
    }
}

impl Intersect {
    fn window(&self) -> &'static Window {
        &WINDOWS[self.level as usize % WINDOWS.len()]
    }

    /// The percentage to capture.
    fn goal(&self) -> u32 {
        WINDOWS[(self.level as usize).min(WINDOWS.len() - 1)].goal
    }

    fn play_root(&self, tick: &mut Tick) {
        let at = on_screen(self.pen.fence.tip().as_vec2());
        tick.play_note(LINE, self.chords.chord().root().octave_down()).at(at);
    }

    fn watch_line(&mut self, tick: &mut Tick) {
        let line = self.pen.fence.line();
        for gargoyle in &mut self.gargoyles {
            let (ball, at) = (gargoyle.ball, on_screen(gargoyle.ball.at.get()));
            if !(Ball { radius: ball.radius + SHAVE, ..ball }).touches(tick, line) {
                continue;
            }
            if ball.touches(tick, line) {
                gargoyle.gloat = Timer::new(tick, 1.2);
                self.broken.0.clear();
                self.broken.0.extend(line);
                self.broken.1 = Timer::new(tick, 0.7);
                tick.play("sounds/snap").at(at);
                tick.burst(draw::SPLINTERS, at);
                tick.shake(10.0);
                self.pen.fall_back(tick);
                return self.lose_life(tick);
            }
            let is_on_this_side = || {
                let region = self.territory.region_at(ball.at.get());
                region.is_some_and(|region| region.locate(self.pen.fence.tip()) == Lies::Inside)
            };
            if !self.had_close_shave && is_on_this_side() {
                self.had_close_shave = true;
                tick.play("sounds/close").at(at);
            }
        }
    }

    fn finish_line(&mut self, tick: &mut Tick) {
        let (line, end) = (self.pen.fence.line(), self.pen.fence.tip().as_vec2());
        let has_gargoyle =
            |half: &Region| self.gargoyles.iter().any(|it| half.contains(it.ball.at.get()));
        let captured = self.territory.cut(line, has_gargoyle).unwrap_or_default();
        let length = line.windows(2).map(|ends| (ends[1] - ends[0]).abs().max_element()).sum();
        if captured.is_empty() {
            tick.play("sounds/wall").at(on_screen(end));
        }
        for region in &captured {
            self.reward(tick, region, length);
            self.panes.extend(Pane::fill(tick, region, end));
        }
        tick.burst(draw::SPARKS, on_screen(end));
        self.play_root(tick);
        self.chords.advance();
        self.pen.finish(tick);
        self.had_close_shave = false;

        let percent = self.territory.percent_captured();
        self.shown_percent.go(tick, percent as f32, 0.5, Ease::Out);
        tick.describe(phrase("{percent}% lit").with("percent", percent));
        if percent >= self.goal() {
            self.finish_window(tick, percent - self.goal());
        }
    }

    fn reward(&mut self, tick: &mut Tick, region: &Region, line_length: i32) {
        let percent = 100 * region.doubled_area() / self.territory.field().doubled_area();
        let bonus = BONUS_PER_CELL_OF_LINE * i64::from(line_length)
            + BONUS_PER_PERCENT_CAPTURED * percent
            + BONUS_FOR_A_SHAVE * i64::from(self.had_close_shave);
        let points = region.doubled_area() * (100 + bonus) / 100;
        self.score += points;
        self.best_capture = self.best_capture.max(percent as u32);

        let at = FIELD.grown(-40.0).clamp(on_screen(self.pen.fence.tip().as_vec2()));
        tick.popup(format_args!("+{points}"), at + Vec2::Y * 24.0, Color::WHITE);
        if self.had_close_shave || percent >= 20 {
            let praise = if self.had_close_shave { "Close shave!" } else { "Radiant!" };
            tick.popup(praise, at - Vec2::Y * 4.0, draw::GOLD);
        }
        tick.play("sounds/glass").at(at).volume((0.5 + percent as f32 / 20.0).min(1.5));
        tick.shake((percent as f32 / 6.0).min(5.0));
    }

    fn finish_window(&mut self, tick: &mut Tick, percent_over: u32) {
        let bonus = POINTS_PER_SECOND_LEFT * self.candle.left(tick) as i64
            + POINTS_PER_PERCENT_OVER * i64::from(percent_over);
        self.score += bonus;
        self.admiring = Some((bonus, Timer::new(tick, ADMIRING_SECONDS)));
        for region in self.territory.capture_all() {
            self.panes.extend(Pane::fill(tick, &region, self.pen.fence.tip().as_vec2()));
        }
        self.gargoyles.drain(..).for_each(|gargoyle| gargoyle.crumble(tick));
        tick.play("sounds/crumble");
        tick.flash(draw::GOLD.faded(0.3));
        tick.describe(phrase("Window lit! Bonus {points}").with("points", bonus));
    }

    fn admire(&mut self, tick: &mut Tick, timer: Timer) {
        if timer.just_done(tick) && self.level + 1 == WINDOWS.len() as u32 && !self.is_endless {
            self.score += POINTS_PER_LIFE_LEFT * i64::from(self.lives);
            tick.win();
        } else if timer.just_done(tick) {
            self.transition = Transition::new(tick, Wipe::Iris(FIELD.center()), 0.9);
        } else if self.transition.midway(tick) {
            self.level += 1;
            self.lives = (self.lives + 1).min(self.most_lives);
            (self.territory, self.pen, self.admiring) = (dark_field(), Pen::new(), None);
            self.gargoyles = gargoyle::flock(tick.random, self.level, self.pace);
            self.panes.clear();
            self.shown_percent = Tween::new(0.0);
            self.candle = Timer::new(tick, CANDLE_SECONDS);
            self.banner = Timer::new(tick, BANNER_SECONDS + 0.3);
            tick.describe(self.window().name);
        }
    }

    fn burn_candle(&mut self, tick: &mut Tick) {
        if self.candle.done(tick) {
            self.candle = Timer::new(tick, CANDLE_SECONDS);
            tick.play("sounds/snuff");
            tick.announce("The candle burnt out");
            self.lose_life(tick);
        } else if self.candle.left(tick) < 10.0 && tick.every(1.0) {
            tick.play("sounds/flicker");
        }
    }

    fn lose_life(&mut self, tick: &mut Tick) {
        self.lives = self.lives.saturating_sub(1);
        tick.flash(Color::RED.faded(0.3));
        tick.describe(phrase("Lives left: {count}").with("count", self.lives));
        if self.lives == 0 {
            tick.lose();
        }
    }
}

fn dark_field() -> Territory {
    Territory::new(Region::rectangle(IVec2::ZERO, CELLS).expect("the field has an area"))
}

fn on_screen(cells: Vec2) -> Vec2 {
    FIELD.min + cells * CELL
}
