//! What a hushed step costs. It costs more where a crowd would have noticed it, so a group is best
//! approached from the side that few of them watch.

use std::collections::BTreeMap;

use super::Stealth;
use crate::content::rule::Quantity;
use crate::game::rules::STEADY;
use crate::grid::Pos;

/// A creature in sight that has not noticed the hushed player.
struct Watcher {
    index: usize,
    post: Pos,
    /// How far it would notice the player at steady power.
    range: i32,
}

impl Stealth<'_> {
    /// Whether only lowered power would keep a creature in sight from noticing the player on `at`.
    pub fn is_sneaking_at(self, at: Pos) -> bool {
        self.watchers_of(at).next().is_some()
    }

    /// The stamina that a step to `at` costs for sneaking.
    pub fn sneaking_cost(self, at: Pos) -> i32 {
        match self.watchers_of(at).count() {
            0 => 0,
            watchers => self.cost_past(watchers),
        }
    }

    /// That cost for each tile in sight that has one.
    pub fn sneaking_costs(self) -> impl Iterator<Item = (Pos, i32)> {
        let memory = &self.actors.section.memory;
        let mut watchers: BTreeMap<Pos, usize> = BTreeMap::new();
        for at in self.watchers().flat_map(|watcher| watcher.post.disc(watcher.range)) {
            if memory.sees(at) && memory.terrain_at(at).is_some_and(|one| one.is_walkable()) {
                *watchers.entry(at).or_default() += 1;
            }
        }
        let costs = watchers.into_iter().map(move |(at, count)| (at, self.cost_past(count)));
        costs.filter(|&(_, cost)| cost > 0)
    }

    /// A creature whose senses are so keen that a step to `at` would bring even a hushed player
    /// within them.
    pub fn keen_watcher_of(self, at: Pos) -> Option<usize> {
        let is_keen = |watcher: &Watcher| {
            let range = self.notice_range(watcher.index);
            watcher.post.within(range, at) && !watcher.post.within(range, self.actors.here())
        };
        self.watchers_of(at).find(is_keen).map(|watcher| watcher.index)
    }

    fn cost_past(self, watchers: usize) -> i32 {
        let cost = self.actors.content.tuning.power.hushed_step_past(watchers);
        self.rules.for_player(Quantity::SneakCost, cost)
    }

    fn watchers_of(self, at: Pos) -> impl Iterator<Item = Watcher> {
        self.watchers().filter(move |watcher| watcher.post.within(watcher.range, at))
    }

    fn watchers(self) -> impl Iterator<Item = Watcher> {
        let section = self.actors.section;
        let is_hushed = self.actors.player.power < STEADY;
        let in_sight = is_hushed.then(|| section.creatures_in_sight()).into_iter().flatten();
        in_sight.filter(|(_, one)| !one.is_hunting() && section.is_unlocked(one.body.at)).map(
            move |(index, one)| Watcher {
                index,
                post: one.body.at,
                range: self.steady_notice_range(index),
            },
        )
    }
}
