//! Draws real frames on the graphics driver, and looks at their pixels.

mod effects;
mod maps;
mod scenes;
mod screen;
mod shapes;
mod sprites;
mod text;

use firecrest_assets::Loaded;
use firecrest_core::canvas::DisplayList;
use firecrest_core::media::Pixels;
use firecrest_core::*;
use firecrest_render::{Pane, Renderer};

const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

struct Easel {
    about: About,
    loaded: Loaded,
    renderer: Renderer,
    list: DisplayList,
}

impl Easel {
    /// A black screen of a size, shown one to one, with some files as its content.
    fn new(width: u32, height: u32, files: Vec<(&str, Vec<u8>)>) -> Self {
        let about = About::new("test", "Test")
            .size(width, height)
            .theme(Theme { background: Color::BLACK, ..Theme::DEFAULT });
        let loaded =
            firecrest_assets::load_from(&about, files.into_iter().collect(), None).unwrap();
        let renderer = Renderer::for_picture(uvec2(width, height)).unwrap();
        Self { about, loaded, renderer, list: DisplayList::default() }
    }

    fn submit(&mut self, draw: impl FnOnce(&mut Canvas)) -> bool {
        draw(&mut Canvas::begin(&mut self.list, &self.about, &self.loaded.content));
        self.loaded.content.check().unwrap();
        let Loaded { content, media, .. } = &self.loaded;
        self.renderer.draw(&[Pane { list: &self.list, content, media, place: None }]).unwrap()
    }

    fn paint(&mut self, draw: impl FnOnce(&mut Canvas)) -> Pixels {
        assert!(self.submit(draw));
        self.renderer.picture().unwrap()
    }
}

fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    firecrest_render::png(&Pixels::from_fn(uvec2(width, height), pixel))
}

/// Red and green above blue and white.
fn quarters(side: u32) -> Vec<u8> {
    png(side, side, |x, y| [RED, GREEN, BLUE, WHITE][(x * 2 / side + y * 2 / side * 2) as usize])
}

/// The middles of the four quarters of an area, in the same order.
fn quarters_of(picture: &Pixels, area: Rect) -> [[u8; 4]; 4] {
    [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(|share| {
        let at = (area.min + area.size() * Vec2::from(share)).as_uvec2();
        picture.at(at.x, at.y)
    })
}

/// The rectangle around the pixels that pass a test.
fn around(picture: &Pixels, test: impl Fn([u8; 4]) -> bool) -> Option<Rect> {
    let places = (0..picture.size.y).flat_map(|y| (0..picture.size.x).map(move |x| uvec2(x, y)));
    places
        .filter(|at| test(picture.at(at.x, at.y)))
        .map(|at| Rect::at(at.as_vec2(), Vec2::ONE))
        .reduce(Rect::union)
}
