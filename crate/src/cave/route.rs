//! Walks a finished cave as a player who knows it would, to measure how much ground is retraced.
//! The survey, the tester and the tests use it, and generation does not.

use crate::cave::model::{Cave, Layout};
use crate::grid::{Grid, Pos};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RouteStats {
    pub steps: u32,
    /// How many of the steps land on a tile already walked.
    pub retraced: u32,
    pub shortcuts_taken: u32,
}

/// Walks to each lock's openers, nearest first, and then to the exit. Each leg is a shortest path
/// and, where paths tie, the one with most tiles already walked. Returns `None` if there is no way
/// through.
pub fn measure(Cave { layout, population }: &Cave) -> Option<RouteStats> {
    let mut walker = Walker {
        layout,
        passable: layout.terrain.map(|terrain| terrain.is_walkable()),
        walked: layout.terrain.filled_like(false),
        at: layout.start,
        route: RouteStats::default(),
    };
    let barred = (layout.locks.iter().flat_map(|lock| lock.gate.iter().copied()))
        .chain(layout.shortcuts.iter().map(|shortcut| shortcut.gate))
        .chain(layout.alcoves.iter().map(|alcove| alcove.bars))
        .chain(population.traps.iter().map(|trap| trap.at));
    barred.for_each(|at| walker.passable[at] = false);
    walker.walked[layout.start] = true;
    for lock in &layout.locks {
        let mut openers = lock.openers.clone();
        while !openers.is_empty() {
            walker.go_to_nearest(&openers)?;
            openers.retain(|&opener| opener != walker.at);
        }
        lock.gate.iter().for_each(|&at| walker.passable[at] = true);
    }
    walker.go_to_nearest(&[layout.exit])?;
    Some(walker.route)
}

struct Walker<'a> {
    layout: &'a Layout,
    passable: Grid<bool>,
    walked: Grid<bool>,
    at: Pos,
    route: RouteStats,
}

/// The best path found so far to a tile.
#[derive(Clone, Copy)]
struct BestPath {
    steps: u32,
    retraced: u32,
    from: Pos,
}

impl Walker<'_> {
    fn go_to_nearest(&mut self, targets: &[Pos]) -> Option<()> {
        let mut ways = self.passable.filled_like(None::<BestPath>);
        ways[self.at] = Some(BestPath { steps: 0, retraced: 0, from: self.at });
        let mut queue = std::collections::VecDeque::from([self.at]);
        let target = loop {
            let at = queue.pop_front()?;
            if targets.contains(&at) {
                break at;
            }
            let here = ways[at]?;
            for next in at.neighbours().into_iter().filter(|&next| self.can_step(at, next)) {
                let retraced = here.retraced + u32::from(self.walked[next]);
                let way = BestPath { steps: here.steps + 1, retraced, from: at };
                match ways[next] {
                    None => queue.push_back(next),
                    Some(known) if known.steps == way.steps && known.retraced < retraced => {}
                    Some(_) => continue,
                }
                ways[next] = Some(way);
            }
        };

        self.route.steps += ways[target]?.steps;
        self.route.retraced += ways[target]?.retraced;
        let mut at = target;
        while at != self.at {
            self.route.shortcuts_taken += u32::from(!self.passable[at]);
            (self.passable[at], self.walked[at]) = (true, true);
            at = ways[at]?.from;
        }
        self.at = target;
        Some(())
    }

    fn can_step(&self, from: Pos, to: Pos) -> bool {
        self.passable[to]
            || self.layout.shortcuts.iter().any(|s| (s.opens_from, s.gate) == (from, to))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;
    use crate::sheet::Sheet;

    fn route(rows: &[&str]) -> Option<RouteStats> {
        let content = Content::builtin();
        measure(&Cave::from_sheet(
            &content,
            &Sheet::draw(rows, &[]).unwrap(),
            content.network_at(1).0,
        ))
    }

    #[test]
    fn where_paths_tie_the_way_back_is_the_way_that_was_walked() {
        let expected = RouteStats { steps: 10, retraced: 4, shortcuts_taken: 0 };
        assert_eq!(route(&[">K@..", "##...", "##..k"]), Some(expected));
    }

    #[test]
    fn a_shortcut_is_taken_only_from_its_far_side() {
        let expected = RouteStats { steps: 10, retraced: 1, shortcuts_taken: 1 };
        assert_eq!(route(&[">K@←k", "##.#.", "##..."]), Some(expected));
    }

    #[test]
    fn a_cave_with_no_way_through_has_no_route() {
        assert_eq!(route(&["@Kk>"]), None);
    }
}
