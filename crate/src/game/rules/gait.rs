//! The ways in which someone can move from one tile to another.

use serde::Serialize;
use tsify::Tsify;

/// How someone moved, which decides how the page animates it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Gait {
    Step,
    Dash,
    Leap,
    Pushed,
    /// Over a chamber's ice.
    Slide,
}
