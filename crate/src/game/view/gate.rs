//! The one way from a run's state to a player's eyes.

use super::Spoilers;
use crate::content::Need;
use crate::content::rule::BountyFact;
use crate::content::{Reply, Waystation};
use crate::game::rules::{Bill, House, Terms};
use crate::game::rules::{Bounty, Companion};
use crate::profile::{Edit, EditFault};
use std::collections::BTreeMap;
use std::collections::BTreeSet;

use crate::cave::{Branch, LockKind, Site, Terrain};
use crate::content::rule::Trigger;
use crate::content::{Content, Emblem, Id, Move, Style};
use crate::game::rules::{
    Action, Aim, Cloud, Creature, Deed, Hooked, Item, Knowledge, Lore, Mind, Plan, Player, Refusal,
    Stage, State, Warning, What, Who,
};
use crate::geology::{Resource, Trait};
use crate::grid::Pos;
use crate::profile::{Profile, Records, Report};

/// What the owner of `profile` has found out about `state`, and what they have asked to be told.
pub(in crate::game) fn gate<'a>(
    state: &'a State,
    profile: &'a Profile,
    spoilers: Spoilers,
) -> Known<'a> {
    Known { state, profile, spoilers, content: &state.content }
}

/// The state is private to this file. Each method hands out only what the player can know.
#[derive(Clone, Copy)]
pub(in crate::game) struct Known<'a> {
    state: &'a State,
    profile: &'a Profile,
    spoilers: Spoilers,
    pub(super) content: &'a Content,
}

pub(super) struct SeenCreature<'a> {
    pub id: u32,
    pub creature: &'a Creature,
    pub senses: i32,
    pub strike: i32,
    pub airborne: bool,
    pub fleeing: bool,
    /// Each attack of its present phase, with the damage that it would be shown with now.
    pub attacks: Vec<(&'a Id, i32)>,
}

pub(super) struct SeenBlow {
    pub by: Option<u32>,
    pub tiles: Vec<Pos>,
    pub damage: i32,
    pub turns: i32,
    pub follows: bool,
}

/// The run and the player.
impl<'a> Known<'a> {
    pub(super) fn seed(self) -> &'a str {
        self.state.seed.as_str()
    }

    pub(super) fn depth(self) -> u32 {
        self.state.depth
    }

    pub(super) fn turn(self) -> u32 {
        self.state.turn
    }

    pub(super) fn is_practice(self) -> bool {
        self.state.practice
    }

    pub(super) fn stage(self) -> &'a Stage {
        &self.state.stage
    }

    pub(super) fn player(self) -> &'a Player {
        &self.state.player
    }

    pub(super) fn kills(self) -> u32 {
        self.state.count(Trigger::Kills)
    }

    pub(super) fn is_hunted(self) -> bool {
        self.state.is_hunted() && !self.state.player.asleep
    }

    pub(super) fn is_airborne(self) -> bool {
        self.state.is_airborne(Who::Player)
    }

    pub(super) fn burn(self) -> i32 {
        self.state.burn()
    }

    pub(super) fn has_won(self) -> bool {
        self.state.has_won
    }

    pub(super) fn knows_move(self, id: &Id) -> bool {
        self.state.knows_move(id)
    }

    /// The profile's, brought up to date with this run.
    pub(super) fn records(self) -> Records {
        let mut profile = self.profile.clone();
        profile.add(self.report());
        profile.records
    }

    pub(super) fn sight(self) -> i32 {
        self.state.sight()
    }

    pub(super) fn incoming(self) -> i32 {
        self.state.forecast(&Deed::Wait).1
    }

    pub(super) fn healing(self, base: i32) -> i32 {
        self.state.healing(base)
    }

    pub(super) fn is_nearly_broken(self, item: &Item) -> bool {
        self.state.is_nearly_broken(item)
    }

    pub(super) fn monsters_met(self) -> BTreeSet<&'a Id> {
        self.state.monsters_met.union(&self.profile.monsters_met).collect()
    }

    pub(super) fn artifacts_met(self) -> BTreeSet<&'a Id> {
        self.state.artifacts_met.union(&self.profile.artifacts_met).collect()
    }

    pub(in crate::game) fn report(self) -> Report {
        let state = self.state;
        let records = Records {
            runs: 1,
            wins: state.has_won.into(),
            seconds: 0,
            deaths: matches!(state.stage, Stage::Dead(_)).into(),
            kills: self.kills(),
            deepest: state.depth,
        };
        Report {
            monsters_met: state.monsters_met.clone(),
            artifacts_met: state.artifacts_met.clone(),
            cues_met: self.cues_seen().cloned().collect(),
            cues_understood: state.lore.confirmed.clone(),
            records: if state.practice { Records::default() } else { records },
        }
    }
}

