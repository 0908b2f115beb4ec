//! Puts the snapshot and the answers to queries into lines of text.

mod character;
mod descent;
mod ground;
mod help;
mod house;
mod journal;
mod levers;
mod lists;
mod map;
mod pack;
mod puzzles;
mod surroundings;
mod threats;
mod urgent;
mod wide_locks;

pub use character::{character_sheet, vow_list};
pub use descent::{origin_list, way_list, ways_at_hand};
pub use ground::nearest_ground;
pub use help::{general_help, help_on};
pub use house::{blueprint_in_full, blueprint_list, house_plots};
pub use journal::{alias_list, fact_list, note_list, recap, recent_log};
pub use levers::pull_lines;
pub use lists::entry_line;
pub use map::{MAP_SETTING, map_lines};
pub use pack::{artifact_line, inventory, item_in_full, recipe_list};
pub use puzzles::{board_state, is_on_a_board, puzzle_lines};
pub use surroundings::{conditions, creature_lines, look_around};
pub use urgent::urgent_lines;
