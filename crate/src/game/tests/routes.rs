//! The two ways down, their signs, and the networks that waystations lead to.

use super::*;
use crate::cave::{self, CaveRequest, Heading, Location};
use crate::content::Id;
use crate::save::{load_run, save_run};

const SECOND_WAY: Action = Action::TakeWay { index: 1 };

fn from_depth(seed: u32, depth: u32) -> Run {
    descent(seed, RunSetup { depth, ..RunSetup::default() })
}

fn destination_of_way(run: &Run, index: usize) -> Id {
    let Heading::Destination(id) = &run.state.section.layout.ways[index].heading else { panic!() };
    id.clone()
}

fn signs_in_journal(run: &Run) -> Vec<Entry> {
    let Ok(Answer::Journal(Journal { signs, .. })) = run.read(&Query::Journal) else { panic!() };
    signs
}

#[test]
fn descending_by_the_first_way_gives_the_cave_that_the_seed_and_depth_name() {
    let mut run = from_depth(1, 1);
    while run.state.depth < run.content().last_depth() {
        run.go_down(Action::Descend);
        let State { content, seed, depth, section, .. } = &run.state;
        if section.waystation.is_none() {
            let cave = cave::generate(&CaveRequest::at_depth(content, seed, *depth));
            let named = rules::Section::new(content, cave, seed, *depth);
            let contents = |section: &rules::Section| {
                let creatures = section.creatures.iter().map(|one| one.monster.clone());
                (Vec::from_iter(creatures), Vec::from_iter(section.things.iter().map(|one| one.at)))
            };
            assert!(section.layout == named.layout, "depth {depth}");
            assert_eq!(contents(section), contents(&named), "depth {depth}");
        }
    }
}

#[test]
fn the_same_ways_give_the_same_caves_whoever_takes_them_and_whatever_they_do_at_home() {
    let mut plain = from_depth(2, 1);
    let mut other =
        descent(2, RunSetup { origin: Some("thief".into()), gentle: true, ..RunSetup::default() });
    for way in [SECOND_WAY, Action::Descend, Action::Descend, SECOND_WAY, SECOND_WAY] {
        plain.go_down(way.clone());
        other.skip_to_the_exit();
        other.act(way);
        other = load_run(&save_run(&other)).unwrap();
        if other.state.is_between_caves() {
            other.act(Action::ChooseArtifact { index: Some(0) });
        }
        assert!(
            plain.state.section.layout == other.state.section.layout,
            "depth {}",
            plain.state.depth
        );
    }
    assert_eq!((plain.state.depth, &plain.state.route), (5, &other.state.route));
}

#[test]
fn each_way_leads_to_the_place_of_its_sign_whether_it_is_stood_on_or_named() {
    let mut run = from_depth(3, 1);
    assert_eq!(run.refused(SECOND_WAY).code, "not_on_exit");
    run.skip_to_the_exit();
    assert_eq!(run.refused(Action::TakeWay { index: 2 }).code, "no_such_choice");

    for index in [0, 1] {
        let (mut named, mut stood_on) = (run.clone(), run.clone());
        named.act(Action::TakeWay { index });
        stood_on.state.player.body.at = run.state.section.layout.ways[index].at;
        stood_on.act(Action::Descend);
        for mut taken in [named, stood_on] {
            taken.act(Action::ChooseArtifact { index: None });
            assert_eq!(
                *taken.snapshot().place.destination.unwrap().id,
                *destination_of_way(&run, index)
            );
        }
    }
}

#[test]
fn a_waystations_second_way_leads_through_three_caves_of_its_network_with_its_own_rock() {
    let content = Content::builtin();
    for depth in [4, 7, 10] {
        let (mut run, second) = (waystation::visiting(1, depth), content.networks_at(depth)[1]);
        run.skip_to_the_exit();
        let offered = run.snapshot().ways.into_iter().map(|way| way.leads_to.unwrap());
        assert!(offered.eq(content.networks_at(depth).into_iter().map(Id::to_string)));

        let mut local_rocks = vec![];
        for (section, way) in (1..).zip([SECOND_WAY, Action::Descend, SECOND_WAY]) {
            run.go_down(way);
            let place = run.snapshot().place;
            assert_eq!((&*place.network, place.section), (&**second, section));
            for thing in &run.state.section.things {
                if let rules::ThingKind::Site(site) = &thing.kind {
                    local_rocks.extend(run.state.geology.resource(site.resource).network.clone());
                }
            }
        }
        assert!(!local_rocks.is_empty() && local_rocks.iter().all(|own| own == second), "{second}");
        let guardian = &content.networks[second].guardian;
        assert!(run.state.section.creatures.iter().any(|one| one.monster == *guardian));

        run.go_down(Action::Descend);
        run.go_down(Action::Descend);
        assert_eq!(run.snapshot().place.network, **content.network_at(depth + 3).0);
    }
}

