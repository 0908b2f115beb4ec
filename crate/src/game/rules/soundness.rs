//! Checks a state that came from outside, so that the rules may trust every id, index and tile.

use super::section::Section;
use super::{
    Aim, Body, Cause, Creature, Doing, Gear, Item, Lore, Mind, Source, Stage, State, Thing, What,
};
use super::{House, Structure};
use crate::cave::{Danger, Haul, Layout, drawn_floor};
use crate::content::{Content, Id};
use crate::geology::{Geology, Resource, Trait};
use crate::grid::Pos;

/// No count in a real run comes near this, and no sum of such counts overflows.
pub(super) const LARGEST_COUNT: u32 = 1_000_000_000;
const LARGEST_AMOUNT: i32 = 9_999;

impl State {
    pub fn is_sound(&self) -> bool {
        let check =
            Check { content: &self.content, layout: &self.section.layout, geology: &self.geology };
        let cave = Check { layout: &self.cave().layout, ..check };
        let (content, player) = (check.content, &self.player);
        let is_artifact = |id: &Id| content.artifacts.contains_key(id);
        let fits = |(&gear, item): (&Gear, &Item)| item.role(content).gear() == Some(gear);
        let stage = match &self.stage {
            Stage::Playing => player.body.is_alive(),
            Stage::Choosing { offer } => offer.iter().all(is_artifact),
            Stage::Dead(cause) => check.cause(cause),
            Stage::Won => true,
        };
        stage
            && (1..LARGEST_AMOUNT as u32).contains(&self.depth)
            && (self.cave().station.is_none() || self.depth <= content.last_depth())
            && content.tuning.power.range.holds(player.power)
            && player.moves_learnt.iter().all(|id| content.moves.contains_key(id))
            && self.turn.max(self.last_visible_id).max(self.ground_seen).max(player.gems)
                < LARGEST_COUNT
            && check.section(&self.section)
            && check.body(&player.body)
            && player.body.health <= self.max_health(super::Who::Player)
            && check.geology()
            && player
                .worn
                .values()
                .chain(&player.pack)
                .chain(&player.overflow)
                .all(|item| check.item(item))
            && player.worn.iter().all(fits)
            && player
                .hooked
                .is_none_or(|fish| check.tiles([&fish.at]) && check.haul(fish.resource, fish.haul))
            && check.lore(&self.lore)
            && player.artifacts.iter().all(|held| is_artifact(&held.id) && is_amount(held.grown))
            && player.curses.iter().all(|(id, &left)| content.curses.contains_key(id) && left > 0)
            && player.waiting_gasps.iter().all(|gasp| is_artifact(&gasp.id))
            && self.artifacts_met.iter().all(is_artifact)
            && self.vows.iter().all(|id| content.vows.contains_key(id))
            && self.phases_slept < LARGEST_COUNT
            && self.dungeon.as_ref().is_none_or(|dungeon| {
                let mut geology = self.geology.clone();
                let builds =
                    |one| drawn_floor::rebuild(content, &mut geology, &self.seed, one).is_ok();
                dungeon.ahead.len().max(dungeon.number as usize) <= drawn_floor::MOST_FLOORS
                    && self.depth <= content.last_depth()
                    && dungeon.ahead.iter().all(builds)
            })
            && self
                .company
                .iter()
                .all(|one| content.companions.contains_key(&one.kind) && check.body(&one.body))
            && self.bounty.as_ref().is_none_or(|bounty| {
                content.waystations.bounty.rewards.contains_key(&bounty.camp)
                    && content.camps.kinds.contains_key(&bounty.camp)
            })
            && self.talk.as_ref().is_none_or(|talk| check.tiles([&talk.at]))
            && self.house.as_ref().is_none_or(|house| check.house(house))
            && self.outside.as_ref().is_none_or(|outside| {
                self.house.is_some()
                    && cave.section(&outside.section)
                    && cave.tiles(outside.company.iter().chain([&outside.at]))
                    && outside.company.len() == self.company.len()
                    && self.section.layout.locks.is_empty()
                    && self.section.layout.branches.is_empty()
            })
            && player.keys.iter().all(|&lock| cave.lock(lock))
            && self.monsters_met.iter().all(|id| content.monsters.contains_key(id))
    }
}

struct Check<'a> {
    content: &'a Content,
    layout: &'a Layout,
    geology: &'a Geology,
}

fn is_amount(number: i32) -> bool {
    (0..=LARGEST_AMOUNT).contains(&number)
}

