//! The journal as one list that can be searched, and writing in it.

use super::*;
use crate::game::rules::Action;
use crate::grid::Pos;
use crate::lookalike::fold;
use crate::profile::{Edit, EditError, LONGEST_TEXT, MOST_ENTRIES};

impl Known<'_> {
    pub(in crate::game) fn facts(self, search: Option<&str>) -> Answer {
        let mut facts = self.own_facts();
        facts.extend(self.hints());
        facts.extend(self.answers());
        let sought = fold(search.unwrap_or_default());
        facts.retain(|Fact { topic, entry, .. }| {
            let text = fold(&format!("{topic} {} {}", entry.name, entry.lines.join(" ")));
            sought.split_whitespace().all(|word| text.contains(word))
        });
        Answer::Facts { facts }
    }

    pub(super) fn fact(self, level: Spoilers, topic: &str, entry: Entry) -> Fact {
        Fact { level, topic: self.content.say(topic, &[]), entry }
    }

    fn own_facts(self) -> Vec<Fact> {
        let Answer::Journal { threads, geology, creatures, artifacts, cues, notes } =
            self.journal()
        else {
            return vec![];
        };
        let threads = threads.into_iter().map(|thread| {
            let place = if let Action::Travel { x, y } = thread.travel {
                Some(Pos::new(x, y))
            } else {
                None
            };
            let lines = place.map(|at| {
                self.content.say(
                    "journal.place",
                    &[
                        ("where", &self.content.bearing(self.player().body.at, at)),
                        ("x", &at.x),
                        ("y", &at.y),
                    ],
                )
            });
            Entry { name: thread.text, figure: Some(thread.figure), lines: Vec::from_iter(lines) }
        });
        let geology = geology.into_iter().map(|one| {
            let cues = one
                .properties
                .iter()
                .filter_map(|property| property.cue.as_deref())
                .collect::<Vec<_>>();
            let hardness = one
                .hardness
                .map(|hardness| self.content.say("journal.hardness", &[("hardness", &hardness)]));
            let lines = [one.place + "."]
                .into_iter()
                .chain(hardness)
                .chain([flavor(self.content, &cues)])
                .chain(self.meaning_lines(&one.properties));
            Entry { name: one.name, figure: Some(one.figure), lines: lines.collect() }
        });
        let notes = notes.into_iter().map(|name| Entry { name, figure: None, lines: vec![] });
        let topics = [
            ("topic.threads", threads.collect()),
            ("topic.notes", notes.collect()),
            ("topic.geology", geology.collect()),
            ("topic.cues", cues),
            ("topic.creatures", creatures),
            ("topic.artifacts", artifacts),
        ];
        topics
            .into_iter()
            .flat_map(|(topic, entries)| {
                entries.into_iter().map(move |entry| self.fact(Spoilers::None, topic, entry))
            })
            .collect()
    }

    pub(in crate::game) fn check_edit(self, edit: &Edit) -> Result<(), GameError> {
        self.try_edit(edit).map_err(|fault| match fault {
            EditError::Missing => GameError::plain("no_such_entry"),
            EditError::Empty => GameError::plain("nothing_written"),
            EditError::TooLong => {
                GameError::new(self.content, "text_too_long", &[("most", &LONGEST_TEXT)])
            }
            EditError::TooMany => {
                GameError::new(self.content, "too_many_entries", &[("most", &MOST_ENTRIES)])
            }
        })
    }
}
