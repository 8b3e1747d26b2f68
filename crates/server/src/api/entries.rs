//! Seeds, and the runs that were played on them.

use super::callers::{Me, Operator, Source};
use super::refusals::not_found;
use super::{Answer, File, State};
use crate::boards::{Line, choices_of};
use crate::database::Change;
use crate::workers::{Done, Job};
use crate::{App, files};
use axum::Json;
use axum::extract::{Path, Request};
use axum::http::StatusCode;
use firecrest_net::{Entry, Reason, SeedOrder, Seeds, limits, secret};
use sqlx::{AnyExecutor, query_as, query_scalar};
use std::collections::{BTreeMap, BTreeSet};

/// A run that is given up uses a seed and never posts it. Past this many, the oldest are withdrawn.
const MOST_UNUSED_SEEDS: i64 = 10_000;

macro_rules! entries {
    ($rest:literal) => {
        concat!(
            "SELECT e.id, game, rules, mode, difficulty, player, name, score, ticks, won, posted ",
            "FROM entries e JOIN players p ON p.id = player ",
            $rest
        )
    };
}

type Row = (i64, String, i64, String, String, i64, String, i64, i64, i64, i64);

async fn select(
    sql: impl AnyExecutor<'_>,
    text: &'static str,
    numbers: [i64; 2],
) -> sqlx::Result<Vec<Entry>> {
    let rows: Vec<Row> = query_as(text).bind(numbers[0]).bind(numbers[1]).fetch_all(sql).await?;
    let entry = |(id, game, rules, mode, difficulty, player, name, score, ticks, won, posted)| {
        let (rules, ticks, won) = (rules as u32, ticks as u32, won != 0);
        Entry { id, game, rules, mode, difficulty, player, name, score, ticks, won, posted }
    };
    Ok(rows.into_iter().map(entry).collect())
}

/// Those after one revision, up to and with another.
pub async fn entries_between(
    sql: impl AnyExecutor<'_>,
    after: i64,
    until: i64,
) -> sqlx::Result<Vec<Entry>> {
    select(sql, entries!("WHERE e.id > $1 AND e.id <= $2"), [after, until]).await
}

/// Newest first.
pub async fn entries_of(
    sql: impl AnyExecutor<'_>,
    player: i64,
    most: i64,
) -> sqlx::Result<Vec<Entry>> {
    select(sql, entries!("WHERE player = $1 ORDER BY e.id DESC LIMIT $2"), [player, most]).await
}

/// A player's entries that are on no board, oldest first.
pub async fn beaten_entries(change: &mut Change<'_>, player: i64) -> sqlx::Result<Vec<i64>> {
    let (entries, now) = (entries_of(change.sql(), player, i64::MAX).await?, crate::now());
    let mut best = BTreeMap::new();
    for (entry, line) in entries.iter().map(|entry| (entry, Line::of(entry))) {
        let best = best.entry((choices_of(entry), line.is_of_today(now))).or_insert(line);
        *best = line.min(*best);
    }
    let kept: BTreeSet<_> = best.values().map(|line| line.entry).collect();
    Ok(entries.iter().rev().map(|entry| entry.id).filter(|id| !kept.contains(id)).collect())
}

async fn find(app: &App, id: i64) -> Answer<Entry> {
    let found = entries_between(&app.database.pool, id.saturating_sub(1), id).await?;
    found.into_iter().next().ok_or_else(|| not_found("entry"))
}

/// Issue seeds
///
/// A ranked run starts on one of them. They do not expire, so a device can keep some for playing offline.
#[utoipa::path(post, path = "/api/me/seeds", tag = "Boards", security(("player" = [])),
    responses((status = 200, description = "The new seeds", body = Seeds)))]
pub async fn seeds(
    app: State,
    me: Me,
    Json(SeedOrder { count }): Json<SeedOrder>,
) -> Answer<Json<Seeds>> {
    if !(1..=limits::SEEDS_AT_ONCE).contains(&count) {
        let most = limits::SEEDS_AT_ONCE;
        return Err(Reason::Malformed.because(format!("Ask for 1 to {most} seeds.")).into());
    }
    // JavaScript's numbers hold 53 bits.
    let seeds: Vec<_> = (0..count).map(|_| secret::number() >> 11).collect();
    let (mut change, player) = (me.change(&app).await?, me.0.id);
    for &seed in &seeds {
        let insert = "INSERT INTO seeds (player, seed, issued, used) VALUES ($1, $2, $3, 0)";
        change.run(insert, &[player, seed as i64, change.revision]).await?;
    }
    let withdraw = "DELETE FROM seeds WHERE player = $1 AND used = 0 AND issued < (SELECT issued \
        FROM seeds WHERE player = $1 AND used = 0 ORDER BY issued DESC LIMIT 1 OFFSET $2)";
    change.run(withdraw, &[player, MOST_UNUSED_SEEDS]).await?;
    change.commit().await?;
    tracing::debug!(count, "issued seeds");
    Ok(Json(Seeds { seeds }))
}

