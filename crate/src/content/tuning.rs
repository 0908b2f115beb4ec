//! The numbers that belong to no one entry. content/tuning.toml explains each.

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use super::{Figure, Id, Span};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub player: PlayerTuning,
    pub gentle: GentleTuning,
    pub short: ShortTuning,
    pub stamina: StaminaTuning,
    pub power: PowerTuning,
    pub fight: FightTuning,
    pub creatures: CreatureTuning,
    pub endless: EndlessTuning,
    pub artifacts: ArtifactTuning,
    pub company: CompanyTuning,
    pub kits: Vec<Kit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerTuning {
    pub origin: Id,
    pub health: i32,
    pub sight: i32,
    pub pack_slots: i32,
    pub move_places: usize,
    pub last_uses: u16,
    pub found_percent: u16,
    pub stretch: u32,
    pub salvage: Id,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GentleTuning {
    pub health: i32,
    pub rules: Vec<Rule>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShortTuning {
    pub depths: Vec<u32>,
    pub picks: u8,
    pub rules: Vec<Rule>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StaminaTuning {
    pub most: i32,
    pub stepping: i32,
    pub resting: i32,
    pub fight_start: i32,
    pub strain: Vec<i32>,
    pub passed_out: Id,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FightTuning {
    pub fist_damage: i32,
    pub bare_stops: i32,
    pub throw_range: i32,
    pub slam_damage: i32,
    pub slam_drain: i32,
    pub quiet_turns: i32,
    pub corpse_turns: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PowerTuning {
    pub range: Span,
    pub stops: Vec<PowerStop>,
    pub burn_step: i32,
    pub senses_at_least: i32,
    pub senses_at_most: i32,
    pub hushed_step: i32,
    pub crowd: usize,
    pub crowded_step: i32,
}

impl PowerTuning {
    /// The stamina for a hushed step that this many creatures would otherwise have noticed.
    pub fn hushed_step_past(&self, watchers: usize) -> i32 {
        match watchers {
            0 => 0,
            few if few < self.crowd => self.hushed_step,
            _ => self.crowded_step,
        }
    }
}

/// A named level of power that the interface offers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PowerStop {
    pub level: i32,
    pub name: String,
    pub figure: Figure,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CreatureTuning {
    pub asleep_senses: i32,
    pub alarm_radius: i32,
    pub waking_radius: i32,
    pub memory_turns: i32,
    pub hurry_beyond: i32,
    pub unconscious: Id,
    pub unconscious_turns: i32,
    pub guardian_unconscious_turns: i32,
    pub most_summoned: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EndlessTuning {
    pub health_percent: i32,
    pub depths_a_damage: i32,
    pub stranger_percent: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArtifactTuning {
    pub offered: i32,
    pub held: i32,
    pub fresh_gems: i32,
    pub guardian_gems: i32,
    pub supper: i32,
    pub set: usize,
    pub rare_odds: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CompanyTuning {
    pub places: i32,
    pub heel: i32,
    pub leash: i32,
    pub dodge: i32,
    pub appetite: i32,
    pub depths_a_damage: std::num::NonZeroU32,
}

/// The starting equipment of a practice run that begins at `depth` or deeper.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub depth: u32,
    pub items: Vec<Id>,
    #[serde(default)]
    pub artifacts: usize,
    #[serde(default)]
    pub moves: Vec<Id>,
}
