//! The house as it stands, with all that is needed to draw it.

use serde::Serialize;
use tsify::Tsify;

use crate::content::{Content, Figure, Id};
use crate::game::rules::{House, Placement};
use crate::game::view::section::MapView;
use crate::game::view::shared::Words;
use crate::grid::{Cell, Dir, Pos};

/// The floor plan of the house.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct HouseView {
    /// How far the house has grown, counting from 0 for the nook.
    pub stage: usize,
    pub name: String,
    pub figure: Figure,
    pub map: MapView,
    pub door: Pos,
    /// The plots that are open. An action's `plot` is an index into this list.
    pub plots: Vec<PlotView>,
    /// The names of the kinds among which the next free structure is chosen, if one is due.
    pub gift: Vec<String>,
}

/// A place in the house where one structure can stand.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PlotView {
    /// The pivot, which is the tile that a structure on this plot turns round.
    pub at: Pos,
    /// The plots that count as beside this one.
    pub neighbours: Vec<usize>,
    /// Some structures work a level higher on a plot that has a spot.
    pub spot: Option<SpotView>,
    pub structure: Option<StructureView>,
}

/// A feature of one plot, such as a spring.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SpotView {
    pub name: String,
    pub figure: Figure,
    /// A sentence on which structures like it.
    pub text: String,
}

/// A structure on the floor plan. The `house` query has its full card.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct StructureView {
    pub id: String,
    pub name: String,
    /// The level at which it works, which its spot may have raised.
    pub level: usize,
    /// It stands on the spot that it likes.
    pub favoured: bool,
    /// The plot of the neighbour from which it has a bonus.
    pub helped_by: Option<usize>,
    pub shape: ShapeView,
}

/// The tiles that a structure covers, or would cover, when it faces one way.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ShapeView {
    pub facing: Dir,
    /// The first piece is on the pivot, and its figure stands for the whole structure.
    pub pieces: Vec<PieceView>,
    /// The tile from which the player uses the structure.
    pub side: Pos,
}

/// One tile of a structure.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PieceView {
    pub at: Pos,
    pub figure: Figure,
}

pub fn house_view(content: &Content, house: &House) -> HouseView {
    let (stage, floor) = (&content.house.stages[house.stage], house.furnished(content));
    let plots = house.plots(content).map(|plot| PlotView {
        at: Placement::pivot(content, plot),
        neighbours: house
            .plots(content)
            .filter(|&other| House::are_beside(content, plot, other))
            .collect(),
        spot: House::spot(content, plot).map(|(id, _)| spot_view(content, id)),
        structure: house.structures.get(&plot).map(|one| StructureView {
            id: one.kind.to_string(),
            name: content.structures[&one.kind].name.clone(),
            level: house.working_level(content, plot),
            favoured: House::likes(content, &one.kind, plot),
            helped_by: house
                .bonus(content, plot, &one.kind)
                .and_then(|bonus| house.plot_of(&bonus.structure)),
            shape: shape_view(content, plot, &one.kind, one.facing),
        }),
    });
    let terrain: Vec<u8> = floor.cells().iter().map(|tile| tile.to_byte()).collect();
    HouseView {
        stage: house.stage,
        name: stage.name.clone(),
        figure: stage.figure.clone(),
        map: MapView {
            width: floor.width(),
            height: floor.height(),
            visible: vec![1; terrain.len()],
            terrain,
        },
        door: House::door(content),
        plots: plots.collect(),
        gift: house
            .gifts
            .iter()
            .take(1)
            .flatten()
            .map(|id| content.structures[id].name.clone())
            .collect(),
    }
}

fn spot_view(content: &Content, id: &Id) -> SpotView {
    let kinds = content.structures.values().filter(|kind| kind.likes.as_ref() == Some(id));
    let names: Vec<String> = kinds.map(|kind| kind.name.clone()).collect();
    let (spot, names) = (&content.house.spots[id], content.list(&names));
    let text = content.say("house.spot", &[("names", &names)]);
    SpotView { name: spot.name.clone(), figure: spot.figure.clone(), text }
}

pub(super) fn shape_view(content: &Content, plot: usize, kind: &Id, facing: Dir) -> ShapeView {
    let Placement { pieces, side } = Placement::of(content, plot, kind, facing);
    let pieces = pieces.into_iter().map(|(at, figure)| PieceView { at, figure: figure.clone() });
    ShapeView { facing, side, pieces: pieces.collect() }
}
