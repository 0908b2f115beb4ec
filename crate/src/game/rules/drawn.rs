//! What a drawn sheet adds to the rules: a dungeon's floors, zones and curios.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::save_size::SaveSize;
use super::section::Section;
use super::{Event, Source, State, What, Who};
use crate::cave::Curio;
use crate::cave::drawn_floor::{self, Problem};
use crate::content::Content;
use crate::content::rule::{Body, Effect, Rule, Trigger};
use crate::dice::Seed;
use crate::geology::Geology;
use crate::grid::Pos;
use crate::sheet::{Floor, FloorZone, ZoneKind};

/// Overlapping zones could otherwise make one step as slow as a stranger likes.
const TRIGGERS_A_STEP: usize = 4;
const STATUS_TURNS: i32 = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dungeon {
    /// The present floor's name, and its number from 1.
    pub name: String,
    pub number: u32,
    pub ahead: Arc<Vec<Floor>>,
}

pub enum DungeonFault {
    /// The index of the floor, and what is wrong with it.
    Floor(usize, Problem),
    TooLarge,
}

impl State {
    /// There must be at least one floor.
    pub fn in_dungeon(
        content: Arc<Content>,
        seed: Seed,
        floors: &[Floor],
    ) -> Result<Self, DungeonFault> {
        if floors.iter().map(Floor::text_bytes).sum::<usize>() > drawn_floor::MOST_BYTES {
            return Err(DungeonFault::TooLarge);
        }
        let mut geology = Arc::new(Geology::new(&content, &seed));
        let (mut first, mut ahead, mut size) = (None, vec![], SaveSize::default());
        for (index, floor) in floors.iter().enumerate() {
            let cave = drawn_floor::build(&content, &mut geology, &seed, floor)
                .map_err(|problem| DungeonFault::Floor(index, problem))?
                .cave;
            let floor = floor.without_spare_readables();
            size.add_floor(&floor, &Section::new(&content, cave.clone(), &seed, floor.depth));
            if !size.fits() {
                return Err(DungeonFault::TooLarge);
            }
            match first {
                None => first = Some(cave),
                Some(_) => ahead.push(floor),
            }
        }
        let (cave, floor) = (first.expect("a dungeon has a floor"), &floors[0]);
        let mut state = Self::in_cave(content, seed, geology, floor.depth, cave);
        (state.practice, state.section.weather) = (true, floor.weather.clone());
        state.dungeon = Some(Dungeon { name: floor.name.clone(), number: 1, ahead: ahead.into() });
        state.take_kit();
        state.arrive();
        Ok(state)
    }

    pub fn is_on_the_last_floor(&self) -> bool {
        self.dungeon
            .as_ref()
            .map_or(self.depth == self.content.last_depth(), |one| one.ahead.is_empty())
    }

    /// `None` outside a dungeon. Its floors were all built once as it began or was loaded.
    pub(super) fn next_floor(&mut self) -> Option<Section> {
        let dungeon = self.dungeon.as_mut().filter(|dungeon| !dungeon.ahead.is_empty())?;
        let floor = Arc::make_mut(&mut dungeon.ahead).remove(0);
        let cave =
            drawn_floor::rebuild(&self.content, &mut self.geology, &self.seed, &floor).ok()?;
        (dungeon.name, dungeon.number, self.depth) = (floor.name, dungeon.number + 1, floor.depth);
        Some(Section {
            weather: floor.weather,
            ..Section::new(&self.content, cave, &self.seed, self.depth)
        })
    }

    pub fn is_in_a_safe_zone(&self, at: Pos) -> bool {
        self.section.zones.iter().any(|zone| zone.kind == ZoneKind::Safe && zone.holds(at))
    }

    /// Whether `who` must keep out of a safe zone, or within a home.
    pub(super) fn is_bound_by(&self, who: Who, zone: &FloorZone) -> bool {
        self.creature(who).is_some_and(|creature| match zone.kind {
            ZoneKind::Plain => false,
            // One that was drawn inside may still walk out.
            ZoneKind::Safe => !zone.holds(creature.body.at),
            ZoneKind::Home => zone.holds(creature.home),
        })
    }

    pub(super) fn is_out_of_bounds(&self, who: Who, at: Pos) -> bool {
        let is_wrong_side = |zone: &FloorZone| zone.holds(at) == (zone.kind == ZoneKind::Safe);
        self.section.zones.iter().any(|zone| self.is_bound_by(who, zone) && is_wrong_side(zone))
    }

    /// `from` is where the player was in this cave before the deed, or `None` on arriving.
    pub(super) fn cross_zones(&mut self, from: Option<Pos>) {
        let (to, zones) = (self.place_in_cave(), self.cave().zones.clone());
        let mut left = TRIGGERS_A_STEP;
        for zone in zones.iter() {
            let Some(crossing) = zone.crossing(from, to) else { continue };
            if zone.kind == ZoneKind::Safe {
                self.emit(Event::Sheltered { entered: crossing == Trigger::Enters });
            }
            for trigger in &zone.triggers {
                let Ok(rule) = drawn_floor::rule_of(&self.content, trigger) else { continue };
                let scope = self.scope(Who::Player, None);
                let is_due = matches!(rule.body, Body::When(when, _) if when == crossing);
                if left > 0 && is_due && self.is_playing() && self.holds(&rule, scope) {
                    left -= 1;
                    if !trigger.says.is_empty() {
                        self.emit(Event::Crossed { says: trigger.says.clone() });
                    }
                    if drawn_floor::is_harmful_rule(&self.content, &rule) {
                        self.emit(Event::Endangered { by: Source::Circumstance });
                    }
                    let rule = self.without_surplus_gifts(rule);
                    self.fire_rules(&[rule], Source::Circumstance, crossing, scope);
                }
            }
        }
    }

    /// A zone can be crossed any number of times, and what it gives must not pile up without end.
    fn without_surplus_gifts(&mut self, rule: Rule) -> Rule {
        let is_gift = |effect: &Effect| matches!(effect, Effect::Give(..));
        if !rule.effects().iter().any(is_gift) || self.has_room_for_gifts() {
            return rule;
        }
        self.emit(Event::Withheld);
        rule.with_effects(|effect| !is_gift(effect))
    }

    pub(super) fn touch_curio(&mut self) {
        let here = self.here();
        let found =
            self.section.things.iter().enumerate().find_map(|(index, thing)| match &thing.what {
                What::Curio(curio) if thing.at == here => Some((index, curio.clone())),
                _ => None,
            });
        let Some((index, curio)) = found else { return };
        if let Some(by) = self.hazard_of_curio(&curio) {
            self.emit(Event::Endangered { by });
        }
        match curio {
            Curio::Artifact(id) => {
                let held = &self.player.artifacts;
                if held.len() >= self.artifact_places() || held.iter().any(|one| one.id == id) {
                    return self.emit(Event::LeftLying { id });
                }
                self.artifacts_met.insert(id.clone());
                self.hold(id.clone());
                self.emit(Event::ArtifactTaken { id });
            }
            Curio::Curse(id) => {
                self.scratch.curse = Some((id.clone(), self.content.curses[&id].lasts))
            }
            Curio::Status(id) => {
                // A helpless player could do nothing but watch the blows land.
                let turns = if self.content.statuses[&id].stuns { 1 } else { STATUS_TURNS };
                self.afflict(Who::Player, &id, turns)
            }
            Curio::Move(id) => self.learn(&id),
            Curio::Writing(_) | Curio::Structure(_) | Curio::Sprite(_) => return,
        }
        self.section.things.remove(index);
    }
}
