//! Stamps the cave's vault into the first side branch, if that has no camp.

use crate::cave::model::{Cave, Strongbox};
use crate::cave::request::FORCED_BRANCH;
use crate::cave::spec::Spec;
use crate::cave::stamps::camp_ground::CampGround;
use crate::cave::stamps::thing::{ResolvedThing, place_zone};
use crate::grid::Pos;
use crate::sheet::{Floor, RIM};
use crate::terrain::Terrain;

/// The length of a vault's side. Its corners lie just inside the widest camp's chamber.
pub const VAULT_SIDE: i32 = 11;
const MIDDLE: Pos = Pos::new(VAULT_SIDE / 2 + RIM.x, VAULT_SIDE / 2 + RIM.y);

/// Returns whether it added a vault.
pub fn add(cave: &mut Cave, spec: &Spec) -> bool {
    // Forcing "no camp" by hand asks for a bare chamber, so it rules out the vault too.
    let is_free = spec.camp_in(FORCED_BRANCH).is_none() && spec.forced_camp.by_hand.is_none();
    let vault = spec.vault.filter(|_| is_free);
    let Some((vault, ground)) = vault.zip(CampGround::reserved_in(cave, FORCED_BRANCH)) else {
        return false;
    };
    stamp(cave, spec, vault, ground);
    cave.write_signs(spec.content);
    true
}

/// The vault's start and exit are only for trying it in the designer, and are left out.
fn stamp(cave: &mut Cave, spec: &Spec, vault: &Floor, ground: CampGround) {
    let content = spec.content;
    let Ok(sheet) = vault.ground() else { return };
    let CampGround { centre, facing, .. } = ground;
    let place = |tile: Pos| centre + facing.turn(tile - MIDDLE);
    ground.clear(cave, content.camps.widest());
    let mut free = vec![];
    for tile in sheet.terrain().positions().filter(|&tile| sheet.is_inside_rim(tile)) {
        let terrain = sheet.terrain()[tile];
        let is_bare =
            terrain == Terrain::Floor && vault.things.iter().all(|thing| thing.tile() != tile);
        cave.layout.terrain[place(tile)] = terrain;
        free.extend(is_bare.then(|| place(tile)));
    }
    let innermost = free.iter().copied().min_by_key(|at| at.distance_squared(centre));
    // The chamber's items may include the bone key, so they move to the vault's outer ring, where
    // no trap or creature guards them.
    free.retain(|at| (at.x - centre.x).abs().max((at.y - centre.y).abs()) == VAULT_SIDE / 2);
    ground.move_items(cave, free);
    for thing in &vault.things {
        let (Ok(resolved), at) = (ResolvedThing::of(content, vault, thing), place(thing.tile()))
        else {
            continue;
        };
        resolved.terrain(content).into_iter().for_each(|terrain| cave.layout.terrain[at] = terrain);
        resolved.add_to(&mut cave.population, at);
    }
    cave.population.zones.extend(vault.zones.iter().map(|zone| place_zone(zone, &place)));
    let is_guarded =
        cave.population.creatures.iter().any(|spawn| cave.layout.area_at[spawn.at] == ground.area);
    let strongbox = |at| Strongbox { at, items: vec![], gems: spec.branch_gems() };
    cave.population.strongboxes.extend(innermost.filter(|_| is_guarded).map(strongbox));
}
