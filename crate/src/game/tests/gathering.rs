use super::*;
use crate::game::rules;
use crate::sheet::Piece;

fn with_outcrop(hardness: i32, properties: &[&str], items: &[&'static str]) -> Run {
    let mut run = scene("@.. / ...").carrying(items).start();
    let resource = run.invent(Some(hardness), properties);
    run.put_site(at(1, 0), resource, &[2]);
    run
}

fn with_pool(sizes: &[u8], items: &[&'static str]) -> Run {
    let mut run = scene("@.. / ...").carrying(items).start();
    let resource = run.invent(None, &["nourishing", "toxic"]);
    run.put_site(at(1, 0), resource, sizes);
    run
}

fn portions(size: usize) -> u32 {
    Content::builtin().geology.fishing.sizes[size].portions.get().into()
}

fn site(run: &Run, index: usize) -> SiteView {
    run.snapshot().things.into_iter().filter_map(|thing| thing.site).nth(index).unwrap()
}

#[test]
fn a_mattock_softer_than_the_outcrop_is_refused_with_both_numbers() {
    let mut run = with_outcrop(3, &["tough"], &["felted_mattock"]);
    let error = run.refused(Action::Move { dir: East });
    assert_eq!(error.message, "That rock has hardness 3, and your mattock works only 2.");
    assert_eq!(with_outcrop(1, &["tough"], &[]).refused(travel(at(1, 0))).code, "no_mattock");
}

#[test]
fn mining_yields_once_and_wears_by_the_hardness() {
    let mut run = with_outcrop(2, &["tough", "keen"], &["felted_mattock"]);
    assert_eq!(
        said(&run.go(East)),
        [
            "You gain karsite ×2.",
            "This is karsite. It rings like a bell, and nicks the thumb that tests it."
        ]
    );
    assert_eq!((run.count_of("mineral"), run.uses(Gear::Mattock)), (2, Some(3)));
    assert_eq!(run.refused(Action::Move { dir: East }).code, "impassable");
    assert!(run.things(ThingKind::Outcrop)[0].done);
}

#[test]
fn mining_is_heard_through_rock_unless_the_mattock_is_felted() {
    for (mattock, is_heard) in [("mattock", true), ("felted_mattock", false)] {
        let mut run = scene("@.#.m / ...#. / .....")
            .with('m', Piece::asleep("cave_rat"))
            .carrying(&[mattock])
            .start();
        let resource = run.invent(Some(1), &["tough"]);
        run.put_site(at(1, 0), resource, &[2]);
        run.go(East);
        assert_eq!(run.snapshot().player.hunted, is_heard, "{mattock}");
    }
}

#[test]
fn the_softest_mattock_that_will_do_comes_out_of_the_pack() {
    let mut run = with_outcrop(2, &["tough"], &["mattock", "sledge", "felted_mattock"]);
    run.go(East);
    assert_eq!(run.snapshot().player.mattock.unwrap().id, "felted_mattock");
    assert_eq!((run.count_of("mattock"), run.count_of("sledge")), (1, 1));
}

#[test]
fn a_tap_walks_to_a_site_and_works_it() {
    let mut run = scene("@.....").carrying(&["mattock"]).start();
    let resource = run.invent(Some(1), &["tough"]);
    run.put_site(at(5, 0), resource, &[3]);
    run.follow(site(&run, 0).work.unwrap().action);
    assert_eq!((run.here(), run.count_of("mineral")), (at(4, 0), 3));
}

#[test]
fn a_site_shows_one_cue_then_all_of_them_then_their_meanings() {
    let mut run = with_outcrop(1, &["tough", "keen"], &["mattock", "root"]);
    let resource = run.state.geology.resources.len() as u8 - 1;
    run.put_site(at(0, 1), resource, &[2]);
    let meanings = |run: &Run| {
        let properties = site(run, 1).properties.into_iter();
        properties.map(|one| one.meaning.map(|meaning| meaning.name)).collect::<Vec<_>>()
    };

    assert_eq!(
        (site(&run, 1).flavor.as_str(), site(&run, 1).resource),
        ("It rings like a bell.", None)
    );
    assert_eq!(meanings(&run), [None]);
    run.go(East);
    assert_eq!(run.things(ThingKind::Outcrop)[1].name, "outcrop standing alone (karsite)");
    assert_eq!(meanings(&run), [None, None]);
    run.craft("shiv");
    assert_eq!(meanings(&run), [Some("tough".into()), Some("keen".into())]);
}

#[test]
fn what_is_unconfirmed_makes_no_difference_to_any_read() {
    let reads = |hidden| {
        let run = with_outcrop(1, &["tough", hidden], &["mattock"]);
        let queries = [Query::Journal, Query::Recipes, Query::Examine { x: 2, y: 1 }];
        format!("{:?} {:?}", run.snapshot(), queries.map(|query| run.read(&query)))
    };
    assert_eq!(reads("keen"), reads("toxic"));
}

#[test]
fn the_journal_gathers_the_cues_of_one_terco() {
    let mut run = with_outcrop(1, &["tough", "keen", "warm"], &[]);
    let rules::ThingKind::Site(first) = run.state.section.things.last().unwrap().kind.clone()
    else {
        panic!()
    };
    run.state
        .resources
        .glimpse(&run.state.section.layout.network, &crate::cave::Site { shows: 2, ..first });
    let Ok(Answer::Journal(Journal { geology, threads, .. })) = run.read(&Query::Journal) else {
        panic!()
    };

    let cues: Vec<_> =
        geology[0].properties.iter().map(|one| one.cue.as_deref().unwrap()).collect();
    assert_eq!((geology.len(), geology[0].name.as_str()), (1, "Outcrop standing alone"));
    assert_eq!(cues, ["rings like a bell", "steams where the drip lands"]);
    assert!(
        threads.iter().any(|one| one.text == "You have no tool for the outcrop standing alone.")
    );
}

#[test]
fn a_pool_needs_a_rod_and_gives_up_one_fish() {
    assert_eq!(with_pool(&[0], &[]).refused(Action::Move { dir: East }).code, "no_rod");

    let mut run = with_pool(&[1, 2, 2], &["rod"]);
    let new = run.uses(Gear::Rod).unwrap();
    run.go(East);
    let hooked = run.snapshot().hooked.unwrap();
    assert_eq!((hooked.fish.count, run.count_of("raw_fish")), (portions(1), 0));
    assert_eq!(hooked.wear, run.content().geology.fishing.sizes[1].landing);
    assert_eq!(run.refused(travel(at(1, 0))).code, "must_reel");

    assert!(said(&run.act(hooked.land.action)).contains(&"The rest of the pool has taken fright."));
    assert_eq!(run.count_of("raw_fish"), portions(1));
    assert_eq!(run.uses(Gear::Rod), Some(new - 1 - hooked.wear as u16));
    assert_eq!(run.refused(Action::Move { dir: East }).code, "impassable");
}

#[test]
fn a_fish_that_is_thrown_back_costs_a_cast_and_the_last_to_bite_is_kept_however_small() {
    let mut run = with_pool(&[0, 1, 0], &["rod"]);
    let new = run.uses(Gear::Rod).unwrap();
    run.go(East);
    run.act(Action::Reel { land: false });

    let hooked = run.snapshot().hooked.unwrap();
    let terms = format!(
        "{} portions, and the pool is done. Or throw it back and hope for a bigger: 1 more bite, \
         and {} left on your rod. A huge fish, or the last, is landed at once.",
        portions(1),
        new - 2
    );
    assert_eq!((hooked.title.as_str(), hooked.terms), ("A big dorel", terms));

    run.act(hooked.release.action);
    assert_eq!((run.count_of("raw_fish"), run.uses(Gear::Rod)), (portions(0), Some(new - 3)));
    assert_eq!(run.refused(Action::Reel { land: true }).code, "nothing_hooked");
}

#[test]
fn the_biggest_kind_of_fish_is_landed_unasked() {
    let mut run = with_pool(&[2, 0, 0], &["rod"]);
    run.go(East);
    assert_eq!((run.snapshot().hooked, run.count_of("raw_fish")), (None, portions(2)));
}

#[test]
fn walking_off_lets_a_fish_go_and_leaves_the_rest_in_the_pool() {
    let mut run = with_pool(&[1, 0], &["rod"]);
    run.go(East);
    assert!(said(&run.go(South)).contains(&"The big dorel slips back into the water."));
    assert_eq!(run.count_of("raw_fish"), 0);

    run.walk(&[North, East]);
    assert_eq!(run.count_of("raw_fish"), portions(0));
}

#[test]
fn the_cast_that_breaks_the_rod_still_lands_its_fish() {
    let mut run = with_pool(&[1, 2], &["rod"]);
    run.wear_to_its_last_use(Gear::Rod);
    run.go(East);
    assert_eq!((run.count_of("raw_fish"), run.uses(Gear::Rod)), (portions(1), None));
}

#[test]
fn a_gem_takes_no_slot() {
    let mut run = with_outcrop(1, &["tough"], &["mattock"]);
    let rules::ThingKind::Site(site) = &mut run.state.section.things.last_mut().unwrap().kind
    else {
        panic!()
    };
    site.hauls[0].gem = true;
    run.go(East);
    let pack = run.snapshot().pack;
    assert_eq!((pack.gems, pack.items.len()), (1, 1));
}

#[test]
fn a_yield_that_does_not_fit_in_the_pouch_lies_underfoot_and_is_swapped_for_an_ingredient() {
    let mut run = with_outcrop(1, &["tough"], &["mattock", "hardtack"]);
    let flint = rules::Item::several(run.content(), &"flint".into(), 99).remove(0);
    while run.state.put_away(flint.clone()).is_none() {}
    run.go(East);
    assert_eq!(run.snapshot().pack.left_over.unwrap().count, 2);
    assert_eq!(run.refused(Action::Swap { slot: 0, index: None }).code, "pack_full");

    run.act(Action::Swap { slot: 1, index: None });
    assert_eq!(
        (run.count_of("mineral"), run.things(ThingKind::Item)[0].name.as_str()),
        (2, "flint ×99")
    );
}

#[test]
fn frost_leaves_a_pool_open() {
    let mut run = with_pool(&[0], &["rod"]);
    run.state.spill(&"frost".into(), &[at(1, 0)]);
    run.go(East);
    assert_eq!((run.here(), run.count_of("raw_fish")), (at(0, 0), portions(0)));
}

#[test]
fn a_site_in_sight_with_no_known_way_to_it_is_not_offered() {
    let mut run = scene("@:..").carrying(&["mattock"]).start();
    let mineral = run.invent(Some(1), &["tough"]);
    run.put_site(at(3, 0), mineral, &[2]);
    let site = run.things(ThingKind::Outcrop).remove(0).site.unwrap();
    assert_eq!((site.work, site.terms.as_str()), (None, "You know no way there."));
}

#[test]
fn a_step_towards_a_pool_in_a_fight_is_no_cast() {
    let mut run = duel(".@::m", "cave_rat").carrying(&["rod"]).start();
    let fish = run.invent(None, &["tough"]);
    run.put_site(at(0, 0), fish, &[1]);
    assert_eq!(run.refused(Action::Move { dir: West }).code, "hunted");
}
