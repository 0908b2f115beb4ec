//! Answers the `preview` query: what an action would cost, and the warning that it deserves.

use super::artifacts::ArtifactCard;
use super::gate::Known;
use super::journal::LooseEnds;
use super::presenters::Presenters;
use super::rulebook::source_name;
use super::shared::{Slots, Words, paragraph};
use crate::content::Content;
use crate::game::rules::{Action, Forecast, Refusal, Source, Warning};
use crate::grid::Pos;

/// What would come of an action.
pub struct Preview {
    pub warning: Option<String>,
    pub path: Vec<Pos>,
    pub harm: i32,
    pub still_marked: bool,
    pub affected: Vec<Pos>,
}

pub fn preview(known: &Known, present: &Presenters, action: &Action) -> Result<Preview, Refusal> {
    let plan = known.planner.plan(action)?;
    let Forecast { warning, harm, still_marked, affected } = known.planner.forecast(&plan);
    let warning = warning.map(|warning| warning_text(known, present, &warning, harm));
    Ok(Preview { warning, path: plan.path, harm, still_marked, affected })
}

fn warning_text(known: &Known, present: &Presenters, warning: &Warning, harm: i32) -> String {
    let content = known.content;
    match warning {
        Warning::Fatal => content.say("warning.fatal", &[]),
        Warning::PassingOut => content.say("warning.passing_out", &[]),
        Warning::BeingNoticed(monster) => {
            content.say("warning.being_noticed", &[("name", &content.monsters[monster].name)])
        }
        Warning::SpendsBoneKey => content.say("warning.bone_key", &[]),
        Warning::Assisting => content.say("warning.assisting", &[]),
        Warning::Flooding => content.say("warning.flooding", &[]),
        Warning::ChoosingDoor { guarded: true } => content.say("warning.guarded_door", &[]),
        Warning::ChoosingDoor { guarded: false } => content.say("warning.long_door", &[]),
        Warning::Abandoning => content.say("warning.abandoning", &[]),
        Warning::Dismissing => content.say("warning.dismissing", &[]),
        Warning::NoRoom => content.say("warning.no_room", &[]),
        Warning::Hazard(source) => hazard_warning(content, source, harm),
        Warning::Breaking(index, no_room) => {
            let terms = breaking_warning(content, &present.artifacts.held_card(*index));
            let turn = (harm > 0).then(|| content.say("warning.breaking_harm", &[("harm", &harm)]));
            paragraph([Some(terms), turn, present.pack.no_room_text(no_room)])
        }
        Warning::TakingDown { plot, empties_chest, no_room } => {
            let structure = known.house.structures().find(|(other, _)| other == plot);
            let refund = structure.map(|(_, one)| present.costs.refund_text(one));
            paragraph([
                Some(
                    content.say("warning.taking_down", &[("refund", &refund.unwrap_or_default())]),
                ),
                empties_chest.then(|| content.say("warning.empties_chest", &[])),
                present.pack.no_room_text(no_room),
            ])
        }
        Warning::Descending if known.descent.is_on_last_floor() => {
            let is_drawn = known.dungeon.is_drawn();
            content.say(if is_drawn { "warning.last_exit" } else { "warning.finishing" }, &[])
        }
        Warning::Descending => match LooseEnds::new(known, present).left_behind() {
            things if things.is_empty() => content.say("warning.descending", &[]),
            things => content.say("warning.leaving", &[("things", &content.list(&things))]),
        },
    }
}

fn hazard_warning(content: &Content, source: &Source, harm: i32) -> String {
    let (key, name) = match source {
        Source::Trap(_) => ("warning.trap", source_name(content, source)),
        Source::Element(_) => ("warning.element", source_name(content, source)),
        Source::Curse(_) => ("warning.curse", source_name(content, source)),
        Source::Status(id) => ("warning.status", &*content.statuses[id].name),
        _ if harm > 0 => ("warning.costly_zone", ""),
        _ => ("warning.zone", ""),
    };
    content.say(key, &[("name", &name), ("harm", &harm)])
}

fn breaking_warning(content: &Content, card: &ArtifactCard) -> String {
    let slots: &Slots = &[
        ("name", &card.name),
        ("gasp", &card.last_gasp),
        ("gems", &content.counted("house.gems", card.gems as u32)),
        ("risk", &card.risk),
        ("curse", &card.curse.name),
    ];
    let later = card.later_gems.map(|gems| content.counted("artifact.later_gems", gems as u32));
    paragraph([Some(content.say("warning.breaking", slots)), later])
}
