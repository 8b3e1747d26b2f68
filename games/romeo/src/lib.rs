//! Romeo: a ride over an obstacle course, to Juliet's balcony.

mod bot;
mod course;
mod draw;
#[cfg(test)]
mod tests;

use course::{Kind, Thing};
use firecrest::prelude::*;

const JUMP: Action =
    Action::new("Jump or fly").keys(&[Key::Space, Key::Up]).pad(&[Pad::South]).mouse(Mouse::Left);

const GROUND: f32 = 476.0;
const CEILING: f32 = 120.0;
const BODY: Vec2 = vec2(44.0, 100.0);
const GRAVITY: f32 = 2100.0;
const JUMP_SPEED: f32 = 900.0;
const CLIMB_SPEED: f32 = 320.0;
const TOP_SPEED: f32 = 900.0;
/// The speed makes up about two thirds of what it lacks of the top in this time.
const SPEED_UP_SECONDS: f32 = 240.0;
const HEARTS: u32 = 3;
const ROSES_TO_MEND: u32 = 40;
/// The pitches of the roses in turn: two chords of the music's key.
const ROSE_TUNE: [f32; 6] = [1.0, 1.189, 1.498, 0.891, 1.189, 1.335];
const LEVELS: [&str; 3] = ["Vineyards at dawn", "Verona at sunset", "The moonlit garden"];

const HOW_TO_PLAY: &str = "Press or tap to jump over things, but stay under the pigeons.
With wings on, hold to rise and let go to sink.
A crash costs a heart, and every 40 roses mend one.
Story: ride three levels to Juliet. Endless: last as long as you can.";

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Romeo {
    /// Where the wheels are, and how fast he is going down.
    feet: Moving,
    fall: f32,
    flying: bool,
    dazed: Timer,
    /// Since he last left the road or met it.
    spring: Timer,
    road: Scroller<Thing>,
    stretches_laid: u32,
    speed: f32,
    /// From 0. In the story, the one after the last is the balcony.
    level: u32,
    heading: Timer,
    transition: Transition,
    hearts: u32,
    roses: u32,
    /// The seconds survived, in the endless mode.
    survived: Option<f32>,
}

