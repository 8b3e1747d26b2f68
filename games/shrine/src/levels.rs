//! The dungeons in the content.

use crate::dungeon::Dungeon;
use firecrest::prelude::*;

const CAMPAIGN: [Level; 3] =
    [Level::named("levels/crypt"), Level::named("levels/cistern"), Level::named("levels/temple")];

/// The file that `--level` replaces.
pub const CHOSEN: Level = Level::named("levels/chosen");

/// All that it holds until then.
const NOTHING_CHOSEN: &str = "# The file that `--level` names takes the place of this one.";

/// The dungeons, read and checked. Get them with `content.get::<Levels>()`.
pub struct Levels {
    /// The designed ones, in order.
    pub campaign: Vec<Dungeon>,
    /// The one that `--level` gave.
    pub chosen: Option<Dungeon>,
    /// Why that one cannot be finished.
    pub flaw: Option<Fault>,
}

impl Levels {
    /// Reads them.
    pub fn load(content: &Content) -> Result<Self, Fault> {
        let campaign = CAMPAIGN.iter().map(|&level| Dungeon::load(content.document(level)));
        let file = Some(content.document(CHOSEN)).filter(|file| file.text.trim() != NOTHING_CHOSEN);
        let campaign = campaign.collect::<Result<_, _>>()?;
        let (chosen, flaw) = file.map(Dungeon::examine).transpose()?.unzip();
        Ok(Self { campaign, chosen, flaw: flaw.flatten() })
    }
}
