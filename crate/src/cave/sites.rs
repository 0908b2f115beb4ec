//! Sets outcrops and pools in a dug cave. Each brings the terrain of its terco with it, so that any
//! terco can occur in any network, and none is ever ambiguous.

use super::recipe::Recipe;
use super::{Haul, Layout, Region, Site, camps, footing, vaults};
use crate::content::{Id, SiteKind, Terco};
use crate::dice::Dice;
use crate::geology::Resource;
use crate::grid::{Dir, Grid, Pos};
use crate::sheet::{Footprint, Sheet};
use crate::stable_sort::StableSort as _;
use crate::terrain::Terrain;

/// Places tried in one chamber before the next.
const TRIES: usize = 24;
/// Times round all the chambers.
const ROUNDS: usize = 2;

struct Setting<'a> {
    layout: &'a mut Layout,
    /// For each area, its walkable tiles.
    floors: Vec<Vec<Pos>>,
    /// What must stay as it is: fixtures, the middles of chambers, and other sites' surroundings.
    reserved: Grid<bool>,
}

/// Every resource of the depth gets a site before any gets a second.
pub fn set(layout: &mut Layout, recipe: &Recipe) -> Vec<Site> {
    let (content, dice) = (recipe.content, &mut recipe.dice("sites"));
    let mut setting = Setting::new(layout);
    let mut areas = setting.open_areas(recipe);
    dice.shuffle(&mut areas);
    let mut sites = vec![];
    for kind in [SiteKind::Pool, SiteKind::Outcrop] {
        let local = recipe.geology.at_depth(recipe.likeness);
        let mut resources: Vec<_> = local.filter(|(_, resource)| resource.source == kind).collect();
        dice.shuffle(&mut resources);
        let count = content.geology.deposits(kind).sites;
        for (index, resource) in resources.into_iter().cycle().take(count) {
            let in_branch = dice.percent(recipe.caves.branch_site_percent);
            let mut order = areas.clone();
            order.stable_sort_by_key(|&area| {
                setting.layout.areas[area].branch.is_some() != in_branch
            });
            let drawing = Drawing::of(&content.tercos[&resource.terco]);
            let mut rounds = order.iter().copied().cycle().take(order.len() * ROUNDS);
            let fitted = rounds.find_map(|area| Some((area, setting.fit(&drawing, area, dice)?)));
            let Some((area, (at, extent))) = fitted else { continue };
            // The chamber goes to the back of the queue, which spreads the sites out.
            areas.retain(|&other| other != area);
            areas.push(area);
            let shows = dice.index(resource.traits.len()) as u8;
            sites.push(Site {
                at,
                extent,
                resource: index,
                shows,
                hauls: hauls(recipe, resource, dice),
            });
        }
    }
    sites
}

/// A site that an author has placed. It takes the ground that it needs, whatever was there.
pub fn drawn(sheet: &mut Sheet, recipe: &Recipe, terco: &Id, at: Pos, facing: Dir) -> Option<Site> {
    let (resource, found) =
        recipe.geology.at_depth(recipe.depth).find(|(_, one)| one.terco == *terco)?;
    let drawing = Drawing::of(&recipe.content.tercos[terco]);
    let mut extent = vec![];
    for (tile, glyph) in drawing.footprint.place(at, facing) {
        let Some(old) = sheet.terrain().get(tile).filter(|_| sheet.is_inside_rim(tile)) else {
            continue;
        };
        let new = drawing.terrain(glyph, old).or(drawing.terrain(glyph, Terrain::Floor));
        sheet.paint(tile, new.unwrap_or(Terrain::Rock));
        extent.extend(
            (drawing.foot == Terrain::Water && new == Some(Terrain::Water)).then_some(tile),
        );
    }
    let dice = &mut recipe.dice(&format!("site {} {}", at.x, at.y));
    let shows = dice.index(found.traits.len()) as u8;
    Some(Site { at, extent, resource, shows, hauls: hauls(recipe, found, dice) })
}

/// The way that a site in a finished cave faces.
#[cfg(feature = "full-view")]
pub fn facing(layout: &Layout, terco: &Terco, at: Pos) -> Dir {
    let drawing = Drawing::of(terco);
    let is_as_drawn = |(tile, glyph)| {
        let now = layout.terrain_at(tile);
        drawing
            .terrain(glyph, now)
            .or(drawing.terrain(glyph, Terrain::Floor))
            .unwrap_or(Terrain::Rock)
            == now
    };
    let fits = |&dir: &Dir| drawing.footprint.place(at, dir).all(is_as_drawn);
    Dir::ALL.into_iter().find(fits).unwrap_or(Dir::South)
}

fn hauls(recipe: &Recipe, resource: &Resource, dice: &mut Dice) -> Vec<Haul> {
    let (mining, fishing) = (&recipe.content.geology.mining, &recipe.content.geology.fishing);
    if let Some(hardness) = resource.hardness {
        let gem = hardness >= mining.gem_hardness && dice.percent(mining.gem_percent);
        return vec![Haul { size: dice.roll(mining.yields) as u8, gem }];
    }
    let is_deep = recipe.content.tercos[&resource.terco].deep;
    let bites = dice.roll(fishing.bites);
    let bite = |_| {
        let sizes = fishing.sizes.iter().enumerate();
        let size = dice.weighted(sizes, |(_, size)| size.weight).map_or(0, |(size, _)| size);
        let gem = is_deep && size + 1 == fishing.sizes.len() && dice.percent(fishing.gem_percent);
        Haul { size: size as u8, gem }
    };
    (0..bites).map(bite).collect()
}

