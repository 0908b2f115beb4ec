//! Makes a floor of a drawing that is only the inside of a puzzle chamber.

use super::blocks::Block;
use super::level::{EXIT, Level, ROCK, START, Stamp};
use crate::limits;
use crate::problem::InputError;

/// The gate and the exit take two rows above the room.
const MARGIN: usize = 2;

/// The tiles that are joined to the start, each as a column and a row, in reading order.
pub(super) fn room(block: &Block, level: &Level) -> Result<Vec<[usize; 2]>, InputError> {
    let mut starts = level.things.iter().filter(|thing| thing.1 == START).map(|thing| thing.0);
    let start = starts.next().ok_or_else(|| block.error(0, "this level has no player (@)"))?;
    if let Some([_, y]) = starts.next() {
        let cause = "this is a second player: put an empty line between two levels";
        return Err(block.error(y, cause));
    }
    let (mut unmet, mut pending, mut room) = (level.rows.clone(), vec![start], vec![]);
    while let Some([x, y]) = pending.pop() {
        let tile = unmet.get_mut(y).and_then(|row| row.get_mut(x));
        if tile.is_some_and(|tile| std::mem::replace(tile, ROCK) != ROCK) {
            room.push([x, y]);
            pending.extend(neighbours([x, y]));
        }
    }
    room.sort_unstable_by_key(|&[x, y]| (y, x));
    Ok(room)
}

/// Fails for the first character outside the `room` that `matters`.
pub(super) fn refuse_walled_off(
    block: &Block,
    room: &[[usize; 2]],
    matters: fn(char) -> bool,
) -> Result<(), InputError> {
    let stray = block.glyphs().find(|&(at, glyph)| matters(glyph) && !holds(room, at));
    let Some(([x, y], glyph)) = stray else { return Ok(()) };
    Err(block
        .error(y, format!("the \"{glyph}\" in column {} is walled off from the player", x + 1)))
}

fn holds(room: &[[usize; 2]], [x, y]: [usize; 2]) -> bool {
    room.binary_search_by_key(&(y, x), |&[x, y]| (y, x)).is_ok()
}

/// Those that would lie above or to the left of the drawing wrap round, and so are off it too.
pub(super) fn neighbours([x, y]: [usize; 2]) -> [[usize; 2]; 4] {
    [[x.wrapping_sub(1), y], [x + 1, y], [x, y.wrapping_sub(1)], [x, y + 1]]
}

/// Turns all but the `room` into rock, and adds a gate in its top wall with the exit behind it. No
/// piece can be moved into a gate, so the par stays as it was.
pub(super) fn enclose(
    block: &Block,
    mut level: Level,
    room: &[[usize; 2]],
) -> Result<Level, InputError> {
    let [gate_x, top] = room[0];
    let (left, right) =
        room.iter().fold((gate_x, gate_x), |(left, right), &[x, _]| (left.min(x), right.max(x)));
    let (width, height) = (right - left + 1, room[room.len() - 1][1] - top + 1);
    if width.max(height) > limits::CHAMBER_SIDE {
        let cause = format!("a chamber may be at most {0}×{0} tiles", limits::CHAMBER_SIDE);
        return Err(block.error(0, cause));
    }
    let moved = |[x, y]: [usize; 2]| [x + 1 - left, y + MARGIN - top];
    let mut rows = vec![vec![ROCK; width + 2]; height + MARGIN + 1];
    for &at in room {
        let [x, y] = moved(at);
        rows[y][x] = level.rows[at[1]][at[0]];
    }
    level.things.retain(|(at, _)| holds(room, *at));
    level.things.iter_mut().for_each(|(at, _)| *at = moved(*at));
    let [x, _] = moved(room[0]);
    for (y, stamp) in [(1, Stamp::OfLock("gate", "chamber")), (0, EXIT)] {
        rows[y][x] = '.';
        level.things.push(([x, y], stamp));
    }
    level.rows = rows;
    Ok(level)
}
