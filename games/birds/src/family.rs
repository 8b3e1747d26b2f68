//! A family of animals to compare the bird with, as a teacher writes it.

use firecrest::prelude::*;
use firecrest::serde::de::{self, Deserializer, IntoDeserializer};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Family {
    pub name: Text,
    pub introduction: Sentence,
    pub animals: Vec<Sprite>,
    pub questions: Vec<Question>,
    #[serde(default)]
    pub goodbye: Option<Sentence>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub ask: Sentence,
    /// Only the teacher sees it.
    pub answer: Text,
    pub explain: Sentence,
}

/// A spoken line with its words, which are checked and shown as well as said.
#[derive(Debug)]
pub struct Sentence {
    pub line: Spoken,
    pub words: String,
}

impl<'de> de::Deserialize<'de> for Sentence {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let words = String::deserialize(deserializer)?;
        let line =
            Spoken::deserialize(IntoDeserializer::<D::Error>::into_deserializer(words.as_str()))?;
        Ok(Self { line, words })
    }
}

impl Family {
    /// Reports all that is missing from it. `Data` itself reports missing pictures.
    pub fn check(&self, id: Id<Self>, row: &str, data: &mut Data) {
        let mut lacks = |is_missing: bool, what: &str, remedy: &str| {
            if is_missing {
                data.fault_at(id, format_args!("the family \"{row}\" has {what}"), remedy);
            }
        };
        let is_blank = |words: &str| words.trim().is_empty();
        lacks(is_blank(&self.name), "no name", "Write its chapter's title after `name`.");
        lacks(
            is_blank(&self.introduction.words),
            "no introduction",
            "Write what the guide says first after `introduction`.",
        );
        lacks(self.animals.is_empty(), "no animals", "Name at least one picture in `animals`.");
        lacks(self.questions.is_empty(), "no questions", "Put at least one in `questions`.");
        for (number, Question { ask, answer, explain }) in (1..).zip(&self.questions) {
            lacks(
                is_blank(&ask.words),
                &format!("an empty question, number {number}"),
                "Write it after `ask`.",
            );
            lacks(
                is_blank(answer),
                &format!("no answer to question {number}"),
                "Write the true one after `answer`.",
            );
            lacks(
                is_blank(&explain.words),
                &format!("no explanation for question {number}"),
                "Write one after `explain`.",
            );
        }
    }
}
