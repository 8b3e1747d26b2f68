//! Visits in which a script has the controls.

mod events;
mod headset;
mod screen;
mod story;

use crate::OneRoom;
use crate::bot::{Effort, Step, perform};
use crate::layout;
use crate::script::Event;
use firecrest::prelude::*;
use firecrest::testing::{Driver, Rig, Run};
use std::sync::LazyLock;

static RIG: LazyLock<Rig<OneRoom>> = LazyLock::new(|| Rig::new().unwrap());

fn game(run: &Run) -> &OneRoom {
    run.game()
}

/// A run in which the welcome is over, and everything has come to rest.
fn start() -> Run {
    let mut run = RIG.start(0, &[]);
    run.wait(1.0);
    while game(&run).guide.is_speaking() {
        run.step_by(Driver::Idle);
    }
    run
}

/// Does some of the bot's steps, without waiting for the guide. Gives all that happened.
fn act(run: &mut Run, steps: &[Step]) -> Vec<Event> {
    let mut events = Vec::new();
    for &step in steps {
        let (mut effort, mut is_over) = (Effort::default(), false);
        while !is_over {
            run.game_mut::<OneRoom>().guide.narrator.hush();
            let seen = game(run).clone();
            run.step_with(|hands| is_over = perform(&seen, hands, step, &mut effort));
            events.extend(&game(run).room.events);
        }
    }
    events
}

/// Holds some controls for a while, with the guide kept quiet. Gives all that happened.
fn hold(run: &mut Run, seconds: f32, controls: impl Fn(&mut Hands)) -> Vec<Event> {
    let tick = |_| {
        run.game_mut::<OneRoom>().guide.narrator.hush();
        run.step_with(&controls);
        game(run).room.events.clone()
    };
    (0..ticks_in(seconds)).flat_map(tick).collect()
}

fn assert_all_inside(run: &Run) {
    for exhibit in &game(run).room.exhibits {
        let place = game(run).room.physics[exhibit.id].position();
        assert_eq!(layout::inside(place, 0.0), place, "{:?} at tick {}", exhibit.item, run.ticks());
    }
}
