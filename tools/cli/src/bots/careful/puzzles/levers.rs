//! Searches the known map for the fewest pulls that lead to a lever lock's switch.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use hollowpack::game::{Action, PuzzleView, Snapshot, ThingKind, ThingView};
use hollowpack::grid::{Dir, Grid, Pos};

use super::Move;
use crate::bots::Screen;
use crate::bots::careful::fighting::terrain;
use crate::bots::careful::place;

/// The emblems whose grilles would stand otherwise than they do now.
type Swung = BTreeSet<String>;

pub fn next(screen: &Screen, puzzle: &PuzzleView) -> Option<Move> {
    let (view, here) = (&screen.view, screen.here());
    let parts = |kind| {
        view.things.iter().filter(move |one| one.kind == kind && puzzle.parts.contains(&place(one)))
    };
    let switch = place(parts(ThingKind::Switch).next()?);
    let grilles: Vec<&ThingView> = parts(ThingKind::Grille).collect();
    // For each way that the grilles can stand, the ground that the search has not reached.
    let mut unreached: BTreeMap<Swung, Grid<bool>> = BTreeMap::new();
    let mut starts = VecDeque::from([(here, Swung::new(), None)]);
    while let Some((start, swung, first_pull)) = starts.pop_front() {
        let ground =
            unreached.entry(swung.clone()).or_insert_with(|| open_ground(view, &grilles, &swung));
        for at in flood(view, ground, start) {
            if at == switch {
                let target = first_pull.unwrap_or(switch);
                return Some(if target == here {
                    Move::Act(Action::Pull)
                } else {
                    Move::GoTo(target)
                });
            }
            if let Some(lever) = parts(ThingKind::Lever).find(|lever| place(lever) == at) {
                let after = &swung ^ &Swung::from([mark(lever)]);
                starts.push_back((at, after, first_pull.or(Some(at))));
            }
        }
    }
    None
}

fn mark(part: &ThingView) -> String {
    part.emblem.as_ref().map(|emblem| emblem.icon.to_string()).unwrap_or_default()
}

fn open_ground(view: &Snapshot, grilles: &[&ThingView], swung: &Swung) -> Grid<bool> {
    let mut open = Grid::new(view.map.width, view.map.height, false);
    open.positions().for_each(|at| open[at] = terrain(view, at).is_walkable());
    view.things.iter().filter(|thing| thing.blocks).for_each(|thing| open[place(thing)] = false);
    for grille in grilles {
        open[place(grille)] = grille.blocks == swung.contains(&mark(grille));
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
