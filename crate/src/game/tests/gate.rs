//! What has not been found out must make no difference to anything that the player reads.

use super::*;
use crate::sheet::{Piece, Terrain};

fn everything_readable(run: &Run) -> String {
    let view = run.snapshot();
    let tiles = (0..view.map.height).flat_map(|y| (0..view.map.width).map(move |x| (x, y)));
    let examined = tiles.step_by(7).map(|(x, y)| Query::Examine { x, y });
    let previews = [Action::Explore, travel(run.state.section.layout.start), Action::Descend];
    let queries = examined
        .chain(previews.map(|action| Query::Preview { action }))
        .chain([Query::Log, Query::Journal]);
    format!("{view:?} {:?}", queries.map(|query| run.read(&query)).collect::<Vec<_>>())
}

#[test]
fn changing_all_that_is_unseen_changes_no_read() {
    for seed in 1..=12 {
        let mut run = Run::new(Seed::new(&seed.to_string()).unwrap(), seed).unwrap();
        for _ in 0..seed * 3 {
            if !run.state.is_hunted() {
                run.act(Action::Explore);
            }
        }
        let mut altered = run.clone();
        let section = &mut altered.state.section;
        let known = section.known.clone();
        section.creatures.retain(|creature| creature.seen_as.is_some() || creature.is_hunting());
        section.things.retain(|thing| thing.seen_as.is_some());
        for at in known.terrain.positions().filter(|&at| known.terrain[at].is_none()) {
            section.layout.terrain[at] = Terrain::Rock;
        }

        assert!(altered.state.section.things.len() < run.state.section.things.len());
        assert!(everything_readable(&altered) == everything_readable(&run), "seed {seed}");
    }
}

#[test]
fn ids_are_given_at_first_sight_with_no_gaps() {
    let mut run = scene("r#@.........r").with('r', Piece::asleep("cave_rat")).start();
    run.follow(travel(at(9, 0)));
    assert_eq!(run.foe().id, 1);
}

#[test]
fn a_remembered_thing_stays_on_the_map_until_its_tile_is_seen_again() {
    let mut run = scene("p@.........").with('p', Piece::item("hardtack")).start();
    run.follow(travel(at(8, 0)));
    run.state.section.things.retain(|thing| !thing.what.is_loose());
    run.wait(1);
    assert_eq!(run.things(ThingKind::Item).len(), 1);

    run.go(West);
    assert!(run.things(ThingKind::Item).is_empty());
}

#[test]
fn the_journal_adds_what_the_profile_has_met_and_nothing_else() {
    let mut run = duel("@m#g", "cave_rat").with('g', Piece::awake("slag_golem")).start();
    let mut profile = Profile::default();
    profile.monsters_met.extend(["bile_toad".into(), "no_longer_in_the_game".into()]);
    run.set_profile(profile);

    let Ok(Answer::Journal { creatures, .. }) = run.read(&Query::Journal) else { panic!() };
    assert_eq!(
        creatures.iter().map(|entry| &entry.name).collect::<Vec<_>>(),
        ["Bile toad", "Cave rat"]
    );
}
