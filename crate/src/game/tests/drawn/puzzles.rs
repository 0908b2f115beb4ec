//! Puzzles, ledges and secrets on drawn floors.

use super::*;
use crate::cave::{Mechanism, Region};

fn drawn(rows: &[&str]) -> Floor {
    let part = |kind, lock| json!({ "kind": kind, "lock": lock });
    let legend = [
        ('d', part("opener", "chamber")),
        ('G', part("gate", "chamber")),
        ('o', json!({ "kind": "boulder" })),
        ('l', json!({ "kind": "lever" })),
        ('g', json!({ "kind": "grille" })),
        ('s', part("opener", "levers")),
        ('L', part("gate", "levers")),
        ('t', part("opener", "two_doors")),
        ('T', part("gate", "two_doors")),
        ('v', part("opener", "flood")),
        ('V', part("gate", "flood")),
        ('J', json!({ "kind": "ledge", "dir": "east" })),
        ('W', json!({ "kind": "secret_wall", "id": "tracks", "dir": "west" })),
    ];
    floor(rows, &legend, json!({}))
}

/// Eight boulders in an open hall, which has more tiles than the solver takes.
fn vast() -> Floor {
    let bare = ".".repeat(20);
    let mut rows = vec![bare.as_str(); 14];
    rows[0] = "@...................G>";
    rows[3] = "..o.o.o.o.o.o.o.o...";
    rows[10] = "..x.x.x.x.x.x.x.x...";
    drawn(&rows)
}

fn finish_with_help(run: &mut Run) {
    for _ in 0..300 {
        if run.step(&Action::Descend).is_ok() {
            return;
        }
        if run.step(&Action::Assist).is_err() {
            run.step(&Action::Explore).unwrap();
        }
    }
    panic!("the exit was not reached");
}

#[test]
fn a_chamber_lies_between_its_gate_and_its_doorway_or_the_start() {
    for (row, entrance, par) in [("@.d.o.xG>", 3, 2), (">Gx..o.d@", 6, 3), ("@oxG>", 0, 1)] {
        let review = designer::review(&drawn(&[row]));
        let chambers: Vec<_> = review.chambers.iter().map(|one| (one.at, one.par)).collect();
        assert_eq!(chambers, [([entrance, 0], Some(par))], "{row}: {:?}", review.problems);
        assert!(review.problems.is_empty(), "{row}: {:?}", review.problems);
    }
}

#[test]
fn a_fault_in_a_puzzle_is_refused_at_its_place() {
    let cases: [(&[&str], [i32; 2], &str); 16] = [
        (&["@d.xoG>"], [2, 0], "No moves solve"),
        (&["@d..G>"], [2, 0], "nothing to solve"),
        (&["@doxG>"], [2, 0], "first tile"),
        (&["@d_oxG>"], [2, 0], "first tile"),
        (&["@ox>"], [1, 0], "belongs in a chamber"),
        (&["@d.oxG>", "..."], [1, 0], "No walled room"),
        (&["@kK.oxG>"], [6, 0], "no chamber"),
        (&["@d.oxG>", "k#K"], [2, 1], "only its doorway"),
        (&["@d.oxkG>"], [5, 0], "cannot be in a chamber"),
        (&[">@J."], [2, 0], "stranded"),
        (&[">@J#"], [2, 0], "A ledge needs"),
        (&["@l#gsL>"], [4, 0], "cannot be reached"),
        (&["@tT>"], [2, 0], "exactly two"),
        (&[".T@tT>"], [1, 0], "stranded"),
        (&["@vwV>"], [2, 0], "Flooding this"),
        (&["@>W."], [2, 0], "must face a free tile"),
    ];
    for (rows, at, says) in cases {
        let review = designer::review(&drawn(rows));
        let problem = review.problems.first().unwrap_or_else(|| panic!("{rows:?} has no problem"));
        assert!(!review.solvable && problem.message.contains(says), "{rows:?}: {problem:?}");
        assert_eq!(problem.at, Some(at), "{rows:?}");
    }
}

