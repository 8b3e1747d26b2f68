//! A steady frame allocates nothing in the engine's own code.
//!
//! Libraries do: wgpu for each submission, kira for each sound, cosmic-text for new words. So each
//! allocation's backtrace is taken, and it is charged to the first caller outside the standard library.
#![expect(unsafe_code, reason = "an allocator is unsafe to implement")]

use firecrest_assets::Files;
use firecrest_audio::Mixer;
use firecrest_core::input::DeviceEvent;
use firecrest_core::media::Media;
use firecrest_core::run::{Cartridge, Setup};
use firecrest_core::{About, Fault, Key, Senses, uvec2};
use firecrest_net::{Request, Response};
use firecrest_render::Renderer;
use firecrest_shell::store::{Disk, Memory};
use firecrest_shell::{Opening, Platform, Screen, Shell, Wishes};
use std::alloc::{GlobalAlloc, Layout, System};
use std::backtrace::Backtrace;
use std::cell::Cell;
use std::rc::Rc;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::time::Duration;

thread_local!(static WATCHING: Cell<bool> = const { Cell::new(false) });
static TRACES: Mutex<Vec<Backtrace>> = Mutex::new(Vec::new());

struct Watcher;

#[global_allocator]
static ALLOCATOR: Watcher = Watcher;

// SAFETY: all work is handed on to the system's allocator.
unsafe impl GlobalAlloc for Watcher {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if WATCHING.replace(false) {
            TRACES.lock().unwrap().push(Backtrace::force_capture());
            WATCHING.set(true);
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// The places in this repository that allocated during some work.
fn our_allocations(work: impl FnOnce()) -> Vec<String> {
    WATCHING.set(true);
    work();
    WATCHING.set(false);
    let traces = std::mem::take(&mut *TRACES.lock().unwrap());
    let mut places: Vec<String> =
        traces.iter().filter_map(|trace| our_caller(&format!("{trace:?}"))).collect();
    places.sort();
    places.dedup();
    places
}

fn our_caller(trace: &str) -> Option<String> {
    let is_standard = |frame: &&str| {
        let name = frame.trim_start_matches(['<', '&']);
        ["/rustc/", "/rust/deps/", "allocations.rs"].iter().any(|path| frame.contains(path))
            || (!frame.contains("file:")
                && ["alloc::", "core::", "std::", "hashbrown::", "__rust"]
                    .iter()
                    .any(|p| name.starts_with(p)))
    };
    let caller = trace.split("{ fn: \"").skip(1).find(|frame| !is_standard(frame))?;
    // Only this repository's crates have line tables; others' files show where they are inlined.
    (caller.contains("file:") && !caller.contains("registry")).then(|| caller.into())
}

struct Machine;

impl Platform for Machine {
    fn disk(&self) -> Rc<dyn Disk> {
        Rc::new(Memory::default())
    }
    fn language(&self) -> String {
        "nl".into()
    }
    fn seed(&mut self) -> u64 {
        1
    }
    fn files(&mut self, _: &About) -> Option<Result<Files, Fault>> {
        None
    }
    fn mixer(&mut self, media: &Arc<Media>) -> Option<Mixer> {
        Some(Mixer::offline(media))
    }
    fn send(&mut self, request: Request, _: Sender<Response>) {
        panic!("no server was chosen, and yet {request:?}");
    }
    fn speak(&mut self, _: &str, _: &str, _: bool) {}
    fn connector(&self) -> fn(&str) -> Box<dyn firecrest_net::rooms::Link> {
        firecrest_net::rooms::connect
    }
    fn export(&mut self, name: &str, _: &[u8]) -> Result<String, Fault> {
        Ok(name.into())
    }
}

/// A game's shell, drawn and heard.
struct Rig(Shell, Renderer);

impl Rig {
    fn new(game: Cartridge) -> Self {
        let loaded = firecrest_assets::load(&game.about).unwrap();
        let wishes = Wishes { senses: Some(Senses::Sight), ..Wishes::default() };
        let setup = Setup::new(&game.about, 1);
        let shell = Shell::new(Opening::Game(game, loaded, setup), wishes, Box::new(Machine));
        Self(shell.unwrap(), Renderer::for_picture(uvec2(320, 180)).unwrap())
    }

    fn frames(&mut self, count: u32, keys: &[Key]) {
        let Self(shell, renderer) = self;
        for frame in 0..count {
            for (period, &key) in (5..).step_by(7).zip(keys) {
                shell.handle(DeviceEvent::Key(key, frame / period % 2 == 1)).unwrap();
            }
            shell.frame(Duration::from_millis(50)).unwrap();
            assert_eq!(renderer.draw(&shell.panes()), Ok(true));
            shell.mixer().mix_tick();
        }
    }
}

#[test]
fn steady_frames_allocate_nothing() {
    let seen = our_allocations(|| drop(firecrest_core::effects::Effects::default()));
    assert!(
        seen.len() == 1 && seen[0].contains("effects.rs"),
        "an allocation must be noticed: {seen:?}"
    );

    // Behind the title the bot plays: it runs, eats and scores.
    let mut rig = Rig::new(Cartridge::of::<firecrest_hunger::Hunger>());
    rig.frames(100, &[]);
    let score = rig.0.session().run.score();
    assert_eq!(our_allocations(|| rig.frames(150, &[])), [""; 0]);
    assert!(rig.0.session().run.score() > score);

    rig.frames(22, &[Key::Enter]);
    rig.frames(40, &[Key::Space, Key::Right]);
    assert_eq!(our_allocations(|| rig.frames(150, &[Key::Space, Key::Right, Key::Left])), [""; 0]);
    assert_eq!(rig.0.screen(), Screen::Playing);

    // These have a shader, and 3D.
    for game in firecrest_games::all()
        .into_iter()
        .filter(|game| ["ocean", "shrine"].contains(&game.about.id))
    {
        let mut rig = Rig::new(game);
        while rig.0.screen() != Screen::Playing {
            rig.frames(10, &[Key::Enter]);
        }
        rig.frames(30, &[]);
        assert_eq!(our_allocations(|| rig.frames(8, &[])), [""; 0]);
    }
}
