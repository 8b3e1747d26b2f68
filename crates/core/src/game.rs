//! The trait that a game implements, and what the engine hands to it.

use crate::cue::{Buzz, Cue, Loops, Particles, Playing, Popup, Voice};
use crate::input::{Inputs, Seat};
use crate::run::Setup;
use crate::words::{Wording, Words, fitted};
use crate::{
    About, Action, Canvas, Cheat, Clock, Color, Content, Fault, Hands, Headset, Instrument, Note,
    Progress, Random, Rect, Saves, Sound, Ui, ticks_in,
};
use glam::Vec2;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::any::Any;
use std::ops::Deref;

/// A game: plain data, a step that changes it, and a way to draw it.
///
/// Keep everything that changes inside the struct, and replays, snapshots and tests come free.
pub trait Game: Clone + Serialize + DeserializeOwned + Send + 'static {
    /// Its name, screen size, controls, settings and content.
    fn about() -> About {
        let name = std::any::type_name::<Self>().rsplit("::").next().unwrap_or_default();
        About::new(name, name)
    }

    /// The state at the start of a run.
    fn new(start: &mut Start) -> Self;

    /// Runs 60 times a second: reads input, changes the state, and plays sounds and effects.
    fn update(&mut self, tick: &mut Tick);

    /// Runs for every frame that the display shows.
    fn draw(&self, canvas: &mut Canvas);

    /// Describes the buttons and other widgets that are shown over the game now.
    fn ui(&self, _ui: &mut Ui) {}

    /// Describes the widgets for a paired phone or tablet, in a game with [`About::second_screen`].
    /// Their commands are the first seat's.
    fn second_screen(&self, _ui: &mut Ui) {}

    /// Adds lines of its own to the end screen, such as a rank.
    fn results(&self, _ui: &mut Ui) {}

    /// Names the music and other looping sounds that should be playing now, the room, and the
    /// listener. By default that is the theme's music, in the open, heard from the camera.
    fn music(&self, loops: &mut Loops) {
        if let Some(music) = loops.theme_music {
            loops.play(music);
        }
    }

    /// Whether its actions' touch buttons are shown now. Without them a finger touches only the game.
    fn shows_touch_buttons(&self) -> bool {
        true
    }

    /// Whether one action's is among them, for an action that is needed only now and then.
    fn shows_touch_button(&self, _action: Action) -> bool {
        true
    }

    /// The first seat's score.
    fn score(&self) -> i64 {
        0
    }

    /// Plays for one seat, through the same actions as a person.
    fn bot(&self, _hands: &mut Hands) {}
}

/// How a run stands for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It is not over.
    Playing,
    /// The seat won.
    Won,
    /// The seat lost.
    Lost,
}

/// What a game is made from.
pub struct Start<'a> {
    /// The game's random numbers.
    pub random: &'a mut Random,
    /// Its maps and other content.
    pub content: &'a Content,
    /// The screen that it draws on.
    pub screen: Rect,
    /// The number that all its chance comes from.
    pub seed: u64,
    /// The chosen mode, or empty if it has none.
    pub mode: &'static str,
    /// The chosen difficulty, or empty if it has none.
    pub difficulty: &'static str,
    /// How many seats are taken.
    pub players: u8,
    difficulty_index: u8,
    progress: &'a Progress,
}

impl<'a> Start<'a> {
    pub(crate) fn new(
        about: &About,
        setup: Setup,
        random: &'a mut Random,
        content: &'a Content,
        progress: &'a Progress,
    ) -> Self {
        let name = |names: &[&'static str], i: u8| names.get(usize::from(i)).copied().unwrap_or("");
        Self {
            random,
            content,
            screen: Rect::at(Vec2::ZERO, about.size),
            seed: setup.seed,
            mode: name(about.modes, setup.mode),
            difficulty: name(about.difficulties, setup.difficulty),
            players: setup.players,
            difficulty_index: setup.difficulty,
            progress,
        }
    }

    /// What an earlier run kept with [`Tick::save`], if any did.
    pub fn saved<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.progress.get(name).map_err(|fault| self.content.report(|| fault)).ok()?
    }

    /// All that [`Tick::save_work`] has kept of one kind, each with its name, in no useful order.
    pub fn saved_work<T: DeserializeOwned>(&self, kind: &str) -> Vec<(String, T)> {
        let is_kind = |name: &&String| name.rsplit_once('/').is_some_and(|parts| parts.0 == kind);
        let names = self.progress.0.keys().filter(is_kind);
        names.filter_map(|name| Some((name.clone(), self.saved(name)?))).collect()
    }

    /// Stops the run with a fault, as for a level that cannot be played in the chosen mode.
    pub fn refuse(&self, fault: Fault) {
        self.content.report(|| fault);
    }

