//! Picks the food for the Eat button.

use super::items::{ItemRole, ItemView};
use super::properties::PropertyView;
use crate::content::Nature;

/// The healing food that the player can reach.
pub(super) struct Meals {
    pub portions: u32,
    pub best_slot: Option<usize>,
    /// The key of the sentence on why there is no meal although the player owns food.
    pub why_none: Option<&'static str>,
}

impl Meals {
    /// Looks through the cards rather than the items, so that the pick depends only on what the
    /// player knows. `wounds` is the health that the player is missing.
    pub fn among(
        pack: &[ItemView],
        chest: &[ItemView],
        can_reach_chest: bool,
        wounds: i32,
    ) -> Self {
        let is_food = |item: &ItemView| item.role == ItemRole::Food;
        let is_meal = |item: &ItemView| is_food(item) && item.heals > Some(0);
        let in_reach = if can_reach_chest { chest } else { &[] };
        let meals = || pack.iter().chain(in_reach).enumerate().filter(|(_, item)| is_meal(item));
        let why_none = match meals().next() {
            None if chest.iter().any(is_meal) => Some("item.meals_in_chest"),
            None if pack.iter().chain(chest).any(is_food) => Some("item.no_meal_heals"),
            _ => None,
        };
        // The best meal is the biggest that is not wasted, or else the smallest. Food with an
        // unknown or a harmful property comes last.
        let best = meals().min_by_key(|(_, item)| {
            let is_doubtful = |one: &PropertyView| {
                one.meaning.as_ref().is_none_or(|known| known.nature != Nature::Good)
            };
            let heals = item.heals.unwrap_or(0);
            (item.properties.iter().any(is_doubtful), heals > wounds, (heals - wounds).abs())
        });
        Self {
            portions: meals().map(|(_, item)| item.count).sum(),
            best_slot: best.map(|(slot, _)| slot),
            why_none,
        }
    }
}