/// The cave. A lock's or a branch's number comes only from a thing that has been seen.
impl<'a> Known<'a> {
    pub(super) fn network(self) -> &'a Id {
        &self.state.section.layout.network
    }

    pub(super) fn memory(self) -> &'a Knowledge {
        &self.state.section.known
    }

    pub(super) fn terrain_at(self, at: Pos) -> Option<Terrain> {
        self.memory().terrain_at(at)
    }

    pub(super) fn lock(self, lock: u8) -> (LockKind, &'a Emblem) {
        let lock = &self.state.cave().layout.locks[usize::from(lock)];
        (lock.kind, &self.content.emblems[&lock.emblem])
    }

    pub(super) fn sign(self, branch: u8) -> &'a Branch {
        &self.state.cave().layout.branches[usize::from(branch)]
    }

    pub(super) fn is_unexplored(self, branch: u8) -> bool {
        !self.memory().branches_entered.contains(&branch)
    }

    pub(super) fn creatures(self) -> Vec<SeenCreature<'a>> {
        let state = self.state;
        let strike = state.move_of(Style::Strike).1;
        let mut seen: Vec<_> = (state.creatures_in_sight())
            .filter_map(|(index, creature)| {
                let who = Who::Creature(index);
                let attacks = state.monster(index).attacks_in(creature.phase).iter();
                Some(SeenCreature {
                    id: creature.seen_as?,
                    creature,
                    senses: if creature.mind == Mind::Returning || state.is_stunned(who) {
                        0
                    } else {
                        state.senses(index)
                    },
                    strike: state.damage_of(strike, who),
                    airborne: state.is_airborne(who),
                    fleeing: state.is_fleeing(index),
                    attacks: attacks.map(|id| (id, state.force_of(index, id))).collect(),
                })
            })
            .collect();
        seen.sort_by_key(|one| one.id);
        seen
    }

    pub(super) fn creature_at(self, at: Pos) -> Option<&'a Creature> {
        self.state.creature_in_sight_at(at)
    }

    /// Each with whether it would harm the player.
    pub(super) fn clouds(self) -> impl Iterator<Item = (&'a Cloud, bool)> {
        let state = self.state;
        let seen =
            state.section.clouds.iter().filter(move |cloud| state.section.known.sees(cloud.at));
        seen.map(move |cloud| (cloud, state.harmful_cloud(cloud.at, Who::Player).is_some()))
    }

    pub(super) fn blows(self) -> Vec<SeenBlow> {
        let state = self.state;
        let shown = state.living_creatures().filter_map(|(index, creature)| {
            let windup = creature.windup().filter(|_| !state.player.asleep)?;
            let follows = windup.aim == Aim::Player;
            let mut tiles = match &windup.aim {
                Aim::Tiles(tiles) => tiles.clone(),
                Aim::Player => vec![state.here()],
            };
            // A mark next to the player is felt even round a corner.
            tiles.retain(|&tile| self.memory().sees(tile) || tile.within(2, state.here()));
            let by = state.actor(Who::Creature(index)).in_sight_as;
            let blow = SeenBlow { by, tiles, damage: windup.damage, turns: windup.turns, follows };
            (!blow.tiles.is_empty()).then_some(blow)
        });
        let mut shown: Vec<_> = shown.collect();
        shown.sort_by(|a, b| (a.by, &a.tiles).cmp(&(b.by, &b.tiles)));
        shown
    }
}

/// What is known of a mineral or a fish.
pub(super) struct SeenResource<'a> {
    pub terco: &'a Id,
    pub hardness: Option<i32>,
    /// Its name and its tint, once some has been handled.
    pub identity: Option<(&'a str, &'a std::sync::Arc<str>)>,
    /// Those whose cues have been seen. Pass one to `understands` before naming its property.
    pub traits: Vec<&'a Trait>,
}

