//! Checks the notes, aliases and settings that the player writes in their profile.

use crate::content::Content;
use crate::game::view::error::GameError;
use crate::game::view::gate::KnownProfile;
use crate::profile::{Edit, EditError, LONGEST_TEXT, MOST_ENTRIES};

pub fn check_edit(content: &Content, profile: KnownProfile, edit: &Edit) -> Result<(), GameError> {
    profile.try_edit(edit).map_err(|fault| match fault {
        EditError::Missing => GameError::new(content, "no_such_entry", &[]),
        EditError::Empty => GameError::new(content, "nothing_written", &[]),
        EditError::TooLong => GameError::new(content, "text_too_long", &[("most", &LONGEST_TEXT)]),
        EditError::TooMany => {
            GameError::new(content, "too_many_entries", &[("most", &MOST_ENTRIES)])
        }
    })
}
