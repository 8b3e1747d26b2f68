//! Numbers that a vertex shader looks up. They are in a texture, because WebGL2 has no storage buffers.

use crate::gpu::Gpu;
use crate::target::texture;
use firecrest_core::{Vec4, uvec2};

/// Repeated in the shader.
const WIDTH: usize = 2048;

/// What every device can hold.
pub(super) const MOST_TEXELS: usize = WIDTH * 2048;

#[derive(Default)]
pub(super) struct Table(Option<wgpu::TextureView>);

impl Table {
    /// Pads the texels to whole rows. Gives whether the texture is a new one.
    pub fn write(&mut self, gpu: &Gpu, texels: &mut Vec<Vec4>) -> bool {
        let rows = texels.len().min(MOST_TEXELS).div_ceil(WIDTH) as u32;
        if rows == 0 {
            return false;
        }
        texels.resize(rows as usize * WIDTH, Vec4::ZERO);
        self.0.take_if(|view| view.texture().height() < rows);
        let (is_new, usage) = (
            self.0.is_none(),
            wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        );
        let view = self.0.get_or_insert_with(|| {
            texture(
                gpu,
                uvec2(WIDTH as u32, rows.next_power_of_two()),
                None,
                wgpu::TextureFormat::Rgba32Float,
                usage,
            )
            .create_view(&Default::default())
        });
        crate::atlas::write(
            gpu,
            view.texture(),
            [0; 3],
            uvec2(WIDTH as u32, rows),
            bytemuck::cast_slice(texels),
        );
        is_new
    }

    pub fn view(&self) -> Option<&wgpu::TextureView> {
        self.0.as_ref()
    }
}
