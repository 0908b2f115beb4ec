//! Chooses what to craft.

use hollowpack::game::{Action, Answer, ItemRole, ItemView, Query, RecipeView, Snapshot};

use super::inventory::{count, stores, tools};
use crate::bots::Screen;

/// With fewer strikes than this left in all its weapons, the bot makes another.
const LEAST_WEAPON_USES: u16 = 14;
/// Darts and lamps are made only when more heads than this are in store.
const HEADS_TO_KEEP: u32 = 5;

#[derive(Default)]
pub struct CraftPlanner {
    /// The items held when nothing was last worth making. Reading the recipes is slow, so the bot
    /// does not look again until these change.
    last_checked: Vec<(String, u32)>,
}

impl CraftPlanner {
    pub fn next(&mut self, screen: &Screen) -> Option<Action> {
        let view = &screen.view;
        let belongings = stores(view).chain(view.player.worn());
        let stock = belongings.map(|item| {
            (item.id.clone(), item.wear.map_or(item.count, |wear| (wear.uses / 4).into()))
        });
        let stock: Vec<_> = stock.collect();
        if view.player.hunted || stock == self.last_checked {
            return None;
        }
        let recipes = view.actions.iter().filter_map(|choice| read_recipe(screen, &choice.action));
        let wanted = recipes.filter_map(|recipe| Some((priority(view, &recipe)?, recipe.craft?)));
        let best = wanted.rev().max_by_key(|(priority, _)| *priority);
        if best.is_none() {
            self.last_checked = stock;
        }
        best.map(|(_, choice)| choice.action)
    }
}

/// The recipe that a listed action would craft. Those that cannot be made are not worth reading.
fn read_recipe(screen: &Screen, action: &Action) -> Option<RecipeView> {
    let Action::Craft { recipe, slots } = action else { return None };
    match screen.read(&Query::Recipe { id: recipe.clone(), slots: slots.clone() }) {
        Ok(Answer::Recipe { recipe }) => Some(*recipe),
        _ => None,
    }
}

fn uses(item: &ItemView) -> u16 {
    item.wear.map_or(0, |wear| wear.uses)
}

/// How much the bot wants to make this, or `None` if it has no need of it.
fn priority(view: &Snapshot, recipe: &RecipeView) -> Option<i32> {
    let made = &recipe.result;
    let owned = || {
        tools(view, made.role).chain(view.pack.chest.iter().filter(|item| item.role == made.role))
    };
    let lacks = owned().next().is_none();
    let parts = recipe.parts.iter().map(|part| i32::from(part.count)).sum::<i32>();
    let takes = |name: &str| recipe.parts.iter().any(|part| part.name == name);
    let can_spare = (!takes("head") || count(view, "head") > HEADS_TO_KEEP)
        && (!takes("haft") || count(view, "haft") > 2);
    let (is_wanted, priority) = match made.role {
        ItemRole::Weapon => {
            let is_short = owned().map(uses).sum::<u16>() < LEAST_WEAPON_USES;
            let is_better = owned().all(|old| made.damage > old.damage);
            (is_short || is_better, 500 + made.damage? * 20 + i32::from(uses(made)))
        }
        ItemRole::Mattock => (
            owned().all(|old| made.hardness > old.hardness),
            400 + i32::from(uses(made)) - parts * 2,
        ),
        ItemRole::Food => (true, 300 + made.heals? * made.count as i32 * 10 / parts),
        ItemRole::Rod => (lacks, 200 + i32::from(uses(made)) - parts * 2),
        ItemRole::Shield => (lacks, 100 + i32::from(uses(made))),
        ItemRole::Armour => (lacks && made.id != "stone_plate", 50 + parts),
        ItemRole::Thrown => (lacks && can_spare && made.id == "iron_dart", 20),
        ItemRole::Lamp => (lacks && can_spare, 10),
        ItemRole::Snare | ItemRole::Draught | ItemRole::Material => (false, 0),
    };
    is_wanted.then_some(priority)
}
