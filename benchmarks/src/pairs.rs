//! All overlapping pairs of moving boxes, update included, beside parry's BVH and broccoli.

use crate::report::{Report, percentile};
use broccoli::aabb::ManySwappable;
use cpu_time::ThreadTime;
use firecrest::{Random, Rect, Space, Vec2, vec2};
use parry2d::bounding_volume::Aabb;
use parry2d::math::Vector;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};

const TICKS: usize = 24;

/// The number of pairs, and a sum over their indices.
type Found = (u64, u64);

type Finder<'a> = (&'static str, &'a mut dyn FnMut(&[Rect]) -> Found);

pub fn run(report: Report) {
    for count in [10_000, 100_000] {
        for name in ["uniform", "clustered", "fast", "scattered"] {
            let (mut boxes, velocities) = scene(name, count);
            let (mut space, mut refitted, mut optimised, mut kept) =
                (Space::default(), Parry::new(&boxes), Parry::new(&boxes), Vec::new());
            let mut finders: [Finder; 4] = [
                ("ours", &mut |boxes| ours(&mut space, boxes)),
                ("parry2d", &mut |boxes| refitted.find(boxes, false)),
                ("parry2d", &mut |boxes| optimised.find(boxes, true)),
                ("broccoli", &mut |boxes| broccoli(&mut kept, boxes)),
            ];
            let mut times = [const { Vec::new() }; 4];
            for _ in 0..TICKS {
                boxes
                    .iter_mut()
                    .zip(&velocities)
                    .for_each(|(area, &velocity)| *area = area.moved(velocity));
                let mut answers = finders.iter_mut().zip(&mut times).map(|((_, find), times)| {
                    let (start, found) = (ThreadTime::now(), find(&boxes));
                    times.push(start.elapsed().as_secs_f64() * 1e3);
                    found
                });
                let own = answers.next();
                assert!(answers.all(|found| Some(found) == own), "{name}: the pairs differ");
            }
            let times = times.map(|times| percentile(times, 0.5));
            let best =
                (1..4).min_by(|&a, &b| times[a].total_cmp(&times[b])).expect("there are peers");
            report.case(
                &format!("{name}-{}k", count / 1000),
                [times[0], times[best]],
                "ms",
                finders[best].0,
                Some(2.0),
            );
        }
    }
}

/// The boxes, and how far each moves in a tick.
fn scene(name: &str, count: u32) -> (Vec<Rect>, Vec<Vec2>) {
    let mut random = Random::new(count.into());
    let side = (count as f32).sqrt()
        * if name == "scattered" {
            3000.0
        } else if name == "clustered" {
            12.0
        } else {
            6.0
        };
    let world = Rect::centered(Vec2::ZERO, Vec2::splat(side));
    let centers: Vec<_> = (0..count / 1000).map(|_| random.point_in(world)).collect();
    let one = |index: u32| {
        let bell = |random: &mut Random| {
            (0..3).map(|_| random.point_in(Rect::new(-60.0, -60.0, 120.0, 120.0))).sum::<Vec2>()
        };
        let (center, size) = match name {
            // Most are small, and a few are 48 times as wide.
            "clustered" => (
                centers[index as usize % centers.len()] + bell(&mut random),
                0.5 * 48f32.powf(random.range(0.0f32..1.0).powi(4)),
            ),
            _ => (random.point_in(world), random.range(1.0..3.0)),
        };
        let speed = if name == "fast" { 8.0 } else { 0.1 };
        (
            Rect::centered(center, Vec2::splat(size)),
            vec2(random.range(-speed..speed), random.range(-speed..speed)),
        )
    };
    (0..count).map(one).unzip()
}

#[inline]
fn add(found: &mut Found, one: usize, other: usize) {
    *found = (found.0 + 1, found.1.wrapping_add((one ^ other) as u64));
}

fn ours(space: &mut Space, boxes: &[Rect]) -> Found {
    let mut found = (0, 0);
    space.update(boxes.iter().copied());
    space.pairs(|one, other| add(&mut found, one, other));
    found
}

/// The peers count boxes that only touch, so theirs are the least bit smaller.
fn inner(area: Rect) -> [f32; 4] {
    [area.min.x, area.min.y, area.max.x.next_down(), area.max.y.next_down()]
}

struct Parry(Bvh, BvhWorkspace);

impl Parry {
    fn aabb(area: Rect) -> Aabb {
        let [left, top, right, bottom] = inner(area);
        Aabb::new(Vector::new(left, top), Vector::new(right, bottom))
    }

    fn new(boxes: &[Rect]) -> Self {
        Self(
            Bvh::from_iter(
                BvhBuildStrategy::Binned,
                boxes.iter().copied().map(Self::aabb).enumerate(),
            ),
            BvhWorkspace::default(),
        )
    }

    /// Refitting alone is quickest while boxes stay near their neighbours.
    fn find(&mut self, boxes: &[Rect], optimises: bool) -> Found {
        let (Self(tree, workspace), mut found) = (self, (0, 0));
        (0..).zip(boxes).for_each(|(index, &area)| {
            _ = tree.insert_or_update_partially(Self::aabb(area), index, 0.0)
        });
        if optimises {
            tree.optimize_incremental(workspace);
        }
        tree.refit(workspace);
        tree.traverse_bvtt_single_tree::<false>(workspace, &mut |one, other| {
            add(&mut found, one as usize, other as usize)
        });
        found
    }
}

/// The boxes keep the order that the last tree left them in, which makes the next quicker to build.
fn broccoli(
    kept: &mut Vec<ManySwappable<(broccoli::axgeom::Rect<f32>, u32)>>,
    boxes: &[Rect],
) -> Found {
    let mut found = (0, 0);
    kept.extend(
        (kept.len()..boxes.len())
            .map(|index| ManySwappable((broccoli::rect(0.0, 0.0, 0.0, 0.0), index as u32))),
    );
    for ManySwappable((area, index)) in kept.iter_mut() {
        let [left, top, right, bottom] = inner(boxes[*index as usize]);
        *area = broccoli::rect(left, right, top, bottom);
    }

    broccoli::Tree::new(kept)
        .find_colliding_pairs(|one, other| add(&mut found, one.0.1 as usize, other.0.1 as usize));
    found
}
