//! A level to run and jump in, from a map that need know nothing of the game.

use super::{Body, Gait, Intent, Platform, Routes};
use crate::{Patrol, ShowHitboxes, Solid, Solids};
use firecrest_core::map::{Object, ObjectShape};
use firecrest_core::{
    Camera, Canvas, Clock, Color, Fault, Filter, Level, Rect, Sprite, TileMap, Vec2, ticks_in, vec2,
};

/// What a platformer works out from a map. Make it in `About::prepare`.
pub struct Stage {
    /// What the map is drawn at, so that its tiles have the game's size.
    pub scale: f32,
    /// The map, with room to jump above it.
    pub bounds: Rect,
    /// Its ground, and a wall at each side. Nothing is underneath, so the hero can fall out.
    pub solids: Solids,
    /// The moving platforms, each with its way.
    pub movers: Vec<(Platform, Patrol)>,
    /// Where the hero can get to, for a bot.
    pub routes: Routes,
    /// The places on firm ground that the hero can get to and back from.
    pub spots: Vec<Vec2>,
    /// Where the hero's feet begin.
    pub start: Vec2,
    tile: f32,
}

impl Stage {
    /// For a hero of a size and a gait. The map is scaled until its tiles are `tile` tall, which
    /// keeps the hero in proportion.
    pub fn new(map: &TileMap, tile: f32, hero: Vec2, gait: &Gait) -> Result<Self, Fault> {
        let scale = tile / map.tile_size.y;
        let mut bounds = map.bounds.scaled(scale);
        let wall = |x| {
            Solid::polygon([
                vec2(x, bounds.min.y - 20.0 * tile),
                vec2(x, bounds.max.y + 4.0 * tile),
            ])
        };
        let solids: Solids = Solid::from_map(map, scale)
            .into_iter()
            .chain([bounds.min.x, bounds.max.x].map(wall))
            .collect();

        bounds.min.y -= 4.0 * tile;
        let explore = |start| Routes::explore(&solids, gait, hero, tile, bounds, start);
        let from_marker = marked_start(map).map(|start| explore(Some(start * scale)));
        let routes =
            from_marker.filter(|routes| routes.arena().len() >= 6).unwrap_or_else(|| explore(None));

        // The hero can stand on a ledge by its toes, and on a slope by a corner. Other things cannot.
        let ground = |feet: Vec2| {
            solids.ray(feet - Vec2::Y, Vec2::Y * tile / 2.0).map(|hit| feet - Vec2::Y + hit.moved)
        };
        let spots: Vec<Vec2> = routes.arena().iter().filter_map(|&feet| ground(feet)).collect();
        let around = Rect::around(spots.iter().copied()).ok_or_else(|| {
            let remedy = "Add a tile layer with ground and room above it. docs/maps.md says which tiles are solid.";
            Fault::new("the hero has nowhere to stand", remedy).at("its layers")
        })?;
        let off_center = |spot: &Vec2| spot.distance(around.center());
        let central = spots.iter().copied().min_by(|a, b| off_center(a).total_cmp(&off_center(b)));
        let start = routes.start().or(central).unwrap_or_default();
        bounds.min.y = (around.min.y - 4.0 * tile).min(map.bounds.min.y * scale);
        Ok(Self {
            scale,
            bounds,
            solids,
            movers: movers(map, scale, tile),
            routes,
            spots,
            start,
            tile,
        })
    }

    /// A camera on the start that stays inside the map. A small map is shown larger, up to twice,
    /// and has enough sky added to fill the screen.
    pub fn camera(&self, screen: Rect) -> Camera {
        let (zoom, mut bounds) =
            ((screen.size() / self.bounds.size()).max_element().clamp(0.5, 1.0), self.bounds);
        bounds.min.y = bounds.min.y.min(bounds.max.y - screen.size().y / zoom);
        let mut camera = Camera::new(screen, self.start).zoomed(zoom).within(bounds);
        camera.slack = vec2(0.5, 1.0) * self.tile;
        camera
    }

    /// Moves a game's own copies of the moving platforms to where they are in this tick.
    pub fn carry(&self, clock: &impl Clock, platforms: &mut [Platform]) {
        for (platform, (_, patrol)) in platforms.iter_mut().zip(&self.movers) {
            platform.top.set(clock, patrol.position(clock));
        }
    }

    /// Draws its map through a camera, over the map's own background colour or else a picture.
    /// Small tiles keep their square pixels.
    pub fn draw(&self, canvas: &mut Canvas, level: Level, camera: &Camera, sky: impl Into<Sprite>) {
        let map = canvas.content.map(level);
        match map.sky.or(map.background) {
            Some(color) => canvas.background(Color { a: 255, ..color }),
            None => canvas.panel(sky, canvas.screen.grown(8.0), Color::WHITE),
        }
        canvas.camera(camera);
        canvas.map(map).scale(self.scale).filter(if map.tile_size.y <= 32.0 {
            Filter::Pixel
        } else {
            Filter::Smooth
        });
        canvas.solids(&self.solids);
    }

    /// Where to draw a body's feet: on the slope beneath it, and still coming down if the run ended
    /// while it was in the air.
    pub fn shown_feet(
        &self,
        canvas: &Canvas,
        body: &Body,
        gait: &Gait,
        platforms: &[Platform],
    ) -> Vec2 {
        let (mut body, mut feet) = (*body, body.feet.shown(canvas));
        for tick in 0..ticks_in((canvas.seconds() - canvas.run_seconds()).min(2.0)) {
            body.step(&tick, gait, Intent::default(), &self.solids, platforms);
            feet = body.feet.get();
        }
        feet + Vec2::Y * body.sag(&self.solids)
    }
}

/// The middle of the bottom of the object that looks most like the hero's start.
fn marked_start(map: &TileMap) -> Option<Vec2> {
    let has = |object: &Object, words: &[&str]| {
        [&object.class, &object.name]
            .iter()
            .any(|name| words.iter().any(|word| name.to_lowercase().contains(word)))
    };
    let markers =
        || map.objects().filter(|object| has(object, &["start", "spawn", "player", "hero"]));
    let friendly = || markers().find(|object| !has(object, &["enem", "mob", "monster"]));
    let area = markers().find(|object| object.is("start")).or_else(friendly)?.bounds();
    Some(vec2(area.center().x, area.max.y))
}

/// A line of class `lift` is the way of a solid platform, and one of class `raft` of a one-way one.
fn movers(map: &TileMap, scale: f32, tile: f32) -> Vec<(Platform, Patrol)> {
    let lines = map.objects().filter(|o| matches!(o.shape, ObjectShape::Line(_)));
    let movers = lines.filter(|line| line.is("lift") || line.is("raft")).map(|line| {
        let points = line.points().into_iter().map(|point| point * scale);
        let patrol = Patrol::new(points, line.properties.number("seconds").unwrap_or(6.0));
        let size = vec2(3.0, if line.is("raft") { 0.35 } else { 0.5 }) * tile;
        (Platform::new(patrol.position(&0), size).one_way(line.is("raft")), patrol)
    });
    movers.collect()
}
