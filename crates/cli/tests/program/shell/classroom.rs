//! A tracker and a tablet, over real sockets.

use super::narration::{Tale, machine};
use super::*;
use firecrest_net::floor::MARKS;
use rosc::{OscBundle, OscMessage, OscPacket, OscType};
use serde_json::{Value, json};
use std::net::{TcpListener, TcpStream, UdpSocket};

/// Sends TUIO's cursors.
pub struct Sender {
    socket: UdpSocket,
    frame: i32,
}

impl Sender {
    /// Gives the machine a port to listen on.
    pub fn new(machine: &mut Machine) -> Self {
        let [socket, free] = [(); 2].map(|()| UdpSocket::bind("127.0.0.1:0").unwrap());
        socket.connect(free.local_addr().unwrap()).unwrap();
        machine.tracker_port = Some(free.local_addr().unwrap().port());
        Self { socket, frame: 0 }
    }

    /// One frame, of the two ticks that then pass.
    pub fn send(&mut self, player: &mut Player, places: &[Vec2]) {
        let message = |word: &str, rest: Vec<OscType>| {
            OscPacket::Message(OscMessage {
                addr: "/tuio/2Dcur".into(),
                args: [vec![word.into()], rest].concat(),
            })
        };
        self.frame += 1;
        let mut content =
            vec![message("alive", (0..places.len() as i32).map(OscType::Int).collect())];
        for (session, at) in (0..).zip(places) {
            let numbers = [at.x, at.y, 0.0, 0.0, 0.0].map(OscType::Float);
            content
                .push(message("set", [OscType::Int(session)].into_iter().chain(numbers).collect()));
        }
        content.push(message("fseq", vec![self.frame.into()]));
        let bundle = OscPacket::Bundle(OscBundle { timetag: (0, 1).into(), content });
        self.socket.send(&rosc::encoder::encode(&bundle).unwrap()).unwrap();
        player.wait(2);
    }
}

#[test]
fn a_floor_is_calibrated_at_four_marks_for_good_and_its_bodies_are_recorded() {
    let mut machine = machine();
    let mut sender = Sender::new(&mut machine);
    // A camera that hangs at an angle, and sees the floor mirrored.
    let camera = |at: Vec2| vec2(0.9 - 0.7 * at.x, 0.1 + 0.8 * at.y) / (1.0 + 0.3 * at.y);
    let mut player = machine.play::<Tale>(Hand::Keys);
    let chair = vec2(0.95, 0.95);
    player.choose(&["Tracked floor"]);
    player.sees("No tracker is sending TUIO");
    sender.socket.send(b"rubbish").unwrap();
    (0..90).for_each(|_| sender.send(&mut player, &[camera(Vec2::splat(0.5)), chair]));
    player.sees("Bodies that the tracker sees: 2");
    player.sees("1 malformed");
    player.choose(&["Calibrate"]);
    for (number, mark) in (1..).zip([Vec2::splat(0.5)].into_iter().chain(MARKS)) {
        player.sees(&format!("{} of 4", (number - 1).max(1)));
        for frame in 0..80 {
            sender.send(&mut player, &[camera(mark) + 0.002 * (frame % 3 - 1) as f32, chair]);
            if (number, frame) == (3, 20) {
                player.picture("calibrating", uvec2(1280, 720));
            }
        }
    }
    assert_eq!(player.shell.screen(), Screen::Classroom);
    player.picture("tracked-floor", uvec2(1280, 720));
    drop(player);

    let mut player = machine.play::<Tale>(Hand::Keys);
    player.choose(&["Play"]);
    sender.send(&mut player, &[camera(vec2(0.25, 0.75)), camera(vec2(1.4, 0.5))]);
    player.send(DeviceEvent::FocusLost);
    player.wait(300);
    assert_eq!(
        player.shell.screen(),
        Screen::Playing,
        "neither that nor the tracker's silence stops it"
    );
    let (recording, content) =
        (player.shell.session().recording().unwrap(), player.shell.session().run.content.clone());
    let recording = firecrest_core::replay::Recording::from_bytes(&recording.to_bytes()).unwrap();
    let (mut run, mut playback) = recording.play(&Cartridge::of::<Tale>(), content).unwrap();
    let [early, late] = [30, 290].map(|tick| {
        playback.seek(&mut run, tick).unwrap();
        Vec::from_iter(
            playback.inputs(&run).unwrap().sensed.iter().flat_map(|sensed| sensed.bodies()),
        )
    });
    assert!(
        late.is_empty() && early.len() == 1 && early[0].1.distance(vec2(240.0, 405.0)) < 2.0,
        "{early:?}"
    );
}

#[test]
fn only_a_paired_tablet_is_obeyed_and_nothing_listens_before_it_is_asked_for() {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let call = |path: &str, key: &str, body: Value| {
        let headers = vec![
            ("authorization", format!("Bearer {key}")),
            ("content-type", "application/json".into()),
        ];
        let (method, body) =
            if body.is_null() { ("GET", Vec::new()) } else { ("POST", body.to_string().into()) };
        let (status, body) = Request {
            method,
            url: format!("http://127.0.0.1:{port}/{path}"),
            headers,
            body,
            seconds: 60,
        }
        .send()
        .unwrap();
        (status, serde_json::from_slice(&body).unwrap_or(Value::Null))
    };
    let touch = |game: bool, label, value: i32| json!({ "game": game, "widget": firecrest_core::ui::Use::of(label, 0).widget, "value": value });
    let mut player = Machine { port, ..machine() }.play::<Tale>(Hand::Keys);
    player.choose(&["Second screen"]);
    assert!(TcpStream::connect(("127.0.0.1", port)).is_err());
    player.choose(&["Listen"]);
    player.picture("pairing", uvec2(1280, 720));
    let code = |player: &Player| player.text().split_once("and type ").unwrap().1[..7].to_owned();
    let first_code = code(&player);
    for key in ["", &first_code] {
        assert_eq!(
            [Value::Null, touch(false, "Play", 0)].map(|body| call("widgets", key, body).0),
            [401; 2]
        );
    }
    assert_eq!(call("pair", "", "0000000".into()).0, 401);
    let key = call("pair", "", first_code.to_lowercase().into()).1.as_str().unwrap().to_owned();
    assert_eq!(call("pair", "", first_code.into()).0, 401, "a code pairs once");
    player.wait(1);
    player.sees("A device is paired");

    let mut send = |touch| {
        assert_eq!(call("widgets", &key, touch).0, 200);
        player.wait(3);
        (
            player.shell.screen(),
            player.shell.settings().volume,
            call("widgets", &key, Value::Null).1.to_string(),
        )
    };
    assert_eq!(send(touch(false, "Play", 0)).0, Screen::Playing);
    assert_eq!([30, 300].map(|volume| send(touch(false, "Volume", volume)).1), [30; 2]);
    assert!(send(touch(false, "Pause", 0)).2.contains("Resume"));
    send(touch(true, "Skip the chapter", 0));
    send(touch(false, "Resume", 0));
    assert!(
        send(touch(true, "Skip the chapter", 0)).2.contains("Chatting"),
        "the one in the pause did nothing"
    );

    player.pause();
    player.choose(&["Second screen", "Pair another instead"]);
    assert_eq!(call("widgets", &key, Value::Null).0, 401);
    assert!((0..40).any(|_| call("pair", "", "0000000".into()).0 == 429));
    player.choose(&["Stop listening"]);
    assert!(TcpStream::connect(("127.0.0.1", port)).is_err());
}
