//! The screens for choosing a server, and for its boards.

use super::{Screen, page, question, small};
use crate::commands::{Command, set};
use crate::online::{Choice, Chore, Status, Verdict, View};
use crate::state::State;
use firecrest_core::{Align, Clock, Minutes, Ui, phrase};
use firecrest_net::{Board, Period, Standing};

const VIEWS: [(&str, View); 5] = [
    ("This device", View::Local),
    ("Top ten", View::Top(Period::All)),
    ("Around me", View::Around(Period::All)),
    ("Top ten today", View::Top(Period::Today)),
    ("Around me today", View::Around(Period::Today)),
];

impl State {
    pub(super) fn online_options(&self, ui: &mut Ui) {
        let (online, server) = (&self.online, |typed| Command::Account(Choice::Server(typed)));
        let address = online.account().map(|account| account.server.to_string());
        match &address {
            Some(_) => small(ui, self.status()),
            None => small(
                ui,
                "Nothing leaves this device until you choose a server. It gets your name and the recordings of your runs, which anyone there can watch.",
            ),
        }
        ui.entry("Your name", &self.settings.name, set(|all, name| all.name = name));
        ui.entry("Server", address.as_deref().unwrap_or_default(), server);
        if address.is_none() {
            if let Some(offered) = self.offered_server().map(String::from) {
                ui.button("Use this game's server", server(offered.clone()))
                    .detail(offered)
                    .first(true);
            }
            return;
        }
        let is_known = online.sync.status != Status::Removed;
        ui.entry("Code from another device", "", |code| Command::Account(Choice::UseCode(code)));
        ui.grid(2, |ui| {
            ui.button("Add another device", Command::Account(Choice::ShowCode)).enabled(is_known);
            ui.button("Studio tools", Command::Studio(Chore::Open))
                .enabled(is_known && self.base() != Screen::Arcade);
            ui.button("Change player", Command::Open(Screen::Players));
            ui.button("Stop using the server", server(String::new()));
        });
    }

    fn status(&self) -> String {
        let waiting: usize = self.online.accounts.here().map(|account| account.waiting.len()).sum();
        let status = match &self.online.sync.status {
            Status::Connecting => self.wording.text("Connecting…").into(),
            Status::Connected => self.wording.text("Connected.").into(),
            Status::Refused(refusal) => self.explain(refusal),
            Status::Removed => self.wording.text("This player was removed from the server.").into(),
        };
        let queue = self.wording.show(phrase("Runs to be posted: {count}").with("count", waiting));
        if waiting > 0 { format!("{status}\n{queue}") } else { status }
    }

    pub(super) fn players_here(&self, ui: &mut Ui) {
        page(ui, "Change player", 480.0, |ui| {
            ui.list(|ui| {
                let known =
                    self.online.accounts.here().enumerate().filter(|own| own.1.player.is_some());
                for (index, account) in known {
                    let choice = Command::Account(Choice::Player(account.key.clone()));
                    ui.button(&account.name, choice).selected(index == 0);
                }
            });
            ui.button("New player", Command::Account(Choice::NewPlayer));
            ui.button("Remove me from the server", Command::Open(Screen::Erasing))
                .enabled(self.online.sync.status != Status::Removed);
        });
    }

    pub(super) fn erasing(&self, ui: &mut Ui) {
        let text = phrase("Remove {name} from the server, with every score and snapshot?");
        question(ui, text.with("name", &self.settings.name), |ui| {
            ui.button("Remove", Command::Account(Choice::Erase));
            ui.button("Cancel", Command::Back).first(true);
        });
    }

    pub(super) fn code(&self, ui: &mut Ui) {
        page(ui, "Add another device", 520.0, |ui| {
            ui.label(&self.online.code).size(52.0).bold().align(Align::Center);
            ui.label("On the other device, choose the same server and enter this code. It works once, for ten minutes.")
                .align(Align::Center);
        });
    }

