//! Measures where sounds are heard from, in offline mixes.

use firecrest_audio::{MOST_VOICES, Mixer, SAMPLE_RATE};
use firecrest_core::cue::Voice;
use firecrest_core::hearing::{Listener, Soundscape, Spot};
use firecrest_core::math::{TAU, ln, sin};
use firecrest_core::media::{Group, Media, Samples, SoundData};
use firecrest_core::{Random, Rect, Vec2, Vec3, vec2, vec3};
use std::sync::{Arc, LazyLock};

const NOISE: Voice = Voice::of_index(0);
const TAP: Voice = Voice::of_index(1);
const LOW: Voice = Voice::of_index(2);
const MIDDLE: Voice = Voice::of_index(3);
const HIGH: Voice = Voice::of_index(4);
const SLOW: Voice = Voice::of_index(5);
const PUSH: Voice = Voice::of_index(6);
const PULL: Voice = Voice::of_index(7);
const MUSIC: Voice = Voice::of_index(8);

const AHEAD: Vec3 = vec3(0.0, 0.0, -3.0);
const LEFT: Vec3 = vec3(-3.0, 0.0, 0.0);

/// Each lasts a second, but for the tap.
static MEDIA: LazyLock<Arc<Media>> = LazyLock::new(|| {
    let mut random = Random::new(1);
    let mut noise = |frames| (0..frames).map(|_| [random.range(-0.2..0.2); 2]).collect();
    let tone = |hertz: u32| {
        (0..44_100).map(|i| [0.2 * sin(TAU * (i * hertz % 44_100) as f32 / 44_100.0); 2]).collect()
    };
    let sound = |frames, group| SoundData {
        name: String::new(),
        variations: vec![Samples { rate: 44_100, frames, stream: None }],
        notes: Vec::new(),
        caption: String::new(),
        group,
        volume: 1.0,
        pitch_spread: 0.0,
    };
    let effects = [noise(44_100), noise(441), tone(250), tone(4000), tone(13_000)];
    let others = [tone(10), vec![[0.001; 2]; 44_100], vec![[-0.001; 2]; 44_100]];
    let effects = effects.into_iter().chain(others).map(|frames| sound(frames, Group::Effects));
    let sounds = effects.chain([sound(tone(700), Group::Music)]).collect();
    Arc::new(Media { sounds, ..Default::default() })
});

type Ears = [Vec<f32>; 2];

struct Studio {
    mixer: Mixer,
    soundscape: Soundscape,
}

impl Studio {
    fn new(listener: Listener, room: f32) -> Self {
        let mut soundscape = Soundscape::default();
        (soundscape.listener, soundscape.room) = (listener, room);
        Self { mixer: Mixer::offline(&MEDIA), soundscape }
    }

    fn record(&mut self, ticks: u32, mut change: impl FnMut(&mut Soundscape, u32)) -> Ears {
        let mut samples = Vec::new();
        for tick in 0..ticks {
            change(&mut self.soundscape, tick);
            self.mixer.set_soundscape(&self.soundscape);
            samples.extend(self.mixer.mix_tick());
        }
        [0, 1].map(|ear| samples.iter().skip(ear).step_by(2).copied().collect())
    }

    fn wait(&mut self, ticks: u32) -> Ears {
        self.record(ticks, |_, _| {})
    }

    fn play(&mut self, voice: Voice, ticks: u32) -> Ears {
        self.mixer.play(voice);
        self.wait(ticks)
    }
}

fn in_room(metres: f32) -> Studio {
    Studio::new(Listener::default(), metres)
}

fn at(voice: Voice, position: impl Into<Spot>) -> Voice {
    Voice { at: Some(position.into()), ..voice }
}

fn decibels(samples: &[f32]) -> f32 {
    let power = samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32;
    10.0 * ln(power) / ln(10.0)
}

fn left_over_right([left, right]: &Ears) -> f32 {
    decibels(left) - decibels(right)
}

fn level(voice: Voice) -> f32 {
    decibels(&in_room(0.0).play(voice, 6)[0])
}

fn silent(ears: &Ears) -> bool {
    ears.iter().flatten().all(|&sample| sample == 0.0)
}

