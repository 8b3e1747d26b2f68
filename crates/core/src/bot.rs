//! Players that are not people.

use crate::input::{POINTER_STEPS, SeatInput, Sensed, action_index};
use crate::ui::Use;
use crate::{About, Action, Clock, Content, DT, Headset, Random, Stick};
use glam::Vec2;
use serde::{Deserialize, Serialize, Serializer, de::DeserializeOwned};
use std::any::Any;

/// A bot's controls for the coming tick. Whatever it does not hold is released.
pub struct Hands<'a> {
    /// The seat that it plays, counting from 0.
    pub seat: u8,
    /// Random numbers of its own, so that its choices do not disturb the game's.
    pub random: Random,
    /// The game's maps and other content.
    pub content: &'a Content,
    pub(crate) actions: &'a [Action],
    pub(crate) ticks: u32,
    pub(crate) input: SeatInput,
    pub(crate) sensed: &'a mut Option<Sensed>,
    pub(crate) before: &'a SeatInput,
    pub(crate) memory: &'a mut Memory,
}

impl Hands<'_> {
    /// Holds an action down if `held` is true.
    pub fn hold(&mut self, action: Action, held: bool) {
        self.push(action, if held { 1.0 } else { 0.0 });
    }

    /// Presses an action afresh. If it was still held, this lets go instead and gives false.
    pub fn press(&mut self, action: Action) -> bool {
        let index = action_index(self.actions, self.content, &action);
        let was_up = index.is_some_and(|index| self.before.strengths[index] == 0);
        self.hold(action, was_up);
        was_up
    }

    /// Pushes a stick between two actions, from -1 to 1.
    pub fn steer(&mut self, negative: Action, positive: Action, amount: f32) {
        self.push(negative, -amount);
        self.push(positive, amount);
    }

    /// Tilts a stick in a direction, with a length of at most 1.
    pub fn tilt(&mut self, stick: Stick, way: Vec2) {
        for (action, axis) in stick.actions.into_iter().zip(Stick::WAYS) {
            self.push(action, way.dot(axis));
        }
    }

    /// Moves the pointer to a place on the game's screen.
    pub fn point_at(&mut self, position: Vec2) {
        self.input.pointer = SeatInput::quantise(position);
    }

    /// Moves the pointer towards a place as a hand would, at so many units a second. Gives whether
    /// it is there.
    pub fn reach_for(&mut self, position: Vec2, speed: f32) -> bool {
        let arrives = self.pointer().distance(position) <= speed * DT;
        self.point_at(self.pointer().move_towards(position, speed * DT));
        arrives
    }

    /// Where the pointer is.
    pub fn pointer(&self) -> Vec2 {
        self.input.pointer.as_vec2() / POINTER_STEPS
    }

    /// Moves the mouse by so many of its own counts, as for looking around.
    pub fn move_mouse(&mut self, motion: Vec2) {
        self.input.motion = SeatInput::quantise(motion);
    }

    /// Puts a body on the floor for this tick, as a tracker does. Only the first seat can.
    pub fn track(&mut self, id: u32, at: Vec2) {
        self.sensed.get_or_insert_default().add_body(id, at);
    }

    /// Wears a headset for this tick. Only the first seat can.
    pub fn wear(&mut self, headset: Headset) {
        self.sensed.get_or_insert_default().set_headset(headset);
    }

    /// Presses the button that has this label in the game's source.
    pub fn click(&mut self, label: &str) {
        self.use_widget(Use::of(label, 0));
    }

    /// Moves a slider, picks an option of a choice, or turns a toggle off (0) or on (1).
    pub fn set(&mut self, label: &str, value: i32) {
        self.use_widget(Use { value, ..Use::of(label, 0) });
    }

    /// Types a text into an entry.
    pub fn enter(&mut self, label: &str, text: &str) {
        self.use_widget(Use::of(label, 0).with_text(text));
    }

    /// Uses any widget, such as the third of several with one label. A tick takes one use.
    pub fn use_widget(&mut self, used: Use) {
        self.input.used = Some(used);
    }

    /// What the bot remembers between ticks, such as a plan. It is kept in snapshots.
    pub fn memory<T>(&mut self) -> &mut T
    where
        T: Default + Serialize + DeserializeOwned + Send + 'static,
    {
        let memory = &mut *self.memory;
        if !memory.live.as_deref().is_some_and(|live| (live as &dyn Any).is::<T>()) {
            memory.live =
                Some(Box::new(postcard::from_bytes::<T>(&memory.stored).unwrap_or_default()));
            memory.stored.clear();
        }
        let live =
            memory.live.as_deref_mut().and_then(|live| (live as &mut dyn Any).downcast_mut());
        live.expect("it was just made")
    }

    fn push(&mut self, action: Action, strength: f32) {
        if let Some(index) = action_index(self.actions, self.content, &action) {
            self.input.strengths[index] = SeatInput::strength(strength);
        }
    }
}

impl Clock for Hands<'_> {
    fn ticks(&self) -> u32 {
        self.ticks
    }
}

trait Remembered: Any + Send {
    fn bytes(&self) -> postcard::Result<Vec<u8>>;
}

impl<T: Serialize + Send + 'static> Remembered for T {
    fn bytes(&self) -> postcard::Result<Vec<u8>> {
        postcard::to_stdvec(self)
    }
}

/// A bot's memory. After a restore it stays bytes until the bot says which type they are.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub(crate) struct Memory {
    #[serde(skip)]
    live: Option<Box<dyn Remembered>>,
    stored: Vec<u8>,
}

impl Memory {
    fn bytes(&self) -> Vec<u8> {
        self.live
            .as_deref()
            .and_then(|live| live.bytes().ok())
            .unwrap_or_else(|| self.stored.clone())
    }
}

impl Clone for Memory {
    fn clone(&self) -> Self {
        Self { live: None, stored: self.bytes() }
    }
}

impl Serialize for Memory {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.bytes().serialize(serializer)
    }
}

/// Button-mashing that depends only on the seed, seat and tick.
pub(crate) fn random_input(about: &About, seed: u64, seat: u8, tick: u32) -> SeatInput {
    // Each control keeps its value for a stretch of its own length, as a hand would.
    let draw = |control: u32, stretch: u32| {
        let stream = u64::from(tick / stretch) << 16 | u64::from(seat) << 8 | u64::from(control);
        Random::with_stream(seed, 1 << 62 | stream)
    };
    let mut input = SeatInput::default();
    for (control, strength) in (0..).zip(&mut input.strengths[..about.actions.len()]) {
        *strength = if draw(control, 7 + control * 5 % 23).chance(0.4) { u8::MAX } else { 0 };
    }
    let mut pointer = draw(255, 11);
    input.pointer =
        SeatInput::quantise(about.size * Vec2::new(pointer.fraction(), pointer.fraction()));
    input
}
