//! A creature picks an attack, and marks where it will fall.

use serde::{Deserialize, Serialize};

use crate::content::rule::{Effect, Quantity, Rule};
use crate::content::{Attack, Id, Shape};
use crate::game::rules::{Doing, Event, State, Who};
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Windup {
    pub attack: Id,
    pub aim: Aim,
    /// Where its target stood when it was shown.
    pub centre: Pos,
    pub damage: i32,
    /// 1 lands after the player's next action.
    pub turns: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// A line's tiles run outwards from the attacker.
    Tiles(Vec<Pos>),
    Player,
}

impl State {
    /// Starts the first of its attacks that is ready and would reach, if there is one.
    pub fn telegraph(&mut self, index: usize) -> bool {
        let ready: Vec<Id> =
            self.attacks_of(index).filter(|id| self.is_ready(index, id)).cloned().collect();
        let at = self.section.creatures[index].body.at;
        // It turns on a companion only when that is close, and the player is out of its reach.
        let company = self
            .everyone()
            .filter(|&who| matches!(who, Who::Companion(_)) && self.body(who).at.steps_to(at) <= 2);
        let targets: Vec<Who> = [Who::Player].into_iter().chain(company).collect();
        targets.into_iter().any(|target| ready.iter().any(|id| self.wind_up(index, id, target)))
    }

    /// Damage is fixed here, and after this only the target's defences change it.
    pub(super) fn wind_up(&mut self, index: usize, id: &Id, target: Who) -> bool {
        let Some(aim) = self.aim(index, id, self.section.creatures[index].body.at, target) else {
            return false;
        };
        let (damage, least) = (self.force_of(index, id), self.content.attacks[id].windup);
        let turns = self
            .modified(Quantity::Windup, least, Who::Player, Some(Who::Creature(index)))
            .max(least);
        let windup =
            Windup { attack: id.clone(), aim, centre: self.body(target).at, damage, turns };
        self.section.creatures[index].doing = Doing::WindingUp(windup);
        self.emit(Event::Telegraphed {
            who: self.actor(Who::Creature(index)),
            attack: id.clone(),
            target: self.actor(target),
        });
        true
    }

    /// The damage that an attack would be telegraphed with now.
    pub fn force_of(&self, index: usize, id: &Id) -> i32 {
        let (who, tuning) = (Who::Creature(index), &self.content.tuning);
        let base = self.content.attacks[id].damage;
        if base == 0 {
            return 0;
        }
        let grown = base + self.section.creatures[index].might / tuning.endless.depths_a_damage;
        let weakest = tuning.creatures.condition.last().map_or(0, |step| step.percent);
        let is_weak = self.body(who).health * 100 <= self.max_health(who) * weakest;
        let percent = if is_weak { tuning.creatures.weak_percent } else { 100 };
        self.modified(Quantity::AttackDamage, (grown * percent + 50) / 100, who, Some(Who::Player))
            .max(1)
    }

    fn attacks_of(&self, index: usize) -> impl Iterator<Item = &Id> + Clone {
        self.monster(index).attacks_in(self.section.creatures[index].phase).iter()
    }

    /// Those that it has to get into position for.
    fn aimed_attacks_of(&self, index: usize) -> impl Iterator<Item = &Id> + Clone {
        self.attacks_of(index)
            .filter(|&id| !matches!(self.content.attacks[id].shape, Shape::Call(_)))
    }

    fn is_ready(&self, index: usize, id: &Id) -> bool {
        self.section.creatures[index].ready_at.get(id).is_none_or(|&turn| turn <= self.turn)
    }

    pub fn has_an_attack_ready(&self, index: usize) -> bool {
        self.aimed_attacks_of(index).any(|id| self.is_ready(index, id))
    }

    /// With an attack that is ready, or with any if none is.
    pub fn could_attack_from(&self, index: usize, from: Pos) -> bool {
        let any_will_do = !self.has_an_attack_ready(index);
        let mut attacks =
            self.aimed_attacks_of(index).filter(|id| any_will_do || self.is_ready(index, id));
        attacks.any(|id| self.aim(index, id, from, Who::Player).is_some())
    }

    pub fn reaches_height(&self, attacker: usize, id: &Id, victim: Who) -> bool {
        self.content.attacks[id].high
            || self.can_fly(Who::Creature(attacker))
            || !self.is_airborne(victim)
    }

    /// An attack is only ever begun in the player's sight, and only if it would hit its victim.
    fn aim(&self, index: usize, id: &Id, from: Pos, victim: Who) -> Option<Aim> {
        let (attack, target) = (&self.content.attacks[id], self.body(victim).at);
        if !self.is_exposed_to(from) {
            return None;
        }
        match attack.shape {
            Shape::Call(_) | Shape::Follow(_) if victim != Who::Player => None,
            Shape::Call(range) => (from.within(range, target)
                && self.is_worth_calling(index, attack))
            .then_some(Aim::Tiles(vec![])),
            _ if !self.reaches_height(index, id, victim) => None,
            // It starts a step closer than it reaches, so that one step back is no escape.
            Shape::Follow(range) => (from.steps_to(target) < range.max(2)).then_some(Aim::Player),
            shape => {
                let facing = from.facing(target);
                let dirs = [facing, facing.clockwise(), facing.clockwise().opposite()];
                dirs.into_iter()
                    .find_map(|dir| self.section.tiles_hitting(shape, from, dir, target))
                    .map(Aim::Tiles)
            }
        }
    }

    fn is_worth_calling(&self, index: usize, attack: &Attack) -> bool {
        let scope = self.scope(Who::Creature(index), None);
        attack.rules.iter().flat_map(Rule::effects).any(|effect| match *effect {
            Effect::Summon(..) => self.can_summon(),
            Effect::Heal(target, _) => self
                .targets(target, scope)
                .into_iter()
                .any(|who| self.body(who).health < self.max_health(who)),
            Effect::Afflict(target, ..) => !self.targets(target, scope).is_empty(),
            _ => true,
        })
    }

    /// The tiles that a wind-up would hit if it landed now.
    pub fn tiles_under(&self, index: usize, windup: &Windup) -> Vec<Pos> {
        let from = self.section.creatures[index].body.at;
        let in_reach = |range| from.steps_to(self.here()) <= range && self.is_exposed_to(from);
        match (&windup.aim, self.content.attacks[&windup.attack].shape) {
            (Aim::Tiles(tiles), _) => tiles.clone(),
            (Aim::Player, Shape::Follow(range)) if in_reach(range) => vec![self.here()],
            (Aim::Player, _) => vec![],
        }
    }

    /// A creature that is pushed or stunned loses its wind-up, and this turn.
    pub fn spoil_attack(&mut self, who: Who) {
        let Some(creature) = self.creature_mut(who) else { return };
        match creature.doing {
            Doing::Recovering(_) => {}
            Doing::Nothing => creature.doing = Doing::Recovering(1),
            Doing::WindingUp(_) => {
                creature.doing = Doing::Recovering(1);
                self.emit(Event::Spoiled { who: self.actor(who) });
            }
        }
    }
}
