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

    /// In rows that suit a window. `spacing` is a share of the usual height.
    fn laid_out(mut groups: Vec<Vec<Item>>, spacing: f32) -> Self {
        let sizes: Vec<_> = groups.iter().flatten().map(|item| item.reach.size()).collect();
        let gap = (sizes.iter().map(|size| size.y).sum::<f32>() / sizes.len() as f32 * spacing)
            .ceil()
            + 1.0;
        let width =
            (sizes.iter().map(|&size| (size + gap).element_product()).sum::<f32>() * 2.2).sqrt();
        let mut area = None::<Rect>;
        for group in &mut groups {
            let mut next = area.map_or(Vec2::ZERO, |area| vec2(0.0, area.max.y.ceil() + 2.0 * gap));
            for item in group {
                if next.x > 0.0 && next.x + item.reach.size().x > width {
                    next = vec2(0.0, area.map_or(0.0, |area| area.max.y.ceil()) + gap);
                }
                let own = Rect::at(next, item.reach.size());
                (item.at, area) = (item.at + next, Some(area.map_or(own, |area| area.union(own))));
                next.x = own.max.x.ceil() + gap;
            }
        }
        Self { items: groups.into_iter().flatten().collect(), area: area.unwrap_or_default() }
    }
}

impl Subject for Frames {
    fn area(&self) -> Rect {
        self.area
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
    let frames = loaded.content.frames(Sprite::find(name)).map_or(&[][..], |all| &all.frames);
    let line = |(index, &frame): (usize, &u32)| {
        let area = loaded.media.frames[frame as usize].area;
        let size = area.size();
        format!(
            "        (x: {}, y: {}, width: {}, height: {}), // {index}\n",
            area.min.x, area.min.y, size.x, size.y
        )
    };
    let key = key_of(loaded, frames[0], file)
        .map(|[r, g, b, _]| format!("    key: \"#{r:02X}{g:02X}{b:02X}\",\n"));
    format!(
        "(\n{}    frames: [\n{}    ],\n)",
        key.unwrap_or_default(),
        frames.iter().enumerate().map(line).collect::<String>()
    )
}

/// The colour that was taken for the background: the file's own, where the frames' picture is clear.
fn key_of(loaded: &Loaded, frame: u32, file: &Path) -> Option<[u8; 4]> {
    let about = firecrest_core::About::new("view", "View");
    let plain = firecrest_assets::load_file(&about, file, Some("()")).ok()??.loaded;
    match [&loaded.media.frames[frame as usize].picture, &plain.media.frames[0].picture] {
        [Picture::Pixels(cleared), Picture::Pixels(own)] => {
            cleared.rgba.iter().zip(&own.rgba).find(|pair| pair.0 != pair.1).map(|pair| *pair.1)
        }
        _ => None,
    }
}
