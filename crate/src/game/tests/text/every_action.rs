//! Every action has a command, and that command does what the action does.

use std::collections::BTreeSet;

use super::*;
use crate::content::Content;
use crate::game::tests::puzzles::{chamber, levers};
use crate::game::tests::waystation::visiting;

/// The names of all the actions, as the refusal of an unknown one lists them.
fn all_types() -> BTreeSet<String> {
    let error = serde_json::from_str::<Action>(r#"{"type": "?"}"#).unwrap_err().to_string();
    error.split('`').skip(3).step_by(2).map(str::to_owned).collect()
}

fn scenes() -> Vec<Run> {
    let mut all = vec![];
    let mut fight = duel("..... / .@m.> / .....", "furnace_wyrm")
        .carrying(&["worn_knife", "sling_stone"])
        .artifacts(&["thunder_jar"])
        .depth(15)
        .start();
    fight.furnish(&[("hearth", 1)]);
    all.push(fight.clone());
    fight.state.section.creatures[0].phase = 2;
    fight.wait(1);
    all.push(fight);

    let mut puzzle = chamber("x... .... .O.. .@..").start();
    puzzle.go(North);
    all.push(puzzle);
    let mut at_lever = levers().start();
    at_lever.follow(Action::Explore);
    at_lever.follow(Action::Explore);
    all.push(at_lever);

    let mut station = visiting(1, 4);
    *station.state.pack.gems_mut() = 20;
    station.act(Action::GrowPack);
    all.push(station.clone());
    let mut at_two_ways = station.clone();
    at_two_ways.skip_to_the_exit();
    all.push(at_two_ways);
    station.furnish(&[("chest", 1), ("school", 1)]);
    station.add("hardtack", 1);
    station.act(Action::Transfer { slot: 0 });
    station.meet(ThingKind::Person, "trader");
    station.say("Show me");
    all.push(station.clone());
    station.meet(ThingKind::Recruit, "");
    all.push(station.clone());
    station.act(Action::Accept);
    station.state.company[0].body.health = 1;
    station.add("flint", 4);
    station.add("root", 4);
    station.add("pelt", 2);
    station.act(Action::ClimbIn);
    all.push(station);

    for depth in [1, Content::builtin().last_depth()] {
        let mut cave = scene("@h> / ...")
            .with('h', Piece::item("hardtack"))
            .carrying(&["rod"])
            .depth(depth)
            .start();
        cave.furnish(&[("hearth", 1)]);
        cave.fill_pack();
        let fish = cave.invent(None, &["tough"]);
        cave.put_site(at(1, 1), fish, &[1, 0]);
        for action in [
            Action::Move { dir: East },
            Action::Move { dir: South },
            Action::Drop { slot: 0 },
            Action::Move { dir: East },
            Action::Descend,
        ] {
            cave.act(action);
            all.push(cave.clone());
        }
    }
    all
}

#[test]
fn every_action_has_a_command_that_does_the_same() {
    let mut tried = BTreeSet::new();
    for run in scenes() {
        let view = run.snapshot();
        let unlisted = [
            Action::Abandon,
            travel(run.here().step(West)),
            Action::Carry { id: "shove".into(), place: 0 },
            Action::MoveStructure { plot: 0, to: 2 },
            Action::Pick { index: Some(1) },
            Action::ChooseArtifact { index: Some(1) },
            Action::Build { plot: 2, structure: "forge".into(), facing: West },
        ];
        let lying = view.pack.underfoot.iter().flat_map(|underfoot| &underfoot.things);
        let swaps = lying.flat_map(|thing| &thing.swaps);
        let hire = match run.read(&Query::Hire { slots: None }) {
            Ok(Answer::Hire { deal, .. }) => Some(deal.action),
            _ => None,
        };
        let listed =
            view.actions.iter().chain(swaps).map(|choice| choice.action.clone()).chain(hire);
        for action in listed.chain(unlisted).filter(|action| run.state.plan(action).is_ok()) {
            let (mut typed, mut tapped, line) =
                (run.clone(), run.clone(), text::command_for(run.content(), &view, &action));
            text::command(&mut typed, &format!("{line}!"))
                .unwrap_or_else(|error| panic!("{line}: {error}"));
            while tapped.act(action.clone()).contains(&GameEvent::Progress { go_on: true }) {}
            assert!(typed == tapped, "{line} is not {action:?}");
            tried.insert(
                serde_json::to_value(&action).unwrap()["type"].as_str().unwrap().to_owned(),
            );
        }
    }
    assert_eq!(tried, all_types());
}
