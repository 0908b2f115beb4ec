//! What a tile is made of.

use crate::grid::Cell;

/// The kind of ground on a tile. The numbers are stored in saves and read by the page, where 0
/// stands for a tile not yet seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Terrain {
    #[default]
    Rock = 1,
    Floor = 2,
    /// Moss, fungus, frost, weed or cinders, by network.
    Growth = 3,
    Shallows = 4,
    Water = 5,
    Chasm = 6,
    Pillar = 7,
    Bridge = 8,
    Ice = 9,
    Lava = 10,
    /// The foot of an outcrop that stands clear of the wall.
    Outcrop = 11,
    /// Floor with a piece of a structure or a tall prop on it.
    Furniture = 12,
    /// Floor with something low on it, which can be seen, thrown and flown over.
    Clutter = 13,
}

impl Terrain {
    pub const ALL: [Self; 13] = [
        Self::Rock,
        Self::Floor,
        Self::Growth,
        Self::Shallows,
        Self::Water,
        Self::Chasm,
        Self::Pillar,
        Self::Bridge,
        Self::Ice,
        Self::Lava,
        Self::Outcrop,
        Self::Furniture,
        Self::Clutter,
    ];

    /// The terrains that a stored sheet may paint. The rest come with the thing that stands on
    /// them.
    pub const PAINTABLE: [Self; 10] = *Self::ALL.first_chunk().unwrap();

    /// The terrain's character in a drawing.
    pub fn glyph(self) -> char {
        match self {
            Self::Rock => '#',
            Self::Floor => '.',
            Self::Growth => '"',
            Self::Shallows => ',',
            Self::Water => '~',
            Self::Chasm => ':',
            Self::Pillar => 'O',
            Self::Bridge => '=',
            Self::Ice => '_',
            Self::Lava => '%',
            Self::Outcrop => '¤',
            Self::Furniture => '▣',
            Self::Clutter => '▫',
        }
    }

    pub fn of_glyph(glyph: char) -> Option<Self> {
        Self::ALL.into_iter().find(|terrain| terrain.glyph() == glyph)
    }

    /// The terrain of a tile that has `prop` on it.
    pub fn under(prop: &crate::content::Prop) -> Self {
        if prop.tall { Self::Furniture } else { Self::Clutter }
    }

    #[inline]
    pub fn is_walkable(self) -> bool {
        matches!(self, Self::Floor | Self::Growth | Self::Shallows | Self::Bridge | Self::Ice)
    }

    /// Whether it stops sight, thrown things and flyers.
    #[inline]
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Rock | Self::Pillar | Self::Outcrop | Self::Furniture)
    }
}

impl Cell for Terrain {
    #[inline]
    fn to_byte(self) -> u8 {
        self as u8
    }
    fn from_byte(byte: u8) -> Option<Self> {
        Self::ALL.get(usize::from(byte).checked_sub(1)?).copied()
    }
}
