//! The last of a group is shaken. A lone creature is a routine, so this ends the fight soon after
//! its decisions do, and makes it a choice whom to leave until last.

use crate::game::rules::actors::ActorsMut;
use crate::game::rules::{Section, Who};

impl Section {
    /// The indexes of the hunters that count as a group, which summoned ones do not.
    pub(in crate::game::rules) fn group_of_hunters(&self) -> impl Iterator<Item = usize> {
        let hunters = self.living_creatures().filter(|(_, one)| one.is_hunting() && !one.summoned);
        hunters.map(|(index, _)| index)
    }
}

/// Call it when a group has lost a hunter.
pub fn shake_last_hunter(mut actors: ActorsMut) {
    let [last] = Vec::from_iter(actors.section.group_of_hunters())[..] else { return };
    if !actors.read().monster(last).is_guardian() {
        let tuning = &actors.content.tuning.creatures;
        actors.afflict(Who::Creature(last), &tuning.shaken, tuning.shaken_turns);
    }
}
