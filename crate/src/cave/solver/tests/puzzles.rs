//! Ledges, secrets, chambers and wide locks. Each test draws a cave with plain keys and switches,
//! and then adds the part that it is about.

use super::*;
use crate::cave::model::{
    Area, Grille, Ledge, Lever, Levers, Mechanism, Puzzle, PuzzleChamber, Secret,
};
use crate::grid::Grid;
use crate::puzzle::{Board, BoardKind, Ground, Mark, Piece as BoardPiece};

fn at(x: i32, y: i32) -> Pos {
    Pos::new(x, y)
}

fn reason(cave: &Cave) -> Option<Reason> {
    solve(cave).err().map(|flaw| flaw.reason)
}

/// Makes a puzzle of the cave's first lock.
fn with_puzzle(rows: &[&str], kind: LockKind, mechanism: Mechanism) -> Cave {
    let mut cave = drawn(rows);
    cave.layout.locks[0].kind = kind;
    cave.layout.puzzles.push(Puzzle { lock: 0, mechanism });
    cave
}

/// `L` is a lever, `o` a grille of its mark that starts open and `x` one that starts shut. `M`, `p`
/// and `y` are the same with a second mark.
fn levers(rows: &[&str], par: u32) -> Cave {
    let owned: Vec<String> = rows.iter().map(|row| row.to_string()).collect();
    let mut lock = Levers { levers: vec![], grilles: vec![], par };
    for (tile, glyph) in crate::sheet::glyphs(&owned) {
        let mark = if "Mpy".contains(glyph) { Mark::Second } else { Mark::First };
        match (tile + at(1, 1), glyph) {
            (at, 'L' | 'M') => lock.levers.push(Lever { at, mark }),
            (at, 'o' | 'x' | 'p' | 'y') => {
                lock.grilles.push(Grille { at, mark, open_at_first: "op".contains(glyph) })
            }
            _ => {}
        }
    }
    let bare: Vec<String> =
        rows.iter().map(|row| row.replace(['L', 'o', 'x', 'M', 'p', 'y'], ".")).collect();
    let bare: Vec<&str> = bare.iter().map(String::as_str).collect();
    with_puzzle(&bare, LockKind::Levers, Mechanism::Levers(lock))
}

#[test]
fn a_lever_lock_must_take_the_pulls_that_it_claims_and_at_least_one() {
    assert_eq!(reason(&levers(&[">S@Lxs"], 1)), None);
    assert_eq!(reason(&levers(&[">S@LoLxLos"], 2)), None);
    assert_eq!(reason(&levers(&[">S@LoLxLos"], 3)), Some(Reason::WrongPar));
    assert_eq!(reason(&levers(&[">S@Los"], 0)), Some(Reason::WrongPar));
    assert_eq!(lever_par(&levers(&[">S@xLs"], 1), 0), None);
}

#[test]
fn a_player_who_is_thrown_between_two_shut_grilles_would_be_stranded() {
    assert_eq!(solve(&levers(&[">S@Lx.xs"], 1)), flaw(Reason::DeadEnd, 6, 1));
    assert_eq!(reason(&levers(&[">S@LxLxs"], 1)), None);
}

#[test]
fn a_lever_swings_only_its_own_mark_and_no_setting_of_the_marks_may_strand_the_player() {
    assert_eq!(reason(&levers(&[">S@LxMys"], 2)), None);
    assert_eq!(lever_par(&levers(&[">S@Lys"], 1), 0), None);
    assert_eq!(solve(&levers(&[">S@LxMxs"], 1)), flaw(Reason::DeadEnd, 6, 1));
}

#[test]
fn a_ledge_may_save_a_walk_but_is_never_needed() {
    let with_ledge = |rows: &[&str], ledge| {
        let mut cave = drawn(rows);
        cave.layout.ledges.push(ledge);
        reason(&cave)
    };
    let eastwards = Ledge { at: at(2, 1), top: at(1, 1) };
    assert_eq!(with_ledge(&["@..>", ".#.#", "...#"], eastwards), None);
    assert_eq!(with_ledge(&["@..>"], eastwards), Some(Reason::ExitOutOfReach));
    let into_a_pit = Ledge { at: at(2, 1), top: at(3, 1) };
    assert_eq!(with_ledge(&["..@>"], into_a_pit), Some(Reason::DeadEnd));
}

