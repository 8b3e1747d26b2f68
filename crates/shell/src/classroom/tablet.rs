//! Keeps a paired tablet up to date with the game's widgets, and obeys it.

use super::Order;
use crate::commands::Command;
use crate::screens::Screen;
use crate::state::State;
use firecrest_core::ui::{Tree, Use};
use firecrest_core::{Fault, Ui};
use firecrest_net::tablet::{Tablet, Touch, widgets};

pub(crate) struct Paired {
    pub server: Box<dyn Tablet>,
    /// The engine's widgets and the game's, as the tablet has them.
    shown: [Tree; 2],
    newest: [Tree; 2],
}

impl Paired {
    pub fn new(server: Box<dyn Tablet>) -> Self {
        Self { server, shown: Default::default(), newest: Default::default() }
    }
}

impl State {
    fn is_under_way(&self) -> bool {
        self.is_playing() && !self.stage.session.is_over()
    }

    fn remote_control(&self, ui: &mut Ui) {
        ui.grid(2, |ui| {
            match self.screen() {
                Screen::Playing => ui.button("Pause", Command::Class(Order::Pause)),
                _ if self.is_under_way() => ui.button("Resume", Command::Class(Order::Resume)),
                _ if self.is_playing() => ui.button("Play again", Command::Restart),
                _ => ui.button("Play", Command::Restart),
            };
            if let Some(index) = self.stage.resumable().filter(|_| !self.is_playing()) {
                ui.button("Continue", Command::Continue(index));
            }
            self.volume(ui);
        });
    }

    pub(crate) fn attend_tablet(&mut self) -> Result<(), Fault> {
        let Some(mut tablet) = self.tablet.take() else { return Ok(()) };
        let (content, wording) = (self.stage.loaded.content.clone(), self.wording.clone());
        let [engine, game] = &mut tablet.newest;
        self.remote_control(&mut Ui::new(engine, &content, &wording, 0));
        if self.is_under_way() {
            self.stage.session.run.second_screen(game);
            game.nodes.iter_mut().for_each(|node| node.enabled &= self.screen() == Screen::Playing);
        } else {
            Ui::new(game, &content, &wording, 0);
        }

        let mut command = None;
        if let Some(Touch { game: is_games, widget, value, text }) = tablet.server.take_touch() {
            let used = Use { widget, value, ..Use::default() }.with_text(&text);
            if !is_games {
                let mut scratch = Tree::default();
                command = Ui::new(&mut scratch, &content, &wording, 0)
                    .command_of(&used, |ui| self.remote_control(ui));
            } else if game.index_of(widget).is_some_and(|index| game.nodes[index].enabled) {
                self.stage.uses.push_back((0, used));
            }
        }
        if tablet.newest != tablet.shown {
            std::mem::swap(&mut tablet.newest, &mut tablet.shown);
            let [engine, game] = tablet.shown.each_ref().map(|tree| widgets(tree, None));
            let (title, lost) = (
                wording.text(self.about().title),
                wording.text("The game is out of reach. Trying again…"),
            );
            let page = serde_json::json!({ "title": title, "language": self.language, "lost": lost, "engine": engine, "game": game });
            tablet.server.show(page.to_string());
        }
        self.tablet = Some(tablet);
        command
            .and_then(|command| command.downcast().ok())
            .map_or(Ok(()), |command| self.apply(*command))
    }
}
