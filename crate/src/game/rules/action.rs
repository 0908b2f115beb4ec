//! Everything that the player can ask for.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::content::Gear;
use crate::grid::Dir;

/// One thing that the player asks to do. A `slot` is an index into the pack's items, and past their
/// end into the chest's. A `plot` is an index into the house's plots.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Steps, or does the obvious to what is in the way: strikes, opens, mines or fishes.
    Move {
        dir: Dir,
    },
    /// Rests for a turn. While hunters are still on their way, it reports that it should go on.
    Wait,
    /// Turns day and night about, once in each cave. Like travel, it ends with a `progress` event.
    Sleep,
    /// Sets the power to a percentage from 50 to 200. Raising it while hunted takes a turn.
    Power {
        level: i32,
    },
    /// Takes one step towards the next place worth going.
    Explore,
    /// Takes one step towards a known tile, or does the obvious thing once there.
    Travel {
        x: i32,
        y: i32,
    },
    /// Pulls the lever, or turns the flooding valve, that the player stands at.
    Pull,
    /// Takes back the last move in a puzzle chamber. It takes a turn only while hunted.
    Undo,
    /// Puts a chamber's pieces back as they were, and the player at its entrance. It takes a turn
    /// only while hunted.
    Reset,
    /// Takes one step through the puzzle at hand, and forfeits a chamber's gem. Like travel, it
    /// reports whether to go on, and stops after each move.
    Assist,
    /// Picks up all that lies underfoot and fits.
    Take,
    /// Picks up one of the pack's `underfoot.things`.
    TakeOne {
        index: usize,
    },
    /// Takes the exit or the way down underfoot, or between caves goes on to the next.
    Descend,
    /// Takes the way down at this index of the snapshot's `ways`, from either of them.
    TakeWay {
        index: usize,
    },
    /// Uses one of the snapshot's moves on a tile. A move that needs no target is aimed at the
    /// player's own.
    Perform {
        id: String,
        x: i32,
        y: i32,
    },
    /// Carries a move that has been learnt, in place of the one at this index of those carried. It
    /// takes no turn, and is refused while hunted.
    Carry {
        id: String,
        place: usize,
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
    /// Lands the fish on the hook, or throws it back and casts again. Any other action lets it go.
    Reel {
        land: bool,
    },
    /// Makes a recipe. `slots` has one slot for each part that it needs, in order.
    Craft {
        recipe: String,
        slots: Vec<usize>,
    },
    /// Puts a piece of worn gear back in the pack.
    Stow {
        gear: Gear,
    },
    /// Takes the Artifact at this index of the offer, or with `null` supper instead, and stays at home.
    Pick {
        index: Option<usize>,
    },
    /// Does `pick` and then `descend`, for a player who has nothing else to do at home.
    ChooseArtifact {
        index: Option<usize>,
    },
    /// Breaks the Artifact at this index of those held.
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
    /// Turns a structure to face another way.
    Turn {
        plot: usize,
        facing: Dir,
    },
    /// Moves a structure to another plot, between caves. One that stands there changes places with it.
    MoveStructure {
        plot: usize,
        to: usize,
    },
    TakeDown {
        plot: usize,
    },
    /// Uses a structure. `service` is an index into the services of its level.
    UseStructure {
        plot: usize,
        service: usize,
    },
    /// Uses the action that a structure lends against the last guardian.
    CallOn {
        plot: usize,
    },
    /// Moves a stack from the pack to the chest, or back.
    Transfer {
        slot: usize,
    },
    /// Gives the reply at this index of those that the talk shows.
    Reply {
        index: usize,
    },
    /// Takes the book that the talk is with, or hires the adventurer for the suggested payment.
    Accept,
    /// Hires the adventurer that the talk is with. `slots` is as in `barter`.
    Hire {
        slots: Vec<usize>,
    },
    /// Buys a ware. `slots` has one entry for each portion that is handed over.
    Barter {
        ware: usize,
        slots: Vec<usize>,
    },
    /// Ends the talk, as does any action that is no part of it.
    EndTalk,
    /// Gives an order. `companion` is an index into the snapshot's company.
    Order {
        companion: usize,
        order: super::Order,
    },
    /// Feeds a companion.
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
