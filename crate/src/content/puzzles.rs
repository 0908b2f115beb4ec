//! The recipes for puzzle chambers. content/puzzles.toml explains each field.

use serde::{Deserialize, Serialize};

use super::{Id, Span};

/// The mechanism that a board is named for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum BoardKind {
    Boulders,
    Ice,
    Beam,
    Sluices,
    Crust,
}

impl BoardKind {
    pub const ALL: [Self; 5] = [Self::Boulders, Self::Ice, Self::Beam, Self::Sluices, Self::Crust];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzles {
    pub gems: u32,
    pub beam_status: Id,
    pub beam_turns: i32,
    pub pool_emblems: [Id; 3],
    /// There is one for each level, from 0.
    pub lever_halls: Vec<HallRecipe>,
    pub recipes: Vec<BoardRecipe>,
}

/// How large a lever hall is, and how hard it has to come out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HallRecipe {
    pub rooms: [usize; 2],
    pub marks: usize,
    pub par: Span,
    pub aimless_pulls: u32,
    pub tries: u32,
}

/// What goes into one sort of board, and how hard it has to come out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardRecipe {
    pub name: String,
    pub kind: BoardKind,
    pub level: u8,
    pub par: Span,
    #[serde(default)]
    pub tries: u32,
    #[serde(default)]
    pub choices: usize,
    #[serde(default)]
    pub tangled: bool,
    #[serde(default)]
    pub size: [i32; 2],
    #[serde(default)]
    pub parts: BoardParts,
    pub drawn: Vec<String>,
}

/// How many of each thing a board is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BoardParts {
    pub walls: usize,
    pub floor: usize,
    pub ice: usize,
    pub crust: usize,
    pub lava: usize,
    pub pits: usize,
    pub boulders: usize,
    pub braziers: usize,
    pub lamps: usize,
    pub crystals: usize,
    pub decoys: usize,
    pub forks: usize,
    pub beyond_prism: usize,
    pub lenses: usize,
    pub pools: usize,
    pub sluices: usize,
}

impl Puzzles {
    pub const TOP_LEVEL: u8 = 3;
    /// A board of this width and height is still whole on a phone.
    pub const LONGEST_SIDE: i32 = 8;

    /// A level above the top one counts as the top one.
    pub fn lever_hall(&self, level: u8) -> &HallRecipe {
        &self.lever_halls[usize::from(level.min(Self::TOP_LEVEL))]
    }

    /// The recipes of that kind and level. A level above the top one counts as the top one.
    pub fn recipes_for(&self, kind: BoardKind, level: u8) -> Vec<&BoardRecipe> {
        let level = level.min(Self::TOP_LEVEL);
        self.recipes.iter().filter(|recipe| recipe.kind == kind && recipe.level == level).collect()
    }
}
