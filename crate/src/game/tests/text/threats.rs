//! Which steps the text calls clear.

use super::*;
use crate::game::rules::{Activity, Aim, Windup};

/// A goblin is about to strike, and only the step west gets away from it.
fn about_to_be_struck(west: char) -> Run {
    let mut run = duel(&format!("... / {west}@m / ..."), "goblin_delver")
        .with('t', Piece::trap("urchin_bed"))
        .start();
    run.await_mark();
    run
}

fn advice(run: &mut Run) -> String {
    run.type_in("look").lines().find(|line| line.starts_with("Staying put")).unwrap().into()
}

#[test]
fn a_step_that_costs_poison_damage_is_told_with_its_price() {
    let mut run = about_to_be_struck('.');
    run.state.actors_mut().afflict(Who::Player, &"poisoned".into(), 5);
    run.state.player.body.afflictions[0].fresh = false;
    assert_eq!(advice(&mut run), "Staying put costs 4. A step west costs 1 health.");
    run.type_in("west");
    assert_eq!(run.health(), 19);
}

#[test]
fn a_step_onto_a_seen_trap_is_not_clear() {
    let advice = advice(&mut about_to_be_struck('t'));
    assert!(!advice.contains("Clear"), "{advice}");
}

#[test]
fn a_step_out_of_the_reach_of_a_blow_that_follows_is_clear() {
    let mut run = duel("....@m", "goblin_delver").start();
    let follows = run.state.content.attacks.iter().find_map(|(id, attack)| match attack.shape {
        crate::content::Shape::Follow(range) if range <= 3 => Some((id.clone(), range)),
        _ => None,
    });
    let (attack, range) = follows.unwrap();
    run.state.player.body.at = at(5 - range, 0);
    run.state.section.creatures[0].activity = Activity::WindingUp(Windup {
        attack,
        aim: Aim::Player,
        centre: run.here(),
        damage: 3,
        turns: 1,
    });
    run.state.look();

    assert!(advice(&mut run).ends_with("Clear: west."));
    run.type_in("west");
    assert_eq!(run.health(), 20);
}

#[test]
fn unmarked_ground_that_cannot_be_walked_to_in_time_is_not_named() {
    let mut run = duel(".#.. / #@.m / .#..", "goblin_delver").start();
    let tiles = vec![at(1, 1), at(2, 1), at(2, 2)];
    let attack = "wide_swing".into();
    let windup = Windup { attack, aim: Aim::Tiles(tiles), centre: run.here(), damage: 3, turns: 2 };
    run.state.section.creatures[0].activity = Activity::WindingUp(windup);
    let said = run.type_in("look");
    assert!(said.contains("The nearest unmarked ground: 1 north and 1 east."), "{said}");
}

#[test]
fn look_says_where_the_ground_that_could_decide_a_fight_is() {
    let mut run = duel("..,.. / ..... / :.@.m / ..... / .....", "goblin_delver").start();
    let said = run.type_in("look");
    assert!(said.contains("a chasm, 2 west; shallows, 2 north;"), "{said}");
}

#[test]
fn a_free_dodge_to_another_marked_tile_is_not_called_clear() {
    let mut run = duel("m:.@:m", "goblin_delver").start();
    let footwork = run
        .content()
        .artifacts
        .iter()
        .filter(|(_, one)| one.themes.iter().any(|theme| &**theme == "footwork"));
    let set: Vec<_> = footwork.map(|(id, _)| id.clone()).take(3).collect();
    set.iter().for_each(|id| run.grant(id));
    run.wait(1);
    for (index, centre) in [at(2, 0), at(3, 0)].into_iter().enumerate() {
        let (attack, aim) = ("wide_swing".into(), Aim::Tiles(vec![centre]));
        let windup = Windup { attack, aim, centre, damage: 3, turns: 1 };
        run.state.section.creatures[index].activity = Activity::WindingUp(windup);
    }
    let advice = advice(&mut run);
    assert!(!advice.contains("Clear") && advice.contains("west would leave you under"), "{advice}");
}

#[test]
fn a_strike_that_kills_the_attacker_first_is_named_as_an_answer() {
    let mut run = about_to_be_struck('.');
    assert!(!run.type_in("look").contains("strike for 0"));
    run.state.section.creatures[0].body.health = 1;
    assert!(run.type_in("look").contains("left: strike for 0 stamina, losing 0;"));
}

#[test]
fn twins_are_told_apart_by_the_number_that_aims_at_them() {
    let mut run = duel("m..@m", "stiltspider").start();
    let said = run.type_in("rest");
    assert!(said.contains("2. stiltspider, 3 west"), "{said}");
    assert!(said.contains("(2) The stiltspider's lunge, for 3"), "{said}");
    assert!(said.contains("shove 1 for 2 stamina, losing 3"), "{said}");
    run.type_in("go 2!");
    assert_eq!(run.here(), at(2, 0));
}

#[test]
fn ground_can_be_named_by_a_player_who_has_no_map() {
    let map = ",..### / ,@.... / ...### / m.....";
    let mut run = scene(map).with('m', crate::sheet::Piece::asleep("cave_rat")).start();
    run.state.section.creatures[0].body.at = at(0, 0);
    run.state.actors_mut().afflict(Who::Creature(0), &"stunned".into(), 99);
    let look = run.type_in("look");
    assert!(
        look.contains("health 3. Ground: shallows.") && look.contains("a narrow place, 2 east"),
        "{look}"
    );
    assert!(run.type_in("look shallows").starts_with("Shallows"));
    run.type_in("go narrow");
    assert_eq!(run.here(), at(3, 1));
}

#[test]
fn down_away_from_the_exit_says_how_to_reach_it() {
    let message = scene("@.>").start().mistype("down").message;
    assert!(message.ends_with("Type “go exit” to walk to it."), "{message}");
}

#[test]
fn an_attack_that_marks_no_tile_is_explained_too() {
    let said = duel("@..m", "clay_giant").start().type_in("rest");
    assert!(said.contains("shaking comes after your next action. Shakes 2 leeches"), "{said}");
}
