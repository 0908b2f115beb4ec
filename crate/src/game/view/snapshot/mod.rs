//! What the player knows at one moment, as plain data.

mod artifacts;
mod belongings;
mod house;
mod inhabitants;

pub use artifacts::*;
pub use belongings::*;
pub use house::*;
pub use inhabitants::*;
use serde::Serialize;
use tsify::Tsify;

use super::Line;
use crate::content::{Figure, Gear};
use crate::game::Action;
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Snapshot {
    pub phase: Phase,
    pub seed: String,
    pub depth: u32,
    pub turn: u32,
    /// A practice run starts deep and never enters the records.
    pub practice: bool,
    pub place: Place,
    pub map: MapView,
    pub player: PlayerView,
    /// Those in sight.
    pub creatures: Vec<CreatureView>,
    /// Where those that had not noticed the player were last seen, now out of sight.
    pub lurkers: Vec<LurkerView>,
    pub company: Vec<CompanionView>,
    pub talk: Option<TalkView>,
    pub bounty: Option<BountyView>,
    pub glow: GlowView,
    pub weather: Option<WeatherView>,
    /// Those in sight, and the rest as they were last seen.
    pub things: Vec<ThingView>,
    /// The blows on their way.
    pub marks: Vec<Mark>,
    /// The elements in sight.
    pub clouds: Vec<CloudView>,
    pub keys: Vec<KeyView>,
    pub pack: PackView,
    pub hooked: Option<HookedView>,
    pub artifacts: Vec<ArtifactCard>,
    /// How many can be held.
    pub artifact_places: usize,
    pub curses: Vec<CurseView>,
    /// Present while the player is inside it, and once the run is over. The `house` query has it at any time.
    pub house: Option<HouseView>,
    /// In a siege, the actions that the structures have still to lend.
    pub lent: Vec<ServiceView>,
    /// Empty unless choosing.
    pub offer: Vec<ArtifactCard>,
    /// The moves that the player knows, in the order of their buttons. Empty unless playing.
    pub moves: Vec<MoveView>,
    /// Everything that can be done here and now with no further choice.
    pub actions: Vec<Choice>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Playing,
    Choosing,
    Dead,
    Won,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Place {
    /// The network's id.
    pub network: String,
    pub name: String,
    /// Counts from 1 within the network.
    pub section: u32,
    /// The map is that of the house.
    pub indoors: bool,
    /// The player is indoors and no siege has begun, so nothing takes a turn.
    pub at_home: bool,
    /// The id of the waystation that lies before this depth, while the player is in it.
    pub waystation: Option<String>,
    /// Its way out wins the run.
    pub last: bool,
}

/// Both grids run row by row.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct MapView {
    pub width: i32,
    pub height: i32,
    /// 0 unseen, 1 rock, 2 floor, 3 growth, 4 shallows, 5 deep water, 6 chasm, 7 pillar, 8 bridge,
    /// 9 ice, 10 lava, 11 the foot of an outcrop, 12 floor under a piece of a structure or a tall
    /// prop, 13 floor under a low prop.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    pub terrain: Vec<u8>,
    /// 1 for a tile in sight now, else 0.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    pub visible: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PlayerView {
    pub x: i32,
    pub y: i32,
    pub figure: Figure,
    pub health: i32,
    pub max_health: i32,
    pub stamina: i32,
    pub max_stamina: i32,
    /// The health that the shown blows take this turn if the player stays put.
    pub incoming: i32,
    pub hunted: bool,
    pub airborne: bool,
    /// A sleeper sees nothing. `sleep` goes on sleeping, and a step or a wait wakes.
    pub asleep: bool,
    /// From 0, fresh, to 3, about to pass out.
    pub strain: usize,
    pub power: PowerView,
    /// How many tiles the lamp reaches.
    pub sight: i32,
    pub weapon: Option<ItemView>,
    pub shield: Option<ItemView>,
    pub armour: Option<ItemView>,
    pub lamp: Option<ItemView>,
    pub mattock: Option<ItemView>,
    pub rod: Option<ItemView>,
    pub tags: Vec<Tag>,
}

