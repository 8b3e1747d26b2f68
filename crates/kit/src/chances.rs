//! Tables of what may happen.

use firecrest_core::Random;

/// Outcomes that each have a chance in a hundred, and one for all other times.
///
/// ```
/// # use firecrest_kit::Chances;
/// let blow = Chances::new([("miss", 15), ("block", 20)], "hit");
/// assert_eq!(blow.percent("hit"), 65);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chances<T, const N: usize> {
    rows: [(T, u32); N],
    otherwise: T,
}

impl<T: Copy + PartialEq, const N: usize> Chances<T, N> {
    /// If the chances add up to more than 100, the last rows lose theirs.
    pub const fn new(rows: [(T, u32); N], otherwise: T) -> Self {
        Self { rows, otherwise }
    }

    /// One outcome.
    pub fn roll(&self, random: &mut Random) -> T {
        self.outcome(random.below(100))
    }

    /// How often in a hundred an outcome comes.
    pub fn percent(&self, outcome: T) -> u32 {
        (0..100).filter(|&roll| self.outcome(roll) == outcome).count() as u32
    }

    fn outcome(&self, mut roll: u32) -> T {
        for &(outcome, percent) in &self.rows {
            match roll.checked_sub(percent) {
                Some(left) => roll = left,
                None => return outcome,
            }
        }
        self.otherwise
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outcomes_come_as_often_as_the_table_says() {
        let (table, mut random) = (Chances::new([(0, 10), (1, 0), (2, 30)], 3), Random::new(1));
        let mut counts = [0u32; 4];
        (0..10_000).for_each(|_| counts[table.roll(&mut random)] += 1);
        assert_eq!(counts.map(|count| (count + 250) / 500 * 5), [10, 0, 30, 60]);
    }

    #[test]
    fn a_table_that_is_too_full_is_cut_from_the_end() {
        let table = Chances::new([('a', 70), ('b', 70)], 'c');
        assert_eq!(['a', 'b', 'c'].map(|outcome| table.percent(outcome)), [70, 30, 0]);
    }
}
