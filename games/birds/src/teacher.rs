//! The teacher's controls: on a tablet, on the screen, and on keys and a gamepad.

use crate::comparing::Comparing;
use crate::scene::Scene;
use firecrest::prelude::*;

pub const MARK_RIGHT: Action =
    Action::new("Mark right").keys(&[Key::Y]).pad(&[Pad::North]).no_touch();
pub const MARK_WRONG: Action =
    Action::new("Mark wrong").keys(&[Key::N]).pad(&[Pad::West]).no_touch();
pub const SKIP: Action =
    Action::new("Skip").keys(&[Key::Period]).pad(&[Pad::RightTrigger]).no_touch();
pub const RESTART: Action =
    Action::new("Restart").keys(&[Key::Comma]).pad(&[Pad::LeftTrigger]).no_touch();
pub const ACTIONS: [Action; 4] = [MARK_RIGHT, MARK_WRONG, SKIP, RESTART];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Right,
    Wrong,
}

#[derive(Clone, Copy)]
pub enum Command {
    ShowChapters(bool),
}

pub fn mark(tick: &Tick) -> Option<Mark> {
    tick.command()
        .or(tick.pressed(MARK_RIGHT).then_some(Mark::Right))
        .or(tick.pressed(MARK_WRONG).then_some(Mark::Wrong))
}

pub fn jump(tick: &Tick) -> Option<Jump> {
    tick.command()
        .or(tick.pressed(SKIP).then_some(Jump::Skip))
        .or(tick.pressed(RESTART).then_some(Jump::Restart))
}

pub fn tablet(story: &Chapters<Scene>, ui: &mut Ui) {
    let (content, comparing) = (ui.content, story.state.comparing());
    ui.heading(&Scene::chapters(content)[story.number() as usize].title);
    if let Some(question) = comparing.and_then(|comparing| comparing.question(content)) {
        ui.label(question.ask.words.as_str()).size(24.0);
        ui.label(phrase("Answer: {answer}").with("answer", &question.answer)).bold();
    }
    let marks = ui.grid(2, |ui| {
        ui.button("Right answer", Mark::Right).size(26.0).height(96.0);
        ui.button("Wrong answer", Mark::Wrong).size(26.0).height(96.0);
    });
    marks.enabled(comparing.is_some_and(Comparing::awaits_answer));
    story.ui(ui);
}

/// The class sees these, so they never show the answer.
pub fn desk_buttons(story: &Chapters<Scene>, shows_chapters: bool, ui: &mut Ui) {
    if shows_chapters {
        ui.menu(|ui| {
            story.ui(ui);
            ui.button("Back to the story", Command::ShowChapters(false)).back();
        });
        return;
    }
    let buttons = ui.row(|ui| {
        ui.button("Chapters", Command::ShowChapters(true)).size(15.0);
        if story.state.comparing().is_some_and(Comparing::awaits_answer) {
            ui.button("Right answer", Mark::Right).size(15.0).icon(Sprite::named("ui/right"));
            ui.button("Wrong answer", Mark::Wrong).size(15.0).icon(Sprite::named("ui/wrong"));
        }
    });
    buttons.at(Anchor::TopLeft);
}
