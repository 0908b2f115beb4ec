//! Eating, drinking, and changing what is worn.

use super::Item;
use crate::content::Role;
use crate::content::rule::{Quantity, Trigger};
use crate::game::rules::effects::Scope;
use crate::game::rules::{Deed, Event, Gear, Refusal, Source, State, Who};

impl State {
    pub fn plan_use(&self, slot: usize) -> Result<Deed, Refusal> {
        let item = self.in_reach(slot)?;
        // A taste is the way to learn what a fish is, so one is allowed even when unhurt.
        let is_wasted = || self.wounds() == 0 && !self.is_hunted() && item.make.traits.is_empty();
        match item.role(&self.content) {
            Role::Food { .. } if is_wasted() => Err(Refusal::NotHungry),
            Role::Food { .. } | Role::Draught { .. } => Ok(Deed::Use(slot)),
            Role::Thrown { .. } if slot >= self.player.pack.len() => Err(Refusal::InChest),
            Role::Thrown { .. } if self.missile() == Some(slot) => Err(Refusal::AlreadyReady),
            Role::Snare { .. } if !self.can_set_snare() => Err(Refusal::NoPlaceForSnare),
            Role::Snare { .. } => self.check_litter().map(|()| Deed::Use(slot)),
            Role::Material { .. } => Err(Refusal::OnlyAMaterial),
            _ => Ok(Deed::Use(slot)),
        }
    }

    pub fn use_item(&mut self, slot: usize) {
        let Some(role) = self.stored(slot).map(|item| item.role(&self.content)) else { return };
        match (role, role.gear()) {
            (_, Some(gear)) => self.put_on(slot, gear),
            (Role::Snare { .. }, _) => self.set_snare(slot),
            (Role::Thrown { .. }, _) => {
                let item = self.player.pack.remove(slot);
                self.emit(Event::Held { item: item.clone() });
                self.player.pack.insert(self.missile().map_or(slot, |first| first.min(slot)), item);
            }
            _ => self.swallow(slot),
        }
    }

    /// What was worn goes where the new thing was, in the pack or the chest.
    pub fn put_on(&mut self, slot: usize, gear: Gear) {
        let Some(item) = self.stored(slot).cloned() else { return };
        self.emit(Event::Held { item: item.clone() });
        match self.player.worn.insert(gear, item) {
            Some(put_back) => self.replace_stored(slot, put_back),
            None => drop(self.take_stack(slot)),
        }
    }

    pub fn wounds(&self) -> i32 {
        self.max_health(Who::Player) - self.player.body.health
    }

    pub fn healing(&self, base: i32) -> i32 {
        self.modified(Quantity::Healing, base, Who::Player, None)
    }

    /// The slot of what would be thrown.
    pub fn missile(&self) -> Option<usize> {
        let mut pack = self.player.pack.iter();
        pack.position(|item| matches!(item.role(&self.content), Role::Thrown { .. }))
    }

    fn swallow(&mut self, slot: usize) {
        let item = self.use_up(slot);
        let is_food = matches!(item.role(&self.content), Role::Food { .. });
        if !is_food {
            self.emit(Event::Drank { item: item.clone() });
        }
        if let Some(heals) = item.heals(&self.content) {
            let healed = self.healing(heals).min(self.wounds());
            self.player.body.health += healed;
            self.emit(Event::Ate { item: item.clone(), healed });
        }
        self.confirm(&item);
        self.fire_item(&item, Trigger::Eats, self.scope(Who::Player, None));
        if is_food {
            self.fire(Trigger::Eats, Who::Player, None);
        }
    }

    /// Fires the rules of something that has just been used up.
    pub fn fire_item(&mut self, item: &Item, trigger: Trigger, scope: Scope) {
        let content = self.content.clone();
        for rules in item.rules(&content) {
            self.fire_rules(rules, Source::Item(item.kind.clone()), trigger, scope);
        }
    }
}
