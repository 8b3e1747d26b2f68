//! All voices, as one kira effect on the thread that feeds the device.

use crate::buses::Buses;
use crate::instrument::{self, Crowds};
use crate::singer::{Scene, Scratch, Singer};
use crate::{BLOCK, DEFAULT_VOLUMES};
use firecrest_core::Random;
use firecrest_core::cue::Voice;
use firecrest_core::hearing::{Listener, Speech};
use firecrest_core::media::Media;
use firecrest_core::speech::Speaking;
use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;
use std::sync::{Arc, Mutex};

/// How many sounds play at once.
pub const MOST_VOICES: usize = 384;

/// A loop takes another voice's place only if it is this much louder, so that two never take turns.
const LOOP_MARGIN: f32 = 1.25;

/// What the game has asked for since the device was last fed.
pub(crate) struct Orders {
    once: Vec<Voice>,
    loops: Vec<Voice>,
    loops_are_new: bool,
    pub speech: Option<Speech>,
    pub listener: Listener,
    pub room: f32,
    pub volumes: [f32; 3],
}

impl Default for Orders {
    fn default() -> Self {
        Self {
            once: Vec::with_capacity(4 * MOST_VOICES),
            loops: Vec::with_capacity(MOST_VOICES),
            loops_are_new: false,
            speech: None,
            listener: Listener::default(),
            room: 0.0,
            volumes: DEFAULT_VOLUMES,
        }
    }
}

impl Orders {
    pub fn play(&mut self, voice: Voice) {
        // Without a device, nothing ever takes them.
        if self.once.len() < self.once.capacity() {
            self.once.push(voice);
        }
    }

    /// For a new device: the loops start again, and what was played in the silence is not made up for.
    #[cfg(not(target_family = "wasm"))]
    pub fn start_afresh(&mut self) {
        self.once.clear();
        self.loops_are_new = true;
    }

    pub fn set_loops(&mut self, wanted: &[Voice]) {
        wanted.clone_into(&mut self.loops);
        self.loops_are_new = true;
    }
}

pub(crate) struct Choir {
    orders: Arc<Mutex<Orders>>,
    singers: Singers,
    buses: Box<Buses>,
    scratch: Box<Scratch>,
}

impl Choir {
    pub fn new(media: Arc<Media>, orders: Arc<Mutex<Orders>>) -> Self {
        let singers = Singers {
            // Those that have yielded need room too, while they fade.
            all: Vec::with_capacity(2 * MOST_VOICES),
            last_variations: vec![0; media.sounds.len()],
            crowds: Crowds::new(media.sounds.len()),
            random: Random::new(0),
            speaking: None,
            scene: Scene { media, listener: Listener::default(), volumes: [0.0; 3], echoes: false },
        };
        Self { orders, singers, buses: Box::default(), scratch: Box::default() }
    }
}

impl Effect for Choir {
    fn init(&mut self, sample_rate: u32, _: usize) {
        self.buses.set_rate(sample_rate);
    }

    fn on_change_sample_rate(&mut self, sample_rate: u32) {
        self.buses.set_rate(sample_rate);
    }

    fn on_start_processing(&mut self) {
        // The device never waits for the game: orders that are being written keep until next time.
        let Ok(mut orders) = self.orders.try_lock() else { return };
        self.buses.room.set_size(orders.room);
        let scene = &mut self.singers.scene;
        (scene.listener, scene.volumes) = (orders.listener, orders.volumes);
        scene.echoes = orders.room > 0.0;
        if std::mem::take(&mut orders.loops_are_new) {
            self.singers.set_loops(&orders.loops);
        }
        self.singers.set_speech(orders.speech);
        self.singers.all.iter_mut().for_each(|singer| singer.aim(&self.singers.scene));
        self.singers.crowds.admit(&mut orders.once, &self.singers.scene.listener);
        orders.once.drain(..).for_each(|voice| self.singers.start(voice, false));
    }

