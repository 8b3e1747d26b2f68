//! Starship: hold the line against waves of invaders.

mod alien;
mod bot;
mod draw;
#[cfg(test)]
mod tests;

use alien::{Alien, Kind, RANKS};
use firecrest::prelude::*;

const FIRE: Action = Action::new("Fire").keys(&[Key::Space]).pad(&[Pad::South]).mouse(Mouse::Left);

const SHIP: Sprite = Sprite::named("ship");
/// The ship flies ahead of the pointer, so that a finger does not hide it.
const AHEAD: Vec2 = vec2(64.0, 0.0);
const BACK_LINE: f32 = 150.0;
const SHIELD_CELLS: u32 = 3;
const BOLT_SPEED: f32 = 1500.0;
const RELOAD_SECONDS: f32 = 0.15;
const SPIN_SECONDS: f32 = 0.7;
const TRIPLE_SHOT_SECONDS: f32 = 3.5;
const WAVES: u32 = 6;

const HOW_TO_PLAY: &str = "Your ship follows the mouse or your finger. Click or hold to fire.
An alien that reaches the shield breaks one of its three cells.
Touch an alien and you spin out. Shoot a crab for a triple shot.
Clear six waves and their queen to save the station.
F1 shows the hitboxes.";

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Starship {
    ship: Cursor,
    reload: Timer,
    spin: Timer,
    triple_shot: Timer,
    /// Each bolt's tip and velocity.
    bolts: Vec<(Moving, Vec2)>,
    aliens: Vec<Alien>,
    waves: Waves,
    /// A factor on how fast the aliens come.
    pace: f32,
    shield: u32,
    aliens_shot: i64,
}

