//! The one list of what can hurt someone who steps onto a tile. Routes, warnings, pushes and
//! landings all read it.

use super::{Cloud, Source, State, What, Who};
use crate::cave::Curio;
use crate::cave::drawn_floor::{self, is_harmful_rule, is_harmful_status};
use crate::content::rule::{Body, Trigger};
use crate::grid::Pos;
use crate::sheet::FloorZone;

/// A zone whose edge harms the player who crosses it in one direction, which is `Enters` or `Leaves`.
pub struct HarmfulEdge<'a> {
    pub zone: &'a FloorZone,
    pub crossing: Trigger,
}

impl HarmfulEdge<'_> {
    pub fn is_crossed(&self, from: Pos, to: Pos) -> bool {
        self.zone.crossing(Some(from), to) == Some(self.crossing)
    }
}

impl State {
    /// What `what` would do to `who` on its tile. A trap lets a flyer pass, and a curio waits for
    /// the player alone.
    pub fn hazard_of(&self, what: &What, who: Who) -> Option<Source> {
        match what {
            What::Trap { trap, armed: true } if !self.is_airborne(who) => {
                Some(Source::Trap(trap.clone()))
            }
            What::Curio(curio) if who == Who::Player => self.hazard_of_curio(curio),
            _ => None,
        }
    }

    pub(super) fn hazard_of_curio(&self, curio: &Curio) -> Option<Source> {
        match curio {
            Curio::Curse(id) => Some(Source::Curse(id.clone())),
            Curio::Status(id) if is_harmful_status(&self.content, id) => {
                Some(Source::Status(id.clone()))
            }
            _ => None,
        }
    }

    /// A trigger whose conditions fail, such as one that has fired its only time, is left out.
    pub fn harmful_edges(&self) -> Vec<HarmfulEdge<'_>> {
        let scope = self.scope(Who::Player, None);
        let mut edges = vec![];
        for zone in self.section.zones.iter() {
            for trigger in &zone.triggers {
                if let Ok(rule) = drawn_floor::rule_of(&self.content, trigger)
                    && let Body::When(crossing, _) = rule.body
                    && is_harmful_rule(&self.content, &rule)
                    && self.holds(&rule, scope)
                {
                    edges.push(HarmfulEdge { zone, crossing });
                }
            }
        }
        edges
    }

    /// Whether going to `at` would harm `who`.
    pub fn is_harmful(&self, who: Who, at: Pos) -> bool {
        let crosses_an_edge = || {
            self.changes_zone(at)
                && self.harmful_edges().iter().any(|edge| edge.is_crossed(self.here(), at))
        };
        self.harmful_cloud(at, who).is_some()
            || self.section.things_at(at).any(|what| self.hazard_of(what, who).is_some())
            || who == Who::Player && crosses_an_edge()
    }

    /// Whether the player would enter or leave any zone by going to `at`.
    pub(super) fn changes_zone(&self, at: Pos) -> bool {
        self.section.zones.iter().any(|zone| zone.crossing(Some(self.here()), at).is_some())
    }

    /// The tiles that a walk keeps off, as far as the player knows, each with whether it stays so.
    pub fn known_hazards(&self) -> Vec<(Pos, bool)> {
        let (known, you) = (&self.section.known, Who::Player);
        let things = known.things.iter().filter(|thing| self.hazard_of(&thing.what, you).is_some());
        let mut tiles: Vec<_> = things.map(|thing| (thing.at, true)).collect();
        for cloud in self.section.clouds.iter().filter(|cloud| self.harms(cloud, you)) {
            // One that never fades is remembered with its ground, or a way round it would come and go.
            let lasts = cloud.turns == Cloud::LASTING;
            if known.sees(cloud.at) || lasts && known.seen[cloud.at] {
                tiles.push((cloud.at, lasts));
            }
        }
        for HarmfulEdge { zone, crossing } in self.harmful_edges() {
            // A zone that hurts on leaving is best not entered either.
            let border = match (zone.holds(self.here()), crossing) {
                (false, _) => zone.border(0),
                (true, Trigger::Leaves) => zone.border(1),
                (true, _) => continue,
            };
            tiles.extend(border.into_iter().map(|at| (at, true)));
        }
        tiles
    }
}
