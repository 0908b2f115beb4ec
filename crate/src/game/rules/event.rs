//! All that happens, seen or not. The view decides what the player is told.

use std::sync::Arc;

use super::{Cause, Chamber, Gait, HookedFish, Item, Source, ThingKind};
use crate::cave::Site;
use crate::content::Id;
use crate::geology::Trait;
use crate::grid::Pos;
use crate::puzzle::{Board, Change};

/// The player, a creature or a companion, as they were at the moment of an event.
#[derive(Clone, Debug, PartialEq)]
pub struct ActorSnapshot {
    pub at: Pos,
    /// For the player, this and `companion` are both `None`.
    pub monster: Option<Id>,
    pub companion: Option<Id>,
    /// The id by which the snapshot names them, if the player could see them then.
    pub visible_id: Option<u32>,
}

impl ActorSnapshot {
    pub fn player(at: Pos) -> Self {
        Self { at, monster: None, companion: None, visible_id: Some(0) }
    }

    pub fn is_player(&self) -> bool {
        self.monster.is_none() && self.companion.is_none()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum CorpseEnd {
    Rots,
    Burns,
    EatenBy(ActorSnapshot),
}

/// Why Explore or travel has no step to take.
#[derive(Clone, Debug, PartialEq)]
pub enum StopReason {
    AtExit,
    InTheWay(Id),
    KeeperHasKey(Id),
    KeeperFlies(Id),
    GuardianBars(Id),
    /// The way on is this lock, which takes a decision.
    Puzzle(u8),
    NothingLeft,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Arrived,
    Moved {
        who: ActorSnapshot,
        to: Pos,
        gait: Gait,
    },
    Sighted {
        who: ActorSnapshot,
    },
    /// A shut gate or an alcove's grate is seen for the first time.
    SightedGate {
        gate: ThingKind,
    },
    SightedExit,
    SightedWays,
    FeatDone {
        id: Id,
    },
    SightedTrap {
        trap: Id,
    },
    /// A creature has noticed the player, and begins to hunt.
    Noticed {
        who: ActorSnapshot,
    },
    FellAsleep {
        who: ActorSnapshot,
    },
    GaveUp {
        who: ActorSnapshot,
    },
    Blinked {
        who: ActorSnapshot,
    },
    /// A group is down to two, so the next to fall will make the other faint.
    TwoLeft,
    /// The last of a group is about to faint.
    LostNerve {
        who: ActorSnapshot,
    },
    Telegraphed {
        who: ActorSnapshot,
        attack: Id,
        target: ActorSnapshot,
    },
    /// A creature has lost the attack that it was winding up.
    Interrupted {
        who: ActorSnapshot,
    },
    Attacked {
        who: ActorSnapshot,
        attack: Id,
        tiles: Vec<Pos>,
    },
    /// The player begins a move. `tiles` are those that it hits.
    Performed {
        id: Id,
        tiles: Vec<Pos>,
    },
    /// A move that does no damage has worked.
    MoveSucceeded {
        id: Id,
        on: Option<ActorSnapshot>,
    },
    Thrown {
        item: Item,
        to: Pos,
    },
    Hurt {
        who: ActorSnapshot,
        by: Option<ActorSnapshot>,
        damage: i32,
        cause: Cause,
    },
    Blocked {
        at: Pos,
    },
    Afflicted {
        who: ActorSnapshot,
        status: Id,
    },
    Fell {
        who: ActorSnapshot,
        into: Pos,
    },
    Died {
        who: ActorSnapshot,
    },
    Ate {
        item: Item,
        healed: i32,
    },
    Supped {
        healed: i32,
    },
    Took {
        thing: ThingKind,
    },
    Gained {
        item: Item,
    },
    NoRoom {
        item: Item,
    },
    /// A zone's gift is not given, since too much lies about already.
    GiftWithheld,
    Equipped {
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
    /// Gear that was nearly worn out has been replaced, and broken up into `scrap`.
    Salvaged {
        item: Item,
        scrap: Item,
    },
    /// `left` is how many of the lock's openers are still to be worked.
    OpenerWorked {
        lock: u8,
        at: Pos,
        thing: ThingKind,
        left: usize,
    },
    /// A `distant` gate has opened out of the player's sight.
    Opened {
        thing: ThingKind,
        tiles: Vec<Pos>,
        distant: bool,
    },
    PuzzleMet {
        lock: u8,
    },
    /// A move has been made on the board whose (0, 0) lies on `corner`, and has left it so.
    BoardChanged {
        corner: Pos,
        changes: Vec<Change>,
        board: Arc<Board>,
    },
    /// One move has been undone, or `wholly` all of them.
    BoardPutBack {
        wholly: bool,
    },
    AssistBegan,
    ChamberSolved(Box<Chamber>),
    LeverPulled {
        at: Pos,
        lever: ThingKind,
        grilles: Vec<Pos>,
    },
    /// A valve has put `tiles` under water, and a treasure with them if one is `lost`.
    Flooded {
        tiles: Vec<Pos>,
        lost: bool,
    },
    SecretOpened {
        at: Pos,
        is_passage: bool,
    },
    ReadSign {
        branch: u8,
    },
    TrapSprung {
        at: Pos,
        trap: Id,
        by: Option<ActorSnapshot>,
    },
    Spilled {
        at: Pos,
        element: Id,
    },
    Healed {
        who: ActorSnapshot,
        healed: i32,
    },
    /// The player has rested while sneaking, which gives no stamina back.
    HeldBreath,
    /// The player has run out of stamina.
    PassedOut,
    PrizeSwallowed {
        who: ActorSnapshot,
        item: Item,
    },
    /// A creature is too heavy to be pushed.
    TooHeavy {
        who: ActorSnapshot,
    },
    Stolen {
        by: ActorSnapshot,
        item: Item,
    },
    PhaseBegan {
        who: ActorSnapshot,
        phase: u8,
    },
    /// A corpse is `missed` if the player had seen it, and it rotted with something still in it.
    CorpseGone {
        at: Pos,
        monster: Id,
        end: CorpseEnd,
        missed: bool,
    },
    /// A move is not `carried` if every place is taken.
    Learnt {
        id: Id,
        carried: bool,
    },
    MoveCarried {
        id: Id,
        instead_of: Id,
    },
    /// Two moves that are both carried have changed places.
    MovesSwapped([Id; 2]),
    PowerChanged {
        level: i32,
    },
    Drank {
        item: Item,
    },
    /// A site is `workable` if the player has a tool that can work it.
    SightedSite {
        site: Site,
        /// The player could work it, and has not already passed by its like.
        is_a_choice: bool,
    },
    Mined {
        at: Pos,
        tool: Option<Item>,
    },
    Cast {
        at: Pos,
        tool: Option<Item>,
    },
    Hooked(HookedFish),
    Landed(HookedFish),
    LetGo(HookedFish),
    PoolEmptied,
    /// The player holds one of the run's resources for the first time.
    ResourceNamed {
        resource: u8,
    },
    CuesConfirmed {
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
        who: ActorSnapshot,
        item: Item,
    },
    Slept,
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
    ArtifactsGrew,
    Cursed {
        id: Id,
    },
    CurseLifted {
        id: Id,
    },
    Blessed {
        curse: Id,
    },
    /// The player has gained a theme's full set, or lost it.
    SetChanged {
        theme: Id,
        complete: bool,
    },
    Redrawn,
    Surveyed,
    GemsSpent {
        count: u32,
    },
    Quickened,
    LastStand,
    CameHome,
    PackGrew,
    ClimbedIn,
    ClimbedOut,
    /// A structure has been built, or raised to a new level.
    Built {
        plot: usize,
    },
    /// A structure has been turned, or moved to this plot.
    Placed {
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
    StructureUsed {
        plot: usize,
    },
    Paid {
        items: Vec<Item>,
    },
    /// The house has made an item.
    Produced {
        item: Item,
    },
    /// An item has gone into the chest.
    Stored {
        item: Item,
    },
    ChestEmptied {
        items: Vec<Item>,
    },
    /// An item has come out of the chest.
    Fetched {
        item: Item,
    },
    Besieged {
        by: ActorSnapshot,
    },
    /// A call for help has gone out, and this many have heard it.
    Alarmed {
        at: Pos,
        heard: usize,
    },
    /// The player's flight has run out.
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
    CompanionStruck {
        who: ActorSnapshot,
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
        who: ActorSnapshot,
        item: Item,
    },
    /// A talk has begun or moved on.
    Spoke,
    /// The corners are those of its walls.
    SetPieceShown {
        from: Pos,
        to: Pos,
    },
    ZoneSpoke {
        says: String,
    },
    /// The player has stepped on a harmful curio, or over a zone's harmful edge.
    Endangered {
        by: Source,
    },
    /// The player has entered or left a safe zone.
    SafeZoneCrossed {
        entered: bool,
    },
    /// The player has stepped on an Artifact that they cannot take.
    ArtifactLeftLying {
        id: Id,
    },
    BountyAccepted,
    BountyAhead {
        sign: Pos,
    },
    BountyPaid,
    Stopped(StopReason),
    /// The last event of Explore, travel or sleep says whether to send the action again.
    Progress {
        go_on: bool,
    },
}
