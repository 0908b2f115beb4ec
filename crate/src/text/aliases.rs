//! Expands the player's aliases. An alias replaces the first word of a line, and may expand to
//! another.

use super::verbs::find_verb;
use super::words::{LONGEST_LINE, first_word, printable};
use crate::game::{GameError, Run};
use crate::lookalike::fold;

/// Returns the stored spelling of the alias that `typed` looks like, or `typed` if there is none.
pub fn stored_alias_name(run: &Run, typed: String) -> String {
    let (aliases, plain) = (run.aliases(), fold(&typed));
    let alike = aliases.keys().find(|name| fold(name) == plain);
    alike.filter(|_| !aliases.contains_key(&typed)).cloned().unwrap_or(typed)
}

pub fn expand(run: &Run, line: &str) -> Result<String, GameError> {
    let (mut line, mut used) = (line.to_owned(), vec![]);
    loop {
        let (name, rest) = first_word(&line);
        let name = stored_alias_name(run, name);
        let Some(expansion) = run.aliases().get(&name) else { return Ok(line) };
        // As in a shell, `alias look look goblin` may use the verb that it hides.
        if used.last() == Some(&name) && find_verb(run.content(), &name).is_ok() {
            return Ok(line);
        } else if used.contains(&name) || line.len() > 8 * LONGEST_LINE {
            return Err(GameError::new(
                run.content(),
                "alias_loops",
                &[("name", &printable(&name))],
            ));
        }
        line = format!("{expansion} {rest}");
        used.push(name);
    }
}
