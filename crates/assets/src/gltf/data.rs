//! Buffers, and the numbers in them.

use super::{Reader, damaged, item, too_many};
use crate::files::resolve;
use firecrest_core::Fault;
use gltf_json::accessor::ComponentType;
use gltf_json::buffer::View;
use gltf_json::validation::{Checked::Valid, USize64};
use gltf_json::{Accessor, Index};

pub(super) const MOST_NUMBERS: usize = 64 << 20;

fn size(number: impl Into<Option<USize64>>) -> usize {
    number.into().map_or(0, |number| number.0.try_into().unwrap_or(usize::MAX))
}

/// One number, which is scaled to lie within -1 and 1 if it is `normalized`.
fn number(bytes: &[u8], kind: ComponentType, normalized: bool) -> f32 {
    let mut four = [0; 4];
    four[..bytes.len()].copy_from_slice(bytes);
    let bits = u32::from_le_bytes(four);
    let (value, most) = match kind {
        ComponentType::F32 => return f32::from_bits(bits),
        ComponentType::U32 => return bits as f32,
        ComponentType::I8 => (f32::from(bits as i8), 127.0),
        ComponentType::U8 => (bits as f32, 255.0),
        ComponentType::I16 => (f32::from(bits as i16), 32_767.0),
        ComponentType::U16 => (bits as f32, 65_535.0),
    };
    if normalized { (value / most).max(-1.0) } else { value }
}

impl Reader<'_> {
    pub(super) fn load_buffers(&mut self, mut blob: Vec<u8>) -> Result<(), Fault> {
        for (index, buffer) in self.root.buffers.iter().enumerate() {
            let bytes = match &buffer.uri {
                Some(uri) => {
                    self.fetch(uri).map_err(|fault| fault.at(format!("buffers[{index}]")))?
                }
                None => std::mem::take(&mut blob),
            };
            self.spend(bytes.len() / 4)?;
            self.buffers.push(bytes);
        }
        Ok(())
    }

    /// The path of the file that a URI names, unless it holds its bytes itself.
    pub(super) fn file_of(&self, uri: &str) -> Option<String> {
        let reference = || percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
        (!uri.starts_with("data:")).then(|| resolve(self.path, &reference()))
    }

    pub(super) fn fetch(&mut self, uri: &str) -> Result<Vec<u8>, Fault> {
        if let Some(path) = self.file_of(uri) {
            return self.store.files.bytes(&path).map(<[u8]>::to_vec);
        }
        let decoded = data_url::DataUrl::process(uri).ok().and_then(|url| url.decode_to_vec().ok());
        decoded
            .map(|(bytes, _)| bytes)
            .ok_or_else(|| damaged("", "its embedded data is not valid base64"))
    }

    pub(super) fn spend(&mut self, numbers: usize) -> Result<(), Fault> {
        self.allowance =
            self.allowance.checked_sub(numbers).ok_or_else(|| too_many("numbers", MOST_NUMBERS))?;
        Ok(())
    }

    pub(super) fn view(&self, index: Index<View>) -> Result<(&[u8], Option<usize>), Fault> {
        let view = item(&self.root.buffer_views, "bufferViews", index)?;
        let bytes = self
            .buffers
            .get(view.buffer.value())
            .and_then(|buffer| buffer.get(size(view.byte_offset)..)?.get(..size(view.byte_length)));
        let bytes = bytes.ok_or_else(|| {
            damaged(
                format!("bufferViews[{index}]"),
                "it lies outside its buffer, which may be cut short",
            )
        })?;
        Ok((bytes, view.byte_stride.map(|stride| stride.0)))
    }

    /// An accessor's numbers, and how many each of its items has, which must be one of `widths`.
    pub(super) fn numbers(
        &mut self,
        index: Index<Accessor>,
        widths: &[usize],
    ) -> Result<(Vec<f32>, usize), Fault> {
        let accessor = item(&self.root.accessors, "accessors", index)?;
        let fault = |problem: &str| damaged(format!("accessors[{index}]"), problem);
        let (Valid(kind), Valid(shape)) = (accessor.component_type, accessor.type_) else {
            return Err(fault("its type is unknown"));
        };
        let (width, count) = (shape.multiplicity(), size(accessor.count));
        if !widths.contains(&width) {
            return Err(fault("it has the wrong type for what it is used for"));
        }
        self.spend(count.saturating_mul(width))?;

        let read = |view,
                    offset,
                    (kind, normalized): (ComponentType, bool),
                    count: usize,
                    width: usize| {
            let ((bytes, stride), length) = (self.view(view)?, width * kind.size());
            let mut numbers = Vec::new();
            for nth in 0..count {
                let start = nth
                    .saturating_mul(stride.unwrap_or(0).max(length))
                    .saturating_add(size(offset));
                let own = bytes.get(start..).and_then(|rest| rest.get(..length));
                let own = own.ok_or_else(|| fault("it lies outside its buffer view"))?;
                numbers
                    .extend(own.chunks(kind.size()).map(|bytes| number(bytes, kind, normalized)));
            }
            Ok::<_, Fault>(numbers)
        };
        let form = (kind.0, accessor.normalized);
        let mut numbers = match accessor.buffer_view {
            Some(view) => read(view, accessor.byte_offset, form, count, width)?,
            None => vec![0.0; count * width],
        };
        if let Some(gltf_json::accessor::sparse::Sparse {
            count: changed, indices, values, ..
        }) = &accessor.sparse
        {
            let Valid(kind) = indices.component_type else {
                return Err(fault("its type is unknown"));
            };
            let changed = size(*changed).min(count);
            let places =
                read(indices.buffer_view, Some(indices.byte_offset), (kind.0, false), changed, 1)?;
            let values = read(values.buffer_view, Some(values.byte_offset), form, changed, width)?;
            for (place, value) in places.into_iter().zip(values.chunks(width)) {
                let slot = numbers.chunks_mut(width).nth(place as usize);
                slot.ok_or_else(|| fault("it changes an item that it does not have"))?
                    .copy_from_slice(value);
            }
        }
        if numbers.iter().all(|number| number.is_finite()) {
            Ok((numbers, width))
        } else {
            Err(fault("it holds what is not a number"))
        }
    }
}
