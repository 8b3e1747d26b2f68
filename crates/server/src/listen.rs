//! Taking connections, and letting them finish when it is time to stop.

use axum::Router;
use axum::extract::ConnectInfo;
use firecrest_core::Fault;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::sync::watch;

/// A connection with no request is closed after this long, which is longer than proxies keep one.
const IDLE: Duration = Duration::from_secs(75);

/// Requests that are under way get this long to finish.
const GRACE: Duration = Duration::from_secs(25);

/// The address of this machine that a request's connection came to.
#[derive(Clone, Copy)]
pub struct ReachedAt(pub SocketAddr);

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
    let (stopping, mut stop) = (watch::Sender::new(()), pin!(stop));
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE).max_buf_size(64 << 10);
    loop {
        let (stream, peer) = tokio::select! {
            accepted = axum::serve::Listener::accept(&mut listener) => accepted,
            () = &mut stop => break,
        };
        _ = stream.set_nodelay(true);
        let Ok(own) = stream.local_addr() else { continue };
        let routes = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            request.extensions_mut().insert(ReachedAt(own));
            routes.call(request)
        });
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        let mut stopped = stopping.subscribe();
        // hyper-util's `GracefulShutdown` takes no connection that can become a WebSocket.
        tokio::spawn(async move {
            let mut connection = pin!(connection);
            tokio::select! {
                _ = &mut connection => return,
                _ = stopped.changed() => connection.as_mut().graceful_shutdown(),
            }
            _ = connection.await;
        });
    }
    drop(listener);
    tracing::info!("stopping once the requests that are under way have been answered");
    stopping.send_replace(());
    if tokio::time::timeout(GRACE, stopping.closed()).await.is_err() {
        tracing::warn!("some requests were cut off");
    }
}
