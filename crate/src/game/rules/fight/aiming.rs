//! Which of the player's moves can be used, on what, at what cost and for how much damage.

use super::Aim;
use crate::content::rule::Quantity;
use crate::content::rule::{Effect, Rule};
use crate::content::{Habit, Id, Move, Style};
use crate::game::rules::{Deed, Gear, Refusal, State, Who};
use crate::grid::{Dir, Pos};

impl State {
    /// The move of that style that is known from the start.
    pub fn move_of(&self, style: Style) -> (&Id, &Move) {
        let mut moves = self.content.moves.iter();
        (moves.find(|(_, one)| one.style == style && one.unlock.is_empty()))
            .expect("the checks require a first strike and dodge")
    }

    pub fn knows_move(&self, id: &Id) -> bool {
        self.content.moves[id].unlock.is_empty() || self.player.moves_learnt.contains(id)
    }

    pub fn cost_of(&self, player_move: &Move) -> i32 {
        let quantity = match player_move.style {
            Style::Strike | Style::Sweep | Style::Lunge => Quantity::StrikeCost,
            Style::Dodge | Style::Vault => Quantity::DodgeCost,
            Style::Block | Style::Parry => Quantity::BlockCost,
            Style::Shove | Style::Swap => Quantity::ShoveCost,
            Style::Throw => Quantity::ThrowCost,
            Style::Rob | Style::Land | Style::Fire => return player_move.stamina,
        };
        self.modified(quantity, player_move.stamina, Who::Player, None)
    }

    /// The creatures in sight and on this side of every gate.
    pub fn foes(&self) -> impl Iterator<Item = (Who, Pos)> {
        (self
            .creatures_in_sight()
            .map(|(index, creature)| (Who::Creature(index), creature.body.at)))
        .filter(|&(_, at)| self.section.is_unlocked(at))
    }

    pub(super) fn swept(&self) -> impl Iterator<Item = Who> {
        let reached =
            self.foes().filter(|&(foe, at)| self.here().within(1, at) && self.is_level_with(foe));
        reached.map(|(foe, _)| foe)
    }

    /// The tiles that a move can be aimed at. One that needs no target has the player's own.
    pub fn targets_of(&self, player_move: &Move) -> Vec<Pos> {
        let (here, you) = (self.here(), Who::Player);
        let on_self = |usable: bool| if usable { vec![here] } else { vec![] };
        let foes_where = |suits: &dyn Fn(Who, Pos) -> bool| {
            self.foes().filter(|&(foe, at)| suits(foe, at)).map(|(_, at)| at).collect()
        };
        let in_reach = |foe, at: Pos| at.steps_to(here) == 1 && self.is_level_with(foe);
        let halfway = |to: Pos| here.step(here.facing(to));
        match player_move.style {
            Style::Dodge | Style::Lunge | Style::Vault | Style::Swap if self.is_rooted(you) => {
                vec![]
            }
            Style::Strike => foes_where(&|foe, at| {
                self.weapon_reaches(at)
                    && self.is_level_with(foe)
                    && !self.has_habit(foe, Habit::Seizable)
            }),
            Style::Shove => {
                foes_where(&|foe, at| in_reach(foe, at) && !self.has_habit(foe, Habit::Heavy))
            }
            Style::Swap => foes_where(&|foe, at| {
                in_reach(foe, at)
                    && !self.has_habit(foe, Habit::Heavy)
                    && self.can_change_places(foe)
            }),
            Style::Rob => foes_where(&|foe, at| {
                let has_goods = |one: &crate::game::rules::Creature| {
                    one.key.is_some() || !one.stolen.is_empty()
                };
                in_reach(foe, at)
                    && self.creature(foe).is_some_and(|one| !one.is_hunting() && has_goods(one))
            }),
            Style::Lunge => foes_where(&|foe, at| {
                at.distance_squared(here) == 4
                    && self.is_level_with(foe)
                    && self.is_free_for(you, halfway(at))
            }),
            Style::Throw => {
                let range = self.own(Quantity::ThrowRange, self.content.tuning.fight.throw_range);
                let foes: Vec<Pos> =
                    foes_where(&|_, at| self.missile().is_some() && here.within(range, at));
                [foes, self.ground_targets(range)].concat()
            }
            Style::Dodge => (here.neighbours().into_iter())
                .filter(|&to| self.is_free_for(you, to) && self.dodged_by_stepping(to).is_some())
                .collect(),
            Style::Vault => (Dir::ALL.into_iter().map(|dir| here + dir.offset() * 2))
                .filter(|&to| {
                    self.section.known.sees(to)
                        && self.section.admits(halfway(to))
                        && self.is_free_for(you, to)
                })
                .collect(),
            Style::Block => on_self(true),
            Style::Parry => on_self(
                self.foes()
                    .any(|(foe, _)| self.creature(foe).is_some_and(|one| one.windup().is_some())),
            ),
            Style::Sweep => on_self(self.swept().next().is_some()),
            Style::Land => on_self(self.is_airborne(you)),
            Style::Fire => foes_where(&|_, at| {
                self.has_a_shot() && here.within(self.content.camps.shot_range, at)
            }),
        }
    }

