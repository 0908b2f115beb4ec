//! Makes a lever hall. Few random halls are safe, so it starts from a dull one that is, and keeps
//! changing one lever or one wall until the hall takes planning.
//!
//! A hall is safe if the switch can be reached from every room, with the marks set in every way.

use super::{HallGrille, LeverHall, Mark};
use crate::content::HallRecipe;
use crate::dice::Dice;

/// This share of the changes that take the par further from the recipe's are kept all the same.
const SETBACK_PERCENT: i32 = 5;
/// This share of the changes to a wall leave it with no grille.
const BLANK_WALL_PERCENT: i32 = 20;

/// Returns `None` if the recipe's tries run out.
pub fn generate_hall(recipe: &HallRecipe, dice: &mut Dice) -> Option<LeverHall> {
    let [columns, rows] = recipe.rooms;
    let rooms = columns * rows;
    let across = (0..rooms).filter(|room| room % columns > 0).map(|room| [room - 1, room]);
    let walls: Vec<_> = across.chain((columns..rooms).map(|room| [room - columns, room])).collect();
    let shut = |&rooms| HallGrille { rooms, mark: Mark::First, open_at_first: false };
    let mut hall = LeverHall {
        columns,
        levers: vec![Mark::First; rooms],
        grilles: walls.iter().map(shut).collect(),
        entrance: rooms - 1 - dice.index(columns),
        // A goal in the middle would cut a low hall in two.
        goal: (columns - 1) * dice.index(2),
        par: 1,
    };
    let marks = &Mark::OWN[..recipe.marks];
    let miss = |par: u32| (recipe.par.low - par as i32).max(par as i32 - recipe.par.high).max(0);
    let mut draft = hall.clone();
    for _ in 0..recipe.tries {
        draft.levers.clone_from(&hall.levers);
        draft.grilles.clone_from(&hall.grilles);
        change_one_part(&mut draft, &walls, marks, dice);
        let Some(par) = draft.par_if_safe() else { continue };
        if miss(par) <= miss(hall.par) || dice.percent(SETBACK_PERCENT) {
            draft.par = par;
            std::mem::swap(&mut hall, &mut draft);
            if miss(par) == 0 && takes_planning(&hall, recipe) {
                return Some(hall);
            }
        }
    }
    None
}

fn change_one_part(hall: &mut LeverHall, walls: &[[usize; 2]], marks: &[Mark], dice: &mut Dice) {
    let mark = marks[dice.index(marks.len())];
    let part = dice.index(walls.len() + hall.levers.len());
    let Some(&rooms) = walls.get(part) else {
        hall.levers[part - walls.len()] = mark;
        return;
    };
    hall.grilles.retain(|grille| grille.rooms != rooms);
    if !dice.percent(BLANK_WALL_PERCENT) {
        hall.grilles.push(HallGrille { rooms, mark, open_at_first: dice.percent(50) });
    }
}

/// Every mark has a lever and a grille, and neither kind of aimless pulling gets through.
fn takes_planning(hall: &LeverHall, recipe: &HallRecipe) -> bool {
    let is_in_use = |&mark: &Mark| {
        hall.rooms_with_levers().any(|room| hall.levers[room] == mark)
            && hall.grilles.iter().any(|grille| grille.mark == mark)
    };
    Mark::OWN[..recipe.marks].iter().all(is_in_use)
        && !hall.yields_to_wandering(recipe.aimless_pulls)
        && !hall.yields_to_each_lever_once()
}
