mod puzzles;

use super::*;
use crate::cave::model::Placed;
use crate::content::Content;
use crate::sheet::{Piece, Sheet};

fn drawn(rows: &[&str]) -> Cave {
    let legend = [
        ('g', Piece::keeper("goblin_delver")),
        ('p', Piece::Opener(LockKind::Keeper, 0)),
        ('$', Piece::item("miners_pie")),
        ('^', Piece::trap("loose_stalactite")),
    ];
    let content = Content::builtin();
    Cave::from_sheet(&content, &Sheet::draw(rows, &legend).unwrap(), content.network_at(1).0)
}

fn flaw(reason: Reason, x: i32, y: i32) -> Result<(), Flaw> {
    Err(reason.at(Pos::new(x, y)))
}

#[test]
fn a_sound_cave_with_every_kind_of_lock_passes() {
    let cave = drawn(&[
        "@.kK.sS.vVV.b.bB.gP>", //
        ".!.#.##.############",
        "#|##.←..############",
        "#$##################",
    ]);
    assert_eq!(solve(&cave), Ok(()));
    assert_eq!(can_skip_a_gate(&cave), Ok(false));
}

#[test]
fn an_exit_across_a_chasm_or_a_trap_is_out_of_reach() {
    assert_eq!(solve(&drawn(&["@:>"])), flaw(Reason::ExitOutOfReach, 3, 1));
    assert_eq!(solve(&drawn(&["@^>"])), flaw(Reason::ExitOutOfReach, 3, 1));
    assert_eq!(solve(&drawn(&["@^>", "..."])), Ok(()));
}

#[test]
fn the_main_route_may_not_need_the_bone_key_or_a_shortcut() {
    assert_eq!(solve(&drawn(&["!@|>"])), flaw(Reason::ExitOutOfReach, 4, 1));
    assert_eq!(solve(&drawn(&["@→>"])), flaw(Reason::ExitOutOfReach, 3, 1));
}

#[test]
fn a_key_behind_its_own_door_is_pointed_out() {
    assert_eq!(solve(&drawn(&["@K.k>"])), flaw(Reason::OpenerBehindItsGate, 4, 1));
}

#[test]
fn two_openers_that_lie_behind_each_others_gates_are_found() {
    assert_eq!(solve(&drawn(&["sK@Sk>"])), flaw(Reason::OpenerBehindItsGate, 5, 1));
}

#[test]
fn one_brazier_out_of_reach_keeps_the_seal_shut() {
    assert_eq!(solve(&drawn(&["b~b@B>"])), flaw(Reason::OpenerOutOfReach, 1, 1));
}

#[test]
fn a_gate_that_can_be_walked_round_is_needless() {
    let cave = drawn(&["k@K>", "#..."]);
    assert_eq!(solve(&cave), flaw(Reason::NeedlessGate, 3, 1));
    assert_eq!(can_skip_a_gate(&cave), Ok(true));
}

#[test]
fn a_shortcut_that_opens_from_the_near_side_makes_its_gate_needless() {
    assert_eq!(solve(&drawn(&["k@K>", "#.#.", "#.←."])), Ok(()));
    assert_eq!(solve(&drawn(&["k@K>", "#.#.", "#.→."])), flaw(Reason::NeedlessGate, 3, 1));
}

#[test]
fn a_gate_off_the_route_is_needless() {
    assert_eq!(solve(&drawn(&[".Kk@>"])), flaw(Reason::NeedlessGate, 2, 1));
}

#[test]
fn regions_may_not_touch_corner_to_corner() {
    assert_eq!(solve(&drawn(&["k@K.>", "#.##.", "#..#.", "###.."])), flaw(Reason::Leak, 3, 3));
}

#[test]
fn regions_may_not_meet_across_water_that_a_flyer_could_cross() {
    let mut cave = drawn(&["k@K>", "#.#.", "#.#."]);
    let (water, shore) = (Pos::new(3, 3), Pos::new(2, 3));
    cave.layout.terrain[water] = Terrain::Water;
    cave.layout.area_at[water] = cave.layout.area_at[shore];
    assert_eq!(solve(&cave), flaw(Reason::Leak, 4, 2));
}

#[test]
fn a_tile_must_carry_the_region_that_really_leads_to_it() {
    let mut cave = drawn(&["k@K..>"]);
    cave.layout.area_at[Pos::new(5, 1)] = cave.layout.area_at[cave.layout.start];
    assert_eq!(solve(&cave), flaw(Reason::WrongRegion, 5, 1));
}

#[test]
fn prizes_and_bare_ground_must_be_in_reach() {
    assert_eq!(solve(&drawn(&["$%@>"])), flaw(Reason::PrizeOutOfReach, 1, 1));
    assert_eq!(solve(&drawn(&[".#@>"])), flaw(Reason::GroundOutOfReach, 1, 1));
    assert_eq!(solve(&drawn(&["$!|@>"])), flaw(Reason::BoneKeyOutOfReach, 2, 1));
    assert_eq!(solve(&drawn(&["$|@>"])), flaw(Reason::BoneKeyOutOfReach, 2, 1));
}

#[test]
fn missing_and_misplaced_parts_are_named() {
    assert_eq!(solve(&drawn(&["@K>"])), flaw(Reason::NoOpener, 2, 1));
    assert_eq!(solve(&drawn(&["p@P>"])), flaw(Reason::NoKeeper, 1, 1));
    assert_eq!(solve(&drawn(&["@."])), flaw(Reason::NoFooting, 0, 0));

    let mut cave = drawn(&["@.>"]);
    cave.population.traps.push(Placed { id: "puffball".into(), at: cave.layout.exit });
    assert_eq!(solve(&cave), flaw(Reason::Crowded, 3, 1));
    cave.layout.terrain[Pos::new(2, 0)] = Terrain::Floor;
    assert_eq!(solve(&cave).unwrap_err().to_string(), "the edge of the map is not rock at 2, 0");
}

#[test]
fn the_work_of_a_review_grows_only_as_fast_as_the_cave() {
    let nodes_tried = |cells: usize| {
        let rows = [format!("k@{}K>", ".S".repeat(cells)), format!("s.{}", "^^".repeat(cells))];
        graph::NODES_TRIED.set(0);
        assert!(review(&drawn(&[&rows[0], &rows[1]]), &[]).is_ok());
        graph::NODES_TRIED.get()
    };
    let (small, large) = (nodes_tried(20), nodes_tried(80));
    assert!(large <= 5 * small, "{small} and {large}");
}
