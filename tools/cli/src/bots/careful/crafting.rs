//! Chooses what to craft, and from which rock.

use hollowpack::content::Content;
use hollowpack::game::{Action, Answer, ItemRole, ItemView, Query, RecipeView, Snapshot};

use super::appraisal::STRIKE;
use super::gear::RockSense;
use super::inventory::{HAFT, ROCK, count, owned, stores, uses};
use crate::bots::Screen;

/// With fewer strikes than this left in all its weapons, the bot makes another.
const LEAST_WEAPON_USES: i32 = 18;
/// Darts and lamps are made only when more rocks than this are in store.
const ROCKS_TO_KEEP: u32 = 7;

#[derive(Default)]
pub struct CraftPlanner {
    /// The items held when nothing was last worth making. Reading the recipes is slow, so the bot
    /// does not look again until these change.
    last_checked: Vec<(String, u32)>,
}

impl CraftPlanner {
    pub fn next(&mut self, screen: &Screen, sense: RockSense) -> Option<Action> {
        let view = &screen.view;
        let belongings = stores(view).chain(view.player.worn());
        let stock = belongings.map(|item| {
            (item.id.clone(), item.wear.map_or(item.count, |wear| (wear.uses / 4).into()))
        });
        let stock: Vec<_> = stock.collect();
        if view.player.hunted || stock == self.last_checked {
            return None;
        }
        let recipes = view.actions.iter().filter_map(|choice| {
            let Action::Craft { recipe, slots } = &choice.action else { return None };
            Some(with_best_rock(screen, sense, read_recipe(screen, recipe, slots.clone())?))
        });
        let wanted =
            recipes.filter_map(|recipe| Some((priority(view, sense, &recipe)?, recipe.craft?)));
        let best = wanted.rev().max_by_key(|(priority, _)| *priority);
        if best.is_none() {
            self.last_checked = stock;
        }
        best.map(|(_, choice)| choice.action)
    }
}

fn read_recipe(screen: &Screen, id: &str, slots: Vec<usize>) -> Option<RecipeView> {
    match screen.read(&Query::Recipe { id: id.into(), slots }) {
        Ok(Answer::Recipe { recipe }) => Some(*recipe),
        _ => None,
    }
}

/// The game suggests a rock only by what has been confirmed, so for a weapon the bot picks its own.
fn with_best_rock(screen: &Screen, sense: RockSense, suggested: RecipeView) -> RecipeView {
    let first = &suggested.parts[0];
    let rocks = stores(&screen.view).enumerate().filter(|(slot, _)| first.options.contains(slot));
    let worths = rocks.filter_map(|(slot, rock)| {
        Some((sense.rock_worth(&rock.properties, rock.hardness?), slot))
    });
    let best = worths.max().map(|(_, slot)| slot);
    best.filter(|_| suggested.result.role == ItemRole::Weapon && best != first.chosen)
        .and_then(|slot| read_recipe(screen, &suggested.id, vec![slot]))
        .unwrap_or(suggested)
}

/// How much the bot wants to make this, or `None` if it has no need of it.
fn priority(view: &Snapshot, sense: RockSense, recipe: &RecipeView) -> Option<i32> {
    let (made, worth) = (&recipe.result, sense.gear_worth(&recipe.result));
    let owned = || owned(view, made.role);
    let lacks = owned().next().is_none();
    let parts = recipe.parts.iter().map(|part| i32::from(part.count)).sum::<i32>();
    let content = Content::builtin();
    let takes =
        |part: &str| content.recipes[&*recipe.id].needs.iter().any(|need| *need.part == *part);
    let can_spare = (!takes(ROCK) || count(view, ROCK) > ROCKS_TO_KEEP)
        && (!takes(HAFT) || count(view, HAFT) > 2);
    let (is_wanted, priority) = match made.role {
        ItemRole::Weapon => {
            let is_short = owned().map(uses).sum::<i32>() < LEAST_WEAPON_USES;
            let is_outdone = |old: &ItemView| worth >= sense.gear_worth(old) + STRIKE;
            (is_short || owned().all(is_outdone), 500 + worth + uses(made))
        }
        ItemRole::Mattock => {
            (owned().all(|old| made.hardness > old.hardness), 400 + uses(made) - parts * 2)
        }
        ItemRole::Food => (true, 300 + made.heals? * made.count as i32 * 10 / parts),
        ItemRole::Rod => (lacks, 200 + uses(made) - parts * 2),
        ItemRole::Shield => (lacks && can_spare, 100 + worth + uses(made)),
        ItemRole::Armour => {
            (lacks && (can_spare || !takes(ROCK)) && worth > STRIKE / 2, 50 + worth)
        }
        ItemRole::Thrown => (lacks && can_spare && made.id == "iron_dart", 20),
        ItemRole::Lamp => (lacks && can_spare && !takes("hide"), 10),
        ItemRole::Snare | ItemRole::Draught | ItemRole::Material => (false, 0),
    };
    is_wanted.then_some(priority)
}
