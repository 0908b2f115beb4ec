//! The things that stand and lie in a section: items, keys, gates, traps, people and the rest.

use serde::{Deserialize, Serialize};

use crate::cave::{Curio, Heading, Site};
use crate::content::Id;
use crate::game::rules::Item;
use crate::grid::Pos;
use crate::puzzle::{Mark, Piece};

/// Anything on a tile that is neither terrain, an actor nor an element.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thing {
    pub at: Pos,
    #[serde(rename = "what")]
    pub kind: ThingKind,
    /// The id by which the snapshot names it, given when it is first seen.
    #[serde(rename = "seen_as")]
    pub visible_id: Option<u32>,
}

/// What a thing is, and the state that it is in. `lock`, `alcove` and `branch` are indexes into
/// the layout's lists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ThingKind {
    Item {
        item: Item,
        /// The player has left it here, so it is picked up only on purpose.
        left: bool,
        /// It is here only because the pack was full, so the player is reminded before descending.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        no_room: bool,
    },
    Key {
        lock: u8,
    },
    BoneKey,
    /// A switch, a valve or a brazier.
    Opener {
        lock: u8,
        worked: bool,
    },
    Gate {
        lock: u8,
        open: bool,
    },
    /// A gate that opens from one side only.
    Shortcut {
        opens_from: Pos,
        open: bool,
    },
    /// One of the two doors that one key opens. The `guarded` one leads the short way.
    TwinDoor {
        lock: u8,
        guarded: bool,
        open: bool,
    },
    Lever {
        lock: u8,
        #[serde(default, skip_serializing_if = "Mark::is_of_lock")]
        mark: Mark,
        pulled: bool,
    },
    Grille {
        lock: u8,
        #[serde(default, skip_serializing_if = "Mark::is_of_lock")]
        mark: Mark,
        open: bool,
    },
    /// Unlike an `Opener`, it is turned only on purpose.
    FloodValve {
        lock: u8,
        worked: bool,
    },
    /// This and the next two are copies of what is on a chamber's board.
    Piece(Piece),
    Plate,
    Raft {
        pool: u8,
        grounded: bool,
    },
    /// A one-way drop, which can be taken from `top` alone.
    Ledge {
        top: Pos,
    },
    /// A sign that a secret is near. The id is that of a fixture.
    Tell(Id),
    /// The bars of an alcove, which the bone key opens.
    Bars {
        alcove: u8,
        open: bool,
    },
    Sign {
        branch: u8,
        read: bool,
    },
    Trap {
        trap: Id,
        armed: bool,
    },
    Corpse {
        monster: Id,
        holds: Vec<Item>,
        rots_at: u32,
    },
    /// An outcrop or a pool.
    Site(Site),
    /// A snare that the player has set. It catches only creatures.
    Snare {
        item: Item,
    },
    Exit,
    /// One of two ways down.
    Way(Heading),
    /// The sign of this destination, on the ground round a way down to it.
    WaySign(Id),
    /// The way out of the house.
    Flap,
    Prop(Id),
    Strongbox {
        holds: Vec<Item>,
        gems: u32,
        opened: bool,
    },
    FortGate {
        open: bool,
    },
    /// A cannon that the player has seized. Until then it is a creature.
    Cannon {
        shots: u8,
    },
    Person(Id),
    /// An adventurer who is for hire.
    Recruit(Id),
    /// A book on a lectern. `truth` is the index of the resource that it tells of.
    Book {
        id: Id,
        truth: Option<u8>,
        taken: bool,
    },
    /// Something that only a drawn sheet places, such as a readable or a loose Artifact.
    Curio(Curio),
}

impl ThingKind {
    /// An item that has never been the player's.
    pub fn found_item(item: Item) -> Self {
        Self::Item { item, left: false, no_room: false }
    }

    /// The items that it is, or holds.
    pub fn items(&self) -> &[Item] {
        match self {
            Self::Item { item, .. } | Self::Snare { item } => std::slice::from_ref(item),
            Self::Corpse { holds, .. } | Self::Strongbox { holds, .. } => holds,
            _ => &[],
        }
    }

    pub fn is_an_exit(&self) -> bool {
        matches!(self, Self::Exit | Self::Way(_))
    }

    pub fn starts_a_talk(&self) -> bool {
        matches!(
            self,
            Self::Person(_) | Self::Recruit(_) | Self::Book { .. } | Self::Curio(Curio::Writing(_))
        )
    }

    /// Whether it fills its tile, so that nobody can enter.
    pub fn blocks_the_way(&self) -> bool {
        self.starts_a_talk()
            || matches!(self, Self::Piece(piece) if piece.is_in_the_way())
            || matches!(
                self,
                Self::FortGate { open: false }
                    | Self::Gate { open: false, .. }
                    | Self::Shortcut { open: false, .. }
                    | Self::Bars { open: false, .. }
                    | Self::TwinDoor { open: false, .. }
                    | Self::Grille { open: false, .. }
                    | Self::Raft { grounded: true, .. }
                    | Self::Ledge { .. }
            )
    }

    /// Whether it can be picked up, or holds something that can.
    pub fn is_loose(&self) -> bool {
        match self {
            Self::Corpse { holds, .. } => !holds.is_empty(),
            Self::Strongbox { holds, opened, .. } => !opened || !holds.is_empty(),
            _ => matches!(
                self,
                Self::Item { .. } | Self::Snare { .. } | Self::Key { .. } | Self::BoneKey
            ),
        }
    }

    /// Whether it is loose, and the player would be sorry to lose it.
    pub fn is_treasure(&self) -> bool {
        self.is_loose() && matches!(self, Self::Item { left: false, .. } | Self::Strongbox { .. })
    }

    /// Whether it is a trap or a snare that a creature would set off.
    pub fn is_set_to_spring(&self) -> bool {
        matches!(self, Self::Trap { armed: true, .. } | Self::Snare { .. })
    }

    pub fn is_of_a_board(&self) -> bool {
        matches!(self, Self::Piece(_) | Self::Plate | Self::Raft { .. })
    }

    pub fn is_grille_of(&self, of_lock: u8) -> bool {
        matches!(*self, Self::Grille { lock, .. } if lock == of_lock)
    }

    pub fn is_a_tell(&self) -> bool {
        matches!(self, Self::Tell(_))
    }

    /// The lock that it works, if it is a lever or a flooding valve that can still be turned.
    pub fn pulled_lock(&self) -> Option<u8> {
        match *self {
            Self::Lever { lock, .. } | Self::FloodValve { lock, worked: false } => Some(lock),
            _ => None,
        }
    }

    /// The outcrop or pool that this is, if it covers `at` and is not used up.
    pub fn site_on(&self, at: Pos) -> Option<&Site> {
        let Self::Site(site) = self else { return None };
        (!site.hauls.is_empty() && (site.at == at || site.extent.contains(&at))).then_some(site)
    }
}
