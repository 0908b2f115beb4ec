//! Answers the `facts` query, which flattens the journal into one list and searches it.

use serde::Serialize;
use tsify::Tsify;

use super::Journal;
use super::loose_ends::Thread;
use super::spoilers::{Topics, hint_topics, solution_topics};
use crate::content::Content;
use crate::game::rules::Action;
use crate::game::view::gate::{Known, Spoilers};
use crate::game::view::gathering::deposit_entry;
use crate::game::view::presenters::Presenters;
use crate::game::view::shared::{Entry, Words};
use crate::grid::Pos;
use crate::lookalike::fold;

/// One entry of the journal, as the `facts` query lists it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Fact {
    /// The level of spoilers at which it is shown.
    pub level: Spoilers,
    /// The heading to list it under.
    pub topic: String,
    pub entry: Entry,
}

/// Returns the facts that contain every word of `search`, with any spoilers that the gate allows.
pub fn search_journal(known: &Known, present: &Presenters, search: &str) -> Vec<Fact> {
    let content = known.content;
    let mut facts = vec![];
    let mut add = |level, topics: Topics| {
        for (topic, entries) in topics {
            facts.extend(entries.into_iter().map(|entry| Fact {
                level,
                topic: content.say(topic, &[]),
                entry,
            }));
        }
    };
    add(
        Spoilers::None,
        journal_topics(content, Journal::new(known, present), known.player.position()),
    );
    if let Some(hints) = known.secrets.hints() {
        add(Spoilers::Hint, hint_topics(content, &hints));
    }
    if let Some(solutions) = known.secrets.solutions() {
        add(Spoilers::Full, solution_topics(content, &solutions, &present.things));
    }
    let sought = fold(search);
    facts.retain(|Fact { topic, entry, .. }| {
        let text = fold(&format!("{topic} {} {}", entry.name, entry.lines.join(" ")));
        sought.split_whitespace().all(|word| text.contains(word))
    });
    facts
}

fn journal_topics(content: &Content, journal: Journal, here: Pos) -> Topics {
    let threads = journal.threads.into_iter().map(|thread| thread_entry(content, thread, here));
    let geology = journal.geology.into_iter().map(|deposit| deposit_entry(content, deposit));
    vec![
        ("topic.threads", threads.collect()),
        ("topic.notes", journal.notes.into_iter().map(Entry::heading).collect()),
        ("topic.geology", geology.collect()),
        ("topic.cues", journal.cues),
        ("topic.creatures", journal.creatures),
        ("topic.artifacts", journal.artifacts),
        ("topic.signs", journal.signs),
        ("topic.feats", journal.feats),
        ("topic.feats_ahead", journal.feats_ahead),
    ]
}

fn thread_entry(content: &Content, thread: Thread, here: Pos) -> Entry {
    let mut lines = vec![];
    if let Action::Travel { x, y } = thread.travel {
        let bearing = content.bearing(here, Pos::new(x, y));
        lines.push(content.say("journal.place", &[("where", &bearing), ("x", &x), ("y", &y)]));
    }
    Entry { name: thread.text, figure: Some(thread.figure), lines }
}
