//! The pack and the chest, with what can be done to each item in them.

use serde::Serialize;
use tsify::Tsify;

use super::growth::{GrowthView, climb_prospect, growth_view};
use super::items::{ItemPresenter, ItemView};
use super::meals::Meals;
use super::underfoot::{UnderfootPresenter, UnderfootView};
use crate::content::{Content, Gear, Role};
use crate::game::rules::{Action, Item};
use crate::game::view::gate::{KnownDescent, KnownHouse, KnownPack, KnownPlayer};
use crate::game::view::shared::{Choice, ChoiceBuilder, Prospect, Slots, Words};

/// Everything that the player carries or stores, apart from the gear that they wear.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PackView {
    /// How many stacks the pack can hold, and how many it does. Ingredients do not count.
    pub slots: usize,
    pub used_slots: usize,
    /// The stacks in the pack. An action's `slot` is an index into this list.
    pub items: Vec<ItemView>,
    /// The stacks in the house's chest. Their slots are numbered on from the last of `items`.
    pub chest: Vec<ItemView>,
    pub chest_slots: usize,
    pub gems: u32,
    /// The next size of the house, or `null` once it is fully grown.
    pub growth: Option<GrowthView>,
    /// The action that climbs into the house or out of it, or `null` while there is no house.
    pub climb: Option<Prospect>,
    /// How many portions of healing food are in reach. The chest is out of reach during a fight.
    pub meals: u32,
    /// The reason that `meals` is 0, if the player has food nonetheless.
    pub no_meal: Option<String>,
    /// The slot of the food that best suits the player's wounds.
    pub best_meal: Option<usize>,
    /// An item that stays underfoot because the pack is full. Each item in the pack then has a
    /// choice that swaps it for this one.
    pub left_over: Option<ItemView>,
    pub underfoot: Option<UnderfootView>,
    /// Between caves, a sentence that names the gifts that did not fit in the pack.
    pub overflow: Option<String>,
}

#[derive(Clone, Copy)]
pub struct PackPresenter<'a> {
    pub content: &'a Content,
    pub pack: KnownPack<'a>,
    pub player: KnownPlayer<'a>,
    pub house: KnownHouse<'a>,
    pub descent: KnownDescent<'a>,
    pub items: ItemPresenter<'a>,
    pub underfoot: UnderfootPresenter<'a>,
    pub offers: ChoiceBuilder<'a>,
}

impl PackPresenter<'_> {
    pub fn view(&self) -> PackView {
        let stores = self.pack.stores().enumerate();
        let views = stores.map(|(slot, item)| ItemView {
            choices: self.item_choices(item, slot),
            ..self.items.view(item)
        });
        let mut items: Vec<ItemView> = views.collect();
        let chest = items.split_off(self.pack.carried().len());
        let wounds = self.player.max_health() - self.player.body().health;
        let meals = Meals::among(&items, &chest, !self.player.is_hunted(), wounds);
        PackView {
            slots: self.pack.pack_slots(),
            used_slots: self.pack.used_slots(),
            chest_slots: self.pack.chest_slots(),
            gems: self.pack.gems(),
            growth: growth_view(self.content, self.house, &self.offers),
            climb: climb_prospect(self.house, &self.offers),
            meals: meals.portions,
            no_meal: meals.why_none.map(|key| self.content.say(key, &[])),
            best_meal: meals.best_slot,
            left_over: self.pack.left_over().map(|item| self.items.view(item)),
            underfoot: self.underfoot.view(),
            overflow: self.no_room_text(self.pack.overflow()),
            items,
            chest,
        }
    }

    /// Returns the card of a piece of worn gear, with the choice to put it away.
    pub fn worn_view(&self, gear: Gear) -> Option<ItemView> {
        let view = self.items.view(self.pack.worn(gear)?);
        let stow = self.offers.choice(Action::Stow { gear }, "label.stow", &[("name", &view.name)]);
        Some(ItemView { choices: Vec::from_iter(stow), ..view })
    }

    /// Says where `items` would be left for lack of room. It returns `None` if there are no items.
    pub fn no_room_text(&self, items: &[Item]) -> Option<String> {
        let key = match (self.descent.is_playing(), self.house.is_at_home()) {
            (true, true) => "warning.no_room_indoors",
            (true, false) => "warning.no_room_here",
            (false, _) => "warning.no_room_yet",
        };
        (!items.is_empty())
            .then(|| self.content.say(key, &[("things", &self.items.names.list_totals(items))]))
    }

    fn item_choices(&self, item: &Item, slot: usize) -> Vec<Choice> {
        let use_label = match item.role(self.content) {
            Role::Food { .. } => "label.eat",
            Role::Draught { .. } => "label.drink",
            Role::Thrown { .. } => "label.ready",
            Role::Snare { .. } => "label.set",
            Role::Armour { .. } => "label.wear",
            _ => "label.hold",
        };
        let transfer_label =
            if slot < self.pack.carried().len() { "label.stash" } else { "label.fetch" };
        let slots: &Slots = &[("name", &self.items.names.name(item))];
        let choices = [
            self.offers.choice(Action::Use { slot }, use_label, slots),
            self.offers.choice(Action::Transfer { slot }, transfer_label, slots),
            self.pack.left_over().and_then(|wanted| self.underfoot.swap_choice(slot, wanted, None)),
            self.offers.choice(Action::Drop { slot }, "label.drop", slots),
        ];
        choices.into_iter().flatten().collect()
    }
}
