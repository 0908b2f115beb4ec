//! Which tiles a structure's pieces stand on, and whether it fits there.

use super::House;
use crate::content::{Content, Figure, Id};
use crate::grid::{Dir, Grid, Pos};
use crate::sheet::{Footprint, glyphs};
use crate::terrain::Terrain;

/// One structure, set down on its plot.
pub struct Placement<'c> {
    pub pieces: Vec<(Pos, &'c Figure)>,
    /// Its working side: the tile from which it is used.
    pub side: Pos,
}

/// Why a structure cannot stand on a plot, facing the way that was asked.
#[derive(Clone, Debug, PartialEq)]
pub enum PlacementError {
    Wall,
    Overlaps(Id),
    CoversPlot,
    BlocksDoor,
    /// The working side of this kind of structure could not be reached. It may be the new one's
    /// own.
    CutsOff(Id),
}

impl<'c> Placement<'c> {
    /// The tile of a plot, round which its structure turns.
    pub fn pivot(content: &Content, plot: usize) -> Pos {
        let [x, y] = content.house.plots[plot];
        Pos::new(x, y)
    }

    pub fn of(content: &'c Content, plot: usize, kind: &Id, facing: Dir) -> Self {
        let (kind, pivot) = (&content.structures[kind], Self::pivot(content, plot));
        let mut placement = Self { pieces: vec![], side: pivot };
        for (at, glyph) in Footprint::of(&kind.rows).place(pivot, facing) {
            match glyph {
                '@' => placement.side = at,
                'X' => placement.pieces.insert(0, (at, &kind.figure)),
                _ => placement.pieces.extend(kind.pieces.get(&glyph).map(|figure| (at, figure))),
            }
        }
        placement
    }

    pub fn covers(&self, tile: Pos) -> bool {
        self.pieces.iter().any(|&(at, _)| at == tile)
    }
}

impl House {
    pub fn door(content: &Content) -> Pos {
        glyphs(&content.house.rows)
            .find(|&(_, glyph)| glyph == 'D')
            .map_or(Pos::default(), |(at, _)| at)
    }

    /// The terrain of the house at its present stage, with nothing built on it.
    pub fn floor(&self, content: &Content) -> Grid<Terrain> {
        let rows = &content.house.rows;
        let mut floor = Grid::new(rows[0].len() as i32, rows.len() as i32, Terrain::Rock);
        for (at, glyph) in glyphs(rows) {
            if glyph == 'D'
                || glyph.to_digit(10).is_some_and(|stage| stage as usize <= self.stage + 1)
            {
                floor[at] = Terrain::Floor;
            }
        }
        floor
    }

    /// The same with the structures in place.
    pub fn furnished(&self, content: &Content) -> Grid<Terrain> {
        let mut floor = self.floor(content);
        for (at, _) in self.placements(content).flat_map(|(.., placement)| placement.pieces) {
            floor[at] = Terrain::Furniture;
        }
        floor
    }

    /// The plots that are open at this stage.
    pub fn plots(&self, content: &Content) -> impl Iterator<Item = usize> {
        let floor = self.floor(content);
        (0..content.house.plots.len())
            .filter(move |&plot| floor[Placement::pivot(content, plot)] == Terrain::Floor)
    }

    pub fn placements<'c>(
        &self,
        content: &'c Content,
    ) -> impl Iterator<Item = (usize, &Id, Placement<'c>)> {
        self.structures.iter().map(|(&plot, one)| {
            (plot, &one.kind, Placement::of(content, plot, &one.kind, one.facing))
        })
    }

    /// A way for `kind` to face on `plot` in which it fits, which is south if that will do.
    pub fn facing_that_fits(
        &self,
        content: &Content,
        plot: usize,
        kind: &Id,
    ) -> Result<Dir, PlacementError> {
        let fit = |facing| self.check_fit(content, plot, kind, facing).map(|()| facing);
        let others = Dir::South.clockwise_from_here().skip(1);
        fit(Dir::South).or_else(|misfit| others.flat_map(fit).next().ok_or(misfit))
    }

    /// Whether `kind` could stand on `plot`, in place of what is there now.
    pub fn check_fit(
        &self,
        content: &Content,
        plot: usize,
        kind: &Id,
        facing: Dir,
    ) -> Result<(), PlacementError> {
        let (mut floor, door) = (self.floor(content), Self::door(content));
        let new = Placement::of(content, plot, kind, facing);
        let mut all: Vec<_> =
            self.placements(content).filter(|(other, ..)| *other != plot).collect();
        if new
            .pieces
            .iter()
            .map(|piece| piece.0)
            .chain([new.side])
            .any(|at| floor.get(at) != Some(Terrain::Floor))
        {
            return Err(PlacementError::Wall);
        }
        if let Some((_, other, _)) =
            all.iter().find(|(.., old)| old.pieces.iter().any(|&(at, _)| new.covers(at)))
        {
            return Err(PlacementError::Overlaps((*other).clone()));
        }
        if (0..content.house.plots.len())
            .any(|other| other != plot && new.covers(Placement::pivot(content, other)))
        {
            return Err(PlacementError::CoversPlot);
        }
        if door.disc(1).any(|at| at.steps_to(door) <= 1 && new.covers(at)) {
            return Err(PlacementError::BlocksDoor);
        }
        all.insert(0, (plot, kind, new));
        all.iter()
            .flat_map(|(.., one)| &one.pieces)
            .for_each(|&(at, _)| floor[at] = Terrain::Furniture);
        let reached = floor_reached_from(door, &floor);
        let cut_off = all.iter().find(|(.., one)| reached.get(one.side) != Some(true));
        cut_off.map_or(Ok(()), |(_, kind, _)| Err(PlacementError::CutsOff((*kind).clone())))
    }
}

/// This is run for every way to place every structure, and a grid is much quicker than the hash set
/// of a library's search.
fn floor_reached_from(door: Pos, floor: &Grid<Terrain>) -> Grid<bool> {
    let (mut reached, mut edge) = (floor.filled_like(false), vec![door]);
    reached[door] = true;
    while let Some(at) = edge.pop() {
        for next in at.neighbours() {
            if floor.get(next) == Some(Terrain::Floor) && !reached[next] {
                reached[next] = true;
                edge.push(next);
            }
        }
    }
    reached
}
