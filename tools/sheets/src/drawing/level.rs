//! One imported drawing, in the terms of a sheet.

use super::blocks::Block;
use crate::limits;
use crate::problem::InputError;
use crate::tree::{Node, Value};

pub(super) const ROCK: char = '#';
/// A sheet of the core holds no more pieces and parts of locks than this.
const MOST_THINGS: usize = 400;

/// A thing with no place yet.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stamp {
    Plain(&'static str),
    Flipped(&'static str),
    Facing(&'static str, &'static str),
    /// An opener or a gate, and its lock.
    OfLock(&'static str, &'static str),
    Sluice(u64),
}

pub(super) const START: Stamp = Stamp::Plain("start");
pub(super) const EXIT: Stamp = Stamp::Plain("exit");

/// A character's ground in a sheet's `rows`, and the thing on it.
pub(super) type Tile = (char, Option<Stamp>);

pub(super) struct Level {
    line: u32,
    title: Option<String>,
    pub rows: Vec<Vec<char>>,
    pub things: Vec<([usize; 2], Stamp)>,
}

impl Level {
    /// `legend` reads a character, and `legend_name` completes "is not …" for one that it cannot.
    pub fn read(
        block: &Block,
        legend: fn(char) -> Option<Tile>,
        legend_name: &str,
    ) -> Result<Self, InputError> {
        let (mut rows, mut things) = (vec![vec![]; block.rows.len()], vec![]);
        for (at, glyph) in block.glyphs() {
            let (ground, stamp) =
                legend(glyph).ok_or_else(|| block.unknown(at, glyph, legend_name))?;
            rows[at[1]].push(ground);
            things.extend(stamp.map(|stamp| (at, stamp)));
            if things.len() > MOST_THINGS {
                return Err(block.error(at[1], format!("there are over {MOST_THINGS} pieces")));
            }
        }
        let title = block.title.filter(|title| !title.is_empty()).map(String::from);
        Ok(Self { line: block.line, title, rows, things })
    }

    /// Adds the drawing to a running hash.
    pub fn hash(&self, hash: u32) -> u32 {
        let ground =
            self.rows.iter().flat_map(|row| row.iter().chain(&['\n'])).map(|&it| it as u32);
        let things = self
            .things
            .iter()
            .flat_map(|&(at, stamp)| crate::syntax::json::compact(&thing(at, stamp)).into_bytes());
        ground
            .chain(things.map(u32::from))
            .fold(hash, |hash, it| (hash ^ it).wrapping_mul(16_777_619))
    }

    pub fn to_sheet(&self, id: String, number: usize, dungeon: String, floor: usize) -> Node {
        let name = match &self.title {
            Some(title) if title.parse::<u32>().is_ok() => format!("Level {title}"),
            Some(title) => title.chars().take(limits::NAME_CHARS).collect(),
            None => format!("Level {number}"),
        };
        let rows = self.rows.iter().map(|row| Node::of_text(String::from_iter(row)));
        let sheet = Node::of_map([
            ("format", Node::of_integer(limits::FORMAT)),
            ("id", Node::of_text(id)),
            ("rev", Node::of_integer(1)),
            ("name", Node::of_text(name)),
            ("dungeon", Node::of_text(dungeon)),
            ("floor", Node::of_integer(floor as u64)),
            ("rows", Node::of_list(rows)),
            ("things", Node::of_list(self.things.iter().map(|&(at, stamp)| thing(at, stamp)))),
        ]);
        Node { line: self.line, ..sheet }
    }
}

fn thing(at: [usize; 2], stamp: Stamp) -> Node {
    let (kind, option) = match stamp {
        Stamp::Plain(kind) => (kind, None),
        Stamp::Flipped(kind) => (kind, Some(("flipped", Value::Flag(true).into()))),
        Stamp::Facing(kind, dir) => (kind, Some(("dir", Node::of_text(dir)))),
        Stamp::OfLock(kind, lock) => (kind, Some(("lock", Node::of_text(lock)))),
        Stamp::Sluice(pool) => ("sluice", Some(("pair", Node::of_integer(pool)))),
    };
    let at = Node::of_list(at.map(|value| Node::of_integer(value as u64)));
    Node::of_map([("at", at), ("kind", Node::of_text(kind))].into_iter().chain(option))
}