/// The amplitude at a frequency.
fn strength(samples: &[f32], hertz: usize) -> f32 {
    let turn = |i: usize| Vec2::from_angle(TAU * (i * hertz % 48_000) as f32 / 48_000.0);
    let sum: Vec2 = samples.iter().enumerate().map(|(i, sample)| turn(i) * sample).sum();
    2.0 * sum.length() / samples.len() as f32
}

/// The sharpest corner in a wave, as a multiple of the sharpest in `LOW` as it was recorded.
fn roughness(ears: &Ears) -> f32 {
    let corners = ears.iter().flat_map(|ear| ear.windows(3));
    let sharpest = corners.map(|at| (at[0] - 2.0 * at[1] + at[2]).abs()).fold(0.0, f32::max);
    let step = TAU * 250.0 / SAMPLE_RATE as f32;
    sharpest / (0.2 * step * step)
}

#[test]
fn a_source_on_the_left_is_louder_on_the_left_at_every_distance_and_all_four_facings() {
    let (north, east, south, west) = (Vec3::NEG_Z, Vec3::X, Vec3::Z, Vec3::NEG_X);
    let place = vec3(12.0, -1.5, 30.0);
    for (forward, left) in [(north, west), (east, north), (south, east), (west, south)] {
        for distance in [0.01, 0.1, 0.5, 1.0, 3.0, 6.0, 12.0, 19.9] {
            for (voice, room) in [(NOISE, 0.0), (LOW, 0.0), (NOISE, 4.0), (NOISE, 30.0)] {
                let ears = |way: Vec3| {
                    let mut studio = Studio::new(Listener::new(place, forward), room);
                    left_over_right(&studio.play(at(voice, place + way * distance), 30))
                };
                let (least, left, right) =
                    (if distance < 0.5 { 0.1 } else { 6.0 }, ears(left), ears(-left));
                assert!(
                    left > least && right < -least,
                    "{forward} {distance} {room}: {left} {right}"
                );
            }
        }
    }
}

#[test]
fn the_nearer_ear_hears_it_sooner() {
    let lag = |position| {
        let [left, right] = in_room(0.0).play(at(NOISE, position), 3);
        let likeness = |lag: i32| -> f32 {
            left[40..].iter().zip(&right[(40 + lag) as usize..]).map(|(a, b)| a * b).sum()
        };
        (-40..=40).max_by(|&a, &b| likeness(a).total_cmp(&likeness(b))).unwrap()
    };
    assert_eq!([LEFT, LEFT + AHEAD, AHEAD, -LEFT].map(lag), [31, 22, 0, -31]);
}

#[test]
fn further_is_quieter_and_more_reverberant_until_it_is_out_of_range() {
    let from = |metres: f32| Voice { range: Some(12.0), ..at(TAP, Vec3::NEG_Z * metres) };
    let measured = [1.0, 3.0, 6.0, 9.0, 11.0].map(|metres| {
        let [left, _] = in_room(10.0).play(from(metres), 60);
        let (direct, reverb) = left.split_at(800);
        (decibels(direct), decibels(direct) - decibels(reverb))
    });
    for pair in measured.windows(2) {
        assert!(pair[0].0 > pair[1].0 + 3.0 && pair[0].1 > pair[1].1 + 1.0, "{measured:?}");
    }
    assert!(silent(&in_room(10.0).play(from(12.0), 10)));
}

#[test]
fn behind_loses_the_middle_and_a_wall_loses_the_top_as_well() {
    let change = |to: fn(Voice) -> Voice| {
        [LOW, MIDDLE, HIGH].map(|voice| level(to(voice)) - level(at(voice, AHEAD)))
    };
    let [low, middle, high] = change(|voice| at(voice, -AHEAD));
    assert!(low > -1.0 && middle < -14.0 && high > -4.0, "{low} {middle} {high}");
    let [low, middle, high] = change(|voice| Voice { muffled: 1.0, ..at(voice, AHEAD) });
    assert!(low > -8.0 && middle < -35.0 && high < middle, "{low} {middle} {high}");
    let [low, middle, high] = change(|voice| Voice { muffled: 0.5, ..at(voice, AHEAD) });
    assert!(low > -5.0 && middle < -12.0 && high < -12.0, "{low} {middle} {high}");
}