#[test]
fn levers_get_their_par_and_a_secret_its_region_and_tell() {
    let run = begin(&[drawn(&[">Lsgl@..W."])]);
    let layout = &run.state.section.layout;

    assert_eq!(layout.puzzles[0].levers().unwrap().par, 1);
    assert_eq!(layout.secret.as_ref().unwrap().tell_at, [Pos::new(8, 1), Pos::new(7, 1)]);
    assert_eq!(layout.area(Pos::new(10, 1)).region, Region::Secret);
}

#[test]
fn a_chamber_that_is_too_large_to_prove_is_a_warning_and_show_me_opens_it() {
    let review = designer::review(&vast());
    assert!(review.solvable && review.problems[0].message.contains("too large to prove"));
    assert_eq!(review.chambers[0].par, None);

    let mut run = begin(&[vast()]);
    finish_with_help(&mut run);
    assert_eq!(run.snapshot().phase, Phase::Won);
}

#[test]
fn the_boards_that_undo_keeps_count_towards_the_size_of_a_save() {
    let (ids, book) =
        (['0', '1', '2', '3', '4'], json!({ "name": "", "text": "a".repeat(20_000) }));
    let books = Value::from_iter(ids.map(|id| (id, book.clone())));
    let legend = ids.map(|id| (id, a("readable", &id.to_string())));
    let library = floor(&["@>", "01234"], &legend, json!({ "readables": books }));
    let fits = |top: &str| {
        let bare = ".".repeat(44);
        let mut rows = vec![bare.as_str(); 44];
        rows[0] = top;
        let mut floors = vec![library.clone(); 16];
        floors[0] = drawn(&rows);
        Run::in_dungeon(Seed::new("").unwrap(), &floors).is_ok()
    };
    let between = ".".repeat(41);
    assert!(fits(&format!("@..{between}.>")));
    assert!(!fits(&format!("@ox{between}G>")));
}

#[test]
fn a_set_piece_by_itself_has_the_things_of_its_first_variant() {
    let mut sheet = floor(
        &["@r>"],
        &[('r', json!({ "kind": "monster", "id": "cave_rat", "variant": 0 }))],
        json!({}),
    );
    sheet.things.push(crate::sheet::FloorThing { variant: Some(1), ..sheet.things[1].clone() });
    assert_eq!(begin(&[sheet]).state.section.creatures.len(), 1);
}

/// A cave's puzzles, ledges and secret as sorted lines, in the cave's own coordinates.
pub(super) fn puzzle_parts(layout: &crate::cave::Layout) -> Vec<String> {
    let mut parts: Vec<String> = layout.ledges.iter().map(|ledge| format!("{ledge:?}")).collect();
    if let Some(secret) = &layout.secret {
        parts.extend(secret.walls.iter().map(|at| format!("wall {at:?}")));
        parts.extend(secret.tell_at.iter().map(|at| format!("{} {at:?}", secret.tell)));
    }
    for puzzle in &layout.puzzles {
        let lock = &layout.locks[usize::from(puzzle.lock)];
        parts.push(format!("{:?} {:?}", lock.kind, lock.openers));
        match &puzzle.mechanism {
            Mechanism::Chamber(room) => {
                let (board, corner) = (&room.board, room.corner);
                let tiles = board
                    .ground
                    .positions()
                    .map(|at| (at + corner, board.ground[at], board.piece_at(at)));
                let open = tiles.filter(|tile| tile.1 != crate::puzzle::Ground::Wall);
                parts.extend(open.map(|tile| format!("{tile:?}")));
                parts.push(format!("par {} {:?}", room.par, board.drained));
            }
            Mechanism::Levers(lock) => {
                parts.extend(lock.levers.iter().map(|lever| format!("{lever:?}")));
                parts.extend(lock.grilles.iter().map(|grille| format!("{grille:?}")));
                parts.push(format!("{} pulls", lock.par));
            }
            Mechanism::TwoDoors => parts.push(format!("doors {:?}", lock.gate)),
            Mechanism::Flood { tiles } => {
                parts.extend(tiles.iter().map(|at| format!("low {at:?}")))
            }
        }
    }
    parts.sort();
    parts
}