#[test]
fn a_ledge_may_drop_back_past_a_gate_but_not_forwards() {
    let with_top = |top| {
        let mut cave = drawn(&["k@K>", "#.#.", "#.←."]);
        cave.layout.shortcuts.clear();
        cave.layout.ledges.push(Ledge { at: at(3, 3), top });
        reason(&cave)
    };
    assert_eq!(with_top(at(4, 3)), None);
    assert_eq!(with_top(at(2, 3)), Some(Reason::NeedlessGate));
}

#[test]
fn each_of_two_doors_must_lead_on_and_neither_way_may_be_entered_from_behind() {
    let doors = |long_way| {
        reason(&with_puzzle(
            &["@K.→.>", "k###.#", long_way],
            LockKind::TwoDoors,
            Mechanism::TwoDoors,
        ))
    };
    assert_eq!(doors(".K..##"), Some(Reason::DeadEnd));
    assert_eq!(doors(".K...#"), Some(Reason::OpenWay));
    assert_eq!(doors(".K.→.#"), None);
}

#[test]
fn a_flood_must_be_in_reach_before_its_valve_and_cut_nothing_off() {
    let flood = |x| {
        let tiles = vec![at(x, 1)];
        reason(&with_puzzle(&["$.@vVV.>"], LockKind::Flood, Mechanism::Flood { tiles }))
    };
    assert_eq!(flood(1), None);
    assert_eq!(flood(2), Some(Reason::GroundOutOfReach));
    assert_eq!(flood(4), Some(Reason::DrownedPart));
    assert_eq!(flood(7), Some(Reason::PrizeOutOfReach));
}

#[test]
fn a_secret_passage_needs_its_tells_and_may_not_join_two_regions() {
    let passage = |rows: &[&str], tell_at: &[Pos]| {
        let mut cave = drawn(rows);
        let layout = &mut cave.layout;
        (2..=4).for_each(|x| layout.area_at[at(x, 3)] = layout.areas.len() as u8);
        layout.areas.push(Area { region: Region::Secret, branch: None, centre: at(3, 3) });
        let (walls, tell_at) = (vec![at(2, 3), at(4, 3)], tell_at.to_vec());
        layout.secret = Some(Secret { walls, tell: "draught".into(), tell_at });
        reason(&cave)
    };
    let tells = [at(1, 3), at(5, 3)];
    assert_eq!(passage(&["@k...K>", ".###.", ".#.#."], &tells), None);
    assert_eq!(passage(&["@k...K>", ".###.", ".#.#."], &tells[..1]), Some(Reason::BadSecret));
    assert_eq!(passage(&["@kK...>", ".###.", ".#.#."], &tells), Some(Reason::NeedlessGate));
}

#[test]
fn a_chamber_must_be_walled_and_be_solved_in_its_par() {
    let chamber = |second_row, boulder, par| {
        let mut ground = Grid::new(4, 1, Ground::Floor);
        ground[at(3, 0)] = Ground::Plate;
        let board = Board::new(ground, vec![(at(boulder, 0), BoardPiece::Boulder)]);
        let chamber = PuzzleChamber { kind: BoardKind::Boulders, corner: at(3, 1), board, par };
        let mut cave =
            with_puzzle(&["@.s...S>", second_row], LockKind::Chamber, Mechanism::Chamber(chamber));
        let layout = &mut cave.layout;
        (3..=6).for_each(|x| layout.area_at[at(x, 1)] = layout.areas.len() as u8);
        layout.areas.push(Area { region: Region::Start, branch: None, centre: at(3, 1) });
        reason(&cave)
    };
    assert_eq!(chamber("#", 1, 2), None);
    assert_eq!(chamber("#", 2, 2), Some(Reason::WrongPar));
    assert_eq!(chamber("###.", 1, 2), Some(Reason::BrokenRoom));
}
