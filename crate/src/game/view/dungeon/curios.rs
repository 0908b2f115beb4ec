//! Curios are the entries of the content that only a designer can put on the ground, such as a
//! curse, a move to learn or a piece of writing.

use crate::cave::Curio;
use crate::content::Content;
use crate::content::rule::describe;
use crate::game::view::gate::KnownDungeon;
use crate::game::view::rulebook::status_text;
use crate::game::view::shared::{Appearance, ThingKind, Words};
use crate::grid::Pos;
use crate::sheet::Writing;

pub fn curio_appearance<'a>(content: &Content, curio: &Curio) -> Appearance<'a> {
    let (name, figure) = curio.look(content).expect("a valid run's curios exist");
    let titled = |key, name: &str| content.say(key, &[("name", &name)]);
    let (kind, name) = match curio {
        Curio::Artifact(_) => (ThingKind::Item, name.to_owned()),
        Curio::Curse(_) => (ThingKind::Trap, titled("name.hex", name)),
        Curio::Status(_) => (ThingKind::Item, titled("name.charm", name)),
        Curio::Move(_) => (ThingKind::Item, titled("name.lesson", name)),
        Curio::Writing(_) => (ThingKind::Book, name.to_owned()),
        Curio::Structure(_) => (ThingKind::Prop, name.to_owned()),
        Curio::Sprite(_) => (ThingKind::Prop, titled("name.carving", &name.replace('-', " "))),
    };
    Appearance::new(kind, name, figure.clone())
}

pub fn curio_description(content: &Content, curio: &Curio) -> Vec<String> {
    let effect = match curio {
        Curio::Artifact(id) => describe(&content.artifacts[id].text, &content.artifacts[id].rules),
        Curio::Curse(id) => describe(&content.curses[id].text, &content.curses[id].rules),
        Curio::Status(id) => status_text(content, id),
        Curio::Move(id) => describe(&content.moves[id].text, &content.moves[id].rules),
        Curio::Writing(_) => return vec![content.say("examine.writing", &[])],
        Curio::Structure(_) | Curio::Sprite(_) => {
            return vec![content.say("examine.ornament", &[])];
        }
    };
    vec![effect, content.say("examine.curio", &[])]
}

/// Returns the paragraphs of a readable that the player has walked up to.
pub fn readable_paragraphs(dungeon: KnownDungeon, writing: &Writing, at: Pos) -> Vec<String> {
    let text = dungeon.readable_text(writing, at).replace("\r\n", "\n");
    text.split("\n\n").map(str::to_owned).collect()
}
