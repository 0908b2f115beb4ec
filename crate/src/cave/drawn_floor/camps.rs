//! The camps that an author places on a floor.

use super::problem::Problem;
use crate::cave::model::{Area, Branch, Cave};
use crate::cave::spec::Spec;
use crate::cave::stamps::camp;
use crate::cave::stamps::camp_ground::CampGround;
use crate::content::Id;
use crate::grid::{Dir, Pos};
use crate::terrain::Terrain;

/// Every camp belongs to a side branch. One that is drawn outside any gets a branch of its own,
/// with a sign in front.
pub fn stamp(cave: &mut Cave, spec: &Spec, id: &Id, centre: Pos, dir: Dir) -> Result<(), Problem> {
    let (layout, radius) = (&mut cave.layout, spec.content.camps.kinds[id].radius);
    let home = layout.area(centre).clone();
    let is_clear = |at: Pos| {
        layout.terrain_at(at) == Terrain::Floor && layout.area_at[at] == layout.area_at[centre]
    };
    let is_taken = |branch: &u8| layout.branches[usize::from(*branch)].camp.is_some();
    if !centre.disc(radius).all(is_clear) {
        return Err(Problem::new("no_room_for_camp", centre, radius));
    }
    let front = centre + dir.offset() * radius;
    let branch = home.branch.filter(|branch| !is_taken(branch)).unwrap_or_else(|| {
        let mouth = front.step(dir.opposite());
        layout.branches.push(Branch { sign: front, mouth, ..Branch::default() });
        (layout.branches.len() - 1) as u8
    });
    layout.branches[usize::from(branch)].camp_centre = Some(centre);
    layout.areas.push(Area { branch: Some(branch), centre, ..home });
    let area = (layout.areas.len() - 1) as u8;
    centre.disc(radius).for_each(|at| layout.area_at[at] = area);
    camp::stamp(cave, spec, id, CampGround { branch, area, centre, facing: dir });
    Ok(())
}
