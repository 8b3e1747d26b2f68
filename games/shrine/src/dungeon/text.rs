//! Dungeons as text, as a person types them or a spreadsheet saves them.

use super::{Cell, Dungeon, Flaw, LARGEST, LONGEST_NOTE, Look, MOST_NOTES, Note};
use firecrest::prelude::*;
use std::fmt::{self, Display};

const MOST_BYTES: usize = 1 << 20;
const SHEET_ERRORS: [&str; 7] = ["N/A", "DIV/0!", "REF!", "VALUE!", "NAME?", "NUM!", "NULL!"];
const SEPARATORS: [char; 3] = [',', ';', '\t'];
const CODES: &str =
    "Write a cell as one whole number: 0 is rock and 1 is floor. docs/shrine.md has all codes.";

/// A line of the map.
struct Row<'a> {
    line: u32,
    /// An empty one is a spreadsheet's empty cell, or just one separator too many.
    fields: Vec<&'a str>,
    is_tabbed: bool,
}

/// A cell as people count it, from 1.
pub(super) fn place(at: IVec3) -> String {
    format!("floor {}, row {}, column {}", at.y + 1, at.z + 1, at.x + 1)
}

/// A text as it can be kept on one line of a file.
pub(super) fn tidy(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || "#\"".contains(c));
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    line.chars().take(LONGEST_NOTE).collect::<String>().trim_matches(is_gap).into()
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || ",;:|\"".contains(letter)
}

/// The first word of a text, and the rest.
fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_matches(is_gap);
    text.split_once(is_gap).unwrap_or((text, ""))
}

/// A line without its comment, and the comment. A spreadsheet's `#N/A` begins none.
fn split_comment(line: &str) -> (&str, Option<&str>) {
    let is_error = |rest: &str| SHEET_ERRORS.iter().any(|error| rest.starts_with(error));
    let split = line.split_once('#').filter(|(_, rest)| !is_error(rest));
    split.map_or((line, None), |(content, comment)| (content, Some(comment)))
}

/// A whole number, which a spreadsheet may write as `4.0`. `1.000` could be a thousand, and
/// `1.2E+09` has lost digits.
fn whole(word: &str) -> Option<u64> {
    if let Some((digits, exponent)) = word.split_once(['e', 'E']) {
        let decimals = digits.split_once('.').map_or(0, |parts| parts.1.len());
        let is_complete = exponent.parse().is_ok_and(|exponent: usize| exponent <= decimals);
        let number =
            word.parse::<f64>().ok().filter(|it| is_complete && *it >= 0.0 && it.fract() == 0.0);
        return number.map(|number| number as u64);
    }
    [".0", ".00", ",0", ",00", ""].iter().find_map(|end| word.strip_suffix(end)?.parse().ok())
}

fn fields(line: &str) -> Vec<&str> {
    let mut is_quoted = false;
    let parts = line.split(|letter| {
        is_quoted ^= letter == '"';
        !is_quoted && SEPARATORS.contains(&letter) && (letter != '\t' || !line.contains([',', ';']))
    });
    let mut fields = Vec::new();
    for part in parts.map(|part| part.trim().trim_matches('"').trim()) {
        // Between commas, `1 000 001` is one number that is spelled wrongly, and not three.
        let is_grouped = part.split_whitespace().skip(1).all(|group| group.len() == 3);
        if part.is_empty() || (is_grouped && line.contains([',', ';'])) {
            fields.push(part);
        } else {
            fields.extend(part.split_whitespace());
        }
    }
    fields
}

impl Row<'_> {
    /// Whether it has the shape of a row beside it, as `O O 1` has.
    fn is_mistyped(&self, other: &[&str]) -> bool {
        let has_digit = |field: &&str| field.contains(|c: char| c.is_ascii_digit());
        self.fields.len() == other.len()
            && self.fields.iter().any(has_digit)
            && self.fields.iter().all(|field| field.len() <= 1 || has_digit(field))
    }

    /// Its length without the empty fields at the end.
    fn filled(&self) -> usize {
        self.fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)
    }
}

