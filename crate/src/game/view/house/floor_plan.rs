//! The house as it stands, with all that is needed to draw it.

use serde::Serialize;
use tsify::Tsify;

use crate::content::{Content, Figure, Id};
use crate::game::rules::{House, Placement};
use crate::game::view::section::MapView;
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
}

/// A place in the house where one structure can stand.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PlotView {
    /// The pivot, which is the tile that a structure on this plot turns round.
    pub at: Pos,
    pub structure: Option<StructureView>,
}

/// A structure on the floor plan. The `house` query has its full card.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct StructureView {
    pub id: String,
    pub name: String,
    pub level: usize,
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
        structure: house.structures.get(&plot).map(|one| StructureView {
            id: one.kind.to_string(),
            name: content.structures[&one.kind].name.clone(),
            level: one.level,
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
    }
}

pub(super) fn shape_view(content: &Content, plot: usize, kind: &Id, facing: Dir) -> ShapeView {
    let Placement { pieces, side } = Placement::of(content, plot, kind, facing);
    let pieces = pieces.into_iter().map(|(at, figure)| PieceView { at, figure: figure.clone() });
    ShapeView { facing, side, pieces: pieces.collect() }
}
