//! A sheet as it is stored and shared. docs/sheets.md describes each field.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::LockKind;
use crate::content::Id;
use crate::grid::{Dir, Pos};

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
}

/// The sheets of content/sheets/ whose `dungeon` is `vaults`, in the order of their files' names.
pub fn vaults() -> &'static [Floor] {
    static VAULTS: LazyLock<Vec<Floor>> = LazyLock::new(|| {
        crate::json::read(include_str!(concat!(env!("OUT_DIR"), "/vaults.json")))
            .expect("the tests review every vault")
    });
    &VAULTS
}
