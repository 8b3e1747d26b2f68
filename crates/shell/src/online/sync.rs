//! What goes on by itself, one request at a time: greeting, naming, posting runs and getting seeds.

use super::Pending;
use crate::state::State;
use firecrest_net::{Call, Player, Reason, Refusal, calls, limits};

/// So many ranked runs can begin while the server is out of reach.
const SPARE_SEEDS: usize = 30;
/// More are asked for once this many are used.
const SEEDS_AT_ONCE: usize = 5;

/// The seconds until the next try double from the first to the second.
const PAUSES: [f32; 2] = [2.0, 60.0];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Status {
    #[default]
    Connecting,
    Connected,
    /// For the time being.
    Refused(Refusal),
    Removed,
}

#[derive(Default)]
pub(crate) struct Sync {
    pub status: Status,
    pub(super) pending: Option<Pending>,
    /// Whether the server has said that it knows this key, since it last failed.
    pub(super) greeted: bool,
    /// Whether it has said that it does not.
    unknown: bool,
    /// The name that this device and the server last agreed on.
    name: String,
    pub(super) pause: f32,
    rest: f32,
    /// After a failure the next run goes first, so that one cannot hold up the others.
    pub(super) failures: usize,
    /// The seeds of the runs that were refused, and wait for the program's next start.
    pub(super) put_off: Vec<u64>,
}

impl State {
    pub(super) fn begin_sync(&mut self) {
        let name = self.online.account().map(|account| account.name.clone()).unwrap_or_default();
        self.online.sync = Sync { name, ..Sync::default() };
    }

    /// Tries again at once, if it was waiting to.
    pub(super) fn hurry_sync(&mut self) {
        self.online.sync.rest = 0.0;
    }

    pub(super) fn keep_in_step(&mut self, seconds: f32) {
        self.online.sync.rest -= seconds;
        let (sync, accounts) = (&self.online.sync, &self.online.accounts);
        let is_free = sync.pending.is_none() && sync.rest <= 0.0 && sync.status != Status::Removed;
        let Some(account) = accounts.current().filter(|_| is_free) else { return };
        let next = self.next_to_post();
        let lacking = SPARE_SEEDS.saturating_sub(account.seeds.len());
        let is_new = sync.unknown || account.player.is_none();
        if is_new || (sync.greeted && self.settings.name != sync.name) {
            let typed = self.settings.name.clone();
            let call = calls::name(&limits::fitted_name(&typed));
            self.step(call, |state, player| state.greeted(player, typed));
        } else if !sync.greeted {
            let agreed = sync.name.clone();
            self.step(calls::me(), |state, player| state.greeted(player, agreed));
        } else if let Some((key, run)) = next {
            self.post(key, run);
        } else if lacking >= SEEDS_AT_ONCE {
            let key = self.key();
            self.step(calls::seeds(lacking as u32), move |state, issued| {
                state.change_account(&key, |account| account.seeds.extend(issued.seeds))
            });
        }
    }

    /// `then` gives nothing if it could not store what it was told.
    fn step<T: 'static>(
        &mut self,
        call: Call<T>,
        then: impl FnOnce(&mut Self, T) -> Option<()> + 'static,
    ) {
        self.online.sync.pending = self.send(call.by(&self.key()), |state, answer| {
            match answer {
                Ok(answer) => {
                    let stored = then(state, answer);
                    state.went_on(stored);
                }
                Err(refusal) => state.refused(refusal),
            }
            Ok(())
        });
    }

    pub(super) fn went_on(&mut self, stored: Option<()>) {
        let sync = &mut self.online.sync;
        (sync.status, sync.rest) =
            (Status::Connected, if stored.is_some() { 0.0 } else { PAUSES[1] });
    }

    pub(super) fn refused(&mut self, refusal: Refusal) {
        let sync = &mut self.online.sync;
        (sync.greeted, sync.failures) = (false, sync.failures + 1);
        sync.pause = (sync.pause * 2.0).clamp(PAUSES[0], PAUSES[1]);
        match refusal.reason {
            Reason::Removed => sync.status = Status::Removed,
            Reason::Unknown if !sync.unknown => sync.unknown = true,
            _ => (sync.status, sync.rest) = (Status::Refused(refusal), sync.pause),
        }
    }

    /// The server's name is taken over, unless the player has changed theirs from `unchanged`.
    fn greeted(&mut self, Player { id, name }: Player, unchanged: String) -> Option<()> {
        if self.settings.name == unchanged {
            self.settings.name.clone_from(&name);
        }
        let sync = &mut self.online.sync;
        let is_new = std::mem::take(&mut sync.unknown);
        (sync.greeted, sync.name) = (true, name.clone());
        self.online.board.outdate();
        self.change_account(&self.key(), |account| {
            // A server that has lost its database no longer knows the seeds that it issued.
            account.seeds.retain(|_| !is_new);
            (account.player, account.name) = (Some(id), name);
        })
    }
}
