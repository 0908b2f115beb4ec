//! What each of the player's moves does.

use crate::content::rule::{Quantity, Trigger};
use crate::content::{Id, Style};
use crate::game::rules::effects::Scope;
use crate::game::rules::{Cause, Event, Gait, Gear, Source, State, What, Who};
use crate::grid::Pos;

impl State {
    pub fn perform_move(&mut self, id: &Id, at: Pos) {
        let content = self.content.clone();
        let (player_move, here) = (&content.moves[id], self.here());
        // Settled first, so that it is what the preview showed wherever the move leaves the player.
        let victims = match player_move.style {
            Style::Sweep => self.swept().collect(),
            Style::Strike => self.struck(at),
            Style::Fire => self
                .foes()
                .filter(|(_, foe)| here.line_to(at).any(|tile| tile == *foe))
                .map(|(foe, _)| foe)
                .collect(),
            _ => Vec::from_iter(self.who_is_at(at).filter(|&who| who != Who::Player)),
        };
        let hits: Vec<(Who, i32)> =
            victims.into_iter().map(|who| (who, self.damage_of(player_move, who))).collect();
        let tiles = match player_move.style {
            Style::Strike => self.tiles_struck(at),
            Style::Shove | Style::Lunge => vec![at],
            Style::Fire => here.line_to(at).collect(),
            Style::Sweep => {
                here.disc(1).filter(|&tile| tile != here && self.section.admits(tile)).collect()
            }
            _ => vec![],
        };
        self.exert(self.cost_of(player_move));
        if player_move.style == Style::Lunge {
            self.relocate(Who::Player, here.step(here.facing(at)), Gait::Dash);
        }
        if !self.is_playing() {
            return;
        }
        self.emit(Event::Performed { id: id.clone(), tiles });
        match (player_move.style, hits.first().copied()) {
            (Style::Strike | Style::Lunge | Style::Sweep, _) => self.strike(id, &hits),
            (Style::Throw, hit) => self.throw(id, at, hit),
            (Style::Fire, _) => {
                self.spend_shot();
                for (target, damage) in hits {
                    self.lose_health(
                        target,
                        damage,
                        Some(Who::Player),
                        Cause::PlayerMove(id.clone()),
                    );
                }
            }
            (Style::Shove, Some((target, _))) => self.manhandle(id, target, Trigger::Shoves),
            (Style::Swap, Some((target, _))) => {
                self.change_places(target);
                self.manhandle(id, target, Trigger::Slips);
            }
            (Style::Rob, Some((target, _))) => self.rob(id, target),
            (Style::Block | Style::Parry, _) => self.scratch.guard = Some(id.clone()),
            (Style::Vault, _) => {
                self.relocate(Who::Player, at, Gait::Leap);
                self.succeed(id, None, Trigger::Slips);
            }
            (Style::Land, _) => {
                self.land();
                self.emit(Event::Succeeded { id: id.clone(), on: None });
            }
            _ => {}
        }
    }

    fn strike(&mut self, id: &Id, hits: &[(Who, i32)]) {
        let content = self.content.clone();
        let player_move = &content.moves[id];
        for &(target, damage) in hits {
            let base = if self.finishes(player_move, target) { 0 } else { player_move.wear };
            let wear = self.modified(Quantity::Wear, base, Who::Player, Some(target));
            self.lose_health(target, damage, Some(Who::Player), Cause::PlayerMove(id.clone()));
            let scope = self.scope(Who::Player, Some(target));
            self.fire_rules(&player_move.rules, Source::Move(id.clone()), Trigger::Hits, scope);
            self.exchange(Who::Player, target);
            self.wear(Gear::Weapon, wear);
        }
    }

    fn throw(&mut self, id: &Id, at: Pos, hit: Option<(Who, i32)>) {
        let Some(slot) = self.missile() else { return };
        let (item, target) = (self.use_up(slot), hit.map(|(target, _)| target));
        self.emit(Event::Thrown { item: item.clone(), to: at });
        if let Some((target, damage)) = hit {
            self.lose_health(target, damage, Some(Who::Player), Cause::PlayerMove(id.clone()));
        }
        let scope = Scope { owner: Some(Who::Player), other: target, at };
        self.fire_item(&item, Trigger::Hits, scope);
        if self.own(Quantity::ThrowUse, 1) == 0 {
            self.give(item);
        }
        self.fire_move(id, Trigger::Throws, target);
    }

    fn manhandle(&mut self, id: &Id, target: Who, trigger: Trigger) {
        if let Who::Creature(index) = target
            && !self.is_unconscious(target)
        {
            self.raise_alarm(index);
        }
        self.succeed(id, Some(target), trigger);
    }

    fn rob(&mut self, id: &Id, target: Who) {
        let Some(creature) = self.creature_mut(target) else { return };
        let (key, goods) = (creature.key.take(), std::mem::take(&mut creature.stolen));
        self.succeed(id, Some(target), Trigger::Robs);
        if let Some(lock) = key {
            self.player.keys.push(lock);
            self.emit(Event::Took { what: What::Key { lock } });
        }
        goods.into_iter().for_each(|item| self.give(item));
    }

    pub fn dodge(&mut self, to: Pos, attacker: Who) {
        let (id, dodge) = self.move_of(Style::Dodge);
        let (id, cost) = (id.clone(), self.cost_of(dodge));
        self.exert(cost);
        self.emit(Event::Performed { id: id.clone(), tiles: vec![] });
        self.step_to(to);
        self.fire_move(&id, Trigger::Dodges, Some(attacker));
    }

    /// The result of a move that does no damage.
    pub(super) fn succeed(&mut self, id: &Id, on: Option<Who>, trigger: Trigger) {
        self.emit(Event::Succeeded { id: id.clone(), on: on.map(|who| self.actor(who)) });
        self.fire_move(id, trigger, on);
    }

    /// Fires a move's own rules, then those of everything else on the player.
    fn fire_move(&mut self, id: &Id, trigger: Trigger, other: Option<Who>) {
        let content = self.content.clone();
        let scope = self.scope(Who::Player, other);
        self.fire_rules(&content.moves[id].rules, Source::Move(id.clone()), trigger, scope);
        self.fire(trigger, Who::Player, other);
    }

    pub fn next_lesson(&self) -> Option<Id> {
        let locked = self.content.moves.iter().filter(|(id, _)| !self.knows_move(id));
        locked.min_by_key(|(_, one)| one.order).map(|(id, _)| id.clone())
    }

    pub fn learn(&mut self, id: &Id) {
        if self.player.moves_learnt.insert(id.clone()) {
            self.emit(Event::Learnt { id: id.clone() });
        }
    }
}
