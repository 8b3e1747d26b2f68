//! Traces the edge of a sprite's solid pixels, for the rules to use as a hitbox.

use crate::Store;
use firecrest_core::content::{Frame, Outline};
use firecrest_core::media::Pixels;
use firecrest_core::{IVec2, Rect, Sprite, Vec2, ivec2};
use std::collections::BTreeSet;

/// A pixel is solid from half opacity, so glows and soft shadows are not.
const SOLID: u8 = 128;

/// How far, in pixels, an outline may stray from them. It just smooths a slope's staircase.
const TOLERANCE: f32 = 1.25;

pub(crate) fn trace_all(store: &mut Store, sprites: &[Sprite]) {
    for &sprite in sprites {
        store.content.add_outline(sprite, |frame, number| {
            trace(&store.media.frames[number as usize].pixels(frame.size.ceil().as_uvec2()), frame)
        });
    }
}

fn trace(pixels: &Pixels, frame: Frame) -> Outline {
    let size = pixels.size.as_ivec2();
    let is_solid = |at: IVec2| {
        at.min_element() >= 0
            && at.cmplt(size).all()
            && pixels.at(at.x as u32, at.y as u32)[3] >= SOLID
    };
    let (mut polygons, mut seen) = (Vec::new(), BTreeSet::new());
    for start in (0..size.y).flat_map(|y| (0..size.x).map(move |x| ivec2(x, y))) {
        if is_solid(start) && !is_solid(start - IVec2::Y) && !seen.contains(&start.to_array()) {
            let mut corners = follow_edge(start, is_solid, |top| _ = seen.insert(top.to_array()));
            corners.push(corners[0]);
            let mut kept = Vec::new();
            simplify(&corners, &mut kept);
            corners.pop();
            // A line one pixel thin would be smoothed away.
            let points =
                if kept.len() < 4 && corners.len() <= 4 || kept.len() < 3 { corners } else { kept };
            let placed =
                points.iter().map(|point| point / size.as_vec2() * frame.size - frame.pivot);
            polygons.push(placed.collect::<Vec<_>>());
        }
    }
    Outline {
        bounds: Rect::around(polygons.iter().flatten().copied()).unwrap_or_default(),
        polygons,
    }
}

/// Walks between pixels with the solid ones on its right, from the top-left corner of one, and gives
/// the places where it turns. `passed` gets each pixel whose top it walks along.
fn follow_edge(
    start: IVec2,
    is_solid: impl Fn(IVec2) -> bool,
    mut passed: impl FnMut(IVec2),
) -> Vec<Vec2> {
    let (mut at, mut way, mut corners) = (start, IVec2::X, Vec::new());
    loop {
        if way == IVec2::X {
            passed(at);
        }
        at += way;
        let ahead = |side: IVec2| is_solid(at + (way + side).min(IVec2::ZERO));
        let next = match (ahead(-way.perp()), ahead(way.perp())) {
            (true, _) => -way.perp(),
            (false, true) => way,
            (false, false) => way.perp(),
        };
        corners.extend((next != way).then(|| at.as_vec2()));
        way = next;
        if (at, way) == (start, IVec2::X) {
            return corners;
        }
    }
}

/// Douglas and Peucker's method. It keeps the first point, and not the last.
fn simplify(points: &[Vec2], kept: &mut Vec<Vec2>) {
    let mut spans = vec![(0, points.len() - 1)];
    while let Some((first, last)) = spans.pop() {
        let (from, along) = (points[first], points[last] - points[first]);
        let stray = |index: usize| {
            let share = (points[index] - from).dot(along) / along.length_squared().max(1.0);
            (index, points[index].distance(from + along * share.clamp(0.0, 1.0)))
        };
        match (first + 1..last).map(stray).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((farthest, distance)) if distance > TOLERANCE => {
                spans.extend([(farthest, last), (first, farthest)])
            }
            _ => kept.push(from),
        }
    }
}
