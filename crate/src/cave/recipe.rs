//! What one section is to be made of.

use super::LockKind;
use crate::content::{Caves, Content, Digging, Id, Section, Span};
use crate::dice::{Dice, Seed};

#[derive(Clone)]
pub struct Recipe<'a> {
    pub content: &'a Content,
    pub caves: &'a Caves,
    pub section: &'a Section,
    pub network: &'a Id,
    pub style: &'a Digging,
    pub seed: &'a Seed,
    pub depth: u32,
    /// Counts from 0. Each attempt rolls other dice.
    pub attempt: u32,
    pub locks: i32,
    pub halls: i32,
    /// The kinds of lock in use, each with whether it is new at this depth.
    pub kinds: Vec<(LockKind, bool)>,
    pub ends_in_arena: bool,
    pub alcove_percent: i32,
}

impl<'a> Recipe<'a> {
    pub fn new(content: &'a Content, seed: &'a Seed, depth: u32) -> Self {
        let caves = &content.caves;
        let section = &caves.sections[depth as usize - 1];
        let (id, network) = content.network_at(depth);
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
            depth,
            attempt: 0,
            locks: dice.roll(section.locks),
            halls: dice.roll(section.halls),
            kinds: (kinds.into_iter())
                .filter(|&(_, first)| first <= depth)
                .map(|(kind, first)| (kind, first == depth))
                .collect(),
            ends_in_arena: depth as i32 == network.depths.high,
            alcove_percent: caves.alcoves.percent,
        }
    }

    pub fn dice(&self, purpose: &str) -> Dice {
        self.seed.dice(&format!("{purpose} {}", self.attempt), self.depth)
    }
}

impl Dice {
    pub(super) fn roll(&mut self, span: Span) -> i32 {
        self.between(span.low, span.high)
    }
}
