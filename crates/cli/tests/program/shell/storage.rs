//! Stored data, on real folders.

use super::*;
use crate::Desk;
use firecrest_shell::store::{Folder, Store, Trouble};
use std::io;

fn on(desk: &Desk) -> Machine {
    Machine::with(Rc::new(Folder(desk.path(""))))
}

fn store(desk: &Desk) -> Store {
    Store::new(on(desk).disk)
}

fn put(store: &mut Store, value: &str) -> Option<()> {
    store.update("a.json", |kept: &mut Vec<String>| {
        kept.push(value.into());
        Ok(())
    })
}

fn visits<const VERSION: usize>(machine: &Machine) -> u32 {
    let mut player = machine.play::<Table<VERSION>>(Hand::Mouse);
    player.choose(&["Play", "Start"]);
    let visits = player.shell.session().run.game::<Table<VERSION>>().visits;
    player.shell.close().unwrap();
    visits
}

#[test]
fn any_cut_or_changed_byte_is_noticed_and_the_backup_is_used() {
    let disk: Rc<dyn Disk> = Rc::new(Memory::default());
    put(&mut Store::new(disk.clone()), "precious");
    let good = disk.read("a.json").unwrap().unwrap();
    let cuts = (0..good.len()).map(|length| good[..length].to_vec());
    let changes =
        (0..good.len()).map(|at| [&good[..at], &[good[at] ^ 1], &good[at + 1..]].concat());
    for bad in cuts.chain(changes) {
        disk.write("a.json", &bad).unwrap();
        let mut store = Store::new(disk.clone());
        assert_eq!(store.read::<Vec<String>>("a.json"), ["precious"]);
        let [Trouble::Damaged(aside, true)] = &store.troubles[..] else {
            panic!("{:?}", String::from_utf8(bad))
        };
        assert_eq!(
            (disk.read(aside).unwrap(), disk.read("a.json").unwrap()),
            (Some(bad), Some(good.clone()))
        );
    }
    disk.write("a.json", String::from_utf8(good).unwrap().replace('\n', "\r\n").as_bytes())
        .unwrap();
    let mut store = Store::new(disk);
    assert_eq!((store.read::<Vec<String>>("a.json").len(), store.troubles.len()), (1, 0));
}

#[test]
fn the_player_is_told_of_damage_once_and_the_file_is_kept() {
    let desk = Desk::new();
    let mut player = on(&desk).play::<Hunger>(Hand::Keys);
    player.turn_down("Volume");
    player.shell.close().unwrap();
    desk.write("settings.json", [0; 300]);
    let mut player = on(&desk).play::<Hunger>(Hand::Keys);
    player.sees("A save was damaged, so its backup is used.");
    assert_eq!(
        std::fs::read(player.text().split_once("kept as ").unwrap().1.split_once(".|").unwrap().0)
            .unwrap(),
        [0; 300]
    );
    player.choose(&["OK"]);
    player.sees("Volume|0%");
    on(&desk).play::<Hunger>(Hand::Keys).sees("Volume|0%");

    ["settings.json", "settings.json.backup"].into_iter().for_each(|name| desk.write(name, name));
    on(&desk).play::<Hunger>(Hand::Keys).sees("A save and its backup were damaged");
    let aside = std::fs::read_dir(desk.path(""))
        .unwrap()
        .filter(|entry| entry.as_ref().unwrap().file_name().to_string_lossy().contains("damaged"));
    assert_eq!(aside.count(), 3);
}

