//! The cave. A lock's or a branch's number comes only from a thing that has been seen.

use super::*;
use crate::sheet::Writing;
use crate::stable_sort::StableSort as _;

impl<'a> Known<'a> {
    pub(in crate::game::view) fn network(self) -> &'a Id {
        &self.state.section.layout.network
    }

    pub(in crate::game::view) fn memory(self) -> &'a Knowledge {
        &self.state.section.known
    }

    pub(in crate::game::view) fn terrain_at(self, at: Pos) -> Option<Terrain> {
        self.memory().terrain_at(at)
    }

    pub(in crate::game::view) fn lock(self, lock: u8) -> (LockKind, &'a Emblem) {
        let lock = &self.state.cave().layout.locks[usize::from(lock)];
        (lock.kind, &self.content.emblems[&lock.emblem])
    }

    pub(in crate::game::view) fn sign(self, branch: u8) -> &'a Branch {
        &self.state.cave().layout.branches[usize::from(branch)]
    }

    pub(in crate::game::view) fn is_unexplored(self, branch: u8) -> bool {
        !self.memory().branches_entered.contains(&branch)
    }

    pub(in crate::game::view) fn creatures(self) -> Vec<SeenCreature<'a>> {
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
        seen.stable_sort_by_key(|one| one.id);
        seen
    }

    pub(in crate::game::view) fn creature_at(self, at: Pos) -> Option<&'a Creature> {
        self.state.creature_in_sight_at(at)
    }

    /// Each with whether it would harm the player.
    pub(in crate::game::view) fn clouds(self) -> impl Iterator<Item = (&'a Cloud, bool)> {
        let state = self.state;
        let seen =
            state.section.clouds.iter().filter(move |cloud| state.section.known.sees(cloud.at));
        seen.map(move |cloud| (cloud, state.harmful_cloud(cloud.at, Who::Player).is_some()))
    }

    /// The ways of crossing that would harm the player, for the zones round a tile that has been seen.
    pub(in crate::game::view) fn harmful_crossings(self, at: Pos) -> BTreeSet<Trigger> {
        let is_ground = self.terrain_at(at).is_some_and(|terrain| !terrain.is_solid());
        let edges = self.state.harmful_edges().into_iter();
        edges.filter(|edge| is_ground && edge.zone.holds(at)).map(|edge| edge.crossing).collect()
    }

    /// Whether the player is hunted by something that they cannot see now: one that they have seen
    /// before, or any at all if no hunter is in sight.
    pub(in crate::game::view) fn has_unseen_hunter(self) -> bool {
        let hunters = || self.state.living_creatures().filter(|(_, one)| one.is_hunting());
        let is_in_sight = |one: &Creature| self.memory().sees(one.body.at);
        self.is_hunted()
            && (hunters().any(|(_, one)| one.seen_as.is_some() && !is_in_sight(one))
                || !hunters().any(|(_, one)| is_in_sight(one)))
    }

    /// The text of a readable that the player has walked up to.
    pub(in crate::game::view) fn text_of(self, writing: &'a Writing, at: Pos) -> &'a str {
        self.state.section.text_of(writing, at)
    }

    pub(in crate::game::view) fn blows(self) -> Vec<SeenBlow> {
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
        shown.stable_sort_by(|a, b| (a.by, &a.tiles).cmp(&(b.by, &b.tiles)));
        shown
    }
}
