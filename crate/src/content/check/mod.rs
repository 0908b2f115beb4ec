//! Checks the content for mistakes that its types cannot rule out, such as an id that does not
//! exist or a description that disagrees with its rules. The build fails on any of them.

mod encounters;
mod gathering;
mod home;
mod inhabitants;
mod puzzles;
mod routes;

use super::rule::{Effect, Party, Rule, RuleKind, Target, Test, Trigger};
use super::{Beats, Content, Figure, Id, Style, Table, template};

/// One mistake in the content. `source` turns it into a file and a line.
pub struct Fault {
    pub table: &'static str,
    pub entry: String,
    /// Some text from the faulty line, by which that line is found.
    pub faulty_text: String,
    pub message: String,
}

pub fn all(content: &Content) -> Vec<Fault> {
    let mut checker = Checker { content, table: "", entry: String::new(), faults: vec![] };
    checker.each("attacks", &content.attacks, |check, attack| {
        check.beats(&attack.beats);
        check.text_and_rules(&attack.text, &attack.rules);
        check.require(attack.windup >= 1, "windup", "a blow is shown at least a turn ahead");
        check.harmless_to_others(&attack.rules);
        attack.then.iter().for_each(|next| check.id_exists(next, "attacks", &content.attacks));
        attack
            .leaves
            .iter()
            .for_each(|element| check.id_exists(element, "elements", &content.elements));
    });
    checker.each("elements", &content.elements, |check, element| {
        check.figure(&element.figure);
        check.text_and_rules(&element.text, &element.rules);
        let outcomes =
            element.meets.values().chain(element.on.values().filter_map(|on| on.gives.as_ref()));
        let named = outcomes.filter_map(|outcome| outcome.0.as_ref()).chain(element.meets.keys());
        for other in named.chain(&element.catches) {
            check.id_exists(other, "elements", &content.elements);
        }
    });
    checker.each("emblems", &content.emblems, |check, emblem| check.figure(&emblem.figure));
    checker.each("fixtures", &content.fixtures, |check, fixture| check.figure(&fixture.figure));
    checker.each("ornaments", &content.ornaments, Checker::figure);
    checker.each("hues", &content.hues, |check, hue| {
        for colour in [&hue.telegraph, &hue.announce, &hue.result] {
            check.colour(colour);
        }
    });
    checker.each("items", &content.items, |check, item| {
        check.figure(&item.figure);
        check.text_and_rules(&item.text, &item.rules);
        item.fills.iter().for_each(|part| check.id_exists(part, "parts", &content.parts));
        item.properties
            .iter()
            .for_each(|id| check.id_exists(id, "properties", &content.properties));
    });
    checker.each("monsters", &content.monsters, |check, monster| {
        check.figure(&monster.figure);
        check.text_and_rules(&monster.text, &monster.rules);
        check.require(monster.health > 0, "health", "health must be above 0");
        check.require(monster.threat > 0, "threat", "threat must be above 0");
        check.require(monster.stamina > 0, "stamina", "stamina must be above 0");
        check.require(
            monster.depths.is_none() || !monster.spoor.is_empty(),
            "",
            "a sign needs its `spoor`",
        );
        check.harmless_to_others(&monster.rules);
        monster
            .immune
            .iter()
            .for_each(|element| check.id_exists(element, "elements", &content.elements));
        for phase in &monster.phases {
            check.text_and_rules(&phase.text, &phase.rules);
            check.harmless_to_others(&phase.rules);
        }
        for attack in
            monster.attacks.iter().chain(monster.phases.iter().flat_map(|phase| &phase.attacks))
        {
            check.id_exists(attack, "attacks", &content.attacks);
        }
        for loot in &monster.loot {
            check.id_exists(&loot.item, "items", &content.items);
        }
    });
    checker.each("moves", &content.moves, |check, player_move| {
        check.figure(&player_move.figure);
        check.beats(&player_move.beats);
        check.text_and_rules(&player_move.text, &player_move.rules);
        check.text_and_rules(&player_move.unlock_text.replace("{foe}", ""), &player_move.unlock);
        let needs_no_kill = |deed: &Rule| !matches!(deed.body, RuleKind::When(Trigger::Kills, _));
        let is_fair = player_move.unlock.is_empty() || player_move.unlock.iter().any(needs_no_kill);
        check.require(is_fair, "unlock = ", "one deed must need no killing");
    });
    checker.each("statuses", &content.statuses, |check, status| {
        check.figure(&status.figure);
        check.text_and_rules(&status.text, &status.rules);
    });
    checker.each("traps", &content.traps, |check, trap| {
        check.figure(&trap.figure);
        check.text_and_rules(&trap.text, &trap.rules);
        check.sentence(&trap.sprung);
        trap.set_off_by
            .iter()
            .for_each(|element| check.id_exists(element, "elements", &content.elements));
    });
    checker.networks();
    checker.destinations();
    checker.origins();
    checker.feats();
    checker.caves();
    checker.encounters();
    checker.gathering();
    checker.artifacts();
    checker.house();
    checker.camps();
    checker.climate();
    checker.people();
    checker.puzzles();
    checker.waystations();
    checker.tuning();
    checker.faults
}

