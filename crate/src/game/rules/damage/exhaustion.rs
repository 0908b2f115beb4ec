//! Losing and regaining stamina. A creature that runs out is knocked out.

use crate::content::rule::Trigger;
use crate::game::rules::{State, Who};

impl State {
    /// Spends the player's stamina on something that they do, so that none comes back this turn.
    pub(in crate::game::rules) fn exert(&mut self, stamina: i32) {
        self.scratch.exerted |= stamina > 0;
        self.tire(Who::Player, stamina);
    }

    pub fn tire(&mut self, who: Who, stamina: i32) {
        let mut actors = self.actors_mut();
        let body = actors.body(who);
        let runs_out = body.is_alive() && (1..=stamina).contains(&body.stamina);
        body.stamina = (body.stamina - stamina).max(0);
        if let Who::Creature(index) = who
            && runs_out
        {
            let tuning = &self.content.tuning.creatures;
            let is_guardian = self.actors().monster(index).is_guardian();
            let turns = if is_guardian {
                tuning.guardian_unconscious_turns
            } else {
                tuning.unconscious_turns
            };
            self.knock_out(index, turns);
        }
    }

    pub(in crate::game::rules) fn refresh(&mut self, who: Who, stamina: i32) {
        let most = self.actors().max_stamina(who, self.rulebook());
        let mut actors = self.actors_mut();
        let body = actors.body(who);
        body.stamina = (body.stamina + stamina).min(most);
    }

    /// Any creature but a guardian forgets the player, who may then rob it, finish it or walk on.
    pub(in crate::game::rules) fn knock_out(&mut self, index: usize, turns: i32) {
        let (content, who) = (self.content.clone(), Who::Creature(index));
        self.actors_mut().afflict(who, &content.tuning.creatures.unconscious, turns);
        if !self.actors().monster(index).is_guardian() {
            self.alarm().put_to_sleep(who);
        }
        let creature = &self.section.creatures[index];
        if !creature.summoned && self.section.memory.sees(creature.body.at) {
            self.fire(Trigger::KnocksOut, Who::Player, Some(who));
        }
    }
}