/// Geology and crafting. A resource's number comes only from a site or an item that has been seen.
impl<'a> Known<'a> {
    pub(super) fn lore(self) -> &'a Lore {
        &self.state.lore
    }

    /// `shown` picks the traits whose cues a site has given away.
    pub(super) fn resource(self, index: u8, shown: impl Fn(u8) -> bool) -> SeenResource<'a> {
        let Resource { name, tint, terco, hardness, traits, .. } =
            self.state.geology.resource(index);
        let is_handled = self.lore().handled.contains(&index);
        let seen = (0..).zip(traits).filter(|&(place, _)| is_handled || shown(place));
        SeenResource {
            terco,
            hardness: *hardness,
            identity: is_handled.then_some((name, tint)),
            traits: seen.map(|(_, one)| one).collect(),
        }
    }

    pub(super) fn can_work(self, site: &Site) -> Result<(), Refusal> {
        self.state.plan_gather(site).map(drop)
    }

    pub(super) fn mining_noise(self) -> i32 {
        self.state.mining_noise()
    }

    /// What landing `fish` gives, and the wear that it costs.
    pub(super) fn catch(self, fish: Hooked) -> (Item, i32) {
        (self.state.catch_of(fish), self.state.landing_wear(fish))
    }

    pub(super) fn left_over(self) -> Option<&'a Item> {
        self.state.left_over()
    }

    pub(super) fn suggest(self, recipe: &Id, chosen: &[usize]) -> Vec<usize> {
        self.state.suggest(recipe, chosen)
    }

    pub(super) fn would_fill(self, recipe: &Id, earlier: &[usize], slot: usize) -> bool {
        self.state.would_fill(&self.content.recipes[recipe].needs, earlier, slot)
    }

    /// With every cue that its materials have, and the numbers of those that are understood.
    pub(super) fn product(self, recipe: &Id, slots: &[usize]) -> Item {
        let materials: Vec<Item> =
            slots.iter().filter_map(|&slot| self.state.stored(slot).cloned()).collect();
        let known: Vec<Item> = materials.iter().map(|item| self.lore().as_known(item)).collect();
        Item {
            left: self.state.product(recipe, &known).left,
            ..self.state.product(recipe, &materials)
        }
    }
}

/// Artifacts and the house. Whether an Artifact holds its curse is never let through.
impl<'a> Known<'a> {
    pub(super) fn terms(self, id: &Id, grown: i32) -> Terms {
        self.state.terms(id, grown)
    }

    pub(super) fn artifact_places(self) -> usize {
        self.state.artifact_places()
    }

    pub(super) fn max_stamina(self) -> i32 {
        self.state.max_stamina(Who::Player)
    }

    pub(super) fn house(self) -> Option<&'a House> {
        self.state.house.as_ref()
    }

    pub(super) fn is_indoors(self) -> bool {
        self.state.outside.is_some()
    }

    pub(super) fn is_besieged(self) -> bool {
        self.state.is_besieged()
    }

    pub(super) fn next_stage(self) -> usize {
        self.state.next_stage()
    }

    pub(super) fn stores(self) -> impl Iterator<Item = &'a Item> {
        self.state.stores()
    }

    /// Of the pack, and of the chest.
    pub(super) fn slots(self) -> (usize, usize) {
        (self.state.pack_slots(), self.state.chest_slots())
    }

    pub(super) fn bill(self, gems: u32, needs: &[Need]) -> Result<Bill, Refusal> {
        self.state.bill(gems, needs)
    }

    pub(super) fn plot_on(self, at: Pos) -> Option<usize> {
        self.state.structure_on(at).map(|(plot, _)| plot)
    }
}

