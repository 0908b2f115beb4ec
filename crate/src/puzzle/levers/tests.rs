use super::*;
use crate::dice::Seed;

/// Rooms in a row, entered at the first, with the goal after the last lever. Each grille leads to
/// the next room.
fn row(levers: &[Mark], grilles: &[(Mark, bool)]) -> LeverHall {
    let grille = |(room, &(mark, open_at_first))| HallGrille {
        rooms: [room, room + 1],
        mark,
        open_at_first,
    };
    LeverHall {
        columns: levers.len() + 1,
        levers: [levers, &[Mark::First]].concat(),
        grilles: grilles.iter().enumerate().map(grille).collect(),
        entrance: 0,
        goal: levers.len(),
        par: 0,
    }
}

#[test]
fn a_hall_in_which_each_lever_opens_the_way_on_takes_no_planning() {
    let hall = row(&[Mark::First, Mark::Second], &[(Mark::First, false), (Mark::Second, false)]);
    assert_eq!(hall.par_if_safe(), Some(2));
    assert!(hall.yields_to_each_lever_once());
    assert_eq!([1, 2].map(|pulls| hall.yields_to_wandering(pulls)), [false, true]);
}

#[test]
fn a_room_whose_lever_swings_none_of_its_grilles_could_strand_the_player() {
    let hall = row(&[Mark::First, Mark::Second], &[(Mark::First, false), (Mark::First, false)]);
    assert_eq!(hall.par_if_safe(), None);
}

#[test]
fn every_recipe_makes_halls_that_differ_and_need_some_lever_twice() {
    for (level, recipe) in (0..).zip(&Content::builtin().puzzles.lever_halls) {
        let make = |seed| generate_hall(recipe, &mut Seed::new("halls").unwrap().dice("", seed));
        let halls: Vec<LeverHall> = (0..20).map(|seed| make(seed).expect("no hall")).collect();
        for hall in &halls {
            assert!(recipe.par.holds(hall.par as i32), "level {level}: {hall:?}");
            assert_eq!(hall.par_if_safe(), Some(hall.par), "level {level}: {hall:?}");
            assert!(!hall.yields_to_each_lever_once(), "level {level}: {hall:?}");
            assert!(level == 0 || !hall.yields_to_wandering(2 * hall.par), "{hall:?}");
        }
        assert!(halls.iter().filter(|&hall| *hall == halls[0]).count() < 5, "level {level}");
    }
}
