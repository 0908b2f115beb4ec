//! What an element does to the ground and to other elements. The tables are in
//! content/elements/.

use super::Cloud;
use crate::content::{Content, Ground, Id, WalkableGround};
use crate::game::rules::{Event, Section};
use crate::grid::Pos;
use crate::terrain::Terrain;

impl Section {
    /// Whether `element` would change the ground on `at`, or the cloud that lies there.
    pub fn would_react(&self, content: &Content, element: &Id, at: Pos) -> bool {
        self.ground_at(at).is_some_and(|ground| content.elements[element].on.contains_key(&ground))
            || self.cloud_at(at).is_some_and(|cloud| cloud.element != *element)
    }

    /// Lets `element` meet the cloud and the ground on `at`. Returns the element that is left
    /// there.
    pub(super) fn add_cloud(
        &mut self,
        content: &Content,
        element: &Id,
        at: Pos,
        events: &mut Vec<Event>,
    ) -> Option<Id> {
        // A pool is neither frozen nor boiled away.
        let is_a_site = self.things.iter().any(|thing| thing.kind.site_on(at).is_some());
        if is_a_site || !self.admits(at) {
            return None;
        }
        let old = self.clouds.iter().position(|cloud| cloud.at == at);
        let old = old.map(|index| self.clouds.remove(index));
        let mixed = match &old {
            Some(old) => mix(content, element, &old.element)?,
            None => element.clone(),
        };
        let element = self.react_with_ground(content, mixed, at)?;
        let fresh = old.is_none_or(|old| old.fresh || old.element != element);
        let turns = content.elements[&element].turns;
        self.clouds.push(Cloud { at, element: element.clone(), turns, fresh });
        if fresh {
            events.push(Event::Spilled { at, element: element.clone() });
        }
        Some(element)
    }

    /// The tiles that each element spreads to this turn. It moves one tile at most.
    pub(super) fn spreading_clouds(&self, content: &Content) -> Vec<(Id, Pos)> {
        let mut reached = vec![];
        for cloud in self.clouds.iter().filter(|cloud| !cloud.fresh) {
            let element = &content.elements[&cloud.element];
            for next in cloud.at.neighbours() {
                let contact = self.ground_at(next).and_then(|ground| element.on.get(&ground));
                let catches = |other: &Cloud| element.catches.contains(&other.element);
                if contact.is_some_and(|contact| contact.spreads)
                    || self.cloud_at(next).is_some_and(catches)
                {
                    reached.push((cloud.element.clone(), next));
                }
            }
        }
        reached
    }

    pub(super) fn fade_clouds(&mut self) {
        self.clouds.retain_mut(|cloud| {
            cloud.turns -= i32::from(!cloud.fresh && cloud.turns != Cloud::LASTING);
            cloud.turns > 0
        });
    }

    /// Changes the terrain on `at`, and returns the element that is left lying on it.
    fn react_with_ground(&mut self, content: &Content, element: Id, at: Pos) -> Option<Id> {
        let contact =
            self.ground_at(at).and_then(|ground| content.elements[&element].on.get(&ground));
        let Some(contact) = contact else { return Some(element) };
        if let Some(footing) = contact.becomes {
            let terrain = match footing {
                WalkableGround::Floor => Terrain::Floor,
                WalkableGround::Shallows => Terrain::Shallows,
                WalkableGround::Ice => Terrain::Ice,
            };
            self.layout_mut().terrain[at] = terrain;
            if self.memory.sees(at) {
                self.memory.terrain[at] = Some(terrain);
            }
        }
        contact.gives.as_ref().map_or(Some(element), |given| given.0.clone())
    }

    /// The terrain on `at` as content/ names it, if it is one that elements react with.
    fn ground_at(&self, at: Pos) -> Option<Ground> {
        match self.layout.terrain_at(at) {
            // A board's ground is changed by its own rules alone.
            _ if self.chamber_on(at).is_some() => None,
            Terrain::Growth => Some(Ground::Growth),
            Terrain::Shallows => Some(Ground::Shallows),
            Terrain::Water => Some(Ground::Water),
            Terrain::Ice => Some(Ground::Ice),
            Terrain::Lava => Some(Ground::Lava),
            _ => None,
        }
    }
}

/// What is left where `new` comes upon `old`. Unless the tables say otherwise, that is `new`.
fn mix(content: &Content, new: &Id, old: &Id) -> Option<Id> {
    let listed = |one: &Id, other: &Id| content.elements[one].meets.get(other);
    listed(new, old).or_else(|| listed(old, new)).map_or(Some(new.clone()), |left| left.0.clone())
}
