//! The kinds of entry that have scenes, and which scenes each entry needs.

use super::format::Scene;
use super::{CONTENT, DUMMY};
use crate::content::rule::Rule;
use crate::content::{Id, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Creature,
    Trap,
    Move,
    Artifact,
    Theme,
    Curse,
    Structure,
    Companion,
    Vow,
    Weather,
    Origin,
    Destination,
    Feat,
}

/// Each kind, with the name of the file or folder in content/ that holds its entries.
pub const TABLES: [(Kind, &str); 13] = [
    (Kind::Creature, "monsters"),
    (Kind::Trap, "traps"),
    (Kind::Move, "moves"),
    (Kind::Artifact, "artifacts"),
    (Kind::Theme, "themes"),
    (Kind::Curse, "curses"),
    (Kind::Structure, "structures"),
    (Kind::Companion, "companions"),
    (Kind::Vow, "vows"),
    (Kind::Weather, "climate"),
    (Kind::Origin, "origins"),
    (Kind::Destination, "destinations"),
    (Kind::Feat, "feats"),
];

impl Kind {
    pub fn ids(self) -> Vec<&'static Id> {
        match self {
            Self::Creature => CONTENT.monsters.keys().filter(|id| ***id != *DUMMY).collect(),
            Self::Trap => CONTENT.traps.keys().collect(),
            Self::Move => CONTENT.moves.keys().collect(),
            Self::Artifact => CONTENT.artifacts.keys().collect(),
            Self::Theme => CONTENT.themes.keys().collect(),
            Self::Curse => CONTENT.curses.keys().collect(),
            Self::Structure => CONTENT.structures.keys().collect(),
            Self::Companion => CONTENT.companions.keys().collect(),
            Self::Vow => CONTENT.vows.keys().collect(),
            Self::Weather => CONTENT.climate.weathers.keys().collect(),
            Self::Origin => having_rules(&CONTENT.origins, |one| &one.rules),
            Self::Destination => having_rules(&CONTENT.destinations, |one| &one.rules),
            Self::Feat => CONTENT.feats.keys().collect(),
        }
    }

    /// Whether the entry changes the rules for the player, so that its scenes state a result both
    /// with it and without it. The other kinds are drawn on the map or named in a step.
    pub fn is_modifier(self) -> bool {
        !matches!(self, Self::Creature | Self::Trap | Self::Move | Self::Feat)
    }
}

fn having_rules<T>(table: &Table<T>, rules: fn(&T) -> &[Rule]) -> Vec<&Id> {
    table.iter().filter(|(_, entry)| !rules(entry).is_empty()).map(|(id, _)| id).collect()
}

/// Checks that a word of a scene is an id in `table`. `noun` names the table in the error.
pub fn id_in<T>(table: &Table<T>, noun: &str, word: &str) -> Result<Id, String> {
    if table.contains_key(word) { Ok(word.into()) } else { Err(format!("no {noun} is `{word}`")) }
}

/// A message for each entry, boon, structure level and neighbour bonus that `scenes` leave out.
pub fn missing_scenes(scenes: &[Scene]) -> Vec<String> {
    let mut missing = vec![];
    for (kind, table) in TABLES {
        for id in kind.ids() {
            let own = || scenes.iter().filter(|scene| scene.kind == kind && scene.entry == *id);
            let mut require = |is_there: bool, detail: &str| {
                if !is_there {
                    missing.push(format!(
                        "content/{table}: `{id}` has no scene{detail}. Add [[{id}]] to the \
                         .scenes.toml file beside its own; docs/scenes.md has the format."
                    ));
                }
            };
            if kind != Kind::Structure {
                let is_plain = |scene: &Scene| {
                    scene.setup.partner.is_none() && !scene.setup.boon && !scene.breaks_its_entry()
                };
                require(own().any(is_plain), "");
                if kind == Kind::Curse && CONTENT.curses[id].boon.is_some() {
                    require(own().any(|scene| scene.setup.boon), " with `boon = true`");
                }
                continue;
            }
            let structure = &CONTENT.structures[id];
            for level in 1..=structure.levels.len() {
                let mut alone = own().filter(|scene| scene.setup.beside.is_none());
                let is_there = alone.any(|scene| scene.setup.level == Some(level));
                require(is_there, &format!(" with `level = {level}`"));
            }
            if let Some(bonus) = &structure.beside {
                let is_there = own().any(|scene| scene.setup.beside.is_some());
                require(is_there, &format!(" with `beside = \"{}\"`", bonus.structure));
            }
        }
    }
    missing
}
