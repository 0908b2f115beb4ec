//! Words for what is drawn on a sheet, and for what is wrong with one.

use super::{Known, Words};
use crate::cave::Curio;
use crate::cave::floor::Problem;
use crate::content::Content;
use crate::content::rule::describe;

impl Problem {
    pub fn sentence(&self, content: &Content) -> String {
        content.say(&format!("sheet.{}", self.code), &[("detail", &self.detail)])
    }
}

impl Known<'_> {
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
