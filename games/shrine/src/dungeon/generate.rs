//! Random dungeons.
//!
//! Chambers are joined into a tree. Locks go on the way to the last chamber, and each lock's opener
//! before it. No two locks are alike, and loops never go round one, so every dungeon can be finished.

use super::recipes::{CHAMBERS, RECIPES, Recipe};
use super::{Cell, Decoration, Dungeon, Enemy, Look, Note, PLATE_STEPS, Shape, Trigger};
use firecrest::prelude::*;

/// From the middle of one chamber to the next. A chamber is up to three cells wide.
const PITCH: i32 = 4;
const CORNERS: [IVec3; 4] = [ivec3(-1, 0, -1), ivec3(1, 0, -1), ivec3(1, 0, 1), ivec3(-1, 0, 1)];

struct Chamber {
    middle: IVec3,
    /// The chamber that it is reached from. The first has none.
    parent: Option<usize>,
    /// How many locks lie between the start and it.
    zone: usize,
}

struct Builder<'r> {
    dungeon: Dungeon,
    chambers: Vec<Chamber>,
    random: &'r mut Random,
}

impl Dungeon {
    /// A new dungeon that can always be finished. The temple ends with the Hollow King.
    pub fn generate(random: &mut Random, look: Look) -> Self {
        let recipe = &RECIPES[look.depth() as usize];
        let size = (recipe.chambers * PITCH - 1).with_y(recipe.chambers.y);
        let dungeon = Self { title: recipe.title.into(), look, ..Self::new(size) };
        let mut builder = Builder { dungeon, chambers: Vec::new(), random };
        builder.dig(recipe.chambers);
        let last =
            (0..builder.chambers.len()).max_by_key(|&it| builder.path_to(it).len()).unwrap_or(0);
        builder.lock(last, recipe.locks);
        builder.add_loops();
        builder.furnish(last);
        builder.stock(last, recipe);
        builder.dungeon
    }
}

