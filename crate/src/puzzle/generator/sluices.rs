//! Sluices, pools and rafts. The room is a lattice of islands, and between two of them lies a wall,
//! a channel to be drained, a raft to be kept afloat or a bridge of crust. Few such rooms are deep by
//! chance, so a plan is changed a little at a time. The brazier goes on the last island reached.

use super::draft::{Draft, UNLIT};
use crate::content::BoardRecipe;
use crate::dice::Dice;
use crate::grid::{Dir, Grid, Pos};
use crate::puzzle::{Board, Ground, Piece};

/// An island is two tiles across, and one more tile parts it from the next.
const PITCH: i32 = 3;
/// How many changes are tried on one plan.
const CHANGES: u32 = 60;

/// Each list is dealt out in order, so a swap within it changes the room.
#[derive(Clone)]
struct Plan {
    /// The two tiles of each border. A raft or a bridge takes the first.
    borders: Vec<[Pos; 2]>,
    /// The north-west tile of each island. The first few have sluices, and the entrance is on the
    /// very first, so that the player can always begin.
    islands: Vec<Pos>,
}

pub fn draft(recipe: &BoardRecipe, dice: &mut Dice) -> Option<Draft> {
    let Draft { board, mut entrance } = Draft::new(recipe, Ground::Wall, dice);
    entrance.x -= i32::from(entrance.x % PITCH == PITCH - 1);
    let mut plan = Plan::new(&board.ground, entrance, dice);
    let mut deepest = 0;
    for _ in 0..CHANGES {
        let changed = plan.changed(dice);
        let mut draft = changed.build(recipe, entrance);
        let arrivals = draft.arrivals(recipe.par.high)?;
        let spare_tiles = changed.islands.iter().skip(recipe.parts.sluices).flat_map(tiles_of);
        let (moves, _, goal) = spare_tiles
            .map(|at| (arrivals.get(at).flatten(), draft.count_beside(at, Ground::Wall), at))
            .max()?;
        // Lighting the brazier is one more move.
        let par = moves.map_or(0, |moves| moves as i32 + 1);
        let is_reached = |at: Pos| arrivals.get(at).flatten().is_some();
        let is_in_reach = |&(at, _): &(Pos, Piece)| at.neighbours().into_iter().any(is_reached);
        if recipe.par.holds(par) && draft.board.pieces.iter().all(is_in_reach) {
            draft.board.pieces.push((goal, UNLIT));
            for at in arrivals.positions() {
                if !is_reached(at) && draft.board.piece_at(at).is_none() {
                    draft.board.ground[at] = Ground::Wall;
                }
            }
            return Some(draft);
        }
        if par >= deepest {
            (deepest, plan) = (par, changed);
        }
    }
    None
}

impl Plan {
    fn new(room: &Grid<Ground>, entrance: Pos, dice: &mut Dice) -> Self {
        let is_corner = |at: &Pos| at.x % PITCH == 0 && at.y % PITCH == 0;
        let mut islands: Vec<Pos> = room.positions().filter(is_corner).collect();
        let mut borders = vec![];
        for &island in &islands {
            for (across, along) in [(Dir::East, Dir::South), (Dir::South, Dir::East)] {
                let first = island + across.offset() * (PITCH - 1);
                if room.contains(first.step(across)) {
                    let second = Some(first.step(along)).filter(|&at| room.contains(at));
                    let mut tiles = [first, second.unwrap_or(first)];
                    dice.shuffle(&mut tiles);
                    borders.push(tiles);
                }
            }
        }
        dice.shuffle(&mut borders);
        dice.shuffle(&mut islands);
        let home = islands.iter().position(|island| tiles_of(island).any(|at| at == entrance));
        islands.swap(0, home.unwrap_or(0));
        Self { borders, islands }
    }

    fn changed(&self, dice: &mut Dice) -> Self {
        let mut plan = self.clone();
        let (borders, islands) = (plan.borders.len(), plan.islands.len());
        if borders > 0 && dice.percent(60) {
            plan.borders.swap(dice.index(borders), dice.index(borders));
        } else if islands > 1 {
            plan.islands[1..].swap(dice.index(islands - 1), dice.index(islands - 1));
        }
        plan
    }

    fn build(&self, recipe: &BoardRecipe, entrance: Pos) -> Draft {
        let parts = recipe.parts;
        let pools = parts.pools.max(1);
        let mut ground = Grid::new(recipe.size[0], recipe.size[1], Ground::Wall);
        for at in self.islands.iter().flat_map(tiles_of) {
            if ground.contains(at) {
                ground[at] = Ground::Floor;
            }
        }
        let mut crossings = self.borders.iter().skip(parts.walls);
        crossings.by_ref().take(parts.crust).for_each(|tiles| ground[tiles[0]] = Ground::Crust);
        for (index, &[first, second]) in crossings.enumerate() {
            let pool = (index % pools) as u8;
            if (index / pools).is_multiple_of(2) {
                (ground[first], ground[second]) = (Ground::Basin(pool), Ground::Basin(pool));
            } else {
                ground[first] = Ground::Raft(pool);
            }
        }
        let mut draft = Draft { board: Board::new(ground, vec![]), entrance };
        for (index, island) in self.islands.iter().take(parts.sluices).enumerate() {
            // A sluice takes the most sheltered tile, where it is in nobody's way.
            let spot = tiles_of(island)
                .filter(|&at| draft.board.ground.contains(at) && at != entrance)
                .max_by_key(|&at| draft.count_beside(at, Ground::Wall));
            draft.board.pieces.extend(spot.map(|at| (at, Piece::Sluice((index % pools) as u8))));
        }
        draft
    }
}

fn tiles_of(&island: &Pos) -> impl Iterator<Item = Pos> + use<> {
    (0..4).map(move |index| island + Pos::new(index % 2, index / 2))
}
