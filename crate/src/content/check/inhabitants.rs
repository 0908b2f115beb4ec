//! Checks camps, the climate, people and waystations. Every node of a talk must be reachable, and
//! must have a way out.

use std::collections::BTreeSet;

use super::Checker;
use crate::content::rule::{Effect, Rule};
use crate::content::{FIRST_NODE, Network, Past, Person, Reply, Saying, Waystation, template};

/// The nodes that can be reached from `first`, by the replies that are `allowed`.
fn reachable_nodes<'a>(
    person: &'a Person,
    first: &'a str,
    allowed: fn(&Reply) -> bool,
) -> BTreeSet<&'a str> {
    let (mut all, mut frontier) = (BTreeSet::from([first]), vec![first]);
    while let Some(node) = frontier.pop() {
        let replies = person.nodes.get(node).into_iter().flat_map(|node| &node.replies);
        frontier.extend(
            replies
                .filter(|reply| allowed(reply))
                .filter_map(|reply| reply.to.as_deref())
                .filter(|&next| all.insert(next)),
        );
    }
    all
}

fn is_always_shown(reply: &Reply) -> bool {
    reply.conditions.0.is_empty() && reply.price.is_empty() && reply.once.is_none()
}

impl Checker<'_> {
    pub(super) fn camps(&mut self) {
        let (content, camps) = (self.content, &self.content.camps);
        self.each("props", &content.props, |check, prop| check.figure(&prop.figure));
        self.begin_entry("camps", "");
        camps.props.values().for_each(|prop| self.id_exists(prop, "props", &content.props));
        for monster in [&camps.sentry, &camps.cannon] {
            self.id_exists(monster, "monsters", &content.monsters);
        }
        self.require(
            camps.kinds.values().map(|kind| kind.odds).sum::<i32>() <= camps.out_of,
            "out_of",
            "the odds add up to more than this",
        );
        for kind in camps.kinds.values() {
            self.figure(&kind.figure);
            for row in &kind.rows {
                let uses_known_glyphs = row
                    .chars()
                    .all(|glyph| ".gzsCGf$".contains(glyph) || camps.props.contains_key(&glyph));
                self.require(uses_known_glyphs, row, format!("`{row}` is not in a camp's legend"));
            }
        }
    }

    pub(super) fn climate(&mut self) {
        let climate = &self.content.climate;
        self.begin_entry("climate", "");
        self.require(
            !climate.glow.is_empty() && !climate.seasons.is_empty(),
            "",
            "the climate needs a glow and a season",
        );
        let glows = climate.glow.iter().map(|one| (&one.figure, &one.text, &one.rules));
        for (figure, text, rules) in
            glows.chain(climate.weathers.values().map(|one| (&one.figure, &one.text, &one.rules)))
        {
            self.figure(figure);
            self.text_and_rules(text, rules);
        }
        for weather in climate.seasons.iter().flat_map(|season| season.weathers.keys()) {
            self.id_exists(weather, "weathers", &climate.weathers);
        }
    }

    pub(super) fn people(&mut self) {
        let content = self.content;
        self.each("companions", &content.companions, |check, kind| {
            check.figure(&kind.figure);
            check.text_and_rules(&kind.text, &kind.all_rules());
        });
        self.each("people", &content.people, Self::person);
    }

    fn person(&mut self, person: &Person) {
        self.figure(&person.figure);
        self.id_exists(&FIRST_NODE.into(), "nodes", &person.nodes);
        let from_the_start = reachable_nodes(person, FIRST_NODE, |_| true);
        for (id, node) in &person.nodes {
            let heading = &format!("nodes.{id}]");
            self.require(
                from_the_start.contains(&**id),
                heading,
                format!("nothing leads to `{id}`"),
            );
            let onward = reachable_nodes(person, id, is_always_shown)
                .into_iter()
                .filter_map(|next| person.nodes.get(next));
            let can_leave = onward
                .flat_map(|next| &next.replies)
                .any(|reply| is_always_shown(reply) && reply.to.is_none());
            self.require(can_leave, heading, format!("there is no sure way out of `{id}`"));
            self.require(
                node.says.last().is_some_and(Saying::is_fallback),
                heading,
                "the last of its `says` may have no `if`",
            );
            for saying in &node.says {
                self.conditions(&saying.conditions.0);
                let is_a_return = saying.visit.is_none_or(|visit| visit >= 2);
                self.require(is_a_return, &saying.text, "a `visit` is the second or a later one");
                if let Some(Past::Feat(feat)) = &saying.remembers {
                    self.id_exists(feat, "feats", &self.content.feats);
                }
                let is_filled = template::slots(&saying.text)
                    .all(|slot| ["camp", "depth", "reward", "deepest"].contains(&slot));
                self.require(
                    is_filled,
                    &saying.text,
                    "a person's slots are {camp}, {depth}, {reward} and {deepest}",
                );
            }
            for reply in &node.replies {
                self.conditions(&reply.conditions.0);
                self.needs(&reply.price);
                reply.rules.iter().for_each(|rule| self.rule(rule));
                reply.to.iter().for_each(|next| self.id_exists(next, "nodes", &person.nodes));
                let is_a_gift = |effect: &Effect| {
                    !matches!(
                        effect,
                        Effect::Note(_)
                            | Effect::Forget(_)
                            | Effect::Pledge
                            | Effect::Settle
                            | Effect::Reshelve
                    )
                };
                self.require(
                    reply.once.is_some()
                        || !reply.rules.iter().flat_map(Rule::effects).any(is_a_gift),
                    &reply.text,
                    "a reply that gives something needs `once`",
                );
            }
        }
    }

    pub(super) fn waystations(&mut self) {
        let (content, all) = (self.content, &self.content.waystations);
        self.begin_entry("waystations", "");
        all.props.values().for_each(|prop| self.id_exists(prop, "props", &content.props));
        for camp in [&all.bounty.usual, &all.bounty.hardest] {
            self.id_exists(camp, "camps", &content.camps.kinds);
            self.id_exists(camp, "rewards", &all.bounty.rewards);
        }
        let rewards = all.bounty.rewards.values().flat_map(|reward| &reward.items);
        rewards.chain([&all.book]).for_each(|item| self.id_exists(item, "items", &content.items));
        self.require(all.markup > 1, "markup", "a trader must ask more than it gives");
        all.boundaries.iter().flat_map(|boundary| &boundary.rules).for_each(|rule| self.rule(rule));
        for (id, station) in &all.stations {
            self.begin_entry("waystations", &format!("stations.{id}"));
            self.waystation(station);
        }
    }

    fn waystation(&mut self, station: &Waystation) {
        let content = self.content;
        self.id_exists(&station.landmark, "props", &content.props);
        station.wares.iter().for_each(|item| self.id_exists(item, "items", &content.items));
        self.require(
            content.networks.values().any(|network| network.depths.low == station.depth as i32),
            "depth",
            "a waystation lies before a network's first depth",
        );
        let find = |glyph| {
            (0..).zip(&station.rows).find_map(|(row, text)| {
                Some((text.chars().position(|one| one == glyph)? as i32, row))
            })
        };
        let has_choice = |one: &Network| one.second_way && one.depths.low == station.depth as i32;
        let is_drawn =
            !content.networks.values().any(has_choice) || find(Waystation::SECOND_WAY).is_some();
        self.require(is_drawn, "rows", "the way to the second network is drawn as `)`");
        for (&glyph, id) in &station.people {
            self.id_exists(id, "people", &content.people);
            let home =
                content.people.get(id).and_then(|person| station.zones.get(person.home.as_ref()?));
            let is_home = find(glyph.to_ascii_lowercase())
                .zip(home)
                .is_some_and(|((column, row), home)| home.holds(column, row));
            self.require(
                is_home && find(glyph).is_some(),
                id,
                format!("`{id}` needs a place by day, and one at home by night"),
            );
        }
    }
}
