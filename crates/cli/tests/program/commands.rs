use super::*;

#[test]
fn sim_prints_one_line_of_json_and_needs_no_graphics_driver() {
    let output = Desk::new()
        .command("sim hunger --mode TIMED --difficulty easy")
        .env("WGPU_BACKEND", "noop")
        .output()
        .unwrap();
    let line = String::from_utf8(output.stdout).unwrap();
    assert!(
        line.starts_with(r#"{"game":"hunger","ticks":3600,"outcome":"won","score":"#),
        "{line}"
    );
    assert_eq!((line.lines().count(), output.stderr.len()), (1, 0));
}

#[test]
fn a_recording_replays_and_a_snapshot_resumes_to_the_same_hash() {
    let desk = Desk::new();
    for input in ["bot", "random"] {
        let sim = format!("sim hunger --input {input}");
        let whole = desk
            .result(&format!("{sim} --seed 5 --difficulty easy --ticks 1000 --record whole.rec"));
        assert_eq!((&whole["ticks"], &whole["outcome"]), (&1000.into(), &"playing".into()));
        assert_eq!(desk.result("replay whole.rec"), whole);
        let part =
            desk.result(&format!("{sim} --seed 5 --difficulty easy --ticks 337 --save part.snap"));
        assert_ne!(part["hash"], whole["hash"]);
        assert_eq!(
            desk.result(&format!("{sim} --load part.snap --ticks 1000 --record rest.rec")),
            whole
        );
        assert_eq!(desk.result("replay rest.rec"), whole);
    }
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 3, "nothing else is left behind");
}

#[test]
fn a_replay_looks_and_sounds_like_its_run() {
    let desk = Desk::new();
    desk.result("sim hunger --ticks 1200 --record run.rec --shot run.png --wav run.wav");
    desk.result("replay run.rec --shot again.png --wav again.wav");
    assert!(
        desk.read("run.png") == desk.read("again.png")
            && desk.read("run.wav") == desk.read("again.wav")
    );
    desk.result("replay run.rec --shot boxes.png --hitboxes");
    let [plain, boxes] =
        ["run.png", "boxes.png"].map(|name| image::open(desk.path(name)).unwrap().into_rgb8());
    assert_eq!(plain.dimensions(), (1920, 1080));
    assert!(share_of(&boxes, [0x46, 0xc3, 0x6b]) > share_of(&plain, [0x46, 0xc3, 0x6b]) + 0.0003);

    let samples: Vec<f32> = hound::WavReader::open(desk.path("run.wav"))
        .unwrap()
        .samples::<i16>()
        .map(|s| f32::from(s.unwrap()) / 32768.0)
        .collect();
    assert_eq!(samples.len(), 20 * 48_000 * 2);
    let loudness = |part: &[f32]| {
        10.0 * (part.iter().map(|sample| sample * sample).sum::<f32>() / part.len() as f32).log10()
    };
    assert!(samples.chunks(96_000).all(|second| (-32.0..-14.0).contains(&loudness(second))));
    assert!(samples.iter().all(|sample| sample.abs() < 0.96));
}

#[test]
fn a_bad_file_gives_status_one_and_names_file_place_and_remedy() {
    let desk = Desk::new();
    desk.result("sim hunger --ticks 90 --record good.rec --save good.snap");
    desk.write("cut.rec", &desk.read("good.rec")[..40]);
    desk.write("cut.snap", &desk.read("good.snap")[..40]);
    desk.write("cut.tmx", "<map orientation=\"orthogonal\">\n <layer>");
    desk.write(
        "empty.tmx",
        r#"<map orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8"/>"#,
    );
    desk.write(
        "pictures/hero.png",
        &include_bytes!("../../../../games/hunger/content/hero.png")[..999],
    );
    desk.write("sounds/sounds/win.ogg", "not a sound");
    desk.write("sheets/hero.sheet.ron", "(grid: (64, 64))");
    let cases = [
        (
            "replay god.rec",
            "god.rec: there is no such file\n  Check the path. The nearest name in that folder is \"good.rec\"",
        ),
        ("replay cut.rec", "cut.rec: byte 40: the recording is cut short\n  Copy it again"),
        (
            "replay good.snap",
            "good.snap: byte 0: this is a snapshot, not a recording\n  Open it with `sim --load`",
        ),
        ("replay sheets", "sheets: it cannot be read"),
        (
            "sim hunger --load cut.snap",
            "cut.snap: byte 40: the snapshot is cut short\n  Copy it again",
        ),
        (
            "sim hunger --load good.rec",
            "good.rec: byte 0: this is a recording, not a snapshot\n  Open it with `replay`",
        ),
        ("sim hunger --level none.tmx", "none.tmx: there is no such file"),
        (
            "play hunger --level cut.tmx",
            "cut.tmx: line 2, column 9: the file is cut short\n  Copy or save it again",
        ),
        ("sim hunger --level good.rec", "good.rec: line 1, column"),
        (
            "sim hunger --level empty.tmx",
            "empty.tmx: its layers: the hero has nowhere to stand\n  Add a tile layer",
        ),
        (
            "sim hunger --content pictures",
            "pictures/hero.png: byte 999: the PNG is cut short\n  Copy or export it again",
        ),
        (
            "sim hunger --content sounds",
            "sounds/sounds/win.ogg: byte 0: this is not a WAV, OGG, MP3 or FLAC file\n  Export it",
        ),
        (
            "sim hunger --content sheets --ticks 0 --shot x.png",
            "there is no sprite named \"hero/fall\"\n  Did you mean",
        ),
        ("sim hunger --record no/where.rec", "no/where.rec: it cannot be written"),
    ];
    for (arguments, expected) in cases {
        let message = desk.failure(1, arguments).replace('\\', "/");
        assert!(message.starts_with(&format!("error: {expected}")), "{arguments}: {message}");
    }
}

#[test]
fn a_failed_command_leaves_older_files_as_they_were() {
    let desk = Desk::new();
    desk.write("old.rec", "precious");
    desk.failure(1, "sim hunger --ticks 9 --record old.rec --shot no/where.png");
    assert_eq!(
        (desk.read("old.rec"), std::fs::read_dir(desk.path("")).unwrap().count()),
        (b"precious".into(), 1)
    );
}

#[test]
fn wrong_usage_gives_status_two_and_the_choices() {
    let desk = Desk::new();
    desk.result("sim hunger --ticks 1 --seed 1 --save one.snap");
    let cases = [
        ("sim hungry", "choose from hunger"),
        ("sim", "name a game"),
        ("sim hunger --mode quick", "choose from endless, timed"),
        ("play hunger --difficulty 2", "choose from easy, medium, hard"),
        ("sim hunger --players 2", "--players must be 1"),
        ("sim hunger --input me", "bot, random, idle"),
        ("sim hunger --seed 2 --load one.snap", "another seed"),
    ];
    for (arguments, expected) in cases {
        assert!(desk.failure(2, arguments).contains(expected), "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_play_points_to_sim() {
    let message = Desk::new().failure(1, "play hunger");
    assert!(message.contains("no display") && message.contains("`sim hunger`"), "{message}");
}
