//! What one section is to be made of.

use crate::content::Role;
use std::sync::Arc;

use super::LockKind;
use crate::content::{Caves, Content, DepthSettings, DigStyle, Id, Span};
use crate::dice::{Dice, Seed};
use crate::geology::Geology;

#[derive(Clone)]
pub struct Recipe<'a> {
    pub content: &'a Content,
    pub caves: &'a Caves,
    pub section: &'a DepthSettings,
    pub network: &'a Id,
    pub style: &'a DigStyle,
    pub seed: &'a Seed,
    pub geology: Arc<Geology>,
    pub depth: u32,
    /// The depth whose network, traps and creatures it has.
    pub likeness: u32,
    /// Counts from 0. Each attempt rolls other dice.
    pub attempt: u32,
    pub locks: i32,
    pub halls: i32,
    /// The kinds of lock in use, each with whether it is new at this depth.
    pub kinds: Vec<(LockKind, bool)>,
    pub ends_in_arena: bool,
    pub alcove_percent: i32,
    /// What each side branch has rolled.
    pub camps: Vec<Option<Id>>,
}

impl<'a> Recipe<'a> {
    pub fn new(content: &'a Content, seed: &'a Seed, depth: u32) -> Self {
        Self::in_geology(content, Geology::new(content, seed).into(), seed, depth)
    }

    pub fn in_geology(
        content: &'a Content,
        geology: Arc<Geology>,
        seed: &'a Seed,
        depth: u32,
    ) -> Self {
        let caves = &content.caves;
        let section = &caves.sections[depth.min(content.last_depth()) as usize - 1];
        let likeness = likeness(content, seed, depth);
        let (id, network) = content.network_at(likeness);
        let first = &caves.locks.first_depth;
        let kinds = [
            (LockKind::Key, 1),
            (LockKind::Switch, first.switch),
            (LockKind::Valve, first.valve),
            (LockKind::Braziers, first.braziers),
            (LockKind::Keeper, first.keeper),
        ];
        // The size is rolled once for all attempts, or retries would favour small caves.
        let mut dice = seed.dice("size", depth);
        Self {
            content,
            caves,
            section,
            network: id,
            style: &network.style,
            seed,
            geology,
            depth,
            likeness,
            attempt: 0,
            locks: dice.roll(section.locks),
            halls: dice.roll(section.halls),
            kinds: (kinds.into_iter())
                .filter(|&(_, first)| first <= depth)
                .map(|(kind, first)| (kind, first == depth))
                .collect(),
            ends_in_arena: likeness as i32 == network.depths.high,
            alcove_percent: caves.alcoves.percent,
            camps: (0..section.branches.high)
                .map(|branch| super::camps::roll(content, seed, depth, branch))
                .collect(),
        }
    }

    /// The first branch has room for any camp, so that forcing one changes nothing else.
    pub fn room_for_camp(&self, branch: u8) -> Option<i32> {
        let camps = &self.content.camps;
        let rolled = || Some(camps.kinds[self.camps.get(usize::from(branch))?.as_ref()?].radius);
        if branch == super::FORCED_BRANCH { Some(camps.widest()) } else { rolled() }
    }

    /// The kinds of item of one worth that lie about at this depth, shuffled.
    pub fn deck(&self, worth: i32, suits: fn(Role) -> bool, dice: &mut Dice) -> Vec<Id> {
        let depth = self.depth.min(self.content.last_depth()) as i32;
        let mut deck: Vec<Id> = (self.content.items.iter())
            .filter(|(_, kind)| kind.depths.is_some_and(|depths| depths.holds(depth)))
            .filter(|(_, kind)| kind.worth == worth && suits(kind.role) && !kind.role.is_material())
            .map(|(id, _)| id.clone())
            .collect();
        dice.shuffle(&mut deck);
        deck
    }

    pub fn dice(&self, purpose: &str) -> Dice {
        self.seed.dice(&format!("{purpose} {}", self.attempt), self.depth)
    }
}

/// Below the last depth the networks come round again, in a new order each time.
fn likeness(content: &Content, seed: &Seed, depth: u32) -> u32 {
    let (round, place) = ((depth - 1) / content.last_depth(), (depth - 1) % content.last_depth());
    if round == 0 {
        return depth;
    }
    let mut networks: Vec<Span> = content.networks.values().map(|network| network.depths).collect();
    seed.dice("networks", round).shuffle(&mut networks);
    let mut depths = networks.into_iter().flat_map(|depths| depths.low..=depths.high);
    depths.nth(place as usize).map_or(depth, |depth| depth as u32)
}

impl Dice {
    pub(super) fn roll(&mut self, span: Span) -> i32 {
        self.between(span.low, span.high)
    }
}
