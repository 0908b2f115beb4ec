//! Items and the pack that holds them: their names and numbers, what can be done with them, and
//! what lies underfoot.

mod contents;
mod growth;
mod item_names;
mod items;
mod meals;
pub mod narration;
mod prices;
mod properties;
mod underfoot;

pub use contents::{PackPresenter, PackView};
pub use growth::{GrowthView, growth_choices};
pub use item_names::ItemNames;
pub use items::{ItemPresenter, ItemRole, ItemView, WearView};
pub use prices::{gems_and, part_text, price_text};
pub use properties::{
    Meaning, PropertyView, cue_text, flavor, meaning_line, meaning_lines, meaning_of,
    property_views,
};
pub use underfoot::{LyingView, UnderfootPresenter, UnderfootView};
