//! Mining and fishing, and what they have taught the player about the run's geology.

mod fishing;
mod knowledge;
pub mod narration;
mod resource_names;
mod sites;

pub use fishing::{HookedView, hooked_view};
pub use knowledge::{Deposit, cue_entries, deposit_entry, deposits};
pub use resource_names::terco_name;
pub use sites::{SitePresenter, SiteView};
