//! Runs whose hashes must be the same on x86, on ARM and in WebAssembly. CI runs them on all three.
//!
//! After a deliberate change to `hunger`'s rules or content, record it again and update its hash:
//!
//! ```sh
//! scripts/run sim hunger --mode timed --difficulty hard --seed 7 --record checks/golden/hunger.rec
//! ```

use firecrest::prelude::*;
use firecrest::testing::{Driver, Rig};
use firecrest_hunger::Hunger;

const GOLDEN: [u64; 2] = [0x87b12eb72a3f2ff5, 0xe48c12c466e0b714];

/// Uses the maths that `hunger` does not, chaotically, so that one wrong bit changes everything.
#[derive(Clone, Serialize, Deserialize)]
struct Pinball {
    table: Solids,
    balls: Vec<(Circle, Vec2)>,
}

impl Game for Pinball {
    fn new(start: &mut Start) -> Self {
        let corners = start.screen.corners();
        let walls = (0..4).map(|side| Solid::polygon([corners[side], corners[(side + 1) % 4]]));
        let pins = (0..20).map(|_| {
            let center = start.random.point_in(start.screen);
            Solid::polygon([0; 3].map(|_| center + start.random.direction() * 40.0))
        });
        let table = walls.chain(pins).collect();
        Self {
            table,
            balls: (0..16)
                .map(|i| (Circle::new(vec2(30.0 + 55.0 * i as f32, 270.0), 6.0), vec2(400.0, 90.0)))
                .collect(),
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        for (ball, velocity) in &mut self.balls {
            let Vec2 { x, y } = ball.center / 1000.0;
            let curves = math::sin(x) * math::cos(y) + math::tan(x) + math::asin(y) - math::acos(x);
            let powers = math::pow(x, y) + math::exp(y) - math::ln(x + 1.0) + Ease::Spring.apply(x);
            let angle = math::atan2(velocity.y, velocity.x)
                + (curves + powers + tick.direction().x) / 100.0;
            *velocity = Vec2::from_angle(angle) * 400.0;
            ball.center += self.table.bounce(*ball, velocity);
        }
    }

    fn draw(&self, _: &mut Canvas) {}
}

fn hashes() -> Result<[u64; 2], Fault> {
    let mut hunger = Rig::<Hunger>::new()?.replay(include_bytes!("../hunger.rec"))?;
    let rig = Rig::<Pinball>::new()?;
    rig.check_conformance()?;
    let mut pinball = rig.start(7, &[]);
    for _ in 0..3600 {
        let inputs = pinball.drive(Driver::Random);
        pinball.step(&inputs);
    }
    Ok([hunger.hash(), pinball.hash()])
}

/// For WebAssembly, which has no test runner: the golden replay's hash if all is well, and else 0.
#[expect(unsafe_code, reason = "the name must be known to call it")]
#[unsafe(no_mangle)]
pub extern "C" fn golden_hash() -> u64 {
    hashes().ok().filter(|&hashes| hashes == GOLDEN).map_or(0, |hashes| hashes[0])
}

#[test]
fn the_hashes_are_golden() {
    let hex = |hashes: [u64; 2]| hashes.map(|hash| format!("{hash:016x}"));
    assert_eq!(hex(hashes().unwrap()), hex(GOLDEN));
    println!("{} reaches {:016x}", std::env::consts::ARCH, golden_hash());
}
