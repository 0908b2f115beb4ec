//! The books on a waystation's lecterns.

use crate::content::{Content, Id};
use crate::game::view::gate::SeenResource;
use crate::game::view::gathering::terco_name;
use crate::game::view::shared::{Appearance, Slots, ThingKind, Words, fill};

pub fn book_appearance<'a>(content: &Content, id: &Id) -> Appearance<'a> {
    let figure = content.items[&content.waystations.book].figure.clone();
    Appearance::new(ThingKind::Book, &content.readables[id].name, figure)
}

/// Returns a book's text. A book about a resource names its properties, which is no leak because
/// opening the book has taught them to the player.
pub(super) fn book_text(
    content: &Content,
    id: &Id,
    subject: Option<SeenResource>,
    networks: &[&Id],
) -> String {
    let text = &content.readables[id].text;
    let Some(subject) = subject else { return text.clone() };
    let properties: Vec<String> =
        subject.traits.iter().map(|one| content.properties[&one.property].name.clone()).collect();
    let names: Vec<String> =
        networks.iter().map(|&id| content.networks[id].name.replacen("The ", "the ", 1)).collect();
    let slots: &Slots = &[
        ("network", &content.list(&names)),
        ("site", &terco_name(content, subject.terco)),
        ("name", &subject.name.unwrap_or_default()),
        ("properties", &content.list(&properties)),
    ];
    fill(text, slots)
}
