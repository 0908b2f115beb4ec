//! The structures that could be built on a plot, and how each would stand there.

use serde::Serialize;
use tsify::Tsify;

use super::costs::{CostPresenter, CostView};
use super::descriptions::{BonusView, bonus_views, level_text, siege_text};
use super::floor_plan::{ShapeView, shape_view};
use crate::content::{Content, Figure, Id};
use crate::game::rules::{Action, House, PlacementError, Refusal};
use crate::game::view::gate::KnownHouse;
use crate::game::view::shared::{ChoiceBuilder, Prospect, Words};
use crate::grid::Dir;
use crate::stable_sort::StableSort as _;

/// One kind of structure, as it would be if it were built on one plot.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Blueprint {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    /// What each of its levels does, starting with the first.
    pub levels: Vec<String>,
    /// The level at which it would work on this plot, counting from 1.
    pub level: usize,
    pub bonuses: Vec<BonusView>,
    /// A sentence on the action that it would lend against the last guardian.
    pub siege: String,
    pub cost: CostView,
    /// All four ways that it could face, clockwise, starting with one that fits.
    pub ghosts: Vec<GhostView>,
}

/// A preview of a structure on its plot, facing one way.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GhostView {
    pub shape: ShapeView,
    /// Whether there is room for it, even if the player cannot pay for it.
    pub fits: bool,
    /// The action that builds or turns it so.
    pub place: Prospect,
}

#[derive(Clone, Copy)]
pub struct BlueprintPresenter<'a> {
    pub content: &'a Content,
    pub house: KnownHouse<'a>,
    pub costs: CostPresenter<'a>,
    pub offers: ChoiceBuilder<'a>,
}

impl BlueprintPresenter<'_> {
    /// Returns every kind that has not been built. The affordable come first, the cheapest of them
    /// first, and of those the ones that would have a bonus there.
    pub fn for_plot(&self, plot: usize) -> Result<Vec<Blueprint>, Refusal> {
        let house = self.house.get().ok_or(Refusal::NoHouse)?;
        if !house.plots(self.content).any(|open| open == plot) {
            return Err(Refusal::NoSuchChoice);
        }
        let unbuilt = self.content.structures.keys().filter(|id| !house.has_built(id));
        let mut blueprints: Vec<_> = unbuilt.map(|id| self.blueprint(house, plot, id)).collect();
        blueprints.stable_sort_by_key(|one| {
            (!one.cost.affordable, one.cost.gems, !one.bonuses.iter().any(|bonus| bonus.active))
        });
        Ok(blueprints)
    }

    fn blueprint(&self, house: &House, plot: usize, id: &Id) -> Blueprint {
        let (content, kind) = (self.content, &self.content.structures[id]);
        let ghosts = Dir::South.clockwise_from_here().map(|facing| {
            let build = Action::Build { plot, structure: id.to_string(), facing };
            let build = self.offers.prospect(build, "label.build", &[("name", &kind.name)]);
            ghost_view(content, house, plot, id, facing, build)
        });
        let mut ghosts: Vec<GhostView> = ghosts.collect();
        let first_to_fit = ghosts.iter().position(|ghost| ghost.fits).unwrap_or(0);
        ghosts.rotate_left(first_to_fit);
        Blueprint {
            id: id.to_string(),
            name: kind.name.clone(),
            figure: kind.figure.clone(),
            levels: kind.levels.iter().map(|level| level_text(content, level)).collect(),
            level: 1 + usize::from(House::likes(content, id, plot)),
            bonuses: bonus_views(content, house, plot, id),
            siege: siege_text(content, id),
            cost: if house.is_a_gift(id) {
                self.costs.gift()
            } else {
                self.costs.view(&kind.levels[0])
            },
            ghosts,
        }
    }
}

pub(super) fn ghost_view(
    content: &Content,
    house: &House,
    plot: usize,
    kind: &Id,
    facing: Dir,
    place: Prospect,
) -> GhostView {
    let fits = house.check_fit(content, plot, kind, facing).is_ok();
    GhostView { shape: shape_view(content, plot, kind, facing), fits, place }
}

/// Says why a structure does not fit.
pub fn misfit_text(content: &Content, misfit: &PlacementError) -> String {
    let (key, other) = match misfit {
        PlacementError::Wall => ("house.in_wall", None),
        PlacementError::Overlaps(other) => ("house.overlaps", Some(other)),
        PlacementError::CoversPlot => ("house.covers_plot", None),
        PlacementError::BlocksDoor => ("house.blocks_door", None),
        PlacementError::CutsOff(other) => ("house.cuts_off", Some(other)),
    };
    content.say(key, &[("name", &other.map_or("", |id| &content.structures[id].name))])
}
