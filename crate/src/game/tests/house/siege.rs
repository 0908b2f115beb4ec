use super::*;

/// One blow short of the last guardian's final phase.
fn brink(structures: &[(&str, usize)]) -> Run {
    let mut run = duel("....... / .@m...> / .......", "furnace_wyrm")
        .carrying(&["worn_knife"])
        .depth(15)
        .start();
    if !structures.is_empty() {
        run.furnish(structures);
    }
    let wyrm = &mut run.state.section.creatures[0];
    wyrm.phase = 1;
    wyrm.body.health = wyrm.health_for_phase(&Content::builtin(), 2) + 1;
    run
}

#[test]
fn with_no_house_the_last_phase_is_fought_in_the_open() {
    let mut run = brink(&[]);
    run.go(East);
    assert_eq!((run.snapshot().place.indoors, run.state.section.creatures[0].phase), (false, 2));
}

#[test]
fn with_a_house_it_is_fought_inside_and_the_ending_shows_the_house() {
    let mut run = brink(&[("hearth", 1), ("forge", 1)]);
    let events = run.go(East);
    assert!(
        said(&events)
            .contains(&"The Furnace Wyrm knocks you into your own pack, and comes in after you."),
        "{events:?}"
    );
    run = load_run(&save_run(&run)).unwrap();
    assert!(run.snapshot().place.indoors && run.snapshot().creatures.len() == 3);
    for action in [Action::ClimbOut, Action::Turn { plot: 0, facing: West }] {
        assert_eq!(run.refused(action).code, "besieged");
    }

    run.state.section.creatures.truncate(1);
    run.state.section.creatures[0].body.health = 12;
    run.state.section.creatures[0]
        .loot
        .push(crate::game::rules::Item::new(&Content::builtin(), &"miners_pie".into()));
    run.act(Action::CallOn { plot: 1 });
    assert_eq!(run.refused(Action::CallOn { plot: 1 }).code, "already_called");
    run.act(Action::CallOn { plot: 0 });
    run.act(Action::ClimbOut);
    assert_eq!((run.here(), run.things(ThingKind::Corpse).len()), (at(1, 1), 1));
    run.follow(travel(at(6, 1)));
    run.act(Action::Descend);
    assert_eq!((run.snapshot().phase, run.snapshot().house.unwrap().plots.len()), (Phase::Won, 10));
}

#[test]
fn a_structure_is_cover() {
    let mut run = brink(&[("hearth", 1)]);
    run.go(East);
    let hearth = run.snapshot().house.unwrap().plots[0].at;
    run.state.section.creatures.truncate(1);
    let is_attacked = |mut run: Run, from: Pos, target: Pos| {
        (run.state.section.creatures[0].body.at, run.state.player.body.at) = (from, target);
        run.state.attack_planner().choose(0).is_some()
    };
    let (north, south) = (hearth.step(North), hearth.step(South));
    assert!(!is_attacked(run.clone(), north, south));
    assert!(is_attacked(run, north + Pos::new(2, 0), south + Pos::new(2, 0)));
}

#[test]
fn every_kind_of_structure_lends_an_action_that_does_something() {
    for kind in Content::builtin().structures.keys() {
        let [called, waited] = [Action::CallOn { plot: 0 }, Action::Wait].map(|action| {
            let mut run = brink(&[(kind, 1)]);
            run.go(East);
            assert_eq!(run.snapshot().lent.len(), 1);
            run.act(action);
            let view = run.snapshot();
            (view.creatures, view.pack.items.len(), view.player.tags, view.player.x, view.player.y)
        });
        assert_ne!(called, waited, "{kind}");
    }
}

#[test]
fn walking_into_a_structure_is_no_way_to_dodge() {
    let mut run = brink(&[("hearth", 1)]);
    run.go(East);
    run.state.player.body.at = run.snapshot().house.unwrap().plots[0].at.step(South);
    assert_eq!(run.refused(Action::Move { dir: North }).code, "impassable");
}
