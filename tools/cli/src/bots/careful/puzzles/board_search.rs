//! A breadth-first search over `Board::play`. It shares nothing with the game's solver, so a bot's
//! gem shows that the screen tells a player all that they need.

use std::collections::HashSet;

use hollowpack::grid::{Cell, Dir, Pos};
use hollowpack::puzzle::{Board, Piece, Slant};

/// The search gives up once it has reached this many states.
const MOST_STATES: usize = 400_000;

/// One move of a solution: the tile to stand on, and the way to walk from it.
#[derive(Clone, Copy)]
pub struct Step {
    pub stand: Pos,
    pub dir: Dir,
}

/// A board with the player on it, and the state and the step that led to it.
struct State {
    board: Board,
    player: Pos,
    reached_by: Option<(usize, Step)>,
}

/// A solution in the fewest moves, with its last move first.
pub fn search(board: &Board, player: Pos) -> Option<Vec<Step>> {
    let mut states = vec![State { board: board.clone(), player, reached_by: None }];
    let mut seen = HashSet::new();
    for index in 0..MOST_STATES {
        let State { board, player, .. } = states.get(index)?;
        let stands = walkable_from(board, *player);
        let mut onward = vec![];
        for (&stand, dir) in stands.iter().flat_map(|stand| Dir::ALL.map(|dir| (stand, dir))) {
            if stands.contains(&stand.step(dir)) {
                continue;
            }
            let Ok(played) = board.play(stand, dir, &|_| false) else { continue };
            if !seen.insert(identity(&played.after, played.player)) {
                continue;
            }
            let reached_by = Some((index, Step { stand, dir }));
            if played.after.is_solved() {
                let way = std::iter::successors(reached_by, |&(from, _)| states[from].reached_by);
                return Some(way.map(|(_, step)| step).collect());
            }
            onward.push(State { board: played.after, player: played.player, reached_by });
        }
        states.extend(onward);
    }
    None
}

/// Equal for two states that differ only by a free walk, or by which boulder is which.
pub fn identity(board: &Board, player: Pos) -> (Vec<u8>, [bool; 3], Option<Pos>) {
    let mut tiles: Vec<u8> = board.ground.cells().iter().map(|ground| ground.to_byte()).collect();
    for &(at, piece) in &board.pieces {
        // Only boulders move, so one bit tells the state of whatever is on a tile.
        if let Piece::Boulder | Piece::Brazier { lit: true } | Piece::Crystal(Slant::Rising) = piece
        {
            tiles[(at.y * board.ground.width() + at.x) as usize] |= 0x80;
        }
    }
    (tiles, board.drained, walkable_from(board, player).into_iter().min())
}

/// The tiles that the player can reach without making a move.
fn walkable_from(board: &Board, player: Pos) -> Vec<Pos> {
    let (mut tiles, mut seen) = (vec![player], board.ground.filled_like(false));
    if !board.is_plain(player) {
        return tiles;
    }
    seen[player] = true;
    let mut index = 0;
    while let Some(&at) = tiles.get(index) {
        for next in at.neighbours() {
            if seen.get(next) == Some(false) {
                seen[next] = true;
                tiles.extend(board.is_plain(next).then_some(next));
            }
        }
        index += 1;
    }
    tiles
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moves(rows: &str) -> Option<usize> {
        let (board, player) = Board::from_rows(rows).unwrap();
        search(&board, player.unwrap()).map(|steps| steps.len())
    }

    #[test]
    fn walking_round_a_boulder_is_free() {
        assert_eq!(moves("....\n@O..\n....\n..x."), Some(3));
    }

    #[test]
    fn a_boulder_in_a_corner_has_no_solution() {
        assert_eq!(moves("O.@\n..x"), None);
    }
}
