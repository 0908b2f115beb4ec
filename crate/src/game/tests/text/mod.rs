//! The game in words.

mod every_action;
mod threats;
mod writing;

use super::*;
use crate::game::rules::Awareness;
use crate::sheet::Piece;
use crate::text::{self, Request};

impl Run {
    #[track_caller]
    pub(super) fn type_in(&mut self, line: &str) -> String {
        text::command(self, line).unwrap().text
    }

    /// Checks too that it cost nothing.
    #[track_caller]
    pub(super) fn mistype(&mut self, line: &str) -> GameError {
        let before = self.clone();
        let error = text::command(self, line).unwrap_err();
        assert!(*self == before, "a refusal changed the run");
        error
    }

    fn prompt(&self) -> String {
        text::prompt(self).into_iter().map(|span| span.text).collect()
    }
}

fn two_goblins() -> Run {
    scene("g.@...g").with('g', Piece::asleep("goblin_delver")).carrying(&["worn_knife"]).start()
}

#[test]
fn look_has_its_parts_in_order_and_says_everything_without_the_map() {
    let mut run = scene(".@.b / #.#g")
        .with('b', Piece::awake("drip_bat"))
        .with('g', Piece::asleep("goblin_delver"))
        .start();
    let reply = text::command(&mut run, "  LOOK ").unwrap();
    assert!(
        reply.lines[1].map
            && reply.lines.iter().any(|line| line.map && line.text.contains("#.@.1#")),
        "{}",
        reply.text
    );
    run.type_in("map off");
    let look = run.type_in("look");
    let expected = [
        "Where: The Drip Halls, depth 1",
        "Location: north-west, at 2,1",
        "Nearby: 2 (drip bat and goblin delver)",
        "Exits: east, south, west",
        "1. drip bat, 2 east: flying, health 3. It senses you within 4 tiles.",
        "2. goblin delver, 1 south and 2 east: resting, health 10. Your strike: 2. It senses you within 1 tile.",
    ];
    assert_eq!(look.lines().take(6).collect::<Vec<_>>(), expected);
}

#[test]
fn up_and_down_are_exits_where_they_apply() {
    let mut run = scene("@>").start();
    run.furnish(&[]);
    assert!(run.type_in("enter").contains("west, up"));
    run.type_in("up");
    run.type_in("go exit");
    assert!(run.type_in("l").contains("Exits: west, down"));
}

#[test]
fn threatened_tiles_and_the_ways_out_are_said_in_words() {
    let mut run = duel("... / .@m / ...", "goblin_delver").start();
    let said = run.type_in("rest");
    assert!(
        said.contains("The goblin delver's wide swing, for 3, lands after your next action: ")
            && said.contains("here")
            && said.contains("Staying put costs 3. Clear: west.")
            && said.ends_with(
                "8 stamina left: block for 2 stamina, losing 1; shove for 2 stamina, losing 0."
            ),
        "{said}"
    );
    run.type_in("dodge w");
    assert_eq!(run.health(), 20);
}

#[test]
fn names_match_by_prefix_and_by_count_whatever_the_case_and_spaces() {
    for (line, stops_at) in [("go gob", 1), ("  GO   2.Gob   DEL ", 5), ("go 1.delver", 1)] {
        let mut run = two_goblins();
        run.state.actors_mut().afflict(Who::Creature(0), &"stunned".into(), 99);
        run.state.actors_mut().afflict(Who::Creature(1), &"stunned".into(), 99);
        run.type_in(line);
        assert_eq!(run.here(), at(stops_at, 0), "{line}");
    }
    assert_eq!(two_goblins().mistype("go 3.goblin").code, "unseen_thing");
}

#[test]
fn an_unknown_word_gets_the_nearest_and_a_long_line_is_refused() {
    let mut run = two_goblins();
    assert_eq!(run.mistype("explroe").message, "That is not a command. Did you mean “explore”?");
    assert_eq!(run.mistype("dr knife").message, "That is not a command. Did you mean “drop”?");
    assert_eq!(run.mistype(&"é".repeat(1001)).code, "line_too_long");
    assert_eq!(run.mistype(&"é".repeat(1000)).code, "unknown_command");
}

