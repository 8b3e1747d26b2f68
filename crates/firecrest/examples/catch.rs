//! The shortest game: catch coins with the arrow keys or a gamepad.
use firecrest::prelude::*;
#[derive(Clone, Serialize, Deserialize)]
struct Catch {
    player: Moving,
    coin: Vec2,
    score: u32,
}
impl Game for Catch {
    fn new(start: &mut Start) -> Self {
        Self { player: Moving::new(start.screen.center()), coin: vec2(200.0, 200.0), score: 0 }
    }
    fn update(&mut self, tick: &mut Tick) {
        self.player.add(tick, tick.direction() * 400.0 * DT);
        if self.player.get().distance(self.coin) < 36.0 {
            tick.burst(Particles::DEFAULT, self.coin);
            (self.coin, self.score) = (tick.random.point_in(tick.screen), self.score + 1);
        }
    }
    fn draw(&self, canvas: &mut Canvas) {
        canvas.circle(self.coin, 12.0, Color::YELLOW);
        canvas.circle(self.player, 24.0, Color::BLUE);
        canvas.text(self.score, vec2(20.0, 20.0));
    }
}
fn main() -> std::process::ExitCode {
    firecrest::run::<Catch>()
}
