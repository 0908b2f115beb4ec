//! What an action would do, and its warning as a sentence for the player.

use super::words::sentences;
use super::{Answer, GameError, Known, Words};
use crate::game::rules::{Action, Source, Warning};

impl Known<'_> {
    pub(in crate::game) fn preview(self, action: &Action) -> Result<Answer, GameError> {
        let plan = self.plan(action).map_err(|refusal| self.refusal(&refusal))?;
        let (warning, harm) = self.forecast(&plan);
        Ok(Answer::Preview {
            warning: warning.map(|warning| self.warning_words(&warning, harm)),
            harm,
            path: plan.path,
        })
    }

    fn warning_words(self, warning: &Warning, harm: i32) -> String {
        let content = self.content;
        match warning {
            Warning::Fatal => content.say("warning.fatal", &[]),
            Warning::PassingOut => content.say("warning.passing_out", &[]),
            Warning::SpendsBoneKey => content.say("warning.bone_key", &[]),
            Warning::Abandoning => content.say("warning.abandoning", &[]),
            Warning::Dismissing => content.say("warning.dismissing", &[]),
            Warning::NoRoom => content.say("warning.no_room", &[]),
            Warning::Hazard(source) => {
                let (key, name) = match source {
                    Source::Trap(_) => ("warning.trap", self.source_look(source).0),
                    Source::Element(_) => ("warning.element", self.source_look(source).0),
                    Source::Curse(_) => ("warning.curse", self.source_look(source).0),
                    Source::Status(id) => ("warning.status", &*content.statuses[id].name),
                    _ if harm > 0 => ("warning.costly_zone", ""),
                    _ => ("warning.zone", ""),
                };
                content.say(key, &[("name", &name), ("harm", &harm)])
            }
            Warning::Breaking(index, no_room) => {
                let card = &self.held_cards()[*index];
                let gems = content.counted("house.gems", card.gems as u32);
                let terms = content.say(
                    "warning.breaking",
                    &[
                        ("name", &card.name),
                        ("gasp", &card.last_gasp),
                        ("gems", &gems),
                        ("risk", &card.risk),
                        ("curse", &card.curse.name),
                    ],
                );
                sentences([Some(terms), self.no_room_words(no_room)])
            }
            Warning::TakingDown { plot, empties_chest, no_room } => {
                let refund = self
                    .structures()
                    .find(|(other, _)| other == plot)
                    .map(|(_, one)| self.refund_words(one));
                let refund = refund.unwrap_or_default();
                sentences([
                    Some(content.say("warning.taking_down", &[("refund", &refund)])),
                    empties_chest.then(|| content.say("warning.empties_chest", &[])),
                    self.no_room_words(no_room),
                ])
            }
            Warning::Descending if self.is_on_the_last_floor() => {
                let is_drawn = self.dungeon().is_some();
                content.say(if is_drawn { "warning.last_exit" } else { "warning.finishing" }, &[])
            }
            Warning::Descending => match self.left_behind() {
                things if things.is_empty() => content.say("warning.descending", &[]),
                things => content.say("warning.leaving", &[("things", &content.list(&things))]),
            },
        }
    }
}
