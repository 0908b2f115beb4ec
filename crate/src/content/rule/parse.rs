//! Reads one rule from its line of text.

use super::{Conditions, Party};
use serde::de::value::{Error as WordError, StrDeserializer};
use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error as _, IntoDeserializer};

use super::{Change, Condition, Countable, Effect, Rule, RuleKind, Target, Test};
use crate::content::{Id, present_id};

/// This limit keeps every sum and product of rule numbers far from overflow.
const LARGEST: i32 = 999;

type Parsed<T> = Result<T, String>;

/// The TOML, which serde calls human-readable, has a rule's text. The compiled content has its
/// fields in order, already parsed.
impl<'de> Deserialize<'de> for Rule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return String::deserialize(deserializer)?.try_into().map_err(D::Error::custom);
        }
        let (body, conditions, numbers) = Deserialize::deserialize(deserializer)?;
        Ok(Self { body, conditions, numbers })
    }
}

impl<'de> Deserialize<'de> for Conditions {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return String::deserialize(deserializer)?.try_into().map_err(D::Error::custom);
        }
        Deserialize::deserialize(deserializer).map(Self)
    }
}

impl TryFrom<String> for Rule {
    type Error = String;

    fn try_from(text: String) -> Parsed<Self> {
        parse(&text, |parser| parser.rule())
    }
}

impl TryFrom<String> for Conditions {
    type Error = String;

    fn try_from(text: String) -> Parsed<Self> {
        parse(&text, |parser| parser.list("and", Parser::condition).map(Self))
    }
}

fn parse<T>(text: &str, whole: impl FnOnce(&mut Parser) -> Parsed<T>) -> Parsed<T> {
    let spaced = text.replace(',', " , ");
    let mut parser = Parser { words: spaced.split_whitespace().peekable(), numbers: vec![] };
    let parsed = whole(&mut parser).and_then(|parsed| match parser.words.next() {
        Some(word) => Err(format!("`{word}` comes after the rule's end")),
        None => Ok(parsed),
    });
    parsed.map_err(|fault| format!("in the rule `{text}`: {fault}"))
}

/// A recursive-descent parser over the words of one rule. It records each number that it reads, for
/// descriptions to quote.
struct Parser<'a> {
    words: std::iter::Peekable<std::str::SplitWhitespace<'a>>,
    numbers: Vec<i32>,
}

impl<'a> Parser<'a> {
    fn rule(&mut self) -> Parsed<Rule> {
        let (body, conditions) = match self.word("`when`, `modify` or `grant`")? {
            "when" => {
                let trigger = self.variant("a trigger")?;
                let conditions = self.conditions()?;
                self.expect("do")?;
                (RuleKind::When(trigger, self.list(",", Self::effect)?), conditions)
            }
            "modify" => {
                let (quantity, change) = (self.variant("a quantity")?, self.change()?);
                (RuleKind::Modify(quantity, change, self.per()?), self.conditions()?)
            }
            "grant" => (RuleKind::Grant(self.variant("an ability")?), self.conditions()?),
            word => {
                return Err(format!(
                    "a rule starts with `when`, `modify` or `grant`, not `{word}`"
                ));
            }
        };
        Ok(Rule { body, conditions, numbers: std::mem::take(&mut self.numbers) })
    }

    fn change(&mut self) -> Parsed<Change> {
        let word = self.word("a change such as +2, -1 or 50%")?;
        if let Some(digits) = word.strip_prefix('+') {
            Ok(Change::Add(self.record_number(digits)?))
        } else if let Some(digits) = word.strip_prefix('-') {
            Ok(Change::Add(-self.record_number(digits)?))
        } else if let Some(digits) = word.strip_suffix('%') {
            Ok(Change::Percent(self.record_number(digits)?))
        } else {
            Err(format!("`{word}` is not a change such as +2, -1 or 50%"))
        }
    }

    /// Reads `per curses` or `per 5 gems`, if either comes next.
    fn per(&mut self) -> Parsed<Option<(i32, Countable)>> {
        if !self.accept("per") {
            return Ok(None);
        }
        let has_number = self.words.peek().is_some_and(|word| word.parse::<i32>().is_ok());
        match if has_number { self.number()? } else { 1 } {
            0 => Err("`per` needs a number above 0".into()),
            every => Ok(Some((every, self.variant("something to count")?))),
        }
    }

    fn conditions(&mut self) -> Parsed<Vec<Condition>> {
        if self.accept("if") { self.list("and", Self::condition) } else { Ok(vec![]) }
    }

    fn condition(&mut self) -> Parsed<Condition> {
        let negated = self.accept("not");
        Ok(Condition { negated, test: self.test()? })
    }

