//! The fish on the line, and the choice to land it or let it go.

use serde::Serialize;
use tsify::Tsify;

use super::resource_names::fish_name;
use crate::content::Gear;
use crate::game::rules::Action;
use crate::game::view::gate::KnownGathering;
use crate::game::view::pack::{ItemPresenter, ItemView};
use crate::game::view::shared::{Choice, ChoiceBuilder, Words, capitalised};
use crate::grid::Pos;

/// A fish on the line. Landing it ends the pool, and `release` casts for another.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct HookedView {
    /// The item that landing it gives.
    pub fish: ItemView,
    pub at: Pos,
    /// A heading such as "A huge dorel".
    pub title: String,
    /// The uses that landing it takes from the rod.
    pub wear: i32,
    /// A sentence on what landing it gives and costs.
    pub terms: String,
    pub land: Choice,
    pub release: Choice,
}

pub fn hooked_view(
    gathering: KnownGathering,
    items: &ItemPresenter,
    offers: &ChoiceBuilder,
) -> Option<HookedView> {
    let (content, fish) = (items.content, gathering.hooked()?);
    let (item, wear) = (gathering.catch(fish), gathering.landing_wear(fish));
    let uses = items.pack.worn(Gear::Rod).map_or(0, |rod| rod.left.get().into());
    let key = if wear >= uses { "geology.landing_breaks" } else { "geology.landing_terms" };
    let portions = content.counted("geology.portions", item.left.get().into());
    let bites = content.counted("geology.bites", gathering.bites_left(fish) as u32);
    Some(HookedView {
        fish: items.view(&item),
        at: fish.at,
        title: capitalised(&content.indefinite(&fish_name(content, items.names.geology, fish))),
        wear,
        terms: content.say(key, &[("portions", &portions), ("bites", &bites), ("uses", &uses)]),
        land: offers.choice(Action::Reel { land: true }, "label.land", &[])?,
        release: offers.choice(Action::Reel { land: false }, "label.release", &[])?,
    })
}
