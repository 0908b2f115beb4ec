//! Growing the Magic Backpack into a house, and climbing in and out of it.

use serde::Serialize;
use tsify::Tsify;

use super::contents::PackView;
use crate::content::{Content, Figure};
use crate::game::rules::Action;
use crate::game::view::gate::KnownHouse;
use crate::game::view::shared::{Choice, ChoiceBuilder, Prospect};

/// The next size that the Magic Backpack can grow to.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GrowthView {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// The price of growing.
    pub gems: u32,
    pub grow: Prospect,
}

pub(super) fn growth_view(
    content: &Content,
    house: KnownHouse,
    offers: &ChoiceBuilder,
) -> Option<GrowthView> {
    let stage = content.house.stages.get(house.next_stage())?;
    Some(GrowthView {
        name: stage.name.clone(),
        figure: stage.figure.clone(),
        text: stage.text.clone(),
        gems: stage.gems,
        grow: offers.prospect(Action::GrowPack, "label.grow", &[("name", &stage.name)]),
    })
}

pub(super) fn climb_prospect(house: KnownHouse, offers: &ChoiceBuilder) -> Option<Prospect> {
    house.get()?;
    Some(match house.is_indoors() {
        true => offers.prospect(Action::ClimbOut, "label.climb_out", &[]),
        false => offers.prospect(Action::ClimbIn, "label.climb_in", &[]),
    })
}

/// Returns the choices to grow the pack and to climb in or out, where the rules allow them.
pub fn growth_choices(pack: &PackView) -> impl Iterator<Item = Choice> {
    pack.growth.iter().map(|growth| &growth.grow).chain(&pack.climb).filter_map(Prospect::choice)
}
