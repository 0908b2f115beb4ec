//! A chamber's board as the snapshot shows it, in the cave's coordinates.

use serde::Serialize;
use tsify::Tsify;

use super::pieces::{piece_appearance, pool_emblem};
use crate::content::{Content, Figure};
use crate::grid::{Dir, Grid, Pos};
use crate::puzzle::{Board, Ground, MOST_POOLS, Piece, Slant};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct BoardView {
    /// The top left tile of the rectangle that holds it.
    pub corner: Pos,
    pub width: i32,
    pub height: i32,
    /// The tiles that have been seen, row by row, but for walls. From the board, that is all.
    pub tiles: Vec<BoardTile>,
    /// The three pools. A tile's or a sluice's `pool` is an index into this list.
    pub pools: Vec<BoardPool>,
    /// Each tile that a beam lights, in order from its lamp.
    pub beam: Vec<BoardStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct BoardTile {
    pub at: Pos,
    pub ground: BoardGround,
    /// For a basin or a raft.
    pub pool: Option<u8>,
    pub piece: Option<BoardPiece>,
    /// It is a bare plate, an unlit brazier or a dark lens.
    pub unmet: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum BoardGround {
    Floor,
    Plate,
    Pit,
    Ice,
    Crust,
    Lava,
    Basin,
    Raft,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct BoardPiece {
    pub kind: BoardPieceKind,
    pub name: String,
    pub figure: Figure,
    /// The way that a lamp shines.
    pub dir: Option<Dir>,
    pub slant: Option<Slant>,
    /// The pool that a sluice works.
    pub pool: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum BoardPieceKind {
    Boulder,
    Brazier,
    Lamp,
    Crystal,
    Prism,
    Lens,
    Sluice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct BoardPool {
    pub name: String,
    pub emblem: Figure,
    pub drained: bool,
}

/// A tile, and a direction of travel there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct BoardStep {
    pub at: Pos,
    pub dir: Dir,
}

impl BoardView {
    pub(super) fn new(
        content: &Content,
        board: &Board,
        corner: Pos,
        is_known: &dyn Fn(Pos) -> bool,
    ) -> Self {
        let unmet = board.unmet_goals();
        let tiles = board.ground.positions().filter(|&tile| is_known(tile + corner));
        let tiles = tiles.filter_map(|tile| {
            let (ground, pool) = ground_view(board.ground[tile])?;
            let piece = board.piece_at(tile).map(|piece| piece_view(content, piece));
            Some(BoardTile { at: tile + corner, ground, pool, piece, unmet: unmet.contains(&tile) })
        });
        let pools = (0..MOST_POOLS).map(|pool| {
            let emblem = pool_emblem(content, pool);
            let (name, emblem) = (emblem.name.clone(), emblem.figure.clone());
            BoardPool { name, emblem, drained: board.is_drained(pool) }
        });
        let beam = board.beam().into_iter().map(|(tile, dir)| BoardStep { at: tile + corner, dir });
        Self {
            corner,
            width: board.ground.width(),
            height: board.ground.height(),
            tiles: tiles.collect(),
            pools: pools.collect(),
            beam: beam.filter(|step| is_known(step.at)).collect(),
        }
    }

    /// The board that this shows, with its (0, 0) on `corner`. What has not been seen is wall.
    pub fn board(&self) -> Board {
        let mut board = Board::new(Grid::new(self.width, self.height, Ground::Wall), vec![]);
        for tile in &self.tiles {
            let (at, pool) = (tile.at - self.corner, tile.pool.unwrap_or(0));
            board.ground[at] = match tile.ground {
                BoardGround::Floor => Ground::Floor,
                BoardGround::Plate => Ground::Plate,
                BoardGround::Pit => Ground::Pit,
                BoardGround::Ice => Ground::Ice,
                BoardGround::Crust => Ground::Crust,
                BoardGround::Lava => Ground::Lava,
                BoardGround::Basin => Ground::Basin(pool),
                BoardGround::Raft => Ground::Raft(pool),
            };
            board.pieces.extend(tile.piece.as_ref().map(|piece| (at, piece.piece(tile.unmet))));
        }
        board.drained = std::array::from_fn(|pool| self.pools[pool].drained);
        board
    }
}

impl BoardPiece {
    fn piece(&self, is_unmet: bool) -> Piece {
        match self.kind {
            BoardPieceKind::Boulder => Piece::Boulder,
            BoardPieceKind::Brazier => Piece::Brazier { lit: !is_unmet },
            BoardPieceKind::Lamp => Piece::Lamp(self.dir.unwrap_or(Dir::North)),
            BoardPieceKind::Crystal => Piece::Crystal(self.slant.unwrap_or(Slant::Rising)),
            BoardPieceKind::Prism => Piece::Prism,
            BoardPieceKind::Lens => Piece::Lens,
            BoardPieceKind::Sluice => Piece::Sluice(self.pool.unwrap_or(0)),
        }
    }
}

fn ground_view(ground: Ground) -> Option<(BoardGround, Option<u8>)> {
    Some(match ground {
        Ground::Wall => return None,
        Ground::Floor => (BoardGround::Floor, None),
        Ground::Plate => (BoardGround::Plate, None),
        Ground::Pit => (BoardGround::Pit, None),
        Ground::Ice => (BoardGround::Ice, None),
        Ground::Crust => (BoardGround::Crust, None),
        Ground::Lava => (BoardGround::Lava, None),
        Ground::Basin(pool) => (BoardGround::Basin, Some(pool)),
        Ground::Raft(pool) => (BoardGround::Raft, Some(pool)),
    })
}

fn piece_view(content: &Content, piece: Piece) -> BoardPiece {
    let appearance = piece_appearance(content, piece);
    let (name, figure) = (appearance.name, appearance.figure);
    let plain = |kind| BoardPiece { kind, name, figure, dir: None, slant: None, pool: None };
    match piece {
        Piece::Boulder => plain(BoardPieceKind::Boulder),
        Piece::Brazier { .. } => plain(BoardPieceKind::Brazier),
        Piece::Lamp(dir) => BoardPiece { dir: Some(dir), ..plain(BoardPieceKind::Lamp) },
        Piece::Crystal(slant) => {
            BoardPiece { slant: Some(slant), ..plain(BoardPieceKind::Crystal) }
        }
        Piece::Prism => plain(BoardPieceKind::Prism),
        Piece::Lens => plain(BoardPieceKind::Lens),
        Piece::Sluice(pool) => BoardPiece { pool: Some(pool), ..plain(BoardPieceKind::Sluice) },
    }
}
