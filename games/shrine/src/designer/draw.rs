//! How the designer looks.

use super::brush::{Brush, PAGES};
use super::{BUTTONS, Button, Designer, SHEET, Target};
use crate::draw::Icon;
use firecrest::prelude::*;

const BACKDROP: Color = Color::hex(0x15121f);
const ROCK: Color = Color::hex(0x272236);
const KEY: Color = Color::hex(0x3a3350);
const WALL: Color = Color::hex(0xf4e6c4);
const WRONG: Color = Color::hex(0xff7a66);
/// For each of a dungeon's looks.
const FLOORS: [u32; 3] = [0x6a7390, 0x4f8272, 0x8a5560];

pub(super) fn flaw_words(at: IVec3, problem: &str) -> impl Words {
    let words = phrase("Floor {floor}, row {row}, column {column}: {problem}.");
    words
        .with("floor", at.y + 1)
        .with("row", at.z + 1)
        .with("column", at.x + 1)
        .with("problem", problem)
}

impl Designer {
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.background(BACKDROP);
        self.draw_floor(canvas);
        self.controls().for_each(|(target, area)| self.draw_control(canvas, target, area));
        let accent = canvas.theme.accent;
        canvas.label(
            phrase("Floor {number}").with("number", self.floor + 1),
            vec2(568.0, 30.0),
            19.0,
        );
        canvas.label(PAGES[usize::from(self.brush.page())].0, vec2(120.0, 119.0), 16.0);
        let named =
            if let Some(Target::Brush(brush)) = self.picker.hovered() { brush } else { self.brush };
        canvas.label(named.name(), vec2(120.0, 373.0), 18.0).color(accent);
        let hint = "Paint on a thing again to take it away. Levers, plates and ambushes work what has their link.";
        canvas.text(hint, vec2(14.0, 440.0)).size(13.0).wrap(214.0).color(WALL.faded(0.75));

