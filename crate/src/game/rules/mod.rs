//! The rules. An action goes in and events come out; there is no sentence, colour or profile here.
//!
//! An action is first planned, which only reads and may refuse, and then performed, which cannot
//! fail. So a refused action changes nothing, and a preview is refused exactly when its action is.

mod action;
mod artifacts;
mod body;
mod camps;
mod climate;
mod company;
mod corpses;
mod creatures;
mod descent;
mod drawn;
mod effects;
mod elements;
mod event;
mod fight;
mod gathering;
mod gear;
mod getting_about;
mod hazards;
mod house;
mod knowledge;
mod last_gasps;
mod locks;
mod plan;
mod power;
mod readables;
mod save_size;
mod section;
mod soundness;
mod state;
mod turn;
mod warning;
mod waystation;

pub(super) use crate::content::Gear;
pub use action::Action;
pub(super) use artifacts::{Held, Terms};
pub(super) use body::{Body, Who};
pub(super) use company::Companion;
pub use company::Order;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(super) use creatures::TILES_SEARCHED;
pub(super) use creatures::{Creature, Doing, Mind};
pub(super) use drawn::{Dungeon, DungeonFault};
pub(super) use elements::Cloud;
pub use event::Gait;
pub(super) use event::{Actor, Cause, CorpseEnd, Event, Halt, Source};
pub(super) use fight::{Aim, Windup};
pub(super) use gathering::{Hooked, Lore};
pub(super) use gear::Item;
pub(super) use house::{Bill, House, HouseDeed, Misfit, Placing, Structure};
pub(super) use knowledge::Knowledge;
pub(super) use last_gasps::{Moment, WaitingGasp};
pub(super) use plan::{Deed, Plan, Refusal};
pub use power::STEADY;
#[cfg(feature = "full-view")]
pub(super) use save_size::can_be_saved;
pub(super) use section::{Thing, What};
pub(super) use state::{Player, Stage, State, Wound};
pub(super) use warning::Warning;
pub(super) use waystation::{Bounty, Station, Talk, TalkDeed};
