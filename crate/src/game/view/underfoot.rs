//! What lies underfoot, the ways to take it, and what the pack has no room for.

use super::*;
use crate::game::rules::{Action, Item, Stage};

impl Known<'_> {
    /// Its label names what it would really take.
    pub(super) fn take_choice(self) -> Option<Choice> {
        self.plan(&Action::Take).ok()?;
        let (taken, is_all) = self.would_take();
        let key = match taken.len() {
            1 => "label.take",
            _ if is_all => "label.take_all",
            _ => "label.take_some",
        };
        let name = self.look(taken.first()?).name;
        let slots: &words::Slots =
            &[("name", &name), ("count", &taken.len()), ("more", &(taken.len() - 1))];
        Some(Choice { label: self.content.say(key, slots), action: Action::Take })
    }

    pub(super) fn underfoot_view(self) -> Option<UnderfootView> {
        let things = self.underfoot().into_iter().enumerate().map(|(index, (item, alike))| {
            let name = self.item_name(item);
            let take = self.prospect(Action::TakeOne { index }, "label.take", &[("name", &name)]);
            let slots = if take.obstacle.is_some() { self.player().pack.len() } else { 0 };
            let swaps = (0..slots).filter_map(|slot| self.swap_choice(slot, item, Some(index)));
            let view = self.item_view(item);
            LyingView {
                swaps: swaps.collect(),
                item: ItemView { count: view.count * alike, ..view },
                take,
            }
        });
        let things: Vec<LyingView> = things.collect();
        (!things.is_empty()).then(|| UnderfootView {
            title: self.content.say("label.underfoot", &[]),
            label: self.content.say("label.choose_underfoot", &[]),
            things,
        })
    }

    /// `wanted` is the thing that `index` stands for.
    pub(super) fn swap_choice(
        self,
        slot: usize,
        wanted: &Item,
        index: Option<usize>,
    ) -> Option<Choice> {
        let name = self.kind_name(self.player().pack.get(slot)?);
        let slots: &words::Slots = &[("name", &name), ("other", &self.kind_name(wanted))];
        self.offer(Action::Swap { slot, index }, "label.swap", slots)
    }

    /// Where `items` would go, or `None` if there are none.
    pub(super) fn no_room_words(self, items: &[Item]) -> Option<String> {
        let key = match self.stage() {
            Stage::Playing if self.is_indoors() && !self.is_besieged() => "warning.no_room_indoors",
            Stage::Playing => "warning.no_room_here",
            _ => "warning.no_room_yet",
        };
        (!items.is_empty()).then(|| self.content.say(key, &[("things", &self.item_tally(items))]))
    }
}
