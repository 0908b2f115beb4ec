//! A cave as the line of JSON that `hollowpack map --json` prints. docs/api.md lists its fields.

use hollowpack::cave::{Cave, Danger, EncounterPlace, Heading, PlacedEncounter, Region};
use hollowpack::content::Content;
use hollowpack::dice::Seed;
use hollowpack::grid::Pos;
use hollowpack::lock_kind::LockKind;
use hollowpack::terrain::Terrain;
use serde::Serialize;

use super::puzzle_json::PuzzleEntry;
use super::{mark_obstacles, rows};

pub type Point = [i32; 2];

pub fn point(at: &Pos) -> Point {
    [at.x, at.y]
}

#[derive(Serialize)]
pub struct MapLine<'a> {
    seed: &'a str,
    depth: u32,
    rows: Vec<String>,
    start: Point,
    exit: Point,
    locks: Vec<LockEntry<'a>>,
    network: &'a str,
    destination: Option<&'a str>,
    /// The two ways down, if there are two. The first is on `exit`.
    ways: Vec<WayEntry<'a>>,
    shortcuts: Vec<ShortcutEntry>,
    alcoves: Vec<AlcoveEntry<'a>>,
    bone_key: Option<Point>,
    branches: Vec<BranchEntry<'a>>,
    puzzles: Vec<PuzzleEntry>,
    ledges: Vec<LedgeEntry>,
    secret: Option<SecretEntry<'a>>,
    set_piece: Option<SetPieceEntry<'a>>,
    encounters: Vec<EncounterEntry<'a>>,
}

#[derive(Serialize)]
struct WayEntry<'a> {
    at: Point,
    #[serde(flatten)]
    heading: &'a Heading,
}

#[derive(Serialize)]
struct EncounterEntry<'a> {
    id: &'a str,
    name: &'a str,
    place: EncounterPlace,
    at: Point,
    creatures: Vec<CreatureEntry<'a>>,
}

#[derive(Serialize)]
struct CreatureEntry<'a> {
    id: &'a str,
    at: Point,
    asleep: bool,
    prize: Option<&'a str>,
}

impl<'a> EncounterEntry<'a> {
    fn of(cave: &'a Cave, encounter: &'a PlacedEncounter) -> Self {
        let creatures = cave.population.creatures_of(encounter).map(|spawn| CreatureEntry {
            id: &spawn.monster,
            at: point(&spawn.at),
            asleep: spawn.asleep,
            prize: spawn.prize.as_deref(),
        });
        Self {
            id: encounter.id.as_deref().unwrap_or("set_piece"),
            name: &encounter.name,
            place: encounter.place,
            at: point(&encounter.posts[0]),
            creatures: creatures.collect(),
        }
    }
}

#[derive(Serialize)]
struct LedgeEntry {
    at: Point,
    top: Point,
    foot: Point,
}

#[derive(Serialize)]
struct SecretEntry<'a> {
    walls: Vec<Point>,
    tell: &'a str,
    tell_at: Vec<Point>,
}

#[derive(Serialize)]
struct SetPieceEntry<'a> {
    name: &'a str,
    entrance: Point,
}

#[derive(Serialize)]
struct LockEntry<'a> {
    kind: LockKind,
    openers: Vec<Point>,
    gate: Vec<Point>,
    emblem: &'a str,
}

#[derive(Serialize)]
struct ShortcutEntry {
    gate: Point,
    opens_from: Point,
}

#[derive(Serialize)]
struct AlcoveEntry<'a> {
    bars: Point,
    prize: Option<&'a str>,
}

#[derive(Serialize)]
struct BranchEntry<'a> {
    sign: Point,
    mouth: Point,
    treasure: Option<&'a str>,
    danger: Option<&'a Danger>,
    camp: Option<&'a str>,
    gems: u32,
    guards: u32,
}

impl<'a> MapLine<'a> {
    pub fn of(cave: &'a Cave, seed: &'a Seed, depth: u32) -> Self {
        let Cave { layout, population } = cave;
        let mut glyphs = layout.terrain.map(|tile| {
            if tile.is_walkable() {
                '.'
            } else if matches!(tile, Terrain::Outcrop | Terrain::Furniture | Terrain::Clutter) {
                'O'
            } else {
                tile.glyph()
            }
        });
        mark_obstacles(cave, &mut glyphs);
        for at in layout.terrain.positions() {
            if glyphs[at] == '.' && layout.area(at).region == Region::Secret {
                glyphs[at] = '*';
            }
        }
        // The bars at the end of a way behind two doors yield to anyone who walks the route.
        let (way_ends, shortcuts): (Vec<_>, Vec<_>) =
            layout.shortcuts.iter().partition(|shortcut| layout.ends_a_way(shortcut));
        way_ends.iter().for_each(|end| glyphs[end.gate] = '.');
        let locks = layout.locks.iter().map(|lock| LockEntry {
            kind: lock.kind,
            openers: lock.openers.iter().map(point).collect(),
            gate: lock.gate.iter().map(point).collect(),
            emblem: &lock.emblem,
        });
        let shortcuts = shortcuts.iter().map(|shortcut| ShortcutEntry {
            gate: point(&shortcut.gate),
            opens_from: point(&shortcut.opens_from),
        });
        let alcoves = layout.alcoves.iter().map(|alcove| {
            let region = layout.area(alcove.bars).region;
            let prize = population.items.iter().find(|item| layout.area(item.at).region == region);
            AlcoveEntry { bars: point(&alcove.bars), prize: prize.map(|item| &*item.id) }
        });
        let branches = layout.branches.iter().map(|branch| BranchEntry {
            sign: point(&branch.sign),
            mouth: point(&branch.mouth),
            treasure: branch.treasure.as_deref(),
            danger: branch.danger.as_ref(),
            camp: branch.camp.as_ref().map(|camp| &*camp.kind),
            gems: branch.gems,
            guards: branch.guards,
        });
        let ledges = layout.ledges.iter().map(|ledge| LedgeEntry {
            at: point(&ledge.at),
            top: point(&ledge.top),
            foot: point(&ledge.foot()),
        });
        let secret = layout.secret.as_ref().map(|secret| SecretEntry {
            walls: secret.walls.iter().map(point).collect(),
            tell: &secret.tell,
            tell_at: secret.tell_at.iter().map(point).collect(),
        });
        let set_piece = layout.set_piece.as_ref().map(|set_piece| SetPieceEntry {
            name: &set_piece.name,
            entrance: point(&layout.areas[usize::from(set_piece.area)].centre),
        });
        let encounters = population.encounters.iter().map(|one| EncounterEntry::of(cave, one));
        Self {
            seed: seed.as_str(),
            depth,
            rows: rows(&glyphs),
            start: point(&layout.start),
            exit: point(&layout.exit),
            locks: locks.collect(),
            network: &layout.network,
            destination: layout.destination.as_deref(),
            ways: layout
                .ways
                .iter()
                .map(|way| WayEntry { at: point(&way.at), heading: &way.heading })
                .collect(),
            shortcuts: shortcuts.collect(),
            alcoves: alcoves.collect(),
            bone_key: population.bone_key.as_ref().map(point),
            branches: branches.collect(),
            puzzles: layout
                .puzzles
                .iter()
                .map(|one| PuzzleEntry::of(&Content::builtin(), layout, one))
                .collect(),
            ledges: ledges.collect(),
            secret,
            set_piece,
            encounters: encounters.collect(),
        }
    }
}
