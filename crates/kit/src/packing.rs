//! Several small numbers in one integer.

/// Some bits of a packed integer, and some digits of the decimal number that a file has for it.
///
/// Each field follows the one before, so widening one changes a single line. More bits do not
/// change what files mean.
///
/// ```
/// # use firecrest_kit::Field;
/// const ROOM: Field = Field::first(6, 2);
/// const ITEM: Field = ROOM.then(3, 1);
///
/// let cell = ITEM.with(ROOM.with(0, 42), 5);
/// assert_eq!((ROOM.get(cell), ITEM.get(cell)), (42, 5));
/// assert_eq!(ROOM.written(cell) + ITEM.written(cell), 542);
/// assert_eq!(ITEM.read(542), 5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    shift: u32,
    bits: u32,
    place: u32,
    digits: u32,
}

impl Field {
    /// The lowest bits, and the last digits.
    pub const fn first(bits: u32, digits: u32) -> Self {
        Self { shift: 0, bits: 0, place: 0, digits: 0 }.then(bits, digits)
    }

    /// The field after this one.
    ///
    /// # Panics
    /// If the fields do not fit in a `u64`. For a constant, that stops the build.
    pub const fn then(self, bits: u32, digits: u32) -> Self {
        let (shift, place) = (self.shift + self.bits, self.place + self.digits);
        assert!(bits <= 32 && shift + bits <= 64, "a field has 32 bits at most, and all have 64");
        assert!(digits <= 9 && place + digits <= 19, "a field has 9 digits at most, and all 19");
        Self { shift, bits, place, digits }
    }

    /// The greatest value that fits both its bits and its digits.
    pub const fn most(self) -> u32 {
        let written = 10u64.pow(self.digits) - 1;
        (if written < self.mask() { written } else { self.mask() }) as u32
    }

    /// Its value in a packed integer.
    #[inline]
    pub const fn get(self, packed: u64) -> u32 {
        (packed >> self.shift & self.mask()) as u32
    }

    /// A packed integer with this field changed.
    ///
    /// # Panics
    /// If the value is greater than [`most`](Self::most).
    pub const fn with(self, packed: u64, value: u32) -> u64 {
        assert!(value <= self.most(), "the value does not fit: widen its field");
        packed & !(self.mask() << self.shift) | (value as u64) << self.shift
    }

    /// Its value in a number from a file.
    pub const fn read(self, number: u64) -> u32 {
        (number / 10u64.pow(self.place) % 10u64.pow(self.digits)) as u32
    }

    /// Its share of the number that a file has for a packed integer. Add up those of all fields.
    pub const fn written(self, packed: u64) -> u64 {
        self.get(packed) as u64 * 10u64.pow(self.place)
    }

    #[inline]
    const fn mask(self) -> u64 {
        (1 << self.bits) - 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_leaves_its_neighbours_alone() {
        let low = Field::first(6, 2);
        let (middle, high) = (low.then(3, 1), low.then(3, 1).then(32, 9));
        let full = high.with(middle.with(low.with(0, 63), 7), 999_999_999);
        let changed = middle.with(full, 2);
        assert_eq!([low, middle, high].map(|field| field.get(changed)), [63, 2, 999_999_999]);
    }

    #[test]
    fn more_bits_do_not_change_what_a_file_means() {
        for bits in [6, 7, 12] {
            let room = Field::first(bits, 2);
            let item = room.then(3, 1);
            let cell = item.with(room.with(0, room.read(542)), item.read(542));
            assert_eq!((room.get(cell), item.get(cell)), (42, 5));
            assert_eq!(room.written(cell) + item.written(cell), 542);
        }
    }

    #[test]
    #[should_panic(expected = "widen")]
    fn a_value_that_does_not_fit_is_refused() {
        Field::first(3, 1).with(0, 8);
    }
}
