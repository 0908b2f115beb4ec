//! Puzzles in words, so that each can be solved with the map off.

use super::levers::lever_lines;
use super::wide_locks::wide_lock_lines;
use crate::cave::PuzzleKind;
use crate::content::Content;
use crate::game::{
    Action, BoardGround, BoardPieceKind, BoardTile, BoardView, ChamberView, Snapshot, Words,
};
use crate::grid::Pos;
use crate::text::lookup::player_position;

/// The whole of each puzzle at hand: what it asks, its rules, and its ground row by row.
pub fn puzzle_lines(content: &Content, view: &Snapshot) -> Vec<String> {
    let mut lines = vec![];
    for puzzle in view.puzzles.iter().filter(|puzzle| puzzle.at_hand) {
        lines.push(content.say("text.puzzle", &[("name", &puzzle.name), ("goal", &puzzle.goal)]));
        lines.extend(puzzle.rules.iter().cloned());
        match &puzzle.chamber {
            Some(chamber) => {
                let mut pieces = chamber.board.tiles.iter().flat_map(|tile| &tile.piece);
                let has_crystals = pieces.any(|piece| piece.kind == BoardPieceKind::Crystal);
                lines.extend(has_crystals.then(|| content.say("text.crystals", &[])));
                lines.extend(rows(content, &chamber.board, player_position(view)));
                lines.push(content.say("text.chamber_verbs", &[]));
            }
            None if view.player.hunted => {}
            None if puzzle.kind == PuzzleKind::Levers => {
                lines.extend(lever_lines(content, view, puzzle))
            }
            None => lines.extend(wide_lock_lines(content, view, puzzle)),
        }
    }
    lines.extend(board_state(content, view));
    lines
}

/// What a move may have changed on the board at hand, and the moves that can be made next.
pub fn board_state(content: &Content, view: &Snapshot) -> Vec<String> {
    // From the doorway only a part of it is known, and the player has not been told what it is.
    let Some(chamber) = chamber_at_hand(view).filter(|_| is_on_a_board(view)) else {
        return vec![];
    };
    let board = &chamber.board;
    let drained = board.pools.iter().filter(|pool| pool.drained).map(|pool| pool.name.clone());
    let places = |wanted: &dyn Fn(&BoardTile) -> bool| -> Vec<String> {
        board.tiles.iter().filter(|tile| wanted(tile)).map(|tile| coordinates(tile.at)).collect()
    };
    let is_boulder = |tile: &BoardTile| {
        tile.piece.as_ref().is_some_and(|one| one.kind == BoardPieceKind::Boulder)
    };
    let steps = chamber.steps.iter().filter_map(|step| {
        let choice =
            view.actions.iter().find(|one| one.action == Action::Move { dir: step.dir })?;
        Some(if step.at == player_position(view) {
            choice.label.clone()
        } else {
            content
                .say("text.move_to", &[("move", &choice.label), ("place", &coordinates(step.at))])
        })
    });
    let lists = [
        ("text.boulders", places(&is_boulder)),
        ("text.beam", beam_legs(content, board)),
        ("text.drained", drained.collect()),
        ("text.unmet", places(&|tile| tile.unmet)),
        ("text.board_moves", steps.collect()),
    ];
    let lists = lists.iter().filter(|(_, list)| !list.is_empty());
    let mut lines: Vec<String> =
        lists.map(|(key, list)| content.say(key, &[("list", &list.join("; "))])).collect();
    lines.extend(
        chamber.par.map(|par| content.say("text.par", &[("moves", &chamber.moves), ("par", &par)])),
    );
    lines
}

/// Tells each beam by the pieces that it lights, with the way that it leaves each, and by its end.
fn beam_legs(content: &Content, board: &BoardView) -> Vec<String> {
    let legs = board.beam.iter().enumerate().filter_map(|(index, step)| {
        let goes_on =
            board.beam.get(index + 1).is_some_and(|next| next.at == step.at.step(step.dir));
        let has_piece = board.tiles.iter().any(|tile| tile.at == step.at && tile.piece.is_some());
        let key = if goes_on { has_piece.then_some("text.beam_leg")? } else { "text.beam_end" };
        let way = content.bearing(Pos::default(), step.dir.offset());
        Some(content.say(key, &[("place", &coordinates(step.at)), ("dir", &way)]))
    });
    legs.collect()
}

pub fn is_on_a_board(view: &Snapshot) -> bool {
    let mut tiles = chamber_at_hand(view).into_iter().flat_map(|chamber| &chamber.board.tiles);
    tiles.any(|tile| tile.at == player_position(view))
}

pub fn chamber_at_hand(view: &Snapshot) -> Option<&ChamberView> {
    view.puzzles.iter().filter(|puzzle| puzzle.at_hand).find_map(|puzzle| puzzle.chamber.as_ref())
}

fn rows(content: &Content, board: &BoardView, player: Pos) -> Vec<String> {
    let row = |y| {
        let names = (0..board.width).map(|x| {
            let at = Pos::new(board.corner.x + x, y);
            let tile = board.tiles.iter().find(|tile| tile.at == at);
            let name =
                tile.map_or(content.say("text.wall", &[]), |one| tile_name(content, board, one));
            if at == player { content.say("text.you_on", &[("ground", &name)]) } else { name }
        });
        let tiles = names.collect::<Vec<_>>().join(", ");
        content.say("text.row", &[("y", &y), ("x", &board.corner.x), ("tiles", &tiles)])
    };
    (board.corner.y..board.corner.y + board.height).map(row).collect()
}

fn tile_name(content: &Content, board: &BoardView, tile: &BoardTile) -> String {
    let pool = &board.pools[usize::from(tile.pool.unwrap_or(0))];
    let key = match tile.ground {
        BoardGround::Floor => "text.floor",
        BoardGround::Plate => "text.plate",
        BoardGround::Pit => "puzzle.pit",
        BoardGround::Ice => "ground.ice",
        BoardGround::Crust => "puzzle.crust",
        BoardGround::Lava => "ground.lava",
        BoardGround::Basin if pool.drained => "text.bed",
        BoardGround::Basin => "text.water",
        BoardGround::Raft if pool.drained => "text.grounded",
        BoardGround::Raft => "text.raft",
    };
    let ground = content.say(key, &[("emblem", &pool.name)]);
    let Some(piece) = &tile.piece else { return ground };
    let name = match (piece.kind, piece.dir) {
        (_, Some(dir)) => {
            let dir = content.bearing(Pos::default(), dir.offset());
            content.say("text.shining", &[("name", &piece.name), ("dir", &dir)])
        }
        (BoardPieceKind::Brazier | BoardPieceKind::Lens, _) if !tile.unmet => {
            content.say("text.lit", &[("name", &piece.name)])
        }
        _ => piece.name.clone(),
    };
    match tile.ground {
        BoardGround::Floor => name,
        _ => content.say("text.piece_on", &[("name", &name), ("ground", &ground)]),
    }
}

pub(super) fn coordinates(at: Pos) -> String {
    format!("{},{}", at.x, at.y)
}
