//! The screens around a game, driven without a window. Widgets are found by their labels.

mod arcade;
mod birds;
mod cheats;
mod classroom;
mod controls;
mod duckshot;
mod games;
mod languages;
mod narration;
mod online;
mod rooms;
mod screens;
mod senses;
mod sticks;
mod storage;
mod stored;
mod studio;
mod table;
mod time;
mod widgets;
mod workbench;

use firecrest_assets::Files;
use firecrest_audio::Mixer;
use firecrest_core::input::DeviceEvent;
use firecrest_core::media::Media;
use firecrest_core::run::{Cartridge, Setup};
use firecrest_core::ui::Kind;
use firecrest_core::{About, Fault, Game, Key, Mouse, Pad, UVec2, Vec2, uvec2, vec2};
use firecrest_hunger::Hunger;
use firecrest_net::{Request, Response};
use firecrest_shell::store::{Disk, Memory};
use firecrest_shell::{Hosted, Opening, Platform, Screen, Shell, Wishes};
use firecrest_ui::Item;
use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;
pub(crate) use table::Table;

const TICK: Duration = Duration::from_nanos(16_666_667);

#[derive(Clone, Copy, Default)]
enum Network {
    #[default]
    Up,
    Down,
    /// Nothing is ever answered.
    Silent,
    /// Recordings arrive, and the answers to them do not.
    Lossy,
    /// Whatever is asked, the answer is the first player.
    Agreeable,
    /// The same, but every recording is of other rules.
    Outdated,
}

/// A machine whose sound goes to a buffer, and whose speech is written down.
#[derive(Clone)]
pub(crate) struct Machine {
    pub disk: Rc<dyn Disk>,
    spoken: Rc<RefCell<Vec<String>>>,
    allows_sound: Rc<Cell<bool>>,
    language: &'static str,
    /// Added to every game's.
    files: Vec<(&'static str, Vec<u8>)>,
    /// All that was given to the network.
    sent: Rc<RefCell<Vec<Request>>>,
    network: Rc<Cell<Network>>,
    /// The one that it hosts on.
    port: u16,
    tracker_port: Option<u16>,
}

impl Machine {
    pub fn new() -> Self {
        Self::with(Rc::new(Memory::default()))
    }

    pub fn with(disk: Rc<dyn Disk>) -> Self {
        Self {
            disk,
            spoken: Rc::default(),
            allows_sound: Rc::new(true.into()),
            language: "en-GB",
            files: Vec::new(),
            sent: Rc::default(),
            network: Rc::default(),
            port: 0,
            tracker_port: None,
        }
    }

    pub fn play<G: Game>(&self, hand: Hand) -> Player {
        self.play_with::<G>(hand, Wishes { keeps_seed: true, ..Wishes::default() })
    }

    pub fn play_with<G: Game>(&self, hand: Hand, wishes: Wishes) -> Player {
        let game = Cartridge::of::<G>();
        let files = self.clone().files(&game.about).unwrap().unwrap();
        let (loaded, setup) = (
            firecrest_assets::load_from(&game.about, files, None).unwrap(),
            Setup::new(&game.about, 3),
        );
        self.open(Opening::Game(game, loaded, setup), hand, wishes)
    }

    fn open(&self, opening: Opening, hand: Hand, wishes: Wishes) -> Player {
        let mut player = Player {
            shell: Shell::new(opening, wishes, Box::new(self.clone())).unwrap(),
            hand,
            size: UVec2::ZERO,
        };
        player.resize(uvec2(1280, 720));
        player.send(DeviceEvent::PadConnected(0, 0));
        player.wait(1);
        player
    }