#[test]
fn a_larger_room_rings_longer_and_only_placed_sounds_ring() {
    let seconds = |voice, room| {
        let [left, _] = in_room(room).play(voice, 300);
        left.iter().rposition(|sample| sample.abs() > 1e-5).unwrap() as f32 / SAMPLE_RATE as f32
    };
    let [open, passage, hall] = [0.0, 3.0, 30.0].map(|room| seconds(at(TAP, AHEAD), room));
    assert!(open < 0.02 && passage > 0.25 && hall > 3.0 * passage, "{open} {passage} {hall}");
    assert!(seconds(TAP, 30.0) < 0.02);
}

#[test]
fn a_sound_that_is_still_playing_follows_the_listener() {
    let mut studio = in_room(0.0);
    assert!(left_over_right(&studio.play(at(NOISE, LEFT), 10)) > 10.0);
    studio.soundscape.listener = Listener::new(Vec3::ZERO, Vec3::Z);
    studio.wait(5);
    assert!(left_over_right(&studio.wait(10)) < -10.0);
    studio.soundscape.listener = Listener::new(Vec3::X * 100.0, Vec3::Z);
    studio.wait(15);
    assert!(silent(&studio.wait(5)));
}

#[test]
fn sources_of_one_loop_play_from_their_own_places() {
    let mut studio = in_room(0.0);
    let right = Voice { id: 1, ..at(NOISE, -LEFT) };
    studio.soundscape.loops = vec![at(NOISE, -LEFT), at(NOISE, LEFT), right];
    assert!(left_over_right(&studio.wait(90)).abs() < 1.0, "the last with an id counts");
    studio.soundscape.loops = vec![right];
    studio.wait(30);
    assert!(left_over_right(&studio.wait(90)) < -10.0);
}

#[test]
fn nothing_clicks_or_buzzes_as_things_move_and_change() {
    let flip = |tick: u32| (tick / 10 % 2) as f32;
    type Change<'a> = &'a dyn Fn(&mut Soundscape, u32);
    let changes: [Change; 6] = [
        &|all, tick| all.loops[0] = at(LOW, vec3(tick as f32 * 0.3 - 18.0, 0.0, 0.0)),
        &|all, tick| all.loops[0] = at(LOW, LEFT * (2.0 * flip(tick) - 1.0)),
        &|all, tick| all.loops[0] = at(LOW, AHEAD * (1.0 - 9.0 * flip(tick))),
        &|all, tick| all.loops[0].muffled = flip(tick),
        &|all, tick| all.room = 30.0 * flip(tick),
        &|all, tick| {
            let way = Vec2::from_angle(tick as f32 * 0.2);
            all.listener = Listener::new(Vec3::ZERO, vec3(way.x, 0.0, way.y));
        },
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let mut studio = in_room(0.0);
        studio.soundscape.loops = vec![at(LOW, LEFT)];
        // A step of a hundredth of the wave's height would measure 9.
        let roughness = roughness(&studio.record(120, change));
        assert!(roughness < 3.0, "change {index}: {roughness}");
    }
}

#[test]
fn zero_distance_and_bad_numbers_give_finite_samples_and_spoil_nothing() {
    let here = in_room(0.0).play(at(NOISE, Vec3::ZERO), 3);
    assert!(decibels(&here[0]) > -25.0 && here[0] == here[1]);
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1.0, 0.0] {
        let (good, strange) = (at(NOISE, LEFT), Vec3::splat(bad));
        let mut studio = in_room(bad);
        studio.soundscape.loops = vec![
            at(NOISE, strange),
            Voice { id: 1, range: Some(bad), ..at(NOISE, Vec3::ZERO) },
            Voice { id: 2, muffled: bad, ..good },
            Voice { id: 3, volume: bad, ..good },
            Voice { id: 4, pitch: bad, ..good },
            Voice { id: 5, pan: bad, ..NOISE },
        ];
        let listeners = [
            Listener::default(),
            Listener::new(strange, Vec3::Y),
            Listener::new(Vec3::ZERO, strange),
            Listener::of_view(Rect::at(Vec2::ZERO, Vec2::splat(bad))),
        ];
        let ears = studio.record(20, |all, tick| all.listener = listeners[tick as usize / 5]);
        assert!(ears.iter().flatten().all(|sample| sample.is_finite()), "{bad}");
        studio.soundscape = Soundscape::default();
        studio.wait(120);
        assert!(left_over_right(&studio.play(good, 10)) > 10.0, "{bad}");
    }
}

