//! A creature picks an attack, and marks where it will fall.

use serde::{Deserialize, Serialize};

use crate::content::{Attack, Id, Shape};
use crate::game::rules::{Doing, Event, State, Who};
use crate::grid::{Dir, Pos};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Windup {
    pub attack: Id,
    pub aim: Aim,
    /// Where the player stood when it was shown.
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
        let creature = &self.section.creatures[index];
        let is_ready = |id: &&Id| creature.ready_at.get(*id).is_none_or(|&turn| turn <= self.turn);
        let windup = self.monster(index).attacks.iter().filter(is_ready).find_map(|id| {
            let attack = &self.content.attacks[id];
            Some(Windup {
                attack: id.clone(),
                aim: self.aim(attack, creature.body.at)?,
                centre: self.here(),
                damage: attack.damage,
                turns: attack.windup,
            })
        });
        let Some(windup) = windup else { return false };
        let attack = windup.attack.clone();
        self.section.creatures[index].doing = Doing::WindingUp(windup);
        self.emit(Event::Telegraphed { who: self.actor(Who::Creature(index)), attack });
        true
    }

    pub fn could_attack_from(&self, index: usize, from: Pos) -> bool {
        let mut attacks = self.monster(index).attacks.iter();
        attacks.any(|id| self.aim(&self.content.attacks[id], from).is_some())
    }

    /// An attack is only ever begun in the player's sight, and only if it would hit them.
    fn aim(&self, attack: &Attack, from: Pos) -> Option<Aim> {
        let target = self.here();
        if !self.section.known.sees(from) {
            return None;
        }
        if let Shape::Follow(range) = attack.shape {
            // It starts a step closer than it reaches, so that one step back is no escape.
            return (from.steps_to(target) < range.max(2)).then_some(Aim::Player);
        }
        let facing = from.facing(target);
        [facing, facing.clockwise(), facing.clockwise().opposite()]
            .into_iter()
            .map(|dir| self.tiles_of(attack.shape, from, dir, target))
            .find(|tiles| tiles.contains(&target))
            .map(Aim::Tiles)
    }

    pub(super) fn tiles_of(&self, shape: Shape, from: Pos, dir: Dir, target: Pos) -> Vec<Pos> {
        let line = |dir: Dir, length: i32| {
            let tiles = (1..=length).map(move |step| from + dir.offset() * step);
            tiles.take_while(|&tile| self.section.admits(tile))
        };
        let row = |ahead: i32, half_width: i32| {
            let middle = from + dir.offset() * ahead;
            (-half_width..=half_width).map(move |side| middle + dir.clockwise().offset() * side)
        };
        let (origin, radius, mut tiles): (Pos, i32, Vec<Pos>) = match shape {
            Shape::Line(length) => return line(dir, length).collect(),
            Shape::Cross(length) => {
                return Dir::ALL.iter().flat_map(|&dir| line(dir, length)).collect();
            }
            Shape::Arc(half) => (from, half + 1, row(1, half).collect()),
            Shape::Cone(length) => {
                (from, length * 2, (1..=length).flat_map(|ahead| row(ahead, ahead - 1)).collect())
            }
            Shape::Ring(radius) => {
                (from, radius, from.disc(radius).filter(|&at| at != from).collect())
            }
            Shape::Blast { range, spread } if from.within(range, target) => {
                let splash = target.disc(spread).filter(|at| at.steps_to(target) <= spread);
                (target, spread.max(1), splash.filter(|&at| at != from).collect())
            }
            Shape::Blast { .. } | Shape::Follow(_) => return vec![],
        };
        if tiles.contains(&target) {
            let reached = self.section.sight_from(origin, radius);
            tiles.retain(|tile| reached.contains(tile) && self.section.admits(*tile));
        }
        tiles
    }

    /// The tiles that a wind-up would hit if it landed now.
    pub fn tiles_under(&self, index: usize, windup: &Windup) -> Vec<Pos> {
        let in_reach = |range| {
            let from = self.section.creatures[index].body.at;
            from.steps_to(self.here()) <= range && self.faces_player(index)
        };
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
