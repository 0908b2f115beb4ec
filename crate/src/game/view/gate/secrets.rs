//! What the player has not found out. Nothing else in the gate lets it through, and this module
//! does so only at a level of spoilers that the player has asked for.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::artifacts::KnownArtifacts;
use crate::cave::{Heading, Region, guardian_of};
use crate::content::{Id, Nature};
use crate::game::rules::{State, Thing, ThingKind};
use crate::geology::Resource;
use crate::grid::Pos;

/// How much the `facts` query may give away. Each level includes the ones before it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify,
)]
#[serde(rename_all = "snake_case")]
pub enum Spoilers {
    /// Only what the player has found out.
    #[default]
    None,
    /// Hints that point towards what is still ahead.
    Hint,
    /// The answers themselves.
    Full,
}

/// The secrets behind the hints: where the nearest undiscovered thing of each kind lies.
pub struct Hints<'a> {
    /// The player's tile in the cave, or the pack's while they are indoors.
    pub from: Pos,
    pub next_opener: Option<Pos>,
    pub exit: Option<Pos>,
    pub bone_key: Option<Pos>,
    pub branch_with_treasure: Option<Pos>,
    pub guardian: Option<Pos>,
    /// The destinations of this cave's ways down.
    pub ways: Vec<&'a Id>,
    /// The terco of each resource that has been seen but not understood, with its quality.
    pub resources: Vec<(&'a Id, ResourceQuality)>,
}

#[derive(Clone, Copy)]
pub enum ResourceQuality {
    AllGood,
    HasFault,
}

/// The secrets that full spoilers give away.
pub struct Solutions<'a> {
    /// The player's tile in the cave, or the pack's while they are indoors.
    pub from: Pos,
    /// The keys, openers, exits and valuables that have not been seen.
    pub unseen_prizes: Vec<&'a Thing>,
    /// Each held Artifact, with whether breaking it would release its curse.
    pub artifacts: Vec<(&'a Id, bool)>,
    pub resources: &'a [Resource],
    /// The guardian of this network.
    pub guardian: &'a Id,
}

#[derive(Clone, Copy)]
pub struct Secrets<'a> {
    pub(super) state: &'a State,
    pub(super) allowed: Spoilers,
}

impl<'a> Secrets<'a> {
    /// Returns `None` unless the player has asked for hints.
    pub fn hints(self) -> Option<Hints<'a>> {
        if self.allowed < Spoilers::Hint {
            return None;
        }
        let (content, cave) = (&self.state.content, self.state.cave());
        let has_treasure = |kind: &ThingKind| match *kind {
            ThingKind::Sign { branch, .. } => {
                cave.layout.branches[usize::from(branch)].treasure.is_some()
            }
            _ => false,
        };
        let mut unseen_creatures = cave.creatures.iter().filter(|one| one.visible_id.is_none());
        let guardian = unseen_creatures.find(|one| content.monsters[&one.monster].is_guardian());
        Some(Hints {
            from: self.state.place_in_cave(),
            next_opener: self.next_opener(),
            exit: self.nearest_unseen(&ThingKind::is_an_exit),
            bone_key: self.nearest_unseen(&|kind| *kind == ThingKind::BoneKey),
            branch_with_treasure: self.nearest_unseen(&has_treasure),
            guardian: guardian.map(|one| one.body.at),
            ways: (cave.layout.ways.iter())
                .filter_map(|way| match &way.heading {
                    Heading::Destination(id) => Some(id),
                    Heading::Network(_) => None,
                })
                .collect(),
            resources: self.resource_qualities(),
        })
    }

    /// Returns `None` unless the player has asked for full spoilers.
    pub fn solutions(self) -> Option<Solutions<'a>> {
        if self.allowed < Spoilers::Full {
            return None;
        }
        let state = self.state;
        let prizes = self.unseen_things().filter(|thing| match &thing.kind {
            ThingKind::Item { item, .. } => state.content.items[&item.kind].worth > 1,
            ThingKind::Key { .. } | ThingKind::BoneKey | ThingKind::Opener { .. } => true,
            ThingKind::Strongbox { .. } | ThingKind::Exit | ThingKind::Way(_) => true,
            _ => false,
        });
        let held = KnownArtifacts { state }.held().iter();
        Some(Solutions {
            from: state.place_in_cave(),
            unseen_prizes: prizes.collect(),
            artifacts: held
                .map(|held| {
                    (&held.id, held.is_cursed(&state.content, state.rulebook(), &state.seed))
                })
                .collect(),
            resources: &state.geology.resources,
            guardian: guardian_of(&state.content, &state.seed, &state.cave().layout.network).0,
        })
    }

    fn unseen_things(self) -> impl Iterator<Item = &'a Thing> {
        self.state.cave().things.iter().filter(|thing| thing.visible_id.is_none())
    }

    /// Finds the nearest unseen thing of a kind that no shut gate keeps the player from.
    fn nearest_unseen(self, is_wanted: &dyn Fn(&ThingKind) -> bool) -> Option<Pos> {
        let (cave, from) = (self.state.cave(), self.state.place_in_cave());
        let wanted = self
            .unseen_things()
            .filter(|thing| is_wanted(&thing.kind) && cave.is_unlocked(thing.at));
        wanted.map(|thing| thing.at).min_by_key(|at| at.steps_to(from))
    }

    /// Finds the key, the keeper or the unworked opener that the next gate is waiting for.
    fn next_opener(self) -> Option<Pos> {
        let cave = self.state.cave();
        let lock = (0..cave.layout.locks.len() as u8)
            .find(|&lock| !cave.opened.contains(&Region::Lock(lock)))?;
        let openers = [ThingKind::Key { lock }, ThingKind::Opener { lock, worked: false }];
        let lying = cave.things.iter().find(|thing| openers.contains(&thing.kind));
        let keeper = cave.creatures.iter().find(|one| one.key == Some(lock));
        lying.map(|thing| thing.at).or(keeper.map(|one| one.body.at))
    }

    fn resource_qualities(self) -> Vec<(&'a Id, ResourceQuality)> {
        let (state, knowledge) = (self.state, &self.state.resources);
        let puzzling = state.geology.found_in(&state.content, &state.cave().layout.network).filter(
            |(index, resource)| {
                knowledge.glimpsed.iter().any(|(_, seen, _)| seen == index)
                    && resource.traits.iter().any(|one| !knowledge.understands(one))
            },
        );
        let qualities = puzzling.filter_map(|(_, resource)| {
            let natures =
                || resource.traits.iter().map(|one| state.content.properties[&one.property].nature);
            if natures().all(|nature| nature == Nature::Good) {
                Some((&resource.terco, ResourceQuality::AllGood))
            } else if natures().any(|nature| nature == Nature::Bad) {
                Some((&resource.terco, ResourceQuality::HasFault))
            } else {
                None
            }
        });
        qualities.collect()
    }
}
