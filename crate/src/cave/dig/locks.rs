//! Gives each of the maze's doors a kind of lock, an emblem, a gate and openers.

use super::tunnels::Tunnel;
use super::{Dig, Hollow};
use crate::cave::plan::Passage;
use crate::cave::{Lock, Region};
use crate::dice::Dice;
use crate::grid::Pos;
use crate::lock_kind::LockKind;

/// How many tiles are compared for each opener.
const CHOICES: usize = 6;

impl Dig<'_> {
    pub(super) fn fit_locks(&mut self, tunnels: &[Tunnel]) -> Option<()> {
        let dice = &mut self.recipe.dice("locks");
        let mut emblems: Vec<_> = self.recipe.content.emblems.keys().collect();
        dice.shuffle(&mut emblems);
        let mut region = Region::Start;
        for tunnel in tunnels.iter().filter(|tunnel| tunnel.link.passage == Passage::Gated) {
            let before: Vec<&Hollow> =
                self.main_hollows().iter().filter(|hollow| hollow.plan.region == region).collect();
            let mut openers = vec![self.opener_in(before.last()?, &[], dice)?];
            let flood = self.flood_in(tunnel, dice);
            let kind = self.choose_kind(openers[0], before.len(), flood.len(), dice)?;
            if kind == LockKind::Braziers {
                // Working back from the key room, and round again if the region is small.
                let more = dice.roll(self.recipe.caves.locks.braziers) as usize - 1;
                for hollow in before.iter().rev().cycle().skip(1).take(more) {
                    openers.insert(0, self.opener_in(hollow, &openers, dice)?);
                }
            }
            let gate = if kind == LockKind::Valve { flood } else { vec![tunnel.course[0]] };
            region = self.hollows[tunnel.link.to].plan.region;
            self.layout.locks.push(Lock { kind, emblem: emblems.pop()?.clone(), openers, gate });
        }
        Some(())
    }

    /// Open ground away from the chamber's tunnels and from `others`.
    fn opener_in(&self, hollow: &Hollow, others: &[Pos], dice: &mut Dice) -> Option<Pos> {
        let free: Vec<Pos> = self.free_tiles(hollow).filter(|at| !others.contains(at)).collect();
        (0..CHOICES).filter_map(|_| dice.pick(&free).copied()).max_by_key(|&at| {
            let nearest = others.iter().chain(&hollow.doorsteps).map(|other| other.steps_to(at));
            nearest.min().unwrap_or(0).min(4) + self.elbow_room(at) as i32
        })
    }

    /// The narrow tiles at the head of a tunnel, which water could fill.
    fn flood_in(&self, tunnel: &Tunnel, dice: &mut Dice) -> Vec<Pos> {
        let is_narrow = |&at: &Pos| self.open_sides(at) == 2;
        let most = dice.roll(self.recipe.caves.locks.flood) as usize;
        tunnel.course.iter().copied().take_while(is_narrow).take(most).collect()
    }

    /// A kind that is new at this depth comes first. After that, the least used are drawn from.
    fn choose_kind(
        &self,
        opener: Pos,
        chambers: usize,
        flood: usize,
        dice: &mut Dice,
    ) -> Option<LockKind> {
        let recipe = self.recipe;
        let mut kinds = recipe.kinds.clone();
        kinds.retain(|(kind, _)| match kind {
            // Braziers that all stand in one room are only a slow switch.
            LockKind::Braziers => chambers > 1,
            LockKind::Valve => flood as i32 >= recipe.caves.locks.flood.low,
            LockKind::Keeper => {
                !self.layout.start.within(recipe.content.tuning.player.sight, opener)
            }
            LockKind::Key | LockKind::Switch => true,
        });
        dice.shuffle(&mut kinds);
        let uses = |kind| self.layout.locks.iter().filter(|lock| lock.kind == kind).count();
        let (kind, _) = kinds.into_iter().min_by_key(|&(kind, is_new)| (uses(kind), !is_new))?;
        Some(kind)
    }
}
