//! Starting a run, going down, and the choice of an Artifact between sections.

use std::sync::Arc;

use super::section::Section;
use super::state::Player;
use super::{Body, Deed, Event, Item, Refusal, STEADY, Source, Stage, State, Who};
use crate::cave::{self, Cave};
use crate::content::rule::Trigger;
use crate::content::{Content, Id};
use crate::dice::Seed;
use crate::geology::Geology;

impl State {
    /// A run that begins in `cave`, with nothing in hand. Call `arrive` once it is equipped.
    pub fn in_cave(content: Arc<Content>, seed: Seed, depth: u32, cave: Cave) -> Self {
        let tuning = &content.tuning;
        let body =
            Body { health: tuning.player.health, stamina: tuning.stamina.most, ..Body::default() };
        Self {
            section: Section::new(&content, cave, &seed, depth),
            player: Player { body, power: STEADY, ..Player::default() },
            geology: Geology::new(&content, &seed).into(),
            lore: Default::default(),
            ground_seen: 0,
            content,
            seed,
            depth,
            turn: 0,
            practice: depth > 1,
            has_won: false,
            stage: Stage::Playing,
            tally: Default::default(),
            monsters_met: Default::default(),
            artifacts_met: Default::default(),
            last_visible_id: 0,
            scratch: Default::default(),
        }
    }

    pub fn new(content: Arc<Content>, seed: Seed, depth: u32) -> Self {
        let cave = cave::generate(&content, &seed, depth);
        let mut state = Self::in_cave(content.clone(), seed, depth, cave);
        if let Some(kit) = content.tuning.kits.iter().rfind(|kit| kit.depth <= depth) {
            state.player.artifacts = state.draw_artifacts("kit", kit.artifacts);
            state.player.moves_learnt.extend(kit.moves.iter().cloned());
            for id in &kit.items {
                state.put_away(Item::new(&content, id));
            }
        }
        state.arrive();
        state
    }

    pub fn arrive(&mut self) {
        self.stage = Stage::Playing;
        self.player.body.at = self.section.layout.start;
        self.player.body.stamina = self.content.tuning.stamina.most;
        self.player.keys.clear();
        self.player.bone_key = false;
        self.emit(Event::Arrived);
        for item in std::mem::take(&mut self.player.overflow) {
            self.set_down(item);
        }
        self.look();
        self.fire(Trigger::SectionBegins, Who::Player, None);
    }

    pub fn plan_descend(&self) -> Result<Deed, Refusal> {
        match self.barring_guardian() {
            _ if self.here() != self.section.layout.exit => Err(Refusal::NotOnExit),
            Some(guardian) => Err(Refusal::Guarded(guardian.monster.clone())),
            None => Ok(Deed::Descend),
        }
    }

    pub fn descend(&mut self) {
        self.player.body.afflictions.clear();
        if self.depth == self.content.last_depth() {
            (self.stage, self.has_won) = (Stage::Won, true);
        } else {
            self.make_offer();
        }
    }

    pub fn make_offer(&mut self) {
        let offer = self.draw_artifacts("offer", self.content.tuning.artifacts.offered);
        self.stage = Stage::Choosing { offer };
    }

    fn draw_artifacts(&mut self, purpose: &str, count: usize) -> Vec<Id> {
        let mut deck: Vec<Id> = self.content.artifacts.keys().cloned().collect();
        self.seed.dice(purpose, self.depth).shuffle(&mut deck);
        deck.retain(|id| !self.player.artifacts.contains(id));
        deck.truncate(count);
        self.artifacts_met.extend(deck.iter().cloned());
        deck
    }

    pub fn plan_choice(&self, offer: &[Id], index: Option<usize>) -> Result<Deed, Refusal> {
        match index {
            Some(index) if index >= offer.len() => Err(Refusal::NoSuchChoice),
            Some(_) if self.player.artifacts.len() >= self.content.tuning.artifacts.held => {
                Err(Refusal::HoldingTooMany)
            }
            _ => Ok(Deed::Choose(index)),
        }
    }

    pub fn choose(&mut self, index: Option<usize>) {
        match (&self.stage, index) {
            (Stage::Choosing { offer }, Some(index)) => {
                let id = offer[index].clone();
                self.player.artifacts.push(id.clone());
                self.emit(Event::ArtifactTaken { id });
            }
            _ => self.give(Item::new(&self.content, &self.content.tuning.artifacts.meal)),
        }
        self.depth += 1;
        let cave = cave::generate_in(&self.content, &self.geology, &self.seed, self.depth);
        self.section = Section::new(&self.content, cave, &self.seed, self.depth);
        self.arrive();
    }

    pub fn plan_break(&self, index: usize) -> Result<Deed, Refusal> {
        let held = index < self.player.artifacts.len();
        held.then_some(Deed::Break(index)).ok_or(Refusal::NoSuchChoice)
    }

    pub fn break_artifact(&mut self, index: usize) {
        let content = self.content.clone();
        let id = self.player.artifacts.remove(index);
        self.emit(Event::ArtifactBroken { id: id.clone() });
        let scope = self.scope(Who::Player, None);
        self.fire_rules(&content.artifacts[&id].gasp, Source::Artifact(id), Trigger::Broken, scope);
        self.look();
    }
}
