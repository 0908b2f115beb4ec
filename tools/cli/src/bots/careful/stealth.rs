//! Power: hushed to rob a keeper or pass a creature by, blazing to finish a sleeper in one blow.

use hollowpack::game::{Action, CreatureView, MindView};

use super::{Screen, place, travel_to};

/// Hushed steps cost stamina, so a theft is begun with at least this much.
const BREATH_FOR_A_THEFT: i32 = 7;
const BREATH_TO_GO_ON: i32 = 3;

/// A theft, a step towards one, or a change of power.
pub fn next(screen: &Screen) -> Option<Action> {
    let (view, here) = (&screen.view, screen.here());
    let power = &view.player.power;
    let stop = |index: usize| {
        (power.stop != index).then(|| Action::Power { level: power.stops[index].level })
    };
    let (hushed, steady, blazing) = (stop(0), stop(1), stop(2));
    if view.player.hunted {
        return steady.filter(|_| view.player.incoming == 0);
    }
    let theft = view.moves.iter().find(|one| one.id == "rob").and_then(|rob| rob.targets.first());
    if let Some(theft) = theft.filter(|_| view.player.stamina > 1) {
        return Some(theft.action.clone());
    }
    let is_awake = |one: &CreatureView| one.mind != MindView::Asleep;
    let needs = if hushed.is_none() { BREATH_TO_GO_ON } else { BREATH_FOR_A_THEFT };
    let can_creep = view.player.stamina >= needs
        && screen.view.player.tags.iter().all(|tag| tag.turns.is_none());
    let keeper = view.creatures.iter().find(|one| one.keeps.is_some() && !one.airborne);
    if let Some(keeper) = keeper.filter(|_| can_creep)
        && screen
            .preview(&travel_to(place(keeper)))
            .is_some_and(|way| way.path.len() > 1 && !way.warned)
        && view.creatures.iter().all(|one| one.id == keeper.id || !place(one).within(1, here))
    {
        return hushed.or(Some(travel_to(place(keeper))));
    }
    // Having robbed it, the bot keeps quiet until it is well away.
    let is_near = |one: &CreatureView| is_awake(one) && place(one).within(4, here);
    if hushed.is_none() && can_creep && view.creatures.iter().any(is_near) {
        return None;
    }
    let sleeper = view.creatures.iter().find(|one| {
        let one_blow = one.strike * 100 / power.level * 2 >= one.health
            && (one.strike < one.health || blazing.is_none());
        !is_awake(one)
            && !one.unconscious
            && !one.airborne
            && place(one).steps_to(here) == 1
            && one_blow
    });
    match sleeper.filter(|_| view.player.stamina >= BREATH_FOR_A_THEFT) {
        Some(sleeper) => blazing
            .or(Some(travel_to(place(sleeper))))
            .filter(|action| screen.preview(action).is_some()),
        None => steady,
    }
}
