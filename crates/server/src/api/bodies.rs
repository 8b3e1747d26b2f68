//! A connection is closed when a request is answered before its body was read. A client that was
//! not told would send its next request there, and lose it.

use super::MOST_JSON_BYTES;
use axum::body::{HttpBody, to_bytes};
use axum::extract::Request;
use axum::http::header::{CONNECTION, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use firecrest_net::Reason;
use std::time::Duration;

/// The longest wait for more of a body.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// Reads a small body first. A large one is left to its handler, which may refuse it unread.
pub async fn handle(request: Request, next: Next) -> Response {
    let mut response = match request.body().size_hint().exact() {
        Some(0) => return next.run(request).await,
        Some(length) if length <= MOST_JSON_BYTES as u64 => {
            let (parts, body) = request.into_parts();
            let read = tokio::time::timeout(PATIENCE, to_bytes(body, MOST_JSON_BYTES)).await;
            if let Ok(Ok(bytes)) = read {
                return next.run(Request::from_parts(parts, bytes.into())).await;
            }
            let broken = Reason::Unavailable.because("The request did not arrive whole.");
            super::refusals::Refused(broken).into_response()
        }
        _ => next.run(request).await,
    };
    if !response.status().is_success() {
        response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
    }
    response
}
