use super::*;
use crate::sheet::Piece;

fn tiles_walked(events: &[GameEvent]) -> Vec<Pos> {
    let steps = events.iter().filter_map(|event| match event {
        GameEvent::Moved { who: 0, to, .. } => Some(*to),
        _ => None,
    });
    steps.collect()
}

#[test]
fn travel_takes_one_step_a_call_and_goes_round_a_known_trap() {
    let mut run = scene("@.t.. / .....").with('t', Piece::trap("urchin_bed")).start();
    assert_eq!(run.act(travel(at(4, 0))).last(), Some(&GameEvent::Progress { go_on: true }));
    assert_eq!(run.snapshot().turn, 1);

    assert!(!tiles_walked(&run.follow(travel(at(4, 0)))).contains(&at(2, 0)));
    assert_eq!((run.here(), run.health()), (at(4, 0), 20));
}

#[test]
fn travel_stops_before_a_trap_that_it_cannot_go_round() {
    let mut run = scene("@..t.").with('t', Piece::trap("urchin_bed")).start();
    run.follow(travel(at(4, 0)));

    assert_eq!(run.here(), at(2, 0));
    assert_eq!(run.warning(travel(at(4, 0))).unwrap(), "That would set off the urchin bed.");
}

#[test]
fn travel_stops_at_a_newly_seen_creature_or_trap() {
    for piece in [Piece::asleep("cave_rat"), Piece::trap("puffball")] {
        let mut run = scene("@.........x").with('x', piece).start();
        run.follow(travel(at(6, 0)));
        assert_eq!(run.here(), at(3, 0));
    }
}

#[test]
fn while_hunted_a_walk_goes_on_until_there_is_something_to_answer() {
    let mut fleeing = duel("m...@.....", "cave_rat").start();
    fleeing.follow(travel(at(9, 0)));
    assert_eq!(fleeing.here(), at(9, 0));

    let mut closing = duel("@......m", "goblin_delver").start();
    closing.follow(travel(at(6, 0)));
    let view = closing.snapshot();
    assert_eq!((closing.here(), view.marks.len(), view.player.health), (at(2, 0), 0, 20));
}

#[test]
fn explore_waits_for_a_fire_in_its_only_way_to_burn_out() {
    let mut run = scene("@...>").start();
    run.state.spill(&"fire".into(), &[at(1, 0)]);
    run.follow(Action::Explore);
    assert_eq!((run.here(), run.health()), (at(4, 0), 20));
}

#[test]
fn travel_skirts_what_a_creature_can_sense() {
    let mut run = scene("@..m... / ....... / .......").with('m', Piece::asleep("cave_rat")).start();
    let walked = tiles_walked(&run.follow(travel(at(6, 0))));

    assert_eq!(run.here(), at(6, 0));
    assert!(walked.iter().all(|tile| !tile.within(1, at(3, 0))), "{walked:?}");
}

#[test]
fn a_walk_that_keeps_turning_about_stops_going_round_creatures() {
    let mut run = scene("@..m... / ....... / .......").with('m', Piece::asleep("cave_rat")).start();
    let walk = travel(at(6, 0));
    let steps = |run: &Run| run.state.plan(&walk).unwrap().path.len();
    assert_eq!(steps(&run), 10);
    for dir in [South, North, South, North, South, North] {
        let from = run.here();
        run.go(dir);
        run.state.section.record_step(Some(at(6, 0)), from, run.state.here(), false);
    }
    assert_eq!(steps(&run), 6);
}

#[test]
fn travel_uses_no_way_that_has_not_been_seen() {
    let mut run = scene("@:.. / .:#. / .##. / ....").start();
    assert_eq!(run.refused(travel(at(3, 0))).code, "no_known_way");
    assert_eq!(run.refused(travel(Pos::new(i32::MAX, i32::MIN))).code, "no_known_way");
}

#[test]
fn a_tap_on_a_thing_goes_there_and_does_the_obvious() {
    let mut run = scene("k@..K.m").with('m', Piece::asleep("goblin_delver")).start();
    run.follow(travel(at(0, 0)));
    let to_door = run.snapshot().keys[0].travel.clone().unwrap();
    run.follow(to_door);
    assert!(run.things(ThingKind::Door)[0].done);

    run.follow(travel(at(6, 0)));
    assert_eq!(run.foe_wounds(), 2);
}

