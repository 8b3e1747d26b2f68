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
    /// The others that were found in the same run.
    pub more: Vec<Fault>,
}

impl Fault {
    /// A fault that is not yet tied to a file.
    pub fn new(problem: impl Display, remedy: impl Display) -> Self {
        let (problem, remedy) = (problem.to_string(), remedy.to_string());
        Self { file: String::new(), place: String::new(), problem, remedy, more: Vec::new() }
    }

    /// A name that is not among the known ones, with the nearest of them.
    pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let remedy = nearest(name, known)
            .map_or("Add it.".into(), |near| format!("Did you mean \"{near}\"?"));
        Self::new(format!("there is no {kind} named \"{name}\""), remedy)
    }

    /// Fails with all of some faults, each once, unless there are none.
    pub fn all(faults: impl IntoIterator<Item = Self>) -> Result<(), Self> {
        let mut seen = std::collections::BTreeSet::new();
        let mut each =
            faults.into_iter().flat_map(Self::each).filter(|fault| seen.insert(fault.to_string()));
        each.next().map_or(Ok(()), |first| Err(Self { more: each.collect(), ..first }))
    }

    /// This fault, and then the others.
    pub fn each(mut self) -> impl Iterator<Item = Self> {
        let more = std::mem::take(&mut self.more);
        [self].into_iter().chain(more)
    }

    /// Names the file, unless a more exact one is already named.
    pub fn in_file(mut self, file: impl Display) -> Self {
        let file = file.to_string();
        for own in
            [&mut self.file].into_iter().chain(self.more.iter_mut().map(|fault| &mut fault.file))
        {
            if own.is_empty() {
                own.clone_from(&file);
            }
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
        write!(f, "{}\n  {}", self.problem, self.remedy)?;
        self.more.iter().try_for_each(|fault| write!(f, "\nerror: {fault}"))
    }
}

impl std::error::Error for Fault {}

/// The known name most like a mistyped one.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let likeness = |other: &str| strsim::jaro_winkler(&name, &other.to_lowercase());
    known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}
