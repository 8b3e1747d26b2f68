//! Makes sounds from text, and measures them as the engine's decoder hears them.

mod faults;
mod heard;

use firecrest_core::Fault;
use firecrest_synth::Plan;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::io::MediaSourceStream;

fn read(name: &str, text: impl AsRef<[u8]>) -> Result<Vec<Plan>, Fault> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), text).unwrap();
    firecrest_synth::read(folder.path())
}

/// The samples of each channel.
fn decode(plan: &Plan) -> Vec<Vec<f32>> {
    let bytes = Box::new(std::io::Cursor::new(plan.make().bytes));
    let source = MediaSourceStream::new(bytes, Default::default());
    let mut reader = symphonia::default::get_probe()
        .probe(&Default::default(), source, Default::default(), Default::default())
        .unwrap();
    let Some(CodecParameters::Audio(parameters)) = &reader.tracks()[0].codec_params else {
        panic!("there is no sound track");
    };
    let codecs = symphonia::default::get_codecs();
    let mut decoder = codecs.make_audio_decoder(parameters, &Default::default()).unwrap();
    let (mut channels, mut planes) = (Vec::<Vec<f32>>::new(), Vec::<Vec<f32>>::new());
    while let Some(packet) = reader.next_packet().unwrap() {
        decoder.decode(&packet).unwrap().copy_to_vecs_planar(&mut planes);
        channels.resize(planes.len(), Vec::new());
        channels.iter_mut().zip(&planes).for_each(|(all, more)| all.extend(more));
    }
    channels
}
