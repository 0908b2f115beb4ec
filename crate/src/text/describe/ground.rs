//! The ground that could matter in a fight, for a player who has no map.

use super::map::{is_in_sight, terrain_at};
use crate::content::Content;
use crate::game::{Snapshot, Words};
use crate::grid::Pos;
use crate::terrain::Terrain;
use crate::text::lookup::player_position;

/// Ground further off than this many tiles is too far to lead a creature to.
const REACH: i32 = 7;

const NOTABLE: [(Terrain, &str); 7] = [
    (Terrain::Chasm, "ground.chasm"),
    (Terrain::Lava, "ground.lava"),
    (Terrain::Water, "ground.water"),
    (Terrain::Shallows, "ground.shallows"),
    (Terrain::Ice, "ground.ice"),
    (Terrain::Pillar, "ground.pillar"),
    (Terrain::Rock, "ground.rock"),
];

/// Says where the nearest tile of each notable kind is, while a creature is in sight.
pub fn ground_line(content: &Content, view: &Snapshot) -> Option<String> {
    view.creatures.first()?;
    let here = player_position(view);
    let nearest = nearest_ground(content, view).into_iter();
    let nearest =
        Vec::from_iter(nearest.map(|(name, at)| format!("{name}, {}", content.bearing(here, at))));
    (!nearest.is_empty()).then(|| content.say("text.ground", &[("list", &nearest.join("; "))]))
}

/// The name and the nearest tile of each notable kind of ground in sight, a narrow place among them.
pub fn nearest_ground(content: &Content, view: &Snapshot) -> Vec<(String, Pos)> {
    let here = player_position(view);
    let nearest = |key: &str, is_it: &dyn Fn(Pos) -> bool| {
        let tiles = here.disc(REACH).filter(|&at| is_in_sight(view, at) && is_it(at));
        Some((content.phrase(key).to_owned(), tiles.min_by_key(|at| at.steps_to(here))?))
    };
    let kinds = NOTABLE.map(|(kind, key)| nearest(key, &|at| terrain_at(view, at) == Some(kind)));
    kinds
        .into_iter()
        .chain([nearest("ground.narrow", &|at| is_narrow(view, at))])
        .flatten()
        .collect()
}

/// Names the ground on `at` if it is of a notable kind, since some creatures fight differently there.
pub fn footing(content: &Content, view: &Snapshot, at: Pos) -> Option<String> {
    let (_, key) = NOTABLE.into_iter().find(|&(kind, _)| terrain_at(view, at) == Some(kind))?;
    Some(content.say("text.footing", &[("ground", &content.phrase(key))]))
}

/// Whether someone who stands on `at` can be reached from two sides only.
fn is_narrow(view: &Snapshot, at: Pos) -> bool {
    let is_shut = |at: Pos| terrain_at(view, at).is_some_and(|ground| !ground.is_walkable());
    let is_shut_both_ways = |way: Pos| is_shut(at + way) && is_shut(at - way);
    !is_shut(at) && [Pos::new(1, 0), Pos::new(0, 1)].into_iter().any(is_shut_both_ways)
}
