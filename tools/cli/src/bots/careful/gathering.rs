//! Which outcrops and pools are worth their wear, and whether to land a fish.

use std::collections::BTreeSet;

use hollowpack::content::Nature;
use hollowpack::game::{Action, ItemRole, SiteView, Snapshot};
use hollowpack::grid::Pos;

use super::inventory::{count, health_with_food, stores, tools};
use crate::bots::Screen;

/// How far out of its way the bot goes for a site.
const DETOUR: i32 = 8;
const HEADS_WANTED: u32 = 6;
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
    pub fn sites(&self, screen: &Screen) -> Vec<Pos> {
        let view = &screen.view;
        let wanted = view.things.iter().filter_map(|thing| {
            let (site, at) = (thing.site.as_ref()?, Pos::new(thing.x, thing.y));
            (site.work.is_some() && screen.here().within(DETOUR, at) && self.wants(view, site))
                .then_some(at)
        });
        let mut wanted: Vec<Pos> = wanted.collect();
        wanted.sort_by_key(|at| at.steps_to(screen.here()));
        wanted
    }

    fn wants(&self, view: &Snapshot, site: &SiteView) -> bool {
        match self {
            Self::Never => false,
            Self::AsNeeded => is_needed(view, site),
            Self::Blind => true,
            Self::Reading(cues) => {
                let mut shown = site.properties.iter().filter_map(|one| one.cue.as_ref());
                site.resource.is_none() || shown.any(|cue| cues.contains(cue))
            }
        }
    }
}

fn is_needed(view: &Snapshot, site: &SiteView) -> bool {
    let mut meanings = site.properties.iter().filter_map(|one| one.meaning.as_ref());
    let is_spoilt = meanings.any(|meaning| meaning.nature == Nature::Bad);
    let Some(hardness) = site.hardness else {
        return !is_spoilt && health_with_food(view) < view.player.max_health * FOOD_RESERVE_FACTOR;
    };
    let heads = stores(view).filter(|item| item.role == ItemRole::Material);
    let is_hardest_yet = heads.filter_map(|item| item.hardness).max() < Some(hardness);
    is_hardest_yet || !is_spoilt && count(view, "head") < HEADS_WANTED
}

/// It lets a fish go only to save its last rod, and only if the fish is not worth a rod.
pub fn reel(view: &Snapshot) -> Option<Action> {
    let fish = view.hooked.as_ref()?;
    let uses: u16 =
        tools(view, ItemRole::Rod).filter_map(|rod| rod.wear).map(|wear| wear.uses).sum();
    Some(Action::Reel { land: fish.wear < uses.into() || fish.fish.count >= uses.into() })
}
