//! The one list of what can hurt someone who steps onto a tile: traps, elements, curios and the
//! edges of zones. Routes, warnings, pushes and landings all read it.

mod safe_ground;
mod traps;

use super::{Actors, Cloud, Rulebook, Source, State, ThingKind, Who};
use crate::cave::Curio;
use crate::cave::drawn_floor::{self, is_harmful_rule, is_harmful_status};
use crate::content::rule::{RuleKind, Trigger};
use crate::grid::Pos;
use crate::sheet::FloorZone;

/// Says which tiles would harm whom.
#[derive(Clone, Copy)]
pub struct Hazards<'a> {
    pub actors: Actors<'a>,
    rules: Rulebook<'a>,
}

/// A zone whose edge harms the player who crosses it in one direction.
pub struct HarmfulEdge<'a> {
    pub zone: &'a FloorZone,
    /// This is `Enters` or `Leaves`.
    pub crossing: Trigger,
}

/// A tile that the player knows to be harmful.
pub struct KnownHazard {
    pub at: Pos,
    /// It will not fade by itself.
    pub lasts: bool,
}

impl HarmfulEdge<'_> {
    fn is_crossed(&self, from: Pos, to: Pos) -> bool {
        self.zone.crossing(Some(from), to) == Some(self.crossing)
    }
}

impl State {
    pub fn hazards(&self) -> Hazards<'_> {
        Hazards { actors: self.actors(), rules: self.rulebook() }
    }
}

impl<'a> Hazards<'a> {
    /// Whether going to `at` would harm `who`.
    pub fn is_harmful(self, who: Who, at: Pos) -> bool {
        let (section, here) = (self.actors.section, self.actors.here());
        let crosses_an_edge = || {
            section.crosses_a_zone(here, at)
                && self.harmful_edges().iter().any(|edge| edge.is_crossed(here, at))
        };
        self.harmful_cloud(at, who).is_some()
            || section.things_at(at).any(|thing| self.harm_from(thing, who).is_some())
            || who == Who::Player && crosses_an_edge()
    }

    /// The source of the harm that `thing` would do to `who` on its tile, if it would do any.
    pub fn harm_from(self, thing: &ThingKind, who: Who) -> Option<Source> {
        match thing {
            ThingKind::Trap { trap, armed: true } if !self.actors.is_airborne(who) => {
                Some(Source::Trap(trap.clone()))
            }
            // Only the player touches curios.
            _ if who != Who::Player => None,
            ThingKind::Curio(Curio::Curse(id)) => Some(Source::Curse(id.clone())),
            ThingKind::Curio(Curio::Status(id)) if is_harmful_status(self.actors.content, id) => {
                Some(Source::Status(id.clone()))
            }
            _ => None,
        }
    }

    /// The element on `at`, if it would do something to `who` there.
    pub fn harmful_cloud(self, at: Pos, who: Who) -> Option<&'a Cloud> {
        self.actors.section.cloud_at(at).filter(|cloud| self.cloud_harms(cloud, who))
    }

    pub fn cloud_harms(self, cloud: &Cloud, who: Who) -> bool {
        let element = &self.actors.content.elements[&cloud.element];
        let is_immune = match who {
            Who::Creature(index) => self.actors.monster(index).immune.contains(&cloud.element),
            Who::Player | Who::Companion(_) => false,
        };
        !element.rules.is_empty() && !is_immune && (element.high || !self.actors.is_airborne(who))
    }

    /// A trigger whose conditions fail, such as one that has had its only firing, is left out.
    pub fn harmful_edges(self) -> Vec<HarmfulEdge<'a>> {
        let Actors { content, section, .. } = self.actors;
        let scope = self.actors.scope(Who::Player, None);
        let mut edges = vec![];
        for zone in section.zones.iter() {
            for trigger in &zone.triggers {
                if let Ok(rule) = drawn_floor::rule_of(content, trigger)
                    && let RuleKind::When(crossing, _) = rule.body
                    && is_harmful_rule(content, &rule)
                    && self.rules.holds(&rule.conditions, scope)
                {
                    edges.push(HarmfulEdge { zone, crossing });
                }
            }
        }
        edges
    }

    /// The tiles that travel keeps off, as far as the player knows.
    pub fn known(self) -> Vec<KnownHazard> {
        let (section, you) = (self.actors.section, Who::Player);
        let memory = &section.memory;
        let lasting = |at| KnownHazard { at, lasts: true };
        let things =
            memory.things.iter().filter(|thing| self.harm_from(&thing.kind, you).is_some());
        let mut tiles: Vec<_> = things.map(|thing| lasting(thing.at)).collect();
        for cloud in section.clouds.iter().filter(|cloud| self.cloud_harms(cloud, you)) {
            // A cloud that never fades is remembered out of sight, or the way round it would come
            // and go.
            let lasts = cloud.turns == Cloud::LASTING;
            if memory.sees(cloud.at) || lasts && memory.seen[cloud.at] {
                tiles.push(KnownHazard { at: cloud.at, lasts });
            }
        }
        for HarmfulEdge { zone, crossing } in self.harmful_edges() {
            // A zone that hurts on leaving is best not entered either.
            let border = match (zone.holds(self.actors.here()), crossing) {
                (false, _) => zone.border(0),
                (true, Trigger::Leaves) => zone.border(1),
                (true, _) => continue,
            };
            tiles.extend(border.into_iter().map(lasting));
        }
        tiles
    }
}
