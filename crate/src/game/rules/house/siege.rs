//! The last guardian's final phase, which is fought inside the house if there is one.

use crate::stable_sort::StableSort as _;
use std::collections::BTreeMap;

use super::HouseDeed;
use crate::content::rule::Trigger;
use crate::game::rules::{Creature, Doing, Event, Refusal, Source, State, Who};

/// The intruders start this many steps from the player, or as near to that as the house allows.
const OPENING_DISTANCE: i32 = 6;

impl State {
    pub fn is_besieged(&self) -> bool {
        self.outside.as_ref().is_some_and(|outside| outside.besieged)
    }

    /// Call between actions, since it renumbers the creatures.
    pub fn begin_siege(&mut self) {
        let may =
            self.is_playing() && self.outside.is_none() && self.depth == self.content.last_depth();
        let Some(house) = self.house.as_ref().filter(|_| may) else { return };
        let is_last_phase = |&index: &usize| {
            usize::from(self.section.creatures[index].phase) == self.monster(index).phases.len()
        };
        let Some(index) = self.guardian().filter(is_last_phase) else { return };

        let followers = self.content.house.stages[house.stage].intruders;
        self.drop_key(index);
        let guardian = self.section.creatures.remove(index);
        let summoned: Vec<Creature> =
            self.section.creatures.extract_if(.., |one| one.summoned).collect();
        self.climb_in();
        self.outside.iter_mut().for_each(|outside| outside.besieged = true);

        let (here, on_foot) = (self.here(), self.on_foot());
        let mut spots: Vec<_> =
            on_foot.positions().filter(|&at| on_foot[at] && self.who_is_at(at).is_none()).collect();
        spots.stable_sort_by_key(|at| {
            ((at.steps_to(here) - OPENING_DISTANCE).abs(), at.distance_squared(here))
        });
        for (mut intruder, at) in
            [guardian].into_iter().chain(summoned.into_iter().take(followers)).zip(spots)
        {
            intruder.body.at = at;
            let (mind, doing) = (self.on_the_trail(), Doing::Recovering(1));
            self.section.creatures.push(Creature {
                home: at,
                mind,
                doing,
                ready_at: BTreeMap::new(),
                ..intruder
            });
        }
        self.note_creatures();
        self.emit(Event::Besieged { by: self.actor(Who::Creature(0)) });
    }

    pub fn plan_call(&self, plot: usize) -> Result<HouseDeed, Refusal> {
        let structure = self.structure(plot)?;
        self.guardian().filter(|_| self.is_besieged()).ok_or(Refusal::NoSiege)?;
        if self.own_house()?.called.contains(&structure.kind) {
            Err(Refusal::AlreadyCalled)
        } else {
            Ok(HouseDeed::CallOn(plot))
        }
    }

    pub(super) fn call_on(&mut self, plot: usize) {
        let content = self.content.clone();
        let Ok(kind) = self.structure(plot).map(|structure| structure.kind.clone()) else { return };
        self.house.iter_mut().for_each(|house| _ = house.called.insert(kind.clone()));
        self.emit(Event::Served { plot });
        let scope = self.scope(Who::Player, self.guardian().map(Who::Creature));
        self.fire_rules(
            &content.structures[&kind].siege.rules,
            Source::Structure(kind),
            Trigger::Used,
            scope,
        );
    }
}
