//! A text file that a game reads itself, such as a board.

use crate::Fault;
use serde::Serialize;
use std::fmt::Display;

/// A `.txt` file in the content. Read it in [`About::prepare`](crate::About::prepare).
#[derive(Clone, Debug, Default, Serialize)]
pub struct Document {
    /// What to call it in a message.
    #[serde(skip)]
    pub file: String,
    /// All of it. Lines end with `\n`, however it was saved.
    pub text: String,
}

/// One line of a [`Document`].
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Counting from 1.
    pub number: u32,
    /// Without its comment, and the spaces at either end.
    pub text: &'a str,
    file: &'a str,
}

impl Document {
    /// The lines that have words. A `#` begins a comment.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let lines = (1..).zip(self.text.lines()).map(|(number, line)| Line {
            number,
            text: line.split('#').next().unwrap_or_default().trim(),
            file: &self.file,
        });
        lines.filter(|line| line.words().next().is_some())
    }

    /// A fault in the file as a whole.
    pub fn fault(&self, problem: impl Display, remedy: impl Display) -> Fault {
        Fault::new(problem, remedy).in_file(&self.file)
    }
}

impl<'a> Line<'a> {
    /// Its parts between spaces, and the commas, semicolons, colons, bars and quotes of a table.
    pub fn words(self) -> impl Iterator<Item = &'a str> {
        let parts = self.text.split(|c: char| c.is_whitespace() || ",;:|\"".contains(c));
        parts.filter(|word| !word.is_empty())
    }

    /// A fault on this line.
    pub fn fault(self, problem: impl Display, remedy: impl Display) -> Fault {
        Fault::new(problem, remedy).in_file(self.file).at(format_args!("line {}", self.number))
    }
}
