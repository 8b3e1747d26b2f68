//! Ping Pong: a match on a rooftop, with bats that shrink.

mod bot;
mod draw;
#[cfg(test)]
mod tests;

use firecrest::prelude::*;

const UP: Action = Action::UP.no_touch();
const DOWN: Action = Action::DOWN.no_touch();

const TABLE: Rect = Rect::new(110.0, 180.0, 740.0, 310.0);
const RAILS: [Rect; 2] = [Rect::new(0.0, 80.0, 960.0, 100.0), Rect::new(0.0, 490.0, 960.0, 100.0)];
const BALL: Vec2 = vec2(18.0, 18.0);
const BAT: Vec2 = vec2(24.0, 120.0);
const BAT_SPEED: f32 = 540.0;
/// After this long the bats are gone, so no rally can go on.
const SHRINK_SECONDS: f32 = 22.0;
/// Bounces keep the angle, so at slopes between these the ball would keep returning to one spot.
const SERVE_SLOPES: [f32; 4] = [0.33, 0.55, 0.77, 0.98];
const ROUNDS_TO_WIN: u32 = 4;

const HOW_TO_PLAY: &str = "Move your bat up and down with the keys, or drag anywhere.
Each return scores a point. Miss, and you lose the round.
The bats shrink as a rally lasts, and noodle boxes get in the way.
The first to win four rounds takes the match.";

