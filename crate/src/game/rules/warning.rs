//! Which deeds deserve a second tap.

use super::{Deed, Event, Item, Source, Stage, State, What, Who};
use super::{HouseDeed, TalkDeed};
use crate::content::rule::{Body, Trigger};
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    Fatal,
    Hazard(Source),
    PassingOut,
    SpendsBoneKey,
    /// The index of the Artifact, and those of its gifts that would not fit in the pack.
    Breaking(usize, Vec<Item>),
    /// The plot, whether the chest would be emptied, and what would have to be put outside.
    TakingDown {
        plot: usize,
        empties_chest: bool,
        no_room: Vec<Item>,
    },
    Descending,
    Abandoning,
    Dismissing,
    /// What is paid for or chosen would not fit in the pack.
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
        let no_room = || outcome.map_or(vec![], |after| self.crowded_out(after));
        let certain = match *deed {
            Deed::Abandon => Some(Warning::Abandoning),
            Deed::Dismiss(_) => Some(Warning::Dismissing),
            Deed::Descend => Some(Warning::Descending),
            Deed::Break(index) => Some(Warning::Breaking(index, no_room())),
            Deed::House(HouseDeed::TakeDown(plot)) => Some(Warning::TakingDown {
                plot,
                empties_chest: outcome?.chest().len() < self.chest().len(),
                no_room: no_room(),
            }),
            Deed::Talk(TalkDeed::Barter(..)) => (!no_room().is_empty()).then_some(Warning::NoRoom),
            Deed::Choose(None) => (!self.has_room_for(&self.meal())).then_some(Warning::NoRoom),
            Deed::Open(at) if self.knows_of_bars(at) => Some(Warning::SpendsBoneKey),
            Deed::Step(to) if self.harmful_cloud(self.here(), Who::Player).is_none() => {
                let cloud = self.harmful_cloud(to, Who::Player);
                cloud.map(|cloud| Warning::Hazard(Source::Element(cloud.element.clone())))
            }
            _ => None,
        };
        certain.or_else(|| self.warning_from(&outcome?.scratch.events))
    }

    /// Whether a status on the player does something as the turns go by.
    fn is_ailing(&self) -> bool {
        self.suffers(Who::Player, |status| {
            status.rules.iter().any(|rule| matches!(rule.body, Body::When(Trigger::TurnEnds, _)))
        })
    }

    fn knows_of_bars(&self, at: Pos) -> bool {
        self.section.known.things_at(at).any(|thing| matches!(thing.what, What::Bars { .. }))
    }

    /// What the deed that led to `after` gave, and the pack had no room for.
    fn crowded_out(&self, after: &Self) -> Vec<Item> {
        let on_the_ground = after.scratch.events.iter().filter_map(|event| match event {
            Event::NoRoom { item } => Some(item),
            _ => None,
        });
        let waiting = after.player.overflow.iter().skip(self.player.overflow.len());
        on_the_ground.chain(waiting).cloned().collect()
    }

    /// Whether `deed` could cost the player anything. It may say so too often, but never too seldom:
    /// both a forecast and a walk look no further when it does not.
    pub fn could_cost(&self, deed: &Deed) -> bool {
        let is_risky = match *deed {
            Deed::Step(to) => {
                let mut known = self.section.known.things_at(to);
                known.any(|thing| self.hazard_of(&thing.what, Who::Player).is_some())
                    || self.changes_zone(to)
                    || self.is_sneaking_at(to)
            }
            Deed::Open(at) => self.knows_of_bars(at),
            Deed::Perform { .. }
            | Deed::Seize(_)
            | Deed::Break(_)
            | Deed::Invoke(_)
            | Deed::Talk(TalkDeed::Barter(..))
            | Deed::House(HouseDeed::TakeDown(_)) => true,
            _ => false,
        };
        is_risky
            || self.is_hunted()
            || self.is_ailing()
            || !self.section.clouds.is_empty()
            || self.is_sneaking_at(self.here())
    }

    /// The run as it would be after `deed`, where that could cost anything. Every harm is shown a
    /// turn ahead, so reading the player's fate from this gives nothing away.
    fn rehearse(&self, deed: &Deed) -> Option<Self> {
        let is_shown = match self.stage {
            // A sleeper is shown nothing, and gets no warning.
            Stage::Playing => !self.player.asleep && *deed != Deed::Sleep,
            _ => matches!(deed, Deed::Break(_)),
        };
        (is_shown && self.could_cost(deed)).then(|| {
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
            Event::Endangered { by } => Some(Warning::Hazard(by.clone())),
            Event::Afflicted { who, status } if who.is_player() && status == fainted => {
                Some(Warning::PassingOut)
            }
            _ => None,
        })
    }
}