    /// The value for the chosen difficulty, from one for each, easiest first.
    pub fn by_difficulty<T: Clone, const N: usize>(&self, values: [T; N]) -> T {
        values[usize::from(self.difficulty_index).min(N - 1)].clone()
    }
}

impl Clock for Start<'_> {
    fn ticks(&self) -> u32 {
        0
    }
}

/// Ends each announcement in [`Outputs::announced`].
pub(crate) const ANNOUNCEMENT_END: char = '\0';

/// Begins one that is only for those who play by sound.
pub(crate) const DESCRIPTION_START: char = '\u{1}';

/// What a tick asks to have stored before the frame is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chores {
    /// Its saved values.
    pub progress: bool,
    /// The run itself.
    pub run: bool,
    /// Files for the player, each with its name and its text.
    pub exports: Vec<(&'static str, String)>,
}

/// What one tick asks of the world outside the game.
pub(crate) struct Outputs {
    pub cues: Vec<Cue>,
    pub announced: String,
    pub saved: Saves,
    pub chores: Chores,
}

/// One step of a game. It also answers for the first [`Seat`]: `tick.pressed(JUMP)`.
pub struct Tick<'a> {
    /// The game's random numbers.
    pub random: &'a mut Random,
    /// Its maps and other content.
    pub content: &'a Content,
    /// The screen that it draws on.
    pub screen: Rect,
    pub(crate) number: u32,
    pub(crate) first_seat: Seat<'a>,
    pub(crate) now: &'a Inputs,
    pub(crate) before: &'a Inputs,
    pub(crate) commands: &'a [Option<Box<dyn Any>>],
    pub(crate) wording: &'a Wording,
    pub(crate) outputs: &'a mut Outputs,
    /// One bit for each seat that won, once the run is over.
    pub(crate) winners: &'a mut Option<u8>,
    /// The only seat that is shown, in a game with roles.
    pub(crate) viewer: Option<u8>,
}

