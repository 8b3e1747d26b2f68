//! `view`: shows a file in a window, or writes a picture of it.

mod easel;
mod frames;
mod map;
mod turntable;
mod wave;

use super::{levels, project_of, unknown_kind};
use easel::{Easel, Exhibit, Subject};
use firecrest_assets::{Asset, Loaded, Single, load_file};
use firecrest_core::canvas::DisplayList;
use firecrest_core::run::{Cartridge, Setup};
use firecrest_core::{Camera, Canvas, Fault, Filter, Font, Level, Model, TICKS_PER_SECOND};
use firecrest_host::Failure;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use turntable::Turntable;

const LONGEST_SIDE: f32 = 16_384.0;

#[derive(clap::Args)]
pub struct View {
    /// A map, a tileset, a picture, an atlas, a sound, a font, a model, a dungeon or a board
    file: PathBuf,
    /// Writes a picture, at its natural size and over transparency, instead of opening a window
    #[arg(long, value_name = "PNG")]
    shot: Option<PathBuf>,
    /// Draws only a map's layers of tiles
    #[arg(long)]
    tiles_only: bool,
    /// The level of an LDtk project to show [default: its whole world]
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// A sprite's animation or a model's clip to play
    #[arg(long, value_name = "NAME")]
    clip: Option<String>,
    /// How far into the animation to begin
    #[arg(long, value_name = "SECONDS", default_value_t = 0.0)]
    at: f32,
    /// Finds the frames in a picture, and prints them as the text of a sheet
    #[arg(long)]
    find: bool,
    /// How many times as large to show it [default: to fit a window, and 1 in a picture]
    #[arg(long, value_name = "FACTOR")]
    zoom: Option<f32>,
    /// How far round a model to begin; 0 is its front
    #[arg(long, value_name = "DEGREES", default_value_t = 35.0, allow_negative_numbers = true)]
    turn: f32,
}

pub fn view(options: &View) -> Result<(), Failure> {
    let (file, shot) = (&options.file, options.shot.as_deref());
    if levels::is_text(file) {
        let (game, loaded, setup) = levels::open(file)?;
        return Ok(firecrest_host::show(game, loaded, setup, shot)?);
    }
    if !options.zoom.is_none_or(|zoom| (0.01..=64.0).contains(&zoom))
        || !(0.0..=1e5).contains(&options.at)
    {
        return Err(Failure::Usage(
            "--zoom must be from 0.01 to 64, and --at from 0 to 100000".into(),
        ));
    }
    let (easel, project) = (Cartridge::of::<Easel>(), project_of(file));
    let opened = load_file(
        &easel.about,
        project.as_ref().unwrap_or(file),
        options.find.then_some("(find: true)"),
    )?;
    let Single { asset, name, loaded } = opened.ok_or_else(|| unknown_kind(file))?;
    loaded.media.omissions.iter().for_each(|omission| eprintln!("warning: {omission}"));
    let subject: Box<dyn Subject> = match asset {
        Asset::Map => {
            let own = project.and(file.file_stem()).map(|stem| stem.to_string_lossy().into_owned());
            let level = level(&loaded, &name, options.level.as_ref().or(own.as_ref()))?;
            Box::new(map::Map::new(loaded.content.map(level), options.tiles_only, shot.is_some()))
        }
        Asset::Frames if options.find => {
            firecrest_host::print(&frames::as_sheet(&loaded, &name, file))?;
            Box::new(frames::Frames::in_place(&loaded, &name))
        }
        Asset::Picture | Asset::Frames => {
            let just_one = shot.is_some() && asset == Asset::Picture;
            Box::new(frames::Frames::new(
                &loaded.content,
                &name,
                options.clip.as_deref(),
                just_one,
                shot.is_some(),
            )?)
        }
        Asset::Sound => Box::new(wave::Wave::new(&loaded.media.sounds[0])),
        Asset::Font => Box::new(easel::Specimen(Font::find(&name))),
        Asset::Model => return model(options, loaded, &name),
        Asset::Unseen => {
            let fault = Fault::new(
                "this kind of file has nothing to show",
                "`check` looks for faults in it.",
            );
            return Err(fault.in_file(file.display()).into());
        }
    };
    let exhibit = Exhibit { subject, name, zoom: options.zoom, first_second: options.at };
    match shot {
        Some(shot) => {
            Ok(picture(&exhibit, &loaded, shot).map_err(|fault| fault.in_file(file.display()))?)
        }
        None => show(easel, loaded, exhibit, None),
    }
}

