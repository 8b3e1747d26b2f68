//! Sounds with a place, from a game's calls to its captions, events and mix.

use firecrest_assets::{Files, Loaded};
use firecrest_audio::Mixer;
use firecrest_core::canvas::DisplayList;
use firecrest_core::replay::Origin;
use firecrest_core::run::{Cartridge, Driver, Setup};
use firecrest_core::*;
use firecrest_shell::{Hud, Session, Settings, Space};
use serde::{Deserialize, Serialize};

/// A bell rings on the first tick, and a fire burns.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Yard {
    bell: Vec3,
    fire: Vec3,
    eye: Vec3,
    forward: Vec3,
    flat: bool,
    deaf_to_camera: bool,
}

impl Game for Yard {
    fn new(_: &mut Start) -> Self {
        let (bell, fire) = (vec3(-3.0, 0.0, 0.0), vec3(0.0, 0.0, -30.0));
        Self { bell, fire, forward: Vec3::NEG_Z, ..Self::default() }
    }

    fn update(&mut self, tick: &mut Tick) {
        match (tick.ticks(), self.flat) {
            (1, true) => _ = tick.play("bell").at(self.bell.truncate()),
            (1, false) => _ = [self.bell, self.fire].map(|at| _ = tick.play("bell").at(at)),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.flat {
            canvas.camera(&Camera::new(canvas.screen, self.eye.truncate()));
            canvas.hud();
        } else {
            canvas.camera_3d(&Camera3::new(self.eye, self.forward));
        }
    }

    fn music(&self, loops: &mut Loops) {
        if !self.flat && self.fire.is_finite() {
            loops.play("fire").at(self.fire).range(10.0);
        }
        match (self.deaf_to_camera, self.flat) {
            (true, true) => loops.listen_at(Vec2::ZERO),
            (true, false) => loops.listen_from(Vec3::ZERO, Vec3::NEG_Z),
            _ => {}
        }
    }
}

fn start(arrange: impl FnOnce(&mut Yard)) -> (Session, Loaded) {
    let sound = include_bytes!("../../../../games/hunger/content/sounds/win.ogg");
    let files = Files::from_iter(["bell.ogg", "fire.ogg"].map(|name| (name, sound.to_vec())));
    let game = Cartridge::of::<Yard>();
    let loaded = firecrest_assets::load_from(&game.about, files, None).unwrap();
    let mut run = game.start(loaded.content.clone(), Setup::new(&game.about, 1));
    arrange(run.game_mut());
    let origin = Origin::of(&run, None);
    let mut session = Session::new(run, Some(origin));
    step(&mut session);
    (session, loaded)
}

fn step(session: &mut Session) {
    session.step(|run| run.drive(Driver::Idle)).unwrap();
}

fn bell_arrow(arrange: impl FnOnce(&mut Yard)) -> Vec2 {
    start(arrange).0.run.heard("bell")[0].arrow()
}

#[test]
fn the_listener_follows_either_camera_unless_the_game_names_one() {
    let facings = [Vec3::NEG_Z, Vec3::X, Vec3::Z, Vec3::NEG_X, vec3(-1.0, 0.0, -1.0)];
    let arrows = facings.map(|forward| bell_arrow(|yard| yard.forward = forward));
    assert_eq!(arrows, [Vec2::NEG_X, Vec2::Y, Vec2::X, Vec2::NEG_Y, Vec2::NEG_ONE]);
    let named = |yard: &mut Yard| (yard.forward, yard.deaf_to_camera) = (Vec3::Z, true);
    assert_eq!(bell_arrow(named), Vec2::NEG_X);

    let flat = |eye: Vec2, deaf_to_camera| {
        let (bell, eye) = (vec3(300.0, 0.0, 0.0), eye.extend(0.0));
        bell_arrow(|yard| *yard = Yard { bell, eye, flat: true, deaf_to_camera, ..*yard })
    };
    assert_eq!(flat(vec2(600.0, 0.0), false), Vec2::NEG_X);
    assert_eq!(flat(vec2(300.0, 200.0), false), Vec2::NEG_Y);
    assert_eq!(flat(vec2(310.0, 0.0), false), Vec2::ZERO);
    assert_eq!(flat(vec2(600.0, 0.0), true), Vec2::X);
}

#[test]
fn a_sound_that_rings_on_follows_the_camera_and_leaves_the_state_alone() {
    let (mut session, loaded) = start(|yard| yard.fire = Vec3::INFINITY);
    let mut mixer = Mixer::offline(&loaded.media);
    let mut left_over_right = |session: &mut Session| {
        let mut power = [0.0; 2];
        for _ in 0..20 {
            let hash = session.run.hash();
            session.play(&mut mixer, Senses::Both);
            assert_eq!(session.run.hash(), hash);
            mixer
                .mix_tick()
                .iter()
                .zip(0..)
                .for_each(|(sample, i)| power[i % 2] += sample * sample);
            step(session);
        }
        power[0] / power[1]
    };
    assert!(left_over_right(&mut session) > 10.0);
    session.run.game_mut::<Yard>().forward = Vec3::Z;
    assert!(left_over_right(&mut session) < 0.3);
}

/// Each caption, with the way that its arrow is painted.
pub fn captions(hud: &mut Hud, session: &mut Session) -> Vec<(String, Vec2)> {
    let settings = Settings { captions: true, ..Settings::default() };
    let space = Space::new(uvec2(1280, 720), &session.run.about, &settings);
    hud.hear(session, Senses::Both);
    for _ in 0..2 {
        hud.show_notes(session, &space, &settings, |_| {});
        hud.advance(0.3);
    }
    let mut list = DisplayList::default();
    hud.paint(&mut Canvas::overlay(&mut list, space.window.size(), &session.run.content));
    let accent = session.run.about.theme.accent;
    let caption = |label: &canvas::Label| {
        let is_shaft = |shape: &&canvas::Shape| {
            shape.color == accent && (shape.center.y - label.at.y).abs() < 1.0
        };
        let shaft = list.shapes.iter().find(is_shaft).unwrap();
        (list.text[label.text.clone()].into(), shaft.axis.round())
    };
    list.labels.iter().map(caption).collect()
}

#[test]
fn captions_point_from_the_listener_and_only_to_what_is_in_range() {
    let (mut session, loaded) = start(|_| {});
    let mut hud = Hud::new(&loaded);
    assert_eq!(captions(&mut hud, &mut session), [("Bell".into(), Vec2::NEG_X)]);

    session.run.game_mut::<Yard>().forward = Vec3::X;
    step(&mut session);
    assert_eq!(captions(&mut hud, &mut session), [("Bell".into(), Vec2::Y)]);

    let yard = session.run.game_mut::<Yard>();
    (yard.eye, yard.forward) = (vec3(0.0, 0.0, -25.0), Vec3::NEG_Z);
    step(&mut session);
    assert_eq!(captions(&mut hud, &mut session), [("Fire".into(), Vec2::NEG_Y)]);
}

#[test]
fn events_give_the_pan_as_heard() {
    let (mut session, loaded) = start(|_| {});
    let replay =
        session.recording().unwrap().play(&Cartridge::of::<Yard>(), loaded.content.clone());
    let csv = firecrest_host::events_csv(Session::replaying(replay.unwrap()), &loaded).unwrap();
    let sounds: Vec<_> = csv.lines().filter_map(|line| line.split_once(",sound,")).collect();
    assert_eq!(sounds.iter().map(|parts| parts.1).collect::<Vec<_>>(), ["bell,-1.0,Bell"]);
}