/// Post a run
///
/// The body is a recording of a finished run, on a seed that was issued to this player. The server
/// replays it, and answers once the entry is stored for good. Posting it again gives `repeated`.
#[utoipa::path(post, path = "/api/entries", tag = "Boards", security(("player" = [])),
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = 201, description = "With the score that the replay gave", body = Entry)))]
pub async fn post(app: State, me: Me, request: Request) -> Answer<(StatusCode, Json<Entry>)> {
    let accepted = accept(&app, me, request).await;
    let reason = accepted.as_ref().err().map(|refused| serde_json::json!(refused.0.reason));
    app.metrics
        .submission(reason.as_ref().and_then(|name| name.as_str()).unwrap_or("accepted").into());
    Ok((StatusCode::CREATED, Json(accepted?)))
}

/// The fingerprint tells a client that missed the answer from one that has played the seed again.
async fn use_seed(change: &mut Change<'_>, player: i64, seed: i64, fingerprint: i64) -> Answer<()> {
    let used = query_scalar("SELECT used FROM seeds WHERE player = $1 AND seed = $2");
    let refusal = match used.bind(player).bind(seed).fetch_optional(change.sql()).await? {
        Some(0_i64) => {
            let update = "UPDATE seeds SET used = $1 WHERE player = $2 AND seed = $3";
            return Ok(change.run(update, &[fingerprint, player, seed]).await.map(drop)?);
        }
        Some(used) if used == fingerprint => {
            Reason::Repeated.because("This recording was accepted before.")
        }
        Some(_) => Reason::SeedUsed.because("Another run was played on this seed."),
        None => Reason::Unissued.because("The server did not issue this seed to this player."),
    };
    Err(refusal.into())
}

async fn accept(app: &App, me: Me, request: Request) -> Answer<Entry> {
    let (ticket, file) = app.workers.receive(me.0.id, request).await?;
    let Done::Verified { entry, seed, fingerprint } = ticket.run(Job::Verify, &[&file]).await?
    else {
        unreachable!("a worker answers the job that it was given")
    };
    tracing::debug!(entry.game, entry.score, entry.ticks, seed, "the replay agrees");
    let mut change = me.change(app).await?;
    use_seed(&mut change, me.0.id, seed as i64, fingerprint as i64 | 1).await?;
    app.room.store(&mut change, me.0.id, &file).await?;
    let (id, player, name, posted) = (change.revision, me.0.id, me.0.name, crate::now());
    let entry = Entry { id, player, name, posted, ..entry };
    let insert = "INSERT INTO entries (game, mode, difficulty, id, player, rules, score, ticks, won, posted) \
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)";
    let numbers =
        [id, player, entry.rules.into(), entry.score, entry.ticks.into(), entry.won.into(), posted];
    change.run_with(insert, &[&entry.game, &entry.mode, &entry.difficulty], &numbers).await?;
    change.commit().await?;
    tracing::debug!(entry = id, "stored");
    app.boards.catch_up(&app.database).await;
    Ok(entry)
}

/// One entry
#[utoipa::path(get, path = "/api/entries/{id}", tag = "Boards", params(("id" = i64, Path)),
    responses((status = 200, description = "The entry", body = Entry)))]
pub async fn entry(app: State, Path(id): Path<i64>) -> Answer<Json<Entry>> {
    find(&app, id).await.map(Json)
}

/// An entry's recording
#[utoipa::path(get, path = "/api/entries/{id}/recording", tag = "Boards", params(("id" = i64, Path)),
    responses((status = 200, description = "As `replay` opens it", body = File,
        content_type = "application/octet-stream")))]
pub async fn recording(app: State, source: Source, Path(id): Path<i64>) -> Answer<File> {
    app.rates.downloads.take(source.0)?;
    files::read(&app.database, find(&app, id).await?.id).await.map(File)
}

/// A player's entries
#[utoipa::path(get, path = "/api/players/{id}/entries", tag = "Operator",
    security(("operator" = [])), params(("id" = i64, Path)),
    responses((status = 200, description = "The newest 500", body = Vec<Entry>)))]
pub async fn of_player(app: State, _: Operator, Path(id): Path<i64>) -> Answer<Json<Vec<Entry>>> {
    Ok(Json(entries_of(&app.database.pool, id, 500).await?))
}

/// Remove an entry
///
/// Its player's next best takes its place. The run cannot be posted again.
#[utoipa::path(delete, path = "/api/entries/{id}", tag = "Operator", operation_id = "remove_entry",
    security(("operator" = [])), params(("id" = i64, Path)),
    responses((status = 204, description = "It is gone")))]
pub async fn remove(app: State, _: Operator, Path(id): Path<i64>) -> Answer<StatusCode> {
    let mut change = app.database.change().await?;
    let removed = query_scalar("DELETE FROM entries WHERE id = $1 RETURNING player").bind(id);
    let player: i64 =
        removed.fetch_optional(change.sql()).await?.ok_or_else(|| not_found("entry"))?;
    files::remove(&mut change, id).await?;
    change.run("UPDATE players SET changed = $1 WHERE id = $2", &[change.revision, player]).await?;
    change.commit().await?;
    tracing::info!(entry = id, "the operator removed an entry");
    app.boards.catch_up(&app.database).await;
    Ok(StatusCode::NO_CONTENT)
}
