//! The examples in tests/saves, which earlier versions of the game wrote.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::content::{Content, RETIRED};
use crate::game::{Answer, Journal, Phase};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/saves")
}

fn stored(name: &str) -> String {
    fs::read_to_string(folder().join(name)).unwrap()
}

fn state_of(save: &str) -> Value {
    serde_json::from_str::<Value>(&save[save.find('{').unwrap()..]).unwrap()["state"].take()
}

#[test]
fn every_stored_run_opens_with_no_retired_item_and_plays_on() {
    let names = fs::read_dir(folder()).unwrap().map(|file| file.unwrap().file_name());
    let names: Vec<_> =
        names.flat_map(|name| name.into_string()).filter(|name| name.starts_with("run-")).collect();
    assert!(names.len() >= 14);
    for name in names {
        let mut run = load_run(&stored(&name)).unwrap_or_else(|_| panic!("{name} does not open"));
        let save = save_run(&run);
        for (_, id, _) in RETIRED.iter().filter(|one| one.0 == "item") {
            assert!(!save.contains(&format!("\"{id}\"")), "{name} still has {id}");
        }
        assert!(load_run(&save).unwrap() == run, "{name}");

        for way_on in [Action::GoDeeper, Action::ChooseArtifact { index: None }, Action::ClimbOut] {
            _ = run.step(&way_on);
        }
        let turn = run.snapshot().turn;
        run.step(&Action::Wait).unwrap();
        assert_eq!(run.snapshot().turn, turn + 1, "{name}");
    }
}

#[test]
fn a_run_of_format_3_comes_home_with_its_offer_its_curse_and_the_like_of_its_retired_items() {
    let save = stored("run-3-at-home.txt");
    let (old, mut run) = (state_of(&save), load_run(&save).unwrap());
    let view = run.snapshot();
    assert_eq!((view.phase, &*view.origin, view.player.hunted), (Phase::Choosing, "delver", false));
    let offer = Value::from_iter(view.offer.iter().map(|card| &*card.id));
    assert_eq!(offer, old["phase"]["choosing"]["offer"]);

    let [curse] = &view.curses[..] else { panic!("{:?}", view.curses) };
    assert!(
        old["artifacts"]["curses"][&curse.id].as_u64() > Some(100) && (1..=3).contains(&curse.left)
    );
    assert!(save.contains("\"hand_line\"") && save.contains("\"pemmican\""));
    assert!(view.player.worn().any(|item| item.id == "rod"));
    assert!(view.pack.items.iter().any(|item| item.id == "roast_meat"));

    run.step(&Action::ChooseArtifact { index: Some(0) }).unwrap();
    assert_eq!((run.snapshot().phase, run.snapshot().depth), (Phase::Playing, view.depth + 1));
}

#[test]
fn a_run_of_format_4_keeps_the_sign_that_it_followed_and_the_way_that_it_has_taken() {
    let save = stored("run-4-at-home.txt");
    let mut run = load_run(&save).unwrap();
    let Ok(Answer::Journal(Journal { signs, .. })) = run.read(&Query::Journal) else { panic!() };
    assert_eq!((signs.len(), run.snapshot().ahead.is_some()), (1, true));

    run.step(&Action::ChooseArtifact { index: None }).unwrap();
    let reached = run.snapshot().place.destination.unwrap().id;
    assert_eq!(state_of(&save)["route"]["heading"]["destination"], reached);
}

#[test]
fn a_short_run_of_format_4_is_still_short_and_in_its_second_network() {
    let view = load_run(&stored("run-4-short.txt")).unwrap().snapshot();
    assert_eq!((view.short, view.place.section), (true, 3));
    assert!(Content::builtin().networks[&*view.place.network].second_way);
}

#[test]
fn a_profile_of_the_first_release_has_the_feats_and_origins_that_its_records_show() {
    let content = Content::builtin();
    let veteran = ["out_of_the_wet", "rock_bottom", "rock_fever", "tight_lines"];
    for (name, earned, open) in [
        ("profile-1-early.txt", &[][..], &["delver"][..]),
        ("profile-1-late.txt", &veteran, &["delver", "angler", "miner", "pilgrim"]),
    ] {
        let (memory, mut run) = (Memory::default(), new_run(1));
        memory.set("test:profile", &stored(name)).unwrap();
        memory.slot().begin(&mut run).unwrap();

        let Ok(Answer::Journal(Journal { feats, .. })) = run.read(&Query::Journal) else {
            panic!()
        };
        let names = earned.iter().map(|&id| &content.feats[id].name);
        assert_eq!(Vec::from_iter(feats.iter().map(|feat| &feat.name)), Vec::from_iter(names));
        let Ok(Answer::Origins { origins }) = run.read(&Query::Origins) else { panic!() };
        let opened = origins.iter().filter(|one| one.needs.is_none()).map(|one| &*one.id);
        assert_eq!(Vec::from_iter(opened), open);
    }
}

#[test]
fn a_win_under_three_vows_in_the_first_releases_history_earns_its_feat() {
    use crate::save::format::HISTORY;

    let content = Content::builtin();
    let (id, feat) = content.feats.get_key_value("hair_shirt").unwrap();
    for (vows, is_earned) in [(2, false), (3, true)] {
        let mut history: crate::profile::History =
            HISTORY.decode(&stored("history-2-late.txt")).unwrap();
        let win = history.runs.iter_mut().find(|run| run.won).unwrap();
        win.vows = content.vows.keys().take(vows).cloned().collect();
        let memory = Memory::default();
        memory.set("test:profile", &stored("profile-1-late.txt")).unwrap();
        memory.set("test:history", &HISTORY.encode(&history)).unwrap();

        assert_eq!(memory.slot().profile().has_done(id, feat), is_earned);
    }
}
