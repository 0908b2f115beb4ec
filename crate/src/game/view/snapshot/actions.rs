//! Gathers each system's choices into the snapshot's list of actions.

use super::{Phase, Snapshot};
use crate::game::rules::Action;
use crate::game::view::pack::growth_choices;
use crate::game::view::presenters::Presenters;
use crate::game::view::shared::Choice;
use crate::stable_sort::StableSort as _;

/// The groups of the list, in the order in which they are listed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Reply,
    Barter,
    EndOfTalk,
    /// The game is waiting for one of these decisions.
    Decision,
    Underfoot,
    Explore,
    Puzzle,
    Resting,
    Step,
    CombatMove,
    ItemUse,
    Crafting,
    Housekeeping,
    ArtifactUse,
    Company,
}

/// Places each kind of action in the list. A new kind is listed once its system's presenter offers
/// it with `ChoiceBuilder::choice`, in a method that [`list_actions`] calls.
fn group_of(action: &Action) -> Group {
    match action {
        Action::Reply { .. } => Group::Reply,
        Action::Barter { .. } | Action::Hire { .. } => Group::Barter,
        Action::Accept | Action::EndTalk => Group::EndOfTalk,
        Action::ChooseArtifact { .. } | Action::Pick { .. } | Action::Reel { .. } => {
            Group::Decision
        }
        Action::GoDeeper | Action::Abandon => Group::Decision,
        Action::Take | Action::TakeOne { .. } | Action::Descend | Action::TakeWay { .. } => {
            Group::Underfoot
        }
        Action::Pull | Action::Undo | Action::Reset | Action::Assist => Group::Puzzle,
        Action::Explore => Group::Explore,
        Action::Wait | Action::Sleep | Action::Power { .. } => Group::Resting,
        Action::Move { .. } | Action::Travel { .. } => Group::Step,
        Action::Perform { .. } | Action::Carry { .. } => Group::CombatMove,
        Action::Use { .. } | Action::Drop { .. } | Action::Swap { .. } => Group::ItemUse,
        Action::Stow { .. } | Action::Transfer { .. } => Group::ItemUse,
        Action::Craft { .. } => Group::Crafting,
        Action::GrowPack
        | Action::ClimbIn
        | Action::ClimbOut
        | Action::Build { .. }
        | Action::Upgrade { .. }
        | Action::Turn { .. }
        | Action::MoveStructure { .. }
        | Action::TakeDown { .. }
        | Action::UseStructure { .. }
        | Action::CallOn { .. } => Group::Housekeeping,
        Action::Invoke { .. } | Action::BreakArtifact { .. } => Group::ArtifactUse,
        Action::Order { .. } | Action::Give { .. } | Action::Dismiss { .. } => Group::Company,
    }
}

/// Lists every action that the rules would accept now. `view` is complete but for its `actions`.
pub(super) fn list_actions(present: &Presenters, view: &Snapshot) -> Vec<Choice> {
    let mut choices = present.company.choices(&view.company);
    if let Some(talk) = &view.talk {
        choices.extend(present.talk.choices(talk));
        choices.extend(present.barter.choices(talk));
    }
    if matches!(view.phase, Phase::Playing | Phase::Choosing) {
        choices.extend(growth_choices(&view.pack));
        choices.extend(present.artifacts.held_choices());
        choices.extend(choices_with_belongings(present, view));
    }
    match view.phase {
        Phase::Playing => choices.extend(choices_in_play(present, view)),
        Phase::Choosing => {
            choices.extend(present.artifacts.offer_choices());
            choices.extend(view.home.iter().filter_map(|home| home.leave.choice()));
        }
        Phase::Won => choices.extend(present.place.go_deeper_choice()),
        Phase::Dead => {}
    }
    choices.stable_sort_by_key(|choice| group_of(&choice.action));
    choices
}

fn choices_in_play(present: &Presenters, view: &Snapshot) -> Vec<Choice> {
    let (things, underfoot) = (&present.things, view.pack.underfoot.as_ref());
    let mut choices = present.underfoot.choices(underfoot, |kind| things.appearance(kind).name);
    choices.extend(view.hooked.iter().flat_map(|fish| [fish.land.clone(), fish.release.clone()]));
    choices.extend(present.place.descend_choice());
    choices.extend(view.ways.iter().filter_map(|way| way.take.clone()));
    choices.extend(present.player.choices());
    choices.extend(present.travel.choices());
    choices.extend(present.puzzles.choices(&view.puzzles));
    choices.extend(present.moves.choices(&view.moves, |at| things.target_name(at)));
    choices
}

fn choices_with_belongings(present: &Presenters, view: &Snapshot) -> Vec<Choice> {
    let items = view.pack.items.iter().chain(&view.pack.chest).chain(view.player.worn());
    let mut choices: Vec<Choice> = items.flat_map(|item| item.choices.iter().cloned()).collect();
    // Every recipe is refused in a fight, so none is worth planning then.
    if !view.player.hunted {
        choices.extend(present.crafting.choices());
    }
    choices.extend(present.structures.choices());
    choices
}
