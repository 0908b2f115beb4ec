//! Every cast gets a bite, and a pool gives up one fish. The player lands the one on the hook, or
//! throws it back and spends the rod on the chance of a bigger.

use serde::{Deserialize, Serialize};

use super::{Gatherer, GatheringAction, collect};
use crate::cave::Haul;
use crate::content::rule::{Quantity, Trigger};
use crate::game::rules::{Event, Gear, Item, Refusal, Section, State, ThingKind, Who};
use crate::grid::Pos;

/// A fish on the line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HookedFish {
    pub at: Pos,
    pub resource: u8,
    pub haul: Haul,
}

impl Gatherer<'_> {
    pub(super) fn check_rod(self) -> Result<(), Refusal> {
        if self.has_fish_on_hook {
            return Err(Refusal::MustReel);
        }
        self.tools(Gear::Rod).next().ok_or(Refusal::NoRod)?;
        self.check_in_reach(Gear::Rod, |_| true)
    }

    pub fn plan_reel(self, land: bool) -> Result<GatheringAction, Refusal> {
        self.has_fish_on_hook
            .then_some(GatheringAction::Reel { land })
            .ok_or(Refusal::NothingHooked)
    }

    /// The food that landing `fish` would give.
    pub fn catch_of(self, fish: HookedFish) -> Item {
        let size = &self.content.geology.fishing.sizes[usize::from(fish.haul.size)];
        self.yield_of(fish.resource, Quantity::Catch, size.portions.get().into())
    }

    /// The uses that landing `fish` would take from the rod.
    pub fn landing_wear(self, fish: HookedFish) -> i32 {
        match self.content.geology.fishing.sizes[usize::from(fish.haul.size)].landing {
            0 => 0,
            wear => self.rules.for_player(Quantity::Landing, wear),
        }
    }

    /// The fish that takes the hook. Rules can make it larger or smaller than the pool's next.
    pub(super) fn bite(self, at: Pos, resource: u8, haul: Haul) -> HookedFish {
        let sizes = self.content.geology.fishing.sizes.len() as i32;
        let size = self.rules.for_player(Quantity::Bite, i32::from(haul.size) + 1).clamp(1, sizes);
        HookedFish { at, resource, haul: Haul { size: size as u8 - 1, ..haul } }
    }
}

impl HookedFish {
    pub(super) fn cast(self, state: &mut State, is_the_last: bool) {
        if let Some(slot) = state.gatherer().tool_to_change_to(Gear::Rod, None) {
            state.pack.equip_from(slot, Gear::Rod, &mut state.events);
        }
        let rod = state.pack.worn(Gear::Rod).cloned();
        let will_break = rod.as_ref().is_some_and(|rod| rod.left.get() == 1);
        let is_the_biggest =
            usize::from(self.haul.size) + 1 == state.content.geology.fishing.sizes.len();
        state.emit(Event::Cast { at: self.at, tool: rod });
        // With nothing better to hope for, or no rod to try with, there is nothing to choose.
        if is_the_last || is_the_biggest || will_break {
            self.land(state, 1);
        } else {
            state.hooked = Some(self);
            state.emit(Event::Hooked(self));
            state.resources.handle(&state.geology, self.resource, &mut state.events);
            state.wear_down(Gear::Rod, 1);
        }
    }

    /// The rod takes the wear of landing, and any that it still owes for the cast.
    fn land(self, state: &mut State, wear_owed: i32) {
        let wear = wear_owed + state.gatherer().landing_wear(self);
        state.emit(Event::Landed(self));
        collect(state, self.resource, state.gatherer().catch_of(self), self.haul);
        while state.section.take_haul(self.at).is_some() {}
        state.emit(Event::PoolEmptied);
        state.fire(Trigger::Catches, Who::Player, None);
        state.wear_down(Gear::Rod, wear);
    }
}

impl Section {
    /// How many more fish will bite in the pool on `at`.
    pub fn bites_left(&self, at: Pos) -> usize {
        let hauls = self.things_at(at).map(|thing| match thing {
            ThingKind::Site(site) => site.hauls.len(),
            _ => 0,
        });
        hauls.sum()
    }
}

pub(super) fn reel(state: &mut State, land: bool) {
    let Some(fish) = state.hooked.take() else { return };
    if land {
        return fish.land(state, 0);
    }
    state.emit(Event::LetGo(fish));
    state.fire(Trigger::Releases, Who::Player, None);
    if state.is_playing() && state.gatherer().check_rod().is_ok() {
        GatheringAction::Work(fish.at).perform(state);
    }
}

/// A fish that the player turns away from slips the hook, and no other is cast for.
pub fn let_fish_go(state: &mut State) {
    if let Some(fish) = state.hooked.take() {
        state.emit(Event::LetGo(fish));
    }
}
