use super::*;
use crate::save::{load_run, save_run};
use crate::sheet::Piece;

fn with(kind: &str, place: Pos, scene: Scene) -> Run {
    let mut run = scene.start();
    run.hire(kind, place);
    run.state.take_events();
    run
}

fn first(run: &Run) -> CompanionView {
    run.snapshot().company.remove(0)
}

#[test]
fn it_follows_and_changes_places_rather_than_block() {
    let mut run = with("porter", at(1, 0), scene("@.........>"));
    run.follow(travel(at(7, 0)));
    assert_eq!((run.here(), first(&run).at), (at(7, 0), Some(at(5, 0))));
    run.act(Action::Order { companion: 0, order: Order::Stay });
    run.follow(travel(at(0, 0)));
    assert_eq!((run.here(), first(&run).at), (at(0, 0), Some(at(6, 0))));
}

#[test]
fn it_gives_way_to_a_player_who_is_over_a_chasm() {
    let mut run = with("porter", at(2, 0), scene("@:. / ..."));
    run.state.actors_mut().afflict(Who::Player, &"flying".into(), 9);
    run.walk(&[East, East]);
    assert!(run.here() == at(2, 0) && run.state.section.can_stand_on(first(&run).at.unwrap()));
}

#[test]
fn it_leaves_a_wide_blow_by_the_shortest_way_even_away_from_the_player() {
    use crate::game::rules::{Activity, Aim, Windup};
    let mut run = with("porter", at(2, 0), duel("@.....:m", "goblin_delver"));
    let aim = Aim::Tiles(Vec::from_iter((0..4).map(|x| at(x, 0))));
    let windup = Windup { attack: "wide_swing".into(), aim, centre: at(0, 0), damage: 3, turns: 3 };
    run.state.section.creatures[0].activity = Activity::WindingUp(windup);
    run.wait(2);
    assert_eq!(first(&run).at, Some(at(4, 0)));
}

#[test]
fn it_keeps_off_marked_tiles_while_it_has_the_breath() {
    let wounds = [6, 1].map(|stamina| {
        let mut run = with("porter", at(2, 0), duel("..... / ..@m. / .....", "goblin_delver"));
        run.act(Action::Order { companion: 0, order: Order::Follow });
        assert!(run.await_mark().tiles.contains(&at(2, 0)));
        run.state.company[0].body.stamina = stamina;
        run.wait(1);
        first(&run).max_health - first(&run).health
    });
    assert_eq!(wounds, [0, 3]);
}

#[test]
fn it_fights_hunters_only_and_only_when_told_to() {
    let wounds = |piece: Piece, order| {
        let mut run = with("miner", at(1, 0), scene("@.m").with('m', piece).hunted());
        run.act(Action::Order { companion: 0, order });
        run.wait(1);
        run.foe_wounds()
    };
    let (awake, asleep) = (Piece::awake("moss_troll"), Piece::asleep("moss_troll"));
    assert_eq!(
        [
            wounds(awake.clone(), Order::Fight),
            wounds(awake, Order::Follow),
            wounds(asleep, Order::Fight)
        ],
        [2, 0, 0]
    );
}

#[test]
fn a_creature_turns_on_a_companion_that_bars_its_way_and_the_dead_stay_dead() {
    let mut run = with("porter", at(3, 0), duel("@...m", "slag_golem"));
    run.act(Action::Order { companion: 0, order: Order::Stay });
    (run.state.company[0].body.health, run.state.company[0].body.stamina) = (1, 1);
    assert!(said(&run.wait(5)).contains(&"The porter dies."));
    let run = load_run(&save_run(&run)).unwrap();
    assert!(run.snapshot().company.is_empty());
    assert_eq!(run.snapshot().pack.slots as i32, run.content().tuning.player.pack_slots);
    for depth in [4, 7, 10, 13] {
        let State { content, geology, seed, company, .. } = &run.state;
        let builder = rules::WaystationBuilder { content, geology, seed, company, depth };
        let tavern = builder.build().unwrap().things;
        assert!(
            tavern
                .iter()
                .all(|thing| thing.kind != crate::game::rules::ThingKind::Recruit("porter".into()))
        );
    }
}

#[test]
fn only_food_heals_it() {
    let mut run = with("porter", at(1, 0), scene("@.").carrying(&["hardtack", "flint"]));
    assert_eq!(run.refused(Action::Give { companion: 0, slot: 0 }).code, "not_hurt");
    run.state.company[0].body.health = 2;
    run.wait(30);
    assert_eq!(run.refused(Action::Give { companion: 0, slot: 1 }).code, "not_food");
    run.act(first(&run).feed.unwrap().action);
    assert_eq!((first(&run).health, run.count_of("hardtack")), (8, 0));
}

#[test]
fn it_comes_into_the_house_and_down_the_stairs() {
    let mut run = with("scout", at(3, 0), scene("@>.."));
    run.furnish(&[("bunk", 1)]);
    run.act(Action::ClimbIn);
    assert!(run.state.company[0].is_at_heel(run.content(), run.here()));
    run.act(Action::ClimbOut);
    assert_eq!(first(&run).at, Some(at(3, 0)));
    run.go(East);
    run.act(Action::Descend);
    run.act(Action::ChooseArtifact { index: None });
    assert!(
        run.state.company[0].is_at_heel(run.content(), run.here())
            && rules::Company::places(&run.state.content, run.state.rulebook()) == 2
    );
}

#[test]
fn the_players_own_magic_spares_it() {
    let mut run = with("porter", at(1, 0), scene("@.").artifacts(&["thunder_jar"]));
    run.act(Action::BreakArtifact { index: 0 });
    assert_eq!(first(&run).health, first(&run).max_health);
}
