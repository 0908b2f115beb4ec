//! The ground that could matter in a fight, for a player who has no map.

use super::map::{is_in_sight, terrain_at};
use crate::content::Content;
use crate::game::{Snapshot, Words};
use crate::grid::Pos;
use crate::terrain::Terrain;
use crate::text::lookup::player_position;

/// Ground further off than this many tiles is too far to lead a creature to.
const REACH: i32 = 5;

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
    let nearest = NOTABLE.into_iter().filter_map(|(terrain, key)| {
        let is_it = |&at: &Pos| is_in_sight(view, at) && terrain_at(view, at) == Some(terrain);
        let at = here.disc(REACH).filter(is_it).min_by_key(|at| at.steps_to(here))?;
        Some(format!("{}, {}", content.phrase(key), content.bearing(here, at)))
    });
    let nearest: Vec<String> = nearest.collect();
    (!nearest.is_empty()).then(|| content.say("text.ground", &[("list", &nearest.join("; "))]))
}
