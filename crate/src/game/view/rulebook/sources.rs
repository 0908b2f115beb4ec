//! Names the entry in the content that a rule or a blow came from.

use crate::content::{Content, Figure};
use crate::game::rules::Source;
use crate::game::view::shared::Words;

pub fn source_name<'a>(content: &'a Content, source: &Source) -> &'a str {
    name_and_figure(content, source).0
}

pub fn source_figure<'a>(content: &'a Content, source: &Source) -> Option<&'a Figure> {
    name_and_figure(content, source).1
}

fn name_and_figure<'a>(content: &'a Content, source: &Source) -> (&'a str, Option<&'a Figure>) {
    match source {
        Source::Artifact(id) => (&content.artifacts[id].name, Some(&content.artifacts[id].figure)),
        Source::Attack(id) => (&content.attacks[id].name, None),
        Source::Circumstance => (content.phrase("name.cave"), None),
        Source::Companion(id) => {
            (&content.companions[id].name, Some(&content.companions[id].figure))
        }
        Source::Curse(id) => (&content.curses[id].name, Some(&content.curses[id].figure)),
        Source::Structure(id) => {
            (&content.structures[id].name, Some(&content.structures[id].figure))
        }
        Source::Element(id) => (&content.elements[id].name, Some(&content.elements[id].figure)),
        Source::Feat(id) => (&content.feats[id].name, Some(&content.feats[id].figure)),
        Source::Item(id) => (&content.items[id].name, Some(&content.items[id].figure)),
        Source::Monster(id) => (&content.monsters[id].name, Some(&content.monsters[id].figure)),
        Source::Move(id) => (&content.moves[id].name, Some(&content.moves[id].figure)),
        Source::Status(id) => (&content.statuses[id].noun, Some(&content.statuses[id].figure)),
        Source::Trap(id) => (&content.traps[id].name, Some(&content.traps[id].figure)),
    }
}
