//! Each of the player's moves, and the deeds that unlock them.

use super::*;
use crate::sheet::Piece;

const ROOM: &str = "....... / ..@m... / .......";

fn knowing(id: &str, scene: Scene) -> Run {
    let mut run = scene.carrying(&["iron_sword"]).start();
    run.state.player.moves_learnt.insert(id.into());
    run
}

fn learnt(events: &[GameEvent]) -> Vec<&str> {
    let names = events.iter().filter_map(|event| match event {
        GameEvent::Learnt { name, .. } => Some(name.as_str()),
        _ => None,
    });
    names.collect()
}

#[test]
fn a_strike_deals_what_was_shown_and_costs_stamina_and_a_use() {
    let mut run = duel(ROOM, "yeti").carrying(&["iron_sword"]).start();
    let shown = run.foe().strike;
    run.go(East);
    assert_eq!((shown, run.foe_wounds(), run.stamina(), run.weapon_uses()), (4, 4, 7, Some(25)));
}

#[test]
fn a_dodge_costs_stamina_and_the_blow_misses() {
    let mut run = duel(ROOM, "cave_rat").start();
    run.await_mark();
    run.perform("dodge", at(2, 0));
    assert_eq!((run.health(), run.stamina()), (20, 6));
}

#[test]
fn a_block_wears_the_shield_or_else_the_weapon_or_else_costs_some_health() {
    let after_blocking = |items: &[&'static str]| {
        let mut run = duel(ROOM, "goblin_delver").carrying(items).start();
        run.await_mark();
        run.block();
        assert_eq!(run.foe().max_stamina - run.foe().stamina, 2);
        let shield = run.snapshot().player.shield.map(|shield| shield.wear.unwrap().uses);
        (run.health(), run.weapon_uses(), shield)
    };

    assert_eq!(after_blocking(&["worn_knife", "plank_shield"]), (20, Some(24), Some(9)));
    assert_eq!(after_blocking(&["worn_knife"]), (20, Some(22), None));
    assert_eq!(after_blocking(&[]), (18, None, None));
}

#[test]
fn a_shove_spoils_an_attack_and_hurts_and_winds_against_a_wall() {
    let mut run = duel("@m", "goblin_delver").start();
    run.await_mark();
    run.perform("shove", at(1, 0));
    assert_eq!((run.health(), run.foe_wounds(), run.foe().stamina), (20, 1, 3));
    assert!(run.snapshot().marks.is_empty());
}

#[test]
fn a_throw_reaches_a_flyer_and_uses_up_what_is_thrown() {
    let mut run = duel("@...m", "frost_owl").carrying(&["sling_stone"]).start();
    run.perform("throw", at(4, 0));
    assert_eq!((run.foe_wounds(), run.count_of("sling_stone")), (2, 0));
}

#[test]
fn rob_takes_the_key_from_a_keeper_that_has_not_noticed() {
    let start = || scene("P@.....m").with('m', Piece::keeper("goblin_delver")).start();
    let (mut hushed, mut steady) = (start(), start());
    hushed.act(Action::Power { level: 50 });
    hushed.follow(travel(at(6, 0)));
    hushed.perform("rob", at(7, 0));
    assert_eq!(
        (hushed.snapshot().keys.len(), hushed.foe().mind, hushed.foe().keeps),
        (1, MindView::Unaware, None)
    );

    steady.follow(travel(at(6, 0)));
    steady.wait(3);
    let Pos { x, y } = steady.foe_at();
    assert_eq!(steady.refused(Action::Perform { id: "rob".into(), x, y }).code, "no_target");
}

#[test]
fn land_ends_flight_and_takes_no_turn() {
    let mut run = scene("@.").carrying(&["moth_draught"]).start();
    run.act(Action::Use { slot: 0 });
    run.perform("land", run.here());
    assert_eq!((run.snapshot().player.airborne, run.snapshot().turn), (false, 1));
}

#[test]
fn a_parry_wears_nothing_and_tires_a_neighbour_but_lets_a_shot_through() {
    let mut run = knowing("parry", duel(ROOM, "goblin_delver"));
    run.await_mark();
    assert!(said(&run.perform("parry", run.here())).contains(&"You parry the goblin delver."));
    assert_eq!((run.health(), run.weapon_uses(), run.foe().stamina), (20, Some(26), 2));

    let mut run = knowing("parry", duel("@....m", "pistol_shrimp"));
    let damage = run.await_mark().damage;
    run.perform("parry", run.here());
    assert_eq!(run.health(), 20 - damage);
}

