//! Proves that a finished cave can be played through.
//!
//! The solver reads only the `Cave`, and shares no logic with the generator, so that a bug in one
//! cannot hide itself in the other.

mod dead_ends;
mod flaw;
mod graph;
mod rooms;
mod side_ways;
#[cfg(test)]
mod tests;
mod wide_locks;
mod zone_damage;

pub use flaw::{Flaw, Reason};
use graph::{Allowed, Barrier, EVERYTHING, Graph};
pub use wide_locks::lever_par;
pub use zone_damage::{ZoneDamage, health_lost};

use crate::cave::model::{Cave, Region};
use crate::grid::Pos;
use crate::lock_kind::LockKind;
use crate::terrain::Terrain;

/// Checks everything that a generated cave promises, and returns the first flaw found.
pub fn solve(cave: &Cave) -> Result<(), Flaw> {
    solve_all_but_boards(cave)?;
    rooms::check_boards(&cave.layout)
}

/// As `solve`, but it takes on trust that each puzzle chamber can be solved, which is the slow part.
pub fn solve_all_but_boards(cave: &Cave) -> Result<(), Flaw> {
    check_parts(cave)?;
    let graph = Graph::of(cave);
    check_route(cave, &graph)?;
    let without = graph.without_each_gate();
    check_gates_are_needed(cave, &graph, &without)?;
    check_the_rest_is_in_reach(cave, &graph)?;
    check_regions(cave, &graph, &without)?;
    check_for_leaks(cave, &graph)?;
    side_ways::check(&cave.layout)?;
    rooms::check_walls(&cave.layout)?;
    wide_locks::check(cave, &graph)?;
    dead_ends::check(cave, &graph)
}

/// Checks a drawn cave, which need only be winnable: every opener, the exit and the `guardians`
/// must be in reach, and no wide lock or ledge may strand the player. Anything else that `solve`
/// would refuse is returned in `Ok`, as a remark. Its puzzle chambers are left to the caller.
pub fn review(cave: &Cave, guardians: &[Pos]) -> Result<Vec<Flaw>, Flaw> {
    check_parts(cave)?;
    let graph = Graph::of(cave);
    check_route(cave, &graph)?;
    let reached = graph.reachable(Allowed::default());
    guardians
        .iter()
        .try_for_each(|&at| require(reached[graph.node(at)], Reason::GuardianOutOfReach, at))?;
    wide_locks::check_levers_can_be_solved(cave, &graph)?;
    wide_locks::check_floods_spare_the_route(cave, &graph)?;
    side_ways::check_ledges_have_footing(&cave.layout)?;
    let has_wide_lock = cave.layout.puzzles.iter().any(|puzzle| puzzle.chamber().is_none());
    if has_wide_lock || !cave.layout.ledges.is_empty() {
        dead_ends::check(cave, &graph)?;
    }
    let without = graph.without_each_gate();
    let remarks = [
        side_ways::check(&cave.layout),
        wide_locks::check(cave, &graph),
        check_gates_are_needed(cave, &graph, &without),
        check_the_rest_is_in_reach(cave, &graph),
        check_regions(cave, &graph, &without).and_then(|()| check_for_leaks(cave, &graph)),
    ];
    Ok(remarks.into_iter().filter_map(Result::err).collect())
}

fn check_gates_are_needed(cave: &Cave, graph: &Graph, without: &[Vec<bool>]) -> Result<(), Flaw> {
    for (lock, reached) in cave.layout.locks.iter().zip(without) {
        require(!reached[graph.node(cave.layout.exit)], Reason::NeedlessGate, lock.gate[0])?;
    }
    Ok(())
}

/// Whether the exit can be reached, by any means, with some one gate kept shut.
pub fn can_skip_a_gate(cave: &Cave) -> Result<bool, Flaw> {
    check_parts(cave)?;
    let graph = Graph::of(cave);
    let exit = graph.node(cave.layout.exit);
    Ok(graph.without_each_gate().iter().any(|reached| reached[exit]))
}