    fn test(&mut self) -> Parsed<Test> {
        Ok(match self.word("a condition")? {
            "every" => match self.number()? {
                0 => return Err("`every` needs a number above 0".into()),
                period => Test::Every(period, self.variant("a trigger")?),
            },
            "count" => Test::Count(self.number()?, self.variant("a trigger")?),
            "did" => Test::Did(self.number()?, self.variant("a trigger")?),
            "depth" => Test::Depth(self.number()?),
            "alive" => Test::Alive(self.id()?),
            "met" => Test::Met(self.id()?),
            "as" => Test::As(self.id()?),
            "in" => Test::In(self.id()?),
            "short" => Test::Short,
            "noted" => Test::Noted(self.id()?),
            "carries" => Test::Carries(self.number()?, self.id_of("item")?),
            "with" => Test::With(self.number()?, self.variant("something to count")?),
            "time" => Test::Time(self.variant("`day` or `night`")?),
            "house" => Test::House(self.number()?),
            "company" => Test::Company(self.number()?),
            "bounty" => Test::Bounty(self.variant("a bounty's state")?),
            "self" => self.test_of(Party::Owner)?,
            "other" => self.test_of(Party::Other)?,
            word => return Err(format!("`{word}` does not start a condition")),
        })
    }

    fn test_of(&mut self, party: Party) -> Parsed<Test> {
        let wanted = "`is`, `has`, `kind`, `stands_in` or `health_at_most`";
        Ok(match self.word(wanted)? {
            "is" => Test::Is(party, self.variant("a fact")?),
            "has" => Test::Has(party, self.id_of("status")?),
            "kind" => Test::Kind(party, self.id()?),
            "stands_in" => Test::StandsIn(party, self.id()?),
            "health_at_most" => Test::HealthAtMost(party, self.number()?),
            word => return Err(format!("expected {wanted}, not `{word}`")),
        })
    }

    fn effect(&mut self) -> Parsed<Effect> {
        Ok(match self.word("an effect")? {
            "hurt" => Effect::Hurt(self.target()?, self.number()?),
            "tire" => Effect::Tire(self.target()?, self.number()?),
            "refresh" => Effect::Refresh(self.target()?, self.number()?),
            "push" => Effect::Push(self.target()?, self.number()?),
            "pull" => Effect::Push(self.target()?, -self.number()?),
            "afflict" => Effect::Afflict(self.target()?, self.id_of("status")?, self.number()?),
            "cure" => Effect::Cure(self.target()?, self.id_of("status")?),
            "give" => Effect::Give(self.number()?, self.id_of("item")?),
            "wear" => Effect::Wear(self.number()?),
            "mend" => Effect::Mend(self.number()?),
            "reveal" => Effect::Reveal(self.variant("what to reveal")?),
            "heal" => Effect::Heal(self.target()?, self.number()?),
            "alarm" => Effect::Alarm(self.number()?),
            "dent" => Effect::Dent(self.number()?),
            "steal" => Effect::Steal,
            "summon" => Effect::Summon(self.number()?, self.id()?),
            "plant" => Effect::Plant(self.number()?, self.id()?),
            "spill" => Effect::Spill(self.id()?, self.number()?),
            "blink" => Effect::Blink(self.number()?),
            "perish" => Effect::Perish,
            "learn" => Effect::Learn,
            "achieve" => Effect::Achieve,
            "teach" => Effect::Teach,
            "splash" => Effect::Splash(self.id()?, self.number()?),
            "patch" => Effect::Patch(self.number()?),
            "stock" => Effect::Stock(self.number()?, self.id_of("item")?),
            "copy" => Effect::Copy(self.variant("`outcrop` or `pool`")?, self.number()?),
            "assay" => Effect::Assay,
            "note" => Effect::Note(self.id()?),
            "forget" => Effect::Forget(self.id()?),
            "pledge" => Effect::Pledge,
            "settle" => Effect::Settle,
            "reshelve" => Effect::Reshelve,
            "gem" => Effect::Gem(self.number()?),
            "absolve" => Effect::Absolve(self.number_or_all()?),
            "recharge" => Effect::Recharge(self.number_or_all()?),
            "lull" if self.accept("all") => Effect::Lull(Target::All),
            "lull" => Effect::Lull(Target::Near(self.number()?)),
            "quicken" => Effect::Quicken,
            "serve" => Effect::Serve(self.number()?),
            "tend" => Effect::Tend(self.number()?),
            "recruit" => Effect::Recruit,
            "curse" => Effect::Curse,
            "bless" => Effect::Bless,
            "spend" => Effect::Spend(self.number()?),
            "survey" => Effect::Survey,
            "redraw" => Effect::Redraw,
            word => return Err(format!("`{word}` is not an effect")),
        })
    }

