//! Turns what the player asks for into one deed, or refuses it. Nothing here changes the run.

use super::{Action, Gear, Halt, Item, Stage, State, What, Who};
use super::{HouseDeed, Misfit};
use super::{Order, TalkDeed};
use crate::content::Id;
use crate::grid::Pos;
use crate::terrain::Terrain;

#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    /// Into a free tile, or past a creature at another height.
    Step(Pos),
    Open(Pos),
    Wait,
    Sleep,
    Wake,
    Power(i32),
    GoDeeper,
    Take,
    TakeOne(Item),
    Descend,
    Perform {
        id: Id,
        at: Pos,
    },
    Use(usize),
    Drop(usize),
    Stow(Gear),
    /// The slot to empty, and the thing underfoot to take.
    Swap(usize, Item),
    /// Mines or fishes the site that takes up this tile.
    Gather(Pos),
    Reel(bool),
    Craft {
        recipe: Id,
        slots: Vec<usize>,
    },
    Choose(Option<usize>),
    Break(usize),
    Invoke(usize),
    Transfer(usize),
    House(HouseDeed),
    Talk(TalkDeed),
    Seize(usize),
    Order(usize, Order),
    Feed {
        companion: usize,
        slot: usize,
    },
    Dismiss(usize),
    Abandon,
    Halt(Halt),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub deed: Deed,
    /// For travel and Explore, the tiles still ahead.
    pub path: Vec<Pos>,
}

impl From<Deed> for Plan {
    fn from(deed: Deed) -> Self {
        Self { deed, path: vec![] }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    RunOver,
    MustChoose,
    NotChoosing,
    NoSuchChoice,
    HoldingTooMany,
    Helpless,
    Rooted,
    Impassable(Terrain),
    Shut(What),
    NoKnownWay,
    NothingHere,
    NotOnExit,
    PackFull,
    EmptySlot,
    NotHungry,
    AlreadyReady,
    NoSuchMove,
    MoveLocked(Id),
    TooHigh,
    TooLow,
    Hunted,
    NotTired,
    NotWon,
    PowerOutOfRange,
    Guarded(Id),
    NoTarget,
    TooTired {
        needs: i32,
    },
    TooHard {
        needs: i32,
        has: i32,
    },
    NoMattock {
        needs: i32,
    },
    NoRod,
    MustReel,
    NothingHooked,
    NoSuchRecipe,
    /// The index of a recipe's need that is not met.
    Lacking(Id, usize),
    OnlyAMaterial,
    NoPlaceForSnare,
    NothingToSwap,
    InChest,
    /// Too much has been left on the ground of this cave.
    Littered,
    NotCharged(usize),
    NobodyInSight,
    /// It would have nothing to act on.
    Pointless,
    NoHouse,
    FullyGrown,
    Indoors,
    Outdoors,
    Airborne,
    Besieged,
    NoSiege,
    NoSuchStructure,
    PlotTaken,
    AlreadyBuilt(Id),
    TopLevel,
    Misfit(Misfit),
    /// The gems and the portions of each part that are missing.
    Short(u32, Vec<(Id, u16)>),
    AlreadyUsed,
    AlreadyCalled,
    ChestFull,
    HoldsArtifacts,
    HoldsCompany,
    NotTalking,
    CompanyFull,
    NotFood,
    NotHurt,
    TooFar,
    /// By how much an offer falls short.
    Stingy(u32),
}

impl State {
    pub fn plan(&self, action: &Action) -> Result<Plan, Refusal> {
        match (&self.stage, action) {
            (Stage::Won, Action::GoDeeper) if self.dungeon.is_none() => Ok(Deed::GoDeeper.into()),
            (Stage::Dead(_) | Stage::Won, _) => Err(Refusal::RunOver),
            (_, Action::Abandon) => Ok(Deed::Abandon.into()),
            (Stage::Choosing { offer }, &Action::ChooseArtifact { index }) => {
                self.plan_choice(offer, index).map(Plan::from)
            }
            (Stage::Choosing { .. }, &Action::BreakArtifact { index }) => {
                self.plan_break(index).map(Plan::from)
            }
            (Stage::Choosing { .. }, Action::GrowPack) => {
                self.plan_growth().map(|deed| Deed::House(deed).into())
            }
            (Stage::Choosing { .. }, _) => Err(Refusal::MustChoose),
            (Stage::Playing, Action::Sleep) if self.player.asleep => Ok(Deed::Sleep.into()),
            (Stage::Playing, _) if self.player.asleep => plan_helpless(action, Deed::Wake),
            (Stage::Playing, _) if self.is_stunned(Who::Player) => {
                plan_helpless(action, Deed::Wait)
            }
            (Stage::Playing, _) => self.plan_in_cave(action),
        }
    }

