use super::*;
use crate::game::rules::Item;
use crate::sheet::Piece;

const ROOM: &str = "..... / .@m.. / .....";

#[test]
fn an_attack_has_three_beats_and_does_the_damage_shown() {
    let mut run = duel(ROOM, "cave_rat").start();
    let shown = run.wait(1);
    assert_eq!(said(&shown), ["The cave rat bares its teeth…"]);
    assert_eq!(
        (run.snapshot().marks[0].tiles.clone(), run.snapshot().player.incoming),
        (vec![at(1, 1)], 2)
    );

    assert_eq!(said(&run.wait(1)), ["The cave rat snaps.", "The cave rat nips you for 2."]);
    assert_eq!(run.health(), 18);
    let colours: Vec<_> = run.log.iter().rev().take(3).map(|line| &line.colour).collect();
    assert!(colours[0] != colours[1] && colours[1] != colours[2] && colours[0] != colours[2]);
}

#[test]
fn a_blow_is_committed_and_hits_whoever_stands_there() {
    let mut run = duel(".@.m / ..r.", "stiltspider").with('r', Piece::awake("cave_rat")).start();
    run.await_mark();
    run.state
        .section
        .creatures
        .iter_mut()
        .find(|one| &*one.monster == "cave_rat")
        .unwrap()
        .body
        .at = at(2, 0);

    assert!(said(&run.go(South)).contains(&"The stiltspider skewers the cave rat for 3."));
}

#[test]
fn the_last_of_your_stamina_costs_a_turn_after_a_warning() {
    let mut run = duel(ROOM, "goblin_delver").start();
    let shove = Action::Perform { id: "shove".into(), x: 3, y: 2 };
    run.state.player.body.stamina = 1;
    assert_eq!(run.refused(shove).code, "too_tired");
    run.state.player.body.stamina = 2;
    assert!(
        run.warning(Action::Perform { id: "block".into(), x: 2, y: 2 })
            .unwrap()
            .contains("pass out")
    );

    run.block();
    let shown = run.snapshot().marks[0].damage;
    assert_eq!(
        run.snapshot()
            .actions
            .iter()
            .filter(|one| matches!(one.action, Action::Move { .. }))
            .count(),
        0
    );
    run.go(West);
    assert_eq!((run.here(), run.health(), run.stamina()), (at(1, 1), 20 - shown, 3));
    assert!(!run.has("stunned"));
}

#[test]
fn a_fatal_action_is_warned_of_and_death_ends_the_run() {
    let mut run = duel(ROOM, "goblin_delver").start();
    run.state.player.body.health = 3;
    run.await_mark();
    assert_eq!(run.warning(Action::Move { dir: West }), None);
    assert_eq!(run.warning(Action::Wait).unwrap(), "That would kill you.");

    run.wait(1);
    let view = run.snapshot();
    assert_eq!((view.phase, view.actions), (Phase::Dead, vec![]));
    assert_eq!(view.ending.unwrap().cause, "Killed by the goblin delver's wide swing.");
    assert_eq!(run.refused(Action::Wait).code, "run_over");
}

#[test]
fn the_ending_tells_the_last_blow_as_the_log_did() {
    let mut run = duel(ROOM, "goblin_delver").start();
    run.state.player.body.health = 1;
    run.await_mark();
    let (shown, telegraph) = (run.snapshot().player.incoming, run.log.last().unwrap().text.clone());
    let landed = run.wait(1);

    let blow = run.snapshot().ending.unwrap().blow.unwrap();
    assert_eq!((blow.damage, blow.health), (shown, 1));
    let lines: Vec<&str> = blow.lines.iter().map(|line| &*line.text).collect();
    assert_eq!(lines, [&[&*telegraph], &said(&landed)[..2]].concat());
}

#[test]
fn a_sleeper_wakes_only_if_you_linger() {
    let start = || scene("@.m").with('m', Piece::asleep("goblin_delver")).start();
    let (mut passing, mut lingering) = (start(), start());
    passing.walk(&[East, West]);
    lingering.go(East);
    lingering.wait(1);

    assert_eq!((passing.foe().mind, lingering.foe().mind), (MindView::Asleep, MindView::Hunting));
}

