//! What can stand on a tile of a `Sheet`.

use crate::content::Id;
use crate::grid::Dir;
use crate::lock_kind::LockKind;
use crate::puzzle::Mark;

/// Something placed on a tile. Openers belong to the gate of the same kind and number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Start,
    Exit,
    Opener(LockKind, u8),
    Gate(LockKind, u8),
    /// A creature that carries the key of `Gate(LockKind::Keeper, number)`.
    Keeper {
        monster: Id,
        asleep: bool,
        number: u8,
    },
    /// A gate that is unbarred by walking into it in this direction.
    Shortcut(Dir),
    /// A drop that is taken by walking into it in this direction.
    Ledge(Dir),
    /// The tile before a puzzle chamber's entrance.
    Doorway,
    /// It swings the grilles of `Gate(LockKind::Levers, number)` that have its mark.
    Lever {
        number: u8,
        mark: Mark,
    },
    Grille {
        number: u8,
        mark: Mark,
        open: bool,
    },
    /// Rock that a mattock opens. Its tell lies on the side that it is `facing`.
    SecretWall {
        tell: Id,
        facing: Dir,
    },
    Bars,
    BoneKey,
    /// The first tile of a side branch.
    Mouth,
    /// A side branch's sign. Each mouth takes the nearest one.
    Sign,
    Monster {
        monster: Id,
        asleep: bool,
    },
    Item(Id),
    Trap(Id),
}

impl Piece {
    /// Whether the piece divides one area from the next.
    pub fn is_threshold(&self) -> bool {
        matches!(
            self,
            Self::Gate(..)
                | Self::Bars
                | Self::Mouth
                | Self::Shortcut(_)
                | Self::Ledge(_)
                | Self::Doorway
                | Self::Grille { .. }
                | Self::SecretWall { .. }
        )
    }

    pub fn awake(monster: &str) -> Self {
        Self::Monster { monster: monster.into(), asleep: false }
    }

    pub fn asleep(monster: &str) -> Self {
        Self::Monster { monster: monster.into(), asleep: true }
    }

    /// The keeper of the gate drawn as `P`, awake.
    pub fn keeper(monster: &str) -> Self {
        Self::Keeper { monster: monster.into(), asleep: false, number: 0 }
    }

    pub fn item(item: &str) -> Self {
        Self::Item(item.into())
    }

    pub fn trap(trap: &str) -> Self {
        Self::Trap(trap.into())
    }
}
