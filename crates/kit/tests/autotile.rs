//! Tiles against their definitions, and edits against tiling from scratch.

use firecrest_core::content::{Animation, Frame};
use firecrest_core::map::{Cell, Flip, TerrainSet, TerrainTile, Tile};
use firecrest_core::{Content, IVec2, Random, TileMap, Vec2, ivec2};
use firecrest_kit::{Edges, Mask, Raster, TerrainMap, TileLayer, TileSheet};
use std::collections::BTreeSet;

/// Clockwise from the north.
const AROUND: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

fn with_neighbours(pattern: u8, edges: Edges) -> TileLayer {
    let near = (0..8).filter(|bit| pattern >> bit & 1 == 1).map(|bit| IVec2::from(AROUND[bit]) + 1);
    TileLayer::new(Mask::new(ivec2(3, 3)).unwrap().only(near.chain([IVec2::ONE])), edges)
}

#[test]
fn all_256_patterns_have_the_tile_that_their_numbering_gives() {
    let counted = |pattern: u8| {
        let has = |bit: u8| pattern >> (bit % 8) & 1 == 1;
        let counts = |&bit: &u8| has(bit) && (bit % 2 == 0 || has(bit + 7) && has(bit + 1));
        (0..8).filter(counts).map(|bit| 1 << bit).sum::<u8>()
    };
    let blobs = Vec::from_iter(BTreeSet::from_iter((0..=255).map(counted)));
    assert_eq!(blobs.len(), 47);
    for pattern in 0..=255 {
        let tile = |edges| with_neighbours(pattern, edges).tile(IVec2::ONE).unwrap();
        let bit = |n: u8| pattern >> n & 1;
        assert_eq!(blobs[usize::from(tile(Edges::Blob))], counted(pattern));
        assert_eq!(tile(Edges::Sides), bit(0) + 2 * bit(2) + 4 * bit(4) + 8 * bit(6));
        assert_eq!(tile(Edges::Corners), bit(7) + 2 * bit(0) + 4 * bit(6) + 8);
    }
}

#[test]
fn painting_gives_the_same_tiles_as_starting_again() {
    let mut random = Random::new(1);
    for edges in [Edges::Corners, Edges::Sides, Edges::Blob] {
        for size in [ivec2(1, 1), ivec2(9, 7), ivec2(63, 3), ivec2(64, 4), ivec2(130, 3)] {
            let cells = Mask::new(size).unwrap().inverted().thinned(random.bits().into(), 0.5);
            let mut layer = TileLayer::new(cells, edges);
            for _ in 0..400 {
                let cell = ivec2(random.whole(-1..=size.x), random.whole(-1..=size.y));
                layer.set(cell, random.chance(0.6));
                assert_eq!(layer, TileLayer::new(layer.cells().clone(), edges));
            }
            layer.set(IVec2::MAX, true);
            assert_eq!(layer.tile(IVec2::MIN), None);
        }
    }
}

#[test]
fn a_sheet_steps_through_the_frames_of_each_variant() {
    let layer = TileLayer::new(Mask::new(ivec2(20, 20)).unwrap().inverted(), Edges::Corners);
    let sheet = TileSheet::named("water").variants(3).animated(2, 4.0);
    let frames = |seconds| {
        let inside = layer.cells().shrunk(1);
        BTreeSet::from_iter(inside.cells().filter_map(|at| sheet.frame(&layer, at, seconds)))
    };
    assert_eq!(frames(0.0), [15, 47, 79].into());
    assert_eq!(frames(0.25), [31, 63, 95].into());
    assert_eq!(frames(0.5), frames(0.0));
}

#[test]
fn a_short_sheet_is_told_which_tile_it_lacks() {
    let mut content = Content::default();
    let frames =
        Vec::from_iter((0..22).map(|_| (content.add_frame(Frame::centered(Vec2::ONE)), 0.1)));
    content.add_sprite("sand", Animation::timed(frames));
    let sheet = TileSheet::named("sand");
    assert_eq!(sheet.check(&content, Edges::Corners), Ok(()));
    assert_eq!(
        sheet.variants(2).check(&content, Edges::Corners).unwrap_err().problem,
        "\"sand\" lacks tile 6 of set 2, which has terrain at the top right, bottom left"
    );
    assert!(
        TileSheet::named("snad").check(&content, Edges::Blob).unwrap_err().remedy.contains("sand")
    );
}

const TERRAINS: [&str; 4] = ["", "sea", "Sand", "Grass"];

