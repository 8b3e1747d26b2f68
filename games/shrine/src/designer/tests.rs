//! The designer, through real clicks and keys.

use super::*;
use crate::Shrine;
use crate::dungeon::{Enemy, Item, Note, Shape};
use firecrest::testing::{Driver, Rig, Run, Setup};
use std::sync::LazyLock;

static RIG: LazyLock<Rig<Shrine>> = LazyLock::new(|| Rig::new().unwrap());

/// A run, with what it has had stored at once: all that is left if it is killed.
struct Desk {
    run: Run,
    disk: Progress,
}

impl Desk {
    fn open(disk: Progress) -> Self {
        let setup = Setup { seed: 1, mode: 2, difficulty: 0, players: 1 };
        let mut desk = Self { run: RIG.start_saved(setup, disk.clone()), disk };
        desk.step(|_| {});
        desk
    }

    fn designer(&self) -> &Designer {
        self.run.game::<Shrine>().designer.as_ref().unwrap()
    }

    fn step(&mut self, script: impl FnOnce(&mut Hands)) {
        self.run.step_with(script);
        if self.run.chores().progress || self.run.chores().run {
            self.run.saved().apply(&mut self.disk);
        }
    }

    fn hold(&mut self, target: Target) {
        let (_, area) = self.designer().targets().find(|own| own.0 == target).unwrap();
        self.step(|hands| {
            hands.point_at(area.center());
            hands.hold(Action::TAP, true);
        });
    }

    fn click(&mut self, target: Target) {
        self.hold(target);
        self.step(|_| {});
    }

    /// Drags through some cells, with a jump from each to the next.
    fn paint(&mut self, brush: Brush, cells: &[(i32, i32)]) {
        self.click(Target::Page(brush.page()));
        self.click(Target::Brush(brush));
        cells.iter().for_each(|&cell| self.hold(Target::Cell(cell.into())));
        self.step(|_| {});
    }

    fn problem(&self) -> Option<(IVec3, &str)> {
        self.designer().flaw.as_ref().map(|flaw| (flaw.0, flaw.1.as_str()))
    }
}

#[test]
fn a_level_of_two_floors_is_painted_checked_played_at_once_and_saved_as_text() {
    let mut desk = Desk::open(Progress::default());
    desk.paint(Brush::Trigger(Trigger::Exit), &[(4, 5)]);
    assert_eq!(desk.problem().unwrap().1, "there is no exit");
    desk.paint(Brush::Room(Shape::Floor), &[(4, 5), (9, 5)]);
    desk.paint(Brush::Room(Shape::IronGate), &[(7, 5)]);
    desk.paint(Brush::Room(Shape::StairsDown), &[(9, 5)]);
    desk.paint(Brush::Monster(Enemy::Rat), &[(5, 5)]);
    desk.click(Target::Button(Button::FloorBelow));
    desk.paint(Brush::Trigger(Trigger::Exit), &[(10, 5)]);
    desk.click(Target::Button(Button::Play));
    let (at, problem) = desk.problem().unwrap();
    assert!(
        at == ivec3(7, 0, 5) && problem.contains("key") && !desk.designer().is_trying,
        "{problem}"
    );

    desk.paint(Brush::Item(Item::IronKey), &[(3, 4)]);
    assert_eq!(desk.problem(), None);
    let painted = desk.designer().dungeon().clone();
    desk.click(Target::Button(Button::Play));
    assert!(desk.designer().is_trying);
    while desk.designer().is_trying {
        assert!(desk.run.ticks() < ticks_in(60.0));
        desk.run.step_by(Driver::Bot);
    }
    assert_eq!((desk.run.game::<Shrine>().crawl.kills, desk.run.is_over()), (1, false));
    desk.step(|_| {});
    desk.hold(Target::Button(Button::Save));
    assert_eq!(Dungeon::read(&desk.run.chores().exports[0].1), Ok(painted));
}

