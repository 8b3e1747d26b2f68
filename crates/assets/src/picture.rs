//! Picture files, each opened once, and SVG.

use crate::document::parse_xml;
use crate::files::text;
use crate::raster::Film;
use crate::sprites::reel::{Reel, Shot};
use crate::{Format, Store, aseprite};
use firecrest_core::content::Frame;
use firecrest_core::media::{Drawing, Picture, Pixels};
use firecrest_core::{Color, Fault, Rect, UVec2, Vec2, uvec2, vec2};

use resvg::{tiny_skia, usvg};

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

const LONGEST_SIDE: u32 = 16_384;
pub(crate) const MOST_PIXELS: u64 = 1 << 26;

/// The colour that stands for transparency, if there is one.
pub(crate) type Key = Option<[u8; 3]>;

/// A picture and its size in its own pixels.
#[derive(Clone)]
pub(crate) struct Opened {
    pub picture: Picture,
    pub size: Vec2,
    /// All frames of an animated one, or of an Aseprite file. `picture` is the first.
    pub reel: Option<Rc<Reel>>,
    /// The frames that show parts of it, by their corners, so that maps share their tiles.
    cuts: Rc<RefCell<BTreeMap<[u32; 4], u32>>>,
}

impl Opened {
    pub fn still(picture: Picture, size: Vec2) -> Self {
        Self { picture, size, reel: None, cuts: Rc::default() }
    }

    pub fn holds(&self, area: Rect) -> bool {
        let whole = Rect::at(Vec2::ZERO, self.size);
        area.size().min_element() >= 1.0 && whole.union(area) == whole
    }
}

impl Store {
    /// Opens a picture, decoding it only once. Pixels of the key colour become transparent.
    pub fn picture(&mut self, path: &str, key: Option<Color>) -> Result<&Opened, Fault> {
        let entry = (path.to_string(), key.map(|color| [color.r, color.g, color.b]));
        if !self.pictures.contains_key(&entry) {
            self.spend_pixels(0.0)?;
            let is_svg = path.to_ascii_lowercase().ends_with(".svg");
            let opened = self.files.decode(path, |bytes| {
                if is_svg { Format::Svg.read(|| svg(bytes)) } else { raster(bytes, entry.1) }
            })?;
            let count =
                opened.reel.as_ref().map_or(u32::from(!is_svg), |reel| reel.shots.len() as u32);
            self.spend_pixels(opened.size.element_product() * count as f32)?;
            self.pictures.insert(entry.clone(), opened);
        }
        Ok(&self.pictures[&entry])
    }

    /// Counts pixels against the limit on all of a game's together.
    pub fn spend_pixels(&mut self, count: f32) -> Result<(), Fault> {
        self.pixels = self.pixels.saturating_add(count as u64);
        if self.pixels > 4 * MOST_PIXELS {
            return Err(Fault::new(
                "the pictures have more than 268 million pixels in all",
                "Use fewer or smaller ones.",
            ));
        }
        Ok(())
    }

    /// The frame of a picture that repeats. A narrow one is repeated here, since each copy takes time to draw.
    pub fn repeating_picture(
        &mut self,
        path: &str,
        key: Option<Color>,
        repeat: [bool; 2],
    ) -> Result<u32, Fault> {
        let opened = self.picture(path, key)?.clone();
        let copies =
            UVec2::from([0, 1].map(|axis| {
                if repeat[axis] { (64.0 / opened.size[axis]).ceil() as u32 } else { 1 }
            }));
        let (Picture::Pixels(pixels), true) = (&opened.picture, copies != UVec2::ONE) else {
            return self.whole_picture(path, key);
        };
        let size = pixels.size * copies;
        self.spend_pixels(size.element_product() as f32)?;
        let shot = Shot::whole(Pixels::from_fn(size, |x, y| {
            pixels.at(x % pixels.size.x, y % pixels.size.y)
        }));
        Ok(self.add_frame(&shot.picture, shot.area, Frame::centered(shot.area.size())))
    }

    /// Opens a picture that is drawn only in pieces, and so is no sprite and needs no room whole.
    pub fn picture_to_cut(&mut self, path: &str, key: Option<Color>) -> Result<Opened, Fault> {
        self.cut_up.insert(path.into());
        self.picture(path, key).cloned()
    }

