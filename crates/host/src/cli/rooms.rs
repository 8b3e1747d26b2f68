//! `sim` in a room, and comparing the recordings of two devices that went differently.
#![expect(clippy::disallowed_methods, reason = "a room plays in real time")]

use super::options::{Compare, Sim};
use super::{Failure, headless, in_file, print, print_summary};
use crate::Games;
use firecrest_assets::{OtherLevel, read_file};
use firecrest_core::replay::{Divergence, MOST_BYTES, Recording};
use firecrest_core::run::{Cartridge, Driver, Setup};
use firecrest_core::{DT, Fault, Senses};
use firecrest_net::rooms::{Guest, Invitation, News, Parting, ToRoom, connect};
use firecrest_shell::store::Output;
use firecrest_shell::{RoomWish, Session};
use std::path::Path;
use std::time::{Duration, Instant};

/// More are only counted.
const MOST_FIELDS: usize = 20;

impl Games {
    /// Plays one round. If it leads the room, it starts that when every seat is taken.
    pub(super) fn sim_in_room(
        &self,
        game: &Cartridge,
        room: RoomWish,
        options: &Sim,
    ) -> Result<(), Failure> {
        let (Sim { play, ticks, input, captures, .. }, about) = (options, &game.about);
        let setup = play.setup(about, Setup::new(about, 0)).map_err(Failure::Usage)?;
        let invitation = match room {
            RoomWish::Open(server) => Invitation { server, code: String::new() },
            RoomWish::Join(typed) => (Invitation::read(&typed, None))
                .and_then(|read| {
                    Some(read)
                        .filter(|read| !read.code.is_empty())
                        .ok_or("--join needs the room's code too")
                })
                .map_err(|wrong| Failure::Usage(wrong.into()))?,
        };
        if captures.wav.is_some() {
            return Err(Failure::Usage("in a room, use --record and then `replay --wav`".into()));
        }
        let loaded = self.load(game, &play.content, play.level.as_deref().map(OtherLevel::Disk))?;
        let record = play.record.as_deref().map(Output::create).transpose()?;
        let content = loaded.content.clone();
        let mut guest = Guest::new(invitation, (game.clone(), content, setup), Box::new(connect));
        guest.hello.seat = play.seat(*about.players.end()).map_err(Failure::Usage)?;
        guest.last_tick = *ticks;

        let mut session = take_part(guest, game, (*input).into())?;
        let end = session.run.ticks();
        headless::run(&mut session, &loaded, Driver::Idle, end, captures, &play.viewer.language)?;
        if let Some((output, recording)) = record.zip(session.recording()) {
            output.finish(&recording.to_bytes())?;
        }
        print_summary(&mut session)
    }

    pub(super) fn compare(&self, Compare { recorded, other }: &Compare) -> Result<(), Failure> {
        let (game, loaded, _) = self.open(recorded)?;
        let read = |path: &Path| {
            let recording = Recording::from_bytes(&read_file(path, MOST_BYTES)?);
            recording
                .and_then(|own| own.origin.check_game(game).map(|()| own))
                .map_err(in_file(path))
        };
        let found = read(&recorded.file)?.divergence(read(other)?, game, &loaded.content)?;
        let Some(Divergence { tick, differences }) = found else {
            return print("They agree on every tick that both have.");
        };
        print(&format!("They first differ after tick {tick}:"))?;
        for difference in differences.iter().take(MOST_FIELDS) {
            let [a, b] =
                difference.values.each_ref().map(|own| own.as_deref().unwrap_or("nothing"));
            print(&format!("{}: {a} and {b}", difference.field))?;
        }
        if let more @ 1.. = differences.len().saturating_sub(MOST_FIELDS) {
            print(&format!("and {more} more"))?;
        }
        let remedy = "Unless their input differs, see what sets the first of these from outside the game's state.";
        Err(Fault::new("the recordings differ", remedy).into())
    }
}

fn take_part(mut guest: Guest, game: &Cartridge, driver: Driver) -> Result<Session, Fault> {
    let (mut last_frame, mut runs, mut has_asked) = (Instant::now(), None, false);
    loop {
        std::thread::sleep(Duration::from_secs_f32(DT / 2.0));
        let before = std::mem::replace(&mut last_frame, Instant::now());
        let seconds = (last_frame - before).as_secs_f64();
        for news in guest.attend(seconds) {
            match news {
                News::Welcomed => eprintln!("In the room {}", guest.invitation),
                News::Began(shown) => {
                    let [pilot, scratch] =
                        [(); 2].map(|()| game.start(shown.content.clone(), shown.setup));
                    runs = Some((*shown, pilot, scratch));
                }
                News::Diverged(recording, _) => {
                    let name = recording.evidence_name(game.about.id);
                    Output::create(Path::new(&name))?.finish(&recording.to_bytes())?;
                    eprintln!("Two devices went differently. Kept for `compare`: {name}");
                }
                News::Ended(round) => {
                    guest.leave();
                    return Ok(Session::resuming(*round));
                }
                News::Parted(parting) => return Err(fault_of(&parting)),
            }
        }
        let is_full = |lobby: &firecrest_net::rooms::Lobby| {
            (0..lobby.setup.players).all(|seat| lobby.holder(seat).is_some())
        };
        if !has_asked && guest.leads() && guest.lobby.as_ref().is_some_and(is_full) {
            has_asked = true;
            guest.say(ToRoom::Start);
        }
        if let Some((shown, pilot, scratch)) = &mut runs {
            let seat = guest.seat().unwrap_or(0);
            guest.play(shown, (seconds, Senses::Both), &mut |foresight| {
                pilot.state = foresight.state(scratch);
                pilot.drive_seat(seat, driver)
            });
            shown.content.check()?;
            if guest.sure_ticks() >= Some(guest.last_tick) {
                return Ok(Session::resuming(guest.leave().expect("it is in a round")));
            }
        }
        guest.flush();
    }
}

fn fault_of(parting: &Parting) -> Fault {
    let (text, detail) = parting.message();
    Fault::new("it is not in the room", text.replace("{detail}", detail))
}
