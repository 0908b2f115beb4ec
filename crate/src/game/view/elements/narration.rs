//! Narrates the spread of elements.

use crate::content::Id;
use crate::game::view::event::GameEvent;
use crate::game::view::shared::Narrator;
use crate::grid::Pos;

pub fn spilled(out: &mut Narrator, at: Pos, element: &Id) {
    if out.sees(at) {
        let figure = out.content.elements[element].figure.clone();
        out.emit(GameEvent::Spilled { at, id: element.to_string(), figure });
    }
}
