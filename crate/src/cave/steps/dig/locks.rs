//! Gives each of the maze's doors a kind of lock, an emblem, a gate and openers.

use super::tunnels::Tunnel;
use super::wide_locks::add_second_door;
use super::{Digger, DugChamber};
use crate::cave::model::{Lock, Mechanism, Puzzle, Region};
use crate::cave::steps::plan::{CavePlan, Passage};
use crate::dice::Dice;
use crate::grid::Pos;
use crate::lock_kind::LockKind;
use crate::stable_sort::StableSort as _;

/// How many tiles are compared for each opener.
const CHOICES: usize = 6;

impl Digger<'_> {
    pub(super) fn place_locks(&mut self, plan: &CavePlan, tunnels: &[Tunnel]) -> Option<()> {
        let dice = &mut self.spec.dice("locks");
        let mut emblems: Vec<_> = self.spec.content.emblems.keys().collect();
        dice.shuffle(&mut emblems);
        // Emblems are taken from the end. Those of pools and levers come last, so that no gate
        // seems to belong to one.
        emblems.stable_sort_by_key(|id| !self.spec.content.puzzles.pool_emblems.contains(id));
        let mut region = Region::Start;
        let gated = tunnels.iter().filter(|tunnel| tunnel.link.passage == Passage::Gated);
        for (tunnel, &planned) in gated.zip(&plan.lock_kinds) {
            let (emblem, gate) = (emblems.pop()?.clone(), vec![tunnel.path[0]]);
            let mut lock = Lock { kind: LockKind::Chamber, emblem, openers: vec![], gate };
            let before = &self.chambers[tunnel.link.from];
            let mechanism = if let Some((chamber, entrance)) = self.puzzle_in(before) {
                lock.openers.push(entrance);
                Some(Mechanism::Chamber(chamber))
            } else if let Some((levers, switch)) = self.levers_in(before) {
                (lock.kind, lock.openers) = (LockKind::Levers, vec![switch]);
                Some(Mechanism::Levers(levers))
            } else {
                self.fit_lock(&mut lock, planned, region, tunnel, dice)?;
                match lock.kind {
                    LockKind::TwoDoors => Some(add_second_door(&mut lock, tunnels)?),
                    LockKind::Flood => Some(self.lay_flood_tiles()?),
                    _ => None,
                }
            };
            let index = self.layout.locks.len() as u8;
            self.layout
                .puzzles
                .extend(mechanism.map(|mechanism| Puzzle { lock: index, mechanism }));
            self.layout.locks.push(lock);
            region = self.chambers[tunnel.link.to].plan.region;
        }
        Some(())
    }

    /// Gives the lock its kind, its openers in `region`, and the gate that its kind has.
    fn fit_lock(
        &self,
        lock: &mut Lock,
        planned: Option<LockKind>,
        region: Region,
        tunnel: &Tunnel,
        dice: &mut Dice,
    ) -> Option<()> {
        let is_before =
            |dug: &&DugChamber| dug.plan.region == region && dug.plan.purpose.is_shared();
        let before: Vec<&DugChamber> = self.main_chambers().iter().filter(is_before).collect();
        let opener = self.opener_in(before.last()?, &[], dice)?;
        let flood = self.floodable_tiles(tunnel, dice);
        lock.openers.push(opener);
        lock.kind =
            planned.or_else(|| self.choose_kind(opener, before.len(), flood.len(), dice))?;
        if lock.kind == LockKind::Braziers {
            // The other braziers go in the chambers before the key's room, which repeat if the
            // region is small.
            let more = dice.roll(self.spec.caves.locks.braziers) as usize - 1;
            for dug in before.iter().rev().cycle().skip(1).take(more) {
                lock.openers.insert(0, self.opener_in(dug, &lock.openers, dice)?);
            }
        }
        if matches!(lock.kind, LockKind::Valve | LockKind::Flood) {
            lock.gate = Some(flood)
                .filter(|tiles| tiles.len() as i32 >= self.spec.caves.locks.flood.low)?;
        }
        Some(())
    }

    /// Picks a tile of open ground, away from the chamber's tunnels and from `others`.
    fn opener_in(&self, dug: &DugChamber, others: &[Pos], dice: &mut Dice) -> Option<Pos> {
        let free: Vec<Pos> = self.free_tiles(dug).filter(|at| !others.contains(at)).collect();
        (0..CHOICES).filter_map(|_| dice.pick(&free).copied()).max_by_key(|&at| {
            let nearest = others.iter().chain(&dug.entrances).map(|other| other.steps_to(at));
            nearest.min().unwrap_or(0).min(4) + self.open_neighbours(at) as i32
        })
    }

    /// The narrow tiles at the head of a tunnel, which water could fill.
    fn floodable_tiles(&self, tunnel: &Tunnel, dice: &mut Dice) -> Vec<Pos> {
        let is_narrow = |&at: &Pos| self.open_sides(at) == 2;
        let most = dice.roll(self.spec.caves.locks.flood) as usize;
        tunnel.path.iter().copied().take_while(is_narrow).take(most).collect()
    }

    /// Picks at random among the least used kinds that fit here. One that is new at this depth
    /// comes first.
    fn choose_kind(
        &self,
        opener: Pos,
        chambers: usize,
        flood: usize,
        dice: &mut Dice,
    ) -> Option<LockKind> {
        let spec = self.spec;
        let mut kinds = spec.lock_kinds.clone();
        kinds.retain(|(kind, _)| match kind {
            // Braziers that all stand in one room are only a slow switch.
            LockKind::Braziers => chambers > 1,
            LockKind::Valve => flood as i32 >= spec.caves.locks.flood.low,
            LockKind::Keeper => !self.layout.start.within(spec.content.tuning.player.sight, opener),
            _ => true,
        });
        dice.shuffle(&mut kinds);
        let uses = |kind| self.layout.locks.iter().filter(|lock| lock.kind == kind).count();
        let (kind, _) = kinds.into_iter().min_by_key(|&(kind, is_new)| (uses(kind), !is_new))?;
        Some(kind)
    }
}
