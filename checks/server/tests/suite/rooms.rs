//! Rooms, over real sockets. On PostgreSQL, every other device is passed on by the second instance.

use super::*;
use firecrest_net::rooms::{self, FromRoom, Hello, Invitation, Link, Parting, ToRoom};
use firecrest_trial::game::UNLUCKY_TICK;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

/// A connection that says whatever the test wants.
struct Caller(Box<dyn Link>, Vec<FromRoom>);

fn hello(code: &str) -> Hello {
    let content = firecrest_assets::load(&Trial::about()).unwrap().content;
    Hello { code: code.into(), ..Hello::new(&Trial::about(), &content, setup(0)) }
}

impl Caller {
    fn new(server: &Address, first: Vec<u8>) -> Self {
        let address = Invitation { server: server.clone(), code: String::new() }.socket();
        let mut link = rooms::connect(&address);
        link.send(first);
        Self(link, Vec::new())
    }

    /// Gives the room's code, or why it is not let in.
    fn enter(server: &Address, hello: &Hello) -> Result<(Self, String), Parting> {
        let mut caller = Self::new(server, rooms::encode(hello));
        match caller.hear(|_| true).unwrap() {
            FromRoom::Welcome { code, .. } => Ok((caller, code)),
            FromRoom::Parted(parting) => Err(parting),
            other => panic!("{other:?}"),
        }
    }

    fn say(&mut self, note: ToRoom) {
        self.0.send(rooms::encode(&[note][..]));
    }

    /// The next such note, unless the connection ends first.
    fn hear(&mut self, is_wanted: impl Fn(&FromRoom) -> bool) -> Option<FromRoom> {
        let mut found = None;
        eventually(|| {
            let received = self.0.receive();
            let message = received.iter().flatten();
            self.1.extend(message.flat_map(|bytes| rooms::decode::<Vec<_>>(bytes).unwrap()));
            let index = self.1.iter().position(&is_wanted);
            found = index.and_then(|index| self.1.drain(..=index).next_back());
            found.is_some() || received.is_err()
        });
        found
    }

    fn parting(&mut self) -> Option<FromRoom> {
        self.hear(|note| matches!(note, FromRoom::Parted(_)))
    }

    #[track_caller]
    fn is_answered(&mut self) {
        self.say(ToRoom::Ping { sent: 7, milliseconds: 1 });
        assert!(self.hear(|note| matches!(note, FromRoom::Pong { sent: 7, .. })).is_some());
    }
}