fn require(holds: bool, reason: Reason, at: Pos) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(reason.at(at)) }
}

/// Checks that the rim is rock, that every lock is complete, and that each thing has a walkable
/// tile to itself.
fn check_parts(Cave { layout, population }: &Cave) -> Result<(), Flaw> {
    let (east, south) = (layout.terrain.width() - 1, layout.terrain.height() - 1);
    let across = (0..=east).flat_map(|x| [Pos::new(x, 0), Pos::new(x, south)]);
    for at in across.chain((0..=south).flat_map(|y| [Pos::new(0, y), Pos::new(east, y)])) {
        require(layout.terrain_at(at) == Terrain::Rock, Reason::OpenRim, at)?;
    }
    for (index, lock) in (0..).zip(&layout.locks) {
        let gate = lock.gate.first().copied();
        let is_whole = gate.is_some() && !lock.openers.is_empty();
        require(is_whole, Reason::NoOpener, gate.unwrap_or_default())?;
        for &at in lock.openers.iter().filter(|_| lock.kind == LockKind::Keeper) {
            let mut creatures = population.creatures.iter();
            require(creatures.any(|c| (c.at, c.keeps) == (at, Some(index))), Reason::NoKeeper, at)?;
        }
    }
    for puzzle in &layout.puzzles {
        require(usize::from(puzzle.lock) < layout.locks.len(), Reason::NoOpener, layout.start)?;
        for &at in puzzle.flooded_tiles() {
            require(layout.terrain_at(at).is_walkable(), Reason::NoFooting, at)?;
            let mut needed = layout.fixtures().chain(population.bone_key);
            require(needed.all(|other| other != at), Reason::DrownedPart, at)?;
        }
    }
    for &at in layout.secret.iter().flat_map(|secret| &secret.walls) {
        let is_inside = (1..east).contains(&at.x) && (1..south).contains(&at.y);
        require(is_inside && layout.terrain[at] == Terrain::Rock, Reason::BadSecret, at)?;
    }
    // A keeper is counted already, as its lock's opener.
    let creatures = population.creatures.iter().filter(|spawn| spawn.keeps.is_none());
    // The start, which comes first, is counted already if it is a chamber's entrance.
    let starts_on_board = (layout.locks.iter())
        .any(|lock| lock.kind == LockKind::Chamber && lock.openers[0] == layout.start);
    let things = (layout.fixtures().skip(starts_on_board.into()))
        .chain(creatures.map(|spawn| spawn.at))
        .chain(population.items.iter().chain(&population.traps).map(|placed| placed.at))
        .chain(population.strongboxes.iter().map(|one| one.at))
        .chain(population.bone_key);
    let mut taken = layout.terrain.filled_like(false);
    for at in things {
        require(layout.terrain_at(at).is_walkable(), Reason::NoFooting, at)?;
        require(!std::mem::replace(&mut taken[at], true), Reason::Crowded, at)?;
    }
    Ok(())
}

/// Checks that the exit can be reached with no shortcut, no bone key and no step on a trap.
fn check_route(Cave { layout, .. }: &Cave, graph: &Graph) -> Result<(), Flaw> {
    let reached = graph.reachable(Allowed::default());
    for (index, lock) in layout.locks.iter().enumerate() {
        if let Some(&at) = lock.openers.iter().find(|&&at| !reached[graph.node(at)]) {
            let forced =
                graph.reachable(Allowed { gate_forced: Some(index), ..Allowed::default() });
            require(forced[graph.node(at)], Reason::OpenerOutOfReach, at)?;
            return Err(Reason::OpenerBehindItsGate.at(at));
        }
    }
    let mut exits = layout.ways.iter().map(|way| way.at).chain([layout.exit]);
    exits.try_for_each(|at| require(reached[graph.node(at)], Reason::ExitOutOfReach, at))
}

