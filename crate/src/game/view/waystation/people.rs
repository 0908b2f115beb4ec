//! How the people and the adventurers for hire appear.

use crate::content::{Content, Id};
use crate::game::view::company::companion_text;
use crate::game::view::gate::KnownCompany;
use crate::game::view::shared::{Appearance, ThingKind, Words};

pub fn person_appearance<'a>(content: &Content, id: &Id) -> Appearance<'a> {
    let person = &content.people[id];
    Appearance::new(ThingKind::Person, &person.name, person.figure.clone())
}

pub fn recruit_appearance<'a>(content: &Content, id: &Id) -> Appearance<'a> {
    let kind = &content.companions[id];
    Appearance::new(ThingKind::Recruit, &kind.name, kind.figure.clone())
}

pub fn recruit_description(content: &Content, company: KnownCompany, id: &Id) -> Vec<String> {
    recruit_lines(content, company, id, content.say("examine.for_hire", &[]))
}

/// Returns `opening`, then what the adventurer can do, then their wage.
pub(super) fn recruit_lines(
    content: &Content,
    company: KnownCompany,
    id: &Id,
    opening: String,
) -> Vec<String> {
    let wage = content.say("talk.wage", &[("wage", &content.companions[id].wage)]);
    vec![opening, companion_text(content, company, id), wage]
}
