//! The rules. An action goes in and events come out; there is no sentence, colour or profile here.
//!
//! An action is first planned, which only reads and may refuse, and then performed, which cannot
//! fail. So a refused action changes nothing, and a preview is refused exactly when its action is.
//!
//! Each folder is one system, and has up to three kinds of type:
//!
//! - Its data, such as `Pack`, which `State` holds and saves.
//! - Helpers that borrow only what they need, such as `Inventory`. `State` has a method that makes
//!   each. Planning is done by these, and so is any change that can set off no content rule.
//! - Actions, such as `PackAction`, and a few shared steps on `State`, such as `hurt`. They are
//!   given the whole state because they fire content rules, and a rule can change anything.
//!
//! Any system may use another's data. Through `State`, it calls only the systems that are declared
//! before it, and the one way back up is `rulebook`. Start reading at `step.rs`.

// What every system uses.

mod action;
mod cause;
mod event;
mod gait;
mod refusal;
mod rulebook;
mod state;

// The systems, lowest first. The blank lines keep the formatter from sorting them.

mod actors;

mod hazards;

mod stealth;

mod pack;

mod gathering;

mod crafting;

mod section;

mod player;

mod damage;

mod locks;

mod artifacts;

mod dungeon;

mod movement;

mod puzzles;

mod elements;

mod combat;

mod creatures;

mod company;

mod house;

mod waystation;

mod camps;

mod climate;

mod descent;

mod travel;

// What uses the systems.

mod plan;

mod turn;

mod forecast;

mod auto_repeat;

mod step;

mod validation;

pub(super) use crate::content::Gear;
pub use action::Action;
pub(super) use actors::{Actors, Body, Who};
pub(super) use artifacts::{
    ArtifactAction, Artifacts, BreakTerms, GaspTiming, HeldArtifact, WaitingGasp, theme_count,
};
pub(super) use cause::{Cause, Source};
pub(super) use climate::season;
pub(super) use combat::{Aim, PlayerMove, Windup, basic_move, damage_blocked};
pub use company::Order;
pub(super) use company::{Companion, Company, CompanyAction};
pub(super) use creatures::{Activity, Awareness, Creature};
pub use descent::RunSetup;
pub(super) use descent::{DescentAction, Route, is_last_floor, origin_of_seed, supper};
pub(super) use dungeon::can_be_saved;
pub(super) use dungeon::{Dungeon, DungeonError};
pub(super) use elements::Cloud;
pub(super) use event::{ActorSnapshot, CorpseEnd, Event, StopReason};
pub(super) use forecast::{Forecast, Warning};
pub use gait::Gait;
pub(super) use gathering::{GatheringAction, HookedFish, ResourceKnowledge};
pub(super) use house::{House, HouseAction, Placement, PlacementError, Structure};
pub(super) use locks::Keyring;
pub(super) use pack::{Item, Pack, PackAction, Payment};
pub(super) use plan::{Plan, PlannedAction};
pub(super) use player::Player;
pub use player::STEADY;
pub(super) use puzzles::{Chamber, PuzzleAction, PuzzlePlanner};
pub(super) use refusal::Refusal;
use rulebook::{Rulebook, Scope};
pub(super) use section::{Memory, Section, Thing, ThingKind};
pub(super) use state::{RunPhase, State, Wound};
pub(super) use waystation::{Bounty, Talk, TalkAction, WaystationState};
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(super) use {
    artifacts::update_sets, climate::weather, damage::after_defences, descent::come_home,
    movement::TILES_SEARCHED, waystation::WaystationBuilder,
};
