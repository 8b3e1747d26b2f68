//! Going to and fro along a line.

use firecrest_core::{Clock, Ease, Mix, Vec2, ticks_in};
use serde::{Deserialize, Serialize};

/// A trip along some points and back, over and over, that slows down at both ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patrol {
    points: Vec<Vec2>,
    ticks: u32,
}

impl Patrol {
    /// Along the points and back again in so many seconds.
    pub fn new(points: impl IntoIterator<Item = Vec2>, seconds: f32) -> Self {
        Self { points: points.into_iter().collect(), ticks: ticks_in(seconds).max(2) }
    }

    /// Where it is on the latest tick.
    pub fn position(&self, clock: &impl Clock) -> Vec2 {
        let there_and_back = 2.0 * (clock.ticks() % self.ticks) as f32 / self.ticks as f32;
        let legs = self.points.windows(2).map(|pair| (pair[0], pair[1], pair[0].distance(pair[1])));
        let total: f32 = legs.clone().map(|leg| leg.2).sum();
        let mut left = total * Ease::InOut.apply(1.0 - (1.0 - there_and_back).abs());
        for (from, to, length) in legs {
            if left < length {
                return from.mix(to, left / length);
            }
            left -= length;
        }
        self.points.last().copied().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use firecrest_core::vec2;

    #[test]
    fn it_goes_round_corners_and_comes_back() {
        let points = [vec2(0.0, 0.0), vec2(10.0, 0.0), vec2(10.0, 10.0)];
        let patrol = Patrol::new(points, 4.0);
        let visited = [0, 60, 120, 180, 240].map(|tick| patrol.position(&tick));
        assert_eq!(visited, [0, 1, 2, 1, 0].map(|index| points[index]));
    }
}
