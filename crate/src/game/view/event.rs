//! The events that the player saw, which the page animates and the log keeps.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::puzzles::BoardView;
use crate::content::{Figure, PuzzleKind};
use crate::game::rules::Gait;
use crate::grid::Pos;

/// One thing that the player saw happen. `who` and `by` are the ids of creatures or companions, and
/// 0 is the player.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GameEvent {
    /// A line is added to the message log.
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
    /// A creature starts to wind up an attack.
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
    /// Someone gains the status called `name`.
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
    /// The player picks something up, or is given it.
    Took {
        at: Pos,
        figure: Figure,
        count: u32,
    },
    /// Gear or an Artifact shatters.
    Broke {
        at: Pos,
        figure: Figure,
        /// The id of the Artifact, or `null` if it is gear that broke.
        artifact: Option<String>,
    },
    /// A switch is pulled, a valve turned, a brazier lit or a trap sprung.
    Worked {
        at: Pos,
        figure: Figure,
    },
    /// A gate opens. A `distant` one is out of sight, and has just been put on the map.
    GateOpened {
        tiles: Vec<Pos>,
        distant: bool,
    },
    /// The player comes upon a puzzle for the first time.
    PuzzleMet {
        kind: PuzzleKind,
    },
    /// A boulder rolls. If it `fell`, it has filled the pit on `to`.
    BoulderPushed {
        from: Pos,
        to: Pos,
        fell: bool,
    },
    /// Crust falls into the lava behind the player.
    Crumbled {
        at: Pos,
    },
    CrystalTurned {
        at: Pos,
    },
    /// A chamber's pool is drained or filled.
    Sluiced {
        pool: u8,
        drained: bool,
    },
    /// One move is undone, or `wholly` all of them.
    BoardPutBack {
        wholly: bool,
    },
    /// A chamber is solved, and turns to plain floor. `board` is how it stood after the last move.
    ChamberSolved {
        board: BoardView,
        assisted: bool,
    },
    /// A lever swings the grilles on these tiles.
    LeverPulled {
        at: Pos,
        grilles: Vec<Pos>,
    },
    /// A valve turns these tiles to deep water.
    Flooded {
        tiles: Vec<Pos>,
    },
    /// The wall on `at` is dug through.
    SecretOpened {
        at: Pos,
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
    /// A move is unlocked. It is not `carried` if every place is taken.
    Learnt {
        id: String,
        name: String,
        figure: Figure,
        text: String,
        carried: bool,
    },
    /// The player does a feat for the first time. It may open an origin, which `opens` names.
    FeatDone {
        name: String,
        figure: Figure,
        text: String,
        opens: Option<String>,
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
    /// The player learns the meaning of a cue.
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
    /// A curse is turned into the boon called `name`.
    Blessed {
        name: String,
        figure: Figure,
        text: String,
    },
    /// The player has the full set of the theme called `name`.
    SetCompleted {
        name: String,
        figure: Figure,
        text: String,
    },
    /// The house grows to its next size.
    PackGrew {
        name: String,
        figure: Figure,
        text: String,
    },
    /// The player climbs into the house or out of it. The events before this one took place on the
    /// map that they have left.
    Climbed {
        indoors: bool,
    },
    /// A structure is built, upgraded, turned, moved or taken down.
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
    /// The player takes over a cannon.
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
    /// The glow enters its next phase.
    GlowTurned {
        name: String,
        figure: Figure,
        text: String,
    },
    /// The player has come into a set piece, whose top left and bottom right tiles these are.
    SetPieceShown {
        from: Pos,
        to: Pos,
    },
    /// Someone calls after the player.
    Hailed {
        text: String,
    },
    /// A new section or a waystation begins.
    Arrived {
        depth: u32,
    },
    /// The last event of every `explore`, `travel`, `assist` and `sleep`. `go_on` says whether to send the
    /// same action again.
    Progress {
        go_on: bool,
    },
}

/// One line of the message log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Line {
    pub text: String,
    /// A colour as `#rrggbb`, which is readable on a dark background.
    pub colour: String,
    pub turn: u32,
}
