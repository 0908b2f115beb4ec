//! Setting creatures hunting, and putting them to sleep.

use crate::game::rules::actors::ActorsMut;
use crate::game::rules::{Awareness, Creature, Event, State, Who};
use crate::grid::Pos;

/// Changes how aware creatures are of the player.
pub struct Alarm<'a>(ActorsMut<'a>);

impl State {
    pub fn alarm(&mut self) -> Alarm<'_> {
        Alarm(self.actors_mut())
    }
}

impl Alarm<'_> {
    /// Sets a creature hunting. The alarm passes from each creature to those near it, so that a
    /// group comes together and not one by one.
    pub fn raise(&mut self, index: usize) {
        if self.0.section.creatures[index].is_hunting() {
            return;
        }
        self.alert(index);
        let mut callers = vec![index];
        while let Some(caller) = callers.pop() {
            callers.extend(self.alert_neighbours(caller));
        }
    }

    /// Alerts those that a creature can see nearby, and returns them. A sleeper has to be nearer.
    fn alert_neighbours(&mut self, index: usize) -> Vec<usize> {
        let actors = self.0.read();
        let (tuning, origin) =
            (&actors.content.tuning.creatures, actors.position(Who::Creature(index)));
        let earshot = actors.section.sight_from(origin, tuning.alarm_radius);
        let waking_radius = tuning.waking_radius;
        self.alert_all(|awareness, at| match awareness {
            Awareness::Unaware => earshot.contains(&at),
            Awareness::Asleep { .. } => earshot.contains(&at) && origin.within(waking_radius, at),
            _ => false,
        })
    }

    /// A noise carries through rock, and wakes sleepers. Returns how many it set hunting.
    pub fn make_noise(&mut self, origin: Pos, radius: i32) -> usize {
        self.alert_all(|_, at| origin.within(radius, at)).len()
    }

    /// Puts a creature to sleep by an effect, and says so unless it was asleep already. A guardian
    /// that has been roused stays awake, or one Artifact would be the answer to all of them.
    pub fn lull(&mut self, who: Who) {
        let actors = self.0.read();
        if matches!(who, Who::Creature(index) if actors.is_hunter(who) && actors.monster(index).is_guardian())
        {
            return;
        }
        let is_awake = |one: &mut Creature| !matches!(one.awareness, Awareness::Asleep { .. });
        if self.0.creature(who).is_some_and(is_awake) {
            self.0.announce(who, |who| Event::FellAsleep { who });
        }
        self.put_to_sleep(who);
    }

    pub fn put_to_sleep(&mut self, who: Who) {
        self.0.interrupt(who);
        if let Some(creature) = self.0.creature(who) {
            creature.awareness = Awareness::Asleep { stirred: false };
        }
    }

    /// A guardian does not leave its hall for what it hears.
    fn alert_all(&mut self, hears: impl Fn(Awareness, Pos) -> bool) -> Vec<usize> {
        let actors = self.0.read();
        let alerted = actors.section.living_creatures().filter(|&(index, creature)| {
            !creature.is_hunting()
                && hears(creature.awareness, creature.body.at)
                && actors.section.is_unlocked(creature.body.at)
                && !actors.monster(index).is_guardian()
                && !actors.is_unconscious(Who::Creature(index))
        });
        let alerted: Vec<usize> = alerted.map(|(index, _)| index).collect();
        alerted.iter().for_each(|&index| self.alert(index));
        alerted
    }

    fn alert(&mut self, index: usize) {
        let (actors, who) = (self.0.read(), Who::Creature(index));
        // A creature that starts far off needs more time to arrive before it gives up.
        let distance = actors.position(who).steps_to(actors.here());
        let patience = actors.content.tuning.creatures.memory_turns + distance;
        let awareness = Awareness::Hunting { last_seen: actors.here(), patience };
        self.0.section.creatures[index].awareness = awareness;
        self.0.section.reset_quiet_turns();
        if !self.0.read().is_unconscious(who) {
            self.0.announce(who, |who| Event::Noticed { who });
        }
    }
}
