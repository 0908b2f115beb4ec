//! The order of a turn: the player's deed, the blows that fall due, the creatures, then upkeep.

use super::{Action, Cause, Deed, Event, Refusal, Stage, State, Who};
use crate::content::rule::Trigger;

impl State {
    pub fn step(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        let plan = self.plan(action)?;
        self.play(&plan.deed);
        if matches!(action, Action::Explore | Action::Travel { .. }) {
            self.emit(Event::Progress { go_on: self.should_go_on(action, &plan) });
        }
        Ok(self.take_events())
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.scratch).events
    }

    pub fn play(&mut self, deed: &Deed) {
        let takes_a_turn = self.is_playing() && !matches!(deed, Deed::Halt(_));
        self.perform(deed);
        if takes_a_turn && self.is_playing() {
            self.land_blows();
            self.creatures_act();
            self.upkeep(deed);
        }
        self.section.creatures.retain(|creature| creature.body.is_alive());
        self.player.body.afflictions.iter_mut().for_each(|affliction| affliction.fresh = false);
        self.take_note();
    }

    fn perform(&mut self, deed: &Deed) {
        match *deed {
            Deed::Step(to) => self.walk(to),
            Deed::Open(at) => self.open_by_hand(at),
            Deed::Wait => self.fire(Trigger::Waits, Who::Player, None),
            Deed::Take => self.pick_up(true),
            Deed::Descend => self.descend(),
            Deed::Perform { ref id, at } => self.perform_move(id, at),
            Deed::Use(slot) => self.use_item(slot),
            Deed::Drop(slot) => self.drop_item(slot),
            Deed::Stow(hand) => self.stow(hand),
            Deed::Choose(index) => self.choose(index),
            Deed::Break(index) => self.break_artifact(index),
            Deed::Abandon => self.stage = Stage::Dead(Cause::Abandoned),
            Deed::Halt(ref halt) => self.emit(Event::Halted(halt.clone())),
        }
    }

    fn upkeep(&mut self, deed: &Deed) {
        let was_helpless = self.is_stunned(Who::Player);
        let sight = self.sight();
        for who in self.everyone().collect::<Vec<_>>() {
            self.fire(Trigger::TurnEnds, who, None);
        }
        self.player.body.age_afflictions();
        for creature in &mut self.section.creatures {
            creature.body.age_afflictions();
        }
        self.turn += 1;
        self.catch_breath(*deed == Deed::Wait, was_helpless);
        if self.sight() != sight {
            self.look();
        }
    }
}
