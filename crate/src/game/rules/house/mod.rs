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
use crate::content::rule::{Rule, Topic};
use crate::content::{Content, Id, Level, NeighbourBonus, Spot};
use crate::dice::Dice;
use crate::grid::Dir;

/// A run has no house until the pack first grows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct House {
    /// How far it has grown, as an index into the stages in content/house.toml.
    pub stage: usize,
    /// The structure on each plot that has one. There is at most one of each kind.
    pub structures: BTreeMap<usize, Structure>,
    /// For each growth whose free structure has not been built yet, the kinds to choose it from.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gifts: Vec<Vec<Id>>,
    /// The kinds whose service has been used since the last cave was left. Rebuilding one does not renew it.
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

    /// The level at which it works on `plot`, counted from 1.
    fn working_level(&self, content: &Content, plot: usize) -> usize {
        let raised = self.level + usize::from(House::likes(content, &self.kind, plot));
        raised.min(content.structures[&self.kind].levels.len())
    }

    fn level_at<'c>(&self, content: &'c Content, plot: usize) -> &'c Level {
        &content.structures[&self.kind].levels[self.working_level(content, plot) - 1]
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
        let (used, called) = Default::default();
        Self { stage, structures: BTreeMap::new(), gifts: vec![], used, called }
    }

    /// Lets every structure's service be used again, as coming home does.
    pub fn renew_services(&mut self) {
        self.used.clear();
    }

    pub fn plot_of(&self, kind: &Id) -> Option<usize> {
        self.structures.iter().find(|(_, one)| one.kind == *kind).map(|(&plot, _)| plot)
    }

    pub fn has_built(&self, kind: &Id) -> bool {
        self.plot_of(kind).is_some()
    }

    /// Whether `kind` can be built for nothing.
    pub fn is_a_gift(&self, kind: &Id) -> bool {
        self.gifts.iter().any(|choices| choices.contains(kind))
    }

    /// Adds a choice among kinds that are neither built nor free already.
    fn offer_gift(&mut self, content: &Content, mut dice: Dice) {
        let is_new = |kind: &&Id| !self.has_built(kind) && !self.is_a_gift(kind);
        let mut kinds: Vec<Id> = content.structures.keys().filter(is_new).cloned().collect();
        dice.shuffle(&mut kinds);
        kinds.truncate(content.house.gift_choices);
        self.gifts.push(kinds);
    }

    /// The spot that `plot` is, if it is one.
    pub fn spot(content: &Content, plot: usize) -> Option<(&Id, &Spot)> {
        content.house.spots.iter().find(|(_, spot)| spot.plot == plot)
    }

    /// Whether `kind` works a level higher on `plot`.
    pub fn likes(content: &Content, kind: &Id, plot: usize) -> bool {
        let liked = content.structures[kind].likes.as_ref();
        liked.is_some_and(|spot| content.house.spots[spot].plot == plot)
    }

    /// The level at which the structure on `plot` works, counted from 1.
    pub fn working_level(&self, content: &Content, plot: usize) -> usize {
        self.structures[&plot].working_level(content, plot)
    }

    /// The content entry of that level.
    pub fn level_at<'c>(&self, content: &'c Content, plot: usize) -> &'c Level {
        self.structures[&plot].level_at(content, plot)
    }

    /// The theme of each structure that has one.
    pub fn themes<'c>(&self, content: &'c Content) -> impl Iterator<Item = &'c Id> {
        self.structures.iter().filter_map(|(&plot, one)| one.level_at(content, plot).theme.as_ref())
    }

    /// What the house adds to the player's most health.
    pub fn health_bonus(&self, content: &Content) -> i32 {
        content.house.stages.get(self.stage).map_or(0, |stage| stage.health)
    }

    /// Whether two plots are neighbours.
    pub fn are_beside(content: &Content, plot: usize, other: usize) -> bool {
        let pivot = |plot| Placement::pivot(content, plot);
        plot != other && pivot(plot).within(content.house.beside, pivot(other))
    }

    /// The kinds on the plots that neighbour `plot`.
    pub fn neighbours(&self, content: &Content, plot: usize) -> impl Iterator<Item = &Id> {
        let near = self
            .structures
            .iter()
            .filter(move |&(&other, _)| Self::are_beside(content, plot, other));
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
        let is_near = |other| Self::are_beside(content, plot, other);
        beside.filter(|beside| self.plot_of(&beside.structure).is_some_and(is_near))
    }

    /// Goes through the lists of rules that the structures put in force, each with its structure's
    /// kind. Finding a neighbour is costly, so a bonus that does not bear on `topic` is left out.
    pub fn visit_rules<'c>(
        &self,
        content: &'c Content,
        topic: Topic,
        mut visit: impl FnMut(&Id, &'c [Rule]),
    ) {
        for (&plot, structure @ Structure { kind, .. }) in &self.structures {
            let entry = &content.structures[kind];
            visit(kind, &structure.level_at(content, plot).rules);
            if entry.beside.as_ref().is_some_and(|beside| topic.is_in(&beside.rules))
                && let Some(bonus) = self.bonus(content, plot, kind)
            {
                visit(kind, &bonus.rules);
            }
        }
    }
}
