//! Several at once.

use proptest::prelude::*;

use super::*;
use crate::dice::Seed;
use crate::game::tests::random_play::seeded;
use crate::game::{Action, Phase, Run};

const PAIRS: &str = r#"
wasp_in_amber carrion_eye        | @m | shove strike | wounds
spiders_spindle butchers_hook    | room | mark w e strike | wounds
moths_debt kestrels_hood         | .....@m | add:sling_stone mark w mark w mark w throw | wounds
glass_knuckle lodestone_tooth    | room | uses:3 strike | wounds
glass_knuckle pugilists_wrap     | room | bare strike | wounds
hunters_chalk homing_knot        | room | add:sling_stone×2 throw×3 | wounds
duellists_glove thorn_ring       | room | mark block | wounds
hunters_chalk rams_knuckle       | room | add:sling_stone throw shove | wounds
winters_breath butchers_hook     | room | use strike | wounds
lullaby_box assassins_needle     | room | use strike | wounds
knockers_hammer assassins_needle | ... / @m. | add:mattock mine:1 strike | wounds
skipping_stone homing_knot       | @.m.z | ail:stunned add:sling_stone×2 throw×3 | wounds
thunder_jar cracked_bell         | r@.m | use | foes:stunned
ghost_grapnel anvil_chip         | @...z | use | wounds
wound_spring winters_breath      | S@s..z | use e | charge
thunder_jar little_bellows       | r@.m | stamina:3 use | stamina
phoenix_nail pugilists_wrap      | room | uses:1 strike stamina:1 strike×2 | wounds
patient_stone glass_knuckle      | room | wait strike | wounds
"#;

#[test]
fn at_least_fifteen_pairs_do_more_together_than_apart() {
    let is_only_a_sum = |row: &Vec<&str>| {
        let pair: Vec<_> = row[0].split(' ').collect();
        let [neither, first, second, both] = [&[], &pair[..1], &pair[1..], &pair]
            .map(|gifts| measured(gifts, row[1], row[2], row[3]));
        both - neither <= (first - neither) + (second - neither)
    };
    assert_eq!(rows(PAIRS).filter(is_only_a_sum).collect::<Vec<_>>(), Vec::<Vec<&str>>::new());
    assert!(rows(PAIRS).count() >= 15);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_set_of_artifacts_and_curses_ends_its_turn(seed: u32, depth in 1..=15u32, share in 5..=120) {
        const MOST_EVENTS: usize = 2_000;
        let mut run = Run::new(Seed::new(&seed.to_string()).unwrap(), depth).unwrap();
        let (content, mut dice) = (run.state.content.clone(), run.state.seed.dice("magic", 0));
        run.state.player.artifacts.clear();
        content.artifacts.keys().filter(|_| dice.percent(share)).for_each(|id| run.state.hold(id.clone()));
        run.state.player.curses.extend(content.curses.keys().filter(|_| dice.percent(share)).map(|id| (id.clone(), 999)));
        for _ in 0..120 {
            let view = run.snapshot();
            let Some(any) = dice.pick(&view.actions) else { break };
            let explores = view.phase == Phase::Playing && !view.player.hunted && dice.percent(90);
            let events = run.act(if explores { Action::Explore } else { any.action.clone() });
            prop_assert!(events.len() < MOST_EVENTS && run.is_sound() && run.state.section.admits(run.here()));
        }
    }
}
