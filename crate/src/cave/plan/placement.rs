//! Places the main route's chambers in the order in which a player meets them.

use super::{Chamber, Passage, Plan};
use crate::cave::Region;
use crate::cave::maze::{self, Index};
use crate::cave::recipe::Recipe;
use crate::content::ChamberShape;
use crate::dice::Dice;
use crate::grid::Pos;

/// How many places are tried for a chamber before its tree is given up.
const TRIES: usize = 40;
/// How many places that fit are compared, when a chamber is drawn towards a door and when not.
const CHOICES_WHEN_DRAWN: usize = 6;
const CHOICES: usize = 2;
const CHOICES_WHEN_SPRAWLING: usize = 4;

impl Plan {
    /// Places one region, and the way back from its key to the next door.
    pub(super) fn place_descent(
        &mut self,
        number: usize,
        recipe: &Recipe,
        dice: &mut Dice,
    ) -> Option<()> {
        let descents = &self.locking.descents;
        let (top, room) = (descents[number].from.len(), descents[number].room.clone());
        let junction: Option<Index> =
            descents.get(number + 1).map(|next| maze::parent(&next.from).into());
        let region = number.checked_sub(1).map_or(Region::Start, |lock| Region::Lock(lock as u8));

        for level in top..=room.len() {
            let index = &room[..level];
            let node = self.maze.find(index)?;
            let mut chamber = Chamber::roll(region, recipe, dice);
            // A junction needs wall enough for all its tunnels.
            chamber.radius = chamber.radius.max(2 + i32::from(self.maze.nodes()[node].paths));
            if recipe.ends_in_arena && junction.is_none() && level == room.len() {
                (chamber.shape, chamber.radius) =
                    (ChamberShape::Arena, recipe.caves.maze.arena_radius);
            }
            self.chamber_of[node] = self.chambers.len();
            if level == 0 {
                self.chambers.push(chamber);
                continue;
            }
            let parent = self.chamber_at(maze::parent(index))?;
            // Once past the junction of the next door, the route curls back towards it.
            let passed = junction
                .as_deref()
                .filter(|junction| !room.starts_with(junction) || junction.len() + 1 < level);
            let lure = passed.and_then(|junction| self.chamber_at(junction));
            let placed = self.find_place(parent, chamber, lure, recipe, dice)?;
            self.attach(parent, placed, if level == top { Passage::Gated } else { Passage::Open });
        }
        if let Some(junction) = junction {
            self.plan_way_back(self.chamber_at(&room)?, self.chamber_at(&junction)?, recipe);
        }
        Some(())
    }

    fn chamber_at(&self, index: &str) -> Option<usize> {
        self.maze.find(index).map(|node| self.chamber_of[node])
    }

    /// The place nearest to `lure`, or with no lure a mild pull to the start that keeps maps compact.
    fn find_place(
        &self,
        parent: usize,
        chamber: Chamber,
        lure: Option<usize>,
        recipe: &Recipe,
        dice: &mut Dice,
    ) -> Option<Chamber> {
        if self.sprawls() {
            return self.find_open_place(parent, chamber, recipe, dice);
        }
        let (target, choices) = match lure {
            Some(lure) => (self.chambers[lure].centre, CHOICES_WHEN_DRAWN),
            None => (Pos::default(), CHOICES),
        };
        (0..TRIES)
            .filter_map(|_| self.try_beside(parent, chamber, recipe, dice))
            .take(choices)
            .min_by_key(|placed| placed.centre.distance_squared(target))
    }

    /// The place that is least hemmed in.
    fn find_open_place(
        &self,
        parent: usize,
        chamber: Chamber,
        recipe: &Recipe,
        dice: &mut Dice,
    ) -> Option<Chamber> {
        let crowding = |placed: &Chamber| -> i32 {
            let nearness =
                |other: &Chamber| 1_000_000 / other.centre.distance_squared(placed.centre);
            let others = self.chambers.iter().enumerate().filter(|&(index, _)| index != parent);
            others.map(|(_, other)| nearness(other)).sum()
        };
        (0..TRIES)
            .filter_map(|_| self.try_beside(parent, chamber, recipe, dice))
            .take(CHOICES_WHEN_SPRAWLING)
            .min_by_key(crowding)
    }
}
