//! The stop at home between two caves: the offer of Artifacts, and supper instead of one.

use crate::content::rule::{Quantity, Trigger};
use crate::content::{Content, Id};
use crate::game::rules::{Artifacts, Event, House, Refusal, Rulebook, RunPhase, State, Who};

/// Checks a pick from the offer, and returns the Artifact, or `None` for supper.
pub fn plan_pick(
    content: &Content,
    rules: Rulebook,
    artifacts: &Artifacts,
    offer: &[Id],
    index: Option<usize>,
) -> Result<Option<Id>, Refusal> {
    if offer.is_empty() {
        return Err(Refusal::NotChoosing);
    }
    let Some(index) = index else { return Ok(None) };
    let id = offer.get(index).ok_or(Refusal::NoSuchChoice)?;
    if artifacts.held().len() >= Artifacts::places(content, rules) {
        return Err(Refusal::HoldingTooMany);
    }
    Ok(Some(id.clone()))
}

/// The health that supper restores, which the player has instead of an Artifact.
pub fn supper(content: &Content, rules: Rulebook) -> i32 {
    rules.for_player(Quantity::Supper, content.tuning.artifacts.supper)
}

/// The player eats a hot meal that heals up to `health`.
pub fn serve(state: &mut State, health: i32) {
    if state.player.body.is_alive() {
        let healed = health.min(state.actors().missing_health(Who::Player));
        state.player.body.health += healed;
        state.emit(Event::Supped { healed });
    }
}

/// The cave stays as the run's section, but is emptied, so that nothing in it hunts the player.
pub fn come_home(state: &mut State) {
    state.section.creatures.clear();
    state.section.clouds.clear();
    state.phase = RunPhase::Choosing { offer: vec![] };
    state.house.iter_mut().for_each(House::renew_services);
    state.artifacts.fill_with_gems();
    state.emit(Event::CameHome);
    state.route.offers_left =
        if state.route.short { state.content.tuning.short.picks - 1 } else { 0 };
    // The offer comes first, so that a curse on offers still counts on the day that it lifts.
    make_offer(state, "offer");
    state.fire(Trigger::ComesHome, Who::Player, None);
}

pub(super) fn pick(state: &mut State, artifact: Option<&Id>) {
    state.phase = RunPhase::Choosing { offer: vec![] };
    match artifact {
        Some(id) => state.artifacts.take_fresh(id.clone(), state.depth, &mut state.events),
        None => serve(state, supper(&state.content, state.rulebook())),
    }
    if let Some(left) = state.route.offers_left.checked_sub(1) {
        state.route.offers_left = left;
        make_offer(state, &format!("further offer {left}"));
    }
}

/// Replaces the Artifacts on offer, if there are any.
pub fn redraw_offer(state: &mut State) {
    if matches!(&state.phase, RunPhase::Choosing { offer } if !offer.is_empty()) {
        make_offer(state, "second offer");
        state.emit(Event::Redrawn);
    }
}

fn make_offer(state: &mut State, purpose: &str) {
    let content = state.content.clone();
    let count = state.rulebook().for_player(Quantity::Offers, content.tuning.artifacts.offered);
    let network = &content.networks[&state.section.layout.network];
    let destination = state.section.layout.destination.as_ref();
    let promises_a_rare = state.depth as i32 == network.depths.high
        || destination.is_some_and(|id| content.destinations[id].rare);
    // The floors of a dungeon may all be of one depth, and must still get different offers.
    let place = state.dungeon.as_ref().map_or(state.depth, |dungeon| dungeon.number);
    let dice = state.seed.dice(purpose, place);
    let offer = state.artifacts.draw(&content, dice, count.max(1) as usize, promises_a_rare);
    state.phase = RunPhase::Choosing { offer };
}
