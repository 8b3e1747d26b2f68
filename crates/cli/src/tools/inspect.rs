//! `view` and `check`: a file is opened by the game that can show it.

use super::turntable::{Exhibit, Turntable};
use firecrest_assets::{Files, Loaded, OtherLevel, load_from};
use firecrest_core::run::{Cartridge, Setup};
use firecrest_core::{Document, Fault, Model};
use firecrest_host::{Failure, print};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args, Default)]
pub struct View {
    /// A .gltf or .glb model, or a .txt dungeon or board
    file: PathBuf,
    /// Writes a picture instead of opening a window
    #[arg(long, value_name = "PNG")]
    shot: Option<PathBuf>,
    /// The model's clip to play [default: its first]
    #[arg(long, value_name = "NAME")]
    clip: Option<String>,
    /// How far into that clip to begin
    #[arg(long, value_name = "SECONDS", default_value_t = 0.0)]
    at: f32,
    /// How far round the model to begin; 0 is its front
    #[arg(long, value_name = "DEGREES", default_value_t = 35.0, allow_negative_numbers = true)]
    turn: f32,
}

#[derive(Clone, Copy)]
enum Kind {
    Model,
    Text,
}

fn kind_of(path: &Path) -> Option<Kind> {
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "gltf" | "glb" => Some(Kind::Model),
        "txt" | "csv" | "tsv" => Some(Kind::Text),
        _ => None,
    }
}

pub fn view(options: &View) -> Result<(), Failure> {
    let (game, loaded, setup) = open(options)?;
    Ok(firecrest_host::show(game, loaded, setup, options.shot.as_deref())?)
}

pub fn check(paths: &[PathBuf]) -> Result<(), Failure> {
    let (mut files, mut faults) = (0, 0);
    for entry in paths
        .iter()
        .flat_map(|path| walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name())
    {
        // What cannot be listed is opened all the same, for the fault that this gives.
        let file = match entry {
            Ok(entry)
                if entry.file_type().is_dir()
                    || entry.depth() > 0 && !is_for_checking(entry.path()) =>
            {
                continue;
            }
            Ok(entry) => entry.into_path(),
            Err(error) => error.path().map(PathBuf::from).unwrap_or_default(),
        };
        files += 1;
        // A level is shown in the designer whatever is wrong with it, so it is started as for play.
        let play = |(game, loaded, _): (Cartridge, Loaded, Setup)| {
            Ok(game.start(loaded.content, Setup::new(&game.about, 0)).content.check()?)
        };
        if let Err(Failure::Fault(fault)) = open(&View { file, ..View::default() }).and_then(play) {
            eprintln!("error: {fault}");
            faults += 1;
        }
    }
    match (files, faults) {
        (0, _) => Err(Fault::new(
            "there is no model, dungeon or board to check",
            "Name a folder that has some.",
        )
        .into()),
        (_, 0) => print(&format!("checked {files}, and found no fault")),
        _ => {
            Err(Fault::new(format!("checked {files}, and found a fault in {faults}"), "See above.")
                .into())
        }
    }
}

fn open(options: &View) -> Result<(Cartridge, Loaded, Setup), Failure> {
    let (files, name) = Files::beside(&options.file)?;
    match kind_of(&options.file) {
        Some(Kind::Model) => open_model(options, files, &name),
        Some(Kind::Text) => Ok(open_level(&options.file, &files.into_bytes()[&name])?),
        None => {
            let fault = Fault::new(
                "this kind of file cannot be opened",
                "Give a .gltf, .glb, .txt or .csv file.",
            );
            Err(fault.in_file(options.file.display()).into())
        }
    }
}

fn open_model(
    options: &View,
    files: Files,
    name: &str,
) -> Result<(Cartridge, Loaded, Setup), Failure> {
    let game = Cartridge::of::<Turntable>();
    let mut loaded = load_from(&game.about, files, None)?;
    loaded.media.omissions.iter().for_each(|omission| eprintln!("warning: {omission}"));
    let model = &loaded.media.models[0];
    let clips: Vec<String> = model.clips.iter().map(|clip| clip.name.clone()).collect();
    let clip = options.clip.as_ref().map_or(Ok(0), |wanted| {
        let found = clips.iter().position(|clip| clip.eq_ignore_ascii_case(wanted));
        found.ok_or_else(|| {
            Failure::Usage(format!("there is no clip \"{wanted}\"; the model has {clips:?}"))
        })
    })?;
    let exhibit = Exhibit {
        model: Model::find(name.rsplit_once('.').map_or(name, |(stem, _)| stem)),
        bounds: model.bounds,
        clips,
        first: Turntable::at(clip as u32, options.at, options.turn.to_radians()),
        is_picture: options.shot.is_some(),
    };
    Arc::get_mut(&mut loaded.content).expect("it was just loaded").add_prepared(Box::new(exhibit));
    let setup = Setup::new(&game.about, 0);
    Ok((game, loaded, setup))
}

/// A board has lines such as `ladder 3 24`.
fn is_board(document: &Document) -> bool {
    let is_own =
        |word: &str| ["size", "ladder", "snake"].iter().any(|own| own.eq_ignore_ascii_case(word));
    document.lines().any(|line| {
        let mut words = line.words();
        words.next().is_some_and(is_own) && words.next().is_some_and(is_number)
    })
}

fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok()
}

/// Whether a file that was found in a folder is to be checked: notes and lists are not.
fn is_for_checking(path: &Path) -> bool {
    let is_level = |document: Document| {
        is_board(&document)
            || document
                .lines()
                .any(|line| line.words().take(2).filter(|word| is_number(word)).count() == 2)
    };
    let text = || firecrest_assets::document(&std::fs::read(path).ok()?).ok();
    kind_of(path).is_some_and(|kind| matches!(kind, Kind::Model) || text().is_none_or(is_level))
}

fn open_level(file: &Path, bytes: &[u8]) -> Result<(Cartridge, Loaded, Setup), Fault> {
    let document =
        firecrest_assets::document(bytes).map_err(|fault| fault.in_file(file.display()))?;
    let id = if is_board(&document) { "ladders" } else { "shrine" };
    let game = firecrest_games::all()
        .into_iter()
        .find(|game| game.about.id == id)
        .expect("it is one of the games");
    let loaded =
        load_from(&game.about, Files::embedded(game.about.content), Some(OtherLevel::Disk(file)))?;
    let mode = game.about.modes.iter().position(|&mode| mode == "Designer").unwrap_or(0) as u8;
    let setup = Setup { mode, ..Setup::new(&game.about, 0) };
    Ok((game, loaded, setup))
}
