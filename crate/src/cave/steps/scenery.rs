//! Places the people and the scenery of a cave's destination, where they stand in nobody's way.

use crate::cave::model::{Placed, Population, Region, SheetExtra};
use crate::cave::neighbourhood::{self, OPEN_GROUND};
use crate::cave::spec::Spec;
use crate::cave::steps::dig::Dug;
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;
use crate::terrain::Terrain;

/// This many of the props stand near the start, so that the first screen shows what place it is.
const PROPS_AT_START: usize = 3;

/// Returns `None` if a person found no room. A prop that finds none is left out.
pub fn place(dug: &mut Dug, population: &mut Population, spec: &Spec) -> Option<()> {
    let Some((_, destination)) = spec.destination else { return Some(()) };
    let mut spots = free_spots(dug, population, spec);
    spec.dice("scenery").shuffle(&mut spots);
    let (start, mut nearest) = (dug.layout.start, spots.clone());
    nearest.stable_sort_by_key(|&at| {
        (dug.layout.area(at).region != Region::Start, at.steps_to(start))
    });

    for id in &destination.people {
        let at = take_spot(dug, &nearest)?;
        population.extras.push((at, SheetExtra::Person(id.clone())));
    }
    for (index, id) in destination.scenery.iter().enumerate() {
        let Some(at) = take_spot(dug, if index < PROPS_AT_START { &nearest } else { &spots })
        else {
            break;
        };
        dug.layout.terrain[at] = Terrain::under(&spec.content.props[id]);
        population.props.push(Placed { id: id.clone(), at });
    }
    Some(())
}

/// The bare floor of the main route's plain chambers that touches nothing of importance.
fn free_spots(dug: &Dug, population: &Population, spec: &Spec) -> Vec<Pos> {
    let layout = &dug.layout;
    let mut is_near_something = layout.terrain.filled_like(false);
    let sites =
        population.sites.iter().flat_map(|site| site.extent.iter().copied().chain([site.at]));
    let centres = layout.areas.iter().skip(1).map(|area| area.centre);
    for at in layout.fixtures().chain(sites).chain(centres).flat_map(neighbourhood::ring) {
        is_near_something[at] = true;
    }
    let arena = spec.ends_in_arena.then(|| layout.area_at[layout.exit]);
    let suits = |&at: &Pos| {
        let (index, area) = (layout.area_at[at], layout.area(at));
        layout.terrain[at] == Terrain::Floor
            && !is_near_something[at]
            && dug.purposes[usize::from(index)].is_shared()
            && matches!(area.region, Region::Start | Region::Lock(_))
            && area.branch.is_none()
            && Some(index) != arena
            && !layout.fixtures().chain([area.centre]).any(|other| other == at)
    };
    layout.terrain.positions().filter(suits).collect()
}

/// Takes the first of `spots` that can be walked round, and keeps later things away from it.
fn take_spot(dug: &mut Dug, spots: &[Pos]) -> Option<Pos> {
    let is_clear = |at| dug.layout.terrain[at].is_walkable();
    let at = *spots.iter().find(|&&at| {
        neighbourhood::open_neighbours(at, is_clear) + 2 >= OPEN_GROUND
            && neighbourhood::can_walk_around(at, is_clear)
            && !dug.drawn.iter().any(|other| other.within(2, at))
    })?;
    dug.drawn.push(at);
    Some(at)
}
