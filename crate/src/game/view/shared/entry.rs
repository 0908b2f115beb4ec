//! The card that describes one thing in the journal or on a long press.

use serde::Serialize;
use tsify::Tsify;

use crate::content::Figure;

/// A description of one thing: a heading, a picture and some sentences.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Entry {
    pub name: String,
    pub figure: Option<Figure>,
    pub lines: Vec<String>,
}

impl Entry {
    /// Makes an entry that has a heading and nothing else.
    pub(in crate::game::view) fn heading(name: String) -> Self {
        Self { name, figure: None, lines: vec![] }
    }
}
