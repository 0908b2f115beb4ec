//! Recruiting, ordering, feeding and dismissing companions, and losing them.

use super::{Companion, Company, Order};
use crate::content::Role;
use crate::content::rule::Trigger;
use crate::game::rules::house::Outside;
use crate::game::rules::{Actors, Event, Pack, Refusal, State, Who};
use crate::grid::Pos;

/// Each `companion` is an index into the company.
#[derive(Clone, Debug, PartialEq)]
pub enum CompanyAction {
    Order { companion: usize, order: Order },
    Feed { companion: usize, slot: usize },
    Dismiss { companion: usize },
}

impl Company {
    pub fn plan_order(&self, companion: usize, order: Order) -> Result<CompanyAction, Refusal> {
        self.member(companion).map(|_| CompanyAction::Order { companion, order })
    }

    pub fn plan_dismiss(&self, companion: usize) -> Result<CompanyAction, Refusal> {
        self.member(companion).map(|_| CompanyAction::Dismiss { companion })
    }

    pub fn plan_feed(
        &self,
        actors: Actors,
        pack: &Pack,
        companion: usize,
        slot: usize,
    ) -> Result<CompanyAction, Refusal> {
        let member = self.member(companion)?;
        let item = pack.reach(slot, actors.section.has_hunter())?;
        if !matches!(item.role(actors.content), Role::Food { .. }) {
            Err(Refusal::NotFood)
        } else if actors.missing_health(Who::Companion(companion)) == 0 {
            Err(Refusal::NotHurt)
        } else if !member.is_at_heel(actors.content, actors.here()) {
            Err(Refusal::TooFar)
        } else {
            Ok(CompanyAction::Feed { companion, slot })
        }
    }

    /// If the player is indoors, the place that is kept for the companion outside goes too.
    fn remove(&mut self, index: usize, outside: Option<&mut Outside>) -> Companion {
        if let Some(outside) = outside {
            outside.company.remove(index);
        }
        self.members.remove(index)
    }

    fn member(&self, index: usize) -> Result<&Companion, Refusal> {
        self.members.get(index).ok_or(Refusal::NoSuchChoice)
    }
}

impl CompanyAction {
    pub(in crate::game::rules) fn perform(&self, state: &mut State) {
        match *self {
            Self::Order { companion, order } => {
                state.company[companion].order = order;
                state.emit(Event::Ordered { kind: state.company[companion].kind.clone(), order });
            }
            Self::Feed { companion, slot } => {
                let (item, who) = (state.pack.take_portion(slot), Who::Companion(companion));
                let heals = state.resources.as_known(&item).heals(&state.content).unwrap_or(0)
                    * state.content.tuning.company.appetite;
                let healed = heals.min(state.actors().missing_health(who));
                let mut actors = state.actors_mut();
                actors.body(who).health += healed;
                actors.announce(who, |who| Event::Fed { who, item });
                actors.announce(who, |who| Event::Healed { who, healed });
            }
            Self::Dismiss { companion } => {
                let kind = state.company.remove(companion, state.outside.as_deref_mut()).kind;
                state.emit(Event::Dismissed { kind });
            }
        }
    }
}

/// A companion that the seed picks joins the player for nothing, if there is a place.
pub fn recruit(state: &mut State) {
    let content = state.content.clone();
    let strangers = state.company.strangers(&content);
    let has_place = state.company.len() < Company::places(&content, state.rulebook());
    let picked = state.seed.dice("recruit", state.depth).pick(&strangers).filter(|_| has_place);
    let Some(&kind) = picked else { return };
    let at = state.hazards().free_ground_near(state.here());
    state.company.hire(&content, kind, at, state.sightings.next_visible_id());
    if let Some(outside) = &mut state.outside {
        outside.company.push(outside.at);
    }
    state.emit(Event::Hired { kind: kind.clone() });
}

/// Heals every companion by up to `health`.
pub fn tend(state: &mut State, health: i32) {
    for who in (0..state.company.len()).map(Who::Companion) {
        let healed = health.min(state.actors().missing_health(who));
        if healed > 0 && state.actors().is_alive(who) {
            let mut actors = state.actors_mut();
            actors.body(who).health += healed;
            actors.announce(who, |who| Event::Healed { who, healed });
        }
    }
}

impl State {
    /// Stands the companions round the player, on a map that they have just come to.
    pub(in crate::game::rules) fn gather_company(&mut self) {
        // Their old positions mean nothing here, and must not count as taken.
        self.company.bodies_mut().for_each(|body| body.at = Pos::default());
        for index in 0..self.company.len() {
            self.company[index].body.at = self.hazards().free_ground_near(self.here());
        }
    }

    pub(in crate::game::rules) fn remove_dead_companions(&mut self) {
        while let Some(index) = self.company.members.iter().position(|one| !one.body.is_alive()) {
            self.company.remove(index, self.outside.as_deref_mut());
            self.fire(Trigger::Buries, Who::Player, None);
        }
    }
}
