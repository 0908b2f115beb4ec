//! Creatures: what each remembers, and what it does with its turn.

mod awareness;
mod behaviour;
mod pathing;
mod tricks;
mod wandering;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[cfg(all(test, not(target_arch = "wasm32")))]
pub use pathing::TILES_SEARCHED;
pub(super) use wandering::beat_from;

use super::{Body, Item, State, Who, Windup};
use crate::content::{Content, Habit, Id, Monster};
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Creature {
    pub monster: Id,
    pub body: Body,
    /// How many depths it is below its usual deepest, in the endless depths.
    pub might: i32,
    pub phase: u8,
    pub home: Pos,
    /// The other end of its patrol. It changes places with `home` at each end.
    pub beat: Option<Pos>,
    pub mind: Mind,
    pub doing: Doing,
    /// The turn from which each attack can be used again.
    pub ready_at: BTreeMap<Id, u32>,
    /// The lock whose key it carries.
    pub key: Option<u8>,
    /// The side branch whose camp it belongs to.
    pub camp: Option<u8>,
    pub loot: Vec<Item>,
    pub stolen: Vec<Item>,
    /// It leaves nothing and counts for nothing, so that it cannot be farmed.
    pub summoned: bool,
    pub seen_as: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mind {
    /// One that has `stirred` wakes if the player is still near after another turn.
    Asleep {
        stirred: bool,
    },
    Unaware,
    Hunting {
        last_seen: Pos,
        patience: i32,
    },
    /// It has given the fight up, and ignores the player until it is hurt, or home and left alone.
    Returning,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Doing {
    Nothing,
    WindingUp(Windup),
    /// Loses this many turns, the present one included.
    Recovering(i32),
}

impl Creature {
    pub fn new(content: &Content, id: &Id, at: Pos, depth: u32) -> Self {
        let monster = &content.monsters[id];
        let mut creature = Self {
            monster: id.clone(),
            body: Body { at, stamina: monster.stamina, ..Body::default() },
            might: content.might_of(id, depth),
            phase: 0,
            home: at,
            beat: None,
            mind: Mind::Unaware,
            doing: Doing::Nothing,
            ready_at: BTreeMap::new(),
            key: None,
            camp: None,
            loot: vec![],
            stolen: vec![],
            summoned: false,
            seen_as: None,
        };
        creature.body.health = creature.max_health(content);
        creature
    }

    pub fn max_health(&self, content: &Content) -> i32 {
        let percent = 100 + self.might * content.tuning.endless.health_percent;
        content.monsters[&self.monster].health * percent / 100
    }

    /// The health at which `phase` begins. Past the last phase, 0.
    pub fn health_for_phase(&self, content: &Content, phase: u8) -> i32 {
        let percent = match usize::from(phase).checked_sub(1) {
            None => 100,
            Some(index) => {
                content.monsters[&self.monster].phases.get(index).map_or(0, |one| one.percent)
            }
        };
        self.max_health(content) * percent / 100
    }

    pub fn is_hunting(&self) -> bool {
        matches!(self.mind, Mind::Hunting { .. })
    }

    pub fn windup(&self) -> Option<&Windup> {
        if let Doing::WindingUp(windup) = &self.doing { Some(windup) } else { None }
    }
}

impl State {
    pub fn monster(&self, index: usize) -> &Monster {
        &self.content.monsters[&self.section.creatures[index].monster]
    }

    pub fn has_habit(&self, who: Who, habit: Habit) -> bool {
        matches!(who, Who::Creature(index) if self.monster(index).habits.contains(&habit))
    }

    pub fn creature(&self, who: Who) -> Option<&Creature> {
        if let Who::Creature(index) = who { Some(&self.section.creatures[index]) } else { None }
    }

    pub fn creature_mut(&mut self, who: Who) -> Option<&mut Creature> {
        if let Who::Creature(index) = who { Some(&mut self.section.creatures[index]) } else { None }
    }

    pub fn living_creatures(&self) -> impl Iterator<Item = (usize, &Creature)> {
        self.section.creatures.iter().enumerate().filter(|(_, creature)| creature.body.is_alive())
    }

    pub fn creatures_in_sight(&self) -> impl Iterator<Item = (usize, &Creature)> {
        self.living_creatures().filter(|(_, creature)| self.section.known.sees(creature.body.at))
    }

    pub fn creature_in_sight_at(&self, at: Pos) -> Option<&Creature> {
        self.creatures_in_sight().map(|(_, creature)| creature).find(|one| one.body.at == at)
    }

    pub fn is_hunted(&self) -> bool {
        self.living_creatures().any(|(_, creature)| creature.is_hunting())
    }

    /// The index of a living one.
    pub fn guardian(&self) -> Option<usize> {
        self.living_creatures()
            .map(|(index, _)| index)
            .find(|&index| self.monster(index).is_guardian())
    }

    /// The guardian that bars the way down: one that is neither dead, asleep nor knocked out.
    pub fn barring_guardian(&self) -> Option<&Creature> {
        let bars = |&(index, creature): &(usize, &Creature)| {
            self.monster(index).is_guardian()
                && !matches!(creature.mind, Mind::Asleep { .. })
                && !self.is_unconscious(Who::Creature(index))
        };
        self.living_creatures().find(bars).map(|(_, creature)| creature)
    }
}
