//! `examine`: what `pack` asks of a game before it hands it over.

use super::{Failure, headless, print};
use crate::orders::Examined;
use crate::{Games, system};
use firecrest_assets::Loaded;
use firecrest_audio::Mixer;
use firecrest_core::canvas::DisplayList;
use firecrest_core::run::{Cartridge, Driver, Setup};
use firecrest_core::ui::Tree;
use firecrest_core::{Fault, Senses, TICKS_PER_SECOND};
use firecrest_shell::{Hud, Session};
use std::path::Path;

/// Each mode and difficulty is played for this long by the bot, and then by chance.
const TICKS: u32 = 120 * TICKS_PER_SECOND;

/// Mixing takes longer than playing, so only this much of each run is heard.
const HEARD_TICKS: u32 = 5 * TICKS_PER_SECOND;

impl Games {
    pub(super) fn examine(&self, icon: Option<&Path>) -> Result<(), Failure> {
        self.all().iter().try_for_each(|game| {
            let (about, files) = (&game.about, system::files(&game.about, self.has_several())?);
            let paths = files.paths().map(String::from).collect();
            let loaded = firecrest_assets::check(about, files)?;
            Fault::all(loaded.media.shaders.iter().filter_map(firecrest_render::shader_fault))?;
            about.theme.look_up(&loaded.content);
            let mut ticks = 0;
            for mode in 0..about.modes.len().max(1) as u8 {
                for difficulty in 0..about.difficulties.len().max(1) as u8 {
                    let setup = Setup { mode, difficulty, ..Setup::new(about, 0) };
                    ticks += play(game, &loaded, setup)?;
                }
            }
            let is_shared = about.online.is_some() || about.second_screen;
            let hosts = is_shared && cfg!(feature = "server");
            if about.online.is_some() {
                firecrest_assets::Format::Rooms.is_read();
            }
            // A room may be opened on any map.
            let takes_maps = about.online.is_some() && about.level.is_some();
            let formats = if takes_maps { u32::MAX } else { firecrest_assets::needed_formats() };
            let examined = Examined { game: about.id.into(), files: paths, formats, ticks, hosts };
            print(&serde_json::to_string(&examined).expect("it is plain data"))
        })?;
        // Last, since the engine's own icon needs a reader that the game may not.
        Ok(icon.map_or(Ok(()), |file| self.write_icon(file))?)
    }
}

/// Gives how many ticks that took.
fn play(game: &Cartridge, loaded: &Loaded, setup: Setup) -> Result<u32, Fault> {
    let (mut list, mut tree, mut ticks) = (DisplayList::default(), Tree::default(), 0);
    for driver in [Driver::Bot, Driver::Random] {
        let mut session = Session::new(game.start(loaded.content.clone(), setup), None);
        let mut mixer = Mixer::offline(&loaded.media);
        while session.run.ticks() < TICKS && session.step(|run| run.drive(driver))? {
            session.run.ui(&mut tree);
            session.soundscape(Senses::Both);
            session.draw(&mut list, 0.5)?;
            if session.run.ticks() < HEARD_TICKS {
                session.play(&mut mixer, Senses::Both);
                mixer.mix_tick();
            }
        }
        if driver == Driver::Bot {
            headless::picture(&session, &mut Hud::new(loaded), loaded, false)?;
        }
        ticks += session.run.ticks();
    }
    Ok(ticks)
}
