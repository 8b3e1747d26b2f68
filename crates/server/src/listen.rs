//! Taking connections, and letting them finish when it is time to stop.

use axum::Router;
use axum::extract::ConnectInfo;
use firecrest_core::Fault;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use std::time::Duration;
use tokio::net::TcpListener;

/// A connection with no request is closed after this long, which is longer than proxies keep one.
const IDLE: Duration = Duration::from_secs(75);

/// Requests that are under way get this long to finish.
const GRACE: Duration = Duration::from_secs(25);

pub async fn bind(address: &str) -> Result<TcpListener, Fault> {
    TcpListener::bind(address).await.map_err(|error| {
        let remedy =
            "Give --listen an address of this machine and a free port, as in 127.0.0.1:4445.";
        Fault::new(format!("the server cannot listen on {address}: {error}"), remedy)
    })
}

/// Ends at the first Ctrl+C or SIGTERM from now on.
#[cfg(unix)]
pub fn stop_signal() -> Result<impl Future<Output = ()>, Fault> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt()).map_err(crate::cannot_start)?;
    let mut terminate = signal(SignalKind::terminate()).map_err(crate::cannot_start)?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Ends at the first Ctrl+C from now on.
#[cfg(windows)]
pub fn stop_signal() -> Result<impl Future<Output = ()>, Fault> {
    let mut interrupt = tokio::signal::windows::ctrl_c().map_err(crate::cannot_start)?;
    Ok(async move { _ = interrupt.recv().await })
}

/// As `axum::serve`, which would keep a silent connection for ever.
pub async fn serve(mut listener: TcpListener, router: Router, stop: impl Future<Output = ()>) {
    let (connections, mut stop) = (GracefulShutdown::new(), std::pin::pin!(stop));
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE).max_buf_size(64 << 10);
    loop {
        let (stream, peer) = tokio::select! {
            accepted = axum::serve::Listener::accept(&mut listener) => accepted,
            () = &mut stop => break,
        };
        _ = stream.set_nodelay(true);
        let routes = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        tokio::spawn(connections.watch(http.serve_connection(TokioIo::new(stream), service)));
    }
    drop(listener);
    tracing::info!("stopping once the requests that are under way have been answered");
    if tokio::time::timeout(GRACE, connections.shutdown()).await.is_err() {
        tracing::warn!("some requests were cut off");
    }
}
