//! `check`: loads files and content folders, and reports every fault.

use super::{levels, unknown_kind};
use firecrest_assets::{Files, Loaded, load_file};
use firecrest_core::run::Cartridge;
use firecrest_core::{About, Fault};
use firecrest_host::{Failure, print};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

#[derive(Default)]
struct Report {
    files: usize,
    faults: Vec<Fault>,
    warnings: Vec<Fault>,
}

pub fn check(paths: &[PathBuf]) -> Result<(), Failure> {
    let (mut report, games) = (Report::default(), firecrest_games::all());
    for path in paths {
        // Data makes sense only to its game, which reads all of it.
        let whole = path.canonicalize().unwrap_or_default();
        let is_data =
            path.is_dir() || path.extension().is_some_and(|own| own.eq_ignore_ascii_case("ron"));
        let around =
            whole.ancestors().skip(1).find(|folder| is_data && added_to(folder, &games).is_some());
        let path = around.unwrap_or(path);
        let mut walk = WalkDir::new(path)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(|entry| {
                let name = entry.file_name().to_string_lossy();
                let is_built = entry.path().join("CACHEDIR.TAG").exists() || name == "node_modules";
                entry.depth() == 0 || !firecrest_assets::is_left_out(&name) && !is_built
            });
        while let Some(entry) = walk.next() {
            match entry {
                Ok(entry) if !entry.file_type().is_dir() => {
                    report.file(entry.path(), entry.depth() == 0)
                }
                Ok(entry) if report.content(entry.path(), &games) => walk.skip_current_dir(),
                Ok(_) => {}
                // What cannot be listed is opened all the same, for the fault that this gives.
                Err(error) => report.file(error.path().unwrap_or(path), true),
            }
        }
    }
    report.finish()
}

impl Report {
    fn note(&mut self, files: usize, loaded: Result<Loaded, Fault>) {
        self.files += files;
        match loaded {
            Ok(loaded) => self.warnings.extend(loaded.media.omissions.iter().cloned()),
            Err(fault) => self.faults.push(fault),
        }
    }

    /// A file that was only found in a folder is passed over if it is of no known kind.
    fn file(&mut self, file: &Path, was_named: bool) {
        if levels::is_text(file) {
            if was_named || levels::may_be_level(file) {
                self.note(
                    1,
                    levels::open(file).and_then(|(game, loaded, _)| started(&game, loaded)),
                );
            }
            return;
        }
        let file = &super::project_of(file).filter(|_| was_named).unwrap_or(file.into());
        match load_file(&About::new("check", "Check"), file, None).transpose() {
            Some(single) => {
                let shaders = single.iter().flat_map(|single| &single.loaded.media.shaders);
                self.faults.extend(shaders.filter_map(firecrest_render::shader_fault));
                self.note(1, single.map(|single| single.loaded));
            }
            None if was_named => self.note(1, Err(unknown_kind(file))),
            None => {}
        }
    }

    /// Checks a folder as a whole, if it is a game's content, and says whether it was.
    fn content(&mut self, folder: &Path, games: &[Cartridge]) -> bool {
        let whole = folder.canonicalize().unwrap_or_default();
        let is_called = |folder: Option<&Path>, name: &str| {
            folder.and_then(Path::file_name).is_some_and(|own| own == name)
        };
        let share = |game: &Cartridge| {
            let files = game.about.content;
            files.iter().filter(|file| folder.join(file.0).exists()).count() * 100
                / files.len().max(1)
        };
        let copied = games
            .iter()
            .map(|game| (share(game), game))
            .max_by_key(|found| found.0)
            .filter(|found| found.0 > 75);
        let (game, mut files) = match (copied, added_to(&whole, games)) {
            (_, Some(game)) => (Some(game), Files::embedded(game.about.content)),
            (Some((_, game)), None) => (Some(game), Files::default()),
            _ if let Some(game) = only_reader_of(folder, games) => {
                (Some(game), Files::embedded(game.about.content))
            }
            _ if games.iter().any(|game| folder.join(game.about.id).is_dir()) => return false,
            _ if is_called(Some(&whole), "content") || folder.join("sounds.ron").exists() => {
                (None, Files::default())
            }
            _ => return false,
        };
        let loaded = files.overlay(folder).and_then(|()| match game {
            Some(game) => started(game, firecrest_assets::check(&game.about, files)?),
            None => firecrest_assets::check(&About::new("check", "Check"), files),
        });
        let mut others: Vec<_> = WalkDir::new(folder)
            .sort_by_file_name()
            .into_iter()
            .flatten()
            .filter(|entry| entry.file_type().is_file())
            .collect();
        let count = others.len();
        // Loading compiles no shader, and a game reads only those dungeons and boards that it names.
        others.retain(|entry| {
            entry.path().extension().is_some_and(|own| own.eq_ignore_ascii_case("wgsl"))
                || game.is_none() && levels::is_text(entry.path())
        });
        self.note(count - others.len(), loaded.map_err(|fault| fault.in_file(folder.display())));
        others.iter().for_each(|entry| self.file(entry.path(), false));
        true
    }

    fn finish(self) -> Result<(), Failure> {
        let each = |faults| Fault::all(faults).err().into_iter().flat_map(Fault::each);
        each(self.warnings).for_each(|warning| eprintln!("warning: {warning}"));
        let faulty: BTreeSet<_> = each(self.faults)
            .inspect(|fault| eprintln!("error: {fault}"))
            .map(|fault| fault.file)
            .collect();
        match (self.files, faulty.len()) {
            (0, _) => Err(Fault::new(
                "there is nothing to check",
                "Name a folder that has maps, pictures, sounds or models.",
            )
            .into()),
            (files, 0) => print(&format!("checked {files}, and found no fault")),
            (files, faulty) => Err(Fault::new(
                format!("checked {files}, and found a fault in {faulty}"),
                "See above.",
            )
            .into()),
        }
    }
}

/// `content/GAME` beside the program holds only what is added to that game.
fn added_to<'a>(whole: &Path, games: &'a [Cartridge]) -> Option<&'a Cartridge> {
    games.iter().find(|game| whole.ends_with(Path::new("content").join(game.about.id)))
}

/// A folder for `--content` is known by data in a folder that one game alone has, such as `families`.
fn only_reader_of<'a>(folder: &Path, games: &'a [Cartridge]) -> Option<&'a Cartridge> {
    let inside = WalkDir::new(folder).min_depth(2).max_depth(2).into_iter().flatten();
    let data = inside.filter(|entry| {
        entry.path().extension().is_some_and(|own| own.eq_ignore_ascii_case("ron"))
    });
    let folders: BTreeSet<_> =
        data.filter_map(|entry| Some(entry.path().parent()?.file_name()?.to_owned())).collect();
    let has = |game: &Cartridge, name| {
        game.about.content.iter().any(|file| Path::new(file.0).starts_with(name))
    };
    let mut readers = games.iter().filter(|game| folders.iter().all(|name| has(game, name)));
    // A maker's own game has its sounds too.
    readers.next().filter(|_| readers.next().is_none() && !folder.join("sounds.ron").exists())
}

fn started(game: &Cartridge, loaded: Loaded) -> Result<Loaded, Fault> {
    game.check_start(&loaded.content).map(|()| loaded)
}
