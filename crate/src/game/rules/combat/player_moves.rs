//! What each of the player's moves does.

use super::basic_move;
use crate::content::rule::{Quantity, Trigger};
use crate::content::{Id, Style};
use crate::game::rules::{Cause, Event, Gait, Gear, Scope, Source, State, ThingKind, Who};
use crate::grid::Pos;

/// The action of using one of the moves in content/moves.toml on a tile.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerMove {
    pub id: Id,
    pub at: Pos,
}

/// A victim of a move, and the damage that it takes.
type Hit = (Who, i32);

impl PlayerMove {
    pub(in crate::game::rules) fn perform(&self, state: &mut State) {
        let content = state.content.clone();
        let (entry, planner, here) = (&content.moves[&self.id], state.move_planner(), state.here());
        // The hits are settled first, so that they are what the preview showed.
        let victims = planner.victims_of(entry, self.at).into_iter();
        let hits: Vec<Hit> = victims.map(|who| (who, planner.damage_of(entry, who))).collect();
        let tiles = planner.tiles_of(entry, self.at);
        let step = planner.step_before(entry, self.at);
        state.exert(planner.cost_of(entry));
        if let Some(to) = step {
            state.relocate(Who::Player, to, Gait::Dash);
        }
        if !state.is_playing() {
            return;
        }
        state.emit(Event::Performed { id: self.id.clone(), tiles });
        match (entry.style, hits.first().copied()) {
            (Style::Strike | Style::Lunge | Style::Sweep, _) => self.strike(state, &hits),
            (Style::Throw, hit) => self.throw(state, hit),
            (Style::Fire, _) => {
                state.section.spend_shot(here);
                state.alarm().make_noise(here, content.camps.shot_noise);
                for (target, damage) in hits {
                    state.lose_health(target, damage, Some(Who::Player), self.cause());
                }
            }
            (Style::Shove, Some((target, _))) => self.manhandle(state, target, Trigger::Shoves),
            (Style::Swap, Some((target, _))) => {
                state.swap_with_player(target);
                self.manhandle(state, target, Trigger::Slips);
            }
            (Style::Rob, Some((Who::Creature(index), _))) => self.rob(state, index),
            (Style::Block | Style::Parry, _) => state.scratch.guard = Some(self.id.clone()),
            (Style::Vault, _) => {
                state.relocate(Who::Player, self.at, Gait::Leap);
                state.move_succeeded(&self.id, None, Trigger::Slips);
            }
            (Style::Land, _) => {
                state.player.body.afflictions.retain(|one| !content.statuses[&one.status].lifts);
                state.come_down();
                state.emit(Event::MoveSucceeded { id: self.id.clone(), on: None });
            }
            // A dodge is planned as a step, and the other three always have a target.
            (Style::Dodge | Style::Shove | Style::Swap | Style::Rob, _) => {}
        }
    }

    fn cause(&self) -> Cause {
        Cause::PlayerMove(self.id.clone())
    }

    fn strike(&self, state: &mut State, hits: &[Hit]) {
        let content = state.content.clone();
        let entry = &content.moves[&self.id];
        for &(target, damage) in hits {
            let base = if state.move_planner().finishes(entry, target) { 0 } else { entry.wear };
            let wear = state.rulebook().modified(Quantity::Wear, base, Who::Player, Some(target));
            state.lose_health(target, damage, Some(Who::Player), self.cause());
            let scope = state.actors().scope(Who::Player, Some(target));
            state.fire_rules(&entry.rules, Source::Move(self.id.clone()), Trigger::Hits, scope);
            state.fire_hit(Who::Player, target);
            state.wear_down(Gear::Weapon, wear);
        }
    }

    /// There is no `hit` when the missile is thrown at the ground.
    fn throw(&self, state: &mut State, hit: Option<Hit>) {
        let Some((slot, _)) = state.pack.missile(&state.content) else { return };
        let (item, target) = (state.pack.take_portion(slot), hit.map(|(target, _)| target));
        state.emit(Event::Thrown { item: item.clone(), to: self.at });
        if let Some((target, damage)) = hit {
            state.lose_health(target, damage, Some(Who::Player), self.cause());
        }
        let scope = Scope { owner: Some(Who::Player), other: target, at: self.at };
        state.fire_item(&item, Trigger::Hits, scope);
        if state.rulebook().for_player(Quantity::ThrowUse, 1) == 0 {
            state.give(item);
        }
        state.fire_move(&self.id, Trigger::Throws, target);
    }

    /// A shove or a swap does no damage, but its target notices. A shove's push is a content rule.
    fn manhandle(&self, state: &mut State, target: Who, trigger: Trigger) {
        if let Who::Creature(index) = target
            && !state.actors().is_unconscious(target)
        {
            state.alarm().raise(index);
        }
        state.move_succeeded(&self.id, Some(target), trigger);
    }

    fn rob(&self, state: &mut State, index: usize) {
        let creature = &mut state.section.creatures[index];
        let (key, goods) = (creature.key.take(), creature.take_goods());
        state.move_succeeded(&self.id, Some(Who::Creature(index)), Trigger::Robs);
        if let Some(lock) = key {
            state.keys.add(&ThingKind::Key { lock }, &mut state.events);
        }
        goods.into_iter().for_each(|item| state.give(item));
    }
}

impl State {
    /// The player's step. It costs stamina if they are sneaking, and is a dodge if it leaves a
    /// mark.
    pub(in crate::game::rules) fn walk_or_dodge(&mut self, to: Pos) {
        let content = self.content.clone();
        self.exert(self.stealth().sneaking_cost(to));
        let Some(attacker) = self.move_planner().dodged_by_stepping(to) else {
            return self.step_to(to);
        };
        let (id, dodge) = basic_move(&content, Style::Dodge);
        self.exert(self.move_planner().cost_of(dodge));
        self.emit(Event::Performed { id: id.clone(), tiles: vec![] });
        self.step_to(to);
        self.fire_move(id, Trigger::Dodges, Some(attacker));
    }

    /// Reports that a move which does no damage has worked.
    pub(super) fn move_succeeded(&mut self, id: &Id, on: Option<Who>, trigger: Trigger) {
        let actor = on.map(|who| self.actors().actor(who));
        self.emit(Event::MoveSucceeded { id: id.clone(), on: actor });
        self.fire_move(id, trigger, on);
    }

    /// Fires a move's own rules, and then those of everything else that the player carries.
    fn fire_move(&mut self, id: &Id, trigger: Trigger, other: Option<Who>) {
        let content = self.content.clone();
        let scope = self.actors().scope(Who::Player, other);
        self.fire_rules(&content.moves[id].rules, Source::Move(id.clone()), trigger, scope);
        self.fire(trigger, Who::Player, other);
    }
}
