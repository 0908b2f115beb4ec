//! The error that every call of the core can return.

use std::fmt;

use super::shared::{Slots, Words, capitalised};
use crate::content::Content;
use crate::dice::{Seed, SeedTooLong};

/// The reason that a call did nothing. Programs may rely on `code`, and `message` is for the
/// player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameError {
    pub code: &'static str,
    pub message: String,
}

impl GameError {
    /// Takes the message from under `code` in the `error` table of content/words.toml.
    pub fn new(content: &Content, code: &'static str, slots: &Slots) -> Self {
        Self { code, message: capitalised(&content.say(&format!("error.{code}"), slots)) }
    }

    /// Makes an error whose message has no slots to fill.
    pub fn plain(code: &'static str) -> Self {
        Self::new(&Content::builtin(), code, &[])
    }

    pub fn bad_depth() -> Self {
        let content = Content::builtin();
        Self::new(&content, "bad_depth", &[("last", &content.last_depth())])
    }
}

impl From<SeedTooLong> for GameError {
    fn from(_: SeedTooLong) -> Self {
        Self::new(&Content::builtin(), "bad_seed", &[("most", &Seed::MAX_CHARS)])
    }
}

impl fmt::Display for GameError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for GameError {}
