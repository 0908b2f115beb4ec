//! Checks the recipes for puzzle chambers. The tests of `puzzle` solve their drawn boards.

use super::super::{BoardKind, Puzzles};
use super::Checker;

impl Checker<'_> {
    pub(super) fn puzzles(&mut self) {
        let puzzles = &self.content.puzzles;
        self.begin_entry("puzzles", "");
        let content = self.content;
        self.id_exists(&puzzles.beam_status, "statuses", &content.statuses);
        puzzles.pool_emblems.iter().for_each(|id| self.id_exists(id, "emblems", &content.emblems));
        for kind in BoardKind::ALL {
            for level in 0..=Puzzles::TOP_LEVEL {
                let has_recipe = !puzzles.recipes_for(kind, level).is_empty();
                self.require(has_recipe, "", format!("{kind:?} has no recipe of level {level}"));
            }
        }
        let one_each = puzzles.lever_halls.len() == usize::from(Puzzles::TOP_LEVEL) + 1;
        self.require(one_each, "lever_halls", "each level needs one lever hall");
        for hall in &puzzles.lever_halls {
            let fits = hall.rooms.iter().chain([&hall.marks]).all(|count| (2..=3).contains(count));
            self.require(fits, "lever_halls", "a hall has 2 or 3 rooms each way, and 2 or 3 marks");
        }
        for recipe in &puzzles.recipes {
            let fits = recipe.size.iter().all(|side| (3..=Puzzles::LONGEST_SIDE).contains(side));
            self.require(fits || recipe.tries == 0, &recipe.name, "a side is from 3 to 8 tiles");
            self.require(recipe.parts.pools <= 3, &recipe.name, "a board has at most 3 pools");
            self.require(!recipe.drawn.is_empty(), &recipe.name, "a recipe needs a drawn board");
        }
    }
}
