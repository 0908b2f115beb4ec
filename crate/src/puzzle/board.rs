//! A chamber's ground and pieces at one moment.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::content::BoardKind;
use crate::grid::{Cell, Dir, Grid, Pos};

pub const MOST_POOLS: u8 = 3;

/// One chamber, in coordinates of its own. Everything off its grid is wall.
///
/// The five kinds of puzzle share one set of rules, so their pieces can be mixed freely.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub ground: Grid<Ground>,
    /// At most one on a tile. A piece keeps its place in the list when it moves.
    pub pieces: Vec<(Pos, Piece)>,
    pub drained: [bool; MOST_POOLS as usize],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Wall,
    Floor,
    /// Floor that has to end with a boulder on it.
    Plate,
    /// Nobody can walk here until a boulder has filled it.
    Pit,
    /// Whatever comes onto it slides on until something stops it.
    Ice,
    /// It turns to lava when the player leaves it.
    Crust,
    Lava,
    /// Part of that pool. It can be walked on only while the pool is drained.
    Basin(u8),
    /// A raft in that pool. It bears the player while it floats, and is in the way when grounded.
    Raft(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Piece {
    /// The player pushes it by walking into it.
    Boulder,
    /// The player lights it by stepping onto it. It is the only piece that is not in the way.
    Brazier { lit: bool },
    /// It sends a beam that way.
    Lamp(Dir),
    /// It bends a beam by a quarter turn. The player turns it by walking into it.
    Crystal(Slant),
    /// It forks a beam to the left and the right, and cannot be turned.
    Prism,
    /// A beam passes through it, and has to pass through all of them at once.
    Lens,
    /// The player drains or fills that pool by walking into it from dry ground.
    Sluice(u8),
}

/// The way that a crystal's face lies, seen from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Slant {
    /// From south-west to north-east, like `/`.
    Rising,
    /// From north-west to south-east, like `\`.
    Falling,
}

impl Board {
    pub fn new(ground: Grid<Ground>, pieces: Vec<(Pos, Piece)>) -> Self {
        Self { ground, pieces, drained: Default::default() }
    }

    /// Whether the rules can be played on it. A board from a save has to pass this first.
    pub fn is_valid(&self) -> bool {
        let has_pool = |ground: &Ground| match *ground {
            Ground::Basin(pool) | Ground::Raft(pool) => pool < MOST_POOLS,
            _ => true,
        };
        let mut taken = self.ground.map(|ground| ground == Ground::Wall);
        let has_own_tile = |&(at, piece): &(Pos, Piece)| {
            !matches!(piece, Piece::Sluice(MOST_POOLS..))
                && taken.contains(at)
                && !std::mem::replace(&mut taken[at], true)
        };
        !self.ground.cells().is_empty()
            && self.ground.cells().iter().all(has_pool)
            && self.pieces.iter().all(has_own_tile)
    }

    /// The main mechanism. The goal decides it, and among braziers the way to them does.
    pub fn kind(&self) -> BoardKind {
        let count = |ground| self.ground.cells().iter().filter(|&&cell| cell == ground).count();
        let has = |is: fn(Piece) -> bool| self.pieces.iter().any(|&(_, piece)| is(piece));
        if has(|piece| piece == Piece::Lens) {
            BoardKind::Beam
        } else if count(Ground::Plate) > 0 {
            BoardKind::Boulders
        } else if has(|piece| matches!(piece, Piece::Sluice(_))) {
            BoardKind::Sluices
        } else if count(Ground::Crust) > count(Ground::Ice) {
            BoardKind::Crust
        } else if count(Ground::Ice) > 0 {
            BoardKind::Ice
        } else {
            BoardKind::Boulders
        }
    }

    pub fn ground_at(&self, at: Pos) -> Ground {
        self.ground.get(at).unwrap_or(Ground::Wall)
    }

    pub fn piece_at(&self, at: Pos) -> Option<Piece> {
        self.pieces.iter().find(|(place, _)| *place == at).map(|&(_, piece)| piece)
    }

    pub fn is_drained(&self, pool: u8) -> bool {
        self.drained.get(usize::from(pool)) == Some(&true)
    }

    /// Whether the ground on `at` would bear the player, whatever stands on it.
    pub fn bears(&self, at: Pos) -> bool {
        match self.ground_at(at) {
            Ground::Floor | Ground::Plate | Ground::Ice | Ground::Crust => true,
            Ground::Wall | Ground::Pit | Ground::Lava => false,
            Ground::Basin(pool) => self.is_drained(pool),
            Ground::Raft(pool) => !self.is_drained(pool),
        }
    }