    fn target(&mut self) -> Parsed<Target> {
        if self.accept("near") {
            Ok(Target::Near(self.number()?))
        } else if self.accept("kin") {
            Ok(Target::Kin(self.number()?))
        } else if self.accept("around") {
            Ok(Target::Around(self.number()?))
        } else if self.accept("all") {
            Ok(Target::All)
        } else {
            Ok(Target::One(self.variant("`self`, `other`, `near`, `kin`, `around` or `all`")?))
        }
    }

    fn list<T>(&mut self, separator: &str, one: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut all = vec![one(self)?];
        while self.accept(separator) {
            all.push(one(self)?);
        }
        Ok(all)
    }

    /// Reads an enum's variant by its snake_case name. Serde's error lists the valid names.
    fn variant<T: DeserializeOwned>(&mut self, wanted: &str) -> Parsed<T> {
        let word: StrDeserializer<WordError> = self.word(wanted)?.into_deserializer();
        T::deserialize(word).map_err(|error| error.to_string().replace("variant", "word"))
    }

    fn id(&mut self) -> Parsed<Id> {
        self.word("an id").map(Id::from)
    }

    /// Reads the id of an entry of this kind. A retired one stands for its successor.
    fn id_of(&mut self, kind: &str) -> Parsed<Id> {
        self.word("an id").map(|id| present_id(kind, id).into())
    }

    fn number(&mut self) -> Parsed<i32> {
        let word = self.word("a number")?;
        self.record_number(word)
    }

    fn number_or_all(&mut self) -> Parsed<i32> {
        if self.accept("all") { Ok(i32::MAX) } else { self.number() }
    }

    fn record_number(&mut self, digits: &str) -> Parsed<i32> {
        let number = digits.parse().ok().filter(|number| (0..=LARGEST).contains(number));
        let number = number.ok_or(format!("`{digits}` is not a number from 0 to {LARGEST}"))?;
        self.numbers.push(number);
        Ok(number)
    }

    fn word(&mut self, wanted: &str) -> Parsed<&'a str> {
        self.words.next().ok_or_else(|| format!("it ends where {wanted} should come"))
    }

    fn accept(&mut self, word: &str) -> bool {
        self.words.next_if_eq(&word).is_some()
    }

    fn expect(&mut self, wanted: &str) -> Parsed<()> {
        match self.word(&format!("`{wanted}`"))? {
            word if word == wanted => Ok(()),
            word => Err(format!("expected `{wanted}`, not `{word}`")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Fact, Trigger, describe};
    use super::*;

    fn parse(text: &str) -> Parsed<Rule> {
        Rule::try_from(text.to_owned())
    }

    #[test]
    fn a_rule_has_a_trigger_conditions_and_effects() {
        let rule =
            parse("when hits if not other is unaware and every 3 hits do hurt near 1 2, mend 4")
                .unwrap();

        let effects = vec![Effect::Hurt(Target::Near(1), 2), Effect::Mend(4)];
        assert_eq!(rule.body, RuleKind::When(Trigger::Hits, effects));
        assert_eq!(
            rule.conditions,
            [
                Condition { negated: true, test: Test::Is(Party::Other, Fact::Unaware) },
                Condition { negated: false, test: Test::Every(3, Trigger::Hits) },
            ]
        );
    }

    #[test]
    fn a_retired_status_stands_for_its_successor() {
        let rule = |old: [&str; 3]| {
            let [has, gains, loses] = old;
            parse(&format!(
                "when hits if self has {has} do afflict self {gains} 2, cure self {loses}"
            ))
        };
        assert_eq!(rule(["poised", "braced", "shielded"]), rule(["furious", "nimble", "warded"]));
    }

    #[test]
    fn a_description_quotes_the_numbers_of_its_rules_in_order() {
        let rules = ["modify sight -2 if self health_at_most 6", "modify wear 50%"];
        let rules = rules.map(|text| parse(text).unwrap());

        assert_eq!(describe("At {2}: {1} less, {3}%.", &rules), "At 6: 2 less, 50%.");
    }

    #[test]
    fn a_faulty_rule_says_what_is_wrong() {
        for (text, fault) in [
            ("", "it ends where `when`, `modify` or `grant` should come"),
            ("when sneezes do mend 1", "unknown word `sneezes`, expected one of `section_begins`"),
            ("when hits mend 1", "expected `do`, not `mend`"),
            ("when hits do hurt other lots", "`lots` is not a number"),
            ("when hits do hurt other 1000", "from 0 to 999"),
            ("when hits if every 0 hits do mend 1", "above 0"),
            ("modify sight +1 per 0 gems", "above 0"),
            ("grant wishes", "unknown word `wishes`"),
            ("modify sight 2", "`2` is not a change"),
            ("modify sight +2 please", "`please` comes after"),
        ] {
            let error = parse(text).unwrap_err();
            assert!(error.contains(fault), "{error}");
        }
    }
}