struct Drawing {
    footprint: Footprint,
    /// What the site's own tile becomes.
    foot: Terrain,
}

impl Drawing {
    fn of(terco: &Terco) -> Self {
        let footprint = Footprint::of(&terco.rows);
        let site = Pos::default();
        let walls = footprint
            .place(site, Dir::South)
            .filter(|&(at, glyph)| glyph == '#' && at.steps_to(site) == 1)
            .count();
        let foot = match terco.source {
            SiteKind::Pool => Terrain::Water,
            SiteKind::Outcrop if walls == 3 => Terrain::Rock,
            SiteKind::Outcrop => Terrain::Outcrop,
        };
        Self { footprint, foot }
    }

    /// What `glyph` makes of a tile that is `old`, if it can stand there at all.
    fn terrain(&self, glyph: char, old: Terrain) -> Option<Terrain> {
        let new = match glyph {
            'X' => self.foot,
            '-' if old == Terrain::Rock => old,
            '-' => Terrain::Floor,
            _ => Terrain::ALL.into_iter().find(|terrain| terrain.glyph() == glyph)?,
        };
        let is_ground = old.is_walkable() && old != Terrain::Bridge;
        (if new == Terrain::Rock { old == new } else { is_ground }).then_some(new)
    }
}

impl<'a> Setting<'a> {
    fn new(layout: &'a mut Layout) -> Self {
        let mut floors = vec![vec![]; layout.areas.len()];
        let width = layout.terrain.width();
        for (offset, _) in (0..).zip(layout.terrain.cells()).filter(|(_, tile)| tile.is_walkable())
        {
            let at = Pos::new(offset % width, offset / width);
            floors[usize::from(layout.area_at[at])].push(at);
        }
        let mut reserved = layout.terrain.filled_like(false);
        let centres = layout.areas.iter().map(|area| area.centre);
        let mouths = layout.branches.iter().map(|branch| branch.mouth);
        layout.fixtures().chain(centres).chain(mouths).for_each(|at| reserved[at] = true);
        Self { layout, floors, reserved }
    }

    /// A guardian's hall, a camp and a vault are left as they are drawn.
    fn open_areas(&self, recipe: &Recipe) -> Vec<usize> {
        let arena =
            recipe.ends_in_arena.then(|| usize::from(self.layout.area_at[self.layout.exit]));
        let vault = vaults::roll(recipe).map(|_| camps::FORCED_BRANCH);
        let is_drawn = |area: usize| {
            self.layout.areas[area].branch.is_some_and(|branch| {
                Some(branch) == vault
                    || recipe.camps.get(usize::from(branch)).is_some_and(Option::is_some)
            })
        };
        let is_open = |&area: &usize| {
            matches!(self.layout.areas[area].region, Region::Start | Region::Lock(_))
                && Some(area) != arena
                && !is_drawn(area)
        };
        (0..self.layout.areas.len()).filter(is_open).collect()
    }

    /// The site's tile and its water.
    fn fit(&mut self, drawing: &Drawing, area: usize, dice: &mut Dice) -> Option<(Pos, Vec<Pos>)> {
        (0..TRIES).find_map(|_| {
            let stand = *dice.pick(&self.floors[area])?;
            let first = dice.index(4);
            (first..first + 4).find_map(|turn| {
                // Every drawing is worked from the south.
                let facing = Dir::ALL[turn % 4];
                let at = stand.step(facing.opposite());
                Some((at, self.stamp(drawing, at, facing, area)?))
            })
        })
    }

    /// Changes nothing unless all of it fits, and every obstacle in it can be skirted.
    fn stamp(
        &mut self,
        drawing: &Drawing,
        site: Pos,
        facing: Dir,
        area: usize,
    ) -> Option<Vec<Pos>> {
        let changed = |(at, glyph): (Pos, char)| {
            let old = self.layout.terrain.get(at).filter(|_| !self.reserved[at])?;
            let is_ours = old == Terrain::Rock || usize::from(self.layout.area_at[at]) == area;
            Some((at, old, drawing.terrain(glyph, old).filter(|_| is_ours)?))
        };
        if !drawing.footprint.place(site, facing).all(|cell| changed(cell).is_some()) {
            return None;
        }
        let changes: Vec<_> = drawing.footprint.place(site, facing).filter_map(changed).collect();
        let terrain = &mut self.layout.terrain;
        let fits = changes.iter().all(|&(at, old, new)| {
            terrain[at] = new;
            new.is_walkable()
                || new == old
                || footing::can_be_skirted(at, |next| terrain[next].is_walkable())
        });
        for &(at, old, new) in &changes {
            if fits {
                self.reserved[at] = true;
                if new.is_solid() {
                    self.layout.area_at[at] = 0;
                }
            } else {
                terrain[at] = old;
            }
        }
        let is_water = |change: &&(Pos, Terrain, Terrain)| {
            drawing.foot == Terrain::Water && change.2 == Terrain::Water
        };
        fits.then(|| changes.iter().filter(is_water).map(|change| change.0).collect())
    }
}
