//! What a browser gives a game. `web/page.js` is the other half.

mod mirror;
mod socket;

pub(crate) use mirror::{Companion, Wake};

use crate::Games;
use crate::window::{self, App};
use firecrest_assets::Files;
use firecrest_audio::Mixer;
use firecrest_core::media::Media;
use firecrest_core::replay::Recording;
use firecrest_core::run::Setup;
use firecrest_core::{About, Fault};
use firecrest_net::rooms::Link;
use firecrest_net::{Request, Response};
use firecrest_shell::store::Disk;
use firecrest_shell::{Opening, Platform, RoomWish, Session, Shell, Wishes};
use std::collections::BTreeMap;
use std::io;
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use web_sys::js_sys::Uint8Array;
use winit::platform::web::EventLoopExtWebSys;

mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = firecrestPage)]
    extern "C" {
        pub fn canvas() -> web_sys::HtmlCanvasElement;
        pub fn game() -> String;
        pub fn language() -> String;
        #[wasm_bindgen(catch)]
        pub fn pack(game: &str) -> Result<Option<Vec<u8>>, JsValue>;
        pub fn read(key: &str, for_tab: bool) -> Option<String>;
        /// Gives the reason if it fails.
        pub fn write(key: &str, for_tab: bool, text: &str) -> Option<String>;
        pub fn remove(key: &str, for_tab: bool);
        /// The address of the server that the page came from, if it did from one.
        pub fn server() -> Option<String>;
        /// The one that the page's address asks to watch.
        pub fn recording() -> Option<Vec<u8>>;
        /// The code of the room that it asks to join, which may be empty.
        pub fn room() -> Option<String>;
        /// Gives the status in two bytes, and then the body.
        #[wasm_bindgen(catch)]
        pub async fn send(options: &str, body: Vec<u8>) -> Result<JsValue, JsValue>;
        pub fn download(name: &str, bytes: Vec<u8>);
        pub fn offer(name: &str, bytes: Vec<u8>);
        #[wasm_bindgen(js_name = mayPlaySound)]
        pub fn may_play_sound() -> bool;
        pub fn speak(text: &str, language: &str, interrupt: bool);
        #[wasm_bindgen(js_name = pointerScale)]
        pub fn pointer_scale() -> f32;
        #[wasm_bindgen(js_name = hasLostGraphics)]
        pub fn has_lost_graphics() -> bool;
        pub fn show(json: &str);
        #[wasm_bindgen(js_name = takeNews)]
        pub fn take_news() -> Option<String>;
        pub fn fail(message: &str);
    }

    #[wasm_bindgen(js_namespace = console)]
    extern "C" {
        pub fn warn(message: &str);
    }
}

/// Starts the page's game or its arcade, and returns while that goes on.
pub fn main(games: Games) -> ExitCode {
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    start(&games).map_or_else(
        |fault| {
            Companion::fail(&fault);
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn start(games: &Games) -> Result<(), Fault> {
    let (mut browser, id) =
        (Browser(Rc::new(Storage(games.name(), false)), page::server()), page::game());
    let opening = if id.is_empty() {
        Opening::Arcade(games.all().to_vec())
    } else {
        let game = games
            .find(Some(&id))
            .map_err(|problem| Fault::new(problem, "Write the site again."))?;
        let files =
            browser.files(&game.about).unwrap_or_else(|| Err(not_downloaded(&game.about)))?;
        let loaded = firecrest_assets::load_from(&game.about, files, None)?;
        match page::recording() {
            None => Opening::Game(game.clone(), loaded, Setup::new(&game.about, 0)),
            Some(bytes) => {
                let playing = Recording::from_bytes(&bytes)?.play(game, loaded.content.clone())?;
                Opening::Recording(game.clone(), loaded, Box::new(Session::replaying(playing)))
            }
        }
    };
    let wishes = Wishes { room: page::room().map(RoomWish::Join), ..Wishes::default() };
    let mut shell = Shell::new(opening, wishes, Box::new(browser))?;
    // A page may fill the screen only when its user has just asked.
    shell.set_fullscreen(false);
    let display = window::connect("a desktop")?;
    let app = App::new(shell, &display);
    display.spawn_app(app);
    Ok(())
}

fn not_downloaded(game: &About) -> Fault {
    Fault::new("it could not be downloaded", "Check the connection, and try again.")
        .in_file(format!("{}.pack", game.id))
}

/// The browser's local storage, under the program's name, since games on one host share it.
/// With true it is that of this tab alone.
struct Storage(&'static str, bool);

impl Disk for Storage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(page::read(&self.place(name), self.1).map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        // A recording is no text, and of no use to anyone in there.
        if name.ends_with(".rec") {
            page::offer(&name.replace('/', "-"), bytes.into());
            return Ok(());
        }
        page::write(&self.place(name), self.1, &String::from_utf8_lossy(bytes))
            .map_or(Ok(()), |reason| Err(io::Error::other(reason)))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        page::remove(&self.place(name), self.1);
        Ok(())
    }

    fn place(&self, name: &str) -> String {
        format!("{}/{name}", self.0)
    }
}

/// With the server that the page came from.
struct Browser(Rc<Storage>, Option<String>);

impl Platform for Browser {
    fn disk(&self) -> Rc<dyn Disk> {
        self.0.clone()
    }

    fn window_disk(&self) -> Rc<dyn Disk> {
        Rc::new(Storage(self.0.0, true))
    }

    fn connector(&self) -> fn(&str) -> Box<dyn Link> {
        |address| Box::new(socket::connect(address))
    }

    fn language(&self) -> String {
        page::language()
    }

    fn seed(&mut self) -> u64 {
        window::seed()
    }

    fn files(&mut self, game: &About) -> Option<Result<Files, Fault>> {
        let unpack = |pack: Vec<u8>| match pack.as_slice() {
            [] => Ok(Files::embedded(game.content)),
            pack => postcard::from_bytes::<BTreeMap<String, Vec<u8>>>(pack)
                .map(Files::from_iter)
                .map_err(|_| not_downloaded(game)),
        };
        Some(page::pack(game.id).transpose()?.map_err(|_| not_downloaded(game)).and_then(unpack))
    }

    /// Sound that begins before a gesture stays suspended, and then all of it comes at once.
    fn mixer(&mut self, media: &Arc<Media>) -> Option<Mixer> {
        page::may_play_sound().then(|| Mixer::on_device(media))
    }

    fn speak(&mut self, text: &str, language: &str, interrupt: bool) {
        page::speak(text, language, interrupt);
    }

    fn export(&mut self, name: &str, bytes: &[u8]) -> Result<String, Fault> {
        let name = name.rsplit('/').next().unwrap_or(name);
        page::download(name, bytes.into());
        Ok(name.into())
    }

    fn send(&mut self, request: Request, answer: Sender<Response>) {
        let Request { method, url, headers, body, seconds } = request;
        let options = serde_json::json!({ "method": method, "url": url, "headers": headers, "seconds": seconds });
        wasm_bindgen_futures::spawn_local(async move {
            let sent = page::send(&options.to_string(), body).await;
            let bytes = sent.map(|bytes| Uint8Array::new(&bytes).to_vec());
            let response =
                bytes.map(|bytes| (u16::from_le_bytes([bytes[0], bytes[1]]), bytes[2..].into()));
            _ = answer.send(response.map_err(|cause| cause.as_string().unwrap_or_default()));
        });
    }

    fn server(&self) -> Option<&str> {
        self.1.as_deref()
    }

    fn can_quit(&self) -> bool {
        false
    }
}
