//! The order of a turn: the player's deed, the company's, the blows that fall due, the creatures, then upkeep.

use super::HouseDeed;
use super::{Action, Cause, Deed, Event, Refusal, Stage, State, Who};
use crate::content::Style;
use crate::content::rule::Trigger;

impl State {
    pub fn step(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        let plan = self.plan(action)?;
        let (from, ground_seen) = (self.here(), self.ground_seen);
        self.play(&plan.deed);
        match action {
            Action::Explore | Action::Travel { .. } => {
                let is_stuck = self.note_pace(action, from, self.ground_seen > ground_seen);
                self.emit(Event::Progress { go_on: !is_stuck && self.should_go_on(action, &plan) })
            }
            Action::Sleep => self.emit(Event::Progress { go_on: self.player.asleep }),
            _ => {}
        }
        Ok(self.take_events())
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.scratch).events
    }

    pub fn play(&mut self, deed: &Deed) {
        let takes_a_turn = self.is_playing() && self.takes_a_turn(deed);
        let (sight, ground_seen) = (self.sight(), self.ground_seen);
        if !matches!(deed, Deed::Reel(_)) {
            self.reel(false);
        }
        if !matches!(deed, Deed::Talk(_)) {
            self.talk = None;
        }
        let (phase, zones) = (self.phase(), self.boundaries_round_player());
        let (from, was_playing) = (self.place_in_cave(), self.is_playing());
        self.perform(deed);
        self.cross_boundaries(&zones);
        if was_playing && *deed != Deed::Descend && self.place_in_cave() != from {
            self.cross_zones(Some(from));
        }
        let from = self.place_in_cave();
        if takes_a_turn && self.is_playing() {
            self.company_acts();
            self.land_blows();
            self.creatures_act();
            self.upkeep(deed);
            self.release_gasp_at_hunter();
            // A blow may have pushed the player over a line.
            if self.place_in_cave() != from {
                self.cross_zones(Some(from));
            }
        }
        self.make_progress(ground_seen);
        self.let_curse_out();
        if self.phase() != phase {
            self.turn_the_glow();
        }
        self.tend_camps();
        self.part_with_the_dead();
        self.player.body.stamina = self.player.body.stamina.min(self.max_stamina(Who::Player));
        if self.sight() != sight {
            self.look();
        }
        self.section.creatures.retain(|creature| creature.body.is_alive());
        self.player.body.afflictions.iter_mut().for_each(|affliction| affliction.fresh = false);
        self.section.clouds.iter_mut().for_each(|cloud| cloud.fresh = false);
        self.begin_siege();
        self.take_note();
    }

    fn takes_a_turn(&self, deed: &Deed) -> bool {
        match deed {
            // The cave waits, so there is nothing to be gained by hiding in the pack.
            _ if self.is_at_home() => false,
            Deed::House(deed) => matches!(deed, HouseDeed::CallOn(_)),
            Deed::Halt(_)
            | Deed::Wake
            | Deed::Reel(_)
            | Deed::Transfer(_)
            | Deed::Talk(_)
            | Deed::Order(..)
            | Deed::Dismiss(_) => false,
            Deed::Power(level) => self.is_hunted() && *level != self.player.power,
            Deed::Perform { id, .. } => self.content.moves[id].style != Style::Land,
            _ => true,
        }
    }

    fn perform(&mut self, deed: &Deed) {
        match *deed {
            Deed::Step(to) => self.walk(to),
            Deed::Open(at) => self.open_by_hand(at),
            Deed::Wait => self.rest(),
            Deed::Sleep => self.sleep(),
            Deed::Wake => self.wake(),
            Deed::Power(level) => self.set_power(level),
            Deed::GoDeeper => self.make_offer(),
            Deed::Take => self.pick_up(true),
            Deed::TakeOne(ref item) => self.take_one(item),
            Deed::Descend => self.descend(),
            Deed::Perform { ref id, at } => self.perform_move(id, at),
            Deed::Use(slot) => self.use_item(slot),
            Deed::Drop(slot) => self.drop_item(slot),
            Deed::Stow(gear) => self.stow(gear),
            Deed::Swap(slot, ref item) => self.swap(slot, item),
            Deed::Gather(at) => self.gather(at),
            Deed::Reel(land) => self.reel(land),
            Deed::Craft { ref recipe, ref slots } => self.craft(recipe, slots),
            Deed::Choose(index) => self.choose(index),
            Deed::Break(index) => self.break_artifact(index),
            Deed::Invoke(index) => self.invoke(index),
            Deed::Transfer(slot) => self.transfer(slot),
            Deed::Talk(ref deed) => self.perform_in_talk(deed),
            Deed::Seize(index) => self.seize(index),
            Deed::Order(companion, order) => self.order(companion, order),
            Deed::Feed { companion, slot } => self.feed(companion, slot),
            Deed::Dismiss(companion) => self.dismiss(companion),
            Deed::House(ref deed) => self.perform_at_home(deed),
            Deed::Abandon => self.stage = Stage::Dead(Cause::Abandoned),
            Deed::Halt(ref halt) => self.emit(Event::Halted(halt.clone())),
        }
    }

    /// Lamps and curses go by new ground and not by turns, so that taking one's time changes nothing.
    fn make_progress(&mut self, seen_before: u32) {
        self.absolve((self.ground_seen - seen_before) as i32);
        let stretch = self.content.tuning.player.stretch;
        for _ in seen_before / stretch..self.ground_seen / stretch {
            self.wear(super::Gear::Lamp, 1);
            self.fire(Trigger::Explores, Who::Player, None);
        }
    }

    fn upkeep(&mut self, deed: &Deed) {
        self.elements_act();
        for who in self.everyone().collect::<Vec<_>>() {
            self.fire(Trigger::TurnEnds, who, None);
        }
        if !self.is_playing() {
            return;
        }
        let (was_helpless, was_flying) =
            (self.is_stunned(Who::Player), self.is_airborne(Who::Player));
        self.player.body.age_afflictions();
        for creature in &mut self.section.creatures {
            creature.body.age_afflictions();
        }
        self.company.iter_mut().for_each(|companion| companion.body.age_afflictions());
        if was_flying && !self.is_airborne(Who::Player) {
            self.emit(Event::CameDown);
            self.come_down();
        }
        self.turn += 1;
        self.section.quiet_turns = if self.is_hunted() { self.section.quiet_turns + 1 } else { 0 };
        self.rot_corpses();
        self.creatures_catch_breath();
        self.catch_breath(deed, was_helpless);
    }
}
