//! Chooses where to go when nothing is attacking: a detour if one is worth it, and otherwise
//! onwards.

use hollowpack::game::{Action, Answer, Query, ThingKind};
use hollowpack::grid::Pos;

use super::{Preview, Screen, position, travel_to};

/// Side branches are left alone below this share of health, counting the food in the pack.
const BRANCH_HEALTH_PERCENT: i32 = 70;
const MOST_DETOUR_STEPS: u32 = 300;
/// With no creature in sight, the bot walks this many steps between looks at the screen.
const MOST_REPEATS: usize = 7;
const LONGEST_WAIT: u32 = 12;
/// The bot visits one site at most this often. Each cast at a pool counts as a visit.
const MOST_VISITS: usize = 5;

#[derive(Default)]
pub struct Navigator {
    /// The tile that the bot is heading for, and the steps that it has taken towards it.
    detour: Option<(Pos, u32)>,
    tried: Vec<Pos>,
    waited: u32,
    pub repeats: usize,
}

impl Navigator {
    pub fn next(&mut self, screen: &Screen, gather_policy: &super::GatherPolicy) -> Action {
        // What it has just put down, or passed over, is not worth coming back for.
        self.tried.extend(screen.view.pack.left_over.as_ref().map(|_| screen.here()));
        if self.detour.is_none() {
            self.detour = self
                .next_site(screen, gather_policy)
                .or_else(|| self.next_useful_item(screen))
                .or_else(|| self.next_branch_or_alcove(screen))
                .or_else(|| self.bounty(screen))
                .map(|target| (target, 0));
        }
        if let Some((target, steps)) = self.detour.take()
            && target != screen.here()
            && steps < MOST_DETOUR_STEPS
            && let Some(way) = screen.preview(&travel_to(target))
        {
            self.detour = (way.path.len() > 1).then_some((target, steps + 1));
            return match creature_on(screen, way.path.first()) {
                Some(blow) => self.act_or_wait(screen, blow),
                // The last step acts on the target, so the bot looks again before taking it.
                None => {
                    self.walk(screen, travel_to(target), &way, way.path.len().saturating_sub(2))
                }
            };
        }
        match screen.preview(&Action::Explore) {
            Some(way) if !way.path.is_empty() => {
                self.walk(screen, Action::Explore, &way, MOST_REPEATS)
            }
            _ if screen.offers(&Action::Descend) => Action::Descend,
            // Explore will not attack, so it has stopped at a keeper, a guardian or an obstacle.
            _ => adjacent_creature(screen)
                .map_or(Action::Wait, |at| self.act_or_wait(screen, travel_to(at))),
        }
    }

    fn act_or_wait(&mut self, screen: &Screen, action: Action) -> Action {
        screen.preview(&action).map_or(Action::Wait, |way| self.walk(screen, action, &way, 0))
    }

    /// Returns `action`, unless it carries a warning that may pass: the bot then waits a while for
    /// an element to fade or for stamina to come back.
    fn walk(&mut self, screen: &Screen, action: Action, preview: &Preview, steps: usize) -> Action {
        self.repeats = if screen.view.creatures.is_empty() { steps.min(MOST_REPEATS) } else { 0 };
        let might_pass = !screen.view.clouds.is_empty() || screen.view.player.stamina <= 2;
        self.waited = if preview.warned && might_pass { self.waited + 1 } else { 0 };
        if (1..LONGEST_WAIT).contains(&self.waited) { Action::Wait } else { action }
    }

    fn next_site(&mut self, screen: &Screen, gather_policy: &super::GatherPolicy) -> Option<Pos> {
        let visits = |site: &Pos| self.tried.iter().filter(|&tried| tried == site).count();
        let site =
            gather_policy.sites(screen).into_iter().find(|site| visits(site) < MOST_VISITS)?;
        self.tried.push(site);
        Some(site)
    }

    fn next_useful_item(&mut self, screen: &Screen) -> Option<Pos> {
        let item = super::inventory::useful_items_nearby(&screen.view)
            .find(|at| !self.tried.contains(at))?;
        self.tried.push(item);
        Some(item)
    }

    /// With the way down found, it goes back for a bounty that it has passed.
    fn bounty(&mut self, screen: &Screen) -> Option<Pos> {
        let sign = screen
            .view
            .bounty
            .as_ref()?
            .sign
            .filter(|sign| !self.tried.contains(sign) && screen.offers(&Action::Descend))?;
        self.tried.push(sign);
        Some(sign)
    }

    /// Finds a side branch close by, or an alcove that can be opened. Each is tried once.
    fn next_branch_or_alcove(&mut self, screen: &Screen) -> Option<Pos> {
        let view = &screen.view;
        let near = |x, y| screen.here().within(2, Pos::new(x, y));
        let at_a_sign =
            view.things.iter().any(|thing| thing.kind == ThingKind::Sign && near(thing.x, thing.y));
        let has_bone_key = view.keys.iter().any(|key| key.emblem.is_none());
        let near_bars = view.things.iter().any(|thing| {
            let at = Pos::new(thing.x, thing.y);
            thing.kind == ThingKind::Bars
                && screen.here().within(8, at)
                && !self.tried.contains(&at)
        });
        // Reading the journal is slow.
        if !(at_a_sign || has_bone_key && near_bars) {
            return None;
        }
        let is_healthy = super::inventory::health_with_food(view) * 100
            >= view.player.max_health * BRANCH_HEALTH_PERCENT;
        let Ok(Answer::Journal { threads, .. }) = screen.read(&Query::Journal) else { return None };
        let target = threads.iter().find_map(|thread| {
            let Action::Travel { x, y } = thread.travel else { return None };
            let wanted = match thread.kind {
                ThingKind::Sign => is_healthy && screen.here().within(5, Pos::new(x, y)),
                ThingKind::Bars => has_bone_key && screen.here().within(8, Pos::new(x, y)),
                _ => false,
            };
            Some(Pos::new(x, y)).filter(|at| wanted && !self.tried.contains(at))
        })?;
        self.tried.push(target);
        Some(target)
    }
}

fn creature_on(screen: &Screen, tile: Option<&Pos>) -> Option<Action> {
    screen.view.creatures.iter().map(position).find(|at| Some(at) == tile).map(travel_to)
}

fn adjacent_creature(screen: &Screen) -> Option<Pos> {
    let creatures = screen.view.creatures.iter().map(position);
    creatures
        .filter(|at| at.steps_to(screen.here()) == 1)
        .find(|&at| screen.preview(&travel_to(at)).is_some())
}
