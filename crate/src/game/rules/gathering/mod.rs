//! Outcrops and pools, what is learnt from them, and what is made of their yield.

mod crafting;
mod fishing;
mod lore;
mod mining;

use std::num::NonZeroU16;

pub use fishing::Hooked;
pub use lore::Lore;

use super::{Deed, Event, Gear, Item, Refusal, State, What, Who};
use crate::cave::{Haul, Site};
use crate::content::rule::Quantity;
use crate::grid::Pos;

impl State {
    /// As the player remembers it.
    pub fn known_site(&self, at: Pos) -> Option<&Site> {
        self.section.known.things.iter().find_map(|thing| thing.what.site_on(at))
    }

    pub fn plan_gather(&self, site: &Site) -> Result<Deed, Refusal> {
        match self.geology.resource(site.resource).hardness {
            Some(hardness) => self.check_mattock(hardness),
            None => self.check_rod(),
        }?;
        Ok(Deed::Gather(site.at))
    }

    pub fn gather(&mut self, at: Pos) {
        let found = self.section.things.iter_mut().find_map(|thing| match &mut thing.what {
            What::Site(site) if site.at == at => {
                Some((site.resource, site.hauls.pop()?, site.hauls.is_empty()))
            }
            _ => None,
        });
        let Some((resource, haul, is_last)) = found else { return };
        match self.geology.resource(resource).hardness {
            Some(hardness) => self.mine(at, resource, hardness, haul),
            None => {
                let sizes = self.content.geology.fishing.sizes.len() as i32;
                let size =
                    self.own(Quantity::Bite, i32::from(haul.size) + 1).clamp(1, sizes) as u8 - 1;
                self.cast(Hooked { at, resource, haul: Haul { size, ..haul } }, is_last);
            }
        }
    }

    /// Those that are worn, packed or in the chest.
    fn tools(&self, gear: Gear) -> impl Iterator<Item = &Item> {
        let stored =
            self.stores().filter(move |item| item.role(&self.content).gear() == Some(gear));
        self.held(gear).into_iter().chain(stored)
    }

    /// The chest is out of reach in a fight, so a tool that is only there cannot be used then.
    fn check_in_reach(&self, gear: Gear, will_do: impl Fn(&Item) -> bool) -> Result<(), Refusal> {
        let mut at_hand = self.held(gear).into_iter().chain(&self.player.pack);
        let has_one =
            at_hand.any(|item| item.role(&self.content).gear() == Some(gear) && will_do(item));
        if has_one || !self.is_hunted() { Ok(()) } else { Err(Refusal::Hunted) }
    }

    /// If the one in hand will not do, takes the least that will from the pack or the chest.
    fn take_up(&mut self, gear: Gear, hardness: Option<i32>) {
        let content = self.content.clone();
        let will_do = |item: &Item| {
            item.role(&content).gear() == Some(gear) && item.hardness(&content) >= hardness
        };
        let spares = self.stores().enumerate();
        let spares = spares.filter(|&(slot, item)| will_do(item) && self.in_reach(slot).is_ok());
        let spare = spares.min_by_key(|(_, item)| (item.hardness(&content), item.left));
        if let Some((slot, _)) = spare.filter(|_| !self.held(gear).is_some_and(will_do)) {
            self.put_on(slot, gear);
        }
    }

    fn yield_of(&self, resource: u8, quantity: Quantity, base: i32) -> Item {
        let count = NonZeroU16::new(self.modified(quantity, base, Who::Player, None) as u16);
        Item::raw(&self.content, &self.geology, resource, count.unwrap_or(NonZeroU16::MIN))
    }

    fn collect(&mut self, item: Item, haul: Haul) {
        let resource = item.make.resource;
        self.give(item);
        resource.into_iter().for_each(|resource| self.handle(resource));
        self.find_gems(haul.gem.into());
    }

    pub fn find_gems(&mut self, count: u32) {
        if count > 0 {
            // A zone can give gems without end, and a save with too many would not open. Half
            // leaves room for what the house gives back.
            let room = (super::soundness::LARGEST_COUNT / 2).saturating_sub(self.player.gems);
            self.player.gems += count.min(room);
            self.emit(Event::GemsFound { count });
        }
    }
}
