//! The studio's tools in a game, with a real server.

use super::online::Server;
use super::*;
use firecrest_core::Progress;
use firecrest_shell::Records;
use firecrest_shell::store::Store;

fn progress(machine: &Machine) -> Progress {
    Records { store: &mut Store::new(machine.disk.clone()), about: &Hunger::about() }.progress()
}

fn give_progress(machine: &Machine, hat: &str) {
    let record = serde_json::json!({ "version": 0, "values": { "hat": format!("{hat:?}") } });
    let stored = Store::new(machine.disk.clone()).update("hunger/progress.json", |kept| {
        *kept = record;
        Ok(())
    });
    stored.unwrap();
}

#[test]
fn a_state_is_captured_compared_and_restored_on_an_operators_device_and_no_strangers() {
    let (server, tester, operator) = (Server::new(), Machine::new(), Machine::new());
    give_progress(&tester, "red");
    give_progress(&operator, "blue");
    let mut player = server.host::<Hunger>(&tester, Hand::Mouse);
    let mut capture = |way: &[&str], label| {
        player.choose(way);
        player.wait(100);
        player.pause();
        player.go_online();
        player.order(&["Studio tools"]);
        player.enter("Capture under a label", label);
        player.sees(&format!("{label}|Score"));
        player.shell.session().run.hash()
    };
    let hash = capture(&["Play", "Start"], "stuck in a wall");
    capture(&["Back", "Back", "Resume"], "later");
    player.picture("studio", uvec2(1280, 720));
    player.order(&["stuck in a wall", "Compare with…", "later"]);
    player.sees("tick|");
    player.sees("game.");
    player.picture("studio-differences", uvec2(1280, 720));
    player.order(&["Back", "Back", "Back", "later", "Remove", "Remove"]);
    assert!(!player.text().contains("later"));

    let mut player = server.host::<Hunger>(&operator, Hand::Mouse);
    player.go_online();
    player.order(&["Studio tools"]);
    player.sees("No snapshots");
    player.choose(&["Operator"]);
    player.enter("Operator's token", "a guess");
    player.sees("That is not the operator's token.");
    player.choose(&["OK"]);
    player.enter("Operator's token", &server.token().to_lowercase());
    player.order(&["Operator", "Log my requests for ten minutes", "Snapshots", "stuck in a wall"]);
    player.picture("studio-snapshot", uvec2(1280, 720));
    player.order(&["Restore"]);
    assert_eq!((player.shell.screen(), player.shell.session().run.hash()), (Screen::Paused, hash));
    assert_eq!(progress(&operator), progress(&tester));

    player.go_online();
    player.order(&["Studio tools", "Operator", "Read the log"]);
    player.sees("GET /api/snapshots/");
    player.picture("studio-log", uvec2(1280, 720));
    player.order(&["Back", "Snapshots", "Before restoring", "Restore"]);
    assert_eq!(progress(&operator).get("hat"), Ok(Some("blue".to_owned())));
    player.choose(&["Continue", "Resume"]);
    player.comes_to_see("Not ranked. The run went on from a saved game.");
}

#[test]
fn waiting_for_a_server_that_is_silent_can_be_cancelled() {
    let (server, machine) = (Server::new(), Machine::new());
    let mut player = server.host::<Hunger>(&machine, Hand::Keys);
    machine.network.set(Network::Silent);
    player.go_online();
    player.choose(&["Add another device"]);
    assert_eq!(player.shell.screen(), Screen::Asking);
    player.choose(&["Cancel", "Back", "Play", "Start"]);
    let before = player.ticks();
    player.wait(60);
    assert_eq!(player.ticks(), before + 60);
}
