//! Artifacts and the house. Whether an Artifact holds its curse is never let through.

use super::*;

impl<'a> Known<'a> {
    pub(in crate::game::view) fn terms(self, id: &Id, grown: i32) -> Terms {
        self.state.terms(id, grown)
    }

    pub(in crate::game::view) fn gasp_waits_for(self, id: &Id) -> Vec<Moment> {
        self.state.gasp_waits_for(id)
    }

    pub(in crate::game::view) fn gasp_reach(self, id: &Id) -> i32 {
        self.state.gasp_reach(id)
    }

    pub(in crate::game::view) fn artifact_places(self) -> usize {
        self.state.artifact_places()
    }

    pub(in crate::game::view) fn max_health(self) -> i32 {
        self.state.max_health(Who::Player)
    }

    pub(in crate::game::view) fn max_stamina(self) -> i32 {
        self.state.max_stamina(Who::Player)
    }

    pub(in crate::game::view) fn house(self) -> Option<&'a House> {
        self.state.house.as_ref()
    }

    pub(in crate::game::view) fn is_indoors(self) -> bool {
        self.state.outside.is_some()
    }

    pub(in crate::game::view) fn is_besieged(self) -> bool {
        self.state.is_besieged()
    }

    pub(in crate::game::view) fn next_stage(self) -> usize {
        self.state.next_stage()
    }

    pub(in crate::game::view) fn stores(self) -> impl Iterator<Item = &'a Item> {
        self.state.stores()
    }

    /// Of the pack, and of the chest.
    pub(in crate::game::view) fn slots(self) -> (usize, usize) {
        (self.state.pack_slots(), self.state.chest_slots())
    }

    pub(in crate::game::view) fn bill(self, gems: u32, needs: &[Need]) -> Result<Bill, Refusal> {
        self.state.bill(gems, needs)
    }

    pub(in crate::game::view) fn plot_on(self, at: Pos) -> Option<usize> {
        self.state.structure_on(at).map(|(plot, _)| plot)
    }
}
