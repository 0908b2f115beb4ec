//! Everything that a player can read about a run: the snapshot, the events and the answers to
//! queries.
//!
//! The modules form four layers, and each uses only the layers before it.
//!
//! 1. [`gate`] is the only module that can read the rules' `State`. It hands on what the player can
//!    know, as one small handle for each system.
//! 2. `shared`, `error` and `event` hold the types and the wording that every system needs.
//! 3. Each system has a folder with the same name as in `rules/`. It holds the system's snapshot
//!    types, the code that builds them, and the narration of its events. A system with nothing of its
//!    own to show, such as `damage`, has no folder.
//! 4. The remaining modules put the systems together. Only they are given the whole of [`Known`].

// Layer 1.
mod gate;

// Layer 2.
mod error;
mod event;
mod shared;

// Layer 3.
mod artifacts;
mod camps;
mod climate;
mod combat;
mod company;
mod crafting;
mod creatures;
mod descent;
mod dungeon;
mod elements;
mod gathering;
mod house;
mod locks;
mod movement;
mod pack;
mod player;
mod puzzles;
mod rulebook;
mod section;
mod travel;
mod waystation;

// Layer 4.
mod examine;
mod history;
mod journal;
mod narration;
mod presenters;
mod preview;
mod query;
mod recap;
mod refusal;
mod snapshot;

pub use super::rules::Gait;
pub use artifacts::{ArtifactCard, BoonView, ChargeView, CurseView, ThemeView};
pub use camps::CampView;
pub use climate::{GlowView, WeatherView};
pub use combat::{Mark, MoveEntry, MoveTarget, MoveView};
pub use company::{CompanionView, OrderView};
pub use crafting::{PartView, RecipeView};
pub use creatures::{CreatureView, Intent, LurkerView, MindView, Prize};
pub use descent::{DestinationView, Ending, LastBlow, OriginView, Place, VowView, WayView};
pub use elements::CloudView;
pub use error::GameError;
pub use event::{GameEvent, Line};
pub use gate::Spoilers;
pub use gathering::{Deposit, HookedView, SiteView};
pub use history::{KeepsakeView, PastRunView};
pub use house::{
    Blueprint, BonusView, CostView, GhostView, HomeView, HouseView, PieceView, PlotView,
    ServiceView, ShapeView, SpotView, StructureCard, StructureView, UpgradeView,
};
pub use journal::{Fact, Journal, Thread};
pub use locks::KeyView;
pub use pack::{
    GrowthView, ItemRole, ItemView, LyingView, Meaning, PackView, PropertyView, UnderfootView,
    WearView, flavor,
};
pub use player::{PlayerView, PowerStopView, PowerView, SneakingCost};
pub use puzzles::{
    BoardGround, BoardPiece, BoardPieceKind, BoardPool, BoardStep, BoardTile, BoardView,
    ChamberView, PuzzleView,
};
pub use query::{Answer, Query};
pub use rulebook::Tag;
pub use section::{MapView, ThingView};
pub use shared::{Choice, Entry, Prospect, ThingKind};
pub use snapshot::{Phase, Snapshot};
pub use waystation::{BountyView, GoodsView, TalkView, WareView};

pub(crate) use shared::{Slots, Words};

pub(super) use gate::{Known, gate};
pub(super) use history::{past_run, story_lines};
pub(super) use journal::check_edit;
pub(super) use narration::narrate;
pub(super) use query::answer;
pub(super) use refusal::refusal_error;
pub(super) use snapshot::snapshot;