fn show(
    game: Cartridge,
    mut loaded: Loaded,
    exhibit: impl Send + Sync + 'static,
    shot: Option<&Path>,
) -> Result<(), Failure> {
    Arc::get_mut(&mut loaded.content).expect("it was just loaded").add_prepared(Box::new(exhibit));
    let setup = Setup::new(&game.about, 0);
    Ok(firecrest_host::show(game, loaded, setup, shot)?)
}

fn level(loaded: &Loaded, name: &str, wanted: Option<&String>) -> Result<Level, Failure> {
    let Some(wanted) = wanted else { return Ok(Level::find(name)) };
    let levels = || {
        loaded.content.maps().filter_map(|(name, level, _)| Some((name.rsplit_once('/')?.1, level)))
    };
    let found = levels().find(|(name, _)| firecrest_core::map::same_name(name, wanted));
    let unknown = || {
        Failure::Usage(Fault::unknown("level", wanted, levels().map(|level| level.0)).to_string())
    };
    found.map(|level| level.1).ok_or_else(unknown)
}

fn picture(exhibit: &Exhibit, loaded: &Loaded, file: &Path) -> Result<(), Fault> {
    let (area, zoom) = (exhibit.subject.area(), exhibit.zoom.unwrap_or(1.0));
    let corner = (area.min * zoom).floor();
    let size = ((area.max * zoom).ceil() - corner).max(firecrest_core::Vec2::ONE);
    if size.max_element() > LONGEST_SIDE {
        let fitting = (zoom * LONGEST_SIDE / size.max_element() * 100.0).floor() / 100.0;
        let problem = format!(
            "its picture would be {} by {}, and a side can be {LONGEST_SIDE}",
            size.x, size.y
        );
        return Err(Fault::new(
            problem,
            if fitting > 0.0 {
                format!("Add `--zoom {fitting}`.")
            } else {
                "Look at it in a window.".into()
            },
        ));
    }
    let mut list = DisplayList::default();
    let ticks = (exhibit.first_second * TICKS_PER_SECOND as f32).round() as u32;
    let mut canvas = Canvas::overlay(&mut list, size, &loaded.content).at_time(ticks, 0.0);
    canvas.filter(if zoom < 1.0 { Filter::Smooth } else { Filter::Pixel });
    canvas.camera(&Camera::new(canvas.screen, (corner + size / 2.0) / zoom).zoomed(zoom));
    exhibit.subject.draw(&mut canvas, exhibit.first_second);
    drop(canvas);
    firecrest_host::write_picture(&list, loaded, file)
}

fn model(options: &View, loaded: Loaded, name: &str) -> Result<(), Failure> {
    let model = &loaded.media.models[0];
    let clips: Vec<String> = model.clips.iter().map(|clip| clip.name.clone()).collect();
    let clip = options.clip.as_ref().map_or(Ok(0), |wanted| {
        let found = clips.iter().position(|clip| clip.eq_ignore_ascii_case(wanted));
        found.ok_or_else(|| {
            Failure::Usage(format!("there is no clip \"{wanted}\"; the model has {clips:?}"))
        })
    })?;
    let exhibit = turntable::Exhibit {
        model: Model::find(name),
        bounds: model.bounds,
        clips,
        first: Turntable::at(clip as u32, options.at, options.turn.to_radians()),
        is_picture: options.shot.is_some(),
    };
    show(Cartridge::of::<Turntable>(), loaded, exhibit, options.shot.as_deref())
}
