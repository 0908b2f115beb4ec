//! The rule language: *when* something happens, *if* something holds, *do* something.
//! docs/rule-language.md is its manual.

mod parse;
mod queries;

pub use queries::{changed, describe, statuses_granted};

use super::SiteKind;
use super::Time;
use serde::{Deserialize, Serialize};

use super::Id;

/// One parsed line of the rule language.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Rule {
    pub body: RuleKind,
    pub conditions: Vec<Condition>,
    /// Its numbers in the order written, without signs, for descriptions to quote.
    pub numbers: Vec<i32>,
}

/// The three forms of a rule: `when` has effects that a trigger fires, `modify` changes a quantity,
/// and `grant` allows something that is otherwise impossible.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RuleKind {
    When(Trigger, Vec<Effect>),
    /// With a number and a `Countable`, the change applies once for every so many of those.
    Modify(Quantity, Change, Option<(i32, Countable)>),
    Grant(Ability),
}

/// Something that the player can do only while a rule grants it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ability {
    /// This and the next three add a weapon's pattern to the player's strikes.
    Reach,
    Diagonal,
    Cleave,
    Pierce,
    /// Heavy creatures can be pushed.
    PushHeavy,
    /// A block or a parry meets even an unblockable blow.
    BlockAnything,
    /// A fatal wound leaves 1 health instead.
    LastStand,
    /// Gear that takes several rocks can be made of two minerals.
    Fusing,
    /// Crafted gear loses the properties that are known to be bad.
    Refining,
    /// Crafted gear also has the properties of the worn gear of its kind.
    Inheriting,
    /// A mattock cuts through walls, but never out of the ground between two gates.
    Tunnel,
    /// A weapon that is picked up goes into the pack, even when the hands are empty.
    Fists,
}

/// Something of the player's that a rule can count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Countable {
    Artifacts,
    Curses,
    Boons,
    Companions,
    Structures,
    Gems,
    /// The creatures in sight that are hunting the player.
    Hunters,
    /// The health that the player is missing.
    Wounds,
    /// The pieces of gear that are stored and not worn.
    Spares,
    /// The portions of raw fish, and of mined rock, that are stored.
    Fish,
    Rocks,
    /// The kinds of fish that have been hooked in this run.
    Species,
    /// The kinds of mineral that are known by name.
    Minerals,
    /// The themes whose sets are complete.
    Sets,
    /// The kinds of destination that this run has been to.
    Places,
    Vows,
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
    /// The other blocks the owner's attack. A parry does not count.
    Blocked,
    /// The owner's charge ends against a wall or a pillar.
    Crashes,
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
    /// The first hunter of a fight has noticed the player.
    FightBegins,
    /// The last hunter of a fight is killed or knocked out.
    Wins,
    /// The player leaves a cave.
    ComesHome,
    /// The owner pushes the other into something.
    Slams,
    /// One creature's blow lands on another, which is the rule's `other`.
    Crossfire,
    /// A fish is thrown back.
    Releases,
    /// A puzzle chamber is solved unaided.
    Solves,
    /// A last stand has saved the player.
    Survives,
    /// The player leaves a cave, and the other, whom they have seen, is still alive in it.
    Passes,
    /// The other dies by no doing of the player's.
    Outlives,
    /// The player cuts through a wall.
    Tunnels,
    /// The player wins the run.
    Finishes,
}

/// A number that rules can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Quantity {
    StrikeDamage,
    ThrowDamage,
    /// The damage of a creature's attack, which is fixed as it is telegraphed.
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
    /// The uses of the item being made, or the number of portions made.
    Uses,
    /// The damage or the healing of the item that has the rule.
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
    /// The number of missiles that a throw uses up. At 0, the missile comes back.
    ThrowUse,
    /// The damage to a creature that the owner pushes into something.
    Slam,
    /// The hardest rock that the owner's mattocks can mine.
    Hardness,
    /// The percentage of its uses that crafted gear has.
    Temper,
    /// The portions that a recipe for food makes.
    Dishes,
    PackSlots,
    /// The stacks that the chest holds.
    Storage,
    /// How many Artifacts can be held.
    Artifacts,
    /// How many Artifacts are offered.
    Offers,
    /// The gems that breaking an Artifact gives.
    Gems,
    CurseRisk,
    CurseLength,
    /// The size of the fish that bites.
    Bite,
    /// How many companions can follow.
    Company,
    CompanionDamage,
    /// How many boons the player can have.
    Boons,
    /// The health that supper restores.
    Supper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Add(i32),
    Percent(i32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    pub negated: bool,
    pub test: Test,
}

/// What a condition asks about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Test {
    Is(Party, Fact),
    Has(Party, Id),
    HealthAtMost(Party, i32),
    /// This holds on every nth time that the trigger has happened to the player.
    Every(i32, Trigger),
    /// This holds from the nth time that the trigger happens onwards.
    Count(i32, Trigger),
    Depth(i32),
    Kind(Party, Id),
    /// A creature of this kind is alive in the cave.
    Alive(Id),
    /// This holds once the trigger has happened to the player this many times. Unlike `Count`, it
    /// is for use outside that trigger.
    Did(i32, Trigger),
    Noted(Id),
    Carries(i32, Id),
    Time(Time),
    /// The house has reached this stage, counted from 1.
    House(i32),
    Company(i32),
    Bounty(BountyFact),
    With(i32, Countable),
    StandsIn(Party, Id),
    /// The run has this origin.
    As(Id),
    /// The cave is of this network or this destination.
    In(Id),
    /// The player has seen this kind of creature in this run.
    Met(Id),
    Short,
}

