//! The bot: whenever a move ends, it rehearses every move and makes the one that leads to food soonest.

use crate::food::{Dish, Food};
use crate::{DROP, GAIT, Hunger, JUMP, LEFT, RIGHT};
use firecrest::prelude::*;

/// Eating the cursed fruit is as bad as losing this many ticks.
const CURSE_TICKS: f32 = 70.0;

#[derive(Default, Serialize, Deserialize)]
struct Plan {
    /// The move being made, and the tick on which it began.
    making: Option<(Move, u32)>,
    #[serde(skip)]
    distances: Distances,
}

pub fn play(game: &Hunger, hands: &mut Hands) {
    let (stage, now, mut random) =
        (hands.content.get::<Stage>(), hands.ticks(), hands.random.clone());
    let plan = hands.memory::<Plan>();
    if plan
        .making
        .is_none_or(|(making, began)| making.is_done(now.saturating_sub(began), &game.hero))
    {
        let goals = game.foods.iter().filter(|food| food.dish != Dish::Cursed);
        stage
            .routes
            .measure(goals.map(|food| (food.feet, reluctance(food, now))), &mut plan.distances);
        // A little chance gets it out of any rut.
        let costs = Move::all().map(|trial| {
            (trial, cost(game, stage, &plan.distances, trial, now) + random.range(0.0..5.0))
        });
        plan.making = costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(best, _)| (best, now));
    }
    let intent = plan
        .making
        .map(|(making, began)| making.intent(now.saturating_sub(began)))
        .unwrap_or_default();
    hands.steer(LEFT, RIGHT, intent.run);
    hands.hold(JUMP, intent.jump);
    hands.hold(DROP, intent.drop);
}

/// The ticks of detour that it would make to eat the best food instead of this one.
fn reluctance(food: &Food, now: u32) -> u32 {
    (200 - food.dish.points()) as u32 / 3 + if food.fresh.left(&now) < 1.0 { 120 } else { 0 }
}

fn cost(game: &Hunger, stage: &Stage, distances: &Distances, trial: Move, now: u32) -> f32 {
    let (mut end, mut ticks, mut meal, mut curse) = (game.hero, 0.0, None::<f32>, 0.0);
    for body in trial.rehearse(game.hero, now, &GAIT, &stage.solids, &game.platforms) {
        (end, ticks) = (body, ticks + 1.0);
        for food in game.foods.iter().filter(|food| food.rect().overlaps(body.rect())) {
            match food.dish {
                Dish::Cursed => curse = CURSE_TICKS,
                _ => meal = Some(meal.unwrap_or(f32::MAX).min(reluctance(food, now) as f32)),
            }
        }
    }
    if !end.grounded() {
        return 1e6;
    }
    let onward = stage.routes.ticks_from(end.feet.get(), distances);
    let onward = onward
        .map(|(spot, ticks)| ticks as f32 + spot.distance(end.feet.get()) / (GAIT.run_speed * DT));
    // With no food to be had from anywhere, the shortest move is the safest.
    ticks
        + curse
        + onward.map_or(1e4, |onward| meal.map_or(onward, |meal| (meal - 10.0).min(onward)))
}