    fn plan_in_cave(&self, action: &Action) -> Result<Plan, Refusal> {
        let at_home = |deed: Result<HouseDeed, Refusal>| deed.map(Deed::House);
        let deed = match *action {
            Action::Sleep | Action::Perform { .. } | Action::Invoke { .. } if self.is_at_home() => {
                Err(Refusal::Indoors)
            }
            Action::Explore if self.plan_climb_out().is_ok() => {
                Ok(Deed::House(HouseDeed::ClimbOut))
            }
            Action::Explore => return self.plan_explore(),
            Action::Travel { x, y } => return self.plan_travel(Pos::new(x, y)),
            Action::Move { dir } => self.plan_move(self.here().step(dir)),
            Action::Wait => Ok(Deed::Wait),
            Action::Sleep => self.plan_sleep(),
            Action::Power { level } => self.plan_power(level),
            Action::GoDeeper => Err(Refusal::NotWon),
            Action::Take => self.plan_take(),
            Action::TakeOne { index } => self.plan_take_one(index),
            Action::Descend => self.plan_descend(),
            Action::Perform { ref id, x, y } => self.plan_perform(id, Pos::new(x, y)),
            Action::Use { slot } => self.plan_use(slot),
            Action::Drop { slot } => self.plan_drop(slot),
            Action::Stow { gear } => self.plan_stow(gear),
            Action::Swap { slot, index } => self.plan_swap(slot, index),
            Action::Reel { land } => self.plan_reel(land),
            Action::Craft { ref recipe, ref slots } => self.plan_craft(recipe, slots),
            Action::BreakArtifact { index } => self.plan_break(index),
            Action::Invoke { index } => self.plan_invoke(index),
            Action::Transfer { slot } => self.plan_transfer(slot),
            Action::Reply { index } => self.plan_reply(index).map(Deed::Talk),
            Action::Accept => self.plan_accept().map(Deed::Talk),
            Action::Hire { ref slots } => self.plan_hire(slots).map(Deed::Talk),
            Action::Barter { ware, ref slots } => self.plan_barter(ware, slots).map(Deed::Talk),
            Action::EndTalk => {
                self.talk.as_ref().map(|_| Deed::Talk(TalkDeed::End)).ok_or(Refusal::NotTalking)
            }
            Action::Order { companion, order } => {
                self.companion(companion).map(|_| Deed::Order(companion, order))
            }
            Action::Give { companion, slot } => self.plan_feed(companion, slot),
            Action::Dismiss { companion } => {
                self.companion(companion).map(|_| Deed::Dismiss(companion))
            }
            Action::GrowPack => at_home(self.plan_growth()),
            Action::ClimbIn => at_home(self.plan_climb_in()),
            Action::ClimbOut => at_home(self.plan_climb_out()),
            Action::Build { plot, ref structure, facing } => {
                at_home(self.plan_build(plot, structure, facing))
            }
            Action::Upgrade { plot } => at_home(self.plan_upgrade(plot)),
            Action::Turn { plot, facing } => at_home(self.plan_turn(plot, facing)),
            Action::TakeDown { plot } => at_home(self.plan_take_down(plot)),
            Action::UseStructure { plot, service } => at_home(self.plan_service(plot, service)),
            Action::CallOn { plot } => at_home(self.plan_call(plot)),
            Action::ChooseArtifact { .. } => Err(Refusal::NotChoosing),
            Action::Abandon => Ok(Deed::Abandon),
        };
        deed.map(Plan::from)
    }
}

/// Any tap on the map wakes a sleeper, or lets a lost turn pass.
fn plan_helpless(action: &Action, instead: Deed) -> Result<Plan, Refusal> {
    match action {
        Action::Wait | Action::Move { .. } | Action::Travel { .. } | Action::Explore => {
            Ok(instead.into())
        }
        _ => Err(Refusal::Helpless),
    }
}
