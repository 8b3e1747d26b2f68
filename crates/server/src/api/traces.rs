//! The detailed log of one client's requests. It is in the database, so every instance adds to it.

use super::callers::{Operator, Source};
use super::refusals::not_found;
use super::{Answer, State};
use crate::{App, logging};
use axum::Json;
use axum::extract::Path;
use axum::http::HeaderMap;
use firecrest_net::{Reason, TRACE_HEADER, Trace, TraceOrder, limits, secret};
use sqlx::{query, query_scalar};

const MOST_LINES: usize = 1000;
const LONGEST_LINE: usize = 500;

async fn seconds_left(app: &App, id: &str) -> sqlx::Result<Option<u32>> {
    let ends = query_scalar("SELECT ends FROM traces WHERE id = $1").bind(id);
    let ends: Option<i64> = ends.fetch_optional(&app.database.pool).await?;
    Ok(ends.map(|ends| (ends - crate::now()).max(0) as u32))
}

/// The trace that a request names, while that lasts. Reading a trace adds nothing to it.
pub async fn asked_for(
    app: &App,
    source: Source,
    headers: &HeaderMap,
    route: &str,
) -> Option<String> {
    let id = headers.get(TRACE_HEADER).filter(|_| !route.starts_with("/api/traces"))?;
    let id = secret::as_made(id.to_str().ok()?);
    app.rates.requests.take(source.0).ok()?;
    Box::pin(seconds_left(app, &id)).await.ok()?.is_some_and(|left| left > 0).then_some(id)
}

/// Answers a request, and adds its lines to a trace.
pub async fn keep<T>(app: &App, trace: String, answer: impl Future<Output = T>) -> T {
    let (response, lines) = logging::traced(answer).await;
    let lines: Vec<_> =
        lines.lines().map(|line| &line[..line.floor_char_boundary(LONGEST_LINE)]).collect();
    let stored = async {
        let mut change = app.database.change().await?;
        let insert = query("INSERT INTO trace_lines (trace, revision, lines) VALUES ($1, $2, $3)");
        insert
            .bind(&trace)
            .bind(change.revision)
            .bind(lines.join("\n"))
            .execute(change.sql())
            .await?;
        let trim = query(
            "DELETE FROM trace_lines WHERE trace = $1 AND revision <= (SELECT revision \
             FROM trace_lines WHERE trace = $1 ORDER BY revision DESC LIMIT 1 OFFSET $2)",
        );
        trim.bind(&trace).bind(MOST_LINES as i64 / 2).execute(change.sql()).await?;
        change.commit().await
    };
    if let Err(error) = stored.await {
        tracing::warn!("a request's lines were not stored: {error}");
    }
    response
}

/// Log a client's requests in detail
///
/// Until the time is up, the server logs all that it does for requests with the new id in a
/// `Firecrest-Trace` header. It logs no more than before for any other.
#[utoipa::path(post, path = "/api/traces", tag = "Operator", operation_id = "begin_trace", security(("operator" = [])),
    responses((status = 200, description = "With no lines yet", body = Trace)))]
pub async fn begin(
    app: State,
    _: Operator,
    Json(TraceOrder { seconds }): Json<TraceOrder>,
) -> Answer<Json<Trace>> {
    if !(1..=limits::TRACE_SECONDS).contains(&seconds) {
        let most = limits::TRACE_SECONDS;
        return Err(Reason::Malformed.because(format!("Ask for 1 to {most} seconds.")).into());
    }
    let (mut change, id) = (app.database.change().await?, secret::key());
    let insert = query("INSERT INTO traces (id, ends) VALUES ($1, $2)").bind(&id);
    insert.bind(crate::now() + i64::from(seconds)).execute(change.sql()).await?;
    change.commit().await?;
    tracing::info!(seconds, "the operator began a detailed log");
    Ok(Json(Trace { id, seconds_left: seconds, lines: Vec::new() }))
}

/// Read a detailed log
///
/// It is kept for a day after its end.
#[utoipa::path(get, path = "/api/traces/{id}", tag = "Operator", operation_id = "trace",
    security(("operator" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "The lines so far", body = Trace)))]
pub async fn lines(app: State, _: Operator, Path(id): Path<String>) -> Answer<Json<Trace>> {
    let id = secret::as_made(&id);
    let seconds_left = seconds_left(&app, &id).await?.ok_or_else(|| not_found("log"))?;
    let found = query_scalar("SELECT lines FROM trace_lines WHERE trace = $1 ORDER BY revision");
    let requests: Vec<String> = found.bind(&id).fetch_all(&app.database.pool).await?;
    let mut lines: Vec<_> =
        requests.iter().flat_map(|text| text.lines()).map(String::from).collect();
    lines.drain(..lines.len().saturating_sub(MOST_LINES));
    Ok(Json(Trace { id, seconds_left, lines }))
}
