//! Players, their devices and their names.

use super::callers::{Key, Me, Operator, Source};
use super::refusals::not_found;
use super::{Answer, State};
use crate::database::Change;
use crate::{App, files, operator};
use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use firecrest_net::{Code, Naming, Player, Reason, limits, secret};
use serde::Deserialize;
use sqlx::{query, query_as, query_scalar};

const CODE_LETTERS: usize = 8;

/// The player whose key this is
#[utoipa::path(get, path = "/api/me", tag = "Players", security(("player" = [])),
    responses((status = 200, description = "The player", body = Player)))]
pub async fn me(me: Me) -> Json<Player> {
    Json(me.0)
}

/// Join, or change name
///
/// A key that the server does not know becomes a new player's.
#[utoipa::path(put, path = "/api/me", tag = "Players", security(("player" = [])),
    responses((status = 200, description = "With the name as it was stored", body = Player)))]
pub async fn name(
    app: State,
    source: Source,
    key: Key,
    Json(naming): Json<Naming>,
) -> Answer<Json<Player>> {
    let name = limits::one_line(&naming.name);
    if name.chars().count() > limits::NAME_LETTERS {
        let most = limits::NAME_LETTERS;
        return Err(Reason::TooLarge.because(format!("A name has at most {most} letters.")).into());
    }
    let mut change = app.database.change().await?;
    let known = key.player(change.sql()).await?;
    let id = known.as_ref().map_or(change.revision, |player| player.id);
    if known.is_some() {
        app.rates.by_player.take(id)?;
    } else {
        app.rates.new_players.take(source.0)?;
        let insert = "INSERT INTO players (id, name, lower_name, changed, removed, stored) \
                      VALUES ($1, '', '', 0, 0, 0)";
        change.run(insert, &[id]).await?;
        add_device(&mut change, key, id).await?;
    }
    let name = if name.is_empty() { format!("Player {id}") } else { name };
    // A new player is on no board, so those need not hear of it.
    let changed = if known.is_some() { change.revision } else { 0 };
    let update = query("UPDATE players SET name = $1, lower_name = $2, changed = $3 WHERE id = $4");
    update
        .bind(&name)
        .bind(name.to_lowercase())
        .bind(changed)
        .bind(id)
        .execute(change.sql())
        .await?;
    change.commit().await?;
    tracing::debug!(player = id, new = known.is_none(), "named {name:?}");
    app.boards.catch_up(&app.database).await;
    Ok(Json(Player { id, name }))
}

async fn add_device(change: &mut Change<'_>, key: Key, player: i64) -> sqlx::Result<()> {
    let insert = query("INSERT INTO devices (key_hash, player) VALUES ($1, $2)");
    insert.bind(key.0).bind(player).execute(change.sql()).await.map(drop)
}

/// Make a code for another device
///
/// It holds for ten minutes and one device, and replaces the player's last.
#[utoipa::path(post, path = "/api/me/codes", tag = "Players", security(("player" = [])),
    responses((status = 200, description = "The code", body = Code)))]
pub async fn code(app: State, me: Me) -> Answer<Json<Code>> {
    let (mut change, mut code) = (me.change(&app).await?, secret::letters(CODE_LETTERS));
    change.run("DELETE FROM codes WHERE player = $1", &[me.0.id]).await?;
    let insert = query("INSERT INTO codes (player, code_hash, expires) VALUES ($1, $2, $3)");
    let expires = crate::now() + i64::from(limits::CODE_SECONDS);
    insert.bind(me.0.id).bind(operator::hash(&code)).bind(expires).execute(change.sql()).await?;
    change.commit().await?;
    code.insert(CODE_LETTERS / 2, '-');
    Ok(Json(Code { code }))
}

/// Use a code from another device
///
/// The key, which must be a new one, is that player's from now on.
#[utoipa::path(post, path = "/api/me/devices", tag = "Players", security(("player" = [])),
    responses((status = 200, description = "The player", body = Player)))]
