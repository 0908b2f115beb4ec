//! A last gasp that is let out where it could do nothing, such as between caves, waits until it can.

use serde::{Deserialize, Serialize};

use super::{Creature, Event, Source, State, Who};
use crate::content::Id;
use crate::content::rule::{Effect, Rule, Target, Trigger};

/// For a gasp that acts only on the player, a hunter must be this near for it to matter.
const CLOSE_QUARTERS: i32 = 2;

/// What one effect of a last gasp needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    /// A cave to reveal.
    Arrival,
    /// A hunter within its reach.
    Fight,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaitingGasp {
    pub id: Id,
    pub until: Moment,
}

/// `None` for one that acts on belongings or curses, which it can do anywhere.
fn moment_of(effect: &Effect) -> Option<Moment> {
    use Effect::*;
    match effect {
        Reveal(_) => Some(Moment::Arrival),
        Hurt(..) | Heal(..) | Tire(..) | Refresh(..) | Push(..) | Afflict(..) | Lull(_)
        | Alarm(_) | Summon(..) | Spill(..) | Splash(..) | Blink(_) => Some(Moment::Fight),
        _ => None,
    }
}

impl State {
    /// The moments that the Artifact's gasp would wait for, if it were broken now.
    pub fn gasp_waits_for(&self, id: &Id) -> Vec<Moment> {
        let is_between_caves = !self.is_playing() || self.cave().station.is_some();
        let effects = || self.content.artifacts[id].gasp.iter().flat_map(Rule::effects);
        [
            (Moment::Arrival, is_between_caves),
            (Moment::Fight, is_between_caves || self.is_at_home()),
        ]
        .into_iter()
        .filter(|&(moment, waits)| waits && effects().any(|one| moment_of(one) == Some(moment)))
        .map(|(moment, _)| moment)
        .collect()
    }

    /// How near a hunter must be for every effect of the gasp to reach it.
    pub fn gasp_reach(&self, id: &Id) -> i32 {
        use Effect::*;
        let effects = self.content.artifacts[id].gasp.iter().flat_map(Rule::effects);
        let radii = effects.filter_map(|effect| match *effect {
            Hurt(Target::Near(radius), _)
            | Tire(Target::Near(radius), _)
            | Push(Target::Near(radius), _)
            | Afflict(Target::Near(radius), ..)
            | Lull(radius) => Some(radius),
            _ => None,
        });
        radii.min().unwrap_or(CLOSE_QUARTERS)
    }

    /// Fires what can act now, and keeps the rest.
    pub(super) fn let_gasp_out(&mut self, id: &Id) {
        let waits = self.gasp_waits_for(id);
        self.fire_gasp(id, &|moment| moment.is_none_or(|moment| !waits.contains(&moment)));
        let waiting = waits.into_iter().map(|until| WaitingGasp { id: id.clone(), until });
        self.player.waiting_gasps.extend(waiting);
    }

    pub(super) fn release_gasps_on_arrival(&mut self) {
        while self.release_gasp(&|_, gasp| gasp.until == Moment::Arrival) {}
    }

    /// One at most goes off in a turn, so that the rest are not spent on a fight that it has ended.
    pub(super) fn release_gasp_at_hunter(&mut self) {
        self.release_gasp(&|state, gasp| {
            let reaches = |(foe, at)| {
                state.creature(foe).is_some_and(Creature::is_hunting)
                    && state.here().within(state.gasp_reach(&gasp.id), at)
            };
            gasp.until == Moment::Fight && state.is_playing() && state.foes().any(reaches)
        });
    }

    /// Fires the first that `is_due`, and returns whether there was one.
    fn release_gasp(&mut self, is_due: &dyn Fn(&Self, &WaitingGasp) -> bool) -> bool {
        let due = self.player.waiting_gasps.iter().position(|gasp| is_due(self, gasp));
        let Some(index) = due else { return false };
        let WaitingGasp { id, until } = self.player.waiting_gasps.remove(index);
        self.emit(Event::GaspReleased { id: id.clone() });
        self.fire_gasp(&id, &|moment| moment == Some(until));
        true
    }

    fn fire_gasp(&mut self, id: &Id, is_due: &dyn Fn(Option<Moment>) -> bool) {
        let rules = self.content.artifacts[id].gasp.iter().cloned();
        let due: Vec<Rule> =
            rules.map(|rule| rule.with_effects(|effect| is_due(moment_of(effect)))).collect();
        let scope = self.scope(Who::Player, None);
        self.fire_rules(&due, Source::Artifact(id.clone()), Trigger::Broken, scope);
    }
}
