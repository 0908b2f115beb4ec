//! Picks the few recipes that matter now, and says why.

use std::cmp::Reverse;

use super::{CraftingPresenter, RecipeView};
use crate::content::{Gear, Nature};
use crate::game::view::pack::{ItemRole, ItemView};
use crate::game::view::shared::Words;

const MOST_ADVISED: usize = 4;

/// What is advised on, the most pressing first, with the sentence for a player who has none of it.
const WANTS: [(Gear, &str); 5] = [
    (Gear::Weapon, "advice.no_weapon"),
    (Gear::Mattock, "advice.no_mattock"),
    (Gear::Shield, "advice.no_shield"),
    (Gear::Armour, "advice.no_armour"),
    (Gear::Rod, "advice.no_rod"),
];

impl CraftingPresenter<'_> {
    /// Gives a `reason` to the best recipe for each kind of gear that is wanted, and to the best dish.
    pub(super) fn advise(&self, recipes: &mut [RecipeView]) {
        let [weapon, others @ ..] =
            WANTS.map(|(gear, lacking)| self.advise_on(gear, lacking, recipes));
        // An Artifact can make bare fists better than a weapon.
        let weapon = weapon
            .filter(|&(index, _)| recipes[index].result.damage > self.crafting.punch_damage());
        let dish = best(recipes, |result| result.role == ItemRole::Food);
        let advice = [weapon, dish.map(|index| (index, "advice.cook"))].into_iter().chain(others);
        for (index, key) in advice.flatten().take(MOST_ADVISED) {
            recipes[index].reason = Some(self.content.say(key, &[]));
        }
    }

    /// Returns the index of the recipe to advise, and the key of the reason.
    fn advise_on(
        &self,
        gear: Gear,
        lacking: &'static str,
        recipes: &[RecipeView],
    ) -> Option<(usize, &'static str)> {
        let index =
            best(recipes, |result| self.content.items[&*result.id].role.gear() == Some(gear))?;
        let stored = self.pack.stores().filter(|item| item.role(self.content).gear() == Some(gear));
        let owned: Vec<ItemView> = self
            .pack
            .worn(gear)
            .into_iter()
            .chain(stored)
            .map(|item| self.items.view(item))
            .collect();
        let sound = owned.iter().filter(|item| item.wear.is_some_and(|wear| !wear.nearly_broken));
        let key = match sound.map(worth).max() {
            None if owned.is_empty() => lacking,
            None => "advice.worn_out",
            Some(best_owned) if worth(&recipes[index].result) > best_owned => "advice.better",
            Some(_) => return None,
        };
        Some((index, key))
    }
}

/// The index of the best recipe that can be made, among those whose result is `wanted`.
fn best(recipes: &[RecipeView], wanted: impl Fn(&ItemView) -> bool) -> Option<usize> {
    let makeable = recipes.iter().enumerate().filter(|(_, one)| one.craft.is_some());
    let candidates = makeable.filter(|(_, one)| wanted(&one.result));
    candidates.min_by_key(|(_, one)| Reverse(worth(&one.result))).map(|(index, _)| index)
}

/// An item's main number, with one more for each property that is known to be good, and one less
/// for each bad one. A mattock is judged by the rock that it works and nothing else.
fn worth(item: &ItemView) -> i32 {
    let meanings = item.properties.iter().filter_map(|one| one.meaning.as_ref());
    let quality = meanings.map(|meaning| match meaning.nature {
        Nature::Good => 1,
        Nature::Mixed => 0,
        Nature::Bad => -1,
    });
    let number = item.damage.or(item.stops).or(item.heals).unwrap_or(0);
    item.hardness.unwrap_or_else(|| number + quality.sum::<i32>())
}
