//! Growing the pack, building in it, and using what is built.

use hollowpack::dice::Seed;
use hollowpack::game::{Action, Answer, Query, Snapshot, StructureCard};

use super::inventory::count;
use crate::bots::Screen;

/// It barters only with more heads than this in store.
const HEADS_TO_KEEP: u32 = 6;
/// In this many turns it may have picked up the materials that a structure lacked.
const TURNS_BETWEEN_CHECKS: u32 = 200;

#[derive(Default)]
pub struct HousePlanner {
    /// The gems held when there was last nothing to buy, and the turn on which to look again if
    /// no more are found. Reading blueprints is slow.
    gems_checked: u32,
    next_check: u32,
}

impl HousePlanner {
    pub fn next(&mut self, screen: &Screen) -> Option<Action> {
        let view = &screen.view;
        if view.player.hunted {
            return None;
        }
        let service =
            view.actions.iter().map(|choice| &choice.action).find(|action| match action {
                Action::UseStructure { .. } => {
                    !is_barter(screen, action) || count(view, "head") > HEADS_TO_KEEP
                }
                _ => false,
            });
        let is_due = view.pack.gems > self.gems_checked || view.turn >= self.next_check;
        let purchase = (view.pack.gems > 0 && is_due).then(|| next_purchase(screen)).flatten();
        let is_refused = |work: &Action| view.place.indoors && screen.preview(work).is_none();
        let purchase = purchase.filter(|work| !is_refused(work));
        if is_due {
            let wait = if purchase.is_some() { 0 } else { TURNS_BETWEEN_CHECKS };
            (self.gems_checked, self.next_check) = (view.pack.gems, view.turn + wait);
        }
        let wanted = match purchase {
            Some(Action::GrowPack) => Action::GrowPack,
            Some(work) if view.place.indoors => work,
            Some(_) => Action::ClimbIn,
            None => service.cloned().unwrap_or(Action::ClimbOut),
        };
        // Climbing out is listed whenever it can be done, and asking is slower than looking.
        (screen.offers(&wanted) || wanted != Action::ClimbOut && screen.preview(&wanted).is_some())
            .then_some(wanted)
    }
}

fn cards(screen: &Screen) -> Vec<StructureCard> {
    match screen.read(&Query::House) {
        Ok(Answer::House { structures, .. }) => structures,
        _ => vec![],
    }
}

fn is_barter(screen: &Screen, action: &Action) -> bool {
    cards(screen).iter().any(|card| {
        card.id == "trading_hatch" && card.services.iter().any(|one| one.order.action == *action)
    })
}

/// How much the bot wants a structure. This differs from run to run, as a player's taste would, but
/// a chest always comes first.
fn preference(view: &Snapshot, structure: &str) -> i32 {
    let roll = Seed::new(&view.seed).map_or(0, |seed| seed.dice(structure, 0).between(0, 99));
    if structure == "chest" { 100 } else { roll }
}

/// The bot fills every plot before it grows the pack, and upgrades with what growing does not need.
fn next_purchase(screen: &Screen) -> Option<Action> {
    let view = &screen.view;
    let growth = view
        .pack
        .growth
        .as_ref()
        .filter(|growth| growth.gems <= view.pack.gems)
        .map(|_| Action::GrowPack);
    let Ok(Answer::House { house: Some(house), structures }) = screen.read(&Query::House) else {
        return growth;
    };
    let mut empty =
        (0..house.plots.len()).filter(|&plot| house.plots[plot].structure.is_none()).peekable();
    let saving =
        view.pack.growth.as_ref().filter(|_| empty.peek().is_none()).map(|growth| growth.gems);
    let build = empty.next().and_then(|plot| {
        let Ok(Answer::Blueprints { blueprints }) = screen.read(&Query::Blueprints { plot }) else {
            return None;
        };
        let able = blueprints.into_iter().filter(|one| one.cost.affordable && one.ghosts[0].fits);
        let best = able.max_by_key(|one| {
            preference(view, &one.id)
                + one.bonuses.iter().filter(|bonus| bonus.active).count() as i32 * 50
        })?;
        Some(best.ghosts[0].place.action.clone())
    });
    let upgrades = structures.iter().filter_map(|card| Some((card, card.upgrade.as_ref()?)));
    let upgrades = upgrades.filter(|(card, upgrade)| {
        upgrade.cost.affordable && (saving.is_none() || preference(view, &card.id) > 80)
    });
    let upgrade = upgrades
        .max_by_key(|(card, _)| preference(view, &card.id))
        .map(|(_, upgrade)| upgrade.buy.action.clone());
    build.or(growth.filter(|_| saving.is_some())).or(upgrade)
}
