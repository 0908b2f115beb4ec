//! Checks what makes one run differ from another: networks, destinations, origins and feats.

use super::Checker;
use crate::content::rule::{Effect, Rule};
use crate::content::{Id, Network, SiteKind};

impl Checker<'_> {
    pub(super) fn networks(&mut self) {
        let content = self.content;
        for depth in 1..=content.last_depth() as i32 {
            let first = content.first_ways().filter(|(_, network)| network.depths.holds(depth));
            self.begin_entry("networks", "");
            self.require(first.count() == 1, "", format!("depth {depth} needs one network"));
        }
        for (id, network) in &content.networks {
            self.begin_entry("networks", id);
            self.network(network);
            for depth in network.depths.low as u32..=network.depths.high as u32 {
                let mut keepers = content.monsters.values().filter(|monster| monster.keeper);
                let has_keeper = keepers.any(|monster| content.lives_in(monster, id, depth));
                self.require(
                    has_keeper,
                    "",
                    format!("depth {depth} has no creature to keep a key"),
                );
            }
        }
        self.each("monsters", &content.monsters, |check, one| check.home(&one.network));
        self.each("encounters", &content.encounters, |check, one| check.home(&one.network));
        self.each("traps", &content.traps, |check, one| check.home(&one.network));
    }

    fn home(&mut self, network: &Option<Id>) {
        network.iter().for_each(|id| self.id_exists(id, "networks", &self.content.networks));
    }

    fn network(&mut self, network: &Network) {
        let (content, style) = (self.content, &network.style);
        self.require(style.tunnel.low >= 4, "tunnel", "a throat needs a tunnel of 4 or more");
        let is_smaller = style.radius.high < content.caves.maze.arena_radius;
        self.require(is_smaller, "radius", "no chamber may be as large as an arena");
        for (id, halls) in network.guardians() {
            let guards = content.monsters.get(id).is_some_and(|one| one.is_guardian());
            self.require(guards, id, "a guardian is a monster with phases");
            self.require(!halls.is_empty(), id, "a guardian needs a hall");
        }
        network.garrison.iter().for_each(|id| self.id_exists(id, "monsters", &content.monsters));
        let has_chamber = network.puzzles.iter().any(|kind| kind.is_chamber());
        self.require(has_chamber, "puzzles", "a network needs a kind of puzzle chamber");
        if let Some(rock) = &network.rock {
            let cues = content.properties.get(rock).map(|property| &property.cues);
            let is_of_rock = cues.is_some_and(|cues| cues.contains_key(&SiteKind::Outcrop));
            self.require(is_of_rock, rock, format!("`{rock}` is no property of minerals"));
        }
        let twins = || content.networks.values().filter(|other| other.depths == network.depths);
        let has_first = twins().any(|other| !other.second_way);
        self.require(has_first, "depths", "a second way has the depths of a first");
        self.require(twins().count() <= 2, "depths", "at most two networks share their depths");
        let is_described = !network.rumour.is_empty() && network.rock.is_some();
        let why = "a network that is one of two needs a `rumour` and a `rock`";
        self.require(twins().count() == 1 || is_described, "", why);
    }

    pub(super) fn destinations(&mut self) {
        let content = self.content;
        self.each("destinations", &content.destinations, |check, place| {
            check.figure(&place.figure);
            check.figure(&place.sign.figure);
            check.text_and_rules(&place.text, &place.rules);
            for (next, &weight) in &place.leads_to {
                check.id_exists(next, "destinations", &content.destinations);
                check.require(weight > 0, next, "a weight must be above 0");
            }
            place.scenery.iter().for_each(|id| check.id_exists(id, "props", &content.props));
            place.people.iter().for_each(|id| check.id_exists(id, "people", &content.people));
            place.camp.iter().for_each(|id| check.id_exists(id, "camps", &content.camps.kinds));
            let alike =
                content.destinations.values().filter(|one| one.sign.name == place.sign.name);
            check.require(alike.count() == 1, &place.sign.name, "two places share a sign");
            let has_shapes = place.style.shapes.as_ref().is_none_or(|shapes| !shapes.is_empty());
            check.require(has_shapes, "shapes", "a style needs a shape");
        });
    }

    pub(super) fn origins(&mut self) {
        let content = self.content;
        self.each("origins", &content.origins, |check, origin| {
            check.figure(&origin.figure);
            check.text_and_rules(&origin.text, &origin.rules);
            origin.items.iter().for_each(|id| check.id_exists(id, "items", &content.items));
            check.id_exists(&origin.structure, "structures", &content.structures);
            origin.opened_by.iter().for_each(|id| check.id_exists(id, "feats", &content.feats));
        });
    }

    pub(super) fn feats(&mut self) {
        self.each("feats", &self.content.feats, |check, feat| {
            check.figure(&feat.figure);
            check.text_and_rules(&feat.text, &feat.rules);
            let effects = || feat.rules.iter().flat_map(Rule::effects);
            check.require(effects().any(|one| *one == Effect::Achieve), "", "no rule achieves it");
            let gives_nothing = feat.rules.iter().all(|rule| !rule.effects().is_empty())
                && effects().all(|one| {
                    matches!(one, Effect::Achieve | Effect::Note(_) | Effect::Forget(_))
                });
            check.require(gives_nothing, "rules", "a feat may only `note`, `forget` and `achieve`");
        });
    }
}