#[test]
fn what_a_newer_version_stored_is_refused_and_never_overwritten() {
    let (desk, newer) = (Desk::new(), r#"{"version": 2, "volume": 3}"#);
    desk.write("settings.json", newer);
    let mut player = on(&desk).play::<Hunger>(Hand::Keys);
    player.sees("settings.json comes from a newer version.");
    player.choose(&["OK"]);
    player.turn_down("Volume");
    player.wait(200);
    player.sees("Volume|0%");
    player.shell.close().unwrap();
    assert_eq!(desk.read("settings.json"), newer.as_bytes());
}

#[test]
fn progress_is_kept_migrated_and_safe_from_an_older_version() {
    let desk = Desk::new();
    assert_eq!(
        [
            visits::<0>(&on(&desk)),
            visits::<0>(&on(&desk)),
            visits::<1>(&on(&desk)),
            visits::<1>(&on(&desk))
        ],
        [0, 1, 2, 3]
    );
    let (stored, mut older) =
        (desk.read("table/progress.json"), on(&desk).play::<Table>(Hand::Mouse));
    older.choose(&["Play", "Start"]);
    older.sees("progress.json comes from a newer version.");
    older.choose(&["OK"]);
    older.wait(200);
    older.shell.close().unwrap();
    assert_eq!(desk.read("table/progress.json"), stored);
}

#[test]
fn a_save_under_other_rules_says_why_it_cannot_be_played() {
    let machine = Machine::new();
    let mut player = machine.play::<Hunger>(Hand::Keys);
    player.choose(&["Play", "Start"]);
    player.shell.close().unwrap();
    let more = Machine {
        files: vec![(
            "more.svg",
            br#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>"#.into(),
        )],
        ..machine.clone()
    };
    let mut player = more.play::<Hunger>(Hand::Keys);
    assert!(!player.text().contains("Continue"));
    player.choose(&["Saved games", "Unfinished"]);
    player.sees("it was made with other maps, sprite sizes or animation times");
    machine.play::<Hunger>(Hand::Keys).sees("Continue");
}

#[test]
fn two_copies_keep_each_others_settings_controls_results_and_runs() {
    let desk = Desk::new();
    let [mut one, mut two] = [0, 1].map(|_| on(&desk).play::<Hunger>(Hand::Keys));
    one.turn_down("Volume");
    two.choose(&["Options", "Text size", "Back"]);
    for (player, action, key, ticks) in
        [(&mut one, "Jump, Keyboard", Key::J, 70), (&mut two, "Left, Keyboard", Key::L, 130)]
    {
        player.choose(&["Options", "Controls", action]);
        player.key(key);
        player.choose(&["Back", "Play", "Start"]);
        player.wait_for(Screen::Ended);
        player.choose(&["Play again"]);
        player.wait(ticks);
        player.pause();
        player.choose(&["Save"]);
        player.sees("Slot 1|Empty");
    }
    one.choose(&["Slot 1"]);
    two.choose(&["Slot 1"]);
    two.sees("Slot 1 holds a game: Score 0 at 0:01.");
    [one, two].iter_mut().for_each(|player| player.shell.close().unwrap());

    let mut player = on(&desk).play::<Hunger>(Hand::Keys);
    assert_eq!((player.shell.settings().volume, player.shell.settings().text_size), (0, 125));
    for (screen, text, count) in [
        ("Best results", "You|", 2),
        ("Saved games", "Unfinished", 2),
        ("How to play", "\nJ|", 1),
        ("How to play", "\nL|", 1),
    ] {
        player.choose(&[screen]);
        assert_eq!(player.text().matches(text).count(), count, "{}", player.text());
        player.choose(&["Back"]);
    }
}

#[test]
fn writers_that_race_lose_nothing() {
    let desk = Desk::new();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..25).for_each(|_| put(&mut store(&desk), "one").unwrap()));
        }
    });
    assert_eq!(store(&desk).read::<Vec<String>>("a.json").len(), 100);
}

/// The temporary file is made a link to the device that is always full.
#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported_and_the_old_save_stays() {
    let desk = Desk::new();
    let mut player = on(&desk).play::<Hunger>(Hand::Keys);
    player.choose(&["Play", "Start"]);
    player.pause();
    player.choose(&["Save", "Slot 1", "Back", "Resume"]);
    player.wait(200);
    player.pause();
    let old = desk.read("hunger/slot-1.json");
    for _ in 0..2 {
        std::os::unix::fs::symlink(
            "/dev/full",
            desk.path(&format!("hunger/slot-1.json.{}.partial", std::process::id())),
        )
        .unwrap();
        player.choose(&["Save", "Slot 1", "Replace it"]);
        player.sees("No space left on device");
        assert_eq!(desk.read("hunger/slot-1.json"), old);
        player.choose(&["OK", "Back"]);
    }
    player.choose(&["Save", "Slot 1", "Replace it"]);
    player.sees("Slot 1|Score 0 at 0:03");
}

