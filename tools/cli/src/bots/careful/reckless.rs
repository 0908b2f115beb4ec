//! Two ways to fight without thought. In both, the bot eats when it is low.

use hollowpack::game::{Action, MindView};

use super::fighting::hunters;
use super::{Screen, position, travel_to};

const CHASE_RANGE: i32 = 3;

fn meal(screen: &Screen) -> Option<Action> {
    let view = &screen.view;
    let is_low = view.player.health * 3 <= view.player.max_health;
    view.pack.best_meal.filter(|_| is_low).map(|slot| Action::Use { slot })
}

/// Blocks what is marked, strikes what is in reach, and otherwise waits for its hunters. It walks
/// only to one that is out of reach and will not come, as the reckless bot does.
pub fn stand(screen: &Screen, is_patient: bool) -> Option<Action> {
    let view = &screen.view;
    let usable = |id: &str| view.moves.iter().find(|one| one.id == id);
    let is_due = view.player.incoming > 0;
    let block = usable("block").and_then(|one| one.action.clone()).filter(|_| is_due);
    let strike = usable("strike").and_then(|one| Some(one.targets.first()?.action.clone()));
    let wait = (is_patient && hunters(view).next().is_some()).then_some(Action::Wait);
    let mut answers = meal(screen).into_iter().chain(block).chain(strike).chain(wait);
    answers.find(|action| screen.preview(action).is_some()).or_else(|| charge(screen))
}

/// Walks up to what is nearest and hits it, whatever is coming.
pub fn charge(screen: &Screen) -> Option<Action> {
    let (view, here) = (&screen.view, screen.here());
    let near = view.creatures.iter().filter(|one| {
        let range = if one.mind == MindView::Hunting { CHASE_RANGE } else { 1 };
        !one.airborne && position(one).steps_to(here) <= range
    });
    let blow =
        near.min_by_key(|one| position(one).steps_to(here)).map(|one| travel_to(position(one)));
    meal(screen).into_iter().chain(blow).find(|action| screen.preview(action).is_some())
}
