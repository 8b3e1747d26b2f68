//! The one island that is in memory, and what the player has changed on every island.
//!
//! Positions are measured from the corner of that island, so they stay exact however long the voyage.

use crate::island::{Ground, Island, Prop, PropKind, SIDE, TILE};
use firecrest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

/// The open sea on each side of an island, in cells. It is wider than half the screen, so that
/// nobody sees one island make way for the next.
pub const MARGIN: i32 = 16;
/// From one island to the next.
pub const PITCH: f32 = (SIDE + 2 * MARGIN) as f32 * TILE;
pub const AREA: Rect = Rect::new(0.0, 0.0, SIDE as f32 * TILE, SIDE as f32 * TILE);

pub fn cell(at: Vec2) -> IVec2 {
    (at / TILE).floor().as_ivec2()
}

pub fn middle(cell: IVec2) -> Vec2 {
    (cell.as_vec2() + 0.5) * TILE
}

/// What the player has changed on one island.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Changes {
    /// The props that were cut or picked, by their index.
    pub taken: BTreeSet<u16>,
    /// Whether its beacon has its wood and stone.
    pub built: bool,
    /// Whether its beacon is lit, or else the heart on its summit is taken.
    pub claimed: bool,
}

/// A tree, a rock, a stump or a bush.
#[derive(Clone, Copy)]
pub struct Standing {
    pub id: u16,
    pub prop: Prop,
    pub foot: Vec2,
}

impl Placed for Standing {
    fn at(&self) -> Vec2 {
        self.foot
    }
}

#[derive(Clone)]
struct Surface {
    props: Arc<Crowd<Standing>>,
    paths: Paths,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Land {
    seed: u64,
    place: IVec2,
    /// An island that was only sailed past has no entry.
    changes: BTreeMap<[i32; 2], Changes>,
    /// These follow from the rest, and are made when first needed.
    #[serde(skip)]
    island: OnceLock<Arc<Island>>,
    #[serde(skip)]
    surface: OnceLock<Surface>,
}

impl Land {
    pub fn new(seed: u64) -> Self {
        let (island, surface) = Default::default();
        Self { seed, place: IVec2::ZERO, changes: BTreeMap::new(), island, surface }
    }

    pub fn place(&self) -> IVec2 {
        self.place
    }

    /// Drops this island for another.
    pub fn go_to(&mut self, place: IVec2) {
        (self.place, self.island, self.surface) = (place, OnceLock::new(), OnceLock::new());
    }

    pub fn island(&self) -> &Arc<Island> {
        self.island.get_or_init(|| Arc::new(Island::new(self.seed, self.place)))
    }

    pub fn props(&self) -> &Crowd<Standing> {
        &self.surface().props
    }

    pub fn paths(&self) -> &Paths {
        &self.surface().paths
    }

    fn surface(&self) -> &Surface {
        self.surface.get_or_init(|| {
            let island = self.island();
            let props = (0..).zip(&island.props).map(|(id, &prop)| Standing {
                id,
                prop,
                foot: prop.foot(),
            });
            let is_open = |cell| island.is_walkable(cell) && self.obstacle(cell).is_none();
            let paths = Paths::new(IVec2::splat(SIDE), is_open).expect("an island is small");
            Surface { props: Arc::new(props.collect()), paths }
        })
    }

    pub fn replace_props(&mut self, props: Crowd<Standing>) {
        self.surface = Surface { props: Arc::new(props), paths: self.paths().clone() }.into();
    }

    pub fn changes_at(&self, place: IVec2) -> Option<&Changes> {
        self.changes.get(&place.to_array())
    }

    pub fn change(&mut self) -> &mut Changes {
        self.changes.entry(self.place.to_array()).or_default()
    }

    pub fn is_built(&self, place: IVec2) -> bool {
        self.changes_at(place).is_some_and(|changes| changes.built)
    }

    pub fn is_claimed(&self, place: IVec2) -> bool {
        self.changes_at(place).is_some_and(|changes| changes.claimed)
    }

    pub fn is_taken(&self, id: u16) -> bool {
        self.changes_at(self.place).is_some_and(|changes| changes.taken.contains(&id))
    }

    /// Cuts or picks a prop. A bush stays where it is.
    pub fn take(&mut self, Standing { id, prop, .. }: Standing) {
        self.change().taken.insert(id);
        if let Some(surface) = self.surface.get_mut() {
            surface.paths.set(prop.cell, prop.kind != PropKind::Bush);
        }
    }

    /// The prop that blocks a cell.
    pub fn obstacle(&self, cell: IVec2) -> Option<PropKind> {
        let id = self.island().prop_at(cell)?;
        let kind = self.island().props[id].kind;
        (kind == PropKind::Bush || !self.is_taken(id as u16)).then_some(kind)
    }

    /// The highest place, where a beacon stands if the island has one.
    pub fn summit(&self) -> Vec2 {
        middle(self.island().beacon)
    }

    pub fn walls_on_foot(&self) -> impl Walls {
        CellWalls::new(TILE, |cell| !self.paths().is_open(cell))
    }

    pub fn walls_afloat(&self) -> impl Walls {
        CellWalls::new(TILE, |cell| !self.island().ground(cell).is_sailable())
    }

    /// Arrows fly over water, stumps and bushes.
    pub fn walls_in_flight(&self) -> impl Walls {
        CellWalls::new(TILE, |cell| {
            let is_tall = |kind| !matches!(kind, PropKind::Bush | PropKind::Stump);
            self.island().ground(cell) == Ground::Cliff || self.obstacle(cell).is_some_and(is_tall)
        })
    }
}
