//! Sites, cues and their meanings, as far as the player has found them out.

use super::gate::SeenResource;
use super::words::capitalised;
use super::{
    Choice, Deposit, HookedView, Known, Meaning, PropertyView, SiteView, ThingKind, Words,
};
use crate::cave::Site;
use crate::content::rule::describe;
use crate::content::{Content, Figure, Id, Property, Role, SiteKind, Usage};
use crate::game::rules::Refusal;
use crate::game::rules::{Action, Gear, Hooked};
use crate::geology::Trait;
use crate::stable_sort::StableSort as _;

/// Cues as prose: two to a sentence.
pub fn flavor(content: &Content, cues: &[&str]) -> String {
    let sentences = cues.chunks(2).map(|pair| match pair {
        [first, second] => content.say("geology.two_cues", &[("first", first), ("second", second)]),
        _ => content.say("geology.one_cue", &[("cue", &pair[0])]),
    });
    sentences.collect::<Vec<_>>().join(" ")
}

impl<'a> Known<'a> {
    pub(super) fn flavor(self, traits: &[&Trait]) -> Option<String> {
        let cues: Vec<&str> = traits.iter().filter_map(|one| one.cue(self.content)).collect();
        (!cues.is_empty()).then(|| flavor(self.content, &cues))
    }

    /// `role` is that of the item that has them, if any does.
    pub(super) fn property_views(self, traits: &[&Trait], role: Option<Role>) -> Vec<PropertyView> {
        let mut views: Vec<PropertyView> = vec![];
        for one in traits {
            let meaning = self.lore().understands(one).then(|| self.meaning(one, role));
            if meaning.is_none() || views.iter().all(|view| view.meaning != meaning) {
                views.push(PropertyView { cue: one.cue(self.content).map(str::to_owned), meaning });
            }
        }
        views
    }

    pub(super) fn meaning(self, one: &Trait, role: Option<Role>) -> Meaning {
        let property = &self.content.properties[&one.property];
        let effects = match role.and_then(|role| property.aspect(role)) {
            Some(aspect) => vec![describe(&aspect.text, &aspect.rules)],
            None => self.every_effect(property, matches!(one.cue, Some((SiteKind::Pool, _)))),
        };
        Meaning {
            name: property.name.clone(),
            figure: property.figure.clone(),
            nature: property.nature,
            effects,
        }
    }

    fn every_effect(self, property: &Property, is_food: bool) -> Vec<String> {
        let aspects =
            property.aspects.iter().filter(|&(&usage, _)| (usage == Usage::Food) == is_food);
        let lines = aspects.map(|(usage, aspect)| {
            let key = match usage {
                Usage::Weapon => "geology.in_weapon",
                Usage::Shield => "geology.in_shield",
                Usage::Armour => "geology.in_armour",
                Usage::Lamp => "geology.in_lamp",
                Usage::Mattock => "geology.in_mattock",
                Usage::Rod => "geology.in_rod",
                Usage::Worn if property.aspects.keys().next() == Some(usage) => "geology.in_worn",
                Usage::Worn => "geology.in_other_worn",
                Usage::Missile => "geology.in_missile",
                Usage::Food => "geology.in_food",
            };
            self.content.say(key, &[("text", &describe(&aspect.text, &aspect.rules))])
        });
        lines.collect()
    }

    pub(super) fn meaning_lines(self, views: &[PropertyView]) -> Vec<String> {
        let line = |meaning: &Meaning| {
            let (name, text) = (capitalised(&meaning.name), meaning.effects.join("; "));
            self.content.say("geology.meaning", &[("name", &name), ("text", &text)])
        };
        views.iter().filter_map(|view| view.meaning.as_ref()).map(line).collect()
    }