#[test]
fn explore_takes_the_key_opens_the_door_and_stops_on_the_exit() {
    let mut run = scene("k.........@...K..........>").start();
    let events = run.follow(Action::Explore);

    assert_eq!(said(&events).last(), Some(&"This is the way down."));
    assert_eq!((run.here(), run.snapshot().phase), (at(25, 0), Phase::Playing));
    let (turn, log) = (run.snapshot().turn, run.log.clone());
    run.follow(Action::Explore);
    assert_eq!((run.snapshot().turn, &run.log), (turn, &log), "it never descends by itself");
}

#[test]
fn explore_stops_at_a_sign_and_searches_a_branch_only_once_inside() {
    let drawing = "@....?......> / #####*####### / #####........ / ############p";
    let start = || scene(drawing).with('p', Piece::item("cave_cheese")).start();
    let mut run = start();
    assert!(said(&run.follow(Action::Explore))[0].contains("branch. The sign lists cave cheese."));
    run.follow(Action::Explore);
    assert_eq!((run.here(), run.count_of("cave_cheese")), (at(12, 0), 0));
    assert!(run.warning(Action::Descend).unwrap().ends_with("a side branch."));

    let mut run = start();
    run.walk(&[East, East, East, East, East, South]);
    run.follow(Action::Explore);
    assert_eq!((run.here(), run.count_of("cave_cheese")), (at(12, 0), 1));
}

#[test]
fn explore_goes_on_round_a_new_trap_but_a_tapped_walk_stops_for_it() {
    let start = || {
        let drawing = "@.........t..> / ..............";
        scene(drawing).with('t', Piece::trap("urchin_bed")).start()
    };
    let mut run = start();
    assert!(said(&run.follow(Action::Explore)).contains(&"You see an urchin bed."));
    assert_eq!((run.here(), run.health()), (at(13, 0), 20));

    let mut run = start();
    run.follow(travel(at(7, 0)));
    assert_eq!(run.here(), at(3, 0));
}

#[test]
fn explore_stops_once_for_a_group_and_again_for_another() {
    let drawing = "@...................> / ::::::::::::::::::::: / ::::::::::::::::::::: / ::::::::m:m:::::::m::";
    let mut run = scene(drawing).with('m', Piece::asleep("cave_rat")).start();
    let sightings = [(); 2].map(|()| {
        said(&run.follow(Action::Explore)).iter().filter(|line| line.contains("rat")).count()
    });
    assert_eq!(sightings, [1, 2], "the second of the pair is no reason to stop");
}

#[test]
fn explore_does_not_stop_for_the_like_of_a_site_that_was_passed_by() {
    let stop_with = |is_alike: bool| {
        let mut run = scene("@..............> / ................").carrying(&["mattock"]).start();
        let rocks = [["tough"], ["keen"]].map(|properties| run.invent(Some(1), &properties));
        run.put_site(at(1, 1), rocks[0], &[2]);
        run.put_site(at(11, 1), rocks[usize::from(!is_alike)], &[2]);
        run.follow(Action::Explore);
        run.here()
    };
    assert_eq!(stop_with(true), at(15, 0));
    assert!(stop_with(false).x < 11);
}

#[test]
fn explore_leads_to_a_keeper_and_leaves_the_blow_to_the_player() {
    let keeper = Piece::Keeper { monster: "goblin_delver".into(), asleep: true, number: 0 };
    let mut run = scene(">P@...m").with('m', keeper).start();

    assert_eq!(said(&run.follow(Action::Explore)), ["The goblin delver has the key."]);
    assert_eq!((run.here(), run.foe_wounds()), (at(5, 0), 0));
}

#[test]
fn a_keeper_that_has_dozed_off_out_of_sight_comes_back_to_a_player_at_its_post() {
    let keeper = Piece::Keeper { monster: "goblin_delver".into(), asleep: true, number: 0 };
    let mut run = scene(">P@m..... / ########. / ###......").with('m', keeper).start();
    run.state.section.creatures[0].body.at = at(3, 2);
    run.go(East);
    assert!(run.snapshot().creatures.is_empty());
    run.wait(8);
    assert_eq!(run.snapshot().creatures.len(), 1);
}

