//! Hired companions: taking them on, ordering and feeding them, and losing them.

mod conduct;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Body, Deed, Event, Refusal, State, Who};
use crate::content::rule::{Quantity, Trigger};
use crate::content::{CompanionKind, Id, Role};
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Companion {
    pub kind: Id,
    pub body: Body,
    pub order: Order,
    pub seen_as: u32,
}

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

impl State {
    pub fn companion(&self, index: usize) -> Result<&Companion, Refusal> {
        self.company.get(index).ok_or(Refusal::NoSuchChoice)
    }

    pub fn companion_kind(&self, index: usize) -> &CompanionKind {
        &self.content.companions[&self.company[index].kind]
    }

    pub fn company_places(&self) -> usize {
        self.own(Quantity::Company, self.content.tuning.company.places) as usize
    }

    pub fn is_at_heel(&self, index: usize) -> bool {
        self.here().within(self.content.tuning.company.heel, self.company[index].body.at)
    }

    pub fn hire(&mut self, kind: &Id, at: Pos) {
        let CompanionKind { health, stamina, .. } = self.content.companions[kind];
        let (body, seen_as) =
            (Body { at, health, stamina, afflictions: vec![] }, self.next_visible_id());
        self.company.push(Companion { kind: kind.clone(), body, order: Order::Fight, seen_as });
        self.hired.insert(kind.clone());
        self.emit(Event::Hired { kind: kind.clone() });
    }

    /// Stands them all round the player, in a place that they have just come to.
    pub fn gather_company(&mut self) {
        self.company.iter_mut().for_each(|one| one.body.at = Pos::default());
        for index in 0..self.company.len() {
            self.company[index].body.at = self.free_ground_near(self.here());
        }
    }

    pub fn order(&mut self, index: usize, order: Order) {
        self.company[index].order = order;
        self.emit(Event::Ordered { kind: self.company[index].kind.clone(), order });
    }

    pub fn plan_feed(&self, companion: usize, slot: usize) -> Result<Deed, Refusal> {
        let health = self.companion(companion)?.body.health;
        match self.in_reach(slot)?.role(&self.content) {
            Role::Food { .. } if health == self.companion_kind(companion).health => {
                Err(Refusal::NotHurt)
            }
            Role::Food { .. } if !self.is_at_heel(companion) => Err(Refusal::TooFar),
            Role::Food { .. } => Ok(Deed::Feed { companion, slot }),
            _ => Err(Refusal::NotFood),
        }
    }

    pub fn feed(&mut self, index: usize, slot: usize) {
        let (item, who) = (self.use_up(slot), Who::Companion(index));
        let heals = self.lore.as_known(&item).heals(&self.content).unwrap_or(0)
            * self.content.tuning.company.appetite;
        let healed = heals.min(self.max_health(who) - self.body(who).health);
        self.body_mut(who).health += healed;
        self.emit(Event::Fed { who: self.actor(who), item });
        self.emit(Event::Healed { who: self.actor(who), healed });
    }

    pub fn dismiss(&mut self, index: usize) {
        let kind = self.leave_company(index).kind;
        self.emit(Event::Dismissed { kind });
    }

    pub fn part_with_the_dead(&mut self) {
        while let Some(index) = self.company.iter().position(|one| !one.body.is_alive()) {
            self.leave_company(index);
            self.fire(Trigger::Buries, Who::Player, None);
        }
    }

    fn leave_company(&mut self, index: usize) -> Companion {
        self.outside.iter_mut().for_each(|outside| _ = outside.company.remove(index));
        self.company.remove(index)
    }
}
