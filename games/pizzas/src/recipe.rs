//! What a pizza is made of.

use Part::*;
use firecrest::prelude::*;
use firecrest::words::Wording;

pub const MOST_TOPPINGS: usize = 3;
pub const SIZES: [Part; 2] = [Small, Big];
pub const BASES: [Part; 3] = [Tomato, Cheese, Pesto];
pub const TOPPINGS: [Part; 6] = [Fish, Egg, Chilli, Olive, Banana, Sock];
pub const PARTS: [Part; 11] =
    [Small, Big, Tomato, Cheese, Pesto, Fish, Egg, Chilli, Olive, Banana, Sock];

/// A size, a base or a topping, in the order of the frames of `part.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    Small,
    Big,
    Tomato,
    Cheese,
    Pesto,
    Fish,
    Egg,
    Chilli,
    Olive,
    Banana,
    Sock,
}

impl Part {
    pub fn name(self) -> &'static str {
        match self {
            Small => "Small",
            Big => "Big",
            Tomato => "Tomato",
            Cheese => "Cheese",
            Pesto => "Pesto",
            Fish => "Fish",
            Egg => "Egg",
            Chilli => "Chilli",
            Olive => "Olive",
            Banana => "Banana",
            Sock => "Sock",
        }
    }

    /// Its place among the toppings, if it is one.
    pub fn tub(self) -> Option<usize> {
        (self as usize).checked_sub(Fish as usize)
    }

    const fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// A set of parts: a pizza, the beginnings of one, or some crates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recipe(u16);

impl Recipe {
    pub fn random(random: &mut Random, toppings: usize) -> Self {
        let mut shuffled = TOPPINGS;
        random.shuffle(&mut shuffled);
        let dough = [random.pick(SIZES), random.pick(BASES)].into_iter().flatten();
        dough.chain(shuffled.into_iter().take(toppings)).collect()
    }

    pub fn has(self, part: Part) -> bool {
        self.0 & part.bit() != 0
    }

    /// With one more part. A size or a base replaces the one before.
    pub fn with(self, part: Part) -> Self {
        let rivals = [&SIZES[..], &BASES].into_iter().find(|group| group.contains(&part));
        let kept = rivals.into_iter().flatten().fold(self, |kept, &rival| kept.without(rival));
        Self(kept.0 | part.bit())
    }

    pub fn without(self, part: Part) -> Self {
        Self(self.0 & !part.bit())
    }

    pub fn parts(self) -> impl Iterator<Item = Part> + Clone {
        PARTS.into_iter().filter(move |&part| self.has(part))
    }

    pub fn size(self) -> Option<Part> {
        SIZES.into_iter().find(|&part| self.has(part))
    }

    pub fn base(self) -> Option<Part> {
        BASES.into_iter().find(|&part| self.has(part))
    }

    pub fn toppings(self) -> impl Iterator<Item = Part> + Clone {
        TOPPINGS.into_iter().filter(move |&part| self.has(part))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has a size and a base, which is all that a pizza needs.
    pub fn is_pizza(self) -> bool {
        self.size().is_some() && self.base().is_some()
    }

    pub fn has_room_for(self, part: Part) -> bool {
        part.tub().is_none() || self.toppings().count() < MOST_TOPPINGS
    }

    /// Whether adding parts is all that it takes to make it the other.
    pub fn leads_to(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn price(self) -> u32 {
        (if self.has(Big) { 10 } else { 8 }) + 2 * self.toppings().count() as u32
    }
}

impl FromIterator<Part> for Recipe {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), Self::with)
    }
}

/// A heading and a recipe, as it is shouted: `New order: Big Pesto Fish Sock`.
pub struct Shout(pub &'static str, pub Recipe);

impl Words for Shout {
    fn write(&self, wording: &Wording, out: &mut String) {
        self.0.write(wording, out);
        out.push(':');
        for part in self.1.parts() {
            out.push(' ');
            part.name().write(wording, out);
        }
    }
}
