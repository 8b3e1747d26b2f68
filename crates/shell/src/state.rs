//! What the screens show and change: the settings, the open game, and which screen is up.

use crate::arcade::{Arcade, Lobby};
use crate::cheats::Attempt;
use crate::classroom::{Floor, Paired};
use crate::hud::Hud;
use crate::online::Online;
use crate::prompts::Prompts;
use crate::records::SLOTS;
use crate::room::{LastRoom, Visit};
use crate::screens::Screen;
use crate::settings::{self, Settings};
use crate::stage::Stage;
use crate::store::{Store, Trouble};
use crate::{Opening, Platform, Wishes};
use firecrest_assets::{Loaded, Translation};
use firecrest_core::input::{Binding, Device};
use firecrest_core::replay::Mark;
use firecrest_core::run::{Cartridge, Setup};
use firecrest_core::words::{Language, Wording};
use firecrest_core::{About, Fault, Rect};
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

pub(crate) struct State {
    pub platform: Box<dyn Platform>,
    pub store: Store,
    pub wishes: Wishes,
    pub settings: Settings,
    /// As they were when last stored, so that only what has changed since is.
    stored_settings: Settings,
    pub stored_controls: BTreeMap<String, Binding>,
    pub online: Online,
    pub visit: Option<Visit>,
    pub last_room: LastRoom,
    pub floor: Option<Floor>,
    pub tablet: Option<Paired>,
    pub prompts: Prompts,
    pub last_device: Device,
    /// Each language's tag and its own name for itself.
    pub languages: Vec<(String, String)>,
    pub language: String,
    pub wording: Arc<Wording>,
    /// The engine's own content.
    engine: Loaded,
    /// Those of the arcade, if there is one.
    pub games: Vec<Cartridge>,
    pub arcade: Arcade,
    pub stage: Stage,
    /// A new stage's, until the shell takes it.
    pub new_hud: Option<Hud>,
    /// From the bottom up, each with the widget that had the focus when another covered it.
    pub screens: Vec<(Screen, Option<u32>)>,
    /// The area that menus have.
    pub room: Rect,
    /// Since the top one came up.
    pub seconds: f32,
    /// Whether the top one has changed since the shell last looked.
    pub moved_on: bool,
    /// Whether another run has come on stage since then.
    pub new_run: bool,
    /// Something to show and say, until the shell takes it.
    pub announcement: Option<String>,
    pub attempt: Attempt,
    pub revision: u32,
    pub notices: VecDeque<String>,
    /// A trouble that keeps coming back is told once, unless the player asks for it again.
    pub told: Vec<Trouble>,
    /// The speed at which a recording is watched, in percent, and whether it stands still.
    pub watching: (u32, bool),
    /// Whether its maker is working on the game.
    pub is_edited: bool,
}

impl State {
    pub fn new(
        opening: Opening,
        wishes: Wishes,
        mut platform: Box<dyn Platform>,
    ) -> Result<(Self, Hud), Fault> {
        let (lobby, mut store) = (Cartridge::of::<Lobby>(), Store::new(platform.disk()));
        let engine = match opening {
            Opening::Arcade(_) => firecrest_assets::load(&lobby.about)?,
            _ => Lobby::load_words()?,
        };
        let mut settings: Settings = store.read(settings::RECORD);
        settings.senses = wishes.senses.unwrap_or(settings.senses);
        settings.language = wishes.language.clone().unwrap_or(settings.language);
        let usual = |game: &Cartridge| Setup::new(&game.about, 0);
        let (games, screen, replay, (game, loaded, setup)) = match opening {
            Opening::Arcade(games) => {
                (games, Screen::Arcade, None, (lobby.clone(), engine.clone(), usual(&lobby)))
            }
            Opening::Game(game, loaded, setup) => {
                (Vec::new(), Screen::Title, None, (game, loaded, setup))
            }
            Opening::Recording(game, loaded, session) => {
                (Vec::new(), Screen::Watching, Some(*session), (game.clone(), loaded, usual(&game)))
            }
        };
        let seed = if wishes.keeps_seed { setup.seed } else { platform.seed() };
        let (stage, hud) = Stage::new(game, loaded, Setup { seed, ..setup }, &mut store);
        let stage = Stage { replay, role: wishes.seat.unwrap_or(0), ..stage };
        let mut state = Self {
            platform,
            store,
            wishes,
            stored_settings: settings.clone(),
            settings,
            stored_controls: BTreeMap::new(),
            online: Online::default(),
            visit: None,
            last_room: LastRoom::default(),
            floor: None,
            tablet: None,
            prompts: Prompts::default(),
            last_device: Device::Keys(0),
            languages: Vec::new(),
            language: String::new(),
            wording: Arc::default(),
            engine,
            arcade: Arcade::new(games.len()),
            games,
            stage,
            new_hud: None,
            screens: Vec::with_capacity(8),
            room: Rect::default(),
            seconds: 0.0,
            moved_on: false,
            new_run: false,
            announcement: None,
            attempt: Attempt::default(),
            revision: 0,
            notices: VecDeque::new(),
            told: Vec::new(),
            watching: (100, false),
            is_edited: false,
        };
        state.read_accounts();
        state.wishes.server.take().into_iter().for_each(|server| state.choose_server(server));
        state.settle_stage(screen);
        if state.wishes.skips_title {
            state.start()?;
        }
        Ok((state, hud))
    }

