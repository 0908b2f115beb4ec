//! Everything that lives or lies in a section at the start.

use serde::{Deserialize, Serialize};

use crate::content::{Content, Figure, Id};
use crate::grid::Pos;
use crate::sheet::{FloorZone, Writing};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Population {
    pub creatures: Vec<Spawn>,
    pub items: Vec<Placed>,
    pub traps: Vec<Placed>,
    pub sites: Vec<Site>,
    pub bone_key: Option<Pos>,
    pub props: Vec<Placed>,
    pub strongboxes: Vec<Strongbox>,
    pub fort_gates: Vec<Pos>,
    pub extras: Vec<(Pos, SheetExtra)>,
    pub zones: Vec<FloorZone>,
}

/// What only a drawn sheet puts in a cave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetExtra {
    Person(Id),
    Recruit(Id),
    Book(Id),
    Element(Id),
    Curio(Curio),
}

/// The first four pass to the player who steps on them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Curio {
    Artifact(Id),
    Curse(Id),
    Status(Id),
    Move(Id),
    Writing(Writing),
    /// These two are only to be looked at.
    Structure(Id),
    Sprite(Id),
}

impl Curio {
    /// `None` if the content lacks it.
    pub fn look<'a>(&'a self, content: &'a Content) -> Option<(&'a str, &'a Figure)> {
        match self {
            Self::Artifact(id) => content.artifacts.get(id).map(|one| (&*one.name, &one.figure)),
            Self::Curse(id) => content.curses.get(id).map(|one| (&*one.name, &one.figure)),
            Self::Status(id) => content.statuses.get(id).map(|one| (&*one.name, &one.figure)),
            Self::Move(id) => content.moves.get(id).map(|one| (&*one.name, &one.figure)),
            Self::Structure(id) => content.structures.get(id).map(|one| (&*one.name, &one.figure)),
            Self::Sprite(id) => {
                content.figures().find(|one| *one.icon == **id).map(|one| (&**id, one))
            }
            Self::Writing(writing) => {
                Some((&writing.name, &content.items[&content.waystations.book].figure))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strongbox {
    pub at: Pos,
    pub items: Vec<Id>,
    pub gems: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spawn {
    pub monster: Id,
    pub at: Pos,
    pub asleep: bool,
    /// The index of the lock whose key it carries.
    pub keeps: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placed {
    pub id: Id,
    pub at: Pos,
}

/// An outcrop or a pool. Nobody can stand on it: it is worked from beside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site {
    pub at: Pos,
    /// A pool's water.
    pub extent: Vec<Pos>,
    /// Its place in the run's geology.
    pub resource: u8,
    /// Which of the resource's traits it shows.
    pub shows: u8,
    /// What is still in it. The last comes out first.
    pub hauls: Vec<Haul>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Haul {
    /// A count of minerals, or an index into the sizes of fish.
    pub size: u8,
    pub gem: bool,
}
