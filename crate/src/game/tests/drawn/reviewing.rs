//! What the designer is told.

use super::*;

/// Whether it can be won, and the first problem's place and words.
fn verdict(floor: &Floor) -> (bool, Option<[i32; 2]>, String) {
    let review = designer::review(floor);
    let first = review.problems.into_iter().next();
    first.map_or((review.solvable, None, String::new()), |one| {
        (review.solvable, one.at, one.message)
    })
}

#[test]
fn a_fault_is_named_at_its_place() {
    let legend = [
        ('t', a("trap", "jaw_trap")),
        ('n', a("npc", "trader")),
        ('f', a("element", "fire")),
        ('G', a("monster", "rot_king")),
        ('x', a("monster", "dragon")),
        ('y', a("dragon", "")),
        ('c', a("camp", "little")),
        ('i', a("item", "cave_cheese")),
    ];
    for (row, solvable, at, says) in [
        ("k@K>", true, None, ""),
        ("@K>k", false, Some(3), "behind its own gate"),
        ("@K>", false, Some(1), "Nothing opens"),
        ("k#@K>", false, Some(0), "opener cannot be reached"),
        ("@~>", false, Some(2), "exit cannot be reached"),
        ("@t>", false, Some(2), "clear of traps"),
        ("@n>", false, Some(2), "exit cannot be reached"),
        ("@f>", false, Some(2), "exit cannot be reached"),
        ("@>#G", false, Some(3), "guardian"),
        ("@.", false, None, "Place an exit"),
        (".>", false, None, "Place a start"),
        ("@@>", false, Some(1), "second start"),
        ("@x>", false, Some(1), "no “monster:dragon”"),
        ("@y>", false, Some(1), "no kind of thing"),
        ("@?>", false, Some(1), "no kind of ground"),
        ("@c>", false, Some(1), "camp needs"),
        ("k@>", true, Some(0), "opens nothing"),
        (">@kK.", true, Some(3), "without opening"),
        ("@>#i", true, Some(3), "cannot be reached"),
    ] {
        let (is_solvable, place, message) = verdict(&floor(&[row], &legend, json!({})));
        assert_eq!((is_solvable, place), (solvable, at.map(|x| [x, 0])), "{row}: {message}");
        assert!(message.contains(says), "{row}: {message}");
    }
}

#[test]
fn a_room_with_two_doors_is_entered_by_either() {
    let second = |kind| json!({ "kind": kind, "lock": "key", "pair": 1 });
    let legend = [('j', second("opener")), ('J', second("gate"))];
    let sheet = floor(&["k.K.", "..#.", "@jJ>"], &legend, json!({}));
    let mut run = begin(&[sheet]);
    for _ in 0..6 {
        _ = run.step(&Action::Move { dir: East });
    }
    assert_eq!(run.here(), Pos::new(4, 3));
}

#[test]
fn a_trigger_may_not_touch_gates_keys_or_ground() {
    let said_of = |rule| verdict(&floor(&["@>"], &[], zone("plain", 0, 0, &[("", rule)]))).2;
    for (rule, says) in [
        ("when enters do spill frost 3", "may not"),
        ("when enters do blink 9", "may not"),
        ("when enters do push near 3 3", "may not"),
        ("when enters do summon 1 rot_king", "guardian"),
        ("when enters do summon 1 dragon", "no “dragon”"),
        ("when enters if self has fleas do gem 1", "no “fleas”"),
        ("when enters do give 999 pike", "no number above"),
        ("when hits do gem 1", "starts with"),
        ("when enters do", "it ends where"),
    ] {
        assert!(said_of(rule).contains(says), "{rule}: {}", said_of(rule));
    }
    assert_eq!(said_of("when leaves do summon 2 cave_rat, alarm 5"), "");
}

#[test]
fn the_largest_sheet_is_played_and_saved_and_a_larger_one_refused() {
    let mut sheet = floor(&["@>"], &[], json!({}));
    sheet.rows = vec![".".repeat(256); 256];
    assert!(load_run(&save_run(&begin(&[sheet.clone()]))).is_ok());

    sheet.rows[7].push('.');
    assert_eq!(verdict(&sheet).2, "A sheet is at most 256 tiles a side.");
}

#[test]
fn wild_numbers_and_a_newer_format_are_refused() {
    for (more, says) in [
        (json!({ "format": 2 }), "newer version"),
        (json!({ "depth": 0 }), "from 1 to 15"),
        (json!({ "weather": "hail" }), "weather:hail"),
        (json!({ "things": [{ "kind": "start", "at": [i32::MAX, i32::MIN] }] }), "off the sheet"),
        (json!({ "things": [{ "kind": "gate", "pair": 200 }] }), "from 0 to 10"),
        (json!({ "things": vec![a("item", "pike"); 1501] }), "at most 1500"),
    ] {
        let (solvable, _, message) = verdict(&floor(&["@>"], &[], more));
        assert!(!solvable && message.contains(says), "{message}");
    }
}
