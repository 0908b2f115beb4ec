//! A creature picks an attack, and marks the tiles where it will fall.

use serde::{Deserialize, Serialize};

use crate::content::rule::{Effect, Quantity, Rule};
use crate::content::{Attack, Id, Motion, Shape};
use crate::game::rules::actors::ActorsMut;
use crate::game::rules::stealth::Stealth;
use crate::game::rules::{Activity, Actors, Event, Rulebook, State, ThingKind, Who};
use crate::grid::Pos;

/// A creature turns on a companion only within this many steps, with the player out of its reach.
const COMPANION_RANGE: i32 = 2;

/// An attack that has been shown and has not yet landed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Windup {
    pub attack: Id,
    pub aim: Aim,
    /// Where the target stood when the attack was shown.
    pub centre: Pos,
    /// This is fixed when the attack is shown. Only the target's defences change it afterwards.
    pub damage: i32,
    /// At 1, the attack lands after the player's next action.
    pub turns: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// The marked tiles. Those of a line run outwards from the attacker.
    Tiles(Vec<Pos>),
    /// The attack follows the player wherever they step within its range.
    Player,
}

/// Says which attacks a creature can make. Each `index` is that of a creature.
#[derive(Clone, Copy)]
pub struct AttackPlanner<'a> {
    actors: Actors<'a>,
    stealth: Stealth<'a>,
    rules: Rulebook<'a>,
    turn: u32,
}

impl State {
    pub fn attack_planner(&self) -> AttackPlanner<'_> {
        let (actors, stealth, rules) = (self.actors(), self.stealth(), self.rulebook());
        AttackPlanner { actors, stealth, rules, turn: self.turn }
    }
}

impl Windup {
    /// Has the creature start this attack on `target`.
    pub fn begin(self, mut actors: ActorsMut, index: usize, target: Who) {
        let (attack, target) = (self.attack.clone(), actors.read().actor(target));
        actors.section.creatures[index].activity = Activity::WindingUp(self);
        actors.announce(Who::Creature(index), |who| Event::Telegraphed { who, attack, target });
    }
}

impl<'a> AttackPlanner<'a> {
    /// The first of the creature's attacks that is ready and would reach someone, and whom.
    pub fn choose(self, index: usize) -> Option<(Windup, Who)> {
        let (actors, at) = (self.actors, self.actors.position(Who::Creature(index)));
        let companions = actors.everyone().filter(|&who| {
            matches!(who, Who::Companion(_)) && actors.position(who).steps_to(at) <= COMPANION_RANGE
        });
        [Who::Player].into_iter().chain(companions).find_map(|target| {
            let mut ready = self.attacks_of(index).filter(|id| self.is_ready(index, id));
            ready.find_map(|id| self.plan(index, id, target)).map(|windup| (windup, target))
        })
    }

    /// The wind-up of one attack, if it would reach `target` from where the creature stands.
    pub(super) fn plan(self, index: usize, id: &Id, target: Who) -> Option<Windup> {
        let attacker = Who::Creature(index);
        let aim = self.aim(index, id, self.actors.position(attacker), target)?;
        let least = self.actors.content.attacks[id].windup;
        Some(Windup {
            attack: id.clone(),
            aim,
            centre: self.actors.position(target),
            damage: self.damage_of(index, id),
            turns: self
                .rules
                .modified(Quantity::Windup, least, Who::Player, Some(attacker))
                .max(least),
        })
    }

    /// The damage that an attack would be telegraphed with now.
    pub fn damage_of(self, index: usize, id: &Id) -> i32 {
        let Actors { content, section, .. } = self.actors;
        let (who, tuning, base) =
            (Who::Creature(index), &content.tuning, content.attacks[id].damage);
        if base == 0 {
            return 0;
        }
        let grown = base + section.creatures[index].extra_depth / tuning.endless.depths_a_damage;
        self.rules.modified(Quantity::AttackDamage, grown, who, Some(Who::Player)).max(1)
    }

    pub fn has_an_attack_ready(self, index: usize) -> bool {
        self.aimed_attacks_of(index).any(|id| self.is_ready(index, id))
    }

    /// Whether an attack that is ready would reach the player from `from`. If none is ready, any
    /// will do.
    pub fn could_attack_from(self, index: usize, from: Pos) -> bool {
        let any_will_do = !self.has_an_attack_ready(index);
        let mut attacks =
            self.aimed_attacks_of(index).filter(|id| any_will_do || self.is_ready(index, id));
        attacks.any(|id| self.aim(index, id, from, Who::Player).is_some())
    }

