//! The house inside the Magic Backpack.

mod building;
mod indoors;
mod paying;
mod placement;
mod services;
mod siege;

use std::collections::{BTreeMap, BTreeSet};

pub use indoors::Outside;
pub use paying::Bill;
pub use placement::{Misfit, Placing};
use serde::{Deserialize, Serialize};

use super::{Event, Item, Refusal, State};
use crate::content::rule::Rule;
use crate::content::{Content, Id, Level, NeighbourBonus};
use crate::grid::Dir;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct House {
    /// An index into the stages in content/house.toml.
    pub stage: usize,
    /// By plot. There is at most one of each kind.
    pub structures: BTreeMap<usize, Structure>,
    pub chest: Vec<Item>,
    /// The kinds whose service has been used in this section. Rebuilding one does not renew it.
    pub used: BTreeSet<Id>,
    /// The kinds that have lent their action against the last guardian.
    pub called: BTreeSet<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Structure {
    pub kind: Id,
    /// From 1.
    pub level: usize,
    pub facing: Dir,
    /// What has been paid for it, of which taking it down returns a part.
    pub gems: u32,
    pub materials: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HouseDeed {
    Grow,
    ClimbIn,
    ClimbOut,
    Build { plot: usize, kind: Id, facing: Dir, bill: Bill },
    Upgrade(usize, Bill),
    Turn(usize, Dir),
    TakeDown(usize),
    Approach(usize),
    Serve { plot: usize, service: usize, bill: Bill },
    CallOn(usize),
}

impl Structure {
    fn new(kind: &Id, facing: Dir) -> Self {
        Self { kind: kind.clone(), level: 1, facing, gems: 0, materials: vec![] }
    }

    pub fn at_level<'c>(&self, content: &'c Content) -> &'c Level {
        &content.structures[&self.kind].levels[self.level - 1]
    }
}

impl House {
    /// The kinds on the plots that neighbour `plot`.
    pub fn neighbours(&self, content: &Content, plot: usize) -> impl Iterator<Item = &Id> {
        let (pivot, radius) = (Placing::pivot(content, plot), content.house.beside);
        let near = self.structures.iter().filter(move |&(&other, _)| {
            other != plot && pivot.within(radius, Placing::pivot(content, other))
        });
        near.map(|(_, structure)| &structure.kind)
    }

    /// What `kind` gains, or would gain, from a neighbour of `plot`.
    pub fn bonus<'c>(
        &self,
        content: &'c Content,
        plot: usize,
        kind: &Id,
    ) -> Option<&'c NeighbourBonus> {
        let beside = content.structures[kind].beside.as_ref();
        beside
            .filter(|beside| self.neighbours(content, plot).any(|other| *other == beside.structure))
    }

    pub fn rules<'c>(&self, content: &'c Content) -> impl Iterator<Item = (&Id, &'c [Rule])> {
        self.structures.iter().flat_map(move |(&plot, structure)| {
            let bonus = self.bonus(content, plot, &structure.kind).map(|beside| &beside.rules[..]);
            let all = [&structure.at_level(content).rules[..]].into_iter().chain(bonus);
            all.map(|rules| (&structure.kind, rules))
        })
    }
}

impl State {
    fn own_house(&self) -> Result<&House, Refusal> {
        self.house.as_ref().ok_or(Refusal::NoHouse)
    }

    fn structure(&self, plot: usize) -> Result<&Structure, Refusal> {
        self.own_house()?.structures.get(&plot).ok_or(Refusal::NoSuchStructure)
    }

    fn check_unhunted(&self) -> Result<(), Refusal> {
        match self.is_playing() {
            true if self.is_besieged() => Err(Refusal::Besieged),
            true if self.is_hunted() => Err(Refusal::Hunted),
            _ => Ok(()),
        }
    }

    pub fn perform_at_home(&mut self, deed: &HouseDeed) {
        match *deed {
            HouseDeed::Grow => self.grow(),
            HouseDeed::ClimbIn => self.climb_in(),
            HouseDeed::ClimbOut => self.climb_out(),
            HouseDeed::Build { plot, ref kind, facing, ref bill } => {
                self.build(plot, Structure::new(kind, facing), bill)
            }
            HouseDeed::Upgrade(plot, ref bill) => self.upgrade(plot, bill),
            HouseDeed::Turn(plot, facing) => self.turn_structure(plot, facing),
            HouseDeed::TakeDown(plot) => self.take_down(plot),
            HouseDeed::Approach(plot) => self.emit(Event::Approached { plot }),
            HouseDeed::Serve { plot, service, ref bill } => self.serve(plot, service, bill),
            HouseDeed::CallOn(plot) => self.call_on(plot),
        }
    }
}
