//! Checks tercos, properties and recipes. No cue may mean two properties, and no crafted item may
//! be a part of another, so that no chain of recipes gains anything.

use std::collections::BTreeSet;

use super::Checker;
use crate::content::{Content, Id, Recipe, SiteKind};

const KINDS: [SiteKind; 2] = [SiteKind::Outcrop, SiteKind::Pool];

impl Checker<'_> {
    pub(super) fn gathering(&mut self) {
        let content = self.content;
        self.each("parts", &content.parts, |check, part| check.figure(&part.figure));
        self.each("tercos", &content.tercos, |check, terco| {
            check.figure(&terco.figure);
            for row in &terco.rows {
                let uses_known_glyphs = row.chars().all(|glyph| "X#-.\",~:O_".contains(glyph));
                check.require(
                    uses_known_glyphs,
                    row,
                    format!("`{row}` is not in a terco's legend"),
                );
            }
            let sites = terco.rows.iter().map(|row| row.matches('X').count()).sum::<usize>();
            check.require(sites == 1, "rows", "a terco has one X");
        });
        self.properties();
        self.lanes();
        for (id, recipe) in &content.recipes {
            self.begin_entry("recipes", id);
            self.recipe(id, recipe);
        }
        self.begin_entry("caves", "");
        for part in content.caves.forage.iter().flatten() {
            self.id_exists(part, "parts", &content.parts);
        }
    }

    fn properties(&mut self) {
        let content = self.content;
        let mut cues = BTreeSet::new();
        for (id, property) in &content.properties {
            self.begin_entry("properties", id);
            self.figure(&property.figure);
            for other in &property.excludes {
                self.id_exists(other, "properties", &content.properties);
            }
            for aspect in property.aspects.values() {
                self.text_and_rules(&aspect.text, &aspect.rules);
            }
            for own in property.cues.values() {
                self.require(own.len() >= 2, "cues", "a property needs several cues");
                for cue in own {
                    self.require(cues.insert(cue), cue, "one cue cannot mean two properties");
                }
            }
        }
    }

    fn lanes(&mut self) {
        let (content, rules) = (self.content, &self.content.geology);
        self.begin_entry("geology", "");
        rules.tints.iter().for_each(|tint| self.colour(tint));
        let networks = content.first_ways().count() as i32;
        for kind in KINDS {
            let deposits = rules.deposits(kind);
            self.id_exists(rules.item(kind), "items", &content.items);
            let tercos = content.tercos.values().filter(|terco| terco.source == kind);
            let is_unambiguous = deposits.lanes.len() <= tercos.count();
            self.require(is_unambiguous, "lanes", "each lane needs a terco of its own");
            let lanes_in =
                |network| deposits.lanes.iter().filter(|lane| lane.networks.holds(network)).count();
            let has_room = (1..=networks).all(|network| lanes_in(network) <= deposits.sites);
            self.require(has_room, "sites", "each lane of a network needs a site");
            for lane in &deposits.lanes {
                let span = lane.networks;
                let fits = span.low >= 1
                    && span.high <= networks
                    && (1..=span.high - span.low + 1).contains(&lane.kinds);
                self.require(fits, "lanes", "a lane needs a network for each of its kinds");
            }
        }
    }

    fn recipe(&mut self, id: &Id, recipe: &Recipe) {
        let content = self.content;
        self.id_exists(id, "items", &content.items);
        self.require(!recipe.needs.is_empty(), "needs", "nothing is made from nothing");
        recipe.needs.iter().for_each(|need| self.id_exists(&need.part, "parts", &content.parts));
        let Some(made) = content.items.get(id) else { return };
        self.require(made.depths.is_some(), "", "what can be made must also lie about somewhere");
        self.require(
            made.fills.is_empty(),
            "",
            "a result that is a part could be made in a circle",
        );
        for property in recipe.needs.iter().flat_map(|need| properties_of(content, &need.part)) {
            let acts =
                content.properties.get(property).is_none_or(|one| one.aspect(made.role).is_some());
            self.require(acts, "needs", format!("`{property}` would do nothing in this"));
        }
    }
}

/// Every property that a material could bring to a part.
fn properties_of<'a>(content: &'a Content, part: &Id) -> Vec<&'a Id> {
    let fillers = content.items.iter().filter(|(_, item)| item.fills.contains(part));
    let each = fillers.flat_map(|(id, item)| {
        let site = KINDS.into_iter().find(|&kind| content.geology.item(kind) == id);
        let drawn = content.properties.iter().filter(move |(_, property)| {
            site.is_some_and(|kind| property.cues.contains_key(&kind))
        });
        item.properties.iter().chain(drawn.map(|(id, _)| id))
    });
    each.collect()
}
