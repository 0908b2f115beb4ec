use super::*;
use crate::cave::{CaveRequest, generate};

impl Run {
    /// Takes the guardian into its next phase, and gives the line that announces it.
    #[track_caller]
    fn next_phase(&mut self) -> String {
        let guardian = &self.state.section.creatures[0];
        let health = guardian.health_for_phase(&self.state.content, guardian.phase + 1);
        self.wound_foe_to(health + 1);
        self.state.hurt(Who::Creature(0), 1, None, crate::game::rules::Cause::Slam);
        self.state.player.body.health = 20;
        let events = self.wait(1);
        let began =
            events.iter().position(|event| matches!(event, GameEvent::PhaseBegan { .. })).unwrap();
        said(&events[began..])[0].to_owned()
    }

    fn intent(&self) -> String {
        self.foe().intent.unwrap().name
    }
}

#[test]
fn the_brood_mother_hatches_her_young_and_takes_to_pouncing() {
    let mut run = hall("brood_mother", 5).start();
    assert_eq!(run.await_mark().tiles.len(), 5);
    assert!(run.next_phase().contains("egg sacs"));
    assert_eq!(run.names_in_sight(), ["brood_mother", "spiderling", "spiderling"]);
    run.wait(1);
    assert_eq!(run.intent(), "pounce");
}

#[test]
fn a_spiderling_hops_onto_the_tile_that_you_left() {
    let mut run = hall("spiderling", 2).start();
    run.await_mark();
    run.go(North);
    assert_eq!(run.foe_at(), off(0, 0));
}

#[test]
fn the_rot_king_roots_you_then_sprouts_then_fills_the_hall_with_spores() {
    let mut run = hall("rot_king", 4).start();
    run.take_a_blow();
    assert!(run.has("snared"));
    run.next_phase();
    run.wait(1);
    assert_eq!((run.names_in_sight().len(), run.intent()), (4, "fairy ring".into()));
    run.next_phase();
    assert_eq!(run.cloud(off(2, 0)).as_deref(), Some("spores"));
}

#[test]
fn the_white_tusk_charges_the_hall_then_brings_the_roof_down() {
    let mut run = hall("white_tusk", 7).start();
    assert_eq!(run.await_mark().tiles.len(), 8);
    run.next_phase();
    assert_eq!((run.await_mark().tiles.len(), run.intent()), (13, "icefall".into()));
}

#[test]
fn the_tidewarden_sends_a_double_wave_then_needlefish_then_ink() {
    let mut run = hall("tidewarden", 4).start();
    assert_eq!(run.await_mark().tiles.len(), 18);
    run.next_phase();
    assert!(run.names_in_sight().contains(&"needlefish".into()));
    run.next_phase();
    assert!(run.snapshot().clouds.iter().any(|cloud| cloud.id == "ink"));
}

#[test]
fn the_furnace_wyrm_flies_in_its_second_phase_and_is_hit_as_it_lands() {
    let mut run = hall("furnace_wyrm", 5).start();
    run.next_phase();
    assert!(run.foe().airborne);
    run.await_mark();
    run.walk(&[North, North]);
    assert_eq!((run.health(), run.foe_at(), run.foe().airborne), (20, off(0, 0), false));
    run.next_phase();
    assert!(!run.foe().airborne && run.names_in_sight().contains(&"ash_hound".into()));
}

#[test]
fn a_guardian_bars_the_way_down_until_it_is_knocked_out() {
    let mut run = duel("@>m", "brood_mother").start();
    run.go(East);
    assert_eq!(run.refused(Action::Descend).message, "The Brood Mother holds the way down.");
    run.state.tire(Who::Creature(0), 99);
    run.act(Action::Descend);
    assert_eq!(run.snapshot().phase, Phase::Choosing);
}

#[test]
fn finishing_a_guardian_ends_one_phase_and_no_edge_ends_it() {
    let mut run = duel("@m:", "brood_mother").start();
    run.perform("shove", at(1, 0));
    run.state.tire(Who::Creature(0), 99);
    run.go(East);
    assert_eq!((run.foe().health, run.foe().unconscious), (run.foe().max_health / 2, false));
}

#[test]
fn each_network_ends_with_its_guardian_alone_beside_the_exit_in_its_own_arena() {
    let content = Content::builtin();
    for (seed, network) in
        (1..=8).flat_map(|seed| content.networks.values().map(move |one| (seed, one)))
    {
        let cave = generate(&CaveRequest::at_depth(
            &content,
            &Seed::new(&seed.to_string()).unwrap(),
            network.depths.high as u32,
        ));
        let layout = &cave.layout;
        let in_arena = |at| layout.area_at[at] == layout.area_at[layout.exit];
        let there: Vec<_> =
            cave.population.creatures.iter().filter(|one| in_arena(one.at)).collect();
        assert!(
            matches!(there[..], [one] if one.monster == network.guardian && one.at.within(2, layout.exit))
        );

        let drawn = network.arena.iter().enumerate().flat_map(|(y, row)| {
            row.chars().enumerate().map(move |(x, glyph)| (Pos::new(x as i32, y as i32), glyph))
        });
        let features: Vec<_> = drawn.filter(|&(_, glyph)| glyph != '.').collect();
        let matched = |corner: Pos| {
            features
                .iter()
                .filter(|&&(at, glyph)| layout.terrain_at(corner + at).glyph() == glyph)
                .count()
        };
        let best =
            (layout.area(layout.exit).centre - Pos::new(5, 5)).disc(3).map(matched).max().unwrap();
        assert!(
            best * 10 >= features.len() * 7,
            "{} has {best} of {}",
            network.name,
            features.len()
        );
    }
}
