//! Prompts, aliases and notes.

use super::*;

#[test]
fn the_prompt_shows_stamina_then_health_and_in_a_fight_the_opponent() {
    let mut run = scene("@m").with('m', Piece::asleep("goblin_delver")).start();
    assert_eq!(run.prompt(), "<100%> / <20/20>");
    run.state.section.creatures[0].body.health = 3;
    run.type_in("strike");
    run.state.player.body.stamina = 7;
    assert_eq!(run.prompt(), "<87%> / <20/20> vs <WEAK>");
}

#[test]
fn a_template_sets_the_prompt_and_a_faulty_one_is_refused() {
    let mut run = scene("@").start();
    assert!(run.type_in("prompt").contains("{stamina_pct}"));
    let spans =
        text::command(&mut run, "prompt HP {red}{health}{BOLD}!{reset} {power} {").unwrap().prompt;
    let spans: Vec<_> =
        spans.iter().map(|span| (&*span.text, span.colour.is_some(), span.bold)).collect();
    assert_eq!(
        spans,
        [("HP ", false, false), ("20", true, false), ("!", true, true), (" 100 {", false, false)]
    );
    assert_eq!(run.mistype("prompt {helth}").code, "bad_prompt");
    run.type_in("prompt default");
    assert_eq!(run.prompt(), "<100%> / <20/20>");
}

#[test]
fn an_alias_is_set_listed_expanded_and_removed() {
    let mut run = scene("@ / .").carrying(&["mattock"]).start();
    let mineral = run.invent(Some(1), &["tough"]);
    run.put_site(at(0, 1), mineral, &[2]);
    run.type_in("alias MS mine south");
    run.type_in("alias m ms");
    assert_eq!(run.type_in("alias"), "m = ms\nms = mine south");
    assert!(run.type_in("M").contains("You gain karsite ×2."));
    run.type_in("unalias ms");
    assert_eq!(
        (run.mistype("m").code, run.mistype("unalias ms").code),
        ("unknown_command", "no_such_entry")
    );
}

#[test]
fn an_alias_that_loops_gets_a_message() {
    let mut run = scene("@").start();
    for line in ["alias a b", "alias b a", "alias c c c", "alias look look me"] {
        run.type_in(line);
    }
    assert_eq!(
        [run.mistype("a").code, run.mistype("c").code, run.mistype("alias unalias rest").code],
        ["alias_loops", "alias_loops", "bad_usage"]
    );
    assert!(run.type_in("look").starts_with("You: "));
}

#[test]
fn markup_and_control_characters_in_what_is_typed_stay_text() {
    const TYPED: &str = "{red}<b>A  b</b>{health}\u{1b}[2J";
    let mut run = Run::new(crate::dice::Seed::new(TYPED).unwrap(), 1).unwrap();
    run.type_in(&format!("note {TYPED}"));
    run.type_in(&format!("alias x {TYPED}"));
    let shown = TYPED.replace('\u{1b}', "\u{fffd}");
    assert_eq!(
        (run.type_in("notes"), run.type_in("alias")),
        (format!("1. {shown}"), format!("x = {shown}"))
    );
    assert!(
        run.type_in("score").contains(&shown.to_lowercase().replace("  ", " "))
            && run.type_in("journal <b>").contains(&shown)
    );
    run.type_in("unnote 1");
    assert_eq!(run.mistype("unnote 1"), run.mistype("unnote 0"));
}

#[test]
fn curly_and_straight_quotes_match_in_a_search_a_name_and_an_alias() {
    for (written, typed) in [("moth's", "moth’s"), ("moth’s", "moth's")] {
        let mut run = scene("@").carrying(&["miners_pie"]).start();
        run.type_in(&format!("note the {written} wing"));
        assert!(run.type_in(&format!("journal {typed}")).contains("wing"));
        let Ok(Answer::Facts { facts }) =
            run.read(&Query::Facts { spoilers: Spoilers::None, search: Some(typed.into()) })
        else {
            panic!()
        };
        assert_eq!(facts.len(), 1);

        run.type_in(&format!("alias {written} look miner‘s pie"));
        let card = format!("miner's pie. Heals {}.", healing_of("miners_pie"));
        assert!(run.type_in(typed).starts_with(&card));
        run.type_in(&format!("unalias {typed}"));
        assert!(run.aliases().is_empty());
    }
}
