//! The main route never needs a fight that cannot be won bare-handed.

use super::*;
use crate::game::rules::Creature;

/// A wider search is slower, so it is tried only when a narrower one finds nothing.
const BEAM_WIDTHS: [usize; 3] = [24, 96, 400];
const MOST_TURNS: usize = 400;

/// Searches for a way to kill or knock out the first creature, with the first moves and no items.
fn can_be_beaten(run: Run) -> bool {
    BEAM_WIDTHS.into_iter().any(|width| search(&run.state, width))
}

fn search(start: &State, width: usize) -> bool {
    let score = |state: &State| {
        let (you, creatures) = (&state.player.body, &state.section.creatures);
        let strength = |one: &Creature| one.body.health * 5 + one.body.stamina * 3;
        // What a guardian has summoned comes last in the list, and is dealt with first. A new phase
        // must score more than whatever it summons takes away.
        let target = creatures[creatures.len() - 1].body.at;
        you.health * 12 + you.stamina + i32::from(creatures[0].phase) * 100
            - creatures.iter().map(strength).sum::<i32>()
            - you.at.steps_to(target)
    };
    let kind = start.section.creatures[0].monster.clone();
    let mut beam = vec![start.clone()];
    for _ in 0..MOST_TURNS {
        let mut next = vec![];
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
                next.push(after);
            }
        }
        next.sort_by_cached_key(|state| (-score(state), state.here()));
        next.dedup_by_key(|state| (score(state), state.here()));
        next.truncate(width);
        beam = next;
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
    for network in Content::builtin().networks.values() {
        for rows in [&network.arena, &bare_room] {
            let run = duel(&hall(rows), &network.guardian).start();
            assert!(can_be_beaten(run), "{} in {rows:#?}", network.guardian);
        }
    }
}
