//! Whether each of the house's actions is allowed, and what it would cost.

use super::{House, HouseAction, Outside, Structure};
use crate::content::Content;
use crate::game::rules::{
    Actors, Artifacts, Company, Pack, Payment, Refusal, Rulebook, State, Who,
};
use crate::grid::{Dir, Pos};
use crate::terrain::Terrain;

#[derive(Clone, Copy)]
pub struct HousePlanner<'a> {
    content: &'a Content,
    house: Option<&'a House>,
    outside: Option<&'a Outside>,
    pack: &'a Pack,
    actors: Actors<'a>,
    rules: Rulebook<'a>,
    artifacts_held: usize,
    is_between_caves: bool,
}

impl State {
    pub fn house_planner(&self) -> HousePlanner<'_> {
        HousePlanner {
            content: &self.content,
            house: self.house.as_ref(),
            outside: self.outside.as_deref(),
            pack: &self.pack,
            actors: self.actors(),
            rules: self.rulebook(),
            artifacts_held: self.artifacts.held().len(),
            is_between_caves: self.is_between_caves(),
        }
    }
}

impl<'a> HousePlanner<'a> {
    pub fn plan_growth(self) -> Result<HouseAction, Refusal> {
        let stages = &self.content.house.stages;
        let stage = stages.get(House::next_stage(self.house)).ok_or(Refusal::FullyGrown)?;
        let payment = self.pack.plan_payment(self.content, stage.gems, &[])?;
        self.check_no_fight().map(|()| HouseAction::Grow(payment))
    }

    pub fn plan_climb_in(self) -> Result<HouseAction, Refusal> {
        self.house()?;
        self.check_no_fight()?;
        if self.outside.is_some() {
            Err(Refusal::Indoors)
        } else if self.actors.is_airborne(Who::Player) {
            Err(Refusal::Airborne)
        } else if self.actors.is_rooted(Who::Player) {
            Err(Refusal::Rooted)
        } else {
            Ok(HouseAction::ClimbIn)
        }
    }

    pub fn plan_climb_out(self) -> Result<HouseAction, Refusal> {
        self.outside.ok_or(Refusal::Outdoors)?;
        if self.actors.guardian().is_some() || self.actors.section.has_hunter() {
            Err(Refusal::Besieged)
        } else {
            Ok(HouseAction::ClimbOut)
        }
    }

    pub fn plan_build(self, plot: usize, kind: &str, facing: Dir) -> Result<HouseAction, Refusal> {
        let (house, content) = (self.check_at_home()?, self.content);
        let (kind, entry) =
            content.structures.get_key_value(kind).ok_or(Refusal::NoSuchStructure)?;
        if !house.plots(content).any(|open| open == plot) {
            return Err(Refusal::NoSuchChoice);
        } else if house.structures.contains_key(&plot) {
            return Err(Refusal::PlotTaken);
        } else if house.has_built(kind) {
            return Err(Refusal::AlreadyBuilt(kind.clone()));
        }
        house.check_fit(content, plot, kind, facing).map_err(Refusal::Placement)?;
        let first = &entry.levels[0];
        let payment = match house.is_a_gift(kind) {
            true => Payment::default(),
            false => self.pack.plan_payment(content, first.gems, &first.materials)?,
        };
        Ok(HouseAction::Build { plot, structure: Structure::new(kind, facing), payment })
    }

    pub fn plan_upgrade(self, plot: usize) -> Result<HouseAction, Refusal> {
        let (house, old) = (self.check_at_home()?, self.structure(plot)?);
        let levels = &self.content.structures[&old.kind].levels;
        if house.working_level(self.content, plot) == levels.len() {
            return Err(Refusal::TopLevel);
        }
        let next = &levels[old.level];
        let payment = self.pack.plan_payment(self.content, next.gems, &next.materials)?;
        let structure = Structure { level: old.level + 1, ..old.clone() };
        Ok(HouseAction::Build { plot, structure, payment })
    }

    pub fn plan_turn(self, plot: usize, facing: Dir) -> Result<HouseAction, Refusal> {
        let (house, old) = (self.check_at_home()?, self.structure(plot)?);
        house.check_fit(self.content, plot, &old.kind, facing).map_err(Refusal::Placement)?;
        Ok(HouseAction::Turn { plot, structure: Structure { facing, ..old.clone() } })
    }

