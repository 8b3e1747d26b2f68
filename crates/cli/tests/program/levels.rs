//! `hunger` on maps that know nothing of it.

use super::*;

const GROUND: [u8; 3] = [20, 140, 60];

/// `#` is ground, `/` a slope, and `*` a flower.
const PLAN: [&str; 12] = [
    "                          ",
    "                          ",
    "                          ",
    "          ####            ",
    "                          ",
    "                          ",
    "   ####         ####      ",
    "                          ",
    "                       /##",
    "        ###    *      /###",
    "############  ############",
    "############  ############",
];

fn write_map(desk: &Desk, [width, height]: [u32; 2], shapes: bool, before: &str, after: &str) {
    let tiles = image::RgbaImage::from_fn(4 * width, height, |x, y| {
        match (x / width, x % width * height / width) {
            (0, _) => [GROUND[0], GROUND[1], GROUND[2], 255].into(),
            (1, x) if x + y >= height => [GROUND[0], GROUND[1], GROUND[2], 255].into(),
            (2, x) if x == height / 2 => [255, 0, 0, 255].into(),
            (3, _) => [30, 30, 70, 255].into(),
            _ => [0; 4].into(),
        }
    });
    tiles.save(desk.path("tiles.png")).unwrap();
    let described = format!(
        r#"<tile id="0"><objectgroup><object width="{width}" height="{height}"/></objectgroup></tile>
        <tile id="1"><objectgroup><object><polygon points="0,{height} {width},0 {width},{height}"/></object></objectgroup></tile>"#
    );
    let described = if shapes { &described } else { "" };
    let csv: String =
        PLAN.concat().chars().map(|c| format!("{},", " #/*".find(c).unwrap())).collect();
    let map = format!(
        r#"<map orientation="orthogonal" width="26" height="12" tilewidth="{width}" tileheight="{height}">
        <tileset firstgid="1" tilewidth="{width}" tileheight="{height}"><image source="tiles.png"/>{described}</tileset>
        {before}<layer name="Tile Layer 2" width="26" height="12"><data encoding="csv">{csv}</data></layer>{after}</map>"#
    );
    desk.write("map.tmx", map);
}

fn the_bot_eats(desk: &Desk, ground: [u8; 3]) -> Value {
    let result = desk.result(
        "sim hunger --input bot --level map.tmx --ticks 1200 --shot shot.png --record run.rec",
    );
    assert!(result["score"].as_i64().unwrap() >= 600, "{result}");
    let share = share_of(&image::open(desk.path("shot.png")).unwrap().into_rgb8(), ground);
    assert!(share > 0.03, "the map covers {share} of the picture");
    result
}

#[test]
fn it_plays_any_tile_size_with_or_without_shapes() {
    let desk = Desk::new();
    for (size, shapes) in [
        ([8, 8], false),
        ([16, 16], true),
        ([21, 21], false),
        ([48, 32], true),
        ([70, 70], true),
        ([256, 256], false),
    ] {
        write_map(&desk, size, shapes, "", "");
        the_bot_eats(&desk, GROUND);
    }
}

#[test]
fn the_hero_scales_with_the_tiles() {
    let desk = Desk::new();
    let results = [8, 32, 256].map(|side| {
        write_map(&desk, [side; 2], true, "", "");
        desk.result("sim hunger --level map.tmx --ticks 900")
    });
    assert!(results[0] == results[1] && results[1] == results[2], "{results:?}");
}

#[test]
fn a_backdrop_of_tiles_and_a_start_inside_a_wall_do_no_harm() {
    let desk = Desk::new();
    let backdrop = format!(
        r#"<layer name="Tile Layer 1" width="26" height="12"><data encoding="csv">{}</data></layer>"#,
        "4,".repeat(26 * 12)
    );
    for (x, y) in [(40, 190), (208, 10), (-999, 0)] {
        let start = format!(
            r#"<objectgroup><object name="Player Start" x="{x}" y="{y}"><point/></object></objectgroup>"#
        );
        write_map(&desk, [16, 16], false, &backdrop, &start);
        the_bot_eats(&desk, GROUND);
    }
}

#[test]
fn a_map_of_objects_alone_can_be_played() {
    let desk = Desk::new();
    write_map(&desk, [16, 16], false, "", "");
    let map = r#"<map orientation="orthogonal" width="26" height="12" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
        <objectgroup name="Ground"><object gid="1" y="192" width="416" height="32"/></objectgroup></map>"#;
    desk.write("map.tmx", map);
    the_bot_eats(&desk, GROUND);
}

#[test]
fn a_recording_carries_its_map() {
    let (desk, elsewhere) = (Desk::new(), Desk::new());
    write_map(&desk, [16, 16], true, "", "");
    let result = the_bot_eats(&desk, GROUND);
    desk.result("sim hunger --level map.tmx --ticks 500 --save half.snap");
    for name in ["run.rec", "half.snap"] {
        elsewhere.write(name, desk.read(name));
    }
    drop(desk);
    assert_eq!(elsewhere.result("replay run.rec"), result);
    assert_eq!(elsewhere.result("sim hunger --load half.snap --ticks 1200"), result);
}

#[test]
#[ignore = "needs FIRECREST_CORPUS"]
fn it_plays_someone_elses_platformer() {
    let corpus = PathBuf::from(std::env::var_os("FIRECREST_CORPUS").expect("set FIRECREST_CORPUS"));
    let (desk, map) = (Desk::new(), corpus.join("tiled/bevy-ecs-tiled/demo_platformer/demo.tmx"));
    let result = result_of(
        desk.command("sim hunger --input bot --mode timed --shot shot.png --level").arg(map),
    );
    assert_eq!(result["outcome"], "won");
    let grass = share_of(&image::open(desk.path("shot.png")).unwrap().into_rgb8(), [128, 190, 31]);
    assert!(grass > 0.005, "{grass}");
}
