//! Which Artifacts to take, keep and break.

use hollowpack::content::Content;
use hollowpack::content::rule::{Rule, Trigger};
use hollowpack::game::{Action, ArtifactCard, Snapshot};

use super::Strategy;
use super::appraisal::worth;
use super::inventory::health_with_food;

/// What a gem adds to every later cave once it is built into the house.
const BUILT_GEM: i32 = 7;
/// What each other holder of a theme adds to a card of that theme.
const KINSHIP: i32 = 8;
const FOLLOWED_THEME_WORTH: i32 = 100;
const STARTING_ARTIFACT_WORTH: i32 = 1_000;

/// Which Artifacts the bot breaks for their gems.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BreakPolicy {
    KeepsAll,
    /// It breaks one whose gems, less the risk of its curse, are worth more than its rules.
    Chooses,
    BreaksAll,
}

/// The worth of one more holder of `theme`, besides what it does by itself.
pub fn theme_worth(view: &Snapshot, strategy: &Strategy, theme: &str, is_held: bool) -> i32 {
    let content = Content::builtin();
    let count = view.themes.iter().find(|one| one.id == theme).map_or(0, |one| one.count);
    let others = count.saturating_sub(is_held.into());
    let fills_the_set = others + 1 == content.tuning.artifacts.set;
    let is_followed = strategy.theme.as_deref() == Some(theme);
    others.min(2) as i32 * KINSHIP
        + i32::from(fills_the_set) * worth(&content.themes[theme].rules)
        + i32::from(is_followed) * FOLLOWED_THEME_WORTH
}

fn worth_kept(view: &Snapshot, strategy: &Strategy, card: &ArtifactCard) -> i32 {
    if strategy.starting_artifact.as_deref() == Some(&card.id) {
        return STARTING_ARTIFACT_WORTH;
    }
    let is_held = view.artifacts.iter().any(|held| held.id == card.id);
    let themes = card.themes.iter().map(|theme| theme_worth(view, strategy, &theme.id, is_held));
    worth(&Content::builtin().artifacts[&*card.id].rules) + themes.sum::<i32>()
}

/// Gems count for less once the house is fully grown, and a curse for more on top of another.
fn worth_broken(view: &Snapshot, card: &ArtifactCard) -> i32 {
    let gem = if view.pack.growth.is_some() { BUILT_GEM } else { BUILT_GEM / 2 };
    let curse = worth(&Content::builtin().curses[&*card.curse.id].rules).min(-BUILT_GEM);
    card.gems * gem + curse * card.risk * (1 + view.curses.len() as i32) / 300
}

/// The held Artifact that it costs least to break, and that cost.
fn cheapest_to_break(view: &Snapshot, strategy: &Strategy) -> Option<(usize, i32)> {
    let costs = view
        .artifacts
        .iter()
        .map(|card| worth_kept(view, strategy, card) - worth_broken(view, card));
    costs.enumerate().min_by_key(|&(_, cost)| cost)
}

/// Takes an Artifact from the offer, breaks one to make room for it, or has supper.
pub fn choose(view: &Snapshot, strategy: &Strategy) -> Option<Action> {
    let worth = |card| match strategy.break_policy {
        BreakPolicy::KeepsAll => worth_kept(view, strategy, card),
        BreakPolicy::Chooses => worth_kept(view, strategy, card).max(worth_broken(view, card)),
        BreakPolicy::BreaksAll => worth_broken(view, card),
    };
    let (best, gain) = view.offer.iter().map(worth).enumerate().max_by_key(|&(_, gain)| gain)?;
    let wounds = view.player.max_health - view.player.health;
    let is_starving = health_with_food(view) < view.player.max_health
        && wounds * 3 >= view.home.as_ref()?.supper_heals.max(1) * 2;
    let supper = Action::Pick { index: None };
    Some(match cheapest_to_break(view, strategy) {
        _ if is_starving => supper,
        _ if view.artifacts.len() < view.artifact_places => Action::Pick { index: Some(best) },
        Some((index, cost)) if strategy.break_policy != BreakPolicy::KeepsAll && cost < gain => {
            Action::BreakArtifact { index }
        }
        _ => supper,
    })
}

/// Breaks an Artifact that is not worth keeping.
pub fn break_spare(view: &Snapshot, strategy: &Strategy) -> Option<Action> {
    let (index, cost) = cheapest_to_break(view, strategy)?;
    let breaks = match strategy.break_policy {
        BreakPolicy::KeepsAll => false,
        BreakPolicy::Chooses => cost < 0 && view.artifacts[index].later_gems.is_none(),
        BreakPolicy::BreaksAll => {
            let index = view.artifacts.iter().position(|card| card.later_gems.is_none())?;
            return Some(Action::BreakArtifact { index });
        }
    };
    breaks.then_some(Action::BreakArtifact { index })
}

/// Between fights, invokes an Artifact that feeds, mends or pays.
pub fn invoke_for_upkeep(view: &Snapshot) -> Option<Action> {
    let mut peaceful = view.artifacts.iter().filter(|card| !is_for_fights(card));
    peaceful.find_map(invocation).filter(|_| !view.player.hunted)
}

pub fn is_for_fights(card: &ArtifactCard) -> bool {
    use hollowpack::content::rule::Effect::*;
    let content = Content::builtin();
    let rules = content.artifacts[&*card.id].rules.iter();
    let first = rules.filter(|rule| rule.waits_for(Trigger::Used)).flat_map(Rule::effects).next();
    !matches!(first, Some(Give(..) | Stock(..) | Copy(..) | Serve(_) | Mend(_) | Patch(_) | Gem(_)))
}

/// The action that invokes the Artifact, if it can be invoked now.
pub fn invocation(card: &ArtifactCard) -> Option<Action> {
    let invoke = card.charge.as_ref()?.invoke.as_ref()?;
    invoke.obstacle.is_none().then(|| invoke.action.clone())
}
