use proptest::prelude::*;

use super::camps::outside;
use super::random_play::seeded;
use super::*;
use crate::cave::CampState;
use crate::content::Content;
use crate::dice::Seed;
use crate::game::rules::{self, Bounty};
use crate::save::{load_run, save_run};

const DEPTHS: [u32; 4] = [4, 7, 10, 13];

/// In the waystation before `depth`, with goods to spend.
pub fn visiting(seed: u32, depth: u32) -> Run {
    let mut run = Run::new(Seed::new(&seed.to_string()).unwrap(), depth - 1).unwrap();
    run.state.artifacts.held_mut().clear();
    run.state.pack.items_mut().clear();
    run.come_home();
    run.act(Action::ChooseArtifact { index: None });
    for (id, count) in [
        ("cave_cheese", 1),
        ("flint", 4),
        ("long_bone", 4),
        ("sinew", 3),
        ("pelt", 2),
        ("tallow", 3),
        ("bitter_moss", 2),
    ] {
        run.add(id, count);
    }
    run
}

impl Run {
    pub(super) fn meet(&mut self, kind: ThingKind, name: &str) -> TalkView {
        let other = self.things(kind).into_iter().find(|thing| thing.name.contains(name)).unwrap();
        self.follow(travel(Pos::new(other.x, other.y)));
        self.snapshot().talk.unwrap()
    }

    #[track_caller]
    pub(super) fn say(&mut self, start: &str) -> Vec<GameEvent> {
        let replies = self.snapshot().talk.unwrap().replies;
        self.act(
            replies
                .iter()
                .find(|reply| reply.label.starts_with(start))
                .unwrap_or_else(|| panic!("{replies:?}"))
                .action
                .clone(),
        )
    }

    fn leave_by_the_exit(&mut self) -> Vec<GameEvent> {
        let mut events = vec![];
        for _ in 0..4 {
            events.extend(self.follow(Action::Explore));
        }
        assert_eq!(self.here(), self.state.section.layout.exit);
        events
    }
}

#[test]
fn one_lies_between_each_two_networks_and_leads_on_with_no_second_offer() {
    for depth in 2..=15 {
        let mut run = visiting(1, depth);
        assert_eq!(
            (run.snapshot().depth, run.snapshot().place.waystation.is_some()),
            (depth, DEPTHS.contains(&depth))
        );
        if DEPTHS.contains(&depth) {
            assert!(run.state.section.creatures.is_empty());
            run.leave_by_the_exit();
            run.act(Action::Descend);
            assert_eq!(
                (run.snapshot().phase, run.snapshot().depth, run.snapshot().place.waystation),
                (Phase::Playing, depth, None)
            );
        }
    }
}

#[test]
fn everyone_can_be_reached_by_day_and_by_night_and_people_keep_their_hours() {
    assert!(Content::builtin().people.len() >= 10);
    for depth in DEPTHS {
        let mut run = visiting(2, depth);
        let by_day = run.things(ThingKind::Person);
        for _ in ["day", "night"] {
            let others = [ThingKind::Person, ThingKind::Recruit, ThingKind::Book]
                .map(|kind| run.things(kind));
            assert_eq!(others.each_ref().map(Vec::len), [5, 3, 4]);
            for other in others.concat() {
                run.follow(travel(Pos::new(other.x, other.y)));
                let talk = run
                    .snapshot()
                    .talk
                    .unwrap_or_else(|| panic!("{} at depth {depth}", other.name));
                assert!(!talk.lines.concat().contains('{'), "{talk:?}");
            }
            run.leave_by_the_exit();
            run.step(&Action::Sleep).ok();
        }
        assert!(run.things(ThingKind::Person).iter().zip(by_day).all(|(night, day)| (
            night.x, night.y
        ) != (
            day.x, day.y
        )));
    }
}

#[test]
fn a_reply_shows_only_when_valid_and_a_gift_is_given_once() {
    let mut run = visiting(3, 4);
    let labels =
        |talk: TalkView| talk.replies.into_iter().map(|reply| reply.label).collect::<Vec<_>>();
    assert!(
        labels(run.meet(ThingKind::Person, "old miner"))
            .contains(&"Would you haft this for me? (rock ×1 and haft ×1)".into())
    );
    run.say("Would you haft");
    run.say("Something else");
    assert_eq!(
        (
            labels(run.snapshot().talk.unwrap()).len(),
            run.stock_of("flint"),
            run.stock_of("felted_mattock")
        ),
        (2, 3, 1)
    );
    assert_eq!(run.refused(Action::Reply { index: 2 }).code, "no_such_choice");
    run.wait(1);
    assert_eq!(run.refused(Action::Reply { index: 0 }).code, "not_talking");
}

#[test]
fn what_people_say_takes_note_of_what_you_have_done() {
    let greetings = [0, 1, 6].map(|mined| {
        let mut run = visiting(3, 4);
        run.state.tally.set(crate::content::rule::Trigger::Mines, mined);
        run.meet(ThingKind::Person, "old miner").lines.concat()
    });
    assert!(
        greetings[0].contains("walked past")
            && greetings[1].contains("tried the rock")
            && greetings[2].contains("heard you")
    );
}

