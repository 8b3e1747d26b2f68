//! The game that is open: its content, its controls, and the run that is going on.

use crate::classroom::Floor;
use crate::hud::Hud;
use crate::keymap::Keymap;
use crate::online::{Ticket, Verdict};
use crate::records::{Best, Records, Save};
use crate::session::Session;
use crate::store::Store;
use firecrest_assets::Loaded;
use firecrest_audio::Mixer;
use firecrest_core::cue::{Buzz, Cue, Voice};
use firecrest_core::input::{Controls, Inputs, Sensed};
use firecrest_core::pacer::Pacer;
use firecrest_core::run::{Cartridge, Driver, Run, Setup};
use firecrest_core::ui::Use;
use firecrest_core::{Fault, Headset, Saves, Sound, ticks_in};
use std::collections::VecDeque;
use std::sync::Arc;

/// After a run's end this long passes, so that its ending is seen and a late jump does not restart it.
pub(crate) const ENDING_TICKS: u32 = ticks_in(1.2);

pub(crate) struct Stage {
    pub game: Cartridge,
    pub loaded: Loaded,
    pub content_hash: u64,
    /// The choices for the next run.
    pub setup: Setup,
    /// The player's run, or the bot's behind the title.
    pub session: Session,
    /// A recording that is being watched instead.
    pub replay: Option<Session>,
    /// How many seats people have. The computer has the rest.
    pub people: u8,
    /// In a game with roles, the seat of the one person.
    pub role: u8,
    pub keymap: Keymap,
    pub controls: Controls,
    /// Uses of the game's widgets by seat, which wait for a tick each.
    pub uses: VecDeque<(u8, Use)>,
    /// While one is worn.
    pub headset: Option<Headset>,
    pub buzzes: Vec<Buzz>,
    /// Since the last tick.
    pub has_stood_still: bool,
    /// A run that stands still at its start, for a headset to show behind the title.
    pub opening: Option<Session>,
    pub mixer: Mixer,
    /// False until the platform has allowed sound.
    pub audible: bool,
    pub pacer: Pacer,
    /// In a round, which has the room's pace: how far behind its latest tick it is drawn.
    pub lag: f32,
    /// Whether the player's run is, or was, a round in a room.
    pub was_shared: bool,
    /// The id under which this run is kept, in case it is not finished.
    pub suspended_as: Option<String>,
    /// What the game has saved and the disk does not have yet.
    pub unsaved: Saves,
    /// Whether the player would rather be ranked than begin from their progress.
    pub forgoes_progress: bool,
    pub ticket: Option<Ticket>,
    /// The names in the player's progress that this run began without, and so must not replace.
    pub spared: Vec<String>,
    /// Whether no tick has run since the run was last stored.
    pub is_at_save: bool,
    pub verdict: Option<Verdict>,
    pub shown: Shown,
}

/// What the screens show of the stored records, read as each opens.
#[derive(Default)]
pub(crate) struct Shown {
    /// The choices that the results are for, while the player looks through them.
    pub browsed: Option<Setup>,
    pub results: Vec<Best>,
    /// The place among them of the run that has just ended.
    pub place: Option<usize>,
    /// Whether its score is this player's.
    pub is_own_result: bool,
    pub slots: Vec<Option<Save>>,
    pub suspended: Vec<Save>,
    /// Whether a ranked run would have to begin without some of the player's progress.
    pub progress_matters: bool,
}

impl Stage {
    pub fn new(game: Cartridge, loaded: Loaded, setup: Setup, store: &mut Store) -> (Self, Hud) {
        let about = &game.about;
        let keymap = Keymap::new(about, &store.read(&format!("{}/controls.json", about.id)));
        let hud = Hud::new(&loaded);
        let stage = Self {
            content_hash: loaded.content.hash(),
            setup,
            session: Session::new(game.start(loaded.content.clone(), setup), None),
            replay: None,
            people: 1,
            role: 0,
            keymap,
            controls: Controls::new(&about.actions, about.size),
            uses: VecDeque::with_capacity(64),
            headset: None,
            buzzes: Vec::new(),
            has_stood_still: false,
            opening: about
                .headset
                .then(|| Session::new(game.start(loaded.content.clone(), setup), None)),
            mixer: Mixer::silent(),
            audible: false,
            pacer: Pacer::default(),
            lag: 0.0,
            was_shared: false,
            suspended_as: None,
            unsaved: Saves::default(),
            forgoes_progress: false,
            ticket: None,
            spared: Vec::new(),
            is_at_save: false,
            verdict: None,
            shown: Shown::default(),
            game,
            loaded,
        };
        (stage, hud)
    }

