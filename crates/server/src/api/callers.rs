//! Who is asking.

use super::State;
use super::refusals::{Answer, Refused};
use crate::database::Change;
use crate::{App, operator};
use axum::extract::{ConnectInfo, FromRequestParts, Request};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use axum::http::{Extensions, HeaderMap};
use axum::middleware::Next;
use axum::response::Response;
use firecrest_net::{Player, Reason};
use sqlx::{AnyExecutor, query_as, query_scalar};
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

/// The address that rates are counted by. One IPv6 household has a whole /64.
#[derive(Clone, Copy)]
pub struct Source(pub IpAddr);

pub fn address(behind_proxy: bool, headers: &HeaderMap, extensions: &Extensions) -> Source {
    // Only the last one is the proxy's own word.
    let forwarded = headers.get_all("x-forwarded-for").iter().next_back();
    let forwarded = forwarded.filter(|_| behind_proxy).and_then(|list| {
        let last = list.as_bytes().rsplit(|&byte| byte == b',').next()?;
        let last = str::from_utf8(last).ok()?.trim();
        last.parse().or_else(|_| last.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
    });
    let peer = extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
    Source(match forwarded.or(peer).expect("each connection has a peer").to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    })
}

impl FromRequestParts<Arc<App>> for Source {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Self> {
        Ok(address(app.behind_proxy, &parts.headers, &parts.extensions))
    }
}

/// Counts a request towards its address's rate.
pub async fn count(app: State, source: Source, request: Request, next: Next) -> Answer<Response> {
    app.rates.requests.take(source.0)?;
    Ok(next.run(request).await)
}

fn bearer(parts: &Parts) -> Answer<&str> {
    let header = parts.headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok());
    let pair = header.and_then(|header| header.split_once(' '));
    let secret =
        pair.filter(|pair| pair.0.eq_ignore_ascii_case("bearer")).map(|pair| pair.1.trim());
    Ok(secret
        .ok_or_else(|| Reason::Unknown.because("It needs a key: `Authorization: Bearer KEY`."))?)
}

fn removed() -> Refused {
    Reason::Removed.because("This player was removed from the server.").into()
}

/// The hash of a device's key, which may be new.
pub struct Key(pub Vec<u8>);

impl Key {
    /// Its player, if it has one.
    pub async fn player(&self, sql: impl AnyExecutor<'_>) -> Answer<Option<Player>> {
        let found = query_as(
            "SELECT id, name, removed FROM devices JOIN players ON id = player WHERE key_hash = $1",
        );
        match found.bind(self.0.clone()).fetch_optional(sql).await? {
            Some((id, name, 0_i64)) => Ok(Some(Player { id, name })),
            Some(_) => Err(removed()),
            None => Ok(None),
        }
    }
}

impl FromRequestParts<Arc<App>> for Key {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Answer<Self> {
        let key = bearer(parts)?;
        if !(22..=128).contains(&key.len()) {
            return Err(Reason::Unknown.because("A key has 22 to 128 random letters.").into());
        }
        Ok(Self(operator::hash(key)))
    }
}

/// A player, by one of their devices.
pub struct Me(pub Player);

impl Me {
    /// Begins a change, unless the player has been removed since the request came.
    pub async fn change<'a>(&self, app: &'a App) -> Answer<Change<'a>> {
        let mut change = app.database.change().await?;
        let gone = query_scalar("SELECT removed FROM players WHERE id = $1").bind(self.0.id);
        if gone.fetch_one(change.sql()).await.map(|gone: i64| gone != 0)? {
            return Err(removed());
        }
        Ok(change)
    }
}

impl FromRequestParts<Arc<App>> for Me {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Self> {
        let player = Key::from_request_parts(parts, app).await?.player(&app.database.pool).await?;
        let player =
            player.ok_or_else(|| Reason::Unknown.because("This server does not know that key."))?;
        tracing::debug!(player = player.id, "the key is known");
        app.rates.by_player.take(player.id)?;
        Ok(Self(player))
    }
}

/// The operator, or else a player.
pub enum Caller {
    Operator,
    Player(i64),
}

impl Caller {
    /// The only player whose things it may see, if it may not see all.
    pub fn only(&self) -> Option<i64> {
        if let Self::Player(player) = *self { Some(player) } else { None }
    }
}

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Self> {
        if operator::is_token(&app.database, bearer(parts)?).await? {
            tracing::debug!("the token is the operator's");
            return Ok(Self::Operator);
        }
        Ok(Self::Player(Me::from_request_parts(parts, app).await?.0.id))
    }
}

pub struct Operator;

impl FromRequestParts<Arc<App>> for Operator {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Self> {
        bearer(parts)?;
        let reason = match Caller::from_request_parts(parts, app).await {
            Ok(Caller::Operator) => return Ok(Self),
            Ok(Caller::Player(_)) => Reason::Forbidden,
            Err(Refused(refusal)) if refusal.reason == Reason::Unknown => Reason::Unknown,
            Err(other) => return Err(other),
        };
        Err(reason.because("That is not the operator's token.").into())
    }
}
