//! Dungeons that are played from stored sheets.

mod hazards;
mod keepers;
mod puzzles;
mod reviewing;
mod set_pieces;
mod storage;
mod vaults;

use serde_json::{Value, json};

use super::*;
use crate::game::rules::Section;
use crate::save::{load_run, save_run};

/// `@`, `>`, `k` and `K` are the start, the exit, a key and its door. `more` is laid over the sheet.
fn floor(rows: &[&str], legend: &[(char, Value)], more: Value) -> Floor {
    let standard = [
        ('@', json!({ "kind": "start" })),
        ('>', json!({ "kind": "exit" })),
        ('k', json!({ "kind": "opener", "lock": "key" })),
        ('K', json!({ "kind": "gate", "lock": "key" })),
    ];
    let (mut ground, mut things) = (vec![String::new(); rows.len()], vec![]);
    for (y, row) in rows.iter().enumerate() {
        for (x, glyph) in row.chars().enumerate() {
            let thing = legend.iter().chain(&standard).find(|(known, _)| *known == glyph);
            ground[y].push(if thing.is_some() { '.' } else { glyph });
            things.extend(thing.map(|(_, thing)| {
                let mut thing = thing.clone();
                thing["at"] = json!([x, y]);
                thing
            }));
        }
    }
    let mut sheet = json!({ "rows": ground, "things": things });
    sheet.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
    serde_json::from_value(sheet).unwrap()
}

fn a(kind: &str, id: &str) -> Value {
    json!({ "kind": kind, "id": id })
}

fn zone(kind: &str, from: i32, to: i32, triggers: &[(&str, &str)]) -> Value {
    let triggers: Vec<_> =
        triggers.iter().map(|(says, rule)| json!({ "says": says, "rule": rule })).collect();
    json!({ "zones": [{ "kind": kind, "from": [from, 0], "to": [to, 0], "triggers": triggers }] })
}

fn begin(floors: &[Floor]) -> Run {
    Run::in_dungeon(Seed::new("drawn").unwrap(), floors).unwrap()
}

fn step(run: &mut Run, dir: Dir) -> Vec<GameEvent> {
    run.step(&Action::Move { dir }).unwrap()
}

fn explore_and_descend(run: &mut Run) {
    for _ in 0..40 {
        run.step(&Action::Explore).unwrap();
    }
    run.step(&Action::Descend).unwrap();
}

#[test]
fn floors_follow_each_other_through_a_save_and_the_last_exit_wins() {
    let mut run = begin(&[
        floor(&["k.@K>"], &[], json!({ "name": "Porch", "depth": 3 })),
        floor(&["@..>"], &[], json!({ "name": "{depth} <b>", "depth": 15, "weather": "mist" })),
    ]);
    assert_eq!(run.snapshot().place.name, "Porch");
    explore_and_descend(&mut run);
    let mut run = load_run(&save_run(&run)).unwrap();

    let events = run.step(&Action::ChooseArtifact { index: None }).unwrap();
    assert!(said(&events).contains(&"You enter {depth} <b>."));
    let view = run.snapshot();
    assert_eq!((view.depth, view.place.section, view.place.waystation), (15, 2, None));
    assert!(view.weather.is_some() && view.practice);

    explore_and_descend(&mut run);
    assert_eq!(run.snapshot().phase, Phase::Won);
    assert!(run.snapshot().actions.is_empty());
}

#[test]
fn a_dungeon_is_refused_by_its_faulty_floor_or_its_length() {
    let (good, bad) = (floor(&["@>"], &[], json!({})), floor(&["@K>k"], &[], json!({})));
    let error =
        |floors: &[Floor]| Run::in_dungeon(Seed::new("").unwrap(), floors).unwrap_err().message;

    assert_eq!(
        error(&[good.clone(), bad]),
        "Floor 2 cannot be played. This opener lies behind its own gate."
    );
    assert_eq!(error(&vec![good; 31]), "A dungeon has from 1 to 30 sheets.");
    assert_eq!(error(&[]), "A dungeon has from 1 to 30 sheets.");
}

