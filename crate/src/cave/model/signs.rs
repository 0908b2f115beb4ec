//! Writes each side branch's sign from what the branch really holds, so that no sign can lie.

use super::{Cave, Danger};
use crate::content::Content;

impl Cave {
    /// Call this again after any change to what a branch holds.
    pub(in crate::cave) fn write_signs(&mut self, content: &Content) {
        let Self { layout, population } = self;
        for index in 0..layout.branches.len() {
            let is_inside = |at| layout.area(at).branch == Some(index as u8);
            let items = population.items.iter().filter(|item| is_inside(item.at));
            let best = items.max_by_key(|item| content.items.get(&item.id).map(|kind| kind.worth));
            let creatures = population.creatures.iter().filter(|spawn| is_inside(spawn.at));
            let guards = creatures.clone().count() as u32;
            let strongboxes = population.strongboxes.iter().filter(|one| is_inside(one.at));
            let gems = strongboxes.map(|one| one.gems).sum();
            let worst = creatures
                .max_by_key(|spawn| content.monsters.get(&spawn.monster).map(|kind| kind.threat));
            let trap = population.traps.iter().find(|trap| is_inside(trap.at));

            let branch = &mut layout.branches[index];
            (branch.gems, branch.guards) = (gems, guards);
            branch.treasure = best.map(|item| item.id.clone());
            branch.danger = worst
                .map(|spawn| Danger::Monster(spawn.monster.clone()))
                .or(trap.map(|trap| Danger::Trap(trap.id.clone())));
        }
    }
}
