//! Adding to a story, and recording its lines.

use super::*;
use std::io::Write;
use std::process::Stdio;

const FROG: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" width="900" height="600"><ellipse cx="450" cy="300" rx="400" ry="250" fill="#2a4"/></svg>"##;

/// The manual's.
fn frogs() -> &'static str {
    let page = include_str!("../../../../docs/birds.md");
    page.split_once("```ron\n").unwrap().1.split_once("```").unwrap().0
}

#[test]
fn a_family_beside_the_built_program_appears_in_the_story_and_a_faulty_one_is_reported() {
    // A link needs the same disk, and is far quicker than a copy.
    let desk = Desk(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
    let program = desk.path("firecrest").with_extension(std::env::consts::EXE_EXTENSION);
    std::fs::hard_link(env!("CARGO_BIN_EXE_firecrest"), &program).unwrap();
    let beside = |arguments: &str| {
        Command::new(&program)
            .args(arguments.split(' '))
            .current_dir(desk.0.path())
            .output()
            .unwrap()
    };
    desk.write("content/birds/families/frogs.ron", frogs());
    let faulty = desk.failure(1, "check content");
    assert!(faulty.contains("frogs.ron: line 5") && faulty.contains("families/frog"), "{faulty}");
    desk.write("own/families/frogs.ron", frogs());
    for path in ["content/birds/families", "content/birds/families/frogs.ron", "own"] {
        assert!(desk.failure(1, &format!("check {path}")).contains("frogs.ron: line 5"), "{path}");
    }

    desk.write("content/birds/families/frog.svg", FROG);
    assert!(
        beside("check content").status.success()
            && beside("sim birds --record run.rec").status.success()
    );
    let events = String::from_utf8(beside("events run.rec").stdout).unwrap();
    assert!(
        events.contains(",line,,,Does a frog have feathers?") && events.contains(",end,won,"),
        "{events}"
    );

    let unasked: String =
        frogs().split_inclusive('\n').filter(|line| !line.contains("ask:")).collect();
    desk.write("content/birds/families/frogs.ron", unasked);
    assert!(desk.failure(1, "check content").contains("frogs.ron: line 2"));
}

#[test]
#[cfg(unix)]
fn voice_records_what_is_missing_and_leaves_a_makers_own_recordings_alone() {
    let desk = Desk::new();
    desk.write("own/families/frogs.ron", frogs());
    desk.write("own/families/frog.svg", FROG);
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: 22_050,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut said = hound::WavWriter::create(desk.path("said.wav"), spec).unwrap();
    // One second of sound, between two of silence.
    (0..3 * 22_050).for_each(|at| {
        said.write_sample(((at as f32 / 9.0).sin() * 2000.0) as i16 * i16::from(at / 22_050 == 1))
            .unwrap()
    });
    said.finalize().unwrap();
    let lines = String::from_utf8(
        desk.command("lines birds --content own --unrecorded").output().unwrap().stdout,
    )
    .unwrap();
    assert!(lines.contains("voice/does-a-frog-have-feathers\tDoes a frog have feathers?\n"));
    let voice = |arguments: &str, lines: &str| {
        let mut command = desk.command(&format!("voice own {arguments}"));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let made = voice("-- cp said.wav OUT.wav", &lines);
    assert!(
        made.lines().count() == 4
            && made.lines().all(|line| line.starts_with("  1.12 s  -16.0 LUFS")),
        "{made}"
    );
    assert_eq!(voice("-- false OUT.wav", &lines.replace('\n', "\r\n\r\n")), "");
    assert!(voice("-- false OUT.wav", "A new line").contains("\"A new line\": `false` failed"));
    assert!(voice("--tidy -- false OUT.wav", "").contains("no lines"));

    desk.write("own/voice/does-a-frog-have-feathers.wav", desk.read("said.wav"));
    voice("--tidy -- cp said.wav OUT.wav", "A new line");
    let left =
        std::fs::read_dir(desk.path("own/voice")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(
        Vec::from_iter(std::collections::BTreeSet::from_iter(left)),
        ["a-new-line.ogg", "does-a-frog-have-feathers.wav"]
    );
}
