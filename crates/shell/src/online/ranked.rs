//! Runs that count on the server: how one begins, and how it joins the queue when it ends.

use crate::state::State;
use firecrest_core::Progress;
use firecrest_core::replay::Recording;
use firecrest_core::run::Setup;
use firecrest_net::{Address, limits};
use serde::{Deserialize, Serialize};

/// What a run has that began on an issued seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ticket {
    server: Address,
    player: i64,
}

/// What has become of a finished run.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    /// With its seed.
    Waiting(u64),
    Posted,
    /// It was refused for this reason, which may pass.
    PutOff(String),
    /// With the reason.
    Unranked(String),
}

impl State {
    /// Whether runs with some choices have a board on the server.
    pub(crate) fn is_ranked(&self, setup: Setup) -> bool {
        self.online.account().is_some() && setup.players == 1 && self.stage.loaded.level.is_none()
    }

    /// Whether a run would begin otherwise without the player's progress. Only its start reads that.
    fn hangs_on(&self, progress: &Progress, setup: Setup) -> bool {
        let (game, content) = (&self.stage.game, &self.stage.loaded.content);
        let start = |progress| game.start_with(content.clone(), setup, progress).hash();
        !progress.0.is_empty() && start(progress.clone()) != start(Progress::default())
    }

    /// Finds out whether the player has to choose between their progress and a ranked run.
    pub(crate) fn weigh_progress(&mut self) {
        let setup = self.stage.setup;
        let progress = self.is_ranked(setup).then(|| self.progress());
        self.stage.shown.progress_matters = progress.is_some_and(|own| self.hangs_on(&own, setup));
    }

    /// Gives the next run an issued seed and no progress, if it can be ranked.
    pub(crate) fn take_ticket(
        &mut self,
        setup: &mut Setup,
        progress: &mut Progress,
    ) -> Option<Ticket> {
        let can_count = self.is_ranked(*setup) && !self.wishes.keeps_seed && self.speed() == 100;
        let account = self.online.account().filter(|_| can_count)?;
        let (server, player) = (account.server.clone(), account.player?);
        let lacks = self.hangs_on(progress, Setup { seed: *account.seeds.first()?, ..*setup });
        if lacks && !self.stage.forgoes_progress {
            return None;
        }
        let first =
            |account: &mut super::Account| account.seeds.drain(..account.seeds.len().min(1)).next();
        setup.seed = self.change_account(&self.key(), first)??;
        self.stage.spared = std::mem::take(progress).0.into_keys().filter(|_| lacks).collect();
        Some(Ticket { server, player })
    }

    /// Queues the run that has just ended, if it counts.
    pub(crate) fn enter_for_ranking(&mut self, recording: &Recording) -> Verdict {
        let (run, bytes) = (&self.stage.session.run, recording.to_bytes());
        let is_too_long = run.ticks() > limits::TICKS || bytes.len() > limits::FILE_BYTES;
        let owner = self.stage.ticket.as_ref().and_then(|ticket| {
            let mut all = self.online.accounts.all.iter();
            all.find(|own| own.server == ticket.server && own.player == Some(ticket.player))
        });
        let objection = (recording.objection(&run.about).or(run.objection()))
            .or(is_too_long.then_some("The run is too long."));
        let (key, seed) = match (objection, owner) {
            (None, Some(owner)) => (owner.key.clone(), run.setup.seed),
            (reason, _) => {
                let reason = reason.unwrap_or("The run did not begin on a seed from the server.");
                return Verdict::Unranked(reason.into());
            }
        };
        self.queue(&key, seed, &bytes)
    }

    /// Notes that play has gone past a ranked run's stored moment, which makes that a checkpoint.
    pub(crate) fn outrun_save(&mut self) {
        let stage = &mut self.stage;
        if std::mem::take(&mut stage.is_at_save) && stage.ticket.is_some() {
            stage.suspended_as.iter().for_each(|id| stage.records(&mut self.store).outrun(id));
        }
    }
}
