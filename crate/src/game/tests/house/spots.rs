//! Where a structure stands: the spots that raise its level, its neighbours, and moving it.

use super::*;
use crate::content::rule::Ability;

fn plot_of_spot(spot: &str) -> usize {
    Content::builtin().house.spots[spot].plot
}

fn between_caves(structures: &[(&str, usize)]) -> Run {
    let mut run = scene("@").start();
    run.furnish(structures);
    run.come_home();
    run
}

fn on(run: &Run, plot: usize) -> Option<StructureView> {
    run.snapshot().house.unwrap().plots.remove(plot).structure
}

#[test]
fn a_structure_works_a_level_higher_on_the_spot_that_it_likes_and_on_no_other() {
    let mut run = between_caves(&[("forge", 1)]);
    let mut plot = 0;
    for (to, level) in [(plot_of_spot("flue"), 2), (plot_of_spot("spring"), 1), (0, 1)] {
        run.act(Action::MoveStructure { plot, to });
        run = load_run(&save_run(&run)).unwrap();
        let forge = on(&run, to).unwrap();
        assert_eq!((forge.level, forge.favoured, on(&run, plot)), (level, level == 2, None));
        assert_eq!(run.state.rulebook().grants(Ability::Refining), level == 2);
        plot = to;
    }
}

#[test]
fn a_level_that_the_spot_already_gives_is_not_sold() {
    let (mut run, flue) = (between_caves(&[("forge", 2)]), plot_of_spot("flue"));
    run.act(Action::MoveStructure { plot: 0, to: flue });
    assert_eq!(run.refused(Action::Upgrade { plot: flue }).code, "top_level");
}

#[test]
fn moving_onto_a_taken_plot_changes_places_and_neighbours_follow() {
    let mut run = between_caves(&[("hearth", 1), ("forge", 2)]);
    run.act(Action::MoveStructure { plot: 1, to: 0 });
    let (forge, hearth) = (on(&run, 0).unwrap(), on(&run, 1).unwrap());
    assert_eq!(
        (&*forge.id, forge.level, forge.helped_by, &*hearth.id),
        ("forge", 2, Some(1), "hearth")
    );

    run.act(Action::MoveStructure { plot: 1, to: 8 });
    assert_eq!(on(&run, 0).unwrap().helped_by, None);
}

#[test]
fn a_move_is_made_only_between_caves_and_to_another_open_plot() {
    let mut run = at_home(1);
    assert_eq!(run.refused(Action::MoveStructure { plot: 0, to: 1 }).code, "only_between_caves");
    run.act(Action::ClimbOut);
    run.come_home();
    for to in [0, 2, usize::MAX] {
        assert_eq!(run.refused(Action::MoveStructure { plot: 0, to }).code, "no_such_choice");
    }
    assert_eq!(run.refused(Action::MoveStructure { plot: 1, to: 0 }).code, "no_such_structure");
}

#[test]
fn a_reliquary_cannot_leave_a_spot_whose_extra_place_is_in_use() {
    let (mut run, skylight) = (between_caves(&[("reliquary", 1)]), plot_of_spot("skylight"));
    run.act(Action::MoveStructure { plot: 0, to: skylight });
    let places = run.snapshot().artifact_places;
    for id in Content::builtin().artifacts.keys().take(places) {
        run.state.artifacts.add(id.clone(), 1);
    }
    assert_eq!(
        run.refused(Action::MoveStructure { plot: skylight, to: 0 }).code,
        "holds_artifacts"
    );
}