    pub fn records<'a>(&'a self, store: &'a mut Store) -> Records<'a> {
        Records { store, about: &self.game.about }
    }

    /// The hash of the content, if that has another map than the game's own.
    pub fn other_level(&self) -> Option<u64> {
        self.loaded.level.is_some().then_some(self.content_hash)
    }

    /// The choices that the widgets on screen show and change.
    pub fn choices(&self) -> Setup {
        self.shown.browsed.unwrap_or(self.setup)
    }

    /// The session that is on screen.
    pub fn seen(&self) -> &Session {
        self.replay.as_ref().unwrap_or(&self.session)
    }

    pub fn voice(&self, sound: Option<Sound>) -> Option<Voice> {
        Voice::new(&self.loaded.content, sound?)
    }

    pub fn play(&mut self, sound: Option<Sound>) {
        self.voice(sound).into_iter().for_each(|voice| self.mixer.play(voice));
    }

    /// The newest unfinished run that can be played on.
    pub fn resumable(&self) -> Option<usize> {
        self.shown.suspended.iter().position(|save| save.suits(&self.game.about, self.content_hash))
    }

    /// Runs one tick of the player's run, and gives whether the game did.
    pub fn step(&mut self, floor: Option<&mut Floor>) -> Result<bool, Fault> {
        let (mut sensed, about) = (Sensed::default(), &self.game.about);
        sensed.follows_pause = std::mem::take(&mut self.has_stood_still) && about.tracked_floor;
        if let Some(floor) = floor {
            floor.bodies().for_each(|(id, at)| sensed.add_body(id, at * about.size));
            sensed.found = floor.tracker.take_found();
        }
        self.headset.into_iter().for_each(|headset| sensed.set_headset(headset));
        let Self { session, controls, uses, people, .. } = self;
        let stepped = session.step(|run| {
            let mut inputs = inputs(run, controls, uses, *people);
            inputs.sensed = (sensed != Sensed::default()).then(|| Arc::new(sensed));
            inputs
        })?;
        if stepped {
            let cues = self.session.run.cues().iter().filter(|_| self.headset.is_some());
            self.buzzes.extend(
                cues.filter_map(|cue| if let Cue::Buzz(buzz) = cue { Some(buzz) } else { None }),
            );
            self.unsaved.extend(&self.session.run.saved().sparing(&self.spared));
        }
        Ok(stepped)
    }
}

fn inputs(
    run: &mut Run,
    controls: &mut Controls,
    uses: &mut VecDeque<(u8, Use)>,
    people: u8,
) -> Inputs {
    let own = sample(controls, uses);
    let seats = (0..run.setup.players).map(|seat| match seat.checked_sub(run.viewer) {
        Some(person) if person < people => own[usize::from(person)],
        _ => run.drive_seat(seat, Driver::Bot),
    });
    seats.collect()
}

/// What each person at this device does in the coming tick.
pub(crate) fn sample(controls: &mut Controls, uses: &mut VecDeque<(u8, Use)>) -> Inputs {
    let mut inputs = controls.sample();
    for (person, input) in (0..).zip(inputs.iter_mut()) {
        let index = uses.iter().position(|used| used.0 == person);
        input.used = index.and_then(|index| uses.remove(index)).map(|used| used.1);
    }
    inputs
}

/// Lets the bot play one tick, and start again with another seed when it is done.
pub(crate) fn step_preview(session: &mut Session, game: &Cartridge) -> Result<(), Fault> {
    if session.overtime() >= ENDING_TICKS {
        restart_preview(session, game);
    }
    session.step(|run| run.drive(Driver::Bot)).map(drop)
}

pub(crate) fn restart_preview(session: &mut Session, game: &Cartridge) {
    let setup = Setup { seed: session.run.setup.seed.wrapping_add(1 << 32), ..session.run.setup };
    *session = Session::new(game.start(session.run.content.clone(), setup), None);
}
