//! Manages food and gear between fights.

use hollowpack::content::Content;
use hollowpack::game::{Action, ItemRole, ItemView, Snapshot};

use super::appraisal::STRIKE;
use super::gear::RockSense;

/// The ids of two parts of a recipe.
pub const ROCK: &str = "head";
pub const HAFT: &str = "haft";
/// A find must be worth this much to be stopped for, which is about two portions of food.
const SWAP_TROUBLE: i32 = 25;

/// Every stored item in the order of its slot: the pack, then the chest.
pub fn stores(view: &Snapshot) -> impl Iterator<Item = &ItemView> {
    view.pack.items.iter().chain(&view.pack.chest)
}

/// The player's health, plus the healing in all stored food.
pub fn health_with_food(view: &Snapshot) -> i32 {
    let food = stores(view).map(|item| item.heals.unwrap_or(0) * item.count as i32);
    view.player.health + food.sum::<i32>()
}

/// That as a share of full health. With enough food it is over 100.
pub fn health_percent(view: &Snapshot) -> i32 {
    health_with_food(view) * 100 / view.player.max_health.max(1)
}

/// The items of one role that are worn or packed.
pub fn tools(view: &Snapshot, role: ItemRole) -> impl Iterator<Item = &ItemView> {
    view.player.worn().chain(&view.pack.items).filter(move |item| item.role == role)
}

/// The same, with those in the chest.
pub fn owned(view: &Snapshot, role: ItemRole) -> impl Iterator<Item = &ItemView> {
    view.player.worn().chain(stores(view)).filter(move |item| item.role == role)
}

pub fn uses(item: &ItemView) -> i32 {
    item.wear.map_or(0, |wear| wear.uses.into())
}

/// The portions in store that can be the part of a recipe with this id.
pub fn count(view: &Snapshot, part: &str) -> u32 {
    let content = Content::builtin();
    let fitting = stores(view).filter(|item| item.fills.contains(&content.parts[part].name));
    fitting.map(|item| item.count).sum()
}

/// Between fights, eats, takes up a better weapon, or swaps for a find.
pub fn upkeep(view: &Snapshot, sense: RockSense) -> Option<Action> {
    let wanted = meal(view).or_else(|| better_weapon(view, sense)).or_else(|| swap(view))?;
    let is_listed = view.actions.iter().any(|choice| choice.action == wanted);
    (is_listed && !view.player.hunted).then_some(wanted)
}

/// It wastes no food, and eats what could be cooked only when it is badly hurt.
fn meal(view: &Snapshot) -> Option<Action> {
    let wounds = view.player.max_health - view.player.health;
    let slot = view.pack.best_meal?;
    let meal = stores(view).nth(slot)?;
    let is_ready = meal.fills.is_empty() || wounds * 3 > view.player.max_health;
    (is_ready && meal.heals <= Some(wounds)).then_some(Action::Use { slot })
}

fn better_weapon(view: &Snapshot, sense: RockSense) -> Option<Action> {
    let spares = stores(view).enumerate().filter(|(_, item)| item.role == ItemRole::Weapon);
    let (worth, slot) = spares.map(|(slot, item)| (sense.gear_worth(item), slot)).max()?;
    let held = view.player.weapon.as_ref();
    let is_better = held.is_none_or(|held| worth >= sense.gear_worth(held) + STRIKE);
    is_better.then_some(match slot < view.pack.items.len() {
        true => Action::Use { slot },
        false => Action::Transfer { slot },
    })
}

/// With a full pack, it stops only for a find that is worth far more than its least thing.
fn swap(view: &Snapshot) -> Option<Action> {
    let find = view.pack.left_over.as_ref()?;
    let in_slots = view.pack.items.iter().enumerate().filter(|(_, item)| item.fills.is_empty());
    let (slot, least) = in_slots.min_by_key(|(_, item)| worth(item))?;
    (worth(find) > 2 * worth(least) + SWAP_TROUBLE).then_some(Action::Swap { slot, index: None })
}

fn worth(item: &ItemView) -> i32 {
    let portions = item.wear.map_or(item.count as i32, |wear| wear.uses.into());
    match item.role {
        ItemRole::Food => portions * item.heals.unwrap_or(0) * 5,
        ItemRole::Snare | ItemRole::Lamp | ItemRole::Draught => 1,
        _ => portions * item.damage.unwrap_or(2),
    }
}
