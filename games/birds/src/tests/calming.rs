use super::*;
use crate::bird::MIDDLE;

const TUNING: &str = include_str!("../../content/data/calming.ron");
const SLOW: f32 = 50.0;
const FAST: f32 = 400.0;

fn with_rings(rings: u32) -> Result<Rig<Birds>, Fault> {
    Rig::with_files(&[(
        "data/calming.ron",
        &TUNING.replace("rings: 3", &format!("rings: {rings}")),
    )])
}

/// Tracked children, and what they have heard.
struct Class {
    run: Run,
    places: Vec<Vec2>,
    lines: Vec<String>,
    flutters: u32,
    trusts: u32,
    calms: u32,
}

impl Class {
    fn around_the_bird(rig: &Rig<Birds>, children: u8, distance: f32) -> Self {
        let place = |child| MIDDLE + Vec2::from_angle(f32::from(child) * 2.4) * distance;
        Self {
            run: start_at(rig, CALMING),
            places: (0..children).map(place).collect(),
            lines: Vec::new(),
            flutters: 0,
            trusts: 0,
            calms: 0,
        }
    }

    /// Each child walks at its own speed towards the bird, or away if that is negative.
    fn walk_until(&mut self, speed: impl Fn(usize, &Run) -> f32, is_so: impl Fn(&Self) -> bool) {
        while !is_so(self) {
            assert!(
                self.run.ticks() < ticks_in(180.0),
                "it never happened, after {:?}",
                self.lines
            );
            let perch = game(&self.run).story.state.calming().unwrap().perch;
            for (child, at) in self.places.iter_mut().enumerate() {
                let distance = (at.distance(perch) - speed(child, &self.run) * DT)
                    .clamp(20.0, 240.0f32.max(at.distance(perch)));
                *at = perch + (*at - perch).normalize_or(Vec2::X) * distance;
            }
            self.run.step_with(|hands| {
                (0..).zip(&self.places).for_each(|(id, &at)| hands.track(id, at))
            });
            self.flutters += u32::from(self.run.played("sounds/flutter"));
            self.trusts += u32::from(self.run.played("sounds/trust"));
            self.calms += u32::from(self.run.played("sounds/calm"));
            note_line(&self.run, &mut self.lines);
        }
    }

    fn has_heard(&self, words: &str) -> bool {
        self.lines.iter().any(|line| line.contains(words))
    }
}

/// In at a speed while that is measured, and otherwise out.
fn obeying(speed: f32) -> impl Fn(usize, &Run) -> f32 {
    move |_, run| if game(run).rings().is_some() { speed } else { -100.0 }
}

fn check_approaches(rig: &Rig<Birds>, rings: u32) {
    for children in [1, 30] {
        let mut class = Class::around_the_bird(rig, children, 230.0);
        class.walk_until(obeying(SLOW), |class| class.calms > 0);
        assert_eq!(
            (class.trusts, class.flutters),
            (rings, 0),
            "{rings} rings, {children} children"
        );

        let mut class = Class::around_the_bird(rig, children, 230.0);
        class.walk_until(obeying(FAST), |class| class.flutters > 0);
        assert_eq!((class.trusts, class.calms), (0, 0), "{rings} rings, {children} children");
        class.walk_until(obeying(SLOW), |class| game(&class.run).rings().is_some());
        assert!(
            class.has_heard("too fast")
                && game(&class.run).rings().unwrap().center().distance(MIDDLE) > 100.0
        );
        class.walk_until(obeying(SLOW), |class| class.calms > 0);
        assert_eq!(
            (class.trusts, class.flutters),
            (rings, 1),
            "{rings} rings, {children} children"
        );
    }
}

#[test]
fn creeping_calms_her_and_running_scares_her() {
    check_approaches(&RIG, 3);
    [1, 5].into_iter().for_each(|rings| check_approaches(&with_rings(rings).unwrap(), rings));
}

#[test]
#[ignore = "slow"]
fn slow_the_other_numbers_of_rings_work_too() {
    [2, 4, 6, 7, 8]
        .into_iter()
        .for_each(|rings| check_approaches(&with_rings(rings).unwrap(), rings));
}

#[test]
fn a_class_with_children_who_never_stop_running_still_finishes() {
    let mut class = Class::around_the_bird(&RIG, 30, 230.0);
    let speed = |child: usize, run: &Run| match child % 5 {
        0 => FAST * math::wave(run.ticks().seconds() + child as f32 * 0.13, 1.5).signum(),
        _ => obeying(SLOW * 0.6)(child, run),
    };
    class.walk_until(speed, |class| class.calms > 0);
    assert!((1..=3).contains(&class.flutters), "{}", class.flutters);
}

#[test]
fn children_inside_the_rings_are_led_out() {
    let mut class = Class::around_the_bird(&RIG, 3, 30.0);
    class.walk_until(|_, _| 0.0, |class| class.has_heard("step back outside"));
    assert!(game(&class.run).rings().is_none());
    class.walk_until(|_, _| 0.0, |class| class.has_heard("Go back outside"));
    assert_eq!((class.trusts, class.flutters), (0, 0));
    class.walk_until(|_, _| -FAST, |class| class.places[0].distance(MIDDLE) > 239.0);
    class.walk_until(|_, _| SLOW, |class| class.calms > 0);
    assert_eq!(class.flutters, 0);
}

#[test]
fn a_child_who_stays_beside_the_bird_does_not_stop_the_others() {
    let mut class = Class::around_the_bird(&RIG, 4, 30.0);
    class.walk_until(
        |child, run| if child == 0 { 0.0 } else { obeying(SLOW)(child, run) },
        |class| class.calms > 0,
    );
    assert_eq!((class.trusts, class.flutters), (3, 0));
}

#[test]
fn no_rings_is_a_fault() {
    let fault = with_rings(0).err().unwrap().to_string();
    assert!(fault.contains("data/calming.ron") && fault.contains("too few"), "{fault}");
}
