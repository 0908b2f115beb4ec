//! The house inside the Magic Backpack: its floor plan, its structures and what can be built in it.

mod building;
mod costs;
mod descriptions;
mod floor_plan;
mod home;
pub mod narration;
mod structures;

pub use building::{Blueprint, BlueprintPresenter, GhostView, misfit_text};
pub use costs::{CostPresenter, CostView};
pub use descriptions::{BonusView, plot_entry};
pub use floor_plan::{
    HouseView, PieceView, PlotView, ShapeView, SpotView, StructureView, house_view,
};
pub use home::{HomePresenter, HomeView};
pub use structures::{ServiceView, StructureCard, StructurePresenter, UpgradeView};
