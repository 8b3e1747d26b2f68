//! Each of the game's rules and numbers.

use super::*;
use firecrest::testing::{Driver, Rig};
use std::sync::LazyLock;

static RIG: LazyLock<Rig<Hunger>> = LazyLock::new(|| Rig::new().unwrap());
const DIFFICULTIES: [&str; 3] = ["easy", "medium", "hard"];

#[test]
fn it_conforms() {
    RIG.check_conformance().unwrap();
}

#[test]
fn each_dish_adds_its_points_to_both_belly_and_score() {
    let dishes = [
        (Dish::Meat, 200),
        (Dish::FriedRice, 150),
        (Dish::Cake, 100),
        (Dish::Vegetables, 50),
        (Dish::Cursed, -50),
    ];
    for (dish, points) in dishes {
        let mut run = RIG.start(0, &[]);
        run.wait(0.1);
        let game = run.game_mut::<Hunger>();
        (game.belly, game.drain) = (500.0, 0.0);
        game.foods = vec![Food { dish, feet: game.hero.feet.get(), fresh: Timer::new(&0, 9.0) }];
        run.step_with(|_| {});
        let game = run.game::<Hunger>();
        assert_eq!((game.belly, run.score(), game.foods.len()), (500.0 + points as f32, points, 0));
        assert!(
            ["sounds/eat", "sounds/feast", "sounds/cursed"]
                .into_iter()
                .any(|sound| run.played(sound))
        );
    }
}

#[test]
fn doing_nothing_starves_sooner_on_each_harder_setting() {
    for mode in ["endless", "timed"] {
        let runs = DIFFICULTIES.map(|difficulty| RIG.play(1, &[mode, difficulty], Driver::Idle));
        assert!(
            runs.iter()
                .all(|run| run.outcome(0) == Outcome::Lost && run.game::<Hunger>().belly == 0.0)
        );
        assert!(runs[0].ticks() > runs[1].ticks() && runs[1].ticks() > runs[2].ticks());
    }
}

#[test]
fn food_appears_only_on_platforms_and_more_often_on_harder_settings() {
    let solids = &RIG.content.get::<Stage>().solids;
    let served = DIFFICULTIES.map(|difficulty| {
        let mut served = 0;
        RIG.watch(2, &["timed", difficulty], Driver::Bot, |run| {
            for food in run
                .game::<Hunger>()
                .foods
                .iter()
                .filter(|food| food.fresh.elapsed(&run.ticks()) == 0.0)
            {
                let gap = solids
                    .ray(food.feet - Vec2::Y, Vec2::Y * 5.0)
                    .expect("there is ground under it")
                    .moved
                    .y;
                assert!((gap - 1.0).abs() < 0.1);
                served += 1;
            }
        });
        served
    });
    assert!(served[0] > 20 && served[0] < served[1] && served[1] < served[2], "{served:?}");
}

#[test]
#[ignore = "plays many runs"]
fn slow_the_bot_lasts_the_sixty_seconds_on_nine_seeds_in_ten() {
    for difficulty in DIFFICULTIES {
        let runs = (0..100).map(|seed| RIG.play(seed, &["timed", difficulty], Driver::Bot));
        let wins = runs
            .filter(|run| run.outcome(0) == Outcome::Won)
            .inspect(|run| assert_eq!(run.ticks(), 3600))
            .count();
        assert!(wins >= 90, "{difficulty}: {wins}");
    }
}

#[test]
#[ignore = "plays many runs"]
fn slow_the_endless_mode_is_never_won_and_the_bot_far_outscores_chance() {
    for difficulty in DIFFICULTIES {
        let [bot, random] = [Driver::Bot, Driver::Random].map(|driver| {
            let runs = (0..5).map(|seed| RIG.play(seed, &[difficulty], driver));
            runs.inspect(|run| assert_eq!(run.outcome(0), Outcome::Lost))
                .map(|run| run.score())
                .sum::<i64>()
        });
        assert!(bot > 8 * random.max(1000), "{difficulty}: {bot} against {random}");
    }
}

#[test]
fn the_market_has_every_kind_of_platform_and_each_carries_the_hero() {
    let kinds: Vec<bool> = RIG
        .start(0, &[])
        .game::<Hunger>()
        .platforms
        .iter()
        .map(|platform| platform.one_way)
        .collect();
    assert!(kinds.contains(&true) && kinds.contains(&false));
    for index in 0..kinds.len() {
        let mut run = RIG.start(0, &["easy"]);
        let game = run.game_mut::<Hunger>();
        game.hero = Body::new(game.platforms[index].top.get() - Vec2::Y * 9.0, HERO_SIZE);
        let mut trail = Vec::new();
        for _ in 0..420 {
            run.step_with(|_| {});
            let game = run.game::<Hunger>();
            assert!(run.ticks() < 20 || game.hero.grounded());
            trail.push(game.hero.feet.get());
        }
        assert!(Rect::around(trail).unwrap().size().max_element() > 4.0 * TILE, "platform {index}");
    }
}

#[test]
fn the_sheet_has_its_animations_in_frames_of_uneven_width() {
    let sprites = ["hero/idle", "hero/run-left", "hero/run-right", "hero/jump"].map(Sprite::named);
    assert!(sprites.iter().all(|&sprite| RIG.content.duration(sprite) > 0.2));
    assert!(
        sprites.iter().any(|&sprite| RIG.content.size(sprite).x != RIG.content.size(sprites[0]).x)
    );
}

#[test]
fn a_hero_who_falls_out_returns_to_the_start_hungrier() {
    let mut run = RIG.start(0, &[]);
    run.game_mut::<Hunger>().hero = Body::new(vec2(500.0, 9000.0), HERO_SIZE);
    run.step_with(|_| {});
    let game = run.game::<Hunger>();
    assert_eq!(game.hero.feet.get(), RIG.content.get::<Stage>().start);
    assert!(game.belly < FULL - TUMBLE_COST);
}
