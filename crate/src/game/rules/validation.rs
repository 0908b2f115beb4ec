//! Checks a state that was read from a save, so that the rules may trust every id, index and tile.

use super::{
    Activity, Aim, Artifacts, Awareness, Body, Cause, Chamber, Creature, Dungeon, Gear, House,
    Item, Pack, Player, ResourceKnowledge, Route, RunPhase, Section, Source, State, Structure,
    Thing, ThingKind, Who,
};
use crate::cave::{Danger, Haul, Heading, Layout, Location, Mechanism, Puzzle, drawn_floor};
use crate::content::{Content, Id};
use crate::dice::Seed;
use crate::geology::{Geology, Resource, Trait};
use crate::grid::Pos;
use crate::puzzle::{Board, MOST_POOLS, Piece};

/// No count in a real run comes near this, and no sum of such counts overflows.
pub(super) const LARGEST_COUNT: u32 = 1_000_000_000;
/// The same holds for amounts of health, damage and turns.
pub(super) const LARGEST_AMOUNT: i32 = 9_999;

impl State {
    pub fn is_valid(&self) -> bool {
        let content = &*self.content;
        let check = Validator { content, layout: &self.section.layout, geology: &self.geology };
        let cave = Validator { layout: &self.cave().layout, ..check };
        let phase = match &self.phase {
            RunPhase::Playing => self.player.body.is_alive(),
            RunPhase::Choosing { offer } => {
                offer.iter().all(|id| content.artifacts.contains_key(id))
            }
            RunPhase::Dead(cause) => check.cause(cause),
            RunPhase::Won => true,
        };
        let counts = [
            self.turn,
            self.sightings.last_visible_id,
            self.sightings.ground_seen,
            self.glow.phases_slept,
        ];
        // Only generated caves go on past the last depth.
        let is_endless = self.cave().waystation.is_none() && self.dungeon.is_none();
        let deepest = if is_endless { LARGEST_AMOUNT as u32 - 1 } else { content.last_depth() };
        phase
            && (1..=deepest).contains(&self.depth)
            && counts.iter().all(|&count| count < LARGEST_COUNT)
            && self.vows.iter().all(|id| content.vows.contains_key(id))
            && content.origins.contains_key(&self.origin)
            && self.feats.iter().all(|id| content.feats.contains_key(id))
            && check.route(&self.route, self.depth)
            && check.geology()
            && check.section(&self.section)
            && check.player(&self.player)
            && self.player.body.health <= self.actors().max_health(Who::Player)
            && check.pack(&self.pack)
            && check.artifacts(&self.artifacts)
            && check.knowledge(&self.resources)
            && self
                .hooked
                .is_none_or(|fish| check.tiles([&fish.at]) && check.haul(fish.resource, fish.haul))
            && self.dungeon.as_ref().is_none_or(|dungeon| check.dungeon(dungeon, &self.seed))
            && (self.company.members().iter())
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
            && self.keys.locks().iter().all(|&lock| cave.lock(lock))
            && self.sightings.monsters.iter().all(|id| content.monsters.contains_key(id))
    }
}

/// Each method says whether one part of a state is valid. Tiles are checked against `layout`.
struct Validator<'a> {
    content: &'a Content,
    layout: &'a Layout,
    geology: &'a Geology,
}

fn is_amount(number: i32) -> bool {
    (0..=LARGEST_AMOUNT).contains(&number)
}

