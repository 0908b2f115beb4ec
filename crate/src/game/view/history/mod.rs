//! The history of finished runs: what is recorded of a run, and how that record is shown.

mod past_runs;
mod recording;

pub use past_runs::{KeepsakeView, PastRunView};
pub use recording::{past_run, story_lines};
