//! What lies on the player's tile, and the ways to pick it up.

use serde::Serialize;
use tsify::Tsify;

use super::items::{ItemPresenter, ItemView};
use crate::content::Content;
use crate::game::rules::{Action, Item, ThingKind};
use crate::game::view::gate::KnownPack;
use crate::game::view::shared::{Choice, ChoiceBuilder, Prospect, Slots, Words};

/// The items that can be taken from the player's tile.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct UnderfootView {
    /// A heading for the list of things.
    pub title: String,
    /// A label for the button that opens the list.
    pub label: String,
    /// Items that are exactly alike share one entry, and are taken one at a time.
    pub things: Vec<LyingView>,
}

/// One item that lies on the player's tile.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct LyingView {
    pub item: ItemView,
    pub take: Prospect,
    /// If the pack has no room for the item, this has a swap for each of the pack's slots.
    pub swaps: Vec<Choice>,
}

#[derive(Clone, Copy)]
pub struct UnderfootPresenter<'a> {
    pub content: &'a Content,
    pub pack: KnownPack<'a>,
    pub items: ItemPresenter<'a>,
    pub offers: ChoiceBuilder<'a>,
}

impl UnderfootPresenter<'_> {
    pub(super) fn view(&self) -> Option<UnderfootView> {
        let underfoot = self.pack.underfoot().into_iter().enumerate();
        let things: Vec<_> =
            underfoot.map(|(index, (item, copies))| self.lying_view(index, item, copies)).collect();
        (!things.is_empty()).then(|| UnderfootView {
            title: self.content.say("label.underfoot", &[]),
            label: self.content.say("label.choose_underfoot", &[]),
            things,
        })
    }

    /// Returns the choice to take everything, followed by one for each item if there are several.
    /// Keys and other things that are not items can be taken too, so the caller supplies `name_of`.
    pub fn choices(
        &self,
        view: Option<&UnderfootView>,
        name_of: impl Fn(&ThingKind) -> String,
    ) -> Vec<Choice> {
        let several = view.map(|view| &view.things).filter(|things| things.len() > 1);
        let one_by_one = several.into_iter().flatten().filter_map(|thing| thing.take.choice());
        self.take_choice(name_of).into_iter().chain(one_by_one).collect()
    }

    /// Offers to leave what is in `slot` for `wanted`, which is the item underfoot at `index`, or
    /// the left-over item if there is no index.
    pub(super) fn swap_choice(
        &self,
        slot: usize,
        wanted: &Item,
        index: Option<usize>,
    ) -> Option<Choice> {
        let names = self.items.names;
        let slots: &Slots = &[
            ("name", &names.name(self.pack.carried().get(slot)?)),
            ("other", &names.name(wanted)),
        ];
        self.offers.choice(Action::Swap { slot, index }, "label.swap", slots)
    }

    fn lying_view(&self, index: usize, item: &Item, copies: u32) -> LyingView {
        let name = self.items.names.counted_name(item);
        let take =
            self.offers.prospect(Action::TakeOne { index }, "label.take", &[("name", &name)]);
        let slots = if take.obstacle.is_some() { self.pack.carried().len() } else { 0 };
        let swaps = (0..slots).filter_map(|slot| self.swap_choice(slot, item, Some(index)));
        let view = self.items.view(item);
        LyingView {
            item: ItemView { count: view.count * copies, ..view },
            take,
            swaps: swaps.collect(),
        }
    }

    /// Labels `Action::Take` with what it would really pick up, which is only what fits.
    fn take_choice(&self, name_of: impl Fn(&ThingKind) -> String) -> Option<Choice> {
        self.offers.plan(&Action::Take).ok()?;
        let (taken, is_all) = self.pack.would_take();
        let key = match taken.len() {
            1 => "label.take",
            _ if is_all => "label.take_all",
            _ => "label.take_some",
        };
        let name = name_of(taken.first()?);
        let slots: &Slots =
            &[("name", &name), ("count", &taken.len()), ("more", &(taken.len() - 1))];
        Some(Choice { label: self.content.say(key, slots), action: Action::Take })
    }
}
