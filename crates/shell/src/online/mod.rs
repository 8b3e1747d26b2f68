//! The game's side of a server. Nothing is sent until the player chooses one, nothing waits for
//! it, and its answers are not looked at during play.

mod accounts;
mod boards;
mod queue;
mod ranked;
mod studio;
mod sync;

pub(crate) use accounts::{Choice, RECORD};
pub(crate) use boards::View;
pub(crate) use ranked::{Ticket, Verdict};
pub(crate) use studio::Chore;
pub(crate) use sync::Status;

use crate::screens::Screen;
use crate::state::State;
use accounts::{Account, Accounts};
use firecrest_core::{Fault, phrase};
use firecrest_net::{Call, Reason, Refusal, Response, TRACE_HEADER};
use std::sync::mpsc::{Receiver, channel};

type Then = dyn FnOnce(&mut State, Response) -> Result<(), Fault>;

/// A request that is on its way, and what is to be done with its response.
struct Pending(Receiver<Response>, Box<Then>);

#[derive(Default)]
pub(crate) struct Online {
    /// As they were when last read.
    pub accounts: Accounts,
    pub sync: sync::Sync,
    pub board: boards::Shown,
    pub studio: studio::Studio,
    /// The code that was last made for another device.
    pub code: String,
    /// What the player is waiting for.
    errand: Option<Pending>,
}

impl Online {
    /// That of the chosen server.
    pub fn account(&self) -> Option<&Account> {
        self.accounts.current()
    }

    pub fn cancel_errand(&mut self) {
        self.errand = None;
    }
}

impl State {
    /// Takes in what has been answered, and asks what is due.
    pub(crate) fn attend_server(&mut self, seconds: f32) -> Result<(), Fault> {
        if self.online.account().is_none()
            || matches!(self.screen(), Screen::Playing | Screen::Closed)
        {
            return Ok(());
        }
        self.deliver(|online| &mut online.sync.pending)?;
        self.deliver(|online| &mut online.board.pending)?;
        if self.screen() == Screen::Asking {
            self.deliver(|online| &mut online.errand)?;
        }
        self.keep_in_step(seconds);
        self.follow_board(seconds);
        Ok(())
    }

    fn deliver(&mut self, slot: fn(&mut Online) -> &mut Option<Pending>) -> Result<(), Fault> {
        let slot = slot(&mut self.online);
        let response = slot.as_ref().and_then(|pending| pending.0.try_recv().ok());
        let Some(response) = response else { return Ok(()) };
        slot.take().map_or(Ok(()), |pending| pending.1(self, response))
    }

    /// Sends a call to the chosen server, if there is one.
    fn send<T: 'static>(
        &mut self,
        mut call: Call<T>,
        then: impl FnOnce(&mut Self, Result<T, Refusal>) -> Result<(), Fault> + 'static,
    ) -> Option<Pending> {
        if let Some(trace) = &self.online.studio.trace {
            call = call.header(TRACE_HEADER, &trace.id);
        }
        let ((request, read), (sender, receiver)) =
            (call.to(&self.online.account()?.server), channel());
        self.platform.send(request, sender);
        Some(Pending(receiver, Box::new(|state, response| then(state, read(response)))))
    }

    /// Sends a call that the player has asked for, and can cancel. A refusal is shown.
    fn ask<T: 'static>(
        &mut self,
        call: Call<T>,
        then: impl FnOnce(&mut Self, T) -> Result<(), Fault> + 'static,
    ) {
        self.online.errand = self.send(call, |state, answer| {
            state.pop();
            answer
                .map_err(|refusal| state.notices.push_back(state.explain(&refusal)))
                .map_or(Ok(()), |answer| then(state, answer))
        });
        if self.online.errand.is_some() {
            self.push(Screen::Asking);
        }
    }

    /// The server that this copy of the game came from, or else its maker's.
    pub(crate) fn offered_server(&self) -> Option<&str> {
        self.platform.server().or(Some(self.about().server).filter(|own| !own.is_empty()))
    }

    /// The key of the player on the chosen server.
    fn key(&self) -> String {
        self.online.account().map(|account| account.key.clone()).unwrap_or_default()
    }

    /// In the player's language, where the engine knows the sentence.
    pub(crate) fn explain(&self, refusal: &Refusal) -> String {
        let Refusal { reason, message } = refusal;
        if *reason == Reason::Unavailable && !message.ends_with('.') {
            self.wording.show(phrase("The server is out of reach: {cause}.").with("cause", message))
        } else {
            self.wording.text(message).into()
        }
    }
}