/// A state of the bounty that a condition can ask about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BountyFact {
    Offered,
    /// The bounty has been taken, and its depth is not yet passed.
    Open,
    /// This and the rest say how a bounty ended, once its depth is passed.
    Missed,
    Found,
    Cleared,
}

/// A list of conditions with no rule round it, such as the `if` of a reply.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Conditions(pub Vec<Condition>);

/// Something that `WHO is FACT` can ask about the player or a creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// It is at half health or less.
    Wounded,
    Recovering,
    Flying,
    /// It is a creature, and not the player, a trap or an element.
    Creature,
    /// Its power is below steady.
    Hushed,
    /// Its power is above steady.
    Blazing,
    Cursed,
    Guardian,
}

/// One of the two who are involved in a trigger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    #[serde(rename = "self")]
    Owner,
    Other,
}

/// Who an effect applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    One(Party),
    /// Everyone but the owner within this many tiles, with nothing solid between.
    Near(i32),
    /// The same as `Near`, but without the player.
    Kin(i32),
    /// The creatures within this many tiles of the other.
    Around(i32),
    /// Every creature on this side of the gates, seen or not.
    All,
}

/// Something that a `when` rule does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    Hurt(Target, i32),
    /// Heals creatures only, because the player is healed by food alone.
    Heal(Target, i32),
    Tire(Target, i32),
    Refresh(Target, i32),
    /// Moves the target away from the owner, or towards it when the distance is negative.
    Push(Target, i32),
    Afflict(Target, Id, i32),
    Cure(Target, Id),
    Give(i32, Id),
    /// Takes uses from the player's weapon.
    Wear(i32),
    /// Gives uses back to the player's weapon, but never makes it as good as new.
    Mend(i32),
    Reveal(Secret),
    /// Puts creatures to sleep.
    Lull(Target),
    /// Every creature within this many tiles comes hunting, asleep or not.
    Alarm(i32),
    /// Takes uses from the player's shield.
    Dent(i32),
    /// The owner takes something from the player's pack, and runs.
    Steal,
    Summon(i32, Id),
    /// Summons creatures apart from each other, a short walk from the player.
    Plant(i32, Id),
    /// Spreads an element over the tiles within this many steps of the owner.
    Spill(Id, i32),
    /// The owner reappears up to this many tiles away, as far from its enemies as it can.
    Blink(i32),
    /// The owner dies.
    Perish,
    /// Unlocks the move whose rule this is.
    Learn,
    /// Unlocks the first move that is still locked.
    Teach,
    /// Spreads an element over the tiles within this many steps of the other.
    Splash(Id, i32),
    /// Gives uses back to all the player's gear, but never makes it as good as new.
    Patch(i32),
    /// Gives items as `Give` does, but puts them in the chest if there is one.
    Stock(i32, Id),
    /// Stocks more of what was last gathered from that kind of site.
    Copy(SiteKind, i32),
    /// Confirms the cues of all that is carried or stored.
    Assay,
    Gem(i32),
    /// Takes this many caves or fights off every curse.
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
    /// The action that the player is taking costs no turn.
    Quicken,
    /// The player eats a hot meal that heals this much.
    Serve(i32),
    /// Heals every companion.
    Tend(i32),
    /// A companion that has not been hired before joins, if there is a place.
    Recruit,
    /// Lays a curse that the seed picks on the player.
    Curse,
    /// Turns curses into their boons, while there are places for them.
    Bless,
    /// Takes gems from the player.
    Spend(i32),
    /// Explains every mineral and fish of this depth.
    Survey,
    /// Replaces the Artifacts on offer.
    Redraw,
    /// Completes the feat whose rule this is.
    Achieve,
}

impl Effect {
    /// Whether it acts on the cave, and so can do nothing between caves.
    pub fn needs_a_cave(&self) -> bool {
        use Effect::*;
        matches!(
            self,
            Reveal(_) | Survey | Lull(_) | Alarm(_) | Summon(..) | Plant(..) | Spill(..) | Blink(_)
        )
    }
}

/// What a `reveal` effect puts on the player's map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Secret {
    Openers,
    Items,
    Sites,
    Map,
}

/// What a rule is about: the trigger that it waits for, or what it changes or grants.
#[derive(Clone, Copy)]
pub enum Topic {
    Trigger(Trigger),
    Quantity(Quantity),
    Ability(Ability),
}

impl Topic {
    /// Whether any of `rules` is about this.
    #[inline]
    pub fn is_in(self, rules: &[Rule]) -> bool {
        rules.iter().any(|rule| match self {
            Self::Trigger(trigger) => rule.waits_for(trigger),
            Self::Quantity(quantity) => rule.change_to(quantity).is_some(),
            Self::Ability(ability) => rule.grants(ability),
        })
    }
}