    /// The empty tiles in sight on which the element in the next missile would do something.
    fn ground_targets(&self, range: i32) -> Vec<Pos> {
        let mut effects = self
            .missile()
            .into_iter()
            .flat_map(|slot| &self.content.items[&self.player.pack[slot].kind].rules)
            .flat_map(Rule::effects);
        let Some(element) = effects.find_map(|effect| {
            if let Effect::Spill(element, _) = effect { Some(element) } else { None }
        }) else {
            return vec![];
        };
        let is_open = |&at: &Pos| {
            self.section.known.sees(at) && self.section.admits(at) && self.who_is_at(at).is_none()
        };
        self.here()
            .disc(range)
            .filter(is_open)
            .filter(|&at| self.would_react(element, at))
            .collect()
    }

    pub fn plan_perform(&self, id: &str, at: Pos) -> Result<Deed, Refusal> {
        let (id, player_move) = self.content.moves.get_key_value(id).ok_or(Refusal::NoSuchMove)?;
        if !self.knows_move(id) {
            return Err(Refusal::MoveLocked(id.clone()));
        }
        if !self.targets_of(player_move).contains(&at) {
            return Err(Refusal::NoTarget);
        }
        let needs = self.cost_of(player_move);
        match player_move.style {
            // A dodge is always allowed, even one that ends in a faint.
            Style::Dodge => Ok(Deed::Step(at)),
            _ if needs > self.player.body.stamina => Err(Refusal::TooTired { needs }),
            _ => Ok(Deed::Perform { id: id.clone(), at }),
        }
    }

    /// Whether a move would finish `target` off, whatever its defences and with no wear.
    pub(super) fn finishes(&self, player_move: &Move, target: Who) -> bool {
        matches!(player_move.style, Style::Strike | Style::Lunge) && self.is_unconscious(target)
    }

    /// The health that a move would take from `target`: weapon × the move's percentage × power.
    pub fn damage_of(&self, player_move: &Move, target: Who) -> i32 {
        if let Some(creature) = self.creature(target).filter(|_| self.finishes(player_move, target))
        {
            // For a guardian that is the end of one phase.
            return creature.body.health
                - creature.health_for_phase(&self.content, creature.phase.saturating_add(1));
        }
        let (item, quantity) = match player_move.style {
            Style::Strike | Style::Sweep | Style::Lunge => {
                (self.held(Gear::Weapon), Quantity::StrikeDamage)
            }
            Style::Throw => {
                (self.missile().map(|slot| &self.player.pack[slot]), Quantity::ThrowDamage)
            }
            Style::Fire => {
                return self.damage_to(target, self.content.camps.shot_damage, Some(Who::Player));
            }
            _ => return 0,
        };
        let base = item
            .and_then(|item| item.damage(&self.content))
            .unwrap_or(self.content.tuning.fight.fist_damage);
        let force = self.modified(quantity, base, Who::Player, Some(target)).max(1);
        self.damage_to(target, self.empowered(force, player_move.percent), Some(Who::Player))
    }

    /// The attacker whose marked tiles the player leaves by stepping to `to`.
    pub fn dodged_by_stepping(&self, to: Pos) -> Option<Who> {
        self.living_creatures().find_map(|(index, creature)| {
            let windup = creature.windup()?;
            let Aim::Tiles(tiles) = &windup.aim else { return None };
            let leaves = tiles.contains(&self.here()) && !tiles.contains(&to);
            (leaves && self.reaches_height(index, &windup.attack, Who::Player))
                .then_some(Who::Creature(index))
        })
    }
}
