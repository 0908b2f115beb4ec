//! The fixed shape of a cave: its terrain, its regions and the locks between them.

use serde::{Deserialize, Serialize};

use super::{Levers, Puzzle};
use crate::content::Id;
use crate::grid::{Grid, Pos};
use crate::lock_kind::LockKind;
use crate::terrain::Terrain;

/// The ground between gates. A region is named for the last thing that must be opened to enter it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Region {
    /// Solid rock, which nothing enters.
    Sealed,
    Start,
    /// Behind the gate of `Layout::locks[n]`.
    Lock(u8),
    /// Behind the bars of `Layout::alcoves[n]`.
    Alcove(u8),
    /// Behind a wall of `Layout::secret`.
    Secret,
}

/// A chamber together with the tunnel that leads to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    pub region: Region,
    /// The index in `Layout::branches`, or `None` on the main route.
    pub branch: Option<u8>,
    pub centre: Pos,
}

/// A gate and its openers, all of which stand on walkable ground. The gate opens once every opener
/// has been used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lock {
    pub kind: LockKind,
    pub emblem: Id,
    pub openers: Vec<Pos>,
    /// The gate's tiles: one, or several for a flooded passage. They belong to the region behind
    /// it.
    pub gate: Vec<Pos>,
}

impl Lock {
    /// The tile where the lock's keeper starts, if it has a keeper.
    pub fn keeper_post(&self) -> Option<Pos> {
        self.openers.first().copied().filter(|_| self.kind == LockKind::Keeper)
    }
}

/// A gate that is unbarred from one of its two neighbouring tiles only.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shortcut {
    pub gate: Pos,
    pub opens_from: Pos,
}

/// A one-way drop. Whoever walks into `at` from `top` lands on the tile beyond it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledge {
    pub at: Pos,
    pub top: Pos,
}

impl Ledge {
    /// The tile on which the drop ends.
    pub fn foot(self) -> Pos {
        self.at * 2 - self.top
    }
}

/// A cache or a passage that rock hides until a mattock opens it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret {
    /// The rock tiles that can be dug through: one for a cache, and one at each end of a passage.
    /// They belong to `Region::Secret`, as does the ground behind them.
    pub walls: Vec<Pos>,
    /// The id of the fixture that gives it away.
    pub tell: Id,
    /// The walkable tiles that show the tell. Each wall has one of them beside it.
    pub tell_at: Vec<Pos>,
}

/// The drawn room on a cave's main route.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetPiece {
    pub name: String,
    /// The index in `Layout::areas`.
    pub area: u8,
}

/// A side branch: a dead end off the main route, with treasure, danger or both.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Branch {
    /// The sign's tile, which is walkable ground on the main route, near the mouth.
    pub sign: Pos,
    /// The branch's first tile.
    pub mouth: Pos,
    /// What the sign hints at: the best item inside, and the worst creature or trap.
    pub treasure: Option<Id>,
    pub danger: Option<Danger>,
    /// How many gems its strongboxes hold, and how many creatures live in it.
    #[serde(default)]
    pub gems: u32,
    #[serde(default)]
    pub guards: u32,
    /// The centre of the ground that is reserved for a camp or a vault, if any is.
    #[serde(rename = "clearing")]
    pub camp_centre: Option<Pos>,
    pub camp: Option<Camp>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Camp {
    pub kind: Id,
    pub state: CampState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CampState {
    Unvisited,
    Visited,
    Cleared,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Danger {
    Monster(Id),
    Trap(Id),
}

/// A niche whose prize can be seen through bars that the bone key opens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alcove {
    /// The tile of the bars, which belongs to the alcove's region.
    pub bars: Pos,
}

/// Where a way down leads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Heading {
    Destination(Id),
    Network(Id),
}

/// One of the two ways down from a cave or a waystation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    pub at: Pos,
    pub heading: Heading,
    /// The tiles round it that carry its destination's sign.
    pub sign_at: Vec<Pos>,
}

