//! Outcrops and pools: what they show of their resource, and what working them would cost.

use serde::Serialize;
use tsify::Tsify;

use super::resource_names::{resource_figure, site_flavor, site_name};
use crate::cave::Site;
use crate::content::Content;
use crate::game::rules::{Action, Memory, Refusal};
use crate::game::view::gate::{KnownGathering, KnownGeology};
use crate::game::view::pack::{PropertyView, meaning_lines, property_views};
use crate::game::view::shared::{Appearance, Choice, ChoiceBuilder, ThingKind, Words};
use crate::grid::Pos;

/// An outcrop to mine or a pool to fish.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SiteView {
    /// The id of its terco, which is the kind of place where a resource is found.
    pub terco: String,
    /// The tiles of a pool's water that are on the player's map.
    pub water: Vec<Pos>,
    /// The colour of a pool's water, or `null` for an outcrop.
    pub water_tint: Option<String>,
    /// The name of its mineral or fish, or `null` until the player has gathered some.
    pub resource: Option<String>,
    /// One cue as a sentence, or all of them once the player has gathered some.
    pub flavor: String,
    pub properties: Vec<PropertyView>,
    /// The hardness of an outcrop's rock, or `null` for a pool.
    pub hardness: Option<i32>,
    /// A sentence on what working the site costs, or on why the player cannot work it.
    pub terms: String,
    /// The action that travels there and works it, or `null` if the player cannot.
    pub work: Option<Choice>,
}

#[derive(Clone, Copy)]
pub struct SitePresenter<'a> {
    pub content: &'a Content,
    pub geology: KnownGeology<'a>,
    pub gathering: KnownGathering<'a>,
    pub memory: &'a Memory,
    pub offers: ChoiceBuilder<'a>,
}

impl<'a> SitePresenter<'a> {
    pub fn appearance(&self, site: &Site) -> Appearance<'a> {
        let seen = self.geology.resource_at(site);
        let kind = if seen.hardness.is_some() { ThingKind::Outcrop } else { ThingKind::Pool };
        Appearance::new(kind, site_name(self.content, &seen), resource_figure(self.content, &seen))
            .done_if(site.hauls.is_empty())
    }

    pub fn view(&self, site: &Site) -> SiteView {
        let (content, seen) = (self.content, self.geology.resource_at(site));
        let travel = Action::Travel { x: site.at.x, y: site.at.y };
        let (is_spent, is_pool) = (site.hauls.is_empty(), seen.hardness.is_none());
        let workable = self.check_workable(site, &travel);
        let terms = match (&workable, seen.hardness) {
            _ if is_spent => content.say("geology.spent", &[]),
            (Err(refusal), _) => self.offers.explain(refusal).message,
            (_, Some(hardness)) => content.say(
                "geology.mining_terms",
                &[("hardness", &hardness), ("noise", &self.gathering.mining_noise())],
            ),
            (_, None) => content.say("geology.fishing_terms", &[]),
        };
        let work = (workable.is_ok() && !is_spent).then(|| Choice {
            label: content.say(if is_pool { "geology.fish" } else { "geology.mine" }, &[]),
            action: travel,
        });
        let water = site.extent.iter().copied().filter(|&at| self.memory.terrain_at(at).is_some());
        SiteView {
            terco: seen.terco.to_string(),
            water: water.collect(),
            water_tint: is_pool.then(|| content.tercos[seen.terco].figure.tint.to_string()),
            resource: seen.name.map(str::to_owned),
            flavor: site_flavor(content, &seen),
            properties: property_views(content, self.geology.knowledge(), &seen.traits, None),
            hardness: seen.hardness,
            terms,
            work,
        }
    }

    /// Returns the sentences that examining the site shows.
    pub fn description(&self, site: &Site) -> Vec<String> {
        let view = self.view(site);
        let meanings = meaning_lines(self.content, &view.properties);
        [view.flavor].into_iter().chain(meanings).chain([view.terms]).collect()
    }

    fn check_workable(&self, site: &Site, travel: &Action) -> Result<(), Refusal> {
        self.gathering.can_work(site)?;
        // Pathfinding is costly, so the route is checked only for a site in sight.
        let checks_route = self.memory.sees(site.at) && !site.hauls.is_empty();
        if checks_route && self.offers.plan(travel) == Err(Refusal::NoKnownWay) {
            return Err(Refusal::NoKnownWay);
        }
        Ok(())
    }
}
