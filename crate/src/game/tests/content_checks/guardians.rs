//! What all guardians have in common.

use super::*;
use crate::cave::{CaveRequest, Layout, Location, generate, guardian_of};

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
    run.state.push(Who::Creature(0), East, 1, Some(Who::Player));
    run.state.tire(Who::Creature(0), 99);
    run.go(East);
    assert_eq!((run.foe().health, run.foe().unconscious), (run.foe().max_health * 66 / 100, false));
}

#[test]
fn a_guardian_that_hunts_cannot_be_lulled() {
    let mut run =
        duel("m@r", "brood_mother").with('r', crate::sheet::Piece::awake("cave_rat")).start();
    for index in 0..2 {
        run.state.alarm().lull(Who::Creature(index));
    }
    let asleep = run.snapshot().creatures.into_iter().filter(|one| one.mind == MindView::Asleep);
    assert_eq!(Vec::from_iter(asleep.map(|one| one.monster)), ["cave_rat"]);
}

#[test]
fn each_network_ends_with_its_guardian_alone_beside_the_exit_in_its_own_arena() {
    let (content, mut drawings_met) = (Content::builtin(), BTreeSet::new());
    let mut guardians_met = BTreeSet::new();
    for (seed, (id, network)) in
        (1..=8).flat_map(|seed| content.networks.iter().map(move |one| (seed, one)))
    {
        let seed = Seed::new(&seed.to_string()).unwrap();
        let location = Location {
            network: id.clone(),
            ..Location::at_depth(&content, &seed, network.depths.high as u32)
        };
        let cave = generate(&CaveRequest::at(&content, &seed, location));
        let (guardian, halls) = guardian_of(&content, &seed, id);
        guardians_met.insert(guardian);
        let layout = &cave.layout;
        let in_arena = |at| layout.area_at[at] == layout.area_at[layout.exit];
        let there: Vec<_> =
            cave.population.creatures.iter().filter(|one| in_arena(one.at)).collect();
        assert!(
            matches!(there[..], [one] if one.monster == *guardian && one.at.within(2, layout.exit))
        );

        let centre = layout.area(layout.exit).centre;
        let is_there = |rows: &&[String]| has_drawing(layout, centre, rows);
        let found = halls.iter().position(is_there);
        drawings_met.insert((guardian, found.expect(&network.name)));
    }
    assert!(drawings_met.len() >= 2 * content.networks.len(), "{drawings_met:?}");
    assert!(guardians_met.len() >= 10, "{guardians_met:?}");
}

/// Whether most of what is not plain floor in `rows` lies round about `centre`.
fn has_drawing(layout: &Layout, centre: Pos, rows: &[String]) -> bool {
    let half = rows.len() as i32 / 2;
    let drawn = (-half..).zip(rows).flat_map(|(y, row)| {
        (-half..).zip(row.chars()).map(move |(x, glyph)| (Pos::new(x, y), glyph))
    });
    let features: Vec<_> = drawn.filter(|&(_, glyph)| glyph != '.').collect();
    centre.disc(3).any(|middle| {
        let is_there =
            |&&(at, glyph): &&(Pos, char)| layout.terrain_at(middle + at).glyph() == glyph;
        features.iter().filter(is_there).count() * 10 >= features.len() * 8
    })
}
