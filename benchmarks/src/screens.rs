//! The cost of what is around a game: widgets, rewinding and saving.

use crate::report::{Report, percentile};
use cpu_time::ThreadTime;
use firecrest::prelude::*;
use firecrest::testing::Driver;
use firecrest_core::canvas::DisplayList;
use firecrest_core::replay::{Origin, Recording};
use firecrest_core::run::{Cartridge, Setup};
use firecrest_core::uvec2;
use firecrest_shell::{Hud, Session, Settings, Space};

const AN_HOUR: u32 = 3600 * TICKS_PER_SECOND;

/// A list of buttons, under a label that may change on every tick.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Shop {
    rows: u32,
    changes: bool,
}

impl Game for Shop {
    fn new(_: &mut Start) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &mut Tick) {}

    fn draw(&self, _: &mut Canvas) {}

    fn ui(&self, ui: &mut Ui) {
        ui.menu(|ui| {
            ui.label(phrase("Gold {gold}").with("gold", if self.changes { ui.ticks() } else { 0 }));
            ui.list(|ui| {
                (0..self.rows).for_each(|row| {
                    _ = ui.button(phrase("Item {row}").with("row", row), row).detail(row)
                })
            });
        });
    }
}

/// The median microseconds of some work.
fn time(times: usize, mut work: impl FnMut()) -> f64 {
    let once = |_| {
        let start = ThreadTime::now();
        work();
        start.elapsed().as_secs_f64() * 1e6
    };
    percentile((0..times).map(once).collect(), 0.5)
}

pub fn run(report: Report) {
    for rows in [20, 1000] {
        for (name, changes) in [("still", false), ("changing", true)] {
            report.case(
                &format!("info-{name}-{rows}"),
                [widgets(Shop { rows, changes }), 1000.0],
                "us",
                "budget",
                None,
            );
        }
    }
    let game = Cartridge::of::<firecrest_hunger::Hunger>();
    let content = firecrest_assets::load(&game.about).expect("the game loads").content;
    let run = game.start(content.clone(), Setup::new(&game.about, 0));
    let origin = Origin::of(&run, None);
    let mut session = Session::new(run, Some(origin));
    while session.step(|run| run.drive(Driver::Bot)).expect("the bot plays")
        && session.run.ticks() < 3600
    {}
    report.case(
        "info-rewind",
        [time(900, || session.rewind(2).expect("it rewinds")), 1000.0],
        "us",
        "budget",
        None,
    );

    let game = Cartridge::of::<Shop>();
    let run = game.start(Default::default(), Setup::new(&game.about, 0));
    let origin = Origin::of(&run, None);
    let mut session = Session::new(run, Some(origin));
    (0..AN_HOUR).for_each(|_| _ = session.step(|run| run.drive(Driver::Random)));
    let there_and_back = || {
        let bytes = session.save().expect("it is recorded").to_bytes();
        let resumed = Recording::from_bytes(&bytes)
            .and_then(|recording| recording.resume(&game, Default::default()));
        assert_eq!(resumed.map(|(run, _)| run.ticks()), Ok(AN_HOUR));
    };
    report.case("info-save-resume-hour", [time(9, there_and_back), 16_667.0], "us", "budget", None);
}

/// One frame: describing, laying out, animating and painting.
fn widgets(shop: Shop) -> f64 {
    let game = Cartridge::of::<Shop>();
    let (loaded, settings) =
        (firecrest_assets::load(&game.about).expect("it has no files"), Settings::default());
    let mut session =
        Session::new(game.start(loaded.content.clone(), Setup::new(&game.about, 0)), None);
    let rows = shop.rows as usize;
    *session.run.game_mut() = shop;
    let (space, mut hud, mut list) = (
        Space::new(uvec2(1280, 720), &game.about, &settings),
        Hud::new(&loaded),
        DisplayList::default(),
    );
    let frame = time(300, || {
        session.run.step_with(|_| {});
        hud.show_widgets(&session, true, &space, &settings);
        hud.advance(DT);
        hud.paint(&mut Canvas::overlay(&mut list, space.window.size(), &loaded.content));
    });
    assert!(hud.widgets.outline().len() == rows + 3 && list.labels.len() > 20);
    frame
}
