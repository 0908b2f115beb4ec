//! Eating, drinking, and changing what is in hand.

use crate::content::Role;
use crate::content::rule::{Quantity, Trigger};
use crate::game::rules::{Deed, Event, Hand, Refusal, Source, State, Who};

impl State {
    pub fn plan_use(&self, slot: usize) -> Result<Deed, Refusal> {
        let item = self.in_slot(slot)?;
        match item.role(&self.content) {
            Role::Food { .. } if self.wounds() == 0 && !self.is_hunted() => Err(Refusal::NotHungry),
            Role::Thrown { .. } if self.missile() == Some(slot) => Err(Refusal::AlreadyReady),
            _ => Ok(Deed::Use(slot)),
        }
    }

    pub fn use_item(&mut self, slot: usize) {
        let item = self.player.pack[slot].clone();
        let role = item.role(&self.content);
        match role {
            Role::Food { heals, .. } => return self.eat(slot, heals),
            Role::Draught { .. } => {
                self.emit(Event::Drank { item: item.kind });
                return self.swallow(slot);
            }
            _ => {}
        }
        self.emit(Event::Held { item: item.kind.clone() });
        self.player.pack.remove(slot);
        match Hand::for_role(role) {
            Some(hand) => {
                if let Some(put_back) = self.hand_mut(hand).replace(item) {
                    self.player.pack.insert(slot, put_back);
                }
            }
            None => {
                self.player.pack.insert(self.missile().map_or(slot, |first| first.min(slot)), item)
            }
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

    fn eat(&mut self, slot: usize, heals: i32) {
        let healed = self.healing(heals).min(self.wounds());
        self.player.body.health += healed;
        self.emit(Event::Ate { item: self.player.pack[slot].kind.clone(), healed });
        self.swallow(slot);
        self.fire(Trigger::Eats, Who::Player, None);
    }

    fn swallow(&mut self, slot: usize) {
        let (content, item) = (self.content.clone(), self.player.pack[slot].kind.clone());
        self.use_up(slot);
        let scope = self.scope(Who::Player, None);
        self.fire_rules(&content.items[&item].rules, Source::Item(item), Trigger::Eats, scope);
    }
}