/// Companions, people and the climate.
impl<'a> Known<'a> {
    pub(super) fn company(self) -> &'a [Companion] {
        &self.state.company
    }

    /// What one of this kind would deal at this depth.
    pub(super) fn companion_damage(self, kind: &Id) -> i32 {
        self.state.companion_damage(kind)
    }

    pub(super) fn waystation(self) -> Option<(&'a Id, &'a Waystation)> {
        self.state.cave().station.as_ref().map(|station| &station.id).zip(self.state.station_plan())
    }

    pub(super) fn talk(self) -> Option<(Pos, &'a What)> {
        self.state.talk.as_ref().map(|talk| talk.at).zip(self.state.talking_to())
    }

    pub(super) fn saying(self) -> Option<&'a str> {
        self.state.saying()
    }

    pub(super) fn replies(self) -> impl Iterator<Item = &'a Reply> {
        self.state.replies().map(|(reply, _)| reply)
    }

    pub(super) fn wares(self) -> &'a [Item] {
        self.state.wares()
    }

    pub(super) fn suggest_payment(self, price: u32) -> Vec<usize> {
        self.state.suggest_payment(price)
    }

    pub(super) fn bill_in_goods(self, price: u32) -> Result<Bill, Refusal> {
        self.state.bill_in_goods(price, &self.suggest_payment(price))
    }

    /// The one that is taken, or else the one on offer.
    pub(super) fn bounty(self) -> Option<(Bounty, BountyFact)> {
        self.state
            .bounty
            .clone()
            .or_else(|| self.state.bounty_on_offer())
            .zip(self.state.bounty_fact())
    }

    /// The phase of the glow, and the tiles of new ground that it has lasted.
    pub(super) fn glow(self) -> (usize, u32) {
        (self.state.phase(), self.state.ground_seen % self.content.climate.hour)
    }

    pub(super) fn season(self) -> &'a str {
        &self.state.season().name
    }

    pub(super) fn weather(self) -> Option<&'a Id> {
        self.state.section.weather.as_ref()
    }

    pub(super) fn sensed_from(self, steady_range: i32) -> i32 {
        self.state.sensed_from(steady_range)
    }

    pub(super) fn missile(self) -> Option<&'a Item> {
        self.state.missile().map(|slot| &self.player().pack[slot])
    }
}

/// The profile, and what has not been found out.
impl<'a> Known<'a> {
    pub(super) fn notes(self) -> &'a [String] {
        &self.profile.notes
    }

    pub(in crate::game) fn aliases(self) -> &'a BTreeMap<String, String> {
        &self.profile.aliases
    }

    pub(in crate::game) fn setting(self, name: &str) -> Option<&'a str> {
        self.profile.settings.get(name).map(String::as_str)
    }

    pub(super) fn try_edit(self, edit: &Edit) -> Result<(), EditFault> {
        self.profile.clone().edit(edit)
    }

    fn cues_seen(self) -> impl Iterator<Item = &'a Trait> {
        let (lore, geology) = (self.lore(), &self.state.geology);
        let glimpsed = lore
            .glimpsed
            .iter()
            .map(|&(_, resource, shows)| &geology.resource(resource).traits[usize::from(shows)]);
        glimpsed.chain(lore.handled.iter().flat_map(|&resource| &geology.resource(resource).traits))
    }

    /// From this run and earlier ones, each with whether it is understood.
    pub(super) fn cues_met(self) -> impl Iterator<Item = (&'a Trait, bool)> {
        let all: BTreeSet<&Trait> = self.cues_seen().chain(&self.profile.cues_met).collect();
        all.into_iter().map(move |one| {
            (one, self.lore().understands(one) || self.profile.cues_understood.contains(one))
        })
    }

    /// The whole truth, if that level was asked for. Nothing else lets the undiscovered through.
    pub(super) fn secrets(self, level: Spoilers) -> Option<&'a State> {
        (Spoilers::None < level && level <= self.spoilers).then_some(self.state)
    }
}

/// What could be done. Plans read only the player's knowledge and the tiles next to them.
impl Known<'_> {
    pub(super) fn plan(self, action: &Action) -> Result<Plan, Refusal> {
        self.state.plan(action)
    }

    pub(super) fn forecast(self, plan: &Plan) -> (Option<Warning>, i32) {
        self.state.forecast(&plan.deed)
    }

    pub(super) fn can_open(self, what: &What, from: Pos) -> bool {
        self.state.can_open(what, from)
    }

    pub(super) fn cost_of(self, player_move: &Move) -> i32 {
        self.state.cost_of(player_move)
    }

    /// Each tile that a move can be aimed at, and the health that it would take there.
    pub(super) fn targets_of(self, player_move: &Move) -> Vec<(Pos, i32)> {
        let state = self.state;
        let foe_at = |at| state.who_is_at(at).filter(|&who| who != Who::Player);
        let damage = |at| foe_at(at).map_or(0, |foe| state.damage_of(player_move, foe));
        let mut targets = state.targets_of(player_move);
        targets.sort_unstable();
        targets.into_iter().map(|at| (at, damage(at))).collect()
    }
}
