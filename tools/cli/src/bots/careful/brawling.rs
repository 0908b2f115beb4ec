//! Fighting with no thought for what is coming.

use hollowpack::game::{Action, MindView};

use super::{Screen, place, travel_to};

const NEAR: i32 = 3;

pub fn next(screen: &Screen) -> Option<Action> {
    let (view, here) = (&screen.view, screen.here());
    let is_low = view.player.health * 3 <= view.player.max_health;
    let meal = view.pack.best_meal.filter(|_| is_low).map(|slot| Action::Use { slot });
    let near = view.creatures.iter().filter(|one| {
        let range = if one.mind == MindView::Hunting { NEAR } else { 1 };
        !one.airborne && place(one).steps_to(here) <= range
    });
    let blow = near.min_by_key(|one| place(one).steps_to(here)).map(|one| travel_to(place(one)));
    meal.into_iter().chain(blow).find(|action| screen.preview(action).is_some())
}
