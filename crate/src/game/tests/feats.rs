//! Announcing feats, remembering them, and suggesting more.

use super::*;
use crate::profile::Records;

/// The name of each feat that `events` announce, with the origin that it opens.
fn announced(events: Vec<GameEvent>) -> Vec<(String, Option<String>)> {
    let feats = events.into_iter().filter_map(|event| match event {
        GameEvent::FeatDone { name, opens, .. } => Some((name, opens)),
        _ => None,
    });
    feats.collect()
}

fn name_of(feat: &str) -> String {
    Content::builtin().feats[feat].name.clone()
}

/// Two rats, each with its back to a wall, and each one slam from death.
fn cornered_rats() -> Run {
    let mut run = scene("m@m").with('m', crate::sheet::Piece::asleep("cave_rat")).start();
    run.state.section.creatures.iter_mut().for_each(|rat| rat.body.health = 1);
    run
}

fn slams_for_the_feat(run: &mut Run) -> bool {
    let events = run.perform("shove", run.foe_at());
    announced(events).contains(&(name_of("wallflower"), None))
}

/// The names of the feats that are done, and of those that are suggested.
fn journal(run: &Run) -> [Vec<String>; 2] {
    let Ok(Answer::Journal(Journal { feats, feats_ahead, .. })) = run.read(&Query::Journal) else {
        panic!()
    };
    [feats, feats_ahead].map(|entries| entries.into_iter().map(|entry| entry.name).collect())
}

fn with_records(records: Records) -> Run {
    let (mut run, mut profile) = (scene("@").start(), Profile::default());
    profile.records = records;
    run.set_profile(profile);
    run
}

#[test]
fn a_feat_is_announced_once_in_a_run_and_not_in_the_next() {
    let mut run = cornered_rats();
    assert_eq!([(); 2].map(|()| slams_for_the_feat(&mut run)), [true, false]);
    assert!(
        run.snapshot().creatures.is_empty() && journal(&run)[0].contains(&name_of("wallflower"))
    );

    let (mut next, mut profile) = (cornered_rats(), Profile::default());
    profile.add(run.report());
    next.set_profile(profile);
    assert!(journal(&next)[0].contains(&name_of("wallflower")));
    assert!(!slams_for_the_feat(&mut next));
}

#[test]
fn a_practice_run_does_no_feat() {
    let mut run = cornered_rats();
    run.state.practice = true;
    assert!(!slams_for_the_feat(&mut run));
    assert_eq!((run.snapshot().creatures.len(), run.report().feats.len()), (1, 0));
}

#[test]
fn a_feat_of_depth_is_announced_though_the_profile_is_stored_at_the_waystation_before() {
    let (mut run, mut profile) = (descent(1, RunSetup::default()), Profile::default());
    let mut feats = vec![];
    for _ in 0..4 {
        feats = announced(run.go_down(Action::Descend));
        profile.add(run.report());
        run.set_profile(profile.clone());
    }
    assert!(feats.contains(&(name_of("out_of_the_wet"), Some("Pilgrim".into()))), "{feats:?}");
    assert_eq!(
        (profile.records.deepest, origins::open_origins(&run)),
        (4, vec!["delver".into(), "pilgrim".into()])
    );
}

#[test]
fn the_journal_suggests_four_feats_within_reach_and_others_after_another_run() {
    let content = Content::builtin();
    assert!(content.feats.len() >= 30);
    for deepest in [1, 5, 15] {
        let [first, second] = [1, 2]
            .map(|runs| journal(&with_records(Records { runs, deepest, ..Records::default() })));
        assert_ne!(first[1], second[1], "at depth {deepest}");
        for [done, ahead] in [first, second] {
            let is_in_reach = |name: &String| {
                let feat = content.feats.values().find(|feat| feat.name == *name).unwrap();
                feat.from_depth <= deepest && !done.contains(name)
            };
            assert!(ahead.len() == 4 && ahead.iter().all(is_in_reach), "{ahead:?}");
        }
    }
}

#[test]
fn a_new_player_is_first_pointed_to_feats_that_open_origins() {
    let run = scene("@").start();
    let Ok(Answer::Journal(Journal { feats, feats_ahead, .. })) = run.read(&Query::Journal) else {
        panic!()
    };
    let opens = |entry: &Entry| entry.lines.last().unwrap().starts_with("It opens a new origin");
    assert!(feats.is_empty() && feats_ahead[..2].iter().all(opens), "{feats_ahead:?}");
}
