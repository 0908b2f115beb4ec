//! The bounty, which a waystation offers for clearing a camp further down.

use serde::Serialize;
use tsify::Tsify;

use crate::cave::FORCED_BRANCH;
use crate::content::rule::BountyFact;
use crate::content::{Content, Figure};
use crate::game::rules::{Memory, ThingKind};
use crate::game::view::gate::KnownWaystation;
use crate::game::view::pack::gems_and;
use crate::game::view::shared::{Slots, Words, fill};
use crate::grid::Pos;

/// The bounty that the player has taken.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct BountyView {
    pub figure: Figure,
    /// A sentence on what the bounty asks and how it stands.
    pub text: String,
    /// The tile of the camp's sign, once the player is at its depth.
    pub sign: Option<Pos>,
}

pub fn bounty_view(
    content: &Content,
    waystation: KnownWaystation,
    memory: &Memory,
) -> Option<BountyView> {
    let (bounty, fact) = waystation.bounty()?;
    let key = match fact {
        BountyFact::Offered => return None,
        BountyFact::Open => "camp.bounty_open",
        BountyFact::Missed | BountyFact::Found => "camp.bounty_lost",
        BountyFact::Cleared => "camp.bounty_due",
    };
    let sign = memory
        .things
        .iter()
        .find(|thing| matches!(thing.kind, ThingKind::Sign { branch: FORCED_BRANCH, .. }));
    let is_open_here = fact == BountyFact::Open && waystation.is_bounty_here();
    Some(BountyView {
        figure: content.camps.kinds[&bounty.camp].figure.clone(),
        text: fill_bounty_slots(content, waystation, content.phrase(key)),
        sign: sign.filter(|_| is_open_here).map(|sign| sign.at),
    })
}

/// Returns whether going down from here gives up a bounty or its reward.
pub fn descending_forfeits_bounty(
    content: &Content,
    waystation: KnownWaystation,
    memory: &Memory,
) -> bool {
    waystation.bounty().is_some_and(|(_, fact)| match fact {
        BountyFact::Offered | BountyFact::Cleared => waystation.current().is_some(),
        _ => bounty_view(content, waystation, memory).is_some_and(|view| view.sign.is_some()),
    })
}

/// Fills in `{camp}`, `{depth}` and `{reward}`, if there is a bounty.
pub(super) fn fill_bounty_slots(
    content: &Content,
    waystation: KnownWaystation,
    text: &str,
) -> String {
    let Some((bounty, _)) = waystation.bounty() else { return text.to_owned() };
    let reward = &content.waystations.bounty.rewards[&bounty.camp];
    let items = reward.items.iter().map(|id| content.indefinite(&content.items[id].name));
    let slots: &Slots = &[
        ("camp", &content.camps.kinds[&bounty.camp].name),
        ("depth", &bounty.depth),
        ("reward", &gems_and(content, reward.gems, items)),
    ];
    fill(text, slots)
}