/// The terrain and the fixtures of a cave. It is part of a save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub network: Id,
    /// The outermost tiles are always rock.
    pub terrain: Grid<Terrain>,
    /// An index into `areas` for every tile. Area 0 is the rock, in the sealed region.
    pub area_at: Grid<u8>,
    pub areas: Vec<Area>,
    pub start: Pos,
    pub exit: Pos,
    /// The ways down, where there is a choice. The first of them is on `exit`.
    #[serde(default)]
    pub ways: Vec<Way>,
    pub destination: Option<Id>,
    /// The locks, in the order in which they can be opened.
    pub locks: Vec<Lock>,
    pub shortcuts: Vec<Shortcut>,
    pub branches: Vec<Branch>,
    pub alcoves: Vec<Alcove>,
    #[serde(default)]
    pub puzzles: Vec<Puzzle>,
    #[serde(default)]
    pub ledges: Vec<Ledge>,
    pub secret: Option<Secret>,
    pub set_piece: Option<SetPiece>,
}

impl Layout {
    /// A layout of this ground, with no locks, branches or other parts yet.
    pub fn bare(network: Id, terrain: Grid<Terrain>, area_at: Grid<u8>, areas: Vec<Area>) -> Self {
        Self {
            network,
            terrain,
            area_at,
            areas,
            start: Pos::default(),
            exit: Pos::default(),
            ways: vec![],
            destination: None,
            locks: vec![],
            shortcuts: vec![],
            branches: vec![],
            alcoves: vec![],
            puzzles: vec![],
            ledges: vec![],
            secret: None,
            set_piece: None,
        }
    }

    /// The area of a tile. Anything off the map counts as rock.
    pub fn area(&self, at: Pos) -> &Area {
        &self.areas[usize::from(self.area_at.get(at).unwrap_or(0))]
    }

    /// The set piece, if `at` is in it.
    pub fn set_piece_at(&self, at: Pos) -> Option<&SetPiece> {
        self.set_piece.as_ref().filter(|piece| Some(piece.area) == self.area_at.get(at))
    }

    /// The open ground of an area, and the walls round it. A tile may come more than once.
    pub fn tiles_round(&self, area: u8) -> impl Iterator<Item = Pos> {
        let is_inside = move |&at: &Pos| self.area_at[at] == area && !self.terrain[at].is_solid();
        self.terrain.positions().filter(is_inside).flat_map(|at| at.disc(1))
    }

    /// The tiles of the start, the ways down, and every opener, gate, grate, sign, lever, grille, ledge
    /// and tell.
    pub fn fixtures(&self) -> impl Iterator<Item = Pos> {
        let locks = self.locks.iter().flat_map(|lock| lock.openers.iter().chain(&lock.gate));
        [self.start, self.exit]
            .into_iter()
            .chain(locks.copied())
            .chain(self.ways.iter().skip(1).map(|way| way.at))
            .chain(self.ways.iter().flat_map(|way| way.sign_at.iter().copied()))
            .chain(self.shortcuts.iter().map(|shortcut| shortcut.gate))
            .chain(self.alcoves.iter().map(|alcove| alcove.bars))
            .chain(self.branches.iter().map(|branch| branch.sign))
            .chain(self.puzzles.iter().filter_map(Puzzle::levers).flat_map(Levers::tiles))
            .chain(self.ledges.iter().map(|ledge| ledge.at))
            .chain(self.secret.iter().flat_map(|secret| secret.tell_at.iter().copied()))
    }

    /// Whether the shortcut ends one of the ways behind two doors, and so lies on the route.
    pub fn ends_a_way(&self, shortcut: &Shortcut) -> bool {
        let pairs = self.locks.iter().filter(|lock| lock.kind == LockKind::TwoDoors);
        let way = self.area_at.get(shortcut.opens_from);
        pairs.flat_map(|lock| &lock.gate).any(|&door| self.area_at.get(door) == way)
    }

    pub fn terrain_at(&self, at: Pos) -> Terrain {
        self.terrain.get(at).unwrap_or(Terrain::Rock)
    }
}
