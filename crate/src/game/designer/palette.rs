//! The designer's palette, which is made from the content.

use std::collections::BTreeSet;

use serde::Serialize;
use tsify::Tsify;

use super::puzzle_palette;
use crate::cave::Curio;
use crate::cave::drawn_floor;
use crate::content::rule::describe;
use crate::content::{Content, Figure, Id, RETIRED, Table};
use crate::game::Words;
use crate::lock_kind::LockKind;
use crate::stable_sort::StableSort as _;
use crate::terrain::Terrain;

/// Everything that the designer can put on a floor.
#[derive(Serialize, Tsify)]
pub struct Palette {
    terrains: Vec<PaletteTerrain>,
    networks: Vec<PaletteNetwork>,
    weathers: Vec<PaletteWeather>,
    /// The emblem of each pair of opener and gate, in the order of the pairs' numbers.
    emblems: Vec<PaletteEmblem>,
    pub pieces: Vec<PalettePiece>,
    /// The effects that a zone's trigger can have.
    effects: Vec<String>,
    /// Each entry that has been merged into another: its kind, its id, and that other's.
    retired: Vec<(String, String, String)>,
}

/// A terrain that can be painted.
#[derive(Serialize, Tsify)]
pub(super) struct PaletteTerrain {
    pub glyph: char,
    pub name: String,
    /// Its byte in a map's `terrain`. For a puzzle's ground, it is that of the terrain underneath.
    pub code: u8,
    pub walkable: bool,
    /// For a puzzle's ground, what it does and the figure that marks it.
    pub text: Option<String>,
    pub figure: Option<Figure>,
}

/// A network of caves, whose look a floor can take.
#[derive(Serialize, Tsify)]
struct PaletteNetwork {
    id: String,
    name: String,
    /// Its first and last depth.
    depths: [i32; 2],
}

/// A weather that a floor can have.
#[derive(Serialize, Tsify)]
struct PaletteWeather {
    id: String,
    name: String,
}

/// The shape and colour that an opener shares with its gate.
#[derive(Serialize, Tsify)]
struct PaletteEmblem {
    name: String,
    figure: Figure,
}

/// A piece that can be placed on a tile.
#[derive(Serialize, Tsify)]
pub struct PalettePiece {
    pub kind: String,
    pub id: Option<String>,
    #[tsify(type = "LockKind | null")]
    pub lock: Option<LockKind>,
    pub(super) name: String,
    pub(super) text: String,
    pub(super) figure: Figure,
    /// The heading that it is listed under, if that does not follow from its kind.
    pub(super) group: Option<String>,
    /// Its name when it is `flipped`, if it has two states.
    pub(super) flipped_name: Option<String>,
    /// For a sluice, the `pair` of its pool.
    pub(super) pool: Option<u8>,
    /// For a camp, the radius of the ground that it clears.
    pub(super) radius: Option<i32>,
    /// The name by which a manifest refers to the piece.
    #[serde(rename = "ref")]
    pub(super) reference: Option<String>,
}

impl PalettePiece {
    pub(super) fn new(kind: &str, name: String, text: String, figure: Figure) -> Self {
        Self {
            kind: kind.into(),
            id: None,
            lock: None,
            name,
            text,
            figure,
            group: None,
            flipped_name: None,
            pool: None,
            radius: None,
            reference: None,
        }
    }
}

