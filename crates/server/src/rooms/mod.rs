//! Rooms, in which devices play together. The server runs no game for them.

mod directory;
mod hashes;
mod member;
mod room;
mod round;
mod sockets;
#[cfg(test)]
mod tests;

pub use directory::Directory;
pub use sockets::router;

use crate::pages::Site;
use crate::rates::Rate;
use firecrest_core::About;
use firecrest_core::run::Cartridge;
use firecrest_net::rooms::{CODE_LETTERS, FromRoom, Hello, Parting};
use firecrest_net::secret;
use room::{Pass, Room};
use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use tokio::sync::mpsc::Receiver;

const MOST_ROOMS: usize = 2000;

/// Who runs the rooms.
pub enum Keeper {
    /// `serve`, perhaps as one of several instances.
    Server { behind_proxy: bool, directory: Option<Directory> },
    /// A game. Only it can open a room, and only its neighbours can join.
    Game,
}

/// All those of one instance.
pub struct Rooms {
    games: Vec<Arc<About>>,
    site: Site,
    keeper: Keeper,
    began: Instant,
    open: Mutex<BTreeMap<String, Arc<Mutex<Room>>>>,
    connections: sockets::Connections,
    openings: Rate<IpAddr>,
    /// Right ones count too, since a guess cannot be told from one before it is looked up.
    codes: Rate<IpAddr>,
}

/// A connection's place in a room.
struct Entry {
    room: Arc<Mutex<Room>>,
    pass: Pass,
    notes: Receiver<FromRoom>,
}

/// A panic in one room must not take the others with it.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Rooms {
    pub fn new(games: &[Cartridge], site: Site, keeper: Keeper) -> Arc<Self> {
        let games = games.iter().map(|game| game.about.clone());
        Arc::new(Self {
            games: games.filter(|about| about.online.is_some()).collect(),
            site,
            keeper,
            began: Instant::now(),
            open: Mutex::default(),
            connections: sockets::Connections::default(),
            openings: Rate::new("new rooms from this address", 100, 10_000),
            codes: Rate::new("codes from this address", 300, 2000),
        })
    }

    /// How many rooms there are, and how many connections.
    pub fn counts(&self) -> [usize; 2] {
        [lock(&self.open).len(), self.connections.total()]
    }

    /// Never ends.
    pub async fn keep_house(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(10)).await;
            let rooms: Vec<_> = lock(&self.open).values().cloned().collect();
            for room in rooms {
                lock(&room).sweep(self.now());
                self.remove_if_empty(&room).await;
            }
            [&self.openings, &self.codes].into_iter().for_each(Rate::forget_idle);
            if let Some(directory) = self.directory() {
                directory.renew().await;
            }
        }
    }

    /// Tells everyone, and gives them a moment to hear it.
    pub async fn close(&self) {
        lock(&self.open).values().for_each(|room| lock(room).close());
        let began = Instant::now();
        while self.connections.total() > 0 && began.elapsed() < Duration::from_secs(1) {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    fn now(&self) -> f64 {
        self.began.elapsed().as_secs_f64()
    }

    fn directory(&self) -> Option<&Directory> {
        if let Keeper::Server { directory, .. } = &self.keeper { directory.as_ref() } else { None }
    }

    /// `reached_at` is the address of this instance that the connection came to.
    async fn open(&self, hello: &Hello, reached_at: SocketAddr) -> Result<Entry, Parting> {
        let about = self.games.iter().find(|about| about.id == hello.game);
        let about = about.ok_or(Parting::NotServed)?;
        if hello.rules != about.rules {
            return Err(Parting::OtherVersion);
        }
        let code = secret::letters(CODE_LETTERS);
        let has_page = self.site.page_of(about.id).is_some();
        let mut room = Room::new(code.clone(), about.clone(), has_page, hello);
        let (pass, notes) = room.enter(hello, self.now())?;
        let room = Arc::new(Mutex::new(room));
        {
            let mut open = lock(&self.open);
            if open.len() >= MOST_ROOMS || open.contains_key(&code) {
                return Err(Parting::Busy);
            }
            open.insert(code.clone(), room.clone());
        }
        if let Some(directory) = self.directory()
            && !directory.add(&code, about.id, reached_at).await
        {
            lock(&self.open).remove(&code);
            return Err(Parting::Busy);
        }
        Ok(Entry { room, pass, notes })
    }

    /// Gives nothing if the room is not on this instance.
    fn join(&self, hello: &Hello) -> Option<Result<Entry, Parting>> {
        // The list stays locked, so that the room is not removed as empty in between.
        let open = lock(&self.open);
        let room = open.get(&hello.code)?;
        let entered = lock(room).enter(hello, self.now());
        Some(entered.map(|(pass, notes)| Entry { room: room.clone(), pass, notes }))
    }

    /// The id of the game in the room with a code, on any instance.
    async fn game_of(&self, code: &str) -> Option<String> {
        let here = lock(&self.open).get(code).map(|room| lock(room).about.id.into());
        if here.is_some() { here } else { Some(self.directory()?.find(code).await??.game) }
    }

    async fn remove_if_empty(&self, room: &Mutex<Room>) {
        let removed = {
            let (mut open, room) = (lock(&self.open), lock(room));
            room.is_empty().then(|| open.remove_entry(&room.code)).flatten()
        };
        if let Some(((code, _), directory)) = removed.zip(self.directory()) {
            directory.remove(&code).await;
        }
    }
}
