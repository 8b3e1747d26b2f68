//! Beavers: bonk every one of them before the time is up.

mod bot;
mod draw;
#[cfg(test)]
mod tests;

use firecrest::prelude::*;

const SECONDS: f32 = 45.0;
const READY_SECONDS: f32 = 1.2;
const SWING_SECONDS: f32 = 0.3;
/// How long the mallet is stuck after a miss, so that flailing does not pay.
const STUCK_SECONDS: f32 = 0.3;
/// The gaps between beavers, as shares of the usual one: flurries, and breathers.
const RHYTHM: [f32; 6] = [0.2, 0.3, 0.4, 1.4, 1.7, 2.0];
const POINTS_PER_SECOND_LEFT: f32 = 200.0;

/// One for each burrow, row by row from the back.
const KEYS: [Action; 9] = [
    Action::new("Back left").keys(&[Key::U, Key::Numpad7]).no_touch(),
    Action::new("Back middle").keys(&[Key::I, Key::Numpad8]).no_touch(),
    Action::new("Back right").keys(&[Key::O, Key::Numpad9]).no_touch(),
    Action::new("Middle left").keys(&[Key::J, Key::Numpad4]).no_touch(),
    Action::new("Middle").keys(&[Key::K, Key::Numpad5]).no_touch(),
    Action::new("Middle right").keys(&[Key::L, Key::Numpad6]).no_touch(),
    Action::new("Front left").keys(&[Key::M, Key::Numpad1]).no_touch(),
    Action::new("Front middle").keys(&[Key::Comma, Key::Numpad2]).no_touch(),
    Action::new("Front right").keys(&[Key::Period, Key::Numpad3]).no_touch(),
];

