//! `Space` against testing every box.

use firecrest_core::{Random, Rect, Vec2, vec2};
use firecrest_kit::{Circle, Hitbox, Space};

const ODD: [f32; 8] =
    [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1e30, -1e30, 0.0, -0.0, f32::MAX];

/// Spread widely or not, of like or unlike sizes, perhaps on whole numbers so that many just touch.
fn scene(seed: u64, random: &mut Random) -> Vec<Rect> {
    let (spread, largest) = (
        *random.pick(&[5.0, 100.0, 1e5]).unwrap(),
        *random.pick(&[0.0, 2.0, 30.0, 3000.0]).unwrap(),
    );
    let one = |_| {
        let corner = vec2(random.range(-spread..spread), random.range(-spread..spread));
        let size = vec2(random.range(0.0..1.0), random.range(0.0..1.0)).powf(4.0) * largest;
        if seed.is_multiple_of(3) {
            Rect::at(corner.round(), size.round())
        } else {
            Rect::at(corner, size)
        }
    };
    (0..seed * seed % 700).map(one).collect()
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.overlaps(other) && one.min.cmple(one.max).all() && other.min.cmple(other.max).all()
}

#[test]
fn pairs_and_areas_are_exactly_those_that_overlap_whatever_came_before() {
    let mut space = Space::default();
    for seed in 0..150 {
        let mut random = Random::new(seed);
        let mut boxes = scene(seed, &mut random);
        for area in boxes.iter_mut().step_by(7).filter(|_| seed % 2 == 1) {
            let side = if random.below(2) == 0 { &mut area.min } else { &mut area.max };
            side[random.below(2) as usize] = *random.pick(&ODD).unwrap();
        }
        let mut fresh = Space::default();
        let [mut found, again] = [&mut space, &mut fresh].map(|space| {
            let mut found = Vec::new();
            space.update(boxes.iter().copied());
            space.pairs(|one, other| found.push((one, other)));
            found
        });
        assert!(found == again, "seed {seed}");
        found.sort_unstable();
        let all =
            (0..boxes.len()).flat_map(|one| (one + 1..boxes.len()).map(move |other| (one, other)));
        assert!(
            found.into_iter().eq(all.filter(|&(one, other)| overlap(boxes[one], boxes[other]))),
            "seed {seed}"
        );

        for area in boxes.iter().take(30).map(|area| area.grown(random.range(0.0..40.0))) {
            let mut found = Vec::new();
            space.within(area, |index| found.push(index));
            found.sort_unstable();
            assert!(
                found.into_iter().eq((0..boxes.len()).filter(|&index| overlap(area, boxes[index]))),
                "seed {seed}: {area:?}"
            );
        }
    }
}

#[test]
fn a_ray_meets_the_first_box_on_its_way() {
    let (mut space, mut hits) = (Space::default(), 0);
    for seed in 0..80 {
        let mut random = Random::new(seed);
        let boxes = scene(seed, &mut random);
        space.update(boxes.iter().copied());
        for ends in boxes.chunks_exact(2).take(20) {
            let (from, motion) = (ends[0].min - 3.0, ends[1].center() - ends[0].min + 3.0);
            let each = boxes.iter().enumerate().skip(1).filter_map(|(index, &area)| {
                Some((index, Hitbox::from(Circle::new(from, 0.0)).sweep(motion, area)?))
            });
            let first = each.min_by(|one, other| one.1.time.total_cmp(&other.1.time));
            let found = space.ray_where(from, motion, |index| index > 0);
            let is_same = found.zip(first).is_none_or(|(found, first)| {
                found.0 == first.0 && (found.1.time - first.1.time).abs() < 1e-4
            });
            assert!(
                found.is_some() == first.is_some() && is_same,
                "seed {seed}: {found:?} is not {first:?}"
            );
            hits += u32::from(first.is_some());
        }
        assert!(ODD[..3].iter().all(|&odd| space.ray(Vec2::ZERO, Vec2::splat(odd)).is_none()));
    }
    assert!(hits > 300, "{hits}");
    for end in [1e20, f32::INFINITY] {
        space.update([Rect { min: vec2(10.0, -end), max: vec2(20.0, end) }]);
        assert_eq!(
            space.ray(Vec2::ZERO, vec2(100.0, 0.0)).map(|(index, hit)| (index, hit.moved.round())),
            Some((0, vec2(10.0, 0.0)))
        );
    }
    assert_eq!(Space::default().ray(Vec2::ZERO, Vec2::ONE), None);
}
