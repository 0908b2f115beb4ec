//! The kinds of lock, which generated caves, drawn sheets and the rules all share.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What a lock's opener and gate are. A gate opens once all its openers have been used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum LockKind {
    /// A key on the ground opens a door.
    Key,
    /// A switch raises a portcullis.
    Switch,
    /// A valve drains a flooded passage.
    Valve,
    /// Lighting every brazier breaks a seal.
    Braziers,
    /// A creature carries the key of a door.
    Keeper,
    /// Solving a puzzle chamber raises a portcullis.
    Chamber,
    /// A switch, behind grilles that levers open and shut, raises a portcullis.
    Levers,
    /// A key opens one of two doors.
    TwoDoors,
    /// A valve drains a flooded passage, and floods a treasure.
    Flood,
}
