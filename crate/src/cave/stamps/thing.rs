//! Resolves a thing on a sheet, which is written as a kind and an id, against the content.

use crate::cave::model::{Curio, Placed, Population, SheetExtra, Spawn};
use crate::content::{Content, Id, present_id};
use crate::grid::{Dir, Pos};
use crate::lock_kind::LockKind;
use crate::puzzle::{self, MOST_POOLS, Slant};
use crate::sheet::{Floor, FloorThing, FloorZone, Piece, RIM};
use crate::terrain::Terrain;

/// The kinds of thing that have an id.
pub const KINDS: [&str; 16] = [
    "monster",
    "item",
    "trap",
    "prop",
    "npc",
    "companion",
    "readable",
    "element",
    "terco",
    "camp",
    "artifact",
    "curse",
    "status",
    "move",
    "structure",
    "sprite",
];

/// What a thing on a sheet stands for. Every id in it is known to exist.
pub enum ResolvedThing {
    /// A thing that shapes the cave's regions, such as a gate.
    Piece(Piece),
    /// A piece of a chamber's board, and for a sluice its pool if that starts drained.
    BoardPiece(puzzle::Piece, Option<u8>),
    /// A kind of creature, and whether it is asleep.
    Creature(Id, bool),
    Item(Id),
    Trap(Id),
    Prop(Id),
    Terco(Id, Dir),
    Camp(Id, Dir),
    Extra(SheetExtra),
}

/// Why a thing on a sheet stands for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThingError {
    /// Its `pair` has no emblem.
    BadPair,
    /// A sluice's `pair` is no pool.
    BadPool,
    UnknownKind,
    UnknownId,
}

