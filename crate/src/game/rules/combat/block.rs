//! A blow that meets the player's block or parry.

use super::blows::Blow;
use crate::content::rule::{Ability, Trigger};
use crate::content::{Content, Id, Style};
use crate::game::rules::damage::after_defences;
use crate::game::rules::{Actors, Event, Gear, Pack, Rulebook, State, Who};

/// The damage that a block takes off each blow.
pub fn damage_blocked(content: &Content, pack: &Pack) -> i32 {
    let shield = pack.worn(Gear::Shield).and_then(|shield| shield.role(content).stops());
    shield.unwrap_or(content.tuning.fight.bare_stops)
}

impl Blow {
    /// A block meets any blow that is not unblockable, but a parry only one that comes from within
    /// arm's reach.
    pub(super) fn is_met_by(&self, actors: Actors, rules: Rulebook, guard: &Id) -> bool {
        let is_near = actors.here().within(1, actors.position(Who::Creature(self.attacker)));
        let is_unblockable = actors.content.attacks[&self.windup.attack].unblockable;
        (!is_unblockable || rules.grants(Ability::BlockAnything))
            && (is_near || actors.content.moves[guard].style != Style::Parry)
    }

    /// A parry turns all of the blow, with no wear. Its push is a content rule.
    pub(super) fn land_on_guard(&self, state: &mut State, guard: &Id) {
        let (content, attacker) = (state.content.clone(), Who::Creature(self.attacker));
        // This is settled first, since the block itself may break a ward.
        let through = self.windup.damage - damage_blocked(&content, &state.pack);
        let (actors, rules) = (state.actors(), state.rulebook());
        let damage = after_defences(actors, rules, Who::Player, through, Some(attacker));
        state.section.reset_quiet_turns();
        state.emit(Event::Blocked { at: state.here() });
        state.move_succeeded(guard, Some(attacker), Trigger::Blocks);
        if content.moves[guard].style == Style::Parry {
            return;
        }
        state.wear_down(Gear::Shield, 1);
        if through > 0 {
            state.lose_health(Who::Player, damage, Some(attacker), self.cause.clone());
            state.wear_down(Gear::Armour, 1);
        }
        self.fire_own_rules(state, Trigger::Blocked, Who::Player);
    }
}
