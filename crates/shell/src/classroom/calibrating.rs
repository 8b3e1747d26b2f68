//! Calibrating: someone stands on each of four marks in turn.

use crate::screens::Screen;
use crate::state::State;
use firecrest_core::{Canvas, Color, Rect, Vec2};
use firecrest_net::floor::{Calibration, MARKS};

/// Someone is on a mark once they have kept within this share of the view for so many seconds.
const STILL: (f32, f32) = (0.025, 2.0);

/// Nearer to an earlier mark than this, they have not left it yet.
const APART: f32 = 0.1;

#[derive(Default)]
pub(crate) struct Calibrating {
    /// Where the tracker saw the marks so far.
    pub seen: Vec<Vec2>,
    /// The mean place of whoever is standing, and for how long they have been.
    standing: (Vec2, f32),
    /// The bodies that have not moved since the start, such as whoever is at the computer.
    bystanders: Option<Vec<(u32, Vec2)>>,
    /// How many others there are.
    pub walkers: usize,
}

impl Calibrating {
    /// Gives whether a mark has been taken.
    fn follow(&mut self, bodies: Vec<(u32, Vec2)>, seconds: f32) -> bool {
        let bystanders = self.bystanders.get_or_insert_with(|| bodies.clone());
        bystanders.retain(|(id, start)| {
            bodies.iter().any(|it| it.0 == *id && it.1.distance(*start) < 2.0 * STILL.0)
        });
        let mut walkers = bodies.iter().filter(|body| bystanders.iter().all(|it| it.0 != body.0));
        self.walkers = walkers.clone().count();
        let alone = walkers.next().filter(|_| self.walkers == 1).map(|body| body.1);
        let is_new = |at: &Vec2| self.seen.iter().all(|seen| seen.distance(*at) > APART);
        match alone.filter(is_new) {
            Some(at) if at.distance(self.standing.0) < STILL.0 => {
                self.standing.1 += seconds;
                self.standing.0 = self.standing.0.lerp(at, seconds / self.standing.1.max(1e-3));
            }
            Some(at) => self.standing = (at, 0.0),
            None => self.standing.1 = 0.0,
        }
        let is_taken = self.standing.1 >= STILL.1;
        self.seen.extend(is_taken.then_some(self.standing.0));
        is_taken
    }
}

impl State {
    pub(super) fn calibrate(&mut self, seconds: f32) {
        let Some(floor) = &mut self.floor else { return };
        if !floor.calibrating.follow(floor.tracker.bodies().collect(), seconds) {
            return;
        }
        self.stage.play(self.stage.game.about.theme.choose_sound);
        let Ok(seen) = floor.calibrating.seen.as_slice().try_into() else { return };
        self.pop();
        match Calibration::new(seen) {
            Some(calibration) => self.change_floor(|stored| stored.calibration = Some(calibration)),
            None => self.notices.push_back(
                self.wording
                    .text("Those four places do not go round the picture. Try again.")
                    .into(),
            ),
        }
    }

    /// The mark to stand on, or else where the bodies are taken to be. `picture` is the game's.
    pub(crate) fn draw_floor(&self, canvas: &mut Canvas, picture: Rect) {
        let Some(floor) = &self.floor else { return };
        let (place, accent) =
            (|share: Vec2| picture.min + share * picture.size(), self.about().theme.accent);
        let spot = |canvas: &mut Canvas, at: Vec2, radius: f32| {
            canvas.circle(place(at), radius + 4.0, Color::BLACK);
            canvas.circle(place(at), radius, Color::WHITE);
        };
        match self.screen() {
            Screen::Classroom => floor.bodies().for_each(|(_, at)| spot(canvas, at, 11.0)),
            Screen::Calibrating => {
                let Calibrating { seen, standing, .. } = &floor.calibrating;
                MARKS.iter().take(seen.len()).for_each(|&taken| spot(canvas, taken, 8.0));
                let mark = MARKS[seen.len().min(3)];
                spot(canvas, mark, 44.0);
                canvas.circle(place(mark), 8.0 + 36.0 * (standing.1 / STILL.1).min(1.0), accent);
            }
            _ => {}
        }
    }
}
