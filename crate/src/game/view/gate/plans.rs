//! What could be done. Plans read only the player's knowledge and the tiles next to them.

use super::*;
use crate::stable_sort::StableSort as _;

impl Known<'_> {
    pub(in crate::game::view) fn plan(self, action: &Action) -> Result<Plan, Refusal> {
        self.state.plan(action)
    }

    pub(in crate::game::view) fn forecast(self, plan: &Plan) -> (Option<Warning>, i32) {
        self.state.forecast(&plan.deed)
    }

    pub(in crate::game::view) fn can_open(self, what: &What, from: Pos) -> bool {
        self.state.can_open(what, from)
    }

    pub(in crate::game::view) fn has_a_shot(self) -> bool {
        self.state.has_a_shot()
    }

    pub(in crate::game::view) fn cost_of(self, player_move: &Move) -> i32 {
        self.state.cost_of(player_move)
    }

    /// Each tile that a move can be aimed at, and the health that it would take there.
    pub(in crate::game::view) fn targets_of(self, player_move: &Move) -> Vec<(Pos, i32)> {
        let state = self.state;
        let foe_at = |at| state.who_is_at(at).filter(|&who| who != Who::Player);
        let damage = |at| foe_at(at).map_or(0, |foe| state.damage_of(player_move, foe));
        let mut targets = state.targets_of(player_move);
        targets.stable_sort_by(Ord::cmp);
        targets.into_iter().map(|at| (at, damage(at))).collect()
    }
}
