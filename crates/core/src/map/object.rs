//! What is placed freely on a map.

use super::{Cell, Properties, same_name};
use crate::math::TAU;
use crate::{Align, Color, Fault, Rect};
use glam::{Affine2, Vec2};
use serde::{Serialize, de::DeserializeOwned};

/// Something placed freely on a map, or a tile's collision shape.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Object {
    /// Its number, by which other objects' properties refer to it.
    pub id: u32,
    /// Its name in the editor.
    pub name: String,
    /// Its class (or type) in the editor.
    pub class: String,
    /// The point that it turns around.
    pub position: Vec2,
    /// Its rectangle, measured from `position` before turning.
    pub area: Rect,
    /// Clockwise, in radians.
    pub rotation: f32,
    /// Whether it is drawn. Only tiles and text ever are.
    pub visible: bool,
    /// From 0 to 1.
    pub opacity: f32,
    /// The tile that stands for an LDtk entity in the editor, and where, measured like `area`.
    pub icon: Option<(Cell, Rect)>,
    /// What it is.
    pub shape: ObjectShape,
    /// Its custom properties, with those of its template and its tile.
    pub properties: Properties,
}

/// What an object is.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum ObjectShape {
    /// Only a position.
    Point,
    /// Its area.
    Rectangle,
    /// The ellipse inside its area.
    Ellipse,
    /// Its area with the short sides rounded.
    Capsule,
    /// A closed outline, measured from its position.
    Polygon(Vec<Vec2>),
    /// An open line, measured from its position.
    Line(Vec<Vec2>),
    /// A tile stretched over its area.
    Tile(Cell),
    /// Text in its area.
    Text {
        /// The words.
        text: String,
        /// Their size.
        size: f32,
        /// Their colour.
        color: Color,
        /// How the lines are aligned.
        align: Align,
        /// Where they are in the area: 0 is its top, and 1 its bottom.
        down: f32,
        /// Whether they are bold.
        bold: bool,
        /// Whether lines break at the area's edge.
        wrap: bool,
    },
}

impl Object {
    /// A nameless rectangle.
    pub fn new(position: Vec2, area: Rect) -> Self {
        Self {
            id: 0,
            name: String::new(),
            class: String::new(),
            position,
            area,
            rotation: 0.0,
            visible: true,
            opacity: 1.0,
            icon: None,
            shape: ObjectShape::Rectangle,
            properties: Properties::default(),
        }
    }

    /// Its properties as a struct of the game's own, or as the variant of an enum that its class names.
    /// [`Data::object`](crate::Data::object) does the same, and checks the names in them too.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        self.properties.read_as(&self.class).map_err(|fault| fault.at(self.place()))
    }

    /// What to call it in a message.
    pub fn place(&self) -> String {
        let name = [&self.name, &self.class].into_iter().find(|name| !name.is_empty());
        let name = name.map(|name| format!(" \"{name}\"")).unwrap_or_default();
        format!("object {}{name} at {}, {}", self.id, self.position.x, self.position.y)
    }

    /// Applies a change to its outline, which becomes a polygon or a line if it was not a point.
    pub fn reshape(&mut self, change: impl Fn(Vec2) -> Vec2) {
        let points: Vec<_> = self.own_points().into_iter().map(change).collect();
        self.area = Rect::around(points.iter().copied()).unwrap_or_default();
        self.shape = match self.shape {
            ObjectShape::Point => ObjectShape::Point,
            ObjectShape::Line(_) => ObjectShape::Line(points),
            _ => ObjectShape::Polygon(points),
        };
    }

    /// Whether its class or its name is `kind`, in any letter case.
    pub fn is(&self, kind: &str) -> bool {
        same_name(&self.class, kind) || same_name(&self.name, kind)
    }

    /// From its own measures to the map's.
    pub fn transform(&self) -> Affine2 {
        Affine2::from_angle_translation(self.rotation, self.position)
    }

    /// Its corners or points on the map. Curves become short straight lines.
    pub fn points(&self) -> Vec<Vec2> {
        let transform = self.transform();
        self.own_points().into_iter().map(|point| transform.transform_point2(point)).collect()
    }

    fn own_points(&self) -> Vec<Vec2> {
        let half = self.area.size() / 2.0;
        let round = |radius: Vec2| {
            let turn = (0..24).map(|i| Vec2::from_angle((i as f32 + 0.5) * TAU / 24.0));
            turn.map(|way| self.area.center() + way.signum() * (half - radius) + way * radius)
                .collect()
        };
        match &self.shape {
            ObjectShape::Point => vec![Vec2::ZERO],
            ObjectShape::Polygon(points) | ObjectShape::Line(points) => points.clone(),
            ObjectShape::Ellipse => round(half),
            ObjectShape::Capsule => round(Vec2::splat(half.min_element())),
            _ => self.area.corners().into(),
        }
    }

    /// The farthest that its picture can be from its position.
    #[inline]
    pub(crate) fn reach(&self) -> f32 {
        match self.shape {
            ObjectShape::Tile(_) => self.area.min.abs().max(self.area.max.abs()).element_sum(),
            ObjectShape::Text { .. } => f32::INFINITY,
            _ => 0.0,
        }
    }

    /// The upright rectangle around it on the map.
    pub fn bounds(&self) -> Rect {
        Rect::around(self.points()).unwrap_or(Rect::at(self.position, Vec2::ZERO))
    }
}