impl Check<'_> {
    fn tiles<'p>(&self, tiles: impl IntoIterator<Item = &'p Pos>) -> bool {
        tiles.into_iter().all(|&at| self.layout.terrain.contains(at))
    }

    fn lock(&self, lock: u8) -> bool {
        usize::from(lock) < self.layout.locks.len()
    }

    fn item(&self, item: &Item) -> bool {
        self.content.items.contains_key(&item.kind)
            && item.make.resource.is_none_or(|index| self.resource(index).is_some())
            && item.make.hardness.is_none_or(|hardness| {
                (0..=self.content.geology.mining.hardest).contains(&hardness)
            })
            && self.traits(&item.make.traits)
            && (-100..=LARGEST_AMOUNT).contains(&item.make.temper)
    }

    fn resource(&self, index: u8) -> Option<&Resource> {
        self.geology.resources.get(usize::from(index))
    }

    fn traits<'t>(&self, traits: impl IntoIterator<Item = &'t Trait>) -> bool {
        traits.into_iter().all(|one| {
            self.content.properties.contains_key(&one.property)
                && one.cue.is_some() == one.cue(self.content).is_some()
        })
    }

    fn geology(&self) -> bool {
        let hardnesses = 1..=self.content.geology.mining.hardest;
        self.geology.resources.len() < u8::MAX.into()
            && self.geology.resources.iter().all(|resource| {
                self.content.tercos.contains_key(&resource.terco)
                    && !resource.traits.is_empty()
                    && self.traits(&resource.traits)
                    && resource.hardness.is_none_or(|hardness| hardnesses.contains(&hardness))
            })
    }

    fn shows(&self, resource: u8, shows: u8) -> bool {
        self.resource(resource).is_some_and(|resource| usize::from(shows) < resource.traits.len())
    }

    fn haul(&self, resource: u8, haul: Haul) -> bool {
        self.resource(resource).is_some()
            && usize::from(haul.size) < self.content.geology.fishing.sizes.len()
    }

    fn lore(&self, lore: &Lore) -> bool {
        self.traits(&lore.confirmed)
            && lore
                .handled
                .iter()
                .chain(lore.latest.values())
                .all(|&index| self.resource(index).is_some())
            && lore.glimpsed.iter().all(|(network, resource, shows)| {
                self.content.networks.contains_key(network) && self.shows(*resource, *shows)
            })
    }

    fn house(&self, house: &House) -> bool {
        let content = self.content;
        let exists = |(&plot, one): (&usize, &Structure)| {
            let levels = content.structures.get(&one.kind).map_or(0, |kind| kind.levels.len());
            let paid: u64 = one.materials.iter().map(|item| u64::from(item.left.get())).sum();
            plot < content.house.plots.len()
                && (1..=levels).contains(&one.level)
                && paid.max(one.gems.into()) <= LARGEST_AMOUNT as u64
                && one.materials.iter().all(|item| self.item(item))
        };
        if house.stage >= content.house.stages.len() {
            return false;
        }
        let floor = house.floor(content);
        house.chest.iter().all(|item| self.item(item))
            && house.structures.iter().all(exists)
            && house.placings(content).all(|(.., one)| {
                floor.contains(one.side) && one.pieces.iter().all(|&(at, _)| floor.contains(at))
            })
    }

    fn section(&self, section: &Section) -> bool {
        let known = &section.known;
        self.ground()
            && (0..LARGEST_COUNT as i32).contains(&section.quiet_turns)
            && section.clouds.iter().all(|cloud| {
                self.tiles([&cloud.at])
                    && self.content.elements.contains_key(&cloud.element)
                    && is_amount(cloud.turns)
            })
            && section
                .weather
                .as_ref()
                .is_none_or(|id| self.content.climate.weathers.contains_key(id))
            && section.station.as_ref().is_none_or(|station| {
                self.content.waystations.stations.contains_key(&station.id)
                    && station.wares.iter().all(|item| self.item(item))
            })
            && known.terrain.same_size(&self.layout.terrain)
            && known.visible.same_size(&self.layout.terrain)
            && known.seen.same_size(&self.layout.terrain)
            && section.things.iter().chain(&known.things).all(|thing| self.thing(thing))
            && section.creatures.iter().all(|creature| self.creature(creature))
            && known.lurkers.iter().all(|one| {
                self.tiles([&one.at])
                    && (0..=64).contains(&one.senses)
                    && self.content.monsters.contains_key(&one.monster)
            })
    }

    fn ground(&self) -> bool {
        let Self { content, layout, .. } = self;
        let is_danger = |danger: &Danger| match danger {
            Danger::Monster(id) => content.monsters.contains_key(id),
            Danger::Trap(id) => content.traps.contains_key(id),
        };
        content.networks.contains_key(&layout.network)
            && layout.area_at.same_size(&layout.terrain)
            && layout.area_at.cells().iter().all(|&area| usize::from(area) < layout.areas.len())
            && self.tiles([&layout.start, &layout.exit])
            && self.tiles(layout.areas.iter().map(|area| &area.centre))
            && layout.locks.iter().all(|lock| {
                content.emblems.contains_key(&lock.emblem)
                    && self.tiles(lock.openers.iter().chain(&lock.gate))
            })
            && layout.branches.iter().all(|branch| {
                self.tiles(branch.camp_centre.iter().chain([&branch.sign, &branch.mouth]))
                    && branch
                        .camp
                        .as_ref()
                        .is_none_or(|camp| content.camps.kinds.contains_key(&camp.kind))
                    && branch.treasure.iter().all(|id| content.items.contains_key(id))
                    && branch.danger.iter().all(is_danger)
            })
    }

    fn thing(&self, thing: &Thing) -> bool {
        self.tiles([&thing.at]) && self.what(&thing.what)
    }

    fn what(&self, what: &What) -> bool {
        match what {
            What::Item { item, .. } | What::Snare { item } => self.item(item),
            What::Site(site) => {
                let is_outcrop =
                    self.resource(site.resource).is_some_and(|one| one.hardness.is_some());
                self.tiles(site.extent.iter().chain([&site.at]))
                    && self.shows(site.resource, site.shows)
                    && (is_outcrop || site.hauls.iter().all(|&haul| self.haul(site.resource, haul)))
            }
            What::Key { lock } | What::Opener { lock, .. } | What::Gate { lock, .. } => {
                self.lock(*lock)
            }
            What::Shortcut { opens_from, .. } => self.tiles([opens_from]),
            What::Sign { branch, .. } => usize::from(*branch) < self.layout.branches.len(),
            What::Trap { trap, .. } => self.content.traps.contains_key(trap),
            What::Corpse { monster, holds, .. } => {
                self.content.monsters.contains_key(monster)
                    && holds.iter().all(|item| self.item(item))
            }
            What::BoneKey
            | What::Bars { .. }
            | What::Exit
            | What::Flap
            | What::FortGate { .. }
            | What::Cannon { .. } => true,
            What::Prop(id) => self.content.props.contains_key(id),
            What::Strongbox { holds, gems, .. } => {
                *gems <= LARGEST_AMOUNT as u32 && holds.iter().all(|item| self.item(item))
            }
            What::Curio(curio) => curio.look(self.content).is_some(),
            What::Person(id) => self.content.people.contains_key(id),
            What::Recruit(id) => self.content.companions.contains_key(id),
            What::Book { id, truth, .. } => {
                self.content.readables.contains_key(id)
                    && truth.is_none_or(|index| self.resource(index).is_some())
            }
        }
    }

    fn body(&self, body: &Body) -> bool {
        self.tiles([&body.at])
            && is_amount(body.health)
            && is_amount(body.stamina)
            && (body.afflictions.iter())
                .all(|one| self.content.statuses.contains_key(&one.status) && is_amount(one.turns))
    }

    fn creature(&self, creature: &Creature) -> bool {
        let mind = match &creature.mind {
            Mind::Hunting { last_seen, patience } => {
                self.tiles([last_seen]) && is_amount(*patience)
            }
            Mind::Asleep { .. } | Mind::Unaware | Mind::Returning => true,
        };
        let doing = match &creature.doing {
            Doing::WindingUp(windup) => {
                let tiles = if let Aim::Tiles(tiles) = &windup.aim { &tiles[..] } else { &[] };
                self.content.attacks.contains_key(&windup.attack)
                    && self.tiles(tiles.iter().chain([&windup.centre]))
                    && is_amount(windup.damage)
                    && is_amount(windup.turns)
            }
            Doing::Recovering(turns) => is_amount(*turns),
            Doing::Nothing => true,
        };
        mind && doing
            && self.content.monsters.contains_key(&creature.monster)
            && self.body(&creature.body)
            && self.tiles(creature.beat.iter().chain([&creature.home]))
            && is_amount(creature.might)
            && usize::from(creature.phase) <= self.content.monsters[&creature.monster].phases.len()
            && creature.key.is_none_or(|lock| self.lock(lock))
            && creature.loot.iter().chain(&creature.stolen).all(|item| self.item(item))
    }

    fn cause(&self, cause: &Cause) -> bool {
        let content = self.content;
        match cause {
            Cause::Blow { monster, attack } => {
                content.monsters.contains_key(monster) && content.attacks.contains_key(attack)
            }
            Cause::Rule(Source::Artifact(id)) => content.artifacts.contains_key(id),
            Cause::Rule(Source::Attack(id)) => content.attacks.contains_key(id),
            Cause::Rule(Source::Curse(id)) => content.curses.contains_key(id),
            Cause::Rule(Source::Structure(id)) => content.structures.contains_key(id),
            Cause::Rule(Source::Element(id)) => content.elements.contains_key(id),
            Cause::Rule(Source::Item(id)) => content.items.contains_key(id),
            Cause::Rule(Source::Monster(id)) => content.monsters.contains_key(id),
            Cause::Rule(Source::Move(id)) | Cause::PlayerMove(id) => content.moves.contains_key(id),
            Cause::Rule(Source::Status(id)) => content.statuses.contains_key(id),
            Cause::Rule(Source::Trap(id)) => content.traps.contains_key(id),
            Cause::Rule(Source::Companion(id)) => content.companions.contains_key(id),
            Cause::Rule(Source::Circumstance) | Cause::Slam | Cause::Abandoned => true,
        }
    }
}