#[test]
fn triggers_fire_as_their_boundary_is_crossed_and_their_conditions_hold() {
    let triggers = [
        ("A gift.", "when enters if not noted given do gem 2, note given"),
        ("Welcome.", ""),
        ("Ouch.", "when leaves do hurt self 3"),
    ];
    let mut run = begin(&[floor(&["@...>"], &[], zone("plain", 2, 1, &triggers))]);
    let health = run.snapshot().player.health;

    assert!(said(&step(&mut run, East)).starts_with(&["A gift."]));
    assert!(said(&step(&mut run, East)).is_empty());
    assert!(said(&step(&mut run, East)).contains(&"Ouch."));
    assert_eq!(said(&step(&mut run, West)), ["Welcome."]);
    assert_eq!((run.state.pack.gems(), run.snapshot().player.health), (2, health - 3));
}

#[test]
fn a_trigger_that_would_kill_takes_a_second_tap() {
    let triggers = [("", "when enters do hurt self 20, hurt self 20, hurt self 20")];
    let run = begin(&[floor(&["@.", ">."], &[], zone("plain", 1, 1, &triggers))]);
    let preview = run.read(&Query::Preview { action: Action::Move { dir: East } }).unwrap();
    assert!(matches!(preview, Answer::Preview { warning: Some(_), .. }));
}

#[test]
fn nothing_follows_the_player_into_a_safe_zone_or_hurts_them_there() {
    let legend = [('s', a("monster", "stiltspider"))];
    let mut run = begin(&[floor(&[">.@.s"], &legend, zone("safe", 0, 2, &[]))]);
    let health = run.snapshot().player.health;
    for _ in 0..12 {
        run.step(&Action::Wait).unwrap();
    }
    assert_eq!(run.snapshot().player.health, health);
    step(&mut run, West);
    for _ in 0..12 {
        step(&mut run, West);
        step(&mut run, East);
        assert!(run.state.section.creatures[0].body.at.x > 3);
    }
}

#[test]
fn a_creature_keeps_to_its_home_and_is_not_lost_when_shoved_at_its_edge() {
    let legend = [('r', a("monster", "cave_rat"))];
    let mut run = begin(&[floor(&[">@..r."], &legend, zone("home", 4, 5, &[]))]);
    for _ in 0..8 {
        run.step(&Action::Wait).unwrap();
    }
    assert!(run.state.section.has_hunter());
    assert_eq!(run.state.section.creatures[0].body.at.x, 5);

    run.state.section.creatures[0].body.health = 99;
    run.state.push(Who::Creature(0), West, 2, None);
    assert!(run.state.section.creatures[0].body.is_alive());
}

#[test]
fn a_writing_is_read_as_it_was_written() {
    let readables =
        json!({ "readables": { "note": { "name": "A note", "text": "{name}\n\n<i>two</i>" } } });
    let mut run = begin(&[floor(&["n@>"], &[('n', a("readable", "note"))], readables)]);
    step(&mut run, West);
    assert_eq!(run.snapshot().talk.unwrap().lines, ["{name}", "<i>two</i>"]);
}

#[test]
fn text_mode_prints_all_of_a_readable_line_by_line() {
    let text = format!("Roses\r\nare\tred\r\n\r\n{}The end.", "And so on. ".repeat(1_000));
    let mut more = zone("plain", 2, 2, &[("Mind\nthe gap.", "")]);
    more["readables"] = json!({ "note": { "name": "A poem", "text": text } });
    let mut run = begin(&[floor(&["n@.>"], &[('n', a("readable", "note"))], more)]);

    let read = run.type_in("read");
    assert!(read.starts_with("You read “A poem”.\nRoses\nare red\n\nAnd so on."), "{read}");
    assert_eq!(read.matches("And so on.").count(), 1_000);
    assert!(read.ends_with("The end.\nType “bye” when you are done."));
    assert!(run.type_in("east").starts_with("Mind the gap."));
}

