//! Creatures: what each one remembers, and what it does with its turn. A `Monster` is the entry in
//! content/ that says what kind of creature it is.

mod abilities;
mod corpses;
mod morale;
mod spawning;
mod tactics;
mod turn;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use morale::{frighten_last_hunter, warn_of_last_two};

use super::{ActorSnapshot, Body, Item, Windup};
use crate::content::{Content, Id, Pace};
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Creature {
    pub monster: Id,
    pub body: Body,
    /// How many depths it is below its usual deepest, which makes it stronger in the endless
    /// depths.
    #[serde(rename = "might")]
    pub extra_depth: i32,
    /// How many of a guardian's later phases have begun.
    pub phase: u8,
    /// The tile that it goes back to when it has nobody to hunt.
    pub home: Pos,
    /// The other end of its patrol, which changes places with `home` at each end.
    #[serde(rename = "beat")]
    pub patrol_end: Option<Pos>,
    #[serde(rename = "mind")]
    pub awareness: Awareness,
    #[serde(rename = "doing")]
    pub activity: Activity,
    /// The turn from which each attack can be used again.
    pub ready_at: BTreeMap<Id, u32>,
    /// The lock whose key it carries, which makes it a keeper.
    pub key: Option<u8>,
    /// The side branch whose camp it belongs to.
    pub camp: Option<u8>,
    pub loot: Vec<Item>,
    pub stolen: Vec<Item>,
    /// Food or a draught that it carries in plain sight, and swallows as soon as it hunts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prize: Option<Item>,
    /// A summoned creature leaves nothing and counts for nothing, so that it cannot be farmed.
    pub summoned: bool,
    /// The id by which the snapshot names it, given when it is first seen.
    #[serde(rename = "seen_as")]
    pub visible_id: Option<u32>,
}

/// What a creature knows of the player. `stealth` has the rules that change it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Awareness {
    /// A sleeper that has `stirred` wakes if the player is still near after another turn.
    Asleep {
        stirred: bool,
    },
    Unaware,
    /// It gives up after `patience` more turns without a sight of the player.
    Hunting {
        last_seen: Pos,
        patience: i32,
    },
    /// It has given the fight up, and ignores the player until it is hurt, or is home and left
    /// alone.
    Returning,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Nothing,
    WindingUp(Windup),
    /// The creature loses this many turns, the present one included.
    Recovering(i32),
}

impl Awareness {
    /// That of a hunter which has just seen the player on `at`.
    pub fn hunting(content: &Content, at: Pos) -> Self {
        Self::Hunting { last_seen: at, patience: content.tuning.creatures.memory_turns }
    }
}

impl Creature {
    pub fn max_health(&self, content: &Content) -> i32 {
        let percent = 100 + self.extra_depth * content.tuning.endless.health_percent;
        content.monsters[&self.monster].health * percent / 100
    }

    /// The health at which `phase` begins, which is 0 past the last phase.
    pub fn health_for_phase(&self, content: &Content, phase: u8) -> i32 {
        let later_phases = &content.monsters[&self.monster].phases;
        let percent = match usize::from(phase).checked_sub(1) {
            None => 100,
            Some(index) => later_phases.get(index).map_or(0, |one| one.percent),
        };
        self.max_health(content) * percent / 100
    }

    /// The health that it can lose before its next phase begins, or before it dies.
    pub fn rest_of_phase(&self, content: &Content) -> i32 {
        self.body.health - self.health_for_phase(content, self.phase.saturating_add(1))
    }

    pub fn is_hunting(&self) -> bool {
        matches!(self.awareness, Awareness::Hunting { .. })
    }

    pub fn is_worth_robbing(&self) -> bool {
        self.key.is_some() || self.prize.is_some() || !self.stolen.is_empty()
    }

    /// Takes all that it is seen to carry, except a key.
    pub fn take_goods(&mut self) -> Vec<Item> {
        self.stolen.drain(..).chain(self.prize.take()).collect()
    }

    /// A trap that it has walked into may have killed it, or cost it the rest of its turn.
    fn is_ready_to_attack(&self) -> bool {
        self.body.is_alive() && self.is_hunting() && self.activity == Activity::Nothing
    }

    pub fn windup(&self) -> Option<&Windup> {
        if let Activity::WindingUp(windup) = &self.activity { Some(windup) } else { None }
    }

    /// A creature that cannot move is at home wherever it is.
    pub fn is_home(&self, content: &Content) -> bool {
        // A patrol may stop one step short, since someone or a trap may be on its end.
        let near_enough = i32::from(self.patrol_end.is_some());
        content.monsters[&self.monster].pace == Pace::Still
            || self.body.at.steps_to(self.home) <= near_enough
    }

    pub fn as_actor(&self, is_in_sight: bool) -> ActorSnapshot {
        let visible_id = self.visible_id.filter(|_| is_in_sight);
        ActorSnapshot {
            at: self.body.at,
            monster: Some(self.monster.clone()),
            companion: None,
            visible_id,
        }
    }

    /// Counts its wind-up down by a turn. If that is then due, it returns it and starts to recover.
    pub fn count_down(&mut self, content: &Content, turn: u32) -> Option<Windup> {
        let Activity::WindingUp(windup) = &mut self.activity else { return None };
        windup.turns -= 1;
        if windup.turns > 0 || !self.body.is_alive() {
            return None;
        }
        let windup = windup.clone();
        let attack = &content.attacks[&windup.attack];
        self.activity = Activity::Recovering(1 + attack.recover);
        let ready_at = if attack.once { u32::MAX } else { turn + 1 + attack.cooldown as u32 };
        self.ready_at.insert(windup.attack.clone(), ready_at);
        Some(windup)
    }

    /// Spends the turn on a wind-up or a recovery, if it is in one, and returns whether it was.
    fn stay_busy(&mut self) -> bool {
        self.activity = match self.activity {
            Activity::Nothing => return false,
            Activity::WindingUp(_) => return true,
            Activity::Recovering(turns) if turns > 1 => Activity::Recovering(turns - 1),
            Activity::Recovering(_) => Activity::Nothing,
        };
        true
    }

    /// Regains a point of health and of stamina. A guardian heals only to the start of its phase.
    fn rest(&mut self, content: &Content) {
        self.body.health +=
            i32::from(self.body.health < self.health_for_phase(content, self.phase));
        self.body.stamina += i32::from(self.body.stamina < content.monsters[&self.monster].stamina);
    }

    /// Ends a walk home. A patrol turns about, and a creature whose way is cut off settles where it
    /// is.
    fn stop_walking(&mut self) {
        match &mut self.patrol_end {
            Some(end) if self.awareness == Awareness::Unaware => {
                std::mem::swap(end, &mut self.home)
            }
            _ => self.home = self.body.at,
        }
    }
}
