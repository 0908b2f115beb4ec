//! Starting a run, going down, and the choice of an Artifact between sections.

use std::sync::Arc;

use super::section::Section;
use super::state::Player;
use super::{Body, Deed, Event, Item, Refusal, STEADY, Stage, State, Who};
use crate::cave::{self, Cave, CaveRequest, ForcedCamp, Location};
use crate::content::rule::{Quantity, Trigger};
use crate::content::{Content, Id};
use crate::dice::Seed;
use crate::geology::Geology;

impl State {
    /// A run that begins in `cave`, with nothing in hand. Call `arrive` once it is equipped.
    pub fn in_cave(
        content: Arc<Content>,
        seed: Seed,
        geology: Arc<Geology>,
        depth: u32,
        cave: Cave,
    ) -> Self {
        let tuning = &content.tuning;
        let body =
            Body { health: tuning.player.health, stamina: tuning.stamina.most, ..Body::default() };
        Self {
            section: Section::new(&content, cave, &seed, depth),
            player: Player { body, power: STEADY, ..Player::default() },
            geology,
            lore: Default::default(),
            ground_seen: 0,
            dungeon: None,
            house: None,
            company: vec![],
            hired: Default::default(),
            bounty: None,
            talk: None,
            notes: Default::default(),
            phases_slept: 0,
            outside: None,
            content,
            seed,
            depth,
            turn: 0,
            practice: depth > 1,
            vows: Default::default(),
            has_won: false,
            stage: Stage::Playing,
            mortal_wound: None,
            tally: Default::default(),
            monsters_met: Default::default(),
            artifacts_met: Default::default(),
            last_visible_id: 0,
            scratch: Default::default(),
        }
    }

    pub fn new(content: Arc<Content>, seed: Seed, depth: u32, vows: &[Id]) -> Self {
        let geology = Arc::new(Geology::new(&content, &seed));
        let cave = cave::generate(&CaveRequest {
            content: &content,
            seed: &seed,
            geology: geology.clone(),
            location: Location::at_depth(&content, &seed, depth),
            forced_camp: ForcedCamp::default(),
        });
        let mut state = Self::in_cave(content, seed, geology, depth, cave);
        state.vows.extend(vows.iter().cloned());
        state.take_kit();
        state.section.weather = state.draw_weather();
        state.arrive();
        state
    }

    pub(super) fn take_kit(&mut self) {
        let content = self.content.clone();
        if let Some(kit) = content.tuning.kits.iter().rfind(|kit| kit.depth <= self.depth) {
            for id in self.draw_artifacts("kit", kit.artifacts.min(self.artifact_places())) {
                self.hold(id);
            }
            self.player.moves_learnt.extend(kit.moves.iter().cloned());
            for id in &kit.items {
                self.put_away(Item::new(&content, id));
            }
        }
    }

    pub fn arrive(&mut self) {
        self.stage = Stage::Playing;
        self.player.body.at = self.section.layout.start;
        self.player.body.stamina = self.max_stamina(Who::Player);

        self.player.keys.clear();
        self.player.bone_key = false;
        self.emit(Event::Arrived);
        self.gather_company();
        self.keep_hours();
        self.look();
        if self.section.station.is_none() {
            self.house.iter_mut().for_each(|house| house.used.clear());
            self.point_to_bounty();
            self.fire(Trigger::SectionBegins, Who::Player, None);
            self.release_gasps_on_arrival();
            self.cross_zones(None);
        }
        // This comes last, so that the news of the place does not push it out of the log.
        for item in std::mem::take(&mut self.player.overflow) {
            self.keep(item);
        }
    }

    pub fn plan_descend(&self) -> Result<Deed, Refusal> {
        match self.barring_guardian() {
            _ if self.outside.is_some() || self.here() != self.section.layout.exit => {
                Err(Refusal::NotOnExit)
            }
            Some(guardian) => Err(Refusal::Guarded(guardian.monster.clone())),
            None => Ok(Deed::Descend),
        }
    }

    pub fn descend(&mut self) {
        if self.section.station.is_some() {
            return self.enter_cave();
        }
        self.player.body.afflictions.clear();
        // To get past a guardian is to beat it.
        if self.guardian().is_some() {
            self.ripen_artifacts();
        }
        if self.is_on_the_last_floor() {
            (self.stage, self.has_won) = (Stage::Won, true);
        } else {
            self.make_offer();
        }
    }

    pub fn make_offer(&mut self) {
        let count = self.own(Quantity::Offers, self.content.tuning.artifacts.offered).max(1);
        let offer = self.draw_artifacts("offer", count as usize);
        self.stage = Stage::Choosing { offer };
    }

    fn draw_artifacts(&mut self, purpose: &str, count: usize) -> Vec<Id> {
        let mut deck: Vec<Id> = self.content.artifacts.keys().cloned().collect();
        // The floors of a dungeon may all be of one depth.
        let place = self.dungeon.as_ref().map_or(self.depth, |dungeon| dungeon.number);
        self.seed.dice(purpose, place).shuffle(&mut deck);
        deck.retain(|id| self.player.artifacts.iter().all(|held| held.id != *id));
        deck.truncate(count);
        self.artifacts_met.extend(deck.iter().cloned());
        deck
    }

    pub fn plan_choice(&self, offer: &[Id], index: Option<usize>) -> Result<Deed, Refusal> {
        match index {
            Some(index) if index >= offer.len() => Err(Refusal::NoSuchChoice),
            Some(_) if self.player.artifacts.len() >= self.artifact_places() => {
                Err(Refusal::HoldingTooMany)
            }
            _ => Ok(Deed::Choose(index)),
        }
    }

    /// What is taken instead of an Artifact.
    pub fn meal(&self) -> Item {
        Item::new(&self.content, &self.content.tuning.artifacts.meal)
    }

    pub fn choose(&mut self, index: Option<usize>) {
        match (&self.stage, index) {
            (Stage::Choosing { offer }, Some(index)) => {
                let id = offer[index].clone();
                self.hold(id.clone());
                self.emit(Event::ArtifactTaken { id });
            }
            _ => self.give(self.meal()),
        }
        if let Some(section) = self.next_floor() {
            self.section = section;
            return self.arrive();
        }
        self.depth += 1;
        match self.waystation() {
            Some(section) => {
                self.section = section;
                self.arrive();
            }
            None => self.enter_cave(),
        }
    }

    fn enter_cave(&mut self) {
        let by_bounty = self
            .bounty
            .as_ref()
            .filter(|bounty| bounty.depth == self.depth)
            .map(|bounty| bounty.camp.clone());
        let cave = cave::generate(&CaveRequest {
            content: &self.content,
            seed: &self.seed,
            geology: self.geology.clone(),
            location: Location::at_depth(&self.content, &self.seed, self.depth),
            forced_camp: ForcedCamp { by_hand: None, by_bounty },
        });
        self.section = Section {
            weather: self.draw_weather(),
            ..Section::new(&self.content, cave, &self.seed, self.depth)
        };
        self.arrive();
    }
}
