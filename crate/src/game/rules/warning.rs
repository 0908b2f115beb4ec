//! Which deeds deserve a second tap.

use super::{Deed, Event, Source, Stage, State, What, Who};
use super::{HouseDeed, TalkDeed};
use crate::content::rule::{Body, Trigger};

#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    Fatal,
    Hazard(Source),
    PassingOut,
    SpendsBoneKey,
    /// The index of the Artifact.
    Breaking(usize),
    TakingDown(usize),
    Descending,
    Abandoning,
    Dismissing,
    /// What is paid for would not fit in the pack.
    NoRoom,
}

impl State {
    /// What deserves a warning in the turn that `deed` takes, and the health that the player loses in it.
    pub fn forecast(&self, deed: &Deed) -> (Option<Warning>, i32) {
        let outcome = self.rehearse(deed);
        let harm =
            outcome.iter().flat_map(|after| &after.scratch.events).map(|event| match event {
                Event::Hurt { who, damage, .. } if who.is_player() => *damage,
                _ => 0,
            });
        (self.warning(deed, outcome.as_ref()), harm.sum())
    }

    fn warning(&self, deed: &Deed, outcome: Option<&Self>) -> Option<Warning> {
        if outcome.is_some_and(|after| !after.player.body.is_alive()) {
            return Some(Warning::Fatal);
        }
        let known_at = |at| self.section.known.things_at(at).map(|thing| &thing.what);
        let certain = match *deed {
            Deed::Abandon => Some(Warning::Abandoning),
            Deed::Dismiss(_) => Some(Warning::Dismissing),
            Deed::Descend => Some(Warning::Descending),
            Deed::Break(index) => Some(Warning::Breaking(index)),
            Deed::House(HouseDeed::TakeDown(plot)) => Some(Warning::TakingDown(plot)),
            Deed::Talk(TalkDeed::Barter(..)) => (outcome?.scratch.events.iter())
                .any(|event| matches!(event, Event::NoRoom { .. }))
                .then_some(Warning::NoRoom),
            Deed::Open(at) => known_at(at)
                .any(|what| matches!(what, What::Bars { .. }))
                .then_some(Warning::SpendsBoneKey),
            Deed::Step(to) if self.harmful_cloud(self.here(), Who::Player).is_none() => {
                let cloud = self.harmful_cloud(to, Who::Player);
                cloud.map(|cloud| Warning::Hazard(Source::Element(cloud.element.clone())))
            }
            _ => None,
        };
        certain.or_else(|| self.warning_from(&outcome?.scratch.events))
    }

    /// Whether a status on the player does something as the turns go by.
    pub fn is_ailing(&self) -> bool {
        self.suffers(Who::Player, |status| {
            status.rules.iter().any(|rule| matches!(rule.body, Body::When(Trigger::TurnEnds, _)))
        })
    }

    /// The run as it would be after `deed`, where that could cost anything. Every harm is shown a
    /// turn ahead, so reading the player's fate from this gives nothing away.
    fn rehearse(&self, deed: &Deed) -> Option<Self> {
        let steps_on_trap =
            |&to| self.section.known.things_at(to).any(|thing| thing.what.is_hazard());
        let could_cost = self.is_hunted()
            || self.is_ailing()
            || !self.section.clouds.is_empty()
            || matches!(deed, Deed::Step(to) if self.section.zones.iter().any(|zone| zone.holds(*to) != zone.holds(self.here())))
            || self.is_sneaking_at(self.here())
            || matches!(deed, Deed::Step(to) if self.is_sneaking_at(*to))
            || matches!(deed, Deed::Perform { .. } | Deed::Break(_) | Deed::Invoke(_))
            || matches!(deed, Deed::Talk(TalkDeed::Barter(..)))
            || matches!(deed, Deed::Step(to) if steps_on_trap(to));
        // A sleeper is shown nothing, and gets no warning.
        (self.stage == Stage::Playing && !self.player.asleep && *deed != Deed::Sleep && could_cost)
            .then(|| {
                let mut after = self.clone();
                after.take_events();
                // A forecast must not give away what has not been tasted.
                if let Deed::Use(slot) = *deed
                    && let Some(item) = self.stored(slot)
                {
                    after.replace_stored(slot, self.lore.as_known(item));
                }
                after.play(deed);
                after
            })
    }

    fn warning_from(&self, events: &[Event]) -> Option<Warning> {
        let fainted = &self.content.tuning.stamina.passed_out;
        events.iter().find_map(|event| match event {
            Event::Sprung { trap, by: Some(by), .. } if by.is_player() => {
                Some(Warning::Hazard(Source::Trap(trap.clone())))
            }
            Event::Afflicted { who, status } if who.is_player() && status == fainted => {
                Some(Warning::PassingOut)
            }
            _ => None,
        })
    }
}
