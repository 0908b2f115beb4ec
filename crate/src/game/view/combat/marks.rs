//! The marks that show where telegraphed blows will land.

use serde::Serialize;
use tsify::Tsify;

use crate::content::Content;
use crate::game::view::gate::{KnownCombat, SeenBlow};
use crate::game::view::shared::{Entry, Words, attack_text};
use crate::grid::Pos;

/// A blow that a creature has telegraphed and not yet landed.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Mark {
    /// The attacker's id, or `null` if it is out of sight.
    pub by: Option<u32>,
    /// The name of the attack.
    pub name: String,
    /// A sentence on what the attack does besides its damage.
    pub text: String,
    pub tiles: Vec<Pos>,
    /// At 0 the attack does no damage, but has some other effect.
    pub damage: i32,
    /// The turns until it lands. At 1, it lands after the player's next action.
    pub turns: i32,
    /// The blow is aimed at the player rather than at the ground, so stepping aside does not avoid
    /// it.
    pub follows: bool,
    /// Neither a block nor a parry does anything against it.
    pub unblockable: bool,
}

pub fn mark_views(content: &Content, combat: KnownCombat) -> Vec<Mark> {
    let marks = combat.blows().into_iter().map(|blow| {
        let SeenBlow { attack, by, tiles, damage, turns, follows } = blow;
        let attack = &content.attacks[attack];
        let (name, text) = (attack.name.clone(), attack_text(content, attack));
        Mark { by, name, text, tiles, damage, turns, follows, unblockable: attack.unblockable }
    });
    marks.collect()
}

/// Describes the blows that will land on a tile.
pub fn mark_entries(content: &Content, combat: KnownCombat, at: Pos) -> Vec<Entry> {
    let entries = combat.blows().into_iter().filter(|blow| blow.tiles.contains(&at)).map(|blow| {
        let attack = &content.attacks[blow.attack];
        let key = match (blow.damage, blow.follows) {
            (0, _) => "examine.marked_harmless",
            (_, true) => "examine.marked_you",
            (_, false) => "examine.marked_tile",
        };
        let turns = content.counted("text.turns", blow.turns as u32);
        let line = content.say(key, &[("damage", &blow.damage), ("turns", &turns)]);
        let name = content.say("examine.mark", &[("name", &attack.name)]);
        Entry { name, figure: None, lines: vec![line, attack_text(content, attack)] }
    });
    entries.collect()
}