#[test]
fn one_adventurer_is_hired_for_goods_and_a_second_needs_a_bunk() {
    let mut run = visiting(4, 4);
    let goods = |run: &Run| run.state.pack.stored().map(|item| item.left.get()).sum::<u16>();
    let before = goods(&run);
    run.meet(ThingKind::Recruit, "");
    run.act(Action::Accept);
    assert!(goods(&run) < before && run.things(ThingKind::Recruit).len() == 2);
    run.meet(ThingKind::Recruit, "");
    assert_eq!(run.refused(Action::Accept).code, "company_full");
    run.furnish(&[("bunk", 1)]);
    run.add("flint", 3);
    run.act(Action::Accept);
    run.act(Action::ClimbIn);
    assert_eq!(
        (run.snapshot().company.len(), run.refused(Action::TakeDown { plot: 0 }).code),
        (2, "holds_company")
    );
}

#[test]
fn a_bounty_forces_its_camp_and_puts_its_sign_on_the_map() {
    let (mut run, bounty) = (0..)
        .map(|seed| visiting(seed, 4))
        .find_map(|run| {
            run.state
                .bounties()
                .on_offer()
                .filter(|bounty| bounty.depth == 4)
                .map(|bounty| (run, bounty))
        })
        .unwrap();
    run.meet(ThingKind::Person, "warden");
    run.say("What is the job");
    assert!(
        said(&run.say("I will do it"))
            .contains(&"Bounty: the big camp at depth 4, for 2 gems and a cave cheese. Beat its people, or open all its strongboxes.")
    );
    run.leave_by_the_exit();
    run.act(Action::Descend);
    let branch = &run.state.section.layout.branches[0];
    assert_eq!(
        (&branch.camp.as_ref().unwrap().kind, run.snapshot().bounty.unwrap().sign),
        (&bounty.camp, Some(branch.sign))
    );
    let Ok(Answer::Preview { path, .. }) =
        run.read(&Query::Preview { action: travel(branch.sign) })
    else {
        panic!("the sign leads nowhere")
    };
    let end = *path.last().unwrap();
    let section = &run.state.section;
    assert!(end == branch.sign || !section.admits(end) || section.chamber_on(end).is_some());
}

#[test]
fn every_run_has_a_bounty_on_a_fort() {
    let mut run = visiting(0, 4);
    for seed in 0..200 {
        run.state.seed = Seed::new(&seed.to_string()).unwrap();
        let camps = DEPTHS.map(|depth| {
            run.state.depth = depth;
            let bounty = run.state.bounties().on_offer().unwrap();
            assert!((depth..depth + 3).contains(&bounty.depth));
            bounty.camp.to_string()
        });
        assert!(camps[1..].contains(&"fort".into()) && camps[0] != "fort");
    }
}

#[test]
fn the_warden_tells_never_found_from_found_from_cleared_and_pays_once() {
    for (state, words, gems) in [
        (CampState::Unvisited, "never found", 0),
        (CampState::Visited, "left it standing", 0),
        (CampState::Cleared, "off my list", 4),
    ] {
        let mut run = visiting(5, 10);
        run.state.bounty = Some(Bounty { camp: "fort".into(), depth: 8, state });
        assert!(run.meet(ThingKind::Person, "warden").lines[0].contains(words));
        run.act(Action::Reply { index: 0 });
        run.act(Action::EndTalk);
        assert!(
            run.meet(ThingKind::Person, "warden").replies[0].label.starts_with("What is the job")
        );
        assert_eq!(run.snapshot().pack.gems, gems);
    }
}

#[test]
fn the_last_bounty_is_paid_on_the_spot_and_no_other_is() {
    let gems = [7, 14].map(|depth| {
        let mut run = outside("big", 6);
        (run.state.depth, run.state.bounty.as_mut().unwrap().depth) = (depth, depth);
        run.strongboxes().into_iter().for_each(|at| drop(run.sneak_to(at)));
        (run.snapshot().pack.gems, run.state.bounty.map(|bounty| bounty.state))
    });
    // The camp's own strongboxes hold two.
    assert_eq!(gems, [(2, Some(CampState::Cleared)), (4, None)]);
}

#[test]
fn a_book_tells_a_truth_about_this_seeds_geology() {
    for seed in 0..8 {
        let mut run = visiting(seed, 7);
        for title in ["Surveyor", "Angler"] {
            let text = run.meet(ThingKind::Book, title).lines.concat();
            let (_, resource) = run
                .state
                .geology
                .resources
                .iter()
                .zip(0u8..)
                .map(|(one, index)| (index, one))
                .filter(|(_, one)| one.occurs_at(7))
                .find(|(_, resource)| text.contains(&format!(" {}", resource.name)))
                .unwrap();
            assert!(text.contains(&run.content().tercos[&resource.terco].name), "{text}");
            assert!(
                resource
                    .traits
                    .iter()
                    .all(|one| text.contains(&run.content().properties[&one.property].name)
                        && run.state.resources.understands(one))
            );
        }
    }
}

