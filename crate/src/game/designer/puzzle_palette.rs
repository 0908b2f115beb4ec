//! The part of the designer's palette that draws puzzles, ledges and secrets.

use super::palette::{PalettePiece, PaletteTerrain};
use crate::content::{Content, Emblem, Figure};
use crate::game::Words;
use crate::lock_kind::LockKind::{self, Chamber, Flood, Levers, TwoDoors};
use crate::puzzle::{Ground, MOST_POOLS};
use crate::sheet::MarkedGround;
use crate::terrain::Terrain;

/// A piece's kind and lock, its key in the `piece` table of content/words.toml, and the fixture
/// whose figure it has.
type Entry = (&'static str, Option<LockKind>, &'static str, &'static str);

const OF_CHAMBERS: [Entry; 8] = [
    ("opener", Some(Chamber), "doorway", "flap"),
    ("gate", Some(Chamber), "chamber_gate", "chamber_gate"),
    ("boulder", None, "boulder", "boulder"),
    ("chamber_brazier", None, "chamber_brazier", "chamber_brazier"),
    ("lamp", None, "lamp", "beam_lamp"),
    ("crystal", None, "crystal", "rising_crystal"),
    ("prism", None, "prism", "prism"),
    ("lens", None, "lens", "lens"),
];
const SLUICE: Entry = ("sluice", None, "sluice", "sluice");
const OF_WIDE_LOCKS: [Entry; 8] = [
    ("lever", Some(Levers), "lever", "lever"),
    ("grille", Some(Levers), "grille", "grille"),
    ("opener", Some(Levers), "lever_switch", "switch"),
    ("gate", Some(Levers), "lever_gate", "portcullis"),
    ("opener", Some(TwoDoors), "twin_key", "key"),
    ("gate", Some(TwoDoors), "twin_door", "guarded_door"),
    ("opener", Some(Flood), "flood_valve", "flood_valve"),
    ("gate", Some(Flood), "valve_flood", "flood"),
];
/// Each of these is offered once for each mark, whose emblem is its `id`.
const WITH_MARKS: [Entry; 2] = [
    ("lever", Some(Levers), "marked_lever", "lever"),
    ("grille", Some(Levers), "marked_grille", "grille"),
];
const LEDGE: Entry = ("ledge", None, "ledge", "ledge");
const WITH_TWO_STATES: [&str; 4] = ["chamber_brazier", "crystal", "sluice", "grille"];

pub(super) fn pieces(content: &Content) -> Vec<PalettePiece> {
    let sluice =
        |pool| PalettePiece { pool: Some(pool), ..piece(content, "chamber", SLUICE, Some(pool)) };
    let marked = |entry, mark: u8| PalettePiece {
        id: Some(content.puzzles.pool_emblems[usize::from(mark)].to_string()),
        ..piece(content, "wide_lock", entry, Some(mark))
    };
    let secret_walls = content.caves.secrets.tells.iter().map(|tell| {
        let fixture = &content.fixtures[&tell.fixture];
        let name = content.say("piece.secret_wall", &[("tell", &fixture.name)]);
        let text = content.say("piece.secret_wall_text", &[]);
        PalettePiece {
            id: Some(tell.fixture.to_string()),
            group: Some("side_way".into()),
            ..PalettePiece::new("secret_wall", name, text, fixture.figure.clone())
        }
    });
    (OF_CHAMBERS.into_iter().map(|entry| piece(content, "chamber", entry, None)))
        .chain((0..MOST_POOLS).map(sluice))
        .chain(OF_WIDE_LOCKS.map(|entry| piece(content, "wide_lock", entry, None)))
        .chain((0..MOST_POOLS).flat_map(|mark| WITH_MARKS.map(|entry| marked(entry, mark))))
        .chain([piece(content, "side_way", LEDGE, None)])
        .chain(secret_walls)
        .collect()
}

fn piece(content: &Content, group: &str, entry: Entry, pool: Option<u8>) -> PalettePiece {
    let (kind, lock, key, fixture) = entry;
    let say = |part| words(content, key, part, pool);
    PalettePiece {
        lock,
        group: Some(group.into()),
        flipped_name: (WITH_TWO_STATES.contains(&kind) || key == "twin_door")
            .then(|| say("_flipped")),
        ..PalettePiece::new(kind, say(""), say("_text"), figure(content, fixture, pool))
    }
}

/// Each is shown as it looks when play begins.
pub(super) fn grounds(content: &Content) -> impl Iterator<Item = PaletteTerrain> {
    MarkedGround::ALL.into_iter().map(|(glyph, ground)| {
        let drawn = |fixture| figure(content, fixture, None);
        let (key, terrain, figure, pool) = match ground {
            MarkedGround::Low => ("low_ground", Terrain::Shallows, drawn("flood_puzzle"), None),
            MarkedGround::Board(Ground::Plate) => ("plate", Terrain::Floor, drawn("plate"), None),
            MarkedGround::Board(Ground::Pit) => {
                ("pit", Terrain::Chasm, drawn("cracked_wall"), None)
            }
            MarkedGround::Board(Ground::Basin(pool)) => {
                ("basin", Terrain::Water, emblem(content, pool).figure.clone(), Some(pool))
            }
            MarkedGround::Board(Ground::Raft(pool)) => {
                ("raft", Terrain::Water, figure(content, "raft", Some(pool)), Some(pool))
            }
            MarkedGround::Board(_) => ("crust", Terrain::Floor, drawn("crust_puzzle"), None),
        };
        PaletteTerrain {
            glyph,
            name: words(content, key, "", pool),
            code: terrain as u8,
            walkable: terrain.is_walkable(),
            text: Some(words(content, key, "_text", pool)),
            figure: Some(figure),
        }
    })
}

fn emblem(content: &Content, pool: u8) -> &Emblem {
    &content.emblems[&content.puzzles.pool_emblems[usize::from(pool)]]
}

fn words(content: &Content, key: &str, part: &str, pool: Option<u8>) -> String {
    let emblem = pool.map_or("", |pool| &emblem(content, pool).name);
    content.say(&format!("piece.{key}{part}"), &[("emblem", &emblem)])
}

/// A pool's parts take the colour of its emblem.
fn figure(content: &Content, fixture: &str, pool: Option<u8>) -> Figure {
    let own = &content.fixtures[fixture].figure;
    let tint = pool.map_or(&own.tint, |pool| &emblem(content, pool).figure.tint);
    Figure { tint: tint.clone(), ..own.clone() }
}
