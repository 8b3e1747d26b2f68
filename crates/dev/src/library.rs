//! The content folder, and the last version of each file that loaded.

use firecrest_assets::{Files, Loaded, SOUND_EXTENSIONS};
use firecrest_core::Fault;
use firecrest_core::run::Cartridge;
use firecrest_shell::Changed;
use std::collections::BTreeMap;
use std::path::PathBuf;

type Shelf = BTreeMap<String, Vec<u8>>;

pub(crate) struct Library {
    pub folder: PathBuf,
    /// What the game is running with, by path.
    pub good: Shelf,
    /// What is wrong with the files that differ from those.
    pub fault: Option<Fault>,
}

impl Library {
    /// Loads what has changed, as far as that is sound, and gives its paths too.
    pub fn reload(&mut self, game: &Cartridge) -> Option<(Loaded, Changed, Vec<String>)> {
        let mut files = Files::default();
        self.fault = self.folder.is_dir().then(|| files.overlay(&self.folder))?.err();
        if self.fault.is_some() {
            return None;
        }
        // On Windows, an editor can hold a file while it saves.
        let held = || {
            files.unread().filter_map(|(path, fault)| Some((self.good.get_key_value(path)?, fault)))
        };
        let kept: Shelf = held().map(|((path, bytes), _)| (path.clone(), bytes.clone())).collect();
        self.fault = Fault::all(held().map(|(_, fault)| fault.clone())).err();
        let mut shelf: Shelf = files.into_bytes().into_iter().chain(kept).collect();
        loop {
            let changed = self.changes(&shelf).map(|path| kind_of(path)).max()?;
            let fault = match load(game, &shelf, changed) {
                Ok(loaded) => {
                    let paths = self.changes(&shelf).cloned().collect();
                    self.good = shelf;
                    return Some((loaded, changed, paths));
                }
                Err(fault) => fault,
            };
            let named: Vec<_> = fault.clone().each().map(|fault| fault.file).collect();
            self.fault = Fault::all(self.fault.take().into_iter().chain([fault])).err();
            // One broken file need not hold up the others.
            let broken = self.changes(&shelf).find(|path| named.contains(path))?.clone();
            match self.good.get(&broken) {
                Some(bytes) => shelf.insert(broken, bytes.clone()),
                None => shelf.remove(&broken),
            };
        }
    }

    fn changes<'a>(&'a self, shelf: &'a Shelf) -> impl Iterator<Item = &'a String> {
        let removed = self.good.keys().filter(|path| !shelf.contains_key(*path));
        let differs = |(path, bytes): &(&String, &Vec<u8>)| self.good.get(*path) != Some(bytes);
        shelf.iter().filter(differs).map(|(path, _)| path).chain(removed)
    }
}

fn kind_of(path: &str) -> Changed {
    let path = path.to_ascii_lowercase();
    match path.rsplit('.').next().unwrap_or_default() {
        end if SOUND_EXTENSIONS.contains(&end) || path == "sounds.ron" => Changed::Sounds,
        "ron" | "txt" if !path.ends_with(".sheet.ron") => Changed::Data,
        _ => Changed::Pictures,
    }
}

fn load(game: &Cartridge, shelf: &Shelf, changed: Changed) -> Result<Loaded, Fault> {
    let files = Files::from_iter(shelf.clone());
    let loaded = match changed {
        Changed::Sounds => firecrest_assets::load_from(&game.about, files, None)?,
        // The mixer goes on with the sounds that it has.
        _ => firecrest_assets::load_muted(&game.about, files)?,
    };
    Fault::all(loaded.media.shaders.iter().filter_map(firecrest_render::shader_fault))?;
    game.check_start(&loaded.content).map(|()| loaded)
}
