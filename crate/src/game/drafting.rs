//! What the designer asks of the core: what can be placed, and whether a sheet can be won.

use crate::stable_sort::StableSort as _;
use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;

use super::rules::can_be_saved;
use super::{GameError, Words};
use crate::cave::drawn_floor::{self, Problem};
use crate::cave::{self, Curio};
use crate::content::rule::describe;
use crate::content::{Content, Figure, Id, Table};
use crate::dice::Seed;
use crate::geology::Geology;
use crate::lock_kind::LockKind;
use crate::sheet::{Floor, RIM};
use crate::terrain::Terrain;

#[derive(Debug, Serialize, Tsify)]
pub struct SheetReview {
    pub solvable: bool,
    pub problems: Vec<SheetProblem>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct SheetProblem {
    pub at: Option<[i32; 2]>,
    pub message: String,
    pub blocking: bool,
}

#[derive(Serialize, Tsify)]
pub struct Palette {
    terrains: Vec<PaletteTerrain>,
    networks: Vec<PaletteNetwork>,
    weathers: Vec<PaletteWeather>,
    /// By pair.
    emblems: Vec<PaletteEmblem>,
    pub pieces: Vec<PalettePiece>,
    effects: Vec<String>,
}

#[derive(Serialize, Tsify)]
struct PaletteTerrain {
    glyph: char,
    name: String,
    code: u8,
    walkable: bool,
}

#[derive(Serialize, Tsify)]
struct PaletteNetwork {
    id: String,
    name: String,
    depths: [i32; 2],
}

#[derive(Serialize, Tsify)]
struct PaletteWeather {
    id: String,
    name: String,
}

#[derive(Serialize, Tsify)]
struct PaletteEmblem {
    name: String,
    figure: Figure,
}

#[derive(Serialize, Tsify)]
pub struct PalettePiece {
    pub kind: String,
    pub id: Option<String>,
    #[tsify(type = r#""key" | "switch" | "valve" | "braziers" | "keeper" | null"#)]
    pub lock: Option<LockKind>,
    name: String,
    text: String,
    figure: Figure,
    /// Of the ground that a camp clears.
    radius: Option<i32>,
    /// How a manifest names it.
    #[serde(rename = "ref")]
    reference: Option<String>,
}

pub fn review(floor: &Floor) -> SheetReview {
    let (content, seed) = (Content::builtin(), Seed::new("").expect("it is short enough"));
    let mut geology = Arc::new(Geology::new(&content, &seed));
    let (solvable, problems) = match drawn_floor::build(&content, &mut geology, &seed, floor) {
        Ok(built) if can_be_saved(&content, &seed, floor, &built.cave) => (true, built.remarks),
        Ok(_) => {
            (false, vec![Problem { at: None, code: "too_large_to_save", detail: String::new() }])
        }
        Err(problem) => (false, vec![problem]),
    };
    let told = |problem: &Problem| SheetProblem {
        at: problem.at.map(|at| [at.x - RIM.x, at.y - RIM.y]),
        message: problem.sentence(&content),
        blocking: !solvable,
    };
    SheetReview { solvable, problems: problems.iter().map(told).collect() }
}

/// For what is not even shaped like a sheet.
pub fn malformed(detail: &str) -> SheetReview {
    let message = Content::builtin().say("sheet.malformed", &[("detail", &detail)]);
    SheetReview {
        solvable: false,
        problems: vec![SheetProblem { at: None, message, blocking: true }],
    }
}

pub fn trace(seed: &Seed, depth: u32) -> Result<Floor, GameError> {
    let content = Content::builtin();
    if !(1..=content.last_depth()).contains(&depth) {
        return Err(GameError::bad_depth());
    }
    let cave = cave::generate(&cave::CaveRequest::at_depth(&content, seed, depth));
    Ok(drawn_floor::trace(&content, &Geology::new(&content, seed), &cave, depth))
}

pub fn palette() -> Palette {
    let content = &*Content::builtin();
    let terrain = |terrain: Terrain| PaletteTerrain {
        glyph: terrain.glyph(),
        name: format!("{terrain:?}").to_lowercase(),
        code: terrain as u8,
        walkable: terrain.is_walkable(),
    };
    let mut networks: Vec<_> = (content.networks.iter())
        .map(|(id, one)| PaletteNetwork {
            id: id.to_string(),
            name: one.name.clone(),
            depths: [one.depths.low, one.depths.high],
        })
        .collect();
    networks.stable_sort_by_key(|network| network.depths);
    Palette {
        terrains: Terrain::PAINTABLE.map(terrain).into(),
        networks,
        weathers: (content.climate.weathers.iter())
            .map(|(id, one)| PaletteWeather { id: id.to_string(), name: one.name.clone() })
            .collect(),
        emblems: (content.emblems.values())
            .map(|one| PaletteEmblem { name: one.name.clone(), figure: one.figure.clone() })
            .collect(),
        pieces: fixtures(content)
            .chain(drawn_floor::KINDS.iter().flat_map(|kind| entries(content, kind)))
            .collect(),
        effects: drawn_floor::EFFECTS.map(String::from).into(),
    }
}

fn fixtures(content: &Content) -> impl Iterator<Item = PalettePiece> {
    use LockKind::*;
    let all = [
        ("start", None, "start"),
        ("exit", None, "exit"),
        ("opener", Some(Key), "key"),
        ("gate", Some(Key), "door"),
        ("opener", Some(Switch), "switch"),
        ("gate", Some(Switch), "portcullis"),
        ("opener", Some(Valve), "valve"),
        ("gate", Some(Valve), "flood"),
        ("opener", Some(Braziers), "brazier"),
        ("gate", Some(Braziers), "seal"),
        ("opener", Some(Keeper), "keeper"),
        ("gate", Some(Keeper), "keepers_door"),
        ("shortcut", None, "shortcut"),
        ("bars", None, "bars"),
        ("bone_key", None, "bone_key"),
        ("mouth", None, "mouth"),
        ("sign", None, "sign"),
    ];
    all.into_iter().map(|(kind, lock, name)| {
        let like = match name {
            "keeper" => "key",
            "keepers_door" => "door",
            "mouth" => "flap",
            _ => name,
        };
        let fixture = content.fixtures.get(like);
        let [name, text] =
            ["", "_text"].map(|part| content.say(&format!("piece.{name}{part}"), &[]));
        PalettePiece {
            kind: kind.into(),
            id: None,
            lock,
            name,
            text,
            figure: fixture.map_or(&content.tuning.player.figure, |one| &one.figure).clone(),
            radius: None,
            reference: None,
        }
    })
}

fn entries(content: &Content, kind: &str) -> Vec<PalettePiece> {
    fn each<T>(
        table: &Table<T>,
        look: impl Fn(&T) -> (&str, String, Figure),
    ) -> Vec<(Id, String, String, Figure)> {
        let entry = |(id, one): (&Id, _)| {
            let (name, text, figure) = look(one);
            (id.clone(), name.to_owned(), text, figure)
        };
        table.iter().map(entry).collect()
    }
    macro_rules! ruled {
        ($table:expr) => {
            each(&$table, |one| (&one.name, describe(&one.text, &one.rules), one.figure.clone()))
        };
    }
    macro_rules! plain {
        ($table:expr) => {
            each(&$table, |one| (&one.name, String::new(), one.figure.clone()))
        };
    }
    let found = match kind {
        "monster" => ruled!(content.monsters),
        "item" => ruled!(content.items),
        "trap" => ruled!(content.traps),
        "element" => ruled!(content.elements),
        "artifact" => ruled!(content.artifacts),
        "curse" => ruled!(content.curses),
        "status" => ruled!(content.statuses),
        "move" => ruled!(content.moves),
        "prop" => plain!(content.props),
        "npc" => plain!(content.people),
        "companion" => plain!(content.companions),
        "terco" => plain!(content.tercos),
        "camp" => plain!(content.camps.kinds),
        "structure" => plain!(content.structures),
        "readable" => each(&content.readables, |one| {
            (&one.name, String::new(), content.items[&content.waystations.book].figure.clone())
        }),
        _ => {
            let icons: std::collections::BTreeSet<Id> =
                content.figures().map(|one| Id::from(&*one.icon)).collect();
            let sprite = |id: Id| {
                let figure = Curio::Sprite(id.clone()).look(content)?.1.clone();
                Some((id.clone(), id.replace('-', " "), String::new(), figure))
            };
            icons.into_iter().filter_map(sprite).collect()
        }
    };
    let piece = |(id, name, text, figure): (Id, _, _, _)| {
        let guards = kind == "monster" && content.monsters[&id].is_guardian();
        PalettePiece {
            kind: kind.into(),
            lock: None,
            name,
            text,
            figure,
            radius: content.camps.kinds.get(&id).filter(|_| kind == "camp").map(|camp| camp.radius),
            reference: Some(format!("{}:{id}", if guards { "guardian" } else { kind })),
            id: Some(id.to_string()),
        }
    };
    found.into_iter().map(piece).collect()
}
