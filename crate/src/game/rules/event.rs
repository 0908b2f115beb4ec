//! All that happens, seen or not. The view decides what the player is told.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Hooked, Item, What};
use crate::cave::Site;
use crate::content::Id;
use crate::geology::Trait;
use crate::grid::Pos;

/// The player or a creature, at the moment of an event.
#[derive(Clone, Debug, PartialEq)]
pub struct Actor {
    pub at: Pos,
    /// The player has neither of these.
    pub monster: Option<Id>,
    pub companion: Option<Id>,
    /// Its visible id, if the player could see it then.
    pub in_sight_as: Option<u32>,
}

impl Actor {
    pub fn player(at: Pos) -> Self {
        Self { at, monster: None, companion: None, in_sight_as: Some(0) }
    }

    pub fn is_player(&self) -> bool {
        self.monster.is_none() && self.companion.is_none()
    }
}

/// The entry in content/ that a rule or a blow comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Artifact(Id),
    Attack(Id),
    /// The glow, the weather or something said.
    Circumstance,
    Companion(Id),
    Curse(Id),
    Element(Id),
    Item(Id),
    Monster(Id),
    Move(Id),
    Status(Id),
    Structure(Id),
    Trap(Id),
}

/// Why health was lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Blow { monster: Id, attack: Id },
    PlayerMove(Id),
    Rule(Source),
    Slam,
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Gait {
    Step,
    Dash,
    Leap,
    Pushed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CorpseEnd {
    Rots,
    Burns,
    EatenBy(Actor),
}

/// Why Explore or travel has no step to take.
#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    AtExit,
    InTheWay(Id),
    KeeperHasKey(Id),
    KeeperFlies(Id),
    GuardianBars(Id),
    NothingLeft,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::game) enum Event {
    Arrived,
    Moved {
        who: Actor,
        to: Pos,
        gait: Gait,
    },
    Sighted {
        who: Actor,
    },
    SightedTrap {
        trap: Id,
    },
    Noticed {
        who: Actor,
    },
    GaveUp {
        who: Actor,
    },
    Telegraphed {
        who: Actor,
        attack: Id,
        target: Actor,
    },
    Spoiled {
        who: Actor,
    },
    Attacked {
        who: Actor,
        attack: Id,
        tiles: Vec<Pos>,
    },
    /// The player begins a move. `tiles` are those that it hits.
    Performed {
        id: Id,
        tiles: Vec<Pos>,
    },
    /// A move that does no damage has worked.
    Succeeded {
        id: Id,
        on: Option<Actor>,
    },
    Thrown {
        item: Item,
        to: Pos,
    },
    Hurt {
        who: Actor,
        by: Option<Actor>,
        damage: i32,
        cause: Cause,
    },
    Blocked {
        at: Pos,
    },
    Afflicted {
        who: Actor,
        status: Id,
    },
    Fell {
        who: Actor,
        into: Pos,
    },
    Died {
        who: Actor,
    },
    Ate {
        item: Item,
        healed: i32,
    },
    Took {
        what: What,
    },
    Gained {
        item: Item,
    },
    NoRoom {
        item: Item,
    },
    /// A zone's gift is not given, since too much lies about already.
    Withheld,
    Held {
        item: Item,
    },
    Stowed {
        item: Item,
    },
    Dropped {
        item: Item,
    },
    NearlyBroken {
        item: Item,
    },
    Broke {
        item: Item,
    },
    Worked {
        at: Pos,
        what: What,
        left: usize,
    },
    Opened {
        what: What,
        tiles: Vec<Pos>,
        distant: bool,
    },
    ReadSign {
        branch: u8,
    },
    Sprung {
        at: Pos,
        trap: Id,
        by: Option<Actor>,
    },
    Spilled {
        at: Pos,
        element: Id,
    },
    Healed {
        who: Actor,
        healed: i32,
    },
    Rallied {
        who: Actor,
    },
    Unmoved {
        who: Actor,
    },
    Stolen {
        by: Actor,
        item: Item,
    },
    PhaseBegan {
        who: Actor,
        phase: u8,
    },
    /// A `missed` one still held something that the player knew of.
    CorpseGone {
        at: Pos,
        monster: Id,
        end: CorpseEnd,
        missed: bool,
    },
    Learnt {
        id: Id,
    },
    PowerChanged {
        level: i32,
    },
    Drank {
        item: Item,
    },
    /// It is `workable` with the tools at hand.
    SightedSite {
        site: Site,
        workable: bool,
    },
    Mined {
        at: Pos,
        tool: Option<Item>,
    },
    Cast {
        at: Pos,
        tool: Option<Item>,
    },
    Hooked(Hooked),
    Landed(Hooked),
    LetGo(Hooked),
    RanOut,
    /// The player holds one of the run's resources for the first time.
    Handled {
        resource: u8,
    },
    Confirmed {
        traits: Vec<Trait>,
        item: Item,
    },
    GemsFound {
        count: u32,
    },
    Crafted {
        item: Item,
    },
    SnareSet {
        item: Item,
    },
    Snared {
        who: Actor,
        item: Item,
    },
    Slept,
    Woke,
    ArtifactFired {
        id: Id,
    },
    ArtifactTaken {
        id: Id,
    },
    ArtifactBroken {
        id: Id,
    },
    /// The part of a last gasp that had to wait takes effect.
    GaspReleased {
        id: Id,
    },
    Recharged {
        id: Id,
    },
    /// A guardian is beaten, and every Artifact held grows a gem.
    Ripened,
    Cursed {
        id: Id,
    },
    CurseLifted {
        id: Id,
    },
    PackGrew,
    ClimbedIn,
    ClimbedOut,
    /// Built, or raised to a new level.
    Built {
        plot: usize,
    },
    Turned {
        plot: usize,
    },
    TakenDown {
        at: Pos,
        kind: Id,
        gems: u32,
    },
    /// The player has walked up to a structure.
    Approached {
        plot: usize,
    },
    /// A structure's service is used, or its action in a siege.
    Served {
        plot: usize,
    },
    Paid {
        items: Vec<Item>,
    },
    Produced {
        item: Item,
    },
    Stored {
        item: Item,
    },
    ChestEmptied {
        items: Vec<Item>,
    },
    Fetched {
        item: Item,
    },
    Besieged {
        by: Actor,
    },
    /// A call for help has gone out, and this many have heard it.
    Alarmed {
        at: Pos,
        heard: usize,
    },
    CameDown,
    CampFound {
        kind: Id,
    },
    CampCleared {
        kind: Id,
    },
    Seized {
        at: Pos,
    },
    GlowTurned,
    /// A companion lands a blow.
    Helped {
        who: Actor,
        at: Pos,
    },
    Hired {
        kind: Id,
    },
    Dismissed {
        kind: Id,
    },
    Ordered {
        kind: Id,
        order: super::Order,
    },
    Fed {
        who: Actor,
        item: Item,
    },
    /// A talk has begun or moved on.
    Spoke,
    Crossed {
        says: String,
    },
    /// The player has stepped on a harmful curio, or over a zone's harmful edge.
    Endangered {
        by: Source,
    },
    /// The player has entered or left a safe zone.
    Sheltered {
        entered: bool,
    },
    /// An Artifact on the ground, for which the player has no place.
    LeftLying {
        id: Id,
    },

    Pledged,
    BountyAhead {
        sign: Pos,
    },
    BountyPaid,
    Halted(Halt),
    Progress {
        go_on: bool,
    },
}
