//! For load balancers and Prometheus.

use super::refusals::not_found;
use super::{Answer, State};
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;

/// Whether this instance can reach its database
#[utoipa::path(get, path = "/health", tag = "Status",
    responses((status = 200, description = "It can", body = String)))]
pub async fn health(app: State) -> Answer<&'static str> {
    app.database.revision().await?;
    Ok("ok\n")
}

/// This instance's counts and times
///
/// They are not given through a proxy.
#[utoipa::path(get, path = "/metrics", tag = "Status",
    responses((status = 200, description = "For Prometheus", body = String,
        content_type = "application/openmetrics-text")))]
pub async fn metrics(app: State, headers: HeaderMap) -> Answer<impl IntoResponse> {
    if headers.contains_key("x-forwarded-for") {
        return Err(not_found("page"));
    }
    let stored = sqlx::query_scalar("SELECT stored FROM server").fetch_one(&app.database.pool);
    let text = app.metrics.text(&app.workers, &app.rooms, stored.await.ok());
    Ok(([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text))
}