#[test]
fn things_come_out_of_a_corpse_and_go_in_and_out_of_the_chest() {
    let mut run = duel("@m.", "cave_rat").carrying(&["worn_knife"]).start();
    run.furnish(&[("chest", 1)]);
    let content = run.state.content.clone();
    run.state.section.creatures[0].loot =
        ["hardtack", "flint"].map(|id| crate::game::rules::Item::new(&content, &id.into())).into();
    run.state.section.creatures[0].body.health = 1;
    run.type_in("kill rat");
    assert_eq!(run.mistype("get sword from corpse").code, "unseen_thing");
    assert!(run.type_in("get all from corpse").contains("You take the flint."));
    assert_eq!(run.mistype("put flint in corpse").code, "only_the_chest");
    for (line, stored) in [
        ("put hard in chest", 1),
        ("put flint in chest", 2),
        ("get fl from chest", 1),
        ("put flint in chest", 2),
        ("get all from chest", 0),
    ] {
        run.type_in(line);
        assert_eq!(
            (run.state.pack.chest().len(), run.state.pack.stored().count()),
            (stored, 2),
            "{line}"
        );
    }
}

#[test]
fn power_goes_up_down_to_steady_or_to_a_number() {
    let mut run = scene("@").start();
    let levels = ["up", "up", "stop", "down", "down", "125", "down", "blaz"].map(|word| {
        run.type_in(&format!("power {word}"));
        run.snapshot().player.power.level
    });
    assert_eq!(levels, [200, 200, 100, 50, 50, 125, 100, 200]);
    assert_eq!(
        (run.mistype("power 999").code, run.mistype("power sideways").code),
        ("bad_power", "bad_usage")
    );
}

#[test]
fn what_takes_a_second_tap_takes_a_second_line() {
    let mut run = scene("@").artifacts(&["thorn_ring", "eggshell"]).start();
    for (line, held) in
        [("break thorn", 2), ("look", 2), ("break thorn", 2), ("break thorn", 1), ("break egg!", 0)]
    {
        run.type_in(line);
        assert_eq!(run.snapshot().artifacts.len(), held, "{line}");
    }
}

#[test]
fn quitting_a_fight_only_suspends_it() {
    let mut run = duel("@m", "goblin_delver").start();
    run.wait(1);
    let before = run.clone();
    assert_eq!(text::command(&mut run, "quit").unwrap().request, Some(Request::Quit));
    assert!(run == before && run.mistype("new").code == "not_over");
}

#[test]
fn hints_stand_behind_a_warning_and_answers_wait_for_the_end() {
    let mut run = scene("@.........k#K>").start();
    assert_eq!(
        (run.mistype("hints").code, run.mistype("spoil!").code),
        ("would_spoil", "not_over")
    );
    assert!(run.type_in("hints!").contains("What opens the next gate is somewhere to the east."));
    run.type_in("abandon!");
    assert!(run.type_in("spoil!").contains("key: It lies 10 east."));
}

#[test]
fn every_command_has_help_and_the_score_has_three_names() {
    let mut run = scene("@").start();
    let help = run.type_in("help");
    let words = help
        .lines()
        .filter_map(|line| line.strip_prefix("Commands: ").or(line.strip_prefix("Moves: ")))
        .flat_map(|line| line.trim_end_matches('.').split(", "));
    assert!(
        words
            .map(|word| (word, run.type_in(&format!("help {word}")).to_lowercase()))
            .inspect(|(word, text)| assert!(text.contains(word), "{word}: {text}"))
            .count()
            > 60
    );
    assert!(
        run.type_in("score") == run.type_in("stats") && run.type_in("profile").contains("kills 0")
    );
}

