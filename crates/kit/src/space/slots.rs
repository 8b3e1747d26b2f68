//! How the world is cut into level bands, and each band into slots from left to right.

use firecrest_core::Rect;

/// A band's height in usual boxes, where they are close together and where they are far apart.
const HEIGHTS: [f32; 2] = [3.0, 32.0];

const SAMPLES: usize = 64;

/// Bands repeat down the world, so that empty space takes no memory.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slots {
    /// A power of two.
    pub bands: u32,
    /// In each band, with a last one that no box is in. A power of two.
    pub columns: u32,
    bands_per_unit: f32,
    columns_per_unit: f32,
    left: f32,
}

/// A number from 0 to 2^22, rounded. Doing so by addition is quicker than a cast that must check.
#[inline]
fn rounded(number: f32) -> u32 {
    const FIRST_WHOLE: f32 = (1 << 23) as f32;
    (number + FIRST_WHOLE).to_bits() - FIRST_WHOLE.to_bits()
}

/// These are single instructions, unlike `min` and `max`. They give the second if either is NaN.
#[inline]
pub(super) fn lesser(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

#[inline]
pub(super) fn greater(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

impl Slots {
    /// To suit some boxes, of which it looks at only a few.
    pub fn suiting(boxes: &[Rect]) -> Self {
        let sample = || boxes.iter().step_by(boxes.len() / SAMPLES + 1);
        let shares = |measure: fn(&Rect) -> f32, shares: [f32; 2]| {
            let mut values = [0.0f32; SAMPLES];
            let usable = sample().map(measure).filter(|value| value.abs() < 1e30);
            let count = values.iter_mut().zip(usable).map(|(slot, value)| *slot = value).count();
            values[..count].sort_by(f32::total_cmp);
            shares.map(|share| values[(count as f32 * share) as usize])
        };
        // The outermost are left out, so that one box far away does not crowd the rest.
        let [[left, right], [top, bottom]] = [|area: &Rect| area.min.x, |area: &Rect| area.min.y]
            .map(|measure| shares(measure, [0.02, 0.98]));
        let [usual, _] = shares(|area| area.size().y, [0.67; 2]);
        let bands = boxes.len().isqrt().next_power_of_two().min(1 << 11) as u32;
        let columns = (boxes.len() as u32 / bands).next_power_of_two().clamp(2, 1 << 12);
        let even = (bottom - top) / bands as f32;
        let height =
            if usual > 0.0 { even.clamp(usual * HEIGHTS[0], usual * HEIGHTS[1]) } else { even };
        let width = (right - left).max(1e-6);
        Self {
            bands,
            columns,
            bands_per_unit: 1.0 / height.max(1e-6),
            columns_per_unit: columns as f32 / (1.08 * width),
            left: left - 0.04 * width,
        }
    }

    /// With fewer and taller bands.
    pub fn coarser(self) -> Self {
        Self { bands: self.bands.div_ceil(2), bands_per_unit: self.bands_per_unit / 4.0, ..self }
    }

    pub fn count(self) -> u32 {
        self.bands * self.columns
    }

    /// About how many bands a length would cross.
    pub fn across(self, length: f32) -> f32 {
        length * self.bands_per_unit
    }

    /// Counting on without repeating.
    #[inline]
    fn row(self, y: f32) -> u32 {
        const MIDDLE: f32 = (1 << 21) as f32;
        rounded(lesser(greater(y * self.bands_per_unit + MIDDLE, 0.0), 2.0 * MIDDLE))
    }

    #[inline]
    pub fn band(self, y: f32) -> u32 {
        self.row(y) & (self.bands - 1)
    }

    #[inline]
    pub fn column(self, x: f32) -> u32 {
        rounded(lesser(
            greater((x - self.left) * self.columns_per_unit, 0.0),
            (self.columns - 2) as f32,
        ))
    }

    /// The slot of a box's top-left corner.
    #[inline]
    pub fn first(self, area: Rect) -> u32 {
        self.band(area.min.y) << self.columns.trailing_zeros() | self.column(area.min.x)
    }

    /// How many more bands a box is in, each counted once.
    #[inline]
    pub fn more(self, area: Rect) -> u32 {
        self.row(area.max.y).wrapping_sub(self.row(area.min.y)).min(self.bands - 1)
    }

    /// The same column, in the next band.
    #[inline]
    pub fn below(self, slot: u32) -> u32 {
        (slot + self.columns) & (self.count() - 1)
    }
}
