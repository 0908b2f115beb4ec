//! Using a charged Artifact, and breaking one.

use super::{Artifacts, HeldArtifact, curse_length};
use crate::content::rule::{Quantity, Trigger};
use crate::content::{Content, Id};
use crate::dice::Seed;
use crate::game::rules::{Event, Refusal, Rulebook, Source, State, Who};

/// Each holds an index into the Artifacts held.
#[derive(Clone, Debug, PartialEq)]
pub enum ArtifactAction {
    Break(usize),
    Invoke(usize),
}

/// What breaking an Artifact would give and risk.
pub struct BreakTerms {
    pub gems: i32,
    /// What it would give once it had been carried through a cave, if it has not been yet.
    pub later_gems: Option<i32>,
    /// The chance of a curse, in percent.
    pub risk: i32,
    /// The caves or fights that the curse would last.
    pub curse_lasts: i32,
}

impl BreakTerms {
    /// An Artifact that is not `held` is told of as it would be once carried through a cave.
    pub fn new(content: &Content, rules: Rulebook, id: &Id, held: Option<&HeldArtifact>) -> Self {
        let artifact = &content.artifacts[id];
        let gems = |inside| rules.for_player(Quantity::Gems, inside);
        let full = gems(artifact.gems + held.map_or(0, |held| held.bonus_gems));
        let is_fresh = held.is_some_and(|held| held.is_fresh);
        Self {
            gems: if is_fresh { gems(content.tuning.artifacts.fresh_gems) } else { full },
            later_gems: is_fresh.then_some(full),
            risk: rules.for_player(Quantity::CurseRisk, artifact.risk).min(100),
            curse_lasts: curse_length(content, rules, &artifact.curse),
        }
    }
}

impl HeldArtifact {
    /// Whether breaking it now would curse the player. The roll is the same however often it is
    /// made.
    pub fn is_cursed(&self, content: &Content, rules: Rulebook, seed: &Seed) -> bool {
        let risk = BreakTerms::new(content, rules, &self.id, Some(self)).risk;
        seed.dice(&format!("curse of {}", self.id), self.taken_at_depth).percent(risk)
    }
}

impl Artifacts {
    pub fn plan_break(&self, index: usize) -> Result<ArtifactAction, Refusal> {
        self.held.get(index).map(|_| ArtifactAction::Break(index)).ok_or(Refusal::NoSuchChoice)
    }

    pub fn plan_invoke(
        &self,
        content: &Content,
        rules: Rulebook,
        index: usize,
    ) -> Result<ArtifactAction, Refusal> {
        let held = self.held.get(index).ok_or(Refusal::NoSuchChoice)?;
        let artifact = &content.artifacts[&held.id];
        artifact.recharge.ok_or(Refusal::NoSuchChoice)?;
        if held.recharge_left > 0 {
            return Err(Refusal::NotCharged(index));
        }
        rules.check_useful(&artifact.rules)?;
        Ok(ArtifactAction::Invoke(index))
    }
}

impl ArtifactAction {
    pub(in crate::game::rules) fn perform(&self, state: &mut State) {
        let content = &state.content.clone();
        match *self {
            Self::Break(index) => {
                // The terms are settled while the Artifact is still held, as they were on its card.
                let (held, rules) = (&state.artifacts.held[index], state.rulebook());
                let terms = BreakTerms::new(content, rules, &held.id, Some(held));
                if held.is_cursed(content, rules, &state.seed) {
                    let curse = content.artifacts[&held.id].curse.clone();
                    state.scratch.pending_curses.push((curse, terms.curse_lasts));
                }
                let id = state.artifacts.remove(index).id;
                state.emit(Event::ArtifactBroken { id: id.clone() });
                state.begin_gasp(&id);
                state.pack.find_gems(terms.gems as u32, &mut state.events);
                state.fire(Trigger::Shatters, Who::Player, None);
                state.look();
            }
            Self::Invoke(index) => {
                let id = state.artifacts.held[index].id.clone();
                let (artifact, actors) = (&content.artifacts[&id], state.actors());
                let scope = actors.scope(Who::Player, actors.nearest_foe());
                state.fire_rules(&artifact.rules, Source::Artifact(id), Trigger::Used, scope);
                // The count is set afterwards, or the Artifact's own effects could recharge it.
                state.artifacts.held[index].recharge_left =
                    artifact.recharge.map_or(0, |recharge| recharge.times.get());
            }
        }
    }
}
