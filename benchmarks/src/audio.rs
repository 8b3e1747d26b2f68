//! Moving spatial voices at 48 kHz, beside kira's spatial tracks.

use crate::report::Report;
use cpu_time::ThreadTime;
use firecrest::prelude::*;
use firecrest_assets::Files;
use firecrest_audio::{FRAMES_PER_TICK, Mixer, SAMPLE_RATE};
use firecrest_core::Senses;
use firecrest_core::run::{Cartridge, Driver, Setup};
use firecrest_shell::Session;
use kira::backend::{Backend, Renderer};
use kira::effect::filter::FilterBuilder;
use kira::effect::reverb::ReverbBuilder;
use kira::listener::ListenerHandle;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::track::{SendTrackBuilder, SpatialTrackBuilder, SpatialTrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Easing, Frame};
use std::convert::Infallible;
use std::sync::LazyLock;

const RANGE: f32 = 30.0;
const ROUNDS: usize = 7;

/// Low enough that neither mix is limited or clipped.
const AMPLITUDE: f32 = 0.002;

type Block = [f32; FRAMES_PER_TICK * 2];

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Swarm {
    voices: u32,
    /// The sample rate of the sounds. At any other than the mix's, they are resampled.
    rate: u32,
    /// With muffling and reverb.
    indoors: bool,
}

impl Swarm {
    /// Even voices circle on the left and odd ones on the right, ahead and behind.
    fn position(voice: u32, seconds: f32) -> Vec3 {
        let side = if voice.is_multiple_of(2) { -1.0 } else { 1.0 };
        let around = Vec2::from_angle(seconds * (1.0 + voice as f32 / 100.0) + voice as f32);
        vec3(side * (6.0 + 2.0 * around.x), 0.0, 3.0 * around.y)
    }

    /// Each voice has a tone of its own, so that each can be found in the mix.
    fn hertz(voice: u32) -> u32 {
        200 + 6 * voice
    }

    fn tone(&self, voice: u32) -> Vec<f32> {
        let turns = |frame| (frame * Self::hertz(voice) % self.rate) as f32 / self.rate as f32;
        (0..self.rate).map(|frame| AMPLITUDE * math::sin(TAU * turns(frame))).collect()
    }
}

impl Game for Swarm {
    fn new(_: &mut Start) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &mut Tick) {}

    fn draw(&self, canvas: &mut Canvas) {
        canvas.camera_3d(&Camera3::new(Vec3::ZERO, Vec3::NEG_Z));
    }

    fn music(&self, loops: &mut Loops) {
        let (seconds, indoors) = (loops.seconds(), f32::from(self.indoors));
        loops.room(12.0 * indoors);
        for (voice, name) in (0..self.voices).zip(&*NAMES) {
            let at = Swarm::position(voice, seconds);
            loops.play(name.as_str()).at(at).range(RANGE).muffled(0.5 * indoors);
        }
    }
}

static NAMES: LazyLock<Vec<String>> =
    LazyLock::new(|| (0..256).map(|voice| format!("tone{voice:03}")).collect());

/// From the game's tick to the finished samples.
fn ours(swarm: Swarm) -> impl FnMut() -> Block {
    let game = Cartridge::of::<Swarm>();
    let file = |voice: u32| (format!("{}.wav", NAMES[voice as usize]), wav(&swarm, voice));
    let files = Files::from_iter((0..swarm.voices).map(file));
    let loaded = firecrest_assets::load_from(&game.about, files, None).expect("the tones load");
    let mut run = game.start(loaded.content, Setup::new(&game.about, 0));
    *run.game_mut() = swarm;
    let (mut session, mut mixer) = (Session::new(run, None), Mixer::offline(&loaded.media));
    move || {
        session.step(|run| run.drive(Driver::Idle)).expect("every sound exists");
        session.play(&mut mixer, Senses::Both);
        mixer.mix_tick()
    }
}

fn wav(swarm: &Swarm, voice: u32) -> Vec<u8> {
    let sample_format = hound::SampleFormat::Float;
    let spec =
        hound::WavSpec { channels: 1, sample_rate: swarm.rate, bits_per_sample: 32, sample_format };
    let mut file = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).expect("it goes to memory");
    swarm.tone(voice).into_iter().for_each(|sample| writer.write_sample(sample).expect("it fits"));
    writer.finalize().expect("it goes to memory");
    file.into_inner()
}

struct Offline(Option<Renderer>);

