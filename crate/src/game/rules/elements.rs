//! Fire, frost, gas and the rest: spilling, meeting, spreading and fading.

use crate::order::Order as _;
use serde::{Deserialize, Serialize};

use super::effects::Scope;
use super::{Event, Source, State, Who};
use crate::cave::Terrain;
use crate::content::rule::Trigger;
use crate::content::{Content, Ground, Id, WalkableGround};
use crate::grid::Pos;

/// An element on one tile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cloud {
    pub at: Pos,
    pub element: Id,
    pub turns: i32,
    /// It appeared this turn, so nobody has had the chance to step out of it.
    #[serde(skip)]
    pub fresh: bool,
}

impl Cloud {
    /// The `turns` of one that was drawn on a sheet, and does not fade.
    pub const LASTING: i32 = 9_999;
}

fn ground_of(terrain: Terrain) -> Option<Ground> {
    match terrain {
        Terrain::Growth => Some(Ground::Growth),
        Terrain::Shallows => Some(Ground::Shallows),
        Terrain::Water => Some(Ground::Water),
        Terrain::Ice => Some(Ground::Ice),
        Terrain::Lava => Some(Ground::Lava),
        _ => None,
    }
}

/// What is left where `new` comes upon `old`.
fn meeting(content: &Content, new: &Id, old: &Id) -> Option<Id> {
    let listed = |one: &Id, other: &Id| content.elements[one].meets.get(other);
    listed(new, old).or_else(|| listed(old, new)).map_or(Some(new.clone()), |left| left.0.clone())
}

impl State {
    pub fn cloud_at(&self, at: Pos) -> Option<&Cloud> {
        self.section.clouds.iter().find(|cloud| cloud.at == at)
    }

    /// The element on `at`, if it would do something to `who` there.
    pub fn harmful_cloud(&self, at: Pos, who: Who) -> Option<&Cloud> {
        self.cloud_at(at).filter(|cloud| self.harms(cloud, who))
    }

    pub fn harms(&self, cloud: &Cloud, who: Who) -> bool {
        let element = &self.content.elements[&cloud.element];
        let is_immune = matches!(who, Who::Creature(index) if self.monster(index).immune.contains(&cloud.element));
        !element.rules.is_empty() && !is_immune && (element.high || !self.is_airborne(who))
    }

    /// Whether `element` would change the ground at `at`, or what lies on it.
    pub fn would_react(&self, element: &Id, at: Pos) -> bool {
        let ground = ground_of(self.section.layout.terrain_at(at));
        ground.is_some_and(|ground| self.content.elements[element].on.contains_key(&ground))
            || self.cloud_at(at).is_some_and(|cloud| cloud.element != *element)
    }

    pub fn spill_round(&mut self, element: &Id, centre: Pos, steps: i32) {
        let mut tiles = self.section.sight_from(centre, steps);
        tiles.retain(|tile| tile.steps_to(centre) <= steps);
        tiles.order_by(Ord::cmp);
        tiles.dedup();
        self.spill(element, &tiles);
    }

    pub fn spill(&mut self, element: &Id, tiles: &[Pos]) {
        for &at in tiles {
            // A pool is neither frozen nor boiled away.
            let is_site = self.section.things.iter().any(|thing| thing.what.site_on(at).is_some());
            if self.section.admits(at) && !is_site {
                self.spill_on(element, at);
            }
        }
    }

    fn spill_on(&mut self, element: &Id, at: Pos) {
        let old = self.section.clouds.iter().position(|cloud| cloud.at == at);
        let old = old.map(|index| self.section.clouds.remove(index));
        let met = old
            .as_ref()
            .map_or(Some(element.clone()), |old| meeting(&self.content, element, &old.element));
        let Some(element) = met.and_then(|element| self.touch_ground(element, at)) else { return };
        let (turns, consumes) =
            (self.content.elements[&element].turns, self.content.elements[&element].consumes);
        let fresh = old.is_none_or(|old| old.fresh || old.element != element);
        self.section.clouds.push(Cloud { at, element: element.clone(), turns, fresh });
        if fresh {
            self.emit(Event::Spilled { at, element: element.clone() });
        }
        if consumes {
            self.burn_corpses(at);
        }
        self.set_off_by(&element, at);
    }

    /// Changes the ground, and returns what is left lying on it.
    fn touch_ground(&mut self, element: Id, at: Pos) -> Option<Id> {
        let ground = ground_of(self.section.layout.terrain[at]);
        let Some(contact) =
            ground.and_then(|ground| self.content.elements[&element].on.get(&ground))
        else {
            return Some(element);
        };
        if let Some(footing) = contact.becomes {
            let terrain = match footing {
                WalkableGround::Floor => Terrain::Floor,
                WalkableGround::Shallows => Terrain::Shallows,
                WalkableGround::Ice => Terrain::Ice,
            };
            self.section.layout.terrain[at] = terrain;
            if self.section.known.sees(at) {
                self.section.known.terrain[at] = Some(terrain);
            }
        }
        contact.gives.as_ref().map_or(Some(element), |given| given.0.clone())
    }

    pub fn elements_act(&mut self) {
        let content = self.content.clone();
        for who in self.everyone().collect::<Vec<_>>() {
            let at = self.body(who).at;
            let Some(cloud) = self.harmful_cloud(at, who).filter(|cloud| !cloud.fresh) else {
                continue;
            };
            let (id, element) = (cloud.element.clone(), &content.elements[&cloud.element]);
            if element.spent_by_use {
                self.section.clouds.retain(|cloud| cloud.at != at);
            }
            let scope = Scope { owner: None, other: Some(who), at };
            self.fire_rules(&element.rules, Source::Element(id), Trigger::StoodIn, scope);
        }
        for (element, at) in self.spreading() {
            self.spill(&element, &[at]);
        }
        self.section.clouds.retain_mut(|cloud| {
            cloud.turns -= i32::from(!cloud.fresh && cloud.turns != Cloud::LASTING);
            cloud.turns > 0
        });
    }

    /// An element moves at most one tile a turn, and uses up what it spreads over.
    fn spreading(&self) -> Vec<(Id, Pos)> {
        let mut reached = vec![];
        for cloud in self.section.clouds.iter().filter(|cloud| !cloud.fresh) {
            let element = &self.content.elements[&cloud.element];
            for next in cloud.at.neighbours() {
                let contact = ground_of(self.section.layout.terrain_at(next))
                    .and_then(|ground| element.on.get(&ground));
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
}
