//! Each exhibit's state machine, whose changes are events.

use super::{Room, THROWING_SPEED};
use crate::exhibits::{Item, Perch, State};
use crate::layout::{self, Fixture};
use crate::script::Event;
use firecrest::prelude::*;

/// So many catches in a row are juggling.
const JUGGLING: u32 = 3;

impl Room {
    pub(super) fn observe(&mut self, tick: &Tick, item: Item) {
        let state = self.seeming(item);
        // Being put down is no fall, and a bounce is no landing.
        let settling = match state {
            State::Held => 0.0,
            State::Falling => 0.15,
            State::On(_) => 0.25,
        };
        let Some(before) = self.exhibits[item as usize].state.observe(tick, state, settling) else {
            return;
        };
        match (before, state) {
            (State::Falling, State::Held) => {
                self.catches += 1;
                self.events.push(if self.catches.is_multiple_of(JUGGLING) {
                    Event::Juggle
                } else {
                    Event::Catch
                });
            }
            (_, State::Held) => {
                self.events.push(Event::Take(item));
                self.events.extend((!self.is_lit).then_some(Event::TakeInDark));
            }
            (State::Held, State::Falling) => {
                self.events.push(if self.exhibit(item).launch < THROWING_SPEED {
                    Event::Drop
                } else {
                    Event::Throw
                })
            }
            (_, State::Falling) => self.events.push(Event::Topple),
            (_, State::On(perch)) => self.land(item, perch),
        }
    }

    fn seeming(&self, item: Item) -> State {
        let (exhibit, thing) = (self.exhibit(item), self.thing(item));
        let touches = self.physics.touching(exhibit.id).next().is_some();
        match exhibit.state.get() {
            _ if thing.is_held() => State::Held,
            _ if thing.is_fixed => State::On(Perch::Nail),
            state @ State::On(_) if thing.is_resting() => self.perch(item).map_or(state, State::On),
            // It only slides or rolls.
            state @ State::On(_) if touches && thing.velocity.y > -1.0 => state,
            _ if thing.is_resting() => State::On(self.perch(item).unwrap_or(Perch::Shelf)),
            _ => self
                .perch(item)
                .filter(|_| thing.velocity.length() < 0.5)
                .map_or(State::Falling, State::On),
        }
    }

    /// What holds an item up.
    fn perch(&self, item: Item) -> Option<Perch> {
        let height = self.thing(item).position().y;
        let furniture = |id: ThingId| {
            let top = self.physics[id].position().y + layout::size(self.physics[id].form).y / 2.0;
            match self.fixture(id).filter(|_| top < height)? {
                Fixture::Floor => Some(Perch::Floor),
                Fixture::Table => Some(Perch::Table),
                Fixture::Piano => Some(Perch::Piano),
                Fixture::Keys => Some(Perch::Keys),
                Fixture::Chair => Some(Perch::Chair),
                Fixture::Shelf | Fixture::Hearth => Some(Perch::Shelf),
                _ => None,
            }
        };
        self.physics
            .touching(self.exhibit(item).id)
            .find_map(furniture)
            .or_else(|| self.under(item).map(|_| Perch::Stack))
    }

    /// The exhibit that another lies on.
    fn under(&self, item: Item) -> Option<Item> {
        let is_below = |other: &Item| {
            !self.thing(*other).is_held()
                && self.thing(*other).position().y < self.thing(item).position().y - 0.04
        };
        self.physics.touching(self.exhibit(item).id).filter_map(|id| self.item(id)).find(is_below)
    }

    /// An item and the stack below it, from the top down.
    fn stack(&self, item: Item) -> impl Iterator<Item = Item> {
        std::iter::successors(Some(item), |&upper| {
            self.under(upper).filter(|_| self.exhibit(upper).state.get() == State::On(Perch::Stack))
        })
    }

    /// Whether everything is on one thing, or stacked there. The picture may stay on its nail.
    fn is_all_on(&self, perch: Perch) -> bool {
        let base = |item| self.exhibit(self.stack(item).last().unwrap_or(item)).state.get();
        Item::ALL
            .into_iter()
            .all(|item| base(item) == State::On(perch) || self.thing(item).is_fixed)
    }

    fn land(&mut self, item: Item, perch: Perch) {
        (self.catches, self.exhibits[item as usize].launch) = (0, 0.0);
        self.events.push(Event::Landed(perch));
        let feats = [
            (Event::Tower, self.stack(item).count() >= 3),
            (Event::Crowned, self.stack(item).nth(1) == Some(Item::Bust)),
            (Event::AllOnTable, self.is_all_on(Perch::Table)),
            (Event::AllOnFloor, self.is_all_on(Perch::Floor)),
        ];
        self.events.extend(feats.into_iter().filter_map(|(feat, is_done)| is_done.then_some(feat)));
    }
}
