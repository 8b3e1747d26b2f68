//! One Room: a guide has prepared a grand tour of one room, and remarks on what you do instead.
//!
//! The player's hands change the `Room`, which notes each `Event`. The `Guide` hears of those, and
//! of the player's `Habits`, and picks what to say.

mod arm;
mod bot;
mod controls;
mod draw;
mod exhibits;
mod gloves;
mod guide;
mod habits;
mod layout;
mod piano;
mod room;
mod script;
#[cfg(test)]
mod tests;
mod visitor;

use arm::Arm;
use firecrest::prelude::*;
use gloves::Glove;
use guide::Guide;
use habits::Habits;
use room::Room;
use script::Script;
use visitor::Visitor;

const HOW_TO_PLAY: &str = "Your guide has prepared a grand tour of this one room. Please touch nothing.

Touch everything. Pick it up, stack it, throw it, catch it, or just stare. Each new remark helps to light the bulbs, and the last bulb opens the gift shop.

Stuck? Do whatever he forbids.

In a headset, squeeze to grab and let go to throw.";

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct OneRoom {
    room: Room,
    visitor: Visitor,
    /// The hand of a player at a screen.
    arm: Arm,
    /// The left and right hands of one in a headset.
    gloves: [Glove; 2],
    habits: Habits,
    guide: Guide,
}

impl Game for OneRoom {
    fn about() -> About {
        About::new("one-room", "One Room")
            .summary("A grand tour of one room. Please touch nothing")
            .how_to_play(HOW_TO_PLAY)
            .credits("Words, art and music by the Firecrest project. The voice is synthesised with Piper and its model en_US-john-medium.")
            .actions(&controls::WALK.actions)
            .more_actions(&[controls::USE, controls::THROW, controls::DRAG])
            .more_actions(&controls::LOOK.actions)
            .mouse_look()
            .headset()
            .content(content!())
            .prepare(Script::read)
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        let visitor = Visitor::new();
        Self {
            room: Room::new(start),
            arm: Arm::new(visitor.head()),
            gloves: [0, 1].map(Glove::new),
            visitor,
            habits: Habits::default(),
            guide: Guide::new(start),
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        let room = &mut self.room;
        room.events.clear();
        let snap_turn = self.visitor.update(tick);
        let controllers = tick.headset().map_or([None; 2], |headset| headset.hands);
        for (glove, controller) in self.gloves.iter_mut().zip(controllers) {
            if let Some(turn) = snap_turn {
                glove.hand.carry(&mut room.physics, turn);
            }
            glove.update(tick, room, self.visitor.space.get(), controller);
        }
        if tick.headset().is_some() {
            self.arm.let_go(room);
        } else {
            self.arm.update(tick, room, self.visitor.head());
        }
        let knocks = room.update(tick);
        self.gloves.iter().for_each(|glove| glove.feel(tick, &knocks));
        self.habits.watch(tick, &self.visitor, room, self.guide.is_speaking());
        self.guide.update(tick, &room.events);
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw::draw(self, canvas);
    }

    fn results(&self, ui: &mut Ui) {
        ui.picture("ui/duck", "The Admiral").height(90.0);
        ui.label(phrase("Incidents recorded: {count}").with("count", self.room.incidents))
            .align(Align::Center);
    }

    fn music(&self, loops: &mut Loops) {
        let head = self.visitor.head();
        loops.listen_from(head.position, head.forward());
        loops.room(2.0 * layout::HALF_WIDTH);
        let tune = if self.guide.has_given_in() { "music/loosened" } else { "music/theme" };
        let makes_way = self.guide.is_speaking() || self.room.piano.is_ringing(loops);
        loops.play(tune).volume(if makes_way { 0.4 } else { 0.85 });
        loops.play("sounds/fire").at(layout::FIRE).range(6.0);
        self.guide.narrator.speak(loops);
    }

    fn shows_touch_button(&self, action: Action) -> bool {
        action != controls::THROW || self.arm.hand.held().is_some()
    }

    fn score(&self) -> i64 {
        self.guide.found.into()
    }

    fn bot(&self, hands: &mut Hands) {
        bot::play(self, hands);
    }
}
