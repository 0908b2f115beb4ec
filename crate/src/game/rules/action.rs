//! Everything that the player can ask for.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::content::Gear;
use crate::grid::Dir;

/// A `slot` is an index into the pack's items, and past their end into the chest's. A `plot` is an
/// index into the house's plots.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Steps, or does the obvious to what is in the way: strikes, opens, mines or fishes.
    Move {
        dir: Dir,
    },
    /// Rests for a turn.
    Wait,
    /// One turn of sleep, which reports whether to go on as travel does.
    Sleep,
    /// A percentage from 50 to 200. It takes a turn only while hunted.
    Power {
        level: i32,
    },
    /// One step towards the next place worth going.
    Explore,
    /// One step towards a known tile, or the obvious thing once there.
    Travel {
        x: i32,
        y: i32,
    },
    /// Picks up all that lies underfoot and fits.
    Take,
    /// Picks up one of the pack's `underfoot.things`.
    TakeOne {
        index: usize,
    },
    Descend,
    /// One of the moves in the snapshot, aimed at a tile. One that needs no target is aimed at the
    /// player's own.
    Perform {
        id: String,
        x: i32,
        y: i32,
    },
    /// Eats or drinks, puts gear on, sets a snare underfoot, or puts a thrown thing first in line.
    Use {
        slot: usize,
    },
    Drop {
        slot: usize,
    },
    /// Leaves what is in `slot`, and takes one of the pack's `underfoot.things` instead. With no
    /// `index`, that is the pack's `left_over`.
    Swap {
        slot: usize,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[tsify(optional)]
        index: Option<usize>,
    },
    /// Lands the fish on the hook, or lets it go. So does any other action.
    Reel {
        land: bool,
    },
    /// `slots` has one for each part that the recipe needs, in order.
    Craft {
        recipe: String,
        slots: Vec<usize>,
    },
    /// Puts what is held back in the pack.
    Stow {
        gear: Gear,
    },
    /// An index into the offer, or `null` for a meal instead.
    ChooseArtifact {
        index: Option<usize>,
    },
    /// An index into the Artifacts held.
    BreakArtifact {
        index: usize,
    },
    /// Uses a charged Artifact. It takes a turn.
    Invoke {
        index: usize,
    },
    /// Pays for the Magic Backpack's next stage.
    GrowPack,
    ClimbIn,
    ClimbOut,
    Build {
        plot: usize,
        structure: String,
        facing: Dir,
    },
    Upgrade {
        plot: usize,
    },
    Turn {
        plot: usize,
        facing: Dir,
    },
    TakeDown {
        plot: usize,
    },
    /// An index into the services of the structure's level.
    UseStructure {
        plot: usize,
        service: usize,
    },
    /// The action that a structure lends against the last guardian.
    CallOn {
        plot: usize,
    },
    /// From the pack to the chest, or back.
    Transfer {
        slot: usize,
    },
    /// An index into the replies that the talk shows.
    Reply {
        index: usize,
    },
    /// Takes the book that the talk is with, or hires the adventurer for the suggested payment.
    Accept,
    /// Hires the adventurer that the talk is with. `slots` is as in `barter`.
    Hire {
        slots: Vec<usize>,
    },
    /// `slots` has one entry for each portion that is handed over.
    Barter {
        ware: usize,
        slots: Vec<usize>,
    },
    /// So does any action that is no part of the talk.
    EndTalk,
    /// `companion` is an index into the snapshot's company.
    Order {
        companion: usize,
        order: super::Order,
    },
    Give {
        companion: usize,
        slot: usize,
    },
    Dismiss {
        companion: usize,
    },
    /// After a win, goes on into the endless depths.
    GoDeeper,
    /// Ends the run. It is never listed among the snapshot's actions.
    Abandon,
}
