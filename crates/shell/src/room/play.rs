//! A frame in a room: what the room has to say, and the round that is going on.

use super::Visit;
use crate::screens::Screen;
use crate::session::Session;
use crate::stage::sample;
use crate::state::State;
use crate::{Shell, Speech};
use firecrest_core::cue::Cue;
use firecrest_core::input::SeatInput;
use firecrest_core::replay::Recording;
use firecrest_core::run::{Run, Setup};
use firecrest_core::{Fault, Senses, phrase};
use firecrest_net::rooms::{Member, News};

impl State {
    pub(crate) fn attend_room(&mut self, seconds: f64) -> Result<(), Fault> {
        let Some(visit) = &mut self.visit else { return Ok(()) };
        for news in visit.guest.attend(seconds) {
            match news {
                News::Welcomed => self.remember_room(),
                News::Began(run) => self.begin_round(*run)?,
                News::Ended(round) => {
                    self.stage.session.settle(*round);
                    self.notices
                        .extend(self.visit.iter_mut().flat_map(|own| own.notices.drain(..)));
                    if !self.stage.session.is_over() {
                        self.make_move(super::Move::ToLobby)?;
                    } else if self.screen() != Screen::Playing {
                        self.replace_all(Screen::Playing);
                    }
                }
                News::Diverged(recording, is_own) => self.keep_evidence(&recording, is_own),
                News::Parted(parting) => self.part(&parting)?,
            }
        }
        self.follow_lobby();
        Ok(())
    }

    /// Whether a round is going on. It does not wait for this player.
    pub(crate) fn is_in_round(&self) -> bool {
        crate::HAS_ROOMS && self.stage.session.is_shared()
    }

    /// Whether the player only watches the round.
    pub(crate) fn is_spectator(&self) -> bool {
        self.is_in_round() && self.visit.as_ref().is_some_and(|own| own.guest.seat().is_none())
    }

    /// Whether the round is seen and heard on another device.
    pub(crate) fn is_controller(&self) -> bool {
        self.is_in_round() && self.last_room.is_controller && !self.is_spectator()
    }

    pub(crate) fn seat_name(&self, seat: u8) -> String {
        match self.about().seat_names.get(usize::from(seat)) {
            Some(role) => self.wording.text(role).into(),
            None => self.wording.show(phrase("Player {number}").with("number", seat + 1)),
        }
    }

    pub(crate) fn member_name(&self, member: &Member) -> String {
        let unnamed = || self.wording.show(phrase("Guest {number}").with("number", member.id));
        if member.name.is_empty() { unnamed() } else { member.name.clone() }
    }

    fn begin_round(&mut self, run: Run) -> Result<(), Fault> {
        self.leave_run()?;
        self.store_progress();
        // Everyone has to begin alike, so nobody's progress counts, and it must not be replaced.
        self.stage.spared = self.progress().0.into_keys().collect();
        let (stage, seat) = (&mut self.stage, run.viewer);
        (stage.people, stage.role, stage.ticket) = (1, seat, None);
        stage.controls.owners = vec![self.last_device];
        self.enter(Session::shared(run));
        self.stage.was_shared = true;
        self.announce_seat();
        Ok(())
    }

    fn announce_seat(&mut self) {
        let seat = self.visit.as_ref().and_then(|visit| visit.guest.seat());
        self.announcement = Some(match seat.map(|seat| self.seat_name(seat)) {
            Some(name) => self.wording.show(phrase("You are: {seat}").with("seat", &name)),
            None => self.wording.text("You are watching").into(),
        });
    }

    /// Takes over the room's choices, and tells who came and went.
    fn follow_lobby(&mut self) {
        let Some(Visit { guest, lobby, .. }) = &mut self.visit else { return };
        let Some(new) = guest.lobby.as_ref().filter(|&new| Some(new) != lobby.as_ref()).cloned()
        else {
            return;
        };
        let (own, old) = (guest.me().cloned(), lobby.replace(new.clone()));
        self.stage.setup = Setup { seed: self.stage.setup.seed, ..new.setup };
        let Some(old) = old else { return self.arrive() };
        let is_among = |member: &Member, all: &[Member]| {
            all.iter().any(|other| other.id == member.id && other.is_connected)
        };
        for (words, now, before) in
            [("{name} is here", &new, &old), ("{name} has gone", &old, &new)]
        {
            let changed =
                |member: &&Member| member.is_connected && !is_among(member, &before.members);
            if let Some(member) = now.members.iter().find(changed) {
                let name = self.member_name(member);
                self.announcement = Some(self.wording.show(phrase(words).with("name", &name)));
            }
        }
        let sat_down = |own: &Member| old.holder(own.seat?).is_none().then_some(own.seat?);
        if let Some(seat) = own.as_ref().and_then(sat_down).filter(|_| self.is_in_round()) {
            self.stage.session.run.viewer = seat;
            self.replace_all(Screen::Playing);
            self.announce_seat();
        }
    }

    /// The player is told when the round is over, since it does not wait.
    fn keep_evidence(&mut self, recording: &Recording, is_own: bool) {
        let name = recording.evidence_name(self.about().id);
        let news = match is_own {
            true => "Two devices went differently. This one's recording is in {file}.",
            false => {
                "The other's is in {file}. The `compare` command shows the game's maker how they differ."
            }
        };
        let told = self.notices.len();
        self.export("recordings", &name, &recording.to_bytes(), news);
        if let Some(visit) = &mut self.visit {
            visit.notices.extend(self.notices.drain(told..));
        }
    }
}

impl Shell {
    /// Plays the round, if one is going on, and answers the room.
    pub(crate) fn play_in_room(&mut self, seconds: f64) -> Result<(), Fault> {
        let state = &mut self.state;
        let (is_present, is_muted) = (state.screen() == Screen::Playing, state.is_controller());
        let (senses, in_round) = (state.settings.senses, state.is_in_round());
        let (Some(Visit { guest, .. }), stage) = (&mut state.visit, &mut state.stage) else {
            return Ok(());
        };
        if !in_round {
            guest.flush();
            return Ok(());
        }
        let happened = guest.play(&mut stage.session.run, (seconds, senses), &mut |_| {
            let own = sample(&mut stage.controls, &mut stage.uses)[0];
            if is_present { own } else { SeatInput { pointer: own.pointer, ..Default::default() } }
        });
        guest.flush();
        if guest.seat().is_none() {
            stage.uses.clear();
        }
        stage.lag = happened.lag;
        stage.unsaved.extend(&happened.saves.sparing(&stage.spared));
        stage.session.show(&happened.cues);

        let sounds = happened.cues.iter().filter_map(Cue::sound);
        let sounds = sounds.filter(|voice| !voice.guide || senses == Senses::Sound).copied();
        if is_muted {
            stage.mixer.set_loops(&[]);
        } else {
            let soundscape = stage.session.soundscape(senses);
            stage.mixer.set_soundscape(soundscape);
            sounds.clone().for_each(|voice| stage.mixer.play(voice));
            let announced = happened.announcements.iter().map(String::as_str);
            let speaks = state.settings.spoken() != Speech::Off && !self.screen_reader;
            if let Some(text) = self.hud.hear_all(soundscape, sounds, announced).filter(|_| speaks)
            {
                state.platform.speak(text, &state.language, false);
            }
        }
        for (name, text) in happened.exports {
            state.export("exports", name, text.as_bytes(), "The file is in {file}.");
        }
        state.stage.loaded.content.check()
    }
}
