//! The ids that content once had. Saves, sheets and rules that name one get its successor.

/// Each entry that has been merged into another: its kind in the registry, its id, and that other.
pub const RETIRED: [(&str, &str, &str); 25] = [
    ("item", "gaff_rod", "rod"),
    ("item", "hand_line", "rod"),
    ("item", "hand_pick", "mattock"),
    ("item", "pemmican", "roast_meat"),
    ("item", "rusty_cleaver", "iron_sword"),
    ("recipe", "flail", "flint_spear"),
    ("recipe", "gaff_rod", "rod"),
    ("recipe", "hand_axe", "flint_spear"),
    ("recipe", "hand_line", "rod"),
    ("recipe", "hand_pick", "mattock"),
    ("recipe", "harpoon", "iron_sword"),
    ("recipe", "pemmican", "roast_meat"),
    ("recipe", "pike", "flint_spear"),
    ("recipe", "scythe", "maul"),
    ("status", "braced", "nimble"),
    ("status", "gasping", "chilled"),
    ("status", "goaded", "furious"),
    ("status", "hurt", "weakened"),
    ("status", "passed_out", "stunned"),
    ("status", "poised", "furious"),
    ("status", "reeking", "glowing"),
    ("status", "shielded", "warded"),
    ("status", "spent", "chilled"),
    ("status", "weak", "weakened"),
    ("status", "winded", "chilled"),
];

/// The id that an entry of this kind goes by now, which is usually the one given.
pub fn present_id<'a>(kind: &str, id: &'a str) -> &'a str {
    let merged = RETIRED.iter().find(|&&(of, retired, _)| (of, retired) == (kind, id));
    merged.map_or(id, |&(.., present)| present)
}