#[test]
fn any_strokes_are_undone_and_redone_whole_and_are_on_disk_as_they_are_made() {
    for seed in 0..8 {
        let (mut desk, mut random) = (Desk::open(Progress::default()), Random::new(seed));
        let mut states = vec![desk.designer().dungeon().clone()];
        for _ in 0..25 {
            let brushes = Brush::on_page(random.below(5) as u8).filter(|brush| {
                ![Brush::Text, Brush::Trigger(Trigger::Inscription)].contains(brush)
            });
            let (brush, cells) = (
                random.pick(brushes).unwrap(),
                [(); 2].map(|()| (random.whole(0..=6), random.whole(3..=7))),
            );
            desk.paint(brush, &cells);
            states.push(desk.designer().dungeon().clone());
        }
        states.dedup();
        assert_eq!(Desk::open(desk.disk.clone()).designer().dungeon(), &states[states.len() - 1]);
        for (button, state) in states
            .iter()
            .rev()
            .skip(1)
            .map(|it| (Button::Undo, it))
            .chain(states[1..].iter().map(|it| (Button::Redo, it)))
        {
            desk.click(Target::Button(button));
            assert_eq!(desk.designer().dungeon(), state, "seed {seed}");
        }
        desk.paint(Brush::Room(Shape::Floor), &[]);
        desk.hold(Target::Cell(ivec2(15, 10)));
        assert!(!Desk::open(desk.disk).designer().dungeon().cells.get(ivec3(15, 0, 10)).is_solid());
    }
}

#[test]
fn each_dungeon_is_one_draft_and_no_older_state_replaces_newer_work() {
    let drafts = |disk: &Progress| {
        let drafts = Desk::open(disk.clone()).designer().drafts.clone();
        [drafts.dungeon]
            .into_iter()
            .chain(drafts.others.into_iter().map(|other| other.1))
            .collect::<Vec<_>>()
    };
    let mut desk = Desk::open(Progress::default());
    let paint = |desk: &mut Desk, column| {
        desk.paint(Brush::Item(Item::Sword), &[(column, 1)]);
        desk.designer().dungeon().clone()
    };
    let first = paint(&mut desk, 0);
    desk.click(Target::Button(Button::Menu));
    desk.step(|hands| hands.click("New dungeon"));
    for column in 1..12 {
        paint(&mut desk, column);
        desk = Desk::open(desk.disk);
    }
    // As after rewinding, loading a slot, or continuing the run in a second copy.
    let older = desk.run.game::<Shrine>().clone();
    paint(&mut desk, 12);
    let newer = paint(&mut desk, 13);
    assert_eq!(drafts(&desk.disk), [newer.clone(), first.clone()]);
    *desk.run.game_mut::<Shrine>() = older;
    let branch = paint(&mut desk, 14);
    assert_eq!(drafts(&desk.disk), [newer, branch, first]);
}

#[test]
fn keys_paint_an_inscription_and_are_told_where_they_are() {
    let mut desk = Desk::open(Progress::default());
    desk.paint(Brush::Trigger(Trigger::Inscription), &[]);
    let corner = desk.designer().grid().center(ivec2(2, 4));
    desk.step(|hands| hands.point_at(corner));
    desk.step(|hands| hands.hold(Action::DOWN, true));
    let told: Vec<_> = desk.run.announcements_for(firecrest::Senses::Sound).collect();
    assert_eq!(told, ["Row 6, column 3: Floor", "Start"]);
    desk.step(|hands| hands.hold(Action::RIGHT, true));
    desk.step(|hands| hands.hold(ACT, true));
    assert_eq!(desk.problem().unwrap().1, "this inscription has no text");
    desk.step(|hands| hands.enter("Inscription", "Turn back"));
    assert_eq!(
        (desk.designer().dungeon().note(ivec3(3, 0, 5), Note::Inscription), desk.problem()),
        (Some("Turn back"), None)
    );
}
