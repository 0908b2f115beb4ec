//! Descriptions of the rule language: rules in words, statuses, and where an effect came from.

pub mod narration;
mod rule_text;
mod sources;
mod statuses;

pub use rule_text::{rule_text, rule_text_after};
pub use sources::{source_figure, source_name};
pub use statuses::{Tag, body_tags, status_text, strain_level, tag_lines};
