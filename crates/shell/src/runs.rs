//! A run's life: starting, suspending, saving, resuming and finishing it.

use crate::records::{Best, Save};
use crate::screens::Screen;
use crate::session::Session;
use crate::stage::restart_preview;
use crate::state::State;
use crate::store::{Output, Trouble};
use firecrest_core::replay::{Mark, Origin, Recording};
use firecrest_core::run::Setup;
use firecrest_core::{Chores, Fault, Progress, phrase};

impl State {
    /// Whether the stage holds the player's run, and not the bot's.
    pub fn is_playing(&self) -> bool {
        self.base() == Screen::Playing
    }

    /// With what the disk does not have yet.
    pub fn progress(&mut self) -> Progress {
        let mut progress = self.stage.records(&mut self.store).progress();
        self.stage.unsaved.apply(&mut progress);
        progress
    }

    pub fn start(&mut self) -> Result<(), Fault> {
        self.keep_recording()?;
        self.store_progress();
        self.forget_suspended();
        let (mut setup, mut progress) = (self.stage.setup, self.progress());
        self.stage.spared.clear();
        self.stage.ticket = self.take_ticket(&mut setup, &mut progress);
        let stage = &mut self.stage;
        let run = stage.game.start_with(stage.loaded.content.clone(), setup, progress);
        let origin = Origin::of(&run, stage.loaded.level.clone());
        stage.setup.seed = stage.setup.seed.wrapping_add((!self.wishes.keeps_seed).into());
        self.enter(Session::new(run, Some(origin)));
        self.stage.loaded.content.check()
    }

    /// Goes on with a run from a slot, or with one that was left. It waits, paused, for the player.
    pub fn resume(&mut self, save: &Save, mark: Mark) -> Result<(), Fault> {
        let stage = &self.stage;
        let resumed = save.recording().and_then(|mut recording| {
            recording.origin.level = stage.loaded.level.clone();
            recording.resume(&stage.game, stage.loaded.content.clone())
        });
        let Ok(resumed) = resumed
            .map_err(|fault| self.tell_fault(&fault.in_file(self.wording.text("Saved game"))))
        else {
            return Ok(());
        };
        // Attempts from a slot share one place among the unfinished runs, so as not to push others out.
        let left = self.leave_run()?;
        let stage = &mut self.stage;
        (stage.setup, stage.people) =
            (Setup { seed: stage.setup.seed, ..resumed.0.setup }, save.people);
        if stage.controls.owners.len() != usize::from(save.people) {
            stage.controls.owners = vec![self.last_device];
        }
        stage.suspended_as = if mark == Mark::Resumed { Some(save.id.clone()) } else { left };
        (stage.ticket, stage.spared) = (save.ticket.clone(), save.spared.clone());
        stage.role = save.role.min(stage.setup.players - 1);
        stage.is_at_save = true;
        // A game that was killed and then continued has gone back in time.
        let went_back = save.ticket.is_some() && stage.records(&mut self.store).is_outrun(save);
        self.enter(Session::resuming(resumed));
        self.stage.session.mark(if went_back { Mark::Restored } else { mark });
        self.push(Screen::Paused);
        if self.stage.controls.owners.len() != usize::from(save.people) {
            self.push(Screen::Seats);
        }
        Ok(())
    }

