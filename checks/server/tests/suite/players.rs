//! Keys, names and codes.

use super::*;

#[test]
fn a_code_carries_a_player_to_one_more_device_for_a_short_while() {
    let site = Site::new(&[]);
    let (player, second) = (site.join("A"), secret::key());
    let (seed, new_code) = (site.seed(&player), || site.ask(calls::code().by(&player.key)).code);
    let wrong = |code: &str| {
        site.refuses(calls::link(code).by(&secret::key()), Reason::NotFound, "too old")
    };
    let (replaced, code) = (new_code(), new_code());
    wrong(&replaced);
    site.refuses(calls::link(&code).by(&site.join("B").key), Reason::Repeated, "new one");
    let typed = code.to_lowercase().replace('-', " ");
    assert_eq!(site.ask(calls::link(&typed).by(&second)).id, player.id);
    wrong(&code);
    assert_eq!(site.ask(calls::post(scoring(seed, 3).to_bytes()).by(&second)).name, "A");
    site.ask(calls::name("Renamed").by(&second));
    assert_eq!(site.ask(calls::me().by(&player.key)).name, "Renamed");
    (0..2).for_each(|_| assert_eq!(site.top(), ["Renamed 3"]));

    let old = new_code();
    sql(&site.database, "UPDATE codes SET expires = expires - 600");
    wrong(&old);
    site.ask(calls::leave().by(&second));
    site.refuses(calls::me().by(&player.key), Reason::Removed, "removed");
    assert_eq!(site.top(), [""; 0]);
}

#[test]
fn a_name_stays_text_on_one_line() {
    let site = Site::new(&[]);
    let player = site.join("");
    assert_eq!(site.score(&player, 1).name, format!("Player {}", player.id));
    for (typed, kept) in [
        ("<script>x</script>", "<script>x</script>"),
        ("'; DROP TABLE files --", "'; DROP TABLE files --"),
        (" Zoë\r\n\u{202e}李\0 ", "Zoë 李"),
        ("🦆🦆🦆🦆🦆🦆🦆🦆🦆🦆🦆🦆🦆🦆🦆🦆🦆🦆🦆🦆🦆🦆🦆🦆", &"🦆".repeat(24)),
    ] {
        site.ask(calls::name(typed).by(&player.key));
        assert_eq!(site.top(), [format!("{kept} 1")]);
    }
    site.refuses(calls::name(&"x".repeat(25)).by(&player.key), Reason::TooLarge, "24 letters");
    site.refuses(calls::name("A").by("password"), Reason::Unknown, "22 to 128");
    site.refuses(calls::me().by(&secret::key()), Reason::Unknown, "does not know");
}

#[test]
fn each_server_makes_its_own_token_which_lasts_until_it_is_replaced() {
    let mut site = Site::new(&[]);
    let first = site.token();
    assert!(first.len() == 26 && first != Site::new(&[]).token());
    site.restart();
    site.ask(calls::players("").by(&first.to_lowercase()));
    for guess in ["", "-", "admin"] {
        site.refuses(calls::players("").by(guess), Reason::Unknown, "");
    }
    assert!(site.command(&["--new-operator-token"]).status.success());
    site.refuses(calls::players("").by(&first), Reason::Unknown, "not the operator's");
    site.ask(calls::players("").by(&site.token()));
    assert!([first, site.token()].iter().all(|token| !site.file("server.log").contains(token)));
    let own = "0123456789abcdef0123456789abcdef";
    std::fs::write(site.home.path().join("operator-token"), format!("\u{feff}{own}\r\n")).unwrap();
    sql(&site.database, "UPDATE server SET operator_hash = NULL");
    site.restart();
    site.ask(calls::players("").by(own));
    #[cfg(unix)]
    for name in
        ["operator-token", "server.sqlite"].iter().take(if site.is_postgres() { 1 } else { 2 })
    {
        let permissions = site.home.path().join(name).metadata().unwrap().permissions();
        assert_eq!(std::os::unix::fs::PermissionsExt::mode(&permissions) & 0o777, 0o600);
    }
}
