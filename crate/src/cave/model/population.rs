//! Everything that lives or lies in a cave when the player arrives.

use serde::{Deserialize, Serialize};

use crate::content::{Content, Figure, Id};
use crate::grid::Pos;
use crate::sheet::{FloorZone, Writing};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Population {
    pub creatures: Vec<Spawn>,
    /// The fights that those creatures make up.
    pub encounters: Vec<PlacedEncounter>,
    pub items: Vec<Placed>,
    pub traps: Vec<Placed>,
    pub sites: Vec<Site>,
    pub bone_key: Option<Pos>,
    pub props: Vec<Placed>,
    /// A strongbox with gems and no items is how a branch or a secret holds gems.
    pub strongboxes: Vec<Strongbox>,
    pub fort_gates: Vec<Pos>,
    pub extras: Vec<(Pos, SheetExtra)>,
    pub zones: Vec<FloorZone>,
}

impl Population {
    pub fn creatures_of(&self, encounter: &PlacedEncounter) -> impl Iterator<Item = &Spawn> {
        self.creatures.iter().filter(|spawn| encounter.posts.contains(&spawn.at))
    }
}

/// A group of creatures that are met together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacedEncounter {
    /// Its id in content/encounters/. A set piece's fight has none.
    pub id: Option<Id>,
    pub name: String,
    pub place: EncounterPlace,
    /// The tiles on which its creatures start, the leader's first.
    pub posts: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum EncounterPlace {
    Route,
    /// The set piece, which is on the route too.
    SetPiece,
    Branch,
    /// The guarded way behind one of two doors.
    ShortWay,
    /// The side branch that a flood lock drowns.
    Flood,
}

/// A kind of thing that only a sheet, such as a vault, puts in a cave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetExtra {
    Person(Id),
    Recruit(Id),
    Book(Id),
    Element(Id),
    Curio(Curio),
}

/// An object from a sheet that is not an item. An Artifact, a curse, a status or a move passes to
/// the player who steps on it, and a writing can be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Curio {
    Artifact(Id),
    Curse(Id),
    Status(Id),
    Move(Id),
    Writing(Writing),
    /// A structure or a sprite is only an ornament.
    Structure(Id),
    Sprite(Id),
}

impl Curio {
    /// The curio's name and figure, or `None` if its id is not in the content.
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

/// A creature's starting place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spawn {
    pub monster: Id,
    pub at: Pos,
    pub asleep: bool,
    /// The index of the lock whose key it carries.
    pub keeps: Option<u8>,
    /// Food or a draught that it carries, and swallows once it is hunting.
    pub prize: Option<Id>,
    /// Where it walks to, if its kind patrols. Without this, it walks to the next chamber.
    pub patrol_end: Option<Pos>,
}

impl Spawn {
    /// A creature that carries nothing.
    pub fn new(monster: &Id, at: Pos, asleep: bool) -> Self {
        Self { monster: monster.clone(), at, asleep, keeps: None, prize: None, patrol_end: None }
    }
}

/// An item, a trap or a prop on a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placed {
    pub id: Id,
    pub at: Pos,
}

/// An outcrop or a pool. The player works it from a neighbouring tile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site {
    pub at: Pos,
    /// The tiles of a pool's water. An outcrop has none.
    pub extent: Vec<Pos>,
    /// The index of its mineral or fish in the run's geology.
    pub resource: u8,
    /// The index of the resource's trait that this site shows.
    pub shows: u8,
    /// What can still be taken from it. The last in the list comes out first.
    pub hauls: Vec<Haul>,
}

/// What one act of mining or one bite yields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Haul {
    /// A count of minerals, or an index into the sizes of fish.
    pub size: u8,
    pub gem: bool,
}
