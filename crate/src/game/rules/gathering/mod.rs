//! Mining outcrops and fishing pools, and what the player learns of the run's geology by it.

mod fishing;
mod knowledge;
mod mining;

use std::num::NonZeroU16;

pub use fishing::{HookedFish, let_fish_go};
pub use knowledge::ResourceKnowledge;
pub use mining::swing_mattock;

use super::{Gear, Item, Pack, Refusal, Rulebook, Section, State, ThingKind};
use crate::cave::{Haul, Site};
use crate::content::Content;
use crate::content::rule::Quantity;
use crate::geology::Geology;
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq)]
pub enum GatheringAction {
    /// Mines or fishes the site that is on this tile.
    Work(Pos),
    /// Lands the fish on the hook, or throws it back and casts again.
    Reel { land: bool },
}

/// Says whether the player's tools can work a site, and what it would yield.
#[derive(Clone, Copy)]
pub struct Gatherer<'a> {
    content: &'a Content,
    geology: &'a Geology,
    pack: &'a Pack,
    rules: Rulebook<'a>,
    in_a_fight: bool,
    has_fish_on_hook: bool,
}

impl State {
    pub fn gatherer(&self) -> Gatherer<'_> {
        Gatherer {
            content: &self.content,
            geology: &self.geology,
            pack: &self.pack,
            rules: self.rulebook(),
            in_a_fight: self.section.has_hunter(),
            has_fish_on_hook: self.hooked.is_some(),
        }
    }
}

impl<'a> Gatherer<'a> {
    pub fn plan(self, site: &Site) -> Result<GatheringAction, Refusal> {
        match self.geology.resource(site.resource).hardness {
            Some(hardness) => self.check_mattock(hardness),
            // A step towards water in a fight is a slip of the thumb, and must not cost the turn.
            None if self.in_a_fight => Err(Refusal::Hunted),
            None => self.check_rod(),
        }?;
        Ok(GatheringAction::Work(site.at))
    }

    fn is_tool(self, gear: Gear, item: &Item) -> bool {
        item.role(self.content).gear() == Some(gear)
    }

    /// The tools of one kind that are worn, packed or in the chest.
    fn tools(self, gear: Gear) -> impl Iterator<Item = &'a Item> {
        let stored = self.pack.stored().filter(move |item| self.is_tool(gear, item));
        self.pack.worn(gear).into_iter().chain(stored)
    }

    /// The chest is out of reach in a fight, so a tool that is only there cannot be used then.
    fn check_in_reach(self, gear: Gear, will_do: impl Fn(&Item) -> bool) -> Result<(), Refusal> {
        let mut at_hand = self.pack.worn(gear).into_iter().chain(self.pack.items());
        let has_one = at_hand.any(|item| self.is_tool(gear, item) && will_do(item));
        if has_one || !self.in_a_fight { Ok(()) } else { Err(Refusal::Hunted) }
    }

    /// If the tool in hand is not hard enough, the slot of the poorest stored one that is.
    fn tool_to_change_to(self, gear: Gear, hardness: Option<i32>) -> Option<usize> {
        let will_do =
            |item: &Item| self.is_tool(gear, item) && item.hardness(self.content) >= hardness;
        if self.pack.worn(gear).is_some_and(will_do) {
            return None;
        }
        let spares = (self.pack.stored().enumerate()).filter(|&(slot, item)| {
            will_do(item) && self.pack.reach(slot, self.in_a_fight).is_ok()
        });
        let poorest = spares.min_by_key(|(_, item)| (item.hardness(self.content), item.left));
        poorest.map(|(slot, _)| slot)
    }

    /// `base` portions of a resource, as the rules on `quantity` change that. There is always one.
    fn yield_of(self, resource: u8, quantity: Quantity, base: i32) -> Item {
        let count = NonZeroU16::new(self.rules.for_player(quantity, base) as u16);
        Item::raw(self.content, self.geology, resource, count.unwrap_or(NonZeroU16::MIN))
    }
}

impl GatheringAction {
    pub(super) fn perform(&self, state: &mut State) {
        let at = match *self {
            Self::Reel { land } => return fishing::reel(state, land),
            Self::Work(at) => at,
        };
        let Some((resource, haul, is_last)) = state.section.take_haul(at) else { return };
        match state.geology.resource(resource).hardness {
            Some(hardness) => mining::mine(state, at, resource, hardness, haul),
            None => state.gatherer().bite(at, resource, haul).cast(state, is_last),
        }
    }
}

impl Section {
    /// Takes the next haul from the site on `at`. Returns its resource too, and whether it was the
    /// last.
    fn take_haul(&mut self, at: Pos) -> Option<(u8, Haul, bool)> {
        self.things.iter_mut().find_map(|thing| match &mut thing.kind {
            ThingKind::Site(site) if site.at == at => {
                Some((site.resource, site.hauls.pop()?, site.hauls.is_empty()))
            }
            _ => None,
        })
    }
}

/// Gives the player what they have mined or caught, and any gem that came with it.
fn collect(state: &mut State, resource: u8, item: Item, haul: Haul) {
    state.give(item);
    state.resources.handle(&state.geology, resource, &mut state.events);
    state.pack.find_gems(haul.gem.into(), &mut state.events);
}
