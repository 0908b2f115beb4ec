//! The main route never needs a fight that cannot be won bare-handed.

use std::collections::BTreeMap;

use super::*;
use crate::content::Pace;
use crate::game::rules::{Aim, Creature, Windup};

/// A wider search is slower, so it is tried only when a narrower one finds nothing.
const BEAM_WIDTHS: [usize; 3] = [24, 96, 400];
const MOST_TURNS: usize = 400;

/// Searches for a way to kill or knock out the first creature, with the first moves and no items.
fn can_be_beaten(run: Run) -> bool {
    BEAM_WIDTHS.into_iter().any(|width| search(&run.state, width))
}

/// How promising a fight looks. A new phase scores more than whatever it summons takes away.
fn score(state: &State) -> i32 {
    let (you, creatures) = (&state.player.body, &state.section.creatures);
    let strength = |one: &Creature| one.body.health * 5 + one.body.stamina * 3;
    // An egg sac or a root is dealt with before the guardian that planted it.
    let is_planted = |one: &&Creature| state.content.monsters[&one.monster].pace == Pace::Still;
    let target = creatures.iter().find(is_planted).unwrap_or(&creatures[0]).body.at;
    (you.health - unavoidable_damage(state)) * 12
        + you.stamina
        + i32::from(creatures[0].phase) * 300
        - creatures.iter().map(strength).sum::<i32>()
        - you.at.steps_to(target)
}

/// The damage of the marks that it is too late to walk out of.
fn unavoidable_damage(state: &State) -> i32 {
    let is_too_late = |windup: &&Windup| {
        let Aim::Tiles(tiles) = &windup.aim else { return false };
        let walks = || state.actors().short_walks(state.here(), windup.turns);
        tiles.contains(&state.here()) && walks().iter().all(|(at, _)| tiles.contains(at))
    };
    let windups = state.section.creatures.iter().filter_map(Creature::windup);
    windups.filter(is_too_late).map(|windup| windup.damage).sum()
}

fn search(start: &State, width: usize) -> bool {
    let kind = start.section.creatures[0].monster.clone();
    let mut beam = vec![start.clone()];
    for _ in 0..MOST_TURNS {
        // Of fights that score the same with the player on one tile, only the first is kept.
        let mut next = BTreeMap::new();
        for state in &beam {
            let aimed = |id: &str, Pos { x, y }| Action::Perform { id: id.into(), x, y };
            let foe = state.section.creatures[0].body.at;
            let steps = Dir::ALL.map(|dir| Action::Move { dir });
            for action in steps.into_iter().chain([
                Action::Wait,
                aimed("block", state.here()),
                aimed("shove", foe),
            ]) {
                let mut after = state.clone();
                if after.step(&action).is_err() || !after.is_playing() {
                    continue;
                }
                let is_standing =
                    after.section.creatures.first().is_some_and(|one| one.monster == kind);
                if !is_standing || after.actors().is_unconscious(Who::Creature(0)) {
                    return true;
                }
                next.entry((-score(&after), after.here())).or_insert(after);
            }
        }
        beam = next.into_values().take(width).collect();
    }
    false
}

#[test]
fn every_keeper_can_be_beaten() {
    for (id, _) in Content::builtin().monsters.iter().filter(|(_, monster)| monster.keeper) {
        assert!(
            can_be_beaten(duel("....... / ....... / .@..m.. / ....... / .......", id).start()),
            "{id}"
        );
    }
}

#[test]
fn every_guardian_can_be_beaten_in_its_arena_and_in_a_bare_room() {
    let bare_room = vec![".......".to_owned(); 5];
    for (guardian, halls) in Content::builtin().networks.values().flat_map(|one| one.guardians()) {
        for rows in [halls[0], &bare_room] {
            let run = duel(&hall(rows), guardian).start();
            assert!(can_be_beaten(run), "{guardian} in {rows:#?}");
        }
    }
}
