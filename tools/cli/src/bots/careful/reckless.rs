//! Fighting that ignores telegraphs: the bot eats when it is low, and otherwise hits what is
//! nearest.

use hollowpack::game::{Action, MindView};

use super::{Screen, position, travel_to};

const CHASE_RANGE: i32 = 3;

pub fn next(screen: &Screen) -> Option<Action> {
    let (view, here) = (&screen.view, screen.here());
    let is_low = view.player.health * 3 <= view.player.max_health;
    let meal = view.pack.best_meal.filter(|_| is_low).map(|slot| Action::Use { slot });
    let near = view.creatures.iter().filter(|one| {
        let range = if one.mind == MindView::Hunting { CHASE_RANGE } else { 1 };
        !one.airborne && position(one).steps_to(here) <= range
    });
    let blow =
        near.min_by_key(|one| position(one).steps_to(here)).map(|one| travel_to(position(one)));
    meal.into_iter().chain(blow).find(|action| screen.preview(action).is_some())
}
