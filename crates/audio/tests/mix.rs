//! Measures offline mixes.

use firecrest_audio::{Mixer, SAMPLE_RATE};
use firecrest_core::cue::Voice;
use firecrest_core::math::{TAU, sin};
use firecrest_core::media::{Feed, Group, Media, Samples, SoundData, Stream};
use std::sync::Arc;

const BEEP: Voice = Voice::of_index(0);
const TUNE: Voice = Voice { sound: 1, ..BEEP };
const VARIED: Voice = Voice { sound: 2, ..BEEP };

/// Each sound is a fifth of a second of a sine wave with an amplitude of 0.4.
fn mixer() -> Mixer {
    let tone = |hertz: &f32| Samples {
        stream: None,
        rate: 22_050,
        frames: (0..4410).map(|i| [0.4 * sin(i as f32 / 22_050.0 * hertz * TAU); 2]).collect(),
    };
    let sound = |group, tones: &[f32]| SoundData {
        name: String::new(),
        variations: tones.iter().map(tone).collect(),
        notes: Vec::new(),
        caption: String::new(),
        group,
        volume: 1.0,
        pitch_spread: 0.0,
    };
    let sounds = vec![
        sound(Group::Effects, &[500.0]),
        sound(Group::Music, &[200.0]),
        sound(Group::Effects, &[300.0, 600.0, 900.0]),
    ];
    Mixer::offline(&Arc::new(Media { sounds, ..Default::default() }))
}

/// The left and right channels of some ticks.
fn listen(mixer: &mut Mixer, ticks: u32) -> [Vec<f32>; 2] {
    let samples: Vec<f32> = (0..ticks).flat_map(|_| mixer.mix_tick()).collect();
    [0, 1].map(|channel| samples.iter().skip(channel).step_by(2).copied().collect())
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn hertz(samples: &[f32]) -> f32 {
    let rises = samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
    rises as f32 * SAMPLE_RATE as f32 / samples.len() as f32
}

fn heard(voice: Voice) -> [Vec<f32>; 2] {
    let mut mixer = mixer();
    mixer.play(voice);
    listen(&mut mixer, 6)
}

#[test]
fn volume_pan_and_pitch_are_followed() {
    assert!((peak(&heard(Voice { volume: 0.5, ..BEEP })[0]) - 0.2).abs() < 0.005);
    assert_eq!(peak(&heard(Voice { volume: 0.0, ..BEEP })[0]), 0.0);
    for pan in [0.1, 0.5, 1.0] {
        let [left, right] = heard(Voice { pan: -pan, ..BEEP }).map(|channel| peak(&channel));
        assert!(left > right * 1.05, "a sound on the left is louder on the left");
        assert_eq!(
            heard(Voice { pan, ..BEEP }).map(|channel| (peak(&channel) * 1e4).round()),
            [right, left].map(|p| (p * 1e4).round())
        );
    }
    for pitch in [0.5, 1.0, 1.5] {
        assert!((hertz(&heard(Voice { pitch, ..BEEP })[0]) - 500.0 * pitch).abs() <= 10.0);
    }
}

#[test]
fn variations_all_play_and_never_twice_running() {
    let mut mixer = mixer();
    let mut play = || {
        mixer.play(VARIED);
        (hertz(&listen(&mut mixer, 15)[0][..4800]) / 300.0).round() as u32
    };
    let played: Vec<u32> = (0..30).map(|_| play()).collect();
    assert!(played.windows(2).all(|pair| pair[0] != pair[1]), "{played:?}");
    assert!([1, 2, 3].iter().all(|variation| played.contains(variation)));
}

#[test]
fn a_loop_runs_without_a_click_until_it_is_no_longer_named() {
    let mut mixer = mixer();
    mixer.set_volume(Group::Music, 1.0);
    let mut left = Vec::new();
    for _ in 0..60 {
        mixer.set_loops(&[TUNE]);
        left.extend(&listen(&mut mixer, 1)[0]);
    }
    let steepest_sine = 0.4 * 200.0 * TAU / SAMPLE_RATE as f32;
    assert!(
        left[2000..].windows(2).all(|pair: &[f32]| (pair[1] - pair[0]).abs() < steepest_sine * 1.1)
    );
    assert!((peak(&left[40_000..]) - 0.4).abs() < 0.01, "it plays once, however often it is named");
    mixer.set_loops(&[]);
    listen(&mut mixer, 30);
    assert_eq!(peak(&listen(&mut mixer, 5)[0]), 0.0);
}

#[test]
fn a_groups_volume_affects_only_its_sounds() {
    let mut mixer = mixer();
    mixer.set_volume(Group::Music, 0.0);
    mixer.set_volume(Group::Effects, 0.5);
    mixer.set_loops(&[TUNE]);
    listen(&mut mixer, 2);
    assert_eq!(peak(&listen(&mut mixer, 5)[0]), 0.0);
    mixer.play(BEEP);
    assert!((peak(&listen(&mut mixer, 5)[0]) - 0.1).abs() < 0.005);
}

#[test]
fn a_pile_of_sounds_does_not_clip() {
    let mut mixer = mixer();
    (0..500).for_each(|_| mixer.play(BEEP));
    let [left, _] = listen(&mut mixer, 10);
    assert!((0.9..0.96).contains(&peak(&left)));
    assert!(
        left.iter().filter(|sample| sample.abs() > 0.94).count() < left.len() / 5,
        "it is still a wave"
    );
}

/// Frames from memory, in packets of uneven lengths.
#[derive(Clone)]
struct Packets {
    frames: Vec<[f32; 2]>,
    place: usize,
    loops: bool,
}

impl Stream for Packets {
    fn length(&self) -> usize {
        self.frames.len()
    }

    fn open(&self, loops: bool) -> Box<dyn Feed> {
        Box::new(Self { loops, ..self.clone() })
    }
}

impl Feed for Packets {
    fn more(&mut self, frames: &mut Vec<[f32; 2]>) -> bool {
        self.place = if self.loops { self.place % self.frames.len() } else { self.place };
        let packet =
            &self.frames[self.place..self.frames.len().min(self.place + 1 + self.place % 997)];
        frames.extend(packet);
        self.place += packet.len();
        !packet.is_empty()
    }
}

#[test]
fn a_stream_sounds_as_the_same_frames_do_from_memory_at_any_rate() {
    let frames: Vec<_> =
        (0..20_011).map(|i| [0.3 * sin(i as f32 * 0.05), 0.3 * sin(i as f32 * 0.11)]).collect();
    for (rate, loops) in [(8000, true), (44_100, false), (48_000, true), (192_000, true)] {
        let stream = Arc::new(Packets { frames: frames.clone(), place: 0, loops: false });
        let both = [
            Samples { rate, frames: frames.clone(), stream: None },
            Samples { rate, frames: Vec::new(), stream: Some(stream) },
        ];
        let [kept, streamed] = both.map(|samples| {
            let (name, caption) = Default::default();
            let sound = SoundData {
                name,
                variations: vec![samples],
                notes: Vec::new(),
                caption,
                group: Group::Music,
                volume: 1.0,
                pitch_spread: 0.0,
            };
            let mut mixer =
                Mixer::offline(&Arc::new(Media { sounds: vec![sound], ..Default::default() }));
            if loops {
                mixer.set_loops(&[BEEP])
            } else {
                mixer.play(BEEP)
            }
            // A loop's first frame follows its last in memory, and silence in a stream.
            listen(&mut mixer, 180).map(|side| side[128..].to_vec())
        });
        assert!(kept == streamed && peak(&kept[0]) > 0.1, "{rate}");
    }
}