/// A set with a tile for each way of putting three terrains, or none, at its places.
fn source(has_corners: bool, has_sides: bool) -> TileMap {
    let used = |place: usize| if place.is_multiple_of(2) { has_sides } else { has_corners };
    let patterns =
        (0..1 << 16).map(|n: u32| std::array::from_fn(|place| (n >> (2 * place) & 3) as u8));
    let patterns =
        patterns.filter(|all: &[u8; 8]| (0..8).all(|place| used(place) || all[place] == 0));
    let fits =
        |all: &[u8; 8]| (1..8).step_by(2).all(|n| all[n] <= all[n - 1].min(all[(n + 1) % 8]));
    let tiles: Vec<_> = (0..)
        .zip(patterns.filter(|all| !has_sides || fits(all)))
        .map(|(tile, terrains)| TerrainTile {
            cell: Cell { tile, flip: Flip::default() },
            terrains,
            weight: 1.0,
        })
        .collect();
    let terrains = ["Sea", "Sand", "Grass"].map(String::from).into();
    TileMap {
        tile_size: Vec2::splat(16.0),
        tiles: vec![Tile::default(); tiles.len()],
        terrain_sets: vec![TerrainSet {
            name: "Shore".into(),
            has_corners,
            has_sides,
            terrains,
            tiles,
        }],
        ..TileMap::default()
    }
}

fn tiles(terrain: &TerrainMap) -> Vec<(IVec2, Cell)> {
    terrain.map().layers[0].grid().unwrap().cells().collect()
}

#[test]
fn painted_terrains_meet_without_a_seam_and_as_if_tiled_afresh() {
    let mut random = Random::new(2);
    for source in [source(true, false), source(false, true), source(true, true)] {
        let make = |kinds| TerrainMap::new(&source, "shore", &TERRAINS, kinds).unwrap();
        let mut terrain = make(Raster::new(ivec2(18, 5), 2).unwrap());
        for _ in 0..12 {
            for _ in 0..25 {
                let cell = ivec2(random.whole(-1..=18), random.whole(-1..=5));
                terrain.set(cell, random.below(4) as u8).unwrap();
            }
            assert_eq!(tiles(&terrain), tiles(&make(terrain.kinds().clone())));
        }
        let grid = terrain.map().layers[0].grid().unwrap();
        let at = |at| {
            grid.get(at)
                .map_or([0; 8], |cell| source.terrain_sets[0].tiles[cell.tile as usize].terrains)
        };
        assert!(grid.cells().count() > 50);
        for cell in (0..17 * 4).map(|n| ivec2(n % 17, n / 17)) {
            let (own, right, below) = (at(cell), at(cell + IVec2::X), at(cell + IVec2::Y));
            assert_eq!([own[1], own[2], own[3]], [right[7], right[6], right[5]]);
            assert_eq!([own[3], own[4], own[5]], [below[1], below[0], below[7]]);
        }
    }
}

#[test]
fn tiles_that_fit_are_chosen_by_their_weights() {
    let mut source = source(true, false);
    let set = &mut source.terrain_sets[0];
    for (tile, weight) in set.tiles.iter_mut().zip([3.0, 0.0, 1.0]) {
        (tile.terrains, tile.weight) = ([1; 8], weight);
    }
    set.tiles.truncate(3);
    let terrain =
        TerrainMap::new(&source, "Shore", &["Sea"], Raster::new(ivec2(39, 39), 0).unwrap())
            .unwrap();
    let counts = [0, 1, 2].map(|n| tiles(&terrain).iter().filter(|tile| tile.1.tile == n).count());
    assert!((1120..1280).contains(&counts[0]) && counts[1] == 0, "{counts:?}");
}

#[test]
fn a_missing_tile_is_named_and_the_edit_is_undone() {
    let mut source = source(true, false);
    source.terrain_sets[0].tiles.retain(|tile| tile.terrains != [0, 1, 0, 1, 0, 1, 0, 3]);
    let sea = Raster::new(ivec2(6, 6), 1).unwrap();
    let mut terrain = TerrainMap::new(&source, "Shore", &TERRAINS, sea.clone()).unwrap();
    let before = terrain.clone();
    assert_eq!(
        terrain.set(ivec2(2, 3), 3).unwrap_err().to_string(),
        "the terrain set \"Shore\" has no tile with Sea in the north-east, Sea in the south-east, Sea in the \
         south-west, Grass in the north-west\n  Add one in Tiled, or change the terrain around the cell (3, 4)."
    );
    assert!(terrain.set(ivec2(2, 3), 4).unwrap_err().problem.contains("kind 4"));
    assert_eq!(terrain, before);
    let remedy = |source, set, terrain| {
        TerrainMap::new(source, set, &[terrain], sea.clone()).unwrap_err().remedy
    };
    assert!(remedy(&source, "Shor", "Sea").contains("\"Shore\""));
    assert!(remedy(&source, "Shore", "Gras").contains("\"Grass\""));
    assert!(remedy(&TileMap::default(), "Shore", "Sea").contains("terrain_sets"));
}
