//! Makes way for a camp or a vault in a chamber that is already dug and populated.

use crate::cave::model::{Branch, Cave};
use crate::grid::{Dir, Pos};
use crate::stable_sort::StableSort as _;
use crate::terrain::Terrain;

/// The chamber of a side branch that is to hold a camp or a vault.
#[derive(Clone, Copy)]
pub struct CampGround {
    pub branch: u8,
    pub area: u8,
    pub centre: Pos,
    /// The side on which the way in lies.
    pub facing: Dir,
}

impl CampGround {
    /// The ground that the generator reserved in `branch`, if it reserved any.
    pub fn reserved_in(Cave { layout, .. }: &Cave, branch: u8) -> Option<Self> {
        let &Branch { camp_centre, mouth, .. } = layout.branches.get(usize::from(branch))?;
        let centre = camp_centre?;
        let area = layout.areas.iter().position(|area| area.branch == Some(branch))? as u8;
        Some(Self { branch, area, centre, facing: centre.facing(mouth) })
    }

    /// Makes the chamber a bare disc of floor. Its items stay, for `move_items` to move.
    pub fn clear(self, Cave { layout, population }: &mut Cave, radius: i32) {
        let Self { area, centre, .. } = self;
        let is_ours = |at: Pos| layout.area_at[at] == area;
        population.creatures.retain(|spawn| spawn.keeps.is_some() || !is_ours(spawn.at));
        population.encounters.retain(|encounter| !is_ours(encounter.posts[0]));
        population.props.retain(|prop| !is_ours(prop.at));
        population.traps.retain(|trap| !is_ours(trap.at));
        population.strongboxes.retain(|one| !is_ours(one.at));
        population.extras.retain(|&(at, _)| !is_ours(at));
        for site in
            population.sites.extract_if(.., |site| site.at.neighbours().into_iter().any(is_ours))
        {
            // An outcrop may stand outside the disc, where it would look as if it could still be
            // mined.
            if layout.terrain[site.at] == Terrain::Outcrop {
                layout.terrain[site.at] = Terrain::Pillar;
            }
        }
        for at in centre.disc(radius) {
            (layout.terrain[at], layout.area_at[at]) = (Terrain::Floor, area);
        }
    }

    /// Moves the area's centre, its items and any bone key in it to `free` tiles, those nearest to
    /// the centre first.
    pub fn move_items(self, Cave { layout, population }: &mut Cave, mut free: Vec<Pos>) {
        let Self { area, centre, .. } = self;
        free.stable_sort_by_key(|at| std::cmp::Reverse(at.distance_squared(centre)));
        layout.areas[usize::from(area)].centre = free.pop().unwrap_or(centre);
        let items =
            population.items.iter_mut().map(|item| &mut item.at).chain(&mut population.bone_key);
        for at in items.filter(|at| layout.area_at[**at] == area) {
            *at = free.pop().unwrap_or(*at);
        }
    }
}
