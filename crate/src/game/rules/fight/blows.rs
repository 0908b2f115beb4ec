//! Telegraphed attacks land.

use super::Windup;
use crate::content::rule::Trigger;
use crate::content::{Id, Motion};
use crate::game::rules::{Cause, Doing, Event, Gait, Hand, Source, State, Who};
use crate::grid::Pos;

struct Blow {
    attacker: usize,
    windup: Windup,
    tiles: Vec<Pos>,
    victims: Vec<Who>,
}

impl State {
    pub fn land_blows(&mut self) {
        // Victims are settled for all blows at once, so that none can push the player under another.
        let blows: Vec<Blow> =
            (0..self.section.creatures.len()).filter_map(|index| self.fall_due(index)).collect();
        for blow in blows {
            self.land(&blow);
        }
    }

    fn fall_due(&mut self, attacker: usize) -> Option<Blow> {
        let creature = &mut self.section.creatures[attacker];
        let Doing::WindingUp(windup) = &mut creature.doing else { return None };
        windup.turns -= 1;
        if windup.turns > 0 || !creature.body.is_alive() {
            return None;
        }
        let windup = windup.clone();
        let attack = &self.content.attacks[&windup.attack];
        creature.doing = Doing::Recovering(1 + attack.recover);
        creature.ready_at.insert(windup.attack.clone(), self.turn + 1 + attack.cooldown as u32);
        let tiles = self.tiles_under(attacker, &windup);
        let victims = tiles.iter().filter_map(|&tile| self.who_is_at(tile)).collect();
        Some(Blow { attacker, windup, tiles, victims })
    }

    fn land(&mut self, blow: &Blow) {
        let attacker = Who::Creature(blow.attacker);
        let attack = blow.windup.attack.clone();
        self.emit(Event::Attacked { who: self.actor(attacker), attack, tiles: blow.tiles.clone() });
        self.follow_through(blow);
        for &victim in &blow.victims {
            if !self.body(victim).is_alive() {
                continue;
            }
            match self.scratch.guard.clone().filter(|_| victim == Who::Player) {
                Some(guard) => self.block(blow, &guard),
                None => self.connect(blow, victim),
            }
        }
    }

    fn follow_through(&mut self, blow: &Blow) {
        let attacker = Who::Creature(blow.attacker);
        if !self.body(attacker).is_alive() || self.is_rooted(attacker) {
            return;
        }
        let from = self.body(attacker).at;
        let (landing, gait) = match self.content.attacks[&blow.windup.attack].motion {
            Motion::Stay => return,
            Motion::Charge => (
                blow.tiles.iter().copied().take_while(|&tile| self.is_free(tile)).last(),
                Gait::Dash,
            ),
            Motion::Leap => {
                let centre = blow.windup.centre;
                let mut spots = [&[centre][..], &centre.neighbours()].concat();
                spots[1..].sort_by_key(|spot| spot.distance_squared(from));
                (spots.into_iter().find(|&spot| spot == from || self.is_free(spot)), Gait::Leap)
            }
        };
        if let Some(to) = landing {
            self.relocate(attacker, to, gait);
        }
    }

    fn connect(&mut self, blow: &Blow, victim: Who) {
        let content = self.content.clone();
        let attacker = Who::Creature(blow.attacker);
        let id = &blow.windup.attack;
        self.hurt(victim, blow.windup.damage, Some(attacker), self.cause_of(blow));
        let scope = self.scope(attacker, Some(victim));
        self.fire_rules(
            &content.attacks[id].rules,
            Source::Attack(id.clone()),
            Trigger::Hits,
            scope,
        );
        self.exchange(attacker, victim);
    }

    fn block(&mut self, blow: &Blow, guard: &Id) {
        let attacker = Who::Creature(blow.attacker);
        let tuning = &self.content.tuning.fight;
        let (weapon_wear, bare_percent) = (tuning.weapon_block_wear, tuning.bare_block_percent);
        self.emit(Event::Blocked { at: self.here() });
        self.emit(Event::Succeeded { id: guard.clone(), on: Some(self.actor(attacker)) });
        if self.player.shield.is_some() {
            self.wear(Hand::Shield, 1);
        } else if self.player.weapon.is_some() {
            self.wear(Hand::Weapon, weapon_wear);
        } else {
            let through = (blow.windup.damage * bare_percent + 99) / 100;
            self.hurt(Who::Player, through, Some(attacker), self.cause_of(blow));
        }
        self.fire_move(guard, Trigger::Blocks, Some(attacker));
    }

    fn cause_of(&self, blow: &Blow) -> Cause {
        let monster = self.section.creatures[blow.attacker].monster.clone();
        Cause::Blow { monster, attack: blow.windup.attack.clone() }
    }

    /// Fires the rules on both sides of a blow that has landed.
    pub(super) fn exchange(&mut self, attacker: Who, victim: Who) {
        self.fire(Trigger::Hits, attacker, Some(victim));
        if self.body(victim).is_alive() {
            self.fire(Trigger::Struck, victim, Some(attacker));
        }
    }
}
