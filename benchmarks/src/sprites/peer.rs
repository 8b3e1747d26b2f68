//! macroquad's side. Its eight pictures are in an atlas made by hand, which is its fastest way.

use super::{Crowd, IMAGES, LABEL_SIZE, SCREEN, Side, Way, image};
use firecrest_core::media::Pixels;
use firecrest_core::uvec2;
use macroquad::prelude::*;
use std::fmt::Write;

const GL_SAMPLES_PASSED: u32 = 0x8914;
const GL_QUERY_WAIT: u32 = 0x8e13;

/// The sprites in one draw call. Of 300, 833 (its default), 2,500 and 10,000, this is the fastest.
const BATCH: usize = 2500;

pub fn settings() -> macroquad::conf::Conf {
    let window = Conf {
        window_width: SCREEN.x as i32,
        window_height: SCREEN.y as i32,
        window_resizable: false,
        sample_count: 0,
        ..Default::default()
    };
    macroquad::conf::Conf {
        miniquad_conf: window,
        draw_call_vertex_capacity: BATCH * 4 + 4,
        draw_call_index_capacity: BATCH * 6 + 6,
        ..Default::default()
    }
}

pub struct Peer {
    crowd: Crowd,
    single: Texture2D,
    atlas: Texture2D,
    gl: libloading::Library,
    /// A query that passed no samples. Drawing on its condition keeps the uploads and drops the draws.
    never: Option<u32>,
    order: Vec<(f32, f32)>,
    font: Font,
    label: String,
}

fn texture(pixels: &Pixels) -> Texture2D {
    // macroquad wants straight opacity, which is what a PNG holds.
    Texture2D::from_file_with_format(&firecrest_render::png(pixels), None)
}

impl Peer {
    pub fn new(crowd: Crowd, rasterises: bool) -> Self {
        let images: Vec<_> = (0..IMAGES).map(|index| image(index, 32)).collect();
        let atlas = Pixels::from_fn(uvec2(32 * IMAGES as u32, 32), |x, y| {
            images[x as usize / 32].at(x % 32, y)
        });
        // SAFETY: macroquad has already loaded this library.
        let gl = unsafe { libloading::Library::new("libGL.so.1") }
            .expect("this benchmark needs Linux's OpenGL");
        let mut peer = Self {
            crowd,
            single: texture(&images[0]),
            atlas: texture(&atlas),
            gl,
            never: None,
            order: Vec::new(),
            font: load_ttf_font_from_bytes(notosans::REGULAR_TTF).expect("it is a font"),
            label: String::new(),
        };
        if !rasterises {
            let mut query = 0;
            // SAFETY: these are the functions' signatures in OpenGL 3, and its context is current.
            unsafe {
                peer.function::<extern "C" fn(i32, *mut u32)>("glGenQueries")(1, &mut query);
                peer.function::<extern "C" fn(u32, u32)>("glBeginQuery")(GL_SAMPLES_PASSED, query);
                peer.function::<extern "C" fn(u32)>("glEndQuery")(GL_SAMPLES_PASSED);
            }
            peer.never = Some(query);
        }
        peer
    }

    /// # Safety
    /// `F` must be the function's signature.
    unsafe fn function<F: Copy>(&self, name: &str) -> F {
        unsafe { *self.gl.get::<F>(name.as_bytes()).expect("OpenGL 3 has it") }
    }

    pub fn picture(&self) -> Pixels {
        let screen = get_screen_data();
        let size = uvec2(screen.width.into(), screen.height.into());
        Pixels::from_fn(size, |x, y| {
            screen.get_image_data()[((size.y - 1 - y) * size.x + x) as usize]
        })
    }

    fn draw(&mut self) {
        let corners =
            self.crowd.positions.iter().map(|position| (position.x - 16.0, position.y - 16.0));
        match self.crowd.way {
            Way::Call | Way::Bulk => {
                corners.for_each(|(x, y)| draw_texture(&self.single, x, y, WHITE))
            }
            Way::Mixed => corners.enumerate().for_each(|(index, (x, y))| {
                let source = Some(Rect::new((index % IMAGES * 32) as f32, 0.0, 32.0, 32.0));
                draw_texture_ex(
                    &self.atlas,
                    x,
                    y,
                    WHITE,
                    DrawTextureParams { source, ..Default::default() },
                );
            }),
            Way::Styled => corners.for_each(|(x, y)| {
                draw_texture_ex(
                    &self.single,
                    x,
                    y,
                    ORANGE,
                    DrawTextureParams { rotation: x / 100.0, ..Default::default() },
                );
            }),
            Way::Text(labels) => self.crowd.each_label(labels, |at, text| {
                self.label.clear();
                self.label.write_fmt(text).expect("a string takes anything");
                let style = TextParams {
                    font: Some(&self.font),
                    font_size: LABEL_SIZE,
                    ..Default::default()
                };
                draw_text_ex(&self.label, at.x, at.y + f32::from(LABEL_SIZE), style);
            }),
            Way::Sorted => {
                self.order.clear();
                self.order.extend(corners);
                self.order.sort_by(|a, b| a.1.total_cmp(&b.1));
                self.order.iter().for_each(|&(x, y)| draw_texture(&self.single, x, y, WHITE));
            }
        }
    }
}

impl Side for Peer {
    fn crowd(&mut self) -> &mut Crowd {
        &mut self.crowd
    }

    fn submit(&mut self) {
        // SAFETY: as in `new`; and nothing else holds macroquad's context.
        unsafe {
            if let Some(query) = self.never {
                self.function::<extern "C" fn(u32, u32)>("glBeginConditionalRender")(
                    query,
                    GL_QUERY_WAIT,
                );
            }
            let context = get_internal_gl().quad_context;
            context.begin_default_pass(miniquad::PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
            context.end_render_pass();
            self.draw();
            get_internal_gl().flush();
            if self.never.is_some() {
                self.function::<extern "C" fn()>("glEndConditionalRender")();
            }
        }
    }

    fn wait(&mut self) {
        // SAFETY: as in `new`.
        unsafe { self.function::<extern "C" fn()>("glFinish")() }
    }
}
