//! `hollowpack registry`: every id in content/, by kind. content/registry.json is its output.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::process::ExitCode;

use hollowpack::content::{Content, Table};

pub fn run(out: &mut impl Write) -> io::Result<ExitCode> {
    let content = Content::builtin();
    let (guardians, monsters) =
        ids(&content.monsters).into_iter().partition(|&id| content.monsters[id].is_guardian());
    let registry = BTreeMap::from([
        ("artifact", ids(&content.artifacts)),
        ("element", ids(&content.elements)),
        ("curse", ids(&content.curses)),
        ("destination", ids(&content.destinations)),
        ("feat", ids(&content.feats)),
        ("origin", ids(&content.origins)),
        ("structure", ids(&content.structures)),
        ("guardian", guardians),
        ("emblem", ids(&content.emblems)),
        ("encounter", ids(&content.encounters)),
        ("fixture", ids(&content.fixtures)),
        ("item", ids(&content.items)),
        ("monster", monsters),
        ("move", &ids(&content.moves) | &ids(&content.attacks)),
        ("network", ids(&content.networks)),
        ("part", ids(&content.parts)),
        ("property", ids(&content.properties)),
        ("recipe", ids(&content.recipes)),
        ("terco", ids(&content.tercos)),
        ("theme", ids(&content.themes)),
        ("sprite", content.figures().map(|figure| &*figure.icon).collect()),
        ("status", ids(&content.statuses)),
        ("trap", ids(&content.traps)),
        ("camp", ids(&content.camps.kinds)),
        ("companion", ids(&content.companions)),
        ("npc", ids(&content.people)),
        ("prop", ids(&content.props)),
        ("readable", ids(&content.readables)),
        ("vow", ids(&content.vows)),
        ("waystation", ids(&content.waystations.stations)),
        ("weather", ids(&content.climate.weathers)),
    ]);
    writeln!(out, "{}", serde_json::to_string_pretty(&registry)?)?;
    Ok(ExitCode::SUCCESS)
}

fn ids<T>(table: &Table<T>) -> BTreeSet<&str> {
    table.keys().map(|id| &**id).collect()
}
