//! Holding, using and breaking Artifacts, and the curses that come of it.

use serde::{Deserialize, Serialize};

use super::{Deed, Event, Refusal, Source, State, Who};
use crate::content::Id;
use crate::content::rule::{Quantity, Trigger};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    pub id: Id,
    /// The depth at which it was taken. With the seed, that settles whether it holds a curse.
    pub since: u32,
    /// The gems that guardians have added.
    pub grown: i32,
    /// The deeds still to do before it can be used again.
    pub owed: u32,
}

/// What breaking an Artifact would give and risk.
pub struct Terms {
    pub gems: i32,
    pub risk: i32,
    pub curse_lasts: i32,
}

impl State {
    pub fn artifact_places(&self) -> usize {
        self.own(Quantity::Artifacts, self.content.tuning.artifacts.held) as usize
    }

    pub fn hold(&mut self, id: Id) {
        self.player.artifacts.push(Held { id, since: self.depth, grown: 0, owed: 0 });
    }

    pub fn ripen_artifacts(&mut self) {
        for held in &mut self.player.artifacts {
            held.grown += self.content.tuning.artifacts.guardian_gems;
        }
        if !self.player.artifacts.is_empty() {
            self.emit(Event::Ripened);
        }
    }

    pub fn terms(&self, id: &Id, grown: i32) -> Terms {
        let artifact = &self.content.artifacts[id];
        Terms {
            gems: self.own(Quantity::Gems, artifact.gems + grown),
            risk: self.own(Quantity::CurseRisk, artifact.risk).min(100),
            curse_lasts: self
                .own(Quantity::CurseLength, self.content.curses[&artifact.curse].lasts)
                .max(1),
        }
    }

    pub fn holds_its_curse(&self, held: &Held) -> bool {
        self.seed
            .dice(&format!("curse of {}", held.id), held.since)
            .percent(self.terms(&held.id, held.grown).risk)
    }

    pub fn plan_break(&self, index: usize) -> Result<Deed, Refusal> {
        self.player.artifacts.get(index).map(|_| Deed::Break(index)).ok_or(Refusal::NoSuchChoice)
    }

    pub fn break_artifact(&mut self, index: usize) {
        let content = self.content.clone();
        let Held { id, grown, .. } = self.player.artifacts[index].clone();
        // Settled while it is still held, as its card was.
        let (terms, artifact) = (self.terms(&id, grown), &content.artifacts[&id]);
        if self.holds_its_curse(&self.player.artifacts[index]) {
            self.scratch.curse = Some((artifact.curse.clone(), terms.curse_lasts));
        }
        self.player.artifacts.remove(index);
        self.emit(Event::ArtifactBroken { id: id.clone() });
        self.let_gasp_out(&id);
        self.find_gems(terms.gems as u32);
        self.fire(Trigger::Shatters, Who::Player, None);
        self.look();
    }

    /// A second dose of one curse adds to the first.
    pub fn let_curse_out(&mut self) {
        let Some((id, lasts)) = self.scratch.curse.take().filter(|_| self.player.body.is_alive())
        else {
            return;
        };
        let left = self.player.curses.entry(id.clone()).or_default();
        *left = left.saturating_add(lasts);
        self.emit(Event::Cursed { id });
        self.fire(Trigger::Cursed, Who::Player, None);
    }

    pub fn absolve(&mut self, tiles: i32) {
        self.player.curses.values_mut().for_each(|left| *left -= tiles);
        let lifted: Vec<_> = self.player.curses.extract_if(.., |_, left| *left <= 0).collect();
        lifted.into_iter().for_each(|(id, _)| self.emit(Event::CurseLifted { id }));
    }

    pub fn plan_invoke(&self, index: usize) -> Result<Deed, Refusal> {
        let held = self.player.artifacts.get(index).ok_or(Refusal::NoSuchChoice)?;
        let artifact = &self.content.artifacts[&held.id];
        artifact.recharge.ok_or(Refusal::NoSuchChoice)?;
        if held.owed > 0 {
            return Err(Refusal::NotCharged(index));
        }
        self.check_worthwhile(&artifact.rules)?;
        Ok(Deed::Invoke(index))
    }

    pub fn invoke(&mut self, index: usize) {
        let content = self.content.clone();
        let id = self.player.artifacts[index].id.clone();
        let artifact = &content.artifacts[&id];
        let scope = self.scope(Who::Player, self.nearest_foe());
        self.fire_rules(&artifact.rules, Source::Artifact(id), Trigger::Used, scope);
        // What it does itself is no deed, or it could pay for its own next use.
        self.player.artifacts[index].owed =
            artifact.recharge.map_or(0, |recharge| recharge.times.get());
    }

    /// Counts `deeds` for each Artifact that recharges by `trigger`, or with none for all of them.
    pub fn recharge(&mut self, trigger: Option<Trigger>, deeds: u32) {
        for held in self.player.artifacts.iter_mut().filter(|held| held.owed > 0) {
            let own =
                self.content.artifacts[&held.id].recharge.map(|recharge| recharge.deed.trigger());
            if trigger.is_none() || trigger == own {
                held.owed = held.owed.saturating_sub(deeds);
                self.scratch
                    .events
                    .extend((held.owed == 0).then(|| Event::Recharged { id: held.id.clone() }));
            }
        }
    }
}
