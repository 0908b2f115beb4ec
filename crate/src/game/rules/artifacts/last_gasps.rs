//! The last gasp of a broken Artifact. One that is let out where it could do nothing, such as
//! between caves, waits until it can. One that lasts stays in force for some caves or fights.

use serde::{Deserialize, Serialize};

use crate::content::rule::{Effect, Rule, Target, Trigger};
use crate::content::{Content, Id};
use crate::game::rules::{Actors, Event, Source, State, Who};

/// For a gasp that acts only on the player, a hunter must be this near for it to matter.
const CLOSE_QUARTERS: i32 = 2;

/// When one effect of a last gasp is of use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GaspTiming {
    /// The effect needs a cave to reveal.
    Arrival,
    /// The effect needs a hunter within its reach.
    Fight,
}

/// The effects of one Artifact's gasp that are still to come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaitingGasp {
    pub id: Id,
    pub until: GaspTiming,
}

impl GaspTiming {
    /// This is `None` for an effect on belongings or curses, which is of use anywhere.
    fn of(effect: &Effect) -> Option<Self> {
        use Effect::*;
        match effect {
            Reveal(_) | Survey => Some(Self::Arrival),
            Hurt(..) | Heal(..) | Tire(..) | Refresh(..) | Push(..) | Afflict(..) | Lull(_)
            | Alarm(_) | Summon(..) | Plant(..) | Spill(..) | Splash(..) | Blink(_) => {
                Some(Self::Fight)
            }
            _ => None,
        }
    }
}

impl WaitingGasp {
    /// How near a hunter must be for every effect of this Artifact's gasp to reach it.
    pub fn reach(content: &Content, id: &Id) -> i32 {
        use Effect::*;
        let radii = gasp_effects(content, id).filter_map(|effect| match *effect {
            Hurt(Target::Near(radius), _)
            | Tire(Target::Near(radius), _)
            | Push(Target::Near(radius), _)
            | Afflict(Target::Near(radius), ..)
            | Lull(Target::Near(radius)) => Some(radius),
            _ => None,
        });
        radii.min().unwrap_or(CLOSE_QUARTERS)
    }

    fn has_a_hunter_in_reach(&self, actors: Actors) -> bool {
        let reach = Self::reach(actors.content, &self.id);
        actors.foes().any(|(foe, at)| actors.is_hunter(foe) && actors.here().within(reach, at))
    }
}

fn gasp_effects<'c>(content: &'c Content, id: &Id) -> impl Iterator<Item = &'c Effect> + use<'c> {
    let rules = content.artifacts[id].gasp.iter();
    rules.filter(|rule| rule.waits_for(Trigger::Broken)).flat_map(Rule::effects)
}

impl State {
    /// What the Artifact's gasp would have to wait for, if it were broken now.
    pub fn gasp_waits_for(&self, id: &Id) -> Vec<GaspTiming> {
        let is_between_caves = !self.rulebook().is_in_a_cave();
        let must_wait =
            |timing| is_between_caves || timing == GaspTiming::Fight && self.is_at_home();
        let is_needed =
            |timing| gasp_effects(&self.content, id).any(|one| GaspTiming::of(one) == Some(timing));
        let timings = [GaspTiming::Arrival, GaspTiming::Fight].into_iter();
        timings.filter(|&timing| must_wait(timing) && is_needed(timing)).collect()
    }

    /// Fires the effects of a gasp that can act now, and keeps the rest.
    pub(super) fn begin_gasp(&mut self, id: &Id) {
        if let Some(lasts) = self.content.artifacts[id].gasp_lasts {
            self.artifacts.lasting_gasps.insert(id.clone(), lasts.count());
        }
        let waits = self.gasp_waits_for(id);
        self.fire_gasp(id, &|timing| timing.is_none_or(|timing| !waits.contains(&timing)));
        let waiting = waits.into_iter().map(|until| WaitingGasp { id: id.clone(), until });
        self.artifacts.waiting_gasps.extend(waiting);
    }

    /// Fires the first waiting gasp whose time has come, and returns whether there was one.
    pub(in crate::game::rules) fn release_gasp(&mut self, now: GaspTiming) -> bool {
        let is_due = |gasp: &WaitingGasp| match gasp.until {
            until if until != now => false,
            GaspTiming::Arrival => true,
            GaspTiming::Fight => self.is_playing() && gasp.has_a_hunter_in_reach(self.actors()),
        };
        let Some(index) = self.artifacts.waiting_gasps.iter().position(is_due) else {
            return false;
        };
        let id = self.artifacts.waiting_gasps.remove(index).id;
        self.emit(Event::GaspReleased { id: id.clone() });
        self.fire_gasp(&id, &|timing| timing == Some(now));
        true
    }

    fn fire_gasp(&mut self, id: &Id, is_due: &dyn Fn(Option<GaspTiming>) -> bool) {
        let rules = self.content.artifacts[id].gasp.iter().cloned();
        let due: Vec<Rule> =
            rules.map(|rule| rule.with_effects(|effect| is_due(GaspTiming::of(effect)))).collect();
        let scope = self.actors().scope(Who::Player, None);
        self.fire_rules(&due, Source::Artifact(id.clone()), Trigger::Broken, scope);
    }
}