#[test]
fn explore_goes_to_a_keeper_that_cannot_get_back_to_its_post() {
    let keeper = Piece::Keeper { monster: "goblin_delver".into(), asleep: true, number: 0 };
    let mut run = scene(">P@m..... / ########t / ###......")
        .with('m', keeper)
        .with('t', Piece::trap("urchin_bed"))
        .start();
    let section = &mut run.state.section;
    section.memory.terrain = section.layout.terrain.map(Some);
    section.memory.creatures.clear();
    section.creatures[0].body.at = at(3, 2);
    run.go(East);
    assert!(run.snapshot().creatures.is_empty());
    run.act(Action::Explore);
    assert_eq!(run.here(), at(4, 0));
}

#[test]
fn explore_keeps_on_to_a_keeper_when_the_way_round_a_trap_loses_sight_of_it() {
    let keeper = Piece::Keeper { monster: "goblin_delver".into(), asleep: true, number: 0 };
    let mut run = scene("##...... / ##.####. / ##.####. / >P@.t... / ##m#####")
        .with('m', keeper)
        .with('t', Piece::trap("urchin_bed"))
        .start();
    let section = &mut run.state.section;
    section.memory.terrain = section.layout.terrain.map(Some);
    section.creatures[0].body.at = at(7, 3);
    run.state.look();

    (0..8).for_each(|_| drop(run.act(Action::Explore)));

    assert_eq!(run.here(), at(7, 0));
}

#[test]
fn explore_does_not_dance_for_ever_with_a_keeper_that_is_trying_to_get_past() {
    let keeper = Piece::Keeper { monster: "goblin_delver".into(), asleep: false, number: 0 };
    let mut run =
        scene(r#">P"m""@""" / ##"""""""""#).with('m', keeper).artifacts(&["moss_heart"]).start();
    run.state.player.power = 50;
    run.state.section.creatures[0].body.at = at(7, 1);
    run.state.look();

    let has_met = (0..12).any(|_| {
        run.state.player.body.stamina = 8;
        said(&run.act(Action::Explore)).contains(&"The goblin delver has the key.")
    });
    assert!(has_met);
}

#[test]
fn the_range_that_travel_skirts_does_not_shrink_and_grow_with_the_ground_underfoot() {
    let mut run = scene("@\".....m")
        .with('m', Piece::awake("goblin_delver"))
        .artifacts(&["moss_heart"])
        .start();
    let ranges = [East, West, East].map(|dir| {
        run.go(dir);
        run.state.section.memory.creatures[0].notice_range
    });
    assert_eq!(ranges, [4, 4, 4]);
}

#[test]
fn explore_does_not_go_back_two_gates_for_a_material() {
    for (item, fetched) in [("flint", 0), ("hardtack", 1)] {
        let mut run = scene("i@kK.sS.>").with('i', Piece::item(item)).start();
        run.walk(&[East; 5]);
        (0..3).for_each(|_| drop(run.follow(Action::Explore)));
        assert_eq!(run.count_of(item).min(1), fetched, "{item}");
    }
}

#[test]
fn explore_stops_short_of_the_senses_of_a_guardian_that_it_has_seen() {
    let mut run = scene("@..........m>").with('m', Piece::asleep("brood_mother")).start();
    run.state.section.light_up();
    run.state.look();
    run.state.take_events();
    run.follow(Action::Explore);
    assert_eq!((run.here(), run.snapshot().player.hunted), (at(4, 0), false));
    assert_eq!(run.warning(Action::Explore).unwrap(), "The Brood Mother would sense you there.");
}

#[test]
fn a_hushed_explore_hands_back_before_a_step_that_could_cost_stamina() {
    let mut run = scene("@..........> / :::::::m::::").with('m', Piece::awake("cave_rat")).start();
    run.act(Action::Power { level: 50 });
    run.follow(Action::Explore);
    assert_eq!((run.here(), run.stamina()), (at(2, 0), 8));
}

#[test]
fn a_walk_that_goes_round_and_round_a_square_is_stopped_like_one_that_turns_about() {
    let mut run = scene("@. / ..").start();
    let square = [at(0, 0), at(1, 0), at(1, 1), at(0, 1)];
    let mut step =
        |n: usize| run.state.section.record_step(None, square[n % 4], square[(n + 1) % 4], false);
    assert_eq!((0..40).position(&mut step), Some(12));
}
