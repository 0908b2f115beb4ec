//! The parts of a snapshot that show Artifacts and curses.

use serde::Serialize;
use tsify::Tsify;

use super::Prospect;
use crate::content::Figure;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ArtifactCard {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// What it does once, when broken.
    pub last_gasp: String,
    /// What breaking it now would give.
    pub gems: i32,
    /// The percentage chance that the curse comes out with them.
    pub risk: i32,
    pub curse: CurseView,
    /// For one that is used on purpose.
    pub charge: Option<ChargeView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ChargeView {
    /// Such as "Recharges after 3 kills."
    pub text: String,
    /// It is ready when `done` is `needed`.
    pub done: u32,
    pub needed: u32,
    /// Once it is held.
    pub invoke: Option<Prospect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CurseView {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// The tiles of new ground to see before it lifts, and the same in a sentence.
    pub left: i32,
    pub term: String,
}