#[test]
fn no_line_panics() {
    let mut run = two_goblins();
    run.furnish(&[("chest", 1), ("school", 1)]);
    let mut dice = run.state.seed.dice("typing", 0);
    let help = run.type_in("help");
    let verbs: Vec<&str> = help.split([' ', ',', '.']).collect();
    let others = [
        "",
        "0",
        "1",
        "0.gob",
        "2.",
        ".",
        "99999999999999999999",
        "-32768,32767",
        "1,1",
        "from",
        "to",
        "with",
        "in",
        "on",
        "chest",
        "{",
        "}",
        "é",
        "\u{1b}[2J",
        "!",
        "all",
        "n",
    ];
    for _ in 0..1_500 {
        let rest: Vec<&str> =
            (0..dice.between(0, 4)).map(|_| *dice.pick(&others).unwrap()).collect();
        let reply = text::command(
            &mut run.clone(),
            &format!("{} {}", dice.pick(&verbs).unwrap(), rest.join(" ")),
        );
        assert!(!reply.map_or_else(|error| error.message, |reply| reply.text).contains('\u{1b}'));
    }
}

#[test]
fn a_side_branch_has_a_place_in_words_and_can_be_gone_to() {
    let mut run = scene("@...?*.. / >").start();
    assert!(
        run.type_in("journal branch")
            .contains("A side branch is unexplored. It is 5 east, at 6,1.")
    );
    run.type_in("go branch");
    assert!(run.here() == at(5, 0) && run.type_in("look").contains("sign, west."));
}

#[test]
fn slips_cost_no_turn_and_a_blind_step_into_a_blow_is_warned_of() {
    let mut run = duel(">.@.m", "stiltspider").start();
    assert_eq!([run.mistype("west 2").code, run.mistype("rest 5").code], ["bad_usage"; 2]);
    assert!(run.type_in("look spider").starts_with("Stiltspider: "));
    run.await_mark();
    assert!(
        run.type_in("explore").starts_with("The next step that way would cost")
            && run.health() == 20
    );
}

#[test]
fn a_name_means_the_hunter_when_its_sleeping_twin_is_as_near() {
    for hunter in 0..2 {
        let mut run = scene("g@g").with('g', Piece::asleep("goblin_delver")).start();
        run.state.section.creatures[hunter].awareness =
            Awareness::Hunting { last_seen: run.here(), patience: 9 };
        let before = run.state.section.creatures[hunter].body.health;
        run.type_in("attack goblin!");
        let health = |index: usize| run.state.section.creatures[index].body.health;
        assert!(health(hunter) < before);
        assert_eq!(health(1 - hunter), before);
    }
}

#[test]
fn look_says_who_carries_a_key() {
    let mut run = scene("P@m:").with('m', Piece::keeper("goblin_delver")).start();
    assert!(run.type_in("look").contains("It carries a key."));
    assert!(!two_goblins().type_in("look").contains("a key"));
}

#[test]
fn look_names_only_what_is_in_force_and_explains_it_on_request() {
    let mut run = scene("@..").start();
    run.state.actors_mut().afflict(Who::Player, &"chilled".into(), 5);
    let said = run.type_in("look");
    assert!(said.contains("In force: chilled") && !said.contains("Waxing"), "{said}");
    assert!(run.type_in("look chilled").contains("Chilled: "));
}

#[test]
fn attack_says_why_it_cannot_reach_a_creature_across_a_chasm() {
    let mut run = scene("@::m").with('m', Piece::asleep("cave_rat")).start();
    assert_eq!(run.mistype("attack rat").code, "out_of_reach");
}

#[test]
fn a_material_before_a_recipe_is_what_it_is_made_of() {
    let mut run = scene("@").carrying(&["flint"]).start();
    run.add_raw(Some(3), &["tough"], 1);
    let rock = run.snapshot().pack.items[1].name.clone();
    run.type_in("craft flint shiv");
    let left = Vec::from_iter(run.snapshot().pack.items.into_iter().map(|item| item.name));
    assert_eq!(left, [rock]);
}

#[test]
fn creatures_that_are_lulled_are_said_to_fall_asleep() {
    let mut run = duel("@.m", "goblin_delver").artifacts(&["lullaby_box"]).start();
    assert!(run.type_in("invoke lullaby").contains("The goblin delver falls asleep."));
}