    pub fn about(&self) -> &About {
        &self.stage.game.about
    }

    pub fn screen(&self) -> Screen {
        self.screens.last().map_or(Screen::Closed, |top| top.0)
    }

    /// The screen that all others are over.
    pub fn base(&self) -> Screen {
        self.screens.first().map_or(Screen::Closed, |bottom| bottom.0)
    }

    /// Whether the end screen is up, or under those that are.
    pub fn has_ended(&self) -> bool {
        self.screens.iter().any(|screen| screen.0 == Screen::Ended)
    }

    pub fn push(&mut self, screen: Screen) {
        self.screens.push((screen, None));
        self.arrive();
    }

    pub fn pop(&mut self) {
        self.screens.pop();
        self.arrive();
    }

    pub fn replace_all(&mut self, screen: Screen) {
        self.screens.clear();
        self.stage.shown.browsed = None;
        if screen != Screen::Watching {
            self.new_run |= self.stage.replay.take().is_some();
        }
        self.push(screen);
    }

    /// Reads what the new top screen shows, which another copy of the program may have changed.
    pub fn arrive(&mut self) {
        (self.seconds, self.moved_on, self.revision) = (0.0, true, self.revision.wrapping_add(1));
        self.attempt = Attempt::default();
        self.store_settings();
        let screen = self.screen();
        let Self { stage, store, .. } = self;
        match screen {
            Screen::Playing => stage.controls.begin(stage.session.run.setup.players),
            Screen::Title => stage.shown.suspended = stage.records(store).suspended(),
            Screen::Results => {
                stage.shown.browsed.get_or_insert(stage.setup);
                self.read_results();
            }
            Screen::Saves(_) => {
                stage.shown.slots =
                    (0..SLOTS).map(|slot| stage.records(store).slot(slot)).collect();
                stage.shown.suspended = stage.records(store).suspended();
            }
            Screen::Setup => self.weigh_progress(),
            _ => {}
        }
        self.online.board.outdate();
        self.follow_board(0.0);
    }

    pub fn read_results(&mut self) {
        let stage = &mut self.stage;
        stage.shown.results =
            stage.records(&mut self.store).results(stage.choices(), stage.other_level());
    }

    /// Puts another game on stage, or with none goes back to the arcade.
    pub fn open(&mut self, game: Option<(Cartridge, Loaded)>) {
        let left = self.games.iter().position(|game| game.about.id == self.about().id);
        let screen = if game.is_some() { Screen::Title } else { Screen::Arcade };
        let (game, loaded) =
            game.unwrap_or_else(|| (Cartridge::of::<Lobby>(), self.engine.clone()));
        let setup = Setup::new(&game.about, self.platform.seed());
        let (stage, hud) = Stage::new(game, loaded, setup, &mut self.store);
        let old = std::mem::replace(&mut self.stage, stage);
        self.stage.controls.take_devices(old.controls);
        self.new_hud = Some(hud);
        self.settle_stage(screen);
        self.screens[0].1 =
            left.map(|index| firecrest_core::ui::Use::of(self.games[index].about.title, 0).widget);
    }