const HOW_TO_PLAY: &str = "Bonk every beaver within 45 seconds. One that hides comes back later.
A helmet takes two bonks. A golden king is quick, and worth five.
Bonks in a row multiply your points. A miss or an escape ends the streak.";

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Beavers {
    burrows: [Option<Beaver>; 9],
    /// Those underground. The last comes up next.
    waiting: Vec<Kind>,
    next: Timer,
    rhythm: Bag<f32>,
    /// The seconds that a beaver stays up.
    stay: f32,
    picker: Picker,
    /// Whether a burrow's own key was used last, so that the mallet stays there.
    keyed: bool,
    /// Where the mallet last came down, and when.
    swing: (Vec2, Timer),
    stuck: Timer,
    /// How many have yet to be bonked.
    left: u32,

    streak: u32,
    score: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Beaver {
    kind: Kind,
    dizzy: bool,
    /// Runs until it is underground again.
    up: Timer,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Kind {
    Plain,
    Helmet,
    LostHelmet,
    Golden,
}

/// The middle of a burrow's opening, and how large things are at that distance.
fn place(burrow: u32) -> (Vec2, f32) {
    let rows = [(278.0, 208.0, 0.74), (380.0, 226.0, 0.84), (492.0, 246.0, 0.95)];
    let (y, spacing, scale) = rows[burrow as usize / 3];
    (vec2(480.0 + spacing * ((burrow % 3) as f32 - 1.0), y), scale)
}

fn target(burrow: u32) -> Rect {
    let (at, scale) = place(burrow);
    Rect::new(-92.0, -132.0, 184.0, 172.0).scaled(scale).moved(at)
}

/// A burrow is told by ear: its column by the side, and its row by the pitch.
fn play_from(tick: &mut Tick, name: &'static str, burrow: u32) {
    let pitch = [1.3, 1.0, 0.77][burrow as usize / 3];
    tick.play_at(name, place(burrow).0).pitch(pitch);
}

impl Game for Beavers {
    fn about() -> About {
        About::new("beavers", "Beavers")
            .summary("Bonk the cheeky beavers before they hide")
            .how_to_play(HOW_TO_PLAY)
            .credits("Rules, art and music by the Firecrest project.")
            .actions(PICKING)
            .more_actions(&KEYS)
            .own_cursor()
            .difficulties(&["Easy", "Hard"])
            .content(content!())
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        let (plain, helmet, golden) = start.by_difficulty([(28, 5, 3), (40, 10, 4)]);
        let (gap, stay) = start.by_difficulty([(0.9, 2.2), (0.62, 1.5)]);
        let gang = [(Kind::Plain, plain), (Kind::Helmet, helmet), (Kind::Golden, golden)];
        let mut waiting = gang.map(|(kind, count)| vec![kind; count]).concat();
        start.random.shuffle(&mut waiting);
        Self {
            burrows: [None; 9],
            left: waiting.len() as u32,
            waiting,
            next: Timer::new(start, READY_SECONDS),
            rhythm: Bag::new(RHYTHM.map(|share| share * gap)),
            stay,
            picker: Picker::new(target(4).center()),
            keyed: false,
            swing: Default::default(),
            stuck: Timer::default(),

            streak: 0,
            score: 0,
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        self.come_and_go(tick);
        self.swing_mallet(tick);
        self.watch_clock(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_world(canvas);
        self.draw_hud(canvas);
    }

    fn score(&self) -> i64 {
        self.score.into()
    }

    fn bot(&self, hands: &mut Hands) {
        bot::play(self, hands);
    }
}

impl Beavers {
    fn multiplier(&self) -> u32 {
        (1 + self.streak / 5).min(5)
    }

    fn come_and_go(&mut self, tick: &mut Tick) {
        for (burrow, slot) in (0..).zip(&mut self.burrows) {
            if let Some(gone) = slot.take_if(|it| it.up.done(tick)).filter(|it| !it.dizzy) {
                self.waiting.insert(0, gone.kind);
                self.streak = 0;
                play_from(tick, "sounds/hide", burrow);
            } else if slot.is_some_and(|it| !it.dizzy && it.up.left(tick) == 0.5) {
                play_from(tick, "sounds/taunt", burrow);
            }
        }
        // A beaver seldom comes up just in front of or behind another, where it is hard to see.
        let is_free = |burrow: u32| self.burrows.get(burrow as usize).is_none_or(Option::is_none);
        let appeal =
            |&it: &u32| if is_free(it + 3) && is_free(it.wrapping_sub(3)) { 50 } else { 1 };
        if self.next.done(tick)
            && let Some(burrow) =
                tick.random.pick_weighted((0..9).filter(|&it| is_free(it)), appeal)
            && let Some(kind) = self.waiting.pop()
        {
            let up = Timer::new(tick, self.stay * if kind == Kind::Golden { 0.7 } else { 1.0 });
            self.burrows[burrow as usize] = Some(Beaver { kind, dizzy: false, up });
            let gap = self.rhythm.draw(tick.random);
            self.next = Timer::new(tick, gap);
            play_from(tick, "sounds/pop", burrow);
            tick.burst(draw::MUD, place(burrow).0);
        }
    }

    fn swing_mallet(&mut self, tick: &mut Tick) {
        // Where two targets overlap the later one counts, so those with a beaver to hit come again.
        let awake = (0..9).filter(|&it| self.burrows[it as usize].is_some_and(|it| !it.dizzy));
        let picked = self.picker.update(tick, (0..9).chain(awake).map(|it| (it, target(it))));
        if let Some(burrow) = self.picker.just_hovered(tick) {
            play_from(tick, "sounds/aim", burrow);
        }
        let keyed = (0..9).find(|&burrow| tick.pressed(KEYS[burrow as usize]));
        let aimed = tick.pointer_moved() || tick.direction() != Vec2::ZERO || picked.is_some();
        self.keyed = keyed.is_some() || self.keyed && !aimed;
        match picked.or(keyed) {
            _ if self.stuck.running(tick) => {}
            Some(burrow) => self.strike(tick, burrow),
            None if tick.pressed(Action::TAP) => {
                self.swing = (tick.pointer(), Timer::new(tick, SWING_SECONDS));
                tick.play_at("sounds/thud", self.swing.0);
            }
            None => {}
        }
    }

    fn strike(&mut self, tick: &mut Tick, burrow: u32) {
        let (hole, head) = (place(burrow).0, target(burrow).center() - Vec2::Y * 16.0);
        let (slot, multiplier) = (burrow as usize, self.multiplier());
        self.swing = (head, Timer::new(tick, SWING_SECONDS));
        tick.shake(4.0);
        match &mut self.burrows[slot] {
            None => {
                (self.swing.0, self.streak) = (hole, 0);
                self.stuck = Timer::new(tick, STUCK_SECONDS);
                play_from(tick, "sounds/thud", burrow);
                tick.burst(draw::MUD, hole);
            }
            Some(beaver) if beaver.dizzy => {}
            Some(beaver) if beaver.kind == Kind::Helmet => {
                (beaver.kind, beaver.up) = (Kind::LostHelmet, Timer::new(tick, self.stay * 0.6));
                play_from(tick, "sounds/clang", burrow);
                tick.burst(draw::HELMET, head);
            }
            Some(beaver) => {
                let (points, sound, stars) = match beaver.kind {
                    Kind::Golden => (500 * multiplier, "sounds/gold", draw::FIREWORK),
                    _ => (100 * multiplier, "sounds/bonk", draw::STARS),
                };
                (beaver.dizzy, beaver.up) = (true, Timer::new(tick, 1.0));
                (self.left, self.streak) = (self.left - 1, self.streak + 1);
                self.score += points;
                play_from(tick, sound, burrow);
                tick.burst(draw::POW, head - Vec2::X * 24.0);
                tick.burst(stars, head);
                tick.popup(format_args!("+{points}"), head - vec2(64.0, 30.0), draw::THEME.accent);
            }
        }
        if self.multiplier() > multiplier {
            tick.play("sounds/streak");
        }
    }

    fn watch_clock(&mut self, tick: &mut Tick) {
        let (seconds, won) = (SECONDS - tick.seconds(), self.left == 0);
        if won || seconds <= 0.0 {
            // The whole gang comes up for the last picture.
            let up = Timer::new(tick, f32::MAX);
            self.burrows = [Some(Beaver { kind: Kind::Plain, dizzy: won, up }); 9];
            self.score += (seconds * POINTS_PER_SECOND_LEFT) as u32;
            tick.burst(if won { draw::CONFETTI } else { draw::MUD }, target(4).center());
            if won { tick.win() } else { tick.lose() }
        } else if tick.ticks() == 1 {
            tick.play("sounds/go");
        } else if seconds == 10.0 {
            tick.announce("Ten seconds left!");
        } else if seconds < 10.0 && tick.every(1.0) {
            tick.play("sounds/tick");
        }
    }
}
