//! What the game works out from a map, which need know nothing of the game.

use firecrest::prelude::*;

pub const LEVEL: Level = Level::named("levels/market");

/// Every map is scaled so that its tiles are this large, which keeps the hero in proportion.
pub const TILE: f32 = 80.0;
pub const GAIT: Gait = Gait::for_tiles(TILE);

/// Under a tile each way, so that it fits any gap that a map leaves.
pub const HERO_SIZE: Vec2 = vec2(0.7 * TILE, 0.95 * TILE);

const SCREEN: Vec2 = vec2(960.0, 540.0);

pub struct Stage {
    pub scale: f32,
    /// The map, with room to jump above it, and enough sky to fill the screen.
    pub bounds: Rect,
    pub zoom: f32,
    pub solids: Solids,
    pub movers: Vec<(Platform, Patrol)>,
    pub routes: Routes,
    /// The places where food can stand.
    pub tables: Vec<Vec2>,
    pub start: Vec2,
}

impl Stage {
    pub fn new(content: &Content) -> Result<Self, Fault> {
        let map = content.map(LEVEL);
        let scale = TILE / map.tile_size.y;
        let mut bounds = map.bounds.scaled(scale);
        let mut solids = Solid::from_map(map, scale);
        // Walls at both sides, and nothing underneath: the hero can fall out.
        let sky = bounds.min.y - 20.0 * TILE;
        solids.extend(
            [bounds.min.x, bounds.max.x]
                .map(|x| Solid::polygon([vec2(x, sky), vec2(x, bounds.max.y + 4.0 * TILE)])),
        );
        let solids: Solids = solids.into_iter().collect();

        let is_start = |name: &str| {
            ["start", "spawn", "player", "hero"]
                .iter()
                .any(|word| name.to_lowercase().contains(word))
        };
        let markers = || map.objects().filter(|o| is_start(&o.class) || is_start(&o.name));
        let is_enemy = |name: &str| {
            ["enem", "mob", "monster"].iter().any(|word| name.to_lowercase().contains(word))
        };
        let marker = markers()
            .find(|o| o.is("start"))
            .or_else(|| markers().find(|o| !is_enemy(&o.class) && !is_enemy(&o.name)));
        let marked = marker
            .map(|marker| marker.bounds().scaled(scale))
            .map(|area| vec2(area.center().x, area.max.y));

        bounds.min.y -= 4.0 * TILE;
        let explore = |start| Routes::explore(&solids, &GAIT, HERO_SIZE, TILE, bounds, start);
        let from_marker =
            marked.map(|start| explore(Some(start))).filter(|routes| routes.arena().len() >= 6);
        let routes = from_marker.unwrap_or_else(|| explore(None));

        // The hero can stand on a ledge by its toes, and on a slope by a corner. Food cannot.
        let ground = |feet: Vec2| {
            solids.ray(feet - Vec2::Y, Vec2::Y * TILE / 2.0).map(|hit| feet - Vec2::Y + hit.moved)
        };
        let tables: Vec<Vec2> = routes.arena().iter().filter_map(|&feet| ground(feet)).collect();
        let middle = Rect::around(tables.iter().copied()).unwrap_or(bounds).center();
        let central =
            tables.iter().copied().min_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)));
        let start = routes.start().or(central).filter(|_| !tables.is_empty()).ok_or_else(|| {
            let remedy = "Add a tile layer with ground and room above it. docs/maps.md says which tiles are solid.";
            Fault::new("the hero has nowhere to stand", remedy).at("its layers")
        })?;
        let highest = tables.iter().map(|table| table.y).fold(f32::INFINITY, f32::min);
        bounds.min.y = (highest - 4.0 * TILE).min(map.bounds.min.y * scale);
        // A small map is shown larger, up to twice.
        let zoom = (SCREEN / bounds.size()).max_element().clamp(0.5, 1.0);
        bounds.min.y = bounds.min.y.min(bounds.max.y - SCREEN.y / zoom);
        Ok(Self { scale, bounds, zoom, solids, movers: movers(map, scale), routes, tables, start })
    }
}

/// A line of class `lift` is the way of a solid platform, and one of class `raft` of a one-way one.
fn movers(map: &TileMap, scale: f32) -> Vec<(Platform, Patrol)> {
    let lines = map.objects().filter(|o| matches!(o.shape, firecrest::map::ObjectShape::Line(_)));
    let movers = lines.filter(|line| line.is("lift") || line.is("raft")).map(|line| {
        let points = line.points().into_iter().map(|point| point * scale);
        let patrol = Patrol::new(points, line.properties.number("seconds").unwrap_or(6.0));
        let size = vec2(3.0, if line.is("raft") { 0.35 } else { 0.5 }) * TILE;
        (Platform::new(patrol.position(&0), size).one_way(line.is("raft")), patrol)
    });
    movers.collect()
}
