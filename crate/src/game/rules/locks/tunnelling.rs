//! Cutting through walls, which must never be a way round a lock.

use crate::cave::{Mechanism, Region};
use crate::content::rule::Trigger;
use crate::game::rules::{Section, State, Who, gathering};
use crate::grid::Pos;
use crate::terrain::Terrain;

/// Each tile takes this many uses from the mattock.
const WEAR: i32 = 1;

impl Section {
    /// Whether the wall on `at` touches only rock and ground of the same region as `from`. The walls
    /// of a puzzle are part of it, and stay.
    pub fn can_tunnel(&self, from: Pos, at: Pos) -> bool {
        let layout = &self.layout;
        let regions = [Region::Sealed, layout.area(from).region];
        let mut round = (-1..=1).flat_map(|y| (-1..=1).map(move |x| at + Pos::new(x, y)));
        round.all(|near| {
            layout.terrain.contains(near)
                && regions.contains(&layout.area(near).region)
                && !layout.puzzles.iter().any(|puzzle| self.is_part_of(&puzzle.mechanism, near))
        })
    }

    fn is_part_of(&self, mechanism: &Mechanism, at: Pos) -> bool {
        let area_at = &self.layout.area_at;
        match mechanism {
            Mechanism::Chamber(room) => room.board.ground.contains(at - room.corner),
            Mechanism::Levers(hall) => hall.tiles().any(|tile| area_at[tile] == area_at[at]),
            Mechanism::TwoDoors | Mechanism::Flood { .. } => false,
        }
    }
}

pub fn tunnel(state: &mut State, at: Pos) {
    gathering::swing_mattock(state, at, WEAR, |state| {
        let (here, layout) = (state.here(), state.section.layout_mut());
        (layout.terrain[at], layout.area_at[at]) = (Terrain::Floor, layout.area_at[here]);
        state.add_to_map(&[at]);
        state.look();
        state.fire(Trigger::Tunnels, Who::Player, None);
    });
}
