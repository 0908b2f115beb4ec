//! Walks a finished cave as a player who knows it would, to measure how much ground is retraced.
//! The survey, the tester and the tests use it, and generation does not.

use crate::cave::model::{Cave, Layout, Levers};
use crate::content::Content;
use crate::grid::{Grid, Pos};
use crate::lock_kind::LockKind;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RouteStats {
    pub steps: u32,
    /// How many of the steps land on a tile already walked.
    pub retraced: u32,
    /// Ledges count too, but not the shortcuts that end the ways behind two doors.
    pub shortcuts_taken: u32,
    /// How many gates there are, puzzle chambers' aside, and how many of those were in sight before
    /// their last opener was reached.
    pub gates: u32,
    pub gates_seen_first: u32,
}

/// Walks to each lock's openers, nearest first, and then to the exit. Each leg is a shortest path
/// and, where paths tie, the one with most tiles already walked. Levers are pulled where that is
/// shortest, and a board is crossed as plain floor. Returns `None` if there is no way through.
pub fn measure(content: &Content, Cave { layout, population }: &Cave) -> Option<RouteStats> {
    let mut walker = Walker {
        layout,
        passable: layout.terrain.map(|terrain| terrain.is_walkable()),
        walked: layout.terrain.filled_like(false),
        at: layout.start,
        levers: None,
        route: RouteStats::default(),
    };
    let barred = (layout.locks.iter().flat_map(|lock| lock.gate.iter().copied()))
        .chain(layout.shortcuts.iter().map(|shortcut| shortcut.gate))
        .chain(layout.alcoves.iter().map(|alcove| alcove.bars))
        .chain(population.traps.iter().map(|trap| trap.at));
    barred.for_each(|at| walker.passable[at] = false);
    walker.walked[layout.start] = true;
    for (index, lock) in (0..).zip(&layout.locks) {
        let puzzle = layout.puzzles.iter().find(|puzzle| puzzle.lock == index);
        walker.levers = puzzle.and_then(|puzzle| puzzle.levers());
        let mut openers = lock.openers.clone();
        while !openers.is_empty() {
            walker.go_to_nearest(&openers)?;
            openers.retain(|&opener| opener != walker.at);
        }
        if lock.kind != LockKind::Chamber {
            walker.route.gates += 1;
            let sight = content.tuning.player.sight;
            walker.route.gates_seen_first += u32::from(walker.has_seen(lock.gate[0], sight));
        }
        lock.gate.iter().for_each(|&at| walker.passable[at] = true);
    }
    walker.levers = None;
    walker.go_to_nearest(&[layout.exit])?;
    Some(walker.route)
}

struct Walker<'a> {
    layout: &'a Layout,
    passable: Grid<bool>,
    walked: Grid<bool>,
    at: Pos,
    /// The levers of the lock that is being worked.
    levers: Option<&'a Levers>,
    route: RouteStats,
}

/// A tile, and the setting of the levers.
type Place = (Pos, u8);

/// The best path found so far to a place.
#[derive(Clone, Copy)]
struct BestPath {
    steps: u32,
    retraced: u32,
    from: Place,
}

impl Walker<'_> {
    fn go_to_nearest(&mut self, targets: &[Pos]) -> Option<()> {
        let settings = 1 + usize::from(self.levers.map_or(0, Levers::all_marks));
        let mut ways = vec![self.passable.filled_like(None::<BestPath>); settings];
        let way_to = |ways: &[Grid<_>], (at, setting): Place| ways[usize::from(setting)][at];
        let origin = (self.at, 0);
        ways[0][self.at] = Some(BestPath { steps: 0, retraced: 0, from: origin });
        let mut queue = std::collections::VecDeque::from([origin]);
        let target = loop {
            let place = queue.pop_front()?;
            if targets.contains(&place.0) {
                break place;
            }
            let here: BestPath = way_to(&ways, place)?;
            for next in self.moves_from(place) {
                let retraced = here.retraced + u32::from(self.walked[next.0]);
                let way = BestPath { steps: here.steps + 1, retraced, from: place };
                match way_to(&ways, next) {
                    None => queue.push_back(next),
                    Some(known) if known.steps == way.steps && known.retraced < retraced => {}
                    Some(_) => continue,
                }
                ways[usize::from(next.1)][next.0] = Some(way);
            }
        };

        self.route.steps += way_to(&ways, target)?.steps;
        self.route.retraced += way_to(&ways, target)?.retraced;
        let mut place = target;
        while place != origin {
            self.route.shortcuts_taken +=
                u32::from(!self.walked[place.0] && self.is_short_way(place.0));
            (self.passable[place.0], self.walked[place.0]) = (true, true);
            place = way_to(&ways, place)?.from;
        }
        self.at = target.0;
        Some(())
    }

    /// A pull takes one step.
    fn moves_from(&self, (at, setting): Place) -> impl Iterator<Item = Place> {
        let lever = self.levers.and_then(|lock| lock.lever_on(at));
        let steps = at.neighbours().into_iter().filter(move |&to| self.can_step(at, to, setting));
        steps.map(move |to| (to, setting)).chain(lever.map(|one| (at, setting ^ one.mark.bit())))
    }

    fn can_step(&self, from: Pos, to: Pos, setting: u8) -> bool {
        let Layout { shortcuts, ledges, .. } = self.layout;
        if !self.passable[to] {
            return shortcuts.iter().any(|one| (one.opens_from, one.gate) == (from, to));
        }
        let mut grilles = self.levers.iter().flat_map(|lock| &lock.grilles);
        !grilles.any(|grille| grille.at == to && !grille.is_open_in(setting))
            && !ledges.iter().any(|ledge| ledge.at == to && ledge.top != from)
    }

    fn is_short_way(&self, at: Pos) -> bool {
        let layout = self.layout;
        layout.ledges.iter().any(|ledge| ledge.at == at)
            || layout.shortcuts.iter().any(|one| one.gate == at && !layout.ends_a_way(one))
    }

    /// Whether any tile walked so far is within `sight` of `gate`, with a clear line between them.
    fn has_seen(&self, gate: Pos, sight: i32) -> bool {
        let is_clear = |from: Pos| from.line_to(gate).all(|at| !self.layout.terrain[at].is_solid());
        gate.disc(sight).any(|from| self.walked.get(from) == Some(true) && is_clear(from))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;
    use crate::sheet::Sheet;

    fn route(rows: &[&str]) -> Option<RouteStats> {
        let content = Content::builtin();
        measure(
            &content,
            &Cave::from_sheet(&content, &Sheet::draw(rows, &[]).unwrap(), content.network_at(1).0),
        )
    }

    #[test]
    fn where_paths_tie_the_way_back_is_the_way_that_was_walked() {
        let expected = RouteStats {
            steps: 10,
            retraced: 4,
            shortcuts_taken: 0,
            gates: 1,
            gates_seen_first: 1,
        };
        assert_eq!(route(&[">K@..", "##...", "##..k"]), Some(expected));
    }

    #[test]
    fn a_shortcut_is_taken_only_from_its_far_side() {
        let expected = RouteStats {
            steps: 10,
            retraced: 1,
            shortcuts_taken: 1,
            gates: 1,
            gates_seen_first: 1,
        };
        assert_eq!(route(&[">K@←k", "##.#.", "##..."]), Some(expected));
    }

    #[test]
    fn a_cave_with_no_way_through_has_no_route() {
        assert_eq!(route(&["@Kk>"]), None);
    }
}
