//! Makes sounds from text, and measures them as the engine's decoder hears them.

mod faults;
mod heard;

use firecrest_assets::Files;
use firecrest_core::{About, Fault};
use firecrest_synth::Plan;

fn read(name: &str, text: impl AsRef<[u8]>) -> Result<Vec<Plan>, Fault> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), text).unwrap();
    firecrest_synth::read(folder.path())
}

/// The samples on the left and on the right.
fn decode(plan: &Plan) -> Vec<Vec<f32>> {
    let files = Files::from_iter([("a.ogg".to_string(), plan.make().bytes)]);
    let loaded = firecrest_assets::load_from(&About::new("a", "A"), files, None).unwrap();
    let frames = &loaded.media.sounds[0].variations[0].frames;
    (0..2).map(|side| frames.iter().map(|frame| frame[side]).collect()).collect()
}