    fn said(&self) -> String {
        self.spoken.take().join("\n")
    }
}

impl Platform for Machine {
    fn disk(&self) -> Rc<dyn Disk> {
        self.disk.clone()
    }
    fn language(&self) -> String {
        self.language.into()
    }
    fn seed(&mut self) -> u64 {
        5
    }
    fn files(&mut self, game: &About) -> Option<Result<Files, Fault>> {
        let own = game.content.iter().map(|&(name, bytes)| (name, bytes.to_vec()));
        Some(Ok(own.chain(self.files.clone()).collect()))
    }
    fn mixer(&mut self, media: &Arc<Media>) -> Option<Mixer> {
        self.allows_sound.get().then(|| Mixer::offline(media))
    }
    fn speak(&mut self, text: &str, _: &str, _: bool) {
        self.spoken.borrow_mut().push(text.into());
    }
    fn send(&mut self, request: Request, answer: Sender<Response>) {
        self.sent.borrow_mut().push(request.clone());
        match self.network.get() {
            Network::Down => drop(answer.send(Err("no cable".into()))),
            Network::Outdated if request.url.ends_with("/entries") => {
                _ = answer.send(Ok((422, br#"{"reason":"other-rules","message":"No."}"#.into())));
            }
            Network::Agreeable | Network::Outdated => {
                drop(answer.send(Ok((200, br#"{"id":1,"name":"A"}"#.into()))))
            }
            Network::Silent => std::mem::forget(answer),
            Network::Lossy if request.url.ends_with("/entries") => {
                answer.send(request.send().and(Err("no answer".into()))).unwrap();
            }
            Network::Up | Network::Lossy => request.spawn(answer),
        }
    }
    fn connector(&self) -> fn(&str) -> Box<dyn firecrest_net::rooms::Link> {
        firecrest_net::rooms::connect
    }
    fn can_host(&self) -> bool {
        true
    }
    fn host(&mut self, game: &Cartridge) -> Result<Hosted, Fault> {
        let server = firecrest_server::host(game, false, self.port)?;
        Ok(Hosted { address: server.address, server: Box::new(server) })
    }
    fn serve_tablet(&mut self) -> Result<Box<dyn firecrest_net::tablet::Tablet>, Fault> {
        firecrest_server::tablet(self.port)
    }
    fn tracker_port(&self) -> Option<u16> {
        self.tracker_port
    }
    fn export(&mut self, _: &str, bytes: &[u8]) -> Result<String, Fault> {
        self.disk.write("exported.rec", bytes).unwrap();
        Ok("exported.rec".into())
    }
}

/// The one device that a player uses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hand {
    Keys,
    Pad,
    Touch,
    Mouse,
}

const HANDS: [Hand; 4] = [Hand::Keys, Hand::Pad, Hand::Touch, Hand::Mouse];

pub(crate) struct Player {
    pub shell: Shell,
    hand: Hand,
    size: UVec2,
}

impl Player {
    fn resize(&mut self, size: UVec2) {
        self.size = size;
        self.shell.resize(size);
    }

    pub fn send(&mut self, event: DeviceEvent) {
        self.shell.handle(event).unwrap();
    }

    /// Lets ticks pass, and gives the loudest sample that they made.
    pub fn wait(&mut self, ticks: u32) -> f32 {
        let mut tick = || {
            self.shell.frame(TICK).unwrap();
            self.shell.mixer().mix_tick()
        };
        (0..ticks).flat_map(|_| tick()).fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    fn tap(&mut self, event: impl Fn(bool) -> DeviceEvent) {
        self.send(event(true));
        self.send(event(false));
        self.wait(2);
    }

    pub fn key(&mut self, key: Key) {
        self.tap(|down| DeviceEvent::Key(key, down));
    }

    fn button(&mut self, pad: u32, button: Pad) {
        self.tap(|down| DeviceEvent::Pad(pad, button, f32::from(down)));
    }

    fn press(&mut self, key: Key, button: Pad) {
        if self.hand == Hand::Pad { self.button(0, button) } else { self.key(key) }
    }

    /// Puts the finger or the mouse down at the first place, and lifts it at the last.
    fn stroke(&mut self, places: &[Vec2]) {
        for (index, &at) in places.iter().enumerate() {
            self.send(if self.hand == Hand::Mouse {
                DeviceEvent::Pointer(at)
            } else {
                DeviceEvent::Touch(1, Some(at))
            });
            if self.hand == Hand::Mouse && index == 0 {
                self.send(DeviceEvent::Mouse(Mouse::Left, true));
            }
        }
        self.send(if self.hand == Hand::Mouse {
            DeviceEvent::Mouse(Mouse::Left, false)
        } else {
            DeviceEvent::Touch(1, None)
        });
        self.wait(2);
    }

    /// All that a screen reader would find, and the notes beside it.
    pub fn text(&self) -> String {
        let items = self.shell.outline().into_iter().chain(self.shell.hud().notes().outline());
        items.map(|item| format!("{}|{}\n", item.name, item.detail)).collect()
    }

    #[track_caller]
    fn sees(&self, text: &str) {
        assert!(self.text().contains(text), "{:?} sees no {text:?} in\n{}", self.hand, self.text());
    }

    /// The control with a label, or else the first whose label begins so.
    #[track_caller]
    fn find(&self, label: &str) -> Item {
        let controls = || self.shell.outline().into_iter().filter(|item| item.kind.is_control());
        let found = controls()
            .find(|item| item.name == label)
            .or_else(|| controls().find(|item| item.name.starts_with(label)));
        found.unwrap_or_else(|| panic!("{:?} finds no {label:?} in\n{}", self.hand, self.text()))
    }

    /// Brings the focus to a widget, or for a pointer scrolls it into view.
    #[track_caller]
    fn reach(&mut self, label: &str) -> Item {
        for _ in 0..60 {
            let (item, outline) = (self.find(label), self.shell.outline());
            if matches!(self.hand, Hand::Touch | Hand::Mouse) {
                let (center, middle) = (item.area.center(), item.clip.center());
                match self.hand {
                    _ if item.clip.contains(center) => return item,
                    Hand::Touch => self.stroke(&[
                        middle,
                        middle - Vec2::Y * 120.0 * (center.y - middle.y).signum(),
                    ]),
                    _ => [
                        DeviceEvent::Pointer(middle),
                        DeviceEvent::Wheel(Vec2::Y * (middle.y - center.y).signum()),
                    ]
                    .into_iter()
                    .for_each(|e| self.send(e)),
                }
            } else if item.focused {
                return item;
            } else {
                let focus =
                    outline.iter().position(|item| item.focused).expect("something has the focus");
                let (from, is_later) =
                    (outline[focus].area, outline[focus..].iter().any(|other| other.id == item.id));
                let level = (from.center().y - item.area.center().y).abs() < 12.0
                    && outline[focus].parent == item.parent;
                match (
                    level,
                    if level {
                        item.area.min.x > from.min.x
                    } else {
                        is_later && item.kind != Kind::Tab
                    },
                ) {
                    (true, true) => self.press(Key::Right, Pad::Right),
                    (true, false) => self.press(Key::Left, Pad::StickLeft),
                    (false, true) => self.press(Key::Down, Pad::StickDown),
                    (false, false) => self.press(Key::Up, Pad::Up),
                }
            }
            self.wait(if item.clip.size().x < 1e5 { 20 } else { 0 });
        }
        panic!("{:?} cannot reach {label:?} in\n{}", self.hand, self.text());
    }

    /// Uses widgets one after another.
    #[track_caller]
    pub fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            let item = self.reach(label);
            match self.hand {
                Hand::Touch | Hand::Mouse => {
                    self.stroke(&[item.area.center().with_x(item.area.max.x - 12.0)])
                }
                _ => self.press(Key::Enter, Pad::South),
            }
        }
    }

    /// Moves a slider to its least value.
    fn turn_down(&mut self, label: &str) {
        let size = self.shell.panes().last().unwrap().list.screen;
        let (area, scale) = (self.reach(label).area, self.size.x as f32 / size.x);
        match self.hand {
            Hand::Touch | Hand::Mouse => self.stroke(&[
                area.center().with_x(area.max.x - 140.0 * scale),
                area.center().with_x(area.max.x - 160.0 * scale),
                area.min.with_y(area.center().y),
            ]),
            _ => (0..12).for_each(|_| self.press(Key::Left, Pad::Left)),
        }
    }

    pub fn pause(&mut self) {
        match self.hand {
            Hand::Touch | Hand::Mouse => self.choose(&["Pause"]),
            _ => self.press(Key::Escape, Pad::Start),
        }
        assert_eq!(self.shell.screen(), Screen::Paused);
    }

    fn wait_for(&mut self, screen: Screen) {
        assert!(
            (0..4000).any(|_| self.wait(1) >= 0.0 && self.shell.screen() == screen),
            "no {screen:?} in\n{}",
            self.text()
        );
    }

    fn ticks(&mut self) -> u32 {
        self.shell.session().run.ticks()
    }

    /// Draws the frame, and keeps it for people to look at.
    fn picture(&mut self, name: &str, size: UVec2) -> image::RgbImage {
        self.resize(size);
        self.wait(30);
        let mut renderer = firecrest_render::Renderer::for_picture(size).unwrap();
        renderer.draw(&self.shell.panes()).unwrap();
        let png = firecrest_render::png(&renderer.picture().unwrap());
        std::fs::write(
            PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png")),
            &png,
        )
        .unwrap();
        image::load_from_memory(&png).unwrap().into_rgb8()
    }
}
