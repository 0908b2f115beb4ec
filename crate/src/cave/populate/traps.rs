//! Traps lie in open ground, where there is always a way round.

use super::Stocking;
use crate::cave::{Placed, footing};
use crate::dice::Dice;
use crate::grid::Pos;

impl Stocking<'_> {
    pub(super) fn set_traps(&mut self, dice: &mut Dice) {
        let recipe = self.recipe;
        let traps = recipe.content.traps.iter();
        let kinds: Vec<_> =
            traps.filter(|(_, trap)| trap.depths.holds(recipe.likeness as i32)).collect();
        let count = dice.roll(recipe.section.traps) as usize;
        let mut areas: Vec<usize> = self.rounds(dice).take(count).collect();
        for promise in self.promises.iter().filter(|promise| promise.danger) {
            // Creatures may find no place out of sight of the start, and a branch is never empty.
            let count = dice.roll(recipe.caves.branches.traps).max((!promise.treasure).into());
            areas.extend((0..count).map(|_| promise.area));
        }
        for area in areas {
            let Some(&(id, _)) = dice.pick(&kinds) else { return };
            if let Some(at) = self.take_spot(area, Self::suits_a_trap, dice) {
                self.population.traps.push(Placed { id: id.clone(), at });
            }
        }
    }

    fn suits_a_trap(&self, at: Pos) -> bool {
        let is_clear = |next| self.layout.terrain[next].is_walkable();
        let traps = self.population.traps.iter().map(|trap| trap.at);
        // Traps that never touch can each be skirted as if the others were not there.
        let sites = self.population.sites.iter().map(|site| site.at);
        !traps.chain(sites).chain([self.layout.start]).any(|other| other.within(1, at))
            && footing::can_be_skirted(at, is_clear)
    }
}
