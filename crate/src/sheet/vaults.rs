//! The vaults and set pieces that are built into the game.

use std::sync::LazyLock;

use super::floor::Floor;

/// The sheets of content/sheets/ whose `dungeon` is `vaults`, in the order of their files' names.
pub fn vaults() -> &'static [Floor] {
    static VAULTS: LazyLock<Vec<Floor>> = LazyLock::new(|| {
        crate::json::read(include_str!(concat!(env!("OUT_DIR"), "/vaults.json")))
            .expect("the tests review every vault")
    });
    &VAULTS
}

/// The sheets of content/sheets/set-pieces/, in the order of their files' names.
pub fn set_pieces() -> &'static [Floor] {
    static SET_PIECES: LazyLock<Vec<Floor>> = LazyLock::new(|| {
        crate::json::read(include_str!(concat!(env!("OUT_DIR"), "/set_pieces.json")))
            .expect("the tests review every set piece")
    });
    &SET_PIECES
}
