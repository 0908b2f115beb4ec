//! What the player saw happen, in order, for the page to animate and the log to keep.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Gait;
use crate::content::Figure;
use crate::grid::Pos;

/// `who` and `by` are the ids of creatures or companions, and 0 is the player.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GameEvent {
    /// A line for the message log.
    Said {
        line: Line,
    },
    Moved {
        who: u32,
        from: Pos,
        to: Pos,
        gait: Gait,
    },
    /// A creature has started to hunt the player.
    Noticed {
        who: u32,
        at: Pos,
    },
    Telegraphed {
        who: u32,
        at: Pos,
    },
    /// A blow falls on `tiles`, whether or not anyone is there.
    Attacked {
        by: Option<u32>,
        from: Option<Pos>,
        tiles: Vec<Pos>,
        colour: String,
    },
    /// Something flies through the air.
    Thrown {
        from: Pos,
        to: Pos,
        figure: Figure,
    },
    Hurt {
        who: u32,
        at: Pos,
        damage: i32,
    },
    Blocked {
        who: u32,
        at: Pos,
    },
    Healed {
        who: u32,
        at: Pos,
        health: i32,
    },
    Afflicted {
        who: u32,
        at: Pos,
        name: String,
        figure: Figure,
    },
    Died {
        who: u32,
        at: Pos,
        figure: Figure,
    },
    Took {
        at: Pos,
        figure: Figure,
        count: u32,
    },
    /// Gear or an Artifact shatters.
    Broke {
        at: Pos,
        figure: Figure,
        /// The id, if it is an Artifact.
        artifact: Option<String>,
    },
    /// A switch is pulled, a valve turned, a brazier lit or a trap sprung.
    Worked {
        at: Pos,
        figure: Figure,
    },
    /// A `distant` gate is out of sight, and has just been put on the map.
    GateOpened {
        tiles: Vec<Pos>,
        distant: bool,
    },
    /// One of the player's Artifacts takes effect.
    ArtifactFired {
        id: String,
        figure: Figure,
    },
    /// An element appears on a tile.
    Spilled {
        at: Pos,
        id: String,
        figure: Figure,
    },
    /// A guardian enters its next phase.
    PhaseBegan {
        who: u32,
        at: Pos,
    },
    /// A move is unlocked.
    Learnt {
        name: String,
        figure: Figure,
        text: String,
    },
    PowerChanged {
        level: i32,
    },
    /// The player strikes the outcrop at `at` with the tool that `figure` shows.
    Mined {
        at: Pos,
        figure: Figure,
    },
    /// A line is cast into the pool at `at`.
    Cast {
        at: Pos,
        figure: Figure,
    },
    /// A fish comes out of the pool at `at`, or goes back into it.
    Reeled {
        at: Pos,
        figure: Figure,
        landed: bool,
    },
    Crafted {
        at: Pos,
        name: String,
        figure: Figure,
    },
    /// The meaning of a cue is found out.
    Confirmed {
        name: String,
        figure: Figure,
        text: String,
    },
    GemsFound {
        at: Pos,
        count: u32,
    },
    /// An Artifact can be used again.
    Recharged {
        id: String,
        figure: Figure,
    },
    Cursed {
        name: String,
        figure: Figure,
        text: String,
    },
    CurseLifted {
        name: String,
        figure: Figure,
    },
    PackGrew {
        name: String,
        figure: Figure,
        text: String,
    },
    /// The map is now the house's or the cave's, and the events before this one were on the other.
    Climbed {
        indoors: bool,
    },
    /// A structure is built, upgraded, turned or taken down.
    Built {
        at: Pos,
        figure: Figure,
    },
    /// The player has walked up to a structure, to use it.
    Approached {
        plot: usize,
    },
    /// A structure does what it was asked. `at` is its pivot, if the player is indoors.
    Served {
        at: Option<Pos>,
        figure: Figure,
    },
    /// The last guardian has come into the house.
    Besieged {
        who: u32,
        at: Pos,
    },
    /// The player reaches a camp, or clears it.
    Camp {
        name: String,
        figure: Figure,
        cleared: bool,
    },
    Seized {
        at: Pos,
    },
    Hired {
        name: String,
        figure: Figure,
    },
    /// A companion has died.
    Lost {
        name: String,
        figure: Figure,
    },
    GlowTurned {
        name: String,
        figure: Figure,
        text: String,
    },
    /// Someone calls after the player.
    Hailed {
        text: String,
    },
    /// A new section or a waystation begins.
    Arrived {
        depth: u32,
    },
    /// Ends the events of every `explore`, `travel` and `sleep`: whether to send the same action again.
    Progress {
        go_on: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Line {
    pub text: String,
    /// `#rrggbb`, readable on a dark ground.
    pub colour: String,
    pub turn: u32,
}
