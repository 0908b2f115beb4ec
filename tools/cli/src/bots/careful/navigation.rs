//! Chooses where to go when nothing is attacking: a detour if one is worth it, and otherwise
//! onwards.

use hollowpack::game::{Action, MindView, ThingKind};
use hollowpack::grid::Pos;

use super::puzzles::{self, Move, PuzzleSolver};
use super::{
    FightStyle, Preview, Screen, Strategy, branches, fighting, place, position, secrets, travel_to,
};

const MOST_DETOUR_STEPS: u32 = 300;
/// With no creature in sight, the bot explores this many steps between looks at the screen.
const MOST_REPEATS: usize = 11;
const LONGEST_WAIT: u32 = 12;
/// The bot visits one site at most this often. Each cast at a pool counts as a visit.
const MOST_VISITS: usize = 5;

#[derive(Default)]
pub struct Navigator {
    /// The tile that the bot is heading for, and the steps that it has taken towards it.
    detour: Option<(Pos, u32)>,
    tried: Vec<Pos>,
    signs_followed: Vec<Pos>,
    waited: u32,
    puzzles: PuzzleSolver,
    /// Show me has been asked for. Explore would undo its walks, so it is followed to the end.
    is_assisted: bool,
    pub repeats: usize,
}

impl Navigator {
    pub fn next(&mut self, screen: &Screen, strategy: &Strategy) -> Action {
        let is_reckless =
            matches!(strategy.fight_style, FightStyle::Reckless | FightStyle::Standing);
        self.is_assisted &= screen.offers(&Action::Assist);
        if self.is_assisted || puzzles::is_on_a_board(screen) {
            return self.work_puzzle(screen, is_reckless);
        }
        if let Some(dig) = secrets::dig(screen).filter(|_| !is_reckless) {
            return dig;
        }
        if self.detour.is_none() {
            self.detour = self
                .next_site(screen, strategy)
                .or_else(|| self.untried(secrets::tells_to_try(screen).filter(|_| !is_reckless)))
                .or_else(|| self.next_branch(screen))
                .or_else(|| self.next_alcove(screen))
                .or_else(|| self.bounty(screen))
                .map(|target| (target, 0));
        }
        if let Some(action) = self.follow_detour(screen) {
            return action;
        }
        match screen.preview(&Action::Explore) {
            Some(way) if !way.path.is_empty() => {
                self.walk(screen, Action::Explore, &way, MOST_REPEATS)
            }
            _ if screen.offers(&Action::Descend) => Action::Descend,
            // Explore will not attack or decide, so it has stopped at a creature or a puzzle.
            _ => self.strike(screen).unwrap_or_else(|| self.work_puzzle(screen, is_reckless)),
        }
    }

    fn follow_detour(&mut self, screen: &Screen) -> Option<Action> {
        let (target, steps) = self.detour.take()?;
        let is_live = target != screen.here() && steps < MOST_DETOUR_STEPS;
        let way = is_live.then(|| screen.preview(&travel_to(target)))??;
        self.detour = (way.path.len() > 1).then_some((target, steps + 1));
        // The last step to a site works it, so the bot looks again before taking that one.
        let is_site = !fighting::terrain(&screen.view, target).is_walkable();
        let repeats = way.path.len().saturating_sub(1 + usize::from(is_site));
        Some(match creature_on(screen, way.path.first()) {
            Some(blow) => self.act_or_wait(screen, blow),
            None => self.walk(screen, travel_to(target), &way, repeats),
        })
    }

    /// Makes the bot's own next move at a puzzle. It asks to be shown only if it has none.
    fn work_puzzle(&mut self, screen: &Screen, is_reckless: bool) -> Action {
        if super::has_status_that(&screen.view, |status| status.roots) {
            return Action::Wait;
        }
        let own_move = (!is_reckless && !self.is_assisted).then(|| self.puzzles.next(screen));
        let action = own_move.flatten().and_then(|next| match next {
            Move::Act(action) => Some(self.act_or_wait(screen, action)),
            Move::GoTo(target) => {
                self.detour = Some((target, 0));
                self.follow_detour(screen)
            }
        });
        action.or_else(|| self.strike(screen)).unwrap_or_else(|| {
            self.is_assisted = screen.offers(&Action::Assist);
            self.act_or_wait(screen, Action::Assist)
        })
    }

    fn strike(&mut self, screen: &Screen) -> Option<Action> {
        adjacent_creature(screen).map(|at| self.act_or_wait(screen, travel_to(at)))
    }

    fn act_or_wait(&mut self, screen: &Screen, action: Action) -> Action {
        screen.preview(&action).map_or(Action::Wait, |way| self.walk(screen, action, &way, 0))
    }

    /// Returns `action`, unless it carries a warning that may pass: the bot then waits a while for
    /// an element to fade or for stamina to come back.
    fn walk(&mut self, screen: &Screen, action: Action, preview: &Preview, steps: usize) -> Action {
        self.repeats = steps.min(steps_clear_of_creatures(screen));
        let might_pass = !screen.view.clouds.is_empty() || screen.view.player.stamina <= 2;
        self.waited = if preview.warned && might_pass { self.waited + 1 } else { 0 };
        if (1..LONGEST_WAIT).contains(&self.waited) { Action::Wait } else { action }
    }

    fn next_site(&mut self, screen: &Screen, strategy: &Strategy) -> Option<Pos> {
        let visits = |site: &Pos| self.tried.iter().filter(|&tried| tried == site).count();
        let sites = strategy.gather_policy.sites(screen, strategy.rock_sense);
        let site = sites.into_iter().find(|site| visits(site) < MOST_VISITS)?;
        self.tried.push(site);
        Some(site)
    }

    /// The first of `places` that the bot has not yet gone to.
    fn untried(&mut self, mut places: impl Iterator<Item = Pos>) -> Option<Pos> {
        let place = places.find(|at| !self.tried.contains(at))?;
        self.tried.push(place);
        Some(place)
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

    /// Finds a side branch that is worth its danger: the one whose sign the bot is passing, or the
    /// one that it is about to flood.
    fn next_branch(&mut self, screen: &Screen) -> Option<Pos> {
        let view = &screen.view;
        let flooded =
            puzzles::is_about_to_flood(screen).then(|| branches::sign_of_the_low_ground(view));
        let passed = branches::signs(view).filter(|&sign| screen.here().within(2, sign));
        let sign = (passed.chain(flooded.flatten())).find(|&at| {
            !self.signs_followed.contains(&at) && branches::is_worth_entering(screen, at)
        })?;
        self.signs_followed.push(sign);
        branches::mouth(screen, sign)
    }

    fn next_alcove(&mut self, screen: &Screen) -> Option<Pos> {
        let view = &screen.view;
        view.keys.iter().find(|key| key.emblem.is_none())?;
        let bars = view.things.iter().filter(|thing| thing.kind == ThingKind::Bars && !thing.done);
        self.untried(bars.map(place).filter(|&at| screen.here().within(8, at)))
    }
}

/// How many steps the bot can take before a creature in sight could call for a decision.
fn steps_clear_of_creatures(screen: &Screen) -> usize {
    let each = screen.view.creatures.iter().map(|one| {
        let is_idle = one.mind != MindView::Hunting && one.keeps.is_none();
        if is_idle { (position(one).steps_to(screen.here()) - 2).max(0) as usize } else { 0 }
    });
    each.min().unwrap_or(usize::MAX)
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
