//! The attacks that creatures have telegraphed land.

use super::Windup;
use super::telegraph::reaches_height;
use crate::content::Motion;
use crate::content::rule::Trigger;
use crate::game::rules::{Actors, Cause, Event, Gait, Gear, Source, State, Who};
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;

/// The steps that an attacker backs off after an attack with a retreat.
const RETREAT: u32 = 2;

/// One attack at the moment that it lands.
pub(super) struct Blow {
    /// The index of the creature that strikes.
    pub attacker: usize,
    pub windup: Windup,
    pub cause: Cause,
    tiles: Vec<Pos>,
    victims: Vec<Who>,
}

impl State {
    /// Counts every wind-up down, and lands those that are due.
    pub(in crate::game::rules) fn land_blows(&mut self) {
        // Victims are settled for all blows at once, so that none can push the player under
        // another.
        let mut blows = vec![];
        for index in 0..self.section.creatures.len() {
            if let Some(windup) = self.section.creatures[index].count_down(&self.content, self.turn)
            {
                let tiles = self.attack_planner().tiles_under(index, &windup);
                blows.push(Blow::new(self.actors(), index, windup, tiles));
            }
        }
        // An attacker that is about to be hit goes first, so that the log tells of no blow by the dead.
        let victims: Vec<Who> = blows.iter().flat_map(|blow| blow.victims.clone()).collect();
        blows.stable_sort_by_key(|blow| !victims.contains(&Who::Creature(blow.attacker)));
        for blow in &blows {
            blow.land(self);
        }
        // An attack with a `then` is followed at once by the wind-up of the next.
        for Blow { attacker, windup, .. } in &blows {
            let (actors, who) = (self.actors(), Who::Creature(*attacker));
            if let Some(next) = &self.content.attacks[&windup.attack].then
                && actors.is_alive(who)
                && !actors.is_stunned(who)
                && self.is_playing()
                && let Some(windup) = self.attack_planner().plan(*attacker, next, Who::Player)
            {
                windup.begin(self.actors_mut(), *attacker, Who::Player);
            }
        }
    }
}

impl Blow {
    fn new(actors: Actors, attacker: usize, windup: Windup, tiles: Vec<Pos>) -> Self {
        let victims = (tiles.iter().filter_map(|&tile| actors.who_is_at(tile)))
            .filter(|&victim| victim != Who::Creature(attacker))
            .filter(|&victim| reaches_height(actors, attacker, &windup.attack, victim))
            .collect();
        let monster = actors.section.creatures[attacker].monster.clone();
        let cause = Cause::Blow { monster, attack: windup.attack.clone() };
        Self { attacker, windup, cause, tiles, victims }
    }

    fn land(&self, state: &mut State) {
        let (content, attacker) = (state.content.clone(), Who::Creature(self.attacker));
        let (id, attack) = (&self.windup.attack, &content.attacks[&self.windup.attack]);
        let tiles = self.tiles.clone();
        state.actors_mut().announce(attacker, |who| Event::Attacked {
            who,
            attack: id.clone(),
            tiles,
        });
        if let Some((to, gait)) = self.end_of_motion(state.actors(), attack.motion) {
            let crashes = gait == Gait::Dash && self.ends_at_a_wall(state.actors(), to);
            state.relocate(attacker, to, gait);
            if crashes && state.actors().is_alive(attacker) {
                state.fire(Trigger::Crashes, attacker, None);
            }
        }
        for &victim in &self.victims {
            let guard = state.scratch.guard.clone();
            match guard.filter(|guard| {
                victim == Who::Player && self.is_met_by(state.actors(), state.rulebook(), guard)
            }) {
                _ if !state.actors().is_alive(victim) => {}
                Some(guard) => self.land_on_guard(state, &guard),
                None => self.hit(state, victim),
            }
        }
        if let Some(element) = &attack.leaves {
            state.spill(element, &self.tiles);
        }
        self.fire_own_rules(state, Trigger::Attacks, Who::Player);
        if attack.motion == Motion::Retreat && !state.actors().is_stunned(attacker) {
            state.back_off(self.attacker, RETREAT);
        }
    }

    fn hit(&self, state: &mut State, victim: Who) {
        let (attacker, damage) = (Who::Creature(self.attacker), self.windup.damage);
        state.hurt(victim, damage, Some(attacker), self.cause.clone());
        self.fire_own_rules(state, Trigger::Hits, victim);
        state.fire_hit(attacker, victim);
        if matches!(victim, Who::Creature(_)) && state.is_playing() {
            state.fire(Trigger::Crossfire, Who::Player, Some(victim));
        }
        if victim == Who::Player && damage > 0 {
            state.wear_down(Gear::Armour, 1);
        }
    }

    pub(super) fn fire_own_rules(&self, state: &mut State, trigger: Trigger, other: Who) {
        let (content, id) = (state.content.clone(), &self.windup.attack);
        let scope = state.actors().scope(Who::Creature(self.attacker), Some(other));
        state.fire_rules(&content.attacks[id].rules, Source::Attack(id.clone()), trigger, scope);
    }

    /// Whether a charge that stops on `end` has something solid in front of it.
    fn ends_at_a_wall(&self, actors: Actors, end: Pos) -> bool {
        let way = actors.position(Who::Creature(self.attacker)).facing(end);
        !actors.section.admits(end.step(way))
    }

    /// Where a charge or a leap takes the attacker. A flyer ends on the ground, where it can be hit.
    fn end_of_motion(&self, actors: Actors, motion: Motion) -> Option<(Pos, Gait)> {
        let attacker = Who::Creature(self.attacker);
        if !actors.is_alive(attacker) || actors.is_rooted(attacker) {
            return None;
        }
        let from = actors.position(attacker);
        let is_free = |&tile: &Pos| actors.is_free_for(attacker, tile);
        let is_footing =
            |&tile: &Pos| !actors.can_fly(attacker) || actors.section.can_stand_on(tile);
        match motion {
            Motion::Stay | Motion::Retreat => None,
            Motion::Charge => {
                let path = self.tiles.iter().copied().take_while(is_free).filter(is_footing);
                Some((path.last()?, Gait::Dash))
            }
            Motion::Leap => {
                let centre = self.windup.centre;
                let mut spots = [&[centre][..], &centre.neighbours()].concat();
                spots[1..].stable_sort_by_key(|spot| spot.distance_squared(from));
                let mut spots = spots.into_iter().filter(is_footing);
                Some((spots.find(|spot| *spot == from || is_free(spot))?, Gait::Leap))
            }
        }
    }
}
