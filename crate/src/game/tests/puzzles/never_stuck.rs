//! Whatever the player does in a cave, Explore and Show me can finish it afterwards.

use std::collections::BTreeSet;

use super::*;
use crate::cave::PuzzleKind;
use crate::dice::Dice;
use crate::game::rules::{Cause, StopReason};

/// The test is of the cave, so the player is kept alive, or brought back.
pub(super) fn act(run: &mut Run, action: &Action) -> Vec<Event> {
    (run.state.player.body.health, run.state.phase) = (999, RunPhase::Playing);
    run.state.step(action).unwrap_or_default()
}

pub(super) fn kill(run: &mut Run, doomed: impl Fn(&rules::Creature) -> bool) {
    for index in 0..run.state.section.creatures.len() {
        if doomed(&run.state.section.creatures[index]) {
            run.state.hurt(Who::Creature(index), 9_999, None, Cause::Slam);
        }
    }
}

/// A blink never ends on an island, but a shove or a vault can end anywhere on a board.
fn could_be_sent_to(section: &rules::Section, at: Pos) -> bool {
    section.can_stand_on(at)
        && (section.reachable_on_foot()[at] || section.chamber_on(at).is_some())
}

/// Takes any listed action, or does what a rule could: blinks, flies, burns, freezes or is shoved.
fn do_anything(run: &mut Run, dice: &mut Dice) {
    let state = &mut run.state;
    let near = state.here() + Pos::new(dice.between(-6, 6), dice.between(-6, 6));
    let dir = Dir::ALL[dice.index(4)];
    let content = state.content.clone();
    match dice.between(1, 20) {
        _ if state.outside.is_some() => drop(act(run, &Action::ClimbOut)),
        1 if could_be_sent_to(&state.section, near) => {
            state.relocate(Who::Player, near, Gait::Leap)
        }
        2 => state.actors_mut().afflict(Who::Player, &"flying".into(), 4),
        3 => state.push(Who::Player, dir, 2, None),
        4 => state.spill(
            content.elements.keys().nth(dice.index(content.elements.len())).unwrap(),
            &Vec::from_iter(near.disc(1)),
        ),
        5 if dice.percent(3) => state.reveal(crate::content::rule::Secret::Map),
        5..=6 => drop(act(run, &travel(near))),
        7..=16 => drop(act(run, &Action::Move { dir })),
        _ => {
            let mut actions = run.snapshot().actions;
            actions.retain(|one| !matches!(one.action, Action::Descend | Action::Assist));
            act(run, &dice.pick(&actions).unwrap().action);
        }
    }
}

/// Flight and a fire on the way on can each stop Explore, and each is over in a few turns.
fn is_passing(run: &Run) -> bool {
    let mut clouds = run.state.section.clouds.iter();
    run.state.actors().is_airborne(Who::Player)
        || clouds.any(|cloud| cloud.turns != rules::Cloud::LASTING)
}

/// Returns the kinds of puzzle at which Explore stopped. At each, `mischief` actions come first.
pub(super) fn finish(
    run: &mut Run,
    dice: &mut Dice,
    mischief: usize,
) -> Result<Vec<PuzzleKind>, String> {
    let (mut met, mut shown) = (vec![], None);
    for _ in 0..3_000 {
        shown = shown.filter(|&lock| !run.state.section.is_solved(lock));
        let can_assist = shown.is_some() && run.state.plan(&Action::Assist).is_ok();
        let events = act(run, if can_assist { &Action::Assist } else { &Action::Explore });
        kill(run, rules::Creature::is_hunting);
        match events.first() {
            Some(Event::Stopped(StopReason::AtExit)) => {
                return Ok(met.iter().map(|&(_, kind)| kind).collect());
            }
            Some(&Event::Stopped(StopReason::Puzzle(lock))) => {
                assert!(run.label(Action::Assist).is_some(), "Show me is not listed");
                let kind = run.state.section.layout.puzzle(lock).unwrap().kind();
                if !met.contains(&(lock, kind)) {
                    met.push((lock, kind));
                    (0..mischief).for_each(|_| do_anything(run, dice));
                    run.state.player.body.health = 1;
                    assert!(run.is_valid(), "its save would not open");
                } else {
                    shown = Some(lock);
                }
            }
            Some(Event::Stopped(StopReason::NothingLeft)) if is_passing(run) => {
                act(run, &Action::Wait);
            }
            Some(Event::Stopped(StopReason::NothingLeft)) => return Err("nothing is left".into()),
            Some(Event::Stopped(_)) => {
                let here = run.here();
                kill(run, |creature| creature.body.at.within(2, here));
                act(run, &Action::Wait);
            }
            _ => {}
        }
    }
    Err("it never ends".into())
}

/// The cave as the player knows it, for a failure's message.
pub(super) fn drawing(run: &Run) -> String {
    let section = &run.state.section;
    let glyph = |at: Pos| match section.memory.terrain_at(at) {
        _ if at == run.here() => '@',
        _ if section.memory.obstacle_at(at).is_some() => '+',
        known => known.map_or(' ', |terrain| terrain.glyph()),
    };
    let ground = &section.layout.terrain;
    let row = |y| (0..ground.width()).map(|x| glyph(Pos::new(x, y))).collect::<String>();
    let rows = (0..ground.height()).map(|y| format!("{y:3} {}", row(y).trim_end()));
    let rows: Vec<String> = rows.filter(|row| row.len() > 4).collect();
    format!("{}\n{:?}\n{:?}", rows.join("\n"), section.opened, section.layout.locks)
}

fn check_caves(seeds: std::ops::Range<u32>) -> BTreeSet<PuzzleKind> {
    let (mut kinds, mut failures) = (BTreeSet::new(), vec![]);
    for number in seeds {
        let (seed, depth) = (Seed::new(&number.to_string()).unwrap(), number % 15 + 1);
        let dice = &mut seed.dice("mischief", 0);
        let mut run = Run::new(seed, depth).unwrap();
        let beside = run.state.hazards().free_ground_near(run.here());
        run.hire("porter", beside);
        // A guardian's fight is not the cave's doing.
        let content = run.state.content.clone();
        run.state.section.creatures.retain(|one| !content.monsters[&one.monster].is_guardian());
        (0..40).for_each(|_| do_anything(&mut run, dice));
        match finish(&mut run, dice, 60) {
            Ok(met) => kinds.extend(met),
            Err(why) => {
                failures.push(format!("seed {number} at depth {depth}: {why}\n{}", drawing(&run)))
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    kinds
}

#[test]
fn after_anything_at_all_explore_and_show_me_finish_the_cave() {
    assert_eq!(check_caves(0..60).len(), 8, "some kind of puzzle was not met");
}

#[test]
#[ignore = "it takes minutes, so `tools/bench soak` runs it"]
fn a_thousand_caves_of_mischief_leave_nobody_stuck() {
    assert_eq!(check_caves(60..1_000).len(), 8);
}
