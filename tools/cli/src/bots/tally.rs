//! What a run cost and what it gathered, counted from outside the bot.

use std::collections::BTreeMap;

use hollowpack::game::{GameEvent, Snapshot};
use hollowpack::geology::Geology;
use hollowpack::grid::Pos;
use serde::Serialize;

#[derive(Default, Serialize)]
pub struct Tally {
    pub health_lost: i64,
    /// The uses that mining and fishing took.
    pub tool_wear: i64,
    /// Portions of mineral and fish, under each property that they really have.
    pub gathered: BTreeMap<String, u32>,
    pub crafted: u32,
    pub gems: u32,
    pub curses: u32,
    pub hired: u32,
    pub camps_cleared: u32,
}

impl Tally {
    /// `before` is the screen on which the action was chosen.
    pub fn count(&mut self, before: &Snapshot, events: &[GameEvent], geology: &Geology) {
        let site_at = |at: &Pos| {
            before
                .things
                .iter()
                .filter(|thing| Pos::new(thing.x, thing.y) == *at)
                .find_map(|thing| thing.site.as_ref())
        };
        let mut yielding = None;
        for event in events {
            match event {
                GameEvent::Hurt { who: 0, damage, .. } => self.health_lost += i64::from(*damage),
                GameEvent::Crafted { .. } => self.crafted += 1,
                GameEvent::GemsFound { count, .. } => self.gems += count,
                GameEvent::Cursed { .. } => self.curses += 1,
                GameEvent::Hired { .. } => self.hired += 1,
                GameEvent::Camp { cleared: true, .. } => self.camps_cleared += 1,
                GameEvent::Cast { .. } => self.tool_wear += 1,
                GameEvent::Mined { at, .. } => {
                    yielding = site_at(at);
                    self.tool_wear +=
                        i64::from(yielding.and_then(|site| site.hardness).unwrap_or(0));
                }
                GameEvent::Reeled { at, landed: true, .. } => {
                    yielding = site_at(at);
                    self.tool_wear += i64::from(before.hooked.as_ref().map_or(0, |fish| fish.wear));
                }
                GameEvent::Took { count, .. } => {
                    let Some(site) = yielding.take() else { continue };
                    let held =
                        geology.at_depth(before.depth).filter(|(_, one)| *one.terco == *site.terco);
                    for one in held.flat_map(|(_, resource)| &resource.traits) {
                        *self.gathered.entry(one.property.to_string()).or_default() += count;
                    }
                }
                _ => {}
            }
        }
    }

    pub fn add(&mut self, more: Self) {
        self.health_lost += more.health_lost;
        self.tool_wear += more.tool_wear;
        self.crafted += more.crafted;
        self.gems += more.gems;
        self.curses += more.curses;
        self.hired += more.hired;
        self.camps_cleared += more.camps_cleared;
        add_counts(&mut self.gathered, more.gathered);
    }
}

pub fn add_counts<K: Ord>(all: &mut BTreeMap<K, u32>, more: BTreeMap<K, u32>) {
    for (key, count) in more {
        *all.entry(key).or_default() += count;
    }
}
