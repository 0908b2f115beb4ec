//! The cave that the player is in, and what stands and lies in it.

use super::Station;
use serde::{Deserialize, Serialize};
use symmetric_shadowcasting::compute_fov;

use super::creatures::beat_from;
use super::{Cloud, Creature, Item, Knowledge, Mind};
use crate::cave::{Cave, Curio, Layout, Region, SheetExtra, Site, Spawn};
use crate::content::{Content, Habit, Id};
use crate::dice::{Dice, Seed};
use crate::geology::Geology;
use crate::grid::Pos;
use crate::lock_kind::LockKind;
use crate::sheet::{FloorZone, ZoneKind};
use std::cell::LazyCell;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub layout: Layout,
    pub opened: Vec<Region>,
    pub things: Vec<Thing>,
    pub creatures: Vec<Creature>,
    pub clouds: Vec<Cloud>,
    /// How long a fight has gone with no damage landed.
    pub quiet_turns: i32,
    pub known: Knowledge,
    /// All of it is always in sight, and none of it counts as new ground.
    pub lit: bool,
    pub weather: Option<Id>,
    /// Sleep moves the glow on once in each.
    pub slept: bool,
    pub station: Option<Station>,
    #[serde(default)]
    pub zones: Arc<Vec<FloorZone>>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub readables: Arc<Vec<super::readables::Readable>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pacing: Option<super::getting_about::Pacing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thing {
    pub at: Pos,
    pub what: What,
    pub seen_as: Option<u32>,
}

/// `lock`, `alcove` and `branch` are indexes into the layout's lists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum What {
    /// One that the player has `left` is picked up only on purpose. One that was theirs, and is
    /// there only because there was `no_room` for it, is named before they descend.
    Item {
        item: Item,
        left: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        no_room: bool,
    },
    Key {
        lock: u8,
    },
    BoneKey,
    Opener {
        lock: u8,
        worked: bool,
    },
    Gate {
        lock: u8,
        open: bool,
    },
    Shortcut {
        opens_from: Pos,
        open: bool,
    },
    Bars {
        alcove: u8,
        open: bool,
    },
    Sign {
        branch: u8,
        read: bool,
    },
    Trap {
        trap: Id,
        armed: bool,
    },
    Corpse {
        monster: Id,
        holds: Vec<Item>,
        rots_at: u32,
    },
    Site(Site),
    /// One that the player has set. It catches only creatures.
    Snare {
        item: Item,
    },
    Exit,
    /// The way out of the house.
    Flap,
    Prop(Id),
    Strongbox {
        holds: Vec<Item>,
        gems: u32,
        opened: bool,
    },
    FortGate {
        open: bool,
    },
    /// A seized one.
    Cannon {
        shots: u8,
    },
    Person(Id),
    /// An adventurer who is for hire.
    Recruit(Id),
    /// On a lectern. `truth` is the resource that it tells of.
    Book {
        id: Id,
        truth: Option<u8>,
        taken: bool,
    },
    Curio(Curio),
}

impl What {
    /// An item that has never been the player's.
    pub fn find(item: Item) -> Self {
        Self::Item { item, left: false, no_room: false }
    }

    /// The items that it is, or holds.
    pub fn items(&self) -> &[Item] {
        match self {
            Self::Item { item, .. } | Self::Snare { item } => std::slice::from_ref(item),
            Self::Corpse { holds, .. } | Self::Strongbox { holds, .. } => holds,
            _ => &[],
        }
    }

    /// Whether walking into it starts a talk.
    pub fn is_met(&self) -> bool {
        matches!(
            self,
            Self::Person(_) | Self::Recruit(_) | Self::Book { .. } | Self::Curio(Curio::Writing(_))
        )
    }

    /// Whether it takes up its tile.
    pub fn is_shut(&self) -> bool {
        self.is_met()
            || matches!(
                self,
                Self::FortGate { open: false }
                    | Self::Gate { open: false, .. }
                    | Self::Shortcut { open: false, .. }
                    | Self::Bars { open: false, .. }
            )
    }

    /// Whether it can be picked up, or holds something that can.
    pub fn is_loose(&self) -> bool {
        match self {
            Self::Corpse { holds, .. } => !holds.is_empty(),
            Self::Strongbox { holds, opened, .. } => !opened || !holds.is_empty(),
            _ => matches!(
                self,
                Self::Item { .. } | Self::Snare { .. } | Self::Key { .. } | Self::BoneKey
            ),
        }
    }

