//! Adds pools, rifts, pillars and ground cover. An obstacle goes only where it can be walked round,
//! so none can cut the route or strand a tile.

use super::Digger;
use super::noise::Noise;
use super::tunnels::Tunnel;
use crate::cave::geometry::{cross, random_vector};
use crate::cave::neighbourhood;
use crate::cave::steps::plan::{Chamber, Purpose};
use crate::content::{ChamberShape, Hazard};
use crate::dice::Dice;
use crate::grid::{Dir, Pos};
use crate::stable_sort::StableSort as _;
use crate::terrain::Terrain;

/// A chamber with fewer tiles than these has no floor to spare for a pool, or for a rift.
const FLOOR_FOR_POOL: usize = 36;
const FLOOR_FOR_RIFT: usize = 48;

impl Digger<'_> {
    pub(super) fn add_features(&mut self, tunnels: &[Tunnel], dice: &mut Dice) {
        for chamber in 0..self.chambers.len() {
            // The water of a flood is the only obstacle in its chamber.
            let purpose = self.chambers[chamber].plan.purpose;
            if purpose.is_natural() && purpose != Purpose::Flooded {
                self.add_obstacles(chamber, dice);
            }
        }
        let style = &*self.spec.style;
        let covers = [
            (Terrain::Shallows, style.shallows_percent),
            (Terrain::Ice, style.ice_percent),
            (Terrain::Growth, style.growth_percent),
        ]
        .map(|(terrain, percent)| (terrain, percent, Noise::new(dice)));
        let natural = self.chambers.iter().filter(|dug| dug.plan.purpose.is_natural());
        // An arena's ground is as it was drawn, since its guardian makes use of it.
        let floors =
            natural.filter(|dug| dug.plan.shape != ChamberShape::Arena).flat_map(|dug| &dug.floor);
        for &at in floors.chain(tunnels.iter().flat_map(|tunnel| &tunnel.path[1..])) {
            if self.layout.terrain[at] == Terrain::Floor {
                let cover = covers.iter().find(|(_, percent, noise)| noise.covers(*percent, at));
                self.layout.terrain[at] = cover.map_or(Terrain::Floor, |&(terrain, ..)| terrain);
            }
        }
    }

    fn add_obstacles(&mut self, chamber: usize, dice: &mut Dice) {
        let style = &*self.spec.style;
        let Chamber { centre, radius, shape, .. } = self.chambers[chamber].plan;
        let hazard = match dice.pick(&style.hazards) {
            Some(Hazard::Chasm) => Terrain::Chasm,
            Some(Hazard::Lava) => Terrain::Lava,
            Some(Hazard::Water) | None => Terrain::Water,
        };
        match shape {
            ChamberShape::Arena => self.stamp_arena(chamber, dice),
            ChamberShape::Ring => self.add_pool(chamber, centre, radius * 10 - 25, hazard, dice),
            ChamberShape::Colonnade => self.add_colonnade(chamber),
            ChamberShape::Pillared => self.scatter_pillars(chamber, radius * radius / 2, dice),
            ChamberShape::Blob | ChamberShape::Lobed | ChamberShape::Gallery => {
                let floor = self.chambers[chamber].floor.len();
                if floor >= FLOOR_FOR_RIFT && dice.percent(style.rift_percent) {
                    self.add_rift(chamber, hazard, dice);
                } else if floor >= FLOOR_FOR_POOL && dice.percent(style.pool_percent) {
                    let shore = centre + random_vector(radius, dice);
                    self.add_pool(chamber, shore, radius * dice.between(6, 9), hazard, dice);
                }
                self.scatter_pillars(chamber, dice.roll(style.pillars), dice);
            }
        }
    }

    /// Fills a disc with `hazard`. Its centre is the floor nearest to `source`, and its radius is
    /// in `tenths` of a tile.
    fn add_pool(
        &mut self,
        chamber: usize,
        source: Pos,
        tenths: i32,
        hazard: Terrain,
        dice: &mut Dice,
    ) {
        let (floor, noise) = (&self.chambers[chamber].floor, Noise::new(dice));
        let Some(&source) = floor.iter().min_by_key(|at| at.distance_squared(source)) else {
            return;
        };
        let is_wet = |at: &Pos| {
            100 * at.distance_squared(source) <= (tenths + (noise.smooth(*at) - 50) / 4).pow(2)
        };
        let mut tiles: Vec<Pos> = floor.iter().copied().filter(is_wet).collect();
        tiles.stable_sort_by_key(|at| at.distance_squared(source));
        self.fill_with_hazard(chamber, &tiles, hazard, dice);
    }

    /// Lays a band of `hazard` from wall to wall. It grows in from both ends, and the gap that is
    /// left becomes its bridge.
    fn add_rift(&mut self, chamber: usize, hazard: Terrain, dice: &mut Dice) {
        const UNIT: i32 = 16;
        let dug = &self.chambers[chamber];
        let (centre, along, noise) = (dug.plan.centre, random_vector(UNIT, dice), Noise::new(dice));
        let is_in_band =
            |at: &Pos| cross(along, *at - centre).abs() <= UNIT + noise.smooth(*at) / 8;
        let (across, mut tiles): (Dir, Vec<Pos>) = (
            centre.facing(centre + along).clockwise(),
            dug.floor.iter().copied().filter(is_in_band).collect(),
        );
        let from_bridge = |at: &Pos| cross(across.offset(), *at - centre).abs();
        tiles.retain(|at| from_bridge(at) > 0);
        tiles.stable_sort_by_key(|at| -from_bridge(at));
        self.fill_with_hazard(chamber, &tiles, hazard, dice);
        for step in -2..=2 {
            self.mark_bridge(centre + across.offset() * step, hazard);
        }
    }

    fn fill_with_hazard(
        &mut self,
        chamber: usize,
        tiles: &[Pos],
        hazard: Terrain,
        dice: &mut Dice,
    ) {
        // The second pass fills the ledges that led only to tiles filled in the first.
        for &at in tiles.iter().chain(tiles.iter().rev()) {
            self.try_obstacle(chamber, at, hazard);
        }
        tiles.iter().for_each(|&at| self.mark_bridge(at, hazard));
        if hazard == Terrain::Water {
            let noise = Noise::new(dice);
            for &at in tiles {
                for shore in at.neighbours() {
                    let is_shore = [self.layout.terrain[at], self.layout.terrain[shore]]
                        == [Terrain::Water, Terrain::Floor];
                    if is_shore && noise.covers(self.spec.style.shore_percent, shore) {
                        self.layout.terrain[shore] = Terrain::Shallows;
                    }
                }
            }
        }
    }

    /// Makes `at` a bridge if it is ground with the hazard on two opposite sides.
    fn mark_bridge(&mut self, at: Pos, hazard: Terrain) {
        if self.is_walkable(at) {
            let [north, east, south, west] =
                at.neighbours().map(|next| self.layout.terrain[next] == hazard);
            if north == south && east == west && north != east {
                self.layout.terrain[at] = Terrain::Bridge;
            }
        }
    }

    /// Copies one of the network's arena drawings into the chamber, but for any obstacle that would
    /// block a path or an entrance.
    fn stamp_arena(&mut self, chamber: usize, dice: &mut Dice) {
        let (_, drawings) =
            crate::cave::guardian_of(self.spec.content, self.spec.seed, self.spec.network);
        let Some(&rows) = dice.pick(&drawings) else { return };
        let (centre, half) = (self.chambers[chamber].plan.centre, rows.len() as i32 / 2);
        let tiles = (-half..).zip(rows).flat_map(|(y, row)| {
            (-half..).zip(row.chars()).map(move |(x, glyph)| (centre + Pos::new(x, y), glyph))
        });
        // The second pass adds the obstacles that could not be walked round until their neighbours
        // were in place.
        for (at, glyph) in tiles.clone().chain(tiles) {
            let terrain = Terrain::ALL.into_iter().find(|terrain| terrain.glyph() == glyph);
            match terrain
                .filter(|_| self.layout.area_at.get(at) == Some(self.chambers[chamber].area))
            {
                Some(Terrain::Pillar) => self.add_pillar(chamber, at),
                Some(ground) if ground.is_walkable() => self.layout.terrain[at] = ground,
                Some(obstacle) => drop(self.try_obstacle(chamber, at, obstacle)),
                None => {}
            }
        }
    }

    /// Adds two rows of pillars down the chamber's length, with an aisle between.
    fn add_colonnade(&mut self, chamber: usize) {
        let dug = &self.chambers[chamber];
        let Chamber { centre, radius, .. } = dug.plan;
        let in_line = |dir: &Dir| {
            dug.floor.iter().filter(|&&at| cross(dir.offset(), at - centre).abs() <= 2).count()
        };
        let along = [Dir::East, Dir::South].into_iter().max_by_key(in_line).unwrap_or(Dir::East);
        for place in (2 - radius..=radius - 2).step_by(2) {
            for side in [along.clockwise(), along.clockwise().opposite()] {
                self.add_pillar(chamber, (centre + along.offset() * place).step(side));
            }
        }
    }

    fn scatter_pillars(&mut self, chamber: usize, tries: i32, dice: &mut Dice) {
        for _ in 0..tries {
            let Some(&at) = dice.pick(&self.chambers[chamber].floor) else { return };
            if neighbourhood::open_neighbours(at, |next| self.is_walkable(next)) == 8 {
                self.add_pillar(chamber, at);
            }
        }
    }

    fn add_pillar(&mut self, chamber: usize, at: Pos) {
        if self.try_obstacle(chamber, at, Terrain::Pillar) {
            self.layout.area_at[at] = 0;
        }
    }

    /// Places `obstacle` unless it would block a path or an entrance. Returns whether it did.
    fn try_obstacle(&mut self, chamber: usize, at: Pos, obstacle: Terrain) -> bool {
        let fits = self.is_walkable(at)
            && !self.chambers[chamber].entrances.iter().any(|step| step.steps_to(at) <= 1)
            && neighbourhood::can_walk_around(at, |next| self.is_walkable(next));
        if fits {
            self.layout.terrain[at] = obstacle;
        }
        fits
    }
}
