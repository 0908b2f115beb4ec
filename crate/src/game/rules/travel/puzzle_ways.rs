//! The ways that a tap, Explore and Show me take at a puzzle.

use std::collections::BTreeSet;

use pathfinding::prelude::dijkstra;

use super::Navigator;
use super::costs::TravelCosts;
use crate::cave::{Levers, Mechanism, Puzzle};
use crate::game::rules::{Plan, PlannedAction, PuzzleAction, Refusal, Section, StopReason};
use crate::grid::Pos;
use crate::puzzle::Piece;

/// Show me would rather walk this many steps than pull a lever once more.
const PULL_COST: u32 = 100;
const HAZARD_COST: u32 = 1_000;

impl Section {
    /// The wide lock that the player has met and can now decide, if there is one.
    pub fn pending_wide_lock(&self, keys: &[u8]) -> Option<&Puzzle> {
        self.workable_wide_locks(keys).find(|puzzle| self.puzzles_met.contains(&puzzle.lock))
    }

    /// The unsolved wide locks that nothing but a decision stands in the way of.
    fn workable_wide_locks(&self, keys: &[u8]) -> impl Iterator<Item = &Puzzle> {
        self.layout.puzzles.iter().filter(move |puzzle| {
            !self.is_solved(puzzle.lock)
                && match puzzle.mechanism {
                    Mechanism::Chamber(_) => false,
                    Mechanism::TwoDoors => keys.contains(&puzzle.lock),
                    Mechanism::Levers(_) | Mechanism::Flood { .. } => {
                        self.layout.handles(puzzle).iter().any(|&at| self.is_unlocked(at))
                    }
                }
        })
    }
}

