//! The changes that a player can make to their own profile: notes, aliases and settings.

use serde::Deserialize;
use tsify::Tsify;

use super::Profile;

/// The most characters in a note, an alias or a setting.
pub const LONGEST_TEXT: usize = 500;
/// The most notes that a profile holds, and the most aliases.
pub const MOST_ENTRIES: usize = 200;

/// One change to a profile. An `index` is into that profile's own notes, so it reveals nothing
/// about another profile.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Edit {
    AddNote { text: String },
    ChangeNote { index: usize, text: String },
    RemoveNote { index: usize },
    Alias { name: String, expansion: String },
    Unalias { name: String },
    Setting { name: String, value: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditError {
    Missing,
    Empty,
    TooLong,
    TooMany,
}

fn checked(text: &str) -> Result<String, EditError> {
    match text.trim().chars().count() {
        0 => Err(EditError::Empty),
        1..=LONGEST_TEXT => Ok(text.trim().to_owned()),
        _ => Err(EditError::TooLong),
    }
}

impl Profile {
    /// Applies an edit. One that fails changes nothing.
    pub fn edit(&mut self, edit: &Edit) -> Result<(), EditError> {
        match edit {
            Edit::AddNote { .. } if self.notes.len() >= MOST_ENTRIES => {
                return Err(EditError::TooMany);
            }
            Edit::AddNote { text } => self.notes.push(checked(text)?),
            Edit::ChangeNote { index, text } => {
                *self.notes.get_mut(*index).ok_or(EditError::Missing)? = checked(text)?
            }
            Edit::RemoveNote { index } if *index >= self.notes.len() => {
                return Err(EditError::Missing);
            }
            Edit::RemoveNote { index } => _ = self.notes.remove(*index),
            Edit::Alias { name, .. }
                if self.aliases.len() >= MOST_ENTRIES && !self.aliases.contains_key(name) =>
            {
                return Err(EditError::TooMany);
            }
            Edit::Alias { name, expansion } => {
                _ = self.aliases.insert(checked(name)?.to_lowercase(), checked(expansion)?)
            }
            Edit::Unalias { name } => {
                _ = self.aliases.remove(&name.to_lowercase()).ok_or(EditError::Missing)?
            }
            Edit::Setting { name, value } => {
                _ = self.settings.insert(checked(name)?, checked(value)?)
            }
        }
        Ok(())
    }
}
