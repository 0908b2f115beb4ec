//! The wall that hides a cave's secret, which any mattock opens.

use crate::cave::Region;
use crate::game::rules::{Event, Section, State, gathering};
use crate::grid::Pos;
use crate::terrain::Terrain;

impl Section {
    pub fn is_secret_wall(&self, at: Pos) -> bool {
        let mut walls = self.layout.secret.iter().flat_map(|secret| &secret.walls);
        !self.opened.contains(&Region::Secret) && walls.any(|&wall| wall == at)
    }
}

/// A passage opens at both ends, so that a mattock which breaks on the first wall is enough.
pub fn dig_secret(state: &mut State, at: Pos) {
    let Some(secret) = state.section.layout.secret.clone() else { return };
    gathering::swing_mattock(state, at, state.content.caves.secrets.wear, |state| {
        let section = &mut state.section;
        secret.walls.iter().for_each(|&wall| section.layout_mut().terrain[wall] = Terrain::Floor);
        section.things.retain(|thing| !thing.kind.is_a_tell());
        section.opened.push(Region::Secret);
        state.emit(Event::SecretOpened { at, is_passage: secret.walls.len() > 1 });
        state.add_to_map(&secret.walls);
        state.look();
    });
}
