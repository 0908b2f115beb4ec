//! The properties that an item has from its materials. The player first sees only a property's cue,
//! such as "It rings like a bell", and learns its meaning by crafting with it or eating it.

use serde::Serialize;
use tsify::Tsify;

use crate::content::rule::describe;
use crate::content::{Content, Figure, Nature, Property, Role, SiteKind, Usage};
use crate::game::rules::ResourceKnowledge;
use crate::game::view::shared::{Words, capitalised};
use crate::geology::Trait;

/// One property of an item, a mineral or a fish.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PropertyView {
    /// What the player can observe, such as "It rings like a bell". A plain material's property has
    /// no cue.
    pub cue: Option<String>,
    /// What the cue means, or `null` until the player has confirmed it.
    pub meaning: Option<Meaning>,
}

/// The property that a cue stands for.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Meaning {
    pub name: String,
    pub figure: Figure,
    pub nature: Nature,
    /// What the property does in this item. For a material or a site, there is a line for each
    /// kind of thing that could be made of it.
    pub effects: Vec<String>,
}

/// Joins cues into prose, two to a sentence.
pub fn flavor(content: &Content, cues: &[&str]) -> String {
    let sentences = cues.chunks(2).map(|pair| match pair {
        [first, second] => content.say("geology.two_cues", &[("first", first), ("second", second)]),
        _ => content.say("geology.one_cue", &[("cue", &pair[0])]),
    });
    sentences.collect::<Vec<_>>().join(" ")
}

/// Returns the cues of `traits` as prose, or `None` if they have no cues.
pub fn cue_text(content: &Content, traits: &[&Trait]) -> Option<String> {
    let cues: Vec<&str> = traits.iter().filter_map(|one| one.cue(content)).collect();
    (!cues.is_empty()).then(|| flavor(content, &cues))
}

/// Shows `traits`, with no meaning twice. `role` is that of the item that has them, if an item
/// does.
pub fn property_views(
    content: &Content,
    knowledge: &ResourceKnowledge,
    traits: &[&Trait],
    role: Option<Role>,
) -> Vec<PropertyView> {
    let mut views: Vec<PropertyView> = vec![];
    for one in traits {
        let meaning = knowledge.understands(one).then(|| meaning_of(content, one, role));
        if meaning.is_none() || views.iter().all(|view| view.meaning != meaning) {
            views.push(PropertyView { cue: one.cue(content).map(str::to_owned), meaning });
        }
    }
    views
}

/// Returns what a trait does. The caller must know that the player understands it.
pub fn meaning_of(content: &Content, one: &Trait, role: Option<Role>) -> Meaning {
    let property = &content.properties[&one.property];
    let effects = match role.and_then(|role| property.aspect(role)) {
        Some(aspect) => vec![describe(&aspect.text, &aspect.rules)],
        None => effects_by_usage(content, property, matches!(one.cue, Some((SiteKind::Pool, _)))),
    };
    Meaning {
        name: property.name.clone(),
        figure: property.figure.clone(),
        nature: property.nature,
        effects,
    }
}

pub fn meaning_line(content: &Content, meaning: &Meaning) -> String {
    let (name, text) = (capitalised(&meaning.name), meaning.effects.join("; "));
    content.say("geology.meaning", &[("name", &name), ("text", &text)])
}

/// Returns a sentence for each property whose meaning is known.
pub fn meaning_lines(content: &Content, properties: &[PropertyView]) -> Vec<String> {
    let meanings = properties.iter().filter_map(|view| view.meaning.as_ref());
    meanings.map(|meaning| meaning_line(content, meaning)).collect()
}

fn effects_by_usage(content: &Content, property: &Property, is_food: bool) -> Vec<String> {
    let aspects = property.aspects.iter().filter(|&(&usage, _)| (usage == Usage::Food) == is_food);
    let lines = aspects.map(|(usage, aspect)| {
        let key = match usage {
            Usage::Weapon => "geology.in_weapon",
            Usage::Shield => "geology.in_shield",
            Usage::Armour => "geology.in_armour",
            Usage::Lamp => "geology.in_lamp",
            Usage::Mattock => "geology.in_mattock",
            Usage::Rod => "geology.in_rod",
            Usage::Worn if property.aspects.keys().next() == Some(usage) => "geology.in_worn",
            Usage::Worn => "geology.in_other_worn",
            Usage::Missile => "geology.in_missile",
            Usage::Food => "geology.in_food",
        };
        content.say(key, &[("text", &describe(&aspect.text, &aspect.rules))])
    });
    lines.collect()
}