    fn seen_at(self, site: &Site) -> SeenResource<'a> {
        self.resource(site.resource, |place| place == site.shows)
    }

    pub(super) fn site_kind(self, site: &Site) -> ThingKind {
        if self.seen_at(site).hardness.is_some() { ThingKind::Outcrop } else { ThingKind::Pool }
    }

    /// "outcrop set in a wall", or once it is known, "outcrop set in a wall (karsite)".
    pub(super) fn site_name(self, site: &Site) -> String {
        let seen = self.seen_at(site);
        let name = self.terco_name(seen.terco);
        let named = |(stuff, _)| {
            self.content.say("geology.known_site", &[("stuff", &stuff as &&str), ("name", &name)])
        };
        seen.identity.map_or(name.clone(), named)
    }

    pub(super) fn terco_name(self, id: &Id) -> String {
        let terco = &self.content.tercos[id];
        let key =
            if terco.source == SiteKind::Outcrop { "geology.outcrop" } else { "geology.pool" };
        self.content.say(key, &[("terco", &terco.name)])
    }

    pub(super) fn site_figure(self, site: &Site) -> Figure {
        self.resource_figure(&self.seen_at(site))
    }

    fn resource_figure(self, seen: &SeenResource) -> Figure {
        let figure = &self.content.tercos[seen.terco].figure;
        Figure {
            icon: figure.icon.clone(),
            tint: seen.identity.map_or(&figure.tint, |(_, tint)| tint).clone(),
        }
    }

    pub(super) fn site_view(self, site: &Site) -> SiteView {
        let (content, seen) = (self.content, self.seen_at(site));
        let travel = Action::Travel { x: site.at.x, y: site.at.y };
        // Finding the way is costly, so that is done only for a site in sight.
        let is_near = self.memory().sees(site.at) && !site.hauls.is_empty();
        let can_work = self.can_work(site).and_then(|()| {
            if is_near && self.plan(&travel) == Err(Refusal::NoKnownWay) {
                Err(Refusal::NoKnownWay)
            } else {
                Ok(())
            }
        });
        let terms = match (&can_work, seen.hardness) {
            _ if site.hauls.is_empty() => content.say("geology.spent", &[]),
            (Err(refusal), _) => self.refusal(refusal).message,
            (_, Some(hardness)) => content.say(
                "geology.mining_terms",
                &[("hardness", &hardness), ("noise", &self.mining_noise())],
            ),
            (_, None) => content.say("geology.fishing_terms", &[]),
        };
        let work = (can_work.is_ok() && !site.hauls.is_empty()).then(|| Choice {
            label: content
                .say(if seen.hardness.is_some() { "geology.mine" } else { "geology.fish" }, &[]),
            action: travel,
        });
        SiteView {
            terco: seen.terco.to_string(),
            water: site
                .extent
                .iter()
                .copied()
                .filter(|&at| self.terrain_at(at).is_some())
                .collect(),
            water_tint: seen
                .hardness
                .is_none()
                .then(|| content.tercos[seen.terco].figure.tint.to_string()),
            resource: seen.identity.map(|(name, _)| name.to_owned()),
            flavor: self.site_flavor(site),
            properties: self.property_views(&seen.traits, None),
            hardness: seen.hardness,
            terms,
            work,
        }
    }

    /// A pool's cues are those of its fish.
    pub(super) fn site_flavor(self, site: &Site) -> String {
        let seen = self.seen_at(site);
        let flavor = self.flavor(&seen.traits).unwrap_or_default();
        if seen.hardness.is_some() {
            flavor
        } else {
            self.content.say("geology.a_fish", &[("flavor", &flavor)])
        }
    }

    pub(super) fn site_lines(self, site: &Site) -> Vec<String> {
        let view = self.site_view(site);
        [view.flavor]
            .into_iter()
            .chain(self.meaning_lines(&view.properties))
            .chain([view.terms])
            .collect()
    }

    pub(super) fn fish_name(self, fish: Hooked) -> String {
        let size = &self.content.geology.fishing.sizes[usize::from(fish.haul.size)].name;
        let name = self.resource(fish.resource, |_| false).identity.map_or("", |(name, _)| name);
        self.content.say("geology.sized", &[("size", size), ("name", &name)])
    }

    pub(super) fn hooked_view(self) -> Option<HookedView> {
        let (content, fish) = (self.content, self.player().hooked?);
        let (item, wear) = self.catch(fish);
        let uses = self.player().worn.get(&Gear::Rod).map_or(0, |rod| rod.left.get().into());
        let key = if wear >= uses { "geology.landing_breaks" } else { "geology.landing_terms" };
        Some(HookedView {
            fish: self.item_view(&item),
            at: fish.at,
            title: capitalised(&content.indefinite(&self.fish_name(fish))),
            wear,
            terms: content.say(key, &[("portions", &item.left), ("wear", &wear), ("uses", &uses)]),
            land: self.offer(Action::Reel { land: true }, "label.land", &[])?,
            release: self.offer(Action::Reel { land: false }, "label.release", &[])?,
        })
    }

    /// Listed by place, since the order of the run's own table would give away what is missing.
    pub(super) fn deposits(self) -> Vec<Deposit> {
        let (content, lore) = (self.content, self.lore());
        let mut found: Vec<(u8, Vec<&Id>)> = vec![];
        let mut glimpses: Vec<_> = lore.glimpsed.iter().collect();
        glimpses.stable_sort_by_key(|(network, resource, _)| {
            let terco = self.resource(*resource, |_| false).terco;
            (content.tercos[terco].source, content.networks[network].depths.low, terco)
        });
        for (network, resource, _) in glimpses {
            // That two networks share a resource is not known until it has been gathered.
            let is_same = |(other, networks): &&mut (u8, Vec<&Id>)| {
                other == resource
                    && (lore.handled.contains(resource) || networks.contains(&network))
            };
            match found.iter_mut().find(is_same) {
                Some((_, networks)) if networks.contains(&network) => {}
                Some((_, networks)) => networks.push(network),
                None => found.push((*resource, vec![network])),
            }
        }
        found.into_iter().map(|(resource, networks)| self.deposit(resource, &networks)).collect()
    }

    fn deposit(self, index: u8, networks: &[&Id]) -> Deposit {
        let content = self.content;
        let shown = |place| self.lore().glimpsed.contains(&(networks[0].clone(), index, place));
        let seen = self.resource(index, shown);
        let names: Vec<String> =
            networks.iter().map(|&id| content.networks[id].name.clone()).collect();
        let (terco, networks) = (self.terco_name(seen.terco), content.list(&names));
        Deposit {
            kind: content.tercos[seen.terco].source,
            name: capitalised(seen.identity.map_or(&terco, |(name, _)| name)),
            figure: self.resource_figure(&seen),
            place: match seen.identity {
                Some(_) => capitalised(
                    &content.say("geology.found_in", &[("terco", &terco), ("networks", &networks)]),
                ),
                None => networks,
            },
            hardness: seen.hardness,
            properties: self.property_views(&seen.traits, None),
        }
    }
}
