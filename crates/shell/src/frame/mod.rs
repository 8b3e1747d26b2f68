//! One frame: time passes, the game ticks, and everything is laid out and drawn.

mod draw;
mod notes;
mod play;
mod speech;

use crate::settings::Speech;
use crate::{HAS_CLASSROOM, HAS_ROOMS, Screen, Shell};
use arrayvec::ArrayVec;
use firecrest_core::{Fault, Rect, Ui, Vec2};
use firecrest_render::Pane;
use firecrest_ui::Tools;
use std::time::Duration;

/// The game, the menus, and as many previews as a large window has room for.
const MOST_PANES: usize = 48;

/// A wait for a new control ends by itself, for a player who has no such device.
const CAPTURE_SECONDS: f32 = 8.0;

/// The room under a menu for its prompts.
const PROMPT_HEIGHT: f32 = 30.0;

impl Shell {
    /// Lets some time pass, and draws a frame.
    pub fn frame(&mut self, elapsed: Duration) -> Result<(), Fault> {
        let seconds = elapsed.as_secs_f32().min(0.25);
        if let Some(gesture) = self.navigator.advance(seconds).filter(|_| self.front().takes_keys())
        {
            self.act(gesture)?;
        }
        self.keep_house(seconds);
        self.state.attend_server(seconds)?;
        if HAS_ROOMS {
            self.state.attend_room(elapsed.as_secs_f64())?;
        }
        if HAS_CLASSROOM {
            self.state.attend_floor(seconds.into());
            self.state.attend_tablet()?;
        }
        self.start_sound();
        self.refresh_run();
        if HAS_ROOMS {
            self.play_in_room(elapsed.as_secs_f64())?;
        }
        self.state.stage.has_stood_still |= !self.is_running();
        self.play(elapsed)?;
        self.follow_speech();
        self.refresh();
        self.hud.advance(seconds);
        self.menus.advance(seconds);
        self.narrate();
        self.draw()
    }

    /// Starts the sound, if that has not happened yet and the platform now allows it.
    pub fn start_sound(&mut self) {
        let state = &mut self.state;
        if !state.stage.audible
            && let Some(mixer) = state.platform.mixer(&state.stage.loaded.media)
        {
            (state.stage.mixer, state.stage.audible) = (mixer, true);
            state.settings.set_volumes(&mut state.stage.mixer);
        }
    }

    /// What to show, from back to front.
    pub fn panes(&self) -> ArrayVec<Pane<'_>, MOST_PANES> {
        let (loaded, scale) = (&self.state.stage.loaded, self.space().scale);
        let [game, over] = self.lists.each_ref().map(|list| Pane {
            list,
            content: &loaded.content,
            media: &loaded.media,
            place: None,
        });
        let previews = self.cards_in_view().filter_map(|(index, place)| {
            let preview = self.state.arcade.preview(index)?;
            let place = Some(place.map(|area| area.scaled(scale)));
            Some(Pane {
                list: &preview.list,
                content: &preview.loaded.content,
                media: &preview.loaded.media,
                place,
            })
        });
        std::iter::once(game).chain(previews.take(MOST_PANES - 2)).chain([over]).collect()
    }

    fn cards_in_view(&self) -> impl Iterator<Item = (usize, [Rect; 2])> {
        self.menus.card_windows().enumerate().filter(|(_, [window, clip])| window.overlaps(*clip))
    }

    fn keep_house(&mut self, seconds: f32) {
        let state = &mut self.state;
        let second_passed = (state.seconds + seconds).floor() > state.seconds.floor();
        state.seconds += seconds;
        if second_passed {
            state.store_settings();
            state.store_progress();
        }
        match state.screen() {
            Screen::Capture(_) if state.seconds > CAPTURE_SECONDS => state.pop(),
            Screen::Loading(index) => {
                let game = state.games[index].clone();
                match state
                    .platform
                    .files(&game.about)
                    .map(|files| firecrest_assets::load_from(&game.about, files?, None))
                {
                    Some(Ok(loaded)) => state.open(Some((game, loaded))),
                    Some(Err(fault)) => {
                        state.pop();
                        state.tell_fault(&fault);
                    }
                    None => {}
                }
                self.refresh();
            }
            _ => {}
        }
    }

    /// Gets ready for a run that has just come on stage.
    fn refresh_run(&mut self) {
        let state = &mut self.state;
        if let Some(hud) = state.new_hud.take() {
            self.hud = hud;
        }
        if std::mem::take(&mut state.new_run) {
            self.hud.clear();
        }
        for session in
            [Some(&mut state.stage.session), state.stage.replay.as_mut()].into_iter().flatten()
        {
            session.run.wording = state.wording.clone();
        }
    }

    /// Brings the widgets up to date, so that the next event finds them as they will be drawn.
    pub(crate) fn refresh(&mut self) {
        self.refresh_run();
        let (space, state) = (self.space(), &mut self.state);
        state.tell();
        if std::mem::take(&mut state.moved_on) {
            self.menus.reset(state.screens.last().and_then(|top| top.1));
            self.navigator.settle();
            (self.narrator, self.rewinding) = Default::default();
        }
        if let Some(text) = state.announcement.take() {
            self.hud.announce(&text);
            if state.settings.spoken() == Speech::Everything && !self.screen_reader {
                state.platform.speak(&text, &state.language, false);
            }
        }
        state.stage.controls.touch_buttons =
            if state.is_spectator() { 0 } else { state.stage.session.run.touch_buttons() };
        let prompts = if state.shows_prompts() { PROMPT_HEIGHT } else { 0.0 };
        state.room = Rect { max: space.window.max - Vec2::Y * prompts, ..space.window };

        let (state, session) = (&self.state, self.state.stage.seen());
        let look = state.settings.look(state.about(), state.room);
        let (content, wording) = (&*state.stage.loaded.content, &*state.wording);
        let mut tools = Tools { content, wording, ruler: &mut self.hud.typesetter };
        self.menus
            .show(look, &mut tools, |tree| state.build(&mut Ui::new(tree, content, wording, 0)));
        let in_run = state.is_playing() || state.stage.replay.is_some();
        self.hud.show_widgets(session, in_run && !session.is_over(), &space, &state.settings);
        let (rewinding, widgets) = (self.rewinding.is_some(), &self.hud.widgets);
        let hints = (!widgets.takes_keys()).then_some(widgets.has_controls());
        let is_playing = state.screen() == Screen::Playing;
        let space = if is_playing { space.above_footer(state.about()) } else { space };
        self.hud
            .show_notes(session, &space, &state.settings, |ui| state.notes(ui, rewinding, hints));
    }
}
