//! Answers the `examine` query, which a long press on a tile sends.

use super::combat::mark_entries;
use super::dungeon::harmful_zone_entry;
use super::elements::cloud_entries;
use super::gate::Known;
use super::house::plot_entry;
use super::presenters::Presenters;
use super::section::terrain_entry;
use super::shared::Entry;
use crate::grid::Pos;

/// Describes everything on a tile, the most important first, or else its bare ground.
pub fn examine(known: &Known, present: &Presenters, at: Pos) -> Vec<Entry> {
    let content = known.content;
    let mut entries = vec![];
    entries.extend((at == known.player.position()).then(|| present.player.entry()));
    entries.extend(present.creatures.entry_at(at));
    entries.extend(present.company.entries_at(at));
    entries.extend(mark_entries(content, known.combat, at));
    entries.extend(cloud_entries(content, known.elements, at));
    entries.extend(present.things.entries_at(at));
    entries.extend(present.puzzles.entry_at(at));
    entries.extend(harmful_zone_entry(content, known.dungeon, at));
    entries.extend(plot_entry(content, known.house, at));
    if entries.is_empty() {
        let terrain = known.section.memory().terrain_at(at);
        entries.push(terrain_entry(content, terrain, known.house.is_indoors()));
    }
    entries
}
