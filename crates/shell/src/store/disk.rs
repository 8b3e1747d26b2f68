//! Places to keep files.

use super::output::Partial;
use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

const MOST_BYTES: u64 = 256 << 20;

/// Files by name. A name may have a folder in front: `hunger/results.json`.
pub trait Disk {
    /// A file's bytes, if there is one.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a file whole, or else leaves it as it was.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Removes a file.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Keeps other copies of the program out until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    /// Where a person can find a file.
    fn place(&self, name: &str) -> String {
        name.into()
    }
}

/// A folder.
pub struct Folder(pub PathBuf);

impl Disk for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        match File::open(self.0.join(name))
            .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        {
            Ok(length) if length as u64 > MOST_BYTES => Err(io::ErrorKind::FileTooLarge.into()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(|_| Some(bytes)),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.0.join(name);
        std::fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        // Other users of the machine must not get at a player's key.
        Partial::create(&path, name.starts_with(crate::online::RECORD))?.finish(bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        std::fs::remove_file(self.0.join(name))
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        std::fs::create_dir_all(&self.0)?;
        let file =
            File::options().create(true).truncate(false).write(true).open(self.0.join("lock"))?;
        file.lock()?;
        Ok(Box::new(file))
    }

    fn place(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }
}

/// Files that last as long as the program, for what must leave no trace.
#[derive(Default)]
pub struct Memory(RefCell<BTreeMap<String, Vec<u8>>>);

impl Disk for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }
}
