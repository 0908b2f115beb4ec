//! Each companion's card, with the choices to order, feed or dismiss it.

use serde::Serialize;
use tsify::Tsify;

use crate::content::{Content, Figure, Id, Role};
use crate::game::rules::{Action, Companion, Item, Order, ResourceKnowledge};
use crate::game::view::gate::{KnownCompany, KnownPack};
use crate::game::view::pack::ItemNames;
use crate::game::view::rulebook::{Tag, body_tags, rule_text};
use crate::game::view::shared::{
    Choice, ChoiceBuilder, Entry, Prospect, Slots, Words, capitalised,
};
use crate::grid::Pos;

/// A companion that the player has hired.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CompanionView {
    /// The id by which events name it. Companions and creatures share one series of ids.
    pub id: u32,
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// Its tile, or `null` while it is out of sight.
    pub at: Option<Pos>,
    pub health: i32,
    pub max_health: i32,
    pub stamina: i32,
    pub max_stamina: i32,
    pub tags: Vec<Tag>,
    /// The order that it is following.
    pub order: Order,
    /// All three orders, including the present one.
    pub orders: Vec<OrderView>,
    /// The action that gives it the food that best suits its wounds, or `null` if there is no food.
    pub feed: Option<Prospect>,
    pub dismiss: Choice,
}

/// An order that a companion can be given.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct OrderView {
    pub order: Order,
    pub name: String,
    /// A sentence on what the companion does under this order.
    pub text: String,
    pub choice: Choice,
}

#[derive(Clone, Copy)]
pub struct CompanyPresenter<'a> {
    pub content: &'a Content,
    pub company: KnownCompany<'a>,
    pub pack: KnownPack<'a>,
    pub knowledge: &'a ResourceKnowledge,
    pub names: ItemNames<'a>,
    pub offers: ChoiceBuilder<'a>,
}

impl CompanyPresenter<'_> {
    pub fn views(&self) -> Vec<CompanionView> {
        self.company
            .companions()
            .iter()
            .enumerate()
            .map(|(index, one)| self.view(index, one))
            .collect()
    }

    /// Describes the companion on a tile, if one is in sight there.
    pub fn entries_at(&self, at: Pos) -> Vec<Entry> {
        let companions = self.company.companions().iter();
        let entries =
            companions.filter(|one| self.company.position_of(one) == Some(at)).map(|one| {
                let kind = &self.content.companions[&one.kind];
                let lines = vec![
                    companion_text(self.content, self.company, &one.kind),
                    order_text(self.content, one.order),
                ];
                Entry { name: capitalised(&kind.name), figure: Some(kind.figure.clone()), lines }
            });
        entries.collect()
    }

    /// Returns the choices on the companions' cards that the rules allow now.
    pub fn choices(&self, company: &[CompanionView]) -> Vec<Choice> {
        let all = company.iter().flat_map(|one| {
            let other_orders = one.orders.iter().filter(|other| other.order != one.order);
            let feed = one.feed.as_ref().and_then(Prospect::choice);
            other_orders.map(|other| other.choice.clone()).chain(feed).chain([one.dismiss.clone()])
        });
        all.filter(|choice| self.offers.allows(&choice.action)).collect()
    }

    fn view(&self, index: usize, one: &Companion) -> CompanionView {
        let (content, body, kind) = (self.content, &one.body, &self.content.companions[&one.kind]);
        let orders = [Order::Fight, Order::Follow, Order::Stay].map(|order| {
            let name = order_name(content, order);
            let label = content
                .say("label.order", &[("name", &kind.name), ("order", &name.to_lowercase())]);
            let choice = Choice { label, action: Action::Order { companion: index, order } };
            OrderView { order, name, text: order_text(content, order), choice }
        });
        let feed = self.best_meal(kind.health - body.health).map(|(slot, item)| {
            let slots: &Slots = &[("food", &self.names.name(item)), ("name", &kind.name)];
            self.offers.prospect(Action::Give { companion: index, slot }, "label.feed", slots)
        });
        CompanionView {
            id: one.visible_id,
            name: kind.name.clone(),
            figure: kind.figure.clone(),
            text: companion_text(content, self.company, &one.kind),
            at: self.company.position_of(one),
            health: body.health,
            max_health: kind.health,
            stamina: body.stamina,
            max_stamina: kind.stamina,
            tags: body_tags(content, body),
            order: one.order,
            orders: orders.into(),
            feed,
            dismiss: Choice {
                label: content.say("label.dismiss", &[("name", &kind.name)]),
                action: Action::Dismiss { companion: index },
            },
        }
    }

    /// Finds the food whose known healing comes closest to a companion's `wounds`, and its slot.
    fn best_meal(&self, wounds: i32) -> Option<(usize, &Item)> {
        let content = self.content;
        let heals = |item| self.knowledge.as_known(item).heals(content).unwrap_or(0);
        let is_meal = |item: &Item| matches!(item.role(content), Role::Food { .. });
        let meals =
            self.pack.stores().enumerate().filter(|&(_, item)| is_meal(item) && heals(item) > 0);
        meals
            .min_by_key(|&(_, item)| (heals(item) * content.tuning.company.appetite - wounds).abs())
    }
}

/// Describes a kind of companion, with its health and its damage at this depth.
pub fn companion_text(content: &Content, company: KnownCompany, id: &Id) -> String {
    let kind = &content.companions[id];
    let text = rule_text(content, &kind.text, &kind.all_rules());
    content.say(
        "company.about",
        &[("text", &text), ("health", &kind.health), ("damage", &company.damage(id))],
    )
}

fn order_name(content: &Content, order: Order) -> String {
    let key = match order {
        Order::Fight => "company.fight",
        Order::Follow => "company.follow",
        Order::Stay => "company.stay",
    };
    content.say(key, &[])
}

pub(super) fn order_text(content: &Content, order: Order) -> String {
    let key = match order {
        Order::Fight => "company.fight_text",
        Order::Follow => "company.follow_text",
        Order::Stay => "company.stay_text",
    };
    content.say(key, &[])
}
