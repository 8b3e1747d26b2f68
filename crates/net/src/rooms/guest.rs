//! A device's visit to a room: coming in, keeping in touch, coming back, and playing its rounds.

use super::clock::Clock;
use super::round::Round;
use super::timeline::Timeline;
use super::{Beginning, FILE_BYTES, Foresight, FromRoom, Happened, Hello, Invitation, Lobby};
use super::{Member, Parting, ToRoom, decode, encode};
use firecrest_core::input::SeatInput;
use firecrest_core::replay::{Recorder, Recording, Snapshot};
use firecrest_core::run::{Cartridge, Run, Setup};
use firecrest_core::{Content, Netplay, Senses, TICKS_PER_SECOND};
use std::sync::Arc;

const PING_SECONDS: f64 = 0.25;
/// A connection that brings nothing for this long is given up, or for twice as long at first.
const SILENT_SECONDS: f64 = 5.0;
const RETRY_SECONDS: f64 = 1.0;
/// A room that cannot be reached again for this long is lost.
const LOST_SECONDS: f64 = 60.0;
/// How long a device that has diverged waits for the other's recording.
const EVIDENCE_SECONDS: f64 = 2.0;

/// A WebSocket that never waits. Dropping it closes it.
pub trait Link {
    /// Sends a message, as soon as it can.
    fn send(&mut self, message: Vec<u8>);

    /// The next message if one has come, or why none will.
    fn receive(&mut self) -> Result<Option<Vec<u8>>, String>;
}

/// Opens a link to an address.
type Connect = Box<dyn Fn(&str) -> Box<dyn Link>>;

/// Something that the player's side has to act on.
pub enum News {
    /// It is in the room, or back in it.
    Welcomed,
    /// This run is to be shown, and given to [`Guest::play`].
    Began(Box<Run>),
    /// The round has ended as this run stands. If that is not over, the leader has stopped it.
    Ended(Box<(Run, Recorder)>),
    /// One of two recordings that are to be kept, and whether it is this device's.
    Diverged(Box<Recording>, bool),
    /// It is out of the room for good.
    Parted(Parting),
}

/// How well the connection does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Signal {
    /// The round trip to the room, in milliseconds.
    pub ping: u16,
    /// The most ticks that were rolled back at once, in the last second.
    pub rollback: u32,
    /// The ticks by which input is held back.
    pub delay: u32,
}

/// A device in a room. In each frame, call [`attend`](Self::attend), [`play`](Self::play) and
/// [`flush`](Self::flush).
pub struct Guest {
    /// It has the room's code once the room has answered.
    pub invitation: Invitation,
    /// What it says as it comes in.
    pub hello: Hello,
    /// Who is in the room, once it has answered.
    pub lobby: Option<Lobby>,
    /// Whether the server has the game for browsers.
    pub has_page: bool,
    /// As of the last whole second.
    pub signal: Signal,
    /// It plays a round no further than this tick.
    pub last_tick: u32,
    game: Cartridge,
    content: Arc<Content>,
    connect: Connect,
    link: Option<Box<dyn Link>>,
    /// Its id among the members, while the link works.
    id: Option<u32>,
    seat: Option<u8>,
    /// Seconds since the link was opened, closed or brought something.
    quiet: f64,
    /// Seconds since it was last in the room.
    away: f64,
    /// Seconds until the next ping, and the pings so far.
    pings: (f64, u32),
    /// Seconds until it leaves, once it has diverged.
    leaving: Option<f64>,
    clock: Clock,
    round: Option<Round>,
    /// The number of the last round that it is done with.
    finished: u32,
    notes: Vec<ToRoom>,
    news: Vec<News>,
}

impl Guest {
    /// One that joins a room, or without a code opens one with these choices.
    pub fn new(
        invitation: Invitation,
        (game, content, setup): (Cartridge, Arc<Content>, Setup),
        connect: Connect,
    ) -> Self {
        let hello =
            Hello { code: invitation.code.clone(), ..Hello::new(&game.about, &content, setup) };
        Self {
            invitation,
            hello,
            lobby: None,
            has_page: false,
            signal: Signal::default(),
            last_tick: u32::MAX,
            game,
            content,
            connect,
            link: None,
            id: None,
            seat: None,
            quiet: RETRY_SECONDS,
            away: 0.0,
            pings: (0.0, 0),
            leaving: None,
            clock: Clock::default(),
            round: None,
            finished: 0,
            notes: Vec::new(),
            news: Vec::new(),
        }
    }

    /// Itself among the members, while it is connected.
    pub fn me(&self) -> Option<&Member> {
        self.lobby.as_ref()?.members.iter().find(|member| Some(member.id) == self.id)
    }

    /// Whether it makes the room's choices.
    pub fn leads(&self) -> bool {
        self.me().is_some() && self.lobby.as_ref().and_then(Lobby::leader) == self.me()
    }

    /// The seat that it has, or had when the connection broke.
    pub fn seat(&self) -> Option<u8> {
        self.seat
    }

    /// How many ticks are sure, if it is in a round.
    pub fn sure_ticks(&self) -> Option<u32> {
        self.round.as_ref().map(|round| round.sure.ticks())
    }

