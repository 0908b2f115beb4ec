//! Growing the pack, and building, turning, upgrading and taking down what is in it.

use std::num::NonZeroU16;

use super::{Bill, House, HouseDeed, Placing, Structure};
use crate::content::Content;
use crate::game::rules::{Event, Item, Refusal, State};
use crate::grid::Dir;

impl Structure {
    /// The gems, and the earliest of the materials.
    pub fn refund(&self, content: &Content) -> (u32, Vec<Item>) {
        let share = |whole: u32| whole * content.house.refund_percent / 100;
        let mut owed =
            share(self.materials.iter().map(|item| u32::from(item.left.get())).sum()) as u16;
        let materials = self.materials.iter().map_while(|item| {
            let left = NonZeroU16::new(owed)?.min(item.left);
            owed -= left.get();
            Some(Item { left, ..item.clone() })
        });
        (share(self.gems), materials.collect())
    }
}

impl State {
    pub fn next_stage(&self) -> usize {
        self.house.as_ref().map_or(0, |house| house.stage + 1)
    }

    pub fn plan_growth(&self) -> Result<HouseDeed, Refusal> {
        let stage = self.content.house.stages.get(self.next_stage()).ok_or(Refusal::FullyGrown)?;
        self.bill(stage.gems, &[])?;
        self.check_unhunted().map(|()| HouseDeed::Grow)
    }

    pub(super) fn grow(&mut self) {
        let (stage, plan) = (self.next_stage(), &self.content.house);
        self.player.gems -= plan.stages[stage].gems;
        let bare = || House {
            structures: [(0, Structure::new(&plan.gift, Dir::South))].into(),
            ..House::default()
        };
        let comfort = self.comfort();
        self.house.get_or_insert_with(bare).stage = stage;
        self.player.body.health += self.comfort() - comfort;
        self.emit(Event::PackGrew);
        self.refurnish();
    }

    /// What the house adds to the player's health.
    pub fn comfort(&self) -> i32 {
        let stages = &self.content.house.stages;
        self.house
            .as_ref()
            .and_then(|house| stages.get(house.stage))
            .map_or(0, |stage| stage.health)
    }

    fn check_at_home(&self) -> Result<&House, Refusal> {
        let house = self.own_house()?;
        self.outside.as_ref().ok_or(Refusal::Outdoors)?;
        self.check_unhunted().map(|()| house)
    }

    pub fn plan_build(&self, plot: usize, kind: &str, facing: Dir) -> Result<HouseDeed, Refusal> {
        let (house, content) = (self.check_at_home()?, &self.content);
        let (kind, details) =
            content.structures.get_key_value(kind).ok_or(Refusal::NoSuchStructure)?;
        if !house.plots(content).any(|open| open == plot) {
            return Err(Refusal::NoSuchChoice);
        } else if house.structures.contains_key(&plot) {
            return Err(Refusal::PlotTaken);
        } else if house.structures.values().any(|one| one.kind == *kind) {
            return Err(Refusal::AlreadyBuilt(kind.clone()));
        }
        house.check_fit(content, plot, kind, facing).map_err(Refusal::Misfit)?;
        let bill = self.bill(details.levels[0].gems, &details.levels[0].materials)?;
        Ok(HouseDeed::Build { plot, kind: kind.clone(), facing, bill })
    }

    pub(super) fn build(&mut self, plot: usize, mut structure: Structure, bill: &Bill) {
        structure.gems += bill.gems;
        structure.materials.extend(self.pay(bill));
        self.set_up(plot, structure);
        self.emit(Event::Built { plot });
    }

    pub fn plan_upgrade(&self, plot: usize) -> Result<HouseDeed, Refusal> {
        self.check_at_home()?;
        let structure = self.structure(plot)?;
        let next = self.content.structures[&structure.kind]
            .levels
            .get(structure.level)
            .ok_or(Refusal::TopLevel)?;
        Ok(HouseDeed::Upgrade(plot, self.bill(next.gems, &next.materials)?))
    }

    pub(super) fn upgrade(&mut self, plot: usize, bill: &Bill) {
        if let Ok(old) = self.structure(plot).cloned() {
            self.build(plot, Structure { level: old.level + 1, ..old }, bill);
        }
    }

    pub fn plan_turn(&self, plot: usize, facing: Dir) -> Result<HouseDeed, Refusal> {
        let (house, structure) = (self.check_at_home()?, self.structure(plot)?);
        house.check_fit(&self.content, plot, &structure.kind, facing).map_err(Refusal::Misfit)?;
        Ok(HouseDeed::Turn(plot, facing))
    }

    pub(super) fn turn_structure(&mut self, plot: usize, facing: Dir) {
        if let Ok(old) = self.structure(plot).cloned() {
            self.set_up(plot, Structure { facing, ..old });
            self.emit(Event::Turned { plot });
        }
    }

    /// The builder ends at its working side, which is never walled in.
    fn set_up(&mut self, plot: usize, structure: Structure) {
        self.player.body.at =
            Placing::of(&self.content, plot, &structure.kind, structure.facing).side;
        self.house
            .iter_mut()
            .for_each(|house| drop(house.structures.insert(plot, structure.clone())));
        self.refurnish();
    }

    pub fn plan_take_down(&self, plot: usize) -> Result<HouseDeed, Refusal> {
        self.check_at_home()?;
        self.structure(plot)?;
        let mut without = self.clone();
        without.house.iter_mut().for_each(|house| drop(house.structures.remove(&plot)));
        if self.player.artifacts.len() > without.artifact_places() {
            Err(Refusal::HoldsArtifacts)
        } else if self.company.len() > without.company_places() {
            Err(Refusal::HoldsCompany)
        } else {
            Ok(HouseDeed::TakeDown(plot))
        }
    }

    pub(super) fn take_down(&mut self, plot: usize) {
        let Some(structure) = self.house.as_mut().and_then(|house| house.structures.remove(&plot))
        else {
            return;
        };
        let (gems, materials) = structure.refund(&self.content);
        self.player.gems += gems;
        self.emit(Event::TakenDown {
            at: Placing::pivot(&self.content, plot),
            kind: structure.kind,
            gems,
        });
        self.refurnish();
        let kept = self.chest_slots().min(self.chest().len());
        let turned_out = self.house.as_mut().map_or(vec![], |house| house.chest.split_off(kept));
        if !turned_out.is_empty() {
            self.emit(Event::ChestEmptied { items: turned_out.clone() });
        }
        turned_out.into_iter().for_each(|item| self.keep(item));
        materials.into_iter().for_each(|item| self.give(item));
    }
}
