//! Chooses which moves the bot carries. It tries each move that it learns, in the place of the one
//! that it has used least, and always keeps a guard.

use std::collections::BTreeMap;

use hollowpack::game::{Action, Answer, MoveEntry, Query};

use super::Screen;

const GUARDS: [&str; 2] = ["block", "parry"];

/// The number of times that the bot has used each move that it has ever carried.
#[derive(Default)]
pub struct Loadout(BTreeMap<String, u32>);

impl Loadout {
    pub fn count(&mut self, action: &Action) {
        if let Action::Perform { id, .. } = action {
            *self.0.entry(id.clone()).or_default() += 1;
        }
    }

    pub fn next(&mut self, screen: &Screen) -> Option<Action> {
        let Ok(Answer::Character { moves, .. }) = screen.read(&Query::Character) else {
            return None;
        };
        let carried = || moves.iter().filter(|one| one.place.is_some());
        carried().for_each(|one| _ = self.0.entry(one.id.clone()).or_default());
        let untried =
            moves.iter().find(|one| !one.carry.is_empty() && !self.0.contains_key(&one.id))?;
        let is_guard = |one: &MoveEntry| GUARDS.contains(&one.id.as_str());
        let guards = carried().chain([untried]).filter(|one| is_guard(one)).count();
        let spare = carried().filter(|one| guards > 1 || !is_guard(one));
        let offer = &untried.carry[spare.min_by_key(|one| self.0[&one.id])?.place?];
        offer.obstacle.is_none().then(|| offer.action.clone())
    }
}
