//! Objectives, stats and levels.

use firecrest_kit::{Curve, Experience, Headway, Modifier, Objectives, Stats};

#[test]
fn a_later_objective_does_not_count_early() {
    let mut level = Objectives::new([('k', 2), ('x', 0), ('f', 1)]);
    let headway = ['f', 'k', 'f', 'k', 'k', 'f', 'f'].map(|goal| level.record(goal));
    use Headway::{Completed, Counted, None};
    assert_eq!(headway, [None, Counted, None, Completed, None, Completed, None]);
    assert_eq!((level.completed(), level.is_done()), (3, true));
}

#[test]
fn a_total_only_raises_the_current_count() {
    let mut list = Objectives::new([('a', 3), ('b', 2)]);
    assert_eq!([2, 1].map(|total| list.reach(total)), [Headway::Counted, Headway::None]);
    assert_eq!(list.current().map(|current| current.count), Some(2));
    assert_eq!(list.reach(9), Headway::Completed);
    assert_eq!(list.current().map(|current| (current.goal, current.count)), Some(('b', 0)));
}

#[test]
fn sums_come_before_percentages_in_any_order() {
    use Modifier::{Percent, Plus};
    let stats = Stats([('p', 10)].into());
    let mut modifiers = [Percent('p', 50), Plus('p', 2), Plus('g', 7), Percent('p', -25)];
    for _ in 0..4 {
        modifiers.rotate_left(1);
        assert_eq!([stats.with('p', modifiers), stats.with('g', modifiers)], [15, 7]);
    }
    assert_eq!(stats.with('p', [Plus('p', -30), Percent('p', -300)]), 0);
    assert_eq!(stats.with('p', [Plus('p', i32::MAX), Percent('p', i32::MAX)]), u32::MAX);
    assert_eq!(stats.with('p', Stats([('p', 3)].into()).gains(5)), 22);
}

#[test]
fn experience_carries_over_up_to_the_top_level() {
    let (curve, mut experience) = (Curve(vec![10, 20, 40]), Experience::default());
    assert_eq!([9, 31].map(|points| experience.earn(points, &curve)), [0, 2]);
    assert_eq!((experience.level(), experience.missing(&curve)), (3, Some(30)));
    assert_eq!(experience.share(&curve), 0.25);
    assert_eq!([u32::MAX; 2].map(|points| experience.earn(points, &curve)), [1, 0]);
    assert_eq!((experience.level(), experience.missing(&curve)), (4, None));
}
