//! One thing or one stack, and what its materials make of it.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use crate::content::rule::{self, Quantity, Rule};
use crate::content::{Content, Id, Lifespan, Role};
use crate::geology::{Geology, Trait};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub kind: Id,
    /// Portions in a stack, or uses of a tool. An item with none left does not exist.
    pub left: NonZeroU16,
    #[serde(default, skip_serializing_if = "Make::is_plain")]
    pub make: Make,
}

/// What an item is made of.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Make {
    /// The mineral or fish that names it, by its place in the run's geology.
    pub resource: Option<u8>,
    /// Of the material, or of the head that it was made with.
    pub hardness: Option<i32>,
    pub traits: Vec<Trait>,
    /// The percentage of uses that the crafting added, or took away.
    pub temper: i32,
}

impl Make {
    fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}

impl Item {
    /// One portion, or a tool in new condition.
    pub fn new(content: &Content, id: &Id) -> Self {
        let kind = &content.items[id];
        let plainly = |property: &Id| Trait { property: property.clone(), cue: None };
        let make = Make {
            resource: None,
            hardness: if let Role::Material { hardness, .. } = kind.role { hardness } else { None },
            traits: kind.properties.iter().map(plainly).collect(),
            temper: 0,
        };
        Self::made(content, id, make, NonZeroU16::MIN)
    }

    /// One portion, or a tool that someone else has been using.
    pub fn found(content: &Content, id: &Id) -> Self {
        let item = Self::new(content, id);
        let spent = u32::from(100u16.saturating_sub(content.tuning.player.found_percent));
        item.less((u32::from(item.left.get() - 1) * spent / 100) as u16).unwrap_or(item)
    }

    /// `count` portions, or one tool in new condition.
    pub fn made(content: &Content, kind: &Id, make: Make, count: NonZeroU16) -> Self {
        let item = Self { kind: kind.clone(), left: count, make };
        Self { left: item.uses_when_new(content).unwrap_or(count), ..item }
    }

    /// What a site yields.
    pub fn raw(content: &Content, geology: &Geology, index: u8, count: NonZeroU16) -> Self {
        let resource = geology.resource(index);
        let (hardness, traits) = (resource.hardness, resource.traits.clone());
        let make = Make { resource: Some(index), hardness, traits, temper: 0 };
        Self::made(content, content.geology.item(resource.source), make, count)
    }

    pub fn role(&self, content: &Content) -> Role {
        content.items[&self.kind].role
    }

    /// Its kind's, then those of each of its properties, once however many parts brought it.
    pub fn rules<'c>(&self, content: &'c Content) -> impl Iterator<Item = &'c [Rule]> {
        let (kind, traits) = (&content.items[&self.kind], &self.make.traits);
        let distinct = traits.iter().enumerate().filter(move |(index, one)| {
            traits[..*index].iter().all(|earlier| earlier.property != one.property)
        });
        let aspects =
            distinct.filter_map(|(_, one)| content.properties[&one.property].aspect(kind.role));
        [&kind.rules[..]].into_iter().chain(aspects.map(|aspect| &aspect.rules[..]))
    }

    /// `base` as its own rules change it.
    pub fn modified(&self, content: &Content, quantity: Quantity, base: i32) -> i32 {
        let changes = self.rules(content).flatten().filter_map(|rule| rule.change_to(quantity));
        rule::changed(base, changes)
    }

    pub fn uses_when_new(&self, content: &Content) -> Option<NonZeroU16> {
        let Lifespan::WornOut { uses, .. } = self.role(content).life() else { return None };
        let percent = 100 + self.make.hardness.unwrap_or(0) * content.geology.crafting.uses_percent;
        let uses = self.modified(content, Quantity::Uses, i32::from(uses.get()) * percent / 100);
        Some(
            NonZeroU16::new((uses * (100 + self.make.temper) / 100) as u16)
                .unwrap_or(NonZeroU16::MIN),
        )
    }

    pub fn damage(&self, content: &Content) -> Option<i32> {
        let (Role::Weapon { damage, .. }
        | Role::Thrown { damage, .. }
        | Role::Snare { damage, .. }) = self.role(content)
        else {
            return None;
        };
        let edge = self.make.hardness.unwrap_or(0) / content.geology.crafting.hardness_a_damage;
        Some(self.modified(content, Quantity::Force, damage + edge).max(1))
    }

    /// A draught heals only by the food that went into it.
    pub fn heals(&self, content: &Content) -> Option<i32> {
        match self.role(content) {
            Role::Food { heals, .. } => Some(self.modified(content, Quantity::Force, heals)),
            Role::Draught { .. } => {
                Some(self.modified(content, Quantity::Force, 0)).filter(|&heals| heals > 0)
            }
            _ => None,
        }
    }

    /// A material's own, or the hardest rock that a mattock works: one step harder than its head.
    pub fn hardness(&self, content: &Content) -> Option<i32> {
        match (self.role(content), self.make.hardness) {
            (Role::Mattock { .. }, Some(head)) => {
                Some((head + 1).min(content.geology.mining.hardest))
            }
            (Role::Mattock { hardness, .. }, None) => Some(hardness),
            (Role::Material { .. }, hardness) => hardness,
            _ => None,
        }
    }

    pub fn stacks_with(&self, other: &Self) -> bool {
        self.kind == other.kind && self.make == other.make
    }

    /// What remains once `amount` is gone.
    pub fn less(&self, amount: u16) -> Option<Self> {
        let left = NonZeroU16::new(self.left.get().saturating_sub(amount))?;
        Some(Self { left, ..self.clone() })
    }
}
