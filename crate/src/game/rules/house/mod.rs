//! The house inside the Magic Backpack: how it grows, what is built in it, and going in and out.

mod actions;
mod indoors;
mod placement;
mod planner;
mod siege;

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU16;

pub use actions::HouseAction;
pub use indoors::Outside;
pub use placement::{Placement, PlacementError};
pub use planner::HousePlanner;
use serde::{Deserialize, Serialize};

use super::Item;
use crate::content::rule::Rule;
use crate::content::{Content, Id, Level, NeighbourBonus};
use crate::grid::Dir;

/// A run has no house until the pack first grows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct House {
    /// How far it has grown, as an index into the stages in content/house.toml.
    pub stage: usize,
    /// The structure on each plot that has one. There is at most one of each kind.
    pub structures: BTreeMap<usize, Structure>,
    /// The kinds whose service has been used in this cave. Rebuilding one does not renew it.
    used: BTreeSet<Id>,
    /// The kinds that have lent their action against the last guardian.
    called: BTreeSet<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Structure {
    pub kind: Id,
    /// Levels are numbered from 1.
    pub level: usize,
    pub facing: Dir,
    /// The gems and materials that have been paid for it. Taking it down returns a part.
    pub gems: u32,
    pub materials: Vec<Item>,
}

impl Structure {
    fn new(kind: &Id, facing: Dir) -> Self {
        Self { kind: kind.clone(), level: 1, facing, gems: 0, materials: vec![] }
    }

    /// The content entry of its present level.
    pub fn at_level<'c>(&self, content: &'c Content) -> &'c Level {
        &content.structures[&self.kind].levels[self.level - 1]
    }

    /// What taking it down returns: a share of the gems, and the earliest paid of the materials.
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

impl House {
    /// The stage that growing would reach, which is the first if there is no house yet.
    pub fn next_stage(house: Option<&Self>) -> usize {
        house.map_or(0, |house| house.stage + 1)
    }

    /// A house at this stage with nothing built in it.
    pub fn bare(stage: usize) -> Self {
        Self { stage, structures: BTreeMap::new(), used: BTreeSet::new(), called: BTreeSet::new() }
    }

    /// Lets every structure's service be used again, as a new cave does.
    pub fn renew_services(&mut self) {
        self.used.clear();
    }

    /// What the house adds to the player's most health.
    pub fn health_bonus(&self, content: &Content) -> i32 {
        content.house.stages.get(self.stage).map_or(0, |stage| stage.health)
    }

    /// The kinds on the plots that neighbour `plot`.
    pub fn neighbours(&self, content: &Content, plot: usize) -> impl Iterator<Item = &Id> {
        let (pivot, radius) = (Placement::pivot(content, plot), content.house.beside);
        let near = self.structures.iter().filter(move |&(&other, _)| {
            other != plot && pivot.within(radius, Placement::pivot(content, other))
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

    /// The content rules that the structures put in force, each list with its structure's kind.
    pub fn rules<'c>(&self, content: &'c Content) -> impl Iterator<Item = (&Id, &'c [Rule])> {
        self.structures.iter().flat_map(move |(&plot, structure)| {
            let bonus = self.bonus(content, plot, &structure.kind).map(|beside| &beside.rules[..]);
            let all = [&structure.at_level(content).rules[..]].into_iter().chain(bonus);
            all.map(|rules| (&structure.kind, rules))
        })
    }
}
