//! Checks the stamped rooms: that each is walled, and that each board can be solved as it lies.

use super::{Flaw, Reason, require};
use crate::cave::model::{Layout, Puzzle, PuzzleChamber};
use crate::cave::neighbourhood;
use crate::grid::Pos;
use crate::puzzle::{self, Ground, Verdict};

/// A puzzle chamber or a set piece touches the rest of the cave at two tiles only.
pub fn check_walls(layout: &Layout) -> Result<(), Flaw> {
    for (chamber, entrance, gate) in chambers(layout) {
        let area = layout.area_at[entrance];
        for tile in chamber.board.ground.positions() {
            let (at, is_wall) = (chamber.corner + tile, chamber.board.ground[tile] == Ground::Wall);
            let terrain = layout.terrain_at(at);
            let matches = if is_wall {
                terrain.is_solid()
            } else {
                terrain.is_walkable() && layout.area_at[at] == area
            };
            require(matches, Reason::BrokenRoom, at)?;
        }
        let doors = doors_of(layout, area);
        let is_entered = doors.iter().any(|&door| door != gate && door.steps_to(entrance) == 1);
        require(
            doors.len() == 2 && doors.contains(&gate) && is_entered,
            Reason::BrokenRoom,
            entrance,
        )?;
    }
    layout.set_piece.iter().try_for_each(|set_piece| {
        let doors = doors_of(layout, set_piece.area);
        require(doors.len() == 2, Reason::BrokenRoom, doors.last().copied().unwrap_or_default())
    })
}

pub fn check_boards(layout: &Layout) -> Result<(), Flaw> {
    chambers(layout).try_for_each(|(chamber, entrance, _)| {
        match puzzle::solve(&chamber.board, entrance - chamber.corner) {
            Verdict::Solved(best) => {
                require(best.par == chamber.par && best.par > 0, Reason::WrongPar, entrance)
            }
            Verdict::Unsolvable | Verdict::TooLarge => Err(Reason::UnsolvedBoard.at(entrance)),
        }
    })
}

/// Each puzzle chamber, with its entrance and its gate.
fn chambers(layout: &Layout) -> impl Iterator<Item = (&PuzzleChamber, Pos, Pos)> {
    layout.puzzles.iter().filter_map(|puzzle: &Puzzle| {
        let lock = &layout.locks[usize::from(puzzle.lock)];
        Some((puzzle.chamber()?, lock.openers[0], lock.gate[0]))
    })
}

/// The open tiles of other areas that touch this one, even corner to corner.
fn doors_of(layout: &Layout, area: u8) -> Vec<Pos> {
    let (mut doors, width) = (vec![], layout.area_at.width());
    for (offset, _) in (0..).zip(layout.area_at.cells()).filter(|&(_, &owner)| owner == area) {
        for at in neighbourhood::ring(Pos::new(offset % width, offset / width)) {
            if !layout.terrain_at(at).is_solid()
                && layout.area_at[at] != area
                && !doors.contains(&at)
            {
                doors.push(at);
            }
        }
    }
    doors
}
