//! Geology and crafting. A resource's number comes only from a site or an item that has been seen.

use super::*;

/// What is known of a mineral or a fish.
pub(in crate::game::view) struct SeenResource<'a> {
    pub terco: &'a Id,
    pub hardness: Option<i32>,
    /// Its name and its tint, once some has been handled.
    pub identity: Option<(&'a str, &'a std::sync::Arc<str>)>,
    /// Those whose cues have been seen. Pass one to `understands` before naming its property.
    pub traits: Vec<&'a Trait>,
}

impl<'a> Known<'a> {
    pub(in crate::game::view) fn lore(self) -> &'a Lore {
        &self.state.lore
    }

    /// `shown` picks the traits whose cues a site has given away.
    pub(in crate::game::view) fn resource(
        self,
        index: u8,
        shown: impl Fn(u8) -> bool,
    ) -> SeenResource<'a> {
        let Resource { name, tint, terco, hardness, traits, .. } =
            self.state.geology.resource(index);
        let is_handled = self.lore().handled.contains(&index);
        let seen = (0..).zip(traits).filter(|&(place, _)| is_handled || shown(place));
        SeenResource {
            terco,
            hardness: *hardness,
            identity: is_handled.then_some((name, tint)),
            traits: seen.map(|(_, one)| one).collect(),
        }
    }

    pub(in crate::game::view) fn can_work(self, site: &Site) -> Result<(), Refusal> {
        self.state.plan_gather(site).map(drop)
    }

    pub(in crate::game::view) fn mining_noise(self) -> i32 {
        self.state.mining_noise()
    }

    /// What landing `fish` gives, and the wear that it costs.
    pub(in crate::game::view) fn catch(self, fish: Hooked) -> (Item, i32) {
        (self.state.catch_of(fish), self.state.landing_wear(fish))
    }

    pub(in crate::game::view) fn left_over(self) -> Option<&'a Item> {
        self.state.left_over().map(|index| self.state.underfoot()[index].0)
    }

    /// Nothing is in reach unless the player is playing.
    pub(in crate::game::view) fn underfoot(self) -> Vec<(&'a Item, u32)> {
        if self.state.is_playing() { self.state.underfoot() } else { vec![] }
    }

    pub(in crate::game::view) fn would_take(self) -> (Vec<What>, bool) {
        self.state.would_take()
    }

    pub(in crate::game::view) fn suggest(self, recipe: &Id, chosen: &[usize]) -> Vec<usize> {
        self.state.suggest(recipe, chosen)
    }

    pub(in crate::game::view) fn would_fill(
        self,
        recipe: &Id,
        earlier: &[usize],
        slot: usize,
    ) -> bool {
        self.state.would_fill(&self.content.recipes[recipe].needs, earlier, slot)
    }

    /// With every cue that its materials have, and the numbers of those that are understood.
    pub(in crate::game::view) fn product(self, recipe: &Id, slots: &[usize]) -> Item {
        let materials: Vec<Item> =
            slots.iter().filter_map(|&slot| self.state.stored(slot).cloned()).collect();
        let known: Vec<Item> = materials.iter().map(|item| self.lore().as_known(item)).collect();
        Item {
            left: self.state.product(recipe, &known).left,
            ..self.state.product(recipe, &materials)
        }
    }
}
