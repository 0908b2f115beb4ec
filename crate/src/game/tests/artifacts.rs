use super::*;
use crate::dice::Seed;
use crate::save::{load_run, save_run};
use crate::sheet::Piece;

#[test]
fn a_card_quotes_its_rule_and_explains_the_status_that_it_grants() {
    let cards =
        scene("@").artifacts(&["lodestone_tooth", "herons_quill"]).start().snapshot().artifacts;
    let content = Content::builtin();
    let [tiles, damage] = content.artifacts["lodestone_tooth"].rules[0].numbers[..] else {
        panic!()
    };
    assert_eq!(
        cards[0].text,
        format!(
            "When something you hold breaks, creatures within {tiles} tiles take {damage} damage."
        )
    );
    assert_eq!(
        cards[1].text,
        "After a dodge you are furious for 2 turns. Furious: blows deal 3 more, though throws do not."
    );
}

#[test]
fn a_fifth_artifact_means_breaking_one_and_no_offer_repeats_one_held() {
    let held = ["thorn_ring", "salt_cellar", "last_ember", "cracked_bell"];
    let mut run = scene("@>").artifacts(&held).start();
    run.go(East);
    run.act(Action::Descend);
    assert!(run.snapshot().offer.iter().all(|card| !held.contains(&card.id.as_str())));
    assert_eq!(run.refused(Action::ChooseArtifact { index: Some(0) }).code, "holding_too_many");

    assert!(run.warning(Action::BreakArtifact { index: 1 }).unwrap().contains("gone for good"));
    run.act(Action::BreakArtifact { index: 1 });
    run.act(Action::ChooseArtifact { index: Some(0) });
    assert_eq!((run.snapshot().artifacts.len(), run.count_of("hardtack")), (4, 2));
}

#[test]
fn rules_that_set_each_other_off_come_to_an_end() {
    let mut run = duel("@m", "slag_golem").artifacts(&["thorn_ring"]).start();
    let content = std::sync::Arc::make_mut(&mut run.state.content);
    let endless = "when item_breaks do give 1 worn_knife, wear 99".to_owned().try_into().unwrap();
    content.artifacts.get_mut("thorn_ring").unwrap().rules = vec![endless];
    run.state.fire(crate::content::rule::Trigger::ItemBreaks, Who::Player, None);

    let fired =
        run.wait(1).into_iter().filter(|event| matches!(event, GameEvent::ArtifactFired { .. }));
    assert_eq!(fired.count(), 4);
}

fn breaking(seed: u32, id: &'static str) -> Run {
    let mut run = scene("@.>").artifacts(&[id]).start();
    run.state.seed = Seed::new(&seed.to_string()).unwrap();
    run
}

#[test]
fn the_curse_comes_out_as_often_as_the_card_says_and_reloading_changes_nothing() {
    let card = breaking(0, "glass_knuckle").snapshot().artifacts.remove(0);
    let mut cursed = 0;
    for seed in 0..400 {
        let mut run = breaking(seed, "glass_knuckle");
        assert_eq!(run.snapshot().artifacts[0], card, "the card gave the outcome away");
        let mut later = load_run(&save_run(&run)).unwrap();
        later.wait(seed as usize % 3);
        for run in [&mut run, &mut later] {
            run.act(Action::BreakArtifact { index: 0 });
        }
        assert_eq!(
            (run.snapshot().curses, run.snapshot().pack.gems),
            (later.snapshot().curses, card.gems as u32)
        );
        cursed += run.snapshot().curses.iter().filter(|curse| **curse == card.curse).count() as i32;
    }
    assert!((cursed - card.risk * 4).abs() < 30, "{cursed} of 400");
}

#[test]
fn an_artifact_recharges_by_its_deed_and_never_by_waiting() {
    let mut run = duel(".m. / m@m / .m.", "cave_rat")
        .carrying(&["worn_knife"])
        .artifacts(&["winters_breath"])
        .start();
    run.act(Action::Invoke { index: 0 });
    run.state.actors_mut().afflict(Who::Player, &"warded".into(), 99);
    run.state.section.clouds.clear();
    run.state.section.creatures.iter_mut().for_each(|rat| rat.body.health = 1);
    run.wait(1);
    assert_eq!(
        run.refused(Action::Invoke { index: 0 }).message,
        "It is ready again after 3 kills."
    );
    let events: Vec<_> = (0..3).flat_map(|_| run.perform("strike", run.foe_at())).collect();
    assert!(said(&events).contains(&"The Winter's Breath is ready again."));
    run.act(Action::Invoke { index: 0 });
}

#[test]
fn a_charge_is_not_wasted_on_an_empty_room() {
    let mut run = scene("@").artifacts(&["thunder_jar", "thorn_ring"]).start();
    assert_eq!(run.refused(Action::Invoke { index: 0 }).code, "nobody_in_sight");
    assert_eq!(run.refused(Action::Invoke { index: 1 }).code, "no_such_choice");
}

#[test]
fn a_guardian_that_is_killed_or_slipped_past_adds_one_gem_to_each_artifact() {
    let hall = || {
        scene("m@.>").with('m', Piece::asleep("brood_mother")).artifacts(&["thorn_ring"]).start()
    };
    let gems = |run: &Run| run.snapshot().artifacts[0].gems;
    let (mut killer, mut sneak, before) = (hall(), hall(), gems(&hall()));
    killer.state.section.creatures[0].body.health = 1;
    killer.go(West);
    assert_eq!(gems(&killer), before + 1);
    for run in [&mut killer, &mut sneak] {
        run.state.player.body.at = at(3, 0);
        run.act(Action::Descend);
        assert_eq!(gems(run), before + 1);
    }
}

#[test]
fn the_preview_of_an_artifact_gives_the_creatures_in_sight_that_it_would_reach() {
    let run = duel("@.m...m / ####### / m......", "goblin_delver").artifacts(&["thunder_jar"]);
    let run = run.start();
    let affected = |action| match run.read(&Query::Preview { action }) {
        Ok(Answer::Preview { affected, .. }) => affected,
        other => panic!("{other:?}"),
    };
    assert_eq!(affected(Action::Invoke { index: 0 }), [at(2, 0)]);
    assert_eq!(affected(Action::Wait), []);
}

#[test]
fn a_turn_that_is_lost_to_a_stun_does_not_count_as_a_rest() {
    let mut run = duel("@::m", "goblin_delver").start();
    run.state.actors_mut().afflict(Who::Player, &"stunned".into(), 1);
    run.wait(1);
    assert_eq!(run.state.tally.of(crate::content::rule::Trigger::Waits), 0);
    run.wait(3);
    assert!(run.state.tally.of(crate::content::rule::Trigger::Waits) > 0);
}
