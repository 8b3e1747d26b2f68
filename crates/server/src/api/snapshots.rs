//! Players' captured states. Each is seen only by its player and the operator.

use super::callers::{Caller, Me, Source};
use super::refusals::not_found;
use super::{Answer, File, State};
use crate::workers::{Done, Job};
use crate::{App, files};
use axum::Json;
use axum::extract::{Path, Query, Request};
use axum::http::StatusCode;
use firecrest_net::{Comparison, Reason, SnapshotInfo, limits};
use serde::Deserialize;
use sqlx::{query_as, query_scalar};

/// So that a list holds all of one player's.
const MOST_PER_PLAYER: i64 = 500;

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Labelled {
    /// What it is listed as.
    #[param(min_length = 1, max_length = 96)]
    label: String,
}

/// Capture a state
///
/// The body is a snapshot, as `sim --save` writes one.
#[utoipa::path(post, path = "/api/snapshots", tag = "Snapshots", security(("player" = [])), params(Labelled),
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = 201, description = "What was stored", body = SnapshotInfo)))]
pub async fn capture(
    app: State,
    me: Me,
    Query(Labelled { label }): Query<Labelled>,
    request: Request,
) -> Answer<(StatusCode, Json<SnapshotInfo>)> {
    let (label, most) = (limits::one_line(&label), limits::LABEL_LETTERS);
    if !(1..=most).contains(&label.chars().count()) {
        return Err(Reason::Malformed.because(format!("A label has 1 to {most} letters.")).into());
    }
    let (ticket, file) = app.workers.receive(me.0.id, request).await?;
    let Done::Described(info) = ticket.run(Job::Describe, &[&file]).await? else {
        unreachable!("a worker answers the job that it was given")
    };
    let (mut change, player) = (me.change(&app).await?, me.0.id);
    let count = query_scalar("SELECT COUNT(*) FROM snapshots WHERE player = $1").bind(player);
    if count.fetch_one(change.sql()).await.map(|count: i64| count >= MOST_PER_PLAYER)? {
        let full = format!("A player has at most {MOST_PER_PLAYER} snapshots. Remove some.");
        return Err(Reason::NoRoom.because(full).into());
    }
    app.room.store(&mut change, player, &file).await?;
    let (id, name, captured) = (change.revision, me.0.name, crate::now());
    let info = SnapshotInfo { id, player, name, label, captured, ..info };
    let insert = "INSERT INTO snapshots (game, label, id, player, rules, ticks, score, captured) \
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
    let numbers = [id, player, info.rules.into(), info.ticks.into(), info.score, captured];
    change.run_with(insert, &[&info.game, &info.label], &numbers).await?;
    change.commit().await?;
    tracing::debug!(snapshot = id, info.game, info.ticks, "stored");
    Ok((StatusCode::CREATED, Json(info)))
}

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filter {
    /// Only those of this game.
    game: Option<String>,
    /// Only those of the player with this id.
    player: Option<i64>,
}

/// List snapshots
///
/// A player gets their own, and the operator everybody's.
#[utoipa::path(get, path = "/api/snapshots", tag = "Snapshots", operation_id = "snapshots",
    security(("player" = []), ("operator" = [])), params(Filter),
    responses((status = 200, description = "The newest 500", body = Vec<SnapshotInfo>)))]
pub async fn list(
    app: State,
    caller: Caller,
    Query(filter): Query<Filter>,
) -> Answer<Json<Vec<SnapshotInfo>>> {
    let found = query_as(
        "SELECT s.id, game, rules, player, name, label, ticks, score, captured \
         FROM snapshots s JOIN players p ON p.id = player \
         WHERE ($1 = '' OR game = $1) AND player BETWEEN $2 AND $3 ORDER BY s.id DESC LIMIT $4",
    );
    let only = [caller.only(), filter.player].into_iter().flatten();
    let (least, most) = (only.clone().max().unwrap_or(0), only.min().unwrap_or(i64::MAX));
    let found =
        found.bind(limits::one_line(&filter.game.unwrap_or_default())).bind(least).bind(most);
    let rows = found.bind(MOST_PER_PLAYER).fetch_all(&app.database.pool).await?;
    type Row = (i64, String, i64, i64, String, String, i64, i64, i64);
    let info = |(id, game, rules, player, name, label, ticks, score, captured): Row| {
        let (rules, ticks) = (rules as u32, ticks as u32);
        SnapshotInfo { id, game, rules, player, name, label, ticks, score, captured }
    };
    Ok(Json(rows.into_iter().map(info).collect()))
}

/// The size of a snapshot that the caller may see. Another player's is as one that is not there.
async fn size_for(app: &App, caller: &Caller, id: i64) -> Answer<usize> {
    let found = query_as(
        "SELECT s.player, size FROM snapshots s JOIN files f ON f.id = s.id WHERE s.id = $1",
    );
    let found: Option<(i64, i64)> = found.bind(id).fetch_optional(&app.database.pool).await?;
    let own = found.filter(|&(player, _)| caller.only().is_none_or(|only| only == player));
    own.map(|(_, size)| size as usize).ok_or_else(|| not_found("snapshot"))
}

/// A snapshot's file
#[utoipa::path(get, path = "/api/snapshots/{id}", tag = "Snapshots", operation_id = "snapshot",
    security(("player" = []), ("operator" = [])), params(("id" = i64, Path)),
    responses((status = 200, description = "As `sim --load` opens it", body = File,
        content_type = "application/octet-stream")))]
pub async fn file(app: State, source: Source, caller: Caller, Path(id): Path<i64>) -> Answer<File> {
    app.rates.downloads.take(source.0)?;
    size_for(&app, &caller, id).await?;
    files::read(&app.database, id).await.map(File)
}

/// Remove a snapshot
#[utoipa::path(delete, path = "/api/snapshots/{id}", tag = "Snapshots", operation_id = "remove_snapshot",
    security(("player" = []), ("operator" = [])), params(("id" = i64, Path)),
    responses((status = 204, description = "It is gone")))]
pub async fn remove(app: State, caller: Caller, Path(id): Path<i64>) -> Answer<StatusCode> {
    size_for(&app, &caller, id).await?;
    let mut change = app.database.change().await?;
    if change.run("DELETE FROM snapshots WHERE id = $1", &[id]).await? > 0 {
        files::remove(&mut change, id).await?;
        change.commit().await?;
    }
    Ok(StatusCode::NO_CONTENT)
}

/// Compare two snapshots of one game
#[utoipa::path(get, path = "/api/snapshots/{id}/differences/{other}", tag = "Snapshots",
    security(("player" = []), ("operator" = [])), params(("id" = i64, Path), ("other" = i64, Path)),
    responses((status = 200, description = "The fields that differ", body = Comparison)))]
pub async fn compare(
    app: State,
    caller: Caller,
    Path((id, other)): Path<(i64, i64)>,
) -> Answer<Json<Comparison>> {
    let size = size_for(&app, &caller, id).await? + size_for(&app, &caller, other).await?;
    let ticket = app.workers.ticket(caller.only().unwrap_or(0), size).await?;
    let (first, second) =
        (files::read(&app.database, id).await?, files::read(&app.database, other).await?);
    let Done::Compared(comparison) = ticket.run(Job::Compare, &[&first, &second]).await? else {
        unreachable!("a worker answers the job that it was given")
    };
    Ok(Json(comparison))
}
