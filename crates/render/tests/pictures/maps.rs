use super::*;

const MAP: Level = Level::named("map");

fn tmx(size: UVec2, tile: u32, gids: &[u32], more: &str) -> Vec<u8> {
    let (UVec2 { x, y }, csv) =
        (size, gids.iter().map(u32::to_string).collect::<Vec<_>>().join(","));
    format!(
        r#"<map orientation="orthogonal" width="{x}" height="{y}" tilewidth="{tile}" tileheight="{tile}">
        <tileset firstgid="1" tilewidth="{tile}" tileheight="{tile}"><image source="tiles.png"/></tileset>
        <layer width="{x}" height="{y}"><data encoding="csv">{csv}</data></layer>{more}</map>"#
    )
    .into()
}

#[test]
fn nothing_shows_between_tiles_at_any_offset_or_zoom() {
    for tile in [16, 15] {
        // A green tile amid red ones, which are on the map too so that they are in the atlas.
        let tiles =
            png(
                3 * tile,
                3 * tile,
                |x, y| if (x / tile, y / tile) == (1, 1) { GREEN } else { RED },
            );
        let gids: Vec<u32> = (0..80 * 80)
            .map(|i| if i < 9 { i + 1 } else { 5 | (i % 11 / 8 * i % 8) << 29 })
            .collect();
        let mut easel = Easel::new(
            160,
            120,
            vec![("tiles.png", tiles), ("map.tmx", tmx(uvec2(80, 80), tile, &gids, ""))],
        );
        let mut random = Random::new(1);
        for filter in [Filter::Smooth, Filter::Pixel] {
            for step in 0..200 {
                let (center, zoom) = (
                    random.point_in(Rect::new(560.0, 560.0, 80.0, 80.0)),
                    0.3 * math::pow(5.0 / 0.3, step as f32 / 199.0),
                );
                let picture = easel.paint(|canvas| {
                    canvas.filter(filter);
                    canvas.camera(&Camera::new(canvas.screen, center).zoomed(zoom));
                    canvas.map(canvas.content.map(MAP));
                });
                assert_eq!(
                    around(&picture, |pixel| pixel != GREEN),
                    None,
                    "{filter:?} at {center}, zoom {zoom}"
                );
            }
        }
    }
}

#[test]
fn all_eight_flips_draw_as_in_tiled_on_layers_and_objects() {
    // By Tiled's rule: the diagonal flip first, then the horizontal one, then the vertical one.
    let expected = |flags: u32| {
        let mut corners = [RED, GREEN, BLUE, WHITE];
        for (bit, order) in [(1, [0, 2, 1, 3]), (4, [1, 0, 3, 2]), (2, [2, 3, 0, 1])] {
            corners = if flags & bit == 0 { corners } else { order.map(|index| corners[index]) };
        }
        corners
    };
    let gids: Vec<u32> = (0..8).map(|flags| flags << 29 | 1).collect();
    let object = |flags: u32| {
        format!(
            r#"<object gid="{}" x="{}" y="32" width="16" height="16"/>"#,
            flags << 29 | 1,
            flags * 16
        )
    };
    let objects = format!("<objectgroup>{}</objectgroup>", [0, 2, 4, 6].map(object).concat());
    let mut easel = Easel::new(
        128,
        32,
        vec![("tiles.png", quarters(16)), ("map.tmx", tmx(uvec2(8, 1), 16, &gids, &objects))],
    );
    let picture = easel.paint(|canvas| drop(canvas.map(canvas.content.map(MAP))));
    for flags in 0..8 {
        let cell = Rect::new(flags as f32 * 16.0, 0.0, 16.0, 16.0);
        assert_eq!(quarters_of(&picture, cell), expected(flags), "flags {flags:03b}");
        if flags % 2 == 0 {
            assert_eq!(quarters_of(&picture, cell.moved(vec2(0.0, 16.0))), expected(flags));
        }
    }
}

#[test]
fn a_picture_layer_repeats_and_scrolls_at_its_own_speed() {
    let layer = r#"<imagelayer parallaxx="0.5" repeatx="1" offsety="8"><image source="far.png"/></imagelayer>"#;
    let far = png(64, 8, |x, _| if x == 0 { RED } else { BLUE });
    let mut easel = Easel::new(
        64,
        16,
        vec![
            ("tiles.png", quarters(8)),
            ("far.png", far),
            ("map.tmx", tmx(uvec2(1, 1), 8, &[0], layer)),
        ],
    );
    for (center, stripe) in [(0.0, 32.0), (20.0, 22.0), (-1260.0, 22.0)] {
        let picture = easel.paint(|canvas| {
            canvas.camera(&Camera::new(canvas.screen, vec2(center, 8.0)));
            canvas.map(canvas.content.map(MAP));
        });
        assert_eq!(
            around(&picture, |pixel| pixel == RED),
            Some(Rect::new(stripe, 8.0, 1.0, 8.0)),
            "{center}"
        );
    }
}

#[test]
fn only_the_tiles_on_screen_are_drawn() {
    let mut easel = Easel::new(
        160,
        160,
        vec![("tiles.png", quarters(16)), ("map.tmx", tmx(uvec2(500, 500), 16, &[1; 250_000], ""))],
    );
    easel.submit(|canvas| {
        canvas.camera(&Camera::new(canvas.screen, Vec2::splat(4004.0)));
        canvas.map(canvas.content.map(MAP));
    });
    assert_eq!(easel.list.stamps.len(), 11 * 11);
}
