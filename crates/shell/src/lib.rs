//! Everything around a run: the standard screens, accessibility, storage and the arcade.
//!
//! It knows nothing of windows or browsers. Events go in and panes come out, so tests drive it just
//! as a window does.

mod arcade;
mod cheats;
mod classroom;
mod commands;
mod crash;
mod editing;
mod frame;
mod hud;
mod input;
mod keymap;
mod online;
mod prompts;
mod records;
mod room;
mod runs;
mod screens;
mod session;
mod settings;
mod stage;
mod state;
pub mod store;
mod touch;
mod wearing;

pub use arcade::Lobby;
pub use editing::{Changed, Seating};
pub use hud::{Hud, Space};
pub use records::{Best, Records};
pub use room::{Hosted, RoomWish};
pub use screens::Screen;
pub use session::Session;
pub use settings::{Settings, Speech};

use firecrest_assets::{Files, Loaded, Translation};
use firecrest_audio::Mixer;
use firecrest_core::canvas::DisplayList;
use firecrest_core::media::Media;
use firecrest_core::run::{Cartridge, Setup};
use firecrest_core::words::Wording;
use firecrest_core::{About, Fault, Key, Senses, UVec2};
use firecrest_net::rooms::Link;
use firecrest_net::tablet::Tablet;
use firecrest_net::{Address, Request, Response};
use firecrest_ui::{Item, Narrator, Navigator, Widgets};
use state::State;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::Sender;

// What a build cannot use is behind these constants, so that the linker leaves it out.
const HAS_ROOMS: bool = firecrest_assets::Format::Rooms.is_built_in();
const HAS_CLASSROOM: bool = cfg!(not(target_family = "wasm"));

/// What the shell needs of a desktop or a browser.
pub trait Platform {
    /// Where stored data is kept.
    fn disk(&self) -> Rc<dyn store::Disk>;

    /// Where this window or tab keeps what it needs again after a reload.
    fn window_disk(&self) -> Rc<dyn store::Disk> {
        self.disk()
    }

    /// The system's language, such as `nl-BE`.
    fn language(&self) -> String;

    /// A number that differs each time.
    fn seed(&mut self) -> u64;

    /// A game's files. While they are on their way it gives nothing, and is asked again.
    fn files(&mut self, game: &About) -> Option<Result<Files, Fault>>;

    /// Sound. Until that is allowed it gives nothing, and is asked again.
    fn mixer(&mut self, media: &Arc<Media>) -> Option<Mixer>;

    /// Says something in a language, at once or after what is being said.
    fn speak(&mut self, text: &str, language: &str, interrupt: bool);

    /// Hands the player a file, whose name begins with a folder, and gives where it is.
    fn export(&mut self, name: &str, bytes: &[u8]) -> Result<String, Fault>;

    /// Sends a request, and returns at once.
    fn send(&mut self, request: Request, answer: Sender<Response>);

    /// What opens a WebSocket.
    fn connector(&self) -> fn(&str) -> Box<dyn Link>;

    /// Whether it can [`host`](Self::host).
    fn can_host(&self) -> bool {
        false
    }

    /// Begins to listen on the local network, for a room of a game.
    fn host(&mut self, _game: &Cartridge) -> Result<Hosted, Fault> {
        Err(Fault::new("this build cannot host", "Open a room on a server."))
    }

    /// Begins to listen on the local network, for a second screen. It can if it can host.
    fn serve_tablet(&mut self) -> Result<Box<dyn Tablet>, Fault> {
        Err(Fault::new("this build has no second screen", "Use the keyboard."))
    }

    /// The UDP port for a floor's tracker, if it can listen to one.
    fn tracker_port(&self) -> Option<u16> {
        None
    }

    /// Whether it can look for a headset.
    fn has_headsets(&self) -> bool {
        false
    }

    /// The server that this copy of the game came from, if it knows of one.
    fn server(&self) -> Option<&str> {
        None
    }

    /// Whether there is a program to leave, which there is not in a page.
    fn can_quit(&self) -> bool {
        true
    }
}

