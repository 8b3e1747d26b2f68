//! Picking, tapping and dragging, through a game's real inputs.

use firecrest_core::run::{Cartridge, Run, Setup};
use firecrest_core::*;
use firecrest_kit::*;
use serde::{Deserialize, Serialize};

const GRID: Grid = Grid::new(Rect::new(100.0, 100.0, 300.0, 200.0), 3, 2);

#[derive(Clone, Serialize, Deserialize)]
struct Table {
    picker: Picker<IVec2>,
    picks: Vec<IVec2>,
    gone: Option<IVec2>,
    cursor: Cursor,
    drag: Drag,
    puck: Vec2,
    drops: u32,
}

impl Game for Table {
    fn about() -> About {
        About::new("table", "Table").actions(PICKING)
    }

    fn new(start: &mut Start) -> Self {
        let (picker, cursor) =
            (Picker::new(Vec2::ZERO), Cursor::new(vec2(50.0, 50.0), start.screen, 600.0));
        Self {
            picker,
            picks: vec![],
            gone: None,
            cursor,
            drag: Drag::default(),
            puck: vec2(700.0, 400.0),
            drops: 0,
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        let cells = GRID.cells().filter(|&cell| Some(cell) != self.gone);
        self.picks
            .extend(self.picker.update(tick, cells.map(|cell| (cell, Ellipse(GRID.rect(cell))))));
        self.cursor.update(tick);
        self.puck =
            self.drag.update(tick, &Circle::new(self.puck, 20.0), self.puck).unwrap_or(self.puck);
        self.drops += u32::from(self.drag.just_dropped());
    }

    fn draw(&self, _: &mut Canvas) {}
}

fn start() -> Run {
    Cartridge::of::<Table>().start(Default::default(), Setup::new(&Table::about(), 0))
}

fn press(run: &mut Run, action: Action) {
    run.step_with(|hands| hands.hold(action, true));
    run.step_with(|_| {});
}

fn point(run: &mut Run, at: Vec2, down: bool) -> &Table {
    run.step_with(|hands| {
        hands.point_at(at);
        hands.hold(Action::TAP, down);
    });
    run.game()
}

#[test]
fn the_pointer_hovers_and_picks_by_the_true_shape() {
    let (mut run, cell) = (start(), ivec2(2, 1));
    assert_eq!(point(&mut run, GRID.rect(cell).min + 5.0, true).picker.hovered(), None);
    assert_eq!(point(&mut run, GRID.center(cell), false).picker.hovered(), Some(cell));
    point(&mut run, GRID.center(cell), true);
    assert_eq!(point(&mut run, GRID.center(IVec2::ZERO), true).picks, [cell]);
}

#[test]
fn keys_step_between_things_stop_at_the_edge_and_repeat_while_held() {
    let mut run = start();
    let hovered = |run: &Run| run.game::<Table>().picker.hovered().unwrap();
    press(&mut run, PICKING[1]);
    assert_eq!((hovered(&run), run.game::<Table>().picks.len()), (IVec2::ZERO, 0));
    for (action, cell) in [
        (Action::DOWN, (0, 1)),
        (Action::DOWN, (0, 1)),
        (Action::RIGHT, (1, 1)),
        (Action::UP, (1, 0)),
        (Action::LEFT, (0, 0)),
    ] {
        press(&mut run, action);
        assert_eq!(hovered(&run), cell.into());
    }
    (0..25).for_each(|_| run.step_with(|hands| hands.hold(Action::RIGHT, true)));
    press(&mut run, PICKING[1]);
    assert_eq!(run.game::<Table>().picks, [ivec2(2, 0)]);

    run.game_mut::<Table>().gone = Some(ivec2(2, 0));
    run.wait(0.1);
    assert_eq!((hovered(&run) - ivec2(2, 0)).abs().element_sum(), 1);
}

#[test]
fn a_click_goes_to_the_resting_mouse_and_not_to_where_the_keys_went() {
    let (mut run, at) = (start(), GRID.center(IVec2::ZERO));
    point(&mut run, at, false);
    press(&mut run, Action::RIGHT);
    assert_eq!(run.game::<Table>().picker.hovered(), Some(IVec2::X));
    assert_eq!(point(&mut run, at, true).picks, [IVec2::ZERO]);
}

#[test]
fn a_cursor_follows_whichever_device_moved_last_and_stays_inside() {
    let mut run = start();
    assert_eq!(point(&mut run, vec2(300.0, 9000.0), false).cursor.at.get(), vec2(300.0, 540.0));
    press(&mut run, Action::UP);
    assert_eq!(run.game::<Table>().cursor.at.get(), vec2(300.0, 530.0));
}

#[test]
fn a_drag_begins_only_on_its_handle_and_keeps_its_grip() {
    let mut run = start();
    point(&mut run, vec2(600.0, 400.0), true);
    assert!(!point(&mut run, vec2(705.0, 400.0), true).drag.is_held());
    point(&mut run, vec2(705.0, 400.0), false);
    point(&mut run, vec2(705.0, 400.0), true);
    assert_eq!(point(&mut run, vec2(105.0, 30.0), true).puck, vec2(100.0, 30.0));
    point(&mut run, vec2(9.0, 9.0), false);
    let table = point(&mut run, vec2(99.0, 9.0), false);
    assert_eq!((table.puck, table.drops), (vec2(100.0, 30.0), 1));
}

#[test]
fn every_tap_is_part_of_exactly_one_single_or_one_double() {
    let window = ticks_in(Taps::SECONDS);
    for gap in 1..60 {
        let mut taps = Taps::default();
        let found: Vec<_> = (1..200)
            .filter_map(|tick| Some((tick, taps.update(&tick, [10, 10 + gap].contains(&tick))?)))
            .collect();
        if gap <= window {
            assert_eq!(found, [(10 + gap, Tap::Double)]);
        } else {
            assert_eq!(found, [(10 + window, Tap::Single), (10 + gap + window, Tap::Single)]);
        }
    }
}
