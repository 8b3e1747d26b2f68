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