/// What a shell opens on.
pub enum Opening {
    /// The menu of these games.
    Arcade(Vec<Cartridge>),
    /// One game's title screen, with these choices made.
    Game(Cartridge, Loaded, Setup),
    /// A recording of one game.
    Recording(Cartridge, Loaded, Box<Session>),
}

/// What the command line asks of this one time.
#[derive(Default)]
pub struct Wishes {
    /// Whether every run has the same seed.
    pub keeps_seed: bool,
    /// Whether a run begins at once, without the title screen.
    pub skips_title: bool,
    /// Where the latest run's recording is kept.
    pub record: Option<PathBuf>,
    /// Instead of those in the settings.
    pub senses: Option<Senses>,
    /// Instead of the one in the settings.
    pub language: Option<String>,
    /// The server to choose, as in the options.
    pub server: Option<Address>,
    /// The role to play, or the seat to ask for in a room.
    pub seat: Option<u8>,
    /// The room to go into.
    pub room: Option<RoomWish>,
    /// Whether to look for a headset.
    pub headset: bool,
}

/// A language and the usual names of the keys, for showing a game without a shell. The default is English.
pub fn wording(
    about: &About,
    loaded: &Loaded,
    language: Option<&str>,
) -> Result<Arc<Wording>, Fault> {
    let engine = Lobby::load_words()?;
    let translation = Translation::new(
        language.unwrap_or("en"),
        [&engine.media.languages, &loaded.media.languages],
    );
    let wording = Wording { language: Some(Arc::new(translation)), prompts: Vec::new() };
    let prompts =
        prompts::Prompts::default().of(&keymap::Keymap::new(about, &Default::default()), &wording);
    Ok(Arc::new(Wording { prompts, ..wording }))
}

/// A program from its first screen to quitting.
pub struct Shell {
    /// Whether a screen reader is running. It then does the speaking.
    pub screen_reader: bool,
    /// Whether time stands still, with no menu over the game.
    pub held: bool,
    state: State,
    hud: Hud,
    menus: Widgets,
    size: UVec2,
    /// The game, and all that is over it.
    lists: [DisplayList; 2],
    /// How far behind its latest tick the game was drawn.
    lag: f32,
    navigator: Navigator,
    /// Each finger that is down, and whether the game has it.
    fingers: Vec<(u64, bool)>,
    rewinding: Option<input::Holder>,
    narrator: Narrator,
    narrated: u32,
    /// The line that the platform was given.
    speaking: Option<firecrest_core::hearing::Speech>,
}

impl Shell {
    /// Reads the stored settings, and shows the first screen.
    pub fn new(
        opening: Opening,
        wishes: Wishes,
        platform: Box<dyn Platform>,
    ) -> Result<Self, Fault> {
        let (state, hud) = State::new(opening, wishes, platform)?;
        let mut shell = Self {
            screen_reader: false,
            held: false,
            size: state.about().size.as_uvec2(),
            state,
            hud,
            menus: Widgets::default(),
            lists: Default::default(),
            lag: 0.0,
            navigator: Navigator::default(),
            fingers: Vec::with_capacity(16),
            rewinding: None,
            narrator: Narrator::default(),
            narrated: u32::MAX,
            speaking: None,
        };
        shell.refresh();
        Ok(shell)
    }

    /// What the open game, or the arcade, says about itself.
    pub fn about(&self) -> &About {
        self.state.about()
    }

    /// What is showing.
    pub fn screen(&self) -> Screen {
        self.state.screen()
    }

    /// The player's options.
    pub fn settings(&self) -> &Settings {
        &self.state.settings
    }

    /// The tag of the language that is shown.
    pub fn language(&self) -> &str {
        &self.state.language
    }

    /// The run that is on screen.
    pub fn session(&mut self) -> &mut Session {
        let stage = &mut self.state.stage;
        stage.replay.as_mut().unwrap_or(&mut stage.session)
    }

    /// The sound.
    pub fn mixer(&mut self) -> &mut Mixer {
        &mut self.state.stage.mixer
    }

