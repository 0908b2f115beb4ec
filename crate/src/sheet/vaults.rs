//! The vaults and set pieces that are built into the game.

use std::sync::LazyLock;

use super::floor::Floor;

/// The sheets of content/sheets/ whose `dungeon` is `vaults`, in the order of their files' names.
pub fn vaults() -> &'static [Floor] {
    static VAULTS: LazyLock<Vec<Floor>> =
        LazyLock::new(|| read(include_str!(concat!(env!("OUT_DIR"), "/vaults.json"))));
    &VAULTS
}

/// The sheets of content/sheets/set-pieces/, in the order of their files' names.
pub fn set_pieces() -> &'static [Floor] {
    static SET_PIECES: LazyLock<Vec<Floor>> =
        LazyLock::new(|| read(include_str!(concat!(env!("OUT_DIR"), "/set_pieces.json"))));
    &SET_PIECES
}

/// Reading by way of a `Value` shares its code with the reader of saves.
fn read(json: &str) -> Vec<Floor> {
    let floors = serde_json::from_str(json).and_then(serde_json::from_value);
    floors.expect("the tests review every sheet that is built in")
}
