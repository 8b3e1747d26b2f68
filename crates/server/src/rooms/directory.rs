//! Which instance has which room, for instances that share a database.

use super::lock;
use crate::database::in_time;
use crate::operator::hash;
use firecrest_net::secret;
use sqlx::{AnyPool, query, query_as, query_scalar};
use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::sync::Mutex;

/// The rooms of an instance that has not renewed them for this long have died with it.
const STALE_SECONDS: i64 = 120;

pub struct Directory {
    pool: AnyPool,
    /// Where the other instances reach this one, if not where its connections come to.
    address: Option<String>,
    /// With this, another instance shows that it passes a player on, and has counted them.
    pub password: String,
    /// This instance's rooms by their codes, each with its game and address.
    own: Mutex<BTreeMap<String, (&'static str, String)>>,
}

/// A room on some instance.
pub struct Listing {
    pub game: String,
    pub address: String,
    pub password: String,
}

async fn logged<T>(work: impl Future<Output = sqlx::Result<T>>) -> Option<T> {
    in_time(work).await.map_err(|error| tracing::error!("the list of rooms failed: {error}")).ok()
}

impl Directory {
    pub fn new(pool: AnyPool, address: Option<String>) -> Self {
        Self { pool, address, password: secret::key(), own: Mutex::default() }
    }

    /// Gives whether it was added.
    pub async fn add(&self, code: &str, game: &'static str, reached_at: SocketAddr) -> bool {
        let address = self.address.clone().unwrap_or_else(|| reached_at.to_string());
        let is_added = self.insert(code, game, &address).await.is_some();
        lock(&self.own).extend(is_added.then(|| (code.into(), (game, address))));
        is_added
    }

    async fn insert(&self, code: &str, game: &str, address: &str) -> Option<()> {
        let insert = query(
            "INSERT INTO rooms (code_hash, game, address, password, seen) VALUES ($1, $2, $3, $4, $5)",
        );
        let insert = insert.bind(hash(code)).bind(game).bind(address).bind(self.password.clone());
        logged(insert.bind(crate::now()).execute(&self.pool)).await.map(drop)
    }

    /// Gives nothing while the database is away.
    pub async fn find(&self, code: &str) -> Option<Option<Listing>> {
        let select = query_as("SELECT game, address, password FROM rooms WHERE code_hash = $1");
        let found = logged(select.bind(hash(code)).fetch_optional(&self.pool)).await?;
        Some(found.map(|(game, address, password)| Listing { game, address, password }))
    }

    pub async fn remove(&self, code: &str) {
        lock(&self.own).remove(code);
        let delete = query("DELETE FROM rooms WHERE code_hash = $1").bind(hash(code));
        logged(delete.execute(&self.pool)).await;
    }

    /// After the database has been away, another instance may have taken its rooms for dead.
    pub async fn renew(&self) -> Option<()> {
        let own = lock(&self.own).clone();
        let update =
            query_scalar("UPDATE rooms SET seen = $1 WHERE password = $2 RETURNING code_hash");
        let update = update.bind(crate::now()).bind(self.password.clone()).fetch_all(&self.pool);
        let listed = BTreeSet::<Vec<u8>>::from_iter(logged(update).await?);
        for (code, (game, address)) in own.iter().filter(|room| !listed.contains(&hash(room.0))) {
            if lock(&self.own).contains_key(code) {
                self.insert(code, game, address).await?;
            }
        }
        let delete = query("DELETE FROM rooms WHERE seen < $1").bind(crate::now() - STALE_SECONDS);
        logged(delete.execute(&self.pool)).await.map(drop)
    }
}
