//! Kinds of creature, and the temporary statuses that a creature or the player can have.

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use super::values::default;
use super::{Figure, Id, Span};

/// A kind of creature. One with `phases` is a guardian.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// The clue that a side branch's sign gives about this creature, without naming it.
    #[serde(default)]
    pub spoor: String,
    /// The depths at which it is generated. Without them, it appears only as a guardian, in a camp
    /// or by being summoned.
    #[serde(default)]
    pub depths: Option<Span>,
    /// The network that it belongs to. Without one, it belongs to the first way.
    #[serde(default)]
    pub network: Option<Id>,
    pub health: i32,
    /// It is knocked out when this runs out.
    #[serde(default = "default::<6>")]
    pub stamina: i32,
    /// How dangerous it is. A side branch's sign tells of the creature with the most.
    pub threat: i32,
    /// It uses the first of these that would reach its target.
    pub attacks: Vec<Id>,
    /// How many live together, if no encounter names it.
    #[serde(default = "Span::one")]
    pub group: Span,
    /// The percentage that are found asleep, outside an encounter.
    #[serde(default = "default::<25>")]
    pub sleeps: i32,
    /// Whether it is awake by day or by night, if the time affects it.
    #[serde(default)]
    pub wakes: Option<super::Time>,
    /// How many tiles away it notices the player.
    #[serde(default = "default::<4>")]
    pub senses: i32,
    #[serde(default)]
    pub pace: Pace,
    #[serde(default)]
    pub habits: Vec<Habit>,
    /// The elements that do nothing to it.
    #[serde(default)]
    pub immune: Vec<Id>,
    /// A guardian's later phases, in order.
    #[serde(default)]
    pub phases: Vec<GuardianPhase>,
    /// Whether it may carry a key.
    #[serde(default)]
    pub keeper: bool,
    #[serde(default)]
    pub loot: Vec<Loot>,
    #[serde(default)]
    pub rules: Vec<Rule>,
}

impl Monster {
    pub fn lives_at(&self, depth: u32) -> bool {
        self.depths.is_some_and(|depths| depths.holds(depth as i32))
    }

    pub fn is_guardian(&self) -> bool {
        !self.phases.is_empty()
    }

    /// The attacks that it has in `phase`. Every creature starts in phase 0.
    pub fn attacks_in(&self, phase: u8) -> &[Id] {
        let later = usize::from(phase).checked_sub(1).and_then(|index| self.phases.get(index));
        later.map_or(&self.attacks, |phase| &phase.attacks)
    }
}

/// A built-in behaviour that a kind of creature can opt into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    /// It is in the air, except while it recovers from an attack, sleeps or is held.
    Flies,
    Swims,
    /// It cannot be pushed or changed places with.
    Heavy,
    /// It walks between its home and the next chamber.
    Patrols,
    /// It runs once it is wounded.
    Flees,
    /// It backs off while it has no attack ready.
    KeepsAway,
    /// It goes to corpses and eats them.
    Scavenges,
    /// It is a cannon, which the player takes over by walking into it.
    Seizable,
}

/// A later part of a guardian's fight, with its own attacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuardianPhase {
    /// The phase begins when the guardian's health falls to this percentage.
    pub percent: i32,
    /// The message shown as the phase begins.
    pub text: String,
    pub attacks: Vec<Id>,
    #[serde(default)]
    pub rules: Vec<Rule>,
}

/// How fast a creature walks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Still,
    /// It takes a step every other turn.
    Slow,
    #[default]
    Steady,
    /// It takes two steps a turn.
    Quick,
}

/// An item that a creature may carry, and the percentage chance that it does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loot {
    pub item: Id,
    pub percent: i32,
}

/// A condition, such as poisoned, that lasts a number of turns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Status {
    /// The adjective, as in "you are poisoned".
    pub name: String,
    /// The noun, as in "killed by the poison".
    pub noun: String,
    pub figure: Figure,
    pub text: String,
    /// Whether its bearer loses its turns.
    #[serde(default)]
    pub stuns: bool,
    /// Whether its bearer cannot step.
    #[serde(default)]
    pub roots: bool,
    /// Whether its bearer flies.
    #[serde(default)]
    pub lifts: bool,
    /// Whether a creature that bears it runs away.
    #[serde(default)]
    pub routs: bool,
    #[serde(default)]
    pub rules: Vec<Rule>,
}
