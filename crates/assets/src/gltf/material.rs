//! Materials and their pictures.

use super::{Reader, damaged, item};
use crate::picture::check_size;
use firecrest_core::media::Pixels;
use firecrest_core::model::{Alpha, Image, Material, Texture, Wrap};
use firecrest_core::{Fault, math};
use gltf_json::Index;
use gltf_json::material::AlphaMode;
use gltf_json::texture::{MagFilter, WrappingMode};
use gltf_json::validation::Checked::{self, Valid};
use image::{DynamicImage, ImageDecoder, ImageReader};
use std::sync::Arc;

/// A colour's channel as it is stored in a picture, from its share of the light.
pub(super) fn srgb(linear: f32) -> f32 {
    if linear <= 0.003_130_8 {
        linear.max(0.0) * 12.92
    } else {
        1.055 * math::pow(linear, 1.0 / 2.4) - 0.055
    }
}

impl Reader<'_> {
    pub(super) fn material(
        &mut self,
        index: Option<Index<gltf_json::Material>>,
    ) -> Result<Material, Fault> {
        let Some(index) = index else { return Ok(Material::default()) };
        let (own, place) =
            (item(&self.root.materials, "materials", index)?, format!("materials[{index}]"));
        let (surface, extensions) =
            (&own.pbr_metallic_roughness, own.extensions.clone().unwrap_or_default());
        if own.occlusion_texture.is_some() {
            self.omit(&place, "an occlusion texture");
        }
        let used = |info: &Option<gltf_json::texture::Info>| {
            info.as_ref().map(|info| (info.index, info.tex_coord))
        };
        let normals = own.normal_texture.as_ref().map(|normals| (normals.index, normals.tex_coord));
        let uses = [
            used(&surface.base_color_texture),
            normals,
            used(&own.emissive_texture),
            used(&surface.metallic_roughness_texture),
        ];
        let mut textures: [Option<Texture>; 4] = Default::default();
        for (texture, used) in textures.iter_mut().zip(uses) {
            match used {
                Some((index, _)) if self.has_no_picture(index) => {
                    self.omit(&place, "a texture without a picture")
                }
                Some((index, 0)) => *texture = Some(self.texture(index)?),
                Some(_) => self.omit(&place, "a texture on a second set of coordinates"),
                None => {}
            }
        }
        let mut samplers = textures.iter().flatten().map(|own| (own.wrap, own.pixelated));
        if samplers.next().is_some_and(|first| samplers.any(|other| other != first)) {
            self.omit(&place, "a second way to repeat or filter in one material");
        }
        let [r, g, b, opacity] = surface.base_color_factor.0;
        let strength = extensions.emissive_strength.map_or(1.0, |own| own.emissive_strength.0);
        Ok(Material {
            color: [srgb(r), srgb(g), srgb(b), opacity],
            emissive: own.emissive_factor.0.map(|channel| srgb(channel * strength)),
            metallic: surface.metallic_factor.0,
            roughness: surface.roughness_factor.0,
            normal_scale: own.normal_texture.as_ref().map_or(1.0, |normals| normals.scale),
            alpha: match own.alpha_mode {
                Valid(AlphaMode::Mask) => Alpha::Cut(own.alpha_cutoff.unwrap_or_default().0),
                Valid(AlphaMode::Blend) => Alpha::Blend,
                _ => Alpha::Opaque,
            },
            double_sided: own.double_sided,
            unlit: extensions.unlit.is_some(),
            textures,
        })
    }

    fn has_no_picture(&self, index: Index<gltf_json::Texture>) -> bool {
        self.root.get(index).is_some_and(|texture| texture.source.value() == u32::MAX as usize)
    }

    fn texture(&mut self, index: Index<gltf_json::Texture>) -> Result<Texture, Fault> {
        let texture = item(&self.root.textures, "textures", index)?;
        let sampler = texture
            .sampler
            .map(|index| item(&self.root.samplers, "samplers", index))
            .transpose()?;
        let wrap = |mode: Checked<WrappingMode>| match mode {
            Valid(WrappingMode::ClampToEdge) => Wrap::Clamp,
            Valid(WrappingMode::MirroredRepeat) => Wrap::Mirror,
            _ => Wrap::Repeat,
        };
        Ok(Texture {
            image: Image::Own(self.image(texture.source)?),
            wrap: sampler
                .map_or([Wrap::Repeat; 2], |sampler| [sampler.wrap_s, sampler.wrap_t].map(wrap)),
            pixelated: sampler
                .is_some_and(|sampler| sampler.mag_filter == Some(Valid(MagFilter::Nearest))),
        })
    }

    /// A picture is decoded once, however many materials and models have it.
    fn image(&mut self, index: Index<gltf_json::Image>) -> Result<Arc<Pixels>, Fault> {
        let (image, place) =
            (item(&self.root.images, "images", index)?, format!("images[{index}]"));
        let file = image.uri.as_ref().and_then(|uri| self.file_of(uri));
        let key = file.clone().unwrap_or_else(|| format!("{}#{index}", self.path));
        if let Some(pixels) = self.store.textures.get(&key) {
            return Ok(pixels.clone());
        }
        let bytes = match (&image.uri, image.buffer_view) {
            (Some(uri), _) => self.fetch(uri).map_err(|fault| fault.at(&place))?,
            (None, Some(view)) => self.view(view)?.0.to_vec(),
            (None, None) => return Err(damaged(place, "it has no data")),
        };
        let pixels = Arc::new(decode(&bytes).map_err(|fault| match &file {
            Some(file) => fault.in_file(self.store.files.shown(file)),
            None => fault.at(place),
        })?);
        self.spend(pixels.rgba.len() / 4)?;
        self.store.cut_up.extend(file);
        self.store.textures.insert(key, pixels.clone());
        Ok(pixels)
    }
}

fn decode(bytes: &[u8]) -> Result<Pixels, Fault> {
    let unreadable = |error: image::ImageError| {
        Fault::new(format!("the picture cannot be read: {error}"), "Save it again, as PNG or JPEG.")
            .at("its pixels")
    };
    let reader = ImageReader::new(std::io::Cursor::new(bytes)).with_guessed_format();
    let decoder =
        reader.map_err(Into::into).and_then(ImageReader::into_decoder).map_err(unreadable)?;
    check_size(decoder.dimensions().into())?;
    let image = DynamicImage::from_decoder(decoder).map_err(unreadable)?.into_rgba8();
    Ok(Pixels { size: image.dimensions().into(), rgba: image.as_raw().as_chunks().0.to_vec() })
}
