//! Every cast gets a bite. A small fish is cheap on the rod and a big one is cheap on the pool, so
//! whether to land a big one depends on which will run out first.

use serde::{Deserialize, Serialize};

use crate::cave::Haul;
use crate::content::rule::{Quantity, Trigger};
use crate::game::rules::{Deed, Event, Gear, Item, Refusal, State, Who};
use crate::grid::Pos;

/// A fish on the line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hooked {
    pub at: Pos,
    pub resource: u8,
    pub haul: Haul,
}

impl State {
    pub(super) fn check_rod(&self) -> Result<(), Refusal> {
        if self.player.hooked.is_some() {
            return Err(Refusal::MustReel);
        }
        self.tools(Gear::Rod).next().ok_or(Refusal::NoRod)?;
        self.check_in_reach(Gear::Rod, |_| true)
    }

    pub fn catch_of(&self, fish: Hooked) -> Item {
        let size = &self.content.geology.fishing.sizes[usize::from(fish.haul.size)];
        self.yield_of(fish.resource, Quantity::Catch, size.portions.get().into())
    }

    /// The uses that landing it would take from the rod.
    pub fn landing_wear(&self, fish: Hooked) -> i32 {
        match self.content.geology.fishing.sizes[usize::from(fish.haul.size)].landing {
            0 => 0,
            wear => self.modified(Quantity::Landing, wear, Who::Player, None),
        }
    }

    pub(super) fn cast(&mut self, fish: Hooked, is_last: bool) {
        self.take_up(Gear::Rod, None);
        self.emit(Event::Cast { at: fish.at, tool: self.held(Gear::Rod).cloned() });
        // With nothing to pay, or a rod that this cast will break anyway, there is nothing to choose.
        let will_break = self.held(Gear::Rod).is_some_and(|rod| rod.left.get() == 1);
        if will_break || self.landing_wear(fish) == 0 {
            self.land_fish(fish);
        } else {
            self.player.hooked = Some(fish);
            self.emit(Event::Hooked(fish));
            self.handle(fish.resource);
        }
        self.wear(Gear::Rod, 1);
        if is_last {
            self.emit(Event::RanOut);
        }
    }

    pub fn plan_reel(&self, land: bool) -> Result<Deed, Refusal> {
        self.player.hooked.map(|_| Deed::Reel(land)).ok_or(Refusal::NothingHooked)
    }

    pub fn reel(&mut self, land: bool) {
        match self.player.hooked.take() {
            Some(fish) if land => {
                let wear = self.landing_wear(fish);
                self.land_fish(fish);
                self.wear(Gear::Rod, wear);
            }
            Some(fish) => self.emit(Event::LetGo(fish)),
            None => {}
        }
    }

    fn land_fish(&mut self, fish: Hooked) {
        self.emit(Event::Landed(fish));
        self.collect(self.catch_of(fish), fish.haul);
        self.fire(Trigger::Catches, Who::Player, None);
    }
}
