//! The limit on how much can be left in one cave, which keeps its save within storage.

use crate::game::rules::{Refusal, Section, State, ThingKind};

const MOST_LITTER: usize = 200;

/// Counts the things that the player has left in this cave, or has had stolen.
#[derive(Clone, Copy)]
pub struct Litter<'a> {
    cave: &'a Section,
    /// Things stay on the floor of the house only during a siege.
    besieged_house: Option<&'a Section>,
}

impl State {
    pub(in crate::game::rules) fn litter(&self) -> Litter<'_> {
        Litter { cave: self.cave(), besieged_house: self.is_besieged().then_some(&self.section) }
    }
}

impl Litter<'_> {
    /// Every action that can put one more thing on the ground must pass this.
    pub fn check(self) -> Result<(), Refusal> {
        if self.count() < MOST_LITTER { Ok(()) } else { Err(Refusal::Littered) }
    }

    /// A zone's gifts stop well before the player's own actions are refused.
    pub fn allows_gifts(self) -> bool {
        self.count() < MOST_LITTER / 4
    }

    fn count(self) -> usize {
        let is_left = |kind: &ThingKind| {
            matches!(kind, ThingKind::Item { left: true, .. } | ThingKind::Snare { .. })
        };
        let things = [self.cave].into_iter().chain(self.besieged_house).flat_map(|one| &one.things);
        let stolen: usize = self.cave.creatures.iter().map(|creature| creature.stolen.len()).sum();
        things.filter(|thing| is_left(&thing.kind)).count() + stolen
    }
}
