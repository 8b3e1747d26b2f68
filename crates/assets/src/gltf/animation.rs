//! A model's clips.

use super::{Reader, damaged, item, too_many};
use firecrest_core::Fault;
use firecrest_core::model::{Between, Channel, Clip, ModelData, Property};
use gltf_json::animation::{self, Interpolation};
use gltf_json::validation::Checked::Valid;

const MOST_CLIPS: usize = 1024;

impl Reader<'_> {
    /// `places` gives each of the file's nodes' index in the model.
    pub(super) fn add_clips(&mut self, model: &mut ModelData, places: &[u32]) -> Result<(), Fault> {
        if self.root.animations.len() > MOST_CLIPS {
            return Err(too_many("animations", MOST_CLIPS));
        }
        for (index, own) in self.root.animations.iter().enumerate() {
            // Measuring the model poses all of it at many moments of each clip.
            self.spend(32 * (model.nodes.len() + model.parts.len()))?;
            let mut channels = Vec::new();
            for (nth, channel) in own.channels.iter().enumerate() {
                let place = format!("animations[{index}].channels[{nth}]");
                item(&self.root.nodes, "nodes", channel.target.node)?;
                let node = places[channel.target.node.value()];
                let (property, width, item_width) = match channel.target.path {
                    Valid(animation::Property::Translation) => (Property::Translation, 3, 3),
                    Valid(animation::Property::Rotation) => (Property::Rotation, 4, 4),
                    Valid(animation::Property::Scale) => (Property::Scale, 3, 3),
                    Valid(animation::Property::MorphTargetWeights) => {
                        (Property::Weights, model.nodes[node as usize].weights.len(), 1)
                    }
                    _ => return Err(damaged(place, "what it changes is unknown")),
                };
                let sampler =
                    item(&own.samplers, &format!("animations[{index}].samplers"), channel.sampler)?;
                let (between, parts) = match sampler.interpolation {
                    Valid(Interpolation::Step) => (Between::Step, 1),
                    Valid(Interpolation::CubicSpline) => (Between::Cubic, 3),
                    _ => (Between::Linear, 1),
                };
                let (times, values) = (
                    self.numbers(sampler.input, &[1])?.0,
                    self.numbers(sampler.output, &[item_width])?.0,
                );
                if width > 0
                    && (times.is_empty()
                        || !times.is_sorted()
                        || values.len() != times.len() * width * parts)
                {
                    return Err(damaged(
                        place,
                        "its times are out of order, or do not have one value each",
                    ));
                }
                channels.extend((width > 0).then_some(Channel {
                    node,
                    property,
                    between,
                    times,
                    values,
                }));
            }
            let seconds = channels
                .iter()
                .filter_map(|channel| channel.times.last().copied())
                .fold(0.0, f32::max);
            model.clips.push(Clip {
                name: own.name.clone().unwrap_or_else(|| index.to_string()),
                seconds,
                channels,
            });
        }
        Ok(())
    }
}
