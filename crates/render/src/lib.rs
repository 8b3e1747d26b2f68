//! Draws a display list, to a window or to a picture.
//!
//! Colours are blended as stored (in sRGB, as paint programs and Tiled do), with premultiplied
//! opacity. Only what WebGL2 offers is used.
#![expect(clippy::disallowed_methods, reason = "nothing here reaches a game's state")]

mod atlas;
mod batch;
mod batches;
mod cores;
mod gpu;
mod offscreen;
mod passes;
mod paths;
mod pipelines;
mod scene;
mod shaders;
mod sprites;
mod stock;
mod target;
mod text;

pub use gpu::{device_descriptor, filled_buffer};
pub use scene::SceneCounts;
pub use text::Typesetter;

pub use shaders::shader_fault;

use batches::Batches;
use firecrest_core::canvas::DisplayList;
use firecrest_core::media::{Media, Pixels};
use firecrest_core::screen::Letterbox;
use firecrest_core::{Content, Fault, Rect, UVec2};
use gpu::Gpu;
use passes::Passes;
use scene::{Quality, Scenes};
use std::sync::Arc;
use stock::Stocks;
use target::Target;
use text::Glyphs;

/// One display list of a frame: a game, the menus over it, or a preview among others.
#[derive(Clone, Copy)]
pub struct Pane<'a> {
    /// What to draw.
    pub list: &'a DisplayList,
    /// The content that it was drawn with.
    pub content: &'a Arc<Content>,
    /// That content's pixels and fonts.
    pub media: &'a Arc<Media>,
    /// The area that it is fitted into, and the area outside which it does not show, in physical
    /// pixels. Without them it has the whole target.
    pub place: Option<[Rect; 2]>,
}

impl Pane<'_> {
    fn letterbox(&self, target: UVec2) -> Letterbox {
        let Some([area, _]) = self.place else {
            return Letterbox::new(self.list.screen, target, self.list.filter);
        };
        Letterbox::new(
            self.list.screen,
            area.size().round().as_uvec2(),
            firecrest_core::Filter::Smooth,
        )
    }
}

/// A frame that has yet to be shown.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "the types say it")]
pub struct Drawn<'a> {
    pub device: &'a wgpu::Device,
    pub queue: &'a wgpu::Queue,
    pub view: &'a wgpu::TextureView,
}

/// The renderer for one window or picture.
pub struct Renderer {
    gpu: Gpu,
    target: Target,
    passes: Passes,
    stocks: Stocks,
    glyphs: Glyphs,
    batches: Batches,
}

impl Renderer {
    /// One that draws to a picture. It needs a graphics driver, but no display.
    pub fn for_picture(size: UVec2) -> Result<Self, Fault> {
        let (gpu, _) = pollster::block_on(Gpu::open(None))?;
        Ok(Self::new(Target::picture(&gpu, size), gpu))
    }

    /// One that draws to a window of a size in physical pixels. Only a browser makes it wait.
    pub async fn for_window(window: Arc<impl gpu::Window>, size: UVec2) -> Result<Self, Fault> {
        let (gpu, surface) = Gpu::open(Some(window)).await?;
        let surface = surface.expect("a window was given");
        Ok(Self::new(Target::window(&gpu, surface, size)?, gpu).as_in_a_window())
    }

    /// One that draws to a [`texture`](Self::texture) on a device that is open already, as a headset's is.
    pub fn for_device(
        adapter: wgpu::Adapter,
        device: wgpu::Device,
        queue: wgpu::Queue,
        size: UVec2,
    ) -> Self {
        let gpu = Gpu::new(adapter, device, queue);
        Self::new(Target::picture(&gpu, size), gpu).as_in_a_window()
    }

    /// What the last frame was drawn on. A window has none.
    pub fn texture(&self) -> Option<&wgpu::Texture> {
        self.target.texture()
    }

    fn new(target: Target, gpu: Gpu) -> Self {
        let passes = Passes::new(&gpu, target.format());
        let glyphs = Glyphs::new(&gpu, &passes.pipelines.atlas_layout);
        Self {
            gpu,
            target,
            passes,
            stocks: Stocks::default(),
            glyphs,
            batches: Batches::new(Quality::FULL),
        }
    }

