//! A board in the making, and the steps that all kinds of board share.

use super::{GeneratedBoard, MOST_STATES};
use crate::content::BoardRecipe;
use crate::dice::Dice;
use crate::grid::{Grid, Pos};
use crate::puzzle::solver::{CompactBoard, Search, Tiles};
use crate::puzzle::{Board, Ground, Piece};

/// How many tiles `pick` looks at before it gives up.
const PICKS: u32 = 40;

pub const UNLIT: Piece = Piece::Brazier { lit: false };

pub struct Draft {
    pub board: Board,
    pub entrance: Pos,
}

impl Draft {
    /// A room of the recipe's size, which is all `ground` but for its entrance.
    pub fn new(recipe: &BoardRecipe, ground: Ground, dice: &mut Dice) -> Self {
        let [width, height] = recipe.size;
        let entrance = Pos::new(dice.between(0, width - 1), height - 1);
        let mut board = Board::new(Grid::new(width, height, ground), vec![]);
        board.ground[entrance] = Ground::Floor;
        Self { board, entrance }
    }

    /// A random tile that `suits`, holds no piece and is not the entrance.
    pub fn pick(&self, dice: &mut Dice, suits: &dyn Fn(Pos) -> bool) -> Option<Pos> {
        let ground = &self.board.ground;
        (0..PICKS).find_map(|_| {
            let index = dice.index(ground.cells().len()) as i32;
            let at = Pos::new(index % ground.width(), index / ground.width());
            (at != self.entrance && suits(at) && self.board.piece_at(at).is_none()).then_some(at)
        })
    }

    /// Turns `count` random tiles of `old` into `new`.
    pub fn scatter(
        &mut self,
        count: usize,
        old: Ground,
        new: Ground,
        dice: &mut Dice,
    ) -> Option<()> {
        for _ in 0..count {
            let at = self.pick(dice, &|at| self.board.ground[at] == old)?;
            self.board.ground[at] = new;
        }
        Some(())
    }

    /// Turns `count` tiles of `old` into one patch of ice.
    pub fn freeze(&mut self, count: usize, old: Ground, dice: &mut Dice) -> Option<()> {
        for frozen in 0..count {
            let joins = |at| frozen == 0 || self.count_beside(at, Ground::Ice) > 0;
            let at = self.pick(dice, &|at| self.board.ground[at] == old && joins(at))?;
            self.board.ground[at] = Ground::Ice;
        }
        Some(())
    }

    pub fn count_beside(&self, at: Pos, ground: Ground) -> usize {
        at.neighbours().into_iter().filter(|&next| self.board.ground_at(next) == ground).count()
    }

    /// How many of the tiles beside `at` would bear the player.
    pub fn ways_from(&self, at: Pos) -> usize {
        at.neighbours().into_iter().filter(|&next| self.board.bears(next)).count()
    }

    pub fn compact(&self) -> Option<CompactBoard> {
        CompactBoard::new(&self.board, self.entrance)
    }

    /// For each tile, the fewest moves after which the player has stood on it or slid over it.
    pub fn arrivals(&self, most_moves: i32) -> Option<Grid<Option<u32>>> {
        let compact = self.compact()?;
        let mut arrivals = self.board.ground.filled_like(None);
        let mut seen = Tiles::default();
        let mut note = |tiles: Tiles, moves| {
            (tiles - seen).for_each(|tile| arrivals[compact.place(tile)] = Some(moves));
            seen = seen | tiles;
        };
        let mut listed = vec![];
        let search = explore(&compact, most_moves);
        for node in &search.nodes {
            note(compact.reach(&node.state), node.moves);
            // A slide passes over tiles on which no state has the player.
            if !compact.ice.is_empty() {
                compact.list_moves(&node.state, &mut listed);
            }
            for &((mut at, dir), after) in &listed {
                let mut passed = compact.reach(&after);
                while at != after.player {
                    passed = passed | Tiles::only(at);
                    at = compact.next(at, dir);
                }
                note(passed, node.moves + 1);
            }
        }
        Some(arrivals)
    }

    /// Walls up what is cut off from the entrance, trims the rock round the rest, and picks an exit.
    pub fn finish(self, par: u32, dice: &mut Dice) -> Option<GeneratedBoard> {
        let Self { board, entrance } = self;
        let mut joined = vec![entrance];
        let (mut done, mut low, mut high) = (0, entrance, entrance);
        while let Some(&at) = joined.get(done) {
            done += 1;
            low = Pos::new(low.x.min(at.x), low.y.min(at.y));
            high.x = high.x.max(at.x);
            for next in at.neighbours() {
                if board.ground_at(next) != Ground::Wall && !joined.contains(&next) {
                    joined.push(next);
                }
            }
        }
        let mut ground = Grid::new(high.x - low.x + 1, high.y - low.y + 1, Ground::Wall);
        joined.iter().for_each(|&at| ground[at - low] = board.ground[at]);
        let pieces = board.pieces.iter().map(|&(at, piece)| (at - low, piece)).collect();
        let board = Board::new(ground, pieces);
        let top_row = (0..board.ground.width()).map(|x| Pos::new(x, 0));
        // The whole room becomes floor once it is solved, but a gate looks best behind clear ground.
        let has_clear_ground = top_row.clone().any(|at| board.is_free(at));
        let suits = |at| {
            if has_clear_ground { board.is_free(at) } else { board.ground[at] != Ground::Wall }
        };
        let exit = dice.weighted(top_row, |&at| suits(at).into())?;
        board.is_valid().then_some(GeneratedBoard { board, entrance: entrance - low, exit, par })
    }
}

/// Finds the states that lie within `most_moves` of the start, the nearest first.
pub fn explore(board: &CompactBoard, most_moves: i32) -> Search<'_> {
    let mut search = Search::new(board);
    search.run(MOST_STATES, most_moves as u32, &|_| Some(0), &|_| false);
    search
}
