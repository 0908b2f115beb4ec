//! The locks that take a decision, and so are never worked by Explore.

use serde::{Deserialize, Serialize};

pub use crate::content::PuzzleKind;
use crate::grid::Pos;
use crate::puzzle::{Board, BoardKind, Mark};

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

/// Grilles between the player and the lock's one opener. Pulling a lever opens the shut grilles
/// that have its mark, and shuts the open ones. Working the opener takes them all away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Levers {
    pub levers: Vec<Lever>,
    pub grilles: Vec<Grille>,
    /// The fewest pulls that reach the opener.
    pub par: u32,
}

/// A lever stands on walkable ground, and is pulled from its own tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lever {
    #[serde(flatten)]
    pub at: Pos,
    #[serde(default, skip_serializing_if = "Mark::is_of_lock")]
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grille {
    pub at: Pos,
    #[serde(default, skip_serializing_if = "Mark::is_of_lock")]
    pub mark: Mark,
    pub open_at_first: bool,
}

impl Levers {
    /// The tiles of its levers, and then those of its grilles.
    pub fn tiles(&self) -> impl Iterator<Item = Pos> {
        self.levers.iter().map(|lever| lever.at).chain(self.grilles.iter().map(|grille| grille.at))
    }

    pub fn lever_on(&self, at: Pos) -> Option<&Lever> {
        self.levers.iter().find(|lever| lever.at == at)
    }

    /// The setting in which every lever's mark has been pulled once. See `Mark::bit`.
    pub fn all_marks(&self) -> u8 {
        self.levers.iter().fold(0, |marks, lever| marks | lever.mark.bit())
    }
}

impl Grille {
    pub fn is_open_in(&self, setting: u8) -> bool {
        self.open_at_first == (setting & self.mark.bit() == 0)
    }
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
