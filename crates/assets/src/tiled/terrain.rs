//! Terrain sets. Their tiles take room, so they are loaded only for a map that asks for them.

use super::Loader;
use crate::document::Node;
use firecrest_core::Fault;
use firecrest_core::map::{Cell, Flip, TerrainSet, TerrainTile};
use std::collections::BTreeMap;

const SAVE_AGAIN: &str = "Correct it, or save the tileset again from Tiled 1.5 or later.";

impl Loader<'_> {
    /// Adds the sets of the tileset that a node is or refers to.
    pub(super) fn terrain_sets(&mut self, node: Node, tileset: usize) -> Result<(), Fault> {
        if self.map.properties.flag("terrain_sets") != Some(true) {
            return Ok(());
        }
        let document = node.get("source").map(|_| self.document(node, "source", "tileset"));
        let document = document.transpose()?;
        let root = document.as_ref().map_or(node, |document| document.root());
        let flips = flips(root)?;
        let mut weights = BTreeMap::new();
        for tile in root.all("tile") {
            weights.insert(tile.whole("id", None)?, tile.number("probability", 1.0)?.max(0.0));
        }
        for node in root.all("wangsets").flat_map(|sets| sets.all("wangset")) {
            let mut set = without_tiles(node)?;
            for node in node.all("wangtile") {
                let (id, terrains) = (node.whole("tileid", None)?, terrains(node, &set)?);
                let missing = || node.fault(format!("the tileset has no tile {id}"), SAVE_AGAIN);
                let tile = self.tile(tileset, id)?.ok_or_else(missing)?;
                set.tiles.extend(flips.iter().map(|&(flip, share)| TerrainTile {
                    cell: Cell { tile, flip },
                    terrains: flipped(terrains, flip),
                    weight: weights.get(&id).unwrap_or(&1.0) * share,
                }));
            }
            self.map.terrain_sets.push(set);
        }
        Ok(())
    }
}

fn without_tiles(node: Node) -> Result<TerrainSet, Fault> {
    let name = |node: Node| node.get("name").unwrap_or("").to_string();
    let kind = node.get("type").unwrap_or("mixed").to_ascii_lowercase();
    let kinds = ["corner", "edge", "mixed"];
    if !kinds.contains(&kind.as_str()) {
        return Err(node.place(Fault::unknown("type of terrain set", &kind, kinds)));
    }
    let terrains = node.all("wangcolor").map(name).collect();
    let (has_corners, has_sides) = (kind != "edge", kind != "corner");
    Ok(TerrainSet { name: name(node), has_corners, has_sides, terrains, tiles: Vec::new() })
}

fn terrains(tile: Node, set: &TerrainSet) -> Result<[u8; 8], Fault> {
    let (text, most) = (tile.require("wangid")?, set.terrains.len());
    let number = |text: &str| text.trim().parse().ok().filter(|&n| usize::from(n) <= most);
    let numbers: Option<Vec<u8>> = text.split(',').map(number).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or_else(|| {
        tile.fault(
            format!("the terrains \"{text}\" are not eight numbers from 0 to {most}"),
            SAVE_AGAIN,
        )
    })
}

/// The ways in which a tileset's tiles may lie, each with a factor for their weight.
fn flips(tileset: Node) -> Result<Vec<(Flip, f32)>, Fault> {
    let allows = |name| tileset.child("transformations").map_or(Ok(false), |n| n.flag(name, false));
    let (across, down, turns) = (allows("hflip")?, allows("vflip")?, allows("rotate")?);
    let share = if allows("preferuntransformed")? { 0.0 } else { 1.0 };
    let all =
        (0..8).map(|n| Flip { across: n & 1 > 0, down: n & 2 > 0, diagonal: n & 4 > 0, sixths: 0 });
    let allowed = all.filter(|flip| match turns {
        // Two mirrorings make a turn.
        true => across || down || !(flip.across ^ flip.down ^ flip.diagonal),
        false => !flip.diagonal && flip.across <= across && flip.down <= down,
    });
    Ok(allowed.map(|flip| (flip, if flip == Flip::default() { 1.0 } else { share })).collect())
}

fn flipped(terrains: [u8; 8], flip: Flip) -> [u8; 8] {
    // A mirror swaps the places whose numbers have a certain sum.
    let mirrors = [(flip.diagonal, 14), (flip.across, 8), (flip.down, 12)];
    let used = mirrors.into_iter().filter(|mirror| mirror.0);
    used.fold(terrains, |old, (_, sum)| std::array::from_fn(|place| old[(sum - place) % 8]))
}
