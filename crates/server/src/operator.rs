//! The operator's token. The database has only its hash.

use crate::database::Database;
use firecrest_core::Fault;
use firecrest_net::secret;
use sha2::{Digest, Sha256};
use sqlx::{query, query_scalar};
use std::error::Error;
use std::io::Write;
use std::path::Path;

/// What is stored of a key, a token or a code.
pub fn hash(secret: &str) -> Vec<u8> {
    Sha256::digest(secret).to_vec()
}

pub async fn is_token(database: &Database, token: &str) -> sqlx::Result<bool> {
    let found = query("SELECT revision FROM server WHERE operator_hash = $1");
    Ok(found.bind(hash(&secret::as_made(token))).fetch_optional(&database.pool).await?.is_some())
}

/// Gives a database a token if it has none, or `anew` in place of the one that it has.
pub async fn appoint(database: &Database, home: &Path, anew: bool) -> Result<(), Fault> {
    let file = home.join("operator-token");
    let appointed = async {
        let mut change = database.change().await?;
        let count = query_scalar("SELECT COUNT(operator_hash) FROM server");
        if count.fetch_one(change.sql()).await.map(|count: i64| count > 0)? && !anew {
            return Ok(());
        }
        // A token that is there may be another database's, and must not be lost.
        let kept = std::fs::read_to_string(&file).map(|text| secret::as_made(&text));
        let kept = kept.ok().filter(|token| token.len() == secret::KEY_LETTERS && !anew);
        let token = kept.unwrap_or_else(secret::key);
        std::fs::create_dir_all(home)?;
        let mut written = crate::private_file().truncate(true).open(&file)?;
        writeln!(written, "{token}").and_then(|()| written.sync_all())?;
        query("UPDATE server SET operator_hash = $1")
            .bind(hash(&token))
            .execute(change.sql())
            .await?;
        change.commit().await?;
        tracing::info!("the operator's token is in {}", file.display());
        Ok(())
    };
    appointed.await.map_err(|error: Box<dyn Error>| {
        let problem = format!("the operator's token cannot be stored: {error}");
        Fault::new(problem, "Name a folder that may be written in FIRECREST_HOME.")
            .in_file(file.display())
    })
}
