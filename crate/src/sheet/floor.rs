//! A sheet as it is stored and shared. docs/sheets.md describes each field.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::content::Id;
use crate::content::rule::Trigger;
use crate::grid::{Dir, MAX_SIDE, Pos};
use crate::lock_kind::LockKind;

pub const FORMAT: u32 = 1;

/// What is added to a tile of a sheet to give the tile of its cave, which has a rim of rock.
pub const RIM: Pos = Pos::new(1, 1);

/// The part of a sheet that is played. Nothing in it can be trusted until it has been reviewed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct Floor {
    pub format: u32,
    pub name: String,
    /// It has the look, the kit and the loot of this depth.
    pub depth: u32,
    #[tsify(type = "string | null")]
    pub weather: Option<Id>,
    pub rows: Vec<String>,
    pub things: Vec<FloorThing>,
    pub zones: Vec<FloorZone>,
    #[tsify(type = "Record<string, Writing>")]
    pub readables: BTreeMap<Id, Writing>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct FloorThing {
    pub at: [i32; 2],
    pub kind: String,
    #[tsify(type = "string | null")]
    pub id: Option<Id>,
    #[tsify(type = r#""key" | "switch" | "valve" | "braziers" | "keeper" | null"#)]
    pub lock: Option<LockKind>,
    /// Openers belong to the gates of the same lock and pair.
    pub pair: u8,
    pub dir: Option<Dir>,
    pub asleep: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct FloorZone {
    pub name: String,
    pub kind: ZoneKind,
    pub from: [i32; 2],
    pub to: [i32; 2],
    pub triggers: Vec<ZoneTrigger>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum ZoneKind {
    #[default]
    Plain,
    /// No creature enters it, or hurts the player in it.
    Safe,
    /// A creature that starts in it never leaves.
    Home,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct ZoneTrigger {
    pub says: String,
    /// With none, it speaks on entering.
    pub rule: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Writing {
    #[tsify(type = "string")]
    pub name: Arc<str>,
    #[tsify(type = "string")]
    pub text: Arc<str>,
}

impl Default for Floor {
    fn default() -> Self {
        Self {
            format: FORMAT,
            name: String::new(),
            depth: 1,
            weather: None,
            rows: vec![],
            things: vec![],
            zones: vec![],
            readables: BTreeMap::new(),
        }
    }
}

impl Floor {
    /// The bytes of all the text in it, which is less than any file of it would take.
    pub fn text_bytes(&self) -> usize {
        let id = |id: &Option<Id>| id.as_ref().map_or(0, |id| id.len());
        let things = self.things.iter().map(|thing| thing.kind.len() + id(&thing.id));
        let triggers = self.zones.iter().flat_map(|zone| &zone.triggers);
        let readables =
            self.readables.iter().map(|(id, one)| id.len() + one.name.len() + one.text.len());
        (self.rows.iter().map(String::len))
            .chain([self.name.len(), id(&self.weather)])
            .chain(things)
            .chain(self.zones.iter().map(|zone| zone.name.len()))
            .chain(triggers.map(|trigger| trigger.says.len() + trigger.rule.len()))
            .chain(readables)
            .sum()
    }

    /// A copy without the readables that are placed nowhere, which play has no use for.
    pub fn without_spare_readables(&self) -> Self {
        let placed = self.things.iter().filter(|thing| thing.kind == "readable");
        let used = placed.filter_map(|thing| {
            let id = thing.id.clone().unwrap_or("".into());
            self.readables.get(&id).map(|writing| (id, writing.clone()))
        });
        Self { readables: used.collect(), ..self.clone() }
    }
}

impl FloorThing {
    pub fn tile(&self) -> Pos {
        Pos::new(self.at[0].saturating_add(RIM.x), self.at[1].saturating_add(RIM.y))
    }
}

impl FloorZone {
    /// `at` is a tile of the cave. The corners may come in any order.
    pub fn holds(&self, at: Pos) -> bool {
        let Pos { x, y } = at - RIM;
        let between = |value, axis: usize| {
            let (from, to) = (self.from[axis], self.to[axis]);
            (from.min(to)..=from.max(to)).contains(&value)
        };
        between(x, 0) && between(y, 1)
    }

    /// The trigger that a move to `to` fires, if any. An arrival in the cave has no `from`.
    pub fn crossing(&self, from: Option<Pos>, to: Pos) -> Option<Trigger> {
        match (from.is_some_and(|from| self.holds(from)), self.holds(to)) {
            (false, true) => Some(Trigger::Enters),
            (true, false) => Some(Trigger::Leaves),
            _ => None,
        }
    }

    /// The cave's tiles along its edge: its own outermost with a `margin` of 0, and with 1 those
    /// just outside. Some may lie beyond the cave.
    pub fn border(&self, margin: i32) -> Vec<Pos> {
        let span = |axis: usize, rim: i32| {
            let [from, to] = [self.from[axis], self.to[axis]].map(|one| one.clamp(-2, MAX_SIDE));
            (from.min(to) + rim - margin, from.max(to) + rim + margin)
        };
        let ((west, east), (north, south)) = (span(0, RIM.x), span(1, RIM.y));
        let across = (west..=east).flat_map(|x| [Pos::new(x, north), Pos::new(x, south)]);
        across.chain((north..=south).flat_map(|y| [Pos::new(west, y), Pos::new(east, y)])).collect()
    }
}

/// The sheets of content/sheets/ whose `dungeon` is `vaults`, in the order of their files' names.
pub fn vaults() -> &'static [Floor] {
    static VAULTS: LazyLock<Vec<Floor>> = LazyLock::new(|| {
        crate::json::read(include_str!(concat!(env!("OUT_DIR"), "/vaults.json")))
            .expect("the tests review every vault")
    });
    &VAULTS
}
