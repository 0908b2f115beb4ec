//! Taking an exit, and going on from home.

use super::{home, is_last_floor};
use crate::cave::Heading;
use crate::content::Id;
use crate::content::rule::Trigger;
use crate::game::rules::waystation::WaystationBuilder;
use crate::game::rules::{Actors, Cause, Refusal, RunPhase, State, Who};

#[derive(Clone, Debug, PartialEq)]
pub enum DescentAction {
    /// Takes the exit. A cave's leads home or to the win, and a waystation's straight on.
    Descend(Option<Heading>),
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

/// Takes the exit or the way down that the player stands on.
pub fn plan_descend(actors: Actors, is_indoors: bool) -> Result<DescentAction, Refusal> {
    let layout = &actors.section.layout;
    let way = layout.ways.iter().find(|way| way.at == actors.here());
    if is_indoors || (way.is_none() && actors.here() != layout.exit) {
        return Err(Refusal::NotOnExit);
    }
    match actors.barring_guardian() {
        Some(guardian) => Err(Refusal::Guarded(guardian.monster.clone())),
        None => Ok(DescentAction::Descend(way.map(|way| way.heading.clone()))),
    }
}

/// A player who stands on one of two ways may take either, since the walk between is no decision.
pub fn plan_way(actors: Actors, is_indoors: bool, index: usize) -> Result<DescentAction, Refusal> {
    plan_descend(actors, is_indoors)?;
    let way = actors.section.layout.ways.get(index).ok_or(Refusal::NoSuchChoice)?;
    Ok(DescentAction::Descend(Some(way.heading.clone())))
}

impl DescentAction {
    pub fn perform(&self, state: &mut State) {
        match self {
            Self::Descend(heading) => {
                state.route.heading = heading.clone();
                if state.section.waystation.is_some() {
                    state.enter_generated_cave();
                } else {
                    leave_cave(state);
                }
            }
            Self::Pick { artifact, leaves } => {
                home::pick(state, artifact.as_ref());
                if *leaves && state.phase == (RunPhase::Choosing { offer: vec![] }) {
                    leave_home(state);
                }
            }
            Self::LeaveHome => leave_home(state),
            Self::GoDeeper => home::come_home(state),
            Self::Abandon => state.phase = RunPhase::Dead(Cause::Abandoned),
        }
    }
}

fn leave_cave(state: &mut State) {
    state.player.body.afflictions.clear();
    // To slip past a guardian counts as beating it.
    if state.actors().guardian().is_some() {
        state.artifacts.reward_for_guardian(&state.content, &mut state.events);
    }
    let seen = state
        .section
        .living_creatures()
        .filter(|(_, one)| one.visible_id.is_some() && !one.summoned);
    for index in seen.map(|(index, _)| index).collect::<Vec<_>>() {
        state.fire(Trigger::Passes, Who::Player, Some(Who::Creature(index)));
    }
    if is_last_floor(&state.content, state.depth, &state.route, state.dungeon.as_ref()) {
        state.fire(Trigger::Finishes, Who::Player, None);
        (state.phase, state.has_won) = (RunPhase::Won, true);
    } else {
        home::come_home(state);
    }
}

/// Goes on to the next drawn floor, waystation or cave.
fn leave_home(state: &mut State) {
    let State { content, geology, seed, company, dungeon, .. } = state;
    if let Some(floor) = dungeon.as_mut().and_then(|one| one.next_floor(content, geology, seed)) {
        (state.section, state.depth) = floor;
        return state.arrive();
    }
    state.depth = state.route.depth_after(content, state.depth);
    let builder = WaystationBuilder { content, geology, seed, company, depth: state.depth };
    match builder.build().filter(|_| !state.route.short) {
        Some(waystation) => {
            state.section = waystation;
            state.arrive();
        }
        None => state.enter_generated_cave(),
    }
}
