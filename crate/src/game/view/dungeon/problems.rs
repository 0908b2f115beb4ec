//! Puts into words what is wrong with a drawn floor.

use crate::cave::drawn_floor::Problem;
use crate::content::Content;
use crate::game::view::shared::Words;

impl Problem {
    pub fn sentence(&self, content: &Content) -> String {
        content.say(&format!("sheet.{}", self.code), &[("detail", &self.detail)])
    }
}
