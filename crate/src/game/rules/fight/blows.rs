//! Telegraphed attacks land.

use super::Windup;
use crate::content::rule::Trigger;
use crate::content::{Id, Motion, Style};
use crate::game::rules::{Cause, Doing, Event, Gait, Gear, Source, State, Who};
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;

/// The steps that an attack with a retreat backs off.
const RETREAT: u32 = 2;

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
        for blow in &blows {
            self.land_blow(blow);
        }
        for Blow { attacker, windup, .. } in &blows {
            let who = Who::Creature(*attacker);
            let is_able = self.body(who).is_alive() && !self.is_stunned(who) && self.is_playing();
            if let Some(next) =
                self.content.attacks[&windup.attack].then.clone().filter(|_| is_able)
            {
                self.wind_up(*attacker, &next, Who::Player);
            }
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
        let ready_at = if attack.once { u32::MAX } else { self.turn + 1 + attack.cooldown as u32 };
        creature.ready_at.insert(windup.attack.clone(), ready_at);
        let tiles = self.tiles_under(attacker, &windup);
        let victims = tiles.iter().filter_map(|&tile| self.who_is_at(tile));
        let victims = victims
            .filter(|&victim| self.reaches_height(attacker, &windup.attack, victim))
            .collect();
        Some(Blow { attacker, windup, tiles, victims })
    }

    fn land_blow(&mut self, blow: &Blow) {
        let (content, attacker) = (self.content.clone(), Who::Creature(blow.attacker));
        let (id, attack) = (&blow.windup.attack, &content.attacks[&blow.windup.attack]);
        self.emit(Event::Attacked {
            who: self.actor(attacker),
            attack: id.clone(),
            tiles: blow.tiles.clone(),
        });
        self.close_in(blow, attack.motion);
        for &victim in &blow.victims {
            match self.guard_against(attacker).filter(|_| victim == Who::Player) {
                _ if !self.body(victim).is_alive() => {}
                Some(guard) => self.block(blow, &guard),
                None => self.connect(blow, victim),
            }
        }
        if let Some(element) = &attack.leaves {
            self.spill(element, &blow.tiles);
        }
        let scope = self.scope(attacker, Some(Who::Player));
        self.fire_rules(&attack.rules, Source::Attack(id.clone()), Trigger::Attacks, scope);
        if attack.motion == Motion::Retreat && !self.is_stunned(attacker) {
            self.back_off(blow.attacker, RETREAT);
        }
    }

    /// A charge or a leap. A flyer ends it on the ground, where it can be hit.
    fn close_in(&mut self, blow: &Blow, motion: Motion) {
        let attacker = Who::Creature(blow.attacker);
        if !self.body(attacker).is_alive() || self.is_rooted(attacker) {
            return;
        }
        let from = self.body(attacker).at;
        let is_free = |&tile: &Pos| self.is_free_for(attacker, tile);
        let is_footing = |&tile: &Pos| !self.can_fly(attacker) || self.section.bears(tile);
        let (landing, gait) = match motion {
            Motion::Stay | Motion::Retreat => return,
            Motion::Charge => (
                blow.tiles.iter().copied().take_while(is_free).filter(is_footing).last(),
                Gait::Dash,
            ),
            Motion::Leap => {
                let centre = blow.windup.centre;
                let mut spots = [&[centre][..], &centre.neighbours()].concat();
                spots[1..].stable_sort_by_key(|spot| spot.distance_squared(from));
                (
                    spots
                        .into_iter()
                        .filter(is_footing)
                        .find(|spot| *spot == from || is_free(spot)),
                    Gait::Leap,
                )
            }
        };
        if let Some(to) = landing {
            self.relocate(attacker, to, gait);
        }
    }

    /// A parry turns only what comes within arm's reach.
    fn guard_against(&self, attacker: Who) -> Option<Id> {
        let is_near = self.here().within(1, self.body(attacker).at);
        self.scratch
            .guard
            .clone()
            .filter(|id| is_near || self.content.moves[id].style != Style::Parry)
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
        if victim == Who::Player && blow.windup.damage > 0 {
            self.wear(Gear::Armour, 1);
        }
    }

    fn block(&mut self, blow: &Blow, guard: &Id) {
        let (content, attacker) = (self.content.clone(), Who::Creature(blow.attacker));
        let tuning = &content.tuning.fight;
        self.section.quiet_turns = 0;
        self.emit(Event::Blocked { at: self.here() });
        self.succeed(guard, Some(attacker), Trigger::Blocks);
        self.tire(attacker, tuning.block_drain);
        let (gear, wear, stops) = match (self.held(Gear::Shield), self.held(Gear::Weapon)) {
            _ if content.moves[guard].style == Style::Parry => return,
            (Some(_), _) => (Gear::Shield, 1, tuning.shield_stops),
            (None, Some(_)) => (Gear::Weapon, tuning.weapon_block_wear, tuning.weapon_stops),
            (None, None) => (Gear::Weapon, 0, 0),
        };
        let through = (blow.windup.damage * tuning.bare_block_percent + 99) / 100 - stops;
        self.wear(gear, wear);
        if through > 0 {
            self.hurt(Who::Player, through, Some(attacker), self.cause_of(blow));
            self.wear(Gear::Armour, 1);
        }
    }

    fn cause_of(&self, blow: &Blow) -> Cause {
        let monster = self.section.creatures[blow.attacker].monster.clone();
        Cause::Blow { monster, attack: blow.windup.attack.clone() }
    }

    /// Fires the rules on both sides of a blow that has landed.
    pub fn exchange(&mut self, attacker: Who, victim: Who) {
        self.fire(Trigger::Hits, attacker, Some(victim));
        if self.body(victim).is_alive() {
            self.fire(Trigger::Struck, victim, Some(attacker));
        }
    }
}
