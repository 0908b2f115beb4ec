//! Fighting. Nothing is rolled: a blow is shown a turn ahead, and then it does what was shown.
//!
//! The player's side is `move_planner` and `player_moves`. A creature's side is `telegraph`, and
//! then `blows`, in which `block` settles what gets through the player's guard.

mod attack_shapes;
mod block;
mod blows;
mod move_planner;
mod player_moves;
mod stamina;
mod telegraph;
mod weapon_reach;

pub use block::damage_blocked;
pub use move_planner::{MovePlanner, basic_move};
pub use player_moves::PlayerMove;
pub use telegraph::{Aim, AttackPlanner, Windup};

use super::{State, Who};
use crate::content::rule::Trigger;

impl State {
    /// Fires the rules that each side carries, after `attacker` has hit `victim`.
    pub(super) fn fire_hit(&mut self, attacker: Who, victim: Who) {
        self.fire(Trigger::Hits, attacker, Some(victim));
        if self.actors().is_alive(victim) {
            self.fire(Trigger::Struck, victim, Some(attacker));
        }
    }
}
