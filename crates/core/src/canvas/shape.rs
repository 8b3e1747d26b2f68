//! Drawing shapes and paths. All have smooth edges.

use super::sprite::direction;
use super::{Canvas, Kind, Path, Shape, Step};
use crate::{Color, Place, Rect};
use glam::{Vec2, vec2};

/// A rectangle, circle or line being drawn. Chain onto it to adjust it.
pub struct ShapeDraw<'c, 'a> {
    canvas: &'c mut Canvas<'a>,
    shape: Shape,
    depth: Option<f32>,
}

/// A path being drawn. Chain onto it to extend or adjust it.
pub struct PathDraw<'c, 'a> {
    canvas: &'c mut Canvas<'a>,
    path: Path,
    depth: Option<f32>,
}

impl<'a> Canvas<'a> {
    /// Fills a rectangle.
    pub fn rect(&mut self, rect: Rect, color: Color) -> ShapeDraw<'_, 'a> {
        self.shape(rect.center(), rect.size() / 2.0, Vec2::X, color)
    }

    /// Fills a circle.
    pub fn circle(&mut self, center: impl Place, radius: f32, color: Color) -> ShapeDraw<'_, 'a> {
        self.shape(center.position(self), Vec2::splat(radius), Vec2::X, color).rounded(radius)
    }

    /// Draws a line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) -> ShapeDraw<'_, 'a> {
        let (axis, half) =
            ((to - from).normalize_or(Vec2::X), vec2(from.distance(to) + width, width) / 2.0);
        self.shape(from.midpoint(to), half, axis, color).rounded(width)
    }

    fn shape(&mut self, center: Vec2, half: Vec2, axis: Vec2, color: Color) -> ShapeDraw<'_, 'a> {
        let shape = Shape { center, half, axis, corner: 0.0, stroke: 0.0, color };
        ShapeDraw { canvas: self, shape, depth: None }
    }

    /// Begins a path at a point. It is filled, unless it is given a `stroke`.
    pub fn path(&mut self, from: Vec2, color: Color) -> PathDraw<'_, 'a> {
        let start = self.list.steps.len();
        let path = Path { steps: start..start, stroke: 0.0, color };
        PathDraw { canvas: self, path, depth: None }.move_to(from)
    }

    /// Fills a polygon of any shape.
    pub fn polygon(
        &mut self,
        points: impl IntoIterator<Item = Vec2>,
        color: Color,
    ) -> PathDraw<'_, 'a> {
        self.lines(points, 0.0, color).close()
    }

    /// Draws a line through some points.
    pub fn lines(
        &mut self,
        points: impl IntoIterator<Item = Vec2>,
        width: f32,
        color: Color,
    ) -> PathDraw<'_, 'a> {
        let mut points = points.into_iter();
        let path = self.path(points.next().unwrap_or(Vec2::NAN), color).stroke(width);
        points.fold(path, PathDraw::line_to)
    }

    /// Fills the ellipse inside a rectangle.
    pub fn ellipse(&mut self, rect: Rect, color: Color) -> PathDraw<'_, 'a> {
        // With handles this long, a cubic curve is within 0.03% of a quarter circle.
        const HANDLE: f32 = 0.552_284_8;
        let on = |way: Vec2| rect.center() + way * rect.size() / 2.0;
        let quarters = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter();
        quarters
            .fold(self.path(on(Vec2::X), color), |path, from| {
                let to = from.perp();
                path.curve_to(on(from + to * HANDLE), on(to + from * HANDLE), on(to))
            })
            .close()
    }
}

impl ShapeDraw<'_, '_> {
    /// Rounds its corners with a radius.
    pub fn rounded(mut self, radius: f32) -> Self {
        self.shape.corner = radius.min(self.shape.half.min_element()).max(0.0);
        self
    }

    /// Draws only a line of this width along its edge.
    pub fn stroke(mut self, width: f32) -> Self {
        self.shape.stroke = width.max(f32::MIN_POSITIVE);
        self
    }

    /// Turns it clockwise around its middle, in radians.
    pub fn rotate(mut self, angle: f32) -> Self {
        self.shape.axis = self.shape.axis.rotate(direction(angle));
        self
    }

    /// Sorts it by depth, as [`SpriteDraw::depth`](super::SpriteDraw::depth) does.
    pub fn depth(mut self, depth: f32) -> Self {
        self.depth = Some(depth);
        self
    }
}

impl Drop for ShapeDraw<'_, '_> {
    fn drop(&mut self) {
        let Shape { center, half, axis, stroke, color, .. } = self.shape;
        let reach = axis.abs() * half.x + axis.perp().abs() * half.y + stroke;
        if half.min_element() > 0.0 && color.a > 0 && self.canvas.sees(center, reach) {
            self.canvas.make_room(Kind::Shapes, self.depth);
            self.canvas.list.shapes.push(self.shape);
        }
    }
}

impl PathDraw<'_, '_> {
    /// Begins another outline. Where it lies inside the first, it is a hole.
    pub fn move_to(self, point: Vec2) -> Self {
        self.step(Step::Move(point))
    }

    /// Goes straight to a point.
    pub fn line_to(self, point: Vec2) -> Self {
        self.step(Step::Line(point))
    }

    /// Curves to a point, pulled by two control points.
    pub fn curve_to(self, first: Vec2, second: Vec2, point: Vec2) -> Self {
        self.step(Step::Curve(first, second, point))
    }

    /// Goes straight back to where this outline began.
    pub fn close(self) -> Self {
        self.step(Step::Close)
    }

    /// Draws a line of this width along it, instead of filling it.
    pub fn stroke(mut self, width: f32) -> Self {
        self.path.stroke = width.max(0.0);
        self
    }

    /// Sorts it by depth, as [`SpriteDraw::depth`](super::SpriteDraw::depth) does.
    pub fn depth(mut self, depth: f32) -> Self {
        self.depth = Some(depth);
        self
    }

    fn step(mut self, step: Step) -> Self {
        self.canvas.list.steps.push(step);
        self.path.steps.end += 1;
        self
    }
}

impl Drop for PathDraw<'_, '_> {
    fn drop(&mut self) {
        let points =
            self.canvas.list.steps[self.path.steps.clone()].iter().filter_map(|step| match *step {
                Step::Move(point) | Step::Line(point) => Some([point; 3]),
                Step::Curve(first, second, point) => Some([first, second, point]),
                Step::Close => None,
            });
        let finite = points.clone().flatten().all(Vec2::is_finite) && self.path.stroke.is_finite();
        let seen =
            |area: Rect| self.canvas.sees(area.center(), area.size() / 2.0 + self.path.stroke);
        if finite && Rect::around(points.flatten()).is_some_and(seen) {
            self.canvas.make_room(Kind::Paths, self.depth);
            self.canvas.list.paths.push(self.path.clone());
        } else {
            self.canvas.list.steps.truncate(self.path.steps.start);
        }
    }
}