    /// The same, but drawing 3D as it does in a window on this device.
    pub fn as_in_a_window(mut self) -> Self {
        if self.gpu.is_software {
            (self.batches.quality, self.passes.scenes) = (Quality::LIGHT, None);
        }
        self
    }

    /// Follows a change in the size of the window or picture. At zero, nothing is drawn.
    pub fn resize(&mut self, size: UVec2) {
        self.target.resize(&self.gpu, size);
    }

    /// Draws panes from back to front, with black bars around the first, and shows them. Gives
    /// false if there is nothing to show them on for now.
    pub fn draw(&mut self, panes: &[Pane]) -> Result<bool, Fault> {
        self.draw_under(panes, self.target.size(), |_| {})
    }

    /// The same, within so many pixels from the top left, and with a tool's own drawing over it all.
    pub fn draw_under(
        &mut self,
        panes: &[Pane],
        size: UVec2,
        over: impl FnOnce(Drawn),
    ) -> Result<bool, Fault> {
        let Self { gpu, target, passes, stocks, glyphs, batches } = self;
        let frame = if panes.is_empty() || gpu.is_lost() { None } else { target.next_frame(gpu) };
        let Some(frame) = frame else { return Ok(false) };
        let size = size.clamp(UVec2::ONE, target.size());
        stocks.prepare(gpu, &passes.pipelines.atlas_layout, panes, size)?;
        batches.gather(gpu, panes, size, stocks, glyphs);
        passes.submit(gpu, (&frame.view, size), panes, batches, stocks, &glyphs.atlas);
        over(Drawn { device: &gpu.device, queue: &gpu.queue, view: &frame.view });
        frame.present(gpu);
        Ok(true)
    }

    /// What is wrong with the shaders of the games that were drawn, once each. They were left out.
    pub fn take_faults(&mut self) -> Vec<Fault> {
        std::mem::take(&mut self.stocks.faults)
    }

    /// Whether the device has gone, as when its driver is reset. A new renderer then draws the same panes.
    pub fn is_lost(&self) -> bool {
        self.gpu.is_lost()
    }

    /// Waits until the graphics device has finished all frames.
    pub fn wait(&self) {
        self.gpu.wait();
    }

    /// Whether the graphics device has finished all frames, without waiting for it.
    pub fn is_idle(&self) -> bool {
        !self.gpu.device.poll(wgpu::PollType::Poll).is_ok_and(|status| !status.is_queue_empty())
    }

    /// The last frame drawn to a picture. A window has none.
    pub fn picture(&self) -> Option<Pixels> {
        self.target.read(&self.gpu)
    }

    /// The name of the graphics device and its interface.
    pub fn device_name(&self) -> String {
        let info = self.gpu.adapter.get_info();
        format!("{} ({})", info.name, info.backend)
    }

    /// Whether the processor does the drawing, for want of a graphics card.
    pub fn is_software(&self) -> bool {
        self.gpu.is_software
    }

    /// What the last frame's 3D came to, after culling and instancing.
    pub fn scene_counts(&self) -> SceneCounts {
        self.passes.scenes.as_ref().map(Scenes::counts).unwrap_or_default()
    }

    /// The bytes that glyphs and laid-out text take, on the device and off it.
    pub fn text_memory(&self) -> usize {
        self.glyphs.memory() + self.stocks.text_memory()
    }
}

/// RGBA bytes whose colours are not multiplied by their opacity.
pub fn straight(pixels: &Pixels) -> Vec<u8> {
    let straight = |&[r, g, b, a]: &[u8; 4]| {
        let channel =
            |c: u8| ((u32::from(c) * 255 + u32::from(a) / 2) / u32::from(a.max(1))).min(255) as u8;
        [channel(r), channel(g), channel(b), a]
    };
    pixels.rgba.iter().flat_map(straight).collect()
}

/// Pixels as a PNG file.
pub fn png(pixels: &Pixels) -> Vec<u8> {
    use image::ImageEncoder;
    let (rgba, mut file) = (straight(pixels), Vec::new());
    image::codecs::png::PngEncoder::new(&mut file)
        .write_image(&rgba, pixels.size.x, pixels.size.y, image::ExtendedColorType::Rgba8)
        .expect("the pixels match their size");
    file
}
