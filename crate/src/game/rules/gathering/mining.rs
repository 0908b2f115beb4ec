//! An outcrop gives all that it has in one turn, to a mattock that is hard enough.

use super::{Gatherer, collect};
use crate::cave::Haul;
use crate::content::rule::{Quantity, Trigger};
use crate::game::rules::{Event, Gear, Item, Refusal, State, Who};
use crate::grid::Pos;

impl Gatherer<'_> {
    pub fn check_mattock(self, needs: i32) -> Result<(), Refusal> {
        let works = |item: &Item| {
            item.hardness(self.content).map(|own| self.rules.for_player(Quantity::Hardness, own))
        };
        match self.tools(Gear::Mattock).filter_map(works).max() {
            None => Err(Refusal::NoMattock { needs }),
            Some(has) if has < needs => Err(Refusal::TooHard { needs, has }),
            Some(_) => self.check_in_reach(Gear::Mattock, |item| works(item) >= Some(needs)),
        }
    }

    /// How many tiles away mining is heard.
    pub fn mining_noise(self) -> i32 {
        self.rules.for_player(Quantity::Noise, self.content.geology.mining.noise)
    }
}

/// Mining takes as many uses as the rock is hard. A mattock with fewer left still finishes the job.
pub(super) fn mine(state: &mut State, at: Pos, resource: u8, hardness: i32, haul: Haul) {
    let needed = hardness - state.rulebook().for_player(Quantity::Hardness, 0);
    take_up_mattock(state, at, Some(needed));
    let ore = state.gatherer().yield_of(resource, Quantity::Yield, haul.size.into());
    collect(state, resource, ore, haul);
    let noise = state.gatherer().mining_noise();
    state.alarm().make_noise(at, noise);
    state.fire(Trigger::Mines, Who::Player, None);
    state.wear_down(Gear::Mattock, hardness);
}

/// Digs at `at` with any mattock. `break_through` makes the change to the cave.
pub fn swing_mattock(
    state: &mut State,
    at: Pos,
    wear: i32,
    break_through: impl FnOnce(&mut State),
) {
    take_up_mattock(state, at, None);
    break_through(state);
    let noise = state.gatherer().mining_noise();
    state.alarm().make_noise(at, noise);
    state.wear_down(Gear::Mattock, wear);
}

fn take_up_mattock(state: &mut State, at: Pos, hardness: Option<i32>) {
    if let Some(slot) = state.gatherer().tool_to_change_to(Gear::Mattock, hardness) {
        state.pack.equip_from(slot, Gear::Mattock, &mut state.events);
    }
    state.emit(Event::Mined { at, tool: state.pack.worn(Gear::Mattock).cloned() });
}
