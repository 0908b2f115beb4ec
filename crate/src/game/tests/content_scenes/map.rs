//! A scene's drawn map: reading it with its legend, and drawing it again as the game now stands.

use std::collections::BTreeMap;

use super::entry::Kind;
use super::format::Scene;
use super::game::Game;
use super::{CONTENT, DUMMY};
use crate::content::Id;
use crate::grid::Pos;
use crate::sheet::{Piece, Sheet};

#[derive(Clone)]
pub struct Map {
    rows: Vec<String>,
    legend: BTreeMap<char, Symbol>,
}

/// What one letter of the map stands for.
#[derive(Clone)]
struct Symbol {
    id: Id,
    piece: Piece,
    starts_hunting: bool,
}

impl Map {
    pub fn of(scene: &Scene) -> Result<Self, String> {
        let mut words = BTreeMap::from([('d', DUMMY.into()), ('z', format!("{DUMMY} asleep"))]);
        match scene.kind {
            Kind::Creature => words.insert('m', scene.entry.to_string()),
            Kind::Trap => words.insert('t', scene.entry.to_string()),
            _ => None,
        };
        words.extend(scene.setup.legend.clone());
        let legend = words.iter().map(|(&letter, words)| Ok((letter, Symbol::parse(words)?)));
        let rows = scene.setup.map.trim().lines().map(|row| row.trim().to_owned()).collect();
        if scene.setup.map.matches('@').count() != 1 {
            return Err("the map needs one `@`, for the player".into());
        }
        Ok(Self { rows, legend: legend.collect::<Result<_, String>>()? })
    }

    pub fn sheet(&self) -> Result<Sheet, String> {
        let legend = self.legend.iter().map(|(&letter, symbol)| (letter, symbol.piece.clone()));
        Sheet::draw(&self.rows, &legend.collect::<Vec<_>>()).map_err(|error| error.to_string())
    }

    /// The tiles of the creatures that are hunting the player when the scene starts.
    pub fn hunters(&self) -> Vec<Pos> {
        let hunts = |glyph: &char| self.legend.get(glyph).is_some_and(|it| it.starts_hunting);
        self.tiles().flatten().filter(|(_, glyph)| hunts(glyph)).map(|(at, _)| at).collect()
    }

    /// The same map with floor wherever the creature or trap `id` was drawn.
    pub fn without(&self, id: &Id) -> Self {
        let is_it = |glyph| self.legend.get(&glyph).is_some_and(|symbol| symbol.id == *id);
        let rows = self.rows.iter().map(|row| row.replace(is_it, ".")).collect();
        Self { rows, legend: self.legend.clone() }
    }

    pub fn shows(&self, id: &Id) -> bool {
        self.without(id).rows != self.rows
    }

    /// Draws everyone where they are now. A tile in `crossed` is `x`, or `X` with the player on it.
    pub fn redraw(&self, game: &Game, crossed: &[Pos]) -> Vec<String> {
        let (player, creatures) = (game.player_at(), game.creatures());
        let letter_of = |kind: &Id| {
            let symbol = self.legend.iter().find(|(_, symbol)| symbol.id == *kind);
            symbol.map_or('&', |(&letter, _)| letter)
        };
        let can_move = |glyph| {
            let symbol = self.legend.get(&glyph);
            glyph == '@' || symbol.is_some_and(|symbol| CONTENT.monsters.contains_key(&symbol.id))
        };
        let draw = |(at, glyph)| match creatures.iter().find(|one| one.at == at) {
            _ if crossed.contains(&at) && at == player => 'X',
            _ if crossed.contains(&at) => 'x',
            _ if at == player => '@',
            Some(creature) => letter_of(&creature.kind),
            None if can_move(glyph) => '.',
            None => glyph,
        };
        self.tiles().map(|row| row.map(draw).collect()).collect()
    }

    /// A sheet has a rim of rock, so the drawing's first character is the tile (1, 1).
    fn tiles(&self) -> impl Iterator<Item = impl Iterator<Item = (Pos, char)>> {
        let rows = (1..).zip(&self.rows);
        rows.map(|(y, row)| (1..).zip(row.chars()).map(move |(x, glyph)| (Pos::new(x, y), glyph)))
    }
}

impl Symbol {
    fn parse(text: &str) -> Result<Self, String> {
        let (text, has_key) =
            text.strip_suffix(" with a key").map_or((text, false), |it| (it, true));
        let (id, state) = text.split_once(' ').unwrap_or((text, ""));
        let is_creature = CONTENT.monsters.contains_key(id);
        if !["", "asleep", "unaware"].contains(&state) || !is_creature && (has_key || id != text) {
            return Err(format!(
                "the legend has `{text}`, but only a creature's id can have more words: \
                 `asleep` or `unaware`, and then `with a key`"
            ));
        }
        let (monster, asleep) = (id.into(), state == "asleep");
        let piece = match is_creature {
            true if has_key => Piece::Keeper { monster, asleep, number: 0 },
            true => Piece::Monster { monster, asleep },
            false if CONTENT.traps.contains_key(id) => Piece::trap(id),
            false if CONTENT.items.contains_key(id) => Piece::item(id),
            false => return Err(format!("no creature, trap or item is `{id}`")),
        };
        Ok(Self { id: id.into(), piece, starts_hunting: is_creature && state.is_empty() })
    }
}
