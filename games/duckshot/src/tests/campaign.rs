//! Levels, their objectives, and the bot.

use super::*;
use firecrest::testing::Setup;

#[test]
fn it_conforms() {
    RIG.check_conformance().unwrap();
}

#[test]
fn the_bot_wins_on_every_difficulty() {
    for difficulty in ["easy", "medium", "hard"] {
        assert_eq!(RIG.wins(2, &[difficulty], Driver::Bot), 2, "{difficulty}");
    }
}

#[test]
#[ignore = "plays 30 campaigns"]
fn slow_the_bot_wins_nine_seeds_in_ten_on_every_difficulty() {
    for difficulty in ["easy", "medium", "hard"] {
        let wins = RIG.wins(10, &[difficulty], Driver::Bot);
        assert!(wins >= 9, "{difficulty}: {wins}");
    }
}

#[test]
fn doing_nothing_loses() {
    assert_eq!(RIG.play(1, &["easy"], Driver::Idle).outcome(0), Outcome::Lost);
}

#[test]
fn there_are_seven_levels_and_the_boss_is_on_the_last() {
    let has_boss = |plan: &levels::Plan| plan.objectives.iter().any(|it| it.0 == Goal::Boss);
    let bosses: Vec<_> = campus().levels.iter().map(has_boss).collect();
    assert_eq!(bosses, [false, false, false, false, false, false, true]);
}

/// Heads for the flag by land, water and air. Nothing can hurt it, and it never fights.
/// Gives whether it touched the flag, and whether it cleared the level.
fn rush(run: &mut Run, seconds: f32) -> (bool, bool) {
    let mut touched = false;
    let cleared = (0..ticks_in(seconds)).any(|_| {
        let now = run.ticks();
        world(run).duck.health.protect(&now, 1.0);
        // It knows nothing of gates, so it presses on them and slips through any gap.
        let mut seen = world(run).clone();
        let plan = seen.plan(campus());
        seen.objectives = Objectives::new(plan.objectives.iter().map(|it| (it.0, 0)));
        run.step_with(|hands| {
            let way = bot::travel(&seen, hands, plan.flag);
            bot::steer(&seen, hands, way);
            if hands.ticks() % 300 > 200 {
                hands.hold(FLY, true);
            }
        });
        touched |= world(run).duck.at().distance(plan.flag) < 14.0;
        run.game::<Duckshot>().scene != Scene::Playing
    });
    (touched, cleared)
}

#[test]
fn no_level_can_be_rushed() {
    for (number, plan) in (0..).zip(&campus().levels) {
        assert_eq!(rush(&mut level(1, "easy", number), 40.0), (false, false), "level {number}");

        // With the gates opened for it, it gets to the flag, which is no use until the last objective is met.
        let mut run = level(1, "easy", number);
        plan.gates.iter().for_each(|_| _ = world(&mut run).objectives.reach(u32::MAX));
        assert_eq!(rush(&mut run, 40.0), (true, false), "level {number}");
        world(&mut run).objectives.reach(u32::MAX);
        assert_eq!(rush(&mut run, 5.0), (true, true), "level {number}");
    }
}

#[test]
fn the_lake_must_be_swum_and_the_garden_flown() {
    let can_walk = |number: usize, moves| {
        let plan = &campus().levels[number];
        plan.terrain.space(moves).passages(u8::MAX).are_joined(plan.start, plan.flag)
    };
    use bestiary::Moves::*;
    assert_eq!([Walks, Swims].map(|moves| can_walk(1, moves)), [false, true]);
    assert_eq!([Swims, Flies].map(|moves| can_walk(2, moves)), [false, true]);
}

#[test]
fn a_faint_costs_a_life_and_returns_the_duck_to_its_checkpoint() {
    let checkpoint = campus().levels[3].checkpoints[1];
    let mut run = alone(1, (3, checkpoint));
    world(&mut run).objectives.reach(u32::MAX);
    hold(&mut run, 1.0, |hands| hands.tilt(MOVE, Vec2::NEG_Y));
    let now = run.ticks();
    world(&mut run).duck.health.hurt(&now, 99, 0.0);
    run.wait(3.0);
    let Duckshot { world, lives, .. } = run.game();
    assert_eq!(
        (world.duck.at(), world.duck.health.left(), world.part(), *lives),
        (checkpoint, 5, 1, 3)
    );
}

#[test]
fn a_later_run_can_begin_at_any_level_that_was_reached() {
    let (mut run, mut progress) = (RIG.start(1, &[]), Progress::default());
    while world(&mut run).level == 0 {
        run.step_by(Driver::Bot);
        run.saved().apply(&mut progress);
    }
    let mut run = RIG.start_saved(Setup::new(&run.about, 1), progress);
    for number in [2, 1] {
        run.step_with(|hands| hands.click(&campus().levels[number].title));
    }
    assert!(world(&mut run).level == 1 && run.game::<Duckshot>().scene == Scene::Playing);
}

/// A map of 20 by 12 tiles with nothing but these objects, as `--level` would give it.
fn makers_map(name: &str, objects: &[(&str, u32, &str)]) -> Result<Rig<Duckshot>, Fault> {
    let objects = (1..).zip(objects).map(|(id, (class, x, properties))| {
        let properties = properties.split_whitespace().filter_map(|pair| pair.split_once('='));
        let properties: String = properties.map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#)).collect();
        format!(r#"<object id="{id}" type="{class}" x="{x}" y="100"><properties>{properties}</properties><point/></object>"#)
    });
    let map = format!(
        r#"<map version="1.10" orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16">
        <objectgroup id="1" name="Things">{}</objectgroup></map>"#,
        objects.collect::<String>()
    );
    let path = std::env::temp_dir().join(format!("duckshot-{}-{name}.tmx", std::process::id()));
    std::fs::write(&path, map).unwrap();
    let rig = Rig::with_level(&path);
    std::fs::remove_file(path).unwrap();
    rig
}

#[test]
fn a_makers_map_is_played_or_says_what_it_lacks() {
    let (start, flag) = (("Start", 40, ""), ("flag", 280, ""));
    let rig = makers_map("good", &[start, flag, ("foe", 200, "Kind=Goose mad=yes")]).unwrap();
    assert_eq!(rig.wins(1, &[], Driver::Bot), 1);

    let fault = |objects: &[_]| makers_map("bad", objects).err().unwrap().to_string();
    assert!(fault(&[start]).contains("no start or no flag"));
    assert!(fault(&[start, flag]).contains("its part of the map has 0"));
    assert!(fault(&[start, flag, ("foe", 200, "kind=gose")]).contains("Did you mean \"goose\"?"));
    assert!(fault(&[start, flag, ("foe", 900, "kind=goose")]).contains("cannot reach it"));
}

#[test]
fn a_foe_is_added_with_data_alone_and_wild_numbers_are_refused() {
    let with = |speed: &str| {
        let looks = r#"looks: (idle: "foes/goose/idle")"#;
        let row =
            format!("health: 2, size: (9, 9), moves: Flies, speed: {speed}, points: 7, {looks}");
        Rig::<Duckshot>::with_files(&[("data/foes/more.ron", &format!(r#"{{"gnat": ({row})}}"#))])
    };
    let rig = with("30").unwrap();
    assert_eq!(rig.content.get::<Campus>().bestiary.kinds[Id::named("gnat")].points, 7);
    assert!(with("NaN").err().unwrap().to_string().contains("out of range"));
}
