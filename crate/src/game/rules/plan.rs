//! Turns an `Action` into a `PlannedAction`, or refuses it. Nothing here changes the run.

use super::combat::PlayerMove;
use super::crafting::Craft;
use super::player::CarryMove;
use super::{
    Action, ArtifactAction, CompanyAction, DescentAction, GatheringAction, HouseAction, PackAction,
    PuzzleAction, PuzzlePlanner, Refusal, RunPhase, State, StopReason, TalkAction, Who, climate,
    descent, player,
};
use crate::grid::Pos;

/// An action that has been checked, with every choice in it settled. Performing it cannot fail.
#[derive(Clone, Debug, PartialEq)]
pub enum PlannedAction {
    /// Steps into a free tile, or past a companion or a creature at another height.
    Step(Pos),
    /// Opens the gate on this tile.
    Open(Pos),
    /// Drops over a ledge, and lands on this tile.
    Drop(Pos),
    /// Digs through the secret wall on this tile.
    Dig(Pos),
    /// Cuts through the plain wall on this tile.
    Tunnel(Pos),
    Puzzle(PuzzleAction),
    /// Takes over the cannon that is the creature with this index.
    Seize(usize),
    Wait,
    Sleep,
    Power(i32),
    Carry(CarryMove),
    Perform(PlayerMove),
    Pack(PackAction),
    Gathering(GatheringAction),
    Craft(Craft),
    Artifact(ArtifactAction),
    House(HouseAction),
    Talk(TalkAction),
    Company(CompanyAction),
    Descent(DescentAction),
    /// Explore or travel has no step to take, and says why.
    Stop(StopReason),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub action: PlannedAction,
    /// For travel and Explore, the tiles that are still ahead.
    pub path: Vec<Pos>,
}

impl From<PlannedAction> for Plan {
    fn from(action: PlannedAction) -> Self {
        Self { action, path: vec![] }
    }
}

impl State {
    pub fn plan(&self, action: &Action) -> Result<Plan, Refusal> {
        use PlannedAction::Descent;
        use RunPhase::{Choosing, Dead, Playing, Won};
        let planned = match (&self.phase, action) {
            (Won, Action::GoDeeper) if self.dungeon.is_none() && !self.route.short => {
                Ok(Descent(DescentAction::GoDeeper))
            }
            (Dead(_) | Won, _) => Err(Refusal::RunOver),
            (_, Action::Abandon) => Ok(Descent(DescentAction::Abandon)),
            (Choosing { offer }, &(Action::Pick { index } | Action::ChooseArtifact { index })) => {
                let leaves = matches!(action, Action::ChooseArtifact { .. });
                descent::plan_pick(&self.content, self.rulebook(), &self.artifacts, offer, index)
                    .map(|artifact| Descent(DescentAction::Pick { artifact, leaves }))
            }
            (Choosing { offer }, Action::Descend | Action::Explore) if offer.is_empty() => {
                Ok(Descent(DescentAction::LeaveHome))
            }
            (Choosing { .. }, _) if can_be_done_between_caves(action) => {
                return self.plan_by_system(action);
            }
            (Choosing { offer }, _) if offer.is_empty() => Err(Refusal::BetweenCaves),
            (Choosing { .. }, _) => Err(Refusal::MustChoose),
            (Playing, _) if self.actors().is_stunned(Who::Player) => plan_stunned(action),
            (Playing, _) => return self.plan_by_system(action),
        };
        planned.map(Plan::from)
    }

