//! Digs a plan out of solid rock, which turns it into a layout.
//!
//! One rule keeps every gate from being bypassed: no tile is carved beside a tile of another area,
//! even corner to corner, except at the throat of a tunnel.

mod alcoves;
mod chambers;
mod features;
mod fixtures;
mod lever_hall;
mod locks;
mod noise;
mod rooms;
mod secret;
mod tunnels;
mod wide_locks;

use crate::cave::model::{Area, Layout, Region};
use crate::cave::neighbourhood;
use crate::cave::room::Placement;
use crate::cave::spec::Spec;
use crate::cave::steps::plan::{CavePlan, Chamber, Passage, Purpose};
use crate::grid::{Grid, MAX_SIDE, Pos};
use crate::terrain::Terrain;

/// The rock left round the outermost chambers: two tiles for an alcove, and one for the rim.
const MARGIN: i32 = 3;

/// A chamber that has been dug.
struct DugChamber {
    plan: Chamber,
    area: u8,
    /// Its tiles, from the centre outwards.
    floor: Vec<Pos>,
    /// The tiles where tunnels and alcoves meet it, which are kept clear.
    entrances: Vec<Pos>,
}

/// A finished layout, with what the later steps need to know of its plan.
pub struct Dug {
    pub layout: Layout,
    /// What each area is for.
    pub purposes: Vec<Purpose>,
    /// For each stamped room, its index in `Spec::rooms` and where it lies.
    pub rooms: Vec<(usize, Placement)>,
    /// The middle of each area's chamber, which a pool or a pillar may cover.
    pub middles: Vec<Pos>,
    /// The tiles of the encounters' drawings, once those are stamped.
    pub drawn: Vec<Pos>,
}

impl Dug {
    /// A layout that was drawn, in which no area is set apart.
    pub fn plain(layout: Layout) -> Self {
        let purposes = vec![Purpose::Plain; layout.areas.len()];
        let middles = layout.areas.iter().map(|area| area.centre).collect();
        Self { purposes, rooms: vec![], middles, drawn: vec![], layout }
    }

    pub fn area_for(&self, purpose: Purpose) -> Option<usize> {
        self.purposes.iter().position(|&other| other == purpose)
    }
}

/// A layout that is being dug. Each file of this module adds one kind of work to it.
struct Digger<'a> {
    spec: &'a Spec<'a>,
    layout: Layout,
    chambers: Vec<DugChamber>,
    /// Rock that is given to an area for now, so that nothing else is carved in it or beside it.
    claimed: Vec<Pos>,
}

/// Chamber n of the plan becomes area n + 1. Returns `None` if something finds no room in the rock.
pub fn dig(plan: &CavePlan, spec: &Spec) -> Option<Dug> {
    let mut digger = Digger::new(plan, spec)?;
    let walls = &mut spec.dice("walls");
    for chamber in 0..digger.chambers.len() {
        if digger.chambers[chamber].plan.purpose.is_natural() {
            digger.dig_chamber(chamber, walls);
        } else {
            digger.stamp_room(chamber);
        }
    }
    let links = plan.links.iter().filter(|link| link.passage != Passage::Doorway);
    let tunnels: Vec<_> =
        links.map(|&link| digger.dig_tunnel(link, walls)).collect::<Option<_>>()?;
    digger.bare_gates(&tunnels);
    digger.widen_tunnels(&tunnels, walls);
    digger.open_doorways();
    digger.dig_alcoves(&mut spec.dice("alcoves"));
    digger.add_features(&tunnels, &mut spec.dice("features"));
    digger.place_fixtures(&tunnels)?;
    digger.place_locks(plan, &tunnels)?;
    digger.claim_camp_rock(plan)?;
    digger.dig_secret(plan, &mut spec.dice("secret"));
    Some(digger.finish())
}

