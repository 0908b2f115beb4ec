use hollowpack::dice::Seed;
use hollowpack::game::{CloudView, Run};

use super::*;

/// A run in which Explore has just come within sight of a creature that can be walked to.
fn run_at_a_creature() -> Run {
    let mut runs = (1..20).map(|seed| Run::new(Seed::new(&seed.to_string()).unwrap(), 1).unwrap());
    let walk = |mut run: Run| {
        let sees_one = |_| {
            _ = run.step(&Action::Explore);
            let screen = Screen { view: run.snapshot(), is_walking: false, run: &run };
            let creature = screen.view.creatures.first();
            creature.is_some_and(|one| screen.preview(&travel_to(position(one))).is_some())
        };
        (0..100).any(sees_one).then_some(run)
    };
    runs.find_map(walk).unwrap()
}

/// The run's screen, as it would be if that creature were hunting.
fn hunted(run: &Run) -> Screen<'_> {
    let mut view = run.snapshot();
    view.creatures.truncate(1);
    (view.creatures[0].mind, view.player.hunted) = (MindView::Hunting, true);
    Screen { view, is_walking: false, run }
}

#[test]
fn it_leaves_a_summoner_whose_creatures_keep_coming_to_be_wounded() {
    let (run, mut fight) = (run_at_a_creature(), Fight::default());
    let mut view = hunted(&run).view;
    view.creatures[0].health -= 1;
    let leaves_after = (0..2 * MOST_FOES).position(|_| {
        view.creatures[0].id += 1;
        fight.track_progress(&view);
        fight.is_disengaging(&view)
    });
    assert!(leaves_after > Some(MOST_FOES), "{leaves_after:?}");
}

#[test]
fn out_of_a_rooted_guardians_sight_it_rests_and_returns() {
    let (run, mut fight) = (run_at_a_creature(), Fight::default());
    let mut screen = hunted(&run);
    screen.view.creatures[0].guardian = true;
    fight.track_progress(&screen.view);
    let guardian = position(&screen.view.creatures.remove(0));
    (0..=STALEMATE).for_each(|_| fight.track_progress(&screen.view));

    screen.view.player.stamina = 1;
    assert_eq!(fight.next(&screen, FightStyle::All, false), Some(Action::Wait));
    screen.view.player.stamina = screen.view.player.max_stamina;
    assert_eq!(fight.next(&screen, FightStyle::All, false), Some(travel_to(guardian)));
}

#[test]
fn after_a_long_hunt_it_goes_straight_through_a_fouled_way() {
    let run = run_at_a_creature();
    let mut screen = hunted(&run);
    let ahead = screen.here().step(screen.here().facing(position(&screen.view.creatures[0])));
    let (figure, Pos { x, y }) = (screen.view.creatures[0].figure.clone(), ahead);
    let (id, name) = ("gas".into(), "gas".into());
    screen.view.clouds.push(CloudView { id, name, figure, x, y, turns: 9, harmful: true });
    screen.view.player.stamina = 1;

    assert_eq!(Fight::default().closing_step(&screen), None);
    let weary = Fight { hunted_turns: LONGEST_HUNT + 1, ..Fight::default() };
    assert_eq!(weary.closing_step(&screen), Some(ahead));
}
