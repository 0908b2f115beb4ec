//! The locks that take a decision, and so are never worked by Explore.

use serde::{Deserialize, Serialize};

pub use crate::content::PuzzleKind;
use crate::grid::Pos;
use crate::puzzle::{Board, BoardKind};

/// What one of `Layout::locks` has beyond its openers and its gate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The index in `Layout::locks`.
    pub lock: u8,
    pub mechanism: Mechanism,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mechanism {
    Chamber(PuzzleChamber),
    Levers(Levers),
    /// One key opens either tile of the lock's gate, and is spent. The first leads the short,
    /// guarded way, and the second the long, poor one.
    TwoDoors,
    /// The lock's valve also turns `tiles`, on which a treasure lies, into deep water.
    Flood {
        tiles: Vec<Pos>,
    },
}

/// A room that holds a board. Solving the board opens the gate, and the lock's one opener is the
/// tile by which the board is entered.
///
/// `Layout::terrain` has the room as it is once solved: floor wherever the board is not wall. The
/// rules lay the board over that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleChamber {
    pub kind: BoardKind,
    /// The cave's tile under the board's (0, 0).
    pub corner: Pos,
    pub board: Board,
    /// The fewest moves that solve it from its entrance.
    pub par: u32,
}

/// Grilles between the player and the lock's one opener. Pulling any lever opens those that are
/// shut and shuts those that are open. Working the opener leaves all of them open for good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Levers {
    /// A lever stands on walkable ground, and is pulled from its own tile.
    pub levers: Vec<Pos>,
    pub grilles: Vec<Grille>,
    /// The fewest pulls that reach the opener.
    pub par: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grille {
    pub at: Pos,
    pub open_at_first: bool,
}

impl Puzzle {
    pub fn kind(&self) -> PuzzleKind {
        match &self.mechanism {
            Mechanism::Chamber(chamber) => match chamber.kind {
                BoardKind::Boulders => PuzzleKind::Boulders,
                BoardKind::Ice => PuzzleKind::Ice,
                BoardKind::Beam => PuzzleKind::Beam,
                BoardKind::Sluices => PuzzleKind::Sluices,
                BoardKind::Crust => PuzzleKind::Crust,
            },
            Mechanism::Levers(_) => PuzzleKind::Levers,
            Mechanism::TwoDoors => PuzzleKind::TwoDoors,
            Mechanism::Flood { .. } => PuzzleKind::Flood,
        }
    }

    pub fn chamber(&self) -> Option<&PuzzleChamber> {
        if let Mechanism::Chamber(chamber) = &self.mechanism { Some(chamber) } else { None }
    }

    pub fn levers(&self) -> Option<&Levers> {
        if let Mechanism::Levers(levers) = &self.mechanism { Some(levers) } else { None }
    }

    /// The tiles that working the lock puts under water.
    pub fn flooded_tiles(&self) -> &[Pos] {
        if let Mechanism::Flood { tiles } = &self.mechanism { tiles } else { &[] }
    }
}
