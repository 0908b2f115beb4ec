//! Pools, rifts, pillars and ground cover. An obstacle goes only where it can be skirted, so none
//! of them can cut the route or strand a tile.

use super::Dig;
use super::noise::Noise;
use super::tunnels::Tunnel;
use crate::cave::geometry::{bearing, cross};
use crate::cave::plan::Chamber;
use crate::cave::{Terrain, footing};
use crate::content::{ChamberShape, Hazard};
use crate::dice::Dice;
use crate::grid::{Dir, Pos};
use crate::order::Order as _;

/// A chamber with fewer tiles than these has no floor to spare for a pool, or for a rift.
const FLOOR_FOR_POOL: usize = 36;
const FLOOR_FOR_RIFT: usize = 48;

impl Dig<'_> {
    pub(super) fn add_features(&mut self, tunnels: &[Tunnel], dice: &mut Dice) {
        for chamber in 0..self.hollows.len() {
            self.furnish(chamber, dice);
        }
        let style = self.recipe.style;
        let covers = [
            (Terrain::Shallows, style.shallows_percent),
            (Terrain::Ice, style.ice_percent),
            (Terrain::Growth, style.growth_percent),
        ]
        .map(|(terrain, percent)| (terrain, percent, Noise::new(dice)));
        let floors = self.hollows.iter().flat_map(|hollow| &hollow.floor);
        for &at in floors.chain(tunnels.iter().flat_map(|tunnel| &tunnel.course[1..])) {
            if self.layout.terrain[at] == Terrain::Floor {
                let cover = covers.iter().find(|(_, percent, noise)| noise.covers(*percent, at));
                self.layout.terrain[at] = cover.map_or(Terrain::Floor, |&(terrain, ..)| terrain);
            }
        }
    }

    fn furnish(&mut self, chamber: usize, dice: &mut Dice) {
        let style = self.recipe.style;
        let Chamber { centre, radius, shape, .. } = self.hollows[chamber].plan;
        let hazard = match dice.pick(&style.hazards) {
            Some(Hazard::Chasm) => Terrain::Chasm,
            Some(Hazard::Lava) => Terrain::Lava,
            Some(Hazard::Water) | None => Terrain::Water,
        };
        match shape {
            ChamberShape::Arena => self.lay_out_arena(chamber),
            ChamberShape::Ring => self.pour(chamber, centre, radius * 10 - 25, hazard, dice),
            ChamberShape::Colonnade => self.raise_colonnade(chamber),
            ChamberShape::Pillared => self.scatter_pillars(chamber, radius * radius / 2, dice),
            ChamberShape::Blob | ChamberShape::Lobed | ChamberShape::Gallery => {
                let floor = self.hollows[chamber].floor.len();
                if floor >= FLOOR_FOR_RIFT && dice.percent(style.rift_percent) {
                    self.split(chamber, hazard, dice);
                } else if floor >= FLOOR_FOR_POOL && dice.percent(style.pool_percent) {
                    let shore = centre + bearing(radius, dice);
                    self.pour(chamber, shore, radius * dice.between(6, 9), hazard, dice);
                }
                self.scatter_pillars(chamber, dice.roll(style.pillars), dice);
            }
        }
    }

    /// Fills the floor within `tenths` of a tile of the floor nearest to `source`.
    fn pour(&mut self, chamber: usize, source: Pos, tenths: i32, hazard: Terrain, dice: &mut Dice) {
        let (floor, noise) = (&self.hollows[chamber].floor, Noise::new(dice));
        let Some(&source) = floor.iter().min_by_key(|at| at.distance_squared(source)) else {
            return;
        };
        let is_wet = |at: &Pos| {
            100 * at.distance_squared(source) <= (tenths + (noise.patch(*at) - 50) / 4).pow(2)
        };
        let mut tiles: Vec<Pos> = floor.iter().copied().filter(is_wet).collect();
        tiles.order_by_key(|at| at.distance_squared(source));
        self.flood(chamber, &tiles, hazard, dice);
    }

    /// A band from wall to wall. It closes in from both ends, and what is left is its bridge.
    fn split(&mut self, chamber: usize, hazard: Terrain, dice: &mut Dice) {
        const UNIT: i32 = 16;
        let hollow = &self.hollows[chamber];
        let (centre, along, noise) = (hollow.plan.centre, bearing(UNIT, dice), Noise::new(dice));
        let is_in_band = |at: &Pos| cross(along, *at - centre).abs() <= UNIT + noise.patch(*at) / 8;
        let (across, mut tiles): (Dir, Vec<Pos>) = (
            centre.facing(centre + along).clockwise(),
            hollow.floor.iter().copied().filter(is_in_band).collect(),
        );
        let from_bridge = |at: &Pos| cross(across.offset(), *at - centre).abs();
        tiles.retain(|at| from_bridge(at) > 0);
        tiles.order_by_key(|at| -from_bridge(at));
        self.flood(chamber, &tiles, hazard, dice);
        for step in -2..=2 {
            self.bridge(centre + across.offset() * step, hazard);
        }
    }

    fn flood(&mut self, chamber: usize, tiles: &[Pos], hazard: Terrain, dice: &mut Dice) {
        // The second pass takes the ledges that led only to tiles taken in the first.
        for &at in tiles.iter().chain(tiles.iter().rev()) {
            self.obstruct(chamber, at, hazard);
        }
        tiles.iter().for_each(|&at| self.bridge(at, hazard));
        if hazard == Terrain::Water {
            let noise = Noise::new(dice);
            for &at in tiles {
                for shore in at.neighbours() {
                    let is_shore = [self.layout.terrain[at], self.layout.terrain[shore]]
                        == [Terrain::Water, Terrain::Floor];
                    if is_shore && noise.covers(self.recipe.style.shore_percent, shore) {
                        self.layout.terrain[shore] = Terrain::Shallows;
                    }
                }
            }
        }
    }

    /// Ground with the hazard on both sides is a bridge.
    fn bridge(&mut self, at: Pos, hazard: Terrain) {
        if self.is_walkable(at) {
            let [north, east, south, west] =
                at.neighbours().map(|next| self.layout.terrain[next] == hazard);
            if north == south && east == west && north != east {
                self.layout.terrain[at] = Terrain::Bridge;
            }
        }
    }

    /// Whatever of the drawing would cut a way or a doorstep off is left out.
    fn lay_out_arena(&mut self, chamber: usize) {
        let rows = &self.recipe.content.networks[self.recipe.network].arena;
        let (centre, half) = (self.hollows[chamber].plan.centre, rows.len() as i32 / 2);
        let tiles = (-half..).zip(rows).flat_map(|(y, row)| {
            (-half..).zip(row.chars()).map(move |(x, glyph)| (centre + Pos::new(x, y), glyph))
        });
        // The second pass takes what could not be skirted until its neighbours were in place.
        for (at, glyph) in tiles.clone().chain(tiles) {
            let terrain = Terrain::ALL.into_iter().find(|terrain| terrain.glyph() == glyph);
            match terrain
                .filter(|_| self.layout.area_at.get(at) == Some(self.hollows[chamber].area))
            {
                Some(Terrain::Pillar) => self.raise_pillar(chamber, at),
                Some(ground) if ground.is_walkable() => self.layout.terrain[at] = ground,
                Some(obstacle) => drop(self.obstruct(chamber, at, obstacle)),
                None => {}
            }
        }
    }

    /// Two rows down the chamber's length, with an aisle between.
    fn raise_colonnade(&mut self, chamber: usize) {
        let hollow = &self.hollows[chamber];
        let Chamber { centre, radius, .. } = hollow.plan;
        let in_line = |dir: &Dir| {
            hollow.floor.iter().filter(|&&at| cross(dir.offset(), at - centre).abs() <= 2).count()
        };
        let along = [Dir::East, Dir::South].into_iter().max_by_key(in_line).unwrap_or(Dir::East);
        for place in (2 - radius..=radius - 2).step_by(2) {
            for side in [along.clockwise(), along.clockwise().opposite()] {
                self.raise_pillar(chamber, (centre + along.offset() * place).step(side));
            }
        }
    }

    fn scatter_pillars(&mut self, chamber: usize, tries: i32, dice: &mut Dice) {
        for _ in 0..tries {
            let Some(&at) = dice.pick(&self.hollows[chamber].floor) else { return };
            if footing::elbow_room(at, |next| self.is_walkable(next)) == 8 {
                self.raise_pillar(chamber, at);
            }
        }
    }

    fn raise_pillar(&mut self, chamber: usize, at: Pos) {
        if self.obstruct(chamber, at, Terrain::Pillar) {
            self.layout.area_at[at] = 0;
        }
    }

    fn obstruct(&mut self, chamber: usize, at: Pos, obstacle: Terrain) -> bool {
        let fits = self.is_walkable(at)
            && !self.hollows[chamber].doorsteps.iter().any(|step| step.steps_to(at) <= 1)
            && footing::can_be_skirted(at, |next| self.is_walkable(next));
        if fits {
            self.layout.terrain[at] = obstacle;
        }
        fits
    }
}
