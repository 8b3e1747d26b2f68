//! Sprites: whole pictures, and those that a `.sheet.ron` beside them cuts into frames.

use crate::Store;
use crate::picture::Opened;
use firecrest_core::content::{Animation, Frame};
use firecrest_core::media::Picture;
use firecrest_core::{Fault, Rect, Vec2, nearest, uvec2, vec2};
use serde::Deserialize;
use std::collections::BTreeMap;

const DEFAULT_FPS: f32 = 10.0;
const MOST_FRAMES: u32 = 65_536;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Sheet {
    /// The picture's pixels for each of the game's units.
    density: Option<f32>,
    /// The pivot of frames that have none, from (0, 0) to (1, 1).
    anchor: Option<(f32, f32)>,
    grid: Option<(u32, u32)>,
    frames: Vec<Cut>,
    animations: BTreeMap<String, Sequence>,
    /// The borders on the left, top, right and bottom.
    nine_slice: Option<(u32, u32, u32, u32)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cut {
    x: u32,
    y: u32,
    width: u32,
    height: u32,
    pivot: Option<(f32, f32)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sequence {
    frames: Vec<u32>,
    fps: Option<f32>,
    #[serde(default)]
    once: bool,
}

pub(crate) fn load_all(store: &mut Store) {
    let result = load(store);
    store.note(result);
}

fn load(store: &mut Store) -> Result<(), Fault> {
    let mut sheets = store.files.assets(&["sheet.ron"], &mut store.faults);
    let all = store.files.assets(&["png", "apng", "gif", "webp", "svg"], &mut store.faults);
    for (name, path) in &all {
        if let Some(sheet_path) = sheets.remove(name) {
            let (sheet, opened): (Sheet, _) =
                (store.files.ron(&sheet_path)?, store.picture(path, None)?.clone());
            sheet
                .add(name, &opened, store)
                .map_err(|fault| fault.in_file(store.files.shown(&sheet_path)))?;
        } else if !store.cut_up.contains(path) {
            let opened = store.picture(path, None)?.clone();
            if opened.film.is_some() {
                Sheet::default().add(name, &opened, store)?;
            } else {
                let frame = store.whole_picture(path, None)?;
                store.content.add_sprite(name, Animation::still(frame));
            }
        }
    }
    let Some((name, path)) = sheets.pop_first() else { return Ok(()) };
    let near = nearest(&name, all.keys().map(String::as_str)).unwrap_or("none");
    let remedy =
        format!("Give the sheet and its picture the same name. The nearest picture is \"{near}\".");
    Err(Fault::new(format!("there is no {name}.png or {name}.svg"), remedy)
        .in_file(store.files.shown(&path)))
}

impl Sheet {
    fn add(self, name: &str, opened: &Opened, store: &mut Store) -> Result<(), Fault> {
        let density = positive(self.density.unwrap_or(1.0), "density")?;
        let anchor = self.anchor.map_or(Vec2::splat(0.5), Vec2::from);
        let mut add_frame = |picture: &Picture, area: Rect, pivot: Option<Vec2>| {
            let pivot = pivot.unwrap_or(anchor * area.size()) / density;
            store.add_frame(picture, area, Frame { size: area.size() / density, pivot })
        };
        let cuts = self.cuts(opened)?;
        // An animated picture has its own frames and times, each of which is cut alike.
        let still = [(opened.picture.clone(), 1.0 / DEFAULT_FPS)];
        let (film, once) =
            opened.film.as_ref().map_or((&still[..], false), |(film, once)| (film, *once));
        if opened.film.is_some() && cuts.len() > 1 {
            let remedy = "Leave out `grid` and `frames`, or save the picture as a still one.";
            return Err(Fault::new(
                "the picture is animated, and so has its frames already",
                remedy,
            )
            .at("its frames"));
        }
        let pieces = film.iter().flat_map(|frame| cuts.iter().map(move |cut| (frame, cut)));
        let timed = pieces.map(|((picture, seconds), &(area, pivot))| {
            (add_frame(picture, area, pivot), *seconds)
        });
        let mut all = Animation { once, ..Animation::timed(timed) };
        let frames = all.frames.clone();
        if let Some(borders) = self.nine_slice {
            all.slices = Some(
                nine_slices(cuts[0].0, borders)?.map(|area| add_frame(&opened.picture, area, None)),
            );
        }
        store.content.add_sprite(name, all);

        for (label, sequence) in self.animations {
            let place = format!("animation \"{label}\"");
            let seconds = 1.0
                / positive(sequence.fps.unwrap_or(DEFAULT_FPS), "fps").map_err(|f| f.at(&place))?;
            let timed =
                sequence.frames.iter().map(|&index| Some((*frames.get(index as usize)?, seconds)));
            let timed = timed
                .collect::<Option<Vec<_>>>()
                .filter(|timed| !timed.is_empty())
                .ok_or_else(|| {
                    let remedy = format!("List one or more frames from 0 to {}.", frames.len() - 1);
                    Fault::new(format!("its frames are {:?}", sequence.frames), remedy).at(&place)
                })?;
            let animation = Animation { once: sequence.once, ..Animation::timed(timed) };
            store.content.add_sprite(&format!("{name}/{label}"), animation);
        }
        Ok(())
    }

    /// Each frame's area and pivot: the grid's row by row, and then the listed ones.
    fn cuts(&self, opened: &Opened) -> Result<Vec<(Rect, Option<Vec2>)>, Fault> {
        let size = opened.size.as_uvec2();
        let outside = |place: String| {
            let problem =
                format!("it is empty, or does not fit in the picture of {} by {}", size.x, size.y);
            Fault::new(problem, "Correct its size or its place.").at(place)
        };
        let mut cuts = Vec::new();
        if let Some((width, height)) = self.grid {
            let count =
                size.checked_div(uvec2(width, height)).filter(|count| count.min_element() > 0);
            let count = count.ok_or_else(|| outside("grid".into()))?;
            if count.element_product() > MOST_FRAMES {
                let problem = format!("it makes more than {MOST_FRAMES} frames");
                return Err(
                    Fault::new(problem, "Give the size of one frame, in pixels.").at("grid")
                );
            }
            let cell = vec2(width as f32, height as f32);
            let area = |i: u32| Rect::at(uvec2(i % count.x, i / count.x).as_vec2() * cell, cell);
            cuts.extend((0..count.element_product()).map(|i| (area(i), None)));
        }
        for cut in &self.frames {
            let area = Rect::new(cut.x as f32, cut.y as f32, cut.width as f32, cut.height as f32);
            if !opened.holds(area) {
                return Err(outside(format!("frame {}", cuts.len())));
            }
            cuts.push((area, cut.pivot.map(Vec2::from)));
        }
        if cuts.is_empty() {
            cuts.push((Rect::at(Vec2::ZERO, opened.size), None));
        }
        Ok(cuts)
    }
}

fn positive(value: f32, name: &str) -> Result<f32, Fault> {
    let fault = || Fault::new(format!("{name} is {value}"), "Make it from 0.001 to 1000.").at(name);
    if (0.001..=1000.0).contains(&value) { Ok(value) } else { Err(fault()) }
}

fn nine_slices(
    area: Rect,
    (left, top, right, bottom): (u32, u32, u32, u32),
) -> Result<[Rect; 9], Fault> {
    let inner = [area.min + uvec2(left, top).as_vec2(), area.max - uvec2(right, bottom).as_vec2()];
    if (inner[1] - inner[0]).min_element() < 1.0 {
        let problem = "the borders leave no middle to stretch";
        return Err(Fault::new(
            problem,
            "Give the widths of the left, top, right and bottom borders.",
        )
        .at("nine_slice"));
    }
    let lines = [area.min, inner[0], inner[1], area.max];
    let corner =
        |index: usize, step: usize| vec2(lines[index % 3 + step].x, lines[index / 3 + step].y);
    Ok(std::array::from_fn(|index| Rect { min: corner(index, 0), max: corner(index, 1) }))
}
