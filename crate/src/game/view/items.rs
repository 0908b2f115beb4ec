//! An item's name, figure and numbers, as far as the player knows them.

use super::words::{capitalised, fill};
use super::{ItemRole, ItemView, Known, WearView, Words};
use crate::content::rule::describe;
use crate::content::{Figure, Pattern, Role};
use crate::game::rules::Item;

impl Known<'_> {
    /// Without its count.
    pub(super) fn kind_name(self, item: &Item) -> String {
        let kind = &self.content.items[&item.kind];
        let identity =
            item.make.resource.and_then(|index| self.resource(index, |_| false).identity);
        identity.map_or(kind.name.clone(), |(stuff, _)| {
            let template = kind.named.as_deref().unwrap_or(self.content.phrase("name.made_of"));
            fill(template, &[("stuff", &stuff), ("name", &kind.name)])
        })
    }

    pub(super) fn item_name(self, item: &Item) -> String {
        match item.role(self.content).stack() {
            Some(_) if item.left.get() > 1 => self
                .content
                .say("name.several", &[("name", &self.kind_name(item)), ("count", &item.left)]),
            _ => self.kind_name(item),
        }
    }

    pub(super) fn item_tally(self, items: &[Item]) -> String {
        let counts = items.iter().map(|item| (self.kind_name(item), self.portions(item)));
        self.content.list(&self.content.tallied(counts))
    }

    pub(super) fn portions(self, item: &Item) -> u32 {
        item.portions(self.content).into()
    }

    pub(super) fn item_figure(self, item: &Item) -> Figure {
        let figure = &self.content.items[&item.kind].figure;
        let identity =
            item.make.resource.and_then(|index| self.resource(index, |_| false).identity);
        Figure {
            icon: figure.icon.clone(),
            tint: identity.map_or(&figure.tint, |(_, tint)| tint).clone(),
        }
    }

    /// Without its choices, which depend on where it is.
    pub(super) fn item_view(self, item: &Item) -> ItemView {
        let (content, known) = (self.content, self.lore().as_known(item));
        let kind = &content.items[&item.kind];
        let (damage, hardness) = (known.damage(content), known.hardness(content));
        let heals = known.heals(content).map(|heals| self.healing(heals));
        let wear = known.uses_when_new(content).map(|new| WearView {
            uses: item.left.get(),
            max_uses: new.get(),
            nearly_broken: self.is_nearly_broken(&known),
        });
        let fills: Vec<String> =
            kind.fills.iter().map(|part| content.parts[part].name.clone()).collect();
        let (role, summary) = role_words(kind.role, hardness.is_some() || heals.is_some());
        let summary = content.say(
            summary,
            &[
                ("amount", &damage.or(heals).or(hardness).unwrap_or(0)),
                ("uses", &item.left),
                ("most", &wear.map_or(0, |wear| wear.max_uses)),
                ("parts", &content.list(&fills)),
            ],
        );
        let pattern = pattern_words(kind.role).map(|key| content.say(key, &[]));
        let text = [describe(&kind.text, &kind.rules)].into_iter().chain(pattern);
        let traits: Vec<_> = item.make.traits.iter().collect();
        ItemView {
            id: item.kind.to_string(),
            role,
            name: self.kind_name(item),
            figure: self.item_figure(item),
            summary,
            text: text.collect::<Vec<_>>().join(" "),
            flavor: self.flavor(&traits),
            properties: self.property_views(&traits, Some(kind.role)),
            fills,
            count: self.portions(item),
            damage,
            heals,
            hardness,
            wear,
            choices: vec![],
        }
    }

    pub(super) fn item_lines(self, item: &Item) -> Vec<String> {
        let view = self.item_view(item);
        let meanings = self.meaning_lines(&view.properties);
        [capitalised(&view.summary), view.text]
            .into_iter()
            .chain(view.flavor)
            .chain(meanings)
            .collect()
    }
}

fn role_words(role: Role, has_amount: bool) -> (ItemRole, &'static str) {
    match role {
        Role::Food { .. } => (ItemRole::Food, "item.food"),
        Role::Draught { .. } => {
            (ItemRole::Draught, if has_amount { "item.food" } else { "item.draught" })
        }
        Role::Thrown { .. } => (ItemRole::Thrown, "item.thrown"),
        Role::Snare { .. } => (ItemRole::Snare, "item.snare"),
        Role::Material { .. } => {
            (ItemRole::Material, if has_amount { "item.head" } else { "item.material" })
        }
        Role::Weapon { .. } => (ItemRole::Weapon, "item.weapon"),
        Role::Shield { .. } => (ItemRole::Shield, "item.shield"),
        Role::Armour { .. } => (ItemRole::Armour, "item.armour"),
        Role::Lamp { .. } => (ItemRole::Lamp, "item.lamp"),
        Role::Mattock { .. } => (ItemRole::Mattock, "item.mattock"),
        Role::Rod { .. } => (ItemRole::Rod, "item.rod"),
    }
}

fn pattern_words(role: Role) -> Option<&'static str> {
    let Role::Weapon { pattern, .. } = role else { return None };
    match pattern {
        Pattern::Plain => None,
        Pattern::Reach => Some("item.reach"),
        Pattern::Diagonal => Some("item.diagonal"),
        Pattern::Cleave => Some("item.cleave"),
        Pattern::Pierce => Some("item.pierce"),
    }
}
