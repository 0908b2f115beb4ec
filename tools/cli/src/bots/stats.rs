//! What a run cost and what it gathered, counted from outside the bot.

use std::collections::BTreeMap;

use hollowpack::content::Content;
use hollowpack::game::{Action, GameEvent, Phase, Snapshot};
use hollowpack::geology::Geology;
use hollowpack::grid::Pos;
use serde::Serialize;

/// The counts for one run, or the sums for many. The fields' names appear in `sim --json`.
#[derive(Default, Serialize)]
pub struct RunStats {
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
    /// The puzzle chambers solved, and how many of those without Show me.
    pub chambers: u32,
    pub chambers_unaided: u32,
    pub secrets: u32,
    /// The number of runs in which the starting Artifact made a difference.
    pub fired: u32,
    pub by_depth: BTreeMap<u32, DepthStats>,
    pub taps_by_action: BTreeMap<String, u32>,
    /// The taps that went on swapping, dropping, moving, stowing and putting on things.
    pub pack_taps: u32,
    pub gear_broken: u32,
    /// How many finished sections took each number of taps.
    #[serde(skip)]
    sections_by_taps: BTreeMap<u32, u32>,
    /// The taps so far in the current section.
    #[serde(skip)]
    taps: u32,
    /// The walk that is continuing, whose further steps cost no tap.
    #[serde(skip)]
    continuing: Option<Action>,
    /// The structures in the house when it was last on the screen.
    #[serde(skip)]
    structures: u32,
}

/// Sums over the runs that reached one depth. Food, uses and structures are counted on arrival.
#[derive(Default, Serialize)]
pub struct DepthStats {
    pub runs: u32,
    /// The health in all the food in store.
    pub food: i64,
    /// The uses left in all gear, worn or stored.
    pub uses: i64,
    /// The health lost at this depth.
    pub health_lost: i64,
    /// The runs that lost any health at this depth.
    pub runs_hurt: u32,
    /// The structures that stood in the house.
    pub structures: u32,
}

impl RunStats {
    /// `before` is the screen on which the action was chosen.
    pub fn count(
        &mut self,
        before: &Snapshot,
        action: &Action,
        events: &[GameEvent],
        geology: &Geology,
    ) {
        self.count_taps(before, action, events);
        if let Some(house) = &before.house {
            self.structures = house.plots.iter().flat_map(|plot| &plot.structure).count() as u32;
        }
        self.by_depth.entry(before.depth).or_insert_with(|| {
            let all = || before.player.worn().chain(&before.pack.items).chain(&before.pack.chest);
            DepthStats {
                runs: 1,
                structures: self.structures,
                food: all()
                    .map(|item| i64::from(item.heals.unwrap_or(0)) * i64::from(item.count))
                    .sum(),
                uses: all().filter_map(|item| item.wear).map(|wear| i64::from(wear.uses)).sum(),
                ..DepthStats::default()
            }
        });
        let site_at = |at: &Pos| {
            before
                .things
                .iter()
                .filter(|thing| Pos::new(thing.x, thing.y) == *at)
                .find_map(|thing| thing.site.as_ref())
        };
        let mut worked_site = None;
        for event in events {
            match event {
                GameEvent::Hurt { who: 0, damage, .. } => {
                    self.health_lost += i64::from(*damage);
                    let at_depth = self.by_depth.entry(before.depth).or_default();
                    at_depth.health_lost += i64::from(*damage);
                    at_depth.runs_hurt = (at_depth.health_lost > 0).into();
                }
                GameEvent::Crafted { .. } => self.crafted += 1,
                GameEvent::Broke { artifact: None, .. } => self.gear_broken += 1,
                GameEvent::GemsFound { count, .. } => self.gems += count,
                GameEvent::Cursed { .. } => self.curses += 1,
                GameEvent::Hired { .. } => self.hired += 1,
                GameEvent::Camp { cleared: true, .. } => self.camps_cleared += 1,
                GameEvent::ChamberSolved { assisted, .. } => {
                    self.chambers += 1;
                    self.chambers_unaided += u32::from(!assisted);
                }
                GameEvent::SecretOpened { .. } => self.secrets += 1,
                GameEvent::Cast { .. } => self.tool_wear += 1,
                GameEvent::Mined { at, .. } => {
                    worked_site = site_at(at);
                    self.tool_wear +=
                        i64::from(worked_site.and_then(|site| site.hardness).unwrap_or(0));
                }
                GameEvent::Reeled { at, landed: true, .. } => {
                    worked_site = site_at(at);
                    self.tool_wear += i64::from(before.hooked.as_ref().map_or(0, |fish| fish.wear));
                }
                GameEvent::Took { count, .. } => {
                    let Some(site) = worked_site.take() else { continue };
                    let (content, network) =
                        (Content::builtin(), before.place.network.as_str().into());
                    let held = geology
                        .found_in(&content, &network)
                        .filter(|(_, one)| *one.terco == *site.terco);
                    for one in held.flat_map(|(_, resource)| &resource.traits) {
                        *self.gathered.entry(one.property.to_string()).or_default() += count;
                    }
                }
                _ => {}
            }
        }
    }