    pub fn enter(&mut self, session: Session) {
        let (disk, record) = (self.store.disk.clone(), self.wishes.record.clone());
        let name = self.stage.records(&mut self.store).name("crash.rec");
        session.on_panic(move |recording| {
            let bytes = recording.to_bytes();
            let asked = record.as_deref().map(|path| Output::create(path)?.finish(&bytes));
            asked.and_then(Result::err).into_iter().for_each(|fault| eprintln!("error: {fault}"));
            match disk.write(&name, &bytes) {
                Ok(()) => eprintln!(
                    "The run is kept in {}. `replay` makes it happen again.",
                    disk.place(&name)
                ),
                Err(error) => {
                    eprintln!("The run could not be kept in {}: {error}", disk.place(&name))
                }
            }
        });
        let stage = &mut self.stage;
        (stage.session, stage.shown.place, stage.verdict) = (session, None, None);
        if self.is_edited {
            stage.session.keep_history(&stage.game);
        }
        if !stage.game.about.roles.is_empty() {
            stage.session.run.viewer = stage.role;
        }
        stage.was_shared = false;
        stage.uses.clear();
        stage.mixer.set_loops(&[]);
        self.new_run = true;
        self.mark_settings();
        self.replace_all(Screen::Playing);
    }

    /// The run is stored each time, because a page can be closed without warning.
    pub fn pause(&mut self) {
        if self.screen() == Screen::Playing && !self.stage.session.is_over() {
            self.suspend();
            self.push(Screen::Paused);
        }
    }

    fn save(&mut self) -> Option<Save> {
        let stage = &mut self.stage;
        let (recording, score) = (stage.session.save()?, stage.session.run.score());
        let mut save = Save::new(recording, score, stage.people, stage.spared.clone());
        (save.role, save.ticket) = (stage.role, stage.ticket.clone());
        Some(save)
    }

    fn suspend(&mut self) {
        self.retell_failures();
        self.store_progress();
        let is_own = !self.stage.was_shared;
        let Some(save) = self.save().filter(|save| save.ticks > 0 && is_own) else { return };
        let (stage, id) = (&mut self.stage, save.id.clone());
        if stage.suspended_as.as_ref() != Some(&id)
            && stage.records(&mut self.store).suspend(stage.suspended_as.as_deref(), Some(save))
        {
            (stage.suspended_as, stage.is_at_save) = (Some(id), true);
        }
    }

    /// Stores what the latest tick asked to have stored at once.
    pub fn do_chores(&mut self) {
        let Chores { progress, run, exports } = self.stage.session.run.chores().clone();
        if run && !self.stage.session.is_over() {
            self.suspend();
        } else if progress {
            self.store_progress();
        }
        for (name, text) in exports {
            self.export("exports", name, text.as_bytes(), "The file is in {file}.");
        }
    }

    fn forget_suspended(&mut self) {
        if let Some(id) = self.stage.suspended_as.take() {
            self.stage.records(&mut self.store).suspend(Some(&id), None);
        }
    }

    /// Without `replacing`, a slot that holds a save asks first.
    pub fn save_in(&mut self, slot: u8, replacing: bool) {
        let Some(save) = self.save() else { return };
        self.told.clear();
        let stage = &mut self.stage;
        let old = stage.shown.slots[usize::from(slot)]
            .as_ref()
            .filter(|_| replacing)
            .map(|old| old.id.as_str());
        let saved = stage.records(&mut self.store).save_in(slot, save, old);
        if replacing {
            self.screens.pop();
        }
        self.arrive();
        match saved {
            Some(true) => {
                self.announcement = Some(
                    self.wording.show(phrase("Saved in slot {number}").with("number", slot + 1)),
                )
            }
            Some(false) => self.push(Screen::Overwrite(slot)),
            None => {}
        }
    }

    /// Whenever more stands to be lost, a failure to write is news again.
    fn retell_failures(&mut self) {
        self.told.retain(|trouble| !matches!(trouble, Trouble::Unwritable(..)));
    }

    pub fn store_progress(&mut self) {
        let stage = &mut self.stage;
        if !stage.unsaved.is_empty() && stage.records(&mut self.store).add_progress(&stage.unsaved)
        {
            stage.unsaved = Default::default();
        }
    }