    /// Whether the player can stand on `at`.
    pub fn is_free(&self, at: Pos) -> bool {
        self.bears(at) && self.piece_at(at).is_none_or(|piece| !piece.is_in_the_way())
    }

    /// Whether the player can come to `at`, and leave it again, without changing anything. Steps
    /// between such tiles do not count as moves.
    pub fn is_plain(&self, at: Pos) -> bool {
        self.is_free(at)
            && !matches!(self.ground_at(at), Ground::Ice | Ground::Crust)
            && self.piece_at(at) != Some(Piece::Brazier { lit: false })
    }

    /// The tiles that still want something: bare plates, unlit braziers and dark lenses.
    pub fn unmet_goals(&self) -> Vec<Pos> {
        let beam = self.beam();
        let is_bare_plate = |&at: &Pos| {
            self.ground[at] == Ground::Plate && self.piece_at(at) != Some(Piece::Boulder)
        };
        let unlit = self.pieces.iter().filter(|(at, piece)| match piece {
            Piece::Brazier { lit } => !lit,
            Piece::Lens => beam.iter().all(|(tile, _)| tile != at),
            _ => false,
        });
        self.ground.positions().filter(is_bare_plate).chain(unlit.map(|&(at, _)| at)).collect()
    }

    pub fn is_solved(&self) -> bool {
        self.unmet_goals().is_empty()
    }

    /// The same board after `quarters` clockwise quarter turns. `turned_tile` says where a tile goes.
    pub fn turned(&self, quarters: u8) -> Self {
        (0..quarters).fold(self.clone(), |board, _| {
            let place = |at| board.turned_tile(at, 1);
            let mut ground = Grid::new(board.ground.height(), board.ground.width(), Ground::Wall);
            board.ground.positions().for_each(|at| ground[place(at)] = board.ground[at]);
            let pieces = board.pieces.iter().map(|&(at, piece)| match piece {
                Piece::Lamp(dir) => (place(at), Piece::Lamp(dir.clockwise())),
                Piece::Crystal(slant) => (place(at), Piece::Crystal(slant.turned())),
                _ => (place(at), piece),
            });
            Self { ground, pieces: pieces.collect(), drained: board.drained }
        })
    }

    /// The same board with east and west exchanged.
    pub fn mirrored(&self) -> Self {
        let place = |at: Pos| Pos::new(self.ground.width() - 1 - at.x, at.y);
        let mut ground = self.ground.clone();
        self.ground.positions().for_each(|at| ground[place(at)] = self.ground[at]);
        let pieces = self.pieces.iter().map(|&(at, piece)| match piece {
            Piece::Lamp(dir @ (Dir::East | Dir::West)) => (place(at), Piece::Lamp(dir.opposite())),
            Piece::Crystal(slant) => (place(at), Piece::Crystal(slant.turned())),
            _ => (place(at), piece),
        });
        Self { ground, pieces: pieces.collect(), drained: self.drained }
    }

    /// Where the tile `at` lies in `self.turned(quarters)`.
    pub fn turned_tile(&self, at: Pos, quarters: u8) -> Pos {
        let sides = [self.ground.height(), self.ground.width()];
        (0..usize::from(quarters)).fold(at, |at, turn| Pos::new(sides[turn % 2] - 1 - at.y, at.x))
    }
}

impl Piece {
    pub fn is_in_the_way(self) -> bool {
        !matches!(self, Self::Brazier { .. })
    }
}

impl Slant {
    pub fn turned(self) -> Self {
        match self {
            Self::Rising => Self::Falling,
            Self::Falling => Self::Rising,
        }
    }
}

impl Ground {
    /// A save names each kind of ground by its place in this list.
    const ALL: [Self; 13] = [
        Self::Wall,
        Self::Floor,
        Self::Plate,
        Self::Pit,
        Self::Ice,
        Self::Crust,
        Self::Lava,
        Self::Basin(0),
        Self::Basin(1),
        Self::Basin(2),
        Self::Raft(0),
        Self::Raft(1),
        Self::Raft(2),
    ];
}

impl Cell for Ground {
    fn to_byte(self) -> u8 {
        Self::ALL.iter().position(|&ground| ground == self).unwrap_or(0) as u8
    }
    fn from_byte(byte: u8) -> Option<Self> {
        Self::ALL.get(usize::from(byte)).copied()
    }
}
