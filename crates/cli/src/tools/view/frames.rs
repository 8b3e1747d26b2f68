//! A sprite's animations and frames on the easel.

use super::easel::{DARK, INK, Subject};
use firecrest_assets::Loaded;
use firecrest_core::map::same_name;
use firecrest_core::media::Picture;
use firecrest_core::{Camera, Canvas, Color, Content, Fault, Rect, Sprite, Vec2, vec2};
use firecrest_host::Failure;
use std::path::Path;

pub struct Frames {
    items: Vec<Item>,
    area: Rect,
    first_area: Rect,
}

struct Item {
    label: String,
    sprite: Sprite,
    /// Without one, it plays.
    frame: Option<u32>,
    /// Around all of its frames, measured from its pivot.
    reach: Rect,
    seconds: f32,
    once: bool,
    at: Vec2,
}

impl Item {
    fn new(content: &Content, name: &str, label: String, frame: Option<u32>) -> Option<Self> {
        let (sprite, animation) = (Sprite::find(name), content.frames(Sprite::find(name))?);
        let shown =
            frame.map_or(&animation.frames[..], |index| &animation.frames[index as usize..][..1]);
        let areas = shown
            .iter()
            .map(|&frame| content.frame(frame))
            .map(|frame| Rect::at(-frame.pivot, frame.size));
        let reach = areas.reduce(Rect::union)?;
        Some(Self {
            label,
            sprite,
            frame,
            reach,
            seconds: animation.seconds(),
            once: animation.once,
            at: -reach.min,
        })
    }
}

impl Frames {
    /// A `clip`, or else the whole sprite if `just_one`, or else each animation and each frame.
    pub fn new(
        content: &Content,
        name: &str,
        clip: Option<&str>,
        just_one: bool,
        is_picture: bool,
    ) -> Result<Self, Failure> {
        let names = content.sprite_names();
        let clips = || names.iter().filter_map(|own| own.strip_prefix(name)?.strip_prefix('/'));
        let playing = |clip: &str| Item::new(content, &format!("{name}/{clip}"), clip.into(), None);
        let count = content.frames(Sprite::find(name)).map_or(0, |all| all.frames.len() as u32);
        let groups: Vec<Vec<_>> = if let Some(wanted) = clip {
            let unknown =
                || Failure::Usage(Fault::unknown("animation", wanted, clips()).to_string());
            vec![Vec::from_iter(playing(
                clips().find(|clip| same_name(clip, wanted)).ok_or_else(unknown)?,
            ))]
        } else if just_one || count == 1 && clips().count() == 0 {
            vec![Vec::from_iter(Item::new(content, name, String::new(), None))]
        } else {
            let mut animations: Vec<_> = clips().filter_map(playing).collect();
            animations.extend(
                animations
                    .is_empty()
                    .then(|| Item::new(content, name, "all".into(), None))
                    .flatten(),
            );
            // An atlas has each frame under its name already.
            let is_named = animations.len() >= count as usize && !is_picture;
            let frames = (0..count)
                .filter(|_| !is_named)
                .filter_map(|index| Item::new(content, name, index.to_string(), Some(index)));
            vec![if is_picture { Vec::new() } else { animations }, frames.collect()]
        };
        Ok(Self::laid_out(groups, if is_picture { 0.0 } else { 0.3 }))
    }

    /// Each frame where it lies in its picture.
    pub fn in_place(loaded: &Loaded, name: &str) -> Self {
        let place = |(index, area): (u32, Rect)| {
            let item = Item::new(&loaded.content, name, index.to_string(), Some(index))?;
            Some(Item { at: item.at + area.min, ..item })
        };
        let area = areas(loaded, name).reduce(Rect::union).unwrap_or_default();
        Self {
            items: (0..).zip(areas(loaded, name)).filter_map(place).collect(),
            area,
            first_area: area,
        }
    }

