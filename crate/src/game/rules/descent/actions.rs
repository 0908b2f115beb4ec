//! Taking an exit, and choosing between caves.

use super::is_last_floor;
use crate::content::{Content, Id};
use crate::game::rules::waystation::WaystationBuilder;
use crate::game::rules::{Actors, Artifacts, Cause, Item, Refusal, Rulebook, RunPhase, State};

#[derive(Clone, Debug, PartialEq)]
pub enum DescentAction {
    /// Takes the exit. A cave's leads to an offer or the win, and a waystation's straight on.
    Descend,
    /// Takes this Artifact of the offer, or with `None` the meal, and goes on to the next section.
    Choose(Option<Id>),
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

pub fn plan_choice(
    content: &Content,
    rules: Rulebook,
    artifacts: &Artifacts,
    offer: &[Id],
    index: Option<usize>,
) -> Result<DescentAction, Refusal> {
    let Some(index) = index else { return Ok(DescentAction::Choose(None)) };
    let id = offer.get(index).ok_or(Refusal::NoSuchChoice)?;
    if artifacts.held().len() >= Artifacts::places(content, rules) {
        return Err(Refusal::HoldingTooMany);
    }
    Ok(DescentAction::Choose(Some(id.clone())))
}

/// What the player gets for turning an offer down.
pub fn meal(content: &Content) -> Item {
    Item::new(content, &content.tuning.artifacts.meal)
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
                    state.make_offer();
                }
            }
            Self::Choose(artifact) => {
                match artifact {
                    Some(id) => state.artifacts.take(id.clone(), state.depth, &mut state.events),
                    None => state.give(meal(&state.content)),
                }
                let State { content, geology, seed, company, dungeon, .. } = state;
                if let Some(floor) =
                    dungeon.as_mut().and_then(|one| one.next_floor(content, geology, seed))
                {
                    (state.section, state.depth) = floor;
                    return state.arrive();
                }
                state.depth += 1;
                let builder =
                    WaystationBuilder { content, geology, seed, company, depth: state.depth };
                match builder.build() {
                    Some(waystation) => {
                        state.section = waystation;
                        state.arrive();
                    }
                    None => state.enter_generated_cave(),
                }
            }
            Self::GoDeeper => state.make_offer(),
            Self::Abandon => state.phase = RunPhase::Dead(Cause::Abandoned),
        }
    }
}
