//! Creatures' attacks and the player's moves.

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use super::values::default;
use super::{Figure, Id};

/// The three messages of an attack or a move: as it is prepared, as it is made and as it lands.
/// They may name `{attacker}`, `{defender}` and `{damage}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beats {
    pub hue: Id,
    pub telegraph: String,
    pub announce: String,
    pub result: String,
}

/// A `#rrggbb` colour for each beat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hue {
    pub telegraph: String,
    pub announce: String,
    pub result: String,
}

/// A creature's attack. It is telegraphed by marking tiles, and lands `windup` turns later.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub name: String,
    pub text: String,
    pub beats: Beats,
    pub shape: Shape,
    pub damage: i32,
    /// The number of turns between the telegraph and the blow.
    #[serde(default = "default::<1>")]
    pub windup: i32,
    /// The number of turns for which the attacker is helpless afterwards.
    #[serde(default)]
    pub recover: i32,
    /// The number of turns before this attack can be used again.
    #[serde(default)]
    pub cooldown: i32,
    #[serde(default)]
    pub motion: Motion,
    /// Whether it reaches a target in the air from the ground. A flyer's attacks always do.
    #[serde(default)]
    pub high: bool,
    /// Whether it goes through a block or a parry.
    #[serde(default)]
    pub unblockable: bool,
    /// The element that it leaves on its tiles.
    #[serde(default)]
    pub leaves: Option<Id>,
    /// An attack that is telegraphed at once after this one, if it would reach.
    #[serde(default)]
    pub then: Option<Id>,
    /// Whether it can be used only once in a creature's life.
    #[serde(default)]
    pub once: bool,
    #[serde(default)]
    pub rules: Vec<Rule>,
}

/// The tiles that an attack marks, and how far it reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Shape {
    /// This many tiles straight ahead.
    Line(i32),
    /// A wedge that widens by a tile on each side with every step.
    Cone(i32),
    /// The tile in front, and this many tiles to each side of it.
    Arc(i32),
    /// Every tile within this distance of the attacker.
    Ring(i32),
    /// A line in each of the four directions.
    Cross(i32),
    /// Every tile within `spread` steps of where the target stands.
    Blast { range: i32, spread: i32 },
    /// A line along each diagonal.
    Saltire(i32),
    /// The tiles this far away, and none nearer.
    Hoop(i32),
    /// Every other tile of the disc round it, like the squares of one colour on a chessboard.
    Chequer(i32),
    /// A row across the target's way, reaching `half` tiles to each side and `deep` tiles deep.
    Wall { range: i32, half: i32, deep: i32 },
    /// Every tile within `spread` of the target, except a few islands that are `steps` from it.
    Flood { range: i32, spread: i32, steps: i32 },
    /// Every tile that the attacker can see within `range`. It is begun only if the target has
    /// cover within `steps`.
    Glare { range: i32, steps: i32 },
    /// No tiles: only its rules take effect. It is begun within this range of the player.
    Call(i32),
    /// The target itself, wherever it goes, while it stays in range and in the open.
    Follow(i32),
}

/// How the attacker moves as its blow lands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    #[default]
    Stay,
    /// It runs along the marked line until something stops it.
    Charge,
    /// It lands on the middle of the marked tiles, or beside it.
    Leap,
    /// It backs off two steps afterwards.
    Retreat,
}

/// One of the player's moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// Its place in lists of moves.
    pub order: i32,
    pub beats: Beats,
    pub style: Style,
    pub stamina: i32,
    /// The percentage of the weapon's damage that it deals.
    #[serde(default)]
    pub percent: i32,
    /// The uses that it takes from the weapon, if it deals damage.
    #[serde(default = "default::<1>")]
    pub wear: i32,
    /// Any one of these rules unlocks the move. A move with none is known from the start.
    #[serde(default)]
    pub unlock: Vec<Rule>,
    #[serde(default)]
    pub unlock_text: String,
    #[serde(default)]
    pub rules: Vec<Rule>,
}

impl Move {
    /// Whether the player has to carry it in one of their few places. The moves that a tap on the
    /// map makes, and those that come with a missile, wings or a cannon, need none.
    pub fn takes_a_place(&self) -> bool {
        !self.unlock.is_empty() || matches!(self.style, Style::Block | Style::Shove | Style::Lunge)
    }
}

/// The built-in behaviour that a move uses. Several moves may share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Strike,
    Dodge,
    Block,
    Shove,
    Throw,
    /// A block with no wear, against neighbours only.
    Parry,
    /// A strike at all eight tiles round.
    Sweep,
    /// A step and a strike at what is two steps away.
    Lunge,
    /// A jump over one tile.
    Vault,
    /// A change of places with a neighbour.
    Swap,
    /// A theft of what an unaware neighbour is seen to carry.
    Rob,
    /// An end to flight, which takes no turn.
    Land,
    /// A shot from the seized cannon underfoot.
    Fire,
}
