//! A game as its own server, for the devices on its network.

use crate::pages::Site;
use crate::rooms::{self, Keeper, Rooms};
use axum::Router;
use axum::extract::{ConnectInfo, Request};
use axum::http::StatusCode;
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Redirect};
use axum::routing::get;
use firecrest_core::Fault;
use firecrest_core::run::Cartridge;
use futures_util::future::OptionFuture;
use if_addrs::{IfAddr, Ifv4Addr};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread::JoinHandle;
use tokio::sync::oneshot;

/// It listens until it is dropped.
pub struct Hosting {
    /// Where the other devices reach it.
    pub address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

/// This machine's networks, with the likeliest to be a home's or a classroom's first.
fn networks() -> Vec<Ifv4Addr> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let up = all.filter(|interface| interface.is_oper_up() && !interface.is_loopback());
    let mut found: Vec<_> =
        up.filter_map(|up| if let IfAddr::V4(own) = up.addr { Some(own) } else { None }).collect();
    // Containers and virtual machines mostly have 172.16 and up.
    found.sort_by_key(|own| {
        (own.ip.is_link_local(), !own.ip.is_private(), own.ip.octets()[0] == 172)
    });
    found
}

fn is_near(peer: IpAddr, networks: &[Ifv4Addr]) -> bool {
    let IpAddr::V4(peer) = peer else { return false };
    let shares = |own: &Ifv4Addr| own.ip & own.netmask == peer & own.netmask;
    peer.is_loopback() || peer.is_private() || networks.iter().any(shares)
}

/// Serves a room and the web build, and no more, on a port, or with 0 on any that is free.
pub fn host(game: &Cartridge, is_alone: bool, port: u16) -> Result<Hosting, Fault> {
    let site = Site::find(None, is_alone)?;
    let front = format!("{}?room=", site.page_of(game.about.id).unwrap_or_else(|| "play/".into()));
    let rooms = Rooms::new(std::slice::from_ref(game), site.clone(), Keeper::Game);
    let router = rooms::router(&rooms).merge(site.router()).route("/", get(Redirect::to(&front)));
    listen(port, router, Some(rooms))
}

pub(crate) fn listen(
    port: u16,
    router: Router,
    rooms: Option<Arc<Rooms>>,
) -> Result<Hosting, Fault> {
    let failed = |error| {
        let remedy = "Close the program that has that port, or name another with --port.";
        Fault::new(format!("port {port} cannot be opened: {error}"), remedy)
    };
    let listener = TcpListener::bind((Ipv4Addr::UNSPECIFIED, port)).map_err(failed)?;
    listener.set_nonblocking(true).map_err(failed)?;
    let networks = networks();
    let own = networks.first().map_or(Ipv4Addr::LOCALHOST, |network| network.ip);
    let address = (own, listener.local_addr().map_err(failed)?.port()).into();

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(crate::cannot_start)?;
    let listener = runtime.block_on(async { listener.try_into() }).map_err(failed)?;
    let neighbours_only =
        move |ConnectInfo(peer): ConnectInfo<SocketAddr>, asked: Request, next: Next| {
            let is_near = is_near(peer.ip(), &networks);
            async move {
                if is_near { next.run(asked).await } else { StatusCode::FORBIDDEN.into_response() }
            }
        };
    let router = router.layer(from_fn(neighbours_only));
    let (stop, stopped) = oneshot::channel();
    let serve = async move {
        tokio::select! {
            () = crate::listen::serve(listener, router, std::future::pending()) => {}
            Some(()) = OptionFuture::from(rooms.as_deref().map(Rooms::keep_house)) => {}
            _ = stopped => {}
        }
        if let Some(rooms) = rooms {
            rooms.close().await;
        }
    };
    let thread = std::thread::spawn(move || runtime.block_on(serve));
    Ok(Hosting { address, running: Some((stop, thread)) })
}

impl Drop for Hosting {
    /// Returns once the players have been told, and the port is free.
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_neighbours_are_served() {
        let (ip, netmask) = ([198, 51, 100, 7].into(), [255, 255, 255, 0].into());
        let campus = [Ifv4Addr { ip, netmask, prefixlen: 24, broadcast: None }];
        let is_served = |peer: &str| is_near(peer.parse().unwrap(), &campus);
        assert!(
            ["127.0.0.1", "192.168.1.9", "10.2.3.4", "198.51.100.200"].into_iter().all(is_served)
        );
        assert!(!["198.51.101.7", "203.0.113.1"].into_iter().any(is_served));
    }
}
