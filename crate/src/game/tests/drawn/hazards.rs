//! Zones and curios that do harm: walks keep off them, and the solver counts them.

use super::*;

const DEADLY: &str = "when enters do hurt self 20";

fn corridor(rules: &[&str]) -> Floor {
    let triggers: Vec<_> = rules.iter().map(|&rule| ("", rule)).collect();
    floor(&["@..........>"], &[], zone("plain", 4, 4, &triggers))
}

/// Each with its place.
type Messages = Vec<(Option<[i32; 2]>, String)>;

fn verdict(floor: &Floor) -> (bool, Messages) {
    let review = designer::review(floor);
    (review.solvable, review.problems.into_iter().map(|one| (one.at, one.message)).collect())
}

#[test]
fn travel_and_explore_stop_before_a_zone_that_they_cannot_go_round() {
    for (rule, stops_at, warning) in [
        ("when enters do hurt self 10", 3, "That would kill you."),
        ("when enters do hurt self 3", 3, "That step would cost you 3 health."),
        ("when leaves do hurt self 3", 4, "That step would cost you 3 health."),
        ("when enters do afflict self poisoned 5", 3, "Something would harm you on that step."),
    ] {
        for walk in [Action::Explore, travel(at(7, 0))] {
            let mut run = begin(&[corridor(&[rule])]);
            run.state.player.body.health = 10;
            run.follow(walk.clone());
            assert_eq!((run.here(), run.health()), (at(stops_at, 0), 10), "{rule}");
            assert_eq!(run.warning(walk).unwrap(), warning);
        }
    }
}

#[test]
fn travel_and_explore_go_round_a_harmful_zone_and_through_a_harmless_one() {
    let rows = ["@......>", "........"];
    for walk in [Action::Explore, travel(at(7, 0))] {
        for (rule, turns) in [
            (DEADLY, 9),
            ("when leaves do hurt self 20", 9),
            ("when enters if noted never do hurt self 20", 7),
            ("when enters do afflict self warded 5, cure self warded", 7),
        ] {
            let mut run = begin(&[floor(&rows, &[], zone("plain", 4, 4, &[("", rule)]))]);
            (0..2).for_each(|_| drop(run.follow(walk.clone())));
            assert_eq!((run.here(), run.health()), (at(7, 0), 20), "{rule}");
            assert!((turns..=turns + 1).contains(&run.snapshot().turn), "{rule}");
        }
    }
}

#[test]
fn explore_goes_to_the_exit_rather_than_to_what_lies_past_a_hazard() {
    let legend = [('t', a("trap", "urchin_bed"))];
    for (row, more) in [
        (">.@.t...........", json!({})),
        (">.@.............", zone("plain", 4, 4, &[("", DEADLY)])),
    ] {
        let mut run = begin(&[floor(&[row], &legend, more)]);
        run.follow(Action::Explore);
        assert_eq!((run.here(), run.health()), (at(0, 0), 20));
    }
}

#[test]
fn a_curse_or_a_poison_on_the_ground_stops_a_walk_with_a_warning() {
    for (thing, warning) in [
        (a("curse", "cowbell"), "That would put the curse of Cowbell on you."),
        (a("status", "poisoned"), "That would leave you poisoned."),
    ] {
        let mut run = begin(&[floor(&["@..x.>"], &[('x', thing)], json!({}))]);
        run.follow(Action::Explore);
        assert_eq!((run.here(), run.warning(Action::Explore).unwrap()), (at(2, 0), warning.into()));
    }
}

#[test]
fn a_blow_does_not_push_the_player_into_a_harmful_zone_and_a_look_tells_of_it() {
    let mut run = begin(&[corridor(&["when enters do hurt self 3"])]);
    run.state.push(Who::Player, East, 4, None);
    assert_eq!(run.here(), at(3, 0));
    assert_eq!(run.type_in("look east"), "Dangerous ground: It harms you as you step onto it.");
}

#[test]
fn the_solver_refuses_a_way_that_would_kill_and_remarks_on_one_that_hurts() {
    let told =
        |text: &str| vec![(Some([4, 0]), format!("The way through cannot avoid zones {text}"))];
    assert_eq!(
        verdict(&corridor(&[DEADLY])),
        (false, told("that take 20 health, which would kill."))
    );
    assert_eq!(
        verdict(&corridor(&["when enters do hurt self 3"])),
        (true, told("that take 3 health."))
    );
    assert!(Run::in_dungeon(Seed::new("").unwrap(), &[corridor(&[DEADLY])]).is_err());
    for rules in [
        &["when enters do hurt self 10", "when enters do hurt self 10"][..],
        &["when enters do afflict self marked 20, hurt self 18"],
        &["when enters if not noted once do hurt self 20, note once"],
    ] {
        assert!(!verdict(&corridor(rules)).0, "{rules:?}");
    }
}

#[test]
fn a_way_that_might_be_lived_through_is_remarked_on_and_can_be_played() {
    let marked = [('x', a("status", "marked"))];
    let mut sheets = vec![floor(
        &["@.x....>"],
        &marked,
        zone("plain", 4, 4, &[("", "when enters do hurt self 18")]),
    )];
    sheets.extend(
        [
            &["when enters do hurt self 10", "when leaves do hurt self 10"][..],
            &["when enters do afflict self poisoned 12", "when leaves do afflict self poisoned 12"],
            &["when enters do note safe", "when leaves if not noted safe do hurt self 20"],
            &["when enters do afflict self warded 5", "when leaves do hurt self 20"],
            &["when enters if self is flying do hurt self 20"],
        ]
        .map(corridor),
    );
    for sheet in sheets {
        let (solvable, messages) = verdict(&sheet);
        assert!(solvable && messages[0].1.contains("may take as much as"), "{messages:?}");
        begin(&[sheet]);
    }
}

#[test]
fn the_solver_counts_every_crossing_that_the_locks_ask_for() {
    let (each_time, once) =
        ("when enters do hurt self 10", "when enters if not noted a do hurt self 10, note a");
    for (rows, span, rule, is_safe) in [
        (&["k..@K>"][..], [1, 1], each_time, false),
        (&["k..@K>"], [1, 1], once, true),
        (&["k..@K>", "....##"], [1, 1], DEADLY, true),
        (&["@..>"], [0, 0], DEADLY, false),
        (&["@..>"], [0, 1], "when leaves do hurt self 20", false),
        (&["@.kK>"], [1, 4], "when leaves do hurt self 20", true),
        (&["k.@K>"], [0, 1], "when leaves do hurt self 20", false),
    ] {
        let sheet = floor(rows, &[], zone("plain", span[0], span[1], &[("", rule)]));
        let (solvable, messages) = verdict(&sheet);
        let is_risky = messages.iter().any(|(_, text)| text.contains("may take as much as"));
        assert_eq!(solvable && !is_risky, is_safe, "{rows:?} {rule}");
    }
}

#[test]
fn a_saved_run_opens_although_a_floor_ahead_would_now_be_refused() {
    let mut run = begin(&[floor(&["@>"], &[], json!({})), corridor(&[])]);
    run.state.dungeon.as_mut().unwrap().ahead = vec![corridor(&[DEADLY])].into();
    let mut run = load_run(&save_run(&run)).unwrap();
    explore_and_descend(&mut run);
    run.act(Action::ChooseArtifact { index: None });
    assert_eq!((run.snapshot().place.section, run.state.section.zones.len()), (2, 1));
}
