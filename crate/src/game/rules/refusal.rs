//! Every reason for which an action can be refused. The view gives each a code and a sentence.

use super::{PlacementError, ThingKind};
use crate::content::{Id, Need, Style};
use crate::terrain::Terrain;

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    RunOver,
    MustChoose,
    NotChoosing,
    BetweenCaves,
    OnlyBetweenCaves,
    NoSuchChoice,
    HoldingTooMany,
    /// The player is stunned.
    Helpless,
    Rooted,
    Impassable(Terrain),
    Shut(ThingKind),
    NoKnownWay,
    BoulderStuck,
    SluiceFromPool,
    NoChamber,
    NoPuzzle,
    NothingToUndo,
    NothingToPull,
    /// The wall hides a secret, and the player has no mattock.
    SoundsHollow,
    /// The wall is too near a gate, a puzzle or the edge of the cave to be cut through.
    Bedrock,
    /// A creature stands at the foot of the ledge.
    NoLanding,
    NothingHere,
    NotOnExit,
    PackFull,
    EmptySlot,
    NotHungry,
    /// That missile is already the next to be thrown.
    AlreadyReady,
    NoSuchMove,
    MoveLocked(Id),
    MoveNotCarried(Id),
    AlreadyCarried,
    TooHigh,
    TooLow,
    Hunted,
    /// The player has already slept in this cave.
    NotTired,
    NotWon,
    PowerOutOfRange,
    /// This guardian bars the way down.
    Guarded(Id),
    NoTarget(Style),
    TooTired {
        needs: i32,
    },
    TooHard {
        needs: i32,
        has: i32,
    },
    NoMattock {
        needs: i32,
    },
    NoRod,
    MustReel,
    NothingHooked,
    NoSuchRecipe,
    /// The first of a recipe's needs that is not met.
    Lacking(Need),
    OnlyAMaterial,
    NoPlaceForSnare,
    NothingToSwap,
    InChest,
    /// Too much has been left on the ground of this cave.
    Littered,
    /// The Artifact with this index has not recharged.
    NotCharged(usize),
    NobodyInSight,
    /// The Artifact or service would have nothing to act on.
    Pointless,
    NoHouse,
    FullyGrown,
    Indoors,
    Outdoors,
    Airborne,
    Besieged,
    NoSiege,
    NoSuchStructure,
    PlotTaken,
    AlreadyBuilt(Id),
    TopLevel,
    Placement(PlacementError),
    /// The gems, and the portions of each part, that are missing.
    CannotAfford(u32, Vec<(Id, u16)>),
    AlreadyUsed,
    AlreadyCalled,
    ChestFull,
    /// Without that structure there would be too few places for the Artifacts held.
    HoldsArtifacts,
    /// Without that structure there would be too few places for the companions.
    HoldsCompany,
    NoPlaceForBoon,
    NotTalking,
    CompanyFull,
    NotFood,
    NotHurt,
    TooFar,
    /// The goods offered fall short of the price by this much.
    OfferTooLow(u32),
}
