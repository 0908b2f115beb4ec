//! The tiles that each shape of attack covers.

use crate::content::Shape;
use crate::game::rules::Actors;
use crate::grid::{Dir, Pos};
use crate::stable_sort::StableSort as _;
use crate::terrain::Terrain;

const DIAGONALS: [Pos; 4] = [Pos::new(1, -1), Pos::new(1, 1), Pos::new(-1, 1), Pos::new(-1, -1)];

/// How many tiles a flood spares.
const ISLANDS: usize = 3;

impl Actors<'_> {
    /// The tiles of an attack from `from` that faces `dir`, if `target` is among them. Lines run
    /// outwards and stop at anything solid; every other shape covers only what is in the open.
    pub(super) fn tiles_hitting(
        self,
        shape: Shape,
        from: Pos,
        dir: Dir,
        target: Pos,
    ) -> Option<Vec<Pos>> {
        let section = self.section;
        let ray = |way: Pos, length: i32| {
            (1..=length).map(move |step| from + way * step).take_while(|&tile| section.admits(tile))
        };
        let rays = |ways: [Pos; 4], length| ways.into_iter().flat_map(move |way| ray(way, length));
        let row = |middle: Pos, half: i32| {
            (-half..=half).map(move |side| middle + dir.clockwise().offset() * side)
        };
        let ahead = |steps: i32| from + dir.offset() * steps;
        let (mut tiles, seen_from): (Vec<Pos>, Option<(Pos, i32)>) = match shape {
            Shape::Line(length) => (ray(dir.offset(), length).collect(), None),
            Shape::Cross(length) => (rays(Dir::ALL.map(Dir::offset), length).collect(), None),
            Shape::Saltire(length) => (rays(DIAGONALS, length).collect(), None),
            Shape::Arc(half) => (row(ahead(1), half).collect(), Some((from, half + 1))),
            Shape::Cone(length) => (
                (1..=length).flat_map(|step| row(ahead(step), step - 1)).collect(),
                Some((from, length * 2)),
            ),
            Shape::Ring(radius) => (from.disc(radius).collect(), Some((from, radius))),
            Shape::Hoop(radius) => (
                from.disc(radius).filter(|&at| !from.within(radius - 1, at)).collect(),
                Some((from, radius)),
            ),
            Shape::Chequer(radius) => (
                from.disc(radius).filter(|at| at.steps_to(target) % 2 == 0).collect(),
                Some((from, radius)),
            ),
            Shape::Blast { range, spread } if from.within(range, target) => (
                target.disc(spread).filter(|at| at.steps_to(target) <= spread).collect(),
                Some((target, spread)),
            ),
            Shape::Wall { range, half, deep } if from.within(range, target) => {
                let rows = (0..deep).flat_map(|step| row(target + dir.offset() * step, half));
                (rows.collect(), Some((target, half + deep)))
            }
            Shape::Flood { range, spread, steps } if from.within(range, target) => {
                let islands = self.scattered_spots(target, steps..=steps, Terrain::Floor, ISLANDS);
                let flooded = target.disc(spread).filter(|at| !islands.contains(at));
                (flooded.filter(|_| !islands.is_empty()).collect(), Some((target, spread)))
            }
            Shape::Glare { range, steps } if from.within(range, target) => {
                let mut seen = section.sight_from(from, range);
                seen.retain(|&tile| tile != from && section.admits(tile));
                seen.stable_sort_by(Ord::cmp);
                seen.dedup();
                let is_cover = |&(at, _): &(Pos, i32)| {
                    !seen.contains(&at) && section.memory.terrain_at(at).is_some()
                };
                self.short_walks(target, steps).into_iter().find(is_cover)?;
                (seen, None)
            }
            Shape::Blast { .. }
            | Shape::Wall { .. }
            | Shape::Flood { .. }
            | Shape::Glare { .. }
            | Shape::Call(_)
            | Shape::Follow(_) => return None,
        };
        if let Some((origin, radius)) = seen_from.filter(|_| tiles.contains(&target)) {
            let reached = section.sight_from(origin, radius);
            tiles.retain(|&tile| tile != from && reached.contains(&tile) && section.admits(tile));
        }
        tiles.contains(&target).then_some(tiles)
    }
}
