//! What all guardians have in common.

use super::*;
use crate::cave::generate;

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
        let cave = generate(&crate::cave::CaveRequest::at_depth(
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