impl Builder<'_> {
    /// Grows the tree floor by floor, mostly from its newest chamber, so that the way is long.
    fn dig(&mut self, count: IVec3) {
        let [x, z] = [count.x, count.z].map(|count| 1 + PITCH * self.random.whole(0..=count - 1));
        self.add_chamber(ivec3(x, 0, z), None);
        for floor in 0..count.y {
            if floor > 0 {
                let above = self.chambers.len() - 1;
                let (head, corner) = (self.claim_corner(above), self.chambers[above].middle);
                self.add_chamber(corner + IVec3::Y, Some(above));
                self.dig_corner(corner + IVec3::Y, head - corner);
                self.dungeon.cells.set(head, Cell::new(Shape::StairsDown));
                self.dungeon.cells.set(head + IVec3::Y, Cell::new(Shape::StairsUp));
            }
            loop {
                let cells = &self.dungeon.cells;
                let ways = self.chambers.iter().enumerate().flat_map(|(index, chamber)| {
                    Facing::ALL.map(|way| (index, chamber.middle + way.step() * PITCH))
                });
                let open = ways.filter(|&(_, to)| {
                    to.y == floor && cells.contains(to) && cells.get(to).is_solid()
                });
                let newest = self.chambers.len() - 1;
                let weight = |way: &(usize, IVec3)| if way.0 == newest { 10 } else { 1 };
                let Some((parent, middle)) = self.random.pick_weighted(open, weight) else { break };
                self.add_chamber(middle, Some(parent));
                self.join(self.chambers[parent].middle, middle);
            }
        }
    }

    fn add_chamber(&mut self, middle: IVec3, parent: Option<usize>) {
        self.dungeon.cells.set(middle, Cell::new(Shape::Floor));
        self.chambers.push(Chamber { middle, parent, zone: 0 });
        let is_hall = self.random.chance(0.3);
        for corner in CORNERS {
            if is_hall || self.random.chance(0.3) {
                self.dig_corner(middle, corner);
            }
        }
        if is_hall {
            self.dungeon.cells.set(middle, Cell::new(Shape::Pillars));
        }
    }

    fn dig_cell(&mut self, at: IVec3) {
        if self.dungeon.cells.get(at).is_solid() {
            self.dungeon.cells.set(at, Cell::new(Shape::Floor));
        }
    }

    fn dig_corner(&mut self, middle: IVec3, corner: IVec3) {
        for offset in [corner, corner.with_x(0), corner.with_z(0)] {
            self.dig_cell(middle + offset);
        }
    }

    fn join(&mut self, from: IVec3, to: IVec3) {
        (1..PITCH).for_each(|step| self.dig_cell(from + (to - from) / PITCH * step));
        self.dungeon.cells.set((from + to) / 2, Cell::new(Shape::Doorway));
    }

    fn is_empty(&self, at: IVec3) -> bool {
        let cell = self.dungeon.cells.get(at);
        !cell.shape().is_stairs() && cell.trigger().is_none() && cell.item().is_none()
    }

    /// An empty corner of a chamber, which is dug if it must be. Corners have walls, and block no way.
    fn claim_corner(&mut self, chamber: usize) -> IVec3 {
        let middle = self.chambers[chamber].middle;
        let free: Vec<_> =
            CORNERS.into_iter().filter(|&corner| self.is_empty(middle + corner)).collect();
        let corner =
            *self.random.pick(&free).expect("a chamber has at most three things in corners");
        self.dig_corner(middle, corner);
        middle + corner
    }

    /// The chambers from one back to the first.
    fn path_to(&self, chamber: usize) -> Vec<usize> {
        std::iter::successors(Some(chamber), |&index| self.chambers[index].parent).collect()
    }

    /// The cell between a chamber and its parent, unless stairs join them.
    fn door_of(&self, chamber: usize) -> Option<IVec3> {
        let (own, parent) =
            (&self.chambers[chamber], &self.chambers[self.chambers[chamber].parent?]);
        (own.middle.y == parent.middle.y).then_some((own.middle + parent.middle) / 2)
    }

    fn lock(&mut self, last: usize, count: usize) {
        let mut locked = self.path_to(last);
        locked.retain(|&chamber| self.door_of(chamber).is_some());
        // The last chamber is always locked, and the first has a way out if it can be spared.
        if locked.len() > count {
            locked.pop();
        }
        self.random.shuffle(&mut locked[1..]);
        locked.truncate(count);
        locked.sort_unstable();
        for index in 0..self.chambers.len() {
            let zone = self.path_to(index).iter().filter(|it| locked.contains(it)).count();
            self.chambers[index].zone = zone;
        }
        let mut locks = [
            (Shape::IronGate, None),
            (Shape::SilverGate, None),
            (Shape::GoldGate, None),
            (Shape::Portcullis, Some(Trigger::Lever)),
            (Shape::Portcullis, Some(Trigger::Plate)),
        ];
        self.random.shuffle(&mut locks);
        for (zone, (chamber, (shape, trigger))) in locked.into_iter().zip(locks).enumerate() {
            let (Some(door), Some(parent)) = (self.door_of(chamber), self.chambers[chamber].parent)
            else {
                continue;
            };
            let link = if trigger.is_some() { zone as u32 + 1 } else { 0 };
            let at = match trigger {
                Some(Trigger::Plate) => self.place_for_plate(door, parent),
                _ => self.claim_corner(self.furthest_in(zone, parent)),
            };
            self.dungeon.cells.set(door, Cell::new(shape).with_link(link));
            self.dungeon
                .edit(at, |cell| cell.with_item(shape.key()).with_trigger(trigger).with_link(link));
        }
    }

    /// The chamber of a zone that has the most doors between it and another.
    fn furthest_in(&self, zone: usize, from: usize) -> usize {
        let own = self.path_to(from);
        let doors = |&chamber: &usize| {
            let other = self.path_to(chamber);
            own.len() + other.len() - 2 * other.iter().filter(|it| own.contains(it)).count()
        };
        let in_zone = (0..self.chambers.len()).filter(|&it| self.chambers[it].zone == zone);
        in_zone.max_by_key(doors).unwrap_or(from)
    }

    /// The empty corner that is furthest from a door, but still near enough.
    fn place_for_plate(&mut self, door: IVec3, parent: usize) -> IVec3 {
        let (near, cells) = (self.claim_corner(parent), &self.dungeon.cells);
        let next = |at, way| cells.beside(at, way).filter(|&to| !cells.get(to).shape().is_stairs());
        let moves = cells.moves_from(door, PLATE_STEPS, next);
        let zone = self.chambers.iter().filter(|it| it.zone == self.chambers[parent].zone);
        let corners = zone.flat_map(|chamber| CORNERS.map(|corner| chamber.middle + corner));
        let fits = corners.filter(|&at| self.is_empty(at) && moves.get(at).is_some());
        fits.max_by_key(|&at| moves.get(at)).unwrap_or(near)
    }

    fn add_loops(&mut self) {
        for first in 0..self.chambers.len() {
            for second in 0..first {
                let [a, b] = [first, second].map(|index| &self.chambers[index]);
                let (from, to) = (a.middle, b.middle);
                let is_next = from.y == to.y && (from - to).abs().element_sum() == PITCH;
                if is_next && a.zone == b.zone && self.dungeon.cells.get((from + to) / 2).is_solid()
                {
                    self.join(from, to);
                }
            }
        }
    }

    /// The cells of a chamber that can be stood in.
    fn cells_of(&self, chamber: usize) -> Vec<IVec3> {
        let middle = self.chambers[chamber].middle;
        let all = (-1..=1).flat_map(|z| (-1..=1).map(move |x| middle + ivec3(x, 0, z)));
        all.filter(|&at| {
            matches!(self.dungeon.cells.get(at).shape(), Shape::Floor | Shape::Pillars)
        })
        .collect()
    }

    fn furnish(&mut self, last: usize) {
        let (mut themes, is_temple) = (CHAMBERS, self.dungeon.look == Look::Temple);
        self.random.shuffle(&mut themes);
        let goal = self.claim_corner(last);
        for (chamber, &theme) in themes.iter().enumerate().take(self.chambers.len()) {
            let is_shrine = is_temple && chamber == last;
            let (name, decoration) =
                if is_shrine { ("The Shrine", Decoration::Candles) } else { theme };
            let (mut cells, middle) = (self.cells_of(chamber), self.chambers[chamber].middle);
            self.dungeon.set_note(middle, Note::Place, name);
            cells.retain(|&at| {
                self.dungeon.mount(at).is_some() && self.dungeon.cells.get(at).trigger().is_none()
            });
            self.random.shuffle(&mut cells);
            let props = [Decoration::Torch, decoration, decoration, decoration];
            for (at, prop) in cells.into_iter().zip(props) {
                self.dungeon.edit(at, |cell| cell.with_decoration(Some(prop)));
            }
        }
        let before_last = self.chambers[last].parent.unwrap_or(0);
        for (chamber, trigger) in [(before_last, Trigger::Checkpoint), (0, Trigger::Start)] {
            self.dungeon
                .edit(self.chambers[chamber].middle, |cell| cell.with_trigger(Some(trigger)));
        }
        if is_temple {
            let altar = Cell::new(Shape::Floor).with_decoration(Some(Decoration::Altar));
            self.dungeon.cells.set(goal, altar.with_trigger(Some(Trigger::Sound)));
            self.dungeon
                .edit(self.chambers[last].middle, |cell| cell.with_enemy(Some(Enemy::King)));
        } else {
            self.dungeon.cells.set(goal, Cell::new(Shape::Floor).with_trigger(Some(Trigger::Exit)));
        }
    }

    /// Spreads monsters and items over the chambers, the weaker ones nearer to the start.
    fn stock(&mut self, last: usize, recipe: &Recipe) {
        fn each<T: Copy>(counts: &[(T, usize)]) -> Vec<T> {
            counts.iter().flat_map(|&(thing, count)| std::iter::repeat_n(thing, count)).collect()
        }
        let mut order: Vec<usize> = (0..self.chambers.len()).collect();
        order.retain(|&chamber| chamber != last || self.dungeon.look != Look::Temple);
        order.sort_by_key(|&chamber| (self.chambers[chamber].zone, self.path_to(chamber).len()));
        let (monsters, mut items) = (each(recipe.monsters), each(recipe.items));
        self.random.shuffle(&mut items[1..]);
        for (index, &kind) in monsters.iter().enumerate() {
            let chamber = order[1 + index * (order.len() - 1) / monsters.len()];
            self.put(chamber, |cell| cell.enemy().is_none().then(|| cell.with_enemy(Some(kind))));
        }
        for (index, &item) in items.iter().enumerate() {
            let chamber = order[index * order.len() / items.len()];
            self.put(chamber, |cell| cell.item().is_none().then(|| cell.with_item(Some(item))));
        }
    }

    /// Changes one of a chamber's cells that has no trigger, and that `fill` accepts.
    fn put(&mut self, chamber: usize, fill: impl Fn(Cell) -> Option<Cell>) {
        let cells = self.cells_of(chamber).into_iter().map(|at| (at, self.dungeon.cells.get(at)));
        let plain = cells.filter(|(_, cell)| cell.trigger().is_none());
        let filled: Vec<_> = plain.filter_map(|(at, cell)| Some((at, fill(cell)?))).collect();
        if let Some(&(at, cell)) = self.random.pick(&filled) {
            self.dungeon.cells.set(at, cell);
        }
    }
}
