//! Steps, turns and stairs, and what the party finds on the way.

use super::{Crawl, Mark, Phase, SIGHT};
use crate::controls::Order;
use crate::dungeon::{Enemy, Item, Note, Trigger};
use crate::party::Class;
use firecrest::prelude::*;

const STEP_SECONDS: f32 = 0.24;
const TURN_SECONDS: f32 = 0.18;
const BUMP_SECONDS: f32 = 0.2;
const STAIRS_SECONDS: f32 = 0.7;

impl Crawl {
    /// The next cell from any other, unless a wall, a shut gate or someone is in the way.
    /// The party and the monsters both go by this.
    pub fn way_from(&self, from: IVec3, way: Facing) -> Option<IVec3> {
        let to = self.dungeon.cells.beside(from, way)?;
        (!self.is_shut(to) && to != self.here() && self.monster_at(to).is_none()).then_some(to)
    }

    /// The same, from where the party is.
    pub fn way_in(&self, way: Facing) -> Option<IVec3> {
        self.way_from(self.here(), way)
    }

    /// The cells in a straight line, up to and with the first shut gate.
    pub fn view(&self, from: IVec3, way: Facing) -> impl Iterator<Item = IVec3> {
        let is_clear =
            move |at: &IVec3| *at - way.step() == from || !self.is_shut(*at - way.step());
        self.dungeon.cells.line(from, way).take(SIGHT as usize).take_while(is_clear)
    }

