//! Listens to the real mix, with its music, footsteps and reverb.

use firecrest::hearing::Soundscape;
use firecrest::prelude::*;
use firecrest::testing::Rig;
use firecrest_audio::Mixer;
use firecrest_shrine::Shrine;
use firecrest_shrine::controls::FORWARD;
use firecrest_shrine::crawl::{Crawl, Difficulty};
use firecrest_shrine::dungeon::{Cell, Dungeon, Item, Shape, Trigger};

/// The game's own crawl, in a dungeon that the test chooses.
#[derive(Clone, Serialize, Deserialize)]
struct Walk(Crawl);

impl Game for Walk {
    fn about() -> About {
        Shrine::about()
    }

    fn new(_: &mut Start) -> Self {
        crossroads(IVec3::X, None)
    }

    fn update(&mut self, tick: &mut Tick) {
        self.0.update(tick);
    }

    fn draw(&self, _: &mut Canvas) {}

    fn music(&self, loops: &mut Loops) {
        self.0.music(loops);
    }
}

/// The party starts one cell short of a crossroads, and faces it.
fn crossroads(forward: IVec3, item: Option<IVec3>) -> Walk {
    let (mut dungeon, middle) = (Dungeon::new(ivec3(7, 1, 7)), ivec3(3, 0, 3));
    let side = forward.cross(IVec3::Y);
    for (at, _) in dungeon.cells.clone().iter() {
        dungeon.cells.set(at, Cell::default());
    }
    for offset in [-forward, IVec3::ZERO, side, -side, forward, 2 * forward, 3 * forward] {
        let potion = (Some(offset) == item).then_some(Item::Potion);
        dungeon.cells.set(middle + offset, Cell::new(Shape::Floor).with_item(potion));
    }
    dungeon.edit(middle - forward, |cell| cell.with_trigger(Some(Trigger::Start)));
    dungeon.edit(middle + 3 * forward, |cell| cell.with_trigger(Some(Trigger::Exit)));
    Walk(Crawl::new(dungeon, Difficulty::ALL[1], 1))
}

#[test]
fn an_item_twinkles_from_the_next_cell_in_the_correct_ear() {
    let rig = Rig::<Walk>::new().unwrap();
    let media = firecrest_assets::load(&Shrine::about()).unwrap().media;
    // The power of the high sounds in each ear, during a step to the crossroads.
    let step = |forward: IVec3, item: Option<IVec3>| {
        let mut run = rig.start(1, &[]);
        *run.game_mut() = crossroads(forward, item);
        let (mut mixer, mut soundscape) = (Mixer::offline(&media), Soundscape::default());
        let mut samples = Vec::new();
        for tick in 0..90 {
            run.step_with(|hands| hands.hold(FORWARD, tick == 10));
            run.listen(&mut soundscape);
            mixer.set_soundscape(&soundscape);
            run.sounds().filter(|voice| !voice.guide).for_each(|&voice| mixer.play(voice));
            samples.extend(mixer.mix_tick());
        }
        [0, 1].map(|ear| {
            let changes = samples[ear..].windows(3).step_by(2).map(|near| near[2] - near[0]);
            changes.map(|change| change * change).sum::<f32>()
        })
    };
    let (north, east, south, west) = (IVec3::NEG_Z, IVec3::X, IVec3::Z, IVec3::NEG_X);
    for (forward, left) in [(north, west), (east, north), (south, east), (west, south)] {
        let without = step(forward, None);
        for (side, near, far) in [(left, 0, 1), (-left, 1, 0)] {
            let with = step(forward, Some(side));
            let stands_out = with[near] > 5.0 * without[near];
            assert!(stands_out && with[near] > 4.0 * with[far], "{forward}: {with:?} {without:?}");
        }
    }
}
