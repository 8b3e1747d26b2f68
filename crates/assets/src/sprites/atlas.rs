//! Atlases: named frames that a tool has packed, perhaps trimmed and turned, in JSON or XML.

use super::PICTURES;
use super::reel::{Reel, Shot, Slice, SliceKey, Tag};
use super::sheet::outside;
use crate::Store;
use crate::document::{Document, Node};
use crate::files::{resolve, text};
use crate::picture::{Opened, check_size};
use crate::raster::MOST_FRAMES;
use firecrest_core::media::{Picture, Pixels};
use firecrest_core::{Color, Fault, Rect, Vec2, vec2};
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use std::collections::BTreeMap;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Atlas {
    frames: Entries,
    /// Phaser's form, for several pictures.
    textures: Vec<Page>,
    animations: BTreeMap<String, Vec<String>>,
    meta: Meta,
}

#[derive(Deserialize)]
struct Page {
    image: Option<String>,
    frames: Entries,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    image: Option<String>,
    frame_tags: Vec<FrameTag>,
    slices: Vec<JsonSlice>,
}

#[derive(Deserialize)]
struct FrameTag {
    name: String,
    from: u16,
    to: u16,
    #[serde(default)]
    direction: String,
    /// Aseprite writes this number as text.
    #[serde(default)]
    repeat: serde_json::Value,
}

#[derive(Deserialize)]
struct JsonSlice {
    name: String,
    keys: Vec<JsonKey>,
}

#[derive(Deserialize)]
struct JsonKey {
    frame: usize,
    bounds: Area,
    center: Option<Area>,
    pivot: Option<Area>,
}

/// A rectangle, a size or a point.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct Area {
    x: f32,
    y: f32,
    w: f32,
    h: f32,
}

impl Area {
    fn rect(self) -> Rect {
        Rect::new(self.x, self.y, self.w, self.h)
    }

