//! The help on all verbs, and on each one.

use super::character::character_sheet;
use crate::game::{GameError, Run, Snapshot, Words};
use crate::text::verbs::{VERBS, Verb, find_verb};

pub fn general_help(run: &Run, view: &Snapshot) -> Vec<String> {
    let verbs: Vec<&str> = VERBS.iter().map(|(_, words, _)| words[0]).collect();
    let moves: Vec<&str> = view.moves.iter().map(|one| &*one.id).collect();
    let content = run.content();
    vec![
        content.say("help.start", &[]),
        content.say("help.all", &[("verbs", &verbs.join(", "))]),
        content.say("help.moves", &[("moves", &moves.join(", "))]),
        content.say("help.names", &[]),
    ]
}

pub fn help_on(run: &Run, word: &str) -> Result<Vec<String>, GameError> {
    let content = run.content();
    Ok(match find_verb(content, word)? {
        Verb::Step(_) => vec![content.say("help.step", &[])],
        Verb::Move => character_sheet(run, &run.snapshot())?
            .into_iter()
            .filter(|line| line.starts_with(&content.moves[word].name))
            .take(1)
            .chain([content.say("help.aiming", &[])])
            .collect(),
        verb => {
            let listed = VERBS.iter().filter(|(other, ..)| *other == verb);
            listed
                .flat_map(|(_, words, key)| {
                    [
                        Some(content.say(key, &[])),
                        (words.len() > 1).then(|| {
                            content.say("help.also", &[("words", &words[1..].join(", "))])
                        }),
                    ]
                })
                .flatten()
                .collect()
        }
    })
}
