//! A world of any size, for measuring that its size costs nothing.

use crate::Wilds;
use crate::beasts::{Beast, Kind};
use crate::land::{PITCH, Standing, middle};
use firecrest::prelude::*;

impl Wilds {
    /// Replaces the trees and animals with so many, all in memory: this island's props with an animal
    /// beside every fourth, and then copies of those where the islands around would be. Gives how many
    /// there are now.
    pub fn populate(&mut self, count: usize) -> usize {
        let mut own: Vec<Standing> = self.land.props().iter().copied().collect();
        own.sort_by_key(|standing| standing.foot.distance(self.hero.at()) as u32);
        own.truncate(800);
        let side = (count / own.len()).isqrt() as i32 + 2;
        let places =
            (0..).map(|copy| (ivec2(copy % side, copy / side) + side / 2) % side - side / 2);
        let things = places.flat_map(|place| {
            let shift = place.as_vec2() * PITCH;
            let animals = own
                .iter()
                .step_by(4)
                .map(move |it| (None, middle(it.prop.cell + IVec2::Y) + shift));
            own.iter().map(move |it| (Some(*it), it.foot + shift)).chain(animals)
        });
        let mut props = Crowd::default();
        self.beasts = Crowd::default();
        for (id, (prop, foot)) in (1 << 30..).zip(things.take(count)) {
            match prop {
                Some(standing) => props.add(Standing { foot, ..standing }),
                None => self.beasts.add(Beast::new(id, Kind::Rabbit, foot, Some(u8::MAX))),
            }
        }
        self.land.replace_props(props);
        self.land.props().len() + self.beasts.len()
    }
}
