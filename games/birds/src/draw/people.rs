//! A glow under each child, and a sun hat for those who are not really there.

use super::sway;
use firecrest::prelude::*;

const COLOURS: [u32; 6] = [0xff7a6b, 0xffd23f, 0x6cc4ff, 0xff94d0, 0xb494ff, 0xffa64d];

fn number(id: Source) -> usize {
    match id {
        Source::Pointer => 0,
        Source::Tracker(number) => number as usize % COLOURS.len(),
        Source::StandIn(number) => 1 + number as usize % (COLOURS.len() - 1),
    }
}

pub fn colour(id: Source) -> Color {
    Color::hex(COLOURS[number(id)])
}

pub fn draw(people: &[Person], canvas: &mut Canvas) {
    for person in people {
        let (colour, number) = (colour(person.id), number(person.id));
        let (breath, turn) =
            (1.0 + 0.05 * sway(canvas, number, 2.4), canvas.ambient_seconds() * 0.4);
        canvas
            .sprite("fx/glow", person.at)
            .size(Vec2::splat(125.0 * breath))
            .tint(colour.mix(Color::WHITE, 0.5).faded(0.85));
        canvas.sprite("fx/wreath", person.at).frame(number as u32).scale(breath).rotate(turn);
        if canvas.is_backdrop() || !matches!(person.id, Source::Tracker(_)) {
            let waddle = sway(canvas, number, 0.5) * (person.velocity.length() / 500.0).min(0.25);
            canvas
                .sprite("garden/hat", person.at)
                .frame(number as u32)
                .rotate(number as f32 + waddle);
        }
    }
}
