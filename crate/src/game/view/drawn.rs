//! Words for what is drawn on a sheet, and for what is wrong with one.

use super::{Entry, Known, Words};
use crate::cave::Curio;
use crate::cave::drawn_floor::Problem;
use crate::content::Content;
use crate::content::rule::{Trigger, describe};
use crate::grid::Pos;

impl Problem {
    pub fn sentence(&self, content: &Content) -> String {
        content.say(&format!("sheet.{}", self.code), &[("detail", &self.detail)])
    }
}

impl Known<'_> {
    /// A zone is not drawn, so this is where the player learns why a walk goes round it.
    pub(super) fn zone_entry(self, at: Pos) -> Option<Entry> {
        let lines = self.harmful_crossings(at).into_iter().map(|crossing| {
            let is_entering = crossing == Trigger::Enters;
            let key = if is_entering { "examine.harms_entering" } else { "examine.harms_leaving" };
            self.content.say(key, &[])
        });
        let lines: Vec<String> = lines.collect();
        let name = self.content.say("examine.harmful_zone", &[]);
        (!lines.is_empty()).then_some(Entry { name, figure: None, lines })
    }

    pub(super) fn curio_name(self, curio: &Curio, name: &str) -> String {
        let key = match curio {
            Curio::Curse(_) => "name.hex",
            Curio::Status(_) => "name.charm",
            Curio::Move(_) => "name.lesson",
            Curio::Sprite(_) => {
                return self.content.say("name.carving", &[("name", &name.replace('-', " "))]);
            }
            _ => return name.to_owned(),
        };
        self.content.say(key, &[("name", &name)])
    }

    pub(super) fn curio_lines(self, curio: &Curio) -> Vec<String> {
        let content = self.content;
        let effect = match curio {
            Curio::Artifact(id) => {
                describe(&content.artifacts[id].text, &content.artifacts[id].rules)
            }
            Curio::Curse(id) => describe(&content.curses[id].text, &content.curses[id].rules),
            Curio::Status(id) => self.status_words(id),
            Curio::Move(id) => describe(&content.moves[id].text, &content.moves[id].rules),
            Curio::Writing(_) => return vec![content.say("examine.writing", &[])],
            Curio::Structure(_) | Curio::Sprite(_) => {
                return vec![content.say("examine.ornament", &[])];
            }
        };
        vec![effect, content.say("examine.curio", &[])]
    }
}
