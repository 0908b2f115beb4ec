//! Every read but the snapshot. None of them changes the run or draws a random number.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Line, ThingKind};
use crate::content::Figure;
use crate::game::Action;
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Query {
    /// What the player knows of a tile and all that is on it.
    Examine {
        x: i32,
        y: i32,
    },
    /// What an action would do. It is refused exactly when the action would be.
    Preview {
        action: Action,
    },
    Log,
    Journal,
}

/// Has the same `type` as its query.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Answer {
    /// The most important first.
    Examine {
        entries: Vec<Entry>,
    },
    /// An action with a `warning` deserves a second tap. `path` is the way that travel would go.
    Preview {
        warning: Option<String>,
        path: Vec<Pos>,
    },
    /// Oldest first.
    Log {
        lines: Vec<Line>,
    },
    Journal {
        threads: Vec<Thread>,
        creatures: Vec<Entry>,
        artifacts: Vec<Entry>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Entry {
    pub name: String,
    pub figure: Option<Figure>,
    pub lines: Vec<String>,
}

/// Something seen in this section and not yet dealt with.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Thread {
    pub kind: ThingKind,
    pub text: String,
    pub figure: Figure,
    pub travel: Action,
}
