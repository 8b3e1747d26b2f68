use super::*;
use firecrest_core::screen::Letterbox;

fn marker(canvas: &mut Canvas) {
    canvas.rect(canvas.screen.grown(50.0), Color::hex(0x0000ff));
    canvas.rect(Rect::centered(vec2(250.0, 40.0), Vec2::splat(8.0)), Color::hex(0xff0000));
    canvas.text("Hello", vec2(10.0, 10.0));
}

#[test]
fn any_size_of_window_is_survived_and_the_picture_comes_back() {
    let mut easel = Easel::new(320, 180, vec![]);
    let before = easel.paint(marker);
    for size in
        [uvec2(0, 0), uvec2(0, 90), uvec2(1, 1), uvec2(700, 0), uvec2(1, 900), uvec2(u32::MAX, 2)]
    {
        easel.renderer.resize(size);
        assert_eq!(easel.submit(marker), size.min_element() > 0);
        assert!(
            Letterbox::new(easel.about.size, size, Filter::Smooth).to_screen(Vec2::ONE).is_finite()
        );
    }
    easel.renderer.resize(uvec2(320, 180));
    assert_eq!(easel.paint(marker), before);
}

#[test]
fn the_pointer_agrees_with_the_drawing_at_every_scale_and_bars_cover_the_rest() {
    let mut easel = Easel::new(320, 180, vec![]);
    for filter in [Filter::Smooth, Filter::Pixel] {
        easel.about.filter = filter;
        for logical in [vec2(333.0, 300.0), vec2(700.0, 201.0)] {
            for scale in [1.0, 1.25, 1.5, 2.0, 1.0] {
                let physical = (logical * scale).round().as_uvec2();
                easel.renderer.resize(physical);
                let (picture, letterbox) =
                    (easel.paint(marker), Letterbox::new(easel.about.size, physical, filter));
                let clicked = around(&picture, |pixel| pixel == RED).unwrap().center();
                assert!(letterbox.to_screen(clicked).distance(vec2(250.0, 40.0)) < 1.0);
                let screen = Rect::at(letterbox.corner.as_vec2(), letterbox.size.as_vec2());
                assert_eq!(around(&picture, |pixel| pixel != BLACK), Some(screen));
                let fit = (physical.as_vec2() / easel.about.size).min_element();
                let is_whole = filter == Filter::Pixel && fit >= 2.0;
                assert_eq!(letterbox.scale, if is_whole { fit.floor() } else { fit });
            }
        }
    }
}

#[test]
fn panes_keep_their_own_content_and_stay_inside_their_clips() {
    let mut easels =
        [RED, GREEN].map(|color| Easel::new(100, 100, vec![("dot.png", png(8, 8, |_, _| color))]));
    for (easel, clip) in easels.iter_mut().zip([None, Some(Rect::new(0.0, 0.0, 50.0, 100.0))]) {
        easel.submit(|canvas| {
            canvas.background(Color::WHITE);
            canvas.clip(clip);
            canvas.sprite(Sprite::named("dot"), vec2(50.0, 50.0)).scale(99.0);
        });
    }
    let places =
        [None, Some([Rect::new(20.0, 20.0, 40.0, 40.0), Rect::new(-9.0, -9.0, 999.0, 59.0)])];
    let panes = [0, 1].map(|index| {
        let Easel { list, loaded, .. } = &easels[index];
        Pane { list, content: &loaded.content, media: &loaded.media, place: places[index] }
    });
    let mut renderer = Renderer::for_picture(uvec2(100, 100)).unwrap();
    renderer.draw(&panes).unwrap();
    let picture = renderer.picture().unwrap();
    assert_eq!(around(&picture, |pixel| pixel == GREEN), Some(Rect::new(20.0, 20.0, 20.0, 30.0)));
    assert_eq!(around(&picture, |pixel| pixel == WHITE), Some(Rect::new(40.0, 20.0, 20.0, 30.0)));
    assert_eq!(picture.at(30, 55), RED);
}

#[test]
fn a_device_that_is_lost_at_any_moment_is_noticed_and_a_new_one_draws_the_same() {
    let draw = |canvas: &mut Canvas| {
        canvas.sprite(Sprite::named("a"), vec2(16.0, 16.0));
        canvas.text("Hi", vec2(40.0, 40.0));
    };
    let mut easel = Easel::new(64, 64, vec![("a.png", quarters(16))]);
    let before = easel.paint(draw);
    let Loaded { content, media, .. } = easel.loaded.clone();
    let panes = [Pane { list: &easel.list, content: &content, media: &media, place: None }];
    let destroy = |drawn: firecrest_render::Drawn| {
        drawn.device.destroy();
        firecrest_render::filled_buffer(drawn.device, wgpu::BufferUsages::VERTEX, &[0; 16]);
    };
    easel.renderer.draw_under(&panes, uvec2(64, 64), destroy).unwrap();
    // These frames begin before the loss is known.
    for _ in 0..3 {
        easel.submit(draw);
        easel.renderer.wait();
    }
    assert!(easel.renderer.is_lost() && !easel.submit(draw));
    easel.renderer = Renderer::for_picture(uvec2(64, 64)).unwrap();
    assert_eq!(easel.paint(draw), before);
}
