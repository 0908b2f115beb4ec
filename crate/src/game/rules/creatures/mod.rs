//! Creatures: what each remembers, and what it does with its turn.

mod awareness;
mod behaviour;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Body, Item, State, What, Who, Windup};
use crate::cave::Spawn;
use crate::content::{Content, Id, Monster};
use crate::dice::Dice;
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Creature {
    pub monster: Id,
    pub body: Body,
    pub home: Pos,
    pub mind: Mind,
    pub doing: Doing,
    /// The turn from which each attack can be used again.
    pub ready_at: BTreeMap<Id, u32>,
    pub carries: Vec<What>,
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
    pub fn new(content: &Content, spawn: &Spawn, loot_dice: &mut Dice) -> Self {
        let monster = &content.monsters[&spawn.monster];
        let loot = (monster.loot.iter().filter(|loot| loot_dice.percent(loot.percent)))
            .map(|loot| What::Item { item: Item::new(content, &loot.item), left: false });
        Self {
            monster: spawn.monster.clone(),
            body: Body { at: spawn.at, health: monster.health, ..Body::default() },
            home: spawn.at,
            mind: if spawn.asleep { Mind::Asleep { stirred: false } } else { Mind::Unaware },
            doing: Doing::Nothing,
            ready_at: BTreeMap::new(),
            carries: spawn.keeps.map(|lock| What::Key { lock }).into_iter().chain(loot).collect(),
            seen_as: None,
        }
    }

    pub fn is_hunting(&self) -> bool {
        matches!(self.mind, Mind::Hunting { .. })
    }

    pub fn windup(&self) -> Option<&Windup> {
        if let Doing::WindingUp(windup) = &self.doing { Some(windup) } else { None }
    }

    /// The lock whose key it carries.
    pub fn key(&self) -> Option<u8> {
        self.carries
            .iter()
            .find_map(|what| if let What::Key { lock } = *what { Some(lock) } else { None })
    }
}

impl State {
    pub fn monster(&self, index: usize) -> &Monster {
        &self.content.monsters[&self.section.creatures[index].monster]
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

    pub fn is_hunted(&self) -> bool {
        self.living_creatures().any(|(_, creature)| creature.is_hunting())
    }
}