#[test]
fn a_lunge_closes_and_strikes_in_one_turn() {
    let mut run = knowing("lunge", duel("@.m", "yeti"));
    run.perform("lunge", at(2, 0));
    assert_eq!((run.here(), run.foe_wounds()), (at(1, 0), 5));
}

#[test]
fn a_sweep_cuts_all_round_and_wears_for_each() {
    let mut run = knowing("sweep", duel("m.. / .@m / ..m", "cave_rat"));
    run.perform("sweep", run.here());
    assert_eq!((run.snapshot().creatures.len(), run.weapon_uses()), (0, Some(23)));
}

#[test]
fn a_vault_clears_a_chasm_but_never_a_gate() {
    let mut run = knowing("vault", scene(".S@:.s"));
    assert_eq!(run.refused(Action::Perform { id: "vault".into(), x: 1, y: 1 }).code, "no_target");
    run.perform("vault", at(4, 0));
    assert_eq!(run.here(), at(4, 0));
}

#[test]
fn a_pommel_knocks_out_with_no_wear() {
    let mut run = knowing("pommel", duel(ROOM, "stiltspider"));
    run.perform("pommel", at(3, 1));
    run.perform("pommel", at(3, 1));
    assert_eq!((run.foe().unconscious, run.weapon_uses()), (true, Some(26)));
}

#[test]
fn a_reverse_puts_the_attacker_under_its_own_blow() {
    let mut run = knowing("reverse", duel(ROOM, "goblin_delver"));
    let damage = run.await_mark().damage;
    run.perform("reverse", at(3, 1));
    assert_eq!((run.here(), run.health(), run.foe_wounds()), (at(3, 1), 20, damage));
}

#[test]
fn a_smash_doubles_the_blow_and_staggers_even_the_heavy() {
    let mut run = knowing("smash", duel(ROOM, "slag_golem"));
    run.await_mark();
    run.perform("smash", at(3, 1));
    assert_eq!((run.foe_wounds(), run.weapon_uses(), run.health()), (8, Some(23), 20));
}

#[test]
fn a_locked_move_says_what_opens_it_and_either_deed_does() {
    let mut run = duel("@m", "stiltspider").carrying(&["obsidian_shard"]).start();
    let refusal = run.refused(Action::Perform { id: "lunge".into(), x: 3, y: 1 });
    assert_eq!(
        refusal.message,
        "You have not learnt that move. Kill a stiltspider, or dodge 8 blows."
    );
    assert_eq!(learnt(&run.go(East)), ["Lunge"]);

    let mut run = duel(ROOM, "cave_rat").start();
    run.state.tally.insert(crate::content::rule::Trigger::Dodges, 7);
    run.await_mark();
    assert_eq!(learnt(&run.go(North)), ["Lunge"]);
    assert!(run.snapshot().moves.iter().any(|one| one.id == "lunge"));
}

#[test]
fn a_depth_unlocks_a_move_on_arrival() {
    let knows_sweep = |depth| {
        scene("@").depth(depth).start().snapshot().moves.iter().any(|one| one.id == "sweep")
    };
    assert_eq!([6, 7].map(knows_sweep), [false, true]);
}

#[test]
fn a_blow_that_is_warded_off_is_not_told_as_a_hit_for_nothing() {
    let mut run = duel(ROOM, "cave_rat").start();
    run.await_mark();
    run.state.afflict(Who::Player, &"shielded".into(), 3);
    let events = run.step(&Action::Wait).unwrap();
    let log = said(&events).join(" ");
    assert!(log.contains("You are not hurt.") && !log.contains("for 0"), "{log}");
}

#[test]
fn a_heavy_blow_gets_through_a_block_but_least_through_a_shield() {
    let lost = |items: &[&'static str]| {
        let mut run = duel("@m", "moss_troll").carrying(items).start();
        let mark = run.await_mark();
        run.wait(mark.turns as usize - 1);
        run.block();
        (mark.damage, 20 - run.health())
    };
    assert_eq!(
        [lost(&[]), lost(&["worn_knife"]), lost(&["plank_shield"])],
        [(10, 7), (10, 5), (10, 4)]
    );
}
