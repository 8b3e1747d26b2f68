use crate::{decode, read};
use firecrest_core::math::{PI, cos, ln, sin};
use firecrest_synth::RATE;

const MANUAL: &str = include_str!("../../../../docs/sound.md");

fn music(score: &str) -> Vec<Vec<f32>> {
    decode(&read("a.score", score).unwrap()[0])
}

fn effect(recipe: &str) -> Vec<f32> {
    decode(&read("a.recipes", recipe).unwrap()[0]).remove(0)
}

fn during(samples: &[f32], start: f32, end: f32) -> &[f32] {
    &samples[(start * RATE as f32) as usize..(end * RATE as f32) as usize]
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The amplitude at a frequency.
fn strength(samples: &[f32], hertz: f32) -> f32 {
    let (mut real, mut imaginary, length) = (0.0, 0.0, samples.len() as f32);
    for (sample, at) in samples.iter().zip(0..) {
        let windowed = sample * (1.0 - cos(2.0 * PI * at as f32 / length));
        let angle = 2.0 * PI * (f64::from(hertz) * f64::from(at) / f64::from(RATE)).fract() as f32;
        (real, imaginary) = (real + windowed * cos(angle), imaginary + windowed * sin(angle));
    }
    2.0 * (real * real + imaginary * imaginary).sqrt() / length
}

fn loudness(channels: &[Vec<f32>]) -> f64 {
    let mut meter = ebur128::EbuR128::new(2, RATE, ebur128::Mode::I).unwrap();
    meter.add_frames_planar_f32(&[&channels[0], &channels[1]]).unwrap();
    meter.loudness_global().unwrap()
}

/// The names in the manual's rows of built-in sounds.
fn listed(kinds: &[&str]) -> Vec<&'static str> {
    let row = |kind| MANUAL.lines().find(|line| line.starts_with(&format!("| {kind} |"))).unwrap();
    kinds.iter().flat_map(|kind| row(kind).split('`').skip(1).step_by(2)).collect()
}

const PITCHED: [&str; 5] = ["Struck", "Plucked", "Blown and bowed", "Electronic", "Basses"];

#[test]
fn every_instrument_is_in_tune_within_ten_cents() {
    for name in listed(&PITCHED) {
        for (note, hertz) in [("A2", 110.0), ("Eb4", 311.13), ("F#6", 1479.98)] {
            let samples = effect(&format!("effect a\n{name} notes {note} length 0.6"));
            let samples = during(&samples, 0.08, 0.26);
            let at = |cents: i32| strength(samples, hertz * (1.0 + cents as f32 / 1731.0));
            let best = (-20..=20).map(|n| 3 * n).max_by(|&a, &b| at(a).total_cmp(&at(b))).unwrap();
            assert!(best.abs() <= 10, "{name} plays {note} {best} cents off");
        }
    }
}

#[test]
fn every_effect_starts_and_ends_in_silence_with_headroom_and_no_offset() {
    let names = [listed(&PITCHED), listed(&["Drums", "Whole effects"])].concat();
    assert_eq!(
        names.len(),
        include_str!("../../src/built-in.recipes").matches("\ninstrument ").count()
    );
    for name in names {
        let samples = effect(&format!("effect a level 6\n{name}"));
        let offset = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!((0.1..0.45).contains(&peak(&samples)), "{name}: {}", peak(&samples));
        assert!(offset.abs() < 0.001, "{name}");
        assert!(samples[0].abs() < 0.004 && samples[samples.len() - 1].abs() < 0.004, "{name}");
    }
}

#[test]
fn a_tone_is_as_loud_as_its_level_says_and_stays_pure() {
    for (level, wanted) in [(0, -18.0), (-12, -30.0)] {
        let samples = effect(&format!("effect a level {level}\nsine pitch 1000 length 3"));
        assert!((loudness(&[samples.clone(), samples.clone()]) - wanted).abs() < 0.5);
        let samples = during(&samples, 1.0, 1.1);
        let step = 2.0 * PI * 1000.0 / RATE as f32;
        let along = |wave: fn(f32) -> f32| {
            let sum: f32 = samples.iter().zip(0..).map(|(x, at)| x * wave(step * at as f32)).sum();
            2.0 * sum * sum / samples.len() as f32
        };
        let (tone, all) = (along(sin) + along(cos), samples.iter().map(|x| x * x).sum::<f32>());
        assert!(10.0 * ln(all / (all - tone).abs()) / ln(10.0) > 28.0);
    }
}

#[test]
fn variations_differ_by_vary_and_a_slide_ends_where_it_says() {
    let recipe = "effect a variations 3 vary 2\nsine pitch A3 A4 A4 length 1";
    let plans = read("a.recipes", recipe).unwrap();
    assert_eq!(plans.len(), 3);
    for (plan, (number, hertz)) in plans.iter().zip([(1, 440.0), (2, 493.9), (3, 392.0)]) {
        assert_eq!(plan.path, format!("sounds/a-{number}.ogg"));
        let samples = decode(plan).remove(0);
        let (start, end) = (during(&samples, 0.0, 0.2), during(&samples, 0.6, 0.9));
        assert!(strength(end, hertz) > 0.8 * peak(end) && strength(start, hertz) < 0.01);
    }
}