pub fn palette() -> Palette {
    let content = &*Content::builtin();
    let terrain = |terrain: Terrain| PaletteTerrain {
        glyph: terrain.glyph(),
        name: format!("{terrain:?}").to_lowercase(),
        code: terrain as u8,
        walkable: terrain.is_walkable(),
        text: None,
        figure: None,
    };
    let mut networks: Vec<_> = (content.networks.iter())
        .map(|(id, one)| PaletteNetwork {
            id: id.to_string(),
            name: one.name.clone(),
            depths: [one.depths.low, one.depths.high],
        })
        .collect();
    // A floor that names no network has the first of its depth.
    networks.stable_sort_by_key(|one| (one.depths, content.networks[&*one.id].second_way));
    Palette {
        terrains: Terrain::PAINTABLE
            .map(terrain)
            .into_iter()
            .chain(puzzle_palette::grounds(content))
            .collect(),
        networks,
        weathers: (content.climate.weathers.iter())
            .map(|(id, one)| PaletteWeather { id: id.to_string(), name: one.name.clone() })
            .collect(),
        emblems: (content.emblems.values())
            .map(|one| PaletteEmblem { name: one.name.clone(), figure: one.figure.clone() })
            .collect(),
        pieces: route_pieces(content)
            .chain(puzzle_palette::pieces(content))
            .chain(drawn_floor::KINDS.iter().flat_map(|kind| content_pieces(content, kind)))
            .collect(),
        effects: drawn_floor::EFFECTS.map(String::from).into(),
        retired: RETIRED.map(|(kind, old, new)| (kind.into(), old.into(), new.into())).into(),
    }
}

/// Returns the pieces that make up a floor's route: its start and exit, its locks and its branches.
fn route_pieces(content: &Content) -> impl Iterator<Item = PalettePiece> {
    use LockKind::{Braziers, Keeper, Key, Switch, Valve};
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
        let drawn_as = match name {
            "keeper" => "key",
            "keepers_door" => "door",
            "mouth" => "flap",
            _ => name,
        };
        let fixture = content.fixtures.get(drawn_as);
        let [name, text] =
            ["", "_text"].map(|part| content.say(&format!("piece.{name}{part}"), &[]));
        let figure = fixture.map_or(&content.first_origin().figure, |one| &one.figure).clone();
        PalettePiece { lock, ..PalettePiece::new(kind, name, text, figure) }
    })
}

/// Returns a piece for each entry in the content's table of one kind.
fn content_pieces(content: &Content, kind: &str) -> Vec<PalettePiece> {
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
    macro_rules! with_rules {
        ($table:expr) => {
            each(&$table, |one| (&one.name, describe(&one.text, &one.rules), one.figure.clone()))
        };
    }
    macro_rules! without_text {
        ($table:expr) => {
            each(&$table, |one| (&one.name, String::new(), one.figure.clone()))
        };
    }
    let found = match kind {
        "monster" => with_rules!(content.monsters),
        "item" => with_rules!(content.items),
        "trap" => with_rules!(content.traps),
        "element" => with_rules!(content.elements),
        "artifact" => with_rules!(content.artifacts),
        "curse" => with_rules!(content.curses),
        "status" => with_rules!(content.statuses),
        "move" => with_rules!(content.moves),
        "prop" => without_text!(content.props),
        "npc" => without_text!(content.people),
        "companion" => without_text!(content.companions),
        "terco" => without_text!(content.tercos),
        "camp" => without_text!(content.camps.kinds),
        "structure" => without_text!(content.structures),
        "readable" => each(&content.readables, |one| {
            (&one.name, String::new(), content.items[&content.waystations.book].figure.clone())
        }),
        _ => {
            let icons: BTreeSet<Id> = content.figures().map(|one| Id::from(&*one.icon)).collect();
            let sprite = |id: Id| {
                let figure = Curio::Sprite(id.clone()).look(content)?.1.clone();
                Some((id.clone(), id.replace('-', " "), String::new(), figure))
            };
            icons.into_iter().filter_map(sprite).collect()
        }
    };
    let piece = |(id, name, text, figure): (Id, _, _, _)| {
        let is_guardian = kind == "monster" && content.monsters[&id].is_guardian();
        PalettePiece {
            radius: content.camps.kinds.get(&id).filter(|_| kind == "camp").map(|camp| camp.radius),
            reference: Some(format!("{}:{id}", if is_guardian { "guardian" } else { kind })),
            id: Some(id.to_string()),
            ..PalettePiece::new(kind, name, text, figure)
        }
    };
    found.into_iter().map(piece).collect()
}