    fn settle_stage(&mut self, screen: Screen) {
        self.stored_controls = self.stage.keymap.changed();
        self.translate();
        self.follow_settings();
        self.replace_all(screen);
        (self.floor, self.tablet) = (None, None);
        if screen == Screen::Title && crate::HAS_CLASSROOM {
            self.find_floor();
        }
        if screen == Screen::Title && crate::HAS_ROOMS {
            self.find_room();
        }
    }

    /// Finds the languages that there are, and takes the one nearest to what the player wants.
    pub fn translate(&mut self) {
        let previews = self
            .arcade
            .previews()
            .filter(|_| Arc::ptr_eq(&self.stage.loaded.media, &self.engine.media));
        let loaded = [&self.engine, &self.stage.loaded]
            .into_iter()
            .chain(previews.map(|preview| &preview.loaded));
        let files = loaded.map(|loaded| &loaded.media.languages);
        let mut names = BTreeMap::<String, String>::new();
        for (tag, source) in files.clone().flatten() {
            let name = names.entry(tag.clone()).or_insert_with(|| tag.clone());
            // Most are a game's, with no name for their language, and need not be parsed for one.
            if !source.to_ascii_lowercase().contains("language-name") {
                continue;
            }
            let own = BTreeMap::from([(tag.clone(), source.clone())]);
            Translation::new(tag, [&own])
                .text("language-name")
                .into_iter()
                .for_each(|own| own.clone_into(name));
        }
        let wanted = if self.settings.language.is_empty() {
            self.platform.language()
        } else {
            self.settings.language.clone()
        };
        let tag = firecrest_assets::nearest_language(&wanted, names.keys().map(String::as_str))
            .to_owned();
        let language = Some(Arc::new(Translation::new(&tag, files)) as _);
        (self.languages, self.language) = (names.into_iter().collect(), tag);
        self.wording = Arc::new(Wording { language, prompts: Vec::new() });
        self.reword();
    }

    /// Names each action's control again, after a change of device, binding or language.
    pub fn reword(&mut self) {
        let prompts = self.prompts.of(&self.stage.keymap, &self.wording);
        self.wording = Arc::new(Wording { language: self.wording.language.clone(), prompts });
        self.revision = self.revision.wrapping_add(1);
    }

    /// Makes the sound and the controls agree with the settings.
    pub fn follow_settings(&mut self) {
        let Self { stage, settings, .. } = self;
        settings.set_volumes(&mut stage.mixer);
        stage.controls.bindings = stage.keymap.for_game(settings.swap_touch_sides);
    }

    /// Notes in the recording how the coming tick is played.
    pub fn mark_settings(&mut self) {
        self.stage.session.mark(Mark::Senses(self.settings.senses));
        self.stage.session.mark(Mark::Speed(self.speed()));
    }

    pub fn speed(&self) -> u8 {
        self.settings.speed.clamp(10, 100)
    }

    pub fn store_settings(&mut self) {
        if self.settings != self.stored_settings
            && self.store.merge(settings::RECORD, &self.stored_settings, &self.settings)
        {
            self.stored_settings = self.settings.clone();
        }
    }

    pub fn store_controls(&mut self) {
        let (changed, name) = (
            self.stage.keymap.changed(),
            self.stage.records(&mut self.store).name("controls.json"),
        );
        if self.store.merge(&name, &self.stored_controls, &changed) {
            self.stored_controls = changed;
        }
        self.follow_settings();
        self.reword();
    }

    /// Puts up whatever the player has yet to be told.
    pub fn tell(&mut self) {
        while !self.store.troubles.is_empty() {
            let trouble = self.store.troubles.remove(0);
            if !self.told.contains(&trouble) {
                self.notices.push_back(trouble.message(&self.wording));
                self.told.push(trouble);
            }
        }
        if !self.notices.is_empty() && !matches!(self.screen(), Screen::Notice | Screen::Closed) {
            self.push(Screen::Notice);
        }
    }

    pub fn tell_fault(&mut self, fault: &Fault) {
        let places = [&fault.file, &fault.place].into_iter().filter(|part| !part.is_empty());
        let places: String = places.map(|part| format!("{part}: ")).collect();
        self.notices.push_back(format!("{places}{}.\n{}", fault.problem, fault.remedy));
    }
}