    fn count_taps(&mut self, before: &Snapshot, action: &Action, events: &[GameEvent]) {
        let taps =
            if self.continuing.as_ref() == Some(action) { 0 } else { taps_for(before, action) };
        if taps > 0 {
            let named = serde_json::to_value(action).unwrap_or_default();
            let name = named["type"].as_str().unwrap_or_default();
            *self.taps_by_action.entry(name.into()).or_default() += taps;
            self.taps += taps;
            self.pack_taps += if sorts_the_pack(before, action) { taps } else { 0 };
        }
        let goes_on = matches!(events.last(), Some(GameEvent::Progress { go_on: true }));
        self.continuing = goes_on.then(|| action.clone());
        // The stop at home counts towards the section that follows it.
        if *action == Action::Descend && before.phase == Phase::Playing {
            let taps = std::mem::take(&mut self.taps);
            if before.place.waystation.is_none() {
                *self.sections_by_taps.entry(taps).or_default() += 1;
            }
        }
    }

    pub fn is_continuing(&self) -> bool {
        self.continuing.is_some()
    }

    pub fn median_taps(&self) -> Option<u32> {
        let each =
            self.sections_by_taps.iter().flat_map(|(&taps, &count)| (0..count).map(move |_| taps));
        each.clone().nth(each.count() / 2)
    }

    pub fn add(&mut self, more: Self) {
        add_counts(&mut self.taps_by_action, more.taps_by_action);
        self.fired += more.fired;
        self.pack_taps += more.pack_taps;
        self.gear_broken += more.gear_broken;
        add_counts(&mut self.sections_by_taps, more.sections_by_taps);
        for (depth, more) in more.by_depth {
            let all = self.by_depth.entry(depth).or_default();
            (all.runs, all.food, all.uses) =
                (all.runs + more.runs, all.food + more.food, all.uses + more.uses);
            all.health_lost += more.health_lost;
            all.runs_hurt += more.runs_hurt;
            all.structures += more.structures;
        }
        self.health_lost += more.health_lost;
        self.tool_wear += more.tool_wear;
        self.crafted += more.crafted;
        self.gems += more.gems;
        self.curses += more.curses;
        self.hired += more.hired;
        self.camps_cleared += more.camps_cleared;
        self.chambers += more.chambers;
        self.chambers_unaided += more.chambers_unaided;
        self.secrets += more.secrets;
        add_counts(&mut self.gathered, more.gathered);
    }
}

/// The taps that an action takes on the page: one for a button or a tile, two for a button and its
/// target, and three for a panel, a row and a button.
fn taps_for(before: &Snapshot, action: &Action) -> u32 {
    use Action::*;
    let here = (before.player.x, before.player.y);
    match action {
        Move { .. } | Travel { .. } | Explore | Wait | Sleep | Take | Descend | ClimbOut => 1,
        Reel { .. } | Reply { .. } | Accept | EndTalk | GoDeeper => 1,
        Pull | Undo | Reset | Assist => 1,
        Use { slot } if before.pack.best_meal == Some(*slot) => 1,
        Perform { id, x, y } if id == "strike" || (*x, *y) == here => 1,
        Perform { .. } | Power { .. } | Pick { .. } | ChooseArtifact { .. } | Invoke { .. } => 2,
        Craft { .. } | ClimbIn | CallOn { .. } | Barter { .. } | Hire { .. } | Order { .. } => 2,
        _ => 3,
    }
}

fn sorts_the_pack(before: &Snapshot, action: &Action) -> bool {
    use Action::*;
    match *action {
        Swap { .. } | Transfer { .. } | Drop { .. } | Stow { .. } => true,
        Use { slot } => before.pack.items.get(slot).is_some_and(|item| item.wear.is_some()),
        _ => false,
    }
}

pub fn add_counts<K: Ord>(all: &mut BTreeMap<K, u32>, more: BTreeMap<K, u32>) {
    for (key, count) in more {
        *all.entry(key).or_default() += count;
    }
}