#[test]
fn notes_fall_on_their_steps_with_swing_and_sections_repeat() {
    let score = "tempo 60\nbeats 2\nswing 0.3\nroom 0\npart woodblock\n\
        section A\nwoodblock xx.x\nsection B\nwoodblock ..x.\nplay A B A";
    let left = music(score).remove(0);
    assert!(left.len() == 6 * RATE as usize);
    let mut onsets = vec![];
    for (at, _) in left.iter().enumerate().filter(|(_, sample)| sample.abs() > 0.1) {
        let time = at as f32 / RATE as f32;
        if onsets.last().is_none_or(|last| time > last + 0.2) {
            onsets.push(time);
        }
    }
    let wanted = [0.0, 0.65, 1.65, 3.0, 4.0, 4.65, 5.65];
    assert_eq!(onsets.len(), wanted.len(), "{onsets:?}");
    let on_time = |(onset, wanted): (&f32, f32)| (onset - onsets[0] - wanted).abs() < 0.006;
    assert!(onsets.iter().zip(wanted).all(on_time), "{onsets:?}");
}

#[test]
fn patterns_follow_the_chords_and_parts_keep_their_side_and_volume() {
    let score = "tempo 60\nsteps 1\nroom 0\npart a recorder from C5 pan -1\n\
        part b organ from A3 pan 1 volume -10\n\
        section A\nchords Am | F#m7 G\na * - - - | 7 - v -\nb 1 - - -\nplay A";
    let [left, right] = &music(score)[..] else { panic!("it is not stereo") };
    let sounds = |side: &[f32], start: f32, hertz| {
        let samples = during(side, start + 0.2, start + 1.0);
        strength(samples, hertz) > 0.2 * peak(samples)
    };
    assert!([523.3, 659.3, 880.0].into_iter().all(|hertz| sounds(left, 0.0, hertz)));
    assert!(!sounds(left, 0.0, 554.4) && !sounds(left, 0.0, 220.0) && sounds(right, 0.0, 220.0));
    assert!(sounds(left, 4.0, 1318.5) && sounds(left, 6.0, 587.3) && sounds(right, 4.0, 370.0));
    let [left, right] = [left, right].map(|side| loudness(&[side.clone(), side.clone()]));
    assert!((left - right - 10.0).abs() < 0.5, "{left} {right}");
}

#[test]
fn what_rings_past_the_end_sounds_at_the_start_without_a_seam() {
    let left =
        music("room 0.5\npart vibraphone\nsection A\nvibraphone .... ... A3\nplay A").remove(0);
    let (start, end) = (&left[..2000], &left[left.len() - 2000..]);
    assert!(peak(start) > 0.5 * peak(end) && peak(end) > 0.03);
    let bend = |at: &[f32]| (at[0] - 2.0 * at[1] + at[2]).abs();
    let worst = |samples: &[f32]| samples.windows(3).map(bend).fold(0.0, f32::max);
    let smooth = worst(start).max(worst(end));
    assert!(worst(&[end, start].concat()) <= 1.1 * smooth);
    assert!(worst(&[end, &start[50..]].concat()) > 5.0 * smooth, "a real cut must show");
}

#[test]
fn thin_and_thick_music_is_equally_loud_and_never_clips() {
    let thin = "part flute volume -30\nsection A\nflute C5 - - - . . . .\nplay A A";
    let thick = "part brass volume 12\npart kick volume 12\npart cymbal\n\
        section A\nchords C7\nbrass *.*. ****\nkick x.x.x.x.\ncymbal x... ....\nplay A A";
    for channels in [thin, thick].map(music) {
        assert!((loudness(&channels) + 18.0).abs() < 0.5, "{}", loudness(&channels));
        assert!(channels.iter().all(|channel| peak(channel) < 0.66));
    }
}

#[test]
fn the_manuals_examples_give_the_same_bytes_however_they_are_saved() {
    let examples: Vec<_> =
        MANUAL.split("```text\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert_eq!(examples.len(), 2);
    for (name, text) in ["a.score", "a.recipes"].into_iter().zip(examples) {
        let made = |text: &[u8]| -> Vec<_> {
            read(name, text).unwrap().iter().map(|plan| plan.make().bytes).collect()
        };
        let typed = text
            .to_uppercase()
            .replace("AM", "am")
            .replace(" | ", "|")
            .replace(' ', "\t")
            .replace('\n', " \r\n\r\n");
        let wide: Vec<u8> =
            format!("\u{feff}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(made(text.as_bytes()) == made(&wide));
    }
}

#[test]
fn an_effect_that_loops_is_exactly_so_long_and_has_no_seam() {
    for (seconds, hertz) in [(0.5, 217), (1.0, 331), (2.3, 95), (3.0, 1234)] {
        let layer = format!("sine pitch {hertz} attack 0.3 length {seconds} release 0.3 at 0.2");
        let samples = effect(&format!("effect a loop {seconds}\n{layer}"));
        assert_eq!(samples.len(), (seconds * RATE as f32).round() as usize);
        let (start, end) = (&samples[..2000], &samples[samples.len() - 2000..]);
        assert!(peak(start) > 0.02 && peak(end) > 0.02);
        let bend = |at: &[f32]| (at[0] - 2.0 * at[1] + at[2]).abs();
        let worst = |samples: &[f32]| samples.windows(3).map(bend).fold(0.0, f32::max);
        let (smooth, seam) = (worst(start).max(worst(end)), worst(&[end, start].concat()));
        assert!(seam <= 1.1 * smooth, "{hertz} Hz: {seam} against {smooth}");
    }
}

#[test]
fn a_file_is_out_of_date_only_when_the_text_that_it_comes_from_changes() {
    let text = "instrument ping\nsine ring 0.1\neffect a\nping\neffect b\nnoise ring 0.1\n";
    let file = read("a.recipes", text).unwrap()[0].make().bytes;
    assert!(firecrest_synth::made_here(&file));
    let holds = |from, to| read("a.recipes", text.replace(from, to)).unwrap()[0].gave(&file);
    assert!(holds("noise", "saw") && holds("effect a", "EFFECT a # A comment"));
    assert!(!holds("sine", "saw") && !holds("effect a", "effect a level -1"));
}
