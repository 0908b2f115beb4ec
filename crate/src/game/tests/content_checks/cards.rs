//! A card quotes every number in its rules. The build checks the converse: that every number on a
//! card comes from a rule.

use crate::content::Content;
use crate::content::rule::{Rule, describe};
use crate::game::tests::words::miscounts;

/// These stand for "none", "all" and "until it is used", and are put in words.
const NUMBERS_PUT_IN_WORDS: [i32; 3] = [0, 99, 999];

/// The text and the rules of each Artifact, curse, boon, theme and structure.
fn cards_of(content: &Content) -> Vec<(&String, &Vec<Rule>)> {
    let mut cards = vec![];
    for one in content.artifacts.values() {
        cards.extend([(&one.text, &one.rules), (&one.gasp_text, &one.gasp)]);
    }
    for one in content.curses.values() {
        cards.push((&one.text, &one.rules));
        cards.extend(one.boon.iter().map(|boon| (&boon.text, &boon.rules)));
    }
    cards.extend(content.themes.values().map(|one| (&one.text, &one.rules)));
    for kind in content.structures.values() {
        let services = kind.levels.iter().flat_map(|level| &level.services).chain([&kind.siege]);
        cards.extend(services.map(|one| (&one.text, &one.rules)));
        cards.extend(kind.levels.iter().map(|one| (&one.text, &one.rules)));
        cards.extend(kind.beside.iter().map(|one| (&one.text, &one.rules)));
    }
    cards
}

#[test]
fn no_card_has_a_count_that_disagrees_with_its_noun() {
    let content = Content::builtin();
    let mut cards = cards_of(&content);
    cards.extend(content.items.values().map(|one| (&one.text, &one.rules)));
    cards.extend(content.origins.values().map(|one| (&one.text, &one.rules)));
    cards.extend(content.feats.values().map(|one| (&one.text, &one.rules)));
    cards.extend(content.destinations.values().map(|one| (&one.text, &one.rules)));
    cards.extend(content.vows.values().map(|one| (&one.text, &one.rules)));
    let aspects = content.properties.values().flat_map(|property| property.aspects.values());
    cards.extend(aspects.map(|one| (&one.text, &one.rules)));

    let texts = cards.into_iter().map(|(text, rules)| describe(text, rules));
    assert_eq!(Vec::from_iter(texts.filter(|text| miscounts(text))), [""; 0]);
}

#[test]
fn every_number_in_a_rule_is_on_its_card() {
    let content = Content::builtin();
    let cards = cards_of(&content);
    let incomplete = cards.into_iter().filter_map(|(text, rules)| {
        let text = describe(text, rules);
        let quoted: Vec<i32> = text
            .split(|letter: char| !letter.is_ascii_digit())
            .filter_map(|digits| digits.parse().ok())
            .collect();
        let mut numbers = rules
            .iter()
            .flat_map(|rule| &rule.numbers)
            .filter(|number| !NUMBERS_PUT_IN_WORDS.contains(number));
        (!numbers.all(|number| quoted.contains(number))).then_some(text)
    });
    assert_eq!(incomplete.collect::<Vec<_>>(), [""; 0]);
}
