//! The outcrops and pools that an author places on a floor.

use crate::cave::model::Site;
use crate::cave::spec::Spec;
use crate::cave::stamps::site::{SiteShape, roll_hauls};
use crate::content::Id;
use crate::grid::{Dir, Pos};
use crate::sheet::Sheet;
use crate::terrain::Terrain;

/// Paints a site's terrain on the sheet, over whatever was there.
pub fn stamp(sheet: &mut Sheet, spec: &Spec, terco: &Id, at: Pos, facing: Dir) -> Option<Site> {
    let (resource, found) =
        spec.geology.found_in(spec.content, spec.network).find(|(_, one)| one.terco == *terco)?;
    let shape = SiteShape::of(&spec.content.tercos[terco]);
    let mut extent = vec![];
    for (tile, glyph) in shape.footprint.place(at, facing) {
        let Some(old) = sheet.terrain().get(tile).filter(|_| sheet.is_inside_rim(tile)) else {
            continue;
        };
        let new = shape.terrain(glyph, old).or(shape.terrain(glyph, Terrain::Floor));
        sheet.paint(tile, new.unwrap_or(Terrain::Rock));
        extent.extend(
            (shape.own_tile == Terrain::Water && new == Some(Terrain::Water)).then_some(tile),
        );
    }
    let dice = &mut spec.dice(&format!("site {} {}", at.x, at.y));
    let shows = dice.index(found.traits.len()) as u8;
    Some(Site { at, extent, resource, shows, hauls: roll_hauls(spec, found, dice) })
}
