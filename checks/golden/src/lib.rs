//! Runs whose hashes must be the same on x86, on ARM and in WebAssembly. CI runs them on all three.
//!
//! After a deliberate change to a game's rules or content, update its hashes. For `hunger`, also
//! record it again:
//!
//! ```sh
//! scripts/run sim hunger --mode timed --difficulty hard --seed 7 --record checks/golden/hunger.rec
//! ```

use firecrest::prelude::*;
use firecrest::testing::{Driver, Rig, Setup};
use firecrest_assets::Files;
use firecrest_hunger::Hunger;

/// The state after `hunger.rec` and after the pinball, and for each game its content and its state
/// after half a minute of its bot's play.
const GOLDEN: &str = include_str!("../hashes.txt");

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

fn hashes() -> Result<String, Fault> {
    let mut hunger = Rig::<Hunger>::new()?.replay(include_bytes!("../hunger.rec"))?;
    let rig = Rig::<Pinball>::new()?;
    rig.check_conformance()?;
    let mut pinball = rig.start(7, &[]);
    for _ in 0..3600 {
        pinball.step_by(Driver::Random);
    }
    let mut lines = format!("recording {:016x}\npinball {:016x}\n", hunger.hash(), pinball.hash());
    for game in firecrest_games::all() {
        let content =
            firecrest_assets::load_muted(&game.about, Files::embedded(game.about.content))?.content;
        let mut run = game.start(content.clone(), Setup::new(&game.about, 7));
        (0..ticks_in(30.0)).for_each(|_| run.step_by(Driver::Bot));
        lines += &format!("{} {:016x} {:016x}\n", game.about.id, content.hash(), run.hash());
    }
    Ok(lines)
}

/// For WebAssembly, which has no test runner: the golden replay's hash if all is well, and else 0.
#[expect(unsafe_code, reason = "the name must be known to call it")]
#[unsafe(no_mangle)]
pub extern "C" fn golden_hash() -> u64 {
    let hashes = hashes().ok().filter(|hashes| hashes == GOLDEN).unwrap_or_default();
    hashes
        .split_whitespace()
        .nth(1)
        .and_then(|first| u64::from_str_radix(first, 16).ok())
        .unwrap_or(0)
}

#[test]
fn the_hashes_are_golden() {
    let hashes = hashes().unwrap();
    assert!(hashes == GOLDEN, "hashes.txt differs from these:\n{hashes}");
    println!("{} reaches:\n{hashes}", std::env::consts::ARCH);
}
