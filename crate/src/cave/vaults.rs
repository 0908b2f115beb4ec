//! Sets a drawn vault in the chamber that was kept for a camp, when no camp has come.

use super::drawn_floor::{self, meaning};
use super::recipe::Recipe;
use super::{Cave, camps};
use crate::grid::{Dir, Pos};
use crate::sheet::{Floor, FloorZone, RIM, vaults};
use crate::terrain::Terrain;

/// A vault's side. Its corners lie just inside the widest camp's chamber.
pub const SIDE: i32 = 11;
const MIDDLE: Pos = Pos::new(SIDE / 2 + RIM.x, SIDE / 2 + RIM.y);

/// A network deals its vaults out to its sections, so that none comes twice.
pub(super) fn roll(recipe: &Recipe) -> Option<&'static Floor> {
    let depths = recipe.content.networks[recipe.network].depths;
    let mut local: Vec<_> =
        vaults().iter().filter(|vault| depths.holds(vault.depth as i32)).collect();
    let section = recipe.likeness - depths.low as u32;
    recipe.seed.dice("vaults", recipe.depth - section).shuffle(&mut local);
    let comes = recipe.seed.dice("vault", recipe.depth).percent(recipe.caves.vault_percent);
    local.get(section as usize).copied().filter(|vault| comes && vault.depth <= recipe.likeness)
}

/// Its start and exit are for trying it in the designer, and are left out.
pub(super) fn build(
    cave: &mut Cave,
    recipe: &Recipe,
    vault: &Floor,
    area: u8,
    centre: Pos,
    facing: Dir,
) {
    let content = recipe.content;
    let Ok(sheet) = drawn_floor::ground(vault) else { return };
    let place = |tile: Pos| centre + facing.turn(tile - MIDDLE);
    camps::clear(cave, area, centre, content.camps.widest());
    let mut free = vec![];
    for tile in sheet.terrain().positions().filter(|&tile| sheet.is_inside_rim(tile)) {
        let terrain = sheet.terrain()[tile];
        let is_bare =
            terrain == Terrain::Floor && vault.things.iter().all(|thing| thing.tile() != tile);
        cave.layout.terrain[place(tile)] = terrain;
        free.extend(is_bare.then(|| place(tile)));
    }
    // The bone key may be among them, so they go where no trap or creature stands before them.
    free.retain(|at| (at.x - centre.x).abs().max((at.y - centre.y).abs()) == SIDE / 2);
    camps::rehome(cave, area, centre, free);
    for thing in &vault.things {
        let (Ok(meant), at) = (meaning(content, vault, thing), place(thing.tile())) else {
            continue;
        };
        meant.ground(content).into_iter().for_each(|ground| cave.layout.terrain[at] = ground);
        meant.add_to(&mut cave.population, at);
    }
    let corner = |[x, y]: [i32; 2]| {
        let Pos { x, y } = place(Pos::new(x, y) + RIM) - RIM;
        [x, y]
    };
    let turned = |zone: &FloorZone| FloorZone {
        from: corner(zone.from),
        to: corner(zone.to),
        ..zone.clone()
    };
    cave.population.zones.extend(vault.zones.iter().map(turned));
}
