//! Which outcrops and pools are worth their wear, and whether to land a fish.

use std::collections::BTreeSet;

use hollowpack::content::Content;
use hollowpack::game::{Action, ItemRole, SiteView, Snapshot};
use hollowpack::grid::Pos;

use super::gear::{RockSense, is_spoilt};
use super::inventory::{ROCK, count, health_with_food, stores, uses};
use crate::bots::Screen;

/// How far out of its way the bot goes for a site.
const DETOUR: i32 = 8;
const ROCKS_WANTED: u32 = 8;
/// The best weapons take this many portions of one rock.
const PORTIONS_FOR_A_WEAPON: u32 = 4;
/// It throws a fish back only if its rod has this many uses left.
const USES_FOR_ANOTHER_CAST: i32 = 4;
/// It fishes until health and food come to this many times its full health.
const FOOD_RESERVE_FACTOR: i32 = 2;

/// Which sites the bot works.
#[derive(Clone)]
pub enum GatherPolicy {
    Never,
    /// It works the sites that its tools, its weapons and its food need.
    AsNeeded,
    /// It works every site that it can.
    Blind,
    /// It tries each resource once, and after that only those with one of these cues.
    Reading(BTreeSet<String>),
}

impl GatherPolicy {
    pub fn sites(&self, screen: &Screen, sense: RockSense) -> Vec<Pos> {
        let view = &screen.view;
        let wanted = view.things.iter().filter_map(|thing| {
            let (site, at) = (thing.site.as_ref()?, Pos::new(thing.x, thing.y));
            (site.work.is_some()
                && screen.here().within(DETOUR, at)
                && self.wants(view, site, sense))
            .then_some(at)
        });
        let mut wanted: Vec<Pos> = wanted.collect();
        wanted.sort_by_key(|at| at.steps_to(screen.here()));
        wanted
    }

    fn wants(&self, view: &Snapshot, site: &SiteView, sense: RockSense) -> bool {
        match self {
            Self::Never => false,
            Self::AsNeeded => is_needed(view, site, sense),
            Self::Blind => true,
            Self::Reading(cues) => {
                let mut shown = site.properties.iter().filter_map(|one| one.cue.as_ref());
                site.resource.is_none() || shown.any(|cue| cues.contains(cue))
            }
        }
    }
}

fn is_needed(view: &Snapshot, site: &SiteView, sense: RockSense) -> bool {
    let leans_to = |id: &str| view.themes.iter().any(|theme| theme.id == id && theme.count > 1);
    let Some(hardness) = site.hardness else {
        let is_hungry = health_with_food(view) < view.player.max_health * FOOD_RESERVE_FACTOR;
        return is_hungry && !is_spoilt(&site.properties) || leans_to("fishing");
    };
    let rocks = || stores(view).filter(|item| item.role == ItemRole::Material);
    let is_hardest_yet = rocks().filter_map(|item| item.hardness).max() < Some(hardness);
    let worth = sense.rock_worth(&site.properties, hardness);
    let is_bettered = rocks().any(|rock| {
        rock.count >= PORTIONS_FOR_A_WEAPON
            && rock.hardness.is_some_and(|own| sense.rock_worth(&rock.properties, own) >= worth)
    });
    let is_wanted = !is_bettered || count(view, ROCK) < ROCKS_WANTED;
    is_hardest_yet || is_wanted && worth > 0 || leans_to("mining")
}

/// It throws back the smallest kind of fish, while its rod can stand another cast.
pub fn reel(view: &Snapshot) -> Option<Action> {
    let smallest = Content::builtin().geology.fishing.sizes[0].portions.get();
    let is_small = view.hooked.as_ref()?.fish.count <= smallest.into();
    let can_recast = view.player.rod.as_ref().is_some_and(|rod| uses(rod) >= USES_FOR_ANOTHER_CAST);
    Some(Action::Reel { land: !(is_small && can_recast) })
}