impl Navigator<'_> {
    /// What a tap on a far tile of a board comes to, unless it is an ordinary walk. A boulder is
    /// only walked up to, because the side from which to push it is the player's decision.
    pub(super) fn plan_on_a_board(self, target: Pos) -> Option<Result<Plan, Refusal>> {
        let (section, here) = (self.section, self.actors.here());
        let chamber = &section.chambers[section.chamber_on(target)?];
        let costs = TravelCosts::new(self.hazards);
        if costs.is_open(target) && costs.path_to(target).is_some() {
            return None;
        }
        let next = here.step(here.facing(target));
        let is_in_line = here.x == target.x || here.y == target.y;
        let is_a_move = chamber.board.is_free(next - chamber.corner) && !chamber.is_plain(next);
        if is_in_line && is_a_move {
            return Some(self.plan_along(vec![next]));
        }
        let is_worked = match chamber.board.piece_at(target - chamber.corner) {
            Some(Piece::Crystal(_) | Piece::Sluice(_)) => true,
            Some(Piece::Brazier { lit }) => !lit,
            _ => false,
        };
        let suits = |at: Pos| {
            let play = || chamber.board.play(at - chamber.corner, at.facing(target), &|_| false);
            at.steps_to(target) == 1 && (!is_worked || play().is_ok())
        };
        let Some(mut path) = costs.path_to_nearest(suits).filter(|path| !path.is_empty()) else {
            return Some(Err(Refusal::NoKnownWay));
        };
        path.extend(is_worked.then_some(target));
        Some(self.plan_along(path))
    }

    /// Explore's last resort. It walks to where a puzzle is decided, and stops there.
    pub(super) fn plan_to_a_puzzle(self) -> Option<Result<Plan, Refusal>> {
        let (section, costs) = (self.section, TravelCosts::new(self.hazards));
        let to_wide_lock = || {
            // A revealed map leaves nothing to explore, so this may be a lock not yet met.
            let puzzle = section.workable_wide_locks(self.keys.locks()).next()?;
            let reach = i32::from(puzzle.mechanism == Mechanism::TwoDoors);
            let handles = section.layout.handles(puzzle);
            let is_there = |at: Pos| handles.iter().any(|handle| handle.steps_to(at) == reach);
            Some((costs.path_to_nearest(is_there)?, puzzle.lock))
        };
        let to_chamber = || {
            section.chambers.iter().find_map(|chamber| {
                let entrance = chamber.entrance(&section.layout);
                let is_known = section.memory.terrain_at(entrance).is_some();
                (is_known && section.is_unlocked(entrance))
                    .then(|| Some((costs.path_to(entrance)?, chamber.lock)))?
            })
        };
        let (path, lock) = to_wide_lock().or_else(to_chamber)?;
        Some(match path.first() {
            Some(&next) if costs.is_open(next) => self.plan_explore_along(path),
            _ => Ok(PlannedAction::Stop(StopReason::Puzzle(lock)).into()),
        })
    }

    /// The next step of Show me. A wide lock is put on the player's map when it is met, so this plan
    /// too uses only what they know. A board is solved when the step is performed, and not here.
    pub fn plan_assist(self) -> Result<Plan, Refusal> {
        let section = self.section;
        let wide_lock = section.pending_wide_lock(self.keys.locks());
        let chamber = self.puzzles.chamber_at_hand();
        if chamber.is_none() && wide_lock.is_none() {
            return Err(Refusal::NoPuzzle);
        } else if self.actors.is_rooted(super::Who::Player) {
            return Ok(PlannedAction::Wait.into());
        }
        let Some(puzzle) = wide_lock.filter(|_| chamber.is_none()) else {
            let chamber = chamber.unwrap_or_default();
            return Ok(PlannedAction::Puzzle(PuzzleAction::Assist { chamber }).into());
        };
        match self.way_through(puzzle) {
            Some(path) if path.is_empty() => {
                Ok(PlannedAction::Puzzle(PuzzleAction::Pull { lock: puzzle.lock }).into())
            }
            Some(path) => self.plan_explore_along(path),
            None => self.plan_explore(),
        }
    }

    /// The way to the next thing to do to a wide lock. It is empty if that is a pull, here and now.
    fn way_through(self, puzzle: &Puzzle) -> Option<Vec<Pos>> {
        let lock = &self.section.layout.locks[usize::from(puzzle.lock)];
        let costs = TravelCosts::new(self.hazards);
        let Some(levers) = puzzle.levers() else {
            // Of two doors it takes the last, which leads the long, unguarded way.
            return costs.path_to(*self.section.layout.handles(puzzle).last()?);
        };
        // Searching the whole cave in every setting is slow, and is seldom needed.
        let area_at = &self.section.layout.area_at;
        let sides = levers.tiles().flat_map(|at| at.neighbours());
        let areas: BTreeSet<u8> = sides.filter_map(|at| area_at.get(at)).collect();
        let is_by_the_levers = |at| areas.contains(&area_at[at]);
        self.way_to_next_pull(levers, &lock.openers, &costs, &is_by_the_levers)
            .or_else(|| self.way_to_next_pull(levers, &lock.openers, &costs, &|_| true))
    }

    /// The best way to `switch` over tiles that `may_enter`, as far as its first pull.
    fn way_to_next_pull(
        self,
        levers: &Levers,
        switch: &[Pos],
        costs: &TravelCosts,
        may_enter: &dyn Fn(Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        let is_shut_now = |at| self.section.memory.obstacle_at(at).is_some();
        // `swung` has a bit for each mark whose grilles would stand otherwise than they do now.
        let onward = |&(at, swung): &(Pos, u8)| {
            let steps = at.neighbours().into_iter().filter_map(move |next| {
                if let Some(grille) = levers.grilles.iter().find(|grille| grille.at == next) {
                    let is_open = is_shut_now(next) == (swung & grille.mark.bit() != 0);
                    return is_open.then_some(((next, swung), 1));
                }
                let to = costs.landing(at, next);
                let cost = if costs.is_hazard(to) { HAZARD_COST } else { 1 };
                (costs.is_open(to) && may_enter(to)).then_some(((to, swung), cost))
            });
            steps.chain(levers.lever_on(at).map(|one| ((at, swung ^ one.mark.bit()), PULL_COST)))
        };
        let (way, _) = dijkstra(&(self.actors.here(), 0), onward, |(at, _)| switch.contains(at))?;
        Some(way[1..].iter().take_while(|&&(_, swung)| swung == 0).map(|&(at, _)| at).collect())
    }
}
