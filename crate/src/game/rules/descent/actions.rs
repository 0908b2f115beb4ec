//! Taking an exit, and going on from home.

use super::{home, is_last_floor};
use crate::content::Id;
use crate::game::rules::waystation::WaystationBuilder;
use crate::game::rules::{Actors, Cause, Refusal, RunPhase, State};

#[derive(Clone, Debug, PartialEq)]
pub enum DescentAction {
    /// Takes the exit. A cave's leads home or to the win, and a waystation's straight on.
    Descend,
    /// Takes this Artifact of the offer, or with `None` supper, and perhaps `leaves` home at once.
    Pick {
        artifact: Option<Id>,
        leaves: bool,
    },
    LeaveHome,
    /// Goes on after the win, into the endless depths.
    GoDeeper,
    Abandon,
}

pub fn plan_descend(actors: Actors, is_indoors: bool) -> Result<DescentAction, Refusal> {
    if is_indoors || actors.here() != actors.section.layout.exit {
        return Err(Refusal::NotOnExit);
    }
    match actors.barring_guardian() {
        Some(guardian) => Err(Refusal::Guarded(guardian.monster.clone())),
        None => Ok(DescentAction::Descend),
    }
}

impl DescentAction {
    pub fn perform(&self, state: &mut State) {
        match self {
            Self::Descend if state.section.waystation.is_some() => state.enter_generated_cave(),
            Self::Descend => {
                state.player.body.afflictions.clear();
                // To slip past a guardian counts as beating it.
                if state.actors().guardian().is_some() {
                    state.artifacts.reward_for_guardian(&state.content, &mut state.events);
                }
                if is_last_floor(&state.content, state.depth, state.dungeon.as_ref()) {
                    (state.phase, state.has_won) = (RunPhase::Won, true);
                } else {
                    home::come_home(state);
                }
            }
            Self::Pick { artifact, leaves } => {
                home::pick(state, artifact.as_ref());
                if *leaves {
                    leave_home(state);
                }
            }
            Self::LeaveHome => leave_home(state),
            Self::GoDeeper => home::come_home(state),
            Self::Abandon => state.phase = RunPhase::Dead(Cause::Abandoned),
        }
    }
}

/// Goes on to the next drawn floor, waystation or cave.
fn leave_home(state: &mut State) {
    let State { content, geology, seed, company, dungeon, .. } = state;
    if let Some(floor) = dungeon.as_mut().and_then(|one| one.next_floor(content, geology, seed)) {
        (state.section, state.depth) = floor;
        return state.arrive();
    }
    state.depth += 1;
    match (WaystationBuilder { content, geology, seed, company, depth: state.depth }).build() {
        Some(waystation) => {
            state.section = waystation;
            state.arrive();
        }
        None => state.enter_generated_cave(),
    }
}