    fn of(corner: Vec2, size: Vec2) -> Self {
        Self { x: corner.x, y: corner.y, w: size.x, h: size.y }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Entry {
    #[serde(alias = "name")]
    filename: String,
    /// Its corner in the picture, and its size before it was turned.
    frame: Area,
    /// Whether it lies a quarter turn clockwise.
    rotated: bool,
    /// What is left of it after trimming.
    sprite_source_size: Option<Area>,
    source_size: Option<Area>,
    #[serde(alias = "anchor")]
    pivot: Option<Area>,
    duration: Option<u32>,
    #[serde(rename = "scale9Borders")]
    middle: Option<Area>,
}

/// In the order of the file, whether they are a list or have their names as keys.
#[derive(Default)]
struct Entries(Vec<Entry>);

impl<'de> Deserialize<'de> for Entries {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Entries {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("the frames, as a list or by name")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self, A::Error> {
        Deserialize::deserialize(serde::de::value::SeqAccessDeserializer::new(list)).map(Self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((filename, entry)) = map.next_entry()? {
            self.0.push(Entry { filename, ..entry });
        }
        Ok(self)
    }
}

pub(super) fn read(store: &mut Store, path: &str, key: Option<Color>) -> Result<Reel, Fault> {
    let is_xml =
        store.files.decode(path, |bytes| Ok(text(bytes)?.trim_start().starts_with('<')))?;
    let Atlas { frames, mut textures, animations, meta } = if is_xml {
        from_xml(Document::open(&mut store.files, path, |_| unreachable!("it is XML"))?.root())?
    } else {
        store.files.json(path)?
    };
    textures.extend((!frames.0.is_empty()).then_some(Page { image: meta.image, frames }));
    let (mut reel, mut names, mut faults) = (Reel::default(), Vec::new(), Vec::new());
    for Page { image, frames } in textures {
        let opened = picture(store, path, image, key)?;
        for entry in frames.0 {
            let placed = |fault: Fault| fault.at(format!("frame \"{}\"", entry.filename));
            if names.len() == MOST_FRAMES {
                return Err(placed(Fault::new(
                    "the atlas has more than 65,536 frames",
                    "Split it into several.",
                )));
            }
            let size = entry.source_size.unwrap_or(entry.frame).rect().size().abs().max(Vec2::ONE);
            check_size(size.as_uvec2())
                .and_then(|()| store.spend_pixels(size.element_product()))
                .map_err(placed)?;
            reel.shots.extend(entry.shot(&opened).map_err(|fault| faults.push(placed(fault))).ok());
            names.push(without_extension(&entry.filename).to_string());
        }
    }
    Fault::all(faults)?;
    if names.is_empty() {
        return Err(Fault::new("the atlas has no frames", "Export it again.").at("frames"));
    }
    // Aseprite's frames have times, and names that mean nothing.
    if reel.shots[0].seconds.is_none() {
        reel.tags = numbered(&names);
        reel.tags.extend(names.iter().enumerate().map(|(index, name)| Tag::new(name, vec![index])));
    }
    let indices: BTreeMap<_, _> = names.iter().map(String::as_str).zip(0..).collect();
    for (name, frames) in animations {
        let index = |frame: &String| {
            let unknown = || {
                Fault::unknown("frame", frame, indices.keys().copied())
                    .at(format!("animation \"{name}\""))
            };
            indices.get(without_extension(frame)).copied().ok_or_else(unknown)
        };
        reel.tags.push(Tag::new(&name, frames.iter().map(index).collect::<Result<_, _>>()?));
    }
    for FrameTag { name, from, to, direction, repeat } in meta.frame_tags {
        let passes = repeat.to_string().trim_matches('"').parse().unwrap_or(0);
        let (backwards, bounces) =
            (direction.ends_with("reverse"), direction.starts_with("pingpong"));
        reel.add_tag(Tag::of_passes(&name, [from.into(), to.into()], backwards, bounces, passes))?;
    }
    let key = |JsonKey { frame, bounds, center, pivot }| SliceKey {
        frame,
        area: bounds.rect(),
        middle: center.map(Area::rect),
        pivot: pivot.map(|pivot| pivot.rect().min),
    };
    let slice =
        |JsonSlice { name, keys }| Slice { name, keys: keys.into_iter().map(key).collect() };
    Ok(Reel { slices: meta.slices.into_iter().map(slice).collect(), ..reel })
}

/// Packs are often renamed after they were made, so a picture of the atlas's own name will do too.
fn picture(
    store: &mut Store,
    atlas: &str,
    named: Option<String>,
    key: Option<Color>,
) -> Result<Opened, Fault> {
    let stem = atlas.rsplit_once('.').map_or(atlas, |parts| parts.0);
    let named = named.map(|name| resolve(atlas, &name));
    let mut paths =
        named.iter().cloned().chain(PICTURES.map(|extension| format!("{stem}.{extension}")));
    let found = paths.find(|path| store.files.bytes(path).is_ok());
    let opened = store.picture_to_cut(&found.or(named).unwrap_or(format!("{stem}.png")), key);
    opened.map_err(|fault| if fault.file.is_empty() { fault.at("its image") } else { fault })
}

impl Entry {
    fn shot(&self, opened: &Opened) -> Result<Shot, Fault> {
        let Rect { min: corner, max } = self.frame.rect();
        let (corner, size) = (corner.round(), (max - corner).round());
        let area = Rect::at(corner, if self.rotated { vec2(size.y, size.x) } else { size });
        if !opened.holds(area) {
            return Err(outside(opened));
        }
        let whole =
            self.source_size.map_or(size, |source| source.rect().size().round()).max(Vec2::ONE);
        // Aseprite's inner padding makes the frame larger than what was left after trimming.
        let kept = self
            .sprite_source_size
            .map_or(Vec2::ZERO, |kept| (kept.rect().center() - size / 2.0).round());

        let shot = match &opened.picture {
            Picture::Pixels(pixels) if self.rotated || whole != size => {
                let pixel = |x: u32, y: u32| {
                    let at = vec2(x as f32, y as f32) - kept;
                    let in_atlas =
                        corner + if self.rotated { vec2(size.y - 1.0 - at.y, at.x) } else { at };
                    let is_kept = at.min_element() >= 0.0 && at.cmplt(size).all();
                    if is_kept { pixels.at(in_atlas.x as u32, in_atlas.y as u32) } else { [0; 4] }
                };
                Shot::whole(Pixels::from_fn(whole.as_uvec2(), pixel))
            }
            picture => Shot::part(picture, area),
        };
        Ok(Shot {
            pivot: self.pivot.map(|pivot| pivot.rect().min * whole),
            seconds: self.duration.map(|milliseconds| milliseconds as f32 / 1000.0),
            middle: self.middle.map(Area::rect),
            ..shot
        })
    }
}

/// Starling's and Kenney's `<SubTexture>`, and TexturePacker's own `<sprite>`.
fn from_xml(root: Node) -> Result<Atlas, Fault> {
    let entry = |node: Node| {
        let is_short = node.get("n").is_some();
        let rotated = node.get("r") == Some("y") || node.flag("rotated", false)?;
        let lying = node.pair(if is_short { ["w", "h"] } else { ["width", "height"] }, 0.0)?;
        let size = if rotated { vec2(lying.y, lying.x) } else { lying };
        let kept = node.pair(["oX", "oY"], 0.0)? - node.pair(["frameX", "frameY"], 0.0)?;
        let whole =
            node.pair(["oW", "oH"], 0.0)?.max(node.pair(["frameWidth", "frameHeight"], 0.0)?);
        let whole = if whole.min_element() > 0.0 { whole } else { size };
        let (shares, pixels) =
            (node.pair(["pX", "pY"], 0.0)?, node.pair(["pivotX", "pivotY"], 0.0)?);
        Ok(Entry {
            filename: node.require(if is_short { "n" } else { "name" })?.into(),
            frame: Area::of(node.pair(["x", "y"], 0.0)?, size),
            rotated,
            sprite_source_size: Some(Area::of(kept, size)),
            source_size: Some(Area::of(Vec2::ZERO, whole)),
            pivot: node
                .get("pX")
                .or(node.get("pivotX"))
                .map(|_| Area::of(shares + pixels / whole, Vec2::ZERO)),
            ..Entry::default()
        })
    };
    Ok(Atlas {
        frames: Entries(root.children().map(entry).collect::<Result<_, Fault>>()?),
        meta: Meta { image: root.get("imagePath").map(String::from), ..Meta::default() },
        ..Atlas::default()
    })
}

fn without_extension(name: &str) -> &str {
    let is_picture = |end: &str| {
        PICTURES.iter().chain(&["psd", "tga"]).any(|known| known.eq_ignore_ascii_case(end))
    };
    name.rsplit_once('.').filter(|parts| is_picture(parts.1)).map_or(name, |parts| parts.0)
}

/// `walk01`, `walk02` and so on make the animation `walk`.
fn numbered(names: &[String]) -> Vec<Tag> {
    let mut series = BTreeMap::<&str, Vec<(u64, usize)>>::new();
    for (index, name) in names.iter().enumerate() {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        if let Ok(number) = name[stem.len()..].parse() {
            series
                .entry(stem.trim_end_matches([' ', '_', '-', '/', '.']))
                .or_default()
                .push((number, index));
        }
    }
    series.retain(|stem, frames| !stem.is_empty() && frames.len() > 1);
    let tag = |(stem, mut frames): (&str, Vec<(u64, usize)>)| {
        frames.sort();
        Tag::new(stem, frames.into_iter().map(|frame| frame.1).collect())
    };
    series.into_iter().map(tag).collect()
}
