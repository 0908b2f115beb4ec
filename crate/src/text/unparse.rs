//! Turns an action back into the line that asks for it, which is how bots play in text mode.

use super::verbs::Verb;
use crate::content::Content;
use crate::game::{Action, Snapshot};
use crate::grid::Dir;

/// Returns a line that parses to `action`. The match has no wildcard, so a new kind of action does
/// not compile until it has a `Verb`, and a new `Verb` does not compile until the parser handles
/// it.
pub fn command_for(content: &Content, view: &Snapshot, action: &Action) -> String {
    let alone = |verb: Verb| verb.word().to_owned();
    let with = |verb: Verb, rest: String| format!("{} {rest}", verb.word());
    let way = |dir: &Dir| Verb::Step(*dir).word();
    match action {
        Action::Move { dir } => alone(Verb::Step(*dir)),
        Action::Wait => alone(Verb::Rest),
        Action::Sleep => alone(Verb::Sleep),
        Action::Power { level } => with(Verb::Power, level.to_string()),
        Action::Explore => alone(Verb::Explore),
        Action::Travel { x, y } => with(Verb::Go, format!("{x},{y}")),
        Action::Pull => alone(Verb::Pull),
        Action::Undo => alone(Verb::Undo),
        Action::Reset => alone(Verb::Reset),
        Action::Assist => alone(Verb::Assist),
        Action::Take => with(Verb::Get, "all".into()),
        Action::TakeOne { index } => with(Verb::Get, format!("{} from ground", index + 1)),
        Action::Descend => alone(Verb::Down),
        Action::TakeWay { index } => with(Verb::Way, number(index)),
        Action::Perform { id, x, y } => format!("{id} {x},{y}"),
        Action::Carry { id, place } => with(Verb::Carry, format!("{id} for {}", place + 1)),
        Action::Use { slot } => with(Verb::Use, number(slot)),
        Action::Drop { slot } => with(Verb::Drop, number(slot)),
        Action::Swap { slot, index: None } => with(Verb::Swap, number(slot)),
        Action::Swap { slot, index: Some(index) } => {
            with(Verb::Swap, format!("{} for {}", slot + 1, index + 1))
        }
        Action::Reel { land } => alone(if *land { Verb::Reel } else { Verb::Release }),
        Action::Craft { recipe, slots } => {
            let name = content.items.get(&**recipe).map_or(recipe, |item| &item.name);
            with(Verb::Craft, format!("{name} with {}", numbers(slots)))
        }
        Action::Stow { gear } => with(Verb::Stow, format!("{gear:?}").to_lowercase()),
        Action::Pick { index: None } => with(Verb::Pick, "supper".into()),
        Action::Pick { index: Some(index) } => with(Verb::Pick, number(index)),
        Action::ChooseArtifact { index: None } => with(Verb::Choose, "supper".into()),
        Action::ChooseArtifact { index: Some(index) } => with(Verb::Choose, number(index)),
        Action::BreakArtifact { index } => with(Verb::Break, number(index)),
        Action::Invoke { index } => with(Verb::Invoke, number(index)),
        Action::GrowPack => alone(Verb::Grow),
        Action::ClimbIn => alone(Verb::Enter),
        Action::ClimbOut => alone(Verb::Up),
        Action::Build { plot, structure, facing } => {
            let name = content.structures.get(&**structure).map_or(structure, |kind| &kind.name);
            with(Verb::Build, format!("{name} on {} facing {}", plot + 1, way(facing)))
        }
        Action::Upgrade { plot } => with(Verb::Upgrade, number(plot)),
        Action::Turn { plot, facing } => {
            with(Verb::Turn, format!("{} to {}", plot + 1, way(facing)))
        }
        Action::MoveStructure { plot, to } => {
            with(Verb::Shift, format!("{} to {}", plot + 1, to + 1))
        }
        Action::TakeDown { plot } => with(Verb::Dismantle, number(plot)),
        Action::UseStructure { plot, service } => {
            with(Verb::Work, format!("{} for {}", plot + 1, service + 1))
        }
        Action::CallOn { plot } => with(Verb::Call, number(plot)),
        Action::Transfer { slot } => match slot.checked_sub(view.pack.items.len()) {
            Some(index) => with(Verb::Get, format!("{} from chest", index + 1)),
            None => with(Verb::Put, format!("{} in chest", slot + 1)),
        },
        Action::Reply { index } => with(Verb::Say, number(index)),
        Action::Accept => alone(Verb::Hire),
        Action::Hire { slots } => with(Verb::Hire, format!("with {}", numbers(slots))),
        Action::Barter { ware, slots } => {
            with(Verb::Barter, format!("{} with {}", ware + 1, numbers(slots)))
        }
        Action::EndTalk => alone(Verb::Bye),
        Action::Order { companion, order } => {
            with(Verb::Order, format!("{} to {order:?}", companion + 1).to_lowercase())
        }
        Action::Give { companion, slot } => {
            with(Verb::Give, format!("{} to {}", slot + 1, companion + 1))
        }
        Action::Dismiss { companion } => with(Verb::Dismiss, number(companion)),
        Action::GoDeeper => alone(Verb::Deeper),
        Action::Abandon => alone(Verb::Abandon),
    }
}

/// The player counts from 1.
fn number(index: &usize) -> String {
    (index + 1).to_string()
}

fn numbers(slots: &[usize]) -> String {
    slots.iter().map(number).collect::<Vec<_>>().join(", ")
}
