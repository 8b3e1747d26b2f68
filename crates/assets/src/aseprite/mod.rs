//! Aseprite's own files. Each frame's visible layers are painted into one picture.

mod blend;
mod file;
mod paint;

use crate::picture::Key;
use crate::raster::premultiply;
use crate::sprites::reel::{Reel, Shot};
use firecrest_core::Fault;
use firecrest_core::map::same_name;

pub(crate) fn is_one(bytes: &[u8]) -> bool {
    bytes.get(4..6) == Some(&[0xe0, 0xa5])
}

/// With a `layer`, only that layer or group is painted, even if it is hidden.
pub(crate) fn read(bytes: &[u8], key: Key, layer: Option<&str>) -> Result<Reel, Fault> {
    let mut file = file::parse(bytes)?;
    let names = || file.layers.iter().map(|layer| layer.name.as_str());
    let find = |name| {
        names()
            .position(|own| same_name(own, name))
            .ok_or_else(|| Fault::unknown("layer", name, names()))
    };
    let mut painter = paint::Painter::new(&file, layer.map(find).transpose()?);
    let shot = |(index, frame): (usize, &file::Frame)| {
        let pixels =
            painter.frame(index).map_err(|fault| fault.at(format!("frame {}", index + 1)))?;
        Ok(Shot {
            seconds: Some(frame.seconds),
            ..Shot::whole(premultiply(file.size, &pixels, key))
        })
    };
    file.reel.shots = file.frames.iter().enumerate().map(shot).collect::<Result<_, Fault>>()?;
    Ok(file.reel)
}
