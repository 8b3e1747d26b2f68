//! Long sounds, which are decoded as they play.

use super::*;
use firecrest_core::media::Samples;

const MUSIC: &[u8] = include_bytes!("../../../../games/hunger/content/music/menu.ogg");

fn samples(path: &str) -> Samples {
    load(&[(path, MUSIC)]).unwrap().media.sounds[0].variations[0].clone()
}

#[test]
fn long_music_stays_packed_and_loops_as_it_would_from_memory() {
    let (streamed, kept) = (samples("music/a.ogg"), samples("a.ogg"));
    assert!(
        streamed.frames.is_empty() && kept.stream.is_none() && streamed.length() == kept.length()
    );
    let played = |loops, most| {
        let (mut feed, mut frames) = (streamed.stream.as_ref().unwrap().open(loops), Vec::new());
        while frames.len() < most && feed.more(&mut frames) {}
        frames
    };
    assert_eq!(played(false, usize::MAX).len(), kept.length());
    assert!(played(true, 2 * kept.length())[kept.length()..][..kept.length()] == kept.frames);
}

#[test]
fn long_music_with_a_part_missing_is_refused_all_the_same() {
    let middle = MUSIC.len() / 2;
    for damaged in [
        MUSIC[..middle].to_vec(),
        [&MUSIC[..middle], &vec![0; 9000], &MUSIC[middle + 9000..]].concat(),
    ] {
        assert!(fault(load(&[("music/a.ogg", &damaged)])).starts_with("music/a.ogg: "));
    }
}

#[test]
fn an_mp3_that_counts_its_frames_must_have_them_all() {
    // Silence, at 128 kbit/s and 44.1 kHz. The first frame says that 40 follow.
    let frame = |rest: &[u8]| {
        [&[0xff, 0xfb, 0x90, 0x00][..], &[0; 32], rest, &[0; 381][rest.len()..]].concat()
    };
    let mp3 = |count| [frame(b"Info\0\0\0\x01\0\0\0\x28"), frame(b"").repeat(count)].concat();
    assert_eq!(
        load(&[("a.mp3", &mp3(40))]).unwrap().media.sounds[0].variations[0].length(),
        40 * 1152
    );
    assert!(fault(load(&[("a.mp3", &mp3(25))])).ends_with("part of the sound is missing"));
}
