//! Food, gear and Artifacts.

use hollowpack::game::{Action, ItemRole, ItemView, Snapshot};

/// Worst first. One that is not named is thought no better than a meal.
const ARTIFACTS: [&str; 10] = [
    "lodestone_tooth",
    "rams_knuckle",
    "cracked_bell",
    "last_ember",
    "pugilists_wrap",
    "grindstone_heart",
    "gravediggers_spoon",
    "thorn_ring",
    "herons_quill",
    "salt_cellar",
];

/// Health, with all the food in the pack.
pub fn reserves(view: &Snapshot) -> i32 {
    let food = view.pack.items.iter().map(|item| item.heals.unwrap_or(0) * item.count as i32);
    view.player.health + food.sum::<i32>()
}

pub fn choose_artifact(view: &Snapshot) -> Action {
    let rank = |id: &str| ARTIFACTS.iter().position(|&known| known == id);
    let best = view.offer.iter().enumerate().max_by_key(|(_, card)| rank(&card.id));
    let worst = view.artifacts.iter().enumerate().min_by_key(|(_, card)| rank(&card.id));
    let take = Action::ChooseArtifact { index: best.map(|(index, _)| index) };
    let meal = Action::ChooseArtifact { index: None };
    match (best, worst) {
        _ if reserves(view) < view.player.max_health => meal,
        _ if view.actions.iter().any(|choice| choice.action == take) => take,
        (Some((_, new)), Some((index, old))) if rank(&new.id) > rank(&old.id) => {
            Action::BreakArtifact { index }
        }
        _ => meal,
    }
}

/// Those of one role that are worn or packed.
pub fn tools(view: &Snapshot, role: ItemRole) -> impl Iterator<Item = &ItemView> {
    view.player.worn().chain(&view.pack.items).filter(move |item| item.role == role)
}

/// The portions in the pack that can be one part of a recipe.
pub fn count(view: &Snapshot, part: &str) -> u32 {
    let fitting = view.pack.items.iter().filter(|item| item.fills.iter().any(|name| name == part));
    fitting.map(|item| item.count).sum()
}

/// Eats what would not be wasted, holds the best gear, keeps a slot free, and sleeps when spent.
pub fn tend(view: &Snapshot) -> Option<Action> {
    let player = &view.player;
    let slots = || view.pack.items.iter().enumerate();
    let wounds = player.max_health - player.health;
    let meal = view.pack.best_meal.filter(|&slot| view.pack.items[slot].heals <= Some(wounds));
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
    let clutter = || {
        let (slot, _) = slots().min_by_key(|(_, item)| worth(item))?;
        (view.pack.items.len() >= view.pack.slots).then_some(Action::Drop { slot })
    };
    let wanted = slot.map(|slot| Action::Use { slot }).or_else(clutter);
    let is_spent = player.stamina * 2 < player.max_stamina && view.creatures.is_empty();
    let wanted = wanted.or(is_spent.then_some(Action::Sleep));
    wanted.filter(|action| {
        !player.hunted && view.actions.iter().any(|choice| choice.action == *action)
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
