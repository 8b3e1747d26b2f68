//! The board, as its file describes it.

use firecrest::prelude::*;

pub const FILE: Level = Level::named("board");
const AREA: Rect = Rect::new(180.0, 22.0, 600.0, 500.0);
const FORM: &str =
    "Write `size COLUMNS ROWS`, `ladder FOOT TOP` or `snake HEAD TAIL`, or a # before a comment.";
const REMEDY: &str = "Change or remove this line.";

pub struct Board {
    pub grid: Grid,
    pub last: u32,
    /// The snakes and ladders, each from the cell that sets it off to the one that it leads to.
    pub links: Vec<(u32, u32)>,
}

impl Board {
    pub fn read(content: &Content) -> Result<Self, Fault> {
        let rows = content.document(FILE).rows(&["size", "ladder", "snake"], FORM)?;
        let (sizes, links): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.word == "size");
        let [columns, height] = sizes.first().map_or([10, 10], |row| row.numbers);
        for row in sizes {
            if row.numbers != [columns, height] || row.numbers.iter().any(|n| !(3..=16).contains(n))
            {
                return Err(row
                    .line
                    .fault("this size cannot be used", "Give one size, from 3 to 16 each way."));
            }
        }
        let grid = Grid::new(AREA, columns as u16, height as u16);
        let mut board = Self { grid, last: (columns * height) as u32, links: Vec::new() };
        for row in &links {
            board.add(row.word, row.numbers).map_err(|problem| row.line.fault(problem, REMEDY))?;
        }
        let Some(trap) = board.trap() else { return Ok(board) };
        let row =
            links.iter().find(|row| row.numbers[0] == i64::from(trap) + 1).unwrap_or(&links[0]);
        Err(row
            .line
            .fault(format!("no roll ever gets a piece from cell {trap} to the last one"), REMEDY))
    }

    fn add(&mut self, kind: &str, ends: [i64; 2]) -> Result<(), String> {
        let ([from, to], last) = (ends.map(|cell| cell as u32), self.last);
        if let Some(cell) = ends.iter().find(|&cell| !(1..=last.into()).contains(cell)) {
            return Err(format!("cell {cell} is out of range: the board has 1 to {last}"));
        } else if from == last {
            return Err(format!("a {kind} on the last cell would let nobody win"));
        } else if self.destination(to) == from {
            return Err(format!("this makes a loop: cell {to} leads back to {from}"));
        } else if self.link(from).is_some() {
            return Err(format!("cell {from} already has a snake or a ladder"));
        } else if (kind == "ladder") != (to > from) {
            return Err(format!(
                "it goes from {from} to {to}, but ladders go up and snakes go down"
            ));
        }
        self.links.push((from, to));
        Ok(())
    }

    /// The highest cell to rest on from which no rolls lead to the last.
    fn trap(&self) -> Option<u32> {
        let mut stuck: Vec<u32> =
            (0..self.last).filter(|&cell| self.link(cell).is_none()).collect();
        while let Some(index) = stuck
            .iter()
            .rposition(|&cell| (1..=6).any(|roll| !stuck.contains(&self.destination(cell + roll))))
        {
            stuck.remove(index);
        }
        stuck.pop()
    }

    /// Where the snake or ladder on a cell leads.
    pub fn link(&self, cell: u32) -> Option<u32> {
        self.links.iter().find(|link| link.0 == cell).map(|link| link.1)
    }

    /// Where a piece that lands on a cell comes to rest.
    pub fn destination(&self, cell: u32) -> u32 {
        self.link(cell).map_or(cell, |next| self.destination(next))
    }

    /// A cell's column and row. The numbers run to and fro from the bottom left.
    pub fn cell(&self, number: u32) -> IVec2 {
        let (index, size) = (number as i32 - 1, self.grid.size);
        let (along, row) = (index % size.x, index / size.x);
        ivec2(if row % 2 == 0 { along } else { size.x - 1 - along }, size.y - 1 - row)
    }

    /// The place some share of the way between two cells. Downwards it winds, as a snake does.
    pub fn along(&self, (from, to): (u32, u32), share: f32) -> Vec2 {
        let [start, end] = [from, to].map(|number| self.grid.center(self.cell(number)));
        let bends = if to < from { (start.distance(end) / 70.0).ceil() } else { 0.0 };
        start.mix(end, share)
            + (end - start).normalize_or_zero().perp() * 13.0 * math::sin(share * bends * PI)
    }
}
