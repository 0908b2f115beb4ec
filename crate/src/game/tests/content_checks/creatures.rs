//! The set of creatures as a whole, and the habits that several of them share.

use std::collections::BTreeMap;

use super::*;
use crate::content::{Attack, Id, Monster};

#[test]
fn no_creature_trap_or_move_shares_its_icon() {
    let content = Content::builtin();
    let entries = (content.monsters.iter().map(|(id, one)| (id, &one.figure)))
        .chain(content.traps.iter().map(|(id, one)| (id, &one.figure)))
        .chain(content.moves.iter().map(|(id, one)| (id, &one.figure)));
    let mut icons = BTreeSet::new();
    for (id, figure) in entries {
        assert!(icons.insert(&figure.icon), "{id} shares the icon {}", figure.icon);
    }
}

#[test]
fn every_network_has_at_least_nine_creatures_and_every_attack_is_used() {
    let content = Content::builtin();
    for (id, network) in &content.networks {
        let starts_here = |depths: crate::content::Span| network.depths.holds(depths.low);
        let natives = content.monsters.values().filter(|one| {
            one.depths.is_some_and(starts_here) && content.belongs_in(one.network.as_ref(), id)
        });
        assert!(natives.count() >= 9, "{}", network.name);
    }
    let used: BTreeSet<_> =
        content.monsters.values().flat_map(|one| attacks_of(&content, one)).collect();
    assert_eq!(used, content.attacks.keys().collect());
}

/// The attacks of all its phases, and those that follow them.
fn attacks_of<'a>(content: &'a Content, monster: &'a Monster) -> BTreeSet<&'a Id> {
    let later = monster.phases.iter().flat_map(|phase| &phase.attacks);
    let openers = monster.attacks.iter().chain(later);
    openers.flat_map(|id| [id].into_iter().chain(&content.attacks[id].then)).collect()
}

/// What an attack does, without its words, its damage or the size of its effects.
fn behaviour(content: &Content, attack: &Attack) -> String {
    let Attack { shape, windup, motion, unblockable, leaves, .. } = attack;
    let then = attack.then.as_ref().map(|next| content.attacks[next].shape);
    let rules: Vec<_> = attack.rules.iter().map(|rule| &rule.body).collect();
    let effects = format!("{rules:?}").replace(|letter: char| letter.is_ascii_digit(), "");
    format!("{:?}", (shape, windup, motion, unblockable, leaves, then, effects))
}

/// Each pair of creatures that have an attack which does the same.
fn shared_attacks(content: &Content) -> Vec<String> {
    let (mut owners, mut shared) = (BTreeMap::new(), vec![]);
    for (id, monster) in &content.monsters {
        for attack in attacks_of(content, monster) {
            let first = *owners.entry(behaviour(content, &content.attacks[attack])).or_insert(id);
            shared.extend((first != id).then(|| format!("{first} and {id}: {attack}")));
        }
    }
    shared
}

#[test]
fn no_two_creatures_share_an_attack() {
    assert_eq!(shared_attacks(&Content::builtin()), [""; 0]);
}

#[test]
fn an_attack_that_differs_only_in_its_name_and_damage_counts_as_shared() {
    let mut content = Content::clone(&Content::builtin());
    let copy = Attack { name: "maul".into(), damage: 12, ..content.attacks["worry"].clone() };
    content.attacks.insert("savage".into(), copy);
    assert_eq!(shared_attacks(&content), ["ash_hound and rime_wolf: worry"]);
}

#[test]
fn a_patrol_walks_to_the_end_of_its_route_and_back() {
    let mut run = scene("@ / # / #m.....").with('m', Piece::awake("goblin_lookout")).start();
    run.state.section.opened.push(run.state.section.layout.area(at(1, 2)).region);
    run.state.section.creatures[0].patrol_end = Some(at(6, 2));
    let columns: Vec<i32> =
        (0..24).map(|_| (run.wait(1), run.state.section.creatures[0].body.at.x).1).collect();
    assert!(columns.contains(&at(5, 1).x) && columns[12..].contains(&at(2, 1).x), "{columns:?}");
}

#[test]
fn summoned_creatures_are_limited_and_leave_no_corpse_and_count_as_no_kill() {
    let mut run = duel("@::... / :::.m. / :::...", "mother_cap").start();
    for _ in 0..50 {
        run.state.section.reset_quiet_turns();
        run.wait(1);
    }
    let creatures = run.snapshot().creatures;
    assert_eq!(creatures.iter().filter(|one| one.monster == "sporeling").count(), 4);

    run.state.kill(1, Some(Who::Player));
    run.wait(1);
    assert!(run.things(ThingKind::Corpse).is_empty());
    assert_eq!(run.state.tally.of(crate::content::rule::Trigger::Kills), 0);
}
