//! Drawing the sea, and all that is flat on an island.

use super::land::Land;
use super::life::Plant;
use super::{SIZE, TILE};
use firecrest::prelude::*;

const SEA: Sprite = Sprite::named("tiles/sea");
const CURRENT: Sprite = Sprite::named("tiles/current");
const FALL: Sprite = Sprite::named("tiles/fall");
const STAIRS: Sprite = Sprite::named("tiles/stairs");
const BRIDGE: Sprite = Sprite::named("tiles/bridge");
const DECOR: Sprite = Sprite::named("tiles/decor");

/// The columns of the sheets of currents and of plants.
const COLUMNS: u32 = 4;

/// From the bottom up.
const SHEETS: [TileSheet; 11] = [
    TileSheet::named("tiles/reef").variants(4).animated(4, 2.0),
    TileSheet::named("tiles/shallows").variants(4).animated(4, 3.0),
    TileSheet::named("tiles/sand").variants(4).animated(4, 2.5),
    TileSheet::named("tiles/grass").variants(4),
    TileSheet::named("tiles/cliff-1").variants(4),
    TileSheet::named("tiles/cliff-2").variants(4),
    TileSheet::named("tiles/cliff-3").variants(4),
    TileSheet::named("tiles/meadow").variants(4),
    TileSheet::named("tiles/forest").variants(4),
    TileSheet::named("tiles/trail").variants(4),
    TileSheet::named("tiles/river").variants(4).animated(4, 4.0),
];

/// Fails if a sheet lacks a tile.
pub fn check_tiles(content: &Content) -> Result<(), Fault> {
    Fault::all(SHEETS.iter().filter_map(|sheet| sheet.check(content, Edges::Corners).err()))
}

/// Covers the screen with deep water.
pub fn draw_sea(canvas: &mut Canvas) {
    let (size, seen) = (canvas.content.size(SEA), canvas.visible());
    let frame = (canvas.ambient_seconds() * 4.0) as u32;
    for at in block((seen.min / size).floor().as_ivec2(), (seen.max / size).floor().as_ivec2()) {
        canvas.sprite(SEA, at.as_vec2() * size).frame(frame);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// One for each of the sheets.
    pub layers: [TileLayer; SHEETS.len()],
    pub plants: Raster<Option<Plant>>,
    /// Places in rivers, and the way that the water goes there, as an index of `Grid::WAYS`.
    currents: Vec<(IVec2, u32)>,
    falls: Vec<IVec2>,
    stairs: Vec<IVec2>,
    bridges: Vec<Bridge>,
}

impl Picture {
    pub fn new(land: &Land, trail: &Mask, plants: Raster<Option<Plant>>) -> Self {
        let (rivers, [low, middle, high]) =
            (&land.rivers, [1, 2, 3].map(|level| land.upland(level)));
        // In the lowland a river is a gap in the ground, and so it opens into the sea.
        let (sand, grass) = (land.dry.without(&rivers.water), land.grass.without(&rivers.water));
        let streams = rivers.water.and(&low.or(&land.cliffs.faces));
        let showing = |cells: &Mask, cover: &Mask| cells.without(&cover.shrunk(1));
        let shallows = land.shallows.without(&land.lakes.shrunk(2).rounded());
        let layers = [
            showing(&land.reef, &shallows),
            showing(&shallows, &sand.or(&low)),
            showing(&sand, &grass.or(&low)),
            showing(&grass, &low),
            showing(&low, &middle),
            showing(&middle, &high),
            high,
            land.meadow.clone(),
            land.forest.clone(),
            trail.clone(),
            streams,
        ];
        Self {
            layers: layers.map(|cells| TileLayer::new(cells, Edges::Corners)),
            plants,
            currents: currents(rivers),
            falls: rivers.falls.clone(),
            stairs: land.cliffs.stairs.clone(),
            bridges: rivers.bridges.clone(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, origin: Vec2) {
        for (sheet, layer) in SHEETS.iter().zip(&self.layers) {
            sheet.draw(canvas, layer, origin);
        }
        let corner = |cell: IVec2| origin + cell.as_vec2() * TILE;
        let seen = canvas.visible().moved(-origin).scaled(1.0 / TILE);
        for cell in block(seen.min.as_ivec2().max(IVec2::ZERO), seen.max.as_ivec2().min(SIZE)) {
            if let Some(plant) = self.plants.get(cell).flatten() {
                let [variant, x, y, ..] = seed_at(1, cell).to_le_bytes().map(u32::from);
                // Off the grid, a clump does not show rows.
                let at = corner(cell) + vec2((x % 7) as f32, (y % 7) as f32) - 3.0;
                canvas.sprite(DECOR, at).frame(plant as u32 * COLUMNS + variant % COLUMNS);
            }
        }
        let beat = (canvas.ambient_seconds() * 8.0) as u32;
        for &(cell, way) in &self.currents {
            canvas.sprite(CURRENT, corner(cell) + TILE / 2.0).frame(way * COLUMNS + beat % COLUMNS);
        }
        for &cell in &self.falls {
            canvas.sprite(FALL, corner(cell - IVec2::Y)).frame(beat);
        }
        for &cell in &self.stairs {
            canvas.sprite(STAIRS, corner(cell - IVec2::Y));
        }
        for bridge in &self.bridges {
            canvas
                .sprite(BRIDGE, corner(bridge.cell) - TILE / 2.0)
                .frame((!bridge.is_across).into());
        }
    }
}

fn currents(rivers: &Rivers) -> Vec<(IVec2, u32)> {
    let (mut currents, mut seen) = (Vec::new(), rivers.water.only([]));
    for &[cell, next] in rivers.courses.iter().flat_map(|course| course.array_windows()) {
        if !seen.has(cell) {
            seen.set(cell, true);
            currents.extend(
                (0..).zip(Grid::WAYS).find(|way| way.1 == next - cell).map(|way| (cell, way.0)),
            );
        }
    }
    currents
}

fn block(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
}
