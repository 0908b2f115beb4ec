//! Manages food and gear between fights.

use hollowpack::content::{Content, Role};
use hollowpack::game::{Action, ItemRole, ItemView, Snapshot, ThingKind};
use hollowpack::grid::Pos;

const ITEM_DETOUR_RANGE: i32 = 5;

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

/// The portions in store that can be one part of a recipe.
pub fn count(view: &Snapshot, part: &str) -> u32 {
    let fitting = stores(view).filter(|item| item.fills.iter().any(|name| name == part));
    fitting.map(|item| item.count).sum()
}

/// Eats what would not be wasted, holds the best gear, swaps for a better find, and sleeps when
/// spent.
pub fn upkeep(view: &Snapshot) -> Option<Action> {
    let player = &view.player;
    let slots = || view.pack.items.iter().enumerate();
    let wounds = player.max_health - player.health;
    let meal = view
        .pack
        .best_meal
        .filter(|&slot| stores(view).nth(slot).is_some_and(|meal| meal.heals <= Some(wounds)));
    let spare = |(role, held): (ItemRole, &Option<ItemView>)| {
        let best =
            slots().filter(|(_, item)| item.role == role).max_by_key(|(_, item)| item.damage)?;
        held.as_ref().is_none_or(|held| best.1.damage > held.damage).then_some(best.0)
    };
    let places = [
        (ItemRole::Weapon, &player.weapon),
        (ItemRole::Shield, &player.shield),
        (ItemRole::Armour, &player.armour),
        (ItemRole::Lamp, &player.lamp),
    ];
    let slot = meal.or(places.into_iter().find_map(spare));
    let make_room = || {
        let (slot, least) = slots().min_by_key(|(_, item)| worth(item))?;
        if !is_full(view) {
            None
        } else if view.pack.chest.len() < view.pack.chest_slots {
            Some(Action::Transfer { slot })
        } else {
            let find = view.pack.left_over.as_ref()?;
            (worth(find) > worth(least)).then_some(Action::Swap { slot, index: None })
        }
    };
    let fetch = || {
        let is_missed = |item: &ItemView| {
            matches!(
                item.role,
                ItemRole::Food
                    | ItemRole::Weapon
                    | ItemRole::Shield
                    | ItemRole::Armour
                    | ItemRole::Mattock
                    | ItemRole::Rod
                    | ItemRole::Thrown
            ) && tools(view, item.role).next().is_none()
        };
        let slot = view.pack.items.len() + view.pack.chest.iter().position(is_missed)?;
        (view.pack.items.len() + 1 < view.pack.slots).then_some(Action::Transfer { slot })
    };
    let wanted = slot.map(|slot| Action::Use { slot }).or_else(make_room).or_else(fetch);
    wanted.filter(|action| {
        !player.hunted && view.actions.iter().any(|choice| choice.action == *action)
    })
}

fn is_full(view: &Snapshot) -> bool {
    view.pack.items.len() >= view.pack.slots
}

/// Things near by that may be worth a swap. Explore passes over what there is no room for.
pub fn useful_items_nearby(view: &Snapshot) -> impl Iterator<Item = Pos> {
    let (content, here) = (Content::builtin(), Pos::new(view.player.x, view.player.y));
    let is_useful_kind = move |name: &str| {
        content.items.values().any(|kind| {
            let is_useful = matches!(
                kind.role,
                Role::Weapon { .. } | Role::Armour { .. } | Role::Food { heals: 3.., .. }
            );
            is_useful && kind.name == name
        })
    };
    let things = if is_full(view) { &view.things[..] } else { &[] };
    things.iter().filter_map(move |thing| {
        let at = Pos::new(thing.x, thing.y);
        let is_near = thing.kind == ThingKind::Item && here.within(ITEM_DETOUR_RANGE, at);
        (is_near && is_useful_kind(&thing.name)).then_some(at)
    })
}

fn worth(item: &ItemView) -> i32 {
    let portions = item.wear.map_or(item.count as i32, |wear| wear.uses.into());
    match item.role {
        ItemRole::Food => portions * item.heals.unwrap_or(0) * 5,
        ItemRole::Material if item.fills.iter().any(|part| part == "haft") => 10 + portions * 4,
        ItemRole::Material => item.hardness.map_or(6, |hardness| 2 + hardness * 5) + portions * 2,
        ItemRole::Snare | ItemRole::Lamp => 1,
        _ => portions * item.damage.unwrap_or(2),
    }
}