    /// The frame that shows a whole picture.
    pub fn whole_picture(&mut self, path: &str, key: Option<Color>) -> Result<u32, Fault> {
        let opened = self.picture(path, key)?.clone();
        Ok(self.cut(&opened, Rect::at(Vec2::ZERO, opened.size)))
    }

    /// The frame that shows a part of a picture, with its pivot in the middle.
    pub fn cut(&mut self, opened: &Opened, area: Rect) -> u32 {
        let corners = [area.min.x, area.min.y, area.max.x, area.max.y].map(f32::to_bits);
        let add = || self.add_frame(&opened.picture, area, Frame::centered(area.size()));
        *opened.cuts.borrow_mut().entry(corners).or_insert_with(add)
    }
}

pub(crate) fn check_size(size: UVec2) -> Result<(), Fault> {
    if size.max_element() > LONGEST_SIDE || u64::from(size.x) * u64::from(size.y) > MOST_PIXELS {
        let remedy =
            format!("Keep it within {LONGEST_SIDE} pixels a side, and 8192 by 8192 in area.");
        return Err(
            Fault::new(format!("the picture is {} by {}", size.x, size.y), remedy).at("header")
        );
    }
    Ok(())
}

fn raster(bytes: &[u8], key: Key) -> Result<Opened, Fault> {
    let reel = if aseprite::is_one(bytes) {
        Format::Aseprite.read(|| aseprite::read(bytes, key, None))?
    } else {
        let Film { frames, once } = crate::raster::decode(bytes, key)?;
        let shots = frames
            .into_iter()
            .map(|(pixels, seconds)| Shot { seconds: Some(seconds), ..Shot::whole(pixels) });
        Reel { shots: shots.collect(), once, ..Reel::default() }
    };
    let first = Opened::still(reel.shots[0].picture.clone(), reel.shots[0].area.size());
    let is_plain = reel.shots.len() == 1 && reel.tags.is_empty() && reel.slices.is_empty();
    Ok(Opened { reel: (!is_plain).then(|| Rc::new(reel)), ..first })
}

fn svg(bytes: &[u8]) -> Result<Opened, Fault> {
    let text = text(bytes)?;
    let xml = parse_xml(&text)?;
    // resvg would leave these out without a word.
    for node in xml.descendants() {
        let mut links = node.attributes().filter(|attribute| attribute.name() == "href");
        let fault = match node.tag_name().name() {
            "text"
                if node.descendants().any(|part| {
                    part.is_text() && part.text().is_some_and(|t| !t.trim().is_empty())
                }) =>
            {
                Fault::new("the SVG has text, which needs its font", "Convert the text to paths.")
            }
            "image" if links.any(|link| !link.value().trim_start().starts_with("data:")) => {
                Fault::new("the SVG links to another picture", "Embed that picture in it.")
            }
            _ => continue,
        };
        let at = xml.text_pos_at(node.range().start);
        return Err(fault.at_line(at.row, at.col));
    }
    let mut resolvers = usvg::Resolvers::default();
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    let tree =
        usvg::Tree::from_xmltree(&xml, &usvg::Options::default(), &resolvers).map_err(|error| {
            let at = xml.text_pos_at(xml.root_element().range().start);
            let remedy = "Save it as plain SVG, with a width and a height.";
            Fault::new(format!("this is not a usable SVG: {error}"), remedy).at_line(at.row, at.col)
        })?;
    let size = vec2(tree.size().width(), tree.size().height());
    check_size(size.as_uvec2())?;
    Ok(Opened::still(Picture::Drawing(Arc::new(Svg(tree))), size))
}

struct Svg(usvg::Tree);

impl Drawing for Svg {
    fn paint(&self, area: Rect, size: UVec2) -> Pixels {
        let mut rgba = vec![[0; 4]; size.x as usize * size.y as usize];
        let Some(mut pixmap) =
            tiny_skia::PixmapMut::from_bytes(rgba.as_flattened_mut(), size.x, size.y)
        else {
            return Pixels::from_fn(uvec2(1, 1), |_, _| [0; 4]);
        };
        let scale = size.as_vec2() / area.size();
        let transform = tiny_skia::Transform::from_scale(scale.x, scale.y)
            .pre_translate(-area.min.x, -area.min.y);
        resvg::render(&self.0, transform, &mut pixmap);
        Pixels { size, rgba }
    }
}
