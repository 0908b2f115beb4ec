//! Power: hushed to rob a keeper or pass a creature by, blazing to finish a sleeper in one blow.

use hollowpack::game::{Action, CreatureView, MindView};
use hollowpack::grid::Pos;

use super::{Screen, place, travel_to};

/// Hushed steps cost stamina, so a theft is begun with at least this much.
const BREATH_FOR_A_THEFT: i32 = 7;
const BREATH_TO_GO_ON: i32 = 3;

const MOST_STEPS_A_THEFT: u32 = 40;

/// How quietly it goes when it has no theft in mind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gait {
    Steady,
    /// Hushed while it has the breath, and steady once it is hunted.
    Sneaking,
    EverHushed,
    /// Steady, and it never robs or creeps.
    Bold,
}

#[derive(Default)]
pub struct Stealth {
    /// Where a keeper was last seen. The way there may lead out of sight of it.
    keeper: Option<Pos>,
    steps: u32,
}

/// The action that moves to a stop, unless the player is there already.
fn stop(screen: &Screen, index: usize) -> Option<Action> {
    let power = &screen.view.player.power;
    (power.stop != index).then(|| Action::Power { level: power.stops[index].level })
}

impl Stealth {
    /// A theft, a step towards one, or a change of power.
    pub fn next(&mut self, screen: &Screen, gait: Gait) -> Option<Action> {
        let view = &screen.view;
        let is_hushed = stop(screen, 0).is_none();
        let steady = stop(screen, usize::from(gait != Gait::EverHushed));
        if gait == Gait::Bold {
            return None;
        }
        if view.player.hunted {
            self.keeper = None;
            return steady.filter(|_| view.player.incoming == 0);
        }
        let can_creep =
            view.player.stamina >= if is_hushed { BREATH_TO_GO_ON } else { BREATH_FOR_A_THEFT };
        if let Some(action) = self.steal(screen, can_creep) {
            return Some(action);
        }
        // Having robbed it, the bot keeps quiet until it is well away.
        let is_near = |one: &CreatureView| {
            one.mind != MindView::Asleep && place(one).within(4, screen.here())
        };
        if is_hushed && can_creep && view.creatures.iter().any(is_near) {
            return None;
        }
        match gait {
            Gait::Sneaking if can_creep => stop(screen, 0),
            Gait::EverHushed => steady,
            _ => ambush(screen).or(steady),
        }
    }

    fn steal(&mut self, screen: &Screen, can_creep: bool) -> Option<Action> {
        let view = &screen.view;
        let last_seen = self.keeper.take();
        let theft =
            view.moves.iter().find(|one| one.id == "rob").and_then(|rob| rob.targets.first());
        if let Some(theft) = theft.filter(|_| view.player.stamina > 1) {
            return Some(theft.action.clone());
        }
        let in_sight = view.creatures.iter().find(|one| one.keeps.is_some()).map(place);
        let keeper =
            in_sight.or(last_seen).filter(|_| can_creep && self.steps < MOST_STEPS_A_THEFT)?;
        screen.preview(&travel_to(keeper)).filter(|way| way.path.len() > 1 && !way.warned)?;
        (self.keeper, self.steps) = (Some(keeper), self.steps + 1);
        stop(screen, 0).or(Some(travel_to(keeper)))
    }
}

/// For a sleeping neighbour that only a blazing blow would kill.
fn ambush(screen: &Screen) -> Option<Action> {
    let (view, blaze) = (&screen.view, stop(screen, 2));
    let sleeper = view.creatures.iter().find(|one| {
        let is_worth_it = match blaze {
            Some(_) => {
                view.player.power.stop == 1
                    && one.strike < one.health
                    && one.strike * 2 >= one.health
            }
            None => true,
        };
        one.mind == MindView::Asleep
            && !one.unconscious
            && place(one).steps_to(screen.here()) == 1
            && is_worth_it
    })?;
    let strike = travel_to(place(sleeper));
    (view.player.stamina >= BREATH_FOR_A_THEFT && screen.preview(&strike).is_some())
        .then(|| blaze.unwrap_or(strike))
}
