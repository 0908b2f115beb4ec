//! The last of a group faints. A lone creature is a routine, so this ends the fight when its
//! decisions do, and makes it a choice whom to leave until last.

use crate::content::Habit;
use crate::game::rules::validation::LARGEST_AMOUNT;
use crate::game::rules::{Event, Section, State, ThingKind, Who};

impl Section {
    /// The indexes of the hunters that count as a group, which summoned ones do not.
    pub(in crate::game::rules) fn group_of_hunters(&self) -> impl Iterator<Item = usize> {
        let hunters = self.living_creatures().filter(|(_, one)| one.is_hunting() && !one.summoned);
        hunters.map(|(index, _)| index)
    }
}

/// Call it when a group has lost a hunter. The last one neither wakes nor keeps its loot, so nothing
/// is gained by walking over to finish it.
pub fn frighten_last_hunter(state: &mut State) {
    let [last] = Vec::from_iter(state.section.group_of_hunters())[..] else { return };
    if !can_faint(state, last) {
        return;
    }
    state.actors_mut().announce(Who::Creature(last), |who| Event::LostNerve { who });
    // This is the longest status that a save may hold, and far longer than a cave takes.
    state.knock_out(last, LARGEST_AMOUNT);
    let creature = &mut state.section.creatures[last];
    let at = creature.body.at;
    for item in creature.take_everything() {
        state.leave_near(at, ThingKind::found_item(item));
    }
    state.drop_key(last);
}

/// Call it when a group has lost a hunter, so that the faint is foretold. Among summoned
/// creatures it would not be clear which two are meant.
pub fn warn_of_last_two(state: &mut State) {
    let group = Vec::from_iter(state.section.group_of_hunters());
    let hunters = state.section.living_creatures().filter(|(_, one)| one.is_hunting());
    if hunters.count() == 2
        && group.len() == 2
        && group.iter().all(|&index| can_faint(state, index))
    {
        state.emit(Event::TwoLeft);
    }
}

/// A cannon with no crew falls silent instead.
fn can_faint(state: &State, index: usize) -> bool {
    let actors = state.actors();
    !actors.monster(index).is_guardian() && !actors.has_habit(Who::Creature(index), Habit::Seizable)
}
