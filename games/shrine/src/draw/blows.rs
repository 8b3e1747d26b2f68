//! Blows and spells: a billboard where each lands, and a number or a word.

use super::air::{FIRE, halo};
use super::monsters::leaning;
use super::view::View;
use super::{GOLD, LEAF, PAPER, cards};
use crate::crawl::{Effect, Mark};
use crate::dungeon::center;
use firecrest::prelude::*;

const CURSE: Color = Color::hex(0xb868ff);

/// The share of an effect's time for which a spell flies.
const FLIGHT: f32 = 0.25;

fn showing<'a>(view: &View<'a>, canvas: &Canvas, index: usize) -> Option<(&'a Effect, f32)> {
    let effect = &view.crawl.effects[index];
    effect.timer.running(canvas).then(|| (effect, effect.timer.progress(canvas)))
}

/// Where something happens in a cell, and how large it is drawn there.
fn spot(view: &View, at: IVec3, canvas: &Canvas) -> (Vec3, f32) {
    if at == view.crawl.here() {
        return (view.beside_eye(vec3(0.0, -0.2, -1.3)), 0.5);
    }
    (view.nearer(leaning(view, center(at), canvas) + Vec3::Y * 1.15, 1.0), 1.0)
}

pub fn draw(view: &View, canvas: &mut Canvas) {
    for index in 0..view.crawl.effects.len() {
        let Some((effect, age)) = showing(view, canvas, index) else { continue };
        let (mut place, mut size) = spot(view, effect.at, canvas);
        // Blows on the party land above the card of whoever takes them.
        let aside = effect.member.map_or(0.0, |class| cards::area(class).center().x / 480.0 - 1.0);
        place += view.rotation * Vec3::X * aside * 0.6;
        let (sprite, height, mut angle) = match effect.mark {
            Mark::Slash if effect.member.is_some() => ("fx/claws", 1.3, 0.0),
            Mark::Slash => ("fx/slash", 1.15, (effect.amount % 3) as f32 * 0.3 - 0.2),
            Mark::Punch => ("fx/punch", 0.62, effect.amount as f32),
            Mark::Smash => ("fx/smash", 1.3, effect.amount as f32),
            Mark::Miss => ("fx/miss", 0.8, 0.0),
            Mark::Block => ("fx/block", 0.8, 0.0),
            Mark::Dodge => ("fx/dodge", 0.7, 0.0),
            Mark::Heal => ("fx/heal", 0.6, 0.0),
            Mark::Fire => ("fx/fire", 1.3, 0.0),
            Mark::Curse | Mark::Summon => ("fx/curse", 1.2, 0.0),
        };
        let mut fading = age * 2.0;
        if matches!(effect.mark, Mark::Fire | Mark::Curse | Mark::Summon) {
            let (flown, color) =
                ((age / FLIGHT).min(1.0), if effect.mark == Mark::Fire { FIRE } else { CURSE });
            place = spot(view, effect.from, canvas).0.lerp(place, flown);
            (size, angle, fading) = (size * 0.25.mix(1.0, flown * flown), age * 7.0, age);
            canvas.light(place, color, 6.0).brightness(3.0 * (1.0 - age));
            halo(canvas, place, 3.0 * size, color.faded(1.0 - age));
            let tongue =
                if effect.mark == Mark::Fire { "fx/flame/burn" } else { "fx/witchfire/burn" };
            for nth in 0..7u8 {
                let out = Vec2::from_angle(f32::from(nth) * TAU / 7.0) * 0.75 * age.sqrt() * size;
                let at =
                    place + view.rotation * (out + Vec2::Y * (age - 0.5) * size * 0.6).extend(-0.1);
                canvas
                    .billboard(tongue, at)
                    .size(0.9 * size * (1.0 - age))
                    .time(age + f32::from(nth) * 0.2);
            }
        } else if effect.mark == Mark::Heal {
            (place, fading) = (place + Vec3::Y * 0.3 * age, age);
        }
        let grown = 0.6 + 0.4 * Ease::Out.apply((age * 5.0).min(1.0));
        let tint = Color::WHITE.faded((2.5 * (1.0 - fading)).clamp(0.0, 1.0));
        canvas.billboard(sprite, place).size(height * size * grown).rotate(angle).tint(tint);
        if effect.amount > 0 && effect.member.is_none() {
            for spark in 0..7u8 {
                let way = Vec2::from_angle(f32::from(spark) * 0.9 + effect.amount as f32);
                let flown =
                    (way * 1.1 * Ease::Out.apply(age) - Vec2::Y * 0.5 * age * age).extend(0.0);
                let spark = canvas.billboard("fx/twinkle", place + view.rotation * flown);
                spark.size(0.25 * (1.0 - age)).tint(GOLD);
            }
        }
    }
}

/// Draws in 2D what came of each.
pub fn tell(view: &View, canvas: &mut Canvas) {
    for index in 0..view.crawl.effects.len() {
        let Some((effect, age)) = showing(view, canvas, index) else { continue };
        let over_monster = || {
            let at = view.camera.to_screen(spot(view, effect.at, canvas).0, canvas.screen)?;
            Some(at + vec2(110.0, 20.0))
        };
        let over_card = effect.member.map(|class| cards::area(class).center() - Vec2::Y * 50.0);
        let Some(at) = over_card.or_else(over_monster) else { continue };
        // Two that land together stand side by side.
        let is_twin = |other: &Effect| (other.timer, other.member) == (effect.timer, effect.member);
        let twins = view.crawl.effects[..index].iter().filter(|other| is_twin(other)).count();
        let (at, size) = (
            at + vec2(60.0 * twins as f32, -110.0 * age),
            27.0 + 14.0 * (1.0 - age * 6.0).max(0.0),
        );
        match (effect.mark, effect.amount) {
            (Mark::Miss, _) => canvas.label("Miss", at, 22.0).color(PAPER),
            (Mark::Block, _) => canvas.label("Block", at, 22.0).color(PAPER),
            (Mark::Dodge, _) => canvas.label("Dodge", at, 22.0).color(PAPER),
            (_, 0) => continue,
            (Mark::Heal, gain) => canvas.label(format_args!("+{gain}"), at, size).color(LEAF),
            (_, loss) => {
                let color = if effect.member.is_some() { Color::hex(0xff7868) } else { GOLD };
                canvas.label(format_args!("-{loss}"), at, size).color(color)
            }
        };
    }
}
