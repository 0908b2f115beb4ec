//! A card quotes every number in its rules. The build checks the converse: that every number on a
//! card comes from a rule.

use crate::content::Content;
use crate::content::rule::{Rule, describe};

/// These stand for "none", "all" and "until it is used", and are put in words.
const NUMBERS_PUT_IN_WORDS: [i32; 3] = [0, 99, 999];

#[test]
fn every_number_in_a_rule_is_on_its_card() {
    let content = Content::builtin();
    let mut cards: Vec<(&String, &Vec<Rule>)> = vec![];
    cards.extend(
        content
            .artifacts
            .values()
            .flat_map(|one| [(&one.text, &one.rules), (&one.gasp_text, &one.gasp)]),
    );
    cards.extend(content.curses.values().map(|one| (&one.text, &one.rules)));
    for kind in content.structures.values() {
        let services = kind.levels.iter().flat_map(|level| &level.services).chain([&kind.siege]);
        cards.extend(services.map(|one| (&one.text, &one.rules)));
        cards.extend(kind.levels.iter().map(|one| (&one.text, &one.rules)));
        cards.extend(kind.beside.iter().map(|one| (&one.text, &one.rules)));
    }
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
