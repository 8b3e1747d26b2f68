//! One room: who is in it, and what each may do. It knows no sockets, and is told the time in seconds.

use super::hashes::Hashes;
use super::member::{LOBBY_COST, Member, NOTE_COST, Part};
use super::round::Round;
use firecrest_core::About;
use firecrest_core::run::Setup;
use firecrest_net::rooms::{self, FromRoom, Hello, Lobby, MOST_MEMBERS, Parting, ToRoom};
use firecrest_net::{limits, secret};
use std::sync::Arc;
use tokio::sync::mpsc::Receiver;

/// The place of someone whose connection broke is kept for this long.
const KEPT_SECONDS: f64 = 120.0;

/// A device that was heard this recently is still there, so its key is being used by another window.
const ALIVE_SECONDS: f64 = 1.5;

/// A member's id, and the number of one of its connections.
pub type Pass = (u32, u32);

pub struct Room {
    pub code: String,
    pub about: Arc<About>,
    has_page: bool,
    content: u64,
    setup: Setup,
    /// In the order in which they came.
    members: Vec<Member>,
    arrivals: u32,
    round: Option<Round>,
    /// The leader's.
    agreed: Hashes,
    /// The leader keeps one pair of recordings a round, however many devices differ.
    has_evidence: bool,
}

impl Room {
    pub fn new(code: String, about: Arc<About>, has_page: bool, opener: &Hello) -> Self {
        let setup = Some(opener.setup).filter(|setup| setup.suits(&about));
        Self {
            code,
            has_page,
            content: opener.content,
            setup: setup.unwrap_or(Setup::new(&about, 0)),
            about,
            members: Vec::new(),
            arrivals: 0,
            round: None,
            agreed: Hashes::default(),
            has_evidence: false,
        }
    }

    pub fn enter(
        &mut self,
        hello: &Hello,
        now: f64,
    ) -> Result<(Pass, Receiver<FromRoom>), Parting> {
        if hello.game != self.about.id {
            return Err(Parting::OtherGame(self.about.id.into()));
        } else if hello.rules != self.about.rules {
            return Err(Parting::OtherVersion);
        } else if hello.content != self.content {
            return Err(Parting::OtherContent);
        }
        let is_theirs = |member: &Member| {
            let is_alive = member.outbox.is_some() && now - member.heard < ALIVE_SECONDS;
            member.key == hello.key && (hello.is_back || !is_alive)
        };
        let index =
            self.members.iter().position(is_theirs).map_or_else(|| self.admit(hello), Ok)?;
        let (member, has_page) = (&mut self.members[index], self.has_page);
        let (notes, id, key) = (member.connect(now), member.listed.id, member.key.clone());
        member.tell(FromRoom::Welcome { code: self.code.clone(), id, key, has_page });
        self.tell_lobby();
        let member = &mut self.members[index];
        let round = self.round.as_ref().filter(|round| round.number != member.finished);
        round.into_iter().for_each(|round| member.tell(FromRoom::Begin(round.beginning().into())));
        Ok(((id, member.connection), notes))
    }

    fn admit(&mut self, hello: &Hello) -> Result<usize, Parting> {
        if self.members.len() == MOST_MEMBERS {
            return Err(Parting::Full);
        }
        let free = |setup: Setup| {
            (hello.seat.into_iter().chain(0..setup.players))
                .find(|&seat| !hello.watches && seat < setup.players && self.is_free(seat))
        };
        // Between rounds, the table grows for a newcomer.
        let larger = Setup { players: self.setup.players + 1, ..self.setup };
        let grows = free(self.setup).is_none() && !self.is_playing() && larger.suits(&self.about);
        let seat = free(if grows { larger } else { self.setup });
        if grows && seat.is_some() {
            self.setup = larger;
        }
        self.arrivals += 1;
        let (id, name) = (self.arrivals, limits::fitted_name(&hello.name));
        let listed = rooms::Member { id, name, seat, is_connected: true };
        let missed = self.round.as_ref().filter(|round| round.is_over).map(|round| round.number);
        self.members.push(Member::new(listed, secret::key(), missed.unwrap_or(0)));
        Ok(self.members.len() - 1)
    }

    /// Takes in a message. Whoever sends a wrong one is put out.
    pub fn receive(&mut self, pass: Pass, message: &[u8], now: f64) {
        let Some(index) = self.index_of(pass) else { return };
        let notes = self.members[index].charge(message.len(), now).and_then(|()| {
            // A note can be one byte, and takes hundreds once it is read.
            let count = postcard::take_from_bytes::<u16>(message).map_or(0, |(count, _)| count);
            self.members[index].charge(usize::from(count) * NOTE_COST, now)?;
            rooms::decode::<Vec<ToRoom>>(message).filter(|_| count > 0).ok_or(Parting::Rubbish)
        });
        let heeded = notes.and_then(|notes| {
            notes.into_iter().try_for_each(|note| match self.index_of(pass) {
                Some(index) => self.heed(index, note, now),
                None => Ok(()),
            })
        });
        heeded.err().into_iter().for_each(|parting| self.put_out(pass.0, parting));
        self.advance(now);
    }