pub async fn link(
    app: State,
    source: Source,
    key: Key,
    Json(Code { code }): Json<Code>,
) -> Answer<Json<Player>> {
    app.rates.code_guesses.take(source.0)?;
    let mut change = app.database.change().await?;
    if key.player(change.sql()).await?.is_some() {
        return Err(Reason::Repeated
            .because("This key has a player already. Make a new one.")
            .into());
    }
    let used =
        query_scalar("DELETE FROM codes WHERE code_hash = $1 AND expires > $2 RETURNING player");
    let used = used.bind(operator::hash(secret::as_made(&code))).bind(crate::now());
    let wrong = || Reason::NotFound.because("That code is wrong, used or too old.");
    let id: i64 = used.fetch_optional(change.sql()).await?.ok_or_else(wrong)?;
    add_device(&mut change, key, id).await?;
    let name = query_scalar("SELECT name FROM players WHERE id = $1").bind(id);
    let name = name.fetch_one(change.sql()).await?;
    change.commit().await?;
    tracing::debug!(player = id, "a device was added");
    Ok(Json(Player { id, name }))
}

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// Part of a name, in any letter case.
    search: Option<String>,
}

/// Find players
#[utoipa::path(get, path = "/api/players", tag = "Operator", security(("operator" = [])), params(Search),
    responses((status = 200, description = "The newest 200", body = Vec<Player>)))]
pub async fn search(
    app: State,
    _: Operator,
    Query(wanted): Query<Search>,
) -> Answer<Json<Vec<Player>>> {
    // Unlike LIKE, this gives no letter a meaning.
    let found = query_as(
        "SELECT id, name FROM players WHERE removed = 0 \
         AND ($1 = '' OR replace(lower_name, $1, '') <> lower_name) ORDER BY id DESC LIMIT 200",
    );
    let text = limits::one_line(&wanted.search.unwrap_or_default()).to_lowercase();
    let rows = found.bind(text).fetch_all(&app.database.pool).await?;
    Ok(Json(rows.into_iter().map(|(id, name)| Player { id, name }).collect()))
}

/// Remove a player
///
/// Their name, entries and snapshots go, and their devices are refused from then on.
#[utoipa::path(delete, path = "/api/players/{id}", tag = "Operator", operation_id = "remove_player",
    security(("operator" = [])), params(("id" = i64, Path)),
    responses((status = 204, description = "They are gone")))]
pub async fn remove(app: State, _: Operator, Path(id): Path<i64>) -> Answer<StatusCode> {
    let erased = erase(&app, id).await;
    erased.inspect(|_| tracing::info!(player = id, "the operator removed a player"))
}

/// Leave the server
///
/// As when the operator removes this player.
#[utoipa::path(delete, path = "/api/me", tag = "Players", security(("player" = [])),
    responses((status = 204, description = "The player is gone")))]
pub async fn leave(app: State, me: Me) -> Answer<StatusCode> {
    erase(&app, me.0.id).await
}

async fn erase(app: &App, player: i64) -> Answer<StatusCode> {
    let mut change = app.database.change().await?;
    let blank = "UPDATE players SET name = '', lower_name = '', removed = 1, changed = $1 \
                 WHERE id = $2 AND removed = 0";
    if change.run(blank, &[change.revision, player]).await? == 0 {
        return Err(not_found("player"));
    }
    files::remove_all_of(&mut change, player).await?;
    for sql in [
        "DELETE FROM entries WHERE player = $1",
        "DELETE FROM snapshots WHERE player = $1",
        "DELETE FROM seeds WHERE player = $1",
        "DELETE FROM codes WHERE player = $1",
    ] {
        change.run(sql, &[player]).await?;
    }
    change.commit().await?;
    app.boards.catch_up(&app.database).await;
    Ok(StatusCode::NO_CONTENT)
}
