//! The numbers that belong to no one entry. content/tuning.toml explains each.

use serde::Deserialize;

use super::{Figure, Id};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub player: PlayerTuning,
    pub stamina: StaminaTuning,
    pub fight: FightTuning,
    pub artifacts: ArtifactTuning,
    pub kits: Vec<Kit>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerTuning {
    pub figure: Figure,
    pub health: i32,
    pub sight: i32,
    pub pack_slots: usize,
    pub last_uses: u16,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StaminaTuning {
    pub most: i32,
    pub drift_turns: u32,
    pub resting: i32,
    pub at_ease: i32,
    pub coming_round: i32,
    pub passed_out: Id,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FightTuning {
    pub fist_damage: i32,
    pub bare_block_percent: i32,
    pub weapon_block_wear: i32,
    pub throw_range: i32,
    pub slam_damage: i32,
    pub sleeper_senses: i32,
    pub alarm_radius: i32,
    pub memory_turns: i32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArtifactTuning {
    pub offered: usize,
    pub held: usize,
    pub meal: Id,
}

/// What a run that starts at `depth` or below is given.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub depth: u32,
    pub items: Vec<Id>,
    #[serde(default)]
    pub artifacts: usize,
}
