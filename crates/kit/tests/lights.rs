//! What a light reaches, against testing each line of sight, and what drawing it costs.

use firecrest_core::canvas::DisplayList;
use firecrest_core::{Canvas, Color, Content, Random, Rect, Vec2, vec2};
use firecrest_kit::{Circle, Hitbox, Light, Shape, ShowLights};

const LAMP: Light = Light::new(vec2(200.0, 100.0), 100.0, Color::WHITE);

fn drawn(dark: Color, light: Light, caster: Circle) -> DisplayList {
    let (mut list, content) = (DisplayList::default(), Content::default());
    Canvas::overlay(&mut list, vec2(400.0, 200.0), &content)
        .lights(dark, |lights| lights.shine(light, [caster]));
    list
}

#[test]
fn a_light_reaches_what_it_has_a_clear_line_to() {
    let mut outcomes = [0; 2];
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let caster = |index: u64| {
            let at = LAMP.at + random.direction() * random.range(20.0..110.0);
            match index % 2 {
                0 => Hitbox::from(Circle::new(at, random.range(2.0..12.0))),
                _ => Rect::centered(at, vec2(random.range(2.0..24.0), random.range(2.0..24.0)))
                    .into(),
            }
        };
        let casters: Vec<Hitbox> = (0..seed % 14).map(caster).collect();
        let outline: Vec<Vec2> = LAMP.outline(casters.iter().copied()).collect();
        let is_lit = |at: Vec2| {
            let ray = Hitbox::from(Circle::new(LAMP.at, 0.0));
            at.distance(LAMP.at) < LAMP.radius
                && casters.iter().all(|&it| ray.sweep(at - LAMP.at, it).is_none())
        };
        for at in (0..300).map(|_| random.point_in(LAMP.bounds())) {
            let is_on_a_caster = casters.iter().any(|it| it.bounds().grown(2.0).contains(at));
            let around = Rect::centered(at, Vec2::splat(1.0)).corners();
            if !is_on_a_caster && around.iter().all(|&corner| is_lit(corner) == is_lit(at)) {
                assert_eq!(Shape::contains(&outline, at), is_lit(at), "seed {seed}, at {at}");
                outcomes[usize::from(is_lit(at))] += 1;
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 2000));
}

#[test]
fn a_caster_is_lit_and_one_around_the_light_casts_nothing() {
    let casters = [Circle::new(LAMP.at + Vec2::X * 30.0, 8.0), Circle::new(LAMP.at, 5.0)];
    let outline: Vec<Vec2> = LAMP.outline(casters).collect();
    let lit = [-90.0, 30.0, 45.0].map(|x| Shape::contains(&outline, LAMP.at + vec2(x, 0.5)));
    assert_eq!(lit, [true, true, false]);
}

#[test]
fn night_is_one_picture_and_day_is_none() {
    let caster = Circle::new(LAMP.at + 30.0, 5.0);
    let night = drawn(Color::BLACK, LAMP, caster);
    assert!(night.shows.len() == 1 && !night.paths.is_empty());
    assert!(night.shows[0].part.size().element_product() < 400.0 * 200.0 / 8.0);
    let day = drawn(Color::WHITE, LAMP, caster);
    assert!(day.shows.is_empty() && day.paths.is_empty() && day.shapes.is_empty());
    assert!(drawn(Color::BLACK, Light { at: vec2(900.0, 0.0), ..LAMP }, caster).paths.is_empty());
}

#[test]
fn odd_lights_shine_on_nothing_and_odd_casters_cast_nothing() {
    let caster = Circle::new(LAMP.at + 30.0, 5.0);
    for odd in [0.0, -1.0, f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let dark = Light { radius: odd, ..LAMP };
        assert!(
            dark.outline([caster]).count() == 0
                && drawn(Color::BLACK, dark, caster).paths.is_empty()
        );
        let casters = [Circle::new(caster.center, odd), Circle::new(Vec2::splat(odd), 5.0)];
        assert!(LAMP.outline(casters).all(|at| (at.distance(LAMP.at) - 100.0).abs() < 0.01));
    }
    assert_eq!(Light { at: Vec2::NAN, ..LAMP }.outline([caster]).count(), 0);
    assert!(Light { radius: 1e30, ..LAMP }.outline([caster]).all(Vec2::is_finite));
    assert!(LAMP.outline(vec![caster; 10_000]).count() <= 48 + 4 * 64);
}

#[test]
fn a_near_wall_casts_its_shadow_however_many_far_ones_come_before_it() {
    let far = (0..200).map(|n| Rect::new(-400.0, n as f32 - 100.0, 1.0, 1.0));
    let casters = far.chain([Rect::new(10.0, -50.0, 2.0, 100.0)]);
    let light = Light::new(Vec2::ZERO, 500.0, Color::WHITE);
    let mut outline = light.outline(casters);
    assert!(!outline.any(|corner| corner.x > 13.0 && corner.y.abs() < corner.x));
}
