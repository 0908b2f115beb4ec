//! Using an item: putting it on, setting it as a snare, readying it to throw, or swallowing it.

use super::{Pack, retire};
use crate::content::rule::{Quantity, Trigger};
use crate::content::{Content, Role};
use crate::game::rules::{Event, State, ThingKind, Who};

pub(super) fn use_item(state: &mut State, slot: usize) {
    let Some(role) = state.pack.slot(slot).map(|item| item.role(&state.content)) else { return };
    match (role, role.gear()) {
        (_, Some(gear)) => {
            let spent = state.pack.worn(gear).filter(|old| old.is_nearly_broken(&state.content));
            let spent = spent.is_some().then(|| state.pack.worn.remove(&gear)).flatten();
            state.pack.equip_from(slot, gear, &mut state.events);
            spent.into_iter().for_each(|item| retire(state, gear, item));
        }
        (Role::Thrown { .. }, _) => {
            state.pack.ready_missile(&state.content, slot, &mut state.events)
        }
        (Role::Snare { .. }, _) => {
            let item = state.pack.take_portion(slot);
            state.emit(Event::SnareSet { item: item.clone() });
            state.section.put(state.here(), ThingKind::Snare { item });
        }
        _ => swallow(state, slot),
    }
}

fn swallow(state: &mut State, slot: usize) {
    let item = state.pack.take_portion(slot);
    let is_food = matches!(item.role(&state.content), Role::Food { .. });
    if !is_food {
        state.emit(Event::Drank { item: item.clone() });
    }
    if let Some(heals) = item.heals(&state.content) {
        let heals = state.rulebook().for_player(Quantity::Healing, heals);
        let healed = heals.min(state.actors().missing_health(Who::Player));
        state.player.body.health += healed;
        state.emit(Event::Ate { item: item.clone(), healed });
    }
    state.resources.confirm(&item, &mut state.events);
    state.fire_item(&item, Trigger::Eats, state.actors().scope(Who::Player, None));
    if is_food {
        state.fire(Trigger::Eats, Who::Player, None);
    }
}

impl Pack {
    /// Moves the missile in `slot` ahead of all others, so that it is thrown next.
    fn ready_missile(&mut self, content: &Content, slot: usize, events: &mut Vec<Event>) {
        let item = self.items.remove(slot);
        events.push(Event::Equipped { item: item.clone() });
        let first = self.missile(content).map_or(slot, |(first, _)| first.min(slot));
        self.items.insert(first, item);
    }
}
