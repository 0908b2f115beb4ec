//! Gaining curses, shortening them, and turning them into boons.

use super::Artifacts;
use crate::content::rule::{Quantity, Trigger};
use crate::content::{Content, Duration, Id};
use crate::game::rules::{Event, Rulebook, State, Who};

/// The caves or fights that a curse would last if it came out now. The cave that the player is in
/// comes on top, or a curse let out beside the exit would cost nothing.
pub fn curse_length(content: &Content, rules: Rulebook, id: &Id) -> i32 {
    let lasts = content.curses[id].lasts;
    let this_cave = matches!(lasts, Duration::Caves(_)) && rules.is_in_a_cave();
    rules.for_player(Quantity::CurseLength, lasts.count()).max(1) + i32::from(this_cave)
}

/// Lets out one of the curses that the player has neither as a curse nor as a boon.
pub fn curse_at_random(state: &mut State) {
    let Artifacts { curses, boons, .. } = &state.artifacts;
    let is_new = |id: &&Id| !curses.contains_key(*id) && !boons.contains(*id);
    let candidates: Vec<&Id> = state.content.curses.keys().filter(is_new).collect();
    let mut dice = state.seed.dice("curse", state.tally.of(Trigger::Cursed));
    if let Some(&id) = dice.pick(&candidates) {
        let length = curse_length(&state.content, state.rulebook(), id);
        state.scratch.pending_curses.push((id.clone(), length));
    }
}

/// Turns as many curses into boons as there are places for.
pub fn bless(state: &mut State) {
    let places = state.artifacts.free_boon_places(state.rulebook());
    let blessed: Vec<Id> =
        state.artifacts.blessable(&state.content).take(places).cloned().collect();
    for curse in blessed {
        state.artifacts.curses.remove(&curse);
        state.artifacts.boons.insert(curse.clone());
        state.emit(Event::Blessed { curse });
    }
}

impl Artifacts {
    /// The player's curses whose boons they do not have yet.
    pub fn blessable(&self, content: &Content) -> impl Iterator<Item = &Id> {
        let has_new_boon =
            |id: &&Id| content.curses[*id].boon.is_some() && !self.boons.contains(*id);
        self.curses.keys().filter(has_new_boon)
    }

    pub fn free_boon_places(&self, rules: Rulebook) -> usize {
        (rules.for_player(Quantity::Boons, 0) as usize).saturating_sub(self.boons.len())
    }

    /// Takes `amount` off each curse, and lifts those that run out.
    pub fn shorten_curses(&mut self, amount: impl Fn(&Id) -> i32, events: &mut Vec<Event>) {
        self.curses.iter_mut().for_each(|(id, left)| *left -= amount(id));
        let lifted = self.curses.extract_if(.., |_, left| *left <= 0);
        events.extend(lifted.map(|(id, _)| Event::CurseLifted { id }));
    }
}

impl State {
    /// Lays on the player the curses that this action has let out. A second dose adds to the first.
    pub(in crate::game::rules) fn apply_pending_curses(&mut self) {
        for (id, length) in std::mem::take(&mut self.scratch.pending_curses) {
            if self.player.body.is_alive() {
                let left = self.artifacts.curses.entry(id.clone()).or_default();
                *left = left.saturating_add(length);
                self.emit(Event::Cursed { id });
                self.fire(Trigger::Cursed, Who::Player, None);
            }
        }
    }
}