impl Site {
    fn sim(&self, words: &[&str]) -> Command {
        let mut command = Command::new(&*PROGRAM);
        command.args(["sim", "--input", "idle", "--ticks", "120"]).args(words);
        command.current_dir(self.home.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// A program that waits for a second player, and its room's code.
    fn open_room(&self) -> (Child, String) {
        let address = self.address().to_string();
        let mut opener = self.sim(&["--players", "2", "--open", &address]).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(opener.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
        (opener, line.trim().rsplit_once("/r/").expect(&line).1.into())
    }

    fn count(&self, metric: &str) -> usize {
        let counts = self.instances.iter().map(|_| {
            let all = self.raw("GET", "/metrics", "", "").1;
            let line =
                all.lines().find_map(|line| line.strip_prefix(&format!("firecrest_{metric} ")));
            line.unwrap().parse::<usize>().unwrap()
        });
        counts.sum()
    }
}

#[test]
fn two_programs_reach_the_same_hash_and_their_room_goes_away() {
    let site = Site::new(&[]);
    let (opener, code) = site.open_room();
    let typed = format!("{}-{}", &code[..3], &code[3..]).to_lowercase();
    let joined = site.sim(&["--join", &site.address().to_string(), &typed]).output().unwrap();
    let opened = opener.wait_with_output().unwrap();
    assert!(joined.status.success() && opened.status.success(), "{joined:?} {opened:?}");
    assert_eq!(joined.stdout, opened.stdout);
    assert_eq!(serde_json::from_slice::<Value>(&joined.stdout).unwrap()["ticks"], 120);

    eventually(|| site.count("rooms") + site.count("room_connections") == 0);
    eventually(|| sql(&site.database, "SELECT COUNT(*) FROM rooms") == Some(0));
    let late = site.sim(&["--join", &site.address().to_string(), &code]).output().unwrap();
    assert!(String::from_utf8_lossy(&late.stderr).contains("There is no room with that code"));
    assert!(!site.file("server.log").contains(&code));
}

/// SQLite is in the server's own process, and so is never away.
#[test]
fn a_database_that_goes_away_and_comes_back_costs_no_score_and_no_room() {
    let site = Site::new(&[]);
    let [first, second] = &site.instances[..] else { return };
    let (server, name) = site.database.rsplit_once('/').unwrap();
    let administer = |statement: String| sql(&format!("{server}/postgres"), &statement);
    let (player, (mut inside, code)) =
        (site.join("A"), Caller::enter(&first.address, &hello("")).unwrap());
    let waiting = scoring(site.seed(&player), 9);
    site.score(&player, 5);
    assert_eq!([site.top(), site.top()], [["A 5"], ["A 5"]]);

    administer(format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false"));
    let sessions = format!("FROM pg_stat_activity WHERE datname = '{name}'");
    administer(format!("SELECT COUNT(pg_terminate_backend(pid, 5000)) {sessions}"));
    assert_eq!(site.raw("GET", "/health", "", "").0, 503);
    site.refuses(player.post(&waiting), Reason::Unavailable, "");
    assert_eq!(site.top(), ["A 5"]);
    inside.is_answered();
    // Nobody is told that the room is gone.
    assert_eq!(Caller::new(&second.address, rooms::encode(&hello(&code))).parting(), None);

    administer(format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true"));
    site.ask(player.post(&waiting));
    assert_eq!([site.top(), site.top()], [["A 9"], ["A 9"]]);
    // After a long time away, another instance takes the room for dead.
    sql(&site.database, "DELETE FROM rooms");
    eventually(|| {
        inside.is_answered();
        std::thread::sleep(Duration::from_millis(200));
        sql(&site.database, "SELECT COUNT(*) FROM rooms") == Some(1)
    });
    Caller::enter(&second.address, &hello(&code)).unwrap();
}

#[test]
fn a_fault_of_determinism_is_caught_and_compare_names_its_tick_and_field() {
    let site = Site::new(&[]);
    let (opener, code) = site.open_room();
    let mut odd = site.sim(&["--join", &site.address().to_string(), &code]);
    let odd = odd.env("TRIAL_UNLUCKY", "1").output().unwrap();
    let told = String::from_utf8(odd.stderr).unwrap();
    assert!(!odd.status.success() && told.contains("went differently here"), "{told}");
    assert!(opener.wait_with_output().unwrap().status.success());

    let kept = told.lines().filter_map(|line| Some(line.split_once("`compare`: ")?.1));
    let mut compare = Command::new(&*PROGRAM);
    let compared =
        compare.arg("compare").args(kept).current_dir(site.home.path()).output().unwrap();
    let found = String::from_utf8(compared.stdout).unwrap();
    let start = format!("They first differ after tick {UNLUCKY_TICK}:\ngame.luck: ");
    assert!(found.starts_with(&start) && found.lines().count() == 2, "{told}{found}");
    assert_eq!(compared.status.code(), Some(1));
}

#[test]
fn what_is_no_hello_or_too_large_ends_only_its_own_connection() {
    let site = Site::new(&[]);
    let (mut leader, code) = Caller::enter(site.address(), &hello("")).unwrap();
    let cut_short = rooms::encode(&hello(&code))[..5].to_vec();
    for (first, parting) in [(cut_short, Parting::Rubbish), (vec![99; 50], Parting::OtherVersion)] {
        assert_eq!(Caller::new(site.address(), first).parting(), Some(FromRoom::Parted(parting)));
    }
    let other_game = Hello { game: "chess".into(), ..hello("") };
    assert_eq!(Caller::enter(site.address(), &other_game).err(), Some(Parting::NotServed));
    for (message, parting) in [(vec![99; 50], Some(Parting::Rubbish)), (vec![1; 2 << 20], None)] {
        let (mut caller, _) = Caller::enter(site.address(), &hello(&code)).unwrap();
        caller.0.send(message);
        assert_eq!(caller.parting(), parting.map(FromRoom::Parted));
    }
    leader.is_answered();
}

#[test]
fn codes_can_be_tried_only_so_often_and_those_inside_play_on() {
    let site = Site::new(&[]);
    let (mut leader, code) = Caller::enter(site.address(), &hello("")).unwrap();
    let (status, page) = site.raw("GET", "/r/0000000", "", "");
    assert!(status == 404 && page.contains("There is no room with that code"), "{page}");
    let server = &site.instances[0].address;
    assert_eq!(Caller::enter(server, &hello("0000000")).err(), Some(Parting::NoSuchRoom));
    let tries = (1..).find(|_| site.raw("GET", "/r/0000000", "", "").0 == 429).unwrap();
    assert!((290..330).contains(&(tries / site.instances.len())), "{tries}");
    // One more may have been earned in between.
    eventually(|| Caller::enter(server, &hello(&code)).err() == Some(Parting::TooOften));
    leader.is_answered();
}

#[test]
fn a_server_that_stops_tells_its_rooms() {
    let mut site = Site::new(&[]);
    let (leader, code) = Caller::enter(&site.instances[0].address, &hello("")).unwrap();
    let (other, _) = Caller::enter(&site.instances.last().unwrap().address, &hello(&code)).unwrap();
    let process = &mut site.instances[0].process;
    assert!(Command::new("kill").arg(process.id().to_string()).status().unwrap().success());
    for mut caller in [leader, other] {
        assert_eq!(caller.parting(), Some(FromRoom::Parted(Parting::Closed)));
    }
    assert!(process.wait().unwrap().success());
}

#[test]
#[ignore = "it waits for the server's patience to run out"]
fn slow_a_connection_that_sends_nothing_is_dropped() {
    let site = Site::new(&[]);
    let (mut leader, code) = Caller::enter(site.address(), &hello("")).unwrap();
    let (mut silent, _) = Caller::enter(site.address(), &hello(&code)).unwrap();
    eventually(|| {
        leader.is_answered();
        std::thread::sleep(Duration::from_millis(100));
        silent.0.receive().is_err()
    });
    leader.is_answered();
}
