//! Levers that swing grilles, and the valve that floods a treasure.

use crate::cave::Lever;
use crate::game::rules::movement::move_aside;
use crate::game::rules::{Event, Section, State, ThingKind};
use crate::grid::Pos;
use crate::puzzle::Mark;
use crate::terrain::Terrain;

pub(super) fn pull(state: &mut State, lock: u8) {
    let layout = state.section.layout.clone();
    let Some(puzzle) = layout.puzzle(lock) else { return };
    let changed = if let Some(levers) = puzzle.levers() {
        let Some(&Lever { at, mark }) = levers.lever_on(state.here()) else { return };
        let grilles = state.section.swing_grilles(lock, mark);
        let lever = ThingKind::Lever { lock, mark, pulled: false };
        state.emit(Event::LeverPulled { at, lever, grilles });
        levers.tiles().collect()
    } else {
        let tiles = puzzle.flooded_tiles().to_vec();
        let lost = state.section.flood(lock, &tiles);
        let thing = ThingKind::FloodValve { lock, worked: false };
        state.emit(Event::OpenerWorked { lock, at: state.here(), thing, left: 0 });
        state.emit(Event::Flooded { tiles: tiles.clone(), lost });
        state.open_gate(ThingKind::Gate { lock, open: false });
        tiles
    };
    clear_lost_ground(state, &changed, state.here());
    state.add_to_map(&changed);
    state.look();
}

/// Moves what lies or stands on those of `tiles` that no longer bear it to the ground nearest
/// `refuge`, so that no key is lost and nobody is walled in.
pub(super) fn clear_lost_ground(state: &mut State, tiles: &[Pos], refuge: Pos) {
    for &at in tiles {
        if state.section.can_stand_on(at) {
            continue;
        }
        if state.actors().who_is_at(at).is_some_and(|who| !state.actors().can_enter(who, at)) {
            move_aside(state, at, refuge);
        }
        while let Some(thing) = state.section.take_thing(|one| one.at == at && one.kind.is_loose())
        {
            let ground = state.hazards().safe_ground_near(refuge);
            state.section.put(ground, thing);
            if !state.section.can_stand_on(ground) {
                break;
            }
        }
    }
}

impl Section {
    /// Opens the shut grilles of one mark, and shuts the open ones. Returns their tiles.
    fn swing_grilles(&mut self, of_lock: u8, of_mark: Mark) -> Vec<Pos> {
        let mut tiles = vec![];
        for thing in &mut self.things {
            match &mut thing.kind {
                ThingKind::Grille { lock, mark, open } if (*lock, *mark) == (of_lock, of_mark) => {
                    *open = !*open;
                    tiles.push(thing.at);
                }
                ThingKind::Lever { lock, mark, pulled } if (*lock, *mark) == (of_lock, of_mark) => {
                    *pulled = !*pulled
                }
                _ => {}
            }
        }
        tiles
    }

    /// Puts `tiles` under water. Returns whether any treasure has gone with them.
    fn flood(&mut self, lock: u8, tiles: &[Pos]) -> bool {
        let lost = self.things.iter().any(|one| tiles.contains(&one.at) && one.kind.is_treasure());
        let is_a_key =
            |kind: &ThingKind| matches!(kind, ThingKind::Key { .. } | ThingKind::BoneKey);
        self.things.retain(|thing| !tiles.contains(&thing.at) || is_a_key(&thing.kind));
        tiles.iter().for_each(|&at| self.layout_mut().terrain[at] = Terrain::Water);
        for thing in &mut self.things {
            if thing.kind == (ThingKind::FloodValve { lock, worked: false }) {
                thing.kind = ThingKind::FloodValve { lock, worked: true };
            }
        }
        lost
    }

    /// Whether working this lock would drown a treasure that the player knows of.
    pub fn would_flood_treasure(&self, lock: u8) -> bool {
        let tiles = self.layout.puzzle(lock).map_or(&[][..], |puzzle| puzzle.flooded_tiles());
        self.memory.things.iter().any(|one| tiles.contains(&one.at) && one.kind.is_treasure())
    }
}
