//! The parts of a snapshot that show camps, people, companions and the climate.

use serde::Serialize;
use tsify::Tsify;

use super::{Choice, ItemView, Prospect, Tag};
use crate::content::Figure;
use crate::game::rules::Order;
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct LurkerView {
    pub at: Pos,
    pub name: String,
    pub figure: Figure,
    /// How many tiles away it would notice the player at their present power.
    pub senses: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CampView {
    pub name: String,
    pub figure: Figure,
    pub visited: bool,
    pub cleared: bool,
    pub bounty: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CompanionView {
    /// Of the same series as the creatures'.
    pub id: u32,
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// `null` while it is out of sight.
    pub at: Option<Pos>,
    pub health: i32,
    pub max_health: i32,
    pub stamina: i32,
    pub max_stamina: i32,
    pub tags: Vec<Tag>,
    pub order: Order,
    /// All three, the present one included.
    pub orders: Vec<OrderView>,
    /// Gives it the food that suits its wounds best, if there is any food.
    pub feed: Option<Prospect>,
    pub dismiss: Choice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct OrderView {
    pub order: Order,
    pub name: String,
    pub text: String,
    pub choice: Choice,
}

/// A talk with a person or an adventurer, or an open book.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TalkView {
    pub at: Pos,
    pub name: String,
    pub figure: Figure,
    pub lines: Vec<String>,
    /// Only those that can be given. Any action that is no part of the talk ends it.
    pub replies: Vec<Choice>,
    /// Hires the adventurer for the suggested payment, or takes the book.
    pub accept: Option<Prospect>,
    /// An adventurer's. The `hire` query makes an offer for it.
    pub wage: Option<u32>,
    /// It is one of a sheet's own readables, whose `lines` are too long to go in the log.
    pub readable: bool,
    /// A ware's number is its index here. The `barter` query makes an offer for one.
    pub wares: Vec<WareView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct WareView {
    pub item: ItemView,
    pub price: u32,
}

/// One of the player's stacks, as a trader sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GoodsView {
    pub slot: usize,
    /// Of one portion.
    pub value: u32,
    pub portions: u16,
    pub offered: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct BountyView {
    pub figure: Figure,
    pub text: String,
    /// Its sign, once the player is at its depth.
    pub sign: Option<Pos>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GlowView {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// When the next phase comes, and what season it is.
    pub outlook: String,
    /// How much of this phase has gone.
    pub percent: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct WeatherView {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub text: String,
}