    /// An outcrop or a pool that takes up `at` and still has something in it.
    pub fn site_on(&self, at: Pos) -> Option<&Site> {
        let Self::Site(site) = self else { return None };
        (!site.hauls.is_empty() && (site.at == at || site.extent.contains(&at))).then_some(site)
    }
}

impl Section {
    /// Whatever is left to chance is settled here, so that a reload cannot change it.
    pub fn new(content: &Content, cave: Cave, seed: &Seed, depth: u32) -> Self {
        let loot_dice = &mut seed.dice("loot", depth);
        let Cave { layout, population } = cave;
        let mut section = Self {
            opened: vec![Region::Start],
            things: vec![],
            creatures: (population.creatures.iter())
                .map(|spawn| inhabitant(content, &layout, spawn, depth, loot_dice))
                .collect(),
            clouds: vec![],
            quiet_turns: 0,
            pacing: None,
            known: Knowledge::of_nothing(&layout),
            lit: false,
            weather: None,
            slept: false,
            station: None,
            zones: population.zones.into(),
            readables: Arc::default(),
            layout,
        };
        for (at, what) in fixtures(&section.layout) {
            section.put(at, what);
        }
        for placed in population.items {
            section.put(placed.at, What::find(Item::found(content, &placed.id)));
        }
        for placed in population.traps {
            section.put(placed.at, What::Trap { trap: placed.id, armed: true });
        }
        for site in population.sites {
            section.put(site.at, What::Site(site));
        }
        for placed in population.props {
            section.put(placed.at, What::Prop(placed.id));
        }
        for at in population.fort_gates {
            section.put(at, What::FortGate { open: false });
        }
        for one in population.strongboxes {
            let holds = one.items.iter().map(|id| Item::new(content, id)).collect();
            section.put(one.at, What::Strongbox { holds, gems: one.gems, opened: false });
        }
        if let Some(at) = population.bone_key {
            section.put(at, What::BoneKey);
        }
        let geology = LazyCell::new(|| Geology::new(content, seed));
        for (at, extra) in population.extras {
            match extra {
                SheetExtra::Person(id) => section.put(at, What::Person(id)),
                SheetExtra::Recruit(id) => section.put(at, What::Recruit(id)),
                SheetExtra::Book(id) => {
                    let about = content.readables[&id].about;
                    let geology = about.map(|_| &*geology);
                    let mut local = geology.iter().flat_map(|geology| geology.at_depth(depth));
                    let truth =
                        local.find(|(_, one)| Some(one.source) == about).map(|(index, _)| index);
                    section.put(at, What::Book { id, truth, taken: false })
                }
                SheetExtra::Curio(Curio::Writing(writing)) => section.put_writing(at, writing),
                SheetExtra::Curio(curio) => section.put(at, What::Curio(curio)),
                SheetExtra::Element(element) => {
                    section.clouds.push(Cloud { at, element, turns: Cloud::LASTING, fresh: false })
                }
            }
        }
        let Self { creatures, zones, .. } = &mut section;
        for creature in creatures {
            // A patrol's two ends take turns at being its home.
            let is_homed = zones.iter().any(|zone| {
                zone.kind == ZoneKind::Home
                    && [Some(creature.home), creature.beat]
                        .into_iter()
                        .flatten()
                        .any(|at| zone.holds(at))
            });
            creature.beat = creature.beat.filter(|_| !is_homed);
        }
        section
    }

    pub fn light_up(&mut self) {
        let (terrain, known) = (&self.layout.terrain, &mut self.known);
        let is_open =
            |at| terrain.get(at).is_some_and(|tile| tile != crate::terrain::Terrain::Rock);
        for at in terrain.positions().filter(|at| at.disc(1).any(is_open)) {
            (known.terrain[at], known.visible[at], known.seen[at]) =
                (Some(terrain[at]), true, true);
        }
        self.lit = true;
    }

    pub fn put(&mut self, at: Pos, what: What) {
        self.things.push(Thing { at, what, seen_as: None });
    }

