//! Searches the known map for the fewest pulls that lead to a lever lock's switch.

use std::collections::VecDeque;

use hollowpack::game::{Action, PuzzleView, Snapshot, ThingKind, ThingView};
use hollowpack::grid::{Dir, Grid, Pos};

use super::{Move, parts_of};
use crate::bots::Screen;
use crate::bots::careful::fighting::terrain;
use crate::bots::careful::place;

pub fn next(screen: &Screen, puzzle: &PuzzleView) -> Option<Move> {
    let (view, here) = (&screen.view, screen.here());
    let parts = parts_of(view, puzzle);
    let places_of = |kind| parts.iter().filter(move |one| one.kind == kind).map(|one| place(one));
    let switch = places_of(ThingKind::Switch).next()?;
    // Each is the ground that the search has not reached: as the grilles are now, and after a pull.
    let mut unreached = [false, true].map(|swung| open_ground(view, &parts, swung));
    let mut starts = VecDeque::from([(here, false, None)]);
    while let Some((start, swung, first_pull)) = starts.pop_front() {
        for at in flood(view, &mut unreached[usize::from(swung)], start) {
            if at == switch {
                let target = first_pull.unwrap_or(switch);
                return Some(if target == here {
                    Move::Act(Action::Pull)
                } else {
                    Move::GoTo(target)
                });
            }
            if places_of(ThingKind::Lever).any(|lever| lever == at) {
                starts.push_back((at, !swung, first_pull.or(Some(at))));
            }
        }
    }
    None
}

fn open_ground(view: &Snapshot, parts: &[&ThingView], swung: bool) -> Grid<bool> {
    let mut open = Grid::new(view.map.width, view.map.height, false);
    open.positions().for_each(|at| open[at] = terrain(view, at).is_walkable());
    view.things.iter().filter(|thing| thing.blocks).for_each(|thing| open[place(thing)] = false);
    for grille in parts.iter().filter(|thing| thing.kind == ThingKind::Grille) {
        open[place(grille)] = grille.blocks == swung;
    }
    open
}

/// Returns the tiles of `unreached` that a walk from `start` comes to, nearest first, and clears them.
fn flood(view: &Snapshot, unreached: &mut Grid<bool>, start: Pos) -> Vec<Pos> {
    let ledges: Vec<_> =
        view.things.iter().filter_map(|one| Some((place(one), one.dir?))).collect();
    let (mut tiles, mut waiting) = (vec![], VecDeque::from([start]));
    while let Some(at) = waiting.pop_front() {
        if unreached.get(at) != Some(true) {
            continue;
        }
        unreached[at] = false;
        tiles.push(at);
        waiting.extend(Dir::ALL.map(|dir| {
            let next = at.step(dir);
            if ledges.contains(&(next, dir)) { next.step(dir) } else { next }
        }));
    }
    tiles
}