impl PlayerView {
    pub fn worn(&self) -> impl Iterator<Item = &ItemView> {
        [&self.weapon, &self.shield, &self.armour, &self.lamp, &self.mattock, &self.rod]
            .into_iter()
            .flatten()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct PowerView {
    /// A percentage of damage. 100 is steady.
    pub level: i32,
    /// The stamina that it costs each turn.
    pub burn: i32,
    /// The index of the stop nearest to `level`.
    pub stop: usize,
    pub stops: Vec<PowerStopView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct PowerStopView {
    pub level: i32,
    pub name: String,
    pub figure: Figure,
    pub text: String,
}

/// An element on one tile.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct CloudView {
    pub id: String,
    pub figure: Figure,
    pub x: i32,
    pub y: i32,
    pub turns: i32,
    /// Whether ending a turn in it would do something to the player.
    pub harmful: bool,
}

/// The attack that a creature is winding up. A call for help has one of these and no mark.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Intent {
    pub name: String,
    pub turns: i32,
}

/// A passing state, such as asleep or poisoned.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Tag {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub turns: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CreatureView {
    /// Given at first sight, from 1. In events, 0 is the player.
    pub id: u32,
    /// The id of its kind.
    pub monster: String,
    pub name: String,
    pub figure: Figure,
    pub x: i32,
    pub y: i32,
    pub health: i32,
    pub max_health: i32,
    /// The health that the player's strike would take.
    pub strike: i32,
    pub stamina: i32,
    pub max_stamina: i32,
    /// From 0, fresh, to 3, about to be knocked out.
    pub strain: usize,
    pub unconscious: bool,
    pub airborne: bool,
    pub guardian: bool,
    pub fleeing: bool,
    /// A cannon, which is taken over by walking into it.
    pub seizable: bool,
    pub intent: Option<Intent>,
    pub mind: MindView,
    /// How many tiles away it would notice the player at their present power: 0 if it would not.
    pub senses: i32,
    /// The emblem of the key that it carries.
    pub keeps: Option<Figure>,
    /// What it has stolen from the player.
    pub stolen: Option<Figure>,
    pub tags: Vec<Tag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum MindView {
    Asleep,
    Unaware,
    Hunting,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ThingView {
    /// Given at first sight.
    pub id: u32,
    pub kind: ThingKind,
    /// The id in content/ of a prop, a person, a recruit or a book.
    pub entry: Option<String>,
    /// Those left in a seized cannon.
    pub shots: Option<u8>,
    pub name: String,
    pub figure: Figure,
    pub x: i32,
    pub y: i32,
    /// The shape and colour that an opener shares with its gate.
    pub emblem: Option<Figure>,
    /// An open gate, a pulled switch, a turned valve, a lit brazier, a sprung trap, a read sign, a
    /// site with nothing left.
    pub done: bool,
    /// Whether it stops a walker.
    pub blocks: bool,
    pub site: Option<SiteView>,
    /// For a sign, the camp that it tells of.
    pub camp: Option<CampView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum ThingKind {
    Item,
    Key,
    Switch,
    Valve,
    Brazier,
    /// Opened by a key.
    Door,
    /// Opened by a switch.
    Portcullis,
    /// One tile of a flooded passage, drained by a valve.
    Flood,
    /// Opened by braziers.
    Seal,
    Shortcut,
    /// An alcove's bars.
    Bars,
    Sign,
    Trap,
    /// It has the figure of the creature that it was, and is `done` once it holds nothing.
    Corpse,
    Outcrop,
    Pool,
    /// One that the player has set.
    Snare,
    Exit,
    /// The way out of the house.
    Flap,
    Prop,
    /// `done` once it is empty.
    Strongbox,
    FortGate,
    /// A seized one, `done` once it has no shot left.
    Cannon,
    Person,
    /// An adventurer for hire.
    Recruit,
    /// `done` while it is off its lectern.
    Book,
}

/// A telegraphed blow.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Mark {
    /// The attacker's id, if it is in sight.
    pub by: Option<u32>,
    pub tiles: Vec<Pos>,
    pub damage: i32,
    /// 1 lands after the player's next action.
    pub turns: i32,
    /// It marks the player and not the ground, so a step aside is no escape.
    pub follows: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct KeyView {
    pub name: String,
    pub figure: Figure,
    pub emblem: Option<Figure>,
    /// Travels to its door, once that has been seen.
    pub travel: Option<Action>,
}

/// A move can be used now if it has an `action` or a target.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MoveView {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub text: String,
    pub stamina: i32,
    /// What it would wear.
    pub wears: Option<Gear>,
    /// Its first beat, to show while it is being aimed.
    pub aiming: String,
    /// The move fires a loaded cannon that the player stands on, whether or not it has a target.
    pub manned: bool,
    /// For a move that needs no target.
    pub action: Option<Action>,
    pub targets: Vec<MoveTarget>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct MoveTarget {
    pub x: i32,
    pub y: i32,
    /// The health that it would take from whoever is there.
    pub damage: i32,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Choice {
    pub label: String,
    pub action: Action,
}

/// Something that is shown whether or not it can be done now.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Prospect {
    pub label: String,
    pub action: Action,
    /// Why it would be refused, if it would.
    pub obstacle: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Ending {
    /// One sentence.
    pub cause: String,
    /// What killed the player.
    pub figure: Option<Figure>,
    /// `null` for a run that was won or given up.
    pub blow: Option<LastBlow>,
    pub kills: u32,
    /// True also for a death in the endless depths.
    pub won: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct LastBlow {
    /// As the log tells it: for an attack, from its telegraph to its result.
    pub lines: Vec<Line>,
    pub damage: i32,
    /// What the player had as it landed.
    pub health: i32,
}
