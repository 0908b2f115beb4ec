//! Spends a section's budget of threat, a group to a chamber.

use super::Stocking;
use crate::cave::{LockKind, Spawn};
use crate::content::{Id, Monster};
use crate::dice::Dice;
use crate::grid::Pos;

/// A chamber gets at most this many groups, however much of the budget is left.
const MOST_GROUPS: usize = 3;

type Kind<'a> = (&'a Id, &'a Monster);

impl Stocking<'_> {
    pub(super) fn add_creatures(&mut self, dice: &mut Dice) {
        let recipe = self.recipe;
        let monsters = recipe.content.monsters.iter();
        let locals: Vec<Kind> =
            monsters.filter(|(_, monster)| monster.depths.holds(recipe.depth as i32)).collect();

        let budget = recipe.section.threat - self.add_keepers(&locals, dice);
        // The first chamber is left in peace.
        let first = usize::from(self.layout.area_at[self.layout.start]);
        let areas = self.rounds(dice).take(MOST_GROUPS * self.route.len());
        self.spend(budget, areas.filter(|&area| area != first), &locals, dice);
        for promise in self.promises.clone().into_iter().filter(|promise| promise.danger) {
            let areas = [promise.area; MOST_GROUPS].into_iter();
            self.spend(recipe.section.branch_threat, areas, &locals, dice);
        }
    }

    /// Returns their threat.
    fn add_keepers(&mut self, locals: &[Kind], dice: &mut Dice) -> i32 {
        let mut threat = 0;
        for (index, lock) in (0..).zip(&self.layout.locks) {
            if lock.kind == LockKind::Keeper
                && let Some(&(id, monster)) = dice.weighted(locals.iter(), |(_, m)| m.keeper.into())
            {
                let (at, asleep) = (lock.openers[0], dice.percent(monster.sleeps));
                let keeper = Spawn { monster: id.clone(), at, asleep, keeps: Some(index) };
                self.population.creatures.push(keeper);
                threat += monster.threat;
            }
        }
        threat
    }

    fn spend(
        &mut self,
        mut budget: i32,
        areas: impl Iterator<Item = usize>,
        locals: &[Kind],
        dice: &mut Dice,
    ) {
        for area in areas {
            let affordable = |(_, m): &&Kind| i32::from(m.threat * m.group.low <= budget);
            let Some(&(id, monster)) = dice.weighted(locals.iter(), affordable) else { return };
            let size = dice.roll(monster.group).min(budget / monster.threat);
            let asleep = dice.percent(monster.sleeps);
            let mut leader = None;
            for _ in 0..size {
                let suits = |stocking: &Self, at| {
                    !stocking.is_seen_from_start(at)
                        && leader.is_none_or(|leader: Pos| leader.within(2, at))
                };
                let Some(at) = self.take_spot(area, suits, dice) else { break };
                leader.get_or_insert(at);
                self.population.creatures.push(Spawn {
                    monster: id.clone(),
                    at,
                    asleep,
                    keeps: None,
                });
                budget -= monster.threat;
            }
        }
    }
}
