//! What rules can make a creature do besides hit: steal, summon, blink and change phase.

use super::{Creature, Doing};
use crate::content::rule::Trigger;
use crate::content::{Id, Role};
use crate::game::rules::{Event, Gait, Source, State, Who};
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;

/// How far from their summoner the summoned may appear.
const SUMMONING_RADIUS: i32 = 2;

impl State {
    /// One portion of the first food in the pack, or else of whatever is in its last slot.
    pub fn steal(&mut self, thief: Who) {
        let pack = &self.player.pack;
        let food =
            pack.iter().position(|item| matches!(item.role(&self.content), Role::Food { .. }));
        let Some(slot) = food.or(pack.len().checked_sub(1)).filter(|_| thief != Who::Player) else {
            return;
        };
        let item = if pack[slot].role(&self.content).stack().is_some() {
            self.use_up(slot)
        } else {
            self.player.pack.remove(slot)
        };
        self.emit(Event::Stolen { by: self.actor(thief), item: item.clone() });
        if let Some(creature) = self.creature_mut(thief) {
            creature.stolen.push(item);
        }
    }

    pub fn can_summon(&self) -> bool {
        let summoned = self.living_creatures().filter(|(_, creature)| creature.summoned);
        summoned.count() < self.content.tuning.creatures.most_summoned
    }

    pub fn summon(&mut self, monster: &Id, count: i32, origin: Pos) {
        let mut spots = self.section.sight_from(origin, SUMMONING_RADIUS);
        spots.stable_sort_by_key(|&spot| (spot.distance_squared(origin), spot));
        for _ in 0..count {
            let is_clear =
                |&&spot: &&Pos| self.section.bears(spot) && self.who_is_at(spot).is_none();
            let Some(&at) = spots.iter().find(is_clear).filter(|_| self.can_summon()) else {
                return;
            };
            self.section.creatures.push(Creature {
                summoned: true,
                mind: self.on_the_trail(),
                doing: Doing::Recovering(1),
                ..Creature::new(&self.content, monster, at, self.depth)
            });
        }
        self.note_creatures();
    }

    pub fn blink(&mut self, who: Who, range: i32) {
        let here = self.here();
        let spots = self.section.sight_from(self.body(who).at, range).into_iter();
        let clear =
            spots.filter(|&spot| self.is_free_for(who, spot) && !self.is_harmful(who, spot));
        if let Some(to) = clear.max_by_key(|&spot| (spot.distance_squared(here), spot)) {
            self.spoil_attack(who);
            self.relocate(who, to, Gait::Leap);
        }
    }

    /// Takes a guardian through every phase whose health it has fallen to.
    pub fn advance_phase(&mut self, index: usize) {
        let (content, who) = (self.content.clone(), Who::Creature(index));
        let id = self.section.creatures[index].monster.clone();
        let monster = &content.monsters[&id];
        loop {
            let creature = &mut self.section.creatures[index];
            let Some(phase) = monster.phases.get(usize::from(creature.phase)) else { return };
            if creature.body.health > creature.health_for_phase(&content, creature.phase + 1) {
                return;
            }
            creature.phase += 1;
            creature.doing = Doing::Recovering(1);
            creature.body.stamina = monster.stamina;
            creature.body.cure(&content.tuning.creatures.unconscious);
            let number = creature.phase;
            self.emit(Event::PhaseBegan { who: self.actor(who), phase: number });
            let scope = self.scope(who, Some(Who::Player));
            self.fire_rules(&phase.rules, Source::Monster(id.clone()), Trigger::Rouses, scope);
        }
    }
}
