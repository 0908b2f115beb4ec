//! The player chooses what a wage is paid in.

use super::waystation::visiting;
use super::*;

/// With only a new war pick and six pies, all packed.
fn with_a_pick_and_pies() -> Run {
    let mut run = visiting(4, 4);
    run.state.pack.items_mut().clear();
    run.add("war_pick", 1);
    run.add("miners_pie", 6);
    run
}

fn recruit(run: &Run) -> String {
    run.things(ThingKind::Recruit).remove(0).name
}

#[test]
fn food_alone_pays_a_wage() {
    let mut run = with_a_pick_and_pies();
    run.state.pack.items_mut().remove(0);
    assert_eq!(run.meet(ThingKind::Recruit, "").accept.unwrap().obstacle, None);
    run.act(Action::Accept);
    assert!(run.snapshot().company.len() == 1 && run.count_of("miners_pie") < 6);
}

#[test]
fn exactly_the_goods_that_are_named_are_taken() {
    let mut run = with_a_pick_and_pies();
    run.meet(ThingKind::Recruit, "");
    assert_eq!(run.refused(Action::Hire { slots: vec![1] }).code, "offer_too_low");
    assert_eq!(run.refused(Action::Hire { slots: vec![0, 0] }).code, "empty_slot");
    for (slots, left) in [(vec![0], (0, 6)), (vec![1, 1, 1], (1, 3))] {
        let mut run = run.clone();
        run.act(Action::Hire { slots });
        assert_eq!((run.count_of("war_pick"), run.count_of("miners_pie")), left);
        assert_eq!(run.snapshot().company.len(), 1);
    }
}

#[test]
fn only_an_adventurer_takes_a_wage() {
    let mut run = with_a_pick_and_pies();
    assert_eq!(run.refused(Action::Hire { slots: vec![0] }).code, "not_talking");
    run.meet(ThingKind::Person, "trader");
    assert_eq!(run.refused(Action::Hire { slots: vec![0] }).code, "no_such_choice");
    assert_eq!(run.read(&Query::Hire { slots: None }).unwrap_err().code, "no_such_choice");
}

#[test]
fn a_payment_can_be_typed_from_across_the_room() {
    let mut run = with_a_pick_and_pies();
    let name = recruit(&run);
    assert_eq!(run.mistype(&format!("hire {name} with moon")).code, "unseen_thing");
    run.type_in(&format!("hire {name} with pie, pie, pie"));
    assert_eq!((run.count_of("war_pick"), run.count_of("miners_pie")), (1, 3));
    assert_eq!(run.snapshot().company.len(), 1);
}

#[test]
fn a_typed_hire_shows_a_suggested_payment_that_is_more_than_materials_before_making_it() {
    let mut run = with_a_pick_and_pies();
    let line = format!("hire {}", recruit(&run));
    let reply = run.type_in(&line);
    assert!(
        reply.lines().last().unwrap().starts_with("You would pay with miner's pie ×"),
        "{reply}"
    );
    assert!(run.snapshot().company.is_empty());
    run.type_in(&line);
    assert_eq!((run.snapshot().company.len(), run.count_of("war_pick")), (1, 1));
}
