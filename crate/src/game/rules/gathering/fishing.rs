//! Every cast gets a bite. A small fish is cheap on the rod and a big one is cheap on the pool, so
//! whether to land a big one depends on which will run out first.

use serde::{Deserialize, Serialize};

use super::{Gatherer, GatheringAction, collect};
use crate::cave::Haul;
use crate::content::rule::{Quantity, Trigger};
use crate::game::rules::{Event, Gear, Item, Refusal, State, Who};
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
    pub(super) fn cast(self, state: &mut State, empties_the_pool: bool) {
        if let Some(slot) = state.gatherer().tool_to_change_to(Gear::Rod, None) {
            state.pack.equip_from(slot, Gear::Rod, &mut state.events);
        }
        let rod = state.pack.worn(Gear::Rod).cloned();
        // With nothing to pay, or a rod that this cast will break anyway, there is nothing to
        // choose.
        let will_break = rod.as_ref().is_some_and(|rod| rod.left.get() == 1);
        state.emit(Event::Cast { at: self.at, tool: rod });
        if will_break || state.gatherer().landing_wear(self) == 0 {
            self.land(state);
        } else {
            state.hooked = Some(self);
            state.emit(Event::Hooked(self));
            state.resources.handle(&state.geology, self.resource, &mut state.events);
        }
        state.wear_down(Gear::Rod, 1);
        if empties_the_pool {
            state.emit(Event::PoolEmptied);
        }
    }

    fn land(self, state: &mut State) {
        state.emit(Event::Landed(self));
        collect(state, self.resource, state.gatherer().catch_of(self), self.haul);
        state.fire(Trigger::Catches, Who::Player, None);
    }
}

pub(super) fn reel(state: &mut State, land: bool) {
    match state.hooked.take() {
        Some(fish) if land => {
            let wear = state.gatherer().landing_wear(fish);
            fish.land(state);
            state.wear_down(Gear::Rod, wear);
        }
        Some(fish) => state.emit(Event::LetGo(fish)),
        None => {}
    }
}