/// With voices that count as being so loud, but cancel out in pairs.
fn crowded(voices: usize, volume: f32) -> Studio {
    let mut studio = in_room(0.0);
    for index in 0..voices {
        studio.mixer.play(Voice { volume, ..[PUSH, PULL][index % 2] });
    }
    studio
}

#[test]
fn when_voices_run_out_the_least_audible_yields_with_a_fade() {
    let (far, behind_a_wall) = (at(LOW, AHEAD * 3.0), Voice { muffled: 1.0, ..at(LOW, AHEAD) });
    for faint in [far, behind_a_wall, Voice { volume: 0.35, ..LOW }] {
        let mut studio = crowded(MOST_VOICES - 2, 0.6);
        studio.soundscape.loops = vec![Voice { volume: 0.02, ..MUSIC }];
        studio.play(faint, 6);

        let [left, _] = studio.play(Voice { volume: 0.2, ..MIDDLE }, 6);
        assert!(strength(&left, 250) > 0.05 && strength(&left, 4000) < 0.001, "it is fainter yet");

        let before = studio.wait(1);
        let after = studio.play(Voice { volume: 0.5, ..SLOW }, 3);
        let joined = [0, 1].map(|ear| [&before[ear][..], &after[ear][..]].concat());
        assert!(roughness(&joined) < 3.0, "{}", roughness(&joined));
        let [left, _] = studio.wait(6);
        assert!(strength(&left, 250) < 0.001 && strength(&left, 10) > 0.09);
        assert!(strength(&left, 700) > 0.001, "music never yields");
    }
}

#[test]
fn a_loop_that_found_no_voice_begins_when_one_is_free() {
    let mut studio = crowded(MOST_VOICES, 1.0);
    studio.soundscape.loops = vec![at(LOW, AHEAD)];
    assert!(strength(&studio.wait(54)[0], 250) < 0.001);
    studio.wait(30);
    assert!(strength(&studio.wait(6)[0], 250) > 0.1);
}

#[test]
fn volume_groups_apply_to_placed_sounds_and_their_reverb() {
    let heard = |voice, volume| {
        let mut studio = in_room(10.0);
        studio.mixer.set_volume(Group::Effects, volume);
        studio.play(at(voice, LEFT), 30)
    };
    let drop = decibels(&heard(TAP, 1.0)[0]) - decibels(&heard(TAP, 0.5)[0]);
    assert!((drop - 12.04).abs() < 0.1 && silent(&heard(TAP, 0.0)));
    assert_eq!(heard(MUSIC, 0.0), heard(MUSIC, 1.0));
}

#[test]
fn in_2d_up_and_down_the_screen_are_further_but_never_behind() {
    let view = Rect::centered(vec2(5000.0, 300.0), vec2(800.0, 450.0));
    let heard = |offset: Vec2| {
        Studio::new(Listener::of_view(view), 0.0).play(at(MIDDLE, view.center() + offset), 6)
    };
    let sides = [-400.0, -100.0, 0.0, 100.0].map(|x| left_over_right(&heard(vec2(x, 50.0))));
    assert!(sides[0] > 6.0 && (1.0..3.0).contains(&sides[1]), "{sides:?}");
    assert!(sides[2] == 0.0 && sides[3] < -1.0, "{sides:?}");
    assert_eq!(heard(vec2(0.0, -200.0)), heard(vec2(0.0, 200.0)));
    let loss = decibels(&heard(Vec2::ZERO)[0]) - decibels(&heard(vec2(0.0, 200.0))[0]);
    assert!((5.0..6.0).contains(&loss), "{loss}");
    assert!(silent(&heard(vec2(800.0, 0.0))));
}
