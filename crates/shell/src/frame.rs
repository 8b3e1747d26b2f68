//! One frame: time passes, the game ticks, and everything is laid out and drawn.

use crate::arcade::draw_backdrop;
use crate::keymap::{PAUSE, REWIND, WIDGETS};
use crate::prompts::{BACK, CHOOSE, Gear};
use crate::settings::Speech;
use crate::stage::{ENDING_TICKS, step_preview};
use crate::state::State;
use crate::touch::Buttons;
use crate::{HAS_CLASSROOM, HAS_ROOMS, Screen, Shell};
use arrayvec::ArrayVec;
use firecrest_core::{Anchor, Canvas, Clock, Ease, Fault, Rect, Senses, Theme, Ui, Vec2, hearing};
use firecrest_render::Pane;
use firecrest_ui::Tools;
use std::time::Duration;

/// The game, the menus, and as many previews as a large window has room for.
const MOST_PANES: usize = 48;

/// Rewinding goes back this many ticks in the time of one.
const REWIND_RATE: u32 = 2;

/// A wait for a new control ends by itself, for a player who has no such device.
const CAPTURE_SECONDS: f32 = 8.0;

/// The controls are shown for this long as a run begins.
const HINT_SECONDS: f32 = 4.0;
const MOST_HINTS: usize = 6;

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

    fn play(&mut self, elapsed: Duration) -> Result<(), Fault> {
        if self.held {
            self.state.stage.mixer.set_loops(&[]);
            return Ok(());
        }
        let in_view: ArrayVec<usize, MOST_PANES> =
            self.cards_in_view().map(|card| card.0).take(MOST_PANES).collect();
        let state = &mut self.state;
        if state.arcade.load(&state.games, in_view.iter().copied(), &mut *state.platform) {
            state.translate();
        }
        state.arcade.play(
            &state.games,
            in_view.into_iter(),
            elapsed,
            (state.settings.comfort(), &state.wording),
        )?;

        let (screen, speed) = (
            state.screen(),
            if state.screen() == Screen::Watching {
                state.watching.0
            } else {
                state.speed().into()
            },
        );
        let stage = &mut state.stage;
        if state.screens.first().is_some_and(|base| base.0 == Screen::Title)
            && stage.replay.is_none()
        {
            let music = stage.voice(stage.game.about.theme.music);
            stage.mixer.set_loops(music.as_slice());
            self.hud.hear_loops(music.as_slice());
            let ticks = if state.settings.reduced_motion { 0 } else { stage.pacer.ticks(elapsed) };
            return (0..ticks).try_for_each(|_| step_preview(&mut stage.session, &stage.game));
        }
        if screen == Screen::Playing && self.rewinding.is_some() {
            stage.uses.clear();
            return stage.session.rewind(stage.pacer.ticks(elapsed) * REWIND_RATE);
        }
        if self.is_running() {
            for _ in
                0..self.state.stage.pacer.ticks(elapsed.min(Duration::from_secs(1)) * speed / 100)
            {
                self.tick()?;
            }
        }
        Ok(())
    }

    /// Stops a line while the game stands still, and has the platform speak one that has no recording.
    fn follow_speech(&mut self) {
        if !self.is_running() && !self.state.is_in_round() {
            self.hud.hush();
            self.state.stage.mixer.hush();
        }
        let state = &mut self.state;
        let is_wanted = state.settings.spoken() != Speech::Off && !state.is_controller();
        let unrecorded = self.hud.speech().filter(|speech| speech.sound.is_none() && is_wanted);
        let before = std::mem::replace(&mut self.speaking, unrecorded);
        let content = &state.stage.loaded.content;
        let share = |speech: hearing::Speech| {
            speech.seconds / content.utterance(speech.speaking.line).seconds
        };
        match (before, unrecorded) {
            (_, Some(now)) if before.is_none_or(|before| before.speaking != now.speaking) => {
                // After a pause it goes on from about where it was.
                let text = state.wording.text(&content.utterance(now.speaking.line).text);
                let said =
                    if now.seconds > 1.0 { (share(now) * text.len() as f32) as usize } else { 0 };
                let word =
                    text[..text.floor_char_boundary(said)].rfind(' ').map_or(0, |space| space + 1);
                state.platform.speak(&text[word..], &state.language, true);
            }
            // A slow voice may finish a line whose time is up.
            (Some(before), None) if share(before) < 1.0 => {
                state.platform.speak("", &state.language, true)
            }
            _ => {}
        }
    }

    /// Whether the player's run or a recording is moving.
    fn is_running(&self) -> bool {
        match self.screen() {
            _ if self.held || self.state.is_in_round() => false,
            Screen::Playing => self.rewinding.is_none(),
            Screen::Watching => !self.state.watching.1,
            _ => self.state.is_playing() && self.state.stage.session.is_over(),
        }
    }

    pub(crate) fn tick(&mut self) -> Result<(), Fault> {
        let (senses, state) = (self.state.settings.senses, &mut self.state);
        let stepped = match &mut state.stage.replay {
            Some(replay) => replay.step(|run| run.inputs().clone())?,
            None => {
                if !state.stage.session.is_over() {
                    state.mark_settings();
                    state.outrun_save();
                }
                let stepped = state.stage.step(state.floor.as_mut())?;
                if stepped {
                    state.do_chores();
                }
                stepped
            }
        };
        let stage = &mut state.stage;
        let session = stage.replay.as_mut().unwrap_or(&mut stage.session);
        if stepped {
            session.play(&mut stage.mixer, senses);
            let announced = self.hud.hear(session, senses);
            if let Some(text) =
                announced.filter(|_| state.settings.spoken() != Speech::Off && !self.screen_reader)
            {
                state.platform.speak(text, &state.language, false);
            }
        }
        if session.overtime() >= ENDING_TICKS && state.screen() == Screen::Playing {
            state.finish()
        } else {
            Ok(())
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

    fn narrate(&mut self) {
        let revision = self.revision();
        if self.settings().spoken() != Speech::Everything
            || self.screen_reader
            || std::mem::replace(&mut self.narrated, revision) == revision
        {
            return;
        }
        // During play, what the game announces matters more than its widgets.
        let (outline, interrupt) = (self.front().outline(), self.screen() != Screen::Playing);
        if let Some(news) = self.narrator.news(&outline, &self.state.wording) {
            self.state.platform.speak(&news, &self.state.language, interrupt);
        }
    }

    fn draw(&mut self) -> Result<(), Fault> {
        let (space, screen) = (self.space(), self.screen());
        let is_backdrop = self.state.base() == Screen::Title && self.state.stage.replay.is_none();
        let moves =
            self.is_running() || (is_backdrop && !self.held && !self.settings().reduced_motion);
        for list in &mut self.lists {
            (list.comfort, list.wording) =
                (self.state.settings.comfort(), self.state.wording.clone());
        }
        self.lists[0].is_backdrop = is_backdrop;
        let (state, calm) = (&self.state, self.state.settings.reduced_motion);
        let (content, theme) =
            (&state.stage.loaded.content, state.settings.theme(state.about().theme));
        let hidden = (state.settings.senses == Senses::Sound || state.is_controller())
            && state.is_playing()
            && state.stage.replay.is_none();
        if state.base() == Screen::Arcade {
            draw_backdrop(
                &mut Canvas::overlay(&mut self.lists[0], space.window.size(), content),
                state.arcade.seconds,
            );
        } else if hidden {
            Canvas::overlay(&mut self.lists[0], space.window.size(), content)
                .background(theme.panel);
        } else {
            let lag = if moves { state.stage.pacer.lag() } else { 0.0 };
            self.lag = if state.is_in_round() { state.stage.lag } else { lag };
            let visit = state.visit.as_ref().filter(|_| state.is_in_round());
            self.lists[0].own_seat = visit.map(|visit| visit.guest.seat());
            state.stage.seen().draw(&mut self.lists[0], self.lag)?;
        }

        let buttons = Buttons { state, space };
        let mut canvas = Canvas::overlay(&mut self.lists[1], space.window.size(), content);
        self.hud.widgets.paint(&mut canvas);
        if !matches!(screen, Screen::Playing | Screen::Watching | Screen::Arcade) {
            let opening = matches!(screen, Screen::Paused | Screen::Ended)
                && !calm
                && state.screens.last().is_some_and(|top| top.1.is_none());
            let shade = if opening { Ease::Out.apply(state.seconds * 4.0) } else { 1.0 };
            // A light panel would wash the game out.
            let Theme { panel, text, .. } = state.about().theme;
            let darker = std::cmp::min_by_key(panel, text, |color| color.g);
            let shade = if state.stage.headset.is_some() { 0.0 } else { shade };
            canvas.rect(space.window.grown(1.0), darker.faded(0.4 * shade));
        }
        self.menus.paint(&mut canvas);
        state.draw_floor(&mut canvas, space.game);
        buttons.paint(&mut canvas, &state.about().theme, self.hud.widgets.takes_keys());
        self.hud.notes().paint(&mut canvas);
        content.check()
    }
}

impl State {
    fn shows_prompts(&self) -> bool {
        self.prompts.gear != Gear::Touch
            && !matches!(self.screen(), Screen::Playing | Screen::Capture(_) | Screen::Closed)
    }

    /// Unless the game's widgets have the keys, `hints` says whether there are any to give them to.
    fn notes(&self, ui: &mut Ui, rewinding: bool, hints: Option<bool>) {
        let prompt = |ui: &mut Ui, action: firecrest_core::Action| {
            _ = ui.note(action.name).detail(action).size(13.0)
        };
        if self.shows_prompts() {
            let can_leave = self.screens.len() > 1 && self.screen() != Screen::Ended
                || (self.screen() == Screen::Title && !self.games.is_empty());
            ui.row(|ui| {
                [CHOOSE, BACK]
                    .into_iter()
                    .take(1 + usize::from(can_leave))
                    .for_each(|action| prompt(ui, action))
            })
            .at(Anchor::Bottom);
        } else if rewinding {
            ui.note("Rewinding").pointing(Vec2::NEG_X).at(Anchor::Bottom);
        } else if let Some(has_widgets) = hints
            && self.screen() == Screen::Playing
            && self.prompts.gear != Gear::Touch
            && !self.is_spectator()
            && self.stage.headset.is_none()
            && self.stage.session.run.shows_touch_buttons()
            && self.stage.session.run.ticks().seconds() < HINT_SECONDS
        {
            let own = self.about().actions.iter().zip(&self.stage.keymap.bindings);
            let own = own.filter(|(_, binding)| self.prompts.buttons(binding).next().is_some());
            let actions = own
                .map(|(action, _)| *action)
                .take(MOST_HINTS)
                .chain((!self.stage.was_shared).then_some(REWIND))
                .chain([PAUSE])
                .chain(has_widgets.then_some(WIDGETS));
            ui.row(|ui| actions.for_each(|action| prompt(ui, action))).at(Anchor::Bottom);
        }
        self.round_notes(ui);
        if self.screen() == Screen::Playing && self.settings.senses == Senses::Sound {
            ui.heading("Playing by sound");
        }
    }
}
