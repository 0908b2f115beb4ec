//! Climbing in and out. The inside is a section like any other, made afresh from the `House`.

use serde::{Deserialize, Serialize};

use super::House;
use crate::cave::{Area, Layout, Region};
use crate::content::{Content, Id};
use crate::game::rules::{Event, Section, State, Thing, ThingKind, Who};
use crate::grid::Pos;
use crate::terrain::Terrain;

/// The cave, as it waits while the player is in the house.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outside {
    pub section: Section,
    /// The tile on which the pack lies.
    pub at: Pos,
    /// The tile on which each companion stood.
    pub company: Vec<Pos>,
    /// The last guardian has come in too.
    pub besieged: bool,
}

impl State {
    pub(super) fn climb_in(&mut self) {
        let Some(house) = &self.house else { return };
        let inside = house.interior(&self.content, &self.section.layout.network);
        let at = std::mem::replace(&mut self.player.body.at, inside.layout.start);
        let section = std::mem::replace(&mut self.section, inside);
        let company = self.company.members().iter().map(|one| one.body.at).collect();
        self.outside = Some(Box::new(Outside { section, at, company, besieged: false }));
        self.gather_company();
        self.emit(Event::ClimbedIn);
    }

    /// Whatever a siege left on the floor is swept out too.
    pub(super) fn climb_out(&mut self) {
        let Some(outside) = self.outside.take() else { return };
        let inside = std::mem::replace(&mut self.section, outside.section);
        self.player.body.at = outside.at;
        self.company.bodies_mut().zip(outside.company).for_each(|(body, at)| body.at = at);
        let ground = self.hazards().safe_ground_near(outside.at);
        for thing in inside.things.into_iter().filter(|thing| thing.kind.is_loose()) {
            self.section.put(ground, thing.kind);
        }
        self.emit(Event::ClimbedOut);
        self.look();
        if !self.actors().can_enter(Who::Player, outside.at) {
            self.come_down();
        }
    }

    /// Makes the map show a change to the house, if the player is at home in it.
    pub(super) fn rebuild_interior(&mut self) {
        if let Some(house) = self.house.as_ref().filter(|_| self.is_at_home()) {
            self.section = house.interior(&self.content, &self.cave().layout.network);
            self.gather_company();
        }
    }
}

impl House {
    fn interior(&self, content: &Content, network: &Id) -> Section {
        let (terrain, door) = (self.furnished(content), Self::door(content));
        let mut beside_door = door.neighbours().into_iter();
        let start = beside_door.find(|&at| terrain.get(at) == Some(Terrain::Floor)).unwrap_or(door);
        let area = |region| Area { region, branch: None, centre: start };
        let area_at = terrain.map(|tile| u8::from(!tile.is_solid()));
        let bare = Layout::bare(
            network.clone(),
            terrain,
            area_at,
            [Region::Sealed, Region::Start].map(area).into(),
        );
        let mut inside = Section::empty(Layout { start, exit: door, ..bare });
        inside.things = vec![Thing { at: door, kind: ThingKind::Flap, visible_id: Some(0) }];
        inside.memory.things = inside.things.clone();
        inside.slept = true;
        inside.light_up();
        inside
    }
}
