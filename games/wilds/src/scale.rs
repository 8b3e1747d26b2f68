//! A world of any size, for measuring that its size costs nothing.

use crate::Wilds;
use crate::beasts::Kind;
use crate::land::{PITCH, Standing, middle};
use firecrest::prelude::*;

impl Wilds {
    /// Replaces the trees and animals with so many, all in memory. The first thousand are this island's
    /// props nearest to the hero, with an animal beside every ninth. The rest are copies of those, at
    /// the places of the islands around. Gives how many there are now.
    pub fn populate(&mut self, count: usize) -> usize {
        let mut near: Vec<Standing> = self.land.props().iter().copied().collect();
        near.sort_by_key(|standing| standing.foot.distance(self.hero.at()) as u32);
        let (mut props, mut beasts) = (Crowd::default(), Crowd::default());
        let side = count.div_ceil(1000).isqrt() as i32 + 1;
        for (index, standing) in (0..count).map(|index| (index, near[index % 1000 % near.len()])) {
            let copy = (index / 1000) as i32;
            let place = (ivec2(copy % side, copy / side) + side / 2) % side - side / 2;
            let shift = place.as_vec2() * PITCH;
            if index % 10 == 9 {
                let at = middle(standing.prop.cell + IVec2::Y) + shift;
                beasts.add(self.lairs.bear(Kind::Rabbit, at, Some(0)));
            } else {
                props.add(Standing { foot: standing.foot + shift, ..standing });
            }
        }
        self.beasts = beasts;
        self.land.replace_props(props);
        self.land.props().len() + self.beasts.len()
    }
}