impl Validator<'_> {
    fn player(&self, player: &Player) -> bool {
        self.body(&player.body)
            && self.content.tuning.power.range.holds(player.power)
            && player.moves_learnt.iter().all(|id| self.content.moves.contains_key(id))
            && (player.moves_carried.iter()).all(|id| {
                self.content.moves.contains_key(id) && player.knows_move(self.content, id)
            })
    }

    fn route(&self, route: &Route, depth: u32) -> bool {
        let content = self.content;
        let exists = |cave: &Location| {
            let depths = content.networks.get(&cave.network).map(|network| network.depths);
            depths.is_some_and(|depths| cave.section_in_network <= depths.high.abs_diff(depths.low))
                && (1..=depth).contains(&cave.depth)
                && cave.destination.iter().all(|id| content.destinations.contains_key(id))
        };
        route.caves.iter().all(exists)
            && route
                .heading
                .iter()
                .all(|one| self.heading(one) && matches!(one, Heading::Destination(_)))
            && (!route.short || depth <= route.last_depth(content))
    }

    fn heading(&self, heading: &Heading) -> bool {
        match heading {
            Heading::Destination(id) => self.content.destinations.contains_key(id),
            Heading::Network(id) => self.content.networks.contains_key(id),
        }
    }

    fn pack(&self, pack: &Pack) -> bool {
        let mut items = pack.all_worn().values().chain(pack.stored()).chain(pack.overflow());
        let is_in_its_place =
            |(&gear, item): (&Gear, &Item)| item.role(self.content).gear() == Some(gear);
        pack.gems() < LARGEST_COUNT
            && items.all(|item| self.item(item))
            && pack.all_worn().iter().all(is_in_its_place)
    }

    fn artifacts(&self, artifacts: &Artifacts) -> bool {
        let exists = |id: &Id| self.content.artifacts.contains_key(id);
        artifacts.held().iter().all(|held| exists(&held.id) && is_amount(held.bonus_gems))
            && artifacts.waiting_gasps().iter().all(|gasp| exists(&gasp.id))
            && (artifacts.lasting_gasps().iter()).all(|(id, &left)| {
                exists(id) && self.content.artifacts[id].gasp_lasts.is_some() && is_amount(left)
            })
            && artifacts.met().iter().all(exists)
            && artifacts.sets().iter().all(|id| self.content.themes.contains_key(id))
            && (artifacts.boons().iter())
                .all(|id| self.content.curses.get(id).is_some_and(|curse| curse.boon.is_some()))
            && (artifacts.curses().iter())
                .all(|(id, &left)| self.content.curses.contains_key(id) && left > 0)
    }

    fn dungeon(&self, dungeon: &Dungeon, seed: &Seed) -> bool {
        let mut geology = self.geology.clone().into();
        let builds = |one| drawn_floor::can_rebuild(self.content, &mut geology, seed, one);
        dungeon.ahead.len().max(dungeon.number as usize) <= drawn_floor::MOST_FLOORS
            && dungeon.ahead.iter().all(builds)
    }

    fn tiles<'p>(&self, tiles: impl IntoIterator<Item = &'p Pos>) -> bool {
        tiles.into_iter().all(|&at| self.layout.terrain.contains(at))
    }

    fn lock(&self, lock: u8) -> bool {
        usize::from(lock) < self.layout.locks.len()
    }

    fn item(&self, item: &Item) -> bool {
        self.content.items.contains_key(&item.kind)
            && item.composition.resource.is_none_or(|index| self.resource(index).is_some())
            && item.composition.hardness.is_none_or(|hardness| {
                (0..=self.content.geology.mining.hardest).contains(&hardness)
            })
            && self.traits(&item.composition.traits)
            && (-100..=LARGEST_AMOUNT).contains(&item.composition.temper)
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
                    && resource.network.iter().all(|id| self.content.networks.contains_key(id))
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

    fn knowledge(&self, known: &ResourceKnowledge) -> bool {
        self.traits(&known.confirmed)
            && known
                .handled
                .iter()
                .chain(known.latest.values())
                .all(|&index| self.resource(index).is_some())
            && known.glimpsed.iter().all(|(network, resource, shows)| {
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
        house.structures.iter().all(exists)
            && house.gifts.iter().flatten().all(|id| content.structures.contains_key(id))
            && house.placements(content).all(|(.., one)| {
                floor.contains(one.side) && one.pieces.iter().all(|&(at, _)| floor.contains(at))
            })
    }

    fn section(&self, section: &Section) -> bool {
        let memory = &section.memory;
        self.layout()
            && (0..LARGEST_COUNT as i32).contains(&section.quiet_turns())
            && section.clouds.iter().all(|cloud| {
                self.tiles([&cloud.at])
                    && self.content.elements.contains_key(&cloud.element)
                    && is_amount(cloud.turns)
            })
            && section
                .weather
                .as_ref()
                .is_none_or(|id| self.content.climate.weathers.contains_key(id))
            && section.waystation.as_ref().is_none_or(|waystation| {
                self.content.waystations.stations.contains_key(&waystation.id)
                    && waystation.wares.iter().all(|item| self.item(item))
            })
            && memory.terrain.same_size(&self.layout.terrain)
            && memory.visible.same_size(&self.layout.terrain)
            && memory.seen.same_size(&self.layout.terrain)
            && section.things.iter().chain(&memory.things).all(|thing| self.thing(thing))
            && section.chambers.iter().all(|chamber| self.chamber(chamber))
            && section.creatures.iter().all(|creature| self.creature(creature))
            && memory.creatures.iter().all(|one| {
                self.tiles([&one.at])
                    && (0..=64).contains(&one.notice_range)
                    && self.content.monsters.contains_key(&one.monster)
            })
    }

    fn layout(&self) -> bool {
        let Self { content, layout, .. } = self;
        let is_danger = |danger: &Danger| match danger {
            Danger::Monster(id) => content.monsters.contains_key(id),
            Danger::Trap(id) => content.traps.contains_key(id),
        };
        content.networks.contains_key(&layout.network)
            && layout.area_at.same_size(&layout.terrain)
            && layout.area_at.cells().iter().all(|&area| usize::from(area) < layout.areas.len())
            && self.tiles([&layout.start, &layout.exit])
            && layout.ways.iter().all(|way| self.tiles([&way.at]) && self.heading(&way.heading))
            && layout.destination.iter().all(|id| content.destinations.contains_key(id))
            && self.tiles(layout.areas.iter().map(|area| &area.centre))
            && layout.locks.iter().all(|lock| {
                content.emblems.contains_key(&lock.emblem)
                    && self.tiles(lock.openers.iter().chain(&lock.gate))
            })
            && layout.puzzles.iter().all(|puzzle| self.puzzle(puzzle))
            && self.tiles(layout.ledges.iter().flat_map(|ledge| [&ledge.at, &ledge.top]))
            && self.tiles(layout.secret.iter().flat_map(|secret| &secret.walls))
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

    fn puzzle(&self, puzzle: &Puzzle) -> bool {
        let lock = self.layout.locks.get(usize::from(puzzle.lock));
        lock.is_some_and(|lock| !lock.openers.is_empty() && !lock.gate.is_empty())
            && match &puzzle.mechanism {
                Mechanism::Chamber(room) => self.board(&room.board, room.corner),
                Mechanism::Levers(lock) => lock.tiles().all(|at| self.tiles([&at])),
                Mechanism::TwoDoors => true,
                Mechanism::Flood { tiles } => self.tiles(tiles),
            }
    }

    fn board(&self, board: &Board, corner: Pos) -> bool {
        let size = Pos::new(board.ground.width() - 1, board.ground.height() - 1);
        board.is_valid() && self.tiles([&corner]) && self.tiles([&(corner + size)])
    }

    fn chamber(&self, chamber: &Chamber) -> bool {
        let room = self.layout.puzzle(chamber.lock).and_then(Puzzle::chamber);
        room.is_some_and(|room| room.corner == chamber.corner)
            && self.board(&chamber.board, chamber.corner)
            && (chamber.history.iter())
                .all(|(board, at)| self.board(board, chamber.corner) && self.tiles([at]))
            && chamber.hint.iter().all(|&(tile, _)| chamber.board.ground.contains(tile))
    }

    fn thing(&self, thing: &Thing) -> bool {
        self.tiles([&thing.at]) && self.thing_kind(&thing.kind)
    }

    fn thing_kind(&self, kind: &ThingKind) -> bool {
        match kind {
            ThingKind::Item { item, .. } | ThingKind::Snare { item } => self.item(item),
            ThingKind::Site(site) => {
                let is_outcrop =
                    self.resource(site.resource).is_some_and(|one| one.hardness.is_some());
                self.tiles(site.extent.iter().chain([&site.at]))
                    && self.shows(site.resource, site.shows)
                    && (is_outcrop || site.hauls.iter().all(|&haul| self.haul(site.resource, haul)))
            }
            ThingKind::Key { lock }
            | ThingKind::Opener { lock, .. }
            | ThingKind::Gate { lock, .. }
            | ThingKind::TwinDoor { lock, .. }
            | ThingKind::Lever { lock, .. }
            | ThingKind::Grille { lock, .. }
            | ThingKind::FloodValve { lock, .. } => self.lock(*lock),
            ThingKind::Piece(Piece::Sluice(pool)) | ThingKind::Raft { pool, .. } => {
                *pool < MOST_POOLS
            }
            ThingKind::Ledge { top } => self.tiles([top]),
            ThingKind::Tell(id) => self.content.fixtures.contains_key(id),
            ThingKind::Way(heading) => self.heading(heading),
            ThingKind::WaySign(id) => self.content.destinations.contains_key(id),
            ThingKind::Shortcut { opens_from, .. } => self.tiles([opens_from]),
            ThingKind::Sign { branch, .. } => usize::from(*branch) < self.layout.branches.len(),
            ThingKind::Trap { trap, .. } => self.content.traps.contains_key(trap),
            ThingKind::Corpse { monster, holds, .. } => {
                self.content.monsters.contains_key(monster)
                    && holds.iter().all(|item| self.item(item))
            }
            ThingKind::BoneKey
            | ThingKind::Bars { .. }
            | ThingKind::Piece(_)
            | ThingKind::Plate
            | ThingKind::Exit
            | ThingKind::Flap
            | ThingKind::FortGate { .. }
            | ThingKind::Cannon { .. } => true,
            ThingKind::Prop(id) => self.content.props.contains_key(id),
            ThingKind::Strongbox { holds, gems, .. } => {
                *gems <= LARGEST_AMOUNT as u32 && holds.iter().all(|item| self.item(item))
            }
            ThingKind::Curio(curio) => curio.look(self.content).is_some(),
            ThingKind::Person(id) => self.content.people.contains_key(id),
            ThingKind::Recruit(id) => self.content.companions.contains_key(id),
            ThingKind::Book { id, truth, .. } => {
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
        let awareness = match &creature.awareness {
            Awareness::Hunting { last_seen, patience } => {
                self.tiles([last_seen]) && is_amount(*patience)
            }
            Awareness::Asleep { .. } | Awareness::Unaware | Awareness::Returning => true,
        };
        let activity = match &creature.activity {
            Activity::WindingUp(windup) => {
                let tiles = if let Aim::Tiles(tiles) = &windup.aim { &tiles[..] } else { &[] };
                self.content.attacks.contains_key(&windup.attack)
                    && self.tiles(tiles.iter().chain([&windup.centre]))
                    && is_amount(windup.damage)
                    && is_amount(windup.turns)
            }
            Activity::Recovering(turns) => is_amount(*turns),
            Activity::Nothing => true,
        };
        awareness
            && activity
            && self.content.monsters.contains_key(&creature.monster)
            && self.body(&creature.body)
            && self.tiles(creature.patrol_end.iter().chain([&creature.home]))
            && is_amount(creature.extra_depth)
            && usize::from(creature.phase) <= self.content.monsters[&creature.monster].phases.len()
            && creature.key.is_none_or(|lock| self.lock(lock))
            && (creature.loot.iter().chain(&creature.stolen).chain(&creature.prize))
                .all(|item| self.item(item))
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
            Cause::Rule(Source::Feat(id)) => content.feats.contains_key(id),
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
