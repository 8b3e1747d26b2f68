//! A game's second screen: a page for one phone or tablet, which a code pairs once.

use crate::hosting::{Hosting, listen};
use crate::operator::hash;
use crate::rates::Rate;
use crate::rooms::lock;
use axum::extract::{ConnectInfo, DefaultBodyLimit, State};
use axum::http::header::{AUTHORIZATION, CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use firecrest_core::Fault;
use firecrest_net::rooms::CODE_LETTERS;
use firecrest_net::secret;
use firecrest_net::tablet::{Tablet, Touch};
use std::collections::VecDeque;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};

const MOST_WAITING: usize = 32;

enum Pairing {
    /// With the code that is shown.
    Open(String),
    /// With the hash of the device's key.
    Paired(Vec<u8>),
}

struct Desk {
    pairing: Pairing,
    page: String,
    touches: VecDeque<Touch>,
    guesses: Rate<IpAddr>,
}

type Shared = Arc<Mutex<Desk>>;

struct Served(Shared, Hosting);

/// Begins to listen on a port, or with 0 on any that is free.
pub fn tablet(port: u16) -> Result<Box<dyn Tablet>, Fault> {
    let (pairing, guesses) =
        (Pairing::Open(secret::letters(CODE_LETTERS)), Rate::new("codes", 20, 2000));
    let desk = Arc::new(Mutex::new(Desk {
        pairing,
        page: "null".into(),
        touches: VecDeque::new(),
        guesses,
    }));
    let mut router =
        Router::new().route("/pair", post(pair)).route("/widgets", get(show).post(touch));
    for name in ["tablet.html", "tablet.js", "tablet.css", "dom.js", "icon.svg"] {
        let path = format!("/{}", name.replace("tablet.html", ""));
        router = router.route(&path, get(crate::pages::page(name).expect("it is among the pages")));
    }
    let router = router.layer(DefaultBodyLimit::max(1 << 10)).with_state(desk.clone());
    Ok(Box::new(Served(desk, listen(port, router, None)?)))
}

/// Gives the device its key.
async fn pair(
    State(desk): State<Shared>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Json(code): Json<String>,
) -> Result<Json<String>, StatusCode> {
    let (mut desk, key) = (lock(&desk), secret::key());
    desk.guesses.take(peer.ip()).map_err(|_| StatusCode::TOO_MANY_REQUESTS)?;
    if !matches!(&desk.pairing, Pairing::Open(own) if hash(own) == hash(secret::as_made(&code))) {
        return Err(StatusCode::UNAUTHORIZED);
    }
    desk.pairing = Pairing::Paired(hash(&key));
    Ok(Json(key))
}

impl Desk {
    fn admit(&self, headers: &HeaderMap) -> Result<(), StatusCode> {
        let key =
            headers.get(AUTHORIZATION).and_then(|own| own.as_bytes().strip_prefix(b"Bearer "));
        let is_paired =
            matches!(&self.pairing, Pairing::Paired(own) if Some(own) == key.map(hash).as_ref());
        if is_paired { Ok(()) } else { Err(StatusCode::UNAUTHORIZED) }
    }
}

async fn show(
    State(desk): State<Shared>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, StatusCode> {
    let desk = lock(&desk);
    desk.admit(&headers)?;
    Ok(([(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-store")], desk.page.clone()))
}

async fn touch(
    State(desk): State<Shared>,
    headers: HeaderMap,
    Json(touch): Json<Touch>,
) -> Result<(), StatusCode> {
    let mut desk = lock(&desk);
    desk.admit(&headers)?;
    if desk.touches.len() >= MOST_WAITING {
        return Err(StatusCode::TOO_MANY_REQUESTS);
    }
    desk.touches.push_back(touch);
    Ok(())
}

impl Tablet for Served {
    fn address(&self) -> SocketAddr {
        self.1.address
    }

    fn code(&self) -> Option<String> {
        if let Pairing::Open(code) = &lock(&self.0).pairing { Some(code.clone()) } else { None }
    }

    fn unpair(&mut self) {
        let mut desk = lock(&self.0);
        desk.pairing = Pairing::Open(secret::letters(CODE_LETTERS));
        desk.touches.clear();
    }

    fn show(&mut self, page: String) {
        lock(&self.0).page = page;
    }

    fn take_touch(&mut self) -> Option<Touch> {
        lock(&self.0).touches.pop_front()
    }
}
