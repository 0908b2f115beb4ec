//! An item, which is one tool or one stack, and the numbers that its materials give it.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use crate::content::rule::{self, Quantity, Rule};
use crate::content::{Content, Gear, Id, Lifespan, Role};
use crate::geology::{Geology, Trait};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub kind: Id,
    /// Portions in a stack, or uses of a tool. An item with none left does not exist.
    pub left: NonZeroU16,
    #[serde(rename = "make", default, skip_serializing_if = "Composition::is_plain")]
    pub composition: Composition,
}

/// What an item is made of.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Composition {
    /// The mineral or fish that it is named after, as an index into the run's geology.
    pub resource: Option<u8>,
    /// The hardness of the material itself, or of the head that a tool was made with.
    pub hardness: Option<i32>,
    pub traits: Vec<Trait>,
    /// The percentage of uses that the crafting added, or took away.
    pub temper: i32,
}

impl Composition {
    fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}

impl Item {
    /// One portion, or a tool in new condition.
    pub fn new(content: &Content, id: &Id) -> Self {
        let kind = &content.items[id];
        let plainly = |property: &Id| Trait { property: property.clone(), cue: None };
        let composition = Composition {
            resource: None,
            hardness: if let Role::Material { hardness, .. } = kind.role { hardness } else { None },
            traits: kind.properties.iter().map(plainly).collect(),
            temper: 0,
        };
        Self::made(content, id, composition, NonZeroU16::MIN)
    }

    /// One portion, or a tool that someone else has been using. A lamp is found full, since a part of
    /// one would burn out within the same walk.
    pub fn found(content: &Content, id: &Id) -> Self {
        let item = Self::new(content, id);
        if item.role(content).gear() == Some(Gear::Lamp) {
            return item;
        }
        let spent = u32::from(100u16.saturating_sub(content.tuning.player.found_percent));
        item.less((u32::from(item.left.get() - 1) * spent / 100) as u16).unwrap_or(item)
    }

    /// One stack of `count` portions, or that many pieces of gear.
    pub fn several(content: &Content, id: &Id, count: i32) -> Vec<Self> {
        let item = Self::new(content, id);
        match item.role(content).stack() {
            Some(_) => {
                Vec::from_iter(NonZeroU16::new(count as u16).map(|left| Self { left, ..item }))
            }
            None => vec![item; count as usize],
        }
    }

    /// `count` portions, or one tool in new condition.
    pub fn made(content: &Content, kind: &Id, composition: Composition, count: NonZeroU16) -> Self {
        let item = Self { kind: kind.clone(), left: count, composition };
        Self { left: item.uses_when_new(content).unwrap_or(count), ..item }
    }

    /// `count` portions of the mineral or fish with this index, as a site yields it.
    pub fn raw(content: &Content, geology: &Geology, index: u8, count: NonZeroU16) -> Self {
        let resource = geology.resource(index);
        let (hardness, traits) = (resource.hardness, resource.traits.clone());
        let composition = Composition { resource: Some(index), hardness, traits, temper: 0 };
        Self::made(content, content.geology.item(resource.source), composition, count)
    }

    pub fn role(&self, content: &Content) -> Role {
        content.items[&self.kind].role
    }

    /// The rules of its kind, then of each property. A property that two parts share counts once.
    pub fn rules<'c>(&self, content: &'c Content) -> impl Iterator<Item = &'c [Rule]> {
        let (kind, traits) = (&content.items[&self.kind], &self.composition.traits);
        let distinct = traits.iter().enumerate().filter(move |(index, one)| {
            traits[..*index].iter().all(|earlier| earlier.property != one.property)
        });
        let aspects =
            distinct.filter_map(|(_, one)| content.properties[&one.property].aspect(kind.role));
        [&kind.rules[..]].into_iter().chain(aspects.map(|aspect| &aspect.rules[..]))
    }

    /// `base` as the item's own rules change it.
    pub fn modified(&self, content: &Content, quantity: Quantity, base: i32) -> i32 {
        let changes = self.rules(content).flatten().filter_map(|rule| rule.change_to(quantity));
        rule::changed(base, changes)
    }

    pub fn uses_when_new(&self, content: &Content) -> Option<NonZeroU16> {
        let Lifespan::WornOut { uses, .. } = self.role(content).life() else { return None };
        let percent =
            100 + self.composition.hardness.unwrap_or(0) * content.geology.crafting.uses_percent;
        let uses = self.modified(content, Quantity::Uses, i32::from(uses.get()) * percent / 100);
        Some(
            NonZeroU16::new((uses * (100 + self.composition.temper) / 100) as u16)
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
        Some(self.modified(content, Quantity::Force, damage).max(1))
    }

    /// The health that it restores. A draught heals only by the food that went into it.
    pub fn heals(&self, content: &Content) -> Option<i32> {
        match self.role(content) {
            Role::Food { heals, .. } => Some(self.modified(content, Quantity::Force, heals)),
            Role::Draught { .. } => {
                Some(self.modified(content, Quantity::Force, 0)).filter(|&heals| heals > 0)
            }
            _ => None,
        }
    }

    /// A material's hardness, or for a mattock the hardest rock that it works, which is one step
    /// harder than its head.
    pub fn hardness(&self, content: &Content) -> Option<i32> {
        match (self.role(content), self.composition.hardness) {
            (Role::Mattock { .. }, Some(head)) => {
                Some((head + 1).min(content.geology.mining.hardest))
            }
            (Role::Mattock { hardness, .. }, None) => Some(hardness),
            (Role::Material { .. }, hardness) => hardness,
            _ => None,
        }
    }

    /// The number by which two pieces of gear of one kind are compared, if they have one.
    pub fn strength(&self, content: &Content) -> Option<i32> {
        self.hardness(content).or(self.damage(content)).or(self.role(content).stops())
    }

    pub fn is_ingredient(&self, content: &Content) -> bool {
        content.items[&self.kind].is_ingredient()
    }

    pub fn is_nearly_broken(&self, content: &Content) -> bool {
        let third = self.uses_when_new(content).map_or(0, |new| new.get().div_ceil(3));
        self.left.get() <= content.tuning.player.last_uses.min(third)
    }

    pub fn stacks_with(&self, other: &Self) -> bool {
        self.kind == other.kind && self.composition == other.composition
    }

    /// The part of this stack that is missing from `rest`, if any is.
    pub(super) fn without(&self, rest: Option<&Self>) -> Option<Self> {
        self.less(rest.map_or(0, |rest| rest.left.get()))
    }

    /// What remains once `amount` portions or uses are gone.
    pub fn less(&self, amount: u16) -> Option<Self> {
        let left = NonZeroU16::new(self.left.get().saturating_sub(amount))?;
        Some(Self { left, ..self.clone() })
    }
}
