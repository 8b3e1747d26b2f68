//! How the game looks.

use crate::{Board, Ladders, NAMES, Phase, ROLL, THINKING_SECONDS};
use firecrest::prelude::*;

const INK: Color = Color::hex(0x3a1433);
const GOLD: Color = Color::hex(0xffc93c);
const SNAKES: [u32; 4] = [0x2fc98a, 0xf0508c, 0x8f6bff, 0x3aa8ff];
const PIECES: [&str; 4] = ["pieces/tiger", "pieces/elephant", "pieces/peacock", "pieces/monkey"];
pub const DIE: Vec2 = vec2(878.0, 270.0);

pub const THEME: Theme = Theme {
    panel: Color::hex(0x2c1452),
    accent: GOLD,
    lose_sound: Theme::STANDARD.win_sound,
    lost: "Better luck next time",
    ..Theme::STANDARD
};

pub const PETALS: Particles =
    Particles { colors: [GOLD, Color::hex(0xff6fae)], spin: 6.0, ..Particles::of("fx/petal") };

/// Where a piece stands on a cell. Each seat has its own corner, so that none is hidden.
pub fn place(board: &Board, seat: usize, cell: u32) -> Vec2 {
    let corner = [vec2(-0.1, 0.2), vec2(0.2, 0.24), vec2(-0.2, 0.38), vec2(0.12, 0.42)][seat];
    match cell {
        0 => vec2(134.0 - 34.0 * seat as f32, 520.0),
        _ => board.grid.center(board.cell(cell)) + corner * board.grid.cell_size(),
    }
}

pub fn garden_and_board(canvas: &mut Canvas, board: &Board) {
    let (time, side) = (canvas.ambient_seconds(), board.grid.cell_size().min_element());
    canvas.sprite("garden", canvas.screen.center());
    for (x, y) in [(34.0, -14.0), (112.0, -30.0), (930.0, 14.0)] {
        canvas.sprite("lantern", vec2(x, y)).rotate(0.07 * math::wave(time + x, 3.4));
    }
    let area = |number| board.grid.rect(board.cell(number));
    for number in 1..=board.last {
        let glaze = if number == board.last { 4 } else { number % 4 };
        canvas.sprite("tiles", area(number).center()).size(area(number).size()).frame(glaze);
    }
    canvas.sprite("crown", area(board.last).center() + side * 0.14).scale(side / 64.0);
    board.links.iter().filter(|link| link.0 < link.1).for_each(|&link| ladder(canvas, board, link));
    for (&link, color) in
        board.links.iter().filter(|link| link.0 > link.1).zip(SNAKES.iter().cycle())
    {
        snake(canvas, board, link, Color::hex(*color), time + link.0 as f32 * 0.3);
    }
    for number in 1..=board.last {
        let at = area(number).min + vec2(4.0, 0.0);
        canvas.text(number, at).size(side * 0.27).bold().color(INK).outline(Color::hex(0xfff6e0));
    }
}

fn ladder(canvas: &mut Canvas, board: &Board, link: (u32, u32)) {
    let (foot, top) = (board.along(link, 0.0), board.along(link, 1.0));
    let (side, rungs) = ((top - foot).normalize().perp() * 10.0, (foot.distance(top) / 16.0) as u8);
    for (width, color, shift) in [(8.0, INK.faded(0.2), 4.0), (7.5, INK, 0.0), (4.0, GOLD, 0.0)] {
        for rung in 0..rungs {
            let at = foot.mix(top, (f32::from(rung) + 0.5) / f32::from(rungs)) + shift;
            canvas.line(at - side, at + side, width - 1.0, color);
        }
        for side in [side, -side] {
            canvas.line(foot + side + shift, top + side + shift, width, color);
        }
    }
}