    /// The game's widgets, announcements and captions.
    pub fn hud(&self) -> &Hud {
        &self.hud
    }

    /// The game's title, and where the player is in it, for a task bar or a screen reader.
    pub fn title(&self) -> String {
        let wording = &self.state.wording;
        let place = match self.screen() {
            Screen::Playing => "playing",
            Screen::Paused => "paused",
            Screen::Ended => "finished",
            Screen::Watching => "watching",
            _ => return wording.text(self.about().title).into(),
        };
        format!("{} - {}", wording.text(self.about().title), wording.text(place).to_lowercase())
    }

    /// Follows a change in the window's size, in physical pixels.
    pub fn resize(&mut self, size: UVec2) {
        self.size = size;
        self.refresh();
    }

    /// Changes the option, as F11 does, or as leaving fullscreen in another way must.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.state.settings.fullscreen = fullscreen;
    }

    /// Shows the player a fault that the game can go on without.
    pub fn tell(&mut self, fault: &Fault) {
        self.state.tell_fault(fault);
    }

    /// Pauses, unless others play on. It is for when the game cannot be shown.
    pub fn interrupt(&mut self) {
        if !self.state.is_in_round() {
            self.state.pause();
            self.refresh();
        }
    }

    /// Learns what is printed on a key.
    pub fn name_key(&mut self, key: Key, letter: char) {
        let letters = &mut self.state.prompts.letters;
        if !letters.contains(&(key, letter)) && !letter.is_whitespace() && !letter.is_control() {
            letters.retain(|known| known.0 != key);
            letters.push((key, letter));
            self.state.reword();
        }
    }

    /// Whether the system's arrow should show. It need not where the game draws its own, but for
    /// while the game shows a menu.
    pub fn shows_cursor(&self) -> bool {
        if self.captures_mouse() {
            return false;
        }
        let mouse = self.navigator.mouse();
        let over_game = self.space().game.contains(mouse)
            && !self.buttons().corners().any(|corner| corner.1.contains(mouse));
        let is_aiming = self.screen() == Screen::Playing && !self.hud.widgets.takes_keys();
        !(self.about().own_cursor && !self.held && is_aiming && over_game)
    }

    /// Whether the mouse turns the view now, and so has to stay in the window.
    pub fn captures_mouse(&self) -> bool {
        self.about().mouse_look
            && !self.held
            && self.state.prompts.gear != prompts::Gear::Touch
            && self.screen() == Screen::Playing
            && !self.hud.widgets.takes_keys()
    }

    /// Whether text is being typed, so that an input method should be on.
    pub fn is_typing(&self) -> bool {
        self.front().is_typing()
    }

    /// The widgets that can be used now, in physical pixels.
    pub fn outline(&self) -> Vec<Item> {
        let (mut items, scale) = (self.front().outline(), self.space().scale);
        items.extend(self.buttons().items());
        items.iter_mut().for_each(|item| {
            (item.area, item.clip) = (item.area.scaled(scale), item.clip.scaled(scale))
        });
        items
    }

    /// A number that changes whenever the outline, the announcement or the title may have.
    pub fn revision(&self) -> u32 {
        let parts = [
            self.menus.revision(),
            self.hud.widgets.revision(),
            self.hud.announcement().0,
            self.state.revision,
        ];
        parts.into_iter().fold(0, u32::wrapping_add)
    }

    /// Keeps whatever is not yet stored, the run included. Call it before the program ends.
    /// Gives what could not be, since there is no screen left to tell it on.
    pub fn close(&mut self) -> Result<(), Fault> {
        self.state.close()
    }

    fn space(&self) -> Space {
        Space::new(self.size, self.about(), self.settings())
    }

    fn buttons(&self) -> touch::Buttons<'_> {
        touch::Buttons { state: &self.state, space: self.space() }
    }

    /// The widgets that input is for.
    fn front(&self) -> &Widgets {
        if self.screen() == Screen::Playing { &self.hud.widgets } else { &self.menus }
    }
}