        let line = |row: f32| vec2(SHEET.min.x, 492.0 + 21.0 * row);
        match &self.flaw {
            None => {
                _ = canvas
                    .text("This dungeon can be finished.", line(0.4))
                    .size(16.0)
                    .bold()
                    .color(Color::GREEN)
            }
            Some((at, problem, remedy)) => {
                canvas.text(flaw_words(*at, problem), line(0.0)).size(14.0).bold().color(WRONG);
                canvas.text(remedy.as_str(), line(1.0)).size(14.0);
            }
        }
        if let Some((_, area)) =
            self.targets().find(|target| Some(target.0) == self.picker.hovered())
        {
            canvas.rect(area, Color::WHITE).rounded(5.0).stroke(2.0);
        }
    }

    fn draw_floor(&self, canvas: &mut Canvas) {
        let (grid, dungeon) = (self.grid(), self.dungeon());
        let (side, floor) = (grid.cell_size().x, Color::hex(FLOORS[dungeon.look as usize]));
        let rooms = grid.cells().map(|cell| (self.on_floor(cell), grid.rect(cell)));
        for (at, area) in rooms.clone() {
            // The floor above shows faintly, to line stairs up by.
            let is_open = |at| !dungeon.cells.get(at).is_solid();
            let rock = if is_open(at - IVec3::Y) { ROCK.mix(floor, 0.2) } else { ROCK };
            canvas.rect(area.grown(-0.6), if is_open(at) { floor } else { rock }).rounded(2.0);
        }
        let rooms = rooms.filter(|room| !dungeon.cells.get(room.0).is_solid());
        for (at, area) in rooms.clone() {
            let walls =
                Facing::ALL.into_iter().filter(|&way| dungeon.cells.beside(at, way).is_none());
            walls.for_each(|way| wall(canvas, area, way, side / 12.0));
        }
        for (at, area) in rooms {
            let cell = dungeon.cells.get(at);
            let alone = Brush::all_in(cell).count() == 1;
            for (brush, corner) in Brush::all_in(cell).zip([0, 2, 1, 3, 0]) {
                let quarter = Rect::centered(
                    area.center().mix(area.corners()[corner], 0.38),
                    area.size() * 0.6,
                );
                icon(canvas, brush, if alone { area.grown(-side / 12.0) } else { quarter });
            }
            if cell.link() > 0 {
                canvas.label(cell.link(), area.max - side * 0.2, side * 0.42).color(Color::YELLOW);
            }
        }
        for (at, ..) in dungeon.notes().filter(|note| note.0.y == self.floor) {
            canvas.label(
                'T',
                grid.rect(ivec2(at.x, at.z)).corners()[3] + vec2(0.2, -0.2) * side,
                side * 0.36,
            );
        }
        if let Some((at, ..)) = self.flaw.as_ref().filter(|flaw| flaw.0.y == self.floor) {
            let area = grid.rect(ivec2(at.x, at.z)).grown(2.0);
            canvas.rect(area, WRONG).rounded(6.0).stroke(3.0);
            canvas.circle(area.min, 9.0, WRONG);
            canvas.text('!', area.min).size(15.0).bold().centered().color(BACKDROP);
        }
    }

    fn draw_control(&self, canvas: &mut Canvas, target: Target, area: Rect) {
        let (is_chosen, is_usable) = match target {
            Target::Page(page) => (page == self.brush.page(), true),
            Target::Brush(brush) => (brush == self.brush, true),
            Target::Button(Button::Play) => (self.flaw.is_none(), self.flaw.is_none()),
            Target::Button(button @ (Button::Undo | Button::Redo)) => {
                (false, self.drafts.can_travel(button == Button::Undo))
            }
            _ => (false, true),
        };
        let (face, accent) = (area.grown(-2.0), canvas.theme.accent);
        canvas.rect(face, if is_chosen { KEY.mix(accent, 0.3) } else { KEY }).rounded(7.0);
        if is_chosen {
            canvas.rect(face, accent).rounded(7.0).stroke(3.0);
        }
        match target {
            Target::Page(page) => icon(canvas, PAGES[usize::from(page)].1, face.grown(-4.0)),
            Target::Brush(brush) => icon(canvas, brush, face.grown(-6.0)),
            Target::Button(Button::NextLink) => {
                _ = canvas.label(
                    phrase("Link {number}").with("number", self.link),
                    face.center(),
                    17.0,
                )
            }
            Target::Button(button @ (Button::FloorAbove | Button::FloorBelow)) => {
                let way = if button == Button::FloorBelow { Vec2::Y } else { Vec2::NEG_Y };
                canvas.polygon(
                    [way, way.perp() - way / 2.0, -way.perp() - way / 2.0]
                        .map(|it| face.center() + it * 9.0),
                    WALL,
                );
            }
            Target::Button(button) => {
                for (_, label, ..) in BUTTONS.iter().filter(|own| own.0 == button) {
                    canvas
                        .text(label, face.center())
                        .size(16.0)
                        .bold()
                        .centered()
                        .color(WALL.faded(if is_usable { 1.0 } else { 0.4 }));
                }
            }
            Target::Cell(_) => {}
        }
    }
}

fn wall(canvas: &mut Canvas, area: Rect, side: Facing, width: f32) {
    let corners = area.corners();
    canvas.line(corners[side as usize], corners[(side as usize + 1) % 4], width, WALL);
}

fn icon(canvas: &mut Canvas, brush: Brush, area: Rect) {
    let mut picture = |name| canvas.panel(name, area, Color::WHITE);
    match brush {
        Brush::Room(it) => picture(it.icon()),
        Brush::Item(it) => picture(it.icon()),
        Brush::Monster(it) => picture(it.icon()),
        Brush::Trigger(it) => picture(it.icon()),
        Brush::Decoration(it) => picture(it.icon()),
        Brush::Wall(side) => {
            canvas.rect(area.grown(-5.0), Color::hex(FLOORS[0]));
            wall(canvas, area.grown(-5.0), side, 5.0);
        }
        Brush::Link => _ = canvas.label('#', area.center(), 28.0),
        Brush::Text => _ = canvas.label('T', area.center(), 28.0),
    }
}
