use std::collections::BTreeMap;

use super::*;
use crate::cave::{self, CampState, Cave, FORCED_BRANCH, ForcedCamp, solver};
use crate::content::{Content, Id};
use crate::dice::Seed;
use crate::game::rules::{Bounty, ThingKind};
use crate::save::{load_run, save_run};
use crate::sheet::Piece;

fn seed(number: u32) -> Seed {
    Seed::new(&number.to_string()).unwrap()
}

fn forced(number: u32, depth: u32, by_hand: Option<Option<&str>>, by_bounty: Option<&str>) -> Cave {
    let (content, forced) = (
        Content::builtin(),
        ForcedCamp {
            by_hand: by_hand.map(|camp| camp.map(Id::from)),
            by_bounty: by_bounty.map(Id::from),
        },
    );
    let seed = seed(number);
    // A destination may have a camp of its own, so these caves have none.
    let usual =
        cave::CaveRequest::at(&content, &seed, cave::Location::plain(&content, &seed, depth));
    cave::generate(&cave::CaveRequest { forced_camp: forced, ..usual })
}

fn first_camp(cave: &Cave) -> Option<&str> {
    cave.layout.branches[0].camp.as_ref().map(|camp| &*camp.kind)
}

/// At depth 7, on the sign of a camp that a bounty has forced, with every lock open.
pub fn outside(camp: &str, number: u32) -> Run {
    let mut run = Run::new(seed(number), 6).unwrap();
    run.state.artifacts.held_mut().clear();
    run.state.bounty = Some(Bounty { camp: camp.into(), depth: 7, state: CampState::Unvisited });
    run.come_home();
    run.act(Action::ChooseArtifact { index: None });
    rules::DescentAction::Descend(None).perform(&mut run.state);
    let section = &mut run.state.section;
    section.creatures.retain(|one| one.camp == Some(FORCED_BRANCH));
    section.things.retain(|thing| !matches!(thing.kind, ThingKind::Gate { .. }));
    section.opened.extend((0..9).map(cave::Region::Lock));
    run.state.player.body.at = section.layout.branches[0].sign;
    run.state.look();
    run.state.take_events();
    run
}

impl Run {
    pub(super) fn camp_state(&self) -> CampState {
        self.state.section.layout.branches[0].camp.as_ref().unwrap().state
    }

    /// Straight there, with nothing looking.
    pub(super) fn sneak_to(&mut self, at: Pos) -> Vec<GameEvent> {
        self.state.player.body.at = at;
        self.state.look();
        self.state.pickup().take_in_passing();
        self.act(Action::Power { level: 50 })
    }

    pub(super) fn strongboxes(&self) -> Vec<Pos> {
        let section = &self.state.section;
        let boxes =
            section.things.iter().filter(|thing| matches!(thing.kind, ThingKind::Strongbox { .. }));
        boxes
            .map(|thing| thing.at)
            .filter(|&at| section.layout.area(at).branch == Some(FORCED_BRANCH))
            .collect()
    }
}

/// `hollowpack survey` does the same for over 100,000 branches.
#[test]
fn camps_come_at_their_odds_and_no_natural_fort_is_early() {
    let (mut early, mut late) = (BTreeMap::new(), BTreeMap::new());
    for number in 0..1_500 {
        let depth = number % 15 + 1;
        for branch in forced(number, depth, None, None).layout.branches {
            let kind = branch.camp.map_or("none".into(), |camp| camp.kind.to_string());
            *(if depth < 7 { &mut early } else { &mut late }).entry(kind).or_insert(0i32) += 1;
        }
    }
    assert_eq!(early.get("fort"), None);
    for (counts, odds) in [
        (&early, &[("little", 5), ("big", 3)][..]),
        (&late, &[("little", 5), ("big", 3), ("fort", 1)]),
    ] {
        for (kind, odds) in odds {
            let expected = counts.values().sum::<i32>() * odds / 45;
            assert!((counts[*kind] - expected).abs() <= 3 * expected.isqrt(), "{kind}: {counts:?}");
        }
    }
}

