//! The sets of Artifacts, curses and structures as wholes.

use proptest::prelude::*;

use super::*;
use crate::content::rule::RuleKind;
use crate::dice::Seed;

#[test]
fn there_are_enough_artifacts_curses_and_structures_and_each_structure_has_three_levels() {
    let content = Content::builtin();
    assert!(content.artifacts.len() >= 60);
    assert!(content.curses.len() >= 20);
    assert!(content.structures.len() >= 20);
    for (id, structure) in &content.structures {
        assert_eq!(structure.levels.len(), 3, "{id}");
    }
}

#[test]
fn every_curse_can_come_out_of_an_artifact() {
    let content = Content::builtin();
    let used: BTreeSet<_> = content.artifacts.values().map(|artifact| &artifact.curse).collect();
    assert_eq!(used, content.curses.keys().collect());
}

#[test]
fn at_most_ten_artifacts_are_plain_bonuses() {
    let content = Content::builtin();
    let plain = content.artifacts.values().filter(|artifact| {
        artifact
            .rules
            .iter()
            .all(|rule| matches!(rule.body, RuleKind::Modify(..)) && rule.conditions.is_empty())
    });
    assert!(plain.count() <= 10);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_set_of_artifacts_and_curses_ends_its_turn(seed: u32, depth in 1..=15u32, share in 5..=120) {
        const MOST_EVENTS: usize = 2_000;
        let mut run = Run::new(Seed::new(&seed.to_string()).unwrap(), depth).unwrap();
        let (content, mut dice) = (run.state.content.clone(), run.state.seed.dice("magic", 0));
        run.state.artifacts.held_mut().clear();
        content.artifacts.keys().filter(|_| dice.percent(share)).for_each(|id| run.state.artifacts.add(id.clone(), run.state.depth));
        run.state.artifacts.curses_mut().extend(content.curses.keys().filter(|_| dice.percent(share)).map(|id| (id.clone(), 999)));
        for _ in 0..120 {
            let view = run.snapshot();
            let Some(any) = dice.pick(&view.actions) else { break };
            let explores = view.phase == Phase::Playing && !view.player.hunted && dice.percent(90);
            let events = run.act(if explores { Action::Explore } else { any.action.clone() });
            prop_assert!(events.len() < MOST_EVENTS && run.is_valid() && run.state.section.admits(run.here()));
        }
    }
}

#[test]
fn every_artifact_has_one_or_two_themes_and_every_theme_has_more_than_a_set() {
    let content = Content::builtin();
    for (id, artifact) in &content.artifacts {
        let distinct = BTreeSet::from_iter(&artifact.themes).len();
        assert!((1..=2).contains(&distinct) && distinct == artifact.themes.len(), "{id}");
    }
    assert!(content.themes.len() >= 8);
    for theme in content.themes.keys() {
        let members = content.artifacts.values().filter(|one| one.themes.contains(theme));
        assert!(members.count() >= 2 * content.tuning.artifacts.set, "{theme}");
    }
    assert!(content.artifacts.values().filter(|one| one.rare).count() >= 12);
}

#[test]
fn every_curse_has_a_boon() {
    for (id, curse) in &Content::builtin().curses {
        assert!(curse.boon.as_ref().is_some_and(|boon| !boon.rules.is_empty()), "{id}");
    }
}
