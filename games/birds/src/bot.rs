//! A small class: the pointer leads, three tracked children follow, and a teacher marks their answers.

use crate::Birds;
use crate::bird::MIDDLE;
use crate::book::Book;
use crate::calming::Calming;
use crate::scene::Activity;
use crate::teacher::MARK_RIGHT;
use firecrest::prelude::*;

const WALKING_SPEED: f32 = 135.0;
const THINKING_SECONDS: f32 = 4.0;

/// Where each child walks, measured from where the class is going. The first is the pointer.
const GROUP: [Vec2; 4] =
    [vec2(-40.0, 55.0), vec2(65.0, 45.0), vec2(-75.0, -40.0), vec2(50.0, -60.0)];

#[derive(Default, Serialize, Deserialize)]
struct Class {
    places: Option<[Vec2; 4]>,
    thinking_ticks: u32,
}

pub fn play(game: &Birds, hands: &mut Hands) {
    let (book, seconds) = (hands.content.get::<Book>(), hands.seconds());
    let mut places =
        hands.memory::<Class>().places.unwrap_or(GROUP.map(|place| vec2(520.0, 420.0) + place));
    for (child, at) in places.iter_mut().enumerate() {
        let (goal, speed) = goal(game, book, child, *at, seconds);
        *at = at.move_towards(goal, speed * DT);
    }
    hands.point_at(places[0]);
    (1..).zip(&places[1..]).for_each(|(id, &at)| hands.track(id, at));

    let is_asked = game.story.state.comparing().is_some_and(|comparing| comparing.awaits_answer());
    let class = hands.memory::<Class>();
    *class = Class {
        places: Some(places),
        thinking_ticks: if is_asked { class.thinking_ticks + 1 } else { 0 },
    };
    if class.thinking_ticks > ticks_in(THINKING_SECONDS) {
        hands.press(MARK_RIGHT);
    }
}

/// Where a child is going, and how fast.
fn goal(game: &Birds, book: &Book, child: usize, at: Vec2, seconds: f32) -> (Vec2, f32) {
    let round = |turn: f32| Vec2::from_angle(seconds * 0.25 + turn);
    let stroll = MIDDLE + round(child as f32 * TAU / 4.0) * vec2(370.0, 195.0);
    let place = match &game.story.state.activity {
        Activity::Watching => stroll,
        Activity::Exploring(exploring) => {
            exploring.hiding.map_or(stroll, |secret| book.secrets[secret].at + GROUP[child])
        }
        Activity::Calming(calming) => return creep(calming, book, at),
        Activity::Comparing(comparing) => {
            let unseen = comparing.seen.iter().position(|seen| !seen);
            let animal = unseen.unwrap_or(comparing.answered as usize % comparing.seen.len());
            comparing.place(animal) + GROUP[child] * 1.8 + round(0.0) * 12.0
        }
    };
    (place, WALKING_SPEED)
}

/// In while the bird is watching and there is a ring ahead to unlock, and otherwise out.
fn creep(calming: &Calming, book: &Book, at: Vec2) -> (Vec2, f32) {
    let (tuning, away) = (&book.calming, (at - calming.perch).normalize_or(Vec2::Y));
    let next_edge =
        calming.rings().and_then(|rings| rings.edges().nth(rings.unlocked() as usize + 1));
    match next_edge {
        Some(edge) if at.distance(calming.perch) > edge - 10.0 => {
            (calming.perch, tuning.speed * 0.18)
        }
        _ => (calming.perch + away * (tuning.outer_radius + 25.0), WALKING_SPEED),
    }
}
