//! A creature's death, and what it leaves. A key lies on top of a corpse and never in it, so that
//! nothing that destroys the corpse can lose the key.

use crate::content::Habit;
use crate::content::rule::Trigger;
use crate::game::rules::{Event, State, ThingKind, Who};
use crate::grid::Pos;

impl State {
    pub fn kill(&mut self, index: usize, by: Option<Who>) {
        let who = Who::Creature(index);
        self.section.creatures[index].body.health = 0;
        self.actors_mut().announce(who, |who| Event::Died { who });
        // Whatever it bursts into comes first, so that it does not burn its own corpse.
        self.fire(Trigger::Dies, who, by);
        let is_a_cannon = self.actors().has_habit(who, Habit::Seizable);
        let creature = &mut self.section.creatures[index];
        let corpse = creature.take_corpse(self.turn + self.content.tuning.fight.corpse_turns);
        if !is_a_cannon && !creature.summoned {
            let at = creature.body.at;
            self.leave_near(at, corpse);
        }
        self.drop_key(index);
        // If the player has already left the cave, the reward for this guardian was given then.
        if self.actors().monster(index).is_guardian() && self.is_playing() {
            self.artifacts.reward_for_guardian(&self.content, &mut self.events);
            // What it summoned dies with it, so that no fight ends in mopping up.
            for other in 0..self.section.creatures.len() {
                let creature = &self.section.creatures[other];
                if creature.summoned && creature.body.is_alive() {
                    self.kill(other, None);
                }
            }
        }
        self.credit_kill(index, by);
    }

    /// Sends a creature over an edge, with all that it carries except a key.
    pub(in crate::game::rules) fn kill_by_fall(
        &mut self,
        index: usize,
        into: Pos,
        by: Option<Who>,
    ) {
        self.actors_mut().announce(Who::Creature(index), |who| Event::Fell { who, into });
        let creature = &mut self.section.creatures[index];
        creature.body.health = 0;
        creature.take_goods();
        self.drop_key(index);
        self.credit_kill(index, by);
    }

    /// Call this whenever a creature leaves the cave, by death or in any other way.
    pub(in crate::game::rules) fn drop_key(&mut self, index: usize) {
        let creature = &mut self.section.creatures[index];
        if let Some(lock) = creature.key.take() {
            let at = creature.body.at;
            // A keeper can die out of sight, and nothing else would lead the player back to its key.
            let ground = self.leave_near(at, ThingKind::Key { lock });
            self.add_to_map(&[ground]);
        }
    }

    /// Returns the tile that it is left on.
    pub(in crate::game::rules) fn leave_near(&mut self, at: Pos, thing: ThingKind) -> Pos {
        let ground = self.hazards().safe_ground_near(at);
        self.section.put(ground, thing);
        if ground == self.here() && self.player.body.is_alive() {
            self.pickup().take_in_passing();
        }
        ground
    }

    fn credit_kill(&mut self, index: usize, killer: Option<Who>) {
        if let Some(killer) = killer.filter(|_| !self.section.creatures[index].summoned) {
            self.fire(Trigger::Kills, killer, Some(Who::Creature(index)));
        }
        if killer != Some(Who::Player) && !self.section.creatures[index].summoned {
            self.fire(Trigger::Outlives, Who::Player, Some(Who::Creature(index)));
        }
    }
}
