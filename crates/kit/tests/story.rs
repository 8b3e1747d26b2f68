//! Objectives, stats, levels, conversations and quests.

use firecrest_core::run::{Cartridge, Run, Setup};
use firecrest_core::*;
use firecrest_kit::*;
use serde::{Deserialize, Serialize};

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

#[derive(Clone, Debug)]
struct Fable;

#[derive(Clone, Debug, Deserialize)]
struct Item;

impl Tale for Fable {
    type Item = Item;
    type Act = String;
}

const FILES: [(&str, &str); 4] = [
    ("items", r#"{"egg": (), "coin": ()}"#),
    ("story/speakers", r#"{"hen": (name: "Hen")}"#),
    ("story/flags", r#"{"asked": ""}"#),
    (
        "story/quests",
        r#"{"eggs": (name: "Eggs", then: [Give("coin", 5), Do("cheer")], steps: [
            (text: "Find two eggs", until: Has("egg"), count: 2),
            (text: "Tell the hen", until: Heard("thanks")),
        ])}"#,
    ),
];

const SCENES: &str = r#"{
    "hen": (instead: [(Done("eggs"), "bye")], say: [("hen", "Hello"), ("hen", "Well?")], then: [Raise("asked")], choices: [
        (text: "Help", when: [Not(Started("eggs"))], next: "help"),
        (text: "Here", when: [Started("eggs"), AtLeast(2, Has("egg"))], next: "thanks"),
        (text: "Nothing"),
    ]),
    "help": (then: [Start("eggs")]),
    "thanks": (say: [("hen", "Thanks")], then: [Take("egg", 9)]),
    "nest": (again: "bye", then: [Give("egg", 2)]),
    "bye": (say: [("hen", "Bye")]),
}"#;

#[derive(Clone, Serialize, Deserialize)]
struct Yard {
    story: Story<Fable>,
    acts: Vec<String>,
}

impl Game for Yard {
    fn about() -> About {
        About::new("yard", "Yard").prepare(|content| {
            let mut data = Data::new(content);
            let (_, script) = (data.table::<Item>("items"), Script::<Fable>::read(&mut data));
            data.finish().map(|()| script)
        })
    }

    fn new(_: &mut Start) -> Self {
        Self { story: Story::default(), acts: Vec::new() }
    }

    fn update(&mut self, tick: &mut Tick) {
        for news in self.story.update(tick, tick.content.get(), tick.pressed(Action::USE)) {
            self.acts.extend(if let News::Do(act) = news { Some(act) } else { None });
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn ui(&self, ui: &mut Ui) {
        self.story.ui(ui, ui.content.get(), Anchor::Bottom);
    }
}

fn yard(scenes: &str) -> Result<Run, Fault> {
    yard_of(FILES, scenes)
}

fn yard_of(files: [(&str, &str); 4], scenes: &str) -> Result<Run, Fault> {
    let mut content = Content::default();
    for (name, text) in files.into_iter().chain([("story/scenes", scenes)]) {
        content.add_document(name, Document { file: format!("{name}.ron"), text: text.into() });
    }
    Yard::about().finish_loading(&mut content)?;
    Ok(Cartridge::of::<Yard>().start(content.into(), Setup::new(&Yard::about(), 0)))
}

/// Begins a scene and presses some buttons. Gives the words that are then shown.
fn talk(run: &mut Run, scene: &str, buttons: &[&str]) -> Vec<String> {
    let content = run.content.clone();
    run.game_mut::<Yard>().story.begin(content.get(), Id::named(scene));
    buttons.iter().for_each(|button| run.step_with(|hands| hands.click(button)));
    run.wait(0.1);
    shown(run)
}

fn shown(run: &Run) -> Vec<String> {
    let mut tree = ui::Tree::default();
    run.ui(&mut tree);
    tree.nodes
        .iter()
        .map(|node| tree.label(node).to_string())
        .filter(|text| !text.is_empty())
        .collect()
}

#[test]
fn choices_come_with_the_last_line_and_follow_their_conditions() {
    let run = &mut yard(SCENES).unwrap();
    assert_eq!(talk(run, "hen", &["Help"]), ["Hen", "Hello", "Next"]);
    assert_eq!(talk(run, "hen", &["Next", "Here"]), ["Hen", "Well?", "Help", "Nothing"]);
    run.step_with(|hands| hands.hold(Action::USE, true));
    assert_eq!(shown(run)[1], "Well?", "a click beside the box must not pass a question");
    assert_eq!(talk(run, "hen", &["Next", "Help"]), [""; 0]);
    assert_eq!(talk(run, "hen", &["Next"])[2..], ["Nothing"]);
    assert_eq!(run.game::<Yard>().story.count(&Condition::Flag(Id::named("asked"))), 1);
}

#[test]
fn a_quest_counts_what_was_done_early_and_pays_once() {
    let run = &mut yard(SCENES).unwrap();
    talk(run, "nest", &[]);
    assert_eq!(talk(run, "nest", &[])[1], "Bye");
    talk(run, "hen", &["Next", "Help"]);
    let step = run.game::<Yard>().story.step(run.content.get(), Id::named("eggs"));
    assert_eq!(&*step.unwrap().0.text, "Tell the hen");
    talk(run, "hen", &["Next", "Here", "Next"]);
    talk(run, "help", &[]);
    assert_eq!(talk(run, "hen", &[])[1], "Bye");
    let Yard { story, acts } = run.game();
    assert_eq!(story.bag.iter().collect::<Vec<_>>(), [(Id::named("coin"), 5)]);
    assert_eq!(acts, &["cheer"]);
}

#[test]
fn scenes_that_would_trap_the_player_are_refused() {
    let scenes = r#"{
        "thanks": (next: "b"),
        "b": (again: "thanks", say: [("hen", "Hm")]),
        "mute": (choices: [(text: "Yes")]),
        "fine": (say: [("hen", "Again?")], choices: [(text: "Yes", next: "fine"), (text: "No")]),
    }"#;
    let fault = yard(scenes).err().unwrap().to_string();
    for part in ["line 2", "line 3", "lead back to itself", "line 4", "choices but no lines"] {
        assert!(fault.contains(part), "{part} is not in {fault}");
    }
    assert!(!fault.contains("line 5"), "{fault}");
}

#[test]
fn a_quest_with_nothing_to_do_is_refused() {
    for steps in ["", r#"(text: "Wait", until: Has("egg"), count: 0)"#] {
        let quests = format!(r#"{{"eggs": (name: "Eggs", steps: [{steps}])}}"#);
        let mut files = FILES;
        files[3].1 = &quests;
        let fault = yard_of(files, SCENES).err().unwrap().to_string();
        assert!(fault.contains("story/quests.ron") && fault.contains("nothing to do"), "{fault}");
    }
}