    /// Gives whether the results that are chosen are the server's.
    pub(super) fn choose_view(&self, ui: &mut Ui) -> bool {
        let (view, is_ranked) = (self.online.board.view, self.is_ranked(self.stage.choices()));
        if is_ranked {
            let chosen = VIEWS.iter().position(|other| other.1 == view).unwrap_or(0) as u32;
            let names = VIEWS.map(|view| view.0);
            ui.choice("Board", names, chosen, |index| Command::View(VIEWS[index as usize].1));
        }
        is_ranked && view != View::Local
    }

    /// The board, or else what stands in its place.
    fn board(&self, ui: &mut Ui) -> Option<&Board> {
        match &self.online.board.board {
            None => small(ui, "Loading…"),
            Some(Err(refusal)) => small(ui, self.explain(refusal)),
            Some(Ok(board)) if board.players == 0 => small(ui, "Nothing yet. Go and set one!"),
            Some(Ok(board)) => return Some(board),
        }
        None
    }

    fn is_own(&self, line: &Standing) -> bool {
        self.online.account().is_some_and(|account| account.player == Some(line.player))
    }

    fn figure(&self, line: &Standing) -> String {
        if self.about().against_the_clock {
            self.wording.show(Minutes(line.ticks.seconds()))
        } else {
            line.score.to_string()
        }
    }

    /// Each line is a button that plays its recording.
    pub(super) fn entries(&self, ui: &mut Ui) {
        let Some(board) = self.board(ui) else { return };
        // With more neighbours above, the player's own line would begin out of view.
        let own = board.around.iter().position(|line| self.is_own(line)).unwrap_or(0);
        let lines = match self.online.board.view {
            View::Top(_) => &board.top,
            _ => &board.around[own.saturating_sub(3).min(board.around.len().saturating_sub(5))..],
        };
        small(
            ui,
            if lines.is_empty() {
                "You are not on this board yet."
            } else {
                "Choose a run to watch it."
            },
        );
        for line in lines {
            let label = format_args!("{}. {}", line.rank, line.name);
            ui.button(label, Command::WatchEntry(line.entry))
                .detail(self.figure(line))
                .selected(self.is_own(line))
                .size(17.0);
        }
    }

    /// For the end screen. The player's own line is added if it is further down.
    pub(super) fn top_ten(&self, ui: &mut Ui) {
        ui.label("Top ten").bold().size(22.0).align(Align::Center);
        if let Some(board) = self.board(ui) {
            let own = board.around.iter().filter(|line| self.is_own(line) && line.rank > 10);
            ui.grid(3, |ui| {
                for line in board.top.iter().chain(own) {
                    let mark = if self.is_own(line) { "» " } else { "" };
                    let cells = [
                        (format!("{mark}{}", line.rank), Align::Right),
                        (line.name.clone(), Align::Left),
                        (self.figure(line), Align::Right),
                    ];
                    for (text, align) in cells {
                        let cell = ui.label(text).size(15.0).align(align);
                        if self.is_own(line) {
                            cell.bold();
                        }
                    }
                }
            });
        }
        match (&self.stage.verdict, &self.online.sync.status) {
            (None, _) => {}
            (Some(Verdict::Posted), _) => small(ui, "This run is verified."),
            (Some(Verdict::Waiting(_)), Status::Removed) => small(ui, self.status()),
            (Some(Verdict::Waiting(_)), Status::Refused(_)) => {
                small(ui, "This run will be posted later.")
            }
            (Some(Verdict::Waiting(_)), _) => small(ui, "Posting this run…"),
            (Some(Verdict::PutOff(reason)), _) => {
                small(
                    ui,
                    phrase("Refused for now, and kept. {reason}").with("reason", reason.as_str()),
                );
            }
            (Some(Verdict::Unranked(reason)), _) => {
                small(ui, phrase("Not ranked. {reason}").with("reason", reason.as_str()));
            }
        }
    }
}
