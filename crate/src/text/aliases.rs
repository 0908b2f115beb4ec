//! An alias stands for the start of a line, and may stand for another alias.

use super::LONGEST_LINE;
use super::names::first_word;
use crate::game::{GameError, Run};
use crate::lookalike::fold;

/// The name of the alias that `typed` stands for, whichever quotes either has, or else `typed`.
pub fn stored_name(run: &Run, typed: String) -> String {
    let (aliases, plain) = (run.aliases(), fold(&typed));
    let alike = aliases.keys().find(|name| fold(name) == plain);
    alike.filter(|_| !aliases.contains_key(&typed)).cloned().unwrap_or(typed)
}

pub fn expand(run: &Run, line: &str) -> Result<String, GameError> {
    let (mut line, mut used) = (line.to_owned(), vec![]);
    loop {
        let (name, rest) = first_word(&line);
        let name = stored_name(run, name);
        let Some(expansion) = run.aliases().get(&name) else { return Ok(line) };
        // As in a shell, `alias look look goblin` may use the verb that it hides.
        if used.last() == Some(&name) && super::verbs::find(run.content(), &name).is_ok() {
            return Ok(line);
        } else if used.contains(&name) || line.len() > 8 * LONGEST_LINE {
            return Err(GameError::new(
                run.content(),
                "alias_loops",
                &[("name", &super::printable(&name))],
            ));
        }
        line = format!("{expansion} {rest}");
        used.push(name);
    }
}
