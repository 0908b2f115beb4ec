//! The vaults and set pieces that are built into the game.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;

use super::floor::Floor;

/// The sheets of content/sheets/ whose `dungeon` is `vaults`, in the order of their files' names.
pub fn vaults() -> &'static [Floor] {
    static VAULTS: LazyLock<Vec<Floor>> =
        LazyLock::new(|| read("vaults", include_str!(concat!(env!("OUT_DIR"), "/vaults.json"))));
    &VAULTS
}

/// The sheets of content/sheets/set-pieces/, in the order of their files' names.
pub fn set_pieces() -> &'static [Floor] {
    static SET_PIECES: LazyLock<Vec<Floor>> = LazyLock::new(|| {
        read("set_pieces", include_str!(concat!(env!("OUT_DIR"), "/set_pieces.json")))
    });
    &SET_PIECES
}

/// Unlike the content tables, these stay JSON. A sheet's format has optional and tagged fields, and the
/// core already carries its reader for the dungeons in saves, so a compiled form would add a second.
fn read(dungeon: &str, json: &str) -> Vec<Floor> {
    #[cfg(all(test, not(target_arch = "wasm32")))]
    let json = &crate::content::source::folder_under_test().map_or(json.into(), |folder| {
        crate::content::source::sheets_as_json(&folder, dungeon).unwrap()
    });
    let floors = serde_json::from_str(json).and_then(|json: Value| Vec::deserialize(&json));
    floors
        .unwrap_or_else(|fault| panic!("the tests review the {dungeon} that are built in: {fault}"))
}