/// Collects faults, and remembers which entry is being checked so that each fault can name it.
struct Checker<'a> {
    content: &'a Content,
    table: &'static str,
    entry: String,
    faults: Vec<Fault>,
}

impl Checker<'_> {
    fn each<T>(&mut self, name: &'static str, table: &Table<T>, check: impl Fn(&mut Self, &T)) {
        for (id, entry) in table {
            self.begin_entry(name, id);
            check(self, entry);
        }
    }

    fn begin_entry(&mut self, table: &'static str, entry: &str) {
        (self.table, self.entry) = (table, entry.to_owned());
    }

    fn require(&mut self, holds: bool, faulty_text: &str, message: impl Into<String>) {
        if !holds {
            let (table, entry) = (self.table, self.entry.clone());
            self.faults.push(Fault {
                table,
                entry,
                faulty_text: faulty_text.into(),
                message: message.into(),
            });
        }
    }

    /// Requires that `id` is an entry of `table`, which the message calls `name`.
    fn id_exists<T>(&mut self, id: &Id, name: &str, table: &Table<T>) {
        self.require(table.contains_key(id), id, format!("{name} has no `{id}`"));
    }

    fn figure(&mut self, figure: &Figure) {
        self.colour(&figure.tint);
    }

    fn colour(&mut self, colour: &str) {
        let digits = colour.strip_prefix('#').unwrap_or_default();
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        self.require(is_hex, colour, format!("`{colour}` is not a #rrggbb colour"));
    }

    fn beats(&mut self, beats: &Beats) {
        self.id_exists(&beats.hue, "hues", &self.content.hues);
        for line in [&beats.telegraph, &beats.announce, &beats.result] {
            self.sentence(line);
        }
    }

    fn sentence(&mut self, line: &str) {
        for slot in template::slots(line) {
            let known = slot.contains('|')
                || ["attacker", "defender", "damage", "s", "es", "his", "him"].contains(&slot);
            self.require(known, line, format!("{{{slot}}} is not a slot of a move's line"));
        }
    }

    /// Checks `rules`, and that `text` gets all its numbers by quoting theirs.
    fn text_and_rules(&mut self, text: &str, rules: &[Rule]) {
        let numbers = rules.iter().map(|rule| rule.numbers.len()).sum();
        for slot in template::slots(text) {
            let quoted = slot.parse().is_ok_and(|place| (1..=numbers).contains(&place));
            self.require(quoted, text, format!("the rules have no number for {{{slot}}}"));
        }
        let words = template::fill(text, |_| Some(String::new()));
        let has_digit = words.bytes().any(|byte| byte.is_ascii_digit());
        self.require(!has_digit, text, "a number is written out: quote it from the rule, as {1}");
        rules.iter().for_each(|rule| self.rule(rule));
    }

    /// A creature's rules may not deal damage, because the player could not see it coming.
    fn harmless_to_others(&mut self, rules: &[Rule]) {
        let hurts = |effect: &Effect| matches!(effect, Effect::Hurt(target, _) if *target != Target::One(Party::Owner));
        let is_fair = !rules.iter().flat_map(Rule::effects).any(hurts);
        self.require(is_fair, "hurt ", "a creature may hurt only by an attack's shown damage");
    }

    fn conditions(&mut self, conditions: &[super::rule::Condition]) {
        let content = self.content;
        for condition in conditions {
            match &condition.test {
                Test::Has(_, status) => self.id_exists(status, "statuses", &content.statuses),
                Test::Kind(_, monster) | Test::Alive(monster) | Test::Met(monster) => {
                    self.id_exists(monster, "monsters", &content.monsters)
                }
                Test::As(origin) => self.id_exists(origin, "origins", &content.origins),
                Test::In(place) if !content.networks.contains_key(place) => {
                    self.id_exists(place, "destinations", &content.destinations)
                }
                Test::Carries(_, item) => self.id_exists(item, "items", &content.items),
                Test::StandsIn(_, element) => {
                    self.id_exists(element, "elements", &content.elements)
                }
                _ => {}
            }
        }
    }

    fn rule(&mut self, rule: &Rule) {
        let content = self.content;
        self.conditions(&rule.conditions);
        for effect in rule.effects() {
            match effect {
                Effect::Afflict(_, status, _) | Effect::Cure(_, status) => {
                    self.id_exists(status, "statuses", &content.statuses);
                }
                Effect::Summon(_, monster) | Effect::Plant(_, monster) => {
                    self.id_exists(monster, "monsters", &content.monsters)
                }
                Effect::Spill(element, _) | Effect::Splash(element, _) => {
                    self.id_exists(element, "elements", &content.elements)
                }
                Effect::Give(_, item) | Effect::Stock(_, item) => {
                    self.id_exists(item, "items", &content.items)
                }
                _ => {}
            }
        }
    }

    fn caves(&mut self) {
        let content = self.content;
        let caves = &content.caves;
        self.begin_entry("caves", "");
        for tell in &caves.secrets.tells {
            self.id_exists(&tell.fixture, "fixtures", &content.fixtures);
        }
        let one_each = caves.sections.len() == content.last_depth() as usize;
        self.require(one_each, "sections", "each depth needs one section");
        for section in &caves.sections {
            let fits = section.locks.low >= 1 && section.locks.high <= content.emblems.len() as i32;
            self.require(fits, "sections", "a section has from one lock to one for each emblem");
            let leaves_a_key = (section.puzzles as i32) < section.locks.low;
            self.require(leaves_a_key, "sections", "a section has more locks than puzzles");
        }
        let odds = [&caves.puzzle_odds.own, &caves.puzzle_odds.guest];
        let all_count = odds.iter().all(|one| one.new.min(one.met).min(one.again) > 0);
        self.require(all_count, "puzzle_odds", "each weight must be above 0");
        self.require(caves.locks.braziers.low >= 1, "braziers = [", "a seal needs a brazier");
        self.require(caves.locks.flood.low >= 1, "flood = [", "a flood needs a tile");
    }

    fn tuning(&mut self) {
        let content = self.content;
        let tuning = &content.tuning;
        self.begin_entry("tuning", "");
        self.id_exists(&tuning.player.origin, "origins", &content.origins);
        let short = &tuning.short;
        let goes_down = short.depths.first() == Some(&1)
            && short.depths.is_sorted_by(|a, b| a < b)
            && short.depths.iter().all(|&depth| depth <= content.last_depth());
        self.require(goes_down, "depths = ", "the short descent goes down from depth 1");
        self.require(short.picks > 0, "picks", "picks must be above 0");
        self.text_and_rules("", &short.rules);
        for item in tuning.kits.iter().flat_map(|kit| &kit.items).chain([&tuning.player.salvage]) {
            self.id_exists(item, "items", &content.items);
        }
        self.text_and_rules("", &tuning.gentle.rules);
        self.require(
            tuning.endless.depths_a_damage > 0,
            "depths_a_damage",
            "depths_a_damage must be above 0",
        );
        self.require(tuning.power.burn_step > 0, "burn_step", "burn_step must be above 0");
        self.require(tuning.player.stretch > 0, "stretch", "stretch must be above 0");
        let in_range = |stop: &super::PowerStop| tuning.power.range.holds(stop.level);
        let has_stops = !tuning.power.stops.is_empty() && tuning.power.stops.iter().all(in_range);
        self.require(has_stops, "power.stops", "power needs stops, all within its range");
        for status in [&tuning.stamina.passed_out, &tuning.creatures.unconscious] {
            self.id_exists(status, "statuses", &content.statuses);
        }
        for id in tuning.kits.iter().flat_map(|kit| &kit.moves) {
            self.id_exists(id, "moves", &content.moves);
        }
        for style in [Style::Strike, Style::Dodge] {
            let is_known =
                content.moves.values().any(|one| one.style == style && one.unlock.is_empty());
            self.require(
                is_known,
                "",
                format!("a move of the style {style:?} must be known from the start"),
            );
        }
        self.require(tuning.artifacts.rare_odds > 0, "rare_odds", "rare_odds must be above 0");
        let enough =
            content.artifacts.len() as i32 >= tuning.artifacts.held + tuning.artifacts.offered;
        self.require(enough, "offered", "there are too few Artifacts to fill an offer");
    }
}
