//! Marks the start, the exit, the shortcuts and the signs on ground that is now final.

use super::tunnels::Tunnel;
use super::{Dig, Hollow};
use crate::cave::footing::ROOMY;
use crate::cave::plan::Passage;
use crate::cave::{Branch, Shortcut, footing};
use crate::grid::Pos;
use crate::terrain::Terrain;

impl Dig<'_> {
    pub(super) fn fit_out(&mut self, tunnels: &[Tunnel]) -> Option<()> {
        for hollow in &self.hollows {
            // The floor runs outwards, so this is the standing room nearest to the middle.
            let roomy = self.free_tiles(hollow).find(|&at| self.elbow_room(at) >= ROOMY);
            let centre = roomy.or_else(|| self.free_tiles(hollow).next())?;
            self.layout.areas[usize::from(hollow.area)].centre = centre;
        }
        self.layout.start = self.layout.areas[1].centre;
        let goal = self.main_hollows().last()?;
        let entrance = *goal.doorsteps.first()?;
        let remoteness = |&at: &Pos| (self.elbow_room(at), at.distance_squared(entrance));
        self.layout.exit = self.free_tiles(goal).max_by_key(remoteness)?;

        for tunnel in tunnels {
            match tunnel.link.passage {
                Passage::Shortcut => {
                    let &[gate, opens_from] = tunnel.course.first_chunk()?;
                    self.layout.shortcuts.push(Shortcut { gate, opens_from });
                }
                Passage::BranchMouth => self.post_sign(tunnel)?,
                Passage::Open | Passage::Gated => {}
            }
        }
        self.fit_locks(tunnels)
    }

    fn post_sign(&mut self, tunnel: &Tunnel) -> Option<()> {
        // No gate stands here, so the branch can begin at the chamber's wall.
        for &at in &tunnel.porch {
            self.layout.area_at[at] = self.hollows[tunnel.link.to].area;
        }
        let mouth = *tunnel.porch.first()?;
        let host = &self.hollows[tunnel.link.from];
        let sign = (self.free_tiles(host).filter(|&at| mouth.within(2, at))).min_by_key(|&at| {
            let is_in_the_way = !footing::can_be_skirted(at, |next| self.is_walkable(next));
            (at == tunnel.doorstep, is_in_the_way, at.distance_squared(mouth))
        })?;
        let chamber = &self.hollows[tunnel.link.to];
        let camp_centre = chamber.plan.hollow.map(|_| chamber.plan.centre);
        self.layout.branches.push(Branch {
            sign,
            mouth,
            treasure: None,
            danger: None,
            camp_centre,
            camp: None,
        });
        Some(())
    }

    /// The chamber's firm ground that holds no fixture yet.
    pub(super) fn free_tiles(&self, hollow: &Hollow) -> impl Iterator<Item = Pos> {
        let taken: Vec<Pos> =
            self.layout.fixtures().filter(|&at| self.layout.area_at[at] == hollow.area).collect();
        hollow.floor.iter().copied().filter(move |&at| {
            self.is_walkable(at)
                && self.layout.terrain[at] != Terrain::Bridge
                && !taken.contains(&at)
        })
    }

    pub(super) fn elbow_room(&self, at: Pos) -> usize {
        footing::elbow_room(at, |next| self.is_walkable(next))
    }
}
