//! How large a sheet file and its parts may be.

use crate::problem::InputError;

pub const FORMAT: u64 = 1;
pub const FILE_BYTES: usize = 4 << 20;
pub const SIDE: usize = 256;
/// The longest side of a puzzle chamber.
pub const CHAMBER_SIDE: usize = 50;
pub const SHEETS_PER_DUNGEON: usize = 30;
/// Its sheets are stamped into caves one at a time, so there may be any number of them.
pub const SET_PIECES_DUNGEON: &str = "set_pieces";
pub const READABLES_PER_SHEET: usize = 500;
pub const NAME_CHARS: usize = 80;
pub const TEXT_CHARS: usize = 20_000;
/// Nesting is limited because every walk over a tree is recursive.
pub const NESTING: usize = 48;
/// JavaScript's numbers are exact up to here.
pub const MAX_INTEGER: u64 = (1 << 53) - 1;

pub(crate) fn check_size(bytes: usize) -> Result<(), InputError> {
    if bytes > FILE_BYTES {
        return Err(InputError::without_line(
            "it is larger than 4 MB, the most that a file may be",
        ));
    }
    Ok(())
}

pub(crate) fn check_nesting(depth: usize, line: u32) -> Result<(), InputError> {
    if depth > NESTING {
        return Err(InputError::at(line, format!("it is nested more than {NESTING} deep")));
    }
    Ok(())
}
