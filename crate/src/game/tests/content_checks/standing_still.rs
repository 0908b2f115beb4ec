//! A shield, armour and a parry are no answer to a guardian, or to most other creatures.

use super::*;
use crate::game::rules::Creature;

/// Parries or blocks what is marked, strikes what is in reach, and otherwise waits.
fn stand_still(run: &mut Run) {
    let (view, Pos { x, y }) = (run.snapshot(), run.here());
    let is_worth_guarding =
        |mark: &Mark| mark.turns == 1 && !mark.unblockable && mark.tiles.contains(&run.here());
    let guards = ["parry", "block"].map(|id| Action::Perform { id: id.into(), x, y });
    let guards = view.marks.iter().any(is_worth_guarding).then_some(guards).into_iter().flatten();
    let strikes = (view.creatures.iter()).map(|one| Action::Perform {
        id: "strike".into(),
        x: one.x,
        y: one.y,
    });
    let mut answers = guards.chain(strikes).chain([Action::Wait]);
    assert!(answers.any(|action| run.step(&action).is_ok()));
}

/// The fight after `turns` of standing still, with the best guard that is usual by `depth`.
fn after_standing(situation: Scene, depth: i32, turns: usize) -> Run {
    let kit = match depth {
        ..=3 => ["worn_knife", "plank_shield", "hide_jerkin"],
        4..=6 => ["iron_sword", "iron_buckler", "scale_coat"],
        _ => ["war_pick", "iron_buckler", "stone_plate"],
    };
    let mut run = situation.carrying(&kit).start();
    run.state.player.learn(&Content::builtin(), &"parry".into(), &mut vec![]);
    for _ in 0..turns {
        if run.state.is_playing() && !run.state.section.creatures.is_empty() {
            stand_still(&mut run);
        }
    }
    run
}

#[test]
fn standing_still_dies_to_every_guardian() {
    for network in Content::builtin().networks.values() {
        let halls = network
            .guardians()
            .into_iter()
            .flat_map(|(id, halls)| halls.into_iter().map(move |rows| (id, rows)));
        for (guardian, rows) in halls {
            let run = after_standing(duel(&hall(rows), guardian), network.depths.high, 100);
            assert_eq!(run.health(), 0, "{guardian} in {rows:#?}");
        }
    }
}

#[test]
fn standing_still_beats_under_half_of_the_creatures_unhurt_even_one_at_a_time() {
    let content = Content::builtin();
    let wild = content.monsters.iter().filter_map(|(id, one)| Some((id, one.depths?.low)));
    let (easy, hard): (Vec<_>, Vec<_>) = wild.partition(|&(id, depth)| {
        let room = "......... / ......... / ...@..m.. / ......... / .........";
        let run = after_standing(duel(room, id), depth, 30);
        let is_beaten = |one: &Creature| one.body.has("unconscious");
        run.health() == 20 && run.state.section.creatures.iter().all(is_beaten)
    });
    assert!(easy.len() < hard.len(), "{easy:?}");
}