    /// Moving is for between caves only, so that no cave rewards shuffling the house about.
    pub fn plan_move(self, plot: usize, to: usize) -> Result<HouseAction, Refusal> {
        let (mut house, content) = (self.house()?.clone(), self.content);
        let moved = house.structures.remove(&plot).ok_or(Refusal::NoSuchStructure)?;
        if !self.is_between_caves {
            return Err(Refusal::OnlyBetweenCaves);
        } else if to == plot || !house.plots(content).any(|open| open == to) {
            return Err(Refusal::NoSuchChoice);
        }
        let displaced = house.structures.remove(&to).map(|other| (plot, other));
        for (plot, one) in [(to, moved)].into_iter().chain(displaced) {
            let facing =
                house.facing_that_fits(content, plot, &one.kind).map_err(Refusal::Placement)?;
            house.structures.insert(plot, Structure { facing, ..one });
        }
        self.check_places(&house).map(|()| HouseAction::Move { plot: to, house })
    }

    pub fn plan_take_down(self, plot: usize) -> Result<HouseAction, Refusal> {
        let mut without = self.check_at_home()?.clone();
        without.structures.remove(&plot).ok_or(Refusal::NoSuchStructure)?;
        self.check_places(&without).map(|()| HouseAction::TakeDown(plot))
    }

    /// A change to the house may not take away a place that an Artifact or a companion is using.
    fn check_places(self, changed: &House) -> Result<(), Refusal> {
        let takes_one = |places: fn(&Content, Rulebook) -> usize, used: usize| {
            let after = places(self.content, self.rules.with_house(changed));
            after < used && after < places(self.content, self.rules)
        };
        if takes_one(Artifacts::places, self.artifacts_held) {
            Err(Refusal::HoldsArtifacts)
        } else if takes_one(Company::places, self.actors.company.len()) {
            Err(Refusal::HoldsCompany)
        } else {
            Ok(())
        }
    }

    /// A service can be asked for from anywhere, so that going home is never a chore.
    pub fn plan_service(self, plot: usize, service: usize) -> Result<HouseAction, Refusal> {
        let structure = self.structure(plot)?;
        let services = &self.house()?.level_at(self.content, plot).services;
        let entry = services.get(service).ok_or(Refusal::NoSuchChoice)?;
        self.check_no_fight()?;
        if self.house()?.used.contains(&structure.kind) {
            return Err(Refusal::AlreadyUsed);
        }
        self.rules.check_useful(&entry.rules)?;
        let payment = self.pack.plan_payment(self.content, entry.gems, &entry.price)?;
        Ok(HouseAction::UseService { plot, service, payment })
    }

    pub fn plan_call_on(self, plot: usize) -> Result<HouseAction, Refusal> {
        let structure = self.structure(plot)?;
        self.actors.guardian().filter(|_| self.is_besieged()).ok_or(Refusal::NoSiege)?;
        if self.house()?.called.contains(&structure.kind) {
            Err(Refusal::AlreadyCalled)
        } else {
            Ok(HouseAction::CallOn(plot))
        }
    }

    /// What walking into `to` does, if that is the flap, or a structure from its working side.
    pub fn plan_bump(self, to: Pos) -> Option<HouseAction> {
        match self.structure_on(to) {
            Some((plot, side)) => {
                let is_at_home = self.outside.is_some() && !self.is_besieged();
                (side == self.actors.here() && is_at_home).then_some(HouseAction::Approach(plot))
            }
            None => self.plan_climb_out().ok().filter(|_| to == self.actors.section.layout.exit),
        }
    }

    /// The plot and the working side of the structure that has a piece on `at`.
    pub fn structure_on(self, at: Pos) -> Option<(usize, Pos)> {
        let is_furniture = self.actors.section.layout.terrain_at(at) == Terrain::Furniture;
        let mut placements = self.house.filter(|_| is_furniture)?.placements(self.content);
        placements.find(|(.., one)| one.covers(at)).map(|(plot, _, one)| (plot, one.side))
    }

    pub fn is_besieged(self) -> bool {
        self.outside.is_some_and(|outside| outside.besieged)
    }

    pub fn is_indoors(self) -> bool {
        self.outside.is_some()
    }

    fn house(self) -> Result<&'a House, Refusal> {
        self.house.ok_or(Refusal::NoHouse)
    }

    fn structure(self, plot: usize) -> Result<&'a Structure, Refusal> {
        self.house()?.structures.get(&plot).ok_or(Refusal::NoSuchStructure)
    }

    fn check_at_home(self) -> Result<&'a House, Refusal> {
        let house = self.house()?;
        if self.outside.is_none() && !self.is_between_caves {
            return Err(Refusal::Outdoors);
        }
        self.check_no_fight().map(|()| house)
    }

    fn check_no_fight(self) -> Result<(), Refusal> {
        if self.is_besieged() {
            Err(Refusal::Besieged)
        } else if self.actors.section.has_hunter() {
            Err(Refusal::Hunted)
        } else {
            Ok(())
        }
    }
}
