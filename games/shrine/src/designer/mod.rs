//! The dungeon designer: paint a level, play it at once, and save it as text.

mod brush;
mod drafts;
mod draw;
mod menu;
#[cfg(test)]
mod tests;

use crate::controls::{ACT, GUIDE, POTION, SKILL, STEP_LEFT, STEP_RIGHT};
use crate::crawl::Crawl;
use crate::dungeon::{Dungeon, LARGEST, LINKS, Trigger};
use brush::{Brush, PAGES};
use drafts::Drafts;
use firecrest::prelude::*;
use menu::Menu;

/// Where the floor is drawn.
const SHEET: Rect = Rect::new(242.0, 58.0, 706.0, 426.0);
const PLAY: Rect = Rect::new(794.0, 12.0, 100.0, 36.0);
const TABS: Grid = Grid::new(Rect::new(10.0, 58.0, 220.0, 46.0), 5, 1);
const PALETTE: Grid = Grid::new(Rect::new(10.0, 134.0, 220.0, 220.0), 4, 4);

/// Something to point at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Target {
    Cell(IVec2),
    Page(u8),
    Brush(Brush),
    Button(Button),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Button {
    Menu,
    Undo,
    Redo,
    FloorAbove,
    FloorBelow,
    NextLink,
    Play,
    Save,
}

/// Each button with its label, its place, and the action that is a short cut to it.
const BUTTONS: [(Button, &str, Rect, Option<Action>); 8] = [
    (Button::Menu, "Dungeon", Rect::new(12.0, 12.0, 216.0, 36.0), None),
    (Button::Undo, "Undo", Rect::new(242.0, 12.0, 100.0, 36.0), Some(SKILL)),
    (Button::Redo, "Redo", Rect::new(348.0, 12.0, 100.0, 36.0), Some(POTION)),
    (Button::FloorAbove, "Floor above", Rect::new(470.0, 12.0, 40.0, 36.0), Some(STEP_LEFT)),
    (Button::FloorBelow, "Floor below", Rect::new(626.0, 12.0, 40.0, 36.0), Some(STEP_RIGHT)),
    (Button::Save, "Save", Rect::new(688.0, 12.0, 100.0, 36.0), None),
    (Button::Play, "Play", PLAY, Some(GUIDE)),
    (Button::NextLink, "Next link", Rect::new(12.0, 396.0, 216.0, 36.0), None),
];

/// A press that is still held.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Stroke {
    latest: IVec2,
    adds: bool,
    has_changed: bool,
}

/// The designer's whole state.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Designer {
    /// Whether the dungeon is being played.
    pub is_trying: bool,
    drafts: Drafts,
    /// Where and why it cannot be finished, and the remedy.
    flaw: Option<(IVec3, String, String)>,
    floor: i32,
    brush: Brush,
    link: u32,
    picker: Picker<Target>,
    stroke: Option<Stroke>,
    menu: Option<Menu>,
}

impl Designer {
    /// On a given dungeon, or else on the one that was last worked on.
    pub fn new(start: &Start, given: Option<Dungeon>) -> Self {
        let mut designer = Self {
            is_trying: false,
            drafts: Drafts::new(start, given),
            flaw: None,
            floor: 0,
            brush: Brush::Room(crate::dungeon::Shape::Floor),
            link: 1,
            picker: Picker::new(SHEET.center()),
            stroke: None,
            menu: None,
        };
        designer.check();
        designer
    }

    pub fn dungeon(&self) -> &Dungeon {
        &self.drafts.dungeon
    }

    /// Runs one tick. The dungeon is tried out in `crawl`.
    pub fn update(&mut self, tick: &mut Tick, crawl: &mut Crawl) {
        if self.obey_menu(tick) || self.menu.is_some() {
            return;
        }
        if self.is_trying {
            self.is_trying = crawl.update(tick) == Outcome::Playing;
            return;
        }
        let picked = self.picker.update_with(tick, ACT, self.targets());
        if let Some(target) = self.picker.just_hovered(tick).filter(|_| self.picker.is_stepping()) {
            self.describe(tick, target);
        }
        let short_cut =
            BUTTONS.iter().find(|button| button.3.is_some_and(|action| tick.pressed(action)));
        match picked.or(short_cut.map(|button| Target::Button(button.0))) {
            Some(Target::Cell(cell)) => {
                let adds = !self.brush.is_in(self.dungeon(), self.on_floor(cell), self.link);
                self.stroke = Some(Stroke { latest: cell, adds, has_changed: false });
                self.paint(tick, cell);
            }
            Some(Target::Page(page)) => {
                self.choose(tick, Brush::on_page(page).next().unwrap_or(self.brush))
            }
            Some(Target::Brush(brush)) => self.choose(tick, brush),
            Some(Target::Button(button)) => self.press(tick, button),
            None => self.drag(tick),
        }
        if self.is_trying {
            *crawl = Crawl::new(self.dungeon().clone(), crawl.difficulty, crawl.seats);
        }
    }

    /// Plays the level as it stands.
    pub fn bot(&self, hands: &mut Hands) {
        if hands.seat == 0 && hands.reach_for(PLAY.center(), 500.0) {
            hands.press(Action::TAP);
        }
    }

    /// Square cells, as large as fit.
    fn grid(&self) -> Grid {
        let size = self.dungeon().cells.size();
        let cells = ivec2(size.x, size.z).as_vec2();
        let side = (SHEET.size() / cells).min_element().min(64.0).floor();
        Grid::new(Rect::centered(SHEET.center(), cells * side), size.x as u16, size.z as u16)
    }

