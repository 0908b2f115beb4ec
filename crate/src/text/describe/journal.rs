//! The journal, the log, and the player's own notes and aliases.

use super::lists::{entry_line, numbered, or_none};
use crate::game::{Answer, GameError, Journal, Query, Run, Spoilers};
use crate::lookalike::fold;

/// `log` prints this many of the latest lines.
const LOG_LINES: usize = 20;

/// Lists the facts of exactly one level of spoilers, because each level has a command of its own.
pub fn fact_list(run: &Run, spoilers: Spoilers, search: &str) -> Result<Vec<String>, GameError> {
    let Answer::Facts { mut facts } =
        run.read(&Query::Facts { spoilers, search: Some(search.into()) })?
    else {
        return Ok(vec![]);
    };
    facts.retain(|fact| fact.level == spoilers);
    let topics = facts.chunk_by(|a, b| a.topic == b.topic);
    Ok(or_none(
        run.content(),
        topics.flat_map(|topic| {
            [format!("{}:", topic[0].topic)]
                .into_iter()
                .chain(topic.iter().map(|fact| format!("  {}", entry_line(&fact.entry))))
        }),
    ))
}

pub fn note_list(run: &Run) -> Result<Vec<String>, GameError> {
    let Answer::Journal(Journal { notes, .. }) = run.read(&Query::Journal)? else {
        return Ok(vec![]);
    };
    Ok(or_none(run.content(), numbered(1, notes)))
}

/// Lists the aliases whose names begin with `start`.
pub fn alias_list(run: &Run, start: &str) -> Vec<String> {
    let start = fold(start);
    let is_wanted = |name| fold(name).starts_with(&start);
    let wanted = run.aliases().iter().filter(|(name, _)| is_wanted(name));
    or_none(run.content(), wanted.map(|(name, expansion)| format!("{name} = {expansion}")))
}

pub fn recent_log(run: &Run) -> Result<Vec<String>, GameError> {
    let Answer::Log { lines } = run.read(&Query::Log)? else { return Ok(vec![]) };
    Ok(lines[lines.len().saturating_sub(LOG_LINES)..]
        .iter()
        .map(|line| line.text.clone())
        .collect())
}

pub fn recap(run: &Run) -> Result<Vec<String>, GameError> {
    let Answer::Briefing { lines } = run.read(&Query::Briefing)? else { return Ok(vec![]) };
    Ok(lines)
}
