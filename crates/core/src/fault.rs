//! The one kind of error that people see.

use std::fmt::{self, Display};

/// What is wrong, where, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The file at fault, or empty if there is none.
    pub file: String,
    /// The place in that file, such as `line 3, column 7` or `byte 120`, or empty.
    pub place: String,
    /// What is wrong.
    pub problem: String,
    /// What to do about it.
    pub remedy: String,
}

impl Fault {
    /// A fault that is not yet tied to a file.
    pub fn new(problem: impl Display, remedy: impl Display) -> Self {
        let (problem, remedy) = (problem.to_string(), remedy.to_string());
        Self { file: String::new(), place: String::new(), problem, remedy }
    }

    /// Names the file, unless a more exact one is already named.
    pub fn in_file(mut self, file: impl Display) -> Self {
        if self.file.is_empty() {
            self.file = file.to_string();
        }
        self
    }

    /// Names the place in the file.
    pub fn at(self, place: impl Display) -> Self {
        Self { place: place.to_string(), ..self }
    }

    /// Names the place in a binary file.
    pub fn at_byte(self, offset: impl Display) -> Self {
        self.at(format_args!("byte {offset}"))
    }

    /// Names the place in a text file, counting from 1.
    pub fn at_line(self, line: impl Display, column: impl Display) -> Self {
        self.at(format_args!("line {line}, column {column}"))
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for part in [&self.file, &self.place].into_iter().filter(|part| !part.is_empty()) {
            write!(f, "{part}: ")?;
        }
        write!(f, "{}\n  {}", self.problem, self.remedy)
    }
}

impl std::error::Error for Fault {}

/// The known name most like a mistyped one.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let likeness = |other: &str| strsim::jaro_winkler(&name, &other.to_lowercase());
    known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}