    fn process(&mut self, frames: &mut [Frame], dt: f64, info: &Info) {
        let Self { singers: Singers { all, scene, crowds, .. }, buses, scratch, .. } = self;
        crowds.disperse(frames.len() as f32 * dt as f32);
        for block in frames.chunks_mut(BLOCK) {
            scratch.begin(block.len(), dt);
            all.retain_mut(|singer| singer.sing(&scene.media, scratch, buses));
            buses.pour(block, dt, info);
        }
    }
}

/// Decides which sounds have a voice.
struct Singers {
    all: Vec<Singer>,
    last_variations: Vec<u32>,
    crowds: Crowds,
    random: Random,
    speaking: Option<Speaking>,
    scene: Scene,
}

impl Singers {
    fn set_loops(&mut self, wanted: &[Voice]) {
        self.all.iter_mut().for_each(Singer::release);
        // A game names its loops in much the same order each time, so the next is soon found.
        let mut next = 0;
        for &voice in wanted {
            if self.scene.listener.hear(&voice).is_none() {
                continue;
            }
            let mut places = (next..self.all.len()).chain(0..next);
            match places.find(|&place| self.all[place].is_loop_of(&voice)) {
                Some(place) => {
                    self.all[place].keep(voice);
                    next = place;
                }
                None => self.start(voice, true),
            }
        }
    }

    fn set_speech(&mut self, speech: Option<Speech>) {
        let wanted = speech.map(|speech| speech.speaking);
        if std::mem::replace(&mut self.speaking, wanted) == wanted {
            return;
        }
        self.all.iter_mut().filter(|singer| singer.is_speech).for_each(Singer::give_way);
        let Some(Speech { sound: Some(sound), seconds, .. }) = speech else { return };
        let recording = self.scene.media.sounds.get(sound as usize);
        if recording.is_some_and(|own| !own.variations.is_empty()) && self.make_room(f32::MAX) {
            self.all.push(Singer::speaking(sound, seconds, &self.scene));
        }
    }

    fn start(&mut self, mut voice: Voice, loops: bool) {
        let Some(sound) = self.scene.media.sounds.get(voice.sound as usize) else { return };
        let (count, spread) = (sound.variations.len() as u32, sound.pitch_spread);
        if count == 0 {
            return;
        }
        if !loops {
            voice.pitch *= 1.0 + self.random.range(-spread..spread);
        }
        let choices = instrument::nearest(&sound.notes, &voice).unwrap_or(0..count);
        let (last, count) = (&mut self.last_variations[voice.sound as usize], choices.len() as u32);
        *last = (*last + 1 + self.random.below(count - 1)) % count;
        let variation = (choices.start + *last) as usize;
        // Sources of one loop that ran in step would be heard as one, from between them.
        let start = if loops && voice.at.is_some() { self.random.range(0.0..1.0) } else { 0.0 };
        let singer = Singer::new(voice, variation, loops, start, &self.scene);
        if self.make_room(singer.audibility() / if loops { LOOP_MARGIN } else { 1.0 }) {
            self.all.push(singer);
        }
    }

    /// Whether there is a voice for a sound, if need be that of a less audible one.
    fn make_room(&mut self, audibility: f32) -> bool {
        if self.all.len() < MOST_VOICES {
            return true;
        }
        let singing = || self.all.iter().enumerate().filter(|(_, singer)| !singer.has_yielded());
        if singing().count() >= MOST_VOICES {
            let weakest = singing().min_by(|a, b| a.1.audibility().total_cmp(&b.1.audibility()));
            match weakest.filter(|(_, weakest)| weakest.audibility() <= audibility) {
                Some((place, weakest)) if weakest.has_begun() => self.all[place].give_way(),
                Some((place, _)) => drop(self.all.remove(place)),
                None => return false,
            }
        }
        self.all.len() < self.all.capacity()
    }
}
