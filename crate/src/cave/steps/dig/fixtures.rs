//! Places the start, the exit, the shortcuts' gates, the ledges and the signs, once the terrain is final.

use super::tunnels::Tunnel;
use super::{Digger, DugChamber};
use crate::cave::model::{Branch, Heading, Ledge, Shortcut, Way};
use crate::cave::neighbourhood::{self, OPEN_GROUND};
use crate::cave::steps::plan::Passage;
use crate::content::Id;
use crate::grid::Pos;
use crate::terrain::Terrain;

/// Two ways down lie this many steps apart, so that one screen shows both.
const WAYS_APART: i32 = 4;

impl Digger<'_> {
    pub(super) fn place_fixtures(&mut self, tunnels: &[Tunnel]) -> Option<()> {
        for dug in &self.chambers {
            // The floor is listed from the centre outwards, so this is the open ground nearest to
            // the centre.
            let roomy = self.free_tiles(dug).find(|&at| self.open_neighbours(at) >= OPEN_GROUND);
            let centre = roomy.or_else(|| self.free_tiles(dug).next())?;
            self.layout.areas[usize::from(dug.area)].centre = centre;
        }
        self.layout.start = self.layout.areas[1].centre;
        let goal = self.main_chambers().last()?;
        let entrance = *goal.entrances.first()?;
        let remoteness = |&at: &Pos| (self.open_neighbours(at), at.distance_squared(entrance));
        self.layout.exit = self.free_tiles(goal).max_by_key(remoteness)?;
        self.layout.destination = self.spec.destination.map(|(id, _)| id.clone());
        self.place_ways()?;

        for tunnel in tunnels {
            match tunnel.link.passage {
                Passage::Shortcut => {
                    let &[gate, opens_from] = tunnel.path.first_chunk()?;
                    self.layout.shortcuts.push(Shortcut { gate, opens_from });
                }
                Passage::Ledge => {
                    let &[at, top] = tunnel.path.first_chunk()?;
                    self.layout.ledges.push(Ledge { at, top });
                }
                Passage::BranchMouth => self.mark_branch(tunnel)?,
                _ => {}
            }
        }
        Some(())
    }

    /// Makes the exit the first of two ways down, if the cave has two, and lays their signs.
    fn place_ways(&mut self) -> Option<()> {
        let [first, second] = &self.spec.signs[..] else { return Some(()) };
        let (goal, exit) = (self.main_chambers().last()?, self.layout.exit);
        let free: Vec<Pos> =
            self.free_tiles(goal).filter(|at| !goal.entrances.contains(at)).collect();
        let fitness =
            |&at: &Pos| (-(at.steps_to(exit) - WAYS_APART).abs(), self.open_neighbours(at));
        let other = free.iter().copied().filter(|at| at.steps_to(exit) > 2).max_by_key(fitness)?;
        let way = |at: Pos, id: &Id| Way {
            at,
            heading: Heading::Destination(id.clone()),
            sign_at: at.neighbours().into_iter().filter(|side| free.contains(side)).collect(),
        };
        self.layout.ways = vec![way(exit, first), way(other, second)];
        self.layout.ways.iter().all(|way| !way.sign_at.is_empty()).then_some(())
    }

    fn mark_branch(&mut self, tunnel: &Tunnel) -> Option<()> {
        // No gate stands here, so the branch can begin at the chamber's wall.
        for &at in &tunnel.approach {
            self.layout.area_at[at] = self.chambers[tunnel.link.to].area;
        }
        let mouth = *tunnel.approach.first()?;
        let host = &self.chambers[tunnel.link.from];
        let sign = (self.free_tiles(host).filter(|&at| mouth.within(2, at))).min_by_key(|&at| {
            let is_in_the_way = !neighbourhood::can_walk_around(at, |next| self.is_walkable(next));
            (at == tunnel.entrance, is_in_the_way, at.distance_squared(mouth))
        })?;
        let chamber = &self.chambers[tunnel.link.to];
        let camp_centre = chamber.plan.dug_radius.map(|_| chamber.plan.centre);
        self.layout.branches.push(Branch { sign, mouth, camp_centre, ..Branch::default() });
        Some(())
    }

    /// The chamber's walkable tiles that are not bridges, and hold no fixture yet.
    pub(super) fn free_tiles(&self, dug: &DugChamber) -> impl Iterator<Item = Pos> {
        let taken: Vec<Pos> =
            self.layout.fixtures().filter(|&at| self.layout.area_at[at] == dug.area).collect();
        dug.floor.iter().copied().filter(move |&at| {
            self.is_walkable(at)
                && self.layout.terrain[at] != Terrain::Bridge
                && !taken.contains(&at)
        })
    }

    pub(super) fn open_neighbours(&self, at: Pos) -> usize {
        neighbourhood::open_neighbours(at, |next| self.is_walkable(next))
    }
}
