//! The rule language: *when* something happens, *if* something holds, *do* something.
//! docs/rule-language.md is its manual.

mod parse;

use serde::{Deserialize, Serialize};

use super::Id;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Rule {
    pub body: Body,
    pub conditions: Vec<Condition>,
    /// Its numbers in the order written, without signs, for descriptions to quote.
    pub numbers: Vec<i32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    When(Trigger, Vec<Effect>),
    Modify(Quantity, Change),
}

/// Something that happens to a rule's owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    SectionBegins,
    TurnEnds,
    Waits,
    /// The owner's blow lands on the other.
    Hits,
    /// The other's blow lands on the owner.
    Struck,
    Kills,
    Dies,
    Dodges,
    Blocks,
    Shoves,
    Eats,
    ItemBreaks,
    GateOpens,
    SteppedOn,
    /// The Artifact itself is broken.
    Broken,
}

/// A number that rules can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Quantity {
    StrikeDamage,
    ThrowDamage,
    DamageTaken,
    Healing,
    Wear,
    Sight,
    NoticeRange,
    StrikeCost,
    DodgeCost,
    BlockCost,
    ShoveCost,
    ThrowCost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Add(i32),
    Percent(i32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    pub negated: bool,
    pub test: Test,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    Is(Party, Fact),
    Has(Party, Id),
    HealthAtMost(Party, i32),
    /// Holds on every nth time that the trigger has happened to the player.
    Every(i32, Trigger),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Unaware,
    WindingUp,
    Unhurt,
    Hunted,
    BareHanded,
    Adjacent,
    Wading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    #[serde(rename = "self")]
    Owner,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    One(Party),
    /// Everyone but the owner within this many tiles, with nothing solid between.
    Near(i32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Hurt(Target, i32),
    Tire(Target, i32),
    Refresh(Target, i32),
    /// Away from the owner, or towards it when negative.
    Push(Target, i32),
    Afflict(Target, Id, i32),
    Cure(Target, Id),
    Give(i32, Id),
    /// Takes uses from the player's weapon.
    Wear(i32),
    /// Gives uses back to it, never to the full.
    Mend(i32),
    Reveal(Secret),
    /// Every creature within this many tiles loses track of the player.
    Lull(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Secret {
    Openers,
    Items,
    Map,
}

impl Rule {
    pub fn effects(&self) -> &[Effect] {
        match &self.body {
            Body::When(_, effects) => effects,
            Body::Modify(..) => &[],
        }
    }
}

/// `text` with `{1}`, `{2}` and so on replaced by the numbers of `rules`, so that the words cannot
/// drift from the effect.
pub fn describe(text: &str, rules: &[Rule]) -> String {
    super::template::fill(text, |slot| {
        let place = slot.parse::<usize>().ok()?.checked_sub(1)?;
        rules.iter().flat_map(|rule| &rule.numbers).nth(place).map(i32::to_string)
    })
}

/// The statuses that `rules` put on their own owner.
pub fn statuses_granted(rules: &[Rule]) -> impl Iterator<Item = &Id> {
    rules.iter().flat_map(Rule::effects).filter_map(|effect| match effect {
        Effect::Afflict(Target::One(Party::Owner), status, _) => Some(status),
        _ => None,
    })
}