    /// Tells the room something with the next flush.
    pub fn say(&mut self, note: ToRoom) {
        self.notes.push(note);
    }

    /// Lets time pass, and takes in what the room has sent.
    pub fn attend(&mut self, seconds: f64) -> Vec<News> {
        self.clock.advance(seconds);
        // While this device stood still it asked nothing, so it could expect no answer.
        let waited = seconds.min(PING_SECONDS);
        self.quiet += waited;
        self.away = if self.id.is_some() { 0.0 } else { self.away + waited };
        self.leaving = self.leaving.map(|left| left - waited);
        if let Err(parting) = self.listen() {
            self.part(parting);
        } else if self.link.is_none() && self.quiet >= RETRY_SECONDS {
            let mut link = (self.connect)(&self.invitation.socket());
            link.send(encode(&self.hello));
            (self.link, self.quiet) = (Some(link), 0.0);
        }
        self.ping(seconds);
        let is_stopped = self.lobby.as_ref().is_some_and(|lobby| !lobby.is_playing);
        let has_ended = |round: &Round| round.sure.is_over() || is_stopped && round.has_caught_up();
        if self.round.as_ref().is_some_and(has_ended) {
            self.say(ToRoom::Over);
            self.end_round();
        }
        std::mem::take(&mut self.news)
    }

    /// Brings the shown run up to now. `input` is asked once for each tick that needs the player's.
    pub fn play(
        &mut self,
        shown: &mut Run,
        (seconds, senses): (f64, Senses),
        input: &mut dyn FnMut(Foresight) -> SeatInput,
    ) -> Happened {
        let round = self.round.as_mut().filter(|round| !round.sure.is_over());
        let (Some(round), Some(now), None) = (round, self.clock.now(), self.leaving) else {
            return Happened::default();
        };
        let now = (now - round.origin) * f64::from(TICKS_PER_SECOND);
        let guesses = shown.about.online == Some(Netplay::Rollback) && self.seat.is_some();
        self.signal.delay = if guesses { self.clock.delay } else { 0 };
        if self.id.is_some() {
            let until = (now.ceil() as u32).saturating_add(self.signal.delay);
            round.sample(self.seat, until, input, &mut self.notes);
        }
        // A round that has been stopped is played out at once.
        let is_stopped = self.lobby.as_ref().is_some_and(|lobby| !lobby.is_playing);
        let moment = round.moment(now, seconds, self.seat.is_some());
        let moment = if is_stopped { moment.max(round.timeline.sealed.into()) } else { moment };
        let mut happened =
            round.play(shown, moment.min(self.last_tick.into()), senses, &mut self.notes);
        happened.exports.retain(|_| self.seat == Some(0));
        if self.seat.is_none() {
            happened.saves = Default::default();
        }
        happened
    }

    /// Sends what there is to say. Without a connection, that is dropped.
    pub fn flush(&mut self) {
        let notes = std::mem::take(&mut self.notes);
        if let Some(link) = self.link.as_mut().filter(|_| self.id.is_some() && !notes.is_empty()) {
            link.send(encode(&notes));
        }
    }

    /// Gives up its place. Gives the round that it was in, as far as that is sure.
    pub fn leave(mut self) -> Option<(Run, Recorder)> {
        self.say(ToRoom::Leave);
        self.flush();
        self.round.map(|round| (round.sure, round.recorder))
    }

    fn listen(&mut self) -> Result<(), Parting> {
        let patience = SILENT_SECONDS * if self.id.is_some() { 1.0 } else { 2.0 };
        while let Some(link) = &mut self.link {
            match link.receive() {
                Ok(Some(message)) => {
                    self.quiet = 0.0;
                    let notes: Vec<FromRoom> = decode(&message).ok_or(Parting::Rubbish)?;
                    notes.into_iter().try_for_each(|note| self.hear(note))?;
                }
                Ok(None) if self.quiet < patience => break,
                broken if self.lobby.is_none() => {
                    let cause = broken.err().unwrap_or_else(|| "it does not answer".into());
                    return Err(Parting::Unreachable(cause));
                }
                // The first try to come back is made at once.
                _ => {
                    self.quiet = if self.id.is_some() { RETRY_SECONDS } else { 0.0 };
                    (self.link, self.id) = (None, None);
                }
            }
        }
        if let Some(round) = &mut self.round
            && round.shares_after.take_if(|tick| round.sure.ticks() > *tick).is_some()
        {
            self.notes.push(round.snapshot().ok_or(Parting::TooMuch)?);
        }
        match self.leaving {
            Some(..=0.0) => Err(Parting::Diverged),
            _ if self.away > LOST_SECONDS => Err(Parting::Lost),
            _ => Ok(()),
        }
    }

