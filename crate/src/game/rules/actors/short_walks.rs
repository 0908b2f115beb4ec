//! The tiles a few steps away. A guardian's attack that sends the player somewhere asks here, so
//! that the place can be reached in any room.

use std::ops::RangeInclusive;

use super::Actors;
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;
use crate::terrain::Terrain;

/// Scattered spots are at least this many steps from each other, where there is room.
const SPACING: i32 = 4;

impl Actors<'_> {
    /// Each empty tile that is at most `most` steps from `from`, with its steps, the nearest first.
    pub fn short_walks(self, from: Pos, most: i32) -> Vec<(Pos, i32)> {
        let mut reached = vec![(from, 0)];
        let mut done = 0;
        while let Some(&(at, steps)) = reached.get(done).filter(|&&(_, steps)| steps < most) {
            done += 1;
            for next in at.neighbours() {
                if reached.iter().all(|&(seen, _)| seen != next)
                    && self.section.can_stand_on(next)
                    && self.who_is_at(next).is_none()
                {
                    reached.push((next, steps + 1));
                }
            }
        }
        reached.split_off(1)
    }

    /// Up to `count` tiles in sight that are a walk of `steps` from `from`, apart from each other
    /// and on `ground`. A cramped or bare room gets the best that it has.
    pub fn scattered_spots(
        self,
        from: Pos,
        steps: RangeInclusive<i32>,
        ground: Terrain,
        count: usize,
    ) -> Vec<Pos> {
        let mut walks = self.short_walks(from, *steps.end());
        walks.retain(|&(at, _)| self.section.memory.sees(at));
        walks.stable_sort_by_key(|&(at, walked)| {
            let too_near = (steps.start() - walked).max(0);
            (too_near, self.section.layout.terrain_at(at) != ground)
        });
        let mut spots: Vec<Pos> = vec![];
        while spots.len() < count && !walks.is_empty() {
            let is_apart = |&(at, walked): &(Pos, i32)| {
                steps.contains(&walked) && spots.iter().all(|spot| spot.steps_to(at) >= SPACING)
            };
            let best = walks.iter().position(is_apart).unwrap_or(0);
            spots.push(walks.remove(best).0);
        }
        spots
    }
}
