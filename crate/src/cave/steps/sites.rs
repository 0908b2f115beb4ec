//! Places the outcrops and pools. Each paints the terrain of its terco round itself, so that any
//! terco can occur in any network and still be recognised.

use crate::cave::model::{Layout, Region, Site};
use crate::cave::neighbourhood;
use crate::cave::request::FORCED_BRANCH;
use crate::cave::spec::Spec;
use crate::cave::stamps::site::{SiteShape, roll_hauls};
use crate::cave::steps::dig::Dug;
use crate::content::SiteKind;
use crate::dice::Dice;
use crate::grid::{Dir, Grid, Pos};
use crate::stable_sort::StableSort as _;
use crate::terrain::Terrain;

/// How many places are tried in one chamber before the next.
const TRIES: usize = 24;
/// How many times every chamber is tried for one site.
const ROUNDS: usize = 2;
/// The same for a resource's first site, without which the whole attempt fails.
const ROUNDS_FOR_FIRST: usize = 8;

struct SitePlacer<'a> {
    layout: &'a mut Layout,
    /// For each area, its walkable tiles.
    floors: Vec<Vec<Pos>>,
    /// The tiles that must not change: fixtures, the centres of chambers, and other sites'
    /// surroundings.
    reserved: Grid<bool>,
}

/// Places the sites. Returns `None` if a resource of the depth got none, as in a small cave it may.
pub fn place_all(dug: &mut Dug, spec: &Spec) -> Option<Vec<Site>> {
    let sites = place_what_fits(dug, spec);
    let is_scarce = |kind| spec.destination.is_some_and(|(_, place)| place.more.sites(kind) < 0);
    let mut local = spec.geology.found_in(spec.content, spec.network);
    let has_each = local.all(|(index, one)| {
        is_scarce(one.source) || sites.iter().any(|site| site.resource == index)
    });
    has_each.then_some(sites)
}

/// Places the sites that find room, giving every resource one before any gets a second.
pub fn place_what_fits(dug: &mut Dug, spec: &Spec) -> Vec<Site> {
    let (content, dice) = (spec.content, &mut spec.dice("sites"));
    let mut placer = SitePlacer::new(&mut dug.layout);
    for &(room, placement) in &dug.rooms {
        placer.reserve_with_walls(spec.rooms[room].corners(placement));
    }
    dug.drawn.iter().for_each(|&at| placer.reserved[at] = true);
    let secret_walls = placer.layout.secret.as_ref().map_or(vec![], |secret| secret.walls.clone());
    secret_walls.into_iter().for_each(|wall| placer.reserve_with_walls([wall; 2]));
    // No try is wasted on standing where nothing can be stamped.
    placer.floors.iter_mut().for_each(|floor| floor.retain(|&at| !placer.reserved[at]));
    let mut areas = placer.open_areas(spec);
    areas.retain(|&area| dug.purposes[area].is_shared());
    dice.shuffle(&mut areas);
    let mut sites = vec![];
    for kind in [SiteKind::Pool, SiteKind::Outcrop] {
        let local = spec.geology.found_in(spec.content, spec.network);
        let mut resources: Vec<_> = local.filter(|(_, resource)| resource.source == kind).collect();
        dice.shuffle(&mut resources);
        let more = spec.destination.map_or(0, |(_, place)| place.more.sites(kind));
        // A saved run keeps its geology, which may have more resources than there are sites now.
        let usual = content.geology.deposits(kind).sites.max(resources.len());
        let count = usual.saturating_add_signed(more as isize);
        for (index, resource) in resources.into_iter().cycle().take(count) {
            let in_branch = dice.percent(spec.caves.branch_site_percent);
            let mut candidates = areas.clone();
            candidates.stable_sort_by_key(|&area| {
                placer.layout.areas[area].branch.is_some() != in_branch
            });
            let shape = SiteShape::of(&content.tercos[&resource.terco]);
            let is_first = sites.iter().all(|site: &Site| site.resource != index);
            let tries = candidates.len() * if is_first { ROUNDS_FOR_FIRST } else { ROUNDS };
            let mut rounds = candidates.iter().copied().cycle().take(tries);
            let fitted =
                rounds.find_map(|area| Some((area, placer.find_place(&shape, area, dice)?)));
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
                hauls: roll_hauls(spec, resource, dice),
            });
        }
    }
    sites
}

impl<'a> SitePlacer<'a> {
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

    /// Keeps sites out of a rectangle and the tiles round it.
    fn reserve_with_walls(&mut self, [first, last]: [Pos; 2]) {
        for y in first.y - 1..=last.y + 1 {
            (first.x - 1..=last.x + 1).for_each(|x| self.reserved[Pos::new(x, y)] = true);
        }
    }

    /// The areas that may hold a site. An arena, a camp and a vault are left as they are drawn.
    fn open_areas(&self, spec: &Spec) -> Vec<usize> {
        let arena = spec.ends_in_arena.then(|| usize::from(self.layout.area_at[self.layout.exit]));
        let vault = spec.vault.map(|_| FORCED_BRANCH);
        let is_drawn = |area: usize| {
            self.layout.areas[area]
                .branch
                .is_some_and(|branch| Some(branch) == vault || spec.rolled_camp(branch).is_some())
        };
        let is_open = |&area: &usize| {
            matches!(self.layout.areas[area].region, Region::Start | Region::Lock(_))
                && Some(area) != arena
                && !is_drawn(area)
        };
        (0..self.layout.areas.len()).filter(is_open).collect()
    }

    /// Stamps the site somewhere in `area`, and returns its tile and the tiles of its water.
    fn find_place(
        &mut self,
        shape: &SiteShape,
        area: usize,
        dice: &mut Dice,
    ) -> Option<(Pos, Vec<Pos>)> {
        (0..TRIES).find_map(|_| {
            let stand = *dice.pick(&self.floors[area])?;
            let first = dice.index(4);
            (first..first + 4).find_map(|turn| {
                // Every terco is drawn with the player standing to its south.
                let facing = Dir::ALL[turn % 4];
                let at = stand.step(facing.opposite());
                Some((at, self.stamp(shape, at, facing, area)?))
            })
        })
    }

    /// Paints the site's terrain, and returns the tiles of its water. It changes nothing unless the
    /// whole shape fits and every obstacle in it can be walked round.
    fn stamp(
        &mut self,
        shape: &SiteShape,
        site: Pos,
        facing: Dir,
        area: usize,
    ) -> Option<Vec<Pos>> {
        let changed = |(at, glyph): (Pos, char)| {
            let old = self.layout.terrain.get(at).filter(|_| !self.reserved[at])?;
            let is_ours = old == Terrain::Rock || usize::from(self.layout.area_at[at]) == area;
            Some((at, old, shape.terrain(glyph, old).filter(|_| is_ours)?))
        };
        if !shape.footprint.place(site, facing).all(|cell| changed(cell).is_some()) {
            return None;
        }
        let changes: Vec<_> = shape.footprint.place(site, facing).filter_map(changed).collect();
        let terrain = &mut self.layout.terrain;
        let fits = changes.iter().all(|&(at, old, new)| {
            terrain[at] = new;
            new.is_walkable()
                || new == old
                || neighbourhood::can_walk_around(at, |next| terrain[next].is_walkable())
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
            shape.own_tile == Terrain::Water && change.2 == Terrain::Water
        };
        fits.then(|| changes.iter().filter(is_water).map(|change| change.0).collect())
    }
}
