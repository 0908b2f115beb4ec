//! The rooms that are stamped onto the main route.

use super::*;
use crate::cave::{SET_PIECE_SIDE, set_piece_variants};
use crate::sheet::set_pieces;

#[test]
fn every_variant_of_every_set_piece_is_flawless_asks_something_and_fits_between_two_doors() {
    assert!(set_pieces().len() >= 30);
    for floor in set_pieces().iter().flat_map(set_piece_variants) {
        let (name, review) = (&floor.name, designer::review(&floor));
        assert!(review.problems.is_empty(), "{name}: {:?}", review.problems);

        let creatures = floor.things.iter().filter(|thing| thing.kind == "monster").count();
        let mut triggers = floor.zones.iter().flat_map(|zone| &zone.triggers);
        let has_a_price = triggers.any(|trigger| trigger.rule.contains("hurt self"));
        assert!((2..=5).contains(&creatures) || creatures == 0 && has_a_price, "{name}");

        let mut sides = floor.rows.iter().map(|row| row.chars().count()).chain([floor.rows.len()]);
        assert!(sides.all(|side| side <= SET_PIECE_SIDE), "{name}");
        for thing in &floor.things {
            match &*thing.kind {
                "start" => assert_eq!(thing.at[1], floor.rows.len() as i32 - 1, "{name}"),
                "exit" => assert_eq!(thing.at[1], 0, "{name}"),
                kind => assert!(
                    !["gate", "opener", "camp", "terco", "bars", "shortcut"].contains(&kind),
                    "{name}"
                ),
            }
        }
    }
}
