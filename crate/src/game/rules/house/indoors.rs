//! Climbing in and out. The inside is a section like any other, made afresh from the house.

use serde::{Deserialize, Serialize};

use super::{House, HouseDeed};
use crate::cave::{Area, Layout, Region};
use crate::game::rules::section::Section;
use crate::game::rules::{Event, Knowledge, Refusal, State, Thing, What, Who};
use crate::grid::Pos;
use crate::terrain::Terrain;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outside {
    pub section: Section,
    /// Where the pack lies.
    pub at: Pos,
    /// Where each companion stood.
    pub company: Vec<Pos>,
    /// The last guardian has come in too.
    pub besieged: bool,
}

impl State {
    /// Inside, with no fight on. Time stands still.
    pub fn is_at_home(&self) -> bool {
        self.outside.as_ref().is_some_and(|outside| !outside.besieged)
    }

    /// The section that the player is descending, even from inside the house.
    pub fn cave(&self) -> &Section {
        self.outside.as_ref().map_or(&self.section, |outside| &outside.section)
    }

    /// Where the player stands, or the pack lies.
    pub fn place_in_cave(&self) -> Pos {
        self.outside.as_ref().map_or(self.here(), |outside| outside.at)
    }

    pub fn plan_climb_in(&self) -> Result<HouseDeed, Refusal> {
        self.own_house()?;
        self.check_unhunted()?;
        if self.outside.is_some() {
            Err(Refusal::Indoors)
        } else if self.is_airborne(Who::Player) {
            Err(Refusal::Airborne)
        } else if self.is_rooted(Who::Player) {
            Err(Refusal::Rooted)
        } else {
            Ok(HouseDeed::ClimbIn)
        }
    }

    pub(super) fn climb_in(&mut self) {
        let Some(inside) = self.interior() else { return };
        let at = std::mem::replace(&mut self.player.body.at, inside.layout.start);
        let section = std::mem::replace(&mut self.section, inside);
        let company = self.company.iter().map(|one| one.body.at).collect();
        self.outside = Some(Box::new(Outside { section, at, company, besieged: false }));
        self.gather_company();
        self.emit(Event::ClimbedIn);
    }

    pub fn plan_climb_out(&self) -> Result<HouseDeed, Refusal> {
        self.outside.as_ref().ok_or(Refusal::Outdoors)?;
        if self.guardian().is_some() || self.is_hunted() {
            Err(Refusal::Besieged)
        } else {
            Ok(HouseDeed::ClimbOut)
        }
    }

    /// Whatever a siege left on the floor is swept out too.
    pub(super) fn climb_out(&mut self) {
        let Some(outside) = self.outside.take() else { return };
        let inside = std::mem::replace(&mut self.section, outside.section);
        self.player.body.at = outside.at;
        self.company.iter_mut().zip(outside.company).for_each(|(one, at)| one.body.at = at);
        let ground = self.safe_ground_near(outside.at);
        for thing in inside.things.into_iter().filter(|thing| thing.what.is_loose()) {
            self.section.put(ground, thing.what);
        }
        self.emit(Event::ClimbedOut);
        self.look();
        if !self.can_enter(Who::Player, outside.at) {
            self.come_down();
        }
    }

    pub(super) fn refurnish(&mut self) {
        if let Some(inside) = self.interior().filter(|_| self.is_at_home()) {
            self.section = inside;
            self.gather_company();
        }
    }

    fn interior(&self) -> Option<Section> {
        let (terrain, door) =
            (self.house.as_ref()?.furnished(&self.content), House::door(&self.content));
        let start = door
            .neighbours()
            .into_iter()
            .find(|&at| terrain.get(at) == Some(Terrain::Floor))
            .unwrap_or(door);
        let layout = Layout {
            network: self.cave().layout.network.clone(),
            area_at: terrain.map(|tile| u8::from(!tile.is_solid())),
            areas: [Region::Sealed, Region::Start]
                .map(|region| Area { region, branch: None, centre: start })
                .into(),
            terrain,
            start,
            exit: door,
            locks: vec![],
            shortcuts: vec![],
            branches: vec![],
            alcoves: vec![],
        };
        let things = vec![Thing { at: door, what: What::Flap, seen_as: Some(0) }];
        let known = Knowledge { things: things.clone(), ..Knowledge::of_nothing(&layout) };
        let mut inside = Section {
            layout,
            opened: vec![Region::Start],
            things,
            creatures: vec![],
            clouds: vec![],
            quiet_turns: 0,
            pacing: None,
            known,
            lit: true,
            weather: None,
            slept: true,
            station: None,
            zones: Default::default(),
            readables: Default::default(),
        };
        inside.light_up();
        Some(inside)
    }

    /// The plot and the working side of the structure that has a piece on `at`.
    pub fn structure_on(&self, at: Pos) -> Option<(usize, Pos)> {
        let house = self
            .house
            .as_ref()
            .filter(|_| self.section.layout.terrain_at(at) == Terrain::Furniture)?;
        house
            .placings(&self.content)
            .find(|(.., placing)| placing.covers(at))
            .map(|(plot, _, placing)| (plot, placing.side))
    }

    /// What walking into `to` does, if it is the flap, or a structure from its working side in peace.
    pub fn obvious_indoors(&self, to: Pos) -> Option<HouseDeed> {
        match self.structure_on(to) {
            Some((plot, side)) => {
                (side == self.here() && self.is_at_home()).then_some(HouseDeed::Approach(plot))
            }
            None => self.plan_climb_out().ok().filter(|_| to == self.section.layout.exit),
        }
    }
}