    /// Hands the action of a player who is free to act to the system that plans it.
    fn plan_by_system(&self, action: &Action) -> Result<Plan, Refusal> {
        use PlannedAction::{
            Artifact, Company, Craft, Descent, Gathering, House, Pack, Puzzle, Talk,
        };
        let puzzles = PuzzlePlanner { actors: self.actors() };
        let (pack, house, talk) = (|| self.pack_planner(), self.house_planner(), self.dialogue());
        let planned = match *action {
            Action::Sleep | Action::Perform { .. } | Action::Invoke { .. } if self.is_at_home() => {
                Err(Refusal::Indoors)
            }

            Action::Move { dir } => self.navigator().plan_step(self.here().step(dir)),
            Action::Travel { x, y } => return self.navigator().plan_travel(Pos::new(x, y)),
            Action::Explore => match house.plan_climb_out() {
                Ok(climb_out) => Ok(House(climb_out)),
                Err(_) => return self.navigator().plan_explore(),
            },

            Action::Pull => puzzles.plan_pull().map(Puzzle),
            Action::Undo => puzzles.plan_undo().map(Puzzle),
            Action::Reset => puzzles.plan_reset().map(Puzzle),
            Action::Assist => return self.navigator().plan_assist(),

            Action::Wait => Ok(PlannedAction::Wait),
            Action::Sleep => climate::check_sleep(&self.section).map(|()| PlannedAction::Sleep),
            Action::Power { level } => {
                player::check_power(self.actors(), level).map(|()| PlannedAction::Power(level))
            }
            Action::Carry { ref id, place } => {
                CarryMove::plan(self.actors(), id, place).map(PlannedAction::Carry)
            }
            Action::Perform { ref id, x, y } => self.move_planner().plan(id, Pos::new(x, y)),

            Action::Take => pack().plan_take_all().map(Pack),
            Action::TakeOne { index } => pack().plan_take_one(index).map(Pack),
            Action::Use { slot } => pack().plan_use(slot).map(Pack),
            Action::Drop { slot } => pack().plan_drop(slot).map(Pack),
            Action::Stow { gear } => pack().plan_stow(gear).map(Pack),
            Action::Swap { slot, index } => pack().plan_swap(slot, index).map(Pack),
            Action::Transfer { slot } => pack().plan_transfer(slot).map(Pack),

            Action::Reel { land } => self.gatherer().plan_reel(land).map(Gathering),
            Action::Craft { ref recipe, ref slots } => {
                self.crafter().plan(recipe, slots).map(Craft)
            }

            Action::BreakArtifact { index } => self.artifacts.plan_break(index).map(Artifact),
            Action::Invoke { index } => {
                self.artifacts.plan_invoke(&self.content, self.rulebook(), index).map(Artifact)
            }

            Action::Reply { index } => talk.plan_reply(index).map(Talk),
            Action::Accept => talk.plan_accept().map(Talk),
            Action::Hire { ref slots } => talk.plan_hire(slots).map(Talk),
            Action::Barter { ware, ref slots } => talk.plan_barter(ware, slots).map(Talk),
            Action::EndTalk => talk.plan_end().map(Talk),

            Action::Order { companion, order } => {
                self.company.plan_order(companion, order).map(Company)
            }
            Action::Give { companion, slot } => {
                self.company.plan_feed(self.actors(), &self.pack, companion, slot).map(Company)
            }
            Action::Dismiss { companion } => self.company.plan_dismiss(companion).map(Company),

            Action::GrowPack => house.plan_growth().map(House),
            Action::ClimbIn => house.plan_climb_in().map(House),
            Action::ClimbOut => house.plan_climb_out().map(House),
            Action::Build { plot, ref structure, facing } => {
                house.plan_build(plot, structure, facing).map(House)
            }
            Action::Upgrade { plot } => house.plan_upgrade(plot).map(House),
            Action::Turn { plot, facing } => house.plan_turn(plot, facing).map(House),
            Action::TakeDown { plot } => house.plan_take_down(plot).map(House),
            Action::MoveStructure { plot, to } => house.plan_move(plot, to).map(House),
            Action::UseStructure { plot, service } => house.plan_service(plot, service).map(House),
            Action::CallOn { plot } => house.plan_call_on(plot).map(House),

            Action::Descend => {
                descent::plan_descend(self.actors(), self.outside.is_some()).map(Descent)
            }
            Action::TakeWay { index } => {
                descent::plan_way(self.actors(), self.outside.is_some(), index).map(Descent)
            }
            Action::Pick { .. } | Action::ChooseArtifact { .. } => Err(Refusal::NotChoosing),
            Action::GoDeeper => Err(Refusal::NotWon),
            Action::Abandon => Ok(Descent(DescentAction::Abandon)),
        };
        planned.map(Plan::from)
    }
}

/// Between caves there is no ground and no clock, so only belongings and the house can be seen to.
fn can_be_done_between_caves(action: &Action) -> bool {
    use Action::*;
    matches!(
        action,
        Use { .. }
            | Drop { .. }
            | Stow { .. }
            | Transfer { .. }
            | Craft { .. }
            | Carry { .. }
            | BreakArtifact { .. }
            | GrowPack
            | Build { .. }
            | Upgrade { .. }
            | Turn { .. }
            | MoveStructure { .. }
            | TakeDown { .. }
            | UseStructure { .. }
            | Order { .. }
            | Dismiss { .. }
    )
}

/// Any tap on the map lets a stunned player's turn pass.
fn plan_stunned(action: &Action) -> Result<PlannedAction, Refusal> {
    match action {
        Action::Wait
        | Action::Move { .. }
        | Action::Travel { .. }
        | Action::Explore
        | Action::Assist => Ok(PlannedAction::Wait),
        _ => Err(Refusal::Helpless),
    }
}
