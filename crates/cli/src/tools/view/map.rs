//! A map on the easel.

use super::easel::{DARK, INK, Subject};
use firecrest_core::map::{Layer, LayerKind, Object, ObjectShape, Properties, Value};
use firecrest_core::{Camera, Canvas, Color, Rect, TileMap, Vec2, vec2};
use firecrest_kit::{ShowHitboxes, Solid, Solids};
use std::sync::OnceLock;

const MARK: Color = Color::hex(0x6fd3ff);

pub struct Map {
    map: TileMap,
    area: Rect,
    solids: OnceLock<Solids>,
}

impl Map {
    /// A picture has no place that it is seen from, and so no parallax.
    pub fn new(map: &TileMap, tiles_only: bool, is_picture: bool) -> Self {
        let mut map = map.clone();
        map.layers.retain(|layer| !tiles_only || layer.grid().is_some());
        if is_picture {
            map.layers.iter_mut().for_each(|layer| layer.parallax = Vec2::ONE);
            map.background = None;
        }
        let drawn =
            map.layers.iter().filter(|layer| layer.visible).filter_map(|layer| drawn(&map, layer));
        Self { area: drawn.fold(map.bounds, Rect::union), map, solids: OnceLock::new() }
    }

    fn objects(&self) -> impl DoubleEndedIterator<Item = &Object> {
        let layers =
            self.map.layers.iter().filter(|layer| layer.visible && layer.parallax == Vec2::ONE);
        layers.flat_map(Layer::objects).filter(|object| object.visible)
    }
}

/// The rectangle around what a layer draws.
fn drawn(map: &TileMap, layer: &Layer) -> Option<Rect> {
    let own = match &layer.kind {
        LayerKind::Tiles(grid) => {
            let tiles = grid.cells().map(|(at, cell)| {
                let area = map.tile_area(grid, at, cell);
                if cell.flip.sixths == 0 {
                    return area;
                }
                let turn = cell.flip.matrix();
                Rect::centered(
                    area.center(),
                    turn.x_axis.abs() * area.size().x + turn.y_axis.abs() * area.size().y,
                )
            });
            tiles.reduce(Rect::union)?
        }
        LayerKind::Image { size, repeat: [false, false], .. } => Rect::at(Vec2::ZERO, *size),
        LayerKind::Image { .. } => return None,
        LayerKind::Objects(objects) => {
            let is_drawn = |object: &&Object| {
                object.visible
                    && matches!(object.shape, ObjectShape::Tile(_) | ObjectShape::Text { .. })
            };
            objects.iter().filter(is_drawn).map(Object::bounds).reduce(Rect::union)?
        }
    };
    Some(own.moved(layer.offset))
}

impl Subject for Map {
    fn area(&self) -> Rect {
        self.area
    }

    fn draw(&self, canvas: &mut Canvas, _: f32) {
        if let Some(color) = self.map.background {
            canvas.rect(self.map.bounds, color);
        }
        canvas.map(&self.map);
        for (object, (cell, area)) in
            self.objects().filter_map(|object| Some((object, object.icon?)))
        {
            canvas.tile(&self.map, cell, area.moved(object.position));
        }
        if canvas.shows_hitboxes() {
            canvas.solids(
                self.solids.get_or_init(|| Solid::from_map(&self.map, 1.0).into_iter().collect()),
            );
        }
    }

    fn mark(&self, canvas: &mut Canvas, camera: &Camera) {
        let outline = |canvas: &mut Canvas, points: &[Vec2], is_closed: bool, color: Color| {
            let points = points.iter().chain(points.first().filter(|_| is_closed));
            canvas.lines(points.map(|&point| camera.to_screen(point)), 1.5, color);
        };
        let is_seen = |bounds: Rect| bounds.grown(1.0).overlaps(camera.view());
        for object in self.objects().filter(|object| is_seen(object.bounds())) {
            let (bounds, name) = (
                object.bounds(),
                if object.name.is_empty() { &object.class } else { &object.name },
            );
            match object.shape {
                ObjectShape::Tile(_) | ObjectShape::Text { .. } => continue,
                _ if bounds.size() == Vec2::ZERO => {
                    drop(canvas.circle(camera.to_screen(object.position), 4.0, MARK))
                }
                _ => outline(
                    canvas,
                    &object.points(),
                    !matches!(object.shape, ObjectShape::Line(_)),
                    MARK,
                ),
            }
            if camera.zoom() * self.map.tile_size.y >= 16.0 {
                let above =
                    camera.to_screen(vec2(bounds.center().x, bounds.min.y)) - vec2(0.0, 12.0);
                canvas.text(name, above).size(12.0).color(INK).outline(DARK).centered();
            }
        }
        for part in
            self.map.parts.iter().filter(|part| self.map.parts.len() > 1 && is_seen(part.bounds))
        {
            outline(canvas, &part.bounds.corners(), true, INK.faded(0.5));
            if part.bounds.size().x * camera.zoom() > 8.0 * part.name.len() as f32 {
                canvas
                    .text(&part.name, camera.to_screen(part.bounds.min) + 4.0)
                    .size(14.0)
                    .color(INK)
                    .outline(DARK);
            }
        }
    }

    fn describe(&self, point: Vec2) -> String {
        let cell = self.map.cell_at(point);
        let object = self.objects().rfind(|object| object.bounds().grown(2.0).contains(point));
        let tile = self
            .map
            .tiles_at(point)
            .find(|tile| !tile.class.is_empty() || !tile.properties.0.is_empty());
        let what = match (object, tile) {
            (Some(object), _) => format!(
                "object {} {} {}  {}",
                object.id,
                object.class,
                object.name,
                listed(&object.properties)
            ),
            (_, Some(tile)) => format!("{}  {}", tile.class, listed(&tile.properties)),
            _ => String::new(),
        };
        format!(
            "cell {}, {}   {}",
            cell.x,
            cell.y,
            what.replace('\n', " ").chars().take(120).collect::<String>()
        )
    }
}

fn listed(properties: &Properties) -> String {
    properties
        .0
        .iter()
        .map(|(name, value)| format!("{name}: {}", said(value)))
        .collect::<Vec<_>>()
        .join(", ")
}

fn said(value: &Value) -> String {
    match value {
        Value::Nothing => "none".into(),
        Value::Flag(flag) => flag.to_string(),
        Value::Number(number) => number.to_string(),
        Value::Text(text) | Value::File(text) => text.clone(),
        Value::Color(Color { r, g, b, .. }) => format!("#{r:02x}{g:02x}{b:02x}"),
        Value::Point(point) => point.to_string(),
        Value::List(items) => {
            format!("[{}]", items.iter().map(said).collect::<Vec<_>>().join(", "))
        }
        Value::Class(members) => format!("({})", listed(members)),
    }
}