#[test]
fn the_librarian_stops_a_book_at_the_door_unless_she_is_asleep() {
    for (phases_slept, kept) in [(0, 0), (2, 1)] {
        let mut run = visiting(6, 4);
        run.state.glow.phases_slept = phases_slept;
        run.meet(ThingKind::Book, "");
        run.act(Action::Accept);
        let events = run.leave_by_the_exit();
        assert_eq!(events.iter().filter(|event| matches!(event, GameEvent::Hailed { text } if text.contains("Reference only"))).count(), 1);
        assert_eq!(
            (
                run.stock_of("library_book"),
                run.things(ThingKind::Book).iter().filter(|book| book.done).count() as i32
            ),
            (kept, kept)
        );
    }
}

#[test]
fn a_ware_that_would_not_fit_is_warned_of() {
    let mut run = visiting(7, 4);
    run.meet(ThingKind::Person, "trader");
    run.say("Show me");
    run.state.pack.items_mut().clear();
    run.add("flint", 8);
    run.add("pelt", 4);
    run.add("long_bone", 4);
    let slots = [vec![0; 3], vec![1; 3], vec![2; 3]].concat();
    let deal = Action::Barter { ware: 0, slots };
    assert_eq!(run.warning(deal.clone()), None);

    run.fill_pack();
    let warning = "Your pack is full. What you get would be left at your feet.";
    assert_eq!(run.warning(deal).as_deref(), Some(warning));
}

#[test]
fn an_offer_that_falls_short_or_counts_a_thing_twice_is_refused() {
    let mut run = visiting(7, 4);
    run.meet(ThingKind::Person, "trader");
    assert_eq!(run.refused(Action::Barter { ware: 0, slots: vec![1; 4] }).code, "no_such_choice");
    run.say("Show me");
    assert_eq!(
        run.refused(Action::Barter { ware: 0, slots: vec![1; 4] }).message,
        "Your goods fall short by 4."
    );
    assert_eq!(run.refused(Action::Barter { ware: 0, slots: vec![1; 6] }).code, "empty_slot");
    let Ok(Answer::Barter { offered, price, deal, .. }) =
        run.read(&Query::Barter { ware: 0, slots: None })
    else {
        panic!()
    };
    run.act(deal.action);
    assert_eq!((offered, run.stock_of("cave_cheese")), (price, 2));
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn no_round_of_trades_makes_a_profit(seed: u32, station in 0..4usize) {
        let mut run = visiting(seed, DEPTHS[station]);
        let mut dice = run.state.seed.dice("trades", 0);
        run.add("cave_cheese", 6);
        run.meet(ThingKind::Person, "trader");
        run.say("Show me");
        let worth = |run: &Run| run.state.pack.stored().chain(run.state.pack.all_worn().values()).map(|item| item.value(run.content()) * u32::from(item.portions(run.content()))).sum::<u32>();
        let mut deals = 0;
        for _ in 0..200 {
            let slots = (0..dice.between(1, 8)).map(|_| dice.index(run.state.pack.items().len() + 1)).collect();
            let before = worth(&run);
            if run.step(&Action::Barter { ware: dice.index(8), slots }).is_ok() {
                prop_assert!(worth(&run) < before);
                deals += 1;
            }
        }
        prop_assert!(deals > 0);
    }

    #[test]
    fn entering_leaving_and_reloading_changes_nothing(seed: u32, station in 0..5usize) {
        let mut run = DEPTHS.get(station).map_or_else(|| outside("fort", seed), |&depth| visiting(seed, depth));
        run.furnish(&[("chest", 1), ("loom", 3)]);
        run.hire("cook", run.state.hazards().free_ground_near(run.here()));
        run.act(Action::Power { level: 100 });
        let before = run.state.clone();
        for action in [Action::ClimbIn, Action::ClimbOut].iter().cycle().take(6) {
            run = load_run(&save_run(&run)).unwrap();
            run.act(action.clone());
        }
        prop_assert!(run.state == before);
    }
}

#[test]
fn walking_up_to_everyone_again_rolls_nothing_anew() {
    let mut run = visiting(8, 10);
    let [first, second] = [(); 2].map(|()| {
        run = load_run(&save_run(&run)).unwrap();
        let others = run
            .state
            .section
            .things
            .iter()
            .filter(|thing| thing.kind.starts_a_talk())
            .map(|thing| thing.at);
        let talks = others.collect::<Vec<_>>().into_iter().map(|at| {
            run.follow(travel(at));
            run.snapshot().talk
        });
        let talks: Vec<_> = talks.collect();
        (
            talks,
            run.state
                .section
                .things
                .iter()
                .map(|thing| thing.kind.clone())
                .collect::<Vec<rules::ThingKind>>(),
            run.state.section.waystation.clone(),
        )
    });
    assert_eq!(first, second);
}
