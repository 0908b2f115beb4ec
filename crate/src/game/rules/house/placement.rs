//! Where a structure's pieces stand, and whether they may.

use pathfinding::prelude::bfs_reach;

use super::House;
use crate::content::{Content, Figure, Id};
use crate::grid::{Dir, Grid, Pos};
use crate::sheet::{Footprint, glyphs};
use crate::terrain::Terrain;

/// One structure, set down on its plot.
pub struct Placing<'c> {
    pub pieces: Vec<(Pos, &'c Figure)>,
    /// The tile from which it is used.
    pub side: Pos,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Misfit {
    Wall,
    Overlaps(Id),
    CoversPlot,
    BlocksDoor,
    /// The working side of that kind, which may be its own.
    CutsOff(Id),
}

impl<'c> Placing<'c> {
    pub fn pivot(content: &Content, plot: usize) -> Pos {
        let [x, y] = content.house.plots[plot];
        Pos::new(x, y)
    }

    pub fn of(content: &'c Content, plot: usize, kind: &Id, facing: Dir) -> Self {
        let (kind, pivot) = (&content.structures[kind], Self::pivot(content, plot));
        let mut placing = Self { pieces: vec![], side: pivot };
        for (at, glyph) in Footprint::of(&kind.rows).place(pivot, facing) {
            match glyph {
                '@' => placing.side = at,
                'X' => placing.pieces.insert(0, (at, &kind.figure)),
                _ => placing.pieces.extend(kind.pieces.get(&glyph).map(|figure| (at, figure))),
            }
        }
        placing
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

    /// With nothing built on it.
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

    pub fn furnished(&self, content: &Content) -> Grid<Terrain> {
        let mut floor = self.floor(content);
        for (at, _) in self.placings(content).flat_map(|(.., placing)| placing.pieces) {
            floor[at] = Terrain::Furniture;
        }
        floor
    }

    /// Those that are open at this stage.
    pub fn plots(&self, content: &Content) -> impl Iterator<Item = usize> {
        let floor = self.floor(content);
        (0..content.house.plots.len())
            .filter(move |&plot| floor[Placing::pivot(content, plot)] == Terrain::Floor)
    }

    pub fn placings<'c>(
        &self,
        content: &'c Content,
    ) -> impl Iterator<Item = (usize, &Id, Placing<'c>)> {
        self.structures.iter().map(|(&plot, one)| {
            (plot, &one.kind, Placing::of(content, plot, &one.kind, one.facing))
        })
    }

    /// Whether `kind` could stand on `plot`, in place of what is there now.
    pub fn check_fit(
        &self,
        content: &Content,
        plot: usize,
        kind: &Id,
        facing: Dir,
    ) -> Result<(), Misfit> {
        let (mut floor, door) = (self.floor(content), Self::door(content));
        let new = Placing::of(content, plot, kind, facing);
        let mut all: Vec<_> = self.placings(content).filter(|(other, ..)| *other != plot).collect();
        if new
            .pieces
            .iter()
            .map(|piece| piece.0)
            .chain([new.side])
            .any(|at| floor.get(at) != Some(Terrain::Floor))
        {
            return Err(Misfit::Wall);
        }
        if let Some((_, other, _)) =
            all.iter().find(|(.., old)| old.pieces.iter().any(|&(at, _)| new.covers(at)))
        {
            return Err(Misfit::Overlaps((*other).clone()));
        }
        if (0..content.house.plots.len())
            .any(|other| other != plot && new.covers(Placing::pivot(content, other)))
        {
            return Err(Misfit::CoversPlot);
        }
        if door.disc(1).any(|at| at.steps_to(door) <= 1 && new.covers(at)) {
            return Err(Misfit::BlocksDoor);
        }
        all.insert(0, (plot, kind, new));
        all.iter()
            .flat_map(|(.., one)| &one.pieces)
            .for_each(|&(at, _)| floor[at] = Terrain::Furniture);
        let onward = |at: &Pos| {
            at.neighbours().into_iter().filter(|&next| floor.get(next) == Some(Terrain::Floor))
        };
        let reached: Vec<Pos> = bfs_reach(door, onward).collect();
        let cut_off = all.iter().find(|(.., one)| !reached.contains(&one.side));
        cut_off.map_or(Ok(()), |(_, kind, _)| Err(Misfit::CutsOff((*kind).clone())))
    }
}
