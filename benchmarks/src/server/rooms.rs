//! Many rooms of two, whose players send what those of `duel` do and run no game.

use firecrest_core::input::SeatInput;
use firecrest_core::replay::{Origin, Snapshot};
use firecrest_core::run::{Cartridge, Setup};
use firecrest_core::{TICKS_PER_SECOND, ticks_in};
use firecrest_net::Address;
use firecrest_net::rooms::{FromRoom, Hello, Invitation, Move, ToRoom, decode, encode};
use futures_util::{SinkExt, StreamExt};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::time::{Instant, interval_at};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const ROOMS: u32 = 200;
const TICKS: u32 = ticks_in(20.0);

/// Ten changes of input a second, as in hard mashing.
const MOVE_TICKS: u32 = 6;
const PING_TICKS: u32 = 15;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// When each seat sent each of its moves.
type Sent = Arc<Mutex<[Vec<Instant>; 2]>>;

/// Gives the milliseconds that each move took from one player to the other.
pub fn measure(server: &Address, game: &Cartridge) -> Vec<f64> {
    let content = firecrest_assets::load(&game.about).expect("the game loads").content;
    let run = game.start(content.clone(), Setup::new(&game.about, 0));
    let snapshot = Snapshot::of(&run, Origin::of(&run, None)).to_bytes();
    let address = Invitation { server: server.clone(), code: String::new() }.socket();
    let opening = Hello::new(&game.about, &content, run.setup);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let waits = runtime.expect("it starts").block_on(async {
        let (mut rooms, mut players) = (Vec::new(), tokio::task::JoinSet::new());
        for room in 0..ROOMS {
            let (leader, code) = enter(&address, &opening, room).await;
            let (other, _) = enter(&address, &Hello { code, ..opening.clone() }, room).await;
            rooms.push([leader, other]);
        }
        let began = Instant::now();
        for (room, mut sockets) in (0..).zip(rooms) {
            send(&mut sockets[0], &[ToRoom::Start]).await;
            let sent = Sent::default();
            for (seat, socket) in (0..).zip(sockets) {
                // Devices are not in step with each other.
                let phase = tick() * (2 * room + u32::from(seat)) / (2 * ROOMS);
                let first_tick = began + Duration::from_millis(500) + phase;
                players.spawn(play(socket, seat, first_tick, sent.clone(), snapshot.clone()));
            }
        }
        players.join_all().await.concat()
    });
    assert_eq!(waits.len() as u32, 2 * ROOMS * (TICKS / MOVE_TICKS), "every move arrives");
    waits
}

fn tick() -> Duration {
    Duration::from_secs(1) / TICKS_PER_SECOND
}

/// Each room has an address of its own, so that the server's rates stay as they are.
async fn enter(address: &str, hello: &Hello, room: u32) -> (Socket, String) {
    let request = ClientRequestBuilder::new(address.parse().expect("it is one"))
        .with_header("x-forwarded-for", format!("2001:db8:{room:x}::1"));
    let config = WebSocketConfig::default().read_buffer_size(4 << 10);
    let connected = connect_async_with_config(request, Some(config), true).await;
    let mut socket = connected.expect("the server listens").0;
    socket.send(Message::binary(encode(hello))).await.expect("it is open");
    match receive(&mut socket).await.swap_remove(0) {
        FromRoom::Welcome { code, .. } => (socket, code),
        other => panic!("it is not let in: {other:?}"),
    }
}

async fn send(socket: &mut Socket, notes: &[ToRoom]) {
    socket.send(Message::binary(encode(notes))).await.expect("it is open");
}

async fn receive(socket: &mut Socket) -> Vec<FromRoom> {
    let message = socket.next().await.and_then(Result::ok).expect("it is open");
    decode(&message.into_data()).expect("it has notes")
}

async fn play(
    mut socket: Socket,
    seat: u8,
    first_tick: Instant,
    sent: Sent,
    snapshot: Vec<u8>,
) -> Vec<f64> {
    let (mut frames, mut notes, mut waits) =
        (interval_at(first_tick, tick()), Vec::new(), Vec::new());
    let (mut reached, mut sealed, mut hashed) = (0, 0, 0);
    let sent_by =
        |seat: u8, nth: usize| sent.lock().expect("no player has failed")[usize::from(seat)][nth];
    // It stays a little longer than it moves, for the other's last.
    while reached < TICKS + TICKS_PER_SECOND {
        tokio::select! {
            _ = frames.tick() => {
                reached += 1;
                if reached % MOVE_TICKS == 0 && reached <= TICKS {
                    notes.push(ToRoom::Moved(Move::new(seat, reached, SeatInput::default())));
                    sent.lock().expect("no player has failed")[usize::from(seat)].push(Instant::now());
                }
                notes.extend((reached % PING_TICKS == 0).then_some(ToRoom::Ping { sent: 0, milliseconds: 1 }));
                notes.push(ToRoom::Reached(reached));
                notes.push(ToRoom::Hashes(hashed + 1, (hashed..sealed).map(|tick| !u64::from(tick)).collect()));
                hashed = sealed;
                send(&mut socket, &std::mem::take(&mut notes)).await;
            }
            heard = receive(&mut socket) => for note in heard {
                match note {
                    FromRoom::Begin(round) => notes.push(ToRoom::Entered(round.number)),
                    FromRoom::Moved(told) if told.seat != seat && told.input.is_some() => {
                        waits.push(sent_by(told.seat, waits.len()).elapsed().as_secs_f64() * 1e3);
                    }
                    FromRoom::Sealed(tick) => sealed = tick,
                    FromRoom::Share => notes.push(ToRoom::Snapshot(sealed, snapshot.clone())),
                    FromRoom::Parted(_) | FromRoom::Diverged { .. } => panic!("it is out: {note:?}"),
                    _ => {}
                }
            }
        }
    }
    waits
}
