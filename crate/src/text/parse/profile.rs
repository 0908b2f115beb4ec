//! Parses the verbs that edit the player's notes, aliases and settings. They take the line
//! `verbatim`, so that what the player writes keeps its case and its spaces.

use super::command::Command;
use super::parser::{Parsed, Parser, print};
use crate::profile::Edit;
use crate::text::aliases::stored_alias_name;
use crate::text::describe;
use crate::text::prompt::{PROMPT_SETTING, checked_template, prompt_help};
use crate::text::words::first_word;

impl Parser<'_> {
    pub(super) fn note(&self, verbatim: &str) -> Parsed {
        if verbatim.is_empty() {
            return print(describe::note_list(self.run)?);
        }
        Ok(Command::Write(Edit::AddNote { text: verbatim.into() }))
    }

    pub(super) fn unnote(&self, verbatim: &str) -> Parsed {
        let number: usize = first_word(verbatim).0.parse().map_err(|_| self.usage())?;
        Ok(Command::Write(Edit::RemoveNote { index: number.wrapping_sub(1) }))
    }

    pub(super) fn alias(&self, verbatim: &str) -> Parsed {
        let (name, expansion) = first_word(verbatim);
        if expansion.is_empty() {
            return print(describe::alias_list(self.run, &name));
        }
        // An alias that hid either of these verbs could never be removed.
        if ["alias", "unalias"].contains(&&*name) {
            return Err(self.usage());
        }
        let name = stored_alias_name(self.run, name);
        Ok(Command::Write(Edit::Alias { name, expansion: expansion.into() }))
    }

    pub(super) fn unalias(&self, verbatim: &str) -> Parsed {
        let name = stored_alias_name(self.run, first_word(verbatim).0);
        Ok(Command::Write(Edit::Unalias { name }))
    }

    pub(super) fn set_prompt(&self, verbatim: &str) -> Parsed {
        if verbatim.is_empty() {
            return print(prompt_help(self.run));
        }
        Ok(write_setting(PROMPT_SETTING, checked_template(self.run.content(), verbatim)?))
    }

    pub(super) fn set_map(&self) -> Parsed {
        match self.typed {
            "on" | "off" => Ok(write_setting(describe::MAP_SETTING, self.typed)),
            _ => Err(self.usage()),
        }
    }
}

fn write_setting(name: &str, value: &str) -> Command {
    Command::Write(Edit::Setting { name: name.into(), value: value.into() })
}
