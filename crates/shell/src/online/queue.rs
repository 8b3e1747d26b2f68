//! Finished runs, which stay on the disk until the server has taken them or never will.

use super::ranked::Verdict;
use crate::state::State;
use base64::prelude::{BASE64_STANDARD, Engine};
use firecrest_core::phrase;
use firecrest_net::{Entry, Reason, Refusal, calls};
use serde::{Deserialize, Serialize};

/// A server may yet be updated, or have room again. A run is tried on so many starts of the program.
const MOST_REFUSALS: u8 = 20;

/// A run in the queue.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Waiting {
    seed: u64,
    refusals: u8,
}

impl Waiting {
    /// The record that holds its recording.
    pub(super) fn file(self) -> String {
        format!("outbox/{}.json", self.seed)
    }
}

impl State {
    pub(super) fn queue(&mut self, key: &str, seed: u64, recording: &[u8]) -> Verdict {
        let run = Waiting { seed, refusals: 0 };
        let is_first = self.store.update(&run.file(), |stored: &mut Option<String>| {
            let is_first = stored.is_none();
            stored.get_or_insert_with(|| BASE64_STANDARD.encode(recording));
            Ok(is_first)
        });
        if is_first == Some(false) {
            return Verdict::Unranked("Another run was played on this seed.".into());
        }
        self.hurry_sync();
        match is_first.and_then(|_| self.change_account(key, |account| account.waiting.push(run))) {
            Some(()) => Verdict::Waiting(seed),
            None => Verdict::Unranked("The run could not be stored.".into()),
        }
    }

    /// With the key of its player.
    pub(super) fn next_to_post(&self) -> Option<(String, Waiting)> {
        let (sync, accounts) = (&self.online.sync, self.online.accounts.here());
        let all = accounts.flat_map(|own| own.waiting.iter().map(move |run| (own, *run)));
        let mut due = all.filter(|(_, run)| !sync.put_off.contains(&run.seed));
        let (own, run) = due.nth(sync.failures % due.clone().count().max(1))?;
        Some((own.key.clone(), run))
    }

    fn recording_of(&mut self, run: Waiting) -> Option<Vec<u8>> {
        BASE64_STANDARD.decode(self.store.read::<Option<String>>(&run.file())?).ok()
    }

    pub(super) fn post(&mut self, key: String, run: Waiting) {
        let troubles = self.store.troubles.len();
        match self.recording_of(run) {
            Some(recording) => {
                self.online.sync.pending =
                    self.send(calls::post(recording).by(&key), move |state, answer| {
                        state.posted(&key, run, answer);
                        Ok(())
                    });
            }
            // Another copy of the program has dealt with it.
            None if self.store.troubles.len() == troubles => self.settle(&key, run, false),
            None => self.online.sync.put_off.push(run.seed),
        }
    }

    fn posted(&mut self, key: &str, run: Waiting, answer: Result<Entry, Refusal>) {
        use Reason::*;
        let verdict = match answer {
            Ok(_) | Err(Refusal { reason: Repeated, .. }) => Verdict::Posted,
            Err(refusal @ Refusal { reason: Unavailable | TooOften, .. }) => {
                return self.refused(refusal);
            }
            Err(Refusal { reason: OtherRules | NoRoom | Crashed | Unknown, message })
                if run.refusals < MOST_REFUSALS =>
            {
                Verdict::PutOff(message)
            }
            Err(Refusal { reason, message }) => {
                // The server or this device has gone back to a backup, so the other seeds are no better.
                if matches!(reason, Unissued | SeedUsed) {
                    self.change_account(key, |account| account.seeds.clear());
                }
                Verdict::Unranked(message)
            }
        };
        (self.online.sync.greeted, self.online.sync.pause) = (verdict == Verdict::Posted, 0.0);
        // It has long been forgotten that this one was refused.
        let is_given_up = matches!(verdict, Verdict::Unranked(_)) && run.refusals > 0;
        if let Some(recording) = is_given_up.then(|| self.recording_of(run)).flatten() {
            let news = "The server will not take an earlier run. Its recording is in {file}.";
            self.export("recordings", "refused.rec", &recording, news);
        }
        self.settle(key, run, matches!(verdict, Verdict::PutOff(_)));
        if self.stage.verdict == Some(Verdict::Waiting(run.seed)) && self.has_ended() {
            self.stage.verdict = Some(verdict);
        } else if let (Verdict::Unranked(reason) | Verdict::PutOff(reason), 0) =
            (verdict, run.refusals)
        {
            let news = phrase("The server refused an earlier run. {reason}");
            self.notices.push_back(self.wording.show(news.with("reason", reason.as_str())));
        }
    }

    /// Takes a run out of the queue, or else leaves it for the program's next start.
    fn settle(&mut self, key: &str, run: Waiting, keeps: bool) {
        self.online.board.outdate();
        self.online.sync.put_off.extend(keeps.then_some(run.seed));
        let stored = self.change_account(key, |account| {
            account.waiting.retain(|other| other.seed != run.seed);
            account.waiting.extend(keeps.then_some(Waiting { refusals: run.refusals + 1, ..run }));
        });
        if stored.is_some() && !keeps {
            self.store.remove(&run.file());
        }
        self.went_on(stored);
    }
}
