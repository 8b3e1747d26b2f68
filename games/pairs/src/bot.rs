//! The bot: it remembers each card that it has seen face up, and knows nothing of the others.

use crate::Pairs;
use firecrest::prelude::*;

const HAND_SPEED: f32 = 900.0;
/// How long it looks at a card before it reaches for the next.
const THINK_SECONDS: f32 = 0.55;

#[derive(Default, Serialize, Deserialize)]
struct Mind {
    /// The dinosaur that it saw on each card.
    seen: Vec<Option<u8>>,
    goal: Option<IVec2>,
    thinking: Timer,
}

pub fn play(game: &Pairs, hands: &mut Hands) {
    let (now, mut random) = (hands.ticks(), hands.random.clone());
    let mind = hands.memory::<Mind>();
    mind.seen.resize(game.cards.len(), None);
    for (seen, card) in mind.seen.iter_mut().zip(&game.cards) {
        if card.turn.value(&now) > 0.5 {
            *seen = Some(card.dino);
        }
    }
    if mind.goal.is_none() && mind.thinking.elapsed(&now) > THINK_SECONDS {
        mind.goal = choose(game, &mind.seen, &mut random);
    }
    let Some(goal) = mind.goal else { return };
    if hands.reach_for(game.grid.center(goal), HAND_SPEED) && hands.press(Action::TAP) {
        let mind = hands.memory::<Mind>();
        (mind.goal, mind.thinking) = (None, Timer::new(&now, 0.0));
    }
}

/// A card whose twin it knows, or else one that it has not seen.
fn choose(game: &Pairs, seen: &[Option<u8>], random: &mut Random) -> Option<IVec2> {
    let known = |cell| seen[game.grid.index(cell)];
    let closed =
        game.grid.cells().filter(|&it| game.card(it).found.is_none() && game.first != Some(it));
    let twin_of = |cell| {
        closed.clone().find(|&it| it != cell && known(it).is_some() && known(it) == known(cell))
    };
    let sure = match game.first {
        Some(first) => twin_of(first),
        None => closed.clone().find_map(twin_of),
    };
    sure.or_else(|| random.pick(closed.clone().filter(|&it| known(it).is_none())))
}
