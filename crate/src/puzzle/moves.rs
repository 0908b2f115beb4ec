//! What happens when the player walks one way on a board.

use super::board::{Board, Ground, Piece};
use crate::grid::{Dir, Pos};

/// The outcome of one step, push, slide or turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub after: Board,
    /// Where the player ends up.
    pub player: Pos,
    /// It is empty for a plain step, which does not count towards par.
    pub changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A boulder has moved. If it `fell`, it has filled the pit on `to`.
    Pushed {
        from: Pos,
        to: Pos,
        fell: bool,
    },
    /// The player has gone onto ice, or moved off it.
    Slid,
    /// The player has stepped onto crust.
    Cracked,
    /// The crust on that tile has fallen behind the player.
    Crumbled(Pos),
    Lit(Pos),
    Turned(Pos),
    /// That pool has been drained or filled.
    Sluiced(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    /// The tile cannot be entered, and holds nothing that can be worked.
    NoWay,
    BoulderStuck,
    /// A sluice cannot be worked from a pool.
    NotFromHere,
}

impl Board {
    /// Plays a walk from `from` towards `dir`. `is_occupied` tells where a creature stands, which
    /// stops a slide or a boulder as a wall does.
    pub fn play(
        &self,
        from: Pos,
        dir: Dir,
        is_occupied: &dyn Fn(Pos) -> bool,
    ) -> Result<Move, Blocked> {
        let next = from.step(dir);
        let mut played = Move { after: self.clone(), player: from, changes: vec![] };
        match self.piece_at(next) {
            Some(Piece::Crystal(slant)) => {
                played.after.replace(next, (next, Piece::Crystal(slant.turned())));
                played.changes.push(Change::Turned(next));
            }
            Some(Piece::Sluice(pool)) => {
                if matches!(self.ground_at(from), Ground::Basin(_) | Ground::Raft(_)) {
                    return Err(Blocked::NotFromHere);
                }
                played.after.drained[usize::from(pool)] ^= true;
                played.changes.push(Change::Sluiced(pool));
            }
            // The player follows the boulder, so its tile has to bear them.
            Some(Piece::Boulder) if self.bears(next) => {
                played.push(next, dir, is_occupied)?;
                played.walk(dir, is_occupied);
            }
            _ if self.is_free(next) && !is_occupied(next) => played.walk(dir, is_occupied),
            _ => return Err(Blocked::NoWay),
        }
        Ok(played)
    }

    fn replace(&mut self, at: Pos, with: (Pos, Piece)) {
        self.pieces.iter_mut().filter(|(place, _)| *place == at).for_each(|piece| *piece = with);
    }
}

impl Move {
    fn push(
        &mut self,
        from: Pos,
        dir: Dir,
        is_occupied: &dyn Fn(Pos) -> bool,
    ) -> Result<(), Blocked> {
        let board = &mut self.after;
        let can_roll_to = |at: Pos| {
            matches!(board.ground_at(at), Ground::Floor | Ground::Plate | Ground::Ice | Ground::Pit)
                && board.piece_at(at).is_none()
                && !is_occupied(at)
        };
        let mut to =
            Some(from.step(dir)).filter(|&to| can_roll_to(to)).ok_or(Blocked::BoulderStuck)?;
        while board.ground[to] == Ground::Ice && can_roll_to(to.step(dir)) {
            to = to.step(dir);
        }
        let fell = board.ground[to] == Ground::Pit;
        if fell {
            board.ground[to] = Ground::Floor;
            board.pieces.retain(|&(at, _)| at != from);
        } else {
            board.replace(from, (to, Piece::Boulder));
        }
        self.changes.push(Change::Pushed { from, to, fell });
        Ok(())
    }

    /// Takes the player one tile on, and further for as long as they are on ice.
    fn walk(&mut self, dir: Dir, is_occupied: &dyn Fn(Pos) -> bool) {
        let Self { after: board, player, changes } = self;
        if board.ground_at(*player) == Ground::Crust {
            board.ground[*player] = Ground::Lava;
            changes.push(Change::Crumbled(*player));
        }
        if [*player, player.step(dir)].iter().any(|&at| board.ground_at(at) == Ground::Ice) {
            changes.push(Change::Slid);
        }
        loop {
            *player = player.step(dir);
            if board.piece_at(*player) == Some(Piece::Brazier { lit: false }) {
                board.replace(*player, (*player, Piece::Brazier { lit: true }));
                changes.push(Change::Lit(*player));
            }
            let next = player.step(dir);
            if board.ground[*player] != Ground::Ice || !board.is_free(next) || is_occupied(next) {
                break;
            }
        }
        if board.ground[*player] == Ground::Crust {
            changes.push(Change::Cracked);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Walks east from the west end of a row, with a creature in the column `creature`. Returns the
    /// row afterwards, and the player's column.
    fn east(row: &str, creature: Option<i32>) -> Result<(String, i32), Blocked> {
        let (board, _) = Board::from_rows(row).unwrap();
        let played = board.play(Pos::new(0, 0), Dir::East, &|at| Some(at.x) == creature)?;
        Ok((played.after.rows().concat(), played.player.x))
    }

    #[test]
    fn a_slide_lights_what_it_passes_and_stops_short_of_harm() {
        assert_eq!(east("._&_~", None), Ok(("._+_~".into(), 3)));
    }

    #[test]
    fn a_creature_stops_a_slide_and_a_boulder() {
        assert_eq!(east(".___.", Some(3)), Ok((".___.".into(), 2)));
        assert_eq!(east(".O___.", Some(4)), Ok((".._Q_.".into(), 1)));
        assert_eq!(east(".O.", Some(2)), Err(Blocked::BoulderStuck));
    }

    #[test]
    fn a_boulder_fills_a_pit_and_crust_falls_behind_the_player() {
        assert_eq!(east("%Ou", None), Ok(("~..".into(), 1)));
    }

    #[test]
    fn a_sluice_cannot_be_worked_from_a_raft() {
        assert_eq!(east("A1", None), Err(Blocked::NotFromHere));
    }

    #[test]
    fn the_player_does_not_follow_a_boulder_onto_lava() {
        let (mut board, _) = Board::from_rows(".O.").unwrap();
        board.ground[Pos::new(1, 0)] = Ground::Lava;
        assert_eq!(board.play(Pos::new(0, 0), Dir::East, &|_| false), Err(Blocked::NoWay));
    }
}
