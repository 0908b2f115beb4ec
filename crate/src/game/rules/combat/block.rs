//! A blow that meets the player's block or parry.

use super::blows::Blow;
use crate::content::rule::Trigger;
use crate::content::{Content, Id, Style};
use crate::game::rules::{Actors, Event, Gear, Pack, State, Who};

/// What blocking one blow costs the player.
struct Block {
    /// The shield or weapon that takes the blow, and the uses that it loses.
    gear: Gear,
    wear: i32,
    /// The damage that gets through, if this is above 0.
    damage: i32,
}

impl Block {
    /// A block keeps a share of the damage, rounded up, and a shield or a weapon takes some off
    /// that.
    fn of(content: &Content, pack: &Pack, damage: i32) -> Self {
        let tuning = &content.tuning.fight;
        let (gear, wear, stops) = match (pack.worn(Gear::Shield), pack.worn(Gear::Weapon)) {
            (Some(_), _) => (Gear::Shield, 1, tuning.shield_stops),
            (None, Some(_)) => (Gear::Weapon, tuning.weapon_block_wear, tuning.weapon_stops),
            (None, None) => (Gear::Weapon, 0, 0),
        };
        Self { gear, wear, damage: (damage * tuning.bare_block_percent + 99) / 100 - stops }
    }
}

impl Blow {
    /// A block meets any blow, but a parry only one that comes from within arm's reach.
    pub(super) fn is_met_by(&self, actors: Actors, guard: &Id) -> bool {
        actors.content.moves[guard].style != Style::Parry
            || actors.here().within(1, actors.position(Who::Creature(self.attacker)))
    }

    /// Either guard tires the attacker. A parry then turns all of the blow, with no wear.
    pub(super) fn land_on_guard(&self, state: &mut State, guard: &Id) {
        let (content, attacker) = (state.content.clone(), Who::Creature(self.attacker));
        state.section.reset_quiet_turns();
        state.emit(Event::Blocked { at: state.here() });
        state.move_succeeded(guard, Some(attacker), Trigger::Blocks);
        state.tire(attacker, content.tuning.fight.block_drain);
        if content.moves[guard].style == Style::Parry {
            return;
        }
        let block = Block::of(&content, &state.pack, self.windup.damage);
        state.wear_down(block.gear, block.wear);
        if block.damage > 0 {
            state.hurt(Who::Player, block.damage, Some(attacker), self.cause.clone());
            state.wear_down(Gear::Armour, 1);
        }
    }
}
