//! The rule language: *when* something happens, *if* something holds, *do* something.
//! docs/rule-language.md is its manual.

mod parse;

use super::SiteKind;
use super::Time;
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
    /// The owner's attack comes down, whether or not anyone is under it.
    Attacks,
    /// The owner's blow lands on the other.
    Hits,
    /// The other's blow lands on the owner.
    Struck,
    Kills,
    KnocksOut,
    Dies,
    Dodges,
    Blocks,
    Shoves,
    Throws,
    Robs,
    /// The owner vaults, or changes places with the other.
    Slips,
    Eats,
    ItemBreaks,
    Mines,
    /// A fish is landed.
    Catches,
    Crafts,
    GateOpens,
    SteppedOn,
    /// The other ends a turn in an element.
    StoodIn,
    /// A guardian enters a new phase.
    Rouses,
    /// The Artifact itself is broken.
    Broken,
    /// The Artifact or the service itself is used.
    Used,
    /// The player has broken an Artifact.
    Shatters,
    Cursed,
    /// Another stretch of new ground has been seen.
    Explores,
    /// The player steps into the zone that has the rule, or out of it.
    Enters,
    Leaves,
    /// A camp is cleared.
    Clears,
    /// A bounty is paid.
    Collects,
    /// A companion dies.
    Buries,
}

/// A number that rules can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Quantity {
    StrikeDamage,
    ThrowDamage,
    /// A creature's, at the moment of the telegraph.
    AttackDamage,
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
    /// The minerals from one outcrop.
    Yield,
    /// How far mining is heard.
    Noise,
    /// The portions of one fish.
    Catch,
    /// The wear of landing a big fish.
    Landing,
    /// Of the thing being made: its uses, or how many there are of it.
    Uses,
    /// Of the item that has the rule: its damage or its healing.
    Force,
    MaxStamina,
    /// The stamina that a turn of waiting or sleep restores.
    Recovery,
    /// The stamina that raised power costs each turn.
    Burn,
    /// The stamina for a hushed step near a creature.
    SneakCost,
    /// The turns between the other's telegraph and its blow. It can only grow.
    Windup,
    ThrowRange,
    /// At 0, what is thrown comes back.
    ThrowUse,
    /// The damage to a creature that the owner pushes into something.
    Slam,
    /// Of the rock that the owner's mattocks work.
    Hardness,
    /// The percentage of its uses that crafted gear has.
    Temper,
    /// The portions that a recipe for food makes.
    Dishes,
    PackSlots,
    /// The stacks that the chest holds.
    Storage,
    /// How many can be held.
    Artifacts,
    /// How many Artifacts are offered.
    Offers,
    /// Those in an Artifact.
    Gems,
    CurseRisk,
    CurseLength,
    /// The size of the fish that bites.
    Bite,
    /// How many companions can follow.
    Company,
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
    /// Holds from the nth time on.
    Count(i32, Trigger),
    Depth(i32),
    Kind(Party, Id),
    /// Holds once the trigger has happened to the player this many times, for use outside that trigger.
    Did(i32, Trigger),
    Noted(Id),
    Carries(i32, Id),
    Time(Time),
    /// The house has reached this stage, counted from 1.
    House(i32),
    Company(i32),
    Bounty(BountyFact),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BountyFact {
    Offered,
    /// Taken, with its depth not yet passed.
    Open,
    /// The rest are what became of one whose depth is passed.
    Missed,
    Found,
    Cleared,
}

/// The `if` of a rule, standing alone.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Conditions(pub Vec<Condition>);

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
    OnGrowth,
    /// At half health or less.
    Wounded,
    Recovering,
    Flying,
    /// As against the player, a trap or an element.
    Creature,
    /// Below steady power, and above it.
    Hushed,
    Blazing,
    Cursed,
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
    /// The same, leaving out the player.
    Kin(i32),
    /// The creatures within this many tiles of the other.
    Around(i32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Hurt(Target, i32),
    /// Creatures only: the player is healed by food alone.
    Heal(Target, i32),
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
    /// Every creature within this many tiles comes hunting, asleep or not.
    Alarm(i32),
    /// Takes uses from the player's shield.
    Dent(i32),
    /// The owner takes something from the player's pack, and runs.
    Steal,
    Summon(i32, Id),
    /// An element, over the tiles within this many steps.
    Spill(Id, i32),
    /// The owner reappears up to this many tiles away, as far from its enemies as it can.
    Blink(i32),
    /// The owner dies.
    Perish,
    /// Unlocks the move whose rule this is.
    Learn,
    /// Unlocks the first move that is still locked.
    Teach,
    /// As `Spill`, round the other.
    Splash(Id, i32),
    /// Gives uses back to all that the player wears, never to the full.
    Patch(i32),
    /// As `Give`, into the chest if there is one.
    Stock(i32, Id),
    /// Stocks more of what was last gathered from that kind of site.
    Copy(SiteKind, i32),
    /// Confirms the cues of all that is carried or stored.
    Assay,
    Gem(i32),
    /// Takes this many tiles off every curse.
    Absolve(i32),
    /// Counts as this many deeds for every Artifact that is recharging.
    Recharge(i32),
    /// Makes or unmakes a note, which `noted` can test for the rest of the run.
    Note(Id),
    Forget(Id),
    /// Takes the bounty on offer.
    Pledge,
    /// Closes the last bounty, and pays it if its camp was cleared.
    Settle,
    /// Takes the library's books back.
    Reshelve,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Secret {
    Openers,
    Items,
    Sites,
    Map,
}

impl Rule {
    pub fn change_to(&self, quantity: Quantity) -> Option<Change> {
        match self.body {
            Body::Modify(changed, change) if changed == quantity => Some(change),
            _ => None,
        }
    }

    /// The same rule, with only the effects that pass `is_kept`.
    pub fn with_effects(mut self, is_kept: impl Fn(&Effect) -> bool) -> Self {
        if let Body::When(_, effects) = &mut self.body {
            effects.retain(is_kept);
        }
        self
    }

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

/// The statuses that `rules` put on anyone.
pub fn statuses_granted(rules: &[Rule]) -> impl Iterator<Item = &Id> {
    rules.iter().flat_map(Rule::effects).filter_map(|effect| match effect {
        Effect::Afflict(_, status, _) => Some(status),
        _ => None,
    })
}

/// `base` after `changes`: sums first, then percentages, and never below 0.
pub fn changed(base: i32, changes: impl Iterator<Item = Change>) -> i32 {
    // Keeps a pile of percentages from overflowing.
    const LARGEST: i32 = 9_999;
    let (sum, percent) = changes.fold((base, 100), |(sum, percent), change| match change {
        Change::Add(amount) => (sum + amount, percent),
        Change::Percent(share) => (sum, (percent * share / 100).min(LARGEST)),
    });
    (sum.clamp(0, LARGEST) * percent / 100).min(LARGEST)
}
