//! Every failure as a [`Refusal`].

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::{
    CONTENT_LENGTH, CONTENT_TYPE, HeaderValue, RETRY_AFTER, WWW_AUTHENTICATE,
};
use axum::response::{IntoResponse, Response};
use firecrest_net::{Reason, Refusal};
use utoipa::openapi::{Content, OpenApi, Ref, ResponseBuilder};

pub type Answer<T> = Result<T, Refused>;

pub struct Refused(pub Refusal);

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<sqlx::Error> for Refused {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!("the database failed: {error}");
        Self(Reason::Unavailable.because("The server's database failed. Try again later."))
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let Refusal { reason, message } = &self.0;
        tracing::debug!(?reason, "refused: {message:?}");
        let status = StatusCode::from_u16(reason.status()).expect("it is a status");
        match reason {
            Reason::TooOften | Reason::Unavailable => {
                (status, [(RETRY_AFTER, "10")], Json(self.0)).into_response()
            }
            Reason::Unknown => {
                (status, [(WWW_AUTHENTICATE, "Bearer")], Json(self.0)).into_response()
            }
            _ => (status, Json(self.0)).into_response(),
        }
    }
}

pub fn not_found(thing: &str) -> Refused {
    Reason::NotFound.because(format!("There is no such {thing}.")).into()
}

/// The router and its extractors refuse in plain text, or with no body. This words those as the rest.
pub async fn explained(response: Response) -> Response {
    let json = HeaderValue::from_static("application/json");
    if !response.status().is_client_error() || response.headers().get(CONTENT_TYPE) == Some(&json) {
        return response;
    }
    let (mut parts, body) = response.into_parts();
    let text = axum::body::to_bytes(body, 16 << 10).await.unwrap_or_default();
    let refusal = match parts.status {
        StatusCode::NOT_FOUND => not_found("address").0,
        StatusCode::METHOD_NOT_ALLOWED => Reason::Malformed.because("It takes another method."),
        StatusCode::PAYLOAD_TOO_LARGE => Reason::TooLarge.because("JSON has at most 4 KiB."),
        _ => {
            parts.status = StatusCode::BAD_REQUEST;
            let text = String::from_utf8_lossy(&text);
            let cause = text.split_once(": ").map_or(&*text, |(_, cause)| cause);
            Reason::Malformed.because(format!("The request cannot be read: {cause}."))
        }
    };
    parts.headers.remove(CONTENT_LENGTH);
    parts.headers.insert(CONTENT_TYPE, json);
    Response::from_parts(parts, Refused(refusal).into_response().into_body())
}

/// Adds the refusal to each operation of the document.
pub fn describe(document: &mut OpenApi) {
    let body = Content::new(Some(Ref::from_schema_name("Refusal")));
    let refusal = ResponseBuilder::new().description("Why not").content("application/json", body);
    let refusal = refusal.build();
    for path in document.paths.paths.values_mut() {
        let operations = [&mut path.get, &mut path.put, &mut path.post, &mut path.delete];
        for operation in operations.into_iter().flatten() {
            operation.responses.responses.insert("default".into(), refusal.clone().into());
        }
    }
}
