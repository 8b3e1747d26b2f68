//! Which instance has which room, for instances that share a database.

use crate::operator::hash;
use firecrest_net::secret;
use sqlx::{AnyPool, query, query_as};
use std::net::SocketAddr;

/// The rooms of an instance that has not renewed them for this long have died with it.
const STALE_SECONDS: i64 = 120;

pub struct Directory {
    pool: AnyPool,
    /// Where the other instances reach this one, if not where its connections come to.
    address: Option<String>,
    /// With this, another instance shows that it passes a player on, and has counted them.
    pub password: String,
}

/// A room on some instance.
pub struct Listing {
    pub game: String,
    pub address: String,
    pub password: String,
}

fn logged<T>(result: sqlx::Result<T>) -> Option<T> {
    result.map_err(|error| tracing::error!("the list of rooms failed: {error}")).ok()
}

impl Directory {
    pub fn new(pool: AnyPool, address: Option<String>) -> Self {
        Self { pool, address, password: secret::key() }
    }

    /// Gives whether it was added.
    pub async fn add(&self, code: &str, game: &str, reached_at: SocketAddr) -> bool {
        let insert = query(
            "INSERT INTO rooms (code_hash, game, address, password, seen) VALUES ($1, $2, $3, $4, $5)",
        );
        let address = self.address.clone().unwrap_or_else(|| reached_at.to_string());
        let insert = insert.bind(hash(code)).bind(game).bind(address).bind(self.password.clone());
        logged(insert.bind(crate::now()).execute(&self.pool).await).is_some()
    }

    pub async fn find(&self, code: &str) -> Option<Listing> {
        let select = query_as("SELECT game, address, password FROM rooms WHERE code_hash = $1");
        let (game, address, password) =
            logged(select.bind(hash(code)).fetch_optional(&self.pool).await)??;
        Some(Listing { game, address, password })
    }

    pub async fn remove(&self, code: &str) {
        let delete = query("DELETE FROM rooms WHERE code_hash = $1").bind(hash(code));
        logged(delete.execute(&self.pool).await);
    }

    pub async fn renew(&self) {
        let update = query("UPDATE rooms SET seen = $1 WHERE password = $2").bind(crate::now());
        logged(update.bind(self.password.clone()).execute(&self.pool).await);
        let delete = query("DELETE FROM rooms WHERE seen < $1").bind(crate::now() - STALE_SECONDS);
        logged(delete.execute(&self.pool).await);
    }
}
