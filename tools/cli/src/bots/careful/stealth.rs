//! Chooses the level of power. The bot hushes to rob a creature or to pass one, and blazes when a
//! doubled blow would save it an exchange.

use hollowpack::game::{Action, CreatureView, MindView};
use hollowpack::grid::Pos;

use super::fighting::hunters;
use super::{Screen, position, travel_to};

/// Hushed steps cost stamina, so a theft is begun with at least this much.
const STAMINA_TO_START_SNEAKING: i32 = 7;
const STAMINA_TO_KEEP_SNEAKING: i32 = 3;

const MOST_THEFT_STEPS: u32 = 40;

/// When the bot hushes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HushPolicy {
    /// It hushes only to rob a key or a prize.
    ToSteal,
    /// It hushes while it has the stamina, until it is hunted.
    WhenAble,
    Always,
    /// It never hushes or robs.
    Never,
}

#[derive(Default)]
pub struct Stealth {
    /// Where the creature to be robbed was last seen. The way may lead out of sight of it.
    keeper: Option<Pos>,
    steps: u32,
}

/// The action that sets power to the stop `index`, or `None` if it is there already.
fn change_power(screen: &Screen, index: usize) -> Option<Action> {
    let power = &screen.view.player.power;
    (power.stop != index).then(|| Action::Power { level: power.stops[index].level })
}

impl Stealth {
    /// Proposes a theft, a step towards one, or a change of power.
    pub fn next(&mut self, screen: &Screen, hush_policy: HushPolicy) -> Option<Action> {
        let view = &screen.view;
        let is_hushed = change_power(screen, 0).is_none();
        let steady = change_power(screen, usize::from(hush_policy != HushPolicy::Always));
        if view.player.hunted {
            self.keeper = None;
            return blaze(screen);
        }
        if hush_policy == HushPolicy::Never {
            return None;
        }
        let can_creep = view.player.stamina
            >= if is_hushed { STAMINA_TO_KEEP_SNEAKING } else { STAMINA_TO_START_SNEAKING };
        if let Some(action) = self.steal(screen, can_creep) {
            return Some(action);
        }
        // Having robbed it, the bot keeps quiet until it is well away.
        let is_near = |one: &CreatureView| {
            one.mind != MindView::Asleep && position(one).within(4, screen.here())
        };
        if is_hushed && can_creep && view.creatures.iter().any(is_near) {
            return None;
        }
        match hush_policy {
            HushPolicy::WhenAble if can_creep => change_power(screen, 0),
            HushPolicy::Always => steady,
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
        let in_sight = view
            .creatures
            .iter()
            .find(|one| one.keeps.is_some() || one.prize.is_some())
            .map(position);
        let keeper =
            in_sight.or(last_seen).filter(|_| can_creep && self.steps < MOST_THEFT_STEPS)?;
        screen.preview(&travel_to(keeper)).filter(|way| way.path.len() > 1 && !way.warned)?;
        (self.keeper, self.steps) = (Some(keeper), self.steps + 1);
        change_power(screen, 0).or(Some(travel_to(keeper)))
    }
}

/// Strikes a neighbour that has not noticed the bot, if the doubled blow would kill it.
fn ambush(screen: &Screen) -> Option<Action> {
    let victim = screen
        .view
        .creatures
        .iter()
        .find(|one| one.strike >= one.health && position(one).steps_to(screen.here()) == 1)?;
    Some(travel_to(position(victim))).filter(|strike| screen.preview(strike).is_some())
}

/// Begins a blaze on a turn that has no better use, and ends it while there is stamina left to
/// dodge with.
fn blaze(screen: &Screen) -> Option<Action> {
    let (view, here) = (&screen.view, screen.here());
    if view.player.power.burn > 0 {
        return change_power(screen, 1).filter(|_| view.player.stamina <= STAMINA_TO_KEEP_SNEAKING);
    }
    let nearest = hunters(view).min_by_key(|one| position(one).steps_to(here))?;
    let is_about_to_arrive =
        position(nearest).steps_to(here) == 2 && nearest.recovering == 0 && !nearest.airborne;
    let saves_an_exchange = (nearest.strike + 1..=nearest.strike * 2).contains(&nearest.health);
    let is_free = view.marks.is_empty() && view.player.stamina == view.player.max_stamina;
    change_power(screen, 2).filter(|_| is_about_to_arrive && saves_an_exchange && is_free)
}
