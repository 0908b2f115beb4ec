//! The player's moves: whom each can reach, what it costs and what it does.

use super::Aim;
use crate::content::rule::{Quantity, Trigger};
use crate::content::{Id, Move, Role, Style};
use crate::game::rules::{Cause, Deed, Event, Gait, Hand, Refusal, Source, State, Who};
use crate::grid::Pos;

impl State {
    pub fn move_of(&self, style: Style) -> (&Id, &Move) {
        let mut moves = self.content.moves.iter();
        moves.find(|(_, one)| one.style == style).expect("the checks require a move of each style")
    }

    pub fn cost_of(&self, player_move: &Move) -> i32 {
        let quantity = match player_move.style {
            Style::Strike => Quantity::StrikeCost,
            Style::Dodge => Quantity::DodgeCost,
            Style::Block => Quantity::BlockCost,
            Style::Shove => Quantity::ShoveCost,
            Style::Throw => Quantity::ThrowCost,
        };
        self.modified(quantity, player_move.stamina, Who::Player, None)
    }

    /// The tiles that a move can be aimed at. One that needs no target has the player's own.
    pub fn targets_of(&self, player_move: &Move) -> Vec<Pos> {
        let here = self.here();
        let foes = (self.creatures_in_sight().map(|(_, creature)| creature.body.at))
            .filter(|&at| self.section.is_unlocked(at));
        match player_move.style {
            Style::Strike | Style::Shove => foes.filter(|at| at.steps_to(here) == 1).collect(),
            Style::Throw if self.missile().is_none() => vec![],
            Style::Throw => {
                foes.filter(|&at| here.within(self.content.tuning.fight.throw_range, at)).collect()
            }
            Style::Block => vec![here],
            Style::Dodge if self.is_rooted(Who::Player) => vec![],
            Style::Dodge => (here.neighbours().into_iter())
                .filter(|&to| self.is_free(to) && self.dodged_by_stepping(to).is_some())
                .collect(),
        }
    }

    pub fn plan_perform(&self, id: &str, at: Pos) -> Result<Deed, Refusal> {
        let (id, player_move) = self.content.moves.get_key_value(id).ok_or(Refusal::NoSuchMove)?;
        if !self.targets_of(player_move).contains(&at) {
            return Err(Refusal::NoTarget);
        }
        // A dodge is always allowed, even one that ends in a faint.
        if player_move.style == Style::Dodge {
            return Ok(Deed::Step(at));
        }
        let needs = self.cost_of(player_move);
        if needs > self.player.body.stamina {
            return Err(Refusal::TooTired { needs });
        }
        Ok(Deed::Perform { id: id.clone(), at })
    }

    /// A move's damage before the target's defences, if it deals any.
    fn force_of(&self, player_move: &Move, target: Who) -> Option<i32> {
        let (item, quantity) = match player_move.style {
            Style::Strike => (self.player.weapon.as_ref(), Quantity::StrikeDamage),
            Style::Throw => (Some(&self.player.pack[self.missile()?]), Quantity::ThrowDamage),
            Style::Dodge | Style::Block | Style::Shove => return None,
        };
        let base = match item.map(|item| item.role(&self.content)) {
            Some(Role::Weapon { damage, .. } | Role::Thrown { damage, .. }) => damage,
            _ => self.content.tuning.fight.fist_damage,
        };
        Some(self.modified(quantity, base, Who::Player, Some(target)) * player_move.percent / 100)
    }

    /// The health that a move would take from `target`.
    pub fn damage_of(&self, player_move: &Move, target: Who) -> i32 {
        let force = self.force_of(player_move, target);
        force.map_or(0, |force| self.damage_to(target, force, Some(Who::Player)))
    }

    pub fn perform_move(&mut self, id: &Id, at: Pos) {
        let content = self.content.clone();
        let player_move = &content.moves[id];
        self.exert(self.cost_of(player_move));
        let is_melee = matches!(player_move.style, Style::Strike | Style::Shove);
        self.emit(Event::Performed {
            id: id.clone(),
            tiles: if is_melee { vec![at] } else { vec![] },
        });
        let Some(target) = self.who_is_at(at) else { return };
        match player_move.style {
            Style::Strike => self.strike(id, target),
            Style::Throw => self.throw(id, target),
            Style::Shove => self.shove(id, target),
            Style::Block => self.scratch.guard = Some(id.clone()),
            Style::Dodge => {}
        }
    }

    fn hit(&mut self, id: &Id, target: Who) {
        let force = self.force_of(&self.content.moves[id], target).unwrap_or(0);
        self.hurt(target, force, Some(Who::Player), Cause::PlayerMove(id.clone()));
    }

    fn strike(&mut self, id: &Id, target: Who) {
        let wear = self.modified(Quantity::Wear, 1, Who::Player, Some(target));
        self.hit(id, target);
        self.exchange(Who::Player, target);
        self.wear(Hand::Weapon, wear);
    }

    fn throw(&mut self, id: &Id, target: Who) {
        let content = self.content.clone();
        let Some(item) = self.missile().map(|slot| self.player.pack[slot].kind.clone()) else {
            return;
        };
        self.emit(Event::Thrown { item: item.clone(), to: self.body(target).at });
        self.hit(id, target);
        if let Some(slot) = self.missile() {
            self.use_up(slot);
        }
        let scope = self.scope(Who::Player, Some(target));
        self.fire_rules(&content.items[&item].rules, Source::Item(item), Trigger::Hits, scope);
    }

    fn shove(&mut self, id: &Id, target: Who) {
        self.emit(Event::Succeeded { id: id.clone(), on: Some(self.actor(target)) });
        self.fire_move(id, Trigger::Shoves, Some(target));
        if let Who::Creature(index) = target
            && self.body(target).is_alive()
        {
            self.raise_alarm(index);
        }
    }

    /// The attacker whose marked tiles the player leaves by stepping to `to`.
    pub fn dodged_by_stepping(&self, to: Pos) -> Option<Who> {
        self.living_creatures().find_map(|(index, creature)| {
            let Aim::Tiles(tiles) = &creature.windup()?.aim else { return None };
            (tiles.contains(&self.here()) && !tiles.contains(&to)).then_some(Who::Creature(index))
        })
    }

    pub fn dodge(&mut self, to: Pos, attacker: Who) {
        let (id, dodge) = self.move_of(Style::Dodge);
        let (id, cost) = (id.clone(), self.cost_of(dodge));
        self.exert(cost);
        self.emit(Event::Performed { id: id.clone(), tiles: vec![] });
        self.relocate(Who::Player, to, Gait::Step);
        self.fire_move(&id, Trigger::Dodges, Some(attacker));
    }

    /// Fires a move's own rules, then those of everything else on the player.
    pub(super) fn fire_move(&mut self, id: &Id, trigger: Trigger, other: Option<Who>) {
        let content = self.content.clone();
        let scope = self.scope(Who::Player, other);
        self.fire_rules(&content.moves[id].rules, Source::Move(id.clone()), trigger, scope);
        self.fire(trigger, Who::Player, other);
    }
}