impl ResolvedThing {
    pub fn of(content: &Content, floor: &Floor, thing: &FloorThing) -> Result<Self, ThingError> {
        let id = Id::from(present_id(&thing.kind, thing.id.as_deref().unwrap_or_default()));
        let (dir, lock) = (thing.dir.unwrap_or(Dir::South), thing.lock.unwrap_or(LockKind::Key));
        if usize::from(thing.pair) >= content.emblems.len() {
            return Err(ThingError::BadPair);
        }
        let is_monster = content.monsters.contains_key(&id);
        let curio =
            |curio: Curio| (curio.look(content).is_some(), Self::Extra(SheetExtra::Curio(curio)));
        let piece = |piece| (true, Self::Piece(piece));
        let on_board = |piece| (true, Self::BoardPiece(piece, None));
        let FloorThing { pair, flipped, .. } = *thing;
        let own_mark = puzzle::Mark::with_emblem(content, &id);
        let (has_mark, mark) =
            (thing.id.is_none() || own_mark.is_some(), own_mark.unwrap_or_default());
        let (exists, resolved) = match thing.kind.as_str() {
            "start" => piece(Piece::Start),
            "exit" => piece(Piece::Exit),
            "bars" => piece(Piece::Bars),
            "bone_key" => piece(Piece::BoneKey),
            "sign" => piece(Piece::Sign),
            "mouth" => piece(Piece::Mouth),
            "shortcut" => piece(Piece::Shortcut(dir)),
            "ledge" => piece(Piece::Ledge(dir)),
            "lever" => (has_mark, Self::Piece(Piece::Lever { number: pair, mark })),
            "grille" => {
                (has_mark, Self::Piece(Piece::Grille { number: pair, mark, open: flipped }))
            }
            "secret_wall" => {
                let is_tell = content.caves.secrets.tells.iter().any(|tell| tell.fixture == id);
                (is_tell, Self::Piece(Piece::SecretWall { tell: id, facing: dir }))
            }
            "boulder" => on_board(puzzle::Piece::Boulder),
            "chamber_brazier" => on_board(puzzle::Piece::Brazier { lit: flipped }),
            "lamp" => on_board(puzzle::Piece::Lamp(dir)),
            "crystal" if flipped => on_board(puzzle::Piece::Crystal(Slant::Falling)),
            "crystal" => on_board(puzzle::Piece::Crystal(Slant::Rising)),
            "prism" => on_board(puzzle::Piece::Prism),
            "lens" => on_board(puzzle::Piece::Lens),
            "sluice" if pair >= MOST_POOLS => return Err(ThingError::BadPool),
            "sluice" => {
                (true, Self::BoardPiece(puzzle::Piece::Sluice(pair), flipped.then_some(pair)))
            }
            "gate" => piece(Piece::Gate(lock, thing.pair)),
            "opener" if lock == LockKind::Keeper => {
                let keeper =
                    Piece::Keeper { monster: id, asleep: thing.asleep, number: thing.pair };
                (is_monster, Self::Piece(keeper))
            }
            "opener" => piece(Piece::Opener(lock, thing.pair)),
            "monster" | "guardian" => (is_monster, Self::Creature(id, thing.asleep)),
            "item" => (content.items.contains_key(&id), Self::Item(id)),
            "trap" => (content.traps.contains_key(&id), Self::Trap(id)),
            "prop" => (content.props.contains_key(&id), Self::Prop(id)),
            "terco" => (content.tercos.contains_key(&id), Self::Terco(id, dir)),
            "camp" => (content.camps.kinds.contains_key(&id), Self::Camp(id, dir)),
            "npc" => (content.people.contains_key(&id), Self::Extra(SheetExtra::Person(id))),
            "companion" => {
                (content.companions.contains_key(&id), Self::Extra(SheetExtra::Recruit(id)))
            }
            "element" => (content.elements.contains_key(&id), Self::Extra(SheetExtra::Element(id))),
            "readable" => match floor.readables.get(&id) {
                Some(writing) => curio(Curio::Writing(writing.clone())),
                None => (content.readables.contains_key(&id), Self::Extra(SheetExtra::Book(id))),
            },
            "artifact" => curio(Curio::Artifact(id)),
            "curse" => curio(Curio::Curse(id)),
            "status" => curio(Curio::Status(id)),
            "move" => curio(Curio::Move(id)),
            "structure" => curio(Curio::Structure(id)),
            "sprite" => curio(Curio::Sprite(id)),
            _ => return Err(ThingError::UnknownKind),
        };
        if exists { Ok(resolved) } else { Err(ThingError::UnknownId) }
    }

    /// The terrain that the thing turns its tile into, if it changes it.
    pub fn terrain(&self, content: &Content) -> Option<Terrain> {
        match self {
            Self::Prop(id) => Some(Terrain::under(&content.props[id])),
            Self::Extra(SheetExtra::Curio(Curio::Structure(_) | Curio::Sprite(_))) => {
                Some(Terrain::Clutter)
            }
            _ => None,
        }
    }

    /// Pieces, tercos and camps change the layout too, so they are left to the caller.
    pub fn add_to(&self, population: &mut Population, at: Pos) {
        let placed = |id: &Id| Placed { id: id.clone(), at };
        match self {
            &Self::Creature(ref id, asleep) => {
                population.creatures.push(Spawn::new(id, at, asleep))
            }
            Self::Item(id) => population.items.push(placed(id)),
            Self::Trap(id) => population.traps.push(placed(id)),
            Self::Prop(id) => population.props.push(placed(id)),
            Self::Extra(extra) => population.extras.push((at, extra.clone())),
            Self::Piece(_) | Self::BoardPiece(..) | Self::Terco(..) | Self::Camp(..) => {}
        }
    }
}

/// A sheet's zone as it lies in a cave. `place` takes a tile of the sheet to the cave's.
pub fn place_zone(zone: &FloorZone, place: &dyn Fn(Pos) -> Pos) -> FloorZone {
    let corner = |[x, y]: [i32; 2]| {
        let Pos { x, y } = place(Pos::new(x, y) + RIM) - RIM;
        [x, y]
    };
    FloorZone { from: corner(zone.from), to: corner(zone.to), ..zone.clone() }
}
