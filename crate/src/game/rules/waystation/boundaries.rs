//! The rules that fire when the player leaves a part of a waystation, such as its library.

use crate::content::Content;
use crate::content::rule::Trigger;
use crate::game::rules::{Event, Section, Source, State, Who};
use crate::grid::Pos;
use crate::sheet::RIM;

impl Section {
    /// The indexes of the boundaries in content/waystations.toml that enclose `at`.
    pub fn boundaries_round(&self, content: &Content, at: Pos) -> Vec<usize> {
        let Some(entry) = self.waystation_entry(content) else { return vec![] };
        let Pos { x, y } = at - RIM;
        (content.waystations.boundaries.iter().enumerate())
            .filter(|(_, one)| entry.zones.get(&one.zone).is_some_and(|zone| zone.holds(x, y)))
            .map(|(index, _)| index)
            .collect()
    }
}

impl State {
    /// Fires the first of the boundaries in `before` that the player has left, and whose rules
    /// apply.
    pub(in crate::game::rules) fn leave_boundaries(&mut self, before: &[usize]) {
        let content = self.content.clone();
        let now = self.cave().boundaries_round(&content, self.place_in_cave());
        let scope = self.actors().scope(Who::Player, None);
        let mut left = (before.iter().filter(|index| !now.contains(index)))
            .map(|&index| &content.waystations.boundaries[index]);
        let rules = self.rulebook();
        let due =
            left.find(|one| one.rules.iter().any(|rule| rules.holds(&rule.conditions, scope)));
        if let Some(boundary) = due {
            self.emit(Event::ZoneSpoke { says: boundary.says.clone() });
            self.fire_rules(&boundary.rules, Source::Circumstance, Trigger::Leaves, scope);
        }
    }
}
