//! Day and night.

use crate::Wilds;
use firecrest::prelude::*;

/// The ticks from one morning to the next, and at which night begins and ends.
const DAY: u32 = ticks_in(170.0);
pub const NIGHTFALL: u32 = ticks_in(105.0);
pub const DAYBREAK: u32 = ticks_in(160.0);

const NIGHT: Color = Color::hex(0x4652b0);
const DUSK: Color = Color::hex(0xf0a888);
const DAWN: Color = Color::hex(0xe0b0c0);

/// The colour of the daylight at some ticks of the day.
const LIGHT: [(u32, Color); 7] = [
    (0, Color::WHITE),
    (NIGHTFALL - ticks_in(20.0), Color::WHITE),
    (NIGHTFALL - ticks_in(8.0), DUSK),
    (NIGHTFALL + ticks_in(2.0), NIGHT),
    (DAYBREAK - ticks_in(5.0), NIGHT),
    (DAYBREAK + ticks_in(3.0), DAWN),
    (DAY, Color::WHITE),
];

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Sky {
    /// The tick of the day.
    pub time: u32,
}

impl Sky {
    pub fn is_night(self) -> bool {
        (NIGHTFALL..DAYBREAK).contains(&self.time)
    }

    /// The share of this day, or of this night, that is still to come.
    pub fn left(self) -> f32 {
        let (end, length) = match self.is_night() {
            true => (DAYBREAK, DAYBREAK - NIGHTFALL),
            false => (NIGHTFALL, DAY - DAYBREAK + NIGHTFALL),
        };
        ((end + DAY - self.time) % DAY) as f32 / length as f32
    }

    pub fn light(self) -> Color {
        let next = LIGHT.partition_point(|stop| stop.0 <= self.time);
        let ((from, before), (to, after)) = (LIGHT[next - 1], LIGHT[next]);
        before.mix(after, (self.time - from) as f32 / (to - from) as f32)
    }

    /// From 0 by day to 1 at night.
    pub fn darkness(self) -> f32 {
        f32::from(255 - self.light().r) / f32::from(255 - NIGHT.r)
    }
}

impl Wilds {
    pub(crate) fn pass_time(&mut self, tick: &mut Tick) {
        self.sky.time = (self.sky.time + 1) % DAY;
        if self.sky.time == NIGHTFALL {
            tick.play("sounds/nightfall");
            tick.announce("Night falls");
        } else if self.sky.time == DAYBREAK {
            tick.play("sounds/daybreak");
            tick.describe("Day breaks");
            self.score += 100;
        }
    }
}
