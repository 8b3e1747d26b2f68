use super::*;
use crate::teacher::{MARK_RIGHT, MARK_WRONG};

const QUESTION: &str = "Are the tortoises the same colour as our bird?";

fn has(widgets: &[(String, bool)], label: &str, enabled: bool) -> bool {
    widgets.contains(&(label.into(), enabled))
}

#[test]
fn a_wrong_answer_repeats_its_question_and_a_right_one_goes_on() {
    for by_key in [false, true] {
        let mut run = start_at(&RIG, FIRST_FAMILY);
        assert_eq!(wait_until(&mut run, awaits_answer).last().unwrap(), QUESTION);

        run.step_with(|hands| {
            if by_key { _ = hands.press(MARK_WRONG) } else { hands.click("Wrong answer") }
        });
        assert_eq!(
            wait_until(&mut run, awaits_answer),
            ["Hmm. Let us have another look.", QUESTION]
        );

        run.step_with(|hands| {
            if by_key { _ = hands.press(MARK_RIGHT) } else { hands.click("Right answer") }
        });
        let next = [
            "The tortoises are green, and so is our little bird.",
            "How many legs does a tortoise have?",
        ];
        assert_eq!(wait_until(&mut run, awaits_answer)[1..], next);
    }
}

#[test]
fn a_mark_counts_only_while_an_answer_is_awaited() {
    let mut run = start_at(&RIG, FIRST_FAMILY);
    while !awaits_answer(game(&run)) {
        let tablet = widgets(&run, Run::second_screen);
        assert!(has(&tablet, "Right answer", false) && has(&tablet, "Wrong answer", false));
        run.step_with(|hands| _ = hands.press(MARK_RIGHT));
        assert!(!run.played("sounds/right") && run.ticks() < ticks_in(60.0));
    }
}

#[test]
fn only_the_tablet_shows_the_answer() {
    let mut run = start_at(&RIG, FIRST_FAMILY);
    wait_until(&mut run, awaits_answer);
    let tablet = widgets(&run, Run::second_screen);
    for label in [
        "The tortoises",
        QUESTION,
        "Answer: Yes, green",
        "Right answer",
        "Wrong answer",
        "Skip the chapter",
    ] {
        assert!(has(&tablet, label, true), "{label} is not in {tablet:?}");
    }
    let labels: Vec<_> = widgets(&run, Run::ui)
        .into_iter()
        .map(|widget| widget.0)
        .filter(|label| !label.is_empty())
        .collect();
    assert_eq!(labels, ["Chapters", "Right answer", "Wrong answer"]);
}

#[test]
fn the_screen_has_a_chapter_list_until_a_tracker_sees_someone() {
    let mut run = RIG.start(1, &[]);
    run.step_with(|hands| hands.click("Chapters"));
    assert!(has(&widgets(&run, Run::ui), "The ducks", true));
    run.step_with(|hands| hands.click("The ducks"));
    assert!(game(&run).chapter() == 5 && has(&widgets(&run, Run::ui), "Chapters", true));
    run.step_with(|hands| hands.track(1, Vec2::ZERO));
    assert_eq!(widgets(&run, Run::ui), []);
}
