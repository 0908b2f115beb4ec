//! The player's moves, and the telegraphed blows that the player can see.

use crate::content::{Id, Move};
use crate::game::rules::{Aim, State, Who, Windup, damage_blocked};
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;

/// A telegraphed blow, with only those of its tiles that the player can see or feel.
pub struct SeenBlow<'a> {
    pub attack: &'a Id,
    /// The attacker's visible id, if the attacker is in sight.
    pub by: Option<u32>,
    pub tiles: Vec<Pos>,
    pub damage: i32,
    pub turns: i32,
    /// The blow is aimed at the player rather than at the ground.
    pub follows: bool,
}

#[derive(Clone, Copy)]
pub struct KnownCombat<'a> {
    pub(super) state: &'a State,
}

impl<'a> KnownCombat<'a> {
    pub fn knows_move(self, id: &Id) -> bool {
        self.state.player.knows_move(&self.state.content, id)
    }

    pub fn can_use_move(self, id: &Id) -> bool {
        self.state.player.can_use_move(&self.state.content, id)
    }

    pub fn moves_carried(self) -> &'a [Id] {
        &self.state.player.moves_carried
    }

    pub fn place_of(self, id: &Id) -> Option<usize> {
        self.moves_carried().iter().position(|carried| carried == id)
    }

    /// Returns the damage that a block would take off each blow.
    pub fn damage_blocked(self) -> i32 {
        damage_blocked(&self.state.content, &self.state.pack)
    }

    pub fn stamina_cost(self, player_move: &Move) -> i32 {
        self.state.move_planner().cost_of(player_move)
    }

    /// Returns each tile that a move can be aimed at, with the damage that it would deal there.
    pub fn targets(self, player_move: &Move) -> Vec<(Pos, i32)> {
        let state = self.state;
        let foe_at = |at| state.actors().who_is_at(at).filter(|&who| who != Who::Player);
        let damage =
            |at| foe_at(at).map_or(0, |foe| state.move_planner().damage_of(player_move, foe));
        let mut targets = state.move_planner().targets_of(player_move);
        targets.stable_sort_by(Ord::cmp);
        targets.into_iter().map(|at| (at, damage(at))).collect()
    }

    pub fn step_before(self, player_move: &Move, at: Pos) -> Option<Pos> {
        self.state.move_planner().step_before(player_move, at)
    }

    pub fn is_at_loaded_cannon(self) -> bool {
        self.state.section.has_loaded_cannon(self.state.here())
    }

    /// Returns the blows on their way, sorted so that their order says nothing of unseen creatures.
    pub fn blows(self) -> Vec<SeenBlow<'a>> {
        let state = self.state;
        let blows = state.section.living_creatures().filter_map(|(index, creature)| {
            let windup = creature.windup()?;
            let follows = windup.aim == Aim::Player;
            let mut tiles = match &windup.aim {
                Aim::Tiles(tiles) => tiles.clone(),
                Aim::Player => vec![state.here()],
            };
            let by = state.actors().actor(Who::Creature(index)).visible_id;
            // The player feels a mark beside them even round a corner. While they see the attacker,
            // they can also tell which tiles of their map it threatens.
            let memory = &state.section.memory;
            tiles.retain(|&tile| {
                memory.sees(tile)
                    || tile.within(2, state.here())
                    || by.is_some() && memory.terrain_at(tile).is_some()
            });
            let Windup { ref attack, damage, turns, .. } = *windup;
            let blow = SeenBlow { attack, by, tiles, damage, turns, follows };
            (!blow.tiles.is_empty()).then_some(blow)
        });
        let mut blows: Vec<_> = blows.collect();
        blows.stable_sort_by(|a, b| (a.by, &a.tiles).cmp(&(b.by, &b.tiles)));
        blows
    }
}