    /// A connection has ended. Its member's place is kept.
    pub fn lose(&mut self, pass: Pass) {
        if let Some(member) = self.index_of(pass).map(|index| &mut self.members[index]) {
            (member.outbox, member.listed.is_connected) = (None, false);
            self.tell_lobby();
        }
    }

    /// Gives up the places that have been kept for long enough.
    pub fn sweep(&mut self, now: f64) {
        let before = self.members.len();
        self.members.retain(|own| own.listed.is_connected || now - own.heard < KEPT_SECONDS);
        if self.members.len() < before {
            self.tell_lobby();
        }
    }

    pub fn close(&mut self) {
        self.tell_all(&FromRoom::Parted(Parting::Closed));
        self.members.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub fn put_out(&mut self, id: u32, parting: Parting) {
        tracing::debug!(?parting, "a member is put out of a room");
        self.tell(id, FromRoom::Parted(parting));
        self.members.retain(|member| member.listed.id != id);
        self.tell_lobby();
    }

    fn heed(&mut self, index: usize, note: ToRoom, now: f64) -> Result<(), Parting> {
        let (leads, is_playing) = (self.leader() == Some(index), self.is_playing());
        let id = self.members[index].listed.id;
        if let ToRoom::Name(_)
        | ToRoom::Sit(_)
        | ToRoom::Choose(_)
        | ToRoom::Start
        | ToRoom::Dismiss(_) = note
        {
            self.members[index].charge(LOBBY_COST, now)?;
        }
        match note {
            ToRoom::Ping { sent, milliseconds } => {
                self.members[index].ping = milliseconds.max(1);
                let players = self.members.iter().filter(|other| {
                    other.listed.id != id
                        && other.listed.is_connected
                        && other.listed.seat.is_some()
                });
                let slowest = players.map(|other| other.ping).max().unwrap_or(0);
                self.members[index].tell(FromRoom::Pong { sent, now, slowest });
            }
            ToRoom::Name(name) => {
                self.members[index].listed.name = limits::fitted_name(&name);
                self.tell_lobby();
            }
            ToRoom::Sit(seat) => {
                let is_free = seat.is_none_or(|at| at < self.setup.players && self.is_free(at));
                let own = &mut self.members[index].listed.seat;
                if is_free && !(is_playing && own.is_some()) {
                    *own = seat;
                    self.tell_lobby();
                }
            }
            ToRoom::Choose(setup) if leads && !is_playing && setup.suits(&self.about) => {
                self.choose(setup)
            }
            ToRoom::Start if leads && !is_playing => self.start(now),
            ToRoom::Dismiss(other) if leads => self.put_out(other, Parting::Dismissed),
            // The lead may have passed while these were on their way.
            ToRoom::Choose(_) | ToRoom::Start | ToRoom::Dismiss(_) => {}
            ToRoom::Leave => {
                self.members.remove(index);
                self.tell_lobby();
            }
            ToRoom::Entered(number) => {
                let is_present = self.round.as_ref().is_some_and(|round| round.number == number);
                self.members[index].part.has_entered = is_present;
            }
            ToRoom::Evidence(bytes) => {
                let other = self.members[index].part.owes_evidence.take();
                other
                    .into_iter()
                    .for_each(|other| self.tell(other, FromRoom::Evidence(bytes.clone())));
            }
            note => return self.play(index, note, now),
        }
        Ok(())
    }

    /// Heeds a note about the round, unless it is left over from an earlier one.
    fn play(&mut self, index: usize, note: ToRoom, now: f64) -> Result<(), Parting> {
        let leads = self.leader() == Some(index);
        let member = &mut self.members[index];
        let takes_part = member.part.has_entered && !member.part.has_diverged;
        let Some(round) = self.round.as_mut().filter(|_| takes_part) else { return Ok(()) };
        match note {
            ToRoom::Hashes(first, hashes) => {
                member.part.hashes.extend((first..=round.sealed).zip(hashes));
                self.compare_hashes();
            }
            ToRoom::Over => {
                member.finished = round.number;
                if leads && !round.is_over {
                    self.tell_lobby();
                }
            }
            _ if round.is_over => {}
            ToRoom::Moved(made) => {
                let cheats = self.about.cheats.iter().any(|cheat| made.used == Some(cheat.input()));
                if Some(made.seat) != member.listed.seat || !made.is_possible() || cheats {
                    return Err(Parting::Rubbish);
                }
                let told = round.add(made)?;
                self.tell_all(&FromRoom::Moved(told));
            }
            ToRoom::Reached(tick) => {
                member.part.reached = round.check(tick)?;
                let origin = round.wake(now);
                origin.into_iter().for_each(|origin| self.tell_all(&FromRoom::Origin(origin)));
            }
            ToRoom::Snapshot(tick, bytes) if member.part.asked.is_some() => {
                let is_kept = round.keep_snapshot(tick, bytes);
                member.part.asked = member.part.asked.filter(|_| !is_kept);
            }
            _ => {}
        }
        Ok(())
    }

    fn choose(&mut self, setup: Setup) {
        self.setup = setup;
        for index in 0..self.members.len() {
            if self.members[index].listed.seat >= Some(setup.players) {
                self.members[index].listed.seat = (0..setup.players).find(|&at| self.is_free(at));
            }
        }
        self.tell_lobby();
    }

    fn start(&mut self, now: f64) {
        let number = self.round.as_ref().map_or(1, |last| last.number + 1);
        let players = self.members.iter().filter(|member| member.listed.is_connected);
        let setup = Setup { seed: secret::number(), ..self.setup };
        let round = Round::new(number, setup, players.filter_map(|own| own.listed.seat), now);
        let begin = FromRoom::Begin(round.beginning().into());
        (self.round, self.agreed, self.has_evidence) = (Some(round), Hashes::default(), false);
        self.members.iter_mut().for_each(|member| member.part = Part::default());
        self.tell_lobby();
        self.tell_all(&begin);
    }

    fn advance(&mut self, now: f64) {
        let leader = self.leader();
        let Some(round) = self.round.as_mut().filter(|round| round.is_moving(now)) else { return };
        let reached = |seat| {
            let holder = self.members.iter().find(|member| member.listed.seat == Some(seat))?;
            (holder.listed.is_connected && !holder.part.has_diverged).then_some(holder.part.reached)
        };
        let before = round.sealed;
        let mut notes: Vec<_> =
            round.advance(now, reached).into_iter().map(FromRoom::Moved).collect();
        notes.extend((round.sealed > before).then_some(FromRoom::Sealed(round.sealed)));
        match leader.map(|index| &mut self.members[index]) {
            Some(leader) if leader.part.asked.is_some_and(|asked| round.is_overdue(asked)) => {
                let id = leader.listed.id;
                self.put_out(id, Parting::Lost);
            }
            Some(leader) if leader.part.asked.is_none() && round.wants_snapshot() => {
                leader.part.asked = Some(round.sealed);
                leader.tell(FromRoom::Share);
            }
            _ => {}
        }
        notes.iter().for_each(|note| self.tell_all(note));
    }

    /// The leader's run is the room's. A device that differs from it leaves, and can join again.
    fn compare_hashes(&mut self) {
        let Some(leader) = self.leader() else { return };
        for index in leader..self.members.len() {
            let part = &mut self.members[index].part;
            if let Some(tick) = part.hashes.check(&self.agreed) {
                self.part_ways(index, leader, tick);
            } else if index == leader {
                self.agreed.extend(part.hashes.take());
            }
        }
    }

    fn part_ways(&mut self, odd: usize, leader: usize, tick: u32) {
        tracing::warn!("two devices differ in a round of {} from tick {tick}", self.about.id);
        self.members[odd].part = Part { has_diverged: true, ..Part::default() };
        self.members[odd].tell(FromRoom::Diverged { tick, is_you: true });
        if odd != leader && !std::mem::replace(&mut self.has_evidence, true) {
            for (from, to) in [(odd, leader), (leader, odd)] {
                self.members[from].part.owes_evidence = Some(self.members[to].listed.id);
            }
            let leader = &mut self.members[leader];
            leader.tell(FromRoom::Diverged { tick, is_you: false });
            // From an older snapshot, it would come to the same tick again.
            leader.part.asked = leader.part.asked.or(self.round.as_ref().map(|round| round.sealed));
            leader.tell(FromRoom::Share);
        }
    }

    fn index_of(&self, pass: Pass) -> Option<usize> {
        self.members.iter().position(|member| (member.listed.id, member.connection) == pass)
    }

    fn leader(&self) -> Option<usize> {
        self.members.iter().position(|member| member.listed.is_connected)
    }

    fn is_free(&self, seat: u8) -> bool {
        self.members.iter().all(|member| member.listed.seat != Some(seat))
    }

    fn is_playing(&self) -> bool {
        self.round.as_ref().is_some_and(|round| !round.is_over)
    }

    fn tell(&mut self, id: u32, note: FromRoom) {
        if let Some(member) = self.members.iter_mut().find(|member| member.listed.id == id) {
            member.tell(note);
        }
    }

    fn tell_all(&mut self, note: &FromRoom) {
        self.members.iter_mut().for_each(|member| member.tell(note.clone()));
    }

    fn tell_lobby(&mut self) {
        // The lead may have passed to someone who has seen the round end already.
        let finished = self.leader().map(|leader| self.members[leader].finished);
        self.round.iter_mut().for_each(|round| round.is_over |= finished == Some(round.number));
        let members = self.members.iter().map(|member| member.listed.clone()).collect();
        let is_playing = self.is_playing();
        self.tell_all(&FromRoom::Lobby(Lobby { setup: self.setup, members, is_playing }));
    }
}
