//! The server's own pages, and the web build.

use crate::App;
use axum::Router;
use axum::handler::HandlerWithoutStateExt;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HeaderName, HeaderValue,
};
use axum::http::{Response, StatusCode};
use axum::response::{IntoResponse, Redirect};
use axum::routing::get;
use firecrest_core::Fault;
use std::path::{Path, PathBuf};
use tower_http::services::ServeDir;

const PAGES: &[(&str, &[u8])] = firecrest_derive::content!("pages");
const POLICY: &str = "default-src 'self'; base-uri 'none'; frame-ancestors 'self'";

/// Tells the web build that a server is at the folder above it.
const SERVER_HEADER: HeaderName = HeaderName::from_static("firecrest-server");

/// The folder of the web build, which need not be there unless it was asked for.
pub fn site(asked: Option<PathBuf>, program: &Path) -> Result<PathBuf, Fault> {
    match asked {
        Some(folder) if !is_built(&folder) => {
            Err(Fault::new("it holds no web build", "Make one with `scripts/web` or `site`.")
                .in_file(folder.display()))
        }
        asked => Ok(asked.unwrap_or_else(|| program.with_file_name("site"))),
    }
}

fn is_built(site: &Path) -> bool {
    ["index.html", "game_bg.wasm"].iter().all(|name| site.join(name).is_file())
}

/// A game's page in the web build, from the server's root.
pub fn page_of(app: &App, game: &str) -> Option<String> {
    let name = if app.games.len() == 1 { "index.html".into() } else { format!("{game}.html") };
    app.site.join(&name).is_file().then(|| format!("play/{name}"))
}

fn page(name: &str) -> Option<impl IntoResponse + Clone + use<>> {
    let bytes = PAGES.iter().find(|page| page.0 == name)?.1;
    let kind = match mime_guess::from_path(name).first_or_octet_stream() {
        text if text.type_() == "text" => format!("{text}; charset=utf-8"),
        other => other.to_string(),
    };
    let headers = [(CONTENT_SECURITY_POLICY, POLICY), (CACHE_CONTROL, "no-cache")];
    Some((headers, [(CONTENT_TYPE, kind)], bytes))
}

pub fn router(app: &App) -> Router {
    let mut router = Router::new();
    for (path, name) in PAGES.iter().map(|page| (page.0, page.0)).chain([("", "index.html")]) {
        router = page(name)
            .into_iter()
            .fold(router, |all, page| all.route(&format!("/{path}"), get(page)));
    }
    let site = app.site.clone();
    let missing = async move || match page("no-site.html").filter(|_| !is_built(&site)) {
        Some(how_to_make_it) => (StatusCode::NOT_FOUND, how_to_make_it).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    };
    let files = Router::new()
        .fallback_service(ServeDir::new(&app.site).fallback(missing.into_service()))
        .layer(axum::middleware::map_response(async |mut response: Response<_>| {
            // A build from before an upgrade would play by other rules.
            response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
            response.headers_mut().insert(SERVER_HEADER, HeaderValue::from_static("1"));
            response
        }));
    router.route("/play", get(Redirect::to("play/"))).nest_service("/play/", files)
}