    /// Keeps the result of a run that has ended.
    pub fn finish(&mut self) -> Result<(), Fault> {
        self.retell_failures();
        self.store_progress();
        let stage = &mut self.stage;
        let run = &stage.session.run;
        // A result is the first seat's, so it counts for those who won or lost with that seat.
        let watched = stage.was_shared && self.visit.iter().any(|own| own.guest.seat().is_none());
        stage.shown.is_own_result = run.outcome(run.viewer) == run.outcome(0) && !watched;
        if let Some(recording) = stage.session.recording().filter(|_| stage.shown.is_own_result) {
            let (run, level) = (&stage.session.run, stage.other_level());
            let result = Best::of(run, &recording, &self.settings.name);
            stage.shown.place = stage.records(&mut self.store).add_result(run.setup, level, result);
            self.stage.verdict = Some(self.enter_for_ranking(&recording));
        }
        self.read_results();
        self.forget_suspended();
        self.push(Screen::Ended);
        self.keep_recording()
    }

    /// Keeps the run as it stands. Gives the id that it is kept under, if it is unfinished.
    pub fn leave_run(&mut self) -> Result<Option<String>, Fault> {
        if !self.is_playing() {
            return Ok(None);
        } else if !self.stage.session.is_over() {
            self.suspend();
        } else if !self.has_ended() {
            self.finish()?;
        }
        self.keep_recording().map(|()| self.stage.suspended_as.take())
    }

    pub fn leave_for_title(&mut self) -> Result<(), Fault> {
        self.leave_run()?;
        restart_preview(&mut self.stage.session, &self.stage.game);
        (self.new_run, self.stage.shown.place) = (true, None);
        self.replace_all(Screen::Title);
        Ok(())
    }

    pub fn close(&mut self) -> Result<(), Fault> {
        self.retell_failures();
        if crate::HAS_ROOMS {
            self.leave_room();
        }
        // A run that is being edited is of no use to a later build.
        let left = if self.is_edited { Ok(None) } else { self.leave_run() };
        self.store_progress();
        self.store_settings();
        self.screens.clear();
        let untold = self.store.troubles.drain(..).find(|trouble| !self.told.contains(trouble));
        let fault = untold.map(|trouble| {
            Fault::new(
                trouble.message(&self.wording),
                "Check that folder, and that its disk has room.",
            )
        });
        left.and(fault.map_or(Ok(()), Err))
    }

    pub fn recording(&mut self) -> Option<Recording> {
        self.stage.session.recording()
    }

    fn keep_recording(&mut self) -> Result<(), Fault> {
        let Some(path) = self.wishes.record.clone() else { return Ok(()) };
        self.recording()
            .map_or(Ok(()), |recording| Output::create(&path)?.finish(&recording.to_bytes()))
    }

    pub fn export_recording(&mut self) {
        let Some(bytes) = self.recording().map(|recording| recording.to_bytes()) else { return };
        self.export(
            "recordings",
            &format!("{}.rec", self.about().id),
            &bytes,
            "The recording is in {file}.",
        );
    }

    /// The file is named for its bytes, so it replaces only a copy of itself.
    pub fn export(&mut self, folder: &str, name: &str, bytes: &[u8], news: &str) {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "txt"));
        let name = format!("{stem}-{:08x}.{extension}", xxhash_rust::xxh3::xxh3_64(bytes) as u32);
        match self
            .platform
            .export(&format!("{folder}/{}", name.replace(['/', '\\', ':'], "-")), bytes)
        {
            Ok(place) => {
                self.notices.push_back(self.wording.show(phrase(news).with("file", &place)))
            }
            Err(fault) => self.tell_fault(&fault),
        }
    }

    pub fn watch(&mut self, recording: Recording) -> Result<(), Fault> {
        let stage = &mut self.stage;
        stage.replay =
            Some(Session::replaying(recording.play(&stage.game, stage.loaded.content.clone())?));
        stage.replay.iter_mut().for_each(|replay| replay.run.viewer = stage.session.run.viewer);
        (self.watching.1, self.new_run) = (false, true);
        self.push(Screen::Watching);
        Ok(())
    }
}