fn check_the_rest_is_in_reach(cave: &Cave, graph: &Graph) -> Result<(), Flaw> {
    if let Some(alcove) = cave.layout.alcoves.first() {
        let reached = graph.reachable(Allowed { bars: false, ..EVERYTHING });
        let key = cave.population.bone_key;
        let is_in_reach = key.is_some_and(|key| reached[graph.node(key)]);
        require(is_in_reach, Reason::BoneKeyOutOfReach, key.unwrap_or(alcove.bars))?;
    }
    let reached = graph.reachable(EVERYTHING);
    let items = cave.population.items.iter().map(|item| item.at);
    for at in items.chain(cave.population.strongboxes.iter().map(|one| one.at)) {
        require(reached[graph.node(at)], Reason::PrizeOutOfReach, at)?;
    }
    for site in &cave.population.sites {
        let is_in_reach = site.at.neighbours().iter().any(|&stand| reached[graph.node(stand)]);
        require(is_in_reach, Reason::PrizeOutOfReach, site.at)?;
    }
    for (node, reached) in graph.nodes.iter().zip(reached).skip(1) {
        require(reached || node.barrier == Barrier::Trap, Reason::GroundOutOfReach, node.tiles[0])?;
    }
    Ok(())
}

/// The rules trust a tile's region, so it must name the last thing that has to be opened to get
/// there. `without[n]` holds the nodes that can be reached with gate n kept shut.
fn check_regions(cave: &Cave, graph: &Graph, without: &[Vec<bool>]) -> Result<(), Flaw> {
    let unbarred = graph.reachable(Allowed { bars: false, ..EVERYTHING });
    let reached = graph.reachable(EVERYTHING);
    for (index, node) in graph.nodes.iter().enumerate().filter(|&(index, _)| reached[index]) {
        let needed = match (node.barrier, unbarred[index]) {
            (Barrier::Trap, _) => continue,
            (_, false) => match graph.bars_of(index) {
                Some(alcove) => Some(Region::Alcove(alcove as u8)),
                None => cave.layout.secret.as_ref().map(|_| Region::Secret),
            },
            (_, true) => {
                let lock = without.iter().rposition(|reached| !reached[index]);
                Some(lock.map_or(Region::Start, |lock| Region::Lock(lock as u8)))
            }
        };
        for &at in &node.tiles {
            require(Some(cave.layout.area(at).region) == needed, Reason::WrongRegion, at)?;
        }
    }
    Ok(())
}

/// Checks that not even a flyer or a diagonal step gets from one region to another, except through
/// a barrier.
fn check_for_leaks(Cave { layout, .. }: &Cave, graph: &Graph) -> Result<(), Flaw> {
    let is_a_way_through = |at| {
        matches!(
            graph.nodes[graph.node(at)].barrier,
            Barrier::Gate(_) | Barrier::Shortcut { .. } | Barrier::Ledge(_) | Barrier::Bars(_)
        )
    };
    let width = layout.terrain.width();
    for (offset, _) in (0..).zip(layout.terrain.cells()).filter(|(_, tile)| !tile.is_solid()) {
        let at = Pos::new(offset % width, offset / width);
        for (x, y) in [(1, 0), (-1, 1), (0, 1), (1, 1)] {
            let next = at + Pos::new(x, y);
            let is_sound = layout.area_at[at] == layout.area_at[next]
                || layout.terrain[next].is_solid()
                || layout.area(at).region == layout.area(next).region
                || is_a_way_through(at)
                || is_a_way_through(next);
            require(is_sound, Reason::Leak, at)?;
        }
    }
    Ok(())
}

/// How many gates lie before a region of the main route.
fn gates_before(region: Region) -> Option<usize> {
    match region {
        Region::Start => Some(0),
        Region::Lock(lock) => Some(usize::from(lock) + 1),
        Region::Sealed | Region::Alcove(_) | Region::Secret => None,
    }
}
