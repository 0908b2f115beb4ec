//! Actions with labels, for buttons and menus. The rules decide whether each one can be taken.

use serde::Serialize;
use tsify::Tsify;

use super::words::{Slots, Words};
use crate::content::Content;
use crate::game::rules::{Action, Plan, Refusal};
use crate::game::view::error::GameError;
use crate::game::view::gate::Planner;

/// An action that the player can take now, with the label for its button.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Choice {
    pub label: String,
    pub action: Action,
}

/// An action that is shown whether or not the player can take it now.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Prospect {
    pub label: String,
    pub action: Action,
    /// The reason that the action would be refused, or `null` if it would be accepted.
    pub obstacle: Option<String>,
}

impl Prospect {
    /// Returns the same action as a choice, unless it would be refused.
    pub(in crate::game::view) fn choice(&self) -> Option<Choice> {
        self.obstacle
            .is_none()
            .then(|| Choice { label: self.label.clone(), action: self.action.clone() })
    }
}

/// Puts a refusal into words. A refusal can mention any system, and every system shows refusals, so
/// the systems call back through this trait instead of importing each other.
pub trait ExplainRefusal {
    fn explain(&self, refusal: &Refusal) -> GameError;
}

/// Makes choices and prospects. It plans each action with the code that would perform it, so a
/// choice is never refused.
#[derive(Clone, Copy)]
pub struct ChoiceBuilder<'a> {
    content: &'a Content,
    planner: Planner<'a>,
    refusals: &'a dyn ExplainRefusal,
}

impl<'a> ChoiceBuilder<'a> {
    pub fn new(
        content: &'a Content,
        planner: Planner<'a>,
        refusals: &'a dyn ExplainRefusal,
    ) -> Self {
        Self { content, planner, refusals }
    }

    pub fn plan(&self, action: &Action) -> Result<Plan, Refusal> {
        self.planner.plan(action)
    }

    pub fn allows(&self, action: &Action) -> bool {
        self.plan(action).is_ok()
    }

    pub fn explain(&self, refusal: &Refusal) -> GameError {
        self.refusals.explain(refusal)
    }

    /// Returns the reason that `action` would be refused, if it would be.
    pub fn obstacle(&self, action: &Action) -> Option<String> {
        self.plan(action).err().map(|refusal| self.explain(&refusal).message)
    }

    /// Returns `None` if the rules would refuse `action`. `label` is a key of content/words.toml.
    pub fn choice(&self, action: Action, label: &str, slots: &Slots) -> Option<Choice> {
        self.allows(&action).then(|| Choice { label: self.content.say(label, slots), action })
    }

    pub fn prospect(&self, action: Action, label: &str, slots: &Slots) -> Prospect {
        Prospect { label: self.content.say(label, slots), obstacle: self.obstacle(&action), action }
    }
}
