//! The character sheet's list of every move, with what would unlock those that are still locked.

use serde::Serialize;
use tsify::Tsify;

use crate::content::rule::{Test, describe};
use crate::content::{Content, Figure, Id, Move};
use crate::game::rules::Action;
use crate::game::view::gate::{KnownCombat, KnownProfile};
use crate::game::view::shared::{ChoiceBuilder, Prospect, Words, fill, monster_with_article};
use crate::stable_sort::StableSort as _;

/// A move on the character sheet, whether or not the player has learnt it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MoveEntry {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// The stamina that it costs.
    pub stamina: i32,
    /// The percentage of the weapon's damage that it deals, which may be 0.
    pub percent: i32,
    /// What the player must do to unlock it, or `null` once it is learnt.
    pub locked: Option<String>,
    /// Its index among the moves that the player carries, or `null` if it is not one of them.
    pub place: Option<usize>,
    /// For a move that is learnt and not carried, the action of carrying it in each place.
    pub carry: Vec<Prospect>,
}

pub fn move_entries(
    content: &Content,
    combat: KnownCombat,
    profile: KnownProfile,
    offers: ChoiceBuilder,
) -> Vec<MoveEntry> {
    let ways_to_carry = |id: &Id| {
        let is_spare = combat.knows_move(id) && !combat.can_use_move(id);
        let places = combat.moves_carried().iter().enumerate().filter(|_| is_spare);
        let ways = places.map(|(place, old)| {
            let action = Action::Carry { id: id.to_string(), place };
            offers.prospect(action, "label.carry", &[("name", &content.moves[old].name)])
        });
        ways.collect()
    };
    let entries = moves_in_order(content).into_iter().map(|(id, one)| MoveEntry {
        id: id.to_string(),
        name: one.name.clone(),
        figure: one.figure.clone(),
        text: describe(&one.text, &one.rules),
        stamina: combat.stamina_cost(one),
        percent: one.percent,
        locked: (!combat.knows_move(id)).then(|| unlock_text(content, profile, one)),
        place: combat.place_of(id),
        carry: ways_to_carry(id),
    });
    entries.collect()
}

/// Says what unlocks a move. It names a creature only once the player has met one of its kind.
pub fn unlock_text(content: &Content, profile: KnownProfile, locked: &Move) -> String {
    let mut conditions = locked.unlock.iter().flat_map(|rule| &rule.conditions);
    let foe = conditions.find_map(|condition| match &condition.test {
        Test::Kind(_, id) if profile.monsters_met().contains(id) => {
            Some(monster_with_article(content, id))
        }
        Test::Kind(_, id) if content.monsters[id].is_guardian() => {
            Some(content.say("name.unmet_guardian", &[]))
        }
        Test::Kind(..) => Some(content.say("name.unmet_creature", &[])),
        _ => None,
    });
    fill(&describe(&locked.unlock_text, &locked.unlock), &[("foe", &foe.unwrap_or_default())])
}

/// Returns every move, in the order in which they are listed.
pub(super) fn moves_in_order(content: &Content) -> Vec<(&Id, &Move)> {
    let mut moves: Vec<_> = content.moves.iter().collect();
    moves.stable_sort_by_key(|(_, one)| one.order);
    moves
}
