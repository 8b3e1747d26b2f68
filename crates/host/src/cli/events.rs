//! A recording's events as CSV, for studies of how people play. docs/commands.md has the columns.

use super::options::Recorded;
use super::{Failure, in_file, print};
use crate::Games;
use firecrest_assets::Loaded;
use firecrest_core::input::{Inputs, Seat};
use firecrest_core::replay::Mark;
use firecrest_core::run::Run;
use firecrest_core::ui::{Kind, Tree};
use firecrest_core::{Fault, Senses, TICKS_PER_SECOND};
use firecrest_shell::Session;
use serde::Serialize;

#[derive(Serialize)]
struct Row<'a> {
    seconds: String,
    tick: u32,
    senses: Senses,
    seat: Option<u8>,
    event: &'a str,
    name: String,
    number: Option<f64>,
    text: String,
}

#[derive(Default)]
struct Event {
    seat: Option<u8>,
    kind: &'static str,
    name: String,
    number: Option<f64>,
    text: String,
}

fn event(kind: &'static str, name: &str) -> Event {
    Event { kind, name: name.into(), ..Event::default() }
}

impl Games {
    pub(super) fn events(&self, recorded: &Recorded) -> Result<(), Failure> {
        let (game, loaded, mut session) = self.open(recorded)?;
        session.run.wording =
            firecrest_shell::wording(&game.about, &loaded, recorded.language.as_deref())?;
        print(events_csv(session, &loaded).map_err(in_file(&recorded.file))?.trim_end())
    }
}

/// The events of a session that plays a recording.
pub fn events_csv(mut session: Session, loaded: &Loaded) -> Result<String, Fault> {
    let marks =
        session.playback().map(|playback| playback.recording().marks.clone()).unwrap_or_default();
    let (mut table, mut tree) = (csv::Writer::from_writer(Vec::new()), Tree::default());
    let mut events = vec![Event {
        number: Some(session.run.score() as f64),
        ..event("start", session.run.about.id)
    }];
    let mut counts = [0; 2];
    loop {
        let tick = session.run.ticks();
        events.extend(marks.iter().filter(|mark| mark.0 == tick).map(|mark| of_mark(mark.1)));
        write(&mut table, &session, &mut events);
        let (before, score) = (session.run.inputs().clone(), session.run.score());
        let inputs = session.playback().and_then(|playback| playback.inputs(&session.run));
        events
            .extend(inputs.iter().flat_map(|now| of_inputs(&session.run, now, &before, &mut tree)));
        let sensed = inputs.as_ref().and_then(|now| now.sensed.as_deref());
        let now =
            sensed.map_or([0; 2], |own| [own.bodies().count(), own.headset().is_some().into()]);
        for ((kind, now), last) in ["bodies", "headset"].into_iter().zip(now).zip(&mut counts) {
            let is_new = std::mem::replace(last, now) != now && inputs.is_some();
            events.extend(is_new.then(|| Event { number: Some(now as f64), ..event(kind, "") }));
        }
        if !session.step(|_| before)? {
            break;
        }
        events.extend(of_tick(&mut session, loaded, score));
    }
    let outcome = format!("{:?}", session.run.outcome(0)).to_lowercase();
    write(
        &mut table,
        &session,
        &mut vec![Event { number: Some(session.run.score() as f64), ..event("end", &outcome) }],
    );
    Ok(String::from_utf8_lossy(&table.into_inner().expect("it goes to memory")).into())
}

fn write(table: &mut csv::Writer<Vec<u8>>, session: &Session, events: &mut Vec<Event>) {
    let (tick, senses) = (session.run.ticks(), session.senses());
    for Event { seat, kind, name, number, text } in events.drain(..) {
        let seconds = format!("{:.3}", f64::from(tick) / f64::from(TICKS_PER_SECOND));
        let row = Row {
            seconds,
            tick,
            senses,
            seat,
            event: kind,
            name: as_text(name),
            number,
            text: as_text(text),
        };
        table.serialize(row).expect("a row is plain data, and goes to memory");
    }
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. Where
/// it splits lines at semicolons or tabs instead of commas, a cell can begin after one of those.
fn as_text(text: String) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches(|c: char| c.is_whitespace() || c == '"')
            .starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    text.split_inclusive([';', '\t', '\n', '\r']).map(guard).collect()
}

fn of_mark(mark: Mark) -> Event {
    match mark {
        Mark::Senses(senses) => event("senses", senses.name()),
        Mark::Speed(percent) => Event { number: Some(percent.into()), ..event("speed", "") },
        Mark::Rewound => event("rewound", ""),
        Mark::Restored => event("restored", ""),
        Mark::Resumed => event("resumed", ""),
        Mark::Diverged => event("diverged", ""),
    }
}

fn of_inputs(run: &Run, now: &Inputs, before: &Inputs, tree: &mut Tree) -> Vec<Event> {
    let mut events = Vec::new();
    for (index, input) in (0..).zip(now.iter()) {
        let (seat, first) =
            (Seat::of(&run.about.actions, &run.content, now, before, index), events.len());
        for &action in &run.about.actions {
            events.extend(seat.pressed(action).then(|| event("press", action.name)));
            events.extend(seat.released(action).then(|| event("release", action.name)));
        }
        if let Some(used) = input.used {
            let cheat = run.about.cheats.iter().find(|cheat| cheat.input() == used);
            events.extend(cheat.map(|cheat| event("cheat", cheat.name)));
            run.ui(tree);
            if tree.index_of(used.widget).is_none() {
                run.second_screen(tree);
            }
            events.extend(tree.index_of(used.widget).map(|index| &tree.nodes[index]).map(|node| {
                let number = (node.kind.has_field() && node.kind != Kind::Entry)
                    .then_some(used.value.into());
                Event { number, text: used.text.to_string(), ..event("widget", tree.spoken(node)) }
            }));
        }
        events[first..].iter_mut().for_each(|event| event.seat = Some(index + 1));
    }
    events
}

fn of_tick(session: &mut Session, loaded: &Loaded, score_before: i64) -> Vec<Event> {
    let soundscape = session.soundscape(session.senses());
    let (listener, speech) = (soundscape.listener, soundscape.speech);
    let run = &session.run;
    let line = speech.filter(|speech| speech.speaking.began == run.ticks()).map(|speech| {
        let text = run.wording.text(&run.content.utterance(speech.speaking.line).text);
        Event { text: text.into(), ..event("line", "") }
    });
    let sounds = session.sounds(session.senses()).filter_map(|voice| {
        let (sound, pan) = (
            &loaded.media.sounds[voice.sound as usize],
            (f64::from(listener.hear(&voice)?.pan) * 100.0).round() / 100.0,
        );
        Some(Event {
            number: Some(pan),
            text: run.wording.text(&sound.caption).into(),
            ..event("sound", &sound.name)
        })
    });
    let announcements = run
        .announcements_for(session.senses())
        .map(|text| Event { text: text.into(), ..event("announcement", "") });
    let score = (run.score() != score_before)
        .then(|| Event { number: Some(run.score() as f64), ..event("score", "") });
    sounds.chain(line).chain(announcements).chain(score).collect()
}