fn snake(canvas: &mut Canvas, board: &Board, link: (u32, u32), color: Color, time: f32) {
    let point = |step: u8| board.along(link, f32::from(step) / 32.0);
    let width = |step: u8| 3.0 + 13.0 * Ease::Out.apply(1.0 - f32::from(step) / 32.0);
    for (more, color) in [(4.5, INK), (0.0, color)] {
        for step in 0..32 {
            canvas.line(point(step), point(step + 1), width(step) + more, color);
        }
    }
    for step in (3..30).step_by(2) {
        canvas.circle(point(step), width(step) * 0.2, Color::hex(0xfff0a0));
    }
    let angle = (point(0) - point(2)).to_angle() + 0.15 * math::wave(time, 2.3);
    canvas.sprite("snake/hiss", point(0)).time(time).rotate(angle).tint(color);
    canvas.sprite("eyes", point(0)).rotate(angle);
}

impl Ladders {
    pub(crate) fn draw_pieces(&self, canvas: &mut Canvas, board: &Board) {
        let progress = self.timer.progress(canvas);
        let bounce = math::wave(self.timer.elapsed(canvas), 0.7).abs();
        for (seat, &cell) in self.pieces.iter().enumerate() {
            let (is_active, feet) =
                (seat == usize::from(self.turns.seat()), place(board, seat, cell));
            // Where it touches the board, how high it is above that, and which face it makes.
            let (ground, height, face) = match self.phase {
                _ if !is_active => (feet, 0.0, 0),
                Phase::Walking(_) => (
                    place(board, seat, cell - 1).mix(feet, progress),
                    20.0 * math::sin(progress * PI),
                    0,
                ),
                Phase::Carried(from) => {
                    let way = board.along((from, cell), Ease::InOut.apply(progress))
                        - board.along((from, cell), 1.0);
                    (feet + way, 0.0, if from < cell { 1 } else { 2 })
                }
                Phase::Cheering => (feet, 22.0 * bounce, 1),
                Phase::Waiting | Phase::Rolling => (feet, 6.0 * bounce, 0),
            };
            let (size, depth) = if is_active { (0.9, 999.0) } else { (0.72, ground.y) };
            canvas
                .sprite(PIECES[seat], ground - Vec2::Y * height)
                .frame(face)
                .scale(size)
                .depth(depth);

            if canvas.is_backdrop() {
                continue;
            }
            let card = Rect::new(22.0, 124.0 + 56.0 * seat as f32, 130.0, 42.0);
            canvas.rect(card, THEME.panel.faded(0.85)).rounded(21.0);
            canvas.rect(card, GOLD).rounded(21.0).stroke(if is_active { 4.0 } else { 0.6 });
            canvas.sprite(PIECES[seat], card.min + vec2(12.0, 40.0)).frame(face).scale(0.74);
            canvas.label(NAMES[seat], card.min + vec2(80.0, 12.0), 14.0).color(GOLD);
            canvas.label(cell, card.min + vec2(80.0, 29.0), 18.0);
        }
    }

    pub(crate) fn draw_die(&self, canvas: &mut Canvas) {
        let (tumble, face) = (self.die.tumble.progress(canvas), self.die.shown(canvas));
        let height = 110.0 * Ease::Out.apply(tumble * 5.0) * (1.0 - Ease::Bounce.apply(tumble));
        canvas.sprite("cushion", DIE + Vec2::Y * 36.0);
        canvas
            .sprite("die", DIE - Vec2::Y * height)
            .frame(face - 1)
            .rotate(2.0 * TAU * Ease::Out.apply(tumble));
        if self.phase != Phase::Waiting || canvas.is_backdrop() {
            return;
        }
        canvas.label(self.name(), DIE - Vec2::Y * 84.0, 24.0).color(GOLD);
        // By now the computer would have rolled, so only a person is prompted.
        let is_awaited = self.timer.elapsed(canvas) > THINKING_SECONDS + 0.1;
        if is_awaited && canvas.is_played_here(self.turns.seat()) {
            canvas.label(phrase("{key} to roll").with("key", ROLL), DIE - Vec2::Y * 58.0, 16.0);
        }
    }
}