impl Dungeon {
    /// Reads a dungeon without asking whether it can be finished: [`check`](Self::check) does that.
    pub fn read(text: &str) -> Result<Self, Fault> {
        if text.len() > MOST_BYTES {
            return Err(Fault::new("it is larger than 1 MiB", "Give a dungeon map.").at("line 1"));
        }
        let (mut dungeon, mut floors) = (Self::default(), vec![Vec::new()]);
        let lines: Vec<&str> = text.lines().collect();
        for (line, &whole_line) in (1..).zip(&lines) {
            let on_line = |fault: Fault| fault.at(format_args!("line {line}"));
            let (content, comment) = split_comment(whole_line);
            let is_heading = |text| {
                let (word, rest) = split_word(text);
                word.eq_ignore_ascii_case("floor") && whole(split_word(rest).0).is_some()
            };
            if content.chars().all(is_gap) && comment.is_some_and(|text| !is_heading(text)) {
                continue;
            }
            let row =
                Row { line, fields: fields(content), is_tabbed: !content.contains([',', ';']) };
            let is_setting = dungeon.read_setting(content).map_err(on_line)?;
            let floor = floors.last_mut().expect("there is always a floor");
            let next =
                lines.get(line as usize).map_or(Vec::new(), |next| fields(split_comment(next).0));
            // Words in the middle of a floor are a mistyped row, and must not be taken for a title.
            let is_amid_rows = !floor.is_empty() && is_numbers(&next) && row.filled() > 0;
            let beside =
                floor.last().map(|last: &Row| &last.fields).or(is_numbers(&next).then_some(&next));
            let is_row = is_numbers(&row.fields)
                || is_amid_rows
                || beside.is_some_and(|other| row.is_mistyped(other));
            if !is_setting && !is_heading(content) && is_row {
                floor.push(row);
            } else if !floor.is_empty() {
                floors.push(Vec::new());
            }
        }
        floors.retain(|floor| !floor.is_empty());
        dungeon.cells = read_cells(floors)?;
        Ok(dungeon)
    }

    /// Reads a file's dungeon, and makes sure that it can be finished.
    pub fn load(document: &Document) -> Result<Self, Fault> {
        let (dungeon, flaw) = Self::examine(document)?;
        flaw.map_or(Ok(dungeon), Err)
    }

    /// Reads a file's dungeon, with the reason why it cannot be finished, if there is one.
    pub fn examine(document: &Document) -> Result<(Self, Option<Fault>), Fault> {
        let in_file = |fault: Fault| fault.in_file(&document.file);
        let dungeon = Self::read(&document.text).map_err(in_file)?;
        let flaw = dungeon.check().err().map(|flaw| in_file(dungeon.explain(flaw)));
        Ok((dungeon, flaw))
    }

    /// In a file, a flaw may come from a stray blank line.
    fn explain(&self, flaw: Flaw) -> Fault {
        let mut fault = Fault::from(flaw);
        let leads_up = |at: IVec3| self.stairs_from(at).is_some_and(|to| to.y < at.y);
        let has_stairs = |floor| self.cells.iter().any(|(at, _)| at.y == floor && leads_up(at));
        if let Some(floor) = (1..self.cells.size().y).find(|&floor| !has_stairs(floor)) {
            fault.remedy += &format!(
                " No stairs lead to floor {}: if it is not meant as a floor, remove the blank line before it.",
                floor + 1
            );
        }
        fault
    }

    /// Takes in a title, a look, a place or an inscription. False if the line is none of those.
    fn read_setting(&mut self, line: &str) -> Result<bool, Fault> {
        let (word, rest) = split_word(line);
        let kind = match word.to_lowercase().as_str() {
            "title" => {
                self.set_title(rest);
                return Ok(true);
            }
            "look" if split_word(rest).1.is_empty() || line.contains(':') => {
                let name = rest.trim_matches(is_gap);
                let look =
                    Look::ALL.into_iter().find(|look| look.name().eq_ignore_ascii_case(name));
                let remedy = "Write crypt, cistern or temple.";
                self.look =
                    look.ok_or_else(|| Fault::new(format!("\"{name}\" is no look"), remedy))?;
                return Ok(true);
            }
            "place" if whole(split_word(rest).0).is_some() => Note::Place,
            "inscription" => Note::Inscription,
            _ => return Ok(false),
        };
        let (mut numbers, mut text) = ([0; 3], rest);
        for (number, most) in numbers.iter_mut().zip([LARGEST.y, LARGEST.z, LARGEST.x]) {
            let (digits, after) = split_word(text);
            let found = whole(digits).filter(|found| (1..=most as u64).contains(found));
            let problem = || format!("this {word} needs a floor, a row and a column, from 1");
            let remedy = format!("Write it as `{word} 1 4 2: The text`.");
            (*number, text) =
                (found.ok_or_else(|| Fault::new(problem(), remedy))? as i32 - 1, after);
        }
        if text.trim_matches(is_gap).chars().count() > LONGEST_NOTE {
            let problem = format!("this text has more than {LONGEST_NOTE} letters");
            return Err(Fault::new(problem, "Shorten it."));
        }
        let [floor, row, column] = numbers;
        let too_many = || Fault::new(format!("there are over {MOST_NOTES} texts"), "Remove some.");
        self.set_note(ivec3(column, floor, row), kind, text).then_some(true).ok_or_else(too_many)
    }
}

/// Whether most fields begin as numbers do.
fn is_numbers(fields: &[&str]) -> bool {
    let is_number = |field: &str| field.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    let numbers = fields.iter().filter(|field| is_number(field)).count();
    2 * numbers > fields.iter().filter(|field| !field.is_empty()).count()
}