impl Backend for Offline {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// A spatial track for each voice. kira's docs say that a larger internal buffer takes less CPU, so
/// it has a whole tick, and places are set without a tween, which it smooths over that buffer.
struct Kira {
    manager: AudioManager<Offline>,
    tracks: Vec<SpatialTrackHandle>,
    _listener: ListenerHandle,
    _reverb: Option<kira::track::SendTrackHandle>,
    ticks: u32,
}

impl Kira {
    fn new(swarm: Swarm) -> Self {
        let Ok(mut manager) = AudioManager::<Offline>::new(AudioManagerSettings {
            capacities: Capacities { sub_track_capacity: 256, ..Default::default() },
            internal_buffer_size: FRAMES_PER_TICK,
            ..Default::default()
        });
        let listener = manager.add_listener([0.0; 3], [0.0, 0.0, 0.0, 1.0]).expect("there is room");
        let wet = || SendTrackBuilder::new().with_effect(ReverbBuilder::new().mix(kira::Mix::WET));
        let reverb = swarm.indoors.then(|| manager.add_send_track(wet()).expect("there is room"));
        let track = |voice| {
            let mut builder = SpatialTrackBuilder::new()
                .sound_capacity(1)
                .sub_track_capacity(0)
                .distances((1.0, RANGE))
                .attenuation_function(Easing::Linear);
            if let Some(reverb) = &reverb {
                builder = builder.with_effect(FilterBuilder::new().cutoff(1500.0));
                builder = builder.with_send(reverb, Decibels(-20.0));
            }
            let at = Swarm::position(voice, 0.0).to_array();
            let mut track = manager.add_spatial_sub_track(&listener, at, builder).expect("room");
            let sound = StaticSoundData {
                sample_rate: swarm.rate,
                frames: swarm.tone(voice).into_iter().map(Frame::from_mono).collect(),
                settings: StaticSoundSettings::new().loop_region(..),
                slice: None,
            };
            track.play(sound).expect("there is room");
            track
        };
        let tracks = (0..swarm.voices).map(track).collect();
        Self { manager, tracks, _listener: listener, _reverb: reverb, ticks: 0 }
    }

    fn tick(&mut self) -> Block {
        self.ticks += 1;
        let at_once = kira::Tween { duration: std::time::Duration::ZERO, ..Default::default() };
        for (voice, track) in (0..).zip(&mut self.tracks) {
            track.set_position(Swarm::position(voice, self.ticks.seconds()).to_array(), at_once);
        }
        let renderer = self.manager.backend_mut().0.as_mut().expect("it has started");
        let mut block = [0.0; _];
        renderer.on_start_processing();
        renderer.process(&mut block, 2);
        block
    }
}

pub fn run(report: Report) {
    for (case, voices, rate, indoors, target) in [
        ("voices-256", 256, SAMPLE_RATE, false, Some(4.0)),
        ("voices-256-resampled", 256, 44_100, false, Some(4.0)),
        ("info-256-indoors", 256, 44_100, true, None),
        ("info-8", 8, 44_100, false, None),
        ("info-8-indoors", 8, 44_100, true, None),
    ] {
        let swarm = Swarm { voices, rate, indoors };
        let (mut ours, mut kira) = (ours(swarm), Kira::new(swarm));
        let mut best = [f64::INFINITY; 2];
        for round in 0..ROUNDS {
            let sides: [&mut dyn FnMut() -> Block; 2] = [&mut ours, &mut || kira.tick()];
            for ((side, best), name) in sides.into_iter().zip(&mut best).zip(["ours", "kira"]) {
                let mut second = Vec::with_capacity(TICKS_PER_SECOND as usize);
                let start = ThreadTime::now();
                second.extend((0..TICKS_PER_SECOND).map(|_| side()));
                *best = best.min(start.elapsed().as_secs_f64() * 1e3);
                if round == ROUNDS - 1 {
                    check(&swarm, second.as_flattened(), name);
                }
            }
        }
        report.case(case, best, "ms", "kira", target);
    }
}

/// Every voice's tone must be in a second of the mix, and louder on the voice's side.
fn check(swarm: &Swarm, second: &[f32], name: &str) {
    let wave: Vec<_> =
        (0..SAMPLE_RATE).map(|i| Vec2::from_angle(TAU * i as f32 / SAMPLE_RATE as f32)).collect();
    for voice in 0..swarm.voices {
        let amplitude = |ear: u32| {
            let samples = second.iter().skip(ear as usize).step_by(2).zip(0..);
            let sum: Vec2 = samples
                .map(|(sample, i)| wave[(i * Swarm::hertz(voice) % SAMPLE_RATE) as usize] * sample)
                .sum();
            2.0 * sum.length() / SAMPLE_RATE as f32 / AMPLITUDE
        };
        let (near, far) = (amplitude(voice % 2), amplitude(1 - voice % 2));
        let margin = if swarm.indoors { 1.0 } else { 1.5 };
        assert!(near > 0.03 && near > margin * far, "{name}: voice {voice} is {near} and {far}");
    }
}
