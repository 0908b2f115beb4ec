//! The shape and the contents of one site: an outcrop or a pool.

use crate::cave::model::Haul;
use crate::cave::spec::Spec;
use crate::content::{SiteKind, Terco};
use crate::dice::Dice;
use crate::geology::Resource;
use crate::grid::{Dir, Pos};
use crate::sheet::Footprint;
use crate::terrain::Terrain;

/// Rolls what a site will yield: one haul of minerals, or several bites.
pub fn roll_hauls(spec: &Spec, resource: &Resource, dice: &mut Dice) -> Vec<Haul> {
    let (mining, fishing) = (&spec.content.geology.mining, &spec.content.geology.fishing);
    if let Some(hardness) = resource.hardness {
        let gem = hardness >= mining.gem_hardness && dice.percent(mining.gem_percent);
        return vec![Haul { size: dice.roll(mining.yields) as u8, gem }];
    }
    let is_deep = spec.content.tercos[&resource.terco].deep;
    let bites = dice.roll(fishing.bites);
    let bite = |_| {
        let sizes = fishing.sizes.iter().enumerate();
        let size = dice.weighted(sizes, |(_, size)| size.weight).map_or(0, |(size, _)| size);
        let gem = is_deep && size + 1 == fishing.sizes.len() && dice.percent(fishing.gem_percent);
        Haul { size: size as u8, gem }
    };
    (0..bites).map(bite).collect()
}

/// A terco's drawing, ready to be placed.
pub struct SiteShape {
    pub footprint: Footprint,
    /// The terrain that the site's own tile becomes.
    pub own_tile: Terrain,
}

impl SiteShape {
    pub fn of(terco: &Terco) -> Self {
        let footprint = Footprint::of(&terco.rows);
        let site = Pos::default();
        let walls = footprint
            .place(site, Dir::South)
            .filter(|&(at, glyph)| glyph == '#' && at.steps_to(site) == 1)
            .count();
        let own_tile = match terco.source {
            SiteKind::Pool => Terrain::Water,
            SiteKind::Outcrop if walls == 3 => Terrain::Rock,
            SiteKind::Outcrop => Terrain::Outcrop,
        };
        Self { footprint, own_tile }
    }

    /// The terrain that `glyph` makes of a tile that is now `old`, or `None` if it cannot go there.
    pub fn terrain(&self, glyph: char, old: Terrain) -> Option<Terrain> {
        let new = match glyph {
            'X' => self.own_tile,
            '-' if old == Terrain::Rock => old,
            '-' => Terrain::Floor,
            _ => Terrain::of_glyph(glyph)?,
        };
        let is_ground = old.is_walkable() && old != Terrain::Bridge;
        (if new == Terrain::Rock { old == new } else { is_ground }).then_some(new)
    }
}
