//! Blows and spells, as they are shown.

use super::Crawl;
use crate::party::Class;
use firecrest::prelude::*;

const EFFECT_SECONDS: f32 = 0.7;

/// What is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// A blade, or a monster's claws, hit.
    Slash,
    /// A fist hits.
    Punch,
    /// A blow goes wide.
    Miss,
    /// It is blocked.
    Block,
    /// It is dodged.
    Dodge,
    /// A fireball bursts.
    Fire,
    /// A curse strikes.
    Curse,
    /// Health comes back.
    Heal,
    /// A heavy blow lands.
    Smash,
    /// A monster appears out of nothing.
    Summon,
}

/// Something that is shown for a moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    /// What it is.
    pub mark: Mark,
    /// The cell that it comes from.
    pub from: IVec3,
    /// The cell that it lands in.
    pub at: IVec3,
    /// The member that it lands on, unless that is a monster or the floor.
    pub member: Option<Class>,
    /// The damage or the healing, or 0.
    pub amount: u32,
    /// Runs while it shows.
    pub timer: Timer,
}

impl Crawl {
    /// Shows something that goes from one cell to another.
    pub(super) fn show(&mut self, tick: &Tick, mark: Mark, [from, at]: [IVec3; 2], amount: u32) {
        self.effects.retain(|effect| effect.timer.running(tick));
        let timer = Timer::new(tick, EFFECT_SECONDS);
        self.effects.push(Effect { mark, from, at, member: None, amount, timer });
    }

    /// Shows something that lands on a member.
    pub(super) fn show_on(
        &mut self,
        tick: &Tick,
        mark: Mark,
        from: IVec3,
        who: Class,
        amount: u32,
    ) {
        self.show(tick, mark, [from, self.here()], amount);
        if let Some(effect) = self.effects.last_mut() {
            effect.member = Some(who);
        }
    }
}
