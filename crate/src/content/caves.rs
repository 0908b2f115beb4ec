//! The settings of the cave generator, and the fixtures and traps that it places.

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use super::{EncounterRules, Figure, Id, Span};

/// The name of a puzzle's kind, as content, the snapshot and `hollowpack map` give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum PuzzleKind {
    Boulders,
    Ice,
    Beam,
    Sluices,
    Crust,
    Levers,
    TwoDoors,
    Flood,
}

impl PuzzleKind {
    pub const ALL: [Self; 8] = [
        Self::Boulders,
        Self::Ice,
        Self::Beam,
        Self::Sluices,
        Self::Crust,
        Self::Levers,
        Self::TwoDoors,
        Self::Flood,
    ];

    /// Whether it grows harder after its lesson. The others are the same choice each time.
    pub fn has_levels(self) -> bool {
        !matches!(self, Self::TwoDoors | Self::Flood)
    }

    /// Whether it is played on a board.
    pub fn is_chamber(self) -> bool {
        !matches!(self, Self::Levers | Self::TwoDoors | Self::Flood)
    }
}

/// How a network is dug. content/networks/drip_halls.toml explains each field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DigStyle {
    pub shapes: Vec<ChamberShape>,
    pub radius: Span,
    pub jagged: i32,
    pub tunnel: Span,
    pub bend: i32,
    pub swell_percent: i32,
    pub hazards: Vec<Hazard>,
    pub pool_percent: i32,
    pub rift_percent: i32,
    pub pillars: Span,
    #[serde(default)]
    pub shore_percent: i32,
    #[serde(default)]
    pub shallows_percent: i32,
    #[serde(default)]
    pub ice_percent: i32,
    pub growth_percent: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChamberShape {
    Blob,
    Lobed,
    /// A long, curved chamber.
    Gallery,
    /// A walkway round a pool or a pit.
    Ring,
    Pillared,
    /// A long, straight chamber with two rows of pillars.
    Colonnade,
    /// A guardian's round chamber, which is furnished from its network's drawing.
    Arena,
}

impl ChamberShape {
    /// The smallest radius at which this shape can be told from a blob.
    pub fn least_radius(self) -> i32 {
        match self {
            Self::Blob => 3,
            Self::Lobed | Self::Ring | Self::Pillared => 4,
            Self::Gallery | Self::Colonnade | Self::Arena => 5,
        }
    }
}

/// What fills a network's pools, pits and rifts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hazard {
    Water,
    Chasm,
    Lava,
}

/// The generator's settings that all networks share. content/caves.toml explains each field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Caves {
    /// There is one entry for each depth, starting at depth 1.
    pub sections: Vec<DepthSettings>,
    pub weapon_percent: i32,
    pub vault_percent: i32,
    pub forage: Vec<Vec<Id>>,
    pub branch_site_percent: i32,
    pub maze: MazeRules,
    pub locks: LockRules,
    pub puzzle_odds: PuzzleOdds,
    pub encounters: EncounterRules,
    pub two_doors: TwoDoorRules,
    pub flood: FloodRules,
    pub secrets: SecretRules,
    pub shortcuts: ShortcutRules,
    pub branches: BranchRules,
    pub alcoves: AlcoveRules,
    pub fallback: Fallback,
}

/// How large and how dangerous the cave at one depth is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DepthSettings {
    pub locks: Span,
    pub puzzles: u32,
    pub puzzle_level: u8,
    pub halls: Span,
    pub branches: Span,
    pub encounters: Span,
    pub on_route: i32,
    pub most_creatures: usize,
    pub foods: Span,
    pub finds: Span,
    pub traps: Span,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MazeRules {
    pub three_way_percent: i32,
    pub far_door_percent: i32,
    pub trees: u32,
    pub retraced_percent: i32,
    pub arena_radius: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LockRules {
    pub first_depth: FirstDepths,
    pub braziers: Span,
    pub flood: Span,
}

/// The first depth at which each kind of lock appears.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FirstDepths {
    pub switch: u32,
    pub valve: u32,
    pub braziers: u32,
    pub keeper: u32,
}

/// The weights with which a network's own kinds of puzzle, and the others, are dealt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleOdds {
    pub own: KindOdds,
    pub guest: KindOdds,
    pub repeats_from: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KindOdds {
    pub new: i32,
    pub met: i32,
    /// For a kind that the cave before had too.
    pub again: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TwoDoorRules {
    pub gems: u32,
    pub traps: Span,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FloodRules {
    pub gems: u32,
    pub radius: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SecretRules {
    pub percent: i32,
    pub passage_percent: i32,
    pub passage: Span,
    pub gems: u32,
    pub wear: i32,
    pub tells: Vec<Tell>,
}

/// What gives a secret away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tell {
    pub fixture: Id,
    pub tiles: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShortcutRules {
    pub ledge_percent: i32,
    pub longest: i32,
    pub least_saving: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BranchRules {
    pub second_chamber_percent: i32,
    pub treasure_percent: i32,
    pub guarded_percent: i32,
    pub gems: u32,
    pub depths_a_gem: std::num::NonZeroU32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AlcoveRules {
    pub percent: i32,
    pub key_in_branch_percent: i32,
}

/// The drawn map that is used when generation keeps failing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fallback {
    pub after_attempts: u32,
    pub rows: Vec<String>,
}

/// What a lock's opener and its gate share: a name, a colour and a shape.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Emblem {
    pub name: String,
    pub figure: Figure,
}

/// The name, look and description of a door, a sign or another built-in part of a cave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fixture {
    pub name: String,
    pub figure: Figure,
    pub text: String,
}

/// A visible hazard whose rules fire when someone steps on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trap {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// The message shown when it goes off.
    pub sprung: String,
    pub depths: Span,
    /// The network that it belongs to. Without one, it belongs to the first way.
    #[serde(default)]
    pub network: Option<Id>,
    /// Whether it stays armed after going off.
    #[serde(default)]
    pub lasts: bool,
    /// An element that sets it off as a step would.
    #[serde(default)]
    pub set_off_by: Option<Id>,
    pub rules: Vec<Rule>,
}
