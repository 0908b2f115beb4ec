//! A lower bound on the moves that a state still needs. It steers the search and finds dead ends.

use super::compact::{CompactBoard, State};
use super::tiles::{Tile, Tiles, WALL};
use crate::grid::Dir;

const NEVER: u8 = u8::MAX;
/// The work of pairing boulders with plates doubles with each plate.
const MOST_PAIRED: usize = 6;

pub struct Estimator<'a> {
    board: &'a CompactBoard,
    /// For each plate, the pushes that would bring a lone boulder to it from each tile.
    pushes: Vec<[u8; 256]>,
}

impl<'a> Estimator<'a> {
    pub fn new(board: &'a CompactBoard) -> Self {
        Self { board, pushes: board.plates.map(|plate| pushes_to(board, plate)).collect() }
    }

    /// Returns `None` if the state can certainly not be solved.
    pub fn moves_left(&self, state: &State) -> Option<u32> {
        let board = self.board;
        if !board.crust.is_empty() {
            let standing = board.open - (board.crust & state.changed);
            if !(state.unlit - board.flood(state.player, standing)).is_empty() {
                return None;
            }
        }
        // One slide can light many braziers.
        let lightings = if board.ice.is_empty() { state.unlit.size() } else { 0 };
        Some(self.pushes_left(state)?.max(lightings).max((!board.is_solved(state)).into()))
    }

    fn pushes_left(&self, state: &State) -> Option<u32> {
        if self.pushes.is_empty() {
            return Some(0);
        }
        let spares = state.boulders.size().checked_sub(self.pushes.len() as u32)?;
        let is_lost = |&boulder: &Tile| {
            self.pushes.iter().all(|pushes| pushes[usize::from(boulder)] == NEVER)
                || self.is_jammed(state.boulders, boulder)
        };
        if (state.boulders - self.board.plates).filter(is_lost).count() > spares as usize {
            return None;
        }
        if spares == 0 && self.pushes.len() <= MOST_PAIRED {
            return self.cheapest_pairing(state.boulders);
        }
        let from_nearest = |pushes: &[u8; 256]| {
            let nearest = state.boulders.map(|boulder| pushes[usize::from(boulder)]).min();
            nearest.filter(|&pushes| pushes != NEVER).map(u32::from)
        };
        self.pushes.iter().map(from_nearest).sum()
    }

    /// The fewest pushes that give each boulder a plate of its own, if none hindered another.
    fn cheapest_pairing(&self, boulders: Tiles) -> Option<u32> {
        let mut tiles = [WALL; MOST_PAIRED];
        tiles.iter_mut().zip(boulders).for_each(|(tile, boulder)| *tile = boulder);
        // An index is a set of plates, as bits. They are taken by as many of the first boulders.
        let mut cheapest = [u16::MAX; 1 << MOST_PAIRED];
        cheapest[0] = 0;
        let all = (1usize << self.pushes.len()) - 1;
        for taken in 1..=all {
            let boulder = usize::from(tiles[taken.count_ones() as usize - 1]);
            for (plate, pushes) in self.pushes.iter().enumerate() {
                if taken >> plate & 1 == 1 && pushes[boulder] != NEVER {
                    let total = cheapest[taken ^ 1 << plate].saturating_add(pushes[boulder].into());
                    cheapest[taken] = cheapest[taken].min(total);
                }
            }
        }
        (cheapest[all] != u16::MAX).then_some(cheapest[all].into())
    }

    /// Whether the boulder is part of a square of four boulders and walls, none of which can move.
    fn is_jammed(&self, boulders: Tiles, boulder: Tile) -> bool {
        let board = self.board;
        let is_solid = |tile| boulders.has(tile) || !board.open.has(tile);
        Dir::ALL.into_iter().any(|dir| {
            let (ahead, aside) = (board.next(boulder, dir), board.next(boulder, dir.clockwise()));
            let corner = if ahead == WALL {
                board.next(aside, dir)
            } else {
                board.next(ahead, dir.clockwise())
            };
            is_solid(ahead) && is_solid(aside) && is_solid(corner)
        })
    }
}

/// Pulls a boulder away from the plate. It supposes that every pit has been filled, and that
/// something stops a slide wherever that would help.
fn pushes_to(board: &CompactBoard, plate: Tile) -> [u8; 256] {
    let room = board.firm | board.ice | board.pits;
    let mut pushes = [NEVER; 256];
    pushes[usize::from(plate)] = 0;
    let mut queue = vec![plate];
    let mut done = 0;
    while let Some(&to) = queue.get(done) {
        done += 1;
        for dir in Dir::ALL.into_iter().filter(|_| room.has(to)) {
            let mut from = board.next(to, dir);
            // The player may have been put on any tile but a wall, and can push from there.
            while from != WALL && board.next(from, dir) != WALL {
                if pushes[usize::from(from)] == NEVER {
                    pushes[usize::from(from)] = pushes[usize::from(to)] + 1;
                    queue.push(from);
                }
                if !board.ice.has(from) {
                    break;
                }
                from = board.next(from, dir);
            }
        }
    }
    pushes
}
