//! The WebSocket that a device reaches its room by, and the link that leads a browser there.

use super::directory::Listing;
use super::{Entry, Keeper, Rooms, lock};
use crate::api::callers;
use crate::listen::ReachedAt;
use axum::Router;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Extension, Path, Query, State};
use axum::http::{Extensions, HeaderMap};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use firecrest_net::rooms::{FromRoom, Hello, MESSAGE_BYTES, PATH, Parting, encode};
use firecrest_net::secret;
use futures_util::{SinkExt, StreamExt};
use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder};

/// A device that sends nothing for this long, or takes nothing, loses its connection.
const SILENCE: Duration = Duration::from_secs(15);

/// A whole school can be behind one address.
const MOST_FROM_AN_ADDRESS: usize = 300;
const MOST_CONNECTIONS: usize = 10_000;

/// Holds the password of the instance that a player is passed on to.
const RELAY_HEADER: &str = "firecrest-relay";

/// How many there are from each address. Those that were passed on have none.
#[derive(Default)]
pub struct Connections(Mutex<BTreeMap<Option<IpAddr>, usize>>);

/// One that counts until it is dropped.
struct Counted<'a>(&'a Connections, Option<IpAddr>);

impl Connections {
    pub fn total(&self) -> usize {
        lock(&self.0).values().sum()
    }

    fn add(&self, source: Option<IpAddr>) -> Result<Counted<'_>, Parting> {
        if self.total() >= MOST_CONNECTIONS {
            return Err(Parting::Busy);
        }
        let mut counts = lock(&self.0);
        let count = counts.entry(source).or_default();
        if source.is_some() && *count >= MOST_FROM_AN_ADDRESS {
            return Err(Parting::TooOften);
        }
        *count += 1;
        Ok(Counted(self, source))
    }
}

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        let mut counts = lock(&self.0.0);
        if let Some(count @ 2..) = counts.remove(&self.1) {
            counts.insert(self.1, count - 1);
        }
    }
}

pub fn router(rooms: &Arc<Rooms>) -> Router {
    let typed = async |Query(typed): Query<BTreeMap<String, String>>| {
        Redirect::to(&format!(
            "r/{:-<1}",
            secret::as_made(typed.get("code").map_or("", |code| code))
        ))
    };
    let router = Router::new().route(PATH, get(upgrade)).route("/r", get(typed));
    router.route("/r/{code}", get(follow)).with_state(rooms.clone())
}

fn source(rooms: &Rooms, headers: &HeaderMap, extensions: &Extensions) -> IpAddr {
    let behind_proxy = matches!(rooms.keeper, Keeper::Server { behind_proxy: true, .. });
    callers::address(behind_proxy, headers, extensions).0
}

/// Leads to the page of the room's game.
async fn follow(
    State(rooms): State<Arc<Rooms>>,
    Path(code): Path<String>,
    headers: HeaderMap,
    extensions: Extensions,
) -> Response {
    let code = secret::as_made(&code);
    let found = async {
        rooms.codes.take(source(&rooms, &headers, &extensions)).map_err(|_| Parting::TooOften)?;
        rooms.game_of(&code).await.ok_or(Parting::NoSuchRoom)
    };
    match found.await.map(|game| rooms.site.page_of(&game).unwrap_or_else(|| "play/".into())) {
        Ok(page) => Redirect::to(&format!("../{page}?room={code}")).into_response(),
        Err(parting) => crate::pages::no_room(&parting),
    }
}

async fn upgrade(
    State(rooms): State<Arc<Rooms>>,
    Extension(ReachedAt(reached_at)): Extension<ReachedAt>,
    headers: HeaderMap,
    extensions: Extensions,
    upgrade: WebSocketUpgrade,
) -> Response {
    let password = headers.get(RELAY_HEADER).map(crate::operator::hash);
    let own = rooms.directory().map(|directory| crate::operator::hash(&directory.password));
    let source = (own.is_none() || password != own).then(|| source(&rooms, &headers, &extensions));
    let upgrade = upgrade.read_buffer_size(4 << 10).max_frame_size(MESSAGE_BYTES);
    upgrade.max_message_size(MESSAGE_BYTES).on_upgrade(async move |mut socket| {
        if let Err(parting) = attend(&rooms, &mut socket, source, reached_at).await {
            send(&mut socket, &[FromRoom::Parted(parting)]).await;
        }
        // Closing with something unread would reset the connection, and lose the last note.
        let drain = async {
            _ = socket.send(Message::Close(None)).await;
            while let Some(Ok(_)) = socket.recv().await {}
        };
        _ = timeout(Duration::from_secs(2), drain).await;
    })
}