impl<'a> Tick<'a> {
    /// One player's input, counting from 0. An empty seat does nothing.
    pub fn seat(&self, index: u8) -> Seat<'a> {
        Seat::of(self.first_seat.actions, self.content, self.now, self.before, index)
    }

    /// The command that the first seat sent with a widget in this tick, if it is of this type.
    pub fn command<C: Any + Clone>(&self) -> Option<C> {
        self.command_from(0)
    }

    /// The same, for any seat.
    pub fn command_from<C: Any + Clone>(&self, seat: u8) -> Option<C> {
        self.commands.get(usize::from(seat))?.as_ref()?.downcast_ref().cloned()
    }

    /// The id of each body that a floor's tracker sees, and its place on the screen.
    pub fn bodies(&self) -> impl Iterator<Item = (u32, Vec2)> + use<'a> {
        self.now.sensed.iter().flat_map(|sensed| sensed.bodies())
    }

    /// Whether a body's way to its place was not seen, because it was lost or the game was paused.
    /// With no id, that is asked of the pointer.
    pub fn has_jumped(&self, body: Option<u32>) -> bool {
        let sensed = self.now.sensed.as_deref();
        sensed
            .is_some_and(|own| own.follows_pause || body.is_some_and(|id| own.found.contains(&id)))
    }

    /// The player's head and hands, while they wear a headset.
    pub fn headset(&self) -> Option<Headset> {
        self.now.sensed.as_ref()?.headset()
    }

    /// Buzzes the controller in the left (0) or the right (1) hand, with a strength from 0 to 1.
    pub fn buzz(&mut self, hand: u8, strength: f32, seconds: f32) {
        self.outputs.cues.push(Cue::Buzz(Buzz { hand, strength, seconds }));
    }

    /// Whether this is the first tick after a cheat was typed on the pause screen.
    pub fn cheated(&self, cheat: Cheat) -> bool {
        self.now.iter().any(|input| input.used == Some(cheat.input()))
    }

    /// Tells the player something: it is shown, spoken, and given to their screen reader.
    pub fn announce(&mut self, words: impl Words) {
        words.write(self.wording, &mut self.outputs.announced);
        self.outputs.announced.push(ANNOUNCEMENT_END);
    }

    /// Announces something only to those who play by sound alone: it stands in for what others see.
    pub fn describe(&mut self, words: impl Words) {
        self.outputs.announced.push(DESCRIPTION_START);
        self.announce(words);
    }

    /// In a game with roles, the sounds, effects and announcements made inside reach only one seat.
    pub fn for_seat(&mut self, seat: u8, inside: impl FnOnce(&mut Self)) {
        let before = (self.outputs.cues.len(), self.outputs.announced.len());
        inside(self);
        if self.viewer.is_some_and(|viewer| viewer != seat) {
            self.outputs.cues.truncate(before.0);
            self.outputs.announced.truncate(before.1);
        }
    }

    /// Keeps a value for later runs, which read it with [`Start::saved`].
    pub fn save(&mut self, name: &str, value: &impl Serialize) {
        self.outputs.saved.raised.remove(name);
        self.outputs.saved.set.set(name, value);
    }

    /// Keeps a piece of the player's own work, which is on disk before the next picture. That takes
    /// milliseconds, so call it only after a change.
    ///
    /// Keep `name` in the state, empty at first. It is made from the value, so a run that was rewound,
    /// loaded or continued twice never replaces newer work: both are kept. See [`Start::saved_work`].
    pub fn save_work(&mut self, kind: &str, name: &mut String, value: &impl Serialize) {
        self.outputs.saved.revise(kind, name, value);
        self.outputs.chores.progress = true;
    }

    /// Stores the run as it stands, so that it can be continued even if the program is killed.
    pub fn autosave(&mut self) {
        self.outputs.chores.run = true;
    }

    /// Hands the player a text file, such as a level that they made, and tells them where it is.
    /// It gets a number before its extension, so that it never replaces another.
    pub fn export(&mut self, name: &'static str, text: String) {
        self.outputs.chores.exports.push((name, text));
    }

    /// Keeps a number unless a greater one is kept already. Use it for what must never go back,
    /// such as the level reached: the player may have loaded an older game, or rewound.
    pub fn save_best(&mut self, name: &str, number: impl Into<i64>) {
        self.outputs.saved.raise(name, number.into());
    }

    /// True once every so many seconds.
    pub fn every(&self, seconds: f32) -> bool {
        self.number.is_multiple_of(ticks_in(seconds).max(1))
    }

    /// Plays a sound once.
    pub fn play(&mut self, sound: impl Into<Sound>) -> Playing<'_> {
        self.cue_voice(Voice::new(self.content, sound.into()))
    }

    /// Plays a note on an instrument. It rings out, whatever is played after it.
    pub fn play_note(&mut self, instrument: impl Into<Instrument>, note: Note) -> Playing<'_> {
        let index = self.content.instrument_index(instrument.into());
        self.cue_voice(index.map(|index| Voice { note: Some(note), ..Voice::of_index(index) }))
    }

    fn cue_voice(&mut self, voice: Option<Voice>) -> Playing<'_> {
        let Some(voice) = voice else { return Playing(None) };
        self.outputs.cues.push(Cue::Sound(voice));
        Playing(self.outputs.cues.last_mut().and_then(Cue::voice))
    }

    /// Plays a sound once, from the side of the screen that a place is on.
    pub fn play_at(&mut self, sound: impl Into<Sound>, on_screen: Vec2) -> Playing<'_> {
        let pan = crate::cue::pan_across(on_screen.x / self.screen.size().x);
        self.play(sound).pan(pan)
    }

    /// Throws out particles. They are only for show, and cost the game's state nothing.
    pub fn burst(&mut self, particles: Particles, at: Vec2) {
        self.outputs.cues.push(Cue::Burst(particles, at));
    }

    /// Floats a few words, such as `+100`, up from a place. They are cut off after 32 bytes.
    pub fn popup(&mut self, words: impl Words, at: Vec2, color: Color) {
        // The end of the announcements is borrowed as room to write in.
        let (start, room) = (self.outputs.announced.len(), &mut self.outputs.announced);
        words.write(self.wording, room);
        let text = fitted(&room[start..]);
        room.truncate(start);
        self.outputs.cues.push(Cue::Popup(Popup { text, at, color }));
    }

    /// Shakes the world by up to so many pixels of the game's screen.
    pub fn shake(&mut self, pixels: f32) {
        self.outputs.cues.push(Cue::Shake(pixels));
    }

    /// Flashes the screen. A faded colour gives a gentler flash.
    pub fn flash(&mut self, color: Color) {
        self.outputs.cues.push(Cue::Flash(color));
    }

    /// Ends the run with a win for everyone.
    pub fn win(&mut self) {
        self.winners.get_or_insert(u8::MAX);
    }

    /// Ends the run with a win for one seat and a loss for the others.
    pub fn win_for(&mut self, seat: u8) {
        self.winners.get_or_insert(1u8.checked_shl(seat.into()).unwrap_or(0));
    }

    /// Ends the run with a loss for everyone.
    pub fn lose(&mut self) {
        self.winners.get_or_insert(0);
    }
}

impl<'a> Deref for Tick<'a> {
    type Target = Seat<'a>;

    fn deref(&self) -> &Seat<'a> {
        &self.first_seat
    }
}

impl Clock for Tick<'_> {
    fn ticks(&self) -> u32 {
        self.number
    }
}