#[test]
fn a_forced_camp_is_always_there_and_changes_only_its_own_branch() {
    for number in 0..240 {
        let (depth, kind) =
            (number % 15 + 1, ["little", "big", "fort", "fort"][number as usize % 4]);
        let [bare, camped] = [None, Some(kind)].map(|camp| forced(number, depth, Some(camp), None));
        assert_eq!(
            (first_camp(&bare), first_camp(&camped), solver::solve(&camped)),
            (None, Some(kind), Ok(())),
            "seed {number}"
        );

        let is_elsewhere = |at: &Pos| {
            at.disc(1).all(|near| camped.layout.area(near).branch != Some(FORCED_BRANCH))
        };
        assert!(
            bare.layout
                .terrain
                .positions()
                .filter(is_elsewhere)
                .all(|at| bare.layout.terrain[at] == camped.layout.terrain[at])
        );
        let rest = |cave: &Cave| {
            let Cave { mut population, layout } = cave.clone();
            population.creatures.retain(|one| is_elsewhere(&one.at));
            population.items.retain(|one| is_elsewhere(&one.at));
            population.traps.retain(|one| is_elsewhere(&one.at));
            population.sites.retain(|one| is_elsewhere(&one.at));
            (
                population.creatures,
                population.items,
                population.traps,
                population.sites,
                layout.locks,
                layout.branches[1..].to_vec(),
            )
        };
        assert_eq!(rest(&bare), rest(&camped), "seed {number}");
    }
}

#[test]
fn an_override_beats_a_bounty_which_beats_the_roll() {
    let number =
        (0..).find(|&number| first_camp(&forced(number, 8, None, None)) == Some("little")).unwrap();
    assert_eq!(first_camp(&forced(number, 8, None, Some("big"))), Some("big"));
    assert_eq!(first_camp(&forced(number, 8, Some(Some("fort")), Some("big"))), Some("fort"));
    assert_eq!(first_camp(&forced(number, 8, Some(None), Some("big"))), None);
}

#[test]
fn bigger_camps_hold_more_and_a_fort_has_four_cannons_a_gate_and_gems() {
    let [little, big, fort] = ["little", "big", "fort"].map(|kind| outside(kind, 1));
    let count = |run: &Run, monster: &str| {
        run.state.section.creatures.iter().filter(|one| &*one.monster == monster).count()
    };
    assert_eq!(
        [&little, &big, &fort].map(|run| (
            count(run, "sentry"),
            count(run, "cannon"),
            run.strongboxes().len()
        )),
        [(0, 0, 1), (1, 0, 2), (1, 4, 2)]
    );
    assert!(
        fort.state
            .section
            .things
            .iter()
            .any(|thing| thing.kind == ThingKind::FortGate { open: false })
    );
}

#[test]
fn a_camp_is_unvisited_then_visited_then_cleared_by_robbing_it_and_that_is_saved() {
    let mut run = outside("fort", 2);
    assert_eq!(run.camp_state(), CampState::Unvisited);
    for (at, state) in run.strongboxes().into_iter().zip([CampState::Visited, CampState::Cleared]) {
        run.sneak_to(at);
        run = load_run(&save_run(&run)).unwrap();
        assert_eq!(run.camp_state(), state);
    }
    for at in run.strongboxes() {
        run.sneak_to(at);
    }
    assert_eq!(
        (run.snapshot().pack.gems, run.state.tally.of(crate::content::rule::Trigger::Clears)),
        (4, 1)
    );
}

#[test]
fn a_camp_is_cleared_by_beating_its_people() {
    let mut run = outside("little", 3);
    run.sneak_to(
        run.state.section.layout.areas.iter().find(|area| area.branch == Some(0)).unwrap().centre,
    );
    run.state.section.creatures.truncate(1);
    assert_eq!(run.camp_state(), CampState::Visited);
    run.state.tire(Who::Creature(0), 99);
    assert!(said(&run.wait(1)).contains(&"The little camp is cleared."));
}

#[test]
fn a_forts_cannons_fall_silent_with_its_people() {
    let mut run = outside("fort", 3);
    run.state.section.creatures.retain(|one| one.camp == Some(0) && &*one.monster == "cannon");
    let cannons = run.state.section.creatures.len();
    run.state.player.body.at = run.state.section.layout.branches[0].camp_centre.unwrap();
    run.wait(1);
    let left =
        run.state.section.things.iter().filter(|one| matches!(one.kind, ThingKind::Cannon { .. }));
    assert!(cannons > 0);
    assert_eq!((run.state.section.creatures.len(), left.count()), (0, cannons));
}

#[test]
fn a_forts_gate_opens_to_a_push_and_is_heard() {
    let mut run = scene("@...z").with('z', Piece::asleep("cave_rat")).start();
    run.state.section.put(at(1, 0), ThingKind::FortGate { open: false });
    assert!(
        said(&run.go(East)).contains(&"The fort's gate groans open.")
            && run.state.section.has_hunter()
    );
}