    /// The tiles that a wind-up would hit if it landed now.
    pub(super) fn tiles_under(self, index: usize, windup: &Windup) -> Vec<Pos> {
        let (from, here) = (self.actors.position(Who::Creature(index)), self.actors.here());
        let in_reach = |range| from.steps_to(here) <= range && self.stealth.is_exposed_to(from);
        match (&windup.aim, self.actors.content.attacks[&windup.attack].shape) {
            // A snare may have been laid since the charge was shown.
            (Aim::Tiles(tiles), _) => self.up_to_a_trap(&windup.attack, tiles.clone()),
            (Aim::Player, Shape::Follow(range)) if in_reach(range) => vec![here],
            (Aim::Player, _) => vec![],
        }
    }

    fn attacks_of(self, index: usize) -> impl Iterator<Item = &'a Id> {
        self.actors.monster(index).attacks_in(self.actors.section.creatures[index].phase).iter()
    }

    /// The attacks that the creature has to get into position for, which are all but its calls.
    fn aimed_attacks_of(self, index: usize) -> impl Iterator<Item = &'a Id> {
        let attacks = &self.actors.content.attacks;
        self.attacks_of(index).filter(|&id| !matches!(attacks[id].shape, Shape::Call(_)))
    }

    fn is_ready(self, index: usize, id: &Id) -> bool {
        self.actors.section.creatures[index].ready_at.get(id).is_none_or(|&turn| turn <= self.turn)
    }

    /// An attack is only ever begun in the player's sight, and only if it would hit its victim.
    fn aim(self, index: usize, id: &Id, from: Pos, victim: Who) -> Option<Aim> {
        let (attack, target) = (&self.actors.content.attacks[id], self.actors.position(victim));
        if !self.stealth.is_exposed_to(from) {
            return None;
        }
        match attack.shape {
            Shape::Call(_) | Shape::Follow(_) if victim != Who::Player => None,
            Shape::Call(range) => (from.within(range, target)
                && self.is_worth_calling(index, attack))
            .then_some(Aim::Tiles(vec![])),
            _ if !reaches_height(self.actors, index, id, victim) => None,
            // It starts a step closer than it reaches, so that one step back is no escape.
            Shape::Follow(range) => (from.steps_to(target) < range.max(2)).then_some(Aim::Player),
            shape => {
                let facing = from.facing(target);
                let dirs = [facing, facing.clockwise(), facing.clockwise().opposite()];
                let tiles = |dir| {
                    let mut tiles = self.actors.tiles_hitting(shape, from, dir, target)?;
                    // A charge ends at water or a drop, so it must not mark the ground beyond.
                    if attack.motion == Motion::Charge {
                        let is_barred =
                            |&at: &Pos| !self.actors.ground_suits(Who::Creature(index), at);
                        tiles.truncate(tiles.iter().position(is_barred).unwrap_or(tiles.len()));
                    }
                    tiles.contains(&target).then(|| self.up_to_a_trap(id, tiles))
                };
                dirs.into_iter().find_map(tiles).map(Aim::Tiles)
            }
        }
    }

    /// A charge ends in the first trap on its way, and spares whoever stands beyond.
    fn up_to_a_trap(self, attack: &Id, mut tiles: Vec<Pos>) -> Vec<Pos> {
        let Actors { content, section, .. } = self.actors;
        let trap =
            tiles.iter().position(|&at| section.things_at(at).any(ThingKind::is_set_to_spring));
        if let Some(index) = trap.filter(|_| content.attacks[attack].motion == Motion::Charge) {
            tiles.truncate(index + 1);
        }
        tiles
    }

    /// A call hits no tile: it summons, heals or afflicts. It is made only if that would do
    /// something.
    fn is_worth_calling(self, index: usize, attack: &Attack) -> bool {
        let actors = self.actors;
        let targets = |target| actors.scope(Who::Creature(index), None).targets(target, actors);
        attack.rules.iter().flat_map(Rule::effects).any(|effect| match *effect {
            Effect::Summon(..) | Effect::Plant(..) => {
                actors.section.has_room_to_summon(actors.content)
            }
            Effect::Heal(target, _) => {
                targets(target).into_iter().any(|who| actors.missing_health(who) > 0)
            }
            Effect::Afflict(target, ..) => !targets(target).is_empty(),
            _ => true,
        })
    }
}

/// Someone in the air is hit only by a high attack, or by an attacker that can fly.
pub(super) fn reaches_height(actors: Actors, attacker: usize, attack: &Id, victim: Who) -> bool {
    actors.content.attacks[attack].high
        || actors.can_fly(Who::Creature(attacker))
        || !actors.is_airborne(victim)
}
