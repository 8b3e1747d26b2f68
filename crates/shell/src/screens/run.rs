//! The screens during and after a run.

use super::Screen;
use crate::commands::Command;
use crate::room::Move;
use crate::state::State;
use firecrest_core::{Align, Anchor, Clock, Minutes, Outcome, TICKS_PER_SECOND, Ui, phrase};

const WATCHING_SPEEDS: [u32; 5] = [25, 50, 100, 200, 400];

/// Restarting a run of this many ticks asks first.
const WORTH_ASKING: u32 = 30 * TICKS_PER_SECOND;

impl State {
    fn ways_out(&self, ui: &mut Ui) {
        match self.visit {
            Some(_) => ui.button("Leave the room", Command::Open(Screen::Leaving)),
            None => ui.button("Main menu", Command::MainMenu),
        };
        if self.platform.can_quit() {
            ui.button("Quit", Command::Quit);
        }
    }

    pub(super) fn paused(&self, ui: &mut Ui) {
        let menu = ui.menu(|ui| {
            ui.heading("Paused");
            ui.button("Resume", Command::Back).size(24.0).height(44.0);
            self.equipment(ui);
            ui.grid(2, |ui| {
                let is_long = self.stage.session.run.ticks() >= WORTH_ASKING;
                ui.button(
                    "Restart",
                    if is_long { Command::Open(Screen::GivingUp) } else { Command::Restart },
                );
                ui.button("Options", Command::Open(Screen::Options));
                ui.button("Save", Command::Open(Screen::Saves(true)));
                ui.button("Load", Command::Open(Screen::Saves(false)));
                ui.button("How to play", Command::Open(Screen::Help));
                ui.button("Save recording", Command::SaveRecording);
                self.ways_out(ui);
            });
        });
        menu.width(490.0);
    }

    pub(super) fn ended(&self, ui: &mut Ui) {
        let (stage, run, theme) = (&self.stage, &self.stage.session.run, &self.about().theme);
        let mut winners = (0..run.setup.players).filter(|&seat| run.outcome(seat) == Outcome::Won);
        let (winners, guest) =
            ((winners.next(), winners.next()), self.visit.as_ref().map(|own| &own.guest));
        let holder = |seat| Some(self.member_name(guest?.lobby.as_ref()?.holder(seat)?));
        let name = winners
            .0
            .map(|seat| holder(seat).unwrap_or_else(|| self.seat_name(seat)))
            .unwrap_or_default();
        let heading = match winners {
            (Some(seat), None) if guest.is_some_and(|own| own.seat() == Some(seat)) => {
                phrase("You win!")
            }
            (Some(_), None) if stage.was_shared => {
                phrase("{winner} has won!").with("winner", &name)
            }
            (Some(seat), None) if stage.people > 1 && seat < stage.people => {
                phrase("Player {number} wins!").with("number", seat + 1)
            }
            _ => {
                phrase(if run.outcome(run.viewer) == Outcome::Won { theme.won } else { theme.lost })
            }
        };
        let own = |ui: &mut Ui| {
            ui.heading(heading);
            if stage.shown.is_own_result {
                self.result(ui);
            }
            run.results(ui);
            let onward = match &self.visit {
                Some(_) => ui.button("Back to the room", Command::Room(Move::ToLobby)),
                None if stage.was_shared => ui.button("Play online", Command::Open(Screen::Rooms)),
                None => ui.button("Play again", Command::Restart),
            };
            onward.size(24.0).height(44.0);
            ui.grid(2, |ui| {
                ui.button("Watch replay", Command::Watch);
                ui.button("Save recording", Command::SaveRecording);
                ui.button("Best results", Command::Open(Screen::Results));
                ui.button("Options", Command::Open(Screen::Options));
                self.ways_out(ui);
            });
        };
        if !self.is_ranked(run.setup) || stage.was_shared {
            ui.menu(own).width(490.0);
            return;
        }
        let menu = ui.menu(|ui| {
            ui.row(|ui| {
                ui.column(own).width(430.0);
                // Its height is fixed, so that the buttons stay where they are when the board arrives.
                ui.column(|ui| self.top_ten(ui)).width(340.0).height(350.0);
            });
        });
        menu.width(860.0);
    }

    /// The run's score or time, beside the best so far.
    fn result(&self, ui: &mut Ui) {
        let (shown, run) = (&self.stage.shown, &self.stage.session.run);
        let (best, time) =
            (shown.results.first(), |ticks: u32| self.wording.show(Minutes(ticks.seconds())));
        let (own, best, spoken) = if self.about().against_the_clock {
            let Some(best) = best.filter(|_| run.outcome(0) == Outcome::Won) else { return };
            (time(run.ticks()), time(best.ticks), "Time {score}")
        } else {
            let best = best.map_or(0, |best| best.score);
            if run.score() == 0 && best == 0 {
                return;
            }
            (run.score().to_string(), best.to_string(), "Score {score}")
        };
        ui.label(&own)
            .size(52.0)
            .bold()
            .align(Align::Center)
            .spoken(phrase(spoken).with("score", &own));
        let verdict = phrase(if shown.place == Some(0) { "A new best!" } else { "Best {score}" });
        ui.label(verdict.with("score", &best)).align(Align::Center);
    }

    pub(super) fn scrubber(&self, ui: &mut Ui) {
        let (session, (speed, paused)) = (self.stage.seen(), self.watching);
        let (first, last) =
            session.playback().map_or((0, 0), |playback| playback.recording().span());
        let seconds = |ticks: u32| (ticks / TICKS_PER_SECOND) as i32;
        let (now, end) = (session.run.ticks(), last.div_ceil(TICKS_PER_SECOND) as i32);
        let menu = ui.menu(|ui| {
            let slider = ui.slider(
                "",
                if now == last { end } else { seconds(now) },
                seconds(first)..=end,
                Command::Seek,
            );
            slider
                .detail(Minutes(now.seconds()))
                .spoken("Position")
                .step((end - seconds(first)) as u32 / 30);
            ui.row(|ui| {
                let still = paused || session.is_over();
                ui.button(if still { "Play" } else { "Pause" }, Command::WatchPaused(!still))
                    .first(true)
                    .width(130.0);
                let speeds =
                    WATCHING_SPEEDS.map(|speed| phrase("{percent}%").with("percent", speed));
                let chosen = WATCHING_SPEEDS.iter().position(|&other| other == speed).unwrap_or(0);
                ui.choice("Speed", speeds, chosen as u32, |index| {
                    Command::WatchSpeed(WATCHING_SPEEDS[index as usize])
                });
                let quits = self.screens.len() == 1 && self.platform.can_quit();
                ui.button(if quits { "Quit" } else { "Back" }, Command::Back).width(130.0);
            });
        });
        menu.width(640.0).at(Anchor::Bottom);
    }
}
