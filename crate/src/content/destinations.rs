//! The kinds of place that a way down can lead to. content/destinations.toml explains each field.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use super::{ChamberShape, DepthSettings, DigStyle, Figure, Fixture, Hazard, Id, SiteKind, Span};

/// A kind of place. It reshapes one cave of any network, and its rules are in force there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Destination {
    pub name: String,
    pub figure: Figure,
    /// What the player gains there, and what it costs them.
    pub text: String,
    /// The message shown when the player arrives.
    pub arrival: String,
    /// What lies on the ground round a way down to it.
    pub sign: Fixture,
    /// The weights of the places that tend to come next. Any other has a weight of 1.
    #[serde(default)]
    pub leads_to: BTreeMap<Id, i32>,
    #[serde(default)]
    pub more: CaveExtras,
    #[serde(default)]
    pub style: StyleChange,
    #[serde(default)]
    pub scenery: Vec<Id>,
    #[serde(default)]
    pub people: Vec<Id>,
    /// The camp in its first side branch.
    #[serde(default)]
    pub camp: Option<Id>,
    /// Whether the offer that follows it has a rare Artifact.
    #[serde(default)]
    pub rare: bool,
    #[serde(default)]
    pub rules: Vec<Rule>,
}

/// How many more of each thing a destination has than a plain cave, or how many fewer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CaveExtras {
    pub puzzles: u32,
    pub halls: i32,
    pub encounters: i32,
    pub foods: i32,
    pub finds: i32,
    pub traps: i32,
    pub outcrops: i32,
    pub pools: i32,
}

/// The parts of a network's style that a destination replaces.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StyleChange {
    pub shapes: Option<Vec<ChamberShape>>,
    pub jagged: Option<i32>,
    pub bend: Option<i32>,
    pub hazards: Option<Vec<Hazard>>,
    pub pool_percent: Option<i32>,
    pub rift_percent: Option<i32>,
    pub pillars: Option<Span>,
    pub shallows_percent: Option<i32>,
    pub growth_percent: Option<i32>,
}

impl CaveExtras {
    /// The settings of a depth with these added. Each added puzzle is a lock too, up to `most_locks`.
    pub fn added_to(&self, usual: DepthSettings, most_locks: i32) -> DepthSettings {
        let plus = |span: Span, more: i32, least: i32| Span {
            low: (span.low + more).max(least),
            high: (span.high + more).max(least),
        };
        let locks = plus(usual.locks, (self.puzzles as i32).min(most_locks - usual.locks.high), 1);
        DepthSettings {
            locks,
            puzzles: (usual.puzzles + self.puzzles).min(locks.low as u32 - 1),
            halls: plus(usual.halls, self.halls, 0),
            encounters: plus(usual.encounters, self.encounters, 1),
            on_route: (usual.on_route + self.encounters).max(1),
            foods: plus(usual.foods, self.foods, 0),
            finds: plus(usual.finds, self.finds, 0),
            traps: plus(usual.traps, self.traps, 0),
            ..usual
        }
    }

    pub fn sites(&self, kind: SiteKind) -> i32 {
        match kind {
            SiteKind::Outcrop => self.outcrops,
            SiteKind::Pool => self.pools,
        }
    }
}

impl StyleChange {
    pub fn applied_to(&self, usual: DigStyle) -> DigStyle {
        DigStyle {
            shapes: self.shapes.clone().unwrap_or(usual.shapes),
            jagged: self.jagged.unwrap_or(usual.jagged),
            bend: self.bend.unwrap_or(usual.bend),
            hazards: self.hazards.clone().unwrap_or(usual.hazards),
            pool_percent: self.pool_percent.unwrap_or(usual.pool_percent),
            rift_percent: self.rift_percent.unwrap_or(usual.rift_percent),
            pillars: self.pillars.unwrap_or(usual.pillars),
            shallows_percent: self.shallows_percent.unwrap_or(usual.shallows_percent),
            growth_percent: self.growth_percent.unwrap_or(usual.growth_percent),
            ..usual
        }
    }
}
