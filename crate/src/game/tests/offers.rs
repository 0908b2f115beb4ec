//! Which Artifacts are offered at home.

use std::collections::BTreeSet;

use super::*;

/// The offers that forty seeds make after this scene.
fn offers_after(scene: Scene) -> impl Iterator<Item = Vec<ArtifactCard>> {
    let before = scene.start();
    (0..40).map(move |number| {
        let mut run = before.clone();
        run.state.seed = Seed::new(&number.to_string()).unwrap();
        run.come_home();
        run.snapshot().offer
    })
}

fn have_a_rare(scene: Scene) -> usize {
    offers_after(scene).filter(|offer| offer.iter().any(|card| card.rare)).count()
}

#[test]
fn one_card_of_every_offer_shares_a_theme_with_what_is_held() {
    let held = &Content::builtin().artifacts["velvet_cosh"].themes;
    let suits =
        |card: &ArtifactCard| card.themes.iter().any(|one| held.contains(&one.id.as_str().into()));
    for depth in [1, 3] {
        let mut offers = offers_after(scene("@").depth(depth).artifacts(&["velvet_cosh"]));
        assert!(offers.all(|offer| offer.iter().any(suits)), "depth {depth}");
    }
    assert!(!offers_after(scene("@")).all(|offer| offer.iter().any(suits)));
}

#[test]
fn no_card_that_was_declined_comes_back_in_a_whole_descent() {
    for number in 0..10 {
        let mut run = scene("@").artifacts(&["velvet_cosh"]).start();
        run.state.seed = Seed::new(&number.to_string()).unwrap();
        let mut seen = BTreeSet::new();
        for depth in 1..run.content().last_depth() {
            run.state.depth = depth;
            run.come_home();
            seen.extend(run.snapshot().offer.into_iter().map(|card| card.id));
            assert_eq!(seen.len() as u32, 3 * depth, "seed {number}");
        }
    }
}

#[test]
fn an_offer_is_still_made_when_every_card_has_been_seen() {
    let mut run = scene("@").start();
    for depth in 1..40 {
        run.state.depth = depth;
        run.come_home();
        assert_eq!(run.snapshot().offer.len(), 3, "depth {depth}");
    }
    assert_eq!(run.state.artifacts.met().len(), run.content().artifacts.len());
}

#[test]
fn a_rare_is_sure_after_a_guardian_or_a_temple_and_seldom_comes_otherwise() {
    let temple = scene("@").changed(|cave| cave.layout.destination = Some("temple".into()));
    assert_eq!([have_a_rare(scene("@").depth(3)), have_a_rare(temple)], [40, 40]);
    assert!((1..16).contains(&have_a_rare(scene("@"))));
}

#[test]
fn a_dealer_changes_an_offer_for_other_cards_but_not_once_the_pick_is_made() {
    let mut run = scene("@").start();
    run.furnish(&[("trading_hatch", 1)]);
    *run.state.pack.gems_mut() = 9;
    run.come_home();
    let (first, mut picked) = (run.snapshot().offer, run.clone());
    let redraw = Action::UseStructure { plot: 0, service: 0 };

    run.act(redraw.clone());
    let second = run.snapshot().offer;
    assert!(second.len() == 3 && second.iter().all(|new| first.iter().all(|old| old.id != new.id)));

    picked.act(Action::Pick { index: None });
    assert_eq!(picked.refused(redraw).code, "not_choosing");
}
