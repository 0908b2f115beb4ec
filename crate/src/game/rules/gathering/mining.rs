//! An outcrop gives all that it has in one turn, to a mattock that is hard enough.

use crate::cave::Haul;
use crate::content::rule::{Quantity, Trigger};
use crate::game::rules::{Event, Gear, Item, Refusal, State, Who};
use crate::grid::Pos;

impl State {
    pub(super) fn check_mattock(&self, needs: i32) -> Result<(), Refusal> {
        let works =
            |item: &Item| item.hardness(&self.content).map(|own| self.own(Quantity::Hardness, own));
        match self.tools(Gear::Mattock).filter_map(works).max() {
            None => Err(Refusal::NoMattock { needs }),
            Some(has) if has < needs => Err(Refusal::TooHard { needs, has }),
            Some(_) => self.check_in_reach(Gear::Mattock, |item| works(item) >= Some(needs)),
        }
    }

    /// How many tiles away mining is heard.
    pub fn mining_noise(&self) -> i32 {
        self.modified(Quantity::Noise, self.content.geology.mining.noise, Who::Player, None)
    }

    /// It takes as many uses as the rock is hard. A mattock with fewer left still finishes the job.
    pub(super) fn mine(&mut self, at: Pos, resource: u8, hardness: i32, haul: Haul) {
        self.take_up(Gear::Mattock, Some(hardness - self.own(Quantity::Hardness, 0)));
        self.emit(Event::Mined { at, tool: self.held(Gear::Mattock).cloned() });
        self.collect(self.yield_of(resource, Quantity::Yield, haul.size.into()), haul);
        self.make_noise(at, self.mining_noise());
        self.fire(Trigger::Mines, Who::Player, None);
        self.wear(Gear::Mattock, hardness);
    }
}