    fn hear(&mut self, note: FromRoom) -> Result<(), Parting> {
        match (note, &mut self.round) {
            (FromRoom::Parted(Parting::NoSuchRoom), _) if self.lobby.is_some() => {
                return Err(Parting::Closed);
            }
            (FromRoom::Parted(parting), _) => return Err(parting),
            (FromRoom::Welcome { code, id, key, has_page }, _) => {
                (self.hello.code, self.hello.key, self.hello.is_back) = (code.clone(), key, true);
                (self.invitation.code, self.id, self.has_page) = (code, Some(id), has_page);
                self.pings.0 = 0.0;
                self.notes.clear();
                self.news.push(News::Welcomed);
            }
            (FromRoom::Pong { sent, now, slowest }, _) if now.is_finite() => {
                self.clock.hear(sent, now, slowest)
            }
            (FromRoom::Lobby(lobby), _) if lobby.setup.suits(&self.game.about) => {
                let seats = lobby.setup.players;
                self.lobby = Some(lobby);
                self.seat = self.me().and_then(|me| me.seat).filter(|&seat| seat < seats);
                (self.hello.seat, self.hello.watches) = (self.seat, self.seat.is_none());
            }
            (FromRoom::Begin(beginning), _) => self.begin(*beginning)?,
            (FromRoom::Origin(origin), Some(round)) => round.origin = origin,
            (FromRoom::Moved(told), Some(round)) => round.timeline.hear(told),
            (FromRoom::Sealed(tick), Some(round)) => round.timeline.seal(tick),
            (FromRoom::Share, Some(round)) => round.shares_after = Some(round.timeline.sealed),
            (FromRoom::Diverged { tick, is_you }, round) => {
                if let Some(recording) = round.as_ref().and_then(|round| round.evidence(tick)) {
                    let bytes = Some(recording.to_bytes()).filter(|all| all.len() <= FILE_BYTES);
                    self.notes.extend(bytes.map(ToRoom::Evidence));
                    self.news.push(News::Diverged(Box::new(recording), true));
                }
                self.leaving = self.leaving.or(is_you.then_some(EVIDENCE_SECONDS));
            }
            (FromRoom::Evidence(bytes), _) => {
                let recording = Recording::from_bytes(&bytes).ok().map(Box::new);
                self.news.extend(recording.map(|other| News::Diverged(other, false)));
                self.leaving = self.leaving.map(|_| 0.0);
            }
            (FromRoom::Pong { .. } | FromRoom::Lobby(_), _) => return Err(Parting::Rubbish),
            (_, None) => {}
        }
        Ok(())
    }

    fn begin(&mut self, beginning: Beginning) -> Result<(), Parting> {
        self.say(ToRoom::Entered(beginning.number));
        if beginning.number == self.finished {
            self.say(ToRoom::Over);
            return Ok(());
        } else if !beginning.setup.suits(&self.game.about) {
            return Err(Parting::Rubbish);
        }
        let start = || match beginning.snapshot.as_slice() {
            [] => Ok(self.game.start(self.content.clone(), beginning.setup)),
            bytes => Snapshot::from_bytes(bytes)?.resume(&self.game, self.content.clone()),
        };
        let start = start().ok().filter(|run| run.setup == beginning.setup);
        let sure = start.ok_or(Parting::Rubbish)?;
        match &mut self.round {
            // After a short break it goes on from its own run, and so keeps its whole recording.
            Some(round)
                if round.number == beginning.number && round.sure.ticks() >= sure.ticks() =>
            {
                round.origin = beginning.origin;
                round.timeline = Timeline::new(beginning.moves, beginning.sealed);
            }
            _ => {
                let mut shown = self.game.start(self.content.clone(), sure.setup);
                shown.copy(&sure);
                // A spectator's screen may be one that all can see, and the first role has the secrets.
                let onlooker =
                    if shown.about.roles.is_empty() { 0 } else { shown.setup.players - 1 };
                shown.viewer = self.seat.unwrap_or(onlooker);
                self.round = Some(Round::new(sure, beginning));
                self.news.push(News::Began(Box::new(shown)));
            }
        }
        Ok(())
    }

    fn ping(&mut self, seconds: f64) {
        self.pings.0 -= seconds;
        if self.pings.0 > 0.0 {
            return;
        }
        self.pings = (PING_SECONDS, self.pings.1.wrapping_add(1));
        let milliseconds = (self.clock.round_trip() * 1000.0).round() as u16;
        self.say(ToRoom::Ping { sent: self.clock.stamp(), milliseconds });
        // A round that stands still, as after everyone's connection broke, waits for this.
        self.notes.extend(self.round.as_ref().map(|round| ToRoom::Reached(round.reached)));
        if self.pings.1.is_multiple_of(4) {
            let rollback = self.round.as_mut().map_or(0, |round| std::mem::take(&mut round.depth));
            self.signal = Signal { ping: milliseconds, rollback, ..self.signal };
        }
    }

    fn end_round(&mut self) {
        if let Some(Round { number, sure, recorder, .. }) = self.round.take() {
            self.finished = number;
            self.news.push(News::Ended(Box::new((sure, recorder))));
        }
    }

    fn part(&mut self, parting: Parting) {
        self.say(ToRoom::Leave);
        self.flush();
        (self.link, self.id) = (None, None);
        self.news.push(News::Parted(parting));
    }
}
