//! A last gasp does what its card says, wherever the Artifact is broken.

use super::*;
use crate::content::rule::{Effect, Quantity, Trigger};
use crate::save::{load_run, save_run};
use crate::sheet::Piece;

const BREAK: Action = Action::BreakArtifact { index: 0 };

fn choosing(artifact: &'static str, depth: u32) -> Run {
    let mut run = scene("@>").artifacts(&[artifact]).depth(depth).start();
    run.go(East);
    run.act(Action::Descend);
    run
}

fn knows_the_exit(run: &Run) -> bool {
    !run.things(ThingKind::Exit).is_empty()
}

#[test]
fn a_gasp_that_maps_the_cave_maps_the_one_ahead() {
    let mut run = choosing("locksmiths_ear", 1);
    let mut kept = run.clone();
    assert!(run.warning(BREAK).unwrap().contains("What it shows is of the next cave"));
    run.act(BREAK);
    let mut run = load_run(&save_run(&run)).unwrap();

    run.act(Action::ChooseArtifact { index: None });
    kept.act(Action::ChooseArtifact { index: None });
    assert!(knows_the_exit(&run) && !knows_the_exit(&kept));
    assert!(run.state.artifacts.waiting_gasps().is_empty());
}

#[test]
fn the_map_is_not_spent_on_a_waystation() {
    for breaks_first in [true, false] {
        let mut run = choosing("locksmiths_ear", 3);
        let mut actions = [BREAK, Action::ChooseArtifact { index: None }];
        actions.rotate_left(usize::from(!breaks_first));
        actions.into_iter().for_each(|action| drop(run.act(action)));
        run.state.player.body.at = run.state.section.layout.exit;
        run.act(Action::Descend);
        assert!(run.snapshot().place.waystation.is_none() && knows_the_exit(&run));
    }
}

#[test]
fn a_gasp_for_a_fight_waits_in_view_until_a_hunter_is_in_its_reach() {
    let mut between = choosing("thunder_jar", 1);
    assert!(between.warning(BREAK).unwrap().contains("saved until one comes within 3 tiles"));
    between.act(BREAK);
    let mut run = scene("s.@.....m")
        .with('s', Piece::asleep("slag_golem"))
        .with('m', Piece::awake("cave_rat"))
        .start();
    run.state.artifacts = between.state.artifacts;
    run.state.actors_mut().afflict(Who::Creature(0), &"stunned".into(), 99);
    run.state.alarm().raise(1);

    run.wait(1);
    assert_eq!(run.snapshot().player.tags[0].name, "last gasp");
    assert!(run.type_in("look me").contains("Last gasp of the Thunder Jar: Creatures within 3"));
    let events = run.wait(1);
    assert!(said(&events).contains(&"The last gasp of the Thunder Jar takes effect."));
    assert!(said(&events).contains(&"The cave rat dies."));
    assert!(run.snapshot().player.tags.is_empty());
}

#[test]
fn no_gasp_between_caves_touches_the_cave_that_was_left_or_starts_a_timer() {
    let content = Content::builtin();
    for (id, artifact) in &content.artifacts {
        let mut run = scene("m@>#.").with('m', Piece::asleep("slag_golem")).start();
        run.state.artifacts.add(id.clone(), run.state.depth);
        run.state.player.body.at = at(2, 0);
        run.act(Action::Descend);
        run.state.look();
        let (cave, body) = (run.state.section.clone(), run.state.player.body.clone());
        run.act(BREAK);

        let (now, player) = (&run.state.section, &run.state.player);
        assert!(now.creatures == cave.creatures && now.clouds == cave.clouds, "{id}");
        assert!(player.body.at == body.at && player.body.afflictions.is_empty(), "{id}");
        let at_once = artifact.gasp.iter().filter(|rule| rule.waits_for(Trigger::Broken));
        let needs_no_cave = at_once.flat_map(|rule| rule.effects()).all(|effect| {
            use Effect::*;
            matches!(
                effect,
                Give(..) | Copy(..) | Wear(_) | Patch(_) | Curse | Absolve(_) | Forget(_)
            )
        });
        let artifacts = &run.state.artifacts;
        assert_eq!(artifacts.waiting_gasps().is_empty(), needs_no_cave, "{id}");
        let in_full = artifact.gasp_lasts.map(|lasts| lasts.count());
        assert_eq!(artifacts.lasting_gasps().get(id).copied(), in_full, "{id}");
    }
}

#[test]
fn lifting_every_curse_lifts_one_that_has_been_doubled() {
    let mut run = scene("@").artifacts(&["witch_bottle"]).start();
    run.state.artifacts.curses_mut().insert("cowbell".into(), 1_400);
    assert!(run.snapshot().artifacts[0].last_gasp.starts_with("Lifts every curse, and weakens"));
    run.act(BREAK);
    assert!(!run.state.artifacts.curses().contains_key("cowbell"));
}

#[test]
fn a_lasting_gasp_that_is_let_out_at_home_holds_for_the_next_cave_and_no_longer() {
    let wear = |run: &Run| run.state.rulebook().for_player(Quantity::Wear, 1);
    let mut run = choosing("grindstone_heart", 1);
    run.act(BREAK);
    run.state.artifacts.curses_mut().clear();
    run.act(Action::ChooseArtifact { index: None });
    let mut run = load_run(&save_run(&run)).unwrap();
    assert_eq!(wear(&run), 0);

    run.come_home();
    assert_eq!((wear(&run), run.state.artifacts.lasting_gasps().len()), (1, 0));
}
