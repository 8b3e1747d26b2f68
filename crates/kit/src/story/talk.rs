//! Playing a conversation, through widgets.

use super::{Choice, News, Scene, Script, Speaker, Story, Tale};
use firecrest_core::{Align, Anchor, Id, Text, Tick, Ui};
use serde::{Deserialize, Serialize};

/// The label of the button that shows the next line, for bots and tests.
pub const NEXT_LINE: &str = "Next";

/// Where a conversation is.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Talk<T: Tale> {
    scene: Id<Scene<T>>,
    line: u32,
    voiced: bool,
}

/// Where a button leads: on, or to the scene of a choice.
#[derive(Clone)]
struct Reply<T: Tale>(Option<Id<Scene<T>>>);

impl<T: Tale> Story<T> {
    /// Begins a conversation, in the place of any other.
    pub fn begin(&mut self, script: &Script<T>, scene: Id<Scene<T>>) {
        self.talk = Some(Talk { scene: self.resolve(script, scene), line: 0, voiced: false });
    }

    /// The scene that would be played now for one, after following each `instead` and `again`.
    pub fn resolve(&self, script: &Script<T>, scene: Id<Scene<T>>) -> Id<Scene<T>> {
        let replacement = |id: &Id<Scene<T>>| {
            let Scene { instead, again, .. } = &script.scenes[*id];
            let other = instead.iter().find(|other| self.holds(&other.0));
            other.map(|other| other.1).or(again.filter(|_| self.heard.contains(id)))
        };
        std::iter::successors(Some(scene), replacement).last().unwrap_or(scene)
    }

    /// Whether there is a conversation.
    pub fn is_talking(&self) -> bool {
        self.talk.is_some()
    }

    /// The line that is shown, with who says it.
    pub fn line<'s>(&self, script: &'s Script<T>) -> Option<&'s (Id<Speaker>, Text)> {
        let talk = self.talk.as_ref()?;
        script.scenes[talk.scene].say.get(talk.line as usize)
    }

    /// The answers that are offered.
    pub fn choices<'s>(&self, script: &'s Script<T>) -> impl Iterator<Item = &'s Choice<T>> {
        let is_last =
            |talk: &&Talk<T>| talk.line as usize + 1 == script.scenes[talk.scene].say.len();
        let all =
            self.talk.iter().filter(is_last).flat_map(|talk| &script.scenes[talk.scene].choices);
        all.filter(|choice| choice.when.iter().all(|condition| self.holds(condition)))
    }

    /// Runs the conversation for one tick. `skip` also shows the next line, as for a click beside the
    /// box. To hold the conversation, as during a fight, call neither this nor [`ui`](Self::ui).
    #[must_use]
    pub fn update(&mut self, tick: &mut Tick, script: &Script<T>, skip: bool) -> Vec<News<T>> {
        let goes_on =
            self.line(script).is_none() || (skip && self.choices(script).next().is_none());
        let Some(talk) = &mut self.talk else { return Vec::new() };
        let (id, scene) = (talk.scene, &script.scenes[talk.scene]);
        if let Some((speaker, _)) = scene.say.get(talk.line as usize).filter(|_| !talk.voiced) {
            script.speakers[*speaker].voice.into_iter().for_each(|voice| _ = tick.play(voice));
            talk.voiced = true;
        }
        let Some(Reply(chosen)) = tick.command().or(goes_on.then_some(Reply::<T>(None))) else {
            return Vec::new();
        };
        (talk.line, talk.voiced) = (talk.line + 1, false);
        if (talk.line as usize) < scene.say.len() {
            return Vec::new();
        }
        self.heard.insert(id);
        self.talk = None;
        let news = self.change(script, &scene.then);
        chosen.or(scene.next).into_iter().for_each(|next| self.begin(script, next));
        news
    }

    /// Shows the line and the answers in a box, at a side of the screen.
    pub fn ui(&self, ui: &mut Ui, script: &Script<T>, side: Anchor) {
        let Some((speaker, text)) = self.line(script) else { return };
        let (speaker, asks) = (&script.speakers[*speaker], self.choices(script).next().is_some());
        let menu = ui.menu(|ui| {
            ui.grid(1 + u8::from(speaker.portrait.is_some()) + u8::from(!asks), |ui| {
                speaker.portrait.into_iter().for_each(|face| _ = ui.picture(face, "").height(78.0));
                let words = ui.column(|ui| {
                    if !speaker.name.is_empty() {
                        ui.heading(&speaker.name).size(19.0).align(Align::Left);
                    }
                    ui.label(text).size(22.0);
                });
                words.width(640.0);
                if !asks {
                    ui.button(NEXT_LINE, Reply::<T>(None)).size(17.0);
                }
            });
            for choice in self.choices(script) {
                ui.button(&choice.text, Reply(choice.next));
            }
        });
        menu.at(side).width(900.0);
    }
}
