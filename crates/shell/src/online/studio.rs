//! The studio's tools: snapshots of a player's state, and the server's detailed log.

use crate::records::Save;
use crate::screens::Screen;
use crate::session::Session;
use crate::state::State;
use firecrest_core::replay::{Mark, Origin, Snapshot};
use firecrest_core::{Fault, phrase};
use firecrest_net::{Comparison, SnapshotInfo, Trace, calls, secret};

const TRACE_SECONDS: u32 = 600;

#[derive(Default)]
pub(crate) struct Studio {
    /// Those of the open game.
    pub snapshots: Vec<SnapshotInfo>,
    pub comparison: Comparison,
    /// This client's requests name it, and the server knows until when that counts.
    pub trace: Option<Trace>,
    /// In a page it is not stored, since all games on a host share their storage.
    unstored_token: String,
}

pub(crate) enum Chore {
    Open,
    /// Under this label.
    Capture(String),
    Restore(i64),
    Remove(i64),
    Compare(i64, i64),
    /// As typed. An empty one ends being the operator.
    Token(String),
    BeginTrace,
    ReadTrace,
}

impl State {
    /// The operator's, if this device has it.
    pub(crate) fn token(&self) -> Option<&String> {
        let kept = [&self.online.studio.unstored_token, &self.online.account()?.token];
        kept.into_iter().find(|token| !token.is_empty())
    }

    /// The token reaches every player's snapshots.
    fn widest_key(&self) -> String {
        self.token().cloned().unwrap_or_else(|| self.key())
    }

    /// Goes back to the studio's first screen, with its list read again.
    fn open_studio(&mut self) {
        match self.screens.iter().position(|screen| screen.0 == Screen::Studio) {
            Some(index) => self.screens.truncate(index + 1),
            None => self.screens.push((Screen::Studio, None)),
        }
        self.online.studio.snapshots.clear();
        self.ask(calls::snapshots(self.about().id).by(&self.widest_key()), |state, snapshots| {
            state.online.studio.snapshots = snapshots;
            Ok(())
        });
    }

    pub(crate) fn do_studio_chore(&mut self, chore: Chore) {
        let (key, widest) = (self.key(), self.widest_key());
        let reopen = |state: &mut Self| {
            state.open_studio();
            Ok(())
        };
        match chore {
            Chore::Open => self.open_studio(),
            Chore::Capture(label) if label.is_empty() => {}
            Chore::Capture(label) => {
                let call = calls::capture(&label, self.snapshot().to_bytes());
                self.ask(call.by(&key), move |state, _| reopen(state));
            }
            Chore::Restore(id) => self.ask(calls::snapshot(id).by(&widest), |state, bytes| {
                state
                    .restore_after_backup(&bytes)
                    .err()
                    .into_iter()
                    .for_each(|fault| state.tell_fault(&fault));
                Ok(())
            }),
            Chore::Remove(id) => {
                self.ask(calls::remove_snapshot(id).by(&widest), move |state, ()| reopen(state));
            }
            Chore::Compare(first, second) => {
                self.ask(calls::compare(first, second).by(&widest), |state, comparison| {
                    state.online.studio.comparison = comparison;
                    state.push(Screen::Differences);
                    Ok(())
                });
            }
            Chore::Token(typed) if typed.is_empty() => {
                self.change_account(&key, |account| account.token.clear());
                self.online.studio = Studio::default();
                self.open_studio();
            }
            Chore::Token(typed) => {
                if let Some(Err(fault)) =
                    self.online.account().map(|own| own.server.check_for_token())
                {
                    return self.tell_fault(&fault);
                }
                let token = secret::as_made(&typed);
                self.ask(calls::players("").by(&token), move |state, _| {
                    if state.platform.can_quit() {
                        state.change_account(&key, |account| account.token = token);
                    } else {
                        state.online.studio.unstored_token = token;
                    }
                    reopen(state)
                });
            }
            Chore::BeginTrace => {
                self.ask(calls::begin_trace(TRACE_SECONDS).by(&widest), |state, trace| {
                    state.online.studio.trace = Some(trace);
                    state.announcement =
                        Some(state.wording.text("This device's requests are being logged").into());
                    Ok(())
                })
            }
            Chore::ReadTrace => {
                let Some(trace) = &self.online.studio.trace else { return };
                self.ask(calls::trace(&trace.id).by(&widest), |state, trace| {
                    state.online.studio.trace = Some(trace);
                    state.push(Screen::Log);
                    Ok(())
                });
            }
        }
    }

    /// The player's progress as it is now, with their run if they are in one.
    fn snapshot(&mut self) -> Snapshot {
        let (progress, stage) = (self.progress(), &self.stage);
        let unplayed = (!self.is_playing())
            .then(|| stage.game.start(stage.loaded.content.clone(), stage.setup));
        let run = unplayed.as_ref().unwrap_or(&stage.session.run);
        let origin = Origin { progress, ..Origin::of(run, stage.loaded.level.clone()) };
        let mut snapshot = Snapshot::of(run, origin);
        snapshot.spared.clone_from(&stage.spared);
        snapshot
    }

    /// The progress that a snapshot replaces is captured first, so that it can be had back.
    fn restore_after_backup(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let (snapshot, present) = (Snapshot::from_bytes(bytes)?, self.snapshot());
        let progress = &present.origin.progress;
        if progress.0.is_empty() || *progress == snapshot.origin.progress {
            return self.restore(snapshot);
        }
        let label = self.wording.text("Before restoring");
        self.ask(calls::capture(label, present.to_bytes()).by(&self.key()), |state, _| {
            state.restore(snapshot).err().into_iter().for_each(|fault| state.tell_fault(&fault));
            Ok(())
        });
        Ok(())
    }

    fn restore(&mut self, snapshot: Snapshot) -> Result<(), Fault> {
        let (version, progress) = (snapshot.progress_version, snapshot.origin.progress.clone());
        if version as usize > self.about().migrations.len() {
            let problem = "its progress is from a newer version of the game";
            return Err(Fault::new(problem, "Restore it with that version."));
        }
        self.leave_for_title()?;
        if !self.stage.records(&mut self.store).replace_progress(version, progress) {
            return Ok(());
        }
        self.stage.unsaved = Default::default();
        self.announcement = Some(self.wording.show(phrase("The snapshot is restored")));
        if snapshot.ticks == 0 {
            return Ok(());
        }
        let resumed = snapshot.resume(&self.stage.game, self.stage.loaded.content.clone());
        let run = resumed.map_err(|fault| {
            fault
                .in_file(self.wording.text("Only the progress was restored, and not the run"))
                .at("")
        })?;
        let (origin, score) = (Origin::of(&run, None), run.score());
        let save = Session::new(run, Some(origin))
            .save()
            .map(|recording| Save::new(recording, score, 1, snapshot.spared));
        save.map_or(Ok(()), |save| self.resume(&save, Mark::Restored))
    }
}
