//! Dry runs of actions. A plan reads only the player's memory and the tiles beside them, so neither
//! a plan nor its refusal gives anything away.

use crate::game::rules::{Action, Forecast, Plan, Refusal, State};

#[derive(Clone, Copy)]
pub struct Planner<'a> {
    pub(super) state: &'a State,
}

impl Planner<'_> {
    pub fn plan(self, action: &Action) -> Result<Plan, Refusal> {
        self.state.plan(action)
    }

    /// Returns the warning that a plan deserves, and the health that its turn would cost.
    pub fn forecast(self, plan: &Plan) -> Forecast {
        plan.action.forecast(self.state)
    }
}