#[test]
fn a_hunter_that_loses_you_walks_home() {
    let mut run = duel("m.......@", "goblin_delver").start();
    run.state.section.creatures[0].awareness =
        Awareness::Hunting { last_seen: at(1, 0), patience: 1 };
    run.state.player.body.at = at(8, 0);
    run.state.section.layout_mut().terrain[at(5, 0)] = crate::terrain::Terrain::Rock;
    run.state.look();
    run.wait(1);
    assert_eq!(run.state.section.creatures[0].body.at, at(1, 0));

    run.wait(3);
    assert!(!run.snapshot().player.hunted);
    assert_eq!(run.state.section.creatures[0].body.at, at(0, 0));
}

#[test]
fn a_charge_ends_in_the_first_trap_on_its_way_and_spares_those_beyond() {
    let mut run =
        duel(".... / @.tm", "stiltspider").with('t', Piece::trap("loose_stalactite")).start();
    run.await_mark();
    run.wait(1);
    assert_eq!((run.foe_at(), run.foe_wounds(), run.health()), (at(2, 1), 4, 20));
}

#[test]
fn a_hunter_blunders_into_a_trap() {
    let mut run = duel("@.tm", "goblin_delver").with('t', Piece::trap("loose_stalactite")).start();
    assert_eq!(said(&run.wait(1))[0], "A stalactite falls on the goblin delver.");
    assert_eq!(run.foe_wounds(), 4);
    assert!(run.things(ThingKind::Trap)[0].done);
}

#[test]
fn poison_never_takes_the_last_health() {
    let mut run = scene("@t").with('t', Piece::trap("puffball")).start();
    run.state.player.body.health = 3;
    run.go(East);
    assert_eq!(run.health(), 3, "it is shown before it bites");
    run.wait(6);
    assert_eq!(run.health(), 1);
}

#[test]
fn damage_is_fixed_at_the_telegraph() {
    let mut run = duel(ROOM, "goblin_delver").start();
    assert_eq!(run.await_mark().damage, 3);
    run.state.actors_mut().afflict(Who::Creature(0), &"furious".into(), 9);
    run.wait(1);
    assert_eq!((run.health(), run.await_mark().damage), (17, 6));
}

#[test]
fn a_creature_telegraphs_on_the_turn_that_it_arrives() {
    let mut run = duel("@.m", "goblin_delver").start();
    run.wait(1);
    assert_eq!((run.foe_at(), run.snapshot().player.incoming), (at(1, 0), 3));
}

#[test]
fn a_hunter_goes_one_pace_faster_while_it_is_far_off() {
    for (monster, expected) in [("goblin_delver", [4, 2, 1, 1]), ("pale_leech", [5, 4, 3, 2])] {
        let mut run = duel("@.....m", monster).start();
        let places = expected.map(|_| {
            run.wait(1);
            run.foe_at()
        });
        assert_eq!(places, expected.map(|x| at(x, 0)), "{monster}");
    }
}

#[test]
fn a_creature_acts_on_the_turn_that_it_notices() {
    let mut run = scene("@..m").with('m', Piece::awake("stiltspider")).start();
    run.wait(1);
    assert_eq!(run.snapshot().player.incoming, 3);
}

#[test]
fn a_rest_goes_on_until_there_is_a_blow_to_answer_or_a_creature_to_hit() {
    let turns_rested = |mut run: Run| {
        while run.act(Action::Wait).contains(&GameEvent::Progress { go_on: true }) {}
        (run.snapshot().turn, run.snapshot().marks.len())
    };
    assert_eq!(
        turns_rested(duel("@....m", "goblin_delver").start()),
        (2, 0),
        "it can be lunged at"
    );
    assert_eq!(turns_rested(duel("@...m", "stiltspider").start()), (1, 1));
    assert_eq!(turns_rested(duel("@..m", "pale_leech").start()), (2, 0), "it is slow");
    assert_eq!(turns_rested(duel("@::m", "goblin_delver").start()), (1, 0));
    assert_eq!(turns_rested(scene("@").start()), (1, 0));
}

