//! The house, and what can be done with it.

use serde::Serialize;
use tsify::Tsify;

use super::{MapView, Prospect};
use crate::content::Figure;
use crate::grid::{Dir, Pos};

/// Enough to draw it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct HouseView {
    /// From 0, the nook.
    pub stage: usize,
    pub name: String,
    pub figure: Figure,
    pub map: MapView,
    pub door: Pos,
    /// Those that are open, so that a plot's number is its index here.
    pub plots: Vec<PlotView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PlotView {
    pub at: Pos,
    pub structure: Option<StructureView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct StructureView {
    pub id: String,
    pub name: String,
    pub level: usize,
    pub shape: ShapeView,
}

/// A structure as it stands, or as it would.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ShapeView {
    pub facing: Dir,
    /// The first is on the pivot, and stands for the whole.
    pub pieces: Vec<PieceView>,
    /// The tile from which it is used.
    pub side: Pos,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PieceView {
    pub at: Pos,
    pub figure: Figure,
}

/// The Magic Backpack's next stage.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GrowthView {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    pub gems: u32,
    pub grow: Prospect,
}

/// What a structure does, and all that can be done with it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct StructureCard {
    pub plot: usize,
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub level: usize,
    pub levels: usize,
    pub text: String,
    /// What it gains from a neighbour or could, and what its neighbours gain from it.
    pub bonuses: Vec<BonusView>,
    pub services: Vec<ServiceView>,
    /// The action that it would lend against the last guardian.
    pub siege: String,
    pub upgrade: Option<UpgradeView>,
    /// The other three ways to face, clockwise.
    pub turns: Vec<GhostView>,
    pub take_down: Prospect,
    /// What taking it down returns.
    pub refund: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct BonusView {
    pub text: String,
    pub active: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ServiceView {
    pub figure: Figure,
    /// With its price.
    pub text: String,
    pub order: Prospect,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct UpgradeView {
    pub text: String,
    pub cost: CostView,
    pub buy: Prospect,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CostView {
    pub gems: u32,
    /// All of it in a few words.
    pub text: String,
    /// Which of the player's things would be taken, if it can be paid. If not, what is missing.
    pub terms: String,
    pub affordable: bool,
}

/// One way to set a structure down.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GhostView {
    pub shape: ShapeView,
    /// Whether there is room for it, whatever it costs.
    pub fits: bool,
    pub place: Prospect,
}

/// One kind of structure, as it would be on one plot.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Blueprint {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    /// What each level does, from the first.
    pub levels: Vec<String>,
    pub bonuses: Vec<BonusView>,
    pub siege: String,
    pub cost: CostView,
    /// All four ways to face, clockwise from one that fits.
    pub ghosts: Vec<GhostView>,
}