#[test]
fn a_book_on_the_rock_of_one_way_names_that_way_and_not_the_other() {
    let mut run = waystation::visiting(1, 4);
    let State { content, geology, .. } = run.state.clone();
    let networks = content.networks_at(4);
    for &own in &networks {
        let (rock, _) =
            geology.found_in(&content, own).find(|(_, one)| one.network.is_some()).unwrap();
        for thing in &mut run.state.section.things {
            if let rules::ThingKind::Book { truth: Some(truth), .. } = &mut thing.kind {
                *truth = rock;
            }
        }
        let text = run.meet(ThingKind::Book, "Surveyor").lines.concat();
        let is_named =
            |id: &Id| text.contains(content.networks[id].name.trim_start_matches("The "));
        assert!(networks.iter().all(|&id| is_named(id) == (id == own)), "{text}");
        assert!(text.contains(&geology.resource(rock).name), "{text}");
        run.act(Action::EndTalk);
    }
}

#[test]
fn a_bounty_follows_the_player_into_the_second_network() {
    let mut run = waystation::visiting(1, 4);
    let state = cave::CampState::Unvisited;
    run.state.bounty = Some(rules::Bounty { camp: "big".into(), depth: 4, state });
    run.go_down(SECOND_WAY);
    let layout = &run.state.section.layout;
    assert!(run.content().networks[&layout.network].second_way);
    assert_eq!(&*layout.branches[0].camp.as_ref().unwrap().kind, "big");
}

#[test]
fn a_sign_means_nothing_until_it_is_followed_and_is_then_known_in_later_runs() {
    let mut run = from_depth(3, 1);
    assert_eq!(run.snapshot().ways, [], "the ways have not been seen");
    run.skip_to_the_exit();
    let (mut later, id) = (run.clone(), destination_of_way(&run, 1));
    let meanings =
        |run: &Run| Vec::from_iter(run.snapshot().ways.into_iter().map(|way| way.leads_to));
    let place = Content::builtin().destinations[&id].clone();
    let label = |run: &Run| run.label(SECOND_WAY).unwrap();
    assert_eq!((meanings(&run), signs_in_journal(&run)), (vec![None, None], vec![]));
    assert_eq!(label(&run), format!("Take the way down marked by {}", place.sign.name));

    run.act(SECOND_WAY);
    assert!(run.snapshot().ahead.unwrap().lines[1].starts_with("You have never followed"));
    run.act(Action::ChooseArtifact { index: None });
    let signs = signs_in_journal(&run);
    assert!(signs.len() == 1 && signs[0].name.ends_with(&place.name), "{signs:?}");

    let mut profile = Profile::default();
    profile.add(run.report());
    later.set_profile(profile);
    assert_eq!(
        (meanings(&later), signs_in_journal(&later)),
        (vec![None, Some(id.to_string())], signs)
    );
    assert!(label(&later).ends_with(&place.name));
}

#[test]
fn hints_tell_where_both_ways_lead() {
    let run = from_depth(3, 1);
    for index in [0, 1] {
        let place = &run.content().destinations[&destination_of_way(&run, index)];
        let is_told = |spoilers| {
            let query = Query::Facts { spoilers, search: Some(place.sign.name.clone()) };
            let Ok(Answer::Facts { facts }) = run.read(&query) else { panic!() };
            facts.iter().any(|fact| fact.entry.name.ends_with(&place.name))
        };
        assert_eq!([Spoilers::None, Spoilers::Hint].map(is_told), [false, true]);
    }
}

#[test]
fn the_place_in_which_a_practice_run_begins_teaches_no_sign() {
    let run = from_depth(3, 2);
    let named = Location::at_depth(run.content(), &run.state.seed, 2).destination;
    assert!(named.is_some() && run.state.section.layout.destination == named);
    assert_eq!(signs_in_journal(&run), []);
}

#[test]
fn a_shared_result_gives_the_version_the_origin_the_setting_and_the_route() {
    let mut run = descent(3, RunSetup { origin: Some("angler".into()), ..RunSetup::default() });
    let place = run.content().destinations[&destination_of_way(&run, 1)].name.clone();
    run.go_down(SECOND_WAY);
    run.act(Action::Abandon);

    let entry = run.history_entry(Day::default()).unwrap();
    let version = env!("CARGO_PKG_VERSION");
    let turns = run.content().counted("text.turns", entry.turns);
    assert_eq!(
        PastRunView::of(run.content(), entry).share,
        format!(
            "Hollowpack {version}, seed 3, Angler, Standard: Depth 2. You gave up the descent. \
             0 kills in {turns}. Route: The Drip Halls → {place}."
        )
    );
}

#[test]
fn one_line_walks_to_a_way_down_and_takes_it() {
    let mut run = descent(1, RunSetup::default());
    run.skip_to_the_exit();
    let is_aside = |at: &Pos| {
        run.state.section.layout.terrain_at(*at).is_walkable()
            && run.snapshot().ways.iter().all(|way| Pos::new(way.x, way.y) != *at)
    };
    run.state.player.body.at = run.here().neighbours().into_iter().find(is_aside).unwrap();
    crate::text::command(&mut run, "way 2!").unwrap();
    assert_eq!(run.snapshot().phase, Phase::Choosing);
}
