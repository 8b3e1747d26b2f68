use super::*;
use math::PI;

#[test]
fn shapes_and_paths_cover_their_true_area_with_soft_edges() {
    let mut easel = Easel::new(128, 128, vec![]);
    let (middle, white) = (Vec2::splat(64.3), Color::WHITE);
    let square = |side: f32| Rect::centered(middle, Vec2::splat(side));
    let mut check = |name: &str, expected: f32, draw: &dyn Fn(&mut Canvas)| {
        let picture = easel.paint(draw);
        let area = picture.rgba.iter().map(|pixel| f32::from(pixel[0]) / 255.0).sum::<f32>();
        assert!((area / expected - 1.0).abs() < 0.015, "{name} covers {area}, not {expected}");
        assert!(
            around(&picture, |pixel| (30..225).contains(&pixel[0])).is_some(),
            "{name} is jagged"
        );
    };
    check("circle", PI * 1600.0, &|c| drop(c.circle(middle, 40.0, white)));
    check("ring", PI * 80.0 * 3.0, &|c| drop(c.circle(middle, 40.0, white).stroke(3.0)));
    check("turned square", 3600.0, &|c| drop(c.rect(square(60.0), white).rotate(0.5)));
    check("rounded square", 3600.0 - (4.0 - PI) * 400.0, &|c| {
        drop(c.rect(square(60.0), white).rounded(20.0))
    });
    check("line", 100.0 * 6.0 + PI * 9.0, &|c| {
        drop(c.line(vec2(20.0, 20.0), vec2(80.0, 100.0), 6.0, white))
    });
    check("hairline", 100.0 * 0.3, &|c| {
        drop(c.line(vec2(20.0, 20.0), vec2(80.0, 100.0), 0.3, white))
    });
    check("ellipse", PI * 50.0 * 20.0, &|c| {
        drop(c.ellipse(Rect::centered(middle, vec2(100.0, 40.0)), white))
    });
    let arrow = [vec2(10.0, 10.0), vec2(110.0, 60.0), vec2(10.0, 110.0), vec2(50.0, 60.0)];
    check("concave polygon", 3000.0, &|c| drop(c.polygon(arrow, white)));
    check("polygon with a hole", 6400.0 - 1600.0, &|c| {
        let [first, rest @ ..] = square(40.0).corners();
        rest.into_iter()
            .fold(c.polygon(square(80.0).corners(), white).move_to(first), |path, to| {
                path.line_to(to)
            });
    });
    // See-through, so that any overlap at a joint would count twice.
    let bend = [vec2(20.0, 20.3), vec2(100.3, 20.3), vec2(100.3, 100.0)];
    check("bent line", 0.5 * (1600.0 - 25.0 + 1.25 * PI * 25.0), &|c| {
        drop(c.lines(bend, 10.0, white.faded(0.5)))
    });
}

#[test]
fn degenerate_shapes_draw_nothing_harmful() {
    let picture = Easel::new(16, 16, vec![]).paint(|c| {
        c.polygon([], Color::WHITE);
        c.polygon([Vec2::ONE, Vec2::ONE, Vec2::ONE], Color::WHITE);
        c.polygon([Vec2::ZERO, Vec2::NAN, Vec2::ONE], Color::WHITE);
        c.path(Vec2::ONE, Color::WHITE).close().close();
        c.circle(Vec2::ONE, -3.0, Color::WHITE);
        c.circle(Vec2::ONE, f32::NAN, Color::WHITE);
        c.path(Vec2::ZERO, Color::CLEAR)
            .curve_to(Vec2::splat(1e30), Vec2::splat(-1e30), Vec2::ONE)
            .stroke(1e20);
    });
    assert_eq!(around(&picture, |pixel| pixel != BLACK), None);
}