#[test]
fn what_lies_on_the_ground_passes_to_the_player() {
    let content = Content::builtin();
    let (artifact, curse) =
        (content.artifacts.keys().next().unwrap(), content.curses.keys().next().unwrap());
    let legend = [
        ('a', a("artifact", artifact)),
        ('c', a("curse", curse)),
        ('m', a("move", "vault")),
        ('s', a("status", "warded")),
    ];
    let mut run = begin(&[floor(&["@aacms>"], &legend, json!({}))]);
    for _ in 0..5 {
        step(&mut run, East);
    }
    let player = &run.state.player;
    assert_eq!(run.state.artifacts.held().len(), 1);
    assert!(
        run.state.artifacts.curses().contains_key(curse)
            && player.moves_learnt.contains("vault")
            && run.has("warded")
    );
    assert_eq!(run.snapshot().things.len(), 2, "the exit, and the Artifact's twin");
}

#[test]
fn a_sheet_that_names_a_retired_item_gets_its_successor() {
    for (_, retired, successor) in crate::content::RETIRED.iter().filter(|one| one.0 == "item") {
        let gift = format!("when enters do give 1 {retired}");
        let on_the_ground = floor(&["@i>"], &[('i', a("item", retired))], json!({}));
        let in_a_rule = floor(&["@.>"], &[], zone("plain", 1, 1, &[("", &gift)]));
        for sheet in [on_the_ground, in_a_rule] {
            let mut run = begin(&[sheet]);
            run.state.pack = rules::Pack::default();
            step(&mut run, East);
            let pack = &run.state.pack;
            let owned = pack.all_worn().values().chain(pack.items()).map(|item| &*item.kind);
            assert_eq!(Vec::from_iter(owned), [*successor], "{retired}");
        }
    }
}

#[test]
fn everything_in_the_palette_can_be_placed_met_and_saved() {
    let pieces = designer::palette().pieces;
    assert!(pieces.len() > 700);
    // A marked lever or grille cannot stand without its lock. The traced caves below have them.
    for piece in pieces.iter().filter(|piece| piece.id.is_some() && piece.lock.is_none()) {
        let mut rows = vec![".".repeat(19); 19];
        rows[0] = format!("@>{}", ".".repeat(17));
        rows[9].replace_range(9..10, "x");
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        let name = format!("{} {:?}", piece.kind, piece.id);
        let mut run =
            begin(&[floor(&rows, &[('x', a(&piece.kind, piece.id.as_ref().unwrap()))], json!({}))]);
        let section = &run.state.section;
        assert!(
            section.things.len() + section.creatures.len() + section.clouds.len() > 1,
            "{name}"
        );
        if piece.kind == "sprite" {
            continue;
        }
        run.state.player.body.at = Pos::new(10, 11);
        for action in [Action::Wait, Action::Move { dir: North }, Action::Reply { index: 0 }] {
            _ = run.step(&action);
            run.read(&Query::Examine { x: 10, y: 10 }).unwrap();
            run.snapshot();
        }
        assert!(load_run(&save_run(&run)).is_ok(), "{name}");
    }
}

#[test]
fn a_generated_cave_is_traced_to_a_sheet_that_gives_the_same_ground_and_locks() {
    let content = Content::builtin();
    for (seed, depth) in (0..90).map(|seed| (Seed::new(&seed.to_string()).unwrap(), seed % 15 + 1))
    {
        let (cave, sheet) = (
            crate::cave::generate(&crate::cave::CaveRequest::at_depth(&content, &seed, depth)),
            designer::trace(&seed, depth).unwrap(),
        );
        let run = Run::in_dungeon(seed.clone(), &[sheet])
            .unwrap_or_else(|error| panic!("{seed:?}: {error}"));
        let layout = &run.state.section.layout;
        let generated = Section::new(&content, cave.clone(), &seed, depth).layout;
        assert_eq!(puzzles::puzzle_parts(layout), puzzles::puzzle_parts(&generated), "{seed:?}");
        for at in layout.terrain.positions() {
            assert_eq!(layout.terrain[at], generated.terrain[at], "{seed:?} {at:?}");
        }
        let gates = |layout: &crate::cave::Layout| {
            layout
                .locks
                .iter()
                .map(|lock| (lock.emblem.clone(), lock.gate.iter().min().copied()))
                .collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(gates(layout), gates(&cave.layout));
    }
}
