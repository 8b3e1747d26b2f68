use super::*;

fn ink(picture: &Pixels) -> Rect {
    around(picture, |pixel| pixel[0] > 100).unwrap()
}

#[test]
fn text_aligns_and_wraps() {
    let mut easel = Easel::new(400, 300, vec![]);
    let at = vec2(200.0, 150.0);
    let [left, center, right] = [Align::Left, Align::Center, Align::Right]
        .map(|align| ink(&easel.paint(|c| drop(c.text("HOH", at).align(align)))));
    assert!(
        (left.min.x - 202.0).abs() <= 1.0 && (right.max.x - 198.0).abs() <= 1.0,
        "{left:?} {right:?}"
    );
    assert!((center.center().x - 200.0).abs() <= 1.0);
    assert!(ink(&easel.paint(|c| drop(c.text("HOH", at).centered()))).center().distance(at) < 2.0);

    let words = "HOH HOH HOH HOH HOH HOH HOH";
    let wrapped = easel.paint(|c| drop(c.text(words, at).centered().wrap(130.0)));
    assert_eq!(
        wrapped,
        easel.paint(|c| drop(c.text("HOH HOH\nHOH HOH\r\nHOH HOH\nHOH", at).centered()))
    );
    assert!(ink(&wrapped).size().x <= 130.0 && ink(&wrapped).size().y > 100.0);
}

#[test]
fn text_is_shaped() {
    let mut easel = Easel::new(300, 140, vec![]);
    let mut paint = |words: &str| easel.paint(|c| drop(c.text(words, Vec2::ONE).size(100.0)));
    assert_eq!(paint("e\u{301}"), paint("é"), "an accent joins its letter");
    let mut width = |words| ink(&paint(words)).max.x;
    let unkerned = width("o") + (width("TT") - width("T"));
    assert!(width("To") < unkerned - 3.0, "the o tucks under the T");
}

#[test]
fn a_makers_fonts_are_told_apart_even_in_one_family() {
    let files = vec![
        ("slanted.ttf", notosans::ITALIC_TTF.into()),
        ("heavy.OTF", notosans::BOLD_TTF.into()),
    ];
    let mut easel = Easel::new(200, 60, files);
    let [slanted, heavy] = ["slanted", "heavy"]
        .map(|name| easel.paint(|c| drop(c.text("Agile", Vec2::ONE).font(Font::named(name)))));
    assert_eq!(heavy, easel.paint(|c| drop(c.text("Agile", Vec2::ONE).bold())));
    assert!(slanted != heavy && slanted != easel.paint(|c| drop(c.text("Agile", Vec2::ONE))));
}

#[test]
fn a_bitmap_font_kerns_wraps_and_aligns() {
    let font = "info face=\"My font\" size=8\r\ncommon lineHeight=10 base=8\r\npage id=0 file=\"the letters.png\"\r\n\
        char id=32 x=0 y=0 width=0 height=0 xadvance=4\r\nchar id=65 x=0 y=0 width=4 height=6 yoffset=1 xadvance=5\r\n\
        char id=66 x=4 y=0 width=4 height=6 yoffset=1 xadvance=5\r\nkerning first=65 second=66 amount=-1\r\n";
    let letters = png(8, 6, |x, _| if x < 4 { RED } else { BLUE });
    let mut easel =
        Easel::new(64, 64, vec![("tiny.fnt", font.into()), ("the letters.png", letters)]);
    let picture = easel.paint(|c| {
        drop(
            c.text("AB A", vec2(40.0, 4.0))
                .font(Font::named("tiny"))
                .size(16.0)
                .wrap(24.0)
                .align(Align::Right),
        )
    });
    assert_eq!(around(&picture, |pixel| pixel == BLUE), Some(Rect::new(30.0, 6.0, 8.0, 12.0)));
    assert_eq!(around(&picture, |pixel| pixel == RED), Some(Rect::new(22.0, 6.0, 16.0, 32.0)));
}

#[test]
fn ten_thousand_sizes_stay_in_fixed_memory_and_the_last_frame_is_right() {
    let last = |canvas: &mut Canvas| {
        canvas.text("Score 1234", Vec2::ONE).size(31.0).outline(Color::RED);
        canvas.text("Wg", vec2(20.0, 20.0)).size(150.0);
    };
    let mut easel = Easel::new(300, 200, vec![]);
    let (expected, memory) = (easel.paint(last), easel.renderer.text_memory());
    for frame in 0..250 {
        easel.submit(|canvas| {
            for step in frame * 40..frame * 40 + 40 {
                let (size, letter) =
                    (4.0 + step as f32 * 0.04, char::from(b'!' + (step % 94) as u8));
                canvas
                    .text(format_args!("{letter}é {step}"), vec2(290.0, 190.0))
                    .size(size)
                    .wrap(2000.0);
            }
        });
        easel.renderer.wait();
        assert!(easel.renderer.text_memory() <= memory + (2 << 20) && memory < 32 << 20);
    }
    // Elsewhere in the atlas, a scaled glyph is rounded a little differently.
    let channels =
        easel.paint(last).rgba.into_flattened().into_iter().zip(expected.rgba.into_flattened());
    assert!(channels.into_iter().all(|(now, before)| now.abs_diff(before) <= 2));
}

#[test]
fn a_frame_with_more_glyphs_than_the_atlas_holds_still_shows_them_all() {
    let mut easel = Easel::new(300, 500, vec![]);
    let last = |canvas: &mut Canvas| drop(canvas.text("H", Vec2::ZERO).size(380.0));
    let alone = ink(&easel.paint(last));
    let crowded = easel.paint(|canvas| {
        for letter in ('!'..='~').chain('À'..='ž') {
            canvas.text(letter, Vec2::ZERO).size(380.0).color(Color::BLACK);
        }
        last(canvas);
    });
    assert!(
        ink(&crowded).min.distance(alone.min) < 4.0 && ink(&crowded).max.distance(alone.max) < 4.0
    );
}
