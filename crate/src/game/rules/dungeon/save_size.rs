//! How long the save of a dungeon can become, so that one that would outgrow storage is refused
//! before it is begun.

use serde::Serialize;

use crate::game::LOG_LENGTH;
use crate::game::rules::{Chamber, Section};
use crate::sheet::Floor;
use crate::terrain::Terrain;

/// Lengths are in UTF-16 code units. Browsers store about 5 million, and a slot keeps the previous
/// save too.
const LONGEST_SAVE: usize = 2_400_000;

/// Room for what does not depend on the sheets: the player, the house, the geology, the story, what
/// creatures remember, spreading fire, and the most that can be left on the ground.
const ALLOWANCE: usize = 600_000;
/// A grid is run-length encoded, and a run of one tile takes this much, as in `10,1,`.
const LONGEST_RUN: usize = 5;
/// Room for what a chamber holds beside its boards, which is mostly the solution that Show me follows.
const CHAMBER_ALLOWANCE: usize = 20_000;

#[derive(Default)]
pub struct SaveSize {
    /// The longest that the save can be on any floor so far, with the later ones still ahead.
    longest: usize,
    /// The notes that triggers can make, which outlast their floor.
    notes: usize,
    /// A trigger's words can fill every line of the log.
    longest_saying: usize,
}

impl SaveSize {
    /// Call it for each floor in order, with the section that the floor begins as.
    pub fn add_floor(&mut self, floor: &Floor, section: &Section) {
        for trigger in floor.zones.iter().flat_map(|zone| &zone.triggers) {
            self.notes += json_length(&trigger.rule);
            self.longest_saying = self.longest_saying.max(json_length(&trigger.says));
        }
        let while_ahead = if self.longest == 0 { 0 } else { self.longest + json_length(floor) };
        self.longest = while_ahead.max(longest_form(section) + self.notes);
    }

    pub fn fits(&self) -> bool {
        self.longest + LOG_LENGTH * self.longest_saying + ALLOWANCE <= LONGEST_SAVE
    }
}

/// Whether `floor`, which was built as `cave`, fits as a dungeon by itself.
pub fn can_be_saved(
    content: &crate::content::Content,
    seed: &crate::dice::Seed,
    floor: &Floor,
    cave: &crate::cave::Cave,
) -> bool {
    let mut size = SaveSize::default();
    size.add_floor(floor, &Section::new(content, cave.clone(), seed, floor.depth));
    size.fits() && floor.text_bytes() <= crate::cave::drawn_floor::MOST_BYTES
}

/// The longest that a section can become. The player's memory comes to hold a copy of every thing,
/// and two grids in which every tile may be a run of its own.
fn longest_form(section: &Section) -> usize {
    use Terrain::{Growth, Ice, Lava, Shallows, Water};
    let tiles = section.layout.terrain.cells();
    let changeable =
        tiles.iter().filter(|&tile| [Growth, Shallows, Water, Ice, Lava].contains(tile));
    json_length(section)
        + json_length(&section.things)
        + LONGEST_RUN * (2 * tiles.len() + changeable.count())
        + section.chambers.iter().map(longest_chamber).sum::<usize>()
}

/// What a chamber can add in play: the boards that Undo keeps, and its changes to the terrain. In
/// each of them every tile may be a run of its own, and every piece may take two more digits.
fn longest_chamber(chamber: &Chamber) -> usize {
    let board = &chamber.board;
    let grid = LONGEST_RUN * board.ground.cells().len();
    let undo = json_length(&(board, chamber.corner)) + grid + 2 * board.pieces.len();
    Chamber::MOST_BOARDS * undo + grid + CHAMBER_ALLOWANCE
}

fn json_length(value: &impl Serialize) -> usize {
    serde_json::to_string(value).expect("saved types have only string keys").encode_utf16().count()
}
