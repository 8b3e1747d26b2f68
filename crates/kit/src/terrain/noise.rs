//! Gradient noise, worked out a row at a time.

use super::{Raster, check_size, scramble, seed_at};
use firecrest_core::{Fault, IVec2, ivec2};

/// Smooth random hills, from -1 to 1 and mostly within half of that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Noise {
    seed: u64,
    wavelength: f32,
    octaves: u8,
    origin: IVec2,
}

impl Noise {
    /// With hills about so many cells across. Less than 1, or NaN, counts as 1.
    pub fn new(seed: u64, wavelength: f32) -> Self {
        Self { seed, wavelength: wavelength.max(1.0), octaves: 1, origin: IVec2::ZERO }
    }

    /// With so many layers, from 1 to 12, each half as wide and half as high as the last.
    pub fn octaves(self, count: u8) -> Self {
        Self { octaves: count.clamp(1, 12), ..self }
    }

    /// With its top-left cell at a place in an endless world, so that neighbouring pieces match.
    pub fn at(self, origin: IVec2) -> Self {
        Self { origin, ..self }
    }

    /// Its value in each cell. It is a fault if a side is not from 1 to 4096.
    pub fn heights(self, size: IVec2) -> Result<Raster<f32>, Fault> {
        check_size(size).map(|()| self.raster(size, |height| height))
    }

    pub(super) fn raster<T>(self, size: IVec2, convert: impl Fn(f32) -> T) -> Raster<T> {
        let mut octaves: Vec<_> = (0..self.octaves).map(|n| Octave::new(self, n, size.x)).collect();
        let mut values = Vec::with_capacity(size.element_product() as usize);
        let mut row = vec![0.0; size.x as usize];
        for y in 0..size.y {
            row.fill(0.0);
            let y = f64::from(self.origin.y) + f64::from(y);
            octaves.iter_mut().for_each(|octave| octave.add_to(&mut row, y));
            values.extend(row.iter().map(|&height| convert(height)));
        }
        Raster { size, values }
    }
}

struct Octave {
    seed: u64,
    frequency: f64,
    height: f32,
    /// Keeps the octaves' lattices from lining up.
    shift: f64,
    /// For each column: how far it is into its lattice square, and that eased.
    across: Vec<(f32, f32)>,
    /// The lattice squares that a row crosses, each with its number of columns.
    squares: Vec<(i32, usize)>,
    /// The lattice row above the last row of cells, and the noise along that row and the next.
    band: Option<i32>,
    lines: [Line; 2],
}

/// Along a lattice row: the noise, and how fast it changes downwards.
#[derive(Default)]
struct Line {
    values: Vec<f32>,
    slopes: Vec<f32>,
}

impl Octave {
    fn new(noise: Noise, number: u8, width: i32) -> Self {
        let (seed, scale) =
            (seed_at(noise.seed, ivec2(number.into(), 0)), f32::from(1u16 << number));
        let total = 2.0 - 2.0 / f32::from(1u16 << noise.octaves);
        let frequency = f64::from(scale / noise.wavelength);
        let shift = |bits: u64| f64::from(bits as u16) / 65536.0;
        let (mut across, mut squares) = (Vec::new(), Vec::<(i32, usize)>::new());
        for x in 0..width {
            let x = f64::from(noise.origin.x) + f64::from(x);
            let (square, part) = split(x * frequency + shift(seed));
            across.push((part, ease(part)));
            match squares.last_mut() {
                Some((last, count)) if *last == square => *count += 1,
                _ => squares.push((square, 1)),
            }
        }
        let (height, shift) = (1.0 / (scale * total), shift(scramble(seed)));
        Self {
            seed,
            frequency,
            height,
            shift,
            across,
            squares,
            band: None,
            lines: Default::default(),
        }
    }

    fn add_to(&mut self, row: &mut [f32], y: f64) {
        let (band, part) = split(y * self.frequency + self.shift);
        if self.band != Some(band) {
            if self.band != Some(band.wrapping_sub(1)) {
                self.advance(band);
            }
            self.advance(band.wrapping_add(1));
            self.band = Some(band);
        }
        let lower = ease(part) * self.height;
        let upper = self.height - lower;
        let (upper_slope, lower_slope) = (upper * part, lower * (part - 1.0));
        let [above, below] = &self.lines;
        let lines =
            above.values.iter().zip(&above.slopes).zip(below.values.iter().zip(&below.slopes));
        for (sum, ((a, a_slope), (b, b_slope))) in row.iter_mut().zip(lines) {
            *sum += (a * upper + a_slope * upper_slope) + (b * lower + b_slope * lower_slope);
        }
    }

    /// Makes the lower line the upper one, and a lattice row the lower.
    fn advance(&mut self, y: i32) {
        self.lines.swap(0, 1);
        let Line { values, slopes } = &mut self.lines[1];
        values.clear();
        slopes.clear();
        let mut across = &self.across[..];
        for &(x, count) in &self.squares {
            let [left, right] = [x, x.wrapping_add(1)].map(|x| gradient(self.seed, ivec2(x, y)));
            let columns;
            (columns, across) = across.split_at(count);
            let mix = |a: f32, b: f32, eased: f32| a + (b - a) * eased;
            values.extend(
                columns.iter().map(|&(t, eased)| mix(left.0 * t, right.0 * (t - 1.0), eased)),
            );
            slopes.extend(columns.iter().map(|&(_, eased)| mix(left.1, right.1, eased)));
        }
    }
}

/// One of eight directions, none along an axis, and so long that the noise stays within 1.
fn gradient(seed: u64, point: IVec2) -> (f32, f32) {
    const LONG: f32 = 1.3;
    const SHORT: f32 = 0.54;
    const ALL: [(f32, f32); 8] = [
        (LONG, SHORT),
        (SHORT, LONG),
        (-SHORT, LONG),
        (-LONG, SHORT),
        (-LONG, -SHORT),
        (-SHORT, -LONG),
        (SHORT, -LONG),
        (LONG, -SHORT),
    ];
    ALL[(seed_at(seed, point) & 7) as usize]
}

fn split(place: f64) -> (i32, f32) {
    let whole = place.floor();
    (whole as i64 as i32, (place - whole) as f32)
}

fn ease(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}