#[test]
fn a_guardians_blow_outlasts_a_change_of_phase_and_its_brood_does_not_outlast_it() {
    let mut run = duel("..... / .@m.. / .....", "clay_giant").carrying(&["iron_sword"]).start();
    let is_due = |mark: &Mark| mark.turns == 1 && !mark.follows;
    while !run.snapshot().marks.iter().any(is_due) {
        run.wait(1);
    }
    let (shown, before) = (run.snapshot().player.incoming, run.health());
    let giant = &mut run.state.section.creatures[0].body;
    giant.health = giant.health * 66 / 100 + 1;
    run.go(East);
    assert_eq!((run.state.section.creatures[0].phase, run.health()), (1, before - shown));

    assert!(run.snapshot().creatures.len() > 1);
    run.state.kill(0, Some(Who::Player));
    assert_eq!(run.state.section.living_creatures().count(), 0);
}

#[test]
fn a_creature_that_is_shoved_into_another_hurts_both() {
    let mut run = duel("@mm", "goblin_delver").start();
    run.perform("shove", at(1, 0));
    let wounds = run.snapshot().creatures.into_iter().map(|one| one.max_health - one.health);
    assert_eq!(Vec::from_iter(wounds), [2, 2]);
}

#[test]
fn a_prize_goes_to_whoever_robs_or_kills_its_bearer_before_it_hunts() {
    let start = |monster| {
        let prize = |cave: &mut crate::cave::Cave| {
            cave.population.creatures[0].prize = Some("cave_cheese".into());
        };
        scene("@m").with('m', Piece::asleep(monster)).changed(prize).start()
    };
    let mut robbed = start("goblin_delver");
    assert_eq!(robbed.foe().prize.unwrap().name, "cave cheese");
    robbed.perform("rob", at(1, 0));
    let mut killed = start("sporeling");
    killed.walk(&[East, East]);
    assert_eq!([robbed, killed].map(|run| run.count_of("cave_cheese")), [1, 1]);

    let mut roused = start("goblin_delver");
    assert!(said(&roused.go(East)).contains(&"The goblin delver gulps down the cave cheese."));
    assert_eq!(roused.foe().prize, None);
}

#[test]
fn a_creature_worn_out_by_slams_is_finished_at_no_wear_or_wakes_in_time() {
    let mut run = duel(".. / @m / ..", "goblin_delver").carrying(&["worn_knife"]).start();
    let Pos { x, y } = run.foe_at();
    for _ in 0..3 {
        run.step(&Action::Perform { id: "shove".into(), x, y }).unwrap();
    }
    assert!(run.foe().unconscious);
    assert!(!run.snapshot().player.hunted);
    let mut spared = run.clone();
    run.go(East);
    assert_eq!((run.snapshot().creatures.len(), run.weapon_uses()), (0, Some(24)));

    spared.wait(spared.content().tuning.creatures.unconscious_turns as usize + 2);
    assert_eq!((spared.foe().mind, spared.foe().strain), (MindView::Hunting, 0));
}

#[test]
fn the_last_of_a_group_faints_but_not_a_lone_creature() {
    let mut run = duel("m@m", "goblin_delver").carrying(&["worn_knife"]).start();
    run.state.section.creatures[0].body.health = 1;
    run.state.section.creatures[1].loot = vec![Item::new(&run.state.content, &"flint".into())];
    let log = said(&run.go(West)).join(" ");
    assert!(log.contains("faints with fright"), "{log}");
    assert_eq!(run.things(ThingKind::Item)[0].name, "flint");
    let mut run = crate::save::load_run(&crate::save::save_run(&run)).unwrap();
    run.wait(100);
    assert!(run.foe().unconscious && !run.snapshot().player.hunted);

    let mut alone = duel("@m", "goblin_delver").carrying(&["worn_knife"]).start();
    alone.go(East);
    assert!(!alone.foe().unconscious);
}

