//! What the player carries, and how it is used up.

mod pack;
mod using;
mod wear;

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use crate::content::{Content, Id, Role};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub kind: Id,
    /// Portions in a stack, or uses of a tool. An item with none left does not exist.
    pub left: NonZeroU16,
}

impl Item {
    /// One portion, or a tool in new condition.
    pub fn new(content: &Content, kind: &Id) -> Self {
        let left = content.items[kind].role.uses().unwrap_or(NonZeroU16::MIN);
        Self { kind: kind.clone(), left }
    }

    pub fn role(&self, content: &Content) -> Role {
        content.items[&self.kind].role
    }

    /// What remains once `amount` is gone.
    fn less(&self, amount: u16) -> Option<Self> {
        let left = NonZeroU16::new(self.left.get().saturating_sub(amount))?;
        Some(Self { kind: self.kind.clone(), left })
    }
}
