//! Kinds of item: what each is for, and how it is used up.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use super::values::default;
use super::{Figure, Id, Span};

/// A kind of item. The items in a run refer to it by id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemKind {
    pub name: String,
    /// Its name when it is made of one of the run's resources. Without this, the two names are
    /// joined.
    #[serde(default)]
    pub named: Option<String>,
    pub figure: Figure,
    pub text: String,
    /// The depths at which it is found on the ground. Without them it is only dropped or given.
    #[serde(default)]
    pub depths: Option<Span>,
    /// 1 is an everyday find, 2 a side branch's treasure and 3 an alcove's prize.
    #[serde(default = "default::<1>")]
    pub worth: i32,
    pub role: Role,
    /// The parts of a recipe that it can be.
    #[serde(default)]
    pub fills: Vec<Id>,
    /// The properties that it has in every run.
    #[serde(default)]
    pub properties: Vec<Id>,
    /// These rules apply while it is held, or fire when it is eaten, drunk or thrown.
    #[serde(default)]
    pub rules: Vec<Rule>,
}

impl ItemKind {
    /// Whether recipes can use it. Ingredients go in the pouch, and take no slot.
    pub fn is_ingredient(&self) -> bool {
        !self.fills.is_empty()
    }
}

/// What an item is for. Every item is either consumed or has a number of uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Role {
    Food {
        heals: i32,
        stack: NonZeroU16,
    },
    Draught {
        stack: NonZeroU16,
    },
    Thrown {
        damage: i32,
        stack: NonZeroU16,
    },
    Snare {
        damage: i32,
        stack: NonZeroU16,
    },
    Material {
        stack: NonZeroU16,
        hardness: Option<i32>,
    },
    Weapon {
        damage: i32,
        uses: NonZeroU16,
        #[serde(default)]
        pattern: Pattern,
    },
    Shield {
        uses: NonZeroU16,
        /// The damage that a block takes off each blow.
        #[serde(default = "default::<3>")]
        stops: i32,
    },
    /// It wears with each blow that lands.
    Armour {
        uses: NonZeroU16,
    },
    /// It wears as new ground is seen.
    Lamp {
        uses: NonZeroU16,
    },
    Mattock {
        hardness: i32,
        uses: NonZeroU16,
    },
    Rod {
        uses: NonZeroU16,
    },
}

/// How an item comes to its end. There is no third way, so only an Artifact can last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifespan {
    Consumed { stack: NonZeroU16 },
    WornOut { uses: NonZeroU16, gear: Gear },
}

/// The equipment slots. Each holds one item, which then takes no room in the pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Gear {
    Weapon,
    Shield,
    Armour,
    Lamp,
    Mattock,
    Rod,
}

/// What a weapon's strike can be aimed at, and whom else it catches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    #[default]
    Plain,
    /// It reaches two tiles in a line, over a free one.
    Reach,
    /// It reaches all eight neighbours.
    Diagonal,
    /// It also hits those on either side of the target.
    Cleave,
    /// It also hits the one behind the target.
    Pierce,
}

impl Role {
    /// Whether it is food or a draught, and so can be a creature's prize.
    pub fn is_swallowed(self) -> bool {
        matches!(self, Self::Food { .. } | Self::Draught { .. })
    }

    pub fn life(self) -> Lifespan {
        let worn = |uses, gear| Lifespan::WornOut { uses, gear };
        match self {
            Self::Food { stack, .. }
            | Self::Draught { stack }
            | Self::Thrown { stack, .. }
            | Self::Snare { stack, .. }
            | Self::Material { stack, .. } => Lifespan::Consumed { stack },
            Self::Weapon { uses, .. } => worn(uses, Gear::Weapon),
            Self::Shield { uses, .. } => worn(uses, Gear::Shield),
            Self::Armour { uses } => worn(uses, Gear::Armour),
            Self::Lamp { uses } => worn(uses, Gear::Lamp),
            Self::Mattock { uses, .. } => worn(uses, Gear::Mattock),
            Self::Rod { uses } => worn(uses, Gear::Rod),
        }
    }

    /// How many portions share a slot, or `None` for gear.
    pub fn stack(self) -> Option<NonZeroU16> {
        if let Lifespan::Consumed { stack } = self.life() { Some(stack) } else { None }
    }

    pub fn gear(self) -> Option<Gear> {
        if let Lifespan::WornOut { gear, .. } = self.life() { Some(gear) } else { None }
    }

    /// The damage that a shield stops, or `None` for anything else.
    pub fn stops(self) -> Option<i32> {
        if let Self::Shield { stops, .. } = self { Some(stops) } else { None }
    }

    pub fn is_material(self) -> bool {
        matches!(self, Self::Material { .. })
    }
}