    /// One group below the other, in rows that suit a window. `spacing` is a share of the usual height.
    fn laid_out(mut groups: Vec<Vec<Item>>, spacing: f32) -> Self {
        let (mut area, mut first_area) = (Rect::default(), None);
        for group in groups.iter_mut().filter(|group| !group.is_empty()) {
            let sizes = || group.iter().map(|item| item.reach.size());
            let gap = (sizes().map(|size| size.y).sum::<f32>() / group.len() as f32 * spacing)
                .ceil()
                + 1.0;
            let width = (sizes().map(|size| (size + gap).element_product()).sum::<f32>() * 2.2)
                .sqrt()
                .max(area.max.x);
            let mut next =
                first_area.map_or(Vec2::ZERO, |_| vec2(0.0, area.max.y.ceil() + 2.0 * gap));
            for item in group {
                if next.x > 0.0 && next.x + item.reach.size().x > width {
                    next = vec2(0.0, area.max.y.ceil() + gap);
                }
                (item.at, area) = (item.at + next, area.union(Rect::at(next, item.reach.size())));
                next.x += item.reach.size().x.ceil() + gap;
            }
            first_area.get_or_insert(area);
        }
        // A few frames are seen with their animations. Many would make those too small.
        let first_area = first_area.filter(|_| area.max.y > 600.0).unwrap_or(area);
        Self { items: groups.into_iter().flatten().collect(), area, first_area }
    }
}

/// Where each of a sprite's frames lies in its picture.
fn areas(loaded: &Loaded, name: &str) -> impl Iterator<Item = Rect> + use<> {
    let frames = loaded.content.frames(Sprite::find(name)).map_or(&[][..], |all| &all.frames);
    Vec::from_iter(frames.iter().map(|&frame| loaded.media.frames[frame as usize].area)).into_iter()
}

impl Subject for Frames {
    fn area(&self) -> Rect {
        self.area
    }

    fn first_area(&self) -> Rect {
        self.first_area
    }

    fn draw(&self, canvas: &mut Canvas, seconds: f32) {
        for item in &self.items {
            let shown = canvas.sprite(item.sprite, item.at);
            // One that plays once begins again after a rest.
            let seconds = if item.once { seconds % (item.seconds + 1.0) } else { seconds };
            drop(match item.frame {
                Some(index) => shown.frame(index),
                None => shown.time(seconds),
            });
        }
    }

    fn mark(&self, canvas: &mut Canvas, camera: &Camera) {
        for item in
            self.items.iter().filter(|item| item.reach.moved(item.at).overlaps(camera.view()))
        {
            let [min, max] =
                [item.reach.min, item.reach.max].map(|corner| camera.to_screen(item.at + corner));
            canvas.rect(Rect { min, max }.grown(1.0), INK.faded(0.25)).stroke(1.0);
            if max.x - min.x >= 24.0 {
                canvas.circle(camera.to_screen(item.at), 2.0, Color::YELLOW);
            }
            if max.x - min.x >= 4.5 * item.label.len() as f32 {
                canvas
                    .text(&item.label, vec2((min.x + max.x) / 2.0, max.y + 8.0))
                    .size(11.0)
                    .color(INK)
                    .outline(DARK)
                    .centered();
            }
        }
    }

    fn describe(&self, point: Vec2) -> String {
        let Some(item) = self.items.iter().find(|item| item.reach.moved(item.at).contains(point))
        else {
            return String::new();
        };
        let size = item.reach.size();
        match item.frame {
            Some(index) => format!("frame {index}: {} × {}", size.x, size.y),
            None => format!("{}: {} × {}, {:.2} s", item.label, size.x, size.y, item.seconds),
        }
    }
}

/// The text of a `.sheet.ron` that gives a sprite's frames as they are.
pub fn as_sheet(loaded: &Loaded, name: &str, file: &Path) -> String {
    let line = |(index, area): (usize, Rect)| {
        let size = area.size();
        format!(
            "        (x: {}, y: {}, width: {}, height: {}), // {index}\n",
            area.min.x, area.min.y, size.x, size.y
        )
    };
    let key =
        key_of(loaded, file).map(|[r, g, b, _]| format!("    key: \"#{r:02X}{g:02X}{b:02X}\",\n"));
    format!(
        "(\n{}    frames: [\n{}    ],\n)",
        key.unwrap_or_default(),
        areas(loaded, name).enumerate().map(line).collect::<String>()
    )
}

/// The colour that was taken for the background: the file's own, where the frames' picture is clear.
fn key_of(loaded: &Loaded, file: &Path) -> Option<[u8; 4]> {
    let about = firecrest_core::About::new("view", "View");
    let plain = firecrest_assets::load_file(&about, file, Some("()")).ok()??.loaded;
    match [&loaded.media.frames[0].picture, &plain.media.frames[0].picture] {
        [Picture::Pixels(cleared), Picture::Pixels(own)] => {
            cleared.rgba.iter().zip(&own.rgba).find(|pair| pair.0 != pair.1).map(|pair| *pair.1)
        }
        _ => None,
    }
}
