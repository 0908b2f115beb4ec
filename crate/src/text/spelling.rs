//! The line that asks for each action. A new action does not compile until it has one.

use super::names::DIRECTIONS;
use crate::content::Content;
use crate::game::{Action, Snapshot};
use crate::grid::Dir;

fn way(dir: Dir) -> &'static str {
    DIRECTIONS[dir as usize].0
}

fn numbers(slots: &[usize]) -> String {
    slots.iter().map(|slot| (slot + 1).to_string()).collect::<Vec<_>>().join(", ")
}

pub fn spell(content: &Content, view: &Snapshot, action: &Action) -> String {
    match action {
        Action::Move { dir } => way(*dir).into(),
        Action::Wait => "rest".into(),
        Action::Sleep => "sleep".into(),
        Action::Power { level } => format!("power {level}"),
        Action::Explore => "explore".into(),
        Action::Travel { x, y } => format!("go {x},{y}"),
        Action::Take => "get all".into(),
        Action::TakeOne { index } => format!("get {} from ground", index + 1),
        Action::Descend => "down".into(),
        Action::Perform { id, x, y } => format!("{id} {x},{y}"),
        Action::Use { slot } => format!("use {}", slot + 1),
        Action::Drop { slot } => format!("drop {}", slot + 1),
        Action::Swap { slot, index: None } => format!("swap {}", slot + 1),
        Action::Swap { slot, index: Some(index) } => format!("swap {} for {}", slot + 1, index + 1),
        Action::Reel { land } => if *land { "reel" } else { "release" }.into(),
        Action::Craft { recipe, slots } => format!(
            "craft {} with {}",
            content.items.get(&**recipe).map_or(recipe, |item| &item.name),
            numbers(slots)
        ),
        Action::Stow { gear } => format!("stow {gear:?}").to_lowercase(),
        Action::ChooseArtifact { index } => {
            index.map_or("choose meal".into(), |index| format!("choose {}", index + 1))
        }
        Action::BreakArtifact { index } => format!("break {}", index + 1),
        Action::Invoke { index } => format!("invoke {}", index + 1),
        Action::GrowPack => "grow".into(),
        Action::ClimbIn => "enter".into(),
        Action::ClimbOut => "up".into(),
        Action::Build { plot, structure, facing } => {
            format!(
                "build {} on {} facing {}",
                content.structures.get(&**structure).map_or(structure, |kind| &kind.name),
                plot + 1,
                way(*facing)
            )
        }
        Action::Upgrade { plot } => format!("upgrade {}", plot + 1),
        Action::Turn { plot, facing } => format!("turn {} to {}", plot + 1, way(*facing)),
        Action::TakeDown { plot } => format!("dismantle {}", plot + 1),
        Action::UseStructure { plot, service } => format!("work {} for {}", plot + 1, service + 1),
        Action::CallOn { plot } => format!("call {}", plot + 1),
        Action::Transfer { slot } => match slot.checked_sub(view.pack.items.len()) {
            Some(index) => format!("get {} from chest", index + 1),
            None => format!("put {} in chest", slot + 1),
        },
        Action::Reply { index } => format!("say {}", index + 1),
        Action::Accept => "hire".into(),
        Action::Hire { slots } => format!("hire with {}", numbers(slots)),
        Action::Barter { ware, slots } => format!("barter {} with {}", ware + 1, numbers(slots)),
        Action::EndTalk => "bye".into(),
        Action::Order { companion, order } => {
            format!("order {} to {order:?}", companion + 1).to_lowercase()
        }
        Action::Give { companion, slot } => format!("give {} to {}", slot + 1, companion + 1),
        Action::Dismiss { companion } => format!("dismiss {}", companion + 1),
        Action::GoDeeper => "deeper".into(),
        Action::Abandon => "abandon".into(),
    }
}
