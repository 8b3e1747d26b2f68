//! Firecrest's side: an ordinary game, with its pictures in eight separate files.

use super::{Crowd, IMAGES, LABEL_SIZE, Side, Way, image};
use firecrest::prelude::*;
use firecrest::testing::{Run, Setup};
use firecrest_core::UVec2;
use firecrest_core::canvas::DisplayList;
use firecrest_core::effects::Effects;
use firecrest_core::media::{Media, Pixels};
use firecrest_core::run::Cartridge;
use firecrest_render::{Pane, Renderer};
use std::sync::Arc;

const NAMES: [&str; IMAGES] = ["a", "b", "c", "d", "e", "f", "g", "h"];
const BALL: Sprite = Sprite::named(NAMES[0]);

impl Game for Crowd {
    fn new(_: &mut Start) -> Self {
        Self::new(Way::Call, 0, UVec2::ONE)
    }

    fn update(&mut self, _: &mut Tick) {
        self.advance();
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.background(Color::BLACK);
        match self.way {
            Way::Call => {
                for &position in &self.positions {
                    canvas.sprite(BALL, position);
                }
            }
            Way::Bulk => canvas.sprites(BALL, self.positions.iter().copied()),
            Way::Mixed => {
                let balls = std::hint::black_box(NAMES.map(Sprite::named));
                for (index, &position) in self.positions.iter().enumerate() {
                    canvas.sprite(balls[index % IMAGES], position);
                }
            }
            Way::Styled => {
                for &position in &self.positions {
                    canvas.sprite(BALL, position).rotate(position.x / 100.0).tint(Color::ORANGE);
                }
            }
            Way::Text(labels) => self
                .each_label(labels, |at, text| drop(canvas.text(text, at).size(LABEL_SIZE.into()))),
            Way::Sorted => {
                for &position in &self.positions {
                    canvas.sprite(BALL, position).depth(position.y);
                }
            }
        }
    }
}

pub struct Ours {
    pub renderer: Renderer,
    run: Run,
    media: Arc<Media>,
    effects: Effects,
    list: DisplayList,
}

impl Ours {
    /// A tiny `target` leaves the engine all its work, and the rasteriser none.
    pub fn new(crowd: Crowd, screen: UVec2, side: u32, target: UVec2) -> Self {
        let mut cartridge = Cartridge::of::<Crowd>();
        cartridge.about = Arc::new(About::new("crowd", "Crowd").size(screen.x, screen.y));
        let files = (0..IMAGES)
            .map(|i| (format!("{}.png", NAMES[i]), firecrest_render::png(&image(i, side))));
        let loaded = firecrest_assets::load_from(&cartridge.about, files.collect(), None)
            .expect("the pictures load");
        let renderer = Renderer::for_picture(target).expect("there is a driver");
        let mut run = cartridge.start(loaded.content, Setup::new(&cartridge.about, 0));
        *run.game_mut() = crowd;
        Self {
            renderer,
            run,
            media: loaded.media,
            effects: Effects::default(),
            list: DisplayList::default(),
        }
    }

    pub fn sprites_drawn(&self) -> usize {
        self.list.runs(firecrest_core::canvas::SCREEN).iter().map(|run| run.items.len()).sum()
    }

    pub fn picture(&self) -> Pixels {
        self.renderer.picture().expect("a frame was drawn")
    }
}

impl Side for Ours {
    fn crowd(&mut self) -> &mut Crowd {
        self.run.game_mut()
    }

    fn submit(&mut self) {
        self.run.draw(&mut self.list, &self.effects, 0, 0.0);
        let pane =
            Pane { list: &self.list, content: &self.run.content, media: &self.media, place: None };
        assert_eq!(self.renderer.draw(&[pane]), Ok(true));
    }

    fn wait_awake(&mut self) {
        while !self.renderer.is_idle() {
            (0..2000).for_each(|_| std::hint::spin_loop());
        }
    }

    fn wait(&mut self) {
        self.renderer.wait();
    }
}
