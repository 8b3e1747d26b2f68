//! The server's board for what is on screen.

use super::Pending;
use crate::screens::Screen;
use crate::state::State;
use firecrest_core::replay::Recording;
use firecrest_core::run::Setup;
use firecrest_net::{Board, Period, Refusal, calls};

/// A board that stays on screen is read again after this many seconds.
const REFRESH: f32 = 15.0;

/// Which results the player is looking through.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum View {
    #[default]
    Local,
    Top(Period),
    Around(Period),
}

#[derive(Default)]
pub(crate) struct Shown {
    pub view: View,
    pub board: Option<Result<Board, Refusal>>,
    /// The game, choices and period that it is for.
    of: Option<(&'static str, Setup, Period)>,
    until_refresh: f32,
    pub(super) pending: Option<Pending>,
}

impl Shown {
    /// Has it read again. What is on its way may be from before the change.
    pub fn outdate(&mut self) {
        (self.until_refresh, self.pending) = (0.0, None);
    }
}

impl State {
    /// Reads the board that the screen shows, when that is another or has grown old.
    pub(crate) fn follow_board(&mut self, seconds: f32) {
        let (setup, period) = match (self.screen(), self.online.board.view) {
            (Screen::Ended, _) => (self.stage.session.run.setup, Period::All),
            (Screen::Results, View::Top(period) | View::Around(period)) => {
                (self.stage.choices(), period)
            }
            _ => return,
        };
        let of =
            self.is_ranked(setup).then(|| (self.about().id, Setup { seed: 0, ..setup }, period));
        let shown = &mut self.online.board;
        if std::mem::replace(&mut shown.of, of) != of {
            shown.board = None;
            shown.outdate();
        }
        shown.until_refresh -= seconds;
        if of.is_none() || shown.until_refresh > 0.0 || shown.pending.is_some() {
            return;
        }
        let own = self.online.account().and_then(|account| account.player);
        let call = calls::board(self.about(), setup, period, own);
        self.online.board.pending = self.send(call, |state, board| {
            (state.online.board.board, state.online.board.until_refresh) = (Some(board), REFRESH);
            Ok(())
        });
    }

    pub(crate) fn watch_entry(&mut self, entry: i64) {
        self.ask(calls::recording(entry), |state, bytes| {
            let watched =
                Recording::from_bytes(&bytes).and_then(|recording| state.watch(recording));
            watched.err().into_iter().for_each(|fault| state.tell_fault(&fault));
            Ok(())
        });
    }
}
