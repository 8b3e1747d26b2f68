//! Stored records. Each part is a record's data, which gets its checksum here, and `hunger` opens on them.

use crate::{Game, bundle};
use firecrest_assets::Files;
use firecrest_audio::Mixer;
use firecrest_core::input::DeviceEvent;
use firecrest_core::media::Media;
use firecrest_core::run::Setup;
use firecrest_core::{About, Fault, Key};
use firecrest_net::rooms::Link;
use firecrest_net::{Request, Response};
use firecrest_shell::store::{Disk, Memory, Store};
use firecrest_shell::{Opening, Platform, Shell, Wishes};
use firecrest_ui::Gesture;
use serde_json::Value;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

/// A machine with no sound and no network.
struct Machine(Rc<Memory>);

struct NoLink;

impl Link for NoLink {
    fn send(&mut self, _: Vec<u8>) {}
    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        Err("no network".into())
    }
}

impl Platform for Machine {
    fn disk(&self) -> Rc<dyn Disk> {
        self.0.clone()
    }
    fn language(&self) -> String {
        "en".into()
    }
    fn seed(&mut self) -> u64 {
        1
    }
    fn files(&mut self, game: &About) -> Option<Result<Files, Fault>> {
        Some(Ok(Files::embedded(game.content)))
    }
    fn mixer(&mut self, _: &Arc<Media>) -> Option<Mixer> {
        None
    }
    fn speak(&mut self, _: &str, _: &str, _: bool) {}
    fn export(&mut self, name: &str, _: &[u8]) -> Result<String, Fault> {
        Ok(name.into())
    }
    fn send(&mut self, _: Request, answer: Sender<Response>) {
        _ = answer.send(Err("no network".into()));
    }
    fn connector(&self) -> fn(&str) -> Box<dyn Link> {
        |_| Box::new(NoLink)
    }
}

/// What a player does after opening the game. The length of an input picks one.
const VISITS: [&[&str]; 4] = [
    &["Continue", "ESCAPE", "Save", "Slot 1"],
    &["Saved games", "Slot 1", "ESCAPE"],
    &["Options", "Controls"],
    &["Best", "ESCAPE", "Play", "Start", "ESCAPE"],
];

fn visit(disk: &Rc<Memory>, labels: &[&str]) -> Result<(), Fault> {
    let game = Game::named("hunger").unwrap();
    let setup = Setup::new(&game.cartridge.about, 1);
    let opening = Opening::Game(game.cartridge.clone(), game.loaded().clone(), setup);
    let mut shell = Shell::new(opening, Wishes::default(), Box::new(Machine(disk.clone())))?;
    for &label in labels {
        let named =
            |item: &firecrest_ui::Item| item.kind.is_control() && item.name.starts_with(label);
        if let Some(item) = shell.outline().into_iter().find(named) {
            shell.act(Gesture::Activate(item.id))?;
        } else if label == "ESCAPE" {
            shell.handle(DeviceEvent::Key(Key::Escape, true))?;
            shell.handle(DeviceEvent::Key(Key::Escape, false))?;
        }
        shell.frame(Duration::from_millis(40))?;
    }
    shell.close()
}

pub fn feed(input: &[u8]) {
    let disk = Rc::new(Memory::default());
    for (name, bytes) in bundle::split(input) {
        match serde_json::from_slice::<Value>(bytes) {
            Ok(data) if data.get("checksum").is_none() => {
                Store::new(disk.clone()).update(name, |old| Ok(std::mem::replace(old, data)));
            }
            _ => disk.write(name, bytes).unwrap(),
        }
    }
    _ = visit(&disk, VISITS[input.len() % VISITS.len()]);
}

/// The records that are kept as fixtures, and saved runs that fit today's game.
pub fn seeds() -> Vec<Vec<u8>> {
    let disk = Rc::new(Memory::default());
    visit(&disk, &["Play", "Start", "Start", "ESCAPE", "Save", "Slot 1"]).unwrap();
    let saved = ["hunger/slot-1.json", "hunger/suspended.json"];
    let mut records = saved.map(|name| (name.into(), disk.read(name).unwrap().unwrap())).to_vec();
    let home = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../crates/cli/tests/stored/home");
    for entry in walkdir::WalkDir::new(&home).into_iter().flatten() {
        let name = entry.path().strip_prefix(&home).unwrap().to_string_lossy();
        records.extend(std::fs::read(entry.path()).map(|it| (name.replace("tally", "hunger"), it)));
    }
    let forms = |(name, bytes): &(String, Vec<u8>)| {
        let data = serde_json::from_slice::<Value>(bytes).unwrap()["data"].to_string();
        let padded = (0..VISITS.len()).map(|spaces| (data.clone() + &" ".repeat(spaces)).into());
        let forms = padded.chain([bytes.clone()]);
        Vec::from_iter(forms.map(|form| bundle::join([(name.as_str(), &form[..])])))
    };
    records.iter().flat_map(forms).collect()
}
