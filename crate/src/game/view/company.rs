//! Companions.

use super::words::capitalised;
use super::*;
use crate::content::{Id, Role};
use crate::game::rules::{Action, Companion, Order};

impl Known<'_> {
    pub(super) fn company_views(self) -> Vec<CompanionView> {
        self.company()
            .iter()
            .enumerate()
            .map(|(index, one)| self.companion_view(index, one))
            .collect()
    }

    pub(super) fn companion_words(self, id: &Id) -> String {
        let kind = &self.content.companions[id];
        let text = self.explained(&kind.text, &kind.all_rules());
        self.content.say(
            "company.about",
            &[("text", &text), ("health", &kind.health), ("damage", &self.companion_damage(id))],
        )
    }

    /// Its name, and what it means.
    pub(super) fn order_words(self, order: Order) -> (String, String) {
        let (name, text) = match order {
            Order::Fight => ("company.fight", "company.fight_text"),
            Order::Follow => ("company.follow", "company.follow_text"),
            Order::Stay => ("company.stay", "company.stay_text"),
        };
        (self.content.say(name, &[]), self.content.say(text, &[]))
    }

    fn companion_view(self, companion: usize, one: &Companion) -> CompanionView {
        let (content, body, kind) = (self.content, &one.body, &self.content.companions[&one.kind]);
        let orders = [Order::Fight, Order::Follow, Order::Stay].map(|order| {
            let (name, text) = self.order_words(order);
            let label = content
                .say("label.order", &[("name", &kind.name), ("order", &name.to_lowercase())]);
            OrderView {
                order,
                name,
                text,
                choice: Choice { label, action: Action::Order { companion, order } },
            }
        });
        let meals = self
            .stores()
            .enumerate()
            .filter(|(_, item)| matches!(item.role(content), Role::Food { .. }))
            .filter(|(_, item)| self.lore().as_known(item).heals(content) > Some(0));
        let misfit = |heals: Option<i32>| {
            (heals.unwrap_or(0) * content.tuning.company.appetite - (kind.health - body.health))
                .abs()
        };
        let meal = meals.min_by_key(|(_, item)| misfit(self.lore().as_known(item).heals(content)));
        CompanionView {
            id: one.seen_as,
            name: kind.name.clone(),
            figure: kind.figure.clone(),
            text: self.companion_words(&one.kind),
            at: self.memory().sees(body.at).then_some(body.at),
            health: body.health,
            max_health: kind.health,
            stamina: body.stamina,
            max_stamina: kind.stamina,
            tags: self.tags(body, kind.stamina),
            order: one.order,
            orders: orders.into(),
            feed: meal.map(|(slot, item)| {
                self.prospect(
                    Action::Give { companion, slot },
                    "label.feed",
                    &[("food", &self.kind_name(item)), ("name", &kind.name)],
                )
            }),
            dismiss: Choice {
                label: content.say("label.dismiss", &[("name", &kind.name)]),
                action: Action::Dismiss { companion },
            },
        }
    }

    pub(super) fn company_choices(self, company: &[CompanionView]) -> Vec<Choice> {
        let each = company.iter().flat_map(|one| {
            let orders = one
                .orders
                .iter()
                .filter(|other| other.order != one.order)
                .map(|other| other.choice.clone());
            orders.chain(one.feed.as_ref().and_then(Prospect::choice)).chain([one.dismiss.clone()])
        });
        each.filter(|choice| self.plan(&choice.action).is_ok()).collect()
    }
}

impl CompanionView {
    pub(super) fn entry(self) -> Entry {
        let order = self.orders.into_iter().find(|one| one.order == self.order).map(|one| one.text);
        Entry {
            name: capitalised(&self.name),
            figure: Some(self.figure),
            lines: [self.text].into_iter().chain(order).collect(),
        }
    }
}
