//! Whatever dungeon is accepted saves within a browser's storage.

use super::*;

/// A slot keeps two saves in about five million characters.
const LONGEST_SAVE: usize = 2_400_000;

fn try_to_begin(floors: &[Floor]) -> Result<Run, GameError> {
    Run::in_dungeon(Seed::new("drawn").unwrap(), floors)
}

/// A room whose top rows hold `placed` readables, which take turns at being each of `texts` texts.
fn library(placed: usize, texts: usize) -> Floor {
    let mut sheet = floor(&["@>"], &[], json!({}));
    sheet.rows = vec![".".repeat(50); 12];
    for index in 0..texts {
        let text = format!("{index:5}{}", "x".repeat(19_995));
        let writing = crate::sheet::Writing { name: "Tome".into(), text: text.into() };
        sheet.readables.insert(format!("tome{index}").as_str().into(), writing);
    }
    sheet.things.extend((0..placed).map(|index| crate::sheet::FloorThing {
        at: [index as i32 % 50, 1 + index as i32 / 50],
        kind: "readable".into(),
        id: Some(format!("tome{}", index % texts).as_str().into()),
        ..Default::default()
    }));
    sheet
}

/// Having seen every other tile is the worst that the player's memory can do to a save.
fn longest_save(run: &Run) -> usize {
    let mut run = run.clone();
    run.state.reveal(crate::content::rule::Secret::Map);
    let known = &mut run.state.section.memory;
    for at in known.seen.filled_like(false).positions().filter(|at| (at.x + at.y) % 2 == 0) {
        (known.seen[at], known.terrain[at]) = (true, None);
    }
    save_run(&run).encode_utf16().count()
}

#[test]
fn a_readable_is_saved_once_however_often_it_is_placed() {
    let run = begin(&[library(500, 2)]);
    assert!(longest_save(&run) < 200_000);

    let mut run = load_run(&save_run(&run)).unwrap();
    for (x, start) in [(0, "    0x"), (1, "    1x")] {
        run.state.player.body.at = at(x, 0);
        step(&mut run, South);
        let lines = run.snapshot().talk.unwrap().lines;
        assert!(lines[0].starts_with(start) && lines[0].len() == 20_000);
    }
}

#[test]
fn a_readable_in_a_save_of_the_first_release_can_still_be_read() {
    let saved = include_str!("../../../../../tests/saves/run-1-readable.txt");
    let mut run = load_run(saved).unwrap();
    step(&mut run, West);
    assert_eq!(run.snapshot().talk.unwrap().lines, ["First floor.", "Read on."]);
    explore_and_descend(&mut run);
    run.act(Action::ChooseArtifact { index: None });
    step(&mut run, West);
    assert_eq!(run.snapshot().talk.unwrap().lines, ["Second floor."]);
}

#[test]
fn readables_that_are_placed_nowhere_take_no_room() {
    let run = begin(&[library(1, 100), library(1, 100)]);
    assert!(longest_save(&run) < 100_000);
}

#[test]
fn a_dungeon_that_would_outgrow_storage_is_refused_and_the_largest_accepted_fits() {
    let mut vast = floor(&["@>"], &[], json!({}));
    vast.rows = vec![".,".repeat(128); 256];
    for sheet in [library(10, 10), vast] {
        let dungeon = |floors| try_to_begin(&vec![sheet.clone(); floors]);
        let counts: Vec<usize> = (1..=MOST_FLOORS).collect();
        let most = counts.partition_point(|&floors| dungeon(floors).is_ok());
        assert!((5..MOST_FLOORS).contains(&most), "{most}");
        assert_eq!(dungeon(most + 1).unwrap_err().code, "dungeon_too_large");
        assert!(longest_save(&dungeon(most).unwrap()) <= LONGEST_SAVE);
    }
}

#[test]
fn fifty_megabytes_are_refused_wherever_they_are_put() {
    let mut in_an_id = floor(&["@>"], &[], json!({}));
    in_an_id.things[0].id = Some("x".repeat(50 << 20).as_str().into());
    for floors in [vec![library(0, 500); 5], vec![in_an_id]] {
        assert_eq!(
            try_to_begin(&floors).unwrap_err().message,
            "This dungeon is too large to be saved in a browser. Use fewer or smaller sheets, or less text."
        );
    }
}

#[test]
fn the_designer_is_told_of_a_sheet_that_is_too_large_by_itself() {
    let review = designer::review(&library(150, 150));
    assert!(!review.solvable && review.problems[0].message.contains("too large to be saved"));
}

#[test]
fn a_zone_that_gives_without_end_does_not_grow_the_save_without_end() {
    let gifts = [("", "when enters do give 20 worn_knife, give 20 iron_sword, gem 20"); 4];
    let mut run = begin(&[floor(&["@.>"], &[], zone("plain", 1, 1, &gifts))]);
    let mut lengths = vec![];
    for _ in 0..300 {
        run.walk(&[East, West]);
        // Making room in the pack must not start the gifts again.
        _ = run.step(&Action::Drop { slot: 0 });
        lengths.push(save_run(&run).len());
    }
    assert!(lengths.iter().all(|&length| length < 100_000));
    assert!(said(&step(&mut run, East))[0].ends_with("nothing more is given."));
}

#[test]
fn the_ground_takes_only_so_many_dropped_things_and_the_rest_stay_in_the_pack() {
    let mut run = begin(&[floor(&["@>"], &[], json!({}))]);
    for _ in 0..200 {
        run.add("flint", 1);
        run.act(Action::Drop { slot: 0 });
    }
    run.add("flint", 1);
    assert_eq!(run.refused(Action::Drop { slot: 0 }).code, "littered");
    run.act(Action::TakeOne { index: 0 });
    run.act(Action::Drop { slot: 0 });
}

#[test]
fn a_run_of_the_first_release_plays_on_with_the_successors_of_its_statuses() {
    let saved = include_str!("../../../../../tests/saves/run-1-merged-statuses.txt");
    let mut run = crate::save::load_run(saved).unwrap();
    let statuses =
        |run: &Run| Vec::from_iter(run.snapshot().player.tags.into_iter().map(|tag| tag.id));
    assert_eq!(statuses(&run), ["furious", "warded"]);
    let carried = run.snapshot().moves.into_iter().filter(|one| one.place.is_some());
    assert_eq!(Vec::from_iter(carried.map(|one| one.id)), ["block", "shove", "lunge", "parry"]);

    // A curio and a zone of this floor, and a curio of the next, each name a merged status.
    run.walk(&[East; 4]);
    assert_eq!(statuses(&run), ["furious", "warded", "nimble", "glowing"]);
    run.act(Action::Descend);
    run.act(Action::ChooseArtifact { index: None });
    run.state.player.body.afflictions.clear();
    run.go(East);
    assert_eq!(statuses(&run), ["furious"]);
}