impl<'a> Digger<'a> {
    fn new(plan: &CavePlan, spec: &'a Spec<'a>) -> Option<Self> {
        let extent = |axis: fn(Pos) -> i32| {
            let reach = |sign: i32| {
                let edge = |chamber: &Chamber| {
                    let corner = chamber.centre + chamber.corners[usize::from(sign > 0)];
                    sign * axis(corner) + chamber.radius
                };
                plan.chambers.iter().map(edge).max().unwrap_or(0) + MARGIN
            };
            (reach(-1), reach(-1) + 1 + reach(1))
        };
        let ((west, width), (north, height)) = (extent(|at| at.x), extent(|at| at.y));
        if width.max(height) > MAX_SIDE || plan.chambers.len() + alcoves::ALCOVES >= u8::MAX.into()
        {
            return None;
        }
        let mut areas = vec![Area { region: Region::Sealed, branch: None, centre: Pos::default() }];
        let mut chambers = vec![];
        for chamber in &plan.chambers {
            let plan = Chamber {
                centre: chamber.centre + Pos::new(west, north),
                radius: chamber.dug_radius.unwrap_or(chamber.radius),
                ..*chamber
            };
            chambers.push(DugChamber {
                plan,
                area: areas.len() as u8,
                floor: vec![],
                entrances: vec![],
            });
            areas.push(Area { region: plan.region, branch: plan.branch, centre: plan.centre });
        }
        let (terrain, area_at) =
            (Grid::new(width, height, Terrain::Rock), Grid::new(width, height, 0));
        let layout = Layout::bare(spec.network.clone(), terrain, area_at, areas);
        Some(Self { spec, layout, chambers, claimed: vec![] })
    }

    /// Claims the rock that is reserved for camps. Returns `None` if a tunnel or an alcove has
    /// strayed into it.
    fn claim_camp_rock(&mut self, plan: &CavePlan) -> Option<()> {
        for (index, chamber) in plan.chambers.iter().enumerate() {
            if chamber.dug_radius.is_some() {
                let DugChamber { plan: Chamber { centre, .. }, area, .. } = self.chambers[index];
                for at in centre.disc(chamber.radius) {
                    self.can_carve(at, area).then(|| self.claim(at, area))?;
                }
            }
        }
        Some(())
    }

    fn claim(&mut self, at: Pos, area: u8) {
        if self.layout.area_at[at] == 0 {
            self.layout.area_at[at] = area;
            self.claimed.push(at);
        }
    }

    fn finish(mut self) -> Dug {
        self.claimed.iter().for_each(|&at| self.layout.area_at[at] = 0);
        let mut dug = Dug::plain(self.layout);
        for DugChamber { plan, area, .. } in self.chambers {
            dug.purposes[usize::from(area)] = plan.purpose;
            dug.middles[usize::from(area)] = plan.centre;
            if let Purpose::Room { index, heading } = plan.purpose {
                dug.rooms.push((index, Placement { centre: plan.centre, heading }));
            }
        }
        dug
    }

    fn carve(&mut self, at: Pos, area: u8) {
        self.layout.terrain[at] = Terrain::Floor;
        self.layout.area_at[at] = area;
    }

    /// Turns the one-tile dead ends among `tiles` back into rock, since they only invite a wasted
    /// step.
    fn fill_dead_ends(&mut self, tiles: &mut Vec<Pos>) {
        for &at in tiles.iter().rev() {
            if self.open_sides(at) <= 1 {
                self.layout.terrain[at] = Terrain::Rock;
                self.layout.area_at[at] = 0;
            }
        }
        tiles.retain(|&at| self.is_walkable(at));
    }

    fn open_sides(&self, at: Pos) -> usize {
        at.neighbours().into_iter().filter(|&next| self.is_walkable(next)).count()
    }

    /// Whether `at` is inside the rim, and touches nothing but rock and `area`.
    fn can_carve(&self, at: Pos, area: u8) -> bool {
        let owners = &self.layout.area_at;
        let is_ours = |at: Pos| owners[at] == 0 || owners[at] == area;
        (1..owners.width() - 1).contains(&at.x)
            && (1..owners.height() - 1).contains(&at.y)
            && is_ours(at)
            && neighbourhood::ring(at).into_iter().all(is_ours)
    }

    fn is_walkable(&self, at: Pos) -> bool {
        self.layout.terrain[at].is_walkable()
    }

    /// The chambers that are no part of a side branch.
    fn main_chambers(&self) -> &[DugChamber] {
        &self.chambers[..self.chambers.partition_point(|dug| dug.plan.branch.is_none())]
    }
}