    pub fn things_at(&self, at: Pos) -> impl Iterator<Item = &What> {
        self.things.iter().filter(move |thing| thing.at == at).map(|thing| &thing.what)
    }

    pub fn is_unlocked(&self, at: Pos) -> bool {
        self.opened.contains(&self.layout.area(at).region)
    }

    /// The one check that every kind of movement passes, so that none can bypass a lock.
    pub fn admits(&self, at: Pos) -> bool {
        self.is_open_ground(at) && !self.things_at(at).any(What::is_shut)
    }

    /// Whether it would admit anyone with nothing standing on it.
    pub fn is_open_ground(&self, at: Pos) -> bool {
        !self.layout.terrain_at(at).is_solid() && self.is_unlocked(at)
    }

    pub fn bears(&self, at: Pos) -> bool {
        self.layout.terrain_at(at).is_walkable() && self.admits(at)
    }

    /// The tiles in sight from `origin`. Sight is symmetric: whoever is seen can see.
    pub fn sight_from(&self, origin: Pos, radius: i32) -> Vec<Pos> {
        let screens: Vec<Pos> = (self.things.iter())
            .filter(|thing| origin.within(radius, thing.at) && self.blocks_sight(&thing.what))
            .map(|thing| thing.at)
            .collect();
        let pos = |(x, y): (isize, isize)| Pos::new(x as i32, y as i32);
        let mut seen = Vec::with_capacity(256);
        compute_fov(
            (origin.x as isize, origin.y as isize),
            &mut |tile| {
                let at = pos(tile);
                // A square edge casts no shadow on the disc inside it.
                let beyond = (at.x - origin.x).abs().max((at.y - origin.y).abs()) >= radius;
                beyond || self.layout.terrain_at(at).is_solid() || screens.contains(&at)
            },
            &mut |tile| {
                if origin.within(radius, pos(tile)) && self.layout.terrain.contains(pos(tile)) {
                    seen.push(pos(tile));
                }
            },
        );
        seen
    }

    fn blocks_sight(&self, what: &What) -> bool {
        match *what {
            What::Gate { lock, open: false } => !matches!(
                self.layout.locks[usize::from(lock)].kind,
                LockKind::Switch | LockKind::Valve
            ),
            What::Shortcut { open, .. } | What::FortGate { open } => !open,
            _ => false,
        }
    }
}

fn inhabitant(
    content: &Content,
    layout: &Layout,
    spawn: &Spawn,
    depth: u32,
    dice: &mut Dice,
) -> Creature {
    let monster = &content.monsters[&spawn.monster];
    let loot = monster.loot.iter().filter(|loot| dice.percent(loot.percent));
    // A keeper stays at its post, where Explore and the solver expect it.
    let patrols = monster.habits.contains(&Habit::Patrols) && spawn.keeps.is_none();
    Creature {
        mind: if spawn.asleep { Mind::Asleep { stirred: false } } else { Mind::Unaware },
        beat: patrols.then(|| beat_from(layout, spawn.at)).flatten(),
        key: spawn.keeps,
        camp: layout
            .area(spawn.at)
            .branch
            .filter(|&branch| layout.branches[usize::from(branch)].camp.is_some()),
        loot: loot.map(|loot| Item::found(content, &loot.item)).collect(),
        ..Creature::new(content, &spawn.monster, spawn.at, depth)
    }
}

fn fixtures(layout: &Layout) -> Vec<(Pos, What)> {
    let mut all = vec![(layout.exit, What::Exit)];
    for (lock, plan) in (0..).zip(&layout.locks) {
        all.extend(plan.gate.iter().map(|&at| (at, What::Gate { lock, open: false })));
        all.extend(plan.openers.iter().filter_map(|&at| match plan.kind {
            LockKind::Key => Some((at, What::Key { lock })),
            LockKind::Keeper => None,
            _ => Some((at, What::Opener { lock, worked: false })),
        }));
    }
    for shortcut in &layout.shortcuts {
        all.push((shortcut.gate, What::Shortcut { opens_from: shortcut.opens_from, open: false }));
    }
    for (alcove, plan) in (0..).zip(&layout.alcoves) {
        all.push((plan.bars, What::Bars { alcove, open: false }));
    }
    for (branch, plan) in (0..).zip(&layout.branches) {
        all.push((plan.sign, What::Sign { branch, read: false }));
    }
    all
}