/// Loses power at one of its writes. A disk that lies about flushing leaves that file empty.
struct Failing {
    files: Rc<Memory>,
    writes_left: Cell<u32>,
    lies: bool,
}

impl Disk for Failing {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.files.read(name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.remove(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        match self.writes_left.replace(self.writes_left.get().saturating_sub(1)) {
            2.. => self.files.write(name, bytes),
            1 if self.lies => self.files.write(name, &[]).and(Err(io::ErrorKind::Other.into())),
            _ => Err(io::ErrorKind::Other.into()),
        }
    }
}

#[test]
fn a_power_cut_at_any_step_leaves_the_old_or_the_new_save() {
    for (step, lies, damaged) in
        (1..7).flat_map(|step| [(step, false, false), (step, true, false), (step, false, true)])
    {
        let files = Rc::new(Memory::default());
        put(&mut Store::new(files.clone()), "old");
        if damaged {
            files.write("a.json", b"{").unwrap();
        }
        let saved = put(
            &mut Store::new(Rc::new(Failing {
                files: files.clone(),
                writes_left: step.into(),
                lies,
            })),
            "new",
        );
        let expected = &["old", "new"][..1 + usize::from(saved.is_some())];
        assert_eq!(Store::new(files).read::<Vec<String>>("a.json"), expected, "step {step}");
    }
}

#[test]
fn retrying_from_a_slot_loses_neither_progress_nor_other_runs() {
    let mut player = Machine::new().play::<Table>(Hand::Mouse);
    player.choose(&[
        "Play",
        "Start",
        "Earn",
        "Pause",
        "Main menu",
        "Play",
        "Start",
        "Pause",
        "Save",
        "Slot 1",
        "Back",
        "Resume",
    ]);
    player.choose(&["Earn", "Earn", "Earn"]);
    for attempt in 0..10 {
        player.choose(&["Pause", "Load", "Slot 1", "Resume", "Earn", "Earn"]);
        player.wait(attempt);
    }
    player.choose(&["Pause", "Main menu", "Saved games"]);
    player.sees("Unfinished|Score 10 at 0:00\nUnfinished|Score 5 at 0:00\nBack");
    player.choose(&["Back", "Play", "Start"]);
    assert_eq!(player.shell.session().run.game::<Table>().richest, 15);

    player.wait(1800);
    player.choose(&["Pause", "Restart"]);
    player.sees("Give up this run?");
}

#[test]
fn each_failure_to_keep_a_run_is_told() {
    let disk = Failing { files: Rc::default(), writes_left: 0.into(), lies: false };
    let mut player = Machine::with(Rc::new(disk)).play::<Hunger>(Hand::Mouse);
    player.choose(&["Play", "Start", "Pause", "OK", "Resume", "Pause"]);
    player.sees("suspended.json failed");
    assert!(player.shell.close().unwrap_err().problem.contains("suspended.json failed"));
}

#[test]
#[cfg(target_os = "linux")]
fn what_cannot_be_flushed_never_replaces_a_save() {
    let desk = Desk::new();
    let disk = on(&desk).disk;
    disk.write("a.json", b"old").unwrap();
    // It takes any bytes, and refuses to flush them.
    let partial = desk.path(&format!("a.json.{}.partial", std::process::id()));
    std::os::unix::fs::symlink("/dev/null", partial).unwrap();
    assert_eq!(disk.write("a.json", b"new").unwrap_err().kind(), io::ErrorKind::InvalidInput);
    assert_eq!(desk.read("a.json"), b"old");
}