#[test]
fn the_faint_is_foretold_when_two_are_left() {
    let mut run = duel("m@m.m", "goblin_delver").start();
    run.state.section.creatures[0].body.health = 1;
    assert!(said(&run.go(West)).iter().any(|line| line.starts_with("Two hunters are left.")));
}

#[test]
fn a_blow_that_ends_a_fight_with_the_last_of_your_stamina_costs_no_turn() {
    let mut run = duel("m.@:m", "goblin_delver").start();
    run.state.section.creatures[0].body.health = 1;
    run.state.player.body.stamina = 2;
    run.perform("lunge", at(0, 0));
    assert_eq!((run.snapshot().player.stamina, run.snapshot().player.tags.len()), (8, 0));
}

#[test]
fn a_walk_steps_over_a_creature_that_is_unconscious() {
    let mut run = duel("m@m..>", "goblin_delver").start();
    run.state.section.creatures[0].body.health = 1;
    run.go(West);
    run.follow(travel(at(4, 0)));
    assert_eq!((run.here(), run.foe_wounds()), (at(4, 0), 0));
}

#[test]
fn a_push_spoils_an_attack_but_costs_no_other_turn() {
    let mut run = duel("@m...", "goblin_delver").start();
    let shove = |run: &mut Run| {
        let Pos { x, y } = run.foe_at();
        run.step(&Action::Perform { id: "shove".into(), x, y }).unwrap();
        (run.foe_at(), run.snapshot().marks.len())
    };
    assert_eq!(shove(&mut run), (at(1, 0), 1));
    assert_eq!(shove(&mut run), (at(2, 0), 0));
}

#[test]
fn no_push_spoils_a_guardians_attack() {
    let mut run =
        duel("....... / ..@m... / .......", "clay_giant").artifacts(&["giants_girdle"]).start();
    run.await_mark();
    let before = run.foe_at();
    let events = run.go(run.here().facing(before));
    assert!(!said(&events).iter().any(|line| line.contains("loses its aim")), "{events:?}");
    assert_eq!(run.foe_at(), before);
}

#[test]
fn a_ward_stops_what_gets_through_a_block() {
    let mut run = duel(ROOM, "goblin_delver").start();
    run.await_mark();
    run.state.actors_mut().afflict(Who::Player, &"warded".into(), 9);
    run.block();
    assert_eq!((run.health(), run.state.player.body.has("warded")), (20, false));
}

#[test]
fn a_fight_with_no_damage_ends_and_the_creature_goes_home_and_recovers() {
    let mut run = duel("@:..m", "goblin_delver").start();
    run.state.section.creatures[0].body.health = 4;
    run.state.section.creatures[0].body.at = at(2, 0);
    assert!(
        said(&run.wait(17))
            .contains(&"The goblin delver loses interest, and goes off to lick its wounds.")
    );
    run.wait(8);
    assert_eq!(
        (run.snapshot().player.hunted, run.foe_at(), run.foe_wounds()),
        (false, at(4, 0), 0)
    );
}

#[test]
fn a_charge_is_not_aimed_across_water_that_would_stop_it() {
    let marks_after_a_turn = |drawing| {
        let mut run = duel(drawing, "tusker").start();
        run.wait(1);
        run.snapshot().marks.len()
    };
    assert_eq!([marks_after_a_turn("@..m"), marks_after_a_turn("@~.m")], [1, 0]);
}

#[test]
fn readying_another_missile_takes_no_turn() {
    let mut run = duel("@..m", "goblin_delver").carrying(&["sling_stone", "iron_dart"]).start();
    run.use_item("iron_dart");
    assert_eq!((run.snapshot().turn, &*run.snapshot().pack.items[0].id), (0, "iron_dart"));
}

#[test]
fn one_blow_ends_at_most_one_of_a_guardians_phases_as_its_preview_says() {
    let mut run = duel("@m", "brood_mother").carrying(&["iron_sword"]).start();
    let threshold = run.foe().max_health * 66 / 100;
    run.state.section.creatures[0].body.health = threshold + 2;
    assert_eq!(run.foe().strike, 2);
    run.go(East);
    assert_eq!((run.foe().health, run.foe().strike), (threshold, damage_of("iron_sword")));
}
