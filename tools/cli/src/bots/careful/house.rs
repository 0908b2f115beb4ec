//! Growing the pack, building in it, and using what is built.

use hollowpack::content::{Content, Service};
use hollowpack::dice::Seed;
use hollowpack::game::{Action, Answer, HouseView, Query, Snapshot, StructureCard};

use super::Strategy;
use super::appraisal::{GEM, PORTION, worth, worth_once};
use super::artifacts::theme_worth;
use super::inventory::count;
use crate::bots::Screen;

/// The worth of a level or a neighbour's bonus, besides the rules that the bot can judge.
const LEVEL_WORTH: i32 = 10;
/// While the house can still grow, an upgrade must be worth this much for each of its gems.
const LEAST_WORTH_FOR_A_GEM: i32 = 10;
/// It pays for a service only with ingredients of which it would still have this many.
const PORTIONS_TO_KEEP: u32 = 2;

/// The services that were on offer when the bot last wanted none. Reading the house is slow, so it
/// does not look again until these change.
#[derive(Default)]
pub struct Services(Vec<Action>);

impl Services {
    pub fn next(&mut self, screen: &Screen) -> Option<Action> {
        let actions = screen.view.actions.iter().map(|choice| &choice.action);
        let listed: Vec<Action> =
            actions.filter(|one| matches!(one, Action::UseStructure { .. })).cloned().collect();
        if listed.is_empty() || listed == self.0 {
            return None;
        }
        let (content, (_, cards)) = (Content::builtin(), read_house(screen)?);
        let offered = cards.iter().flat_map(|card| {
            let level = &content.structures[&*card.id].levels[card.level - 1];
            card.services.iter().zip(&level.services)
        });
        let open = offered.filter(|(one, _)| one.order.obstacle.is_none());
        let gains = open.filter_map(|(one, service)| Some((gain(&screen.view, service)?, one)));
        let best = gains.max_by_key(|&(gain, _)| gain).map(|(_, one)| one.order.action.clone());
        self.0 = if best.is_some() { vec![] } else { listed };
        best
    }
}

/// What a service gives beyond its price, or `None` if it is not worth asking for.
fn gain(view: &Snapshot, service: &Service) -> Option<i32> {
    let mut gain = service.rules.iter().map(|rule| worth_once(rule.effects())).sum::<i32>();
    for need in &service.price {
        let needed = u32::from(need.count.get());
        count(view, &need.part).checked_sub(needed + PORTIONS_TO_KEEP)?;
        gain -= needed as i32 * PORTION;
    }
    Some(gain - service.gems as i32 * GEM).filter(|&gain| gain > 0)
}

fn read_house(screen: &Screen) -> Option<(HouseView, Vec<StructureCard>)> {
    match screen.read(&Query::House) {
        Ok(Answer::House { house, structures }) => Some((house?, structures)),
        _ => None,
    }
}

/// The next piece of work between caves. Growing comes before paying for a structure, since it
/// brings a free one.
pub fn next_work(screen: &Screen, strategy: &Strategy) -> Option<Action> {
    let growth = screen.offers(&Action::GrowPack).then_some(Action::GrowPack);
    let Some((house, cards)) = read_house(screen) else { return growth };
    (best_building(screen, strategy, &house, true).or(growth))
        .or_else(|| best_building(screen, strategy, &house, false))
        .or_else(|| better_place(&house, &cards))
        .or_else(|| best_upgrade(&screen.view, strategy, &cards))
}

/// The worth of a structure that works at `level`.
fn level_worth(view: &Snapshot, strategy: &Strategy, id: &str, level: usize) -> i32 {
    let content = Content::builtin();
    let entry = &content.structures[id].levels[level - 1];
    let services = entry.services.iter().map(|one| worth(&one.rules) / 2 - one.gems as i32 * GEM);
    let theme = entry.theme.as_ref().map_or(0, |theme| theme_worth(view, strategy, theme, false));
    level as i32 * LEVEL_WORTH + worth(&entry.rules) + services.max().unwrap_or(0).max(0) + theme
}

/// A liking for a structure that differs from run to run, as a player's would.
fn taste(view: &Snapshot, structure: &str) -> i32 {
    Seed::new(&view.seed).map_or(0, |seed| seed.dice(structure, 0).between(0, 2 * LEVEL_WORTH))
}

fn best_building(
    screen: &Screen,
    strategy: &Strategy,
    house: &HouseView,
    is_free: bool,
) -> Option<Action> {
    let view = &screen.view;
    let has_means = if is_free { !house.gift.is_empty() } else { view.pack.gems > 0 };
    if !has_means {
        return None;
    }
    let empty = (0..house.plots.len()).filter(|&plot| house.plots[plot].structure.is_none());
    let blueprints = empty.flat_map(|plot| match screen.read(&Query::Blueprints { plot }) {
        Ok(Answer::Blueprints { blueprints }) => blueprints,
        _ => vec![],
    });
    let able =
        blueprints.filter(|one| one.cost.free == is_free && one.ghosts[0].place.obstacle.is_none());
    let best = able.max_by_key(|one| {
        let bonuses = one.bonuses.iter().filter(|bonus| bonus.active).count() as i32;
        level_worth(view, strategy, &one.id, one.level)
            + taste(view, &one.id)
            + (bonuses - one.cost.gems as i32) * LEVEL_WORTH
    })?;
    Some(best.ghosts[0].place.action.clone())
}

fn best_upgrade(view: &Snapshot, strategy: &Strategy, cards: &[StructureCard]) -> Option<Action> {
    let upgrades = cards.iter().filter_map(|card| {
        let upgrade = card.upgrade.as_ref().filter(|one| one.buy.obstacle.is_none())?;
        let at = |level| level_worth(view, strategy, &card.id, level);
        Some(((at(card.level + 1) - at(card.level)) / upgrade.cost.gems.max(1) as i32, upgrade))
    });
    let least = if view.pack.growth.is_some() { LEAST_WORTH_FOR_A_GEM } else { 0 };
    let (gain, best) = upgrades.max_by_key(|&(gain, _)| gain)?;
    (gain >= least).then(|| best.buy.action.clone())
}

/// The move after which most structures have their spot and their neighbour, if that is more than now.
fn better_place(house: &HouseView, cards: &[StructureCard]) -> Option<Action> {
    let kinds: Vec<Option<&str>> =
        house.plots.iter().map(|plot| plot.structure.as_ref().map(|one| &*one.id)).collect();
    let allowed = cards.iter().flat_map(|card| &card.moves).filter(|one| one.obstacle.is_none());
    let outcomes = allowed.filter_map(|one| {
        let Action::MoveStructure { plot, to } = one.action else { return None };
        let mut moved = kinds.clone();
        moved.swap(plot, to);
        Some((rewards(house, &moved), &one.action))
    });
    let (most, action) = outcomes.max_by_key(|&(rewards, _)| rewards)?;
    (most > rewards(house, &kinds)).then(|| action.clone())
}

/// Scores the house with these `kinds` on its plots. A spot counts as two neighbours' bonuses.
fn rewards(house: &HouseView, kinds: &[Option<&str>]) -> usize {
    let content = Content::builtin();
    let each = kinds.iter().enumerate().filter_map(|(plot, &id)| {
        let kind = &content.structures[id?];
        let likes = kind.likes.as_ref().is_some_and(|spot| content.house.spots[spot].plot == plot);
        let is_helped = kind.beside.as_ref().is_some_and(|beside| {
            house.plots[plot].neighbours.iter().any(|&near| kinds[near] == Some(&beside.structure))
        });
        Some(2 * usize::from(likes) + usize::from(is_helped))
    });
    each.sum()
}