impl Game for Starship {
    fn about() -> About {
        About::new("starship", "Starship")
            .summary("Hold the line against waves of invaders")
            .how_to_play(HOW_TO_PLAY)
            .credits("Rules, art and music by the Firecrest project.")
            .actions(&Cursor::ACTIONS)
            .more_actions(&[FIRE])
            .difficulties(&["Easy", "Medium", "Hard"])
            .content(content!())
            .hitboxes(alien::SHIP_AND_ALIENS)
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        let ship = Cursor::new(vec2(260.0, 270.0), Rect::new(100.0, 40.0, 800.0, 470.0), 560.0);
        Self {
            ship: Cursor { offset: AHEAD, ..ship },
            reload: Timer::default(),
            spin: Timer::default(),
            triple_shot: Timer::default(),
            bolts: Vec::with_capacity(32),
            aliens: Vec::with_capacity(64),
            waves: Waves::new(1.2),
            pace: start.by_difficulty([0.75, 1.0, 1.25]),
            shield: SHIELD_CELLS,
            aliens_shot: 0,
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        self.fly_and_fire(tick);
        self.send_waves(tick);
        self.aliens.iter_mut().for_each(|alien| alien.advance(tick, self.pace));
        self.move_bolts(tick);
        self.hold_the_line(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw::everything(self, canvas);
    }

    fn music(&self, loops: &mut Loops) {
        loops.play(if self.faces_the_queen() { "music/queen" } else { "music/theme" });
    }

    fn score(&self) -> i64 {
        self.aliens_shot
    }

    fn bot(&self, hands: &mut Hands) {
        bot::play(self, hands);
    }
}

impl Starship {
    fn faces_the_queen(&self) -> bool {
        self.aliens.iter().any(|alien| alien.kind == Kind::Queen)
    }

    fn fly_and_fire(&mut self, tick: &mut Tick) {
        let at = self.ship.update(tick);
        if tick.every(0.05) {
            tick.burst(draw::EXHAUST.tinted(draw::THEME.accent), at - Vec2::X * 50.0);
        }
        let hull = Silhouette::of(tick.content, SHIP, at);
        let rammed = self.aliens.iter().any(|alien| alien.shape(tick.content).touches(&hull));
        if rammed && self.spin.done(tick) {
            self.spin = Timer::new(tick, SPIN_SECONDS);
            tick.play_at("sounds/crash", at);
            tick.burst(draw::BLAST, at);
            tick.shake(7.0);
        }
        if tick.held(FIRE) && self.reload.done(tick) && self.spin.done(tick) {
            self.reload = Timer::new(tick, RELOAD_SECONDS);
            let count = if self.triple_shot.running(tick) { 3 } else { 1 };
            for &angle in &[0.0, -0.1, 0.1][..count] {
                self.bolts
                    .push((Moving::new(at + Vec2::X * 30.0), Vec2::from_angle(angle) * BOLT_SPEED));
            }
            tick.play_at("sounds/laser", at).pitch(if count == 3 { 0.75 } else { 1.0 });
        }
    }

    fn send_waves(&mut self, tick: &mut Tick) {
        let seconds_apart = |wave| (1.6 - 0.1 * wave as f32) / self.pace;
        let plan = |wave| (wave < WAVES).then(|| Spawner::new(5 + 2 * wave, seconds_apart(wave)));
        match self.waves.update(tick, self.aliens.is_empty(), plan) {
            Some(Wave::Begins(wave)) => {
                tick.play("sounds/wave");
                tick.describe(phrase("Wave {wave}").with("wave", wave + 1));
            }
            Some(Wave::Spawn { wave, index: 0 }) if wave == WAVES - 1 => {
                self.aliens.extend(Kind::Queen.squad(290.0));
                tick.play("sounds/roar");
                tick.announce("The queen is here!");
                tick.flash(Color::RED.faded(0.4));
                tick.shake(12.0);
            }
            Some(Wave::Spawn { wave, .. }) => {
                let kind = RANKS[tick.random.below((wave + 2).min(4)) as usize];
                self.aliens.extend(kind.squad(tick.random.range(150.0..420.0)));
            }
            Some(Wave::AllCleared) => tick.win(),
            None => {}
        }
    }

    fn move_bolts(&mut self, tick: &mut Tick) {
        self.bolts.retain_mut(|(tip, velocity)| {
            let hit = alien::shoot_first(&mut self.aliens, tick, tip.get(), *velocity * DT);
            tip.add(tick, *velocity * DT);
            !hit && tick.screen.contains(tip.get())
        });
        for alien in self.aliens.extract_if(.., |alien| alien.health == 0) {
            self.aliens_shot += 1;
            alien.explode(tick);
            if alien.kind == Kind::Crab {
                self.triple_shot = Timer::new(tick, TRIPLE_SHOT_SECONDS);
                tick.play("sounds/power");
                tick.popup("Triple shot!", self.ship.at.get() - Vec2::Y * 60.0, Color::YELLOW);
            }
        }
    }

    fn hold_the_line(&mut self, tick: &mut Tick) {
        let gap = |alien: &Alien| alien.shape(tick.content).bounds().min.x - BACK_LINE;
        let nearest = self.aliens.iter().map(|alien| (gap(alien), alien.kind, alien.at.get()));
        let Some((gap, kind, at)) = nearest.min_by(|a, b| a.0.total_cmp(&b.0)) else { return };
        if gap <= 0.0 {
            self.shield = if kind == Kind::Queen { 0 } else { self.shield - 1 };
            // The blast takes the rest of the squad, so one mistake costs one cell.
            let is_near = |alien: &mut Alien| alien.at.get().x < at.x + 300.0;
            self.aliens.extract_if(.., is_near).for_each(|alien| alien.explode(tick));
            tick.play_at("sounds/breach", at);
            tick.announce(phrase("Shield cells left: {count}").with("count", self.shield));
            tick.flash(Color::RED.faded(0.35));
            tick.shake(14.0);
        } else if gap < 130.0 && tick.every(0.5) {
            tick.play_at("sounds/alarm", at);
        } else if tick.every(0.25) {
            // For playing by ear: the ping is higher when the nearest alien is above the ship.
            tick.play("sounds/ping").guide_to((at - self.ship.at.get()) / vec2(700.0, 300.0));
        }
        if self.shield == 0 {
            tick.lose();
        }
    }
}
