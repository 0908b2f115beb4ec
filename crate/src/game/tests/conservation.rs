//! Nothing is duplicated or silently lost, and crafting gains nothing.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::random_play::seeded;
use super::*;
use crate::game::rules::{Item, State, ThingKind};

/// Portions of each consumable and pieces of each kind of gear.
type Ledger = BTreeMap<String, i32>;

fn enter(ledger: &mut Ledger, item: &Item, count: i32) {
    *ledger.entry(format!("{} {:?}", item.kind, item.composition)).or_default() += count;
    ledger.retain(|_, count| *count != 0);
}

fn amount(item: &Item) -> i32 {
    item.role(&Content::builtin()).stack().map_or(1, |_| item.left.get().into())
}

/// What the player has, what lies on the ground or in corpses, and what creatures carry.
fn everything(state: &State) -> Ledger {
    let lying = state.cave().things.iter().flat_map(|thing| match &thing.kind {
        ThingKind::Item { item, .. } | ThingKind::Snare { item } => std::slice::from_ref(item),
        ThingKind::Corpse { holds, .. } => holds,
        _ => &[],
    });
    let carried = state
        .cave()
        .creatures
        .iter()
        .flat_map(|one| one.loot.iter().chain(&one.stolen).chain(&one.prize));
    let own =
        state.pack.all_worn().values().chain(state.pack.stored()).chain(state.pack.overflow());
    let mut ledger = Ledger::new();
    own.chain(lying).chain(carried).for_each(|item| enter(&mut ledger, item, amount(item)));
    ledger
}

fn stocked(seed: u32, depth: u32) -> Run {
    let mut run = Run::new(Seed::new(&seed.to_string()).unwrap(), depth).unwrap();
    run.add_raw(Some(2), &["tough", "light"], 8);
    run.add_raw(None, &["nourishing"], 5);
    let things =
        ["root", "sinew", "pelt", "tallow", "bitter_moss", "noose", "rod", "torch", "shiv"];
    for id in things.repeat(3) {
        run.state.put_away(Item::new(&Content::builtin(), &id.into()));
    }
    run
}

/// The ledger as `events` say that it should be. `None` where they tell of a loss without listing it.
fn expected(before: &State, action: &Action, events: &[Event]) -> Option<Ledger> {
    let mut ledger = everything(before);
    if let Action::Craft { recipe, slots } = action {
        for (need, &slot) in before.crafter().needs(&recipe.as_str().into()).iter().zip(slots) {
            enter(&mut ledger, before.pack.slot(slot).unwrap(), -i32::from(need.count.get()));
        }
    }
    let mut drank = false;
    for event in events {
        match event {
            Event::Paid { items } => {
                items.iter().for_each(|item| enter(&mut ledger, item, -amount(item)))
            }
            Event::Gained { item } | Event::Produced { item } | Event::Crafted { item } => {
                enter(&mut ledger, item, amount(item))
            }
            Event::Salvaged { item, scrap } => {
                enter(&mut ledger, item, -1);
                enter(&mut ledger, scrap, 1);
            }
            Event::Ate { .. } if drank => {}
            Event::Ate { item, .. }
            | Event::Drank { item }
            | Event::Thrown { item, .. }
            | Event::Broke { item }
            | Event::PrizeSwallowed { item, .. }
            | Event::Snared { item, .. } => {
                drank = matches!(event, Event::Drank { .. });
                enter(&mut ledger, item, -1);
            }
            Event::Arrived
            | Event::CameHome
            | Event::CorpseGone { .. }
            | Event::Fell { .. }
            | Event::Flooded { .. } => return None,
            // What is robbed back is told as a gain, although it only changes hands.
            Event::MoveSucceeded { id, .. } if &**id == "rob" => return None,
            _ => {}
        }
    }
    Some(ledger)
}

#[test]
fn every_item_that_comes_or_goes_is_accounted_for_by_an_event() {
    let mut done = BTreeMap::new();
    for seed in 0..75 {
        let mut run = stocked(seed, seed % 15 + 1);
        if seed % 2 == 0 {
            let worn = Vec::from_iter(run.state.pack.all_worn().keys().copied());
            worn.into_iter().for_each(|gear| run.wear_to_its_last_use(gear));
        }
        let mut dice = run.state.seed.dice("conservation", 0);
        let mut heading = Action::Explore;
        for _ in 0..300 {
            let view = run.snapshot();
            let Some(any) = dice.pick(&view.actions) else { break };
            let sites: Vec<_> =
                view.things.iter().filter_map(|thing| thing.site.clone()?.work).collect();
            if run.state.plan(&heading).is_err()
                || dice.percent(5)
                || sites.iter().all(|site| site.action != heading)
            {
                heading = dice.pick(&sites).map_or(Action::Explore, |site| site.action.clone());
            }
            let strays = dice.percent(if view.hooked.is_some() { 100 } else { 15 })
                || run.state.plan(&heading).is_err();
            let action = view.hooked.map_or(any.action.clone(), |fish| fish.land.action);
            let action = if strays { action } else { heading.clone() };

            let before = run.state.clone();
            let events = run.state.step(&action).unwrap();
            if let Some(ledger) = expected(&before, &action, &events) {
                assert_eq!(everything(&run.state), ledger, "seed {seed}, {action:?}: {events:?}");
                events.iter().for_each(|event| {
                    *done.entry(format!("{event:?}")[..4].to_owned()).or_insert(0) += 1
                });
            }
            let pack = run.state.pack.items();
            let is_within = |item: &Item| {
                item.role(&before.content).stack().is_none_or(|limit| item.left <= limit)
            };
            // A curse can shrink a pack that is full, which must then take no more.
            let most = view.pack.slots.max(view.pack.used_slots);
            assert!(run.state.inventory().used_slots() <= most, "seed {seed}");
            assert!(pack.iter().all(is_within), "seed {seed}");
        }
    }
    for kind in ["Mine", "Land", "Craf", "NoRo", "Drop", "Brok", "Snar", "Salv"] {
        assert!(done.get(kind) >= Some(&10), "{kind}: {done:?}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_chain_of_recipes_gains_anything(seed: u32) {
        let mut run = stocked(seed, 1);
        run.state.section.creatures.clear();
        let content = Content::builtin();
        let mut dice = run.state.seed.dice("recipes", 0);
        let materials = |state: &State| {
            let mut ledger = everything(state);
            ledger.retain(|key, _| !content.items[key.split(' ').next().unwrap()].fills.is_empty());
            ledger
        };
        let mut made = 0;
        loop {
            let crafts: Vec<_> = run.snapshot().actions.into_iter().filter(|choice| matches!(choice.action, Action::Craft { .. })).collect();
            let Some(craft) = dice.pick(&crafts) else { break };
            let before = materials(&run.state);
            run.act(craft.action.clone());
            let after = materials(&run.state);
            prop_assert!(after != before && after.iter().all(|(key, count)| before.get(key) >= Some(count)));
            made += 1;
        }
        prop_assert!(made >= 4);
    }
}
