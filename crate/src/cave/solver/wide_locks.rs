//! Checks what each wide lock promises, beyond stranding nobody.

use super::dead_ends::Stage;
use super::graph::{Allowed, Barrier, EVERYTHING, Graph};
use super::{Flaw, Reason, check_parts, require};
use crate::cave::model::{Cave, Layout, Mechanism, Region};

pub fn check(Cave { layout, .. }: &Cave, graph: &Graph) -> Result<(), Flaw> {
    for puzzle in &layout.puzzles {
        let lock = usize::from(puzzle.lock);
        match &puzzle.mechanism {
            Mechanism::Chamber(_) => {}
            Mechanism::Levers(levers) => {
                let is_right =
                    levers.par > 0 && fewest_pulls(layout, graph, lock) == Some(levers.par);
                require(is_right, Reason::WrongPar, layout.locks[lock].openers[0])?;
            }
            Mechanism::TwoDoors => check_two_doors(layout, graph, puzzle.lock)?,
            Mechanism::Flood { .. } => check_flood(graph, lock)?,
        }
    }
    Ok(())
}

pub fn check_levers_can_be_solved(Cave { layout, .. }: &Cave, graph: &Graph) -> Result<(), Flaw> {
    for puzzle in layout.puzzles.iter().filter(|puzzle| puzzle.levers().is_some()) {
        let lock = usize::from(puzzle.lock);
        let can_be_solved = fewest_pulls(layout, graph, lock).is_some();
        require(can_be_solved, Reason::OpenerOutOfReach, layout.locks[lock].openers[0])?;
    }
    Ok(())
}

/// A valve can be worked at any time, so the route must not need the ground that it floods.
pub fn check_floods_spare_the_route(Cave { layout, .. }: &Cave, graph: &Graph) -> Result<(), Flaw> {
    let Some(&low) = layout.puzzles.iter().find_map(|puzzle| puzzle.flooded_tiles().first()) else {
        return Ok(());
    };
    let reached = graph.reachable(Allowed { is_drowned: true, ..Allowed::default() });
    require(reached[graph.node(layout.exit)], Reason::DrownedPart, low)
}

/// The fewest pulls that lead from the start to the opener of `Layout::locks[lock]`, if any do.
pub fn lever_par(cave: &Cave, lock: usize) -> Option<u32> {
    check_parts(cave).ok()?;
    fewest_pulls(&cave.layout, &Graph::of(cave), lock)
}

fn fewest_pulls(layout: &Layout, graph: &Graph, lock: usize) -> Option<u32> {
    let stage = Stage { layout, graph, next: lock, door: 0, is_reckless: true };
    stage.pulls_to(layout.locks.get(lock)?.openers[0])[0][graph.node(layout.start)]
}

/// With either door shut, the other must lead to the exit, and nothing must lead behind the shut one.
fn check_two_doors(layout: &Layout, graph: &Graph, lock: u8) -> Result<(), Flaw> {
    let doors = &layout.locks[usize::from(lock)].gate;
    require(doors.len() == 2, Reason::OpenWay, doors[0])?;
    for &door in doors {
        let plainly = graph.reachable(Allowed { door_kept_shut: Some(door), ..Allowed::default() });
        require(plainly[graph.node(layout.exit)], Reason::DeadEnd, door)?;
        let reached = graph.reachable(Allowed { door_kept_shut: Some(door), ..EVERYTHING });
        let mut behind = door
            .neighbours()
            .into_iter()
            .filter(|&at| layout.area(at).region == Region::Lock(lock));
        require(behind.all(|at| !reached[graph.node(at)]), Reason::OpenWay, door)?;
    }
    Ok(())
}

/// The flood's tiles must be in reach before its gate opens, and their loss must cut nothing off.
fn check_flood(graph: &Graph, lock: usize) -> Result<(), Flaw> {
    let before = graph.reachable(Allowed { gate_kept_shut: Some(lock), ..Allowed::default() });
    let dry = graph.reachable(EVERYTHING);
    let drowned = graph.reachable(Allowed { is_drowned: true, ..EVERYTHING });
    for (index, node) in graph.nodes.iter().enumerate().skip(1) {
        let at = node.tiles[0];
        match node.barrier {
            Barrier::Flooded(by) => {
                require(by != lock || before[index], Reason::PrizeOutOfReach, at)?
            }
            _ => require(drowned[index] == dry[index], Reason::GroundOutOfReach, at)?,
        }
    }
    Ok(())
}