/// The whole state of a run.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Pingpong {
    players: [Player; 2],
    bat_length: f32,
    ball: Moving,
    velocity: Vec2,
    /// Where the ball has just been, latest first.
    trail: [Vec2; 10],
    noodle_boxes: [Option<Rect>; 2],
    phase: Phase,
    /// Since the phase began.
    timer: Timer,
    server: usize,
    rally: u32,
    serve_speed: f32,
    /// How far off the computer's aim may be by the end of a rally.
    clumsiness: f32,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Player {
    bat: Moving,
    drag: Drag,
    swing: Timer,
    returns: u32,
    rounds: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Phase {
    #[default]
    Serve,
    Rally,
    /// The server of the next round has missed.
    Missed,
}

impl Game for Pingpong {
    fn about() -> About {
        About::new("pingpong", "Ping Pong")
            .summary("A rooftop match with bats that shrink")
            .how_to_play(HOW_TO_PLAY)
            .credits("Rules, art and music by the Firecrest project.")
            .actions(&[UP, DOWN, Action::TAP])
            .players(2..=2)
            .seat_names(&["Fox", "Raccoon"])
            .online()
            .difficulties(&["Easy", "Medium", "Hard"])
            .content(content!())
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        let player =
            |x| Player { bat: Moving::new(vec2(x, TABLE.center().y)), ..Player::default() };
        Self {
            players: [TABLE.min.x + 14.0, TABLE.max.x - 14.0].map(player),
            bat_length: BAT.y,
            ball: Moving::new(TABLE.center()),
            timer: Timer::new(start, 1.2),
            serve_speed: start.by_difficulty([470.0, 580.0, 700.0]),
            clumsiness: start.by_difficulty([150.0, 85.0, 42.0]),
            ..Self::default()
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        self.move_bats(tick);
        self.trail.rotate_right(1);
        self.trail[0] = self.ball.get();
        match self.phase {
            Phase::Serve => self.serve(tick),
            Phase::Rally => self.play_rally(tick),
            Phase::Missed if self.timer.done(tick) => self.begin_round(tick),
            Phase::Missed => self.ball.add(tick, self.velocity * DT),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw::everything(self, canvas);
    }

    fn score(&self) -> i64 {
        self.players[0].returns.into()
    }

    fn bot(&self, hands: &mut Hands) {
        bot::play(self, hands);
    }
}

impl Pingpong {
    fn bats(&self) -> [Rect; 2] {
        self.players.map(|player| Rect::centered(player.bat.get(), BAT.with_y(self.bat_length)))
    }

    fn round(&self) -> u32 {
        self.players[0].rounds + self.players[1].rounds + 1
    }

    fn move_bats(&mut self, tick: &Tick) {
        let (step, half) = (BAT_SPEED * DT, self.bat_length / 2.0);
        for (seat, player) in (0..).map(|seat| tick.seat(seat)).zip(&mut self.players) {
            let at = player.bat.get();
            let dragged = player.drag.update(&seat, &tick.screen.grown(500.0), at);
            let goal = dragged.map_or(at.y + seat.axis(UP, DOWN) * step, |to| to.y);
            let y = math::approach(at.y, goal, step).clamp(TABLE.min.y + half, TABLE.max.y - half);
            player.bat.set(tick, at.with_y(y));
        }
    }

    fn begin_round(&mut self, tick: &mut Tick) {
        (self.phase, self.timer, self.rally) = (Phase::Serve, Timer::new(tick, 1.4), 0);
        self.ball = Moving::new(self.players[self.server].bat.get());
        self.serve_speed *= 1.04;
        // Both stand on the net, so the ball is never trapped between them.
        self.noodle_boxes = [(2, 250.0), (4, 420.0)].map(|(from_round, y)| {
            let at = vec2(TABLE.center().x, y + tick.random.range(-20.0..40.0));
            (self.round() >= from_round).then(|| Rect::centered(at, Vec2::splat(48.0)))
        });
    }

    fn serve(&mut self, tick: &mut Tick) {
        let (way, server) = ([1.0, -1.0][self.server], &mut self.players[self.server]);
        self.bat_length = math::approach(self.bat_length, BAT.y, 300.0 * DT);
        self.ball.set(tick, server.bat.get() + Vec2::X * way * 30.0);
        if self.timer.done(tick) {
            let slope =
                SERVE_SLOPES[tick.random.below(4) as usize] + tick.random.range(-0.04..0.04);
            let slope = if tick.random.chance(0.5) { slope } else { -slope };
            self.velocity = vec2(way, slope).normalize() * self.serve_speed;
            (self.phase, self.timer) = (Phase::Rally, Timer::new(tick, SHRINK_SECONDS));
            server.swing = Timer::new(tick, 0.3);
            tick.play_at("sounds/serve", self.ball.get());
        }
    }

    fn play_rally(&mut self, tick: &mut Tick) {
        self.bat_length = BAT.y * (1.0 - self.timer.progress(tick));
        // What is not in play lies far from the table.
        let [left, right] = if self.bat_length > 0.0 { self.bats() } else { [Rect::default(); 2] };
        let [upper, lower] = self.noodle_boxes.map(Option::unwrap_or_default);
        let solids = [left, right, upper, lower, RAILS[0], RAILS[1]];
        let (ball, before) = (Rect::centered(self.ball.get(), BALL), self.velocity);
        let mut batted = None;
        let moved = Hitbox::from(ball).bounce(&mut self.velocity, &solids, |index, at| {
            let sound = ["sounds/ping", "sounds/pong", "sounds/box", "sounds/box"].get(index);
            tick.play_at(*sound.unwrap_or(&"sounds/rail"), at);
            tick.burst(draw::RIPPLE, at);
            batted = batted.or((index < 2).then_some(index));
        });
        self.ball.add(tick, moved);

        let at = self.ball.get();
        // A ball that only clips the end of a bat flies on, and is no return.
        if let Some(seat) = batted.filter(|_| self.velocity.x != before.x) {
            self.returned(tick, seat, at);
        } else if !(TABLE.min.x - 20.0..TABLE.max.x + 20.0).contains(&at.x) {
            self.missed(tick, usize::from(at.x > TABLE.center().x), at);
        } else if self.velocity.x < 0.0 && tick.every(0.2) {
            // For playing by ear: the note is higher when the ball is above the first bat.
            tick.play("sounds/beacon").guide_to((at - left.center()) / vec2(700.0, 250.0));
        }
    }

    fn returned(&mut self, tick: &mut Tick, seat: usize, at: Vec2) {
        let (player, color) = (&mut self.players[seat], draw::COLORS[seat]);
        (player.returns, player.swing) = (player.returns + 1, Timer::new(tick, 0.3));
        self.rally += 1;
        tick.burst(Particles { angle: self.velocity.to_angle(), ..draw::SPARKS }.tinted(color), at);
        tick.shake(2.0 + 0.3 * self.rally as f32);
        let is_close = (at.y - player.bat.get().y).abs() > self.bat_length / 2.0 - 4.0;
        tick.popup(if is_close { "Phew! +1" } else { "+1" }, at + self.velocity * 0.08, color);
        if is_close {
            tick.play("sounds/ooh");
        }
    }

    fn missed(&mut self, tick: &mut Tick, loser: usize, at: Vec2) {
        let winner = 1 - loser;
        self.players[winner].rounds += 1;
        (self.phase, self.timer, self.server) = (Phase::Missed, Timer::new(tick, 1.6), loser);
        tick.play_at("sounds/miss", at);
        tick.play("sounds/cheer");
        tick.shake(9.0);
        for color in [draw::COLORS[winner], draw::GOLD, Color::WHITE] {
            let sky = tick.random.point_in(Rect::new(60.0, 20.0, 840.0, 70.0));
            tick.burst(draw::FIREWORK.tinted(color), sky);
            tick.burst(draw::CONFETTI.tinted(color), self.players[winner].bat.get());
        }
        tick.announce(["Round to Fox!", "Round to Raccoon!"][winner]);
        if self.players[winner].rounds == ROUNDS_TO_WIN {
            tick.win_for(winner as u8);
        }
    }
}
