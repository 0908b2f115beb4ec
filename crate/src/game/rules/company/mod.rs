//! The companions that the player has hired.

mod actions;
mod tactics;
mod turn;

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};

pub use actions::{CompanyAction, recruit, tend};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Body, Rulebook};
use crate::content::rule::Quantity;
use crate::content::{CompanionKind, Content, Id};
use crate::grid::Pos;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Company {
    members: Vec<Companion>,
    /// Every kind that has been hired in this run. Dead or dismissed, none comes again.
    hired: BTreeSet<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Companion {
    pub kind: Id,
    pub body: Body,
    pub order: Order,
    /// The id by which the snapshot names it.
    #[serde(rename = "seen_as")]
    pub visible_id: u32,
}

/// What a companion has been told to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// It follows, and goes for whatever is hunting the player.
    Fight,
    /// It follows, and strikes no blow.
    Follow,
    /// It stays, and strikes only what comes into its reach.
    Stay,
}

impl Company {
    /// How many companions the player can have at once.
    pub fn places(content: &Content, rules: Rulebook) -> usize {
        rules.for_player(Quantity::Company, content.tuning.company.places) as usize
    }

    pub fn members(&self) -> &[Companion] {
        &self.members
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }

    /// The kinds that have not been hired in this run.
    pub fn strangers<'c>(&self, content: &'c Content) -> Vec<&'c Id> {
        content.companions.keys().filter(|&kind| !self.hired.contains(kind)).collect()
    }

    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Body> {
        self.members.iter_mut().map(|companion| &mut companion.body)
    }

    pub fn hire(&mut self, content: &Content, kind: &Id, at: Pos, visible_id: u32) {
        let CompanionKind { health, stamina, .. } = content.companions[kind];
        let body = Body { at, health, stamina, afflictions: vec![] };
        self.members.push(Companion { kind: kind.clone(), body, order: Order::Fight, visible_id });
        self.hired.insert(kind.clone());
    }
}

impl Index<usize> for Company {
    type Output = Companion;

    fn index(&self, index: usize) -> &Companion {
        &self.members[index]
    }
}

impl IndexMut<usize> for Company {
    fn index_mut(&mut self, index: usize) -> &mut Companion {
        &mut self.members[index]
    }
}

impl Companion {
    /// The damage that a companion of this kind deals at `depth`.
    pub fn damage(content: &Content, rules: Rulebook, kind: &Id, depth: u32) -> i32 {
        let growth = (depth / content.tuning.company.depths_a_damage) as i32;
        rules.for_player(Quantity::CompanionDamage, content.companions[kind].damage + growth)
    }

    /// Its entry in content/companions.toml.
    pub fn entry<'c>(&self, content: &'c Content) -> &'c CompanionKind {
        &content.companions[&self.kind]
    }

    /// Whether it is near enough to be fed, and for its help to count.
    pub fn is_at_heel(&self, content: &Content, player_at: Pos) -> bool {
        player_at.within(content.tuning.company.heel, self.body.at)
    }
}
