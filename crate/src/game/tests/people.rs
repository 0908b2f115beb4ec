//! What people say on a later visit, and what they remember of earlier runs.

use std::collections::BTreeSet;

use super::waystation::visiting;
use super::*;
use crate::profile::{Records, RunStart};

/// What the innkeeper says on the profile's next visit.
fn greeting(at_the_inn: &Run, profile: &mut Profile) -> String {
    let mut run = at_the_inn.clone();
    profile.start_counting(RunStart::default());
    run.set_profile(profile.clone());
    let first = run.meet(ThingKind::Person, "innkeeper").lines.concat();

    // A save slot stores the profile after every action.
    profile.add(run.report());
    run.set_profile(profile.clone());
    run.act(Action::EndTalk);
    let again = run.meet(ThingKind::Person, "innkeeper").lines.concat();
    assert_eq!(again, first, "a second talk is no second visit");
    first
}

#[test]
fn each_of_five_visits_brings_a_new_line() {
    let (run, mut profile) = (visiting(1, 4), Profile::default());
    let lines: BTreeSet<_> = (0..5).map(|_| greeting(&run, &mut profile)).collect();
    assert_eq!((lines.len(), profile.visits["innkeeper"]), (5, 5));
}

#[test]
fn everyone_at_a_waystation_has_a_line_for_each_of_five_visits() {
    let content = Content::builtin();
    for id in content.waystations.stations.values().flat_map(|station| station.people.values()) {
        let says = &content.people[id].nodes[crate::content::FIRST_NODE].says;
        let visits: BTreeSet<_> = says.iter().filter_map(|saying| saying.visit).collect();
        assert!((2..=5).all(|visit| visits.contains(&visit)), "{id}");
    }
}

#[test]
fn a_death_and_the_deepest_cave_are_remembered() {
    let run = visiting(1, 4);
    let on_visit = |visit: u32, records| {
        let mut profile = Profile::default();
        profile.records = records;
        profile.visits.insert("innkeeper".into(), visit - 1);
        greeting(&run, &mut profile)
    };
    let (new, veteran) =
        (Records::default(), Records { deaths: 1, deepest: 11, ..Records::default() });
    for (visit, memory) in [(2, "you were dead"), (4, "you got to depth 11")] {
        assert_eq!(
            [new, veteran].map(|past| on_visit(visit, past).contains(memory)),
            [false, true]
        );
    }
}
