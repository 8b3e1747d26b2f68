//! How often things may be asked for. Each instance counts for itself.

use firecrest_net::{Reason, Refusal};
use governor::{DefaultKeyedRateLimiter, Quota};
use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

pub struct Rate<K: Clone + Eq + Hash> {
    limiter: DefaultKeyedRateLimiter<K>,
    of: &'static str,
}

impl<K: Clone + Eq + Hash> Rate<K> {
    /// So many at once, and then one each so many milliseconds.
    pub fn new(of: &'static str, at_once: u32, milliseconds: u64) -> Self {
        let quota = Quota::with_period(Duration::from_millis(milliseconds))
            .zip(NonZeroU32::new(at_once))
            .map(|(quota, at_once)| quota.allow_burst(at_once));
        Self { limiter: DefaultKeyedRateLimiter::keyed(quota.expect("neither is 0")), of }
    }

    pub fn forget_idle(&self) {
        self.limiter.retain_recent();
    }

    pub fn take(&self, key: K) -> Result<(), Refusal> {
        let refusal = |_| format!("There are too many {}. Try again in a moment.", self.of);
        self.limiter.check_key(&key).map_err(|wait| Reason::TooOften.because(refusal(wait)))
    }
}

/// A whole school can be behind one address.
pub struct Rates {
    pub requests: Rate<IpAddr>,
    pub new_players: Rate<IpAddr>,
    pub code_guesses: Rate<IpAddr>,
    pub downloads: Rate<IpAddr>,
    pub by_player: Rate<i64>,
}

impl Rates {
    pub fn new() -> Self {
        Self {
            requests: Rate::new("requests from this address", 5000, 2),
            new_players: Rate::new("new players from this address", 500, 10_000),
            code_guesses: Rate::new("codes from this address", 60, 10_000),
            downloads: Rate::new("downloads from this address", 500, 100),
            by_player: Rate::new("requests from this player", 300, 200),
        }
    }

    pub fn forget_idle(&self) {
        let by_address = [&self.requests, &self.new_players, &self.code_guesses, &self.downloads];
        by_address.into_iter().for_each(Rate::forget_idle);
        self.by_player.forget_idle();
    }
}