    fn on_floor(&self, cell: IVec2) -> IVec3 {
        ivec3(cell.x, self.floor, cell.y)
    }

    /// All that can be pointed at but the cells.
    fn controls(&self) -> impl Iterator<Item = (Target, Rect)> + Clone + use<> {
        let pages = TABS.cells().map(|cell| (Target::Page(cell.x as u8), TABS.rect(cell)));
        let brushes = Brush::on_page(self.brush.page()).zip(PALETTE.cells());
        let brushes = brushes.map(|(brush, cell)| (Target::Brush(brush), PALETTE.rect(cell)));
        pages
            .chain(brushes)
            .chain(BUTTONS.iter().map(|button| (Target::Button(button.0), button.2)))
    }

    fn targets(&self) -> impl Iterator<Item = (Target, Rect)> + Clone + use<> {
        let grid = self.grid();
        self.controls().chain(grid.cells().map(move |cell| (Target::Cell(cell), grid.rect(cell))))
    }

    fn choose(&mut self, tick: &mut Tick, brush: Brush) {
        self.brush = brush;
        tick.play("sounds/menu-choose");
    }

    /// A stroke paints every cell on its way, however quickly it moves.
    fn drag(&mut self, tick: &mut Tick) {
        if !tick.held(Action::TAP) && !tick.held(ACT) {
            return self.lift(tick);
        }
        while let Some(Target::Cell(goal)) = self.picker.hovered()
            && let Some(Stroke { latest, .. }) = self.stroke.filter(|stroke| stroke.latest != goal)
        {
            let way = goal - latest;
            self.paint(
                tick,
                latest
                    + way.signum() * if way.x.abs() >= way.y.abs() { IVec2::X } else { IVec2::Y },
            );
        }
    }

    fn paint(&mut self, tick: &mut Tick, cell: IVec2) {
        let (Some(stroke), at, brush, link) =
            (self.stroke, self.on_floor(cell), self.brush, self.link)
        else {
            return;
        };
        let changed = self.drafts.change(tick, stroke.has_changed, |dungeon| {
            brush::make_room(dungeon, at + 1);
            brush.paint(dungeon, at, link, stroke.adds);
        });
        self.stroke =
            Some(Stroke { latest: cell, has_changed: stroke.has_changed || changed, ..stroke });
        if changed {
            tick.play_at("sounds/menu-move", self.grid().center(cell));
        }
        if stroke.adds && matches!(brush, Brush::Text | Brush::Trigger(Trigger::Inscription)) {
            self.menu = Some(Menu::Texts(at));
            self.lift(tick);
        }
    }

    fn lift(&mut self, tick: &mut Tick) {
        if self.stroke.take().is_some_and(|stroke| stroke.has_changed) {
            self.settle(tick);
        }
    }

    /// After a change. The run is stored too, so that "Continue" leads to the latest stroke.
    fn settle(&mut self, tick: &mut Tick) {
        self.check();
        tick.autosave();
    }

    fn check(&mut self) {
        self.flaw = self
            .dungeon()
            .check()
            .err()
            .map(|flaw| (flaw.at, flaw.problem.into(), flaw.remedy.into()));
    }

    fn press(&mut self, tick: &mut Tick, button: Button) {
        self.lift(tick);
        tick.play("sounds/menu-choose");
        match button {
            Button::Menu => self.menu = Some(Menu::Dungeon),
            Button::Undo | Button::Redo => {
                self.drafts.travel(tick, button == Button::Undo);
                self.settle(tick);
            }
            Button::FloorAbove | Button::FloorBelow => {
                // One floor beyond the last can be looked at. Painting there adds it.
                let (step, floors) = (
                    if button == Button::FloorBelow { 1 } else { -1 },
                    self.dungeon().cells.size().y,
                );
                self.floor = (self.floor + step).clamp(0, floors.min(LARGEST.y - 1));
                tick.describe(phrase("Floor {number}").with("number", self.floor + 1));
            }
            Button::NextLink => {
                self.link = self.link % LINKS + 1;
                tick.describe(phrase("Link {number}").with("number", self.link));
            }
            Button::Save => tick.export("dungeon.txt", self.dungeon().to_string()),
            Button::Play => match &self.flaw {
                Some((at, problem, _)) => {
                    self.floor = at.y;
                    tick.announce(draw::flaw_words(*at, problem));
                }
                None => self.is_trying = true,
            },
        }
    }

    /// For designing by ear.
    fn describe(&self, tick: &mut Tick, target: Target) {
        match target {
            Target::Cell(cell) => {
                let own = self.dungeon().cells.get(self.on_floor(cell));
                let place = phrase("Row {row}, column {column}: {room}")
                    .with("row", cell.y + 1)
                    .with("column", cell.x + 1);
                tick.describe(place.with("room", own.shape().name()));
                Brush::all_in(own)
                    .filter(|brush| brush.page() > 0)
                    .for_each(|brush| tick.describe(brush.name()));
            }
            Target::Page(page) => tick.describe(PAGES[usize::from(page)].0),
            Target::Brush(brush) => tick.describe(brush.name()),
            Target::Button(button) => {
                BUTTONS.iter().filter(|own| own.0 == button).for_each(|own| tick.describe(own.1))
            }
        }
    }
}