impl Game for Romeo {
    fn about() -> About {
        About::new("romeo", "Romeo")
            .summary("Pedal and fly across Verona to Juliet's balcony")
            .how_to_play(HOW_TO_PLAY)
            .credits("Rules, art and music by the Firecrest project.")
            .actions(&[JUMP])
            .modes(&["Story", "Endless"])
            .difficulties(&["Easy", "Medium", "Hard"])
            .content(content!())
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        Self {
            feet: Moving::new(vec2(190.0, GROUND)),
            fall: 0.0,
            flying: false,
            dazed: Timer::default(),
            spring: Timer::default(),
            road: Scroller::new(Vec2::X * 1120.0, Vec2::X * -160.0),
            stretches_laid: 0,
            speed: start.by_difficulty([320.0, 400.0, 520.0]),
            level: 0,
            heading: Timer::new(start, 1.6),
            transition: Transition::default(),
            hearts: HEARTS,
            roses: 0,
            survived: (start.mode == "Endless").then_some(0.0),
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        if self.at_balcony() {
            return self.woo(tick);
        }
        self.survived = self.survived.map(|_| tick.seconds());
        self.speed += (TOP_SPEED - self.speed) * DT / SPEED_UP_SECONDS;
        self.road.advance(tick, self.speed);
        self.road.take_passed();
        if self.road.has_room() {
            course::lay(&mut self.road, self.stretches_laid, tick.random, self.speed);
            self.stretches_laid += 1;
        }
        self.ride(tick);
        self.meet_things(tick);
        if self.transition.midway(tick) {
            (self.level, self.heading) = (self.level + 1, Timer::new(tick, 2.0));
            tick.play("sounds/bell");
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw::everything(self, canvas);
    }

    fn music(&self, loops: &mut Loops) {
        loops.play(if self.at_balcony() { "music/serenade" } else { "music/theme" });
    }

    fn score(&self) -> i64 {
        self.survived.map_or(self.roses.into(), |seconds| seconds as i64)
    }

    fn bot(&self, hands: &mut Hands) {
        bot::play(self, hands);
    }
}

impl Romeo {
    fn at_balcony(&self) -> bool {
        self.survived.is_none() && self.level as usize == LEVELS.len()
    }

    fn body(&self) -> Rect {
        Rect::standing(self.feet.get(), BODY)
    }

    fn ride(&mut self, tick: &mut Tick) {
        let (feet, held) = (self.feet.get(), tick.held(JUMP));
        if self.flying {
            let wanted = if held { -CLIMB_SPEED } else { CLIMB_SPEED };
            self.fall = math::approach(self.fall, wanted, 1500.0 * DT);
            if held && tick.every(0.35) {
                tick.play("sounds/flap");
                tick.burst(
                    Particles { count: 3, angle: 2.6, ..draw::DUST },
                    feet - vec2(70.0, 100.0),
                );
            }
        } else if held && feet.y == GROUND {
            (self.fall, self.spring) = (-JUMP_SPEED, Timer::new(tick, 0.3));
            tick.play("sounds/jump");
            tick.burst(draw::DUST.scaled(1.3), feet);
        } else {
            self.fall += GRAVITY * DT;
        }
        let y = (feet.y + self.fall * DT).clamp(CEILING, GROUND);
        self.feet.set(tick, feet.with_y(y));
        self.fall = if y == CEILING || y == GROUND { 0.0 } else { self.fall };
        if y == GROUND && feet.y < GROUND {
            self.spring = Timer::new(tick, 0.3);
            tick.play("sounds/land");
            tick.burst(Particles { spread: 2.4, angle: -2.0, ..draw::DUST }, self.feet.get());
            tick.shake(2.0);
        } else if y == GROUND && tick.every(0.07) {
            tick.burst(Particles { count: 1, ..draw::DUST }, feet - vec2(48.0, 4.0));
        }
    }

    fn meet_things(&mut self, tick: &mut Tick) {
        let (body, middle) = (self.body(), self.body().center());
        for thing in self.road.iter_mut().filter(|thing| thing.touched.is_none()) {
            let (hitbox, heard_at) = (course::hitbox(thing), middle.x + 0.65 * self.speed);
            if (thing.at.get().x..thing.at.before(tick).x).contains(&heard_at) {
                thing.call_out(tick, middle.y);
            }
            match thing.kind {
                _ if !hitbox.overlaps(body) => continue,
                Kind::Rose => {
                    tick.play("sounds/rose").pitch(ROSE_TUNE[self.roses as usize % 6]);
                    tick.burst(draw::HALO, hitbox.center());
                    tick.burst(draw::PETALS, hitbox.center());
                    self.roses += 1;
                    if self.roses.is_multiple_of(ROSES_TO_MEND) && self.hearts < HEARTS {
                        self.hearts += 1;
                        tick.play("sounds/mend");
                        tick.burst(draw::LOVE, middle);
                    }
                }
                Kind::TakeOff | Kind::Landing => {
                    self.flying = thing.kind == Kind::TakeOff;
                    tick.play("sounds/wings");
                    tick.burst(draw::HALO.scaled(2.0), middle);
                    tick.announce(if self.flying { "Hold to fly!" } else { "Back to the road!" });
                }
                Kind::Milestone => self.transition = Transition::new(tick, Wipe::Iris(middle), 1.2),
                _ if self.dazed.running(tick) => continue,
                _ => {
                    (self.hearts, self.dazed) = (self.hearts - 1, Timer::new(tick, 1.7));
                    tick.play("sounds/crash");
                    tick.burst(draw::STARS, middle);
                    tick.flash(Color::RED.faded(0.25));
                    tick.shake(10.0);
                }
            }
            thing.touched = Some(Timer::new(tick, 0.0));
        }
        if self.hearts == 0 {
            tick.lose();
        }
    }

    /// The last scene: he rides up to the house, and then flies to her.
    fn woo(&mut self, tick: &mut Tick) {
        let seconds = self.heading.elapsed(tick);
        let [ridden, risen] = [seconds / 3.0, seconds / 2.0 - 1.5].map(|t| Ease::InOut.apply(t));
        self.feet.set(tick, vec2(190.0 + 430.0 * ridden + 116.0 * risen, GROUND - 212.0 * risen));
        (self.flying, self.fall) = (risen > 0.0, 0.0);
        match ticks_in(seconds) {
            60 => tick.announce("Juliet: Romeo! You came by bicycle?"),
            220 => tick.announce("Romeo: And by air, my love."),
            300..420 if tick.every(0.25) => tick.burst(draw::LOVE.scaled(1.6), vec2(790.0, 120.0)),
            420 => tick.win(),
            _ => {}
        }
    }
}
