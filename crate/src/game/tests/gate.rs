//! What has not been found out must make no difference to anything that the player reads.

use proptest::prelude::*;

use super::random_play::seeded;
use super::*;
use crate::sheet::Piece;
use crate::terrain::Terrain;

/// Every read at the level `none`, every refusal, and every command that only prints.
pub fn everything_readable(run: &Run) -> String {
    let view = run.snapshot();
    let tiles: Vec<_> =
        (0..view.map.height).flat_map(|y| (0..view.map.width).map(move |x| (x, y))).collect();
    let examined = tiles.iter().step_by(7).map(|&(x, y)| Query::Examine { x, y });
    let aimed = tiles.iter().step_by(97).flat_map(|&(x, y)| {
        [Action::Travel { x, y }, Action::Perform { id: "throw".into(), x, y }]
    });
    let numbered = (0..5).flat_map(|index| {
        [Action::BreakArtifact { index }, Action::Use { slot: index }, Action::Reply { index }]
    });
    let others = Dir::ALL.map(|dir| Action::Move { dir }).into_iter().chain([
        Action::Explore,
        Action::Descend,
        Action::Take,
    ]);
    let previews = aimed.chain(numbered).chain(others).map(|action| Query::Preview { action });
    let searches = [None, Some("key".into()), Some("guardian".into())]
        .map(|search| Query::Facts { spoilers: Spoilers::None, search });
    let lists = [
        Query::Log,
        Query::Journal,
        Query::Briefing,
        Query::Character,
        Query::Recipes,
        Query::House,
    ];
    let answers = examined
        .chain(previews)
        .chain(searches)
        .chain(lists)
        .map(|query| run.read(&query).map_err(|error| (error.code, error.message)));
    let lines = [
        "look",
        "pack",
        "help",
        "help lunge",
        "score",
        "journal",
        "notes",
        "alias",
        "prompt",
        "look 2.rat",
        "look exit",
        "unnote 1",
        "hints",
    ];
    let printed = lines
        .map(|line| crate::text::command(&mut run.clone(), line).map_err(|error| error.message));
    serde_json::to_string(&(&view, answers.collect::<Vec<_>>(), printed)).unwrap()
}

/// Takes away or changes all that the player has not found out.
fn altered(run: &Run) -> Run {
    let mut altered = run.clone();
    let state = &mut altered.state;
    let (section, known) = (&mut state.section, &run.state.section.memory);
    section.creatures.retain(|creature| creature.visible_id.is_some() || creature.is_hunting());
    section.creatures.iter_mut().for_each(|creature| creature.loot.clear());
    section.things.retain(|thing| thing.visible_id.is_some());
    for at in known.terrain.positions().filter(|&at| known.terrain[at].is_none()) {
        section.layout_mut().terrain[at] = Terrain::Rock;
    }
    state.artifacts.held_mut().iter_mut().for_each(|held| held.taken_at_depth += 1);
    let lore = state.resources.clone();
    for (index, resource) in (0..)
        .zip(&mut std::sync::Arc::make_mut(&mut state.geology).resources)
        .filter(|(index, _)| !lore.handled.contains(index))
    {
        (resource.name, resource.tint) = ("changed".into(), "#000000".into());
        let shown =
            |place| lore.glimpsed.iter().any(|&(_, seen, shows)| (seen, shows) == (index, place));
        (0..)
            .zip(&mut resource.traits)
            .filter(|(place, _)| !shown(*place))
            .for_each(|(_, one)| one.property = "tough".into());
    }
    altered
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn changing_only_the_undiscovered_changes_no_read(seed: u32, depth in 1..=15u32, steps in 0..90) {
        let mut run = Run::new(Seed::new(&seed.to_string()).unwrap(), depth).unwrap();
        for _ in 0..steps {
            if !run.state.section.has_hunter() {
                run.act(Action::Explore);
            }
        }
        let altered = altered(&run);
        prop_assert!(everything_readable(&altered) == everything_readable(&run));
        let answers = Query::Facts { spoilers: Spoilers::Full, search: None };
        prop_assert_ne!(altered.read(&answers), run.read(&answers));
    }
}

#[test]
fn each_level_takes_in_those_below_it_and_a_search_finds_only_what_its_level_allows() {
    let run = Run::new(Seed::new("levels").unwrap(), 3).unwrap();
    let facts = |spoilers, search: &str| match run
        .read(&Query::Facts { spoilers, search: Some(search.into()) })
    {
        Ok(Answer::Facts { facts }) => facts,
        other => panic!("{other:?}"),
    };
    let levels = [Spoilers::None, Spoilers::Hint, Spoilers::Full];
    let [none, hint, full] = levels.map(|level| facts(level, ""));
    assert!(
        hint.starts_with(&none)
            && full.starts_with(&hint)
            && none.len() < hint.len()
            && hint.len() < full.len()
    );
    assert!(
        none.iter().all(|fact| fact.level == Spoilers::None)
            && hint.iter().all(|fact| fact.level <= Spoilers::Hint)
    );
    let State { content, seed, section, .. } = &run.state;
    let guardian =
        &content.monsters[crate::cave::guardian_of(content, seed, &section.layout.network).0];
    let backwards = Vec::from_iter(guardian.name.rsplit(' ')).join(" ").to_uppercase();
    assert_eq!(levels.map(|level| facts(level, &backwards).len()), [0, 0, 1]);
}

#[test]
fn help_names_a_foe_only_once_it_is_met() {
    let sheet = |run: Run| format!("{:?}", run.read(&Query::Character).unwrap()).to_lowercase();
    let unmet = sheet(scene("@").start());
    assert!(
        crate::content::Content::builtin()
            .monsters
            .values()
            .filter(|one| one.name != "cannon")
            .all(|one| !unmet.contains(&one.name.to_lowercase()))
    );
    assert!(sheet(duel("@m", "brood_mother").start()).contains("kill the brood mother"));
}

#[test]
fn the_briefing_counts_hunters_of_one_kind() {
    let run = duel("m@m", "goblin_delver").start();
    let Ok(Answer::Briefing { lines }) = run.read(&Query::Briefing) else { panic!() };
    assert_eq!(lines[1], "You were fighting a goblin delver ×2.");
}

#[test]
fn the_briefing_says_where_you_are_what_you_were_doing_and_what_is_about_to_break() {
    let mut run = duel("@m", "goblin_delver").carrying(&["worn_knife"]).start();
    run.state.wear_down(Gear::Weapon, 22);
    let Ok(Answer::Briefing { lines }) = run.read(&Query::Briefing) else { panic!() };
    assert_eq!(
        [&lines[0], &lines[1], &lines[3]],
        [
            "The Drip Halls, depth 1, with 20 of 20 health.",
            "You were fighting a goblin delver.",
            "Your worn knife is about to break."
        ]
    );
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
    run.state.section.things.retain(|thing| !thing.kind.is_loose());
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

    let Ok(Answer::Journal(Journal { creatures, .. })) = run.read(&Query::Journal) else {
        panic!()
    };
    assert_eq!(
        creatures.iter().map(|entry| &entry.name).collect::<Vec<_>>(),
        ["Bile toad", "Cave rat"]
    );
}
