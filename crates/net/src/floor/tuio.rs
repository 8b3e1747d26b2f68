//! Reads TUIO's profiles. Each names its sessions in `alive`, places them with `set`, and numbers
//! its frames with `fseq`.

use firecrest_core::{Vec2, vec2};
use rosc::{OscMessage, OscPacket, OscType};
use std::collections::BTreeMap;
use std::net::IpAddr;

/// A tracker repeats itself about once a second when nothing moves. After this long it has gone.
const SILENT_SECONDS: f64 = 2.5;

/// A frame that is further back than this is from a tracker that has started again.
const LATE_FRAMES: i32 = 100;

const MOST_SESSIONS: usize = 256;

/// The decoder calls itself for each bundle in a bundle.
const MOST_BUNDLES: usize = 32;

/// Why a packet was ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ignored {
    /// It is not OSC, or a message lacks what its profile needs.
    Malformed,
    /// A later frame has come already.
    Late,
    /// It has come already.
    Repeated,
    /// It is not TUIO, or is from a second tracker.
    Foreign,
}

enum Command<'a> {
    Source(&'a str),
    Alive(Vec<i32>),
    Set(i32, Vec2),
    Frame(i32),
}

#[derive(Default)]
struct Profile {
    places: BTreeMap<i32, Vec2>,
    frame: i32,
    /// A frame with many bodies comes in several packets. These are their hashes.
    parts: Vec<u64>,
    heard: f64,
}

#[derive(Default)]
pub(super) struct Sessions {
    /// The tracker's address, and its name once it has given one.
    source: Option<(IpAddr, Option<String>)>,
    heard: f64,
    /// By their addresses.
    profiles: BTreeMap<String, Profile>,
}

impl Sessions {
    pub fn is_heard(&self, now: f64) -> bool {
        self.source.is_some() && now - self.heard < SILENT_SECONDS
    }

    /// A cursor or an object and the blob that outlines it share a session, and are one body.
    pub fn places(&self, now: f64) -> BTreeMap<i32, Vec2> {
        let lively = self.profiles.values().filter(|profile| now - profile.heard < SILENT_SECONDS);
        lively.flat_map(|profile| profile.places.clone()).collect()
    }

    pub fn receive(&mut self, from: IpAddr, packet: &[u8], now: f64) -> Result<(), Ignored> {
        let messages = decode(packet).ok_or(Ignored::Malformed)?;
        let known =
            messages.iter().filter_map(|message| Some((message, place_of_x(&message.addr)?)));
        let commands =
            known.map(|(message, x)| Some((message.addr.as_str(), command(message, x)?)));
        let commands: Vec<_> = commands.collect::<Option<_>>().ok_or(Ignored::Malformed)?;
        let name = commands
            .iter()
            .find_map(|it| if let Command::Source(name) = it.1 { Some(name) } else { None });
        let is_other = |(address, known): &(IpAddr, Option<String>)| {
            *address != from || known.as_deref().zip(name).is_some_and(|(a, b)| a != b)
        };
        let is_other = self.source.as_ref().is_some_and(is_other);
        if commands.is_empty() || is_other && self.is_heard(now) {
            return Err(Ignored::Foreign);
        } else if is_other {
            *self = Self::default();
        } else if !self.is_heard(now) {
            // It may have started again. If it only sends changes, those that it still names are where they were.
            self.profiles.values_mut().for_each(|profile| profile.frame = 0);
        }
        let hash = xxhash_rust::xxh3::xxh3_64(packet);
        for (address, command) in &commands {
            if let (&Command::Frame(frame), Some(profile)) =
                (command, self.profiles.get_mut(*address))
            {
                (profile.heard, self.heard) = (now, now);
                profile.check(frame, hash)?;
            }
        }
        let source = self.source.get_or_insert((from, None));
        (source.1, self.heard) = (name.map(Into::into).or(source.1.take()), now);
        for (address, command) in commands {
            self.profiles.entry(address.into()).or_default().apply(command, hash, now);
        }
        Ok(())
    }
}

impl Profile {
    /// A packet that only repeats the state has the frame -1, and is always taken.
    fn check(&self, frame: i32, hash: u64) -> Result<(), Ignored> {
        match self.frame.saturating_sub(frame) {
            _ if frame <= 0 => Ok(()),
            0 if self.parts.contains(&hash) => Err(Ignored::Repeated),
            1..=LATE_FRAMES => Err(Ignored::Late),
            _ => Ok(()),
        }
    }

    fn apply(&mut self, command: Command, hash: u64, now: f64) {
        self.heard = now;
        match command {
            Command::Alive(sessions) => self.places.retain(|session, _| sessions.contains(session)),
            // A body may be a little outside the view.
            Command::Set(session, at) if (at - 0.5).abs().max_element() > 1.5 => {
                _ = self.places.remove(&session)
            }
            Command::Set(session, at)
                if self.places.len() < MOST_SESSIONS || self.places.contains_key(&session) =>
            {
                self.places.insert(session, at);
            }
            Command::Frame(frame @ 1..) => {
                if std::mem::replace(&mut self.frame, frame) != frame
                    || self.parts.len() == MOST_SESSIONS
                {
                    self.parts.clear();
                }
                self.parts.push(hash);
            }
            _ => {}
        }
    }
}

fn decode(packet: &[u8]) -> Option<Vec<OscMessage>> {
    let bundles = packet.windows(7).filter(|bytes| bytes == b"#bundle").count();
    let (rest, whole) =
        rosc::decoder::decode_udp(Some(packet).filter(|_| bundles <= MOST_BUNDLES)?).ok()?;
    let (mut messages, mut unread) = (Vec::new(), vec![whole]);
    while let Some(part) = unread.pop() {
        match part {
            OscPacket::Message(message) => messages.push(message),
            OscPacket::Bundle(bundle) => unread.extend(bundle.content.into_iter().rev()),
        }
    }
    rest.is_empty().then_some(messages)
}

/// Where among the arguments of a profile's `set` the x is. An object's class comes before it.
fn place_of_x(address: &str) -> Option<usize> {
    let profile = address.strip_prefix("/tuio/")?;
    match ["2D", "25D", "3D"].iter().find_map(|space| profile.strip_prefix(space))? {
        "cur" | "blb" => Some(2),
        "obj" => Some(3),
        _ => None,
    }
}

fn command(OscMessage { args, .. }: &OscMessage, x: usize) -> Option<Command<'_>> {
    // Patching programs send whatever number they have as either type.
    let number = |argument: &OscType| match *argument {
        OscType::Int(whole) => Some(f64::from(whole)),
        OscType::Float(real) => Some(f64::from(real)),
        OscType::Double(real) => Some(real),
        _ => None,
    };
    let whole = |argument| number(argument).map(|real| real as i32);
    let share = |at: usize| args.get(at).and_then(number).filter(|share| share.is_finite());
    let [OscType::String(word), rest @ ..] = args.as_slice() else { return None };
    Some(match (word.as_str(), rest) {
        ("source", [OscType::String(name), ..]) => Command::Source(name),
        ("alive", _) => Command::Alive(rest.iter().map(whole).collect::<Option<_>>()?),
        ("set", [session, ..]) => {
            Command::Set(whole(session)?, vec2(share(x)? as f32, share(x + 1)? as f32))
        }
        ("fseq", [frame, ..]) => Command::Frame(whole(frame)?),
        _ => return None,
    })
}
