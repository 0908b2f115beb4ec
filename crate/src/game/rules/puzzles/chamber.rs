//! An unsolved puzzle chamber, and how its board is laid over the cave.
//!
//! The board is the truth. It is copied into the section's terrain and things after each change, so
//! that every other system meets its pieces as ordinary things: a boulder stops a charge, and a
//! shoved creature slides on its ice or drowns in its pool.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::cave::{Layout, Puzzle};
use crate::game::rules::{Actors, Section, ThingKind, Who};
use crate::grid::{Dir, Pos};
use crate::puzzle::{Blocked, Board, Ground, Move};
use crate::terrain::Terrain;

/// Undo goes back this many moves. Reset is there for the rest.
const MOST_UNDOS: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chamber {
    pub lock: u8,
    /// The cave's tile under the board's (0, 0).
    pub corner: Pos,
    pub board: Arc<Board>,
    /// The board before each of the latest moves, and the player's tile of the cave then.
    pub history: Vec<(Arc<Board>, Pos)>,
    pub moves: u32,
    /// The player has asked to be shown, and gets no gem.
    pub assisted: bool,
    /// The rest of the solution that is being shown, so that it is searched for only once.
    pub hint: Vec<(Pos, Dir)>,
}

impl Chamber {
    /// The most boards that a chamber holds at once.
    pub const MOST_BOARDS: usize = MOST_UNDOS + 1;

    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let room = puzzle.chamber()?;
        Some(Self {
            lock: puzzle.lock,
            corner: room.corner,
            board: Arc::new(room.board.clone()),
            history: vec![],
            moves: 0,
            assisted: false,
            hint: vec![],
        })
    }

    pub fn holds(&self, at: Pos) -> bool {
        self.board.ground_at(at - self.corner) != Ground::Wall
    }

    /// Whether coming to `at` and leaving it again changes nothing.
    pub fn is_plain(&self, at: Pos) -> bool {
        self.board.is_plain(at - self.corner)
    }

    /// The cave's tiles that the board covers.
    pub fn tiles(&self) -> impl Iterator<Item = Pos> {
        self.board.ground.positions().map(|tile| tile + self.corner).filter(|&at| self.holds(at))
    }

    pub fn entrance(&self, layout: &Layout) -> Pos {
        layout.locks[usize::from(self.lock)].openers[0]
    }

    /// The board as the cave was made with it.
    pub fn first_board<'a>(&self, layout: &'a Layout) -> Option<&'a Board> {
        Some(&layout.puzzle(self.lock)?.chamber()?.board)
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Whether Reset would change nothing that a walk could not.
    pub(super) fn is_fresh(&self, layout: &Layout, player: Pos) -> bool {
        let entrance = self.entrance(layout);
        self.first_board(layout) == Some(&self.board)
            && (!self.holds(player) || self.walk(player, entrance).is_some())
    }

    /// The move that the player would make, and their tile of the cave after it.
    pub fn play(&self, actors: Actors, dir: Dir) -> Result<(Move, Pos), Blocked> {
        let is_occupied =
            |tile| matches!(actors.who_is_at(tile + self.corner), Some(Who::Creature(_)));
        let played = self.board.play(actors.here() - self.corner, dir, &is_occupied)?;
        let end = played.player + self.corner;
        Ok((played, end))
    }

    /// The shortest way over plain ground, without `from`.
    pub(super) fn walk(&self, from: Pos, to: Pos) -> Option<Vec<Pos>> {
        let can_leave = !self.is_slippery(from);
        let onward = |at: &Pos| {
            let steps = at.neighbours().into_iter();
            steps.filter(move |&next| can_leave && self.is_plain(next))
        };
        pathfinding::prelude::bfs(&from, onward, |&at| at == to).map(|way| way[1..].to_vec())
    }

    /// Whether every step away from `at` counts as a move.
    fn is_slippery(&self, at: Pos) -> bool {
        matches!(self.board.ground_at(at - self.corner), Ground::Ice | Ground::Crust)
    }

    pub(super) fn record(&mut self, after: Board, player_was_on: Pos) {
        let before = std::mem::replace(&mut self.board, Arc::new(after));
        self.history.push((before, player_was_on));
        self.history.drain(..self.history.len().saturating_sub(MOST_UNDOS));
        self.moves = self.moves.saturating_add(1);
    }

    fn terrain(&self, at: Pos) -> Terrain {
        match self.board.ground_at(at - self.corner) {
            Ground::Wall | Ground::Floor | Ground::Plate | Ground::Crust => Terrain::Floor,
            Ground::Pit => Terrain::Chasm,
            Ground::Ice => Terrain::Ice,
            Ground::Lava => Terrain::Lava,
            Ground::Basin(pool) | Ground::Raft(pool) if self.board.is_drained(pool) => {
                Terrain::Shallows
            }
            Ground::Basin(_) => Terrain::Water,
            Ground::Raft(_) => Terrain::Bridge,
        }
    }

    fn things(&self, at: Pos) -> impl Iterator<Item = ThingKind> {
        let tile = at - self.corner;
        let fitting = match self.board.ground_at(tile) {
            Ground::Plate => Some(ThingKind::Plate),
            Ground::Raft(pool) => {
                Some(ThingKind::Raft { pool, grounded: self.board.is_drained(pool) })
            }
            _ => None,
        };
        fitting.into_iter().chain(self.board.piece_at(tile).map(ThingKind::Piece))
    }
}

impl Section {
    /// The index of the unsolved chamber whose board covers `at`.
    pub fn chamber_on(&self, at: Pos) -> Option<usize> {
        self.chambers.iter().position(|chamber| chamber.holds(at))
    }

    /// Copies a chamber's board into the terrain and the things.
    pub fn lay_board(&mut self, index: usize) {
        let chamber = self.chambers[index].clone();
        self.lift_board(&chamber);
        for at in chamber.tiles() {
            self.layout_mut().terrain[at] = chamber.terrain(at);
            chamber.things(at).for_each(|kind| self.put(at, kind));
        }
    }

    /// Leaves plain floor where a chamber's board was.
    pub(super) fn lift_board(&mut self, chamber: &Chamber) {
        self.things.retain(|thing| !(thing.kind.is_of_a_board() && chamber.holds(thing.at)));
        chamber.tiles().for_each(|at| self.layout_mut().terrain[at] = Terrain::Floor);
    }
}
