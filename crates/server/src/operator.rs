//! The operator's token. The database has only its hash.

use crate::database::{Change, Database, Place};
use firecrest_core::Fault;
use firecrest_net::secret;
use sha2::{Digest, Sha256};
use sqlx::{query, query_scalar};
use std::io::Write;
use std::path::Path;

/// What is stored of a key, a token or a code.
pub fn hash(secret: impl AsRef<[u8]>) -> Vec<u8> {
    Sha256::digest(secret).to_vec()
}

pub async fn is_token(database: &Database, token: &str) -> sqlx::Result<bool> {
    let found = query("SELECT revision FROM server WHERE operator_hash = $1");
    Ok(found.bind(hash(secret::as_made(token))).fetch_optional(&database.pool).await?.is_some())
}

/// Gives a database a token if it has none.
pub async fn appoint(database: &Database, place: &Place, home: &Path) -> Result<(), Fault> {
    let (mut change, file) = (
        database.change().await.map_err(|error| place.fault(error))?,
        home.join(secret::TOKEN_FILE),
    );
    let count = query_scalar("SELECT COUNT(operator_hash) FROM server").fetch_one(change.sql());
    if count.await.map(|count: i64| count > 0).map_err(|error| place.fault(error))? {
        return Ok(());
    }
    // A token that is there may be another database's, or the operator's own, and must not be lost.
    let token = match std::fs::read(&file) {
        Ok(kept) if !kept.is_empty() => secret::as_made(&String::from_utf8_lossy(&kept)),
        _ => write_new(&file)?,
    };
    if token.len() < secret::KEY_LETTERS {
        let problem = format!("a token has at least {} letters and digits", secret::KEY_LETTERS);
        return Err(
            Fault::new(problem, "Delete the file to have one made.").in_file(file.display())
        );
    }
    store(change, &token, place, &file).await
}

/// Gives a database that has been served before a new token.
pub async fn replace(place: &Place, home: &Path) -> Result<(), Fault> {
    if matches!(place, Place::Sqlite(file) if !file.exists()) {
        let remedy = "Give the same --database and FIRECREST_HOME as the server has.";
        return Err(Fault::new("there is no such database", remedy).in_file(place));
    }
    let (database, file) = (Database::open(place).await?, home.join(secret::TOKEN_FILE));
    let change = database.change().await.map_err(|error| place.fault(error))?;
    store(change, &write_new(&file)?, place, &file).await
}

fn write_new(file: &Path) -> Result<String, Fault> {
    let token = secret::key();
    let folder = file.parent().map_or(Ok(()), std::fs::create_dir_all);
    let opened = folder.and_then(|()| crate::private_file().truncate(true).open(file));
    let written =
        opened.and_then(|mut open| writeln!(open, "{token}").and_then(|()| open.sync_all()));
    written.map(|()| token).map_err(|error| {
        let remedy = "Name a folder that may be written in FIRECREST_HOME.";
        Fault::new(format!("it cannot be written: {error}"), remedy).in_file(file.display())
    })
}

async fn store(
    mut change: Change<'_>,
    token: &str,
    place: &Place,
    file: &Path,
) -> Result<(), Fault> {
    let update = query("UPDATE server SET operator_hash = $1").bind(hash(token));
    update.execute(change.sql()).await.map_err(|error| place.fault(error))?;
    change.commit().await.map_err(|error| place.fault(error))?;
    tracing::info!("the operator's token for {place} is in {}", file.display());
    Ok(())
}
