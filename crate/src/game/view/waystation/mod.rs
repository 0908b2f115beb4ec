//! Waystations: the people and books in them, talk, trade and the bounty.

mod barter;
mod books;
mod bounty;
pub mod narration;
mod people;
mod speech;
mod talk;

pub use barter::{BarterPresenter, GoodsView, Quote};
pub use books::book_appearance;
pub use bounty::{BountyView, bounty_view, descending_forfeits_bounty};
pub use people::{person_appearance, recruit_appearance, recruit_description};
pub use talk::{TalkPresenter, TalkView, WareView};
