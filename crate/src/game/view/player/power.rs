//! The power dial, which trades stamina for damage.

use serde::Serialize;
use tsify::Tsify;

use crate::content::{Content, Figure};
use crate::game::rules::Action;
use crate::game::view::gate::KnownPlayer;
use crate::game::view::shared::{Choice, ChoiceBuilder};

/// The player's power, and the named levels that it can be set to.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct PowerView {
    /// The percentage of normal damage that the player deals. 100 is steady.
    pub level: i32,
    /// The stamina that this level costs each turn.
    pub burn: i32,
    /// The index in `stops` of the one nearest to `level`.
    pub stop: usize,
    pub stops: Vec<PowerStopView>,
}

/// A named level of power.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct PowerStopView {
    pub level: i32,
    pub name: String,
    pub figure: Figure,
    pub text: String,
}

pub(super) fn power_view(content: &Content, player: KnownPlayer) -> PowerView {
    let level = player.power();
    let stops = content.tuning.power.stops.iter().map(|stop| PowerStopView {
        level: stop.level,
        name: stop.name.clone(),
        figure: stop.figure.clone(),
        text: stop.text.clone(),
    });
    PowerView {
        level,
        burn: player.power_burn(),
        stop: nearest_stop(content, level),
        stops: stops.collect(),
    }
}

pub(super) fn power_choices(
    content: &Content,
    player: KnownPlayer,
    offers: &ChoiceBuilder,
) -> Vec<Choice> {
    let others = content.tuning.power.stops.iter().filter(|stop| stop.level != player.power());
    let choices = others.filter_map(|stop| {
        let name = stop.name.to_lowercase();
        offers.choice(Action::Power { level: stop.level }, "label.power", &[("name", &name)])
    });
    choices.collect()
}

pub(super) fn nearest_stop(content: &Content, level: i32) -> usize {
    let stops = content.tuning.power.stops.iter().enumerate();
    stops.min_by_key(|(_, stop)| (stop.level - level).abs()).map_or(0, |(index, _)| index)
}
