//! Any creature can be drawn as a keeper, and none may lose its key.

use super::*;

fn kept_by(monster: &str, rows: &[&str], more: Value) -> Run {
    let legend = [
        ('m', json!({ "kind": "opener", "lock": "keeper", "id": monster })),
        ('P', json!({ "kind": "gate", "lock": "keeper" })),
    ];
    begin(&[floor(rows, &legend, more)])
}

#[test]
fn a_seized_cannon_gives_up_its_key() {
    let mut run = kept_by("cannon", &[">P@m"], json!({}));
    run.go(East);
    assert_eq!(run.snapshot().keys.len(), 1);
    explore_and_descend(&mut run);
    assert_eq!(run.snapshot().phase, Phase::Won);
}

#[test]
fn explore_stops_beside_a_flying_keeper_that_has_lost_interest_and_it_can_be_brought_down() {
    for start in [at(7, 0), at(2, 1)] {
        let mut run = kept_by("bell_jelly", &["#.....m.###", "#@.......P>"], json!({}));
        run.state.section.creatures[0].awareness = Awareness::Returning;
        run.state.player.body.at = start;
        run.state.look();

        run.follow(Action::Explore);
        assert_eq!(run.here().steps_to(run.foe_at()), 1);
        let events = run.act(Action::Explore);
        assert!(said(&events)[0].starts_with("The bell jelly has the key, and is in the air."));
        assert!((0..8).any(|_| {
            run.wait(1);
            !run.foe().airborne
        }));
    }
}

#[test]
fn a_walk_that_only_goes_back_and_forth_is_stopped() {
    let mut run = begin(&[floor(&["@.>"], &[], json!({}))]);
    let stops = [East, West].into_iter().cycle().take(30).position(|dir| {
        let from = run.here();
        run.go(dir);
        run.state.section.record_step(None, from, run.state.here(), false)
    });
    assert_eq!(stops, Some(10));
}

#[test]
fn a_key_is_not_dropped_where_fetching_it_would_hurt() {
    let deadly = zone("plain", 4, 4, &[("", "when enters do hurt self 20")]);
    let mut run = kept_by("cave_rat", &[">P@m."], deadly);
    run.state.section.creatures[0].body.at = at(4, 0);
    run.state.kill(0, None);
    run.go(East);
    assert_eq!(run.snapshot().keys.len(), 1);
}

#[test]
fn a_guardian_leaves_its_key_in_the_cave_when_it_follows_the_player_indoors() {
    let mut run = kept_by("furnace_wyrm", &[">P@..m"], json!({ "depth": 15 }));
    run.furnish(&[]);
    run.state.section.creatures[0].phase = 2;
    run.wait(1);

    assert!(run.state.is_besieged() && load_run(&save_run(&run)).is_ok());
    assert!(
        run.state.cave().things.iter().any(|thing| thing.kind == rules::ThingKind::Key { lock: 0 })
    );
}
