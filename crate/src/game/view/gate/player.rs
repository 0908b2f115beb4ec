//! The player's body and power.

use crate::content::Origin;
use crate::game::rules::{Body, PlannedAction, Player, State, Who, Wound};
use crate::grid::Pos;

#[derive(Clone, Copy)]
pub struct KnownPlayer<'a> {
    pub(super) state: &'a State,
}

impl<'a> KnownPlayer<'a> {
    pub fn body(self) -> &'a Body {
        &self.player().body
    }

    pub fn position(self) -> Pos {
        self.body().at
    }

    pub fn max_health(self) -> i32 {
        self.state.actors().max_health(Who::Player)
    }

    pub fn max_stamina(self) -> i32 {
        self.state.actors().max_stamina(Who::Player, self.state.rulebook())
    }

    /// Returns the player's power, as a percentage of damage.
    pub fn power(self) -> i32 {
        self.player().power
    }

    /// Returns the stamina that the present power costs each turn.
    pub fn power_burn(self) -> i32 {
        self.state.player.stamina_burn(&self.state.content, self.state.rulebook())
    }

    /// Returns the stamina that a hushed step would cost, for each tile in sight that has a cost.
    pub fn sneaking_costs(self) -> impl Iterator<Item = (Pos, i32)> {
        self.state.stealth().sneaking_costs()
    }

    pub fn sight_radius(self) -> i32 {
        self.state.player.sight_radius(&self.state.content, self.state.rulebook())
    }

    pub fn origin(self) -> &'a Origin {
        &self.state.content.origins[&self.state.origin]
    }

    pub fn is_gentle(self) -> bool {
        self.player().gentle
    }

    pub fn is_airborne(self) -> bool {
        self.state.actors().is_airborne(Who::Player)
    }

    pub fn is_hunted(self) -> bool {
        self.state.section.has_hunter()
    }

    /// Returns the health that the player would lose by staying where they are for a turn.
    pub fn incoming_damage(self) -> i32 {
        PlannedAction::Wait.forecast(self.state).harm
    }

    pub fn mortal_wound(self) -> Option<Wound> {
        self.state.mortal_wound
    }

    fn player(self) -> &'a Player {
        &self.state.player
    }
}
