//! The house inside the Magic Backpack.

use crate::content::Need;
use crate::game::rules::{House, Payment, Refusal, State, Structure};
use crate::grid::Pos;

#[derive(Clone, Copy)]
pub struct KnownHouse<'a> {
    pub(super) state: &'a State,
}

impl<'a> KnownHouse<'a> {
    /// Returns the house, or `None` until the pack has first grown.
    pub fn get(self) -> Option<&'a House> {
        self.state.house.as_ref()
    }

    /// Returns each structure with the number of its plot.
    pub fn structures(self) -> impl Iterator<Item = (usize, &'a Structure)> {
        let structures = self.get().into_iter().flat_map(|house| &house.structures);
        structures.map(|(&plot, structure)| (plot, structure))
    }

    /// Returns the plot of the structure that covers a tile.
    pub fn plot_covering(self, at: Pos) -> Option<usize> {
        self.state.house_planner().structure_on(at).map(|(plot, _)| plot)
    }

    pub fn is_indoors(self) -> bool {
        self.state.outside.is_some()
    }

    pub fn is_besieged(self) -> bool {
        self.state.is_besieged()
    }

    /// Returns whether the player is indoors with no siege, where nothing takes a turn.
    pub fn is_at_home(self) -> bool {
        self.is_indoors() && !self.is_besieged()
    }

    /// Returns the index of the size that the house grows to next.
    pub fn next_stage(self) -> usize {
        House::next_stage(self.state.house.as_ref())
    }

    /// Works out which of the player's things would pay a price.
    pub fn bill(self, gems: u32, needs: &[Need]) -> Result<Payment, Refusal> {
        self.state.pack.plan_payment(&self.state.content, gems, needs)
    }
}
