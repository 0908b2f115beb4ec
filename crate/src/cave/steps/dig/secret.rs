//! Hides a cache or a passage behind a wall of rock, with a tell before it.

use super::{Digger, DugChamber};
use crate::cave::model::{Area, Region, Secret};
use crate::cave::steps::plan::{CavePlan, Purpose};
use crate::content::{ChamberShape, Tell};
use crate::dice::Dice;
use crate::grid::{Dir, Pos};
use crate::terrain::Terrain;

/// This share of the rock beside a secret's straight line is cut away too.
const WIDEN_PERCENT: i32 = 55;
/// How many tiles of floor a cache has in a line behind its wall.
const CACHE_DEPTH: i32 = 2;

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
        let passage =
            || faces.iter().find_map(|&near| Some([near, self.far_end(near, &faces, plan)?]));
        if let Some([near, far]) = dice.percent(rules.passage_percent).then(passage).flatten() {
            self.hollow_out(&[near, far], near.stand.steps_to(far.stand) - 3, tell, dice);
        } else if let Some(&face) =
            faces.iter().find(|face| self.can_carve(face.tile(1 + CACHE_DEPTH), 0))
        {
            self.hollow_out(&[face], CACHE_DEPTH, tell, dice);
        }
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

    /// The face straight across the rock from `near`, in a chamber of the same region that no
    /// tunnel joins to it.
    fn far_end(&self, near: Face, faces: &[Face], plan: &CavePlan) -> Option<Face> {
        let lengths = self.spec.caves.secrets.passage;
        let length = (2..=lengths.high).find(|&depth| !self.can_carve(near.tile(depth), 0))?;
        let is_across =
            |far: &&Face| far.stand == near.tile(length + 1) && far.dir == near.dir.opposite();
        let far = *faces.iter().find(is_across)?;
        let ends = [near.chamber, far.chamber];
        let is_joined =
            plan.links.iter().any(|link| ends.contains(&link.from) && ends.contains(&link.to));
        let [here, there] = ends.map(|end| plan.chambers[end].region);
        (lengths.holds(length) && ends[0] != ends[1] && here == there && !is_joined).then_some(far)
    }

    /// Digs `length` tiles on from the first face's wall, and roughens their sides.
    fn hollow_out(&mut self, faces: &[Face], length: i32, tell: &Tell, dice: &mut Dice) {
        let (face, area) = (faces[0], self.layout.areas.len() as u8);
        let centre = face.tile(2 + length / 2);
        self.layout.areas.push(Area { region: Region::Secret, branch: None, centre });
        for at in (2..2 + length).map(|depth| face.tile(depth)) {
            self.carve(at, area);
            for side in [face.dir.clockwise(), face.dir.clockwise().opposite()] {
                if dice.percent(WIDEN_PERCENT) && self.can_carve(at.step(side), area) {
                    self.carve(at.step(side), area);
                }
            }
        }
        let walls: Vec<Pos> = faces.iter().map(|face| face.tile(1)).collect();
        walls.iter().for_each(|&at| self.layout.area_at[at] = area);
        let tell_at = faces.iter().flat_map(|face| (0..tell.tiles).map(|back| face.tile(-back)));
        let (tell, tell_at) = (tell.fixture.clone(), tell_at.collect());
        self.layout.secret = Some(Secret { walls, tell, tell_at });
    }
}