async fn attend(
    rooms: &Rooms,
    socket: &mut WebSocket,
    source: Option<IpAddr>,
    reached_at: SocketAddr,
) -> Result<(), Parting> {
    let _counted = rooms.connections.add(source)?;
    let Ok(Some(Ok(Message::Binary(first)))) = timeout(SILENCE, socket.recv()).await else {
        return Err(Parting::Rubbish);
    };
    let hello = Hello::read(&first)?;
    let rate = if hello.code.is_empty() { &rooms.openings } else { &rooms.codes };
    source.map_or(Ok(()), |source| rate.take(source)).map_err(|_| Parting::TooOften)?;
    let may_open = !matches!(rooms.keeper, Keeper::Game) || reached_at.ip().is_loopback();
    let entry = match rooms.join(&hello) {
        Some(entered) => entered?,
        None if hello.code.is_empty() && may_open => rooms.open(&hello, reached_at).await?,
        None if hello.code.is_empty() => return Err(Parting::NotServed),
        None => {
            let directory = rooms.directory().filter(|_| source.is_some());
            let listing = directory.ok_or(Parting::NoSuchRoom)?.find(&hello.code).await;
            // The room may well be there. A player whose connection is only closed tries again.
            let Some(listing) = listing else { return Ok(()) };
            return relay(socket, listing.ok_or(Parting::NoSuchRoom)?, &hello).await;
        }
    };
    let (room, pass) = (entry.room.clone(), entry.pass);
    converse(rooms, socket, entry).await;
    lock(&room).lose(pass);
    rooms.remove_if_empty(&room).await;
    Ok(())
}

/// Gives false if the device takes nothing. That it has gone shows in reading, after its last words.
async fn send(socket: &mut WebSocket, notes: &[FromRoom]) -> bool {
    timeout(SILENCE, socket.send(Message::binary(encode(notes)))).await.is_ok()
}

/// Until the connection breaks, or the room has nothing more to say to it.
async fn converse(rooms: &Rooms, socket: &mut WebSocket, Entry { room, pass, mut notes }: Entry) {
    let (mut batch, mut silence) = (Vec::new(), pin!(sleep(SILENCE)));
    loop {
        tokio::select! {
            biased;
            count = notes.recv_many(&mut batch, 256) => {
                if count == 0 || !send(socket, &batch).await {
                    return;
                }
                batch.clear();
            }
            message = socket.recv() => match message {
                Some(Ok(Message::Binary(message))) => {
                    silence.as_mut().reset(Instant::now() + SILENCE);
                    lock(&room).receive(pass, &message, rooms.now());
                }
                // Text, pings and pongs are no part of the protocol, and count as rubbish.
                Some(Ok(Message::Text(_) | Message::Ping(_) | Message::Pong(_))) => {
                    lock(&room).receive(pass, &[], rooms.now());
                }
                _ => return,
            },
            () = &mut silence => return,
        }
    }
}

/// Passes messages between a device and the instance that has its room, which sets the limits.
async fn relay(socket: &mut WebSocket, listing: Listing, hello: &Hello) -> Result<(), Parting> {
    let uri = format!("ws://{}{PATH}", listing.address).parse().map_err(|_| Parting::Closed)?;
    let request = ClientRequestBuilder::new(uri).with_header(RELAY_HEADER, listing.password);
    let config = tungstenite::protocol::WebSocketConfig::default().read_buffer_size(4 << 10);
    let connecting = tokio_tungstenite::connect_async_with_config(request, Some(config), true);
    let Ok(Ok((mut other, _))) = timeout(Duration::from_secs(5), connecting).await else {
        tracing::warn!("the instance at {} has a room, and is out of reach", listing.address);
        return Err(Parting::NoSuchRoom);
    };
    let mut went = other.send(tungstenite::Message::binary(encode(hello))).await.is_ok();
    while went {
        let pass_on = async {
            tokio::select! {
                message = socket.recv() => match message {
                    Some(Ok(Message::Binary(bytes))) => drop(other.send(bytes.into()).await),
                    _ => return false,
                },
                message = other.next() => match message {
                    Some(Ok(tungstenite::Message::Binary(bytes))) => drop(socket.send(bytes.into()).await),
                    _ => return false,
                },
            }
            true
        };
        went = timeout(SILENCE, pass_on).await.unwrap_or(false);
    }
    Ok(())
}
