//! What a seed's minerals and fish are invented from. content/geology.toml explains each number.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use super::{Figure, Gear, Id, Role, Span};

/// A place to gather from: an outcrop gives minerals, and a pool gives fish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum SiteKind {
    Outcrop,
    Pool,
}

/// A drawing of the terrain round a site. Within a run, the player can learn to tell a resource by
/// its terco.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terco {
    pub source: SiteKind,
    /// The words that follow the kind of site, as in "an outcrop set in a wall".
    pub name: String,
    pub figure: Figure,
    pub rows: Vec<String>,
    /// Whether its biggest fish may have swallowed a gem.
    #[serde(default)]
    pub deep: bool,
}

/// A quality of a mineral or a fish, which passes to whatever is made of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Property {
    pub name: String,
    pub figure: Figure,
    pub nature: Nature,
    /// The properties that no resource has together with this one. Naming the pair on either side
    /// is enough.
    #[serde(default)]
    pub excludes: Vec<Id>,
    /// The descriptions that hint at it. It occurs only in the kinds of site for which it has cues.
    /// Saves refer to a cue by its index.
    pub cues: BTreeMap<SiteKind, Vec<String>>,
    #[serde(rename = "in")]
    pub aspects: BTreeMap<Usage, Aspect>,
}

/// Whether a property helps the player, harms them or does both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Nature {
    Good,
    Bad,
    Mixed,
}

/// The kinds of thing in which a property acts differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Usage {
    Weapon,
    Shield,
    Armour,
    Lamp,
    Mattock,
    Rod,
    /// The fallback for any of the gear above that has no aspect of its own.
    Worn,
    Missile,
    Food,
}

/// What a property does in one kind of thing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aspect {
    pub text: String,
    pub rules: Vec<Rule>,
}

impl Property {
    /// What this property does in an item of `role`. It is `None` for a material, which does
    /// nothing until something is made of it.
    pub fn aspect(&self, role: Role) -> Option<&Aspect> {
        let worn = |usage| self.aspects.get(&usage).or_else(|| self.aspects.get(&Usage::Worn));
        match (role.gear(), role) {
            (Some(Gear::Weapon), _) => worn(Usage::Weapon),
            (Some(Gear::Shield), _) => worn(Usage::Shield),
            (Some(Gear::Armour), _) => worn(Usage::Armour),
            (Some(Gear::Lamp), _) => worn(Usage::Lamp),
            (Some(Gear::Mattock), _) => worn(Usage::Mattock),
            (Some(Gear::Rod), _) => worn(Usage::Rod),
            (_, Role::Thrown { .. } | Role::Snare { .. }) => self.aspects.get(&Usage::Missile),
            (_, Role::Food { .. } | Role::Draught { .. }) => self.aspects.get(&Usage::Food),
            _ => None,
        }
    }
}

/// The settings for inventing a seed's resources, and for gathering and crafting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GeologyRules {
    pub property_counts: Vec<i32>,
    pub tints: Vec<String>,
    pub names: Syllables,
    pub outcrop: Deposits,
    pub pool: Deposits,
    pub mining: Mining,
    pub fishing: Fishing,
    pub crafting: Crafting,
}

impl GeologyRules {
    pub fn deposits(&self, kind: SiteKind) -> &Deposits {
        match kind {
            SiteKind::Outcrop => &self.outcrop,
            SiteKind::Pool => &self.pool,
        }
    }

    /// The kind of item that such a site yields.
    pub fn item(&self, kind: SiteKind) -> &Id {
        match kind {
            SiteKind::Outcrop => &self.mining.item,
            SiteKind::Pool => &self.fishing.item,
        }
    }
}

/// The pieces from which resources' names are made up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Syllables {
    pub starts: Vec<String>,
    pub vowels: Vec<String>,
    pub middles: Vec<String>,
}

/// The settings for one kind of site.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deposits {
    pub endings: Vec<String>,
    pub sites: usize,
    pub lanes: Vec<Lane>,
}

/// A series of `kinds` resources that share a terco and replace each other as the networks go down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lane {
    pub hardness: Option<i32>,
    pub networks: Span,
    pub kinds: i32,
    /// Whether each network has a resource of its own in it, with that network's `rock`.
    #[serde(default)]
    pub local: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mining {
    pub item: Id,
    pub hardest: i32,
    pub yields: Span,
    pub noise: i32,
    pub gem_hardness: i32,
    pub gem_percent: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fishing {
    pub item: Id,
    pub bites: Span,
    pub gem_percent: i32,
    /// The sizes are listed from smallest to largest.
    pub sizes: Vec<FishSize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FishSize {
    pub name: String,
    pub portions: NonZeroU16,
    pub landing: i32,
    pub weight: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crafting {
    pub uses_percent: i32,
}
