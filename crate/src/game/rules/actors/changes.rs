//! The changes to an actor that set off no content rule. Those that do are in `damage` and
//! `movement`.

use super::{Actors, Body, Who};
use crate::content::{Content, Id};
use crate::game::rules::{Activity, Company, Creature, Event, Gait, House, Player, Section, State};
use crate::grid::Pos;

/// Changes the actors on the present map, and reports each change as an event.
pub struct ActorsMut<'a> {
    pub content: &'a Content,
    pub section: &'a mut Section,
    player: &'a mut Player,
    company: &'a mut Company,
    house: Option<&'a House>,
    events: &'a mut Vec<Event>,
}

impl State {
    pub fn actors_mut(&mut self) -> ActorsMut<'_> {
        let Self { content, section, player, company, house, events, .. } = self;
        ActorsMut { content, section, player, company, house: house.as_ref(), events }
    }
}

impl ActorsMut<'_> {
    pub fn read(&self) -> Actors<'_> {
        let Self { content, section, player, company, house, .. } = self;
        Actors { content, section, player, company, house: *house }
    }

    pub fn body(&mut self, who: Who) -> &mut Body {
        match who {
            Who::Player => &mut self.player.body,
            Who::Creature(index) => &mut self.section.creatures[index].body,
            Who::Companion(index) => &mut self.company[index].body,
        }
    }

    pub fn creature(&mut self, who: Who) -> Option<&mut Creature> {
        if let Who::Creature(index) = who { Some(&mut self.section.creatures[index]) } else { None }
    }

    /// Emits the event that `make` builds round `who`.
    pub fn announce(
        &mut self,
        who: Who,
        make: impl FnOnce(crate::game::rules::ActorSnapshot) -> Event,
    ) {
        let event = make(self.read().actor(who));
        self.events.push(event);
    }

    /// Puts `who` on `to`. It checks nothing and springs nothing: `State::relocate` does both.
    pub fn shift(&mut self, who: Who, to: Pos, gait: Gait) {
        self.announce(who, |who| Event::Moved { who, to, gait });
        self.body(who).at = to;
    }

    pub fn afflict(&mut self, who: Who, status: &Id, turns: i32) {
        // Creatures act after the player, so for them this turn already counts.
        let fresh = who == Who::Player;
        if self.body(who).add_status(status, turns, fresh) {
            self.announce(who, |who| Event::Afflicted { who, status: status.clone() });
        }
        if self.content.statuses[status].stuns {
            self.interrupt(who);
        }
    }

    /// Makes a creature lose this turn, and any attack that it was winding up.
    pub fn interrupt(&mut self, who: Who) {
        let Some(creature) = self.creature(who) else { return };
        let was_winding_up = match creature.activity {
            Activity::Recovering(_) => return,
            Activity::Nothing => false,
            Activity::WindingUp(_) => true,
        };
        creature.activity = Activity::Recovering(1);
        if was_winding_up {
            self.announce(who, |who| Event::Interrupted { who });
        }
    }

    /// Heals a creature. A guardian heals only as far as the start of its present phase.
    pub fn heal_creature(&mut self, who: Who, health: i32) {
        let content = self.content;
        let Some(creature) = self.creature(who) else { return };
        let missing = creature.health_for_phase(content, creature.phase) - creature.body.health;
        let healed = health.min(missing);
        if healed > 0 {
            creature.body.health += healed;
            self.announce(who, |who| Event::Healed { who, healed });
        }
    }

    /// Counts one turn off everyone's statuses.
    pub fn age_statuses(&mut self) {
        self.player.body.age_statuses();
        self.section.creatures.iter_mut().for_each(|creature| creature.body.age_statuses());
        self.company.bodies_mut().for_each(Body::age_statuses);
    }
}
