//! Decides which encounters a cave may have.

use crate::cave::spec::Spec;
use crate::content::{Encounter, Id};

/// A network shuffles its encounters once, and each section takes the first that are left and suit
/// its depth, so that none comes twice. The hand is the same in every attempt.
pub fn hand<'a>(spec: &Spec<'a>) -> Vec<(&'a Id, &'a Encounter)> {
    let content = spec.content;
    let depths = content.networks[spec.network].depths;
    let sections_before = spec.template_depth - depths.low as u32;
    let first_depth = spec.depth.saturating_sub(sections_before);
    let dice = &mut spec.seed.dice("encounter deal", first_depth);
    let is_endless = spec.depth > content.last_depth();
    let is_local = |one: &Encounter| {
        one.depths.low <= depths.high
            && depths.low <= one.depths.high
            && content.belongs_in(one.network.as_ref(), spec.network)
    };
    let mut deck: Vec<_> = content.encounters.iter().collect();
    deck.retain(|(_, one)| {
        is_local(one) || is_endless && dice.percent(content.tuning.endless.stranger_percent)
    });
    dice.shuffle(&mut deck);
    let whole_deck = deck.clone();

    let mut hand = vec![];
    for depth in depths.low..=spec.template_depth as i32 {
        let settings = &content.caves.sections[depth as usize - 1];
        let suits = |one: &Encounter| one.depths.holds(depth) || !is_local(one);
        // Where a lock may have a keeper, one encounter should have a creature to carry its key.
        let has_keepers = depth as u32 >= content.caves.locks.first_depth.keeper;
        hand.clear();
        for place in 0..settings.encounters.high {
            let first = |needs_keeper: bool| {
                (deck.iter()).position(|(_, one)| {
                    suits(one) && (!needs_keeper || keeper_of(spec, one).is_some())
                })
            };
            let next = first(has_keepers && place == 0).or_else(|| first(false));
            hand.extend(next.map(|next| deck.remove(next)));
        }
    }
    // A destination with more fights than the deal allows for has some that were met before.
    for (id, one) in whole_deck {
        let is_wanted = hand.len() < spec.settings.encounters.high as usize;
        if is_wanted
            && one.depths.holds(spec.template_depth as i32)
            && hand.iter().all(|held| held.0 != id)
        {
            hand.push((id, one));
        }
    }
    // Otherwise a cave that uses only part of its hand would always have the keeper's.
    dice.shuffle(&mut hand);
    hand
}

/// The first of an encounter's creatures that may carry a key.
pub fn keeper_of(spec: &Spec, encounter: &Encounter) -> Option<usize> {
    let mut present = encounter.creatures.iter().take(spec.settings.most_creatures);
    present.position(|id| spec.content.monsters[id].keeper)
}
