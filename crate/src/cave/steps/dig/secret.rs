//! Hides a cache or a passage behind a wall of rock, with a tell before it.

use super::{Digger, DugChamber};
use crate::cave::model::{Area, Region, Secret};
use crate::cave::steps::plan::{CavePlan, Link, Purpose};
use crate::content::{ChamberShape, Tell};
use crate::dice::Dice;
use crate::grid::{Dir, Pos};
use crate::terrain::Terrain;

/// This share of the rock beside a secret's line of floor is cut away too.
const WIDEN_PERCENT: i32 = 55;

/// Where a secret's walls are, and the line of floor behind them.
type Hollow = (Vec<Face>, Vec<Pos>);

/// A chamber's tile from which the wall towards `dir` can be dug.
#[derive(Clone, Copy)]
struct Face {
    chamber: usize,
    stand: Pos,
    dir: Dir,
}

impl Face {
    /// The tile this far into the rock. The wall is 1, and the chamber's own tiles are 0 or less.
    fn tile(self, depth: i32) -> Pos {
        self.stand + self.dir.offset() * depth
    }
}

impl Digger<'_> {
    pub(super) fn dig_secret(&mut self, plan: &CavePlan, dice: &mut Dice) {
        let rules = &self.spec.caves.secrets;
        let is_wanted = dice.percent(self.spec.secret_percent);
        let Some(tell) = dice.pick(&rules.tells).filter(|_| is_wanted) else { return };
        let mut faces = self.faces(tell);
        dice.shuffle(&mut faces);
        let wants_passage = dice.percent(rules.passage_percent);
        let passage = wants_passage.then(|| self.find_passage(&faces, plan)).flatten();
        let Some((ends, spine)) = passage.or_else(|| self.find_cache(&faces)) else { return };

        let area = self.layout.areas.len() as u8;
        let centre = spine[spine.len() / 2];
        self.layout.areas.push(Area { region: Region::Secret, branch: None, centre });
        for at in spine {
            self.carve(at, area);
            for side in at.neighbours() {
                if dice.percent(WIDEN_PERCENT) && self.can_carve(side, area) {
                    self.carve(side, area);
                }
            }
        }
        let walls: Vec<Pos> = ends.iter().map(|face| face.tile(1)).collect();
        walls.iter().for_each(|&at| self.layout.area_at[at] = area);
        let tell_at = ends.iter().flat_map(|face| (0..tell.tiles).map(|back| face.tile(-back)));
        let (tell, tell_at) = (tell.fixture.clone(), tell_at.collect());
        self.layout.secret = Some(Secret { walls, tell, tell_at });
    }

    /// Every place in a plain chamber that has solid rock behind it, and room for the tell before it.
    fn faces(&self, tell: &Tell) -> Vec<Face> {
        let is_plain = |(_, dug): &(usize, &DugChamber)| {
            let plan = &dug.plan;
            plan.purpose == Purpose::Plain
                && plan.dug_radius.is_none()
                && plan.shape != ChamberShape::Arena
        };
        let mut faces = vec![];
        for (chamber, dug) in self.chambers.iter().enumerate().filter(is_plain) {
            let free: Vec<Pos> = self.free_tiles(dug).collect();
            for (&stand, dir) in free.iter().flat_map(|stand| Dir::ALL.map(|dir| (stand, dir))) {
                let face = Face { chamber, stand, dir };
                let fits = self.layout.terrain[face.tile(1)] == Terrain::Rock
                    && self.can_carve(face.tile(2), 0)
                    && self.can_carve(face.tile(1), dug.area)
                    && (1..tell.tiles).all(|back| free.contains(&face.tile(-back)));
                faces.extend(fits.then_some(face));
            }
        }
        faces
    }

    fn find_cache(&self, faces: &[Face]) -> Option<Hollow> {
        let face = *faces.iter().find(|face| self.can_carve(face.tile(3), 0))?;
        Some((vec![face], vec![face.tile(2), face.tile(3)]))
    }

    /// Finds a way through untouched rock, with at most one turn, between two chambers of the same
    /// region that no tunnel joins.
    fn find_passage(&self, faces: &[Face], plan: &CavePlan) -> Option<Hollow> {
        let mut pairs = faces.iter().flat_map(|&near| faces.iter().map(move |&far| (near, far)));
        pairs.find_map(|(near, far)| {
            let (from, to, ends) = (near.tile(2), far.tile(2), [near.chamber, far.chamber]);
            let joins = |link: &Link| ends.contains(&link.from) && ends.contains(&link.to);
            let suits = near.chamber != far.chamber
                && self.spec.caves.secrets.passage.holds(from.steps_to(to) + 3)
                && plan.chambers[near.chamber].region == plan.chambers[far.chamber].region
                && !plan.links.iter().any(joins);
            let turn = suits.then_some(Pos::new(from.x, to.y))?;
            let spine = || [from].into_iter().chain(from.line_to(turn)).chain(turn.line_to(to));
            spine().all(|at| self.can_carve(at, 0)).then(|| (vec![near, far], spine().collect()))
        })
    }
}
