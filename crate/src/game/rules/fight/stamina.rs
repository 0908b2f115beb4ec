//! Stamina pays for moves. Running out costs the player a turn, and a creature the fight.

use crate::content::rule::Quantity;
use crate::content::rule::Trigger;
use crate::game::rules::power::STEADY;
use crate::game::rules::{Deed, Event, Refusal, State, Who};

impl State {
    pub fn max_stamina(&self, who: Who) -> i32 {
        match who {
            Who::Player => self.own(Quantity::MaxStamina, self.content.tuning.stamina.most).max(1),
            Who::Creature(index) => self.monster(index).stamina,
            Who::Companion(index) => self.companion_kind(index).stamina,
        }
    }

    pub fn is_unconscious(&self, who: Who) -> bool {
        self.body(who).has(&self.content.tuning.creatures.unconscious)
    }

    pub fn exert(&mut self, stamina: i32) {
        self.scratch.exerted |= stamina > 0;
        self.tire(Who::Player, stamina);
    }

    pub fn tire(&mut self, who: Who, stamina: i32) {
        let body = self.body_mut(who);
        let gives_out = body.is_alive() && (1..=stamina).contains(&body.stamina);
        body.stamina = (body.stamina - stamina).max(0);
        if let Who::Creature(index) = who
            && gives_out
        {
            self.knock_out(index);
        }
    }

    pub fn refresh(&mut self, who: Who, stamina: i32) {
        let most = self.max_stamina(who);
        let body = self.body_mut(who);
        body.stamina = (body.stamina + stamina).min(most);
    }

    /// Any but a guardian forgets the player, who may as well rob it or walk on as finish it.
    fn knock_out(&mut self, index: usize) {
        let (content, who) = (self.content.clone(), Who::Creature(index));
        let tuning = &content.tuning.creatures;
        let is_guardian = self.monster(index).is_guardian();
        let turns =
            if is_guardian { tuning.guardian_unconscious_turns } else { tuning.unconscious_turns };
        self.afflict(who, &tuning.unconscious, turns);
        if !is_guardian {
            self.lull(who);
        }
        if !self.section.creatures[index].summoned && self.section.known.sees(self.body(who).at) {
            self.fire(Trigger::KnocksOut, Who::Player, Some(who));
        }
    }

    pub fn creatures_catch_breath(&mut self) {
        let breathes = self.turn.is_multiple_of(self.content.tuning.creatures.breath_turns);
        for who in
            self.everyone().skip(usize::from(self.player.body.is_alive())).collect::<Vec<_>>()
        {
            match self.body(who).stamina {
                0 if self.is_unconscious(who) => {}
                0 => self.refresh(who, self.max_stamina(who)),
                _ => self.refresh(who, breathes.into()),
            }
        }
    }

    pub fn catch_breath(&mut self, deed: &Deed, was_helpless: bool) {
        let content = self.content.clone();
        let tuning = &content.tuning.stamina;
        // With no fight on, raised power gutters before it can lay the player out.
        if !self.is_hunted() && self.burn() > 0 && self.player.body.stamina <= self.burn() {
            self.set_power(STEADY);
        }
        self.exert(self.burn());
        let gain = match deed {
            _ if was_helpless => tuning.coming_round,
            _ if self.player.body.stamina == 0 => {
                self.set_power(STEADY);
                return self.afflict(Who::Player, &tuning.passed_out, 1);
            }
            // Otherwise a pause after each hushed step would make them free.
            _ if self.scratch.exerted || self.is_sneaking_at(self.here()) => 0,
            Deed::Sleep => self.own(Quantity::Recovery, tuning.sleeping).max(1),
            Deed::Wait => self.own(Quantity::Recovery, tuning.resting),
            _ if !self.is_hunted() => tuning.at_ease,
            _ => self.turn.is_multiple_of(tuning.drift_turns).into(),
        };
        self.refresh(Who::Player, gain);
        if self.player.body.stamina == self.max_stamina(Who::Player) {
            self.wake();
        }
    }

    /// Topping up lets near hunters rally, so that a rest after each blow does not pay. Lying in
    /// wait at full stamina is free.
    pub fn rest(&mut self) {
        let content = self.content.clone();
        let tuning = &content.tuning;
        let (stamina, most) = (self.player.body.stamina, self.max_stamina(Who::Player));
        // Under a curse that shortens the bar, nearly every rest is needed.
        let bar = most.max(tuning.stamina.most);
        let is_needed =
            tuning.stamina.strain.iter().any(|step| stamina * 100 <= bar * step.percent);
        if stamina < most && !is_needed && !self.is_stunned(Who::Player) {
            for index in 0..self.section.creatures.len() {
                let (who, creature) = (Who::Creature(index), &self.section.creatures[index]);
                let before = creature.body.health;
                if creature.is_hunting()
                    && creature.body.at.within(tuning.creatures.rally_radius, self.here())
                    && !self.is_airborne(who)
                    && creature.body.afflictions.is_empty()
                {
                    self.heal_creature(who, tuning.creatures.rally_health);
                }
                if self.body(who).health > before {
                    self.emit(Event::Rallied { who: self.actor(who) });
                }
            }
        }
        self.fire(Trigger::Waits, Who::Player, None);
    }

    pub fn plan_sleep(&self) -> Result<Deed, Refusal> {
        if self.is_hunted() {
            Err(Refusal::Hunted)
        } else if self.section.slept && self.player.body.stamina == self.max_stamina(Who::Player) {
            Err(Refusal::NotTired)
        } else {
            Ok(Deed::Sleep)
        }
    }

    pub fn sleep(&mut self) {
        if !self.player.asleep {
            self.set_power(STEADY);
            self.player.asleep = true;
            self.emit(Event::Slept);
            self.sleep_the_glow_on();
            self.look();
        }
    }

    pub fn wake(&mut self) {
        if std::mem::take(&mut self.player.asleep) {
            self.emit(Event::Woke);
            self.look();
        }
    }
}
