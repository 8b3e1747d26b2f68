//! A player who knows only what is shown and captioned.

use super::RIG;
use super::explorer::{Impression, Sense, Way, explore};
use crate::controls::*;
use crate::dungeon::CELL;
use firecrest::canvas::{DisplayList, Look};
use firecrest::prelude::*;
use firecrest::{Senses, testing::Run};

/// The only parts of a run that reach this player.
struct Eyes {
    run: Run,
    picture: DisplayList,
    /// What was announced on the screen since the last action.
    notes: String,
    /// Whether the caption of a heavy blow was shown.
    is_warned: bool,
    /// A plate is seen from the next cell, and not underfoot.
    plates: Vec<IVec3>,
    last: Impression,
}

impl Eyes {
    fn new(run: Run) -> Self {
        let (picture, notes, plates, last) = Default::default();
        Self { run, picture, notes, is_warned: false, plates, last }
    }

    /// Taps an action if there is one, and looks again after some seconds.
    fn watch(&mut self, mut action: Option<Action>, seconds: f32) {
        for _ in 0..ticks_in(seconds) {
            self.run
                .step_with(|hands| action.take().into_iter().for_each(|it| hands.hold(it, true)));
            self.notes.extend(self.run.announcements_for(Senses::Sight));
            self.is_warned |= self.run.played("sounds/wind-up");
        }
        self.run.draw(&mut self.picture, &Default::default(), self.run.ticks(), 0.0);
    }

    fn camera(&self) -> Camera3 {
        self.picture.eye.expect("there is a 3D picture")
    }

    /// Where it stands and faces, as the arrow on the map also shows.
    fn pose(&self) -> (IVec3, Facing) {
        let Camera3 { position, forward, .. } = self.camera();
        let cell = (position / CELL).round().with_y(-(position.y / CELL).floor()).as_ivec3();
        (cell, Facing::between(IVec3::ZERO, (forward * 100.0).as_ivec3()))
    }

    /// Whether one of some models stands on the floor, about so many metres straight ahead.
    fn sees(&self, names: &[String], metres: f32) -> bool {
        let (cell, facing) = self.pose();
        let place = Glider::center(cell) * CELL + facing.forward() * metres;
        let near =
            self.picture.figures.iter().filter(|it| it.placement.translation.distance(place) < 0.3);
        near.into_iter().any(|figure| {
            matches!(figure.look, Look::Named(model, _) if names.iter().any(|it| Model::find(it) == model))
        })
    }

    fn labels(&self) -> impl Iterator<Item = (&str, Color)> {
        self.picture.labels.iter().map(|it| (&self.picture.text[it.text.clone()], it.color))
    }

    /// The name on a button, unless it is dimmer than the one for attacking or using.
    fn button(&self, area: Rect) -> &str {
        let on = |area: Rect| self.picture.labels.iter().find(|label| area.contains(label.at));
        let (label, lit) =
            (on(area).expect("it has a name"), on(ACT_BUTTON).expect("it has a name"));
        if label.color == lit.color { &self.picture.text[label.text.clone()] } else { "" }
    }

    /// Turns all the way round, which is free.
    fn look_around(&mut self) {
        let looks = ["crypt", "cistern", "temple"];
        let walls =
            looks.map(|look| [1, 2, 3].map(|it| format!("models/{look}/wall-{it}"))).concat();
        for _ in 0..4 {
            let (cell, facing) = self.pose();
            self.last.ways[facing as usize] = if self.sees(&walls, CELL / 2.0) {
                Way::Wall
            } else if self.sees(&["models/fittings/portcullis".into()], CELL) {
                Way::Shut
            } else {
                Way::Open
            };
            if self.sees(&["models/fittings/plate".into()], CELL) {
                self.plates.push(cell + facing.step());
            }
            self.watch(Some(RIGHT), 0.25);
        }
    }
}

impl Sense for Eyes {
    fn after(&mut self, action: Option<Action>) -> Option<Impression> {
        (self.notes, self.is_warned) = (String::new(), false);
        let is_turn = action.is_some_and(|it| [LEFT.name, RIGHT.name].contains(&it.name));
        self.watch(action, 0.3);
        // It waits until no more words appear and the view is still.
        let mut before = None;
        while !is_turn && before.as_ref() != Some(&(self.picture.text.clone(), self.pose())) {
            before = Some((self.picture.text.clone(), self.pose()));
            self.watch(None, 0.75);
        }
        if ["has fallen", "found the way on", "is dust"].iter().any(|it| self.notes.contains(it)) {
            self.watch(None, 5.0);
        }
        let is_new_level = self.notes.contains("found the way on");
        if self.run.is_over() {
            return None;
        } else if is_new_level {
            self.plates.clear();
        }
        if !is_turn {
            self.look_around();
        }
        let share = |(text, _): (&str, Color)| {
            let (left, most) = text.split_once('/')?;
            Some(left.parse::<f32>().ok()? / most.parse::<f32>().ok()?)
        };
        let (at, facing) = self.pose();
        self.last = Impression {
            at,
            facing,
            ways: self.last.ways,
            has_lever: self.button(ACT_BUTTON) == "Pull",
            has_plate: self.plates.contains(&at),
            is_fighting: self.button(ACT_BUTTON) == "Attack",
            is_warned: self.is_warned,
            skill: self.button(SKILL_BUTTON).into(),
            health: self.labels().filter_map(share).fold(1.0, f32::min),
            has_potion: !self.button(POTION_BUTTON).is_empty(),
            is_new_level,
        };
        Some(self.last.clone())
    }
}

#[test]
fn the_first_level_can_be_finished_by_eye_on_hard() {
    assert_eq!(explore(&mut Eyes::new(RIG.start(0, &["hard"])), 1), 1);
}

#[test]
fn the_campaign_can_be_finished_by_eye() {
    let mut eyes = Eyes::new(RIG.start(1, &["normal"]));
    assert_eq!((explore(&mut eyes, 3), eyes.run.outcome(0)), (2, Outcome::Won));
}
