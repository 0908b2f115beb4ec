//! What to do at a waystation: settle and take bounties, read, hire and barter.

use hollowpack::game::{Action, Answer, ItemRole, Query, Snapshot, TalkView, ThingKind};
use hollowpack::grid::Pos;

use super::inventory::{health_with_food, stores, tools};
use super::travel_to;
use crate::bots::Screen;

/// The opening words of the replies that the bot gives, best first. It gives each once in a talk.
const USEFUL_REPLIES: [&str; 9] = [
    "I will take my pay",
    "Strike it off",
    "I must have walked",
    "What is the job",
    "I will do it",
    "Anything to eat",
    "Rinse it off",
    "Teach me",
    "Show me",
];

#[derive(Default)]
pub struct WaystationVisit {
    met: Vec<Pos>,
    said: Vec<&'static str>,
}

impl WaystationVisit {
    pub fn next(&mut self, screen: &Screen) -> Option<Action> {
        let view = &screen.view;
        view.place.waystation.as_ref().filter(|_| !view.place.indoors)?;
        if let Some(talk) = &view.talk {
            self.met.push(talk.at);
            return Some(
                self.reply(talk)
                    .or_else(|| hire(screen))
                    .or_else(|| barter(view, talk))
                    .unwrap_or(Action::EndTalk),
            );
        }
        self.said.clear();
        // Adventurers come first, while there are still goods to pay them with.
        let kinds = [ThingKind::Recruit, ThingKind::Person, ThingKind::Book];
        let others = kinds
            .into_iter()
            .flat_map(|kind| view.things.iter().filter(move |thing| thing.kind == kind));
        let unmet =
            others.map(|thing| Pos::new(thing.x, thing.y)).filter(|at| !self.met.contains(at));
        unmet.map(travel_to).find(|action| screen.preview(action).is_some())
    }

    fn reply(&mut self, talk: &TalkView) -> Option<Action> {
        let unsaid = USEFUL_REPLIES.into_iter().filter(|start| !self.said.contains(start));
        let (start, reply) = unsaid
            .filter_map(|start| {
                Some((start, talk.replies.iter().find(|reply| reply.label.starts_with(start))?))
            })
            .next()?;
        self.said.push(start);
        Some(reply.action.clone())
    }
}

fn hire(screen: &Screen) -> Option<Action> {
    let Ok(Answer::Hire { deal, .. }) = screen.read(&Query::Hire { slots: None }) else {
        return None;
    };
    (deal.obstacle.is_none() && spares_food(&screen.view, &deal.action)).then_some(deal.action)
}

/// A suggested payment may take food, which the bot needs more than anything that it could buy.
fn spares_food(view: &Snapshot, deal: &Action) -> bool {
    let (Action::Hire { slots } | Action::Barter { slots, .. }) = deal else { return true };
    stores(view)
        .enumerate()
        .all(|(slot, item)| item.role != ItemRole::Food || !slots.contains(&slot))
}

fn barter(view: &Snapshot, talk: &TalkView) -> Option<Action> {
    let is_wanted = |action: &&Action| {
        let Action::Barter { ware, .. } = action else { return false };
        let item = &talk.wares[*ware].item;
        match item.role {
            ItemRole::Food => health_with_food(view) < 3 * view.player.max_health,
            ItemRole::Weapon | ItemRole::Shield => {
                tools(view, item.role).all(|old| item.damage > old.damage)
            }
            _ => false,
        }
    };
    view.actions
        .iter()
        .map(|choice| &choice.action)
        .filter(is_wanted)
        .find(|deal| spares_food(view, deal))
        .cloned()
}

/// Feeds a companion that is down to half, if there is food to spare.
pub fn feed_companions(view: &Snapshot) -> Option<Action> {
    let hungry = view.company.iter().filter(|one| one.health * 2 <= one.max_health);
    let feed = hungry.filter_map(|one| one.feed.as_ref()).find(|feed| feed.obstacle.is_none())?;
    (!view.player.hunted && health_with_food(view) > view.player.max_health)
        .then(|| feed.action.clone())
}