fn read_cells(mut floors: Vec<Vec<Row>>) -> Result<Floors<Cell>, Fault> {
    for floor in &mut floors {
        // A spreadsheet gives each row as many tabs. A person adds some to line the numbers up.
        if floor.iter().any(|row| row.fields.len() != floor[0].fields.len()) {
            let typed = floor.iter_mut().filter(|row| row.is_tabbed);
            typed.for_each(|row| row.fields.retain(|field| !field.is_empty()));
        }
    }
    let indent = |row: &Row| row.fields.iter().take_while(|field| field.is_empty()).count();
    let Some(margin) = floors.iter().flatten().map(indent).min() else {
        return Err(Fault::new("it has no rows of numbers", CODES).at(place(IVec3::ZERO)));
    };
    floors.iter_mut().flatten().for_each(|row| drop(row.fields.drain(..margin)));

    let most = |lengths: &mut dyn Iterator<Item = usize>| lengths.max().unwrap_or(0) as i32;
    let columns = most(&mut floors.iter().flatten().map(Row::filled));
    let size = ivec3(columns, floors.len() as i32, most(&mut floors.iter().map(Vec::len)));
    let mut cells = Floors::new(size.min(LARGEST));
    for (y, floor) in (0..).zip(&floors) {
        let width = usual_width(floor);
        for (z, row) in (0..).zip(floor) {
            let fault = |column: usize, problem: String, remedy: &str| {
                let place = place(ivec3(column as i32, y, z));
                Fault::new(problem, remedy).at(format_args!("{place} (line {})", row.line))
            };
            for (x, &field) in row.fields.iter().enumerate().filter(|field| !field.1.is_empty()) {
                let at = ivec3(x as i32, y, z);
                if !cells.contains(at) {
                    let IVec3 { x: columns, y: floors, z: rows } = LARGEST;
                    let limit =
                        format!("Keep to {floors} floors of {rows} rows and {columns} columns.");
                    return Err(fault(x, "the dungeon is too large".into(), &limit));
                }
                cells.set(at, read_cell(field).map_err(|(why, remedy)| fault(x, why, remedy))?);
            }
            if !(row.filled()..=row.fields.len()).contains(&width) {
                let count = row.filled();
                let problem =
                    format!("this row has {count} cells, and others on its floor {width}");
                let remedy =
                    "Make them equally long, with 0 for rock. A blank line begins a new floor.";
                return Err(fault(count.min(width), problem, remedy));
            }
        }
    }
    Ok(cells)
}

/// The width that most of a floor's rows can have.
fn usual_width(floor: &[Row]) -> usize {
    let floor = &floor[..floor.len().min(LARGEST.z as usize)];
    let suits = |width: &usize| {
        floor.iter().filter(|row| (row.filled()..=row.fields.len()).contains(width)).count()
    };
    floor.iter().rev().map(Row::filled).max_by_key(suits).unwrap_or(0)
}

fn read_cell(field: &str) -> Result<Cell, (String, &'static str)> {
    let shown: String = field.chars().take(24).collect();
    let Some(number) = whole(field) else {
        let is_formatted = field.contains(|c: char| c == '.' || is_gap(c)) && is_numbers(&[field]);
        let plain = "Save numbers in full, with no decimals, exponent or thousands separator.";
        return Err((
            format!("\"{shown}\" is not a whole number"),
            if is_formatted { plain } else { CODES },
        ));
    };
    Cell::from_number(number).map_err(|why| (format!("{shown} is an unknown code: {why}"), CODES))
}

/// The text that [`Dungeon::read`] reads.
impl Display for Dungeon {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "title: {}\nlook: {}", tidy(&self.title), self.look.name().to_lowercase())?;
        for (at, kind, text) in self.notes() {
            let word = if kind == Note::Place { "place" } else { "inscription" };
            writeln!(f, "{word} {} {} {}: {text}", at.y + 1, at.z + 1, at.x + 1)?;
        }
        let size = self.cells.size();
        for y in 0..size.y {
            writeln!(f, "\nfloor {}", y + 1)?;
            let number = |x, z| self.cells.get(ivec3(x, y, z)).number();
            let digits = |x, z| number(x, z).checked_ilog10().unwrap_or(0) as usize + 1;
            let widths: Vec<_> =
                (0..size.x).map(|x| (0..size.z).map(|z| digits(x, z)).max().unwrap_or(1)).collect();
            for z in 0..size.z {
                for (x, width) in (0..).zip(&widths) {
                    write!(
                        f,
                        "{:>width$}{}",
                        number(x, z),
                        if x + 1 < size.x { ' ' } else { '\n' }
                    )?;
                }
            }
        }
        Ok(())
    }
}