    /// What the attack-or-use control would do now.
    pub fn act_name(&self) -> &'static str {
        match self.dungeon.cells.get(self.here()).trigger() {
            _ if self.foe().is_some() => "Attack",
            Some(Trigger::Lever) => "Pull",
            Some(Trigger::Inscription) => "Read",
            _ if self.dungeon.stairs_from(self.here()).is_some() => "Climb",
            _ => "Wait",
        }
    }

    pub(super) fn face(&mut self, tick: &mut Tick, way: Facing) {
        self.turn_to(tick, way, TURN_SECONDS);
        self.sound(tick, "sounds/turn", self.here());
        self.begin(tick, Phase::Pausing, TURN_SECONDS);
    }

    pub(super) fn turn_to(&mut self, tick: &Tick, way: Facing, seconds: f32) {
        if way != self.glider.facing() {
            self.glider.turn(tick, way, seconds, Ease::InOut);
            self.speech.has_turned = true;
            self.chart();
        }
    }

    pub(super) fn step(&mut self, tick: &mut Tick, seat: u8, side: Side) {
        let way = self.glider.facing().turned(side);
        let next = self.dungeon.cells.beside(self.here(), way);
        let is_lever = self.lever_at(self.here()).is_some_and(|lever| lever.wall == way);
        match (self.way_in(way), next) {
            (Some(_), _) if self.is_committed => {
                // Whoever strikes and runs gives the monsters their turn first.
                self.orders.retry(seat, Order::Step(side));
                self.phase = Phase::Monsters(0);
            }
            (Some(to), _) => {
                self.glider.go(tick, to, STEP_SECONDS, Ease::Linear);
                self.sound(tick, "sounds/step", to);
                self.steps += 1;
                self.begin(tick, Phase::Stepping, STEP_SECONDS);
            }
            (None, Some(to)) if self.monster_at(to).is_some() && side == Side::Ahead => {
                self.attack(tick);
            }
            (None, Some(to)) if self.monster_at(to).is_some() => {
                self.orders.retry(seat, Order::Step(Side::Ahead));
                self.face(tick, way);
            }
            (None, Some(gate)) => self.try_gate(tick, gate, way),
            (None, None) if is_lever && side == Side::Ahead && self.foe().is_none() => {
                self.pull_lever(tick);
            }
            (None, None) => {
                self.sound(tick, "sounds/bump", self.here() + way.step()).muffled(0.0);
                self.whisper("Wall.");
                self.recoil(tick, way);
            }
        }
    }

    pub(super) fn recoil(&mut self, tick: &mut Tick, way: Facing) {
        self.bump = (Timer::new(tick, BUMP_SECONDS), way);
        self.orders.clear();
        self.begin(tick, Phase::Pausing, BUMP_SECONDS);
    }

    pub(super) fn act(&mut self, tick: &mut Tick, seat: u8) {
        let (here, trigger) = (self.here(), self.dungeon.cells.get(self.here()).trigger());
        if let Some(foe) = self.foe() {
            let way = Facing::between(here, self.monsters[foe].cell());
            if way == self.glider.facing() {
                self.attack(tick);
            } else {
                self.orders.retry(seat, Order::Act);
                self.face(tick, way);
            }
        } else if trigger == Some(Trigger::Lever) {
            self.pull_lever(tick);
        } else if let Some(to) = self.dungeon.stairs_from(here) {
            self.climb(tick, to);
        } else {
            match trigger {
                Some(Trigger::Inscription) => self.read(tick),
                _ => self.whisper("You wait."),
            }
            self.sound(tick, "sounds/turn", here).pitch(0.8);
            self.begin(tick, Phase::Monsters(0), TURN_SECONDS);
        }
    }

    /// Ends a step, which goes on up or down if it is onto stairs.
    pub(super) fn land(&mut self, tick: &mut Tick) {
        self.count_step(tick);
        match self.dungeon.stairs_from(self.here()) {
            Some(to) => self.climb(tick, to),
            None => self.arrive(tick),
        }
    }

    fn climb(&mut self, tick: &mut Tick, to: IVec3) {
        self.chart();
        self.tell(
            tick,
            if to.y > self.here().y { "You go down the stairs." } else { "You go up the stairs." },
        );
        self.glider.go(tick, to, STAIRS_SECONDS, Ease::InOut);
        self.turn_to(tick, self.dungeon.outlook(to), STAIRS_SECONDS);
        self.sound(tick, "sounds/stairs", to);
        self.orders.clear();
        self.begin(tick, Phase::Climbing, STAIRS_SECONDS);
    }

    pub(super) fn arrive(&mut self, tick: &mut Tick) {
        self.phase = Phase::Monsters(0);
        self.look_around(tick);
    }

    fn chart(&mut self) {
        let gates = &self.gates;
        let is_shut = |at| gates.iter().any(|gate| gate.cell == at && !gate.is_open);
        self.automap.look(&self.dungeon.cells, &self.glider, SIGHT, is_shut);
    }

    /// Takes in the party's cell, and sets off what is in it and beside it.
    pub(super) fn look_around(&mut self, tick: &mut Tick) {
        self.chart();
        self.speech.has_moved = true;
        if let Some(place) = self.dungeon.place_of(self.here()).filter(|&name| name != self.place) {
            (self.place, self.entered_place) = (place.into(), Timer::new(tick, 0.0));
            self.whisper(Message::new(self.place.clone()));
        }
        for (reach, at, cell) in Triggers::around(&self.dungeon.cells, self.here()) {
            match (reach, cell.item()) {
                (Reach::Entered, Some(item)) => self.pick_up(tick, item),
                (Reach::Beside(_), Some(_)) => drop(self.sound(tick, "sounds/twinkle", at)),
                (_, None) => {}
            }
            match (reach, cell.trigger()) {
                (Reach::Entered, Some(trigger)) => self.set_off(tick, trigger, cell.link()),
                (Reach::Beside(way), Some(trigger)) => self.sense(tick, trigger, at, way),
                (_, None) => {}
            }
        }
    }

    fn set_off(&mut self, tick: &mut Tick, trigger: Trigger, link: u32) {
        let is_first = self.triggers.spend(self.here());
        let has_king = self.monsters.iter().any(|monster| monster.kind == Enemy::King);
        match trigger {
            Trigger::Exit if has_king => self.tell(tick, "The Hollow King's will seals this way."),
            Trigger::Exit => self.clear_level(tick, "You have found the way on."),
            Trigger::Checkpoint => self.rest(tick, is_first),
            Trigger::Battle if is_first => self.ambush(tick, link),
            Trigger::Sound if is_first => self.tell(tick, "Voices chant in the walls."),
            Trigger::Plate => self.press_plate(tick, link),
            Trigger::Inscription if is_first => self.read(tick),
            _ => {}
        }
    }

    fn sense(&mut self, tick: &mut Tick, trigger: Trigger, at: IVec3, way: Facing) {
        let side = self.side_name(way);
        match trigger {
            Trigger::Exit => drop(self.sound(tick, "sounds/exit", at)),
            Trigger::Lever => drop(self.sound(tick, "sounds/lever-near", at)),
            Trigger::Plate => drop(self.sound(tick, "sounds/plate-near", at)),
            _ if self.triggers.is_spent(at) => {}
            Trigger::Battle => {
                self.tell(tick, Message::new("Rogue senses a trap {side}.").with("side", side));
            }
            Trigger::Inscription => drop(self.sound(tick, "sounds/inscription", at)),
            Trigger::Checkpoint => drop(self.sound(tick, "sounds/checkpoint", at).volume(0.4)),
            _ => {}
        }
    }

    fn read(&mut self, tick: &mut Tick) {
        let text = self.dungeon.note(self.here(), Note::Inscription).unwrap_or_default().to_owned();
        self.sound(tick, "sounds/inscription", self.here());
        self.orders.clear();
        self.recite(Message::new(text));
    }

    fn rest(&mut self, tick: &mut Tick, is_first: bool) {
        if is_first {
            Class::ALL.into_iter().for_each(|class| self.heal(tick, class, u32::MAX));
            self.tell(tick, "The rune heals you, and will bring you back.");
        }
        if is_first || self.checkpoint != self.here() {
            self.sound(tick, "sounds/checkpoint", self.here());
        }
        self.checkpoint = self.here();
        self.levers.iter_mut().for_each(|lever| lever.was_pulled = lever.is_pulled);
        tick.autosave();
    }

    pub(super) fn heal(&mut self, tick: &Tick, class: Class, health: u32) {
        let gained = self.party.member_mut(class).heal(health);
        if gained > 0 {
            self.show_on(tick, Mark::Heal, self.here(), class, gained);
        }
    }

    fn pick_up(&mut self, tick: &mut Tick, item: Item) {
        let here = self.here();
        self.dungeon.edit(here, |cell| cell.with_item(None));
        let found = Message::new("Found: {item}.").with("item", item.name());
        let (sound, news) = match item {
            Item::Dagger | Item::Sword | Item::GreatSword => match self.party.arm(item) {
                Some(class) => {
                    let news = Message::new("{who} takes up: {item}.").with("who", class.name());
                    ("sounds/weapon", news.with("item", item.name()))
                }
                None => ("sounds/pickup", Message::new("You all have better weapons.")),
            },
            Item::Heart => {
                for class in Class::ALL {
                    self.heal(tick, class, self.party.member(class).skills().health.div_ceil(3));
                }
                ("sounds/heal", Message::new("A heart heals everyone."))
            }
            Item::Potion | Item::IronKey | Item::SilverKey | Item::GoldKey => {
                self.party.pack.add(item, 1);
                (if item.is_key() { "sounds/keys" } else { "sounds/pickup" }, found)
            }
        };
        self.sound(tick, sound, here);
        self.tell(tick, news);
    }
}
